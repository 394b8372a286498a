//! Would the judge allow exactly this input?

use super::Document;
use crate::solvers::format::{Cause, Fault, Lines, Severity};

/// Every broken constraint, in the order of the text. A fault of layout is listed once per kind.
///
/// Line ends and spaces at the end of a line or of the file are let pass: every reader skips them.
pub(crate) fn check(document: &Document) -> Vec<Fault> {
    let mut faults = document.flags.clone();
    let text = document.source.text.as_str();
    let mut previous = 0;
    for line in Lines::new(text, document.problem.format.hash_is_wall) {
        let is_indented = !(line.offset == 0 || text[..line.offset].ends_with('\n'));
        let has_odd_gaps = line.text.split(' ').ne(line.words().map(|word| word.text));
        // What is invisible but not ASCII makes a solution's own reader fail, even at a line's end.
        let has_odd_end = text[line.span().end..].lines().next().is_some_and(|end| !end.is_ascii());
        let broken = [
            (previous == 0 && document.source.has_byte_order_mark, Cause::ByteOrderMark),
            (line.number > previous + 1, Cause::BlankLine),
            (!line.mark.is_empty(), Cause::Marked),
            (has_odd_gaps || has_odd_end || (is_indented && line.mark.is_empty()), Cause::Spacing),
        ];
        faults.extend(broken.into_iter().filter(|it| it.0).map(|(_, cause)| line.fault(cause)));
        previous = line.number;
    }

    faults.sort_by_key(|fault| fault.span.start);
    let mut told = Vec::new();
    faults.retain(|fault| {
        let is_repeat = told.contains(&fault.cause);
        if !is_repeat && fault.cause.severity() == Severity::Layout {
            told.push(fault.cause.clone());
        }
        !is_repeat
    });
    faults
}
