//! Finds the cases in a text, and the answers and remarks between them.
//!
//! One rule reads every form. A case starts at a header, and from there each line must be what is
//! due. Between cases, a lone number is an answer unless it begins a header; other text is a
//! remark or a labelled answer; and leftover numbers or map rows are errors.

use std::ops::Range;

use super::remark::{Remark, classify};
use super::{Document, InputCase, InputText};
use crate::lang::{Wording, say};
use crate::solvers::format::{Cause, Fault, Line, Lines, Reader, Severity, is_binary_row};
use crate::solvers::{Problem, Puzzle};

/// Reads all of a text, with an entry for each damaged case too.
pub(super) fn read(source: &InputText, problem: &'static Problem) -> Document {
    let mut collector = Collector::new(source, problem);
    while collector.advance() {}
    collector.document
}

/// Reads a text until it makes no sense. For the wrong problem, that is within a few lines.
/// It also gives up after `patience` remarks.
pub(super) fn read_to_first_fault(
    source: &InputText,
    problem: &'static Problem,
    patience: usize,
) -> Document {
    let mut collector = Collector::new(source, problem);
    while collector.advance()
        && !collector.is_recovering
        && collector.document.remarks.len() < patience
    {}
    collector.document
}

struct Collector<'a> {
    document: Document,
    lines: Lines<'a>,
    /// The cases of the last input that have no sure answer yet.
    unanswered: Range<usize>,
    /// The last line of the last case, answer or answer heading.
    anchor: Option<usize>,
    /// The last thing read, if it was a bare answer.
    bare_answer: Option<i64>,
    /// Whether the numbers that come now are under a heading such as `My output:`.
    is_wrong_output: bool,
    /// After a fault, lines belong to the damaged case until a header comes.
    is_recovering: bool,
}

impl<'a> Collector<'a> {
    fn new(source: &'a InputText, problem: &'static Problem) -> Self {
        let (cases, remarks, flags) = (Vec::new(), Vec::new(), Vec::new());
        let document =
            Document { source: source.clone(), problem, is_guess: false, cases, remarks, flags };
        let lines = Lines::new(&source.text, problem.format.hash_is_wall);
        Self {
            document,
            lines,
            unanswered: 0..0,
            anchor: None,
            bare_answer: None,
            is_wrong_output: false,
            is_recovering: false,
        }
    }

    /// Deals with the next line, or the input that begins there. It is false at the end.
    fn advance(&mut self) -> bool {
        let format = &self.document.problem.format;
        let before = self.lines;
        let Some(line) = self.lines.next() else { return false };
        self.is_wrong_output &= line.is_number();
        let is_more_damage = self.is_recovering && line.words().count() > 2 && is_binary_row(line);
        if self.is_numbered_title(line) && !self.is_recovering {
            self.pass_over(line);
        } else if (format.begins)(before) && !is_more_damage && !self.is_surely_an_answer(line) {
            self.read_input(before, line);
        } else if self.is_recovering {
            // It is the rest of the damaged case.
        } else if self.is_wrong_output && !self.looks_like_a_row(line) {
            self.pass_over(line);
        } else if line.is_number() && !self.unanswered.is_empty() {
            match line.value() {
                Some(value) if !self.looks_like_a_row(line) => {
                    self.answer(line, &[value], true);
                    self.bare_answer = Some(value);
                }
                _ => self.damage(line.fault(Cause::Leftover)),
            }
        } else if line.count_numbers().is_some()
            || starts_like_a_case(line)
            || is_row_with_commas(line)
            || (format.resembles)(before)
        {
            self.damage(line.fault(Cause::Leftover));
        } else {
            self.read_remark(line);
        }
        true
    }

    /// Whether a lone number is an answer although a header could begin with it.
    fn is_surely_an_answer(&self, line: Line) -> bool {
        let Some(next) = self.lines.peek().filter(|_| line.is_number()) else { return false };
        let is_set_apart = self.anchor == Some(line.number - 1) && next.number > line.number + 1;
        let is_pointed_at = line.mark.ends_with('>') && line.mark != next.mark;
        !self.unanswered.is_empty() && (is_set_apart || is_pointed_at)
    }

    /// No answer begins with a needless 0, but a packed row may.
    fn looks_like_a_row(&self, line: Line) -> bool {
        line.text.len() > 1 && line.text.starts_with('0')
    }

