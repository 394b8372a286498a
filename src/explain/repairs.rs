//! Puts first the lines on which one small change has made the program right.

use super::{Explainer, MOST_LINES};
use crate::lang::{Lang, Wording, abridged, printable, say};

const LONGEST_QUOTE: usize = 120;

/// A change with which a program was right on the input at hand, and on all others that were tried.
#[derive(Clone, Debug)]
pub(crate) struct Repair {
    pub line: u32,
    /// The user's own text, and what takes its place, which may be nothing.
    pub old: String,
    pub new: String,
    /// How many other inputs it was tried on.
    pub others: usize,
}

impl Explainer<'_> {
    pub(super) fn repairs(&mut self) {
        let shown = std::mem::take(&mut self.finding.lines);
        let mut repairs: Vec<&Repair> = self.suspect.repairs.iter().collect();
        // Of changes that do equally well, those that the record points to are likelier.
        repairs.sort_by_key(|repair| shown.iter().all(|it| it.number != repair.line));
        self.finding.repair = repairs.first().map(|repair @ Repair { line, .. }| {
            Wording::of(|lang| {
                let words = repair.words(lang);
                say!(lang, "Line {line}: {words}.", "{line}번 줄에서 {words}.")
            })
        });
        // Where the record shows a fault, its first line is never crowded out.
        let is_located = self.finding.divergence.is_some();
        for repair in repairs.into_iter().take(MOST_LINES - usize::from(is_located)) {
            self.show_line(repair.line, Wording::of(|lang| repair.words(lang)));
        }
        shown.into_iter().for_each(|line| self.show_line(line.number, line.role));
    }
}

impl Repair {
    fn words(&self, lang: Lang) -> String {
        let [old, new] = [&self.old, &self.new].map(|it| abridged(&printable(it), LONGEST_QUOTE));
        let change = match new.is_empty() {
            true => say!(lang, "without `{old}`", "`{old}` 부분을 빼면"),
            false => {
                say!(lang, "with `{new}` in place of `{old}`", "`{old}` 대신 `{new}` 코드를 쓰면")
            }
        };
        say!(
            lang,
            "{change}, the program is right on this input and on all {others} others tried",
            "{change} 이 입력과, 시험해 본 다른 입력 {others}개에서 모두 맞습니다",
            others = self.others
        )
    }
}
