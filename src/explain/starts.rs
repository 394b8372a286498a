//! The lines behind a search that starts in the wrong place.

use std::collections::HashSet;
use std::ops::Range;

use super::{ENDS_EARLIER_SEARCH, Explainer};
use crate::lang::say;
use crate::record::execution::SiteKind;
use crate::search::{NodeId, Op};

/// Words of the library calls that pick one of several.
const CHOOSERS: [&str; 7] = ["min", "max", "sort", "poll", "top(", "heappop", "compare"];

impl Explainer<'_> {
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
        if instead.is_none() {
            self.show_earlier_refusal(push);
        }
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
        if instead.is_some() {
            self.show_comparison(seed);
            self.show_readers_of_best(since..seed);
            self.show_level_loop(taken.zip(own));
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
        self.show_test(sources.iter().find_map(|&it| decisions.guard(it)));
        self.show_test(about);
        about.into_iter().for_each(|it| self.show_writes(it));
        Some(())
    }

    /// Where a farther place is taken too, the inner loop that should keep to one distance.
    fn show_level_loop(&mut self, pops: Option<(u64, u64)>) -> Option<()> {
        let (decisions, (nearer, farther)) = (self.decisions, pops?);
        let cost = |pop| Some(decisions.op(pop)?.entry()?.cost);
        let level = decisions.scope_of_pop(farther)?;
        let is_inner = decisions.ending(farther).is_some_and(|it| {
            decisions.statement(it.statement).site != decisions.statement(level).site
        });
        let role =
            say!("takes entries of more than one distance", "거리가 다른 항목까지 꺼내는 반복문");
        let outer = |pop| decisions.scopes(decisions.scope_of_pop(pop)?).nth(1);
        (is_inner && cost(nearer) < cost(farther) && outer(nearer) == outer(farther))
            .then(|| self.show(level, role))
    }

    /// A search for regions starts afresh at a cell that an earlier one has turned down.
    fn show_earlier_refusal(&mut self, push: u64) -> Option<()> {
        let (decisions, node) = (self.decisions, self.decisions.op(push)?.node()?.base());
        let is_a_pop = |&it: &u64| decisions.op(it).is_some_and(|op| op.popped().is_some());
        let mut refusals = (1..push).rev().filter(is_a_pop).flat_map(|it| decisions.refusals(it));
        let refusal = refusals.find(|it| it.entry.is_some_and(|it| it.node.base() == node))?;
        // Where an earlier search has queued it, it is turned down as visited, and rightly so.
        let test = decisions.deciding_test(refusal.condition);
        let mut writes = decisions.writes_read(test);
        let is_a_mark = |it: usize| decisions.is_of_a_cell(it) && decisions.pop_of(it).is_some();
        (!writes.any(is_a_mark)).then(|| self.show_test(refusal.condition))
    }

    /// A search for the nearest keeps the best so far. These are its conditions that read that.
    fn show_readers_of_best(&mut self, statements: Range<usize>) {
        let decisions = self.decisions;
        let in_a_turn = statements.filter(|&it| decisions.pop_of(it).is_some());
        let (conditions, others): (Vec<_>, Vec<_>) =
            in_a_turn.partition(|&it| decisions.kind(it) == SiteKind::Condition);
        let is_a_note = |&&it: &&usize| decisions.guard(it).is_some() && !decisions.is_a_push(it);
        let best = others.iter().filter(is_a_note).filter_map(|&it| decisions.collection(it));
        let best: HashSet<&str> = best.filter(|it| !decisions.is_position(it)).collect();
        let reads_it = |&it: &usize| decisions.reads(it).iter().any(|it| best.contains(it));
        let mut readers: Vec<usize> = conditions.into_iter().rev().filter(reads_it).collect();
        readers.sort_by_key(|&it| (!decisions.site(it).text.contains(['<', '>']), self.line(it)));
        readers.dedup_by_key(|it| self.line(*it));
        readers.into_iter().take(2).for_each(|it| self.show_test(it));
    }
}
