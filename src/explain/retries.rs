//! The lines behind a way that stays shut, although the search has reached what opens it.

use std::ops::Range;

use super::Explainer;
use crate::decisions::mentions;
use crate::lang::{Lang, say};
use crate::record::execution::SiteKind;
use crate::search::{NodeId, Op};

/// So many statements after a test of a cell may still be about that cell.
const LONGEST_HANDLING: usize = 40;

impl Explainer<'_> {
    /// The opener may never be picked up, the shut place may be forgotten, or the next try may fail.
    pub(super) fn not_retried(
        &mut self,
        from: Option<u64>,
        shut: NodeId,
        opener: u64,
    ) -> Option<()> {
        let decisions = self.decisions;
        from.and_then(|pop| self.lost_move(pop, shut));
        let refusal = std::mem::take(&mut self.finding.lines);
        let (found, scene) = (decisions.op(opener)?.node()?, self.scene);
        let at = |node: NodeId| {
            move |lang: Lang| {
                let cell = scene.name(lang, node);
                say!(lang, "runs as it comes to {cell}", "{cell}에 닿을 때 실행되는 곳")
            }
        };
        let (of_shut, mut of_opener) = (self.handling(shut), self.handling(found));
        of_opener
            .extend(decisions.pop_of_push(opener).map_or(0..0, |it| decisions.before_moves(it)));
        let counts = decisions.frequencies();
        let count = |&it: &usize| counts[&(decisions.statement(it).site, false)];
        // What holds the openers is tested somewhere, and is not the queue.
        let queue = decisions.statement_of(opener).and_then(|it| decisions.receiver(it));
        let is_asked = |name: &str| {
            let mut tests = decisions.sites().iter().filter(|it| it.kind == SiteKind::Test);
            Some(name) != queue && tests.any(|it| mentions(&it.text, name))
        };
        let picks_up = |&it: &usize| {
            let is_a_copy = decisions.change(it).is_some() && !decisions.is_update(it);
            decisions.collection(it).is_some_and(is_asked)
                && !is_a_copy
                && decisions.guard(it).is_some()
                && !of_shut.iter().any(self.is_twin_of(it))
        };
        let keeps = |&it: &usize| {
            decisions.guard(it).is_some()
                && (decisions.collection(it).is_some() || decisions.kind(it) == SiteKind::Call)
                && !of_opener.iter().any(self.is_twin_of(it))
        };
        let keeping = of_shut.iter().copied().rfind(keeps);
        match of_opener.iter().copied().filter(picks_up).min_by_key(count) {
            Some(pickup) => {
                let round = decisions.scopes(pickup).next().map_or(0..0, |it| decisions.inside(it));
                let next = (pickup..round.end).find(|&it| {
                    matches!(decisions.kind(it), SiteKind::Condition | SiteKind::Round)
                        && decisions.site(it).parent == decisions.site(pickup).parent
                });
                self.show(next.unwrap_or(pickup), at(found));
                self.show(keeping, at(shut));
                self.show_last_exit();
                self.show_next_search(pickup);
                refusal.iter().take(1).for_each(|it| self.show_line(it.number, it.role.clone()));
                self.show_recheck(pickup, &of_shut);
                self.show(pickup, at(found));
            }
            None => {
                let calls = of_opener.iter().filter(|&&it| decisions.kind(it) == SiteKind::Call);
                let stores = decisions.about(calls.copied(), found.cell());
                self.show(stores.first().copied(), at(found));
                self.show_test(stores.first().and_then(|&it| decisions.guard(it)));
                self.show(decisions.statement_of(opener), at(found));
            }
        }
        self.show_last_exit();
        refusal.into_iter().for_each(|it| self.show_line(it.number, it.role));
        Some(())
    }

    /// The statements that deal with a cell: those that name it, and the rest of their rounds.
    fn handling(&self, node: NodeId) -> Vec<usize> {
        let decisions = self.decisions;
        let is_telling =
            |&it: &usize| matches!(decisions.kind(it), SiteKind::Test | SiteKind::Call);
        let rest = |first: usize| -> Range<usize> {
            let end = decisions.scopes(first).next().map_or(first, |it| decisions.inside(it).end);
            let end = end.min(first + LONGEST_HANDLING);
            // A loop that follows is over its neighbours.
            let is_of_a_move = |&it: &usize| {
                decisions.target(it).is_some_and(|it| decisions.is_position(it)) && it > first
            };
            first..(first..end).find(is_of_a_move).unwrap_or(end)
        };
        let about = decisions.about((0..decisions.count()).filter(is_telling), node.cell());
        let mut all: Vec<usize> = about.into_iter().flat_map(rest).collect();
        all.sort_unstable();
        all.dedup();
        all
    }

    fn is_twin_of(&self, statement: usize) -> impl Fn(&usize) -> bool {
        let site = |it: usize| self.decisions.statement(it).site;
        move |&it| site(it) == site(statement)
    }

    /// The loop that goes round again after a statement, although no entry is left.
    fn show_next_search(&mut self, pickup: usize) -> Option<()> {
        let decisions = self.decisions;
        let last = decisions.last_step_of_search(decisions.step_at(pickup) + 1);
        let is_taken = |it: &u64| matches!(decisions.op(*it), Some(Op::Pop(_)));
        let since = decisions.turn((1..=last).rfind(is_taken)?).end.max(pickup);
        let around: Vec<_> = decisions.scopes(pickup).collect();
        let is_again = |&it: &usize| {
            around.iter().any(self.is_twin_of(it))
                && !around.contains(&it)
                && !decisions.inside(it).any(|it| decisions.reads_input(it))
        };
        let rounds = decisions.all(SiteKind::Round, since..decisions.count()).filter(is_again);
        let round = rounds.min_by_key(|&it| decisions.scopes(it).count())?;
        let first = (round + 1..decisions.inside(round).end).next();
        self.show(first, say!("begins the next try", "다시 시도하기 시작하는 곳"));
        Some(())
    }

    /// What ends the tries: a way out of the last search, or of a `while` that comes after it.
    fn show_last_exit(&mut self) -> Option<()> {
        let decisions = self.decisions;
        let (pop, _) = decisions.last_pop(u64::MAX)?;
        let ending = decisions.ending(pop)?;
        let until = decisions.prints.last().copied().unwrap_or(decisions.count());
        let after = decisions.inside(ending.statement).end..until;
        let is_of_a_while = |&it: &usize| {
            let round = decisions.site(it).parent.map(|it| &decisions.sites()[it as usize]);
            let is_own =
                decisions.site(it).parent == Some(decisions.statement(ending.statement).site);
            !decisions.statement(it).outcome
                && !is_own
                && round.is_some_and(|it| !it.text.starts_with("for"))
        };
        let exit = after.rev().find_map(|it| match decisions.kind(it) {
            SiteKind::Break => decisions.guard(it),
            SiteKind::LoopCondition => Some(it).filter(is_of_a_while),
            _ => None,
        });
        self.show_test(ending.condition.or(exit));
        Some(())
    }

    /// The last test of what has been picked up.
    fn show_recheck(&mut self, pickup: usize, of_shut: &[usize]) -> Option<()> {
        let (decisions, name) = (self.decisions, self.decisions.collection(pickup)?);
        let reads_it = |&it: &usize| decisions.reads(it).contains(&name);
        let conditions = || decisions.all(SiteKind::Condition, 0..decisions.count());
        let own = conditions().rfind(|it| reads_it(it) && of_shut.contains(it));
        self.show_test(own.or(conditions().rfind(reads_it)));
        Some(())
    }
}
