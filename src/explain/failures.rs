//! The line of a crash, and the loop that does not end.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::{Explainer, MOST_LINES};
use crate::lang::{printable, say};
use crate::record::execution::SiteKind;

/// A state that is queued this often is what keeps a search going.
const TOO_OFTEN: usize = 20;

impl Explainer<'_> {
    /// Whatever else is found, a crash gets its line.
    pub(super) fn crash(&mut self) -> Option<()> {
        let crash = self.decisions.crash().filter(|it| it.file == 0)?;
        let (line, message) = (crash.line, printable(&crash.message));
        self.tell(|lang| {
            say!(lang, "It breaks at line {line}: {message}", "{line}번 줄에서 멈춥니다: {message}")
        });
        self.finding.lines.truncate(MOST_LINES - 1);
        self.show_line(line, say!("where it breaks", "오류가 나는 곳"));
        Some(())
    }

    pub(super) fn broken(&mut self) -> Option<()> {
        let decisions = self.decisions;
        let last = decisions.count().checked_sub(1);
        if !decisions.is_whole() {
            // Statements also stop where the second run goes another way than the first.
            let is_endless = decisions.is_full() && decisions.crash().is_none();
            return self.endless(last.filter(|_| is_endless)?);
        }
        let last = last?;
        let start = decisions.scopes(last).next().unwrap_or(0);
        // A test of the bounds reads sizes that come from the input.
        let size_read_by = |condition: usize| {
            let writes = decisions.writes_read(condition);
            writes
                .filter(|&it| decisions.change(it).is_some())
                .find(|&it| decisions.reads_input(it))
        };
        let passed = || decisions.conditions_before(last, start);
        let bounds = passed().find_map(|it| Some((it, size_read_by(it)?)));
        if let Some((condition, size)) = bounds.filter(|_| decisions.pop_of(last).is_some()) {
            self.show_passed(condition);
            self.show(size, say!("reads a size that it tests", "그 조건에 쓰이는 크기를 읽는 곳"));
        }
        self.show_test(passed().next());
        self.show(last, say!("the last statement on record", "기록에 남은 마지막 문장"));
        self.show_withheld(last, last);
        self.show_writes(last);
        Some(())
    }

    /// Of the loops that it is in when the record ends, the outermost that is still going round.
    fn endless(&mut self, last: usize) -> Option<()> {
        let decisions = self.decisions;
        let mut rounds: HashMap<u32, usize> = HashMap::new();
        for round in decisions.all(SiteKind::Round, last / 2..last) {
            *rounds.entry(decisions.statement(round).site).or_default() += 1;
        }
        let count = |it: usize| rounds.get(&decisions.statement(it).site).copied().unwrap_or(0);
        // Between two rounds it is in no round, so a little of the past counts too.
        let scopes = (last.saturating_sub(8)..=last).flat_map(|it| decisions.scopes(it));
        let round = scopes.filter(|&it| count(it) > 1).min()?;
        let (line, quote, statements) = (self.line(round), self.quote(round), decisions.count());
        self.tell(|lang| {
            say!(
                lang,
                "After {statements} statements it is still in the loop at line {line}: `{quote}`.",
                "문장 {statements}개를 실행한 뒤에도 {line}번 줄의 반복문(`{quote}`) 안에 있습니다."
            )
        });
        self.show_reset(last / 2..last, round);
        let taken = decisions.last_pop(decisions.step_at(last)).map(|it| it.1);
        if let Some(push) = taken.and_then(|entry| decisions.pushes_of(entry).nth(TOO_OFTEN)) {
            self.repeats(push);
            self.finding.lines.truncate(2);
        }
        self.show(round, say!("the loop that it is in", "아직 돌고 있는 반복문"));
        let inside = decisions.inside(round);
        decisions.all(SiteKind::Condition, inside).rev().take(50).for_each(|it| self.show_test(it));
        Some(())
    }

    /// A table that a loop's tests read, and that is made anew inside that loop.
    fn show_reset(&mut self, statements: Range<usize>, round: usize) {
        let decisions = self.decisions;
        let (text, site) = (|it| &decisions.site(it).text, |it| decisions.statement(it).site);
        let tables = |test| {
            let is_indexed = move |name: &&str| text(test).contains(&format!("{name}["));
            decisions.reads(test).into_iter().filter(is_indexed)
        };
        let tests = decisions.all(SiteKind::Test, statements.clone()).rev().take(200);
        let tables: BTreeSet<&str> = tests.flat_map(tables).collect();
        let reset = |name: &str| {
            let is_a_reset = |&it: &usize| {
                let fills = ["fill", "memset"].iter().any(|call| text(it).contains(call));
                let is_in_the_loop = decisions.scopes(it).any(|it| site(it) == site(round));
                statements.contains(&it) && (fills || decisions.sets(it, name)) && is_in_the_loop
            };
            decisions.writes(name).iter().copied().rfind(is_a_reset)
        };
        if let Some(reset) = tables.into_iter().filter_map(reset).max() {
            self.show_test(decisions.guard(reset));
            let role =
                say!("fills a table anew in that loop", "그 반복문 안에서 배열을 새로 채우는 곳");
            self.show(reset, role);
        }
    }
}
