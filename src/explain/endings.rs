//! The lines behind a search that ends too soon or too late, or starts in the wrong place.

use std::collections::HashSet;

use super::{ENDS_EARLIER_SEARCH, Explainer};
use crate::decisions::Decisions;
use crate::lang::say;
use crate::record::execution::SiteKind;
use crate::search::{NodeId, Op};

/// Words of the library calls that pick one of several.
const CHOOSERS: [&str; 7] = ["min", "max", "sort", "poll", "top(", "heappop", "compare"];
/// So many statements may lie between the push of a start and its mark.
const NEAR: usize = 5;
/// So many may lie between the end of a search and the use of its result.
const MOST_STATEMENTS: usize = 4;
const MOST_SEARCHES: usize = 50;

impl Explainer<'_> {
    pub(super) fn goes_on(&mut self, pop: u64) -> Option<()> {
        let (decisions, exits) = (self.decisions, self.decisions.exits(pop));
        let is_an_exit =
            |&it: &usize| exits.iter().any(|exit| std::ptr::eq(*exit, decisions.site(it)));
        if let Some(condition) =
            decisions.all(SiteKind::Condition, decisions.turn(pop)).find(is_an_exit)
        {
            let test = decisions.deciding_test(condition);
            let (line, outcome) = (self.line(test), self.outcome(test));
            self.tell(|lang| {
                say!(
                    lang,
                    "At line {line}, {outcome}.",
                    "{line}번 줄에서 {outcome}입니다.",
                    outcome = outcome.get(lang)
                )
            });
            self.show_test(condition);
        }
        // On a larger case that goes well, some condition singles out the target, and seldom holds.
        let on_trial = self.suspect.trial.map(Decisions::frequencies).unwrap_or_default();
        let search = decisions.run_by(decisions.first_step_of_search(pop))
            ..decisions.run_by(decisions.last_step_of_search(pop) + 1);
        let conditions: Vec<_> = decisions
            .all(SiteKind::Condition, search)
            .map(|it| (decisions.statement(it), it))
            .collect();
        let held: HashSet<u32> =
            conditions.iter().filter(|it| it.0.outcome).map(|it| it.0.site).collect();
        let never = conditions.iter().filter(|it| !held.contains(&it.0.site));
        let singling = never.filter_map(|it| Some((on_trial.get(&(it.0.site, true))?, it.1))).min();
        self.show(
            singling.map(|it| it.1),
            say!("never holds in this search", "이 탐색에서 한 번도 참이 되지 않는 조건"),
        );
        // A program that tests what it pushes never tests its start.
        let first = decisions.first_step_of_search(pop);
        if let Some(start) = (first..pop).next_back().filter(|&it| it <= first + 1) {
            self.show_start(start);
            let mark = decisions.statement_of(start).and_then(|it| self.mark_beside(it));
            self.show(mark, say!("marks the start", "시작점에 표시하는 곳"));
        }
        for exit in exits.iter().filter(|exit| exit.file == 0) {
            self.show_line(
                exit.line,
                say!("a test that can end the search", "탐색을 끝낼 수 있는 조건"),
            );
        }
        self.show_line(decisions.line_at(pop)?, say!("takes the goal", "도착점을 꺼내는 곳"));
        Some(())
    }

    /// The assignment to a cell of a table that is nearest to the push of a start.
    fn mark_beside(&self, push: usize) -> Option<usize> {
        let decisions = self.decisions;
        let near = push.saturating_sub(NEAR)..(push + NEAR).min(decisions.count());
        let marks = decisions.all(SiteKind::Assign, near);
        let marks = marks.filter(|&it| decisions.statement(it).values.len() > 2);
        marks.min_by_key(|&it| it.abs_diff(push))
    }

    /// There is no way, and the program gives a number: what it makes of a search that could have
    /// stopped at its target, and has run out of entries.
    pub(super) fn dry_search(&mut self) -> Option<()> {
        let (decisions, side) = (self.decisions, self.suspect.side);
        let [own, right] = [side, 1 - side].map(|it| self.suspect.ends[it].answer());
        if right? >= 0 || own? < 0 {
            return None;
        }
        let next =
            |&last: &u64| decisions.op(last + 1).map(|_| decisions.last_step_of_search(last + 1));
        let mut lasts = std::iter::successors(next(&0), next).take(MOST_SEARCHES);
        let (last, ending) = lasts.find_map(|last| {
            let ending = decisions.ending(last).filter(|it| it.condition.is_none())?;
            (!decisions.exits(last).is_empty()).then_some((last, ending))
        })?;
        let after = decisions.inside(ending.statement).end..decisions.run_by(last + 1);
        let result = decisions.all(SiteKind::Return, after.clone()).next()?;
        // A constant such as -1 is meant as a signal, and then the fault is with whatever uses it.
        let uses = (result + 1..decisions.count())
            .take(MOST_STATEMENTS)
            .find(|&it| decisions.change(it).is_some() && decisions.is_update(it));
        let role = say!(
            "runs after a search has run out of entries",
            "탐색할 항목이 바닥난 뒤에 실행되는 곳"
        );
        self.show(uses.filter(|_| decisions.reads(result).is_empty()).unwrap_or(result), role);
        Some(())
    }

    pub(super) fn gives_up(&mut self, step: u64) -> Option<()> {
        let ending = self.decisions.ending(step)?;
        let line = self.line(ending.statement);
        match ending.condition.map(|it| self.decisions.deciding_test(it)) {
            Some(test) => {
                let (tested, outcome) = (self.line(test), self.outcome(test));
                self.tell(|lang| {
                    say!(
                        lang,
                        "The search ends at line {line}, after line {tested} finds that {outcome}.",
                        "{tested}번 줄에서 {outcome}이어서 탐색이 {line}번 줄에서 끝납니다.",
                        outcome = outcome.get(lang)
                    )
                });
            }
            None => self.tell(|lang| {
                say!(lang, "The search ends at line {line}.", "탐색은 {line}번 줄에서 끝납니다.")
            }),
        }
        self.show_test(ending.condition);
        self.show(ending.statement, say!("ends the search", "탐색이 끝나는 곳"));
        self.show_writes(ending.condition.unwrap_or(ending.statement));
        Some(())
    }

    /// The place of the start is followed back to where it was chosen.
    pub(super) fn starts(&mut self, push: u64, instead: Option<NodeId>) -> Option<()> {
        let decisions = self.decisions;
        let seed =
            decisions.run_by(push).checked_sub(1).filter(|_| decisions.op(push).is_some())?;
        let before = decisions.first_step_of_search(push).saturating_sub(1);
        let earlier = decisions.first_step_of_search(before)..=before;
        let since = decisions.run_by(before.min(*earlier.start()));
        let pop_at = |node: NodeId| {
            let is_it = |op: Op| op.popped().is_some_and(|it| it.node == node);
            earlier.clone().find(|&it| decisions.op(it).is_some_and(is_it))
        };
        let taken = instead.and_then(pop_at);
        // Two places that are both taken are weighed against each other at the later one.
        let own = decisions.op(push).and_then(|op| pop_at(op.node()?));
        if let Some((one, other)) = taken.zip(own) {
            let conditions =
                decisions.all(SiteKind::Condition, decisions.before_moves(one.max(other)));
            let is_nested = |&it: &usize| decisions.guard(it).is_some();
            let nested = conditions.rev().find(is_nested);
            self.show_test(nested);
            self.show_test(nested.and_then(|it| decisions.guard(it)));
        }
        // A loop over one level may be left with the right place still in it.
        let searched = since..decisions.run_by(before + 1).min(seed);
        let is_in_a_turn = |&it: &usize| decisions.pop_of(it).is_some();
        let last_break = decisions.all(SiteKind::Break, searched).rfind(is_in_a_turn);
        if let Some(exit) = last_break.filter(|_| instead.is_some() && taken.is_none()) {
            self.show_test(decisions.guard(exit));
            self.show(exit, say!("leaves a loop early", "반복문을 일찍 빠져나가는 곳"));
        }
        let ending = decisions.ending(before).filter(|it| it.condition.is_some());
        if let Some(ending) = ending.filter(|_| instead.is_some() && taken.is_none()) {
            self.show_test(ending.condition);
            self.show(ending.statement, ENDS_EARLIER_SEARCH);
        }
        // The last that was asked about the right place, and what that read.
        let tests = decisions.all(SiteKind::Test, since..seed);
        let about = instead.and_then(|node| decisions.about(tests, node.cell()).pop());
        let sources = decisions.sources(seed).into_iter().map(|it| it.0).filter(|&it| it >= since);
        let sources: Vec<_> = sources.collect();
        let chooses =
            |&it: &usize| CHOOSERS.iter().any(|word| decisions.site(it).text.contains(word));
        let role = say!("on the way to that start", "그 시작점이 정해지는 과정");
        let sorts = |&it: &usize| decisions.site(it).text.contains("sort");
        let chooser = sources.iter().copied().find(chooses).or((since..seed).rfind(sorts));
        self.show(chooser, role);
        // Failing that, the choice is the comparison that is made least often.
        let counts = decisions.frequencies();
        let count = |it: usize| {
            [false, true]
                .map(|outcome| counts.get(&(decisions.statement(it).site, outcome)).unwrap_or(&0))
                .into_iter()
                .sum::<usize>()
        };
        let compares = |&it: &usize| {
            decisions.site(it).text.contains(['<', '>'])
                && decisions.pop_of(it).is_some()
                && decisions.guard(it).is_some()
        };
        let comparisons = decisions.all(SiteKind::Condition, since..seed).rev().filter(compares);
        let comparison = comparisons.min_by_key(|&it| count(it));
        let comparison = comparison.filter(|_| chooser.is_none() && instead.is_some());
        self.show_test(comparison);
        self.show_test(comparison.and_then(|it| decisions.guard(it)));
        let mut guards = sources.iter().filter_map(|&it| decisions.guard(it));
        self.show_test(guards.next());
        self.show_test(about);
        about.into_iter().for_each(|it| self.show_writes(it));
        guards.for_each(|it| self.show_test(it));
        sources.iter().rev().for_each(|&it| self.show(it, role));
        Some(())
    }
}
