//! The lines that set a search up: its edges, and the scan for its starts.

use std::ops::Range;

use super::{Explainer, LOOP_OVER_STARTS};
use crate::lang::say;
use crate::record::execution::SiteKind;
use crate::search::{NodeId, Op, Space};

impl Explainer<'_> {
    /// On a graph, a move that is made or never tried may come down to how its edge was stored.
    pub(super) fn made_edge(&mut self, push: u64) -> Option<()> {
        let Op::Push { entry, from: Some(from), .. } = self.decisions.op(push)? else {
            return None;
        };
        self.show_edge([from, entry.node], push, 1)
    }

    pub(super) fn lost_edge(&mut self, pop: u64, node: NodeId) -> Option<()> {
        let (refusals, from) = (self.decisions.refusals(pop), self.decisions.op(pop)?.node()?);
        let is_tried = refusals.iter().any(|it| it.entry.is_none_or(|it| it.node == node));
        if is_tried { None } else { self.show_edge([from, node], pop, 2) }
    }

    fn show_edge(&mut self, ends: [NodeId; 2], step: u64, most: usize) -> Option<()> {
        let decisions = self.decisions;
        let [one, other] = ends.map(|it| self.vertex(it));
        let (one, other) = (one?, other?);
        let before = 0..decisions.run_by(decisions.first_step_of_search(step));
        let stores = |round: usize| {
            let is_a_store = move |&it: &usize| {
                let target = decisions.site(it).operands.first();
                matches!(decisions.kind(it), SiteKind::Call | SiteKind::Assign)
                    && target.is_some_and(|it| it.contains(['[', '(']))
            };
            decisions.inside(round).filter(is_a_store)
        };
        let is_innermost = |&it: &usize| {
            decisions.all(SiteKind::Round, it + 1..decisions.inside(it).end).next().is_none()
        };
        let rounds = decisions.all(SiteKind::Round, before.clone()).filter(is_innermost);
        let is_setup = |&it: &usize| stores(it).next().is_some() && decisions.pop_of(it).is_none();
        let rounds: Vec<usize> = rounds.filter(is_setup).collect();
        let reads_it = |&round: &usize| {
            let numbers = self.numbers(decisions.inside(round));
            // The loop's own counter comes first.
            numbers.windows(2).skip(1).any(|it| it == [one, other] || it == [other, one])
        };
        let round = rounds.iter().copied().rfind(reads_it);
        let is_found = round.is_some();
        let round =
            round.or(rounds.last().copied()).or(decisions.all(SiteKind::Round, before).last())?;
        for store in stores(round).rev().take(most).filter(|_| is_found) {
            self.show(store, |lang| {
                say!(
                    lang,
                    "runs as it reads an edge between {one} and {other}",
                    "정점 {one}, {other} 사이의 간선을 읽을 때 실행되는 곳"
                )
            });
        }
        if most > 1 {
            let store = stores(round).next_back();
            self.show(
                store,
                say!("stores something before the search", "탐색에 앞서 값을 저장하는 곳"),
            );
            self.show(round, say!("a loop before the search", "탐색에 앞선 반복문"));
        }
        Some(())
    }

    /// A search that should start from `node` is not started there.
    pub(super) fn unsearched(&mut self, node: NodeId) -> Option<()> {
        let decisions = self.decisions;
        let is_scan = |&it: &usize| decisions.pop_of(it).is_none();
        let seeds = (1..).map_while(|step| Some((step, decisions.op(step)?)));
        let seed = seeds.filter(|it| matches!(it.1, Op::Push { from: None, .. })).last();
        let seed = seed.and_then(|it| decisions.run_by(it.0).checked_sub(1));
        // What is asked in another loop, after the last search, is no part of the scan for starts.
        let site = |it: usize| decisions.statement(it).site;
        let is_a_round = |&it: &usize| decisions.kind(it) == SiteKind::Round;
        let scan = seed.and_then(|it| decisions.scopes(it).find(is_a_round)).map(site);
        let guard = seed.and_then(|it| decisions.conditions_before(it, 0).next());
        let is_of_the_scan = |&it: &usize| {
            seed.is_none_or(|seed| it < seed)
                || decisions.scopes(it).any(|it| Some(site(it)) == scan)
                || guard.is_some_and(|guard| decisions.site(guard).text == decisions.site(it).text)
        };
        let conditions = decisions.all(SiteKind::Condition, 0..decisions.count()).rev();
        let about = match (&self.scene.space, self.vertex(node)) {
            (Space::Grid(_), _) => decisions.about(conditions, node.cell()),
            (_, vertex) => {
                let numbers = |it| decisions.statement(decisions.deciding_test(it)).numbers();
                conditions.filter(|&it| numbers(it).any(|it| Some(it) == vertex)).collect()
            }
        };
        let about: Vec<usize> =
            about.into_iter().filter(is_scan).filter(is_of_the_scan).take(8).collect();
        // A test that held and did start a search belongs to an earlier search from there.
        let is_queued = |condition: usize| {
            let later = || (decisions.step_at(condition) + 1..).map_while(|it| decisions.op(it));
            let pushed =
                later().take(2).filter_map(|op| op.pushed()).find(|it| it.node.base() == node);
            pushed.is_some_and(|entry| later().any(|op| op == Op::Pop(entry)))
        };
        let held = about.iter().find(|&&it| decisions.statement(it).outcome && !is_queued(it));
        if let Some(&condition) = held.or(about.first()) {
            self.show_test(condition);
            self.show(
                held.map(|it| it + 1).filter(|&it| it < decisions.count()),
                say!("what it does then", "그때 실행되는 곳"),
            );
            self.show_marking(decisions.deciding_test(condition));
            self.show_writes(decisions.deciding_test(condition));
        }
        let seed = seed?;
        let is_a_break = |&it: &usize| decisions.kind(it) == SiteKind::Break && is_scan(&it);
        let last_break = (seed..decisions.count()).rfind(is_a_break);
        self.show_test(last_break.and_then(|it| decisions.guard(it)));
        self.show(last_break, say!("leaves a loop early", "반복문을 일찍 빠져나가는 곳"));
        for round in decisions.scopes(seed).filter(is_a_round) {
            self.show(round, LOOP_OVER_STARTS);
        }
        self.show(seed, say!("queues a start", "시작점을 넣는 곳"));
        self.show_writes(seed);
        Some(())
    }

    /// If a search has marked what a test reads, the conditions that let it get there.
    pub(super) fn show_marking(&mut self, test: usize) -> Option<()> {
        let decisions = self.decisions;
        let mut writes = decisions.writes_read(test);
        let (mark, pop) = writes.find_map(|it| Some((it, decisions.pop_of(it)?)))?;
        let passed = decisions.conditions_before(mark, decisions.turn(pop).start).take(2);
        for condition in passed.collect::<Vec<_>>().into_iter().rev() {
            let inner = decisions.inner_test(decisions.deciding_test(condition));
            self.show_passed(inner.unwrap_or(condition));
        }
        Some(())
    }

    fn vertex(&self, node: NodeId) -> Option<i64> {
        let space = &self.scene.space;
        matches!(space, Space::Graph(_)).then(|| space.position(node).parse().ok())?
    }

    fn numbers(&self, statements: Range<usize>) -> Vec<i64> {
        statements.flat_map(|it| self.decisions.statement(it).numbers()).collect()
    }
}