    /// Such as `# 2` or `// 1600` right above lines with no such mark, where no answer is due.
    fn is_numbered_title(&self, line: Line) -> bool {
        let is_comment = line.is_number() && line.mark.ends_with(['#', '/']);
        let next = self.lines.peek().filter(|_| is_comment);
        let heads =
            |next: Line| next.number == line.number + 1 && self.anchor != Some(line.number - 1);
        next.is_some_and(|next| {
            next.mark != line.mark && (self.unanswered.is_empty() || heads(next))
        })
    }

    fn read_input(&mut self, from: Lines<'a>, first: Line) {
        let mut reader = Reader::new(from);
        let result = (self.document.problem.format.read)(&mut reader)
            .and_then(|()| reader.unread().map_or(Ok(()), |rest| Err(rest.fault(Cause::Leftover))));
        if !self.document.cases.is_empty() {
            self.document.flags.push(first.fault(Cause::SecondInput));
        }
        // Always move on by at least the first line, even if the reader gave up at once.
        if reader.last.number >= first.number {
            self.lines = reader.lines;
        }

        let mut puzzles: Vec<_> = reader.drafts.iter().map(|draft| draft.puzzle.clone()).collect();
        if puzzles.len() > 1 {
            Puzzle::link(&mut puzzles);
        }
        let start = self.document.cases.len();
        for (draft, puzzle) in reader.drafts.into_iter().zip(puzzles) {
            let fatal = draft.faults.iter().find(|it| it.cause.severity() == Severity::Unsolvable);
            let puzzle = fatal.cloned().map_or(Ok(puzzle), Err);
            self.document.cases.push(InputCase { puzzle, expected: None, span: draft.span });
            self.document.flags.extend(draft.faults);
        }
        self.unanswered = start..self.document.cases.len();
        self.anchor = Some(reader.last.number);
        (self.is_wrong_output, self.is_recovering) = (false, false);

        let words = |lang, answer| {
            say!(
                lang,
                "the {answer} above stands directly under the case before, so it is that case's answer",
                "위에 있는 수({answer})는 앞 케이스 바로 아래에 있어서 그 케이스의 답으로 읽었습니다"
            )
        };
        let taken = self.bare_answer.take().map(|answer| Wording::of(|lang| words(lang, answer)));
        match result {
            Err(fault)
                if matches!(fault.cause, Cause::Missing(_)) && fault.line == first.number =>
            {
                self.damage(fault.with_hint(taken))
            }
            Err(fault) => self.damage(fault),
            Ok(()) => {}
        }
    }

    fn read_remark(&mut self, line: Line) {
        match classify(line) {
            Remark::Answers { values, is_sure } if values.len() <= self.unanswered.len() => {
                self.answer(line, &values, is_sure);
            }
            Remark::AnswerHeading => {
                self.anchor = Some(line.number);
                self.pass_over(line);
            }
            Remark::WrongHeading => {
                self.is_wrong_output = true;
                self.pass_over(line);
            }
            _ => self.pass_over(line),
        }
    }

    /// A sure answer settles its case. An unsure one stands only until a sure one comes.
    fn answer(&mut self, line: Line, values: &[i64], is_sure: bool) {
        let open = self.document.cases[self.unanswered.clone()].iter_mut();
        let open = open.filter(|case| is_sure || case.expected.is_none());
        let given = open.zip(values).map(|(case, &value)| case.expected = Some(value)).count();
        if given == 0 {
            return self.pass_over(line);
        }
        self.unanswered.start += if is_sure { given } else { 0 };
        (self.anchor, self.bare_answer) = (Some(line.number), None);
        self.document.flags.push(line.fault(Cause::NotInput));
    }

    fn pass_over(&mut self, line: Line) {
        if self.document.remarks.is_empty() {
            self.document.flags.push(line.fault(Cause::NotInput));
        }
        self.document.remarks.push(line.number);
    }

    fn damage(&mut self, fault: Fault) {
        let span = fault.span.clone();
        self.document.cases.push(InputCase { puzzle: Err(fault), expected: None, span });
        (self.unanswered, self.is_recovering) = (0..0, true);
    }
}

/// A run of numbers with words after it may be a case on one line, so it is never just a remark.
fn starts_like_a_case(line: Line) -> bool {
    line.words().take_while(|word| word.is_number()).nth(3).is_some()
}

/// Such as `0,0,1` or `[0, 0, 1],` from a spreadsheet or a debug print.
fn is_row_with_commas(line: Line) -> bool {
    let cells = line.text.split([',', ' ', '[', ']', '{', '}']).filter(|cell| !cell.is_empty());
    cells.clone().all(|cell| matches!(cell, "0" | "1")) && cells.count() > 1
}
