//! The lines behind something that an earlier case or an earlier search has left.

use std::collections::HashSet;

use super::{ENDS_EARLIER_SEARCH, Explainer};
use crate::decisions::mentions;
use crate::lang::{printable, say};
use crate::record::execution::SiteKind;

impl Explainer<'_> {
    /// A variable that this case reads as an earlier one has left it.
    pub(super) fn leftover(&mut self) -> Option<()> {
        let decisions = self.decisions;
        // Several cases may be drawn as one. The wrong one prints the wrong word, or comes after the last.
        let print = self.suspect.misprint.and_then(|it| decisions.statement_before(it.print?.0));
        let is_last = print.is_some() && print.as_ref() == decisions.prints.last();
        let last_round = decisions.all(SiteKind::Round, 0..decisions.count()).next_back();
        let is_idle = self.suspect.misprint.is_none() && decisions.op(1).is_none();
        let last_round = last_round.filter(|_| is_last || is_idle);
        let within = [decisions.run_by(1).checked_sub(1), print, last_round];
        let left = within.into_iter().flatten().find_map(|it| decisions.leftover(it))?;
        let [line, written, round] = [left.reader, left.write, left.round].map(|it| self.line(it));
        let name = printable(left.name);
        self.tell(|lang| {
            say!(
                lang,
                "Line {line} reads `{name}`, which line {written} has changed in an earlier round of the loop at line {round}.",
                "{line}번 줄이 읽는 `{name}` 변수는 {round}번 줄 반복문의 앞선 회차에서 {written}번 줄이 바꾼 것입니다."
            )
        });
        self.show(left.reader, say!("reads the old value", "이전 값을 읽는 곳"));
        let is_a_reset = |&it: &usize| decisions.is_a_reset(it) && !decisions.site(it).is_local;
        let (searching, outside): (Vec<_>, Vec<_>) =
            decisions.inside(left.round).partition(|&it| decisions.pop_of(it).is_some());
        let call = |it: &usize| decisions.statement(*it).call;
        let searching: HashSet<u32> = searching.iter().map(call).collect();
        let resets =
            outside.into_iter().filter(|it| is_a_reset(it) && !decisions.prints.contains(it));
        // One in the function that searches may be for each search.
        match resets.min_by_key(|it| searching.contains(&call(it))) {
            Some(reset) => self.show(
                reset,
                say!("resets a variable for each case", "케이스마다 변수를 초기화하는 곳"),
            ),
            None => self.show(left.round, say!("the loop over the cases", "케이스를 도는 반복문")),
        }
        self.show_declaration(left.name);
        Some(())
    }

    /// Where a test reads a mark that an earlier search has set, the start of this search.
    pub(super) fn show_old_mark(&mut self, test: usize) -> Option<()> {
        let decisions = self.decisions;
        let first = decisions.first_step_of_search(decisions.step_at(test));
        let is_old = |&it: &usize| {
            decisions.step_at(it) < first && !decisions.is_a_reset(it) && decisions.step_at(it) > 0
        };
        let mut writes = decisions.writes_read(test);
        let mark = writes.find(|it| is_old(it) && decisions.change(*it).is_none())?;
        let seed = (first..)
            .take(2)
            .find(|&it| decisions.op(it).is_some_and(|op| op.pushed().is_some()))?;
        let seed = decisions.run_by(seed).checked_sub(1)?;
        // A call that is a whole statement is on record before it is made, and any other after.
        let enter =
            decisions.scopes(seed).find(|&it| decisions.kind(it) == SiteKind::Enter && it > mark);
        let call = enter.map(|it| {
            match it.checked_sub(1).filter(|&it| decisions.kind(it) == SiteKind::Call) {
                Some(call) => call,
                None => decisions.inside(it).end.min(decisions.count() - 1),
            }
        });
        let line = self.line(mark);
        for start in call.into_iter().chain([seed]) {
            self.show(start, |lang| {
                say!(
                    lang,
                    "starts this search, after line {line} has set what that test reads",
                    "{line}번 줄이 그 조건의 값을 바꿔 놓은 뒤에 이 탐색을 시작하는 곳"
                )
            });
        }
        Some(())
    }

    pub(super) fn stale(&mut self, pop: u64) -> Option<()> {
        let decisions = self.decisions;
        let first = decisions.first_step_of_search(pop);
        let seed =
            (first..pop).find(|&it| decisions.op(it).is_some_and(|op| op.pushed().is_some()));
        if let Some(line) = seed.and_then(|it| decisions.line_at(it)) {
            let role = say!(
                "starts a search in a queue that is not empty",
                "비어 있지 않은 큐에서 탐색을 시작하는 곳"
            );
            self.show_line(line, role);
        }
        let ending = decisions.ending(first.checked_sub(1)?)?;
        let queue = seed.and_then(|it| decisions.receiver(decisions.statement_of(it)?));
        if self.show_reset_between(ending.statement, decisions.run_by(pop)).is_none() {
            queue.into_iter().for_each(|it| self.show_declaration(it));
        }
        self.show_pop(pop);
        self.show(ending.statement, ENDS_EARLIER_SEARCH);
        self.show_test(ending.condition);
        Some(())
    }

    /// Where something else is made fresh for a search, at the outermost loop that does it.
    fn show_reset_between(&mut self, since: usize, until: usize) -> Option<()> {
        let decisions = self.decisions;
        let is_of_a_table = |&it: &usize| decisions.change(it).is_none();
        let reset = (since..until).filter(is_of_a_table).find(|&it| decisions.is_a_reset(it))?;
        let is_its_own = |&it: &usize| decisions.inside(it).end <= until && it > since;
        let rounds = decisions.scopes(reset).take_while(is_its_own);
        let head = rounds.filter(|&it| decisions.kind(it) == SiteKind::Round).last();
        let role = say!("resets a variable for each search", "탐색마다 변수를 초기화하는 곳");
        self.show(head.unwrap_or(reset), role);
        Some(())
    }

    /// A declaration without a value is no statement, so it is looked for in the source.
    pub(super) fn show_declaration(&mut self, name: &str) {
        let is_code = |line: &str| {
            !["#", "/", "*", "import ", "from ", "global "]
                .iter()
                .any(|it| line.trim_start().starts_with(it))
        };
        let mut lines = (1..).zip(self.suspect.source);
        if let Some((number, _)) = lines.find(|it| is_code(it.1) && mentions(it.1, name)) {
            let name = printable(name);
            self.show_line(number, |lang| {
                say!(lang, "the first code that names `{name}`", "`{name}` 변수가 처음 나오는 곳")
            });
        }
    }
}
