//! The lines behind a push or a pop that should not be made.

use super::{Explainer, MOVE_LOOP};
use crate::lang::{Phrase, say};
use crate::record::execution::SiteKind;
use crate::search::Op;

/// How many of the conditions before a push are looked at.
const MOST_CONDITIONS: usize = 12;

/// Words in the names of the functions that a priority queue or a sort calls.
const COMPARERS: [&str; 4] = ["compare", "cmp", "operator", "__lt__"];

const CHANGES_WHAT_IT_READS: Phrase =
    say!("changes what it reads", "그 조건이 읽는 값을 바꾸는 곳");

impl Explainer<'_> {
    pub(super) fn leaps(&mut self, push: u64) -> Option<()> {
        let (decisions, line) = (self.decisions, self.decisions.line_at(push)?);
        let last = decisions.run_by(push).checked_sub(1)?;
        self.tell(|lang| say!(lang, "Line {line} queues it.", "{line}번 줄에서 큐에 넣습니다."));
        let round = decisions.scopes(last).next().unwrap_or(last);
        if decisions.mentions_a_position(last) {
            let is_a_jump = decisions.last_pop(push).zip(decisions.op(push)?.node());
            let is_a_jump =
                is_a_jump.is_some_and(|(from, to)| from.1.cell().manhattan(to.cell()) > 2);
            self.show_moves(round.saturating_sub(1)..last, is_a_jump);
            self.finding.lines.retain(|it| it.number != decisions.site(round).line);
        }
        self.show_push(push);
        self.show_test(decisions.guard(last));
        self.show_writes(last);
        Some(())
    }

    pub(super) fn made(&mut self, push: u64, is_misplaced: bool) -> Option<()> {
        let decisions = self.decisions;
        let (line, last) = (decisions.line_at(push)?, decisions.run_by(push).checked_sub(1)?);
        let (start, mut passed) = self.conditions_passed(push, last);
        // A test that can end the search is not one of the move.
        let exits = decisions.exits(push);
        passed.retain(|&it| !exits.iter().any(|exit| std::ptr::eq(*exit, decisions.site(it))));
        let is_of_the_place = |&it: &usize| decisions.mentions_a_position(it);
        passed.sort_by_key(|it| is_of_the_place(it) != is_misplaced);
        self.tell(|lang| say!(lang, "Line {line} queues it.", "{line}번 줄에서 큐에 넣습니다."));
        // With no test but those of the place, the choice is made at the entry's pop, or by the loop.
        let round = decisions.scopes(last).next().filter(|&it| it > start);
        if !is_misplaced && round.is_some() && passed.iter().all(is_of_the_place) {
            let varies = |&round: &usize| {
                let mut writes =
                    decisions.names(round).filter_map(|it| decisions.last_write(round, it));
                writes
                    .any(|it| it >= start && decisions.site(it).line != decisions.site(round).line)
            };
            self.show(round.filter(varies), MOVE_LOOP);
            self.singling_out(push).into_iter().take(2).for_each(|it| self.show_test(it));
        }
        // Moves may be written out, each as a call of one function.
        let call = round.filter(|&it| decisions.kind(it) == SiteKind::Enter).map(|it| it - 1);
        let works_it_out = |&it: &usize| {
            decisions.kind(it) == SiteKind::Call
                && decisions.site(it).text.contains(['+', '-', '*'])
        };
        self.show(call.filter(works_it_out), say!("works out that move", "그 이동을 계산하는 곳"));
        for &condition in passed.iter().take(2) {
            if condition != passed[0] && !is_misplaced {
                self.show_other_writer(&passed);
                self.show_push(push);
                // A test of the bounds says little about a move that stays on the board.
                if is_of_the_place(&condition) && !decisions.site(condition).text.contains('[') {
                    continue;
                }
            }
            self.show_passed(condition);
            self.show_update(condition);
            let is_its_test = |&it: &usize| {
                decisions.site(it).parent == Some(decisions.statement(condition).site)
            };
            let since = round.unwrap_or(start).min(condition);
            let tests = decisions.all(SiteKind::Test, since..condition).filter(is_its_test);
            let inner: Vec<usize> = tests.filter_map(|it| decisions.inner_test(it)).collect();
            self.show_test(
                inner.first().copied().filter(|_| is_misplaced || condition == passed[0]),
            );
        }
        self.show_other_writer(&passed);
        self.show_push(push);
        self.show(round, MOVE_LOOP);
        passed.iter().for_each(|&it| self.show_writes(it));
        Some(())
    }

    /// What travels in an entry, such as a set of keys, was worked out in an earlier turn.
    pub(super) fn show_update(&mut self, condition: usize) {
        let decisions = self.decisions;
        let names = decisions.reads(condition).into_iter().filter(|it| !decisions.is_position(it));
        let update = |name| {
            let is_it = |&it: &usize| {
                let is_of_a_loop = decisions.site(it).line
                    == decisions.scopes(it).next().map_or(0, |it| decisions.site(it).line);
                let is_compound =
                    decisions.is_update(it) && decisions.change(it).is_some() && !is_of_a_loop;
                it < condition
                    && is_compound
                    && decisions.guard(it).is_some()
                    && decisions.pop_of(it).is_some()
            };
            decisions.writes(name).iter().copied().rfind(is_it)
        };
        self.show(names.filter_map(update).max(), CHANGES_WHAT_IT_READS);
    }

    /// The conditions between an entry's pop and its moves that seldom come out as they do for it,
    /// the last first.
    fn singling_out(&self, push: u64) -> Vec<usize> {
        let decisions = self.decisions;
        let Some(pop) = decisions.pop_of_push(push) else { return Vec::new() };
        let (holds, counts) = (|it| decisions.statement(it).outcome, decisions.frequencies());
        let is_rare = |&it: &usize| {
            let is_chosen = holds(it) || decisions.guard(it).is_some_and(holds);
            is_chosen && counts[&(decisions.statement(it).site, holds(it))] <= 2
        };
        let conditions = decisions.all(SiteKind::Condition, decisions.before_moves(pop));
        conditions.rev().filter(is_rare).collect()
    }

    pub(super) fn repeats(&mut self, push: u64) -> Option<()> {
        let decisions = self.decisions;
        let last =
            decisions.run_by(push).checked_sub(1).filter(|_| decisions.op(push).is_some())?;
        // The test that should keep it out reads something that the search itself changes.
        let seeded = decisions.run_by(decisions.first_step_of_search(push));
        let is_a_mark = |name: &&str| {
            let is_inside = |&it: &usize| it > seeded && decisions.change(it).is_none();
            !decisions.is_position(name) && decisions.writes(name).iter().any(is_inside)
        };
        let (_, passed) = self.conditions_passed(push, last);
        let marking = passed
            .iter()
            .find_map(|&it| Some((it, decisions.reads(it).into_iter().rfind(is_a_mark)?)));
        let first =
            decisions.pushes_of(decisions.op(push)?.entry()?).filter(|&it| it < push).last();
        let start =
            first.filter(|&it| matches!(decisions.op(it), Some(Op::Push { from: None, .. })));
        start.into_iter().for_each(|it| self.show_start(it));
        if let Some(condition) = marking.map(|it| it.0).or(passed.first().copied()) {
            let (line, quote) = (self.line(condition), self.quote(condition));
            self.tell(|lang| {
                say!(
                    lang,
                    "Line {line} lets it in again: `{quote}`.",
                    "{line}번 줄의 `{quote}` 조건을 또 통과합니다."
                )
            });
            if start.is_none() || marking.is_none() {
                self.show_passed(condition);
            }
        }
        if let Some((condition, name)) = marking {
            // The mark has been wiped since the first push, or else it is set too late.
            let since = first.filter(|_| start.is_none()).map_or(0, |it| decisions.run_by(it));
            let own = decisions.last_write(condition, name).filter(|&it| it >= since);
            let write = own.or(decisions.writes(name).iter().copied().rfind(|&it| it < condition));
            self.show(write, CHANGES_WHAT_IT_READS);
            self.show_passed(condition);
            self.show_test(write.and_then(|it| decisions.guard(it)));
        }
        self.show_push(push);
        Some(())
    }

    pub(super) fn out_of_turn(&mut self, pop: u64) -> Option<()> {
        self.show_pop(pop)?;
        self.show_ordering(pop);
        let push =
            (1..pop).rfind(|&it| self.decisions.op(it).is_some_and(|op| op.pushed().is_some()));
        self.show_push(push?);
        Some(())
    }

    pub(super) fn show_pop(&mut self, pop: u64) -> Option<()> {
        self.show_line(self.decisions.line_at(pop)?, say!("takes the entry", "항목을 꺼내는 곳"));
        Some(())
    }

    /// What puts a priority queue in order: a comparison of the program's, or else its declaration.
    pub(super) fn show_ordering(&mut self, pop: u64) -> Option<()> {
        let decisions = self.decisions;
        self.show_comparison(decisions.run_by(pop)).or_else(|| {
            let queue = decisions.receiver(decisions.offers().next()?.statement)?;
            (queue != "heapq").then(|| self.show_declaration(queue))
        })
    }

    /// Of the results of a function that compares entries, the rarest, which breaks a tie.
    pub(super) fn show_comparison(&mut self, until: usize) -> Option<()> {
        let decisions = self.decisions;
        let compares = |&it: &usize| {
            let function = decisions.scopes(it).find(|&it| decisions.kind(it) == SiteKind::Enter);
            function.is_some_and(|it| COMPARERS.iter().any(|word| self.quote(it).contains(word)))
        };
        let results = decisions.all(SiteKind::Return, 0..until).filter(compares);
        let counts = decisions.frequencies();
        let result = results.min_by_key(|&it| counts[&(decisions.statement(it).site, false)])?;
        self.show(result, say!("orders the entries", "항목의 순서를 정하는 곳"));
        Some(())
    }

    pub(super) fn show_start(&mut self, push: u64) {
        let role = say!("queues it as a start", "그곳을 시작점으로 넣는 곳");
        self.decisions.line_at(push).into_iter().for_each(|it| self.show_line(it, role));
    }

    pub(super) fn show_push(&mut self, push: u64) {
        if let Some(line) = self.decisions.line_at(push) {
            self.show_line(line, say!("queues it", "큐에 넣는 곳"));
        }
    }

    /// The first statement of a push's turn, and the conditions since then that could have kept
    /// its `statement` from running, the last first.
    pub(super) fn conditions_passed(&self, push: u64, statement: usize) -> (usize, Vec<usize>) {
        let decisions = self.decisions;
        let start = decisions.last_pop(push).map_or(0, |(pop, _)| decisions.run_by(pop));
        let passed = decisions.conditions_before(statement, start).take(MOST_CONDITIONS);
        (start, passed.filter(|&it| decisions.can_refuse(it, statement)).collect())
    }

    pub(super) fn show_passed(&mut self, condition: usize) {
        let outcome = self.outcome(self.decisions.deciding_test(condition));
        self.show(condition, |lang| {
            say!(lang, "lets it through: {outcome}", "통과: {outcome}", outcome = outcome.get(lang))
        });
    }
}
