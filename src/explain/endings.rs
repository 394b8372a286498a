//! The lines behind a search that ends too soon or too late.

use std::collections::HashSet;

use super::Explainer;
use crate::decisions::Decisions;
use crate::lang::say;
use crate::record::execution::SiteKind;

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
        let marks = marks.filter(|&it| decisions.is_of_a_cell(it));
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
        let result = decisions.all(SiteKind::Return, after).next()?;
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
}
