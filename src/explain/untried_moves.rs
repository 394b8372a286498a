//! The lines behind a lost move that no known condition turns down.

use std::collections::HashSet;
use std::ops::Range;

use super::{Explainer, MOVE_LOOP};
use crate::decisions::mentions;
use crate::lang::say;
use crate::record::execution::SiteKind;
use crate::search::{NodeId, Op};

impl Explainer<'_> {
    pub(super) fn untried(&mut self, pop: u64, from: NodeId, node: NodeId) -> Option<()> {
        let (decisions, scene, turn) = (self.decisions, self.scene, self.decisions.turn(pop));
        if decisions.ending(pop).and_then(|it| it.condition).is_some_and(|it| turn.contains(&it)) {
            return self.gives_up(pop);
        }
        // It may make the move after all, in another state.
        let own = (pop + 1..).map_while(|it| Some((it, decisions.op(it)?)));
        let mut own = own.take_while(|it| matches!(it.1, Op::Push { .. } | Op::Skip(..)));
        if let Some((push, _)) =
            own.find(|it| it.1.pushed().is_some_and(|it| it.node.base() == node.base()))
        {
            self.show_push(push);
            let last = decisions.run_by(push).checked_sub(1)?;
            self.show_test(decisions.guard(last));
            self.show_writes(last);
            return Some(());
        }
        // It may put the place somewhere from which nothing takes it.
        let calls = decisions.all(SiteKind::Call, turn.clone());
        let is_a_store = |&it: &usize| decisions.receiver(it).is_some() && !decisions.is_a_push(it);
        let stores = decisions.about(calls.filter(is_a_store), node.cell());
        if let Some(&store) = stores.first().filter(|_| scene.space.grid().is_some()) {
            self.show(store, say!("is given that place", "그 칸을 넘겨받는 곳"));
        }
        // Floors are not told apart in a refusal.
        if decisions.knows_all_moves(pop) && from.base() != node.base() {
            self.tell(|lang| {
                say!(
                    lang,
                    "From {from} it never tries the move to {to}.",
                    "{from}에서 {to}으로 가는 이동은 시도조차 하지 않습니다.",
                    from = scene.name(lang, from),
                    to = scene.name(lang, node)
                )
            });
        }
        let has_loop = decisions.all(SiteKind::Round, turn.start + 1..turn.end).next().is_some();
        if !has_loop || self.tries_none_like(pop, from, node) {
            self.show_unasked(pop);
        }
        let unplaced = decisions.refusals(pop).iter().filter(|it| it.entry.is_none());
        let mut unplaced: Vec<usize> = unplaced.map(|it| it.condition).collect();
        let about = decisions.about(unplaced.iter().copied(), node.cell());
        unplaced.sort_by_key(|it| !about.contains(it));
        if let Some(&condition) = unplaced.first() {
            let test = decisions.deciding_test(condition);
            let (line, outcome) = (self.line(test), self.outcome(test));
            self.tell(|lang| {
                say!(
                    lang,
                    "At {from}, line {line} turns moves down: {outcome}.",
                    "{from}에서는 {line}번 줄이 이동을 걸러 냅니다. {outcome}입니다.",
                    from = scene.name(lang, from),
                    outcome = outcome.get(lang)
                )
            });
            self.show_test(condition);
            if about.contains(&condition) {
                self.show_other_agent(test);
                self.show_old_mark(test);
                self.show_writes(test);
            }
        }
        if !has_loop {
            self.show_test(decisions.all(SiteKind::LoopCondition, turn.clone()).next());
            // The turn may be left before its moves.
            let skip = decisions.all(SiteKind::Continue, turn.clone()).next_back();
            let guards = std::iter::successors(skip, |&it| decisions.guard(it));
            guards.skip(1).take(2).for_each(|it| self.show_test(it));
        }
        self.show_redirection(turn.clone());
        self.show_moves(turn.clone(), from.cell().manhattan(node.cell()) > 2);
        decisions.all(SiteKind::Condition, turn).rev().for_each(|it| self.show_test(it));
        Some(())
    }

    /// Whether it tries moves after a pop, and none as long as this one: steps and no jump, say.
    fn tries_none_like(&self, pop: u64, from: NodeId, node: NodeId) -> bool {
        let decisions = self.decisions;
        let length = |to: NodeId| from.cell().manhattan(to.cell());
        let end = decisions.step_at(decisions.turn(pop).end.saturating_sub(1)).max(pop);
        let attempts = decisions.attempts(end, &[]);
        let mut tried = attempts.iter().filter_map(|it| it.node()).peekable();
        self.scene.space.grid().is_some()
            && tried.peek().is_some()
            && tried.all(|it| length(it) != length(node))
    }

    /// The pushes that a turn does not come near, and the conditions that keep it from them.
    fn show_unasked(&mut self, pop: u64) {
        let decisions = self.decisions;
        for site in decisions.unasked(pop).into_iter().filter(|it| it.file == 0) {
            let mut conditions = decisions.all(SiteKind::Condition, decisions.turn(pop));
            let guard = conditions.find(|&it| Some(decisions.statement(it).site) == site.parent);
            self.show_test(guard);
            self.show_line(
                site.line,
                say!("is not come to in that turn", "그 차례에는 실행되지 않는 곳"),
            );
            guard.into_iter().for_each(|it| self.show_update(it));
        }
    }

    /// A condition that may send a move on to another place, as a ladder does.
    fn show_redirection(&mut self, statements: Range<usize>) {
        let decisions = self.decisions;
        let redirects = |&it: &usize| {
            let own = Some(decisions.statement(it).site);
            let held = decisions.sites().iter().filter(|it| it.parent == own);
            let mut targets = held.filter(|it| it.kind == SiteKind::Assign);
            decisions.mentions_a_position(it)
                && decisions.sites().iter().all(|it| it.parent != own || it.kind != SiteKind::Call)
                && targets.any(|it| it.operands.first().is_some_and(|it| decisions.is_position(it)))
        };
        self.show_test(decisions.all(SiteKind::Condition, statements).find(redirects));
    }

    /// The moves among these statements come from a loop, and from a table of offsets.
    pub(super) fn show_moves(&mut self, statements: Range<usize>, is_a_jump: bool) {
        let decisions = self.decisions;
        let rounds = decisions.all(SiteKind::Round, statements.start + 1..statements.end);
        let rounds: Vec<_> = rounds.collect();
        let is_position =
            |&it: &usize| decisions.target(it).is_some_and(|it| decisions.is_position(it));
        let positions: Vec<_> = statements.clone().filter(is_position).collect();
        let is_a_table = |&it: &usize| {
            let is_once = decisions.scopes(it).all(|it| decisions.kind(it) != SiteKind::Round);
            (is_once || has_offsets(&decisions.site(it).text))
                && decisions.assigned(it).is_none()
                && decisions.site(it).text.matches(',').count() > 1
        };
        let sources = positions.iter().chain(&rounds).flat_map(|&it| decisions.sources(it));
        // An offset may stand right in a subscript or an argument, as in `board[r + dr[i]]`.
        let own = rounds.first().map_or(0..0, |&it| decisions.inside(it));
        let named = own.clone().flat_map(|it| {
            decisions.names(it).filter_map(move |name| decisions.last_write(it, name))
        });
        let offsets = named.filter(|&it| has_offsets(&decisions.site(it).text));
        let mut tables: Vec<_> = sources.map(|it| it.0).chain(offsets).filter(is_a_table).collect();
        // A list of literal offsets says more than the line that reads the input.
        tables.sort_by_key(|&it| {
            let values = decisions.value_text(it);
            (!values.contains("-1"), values.contains('2') != is_a_jump)
        });
        let reads_the_table = |&&round: &&usize| {
            let name = tables.first().and_then(|&it| decisions.target(it));
            decisions.inside(round).any(|it| name.is_some_and(|name| decisions.mentions(it, name)))
        };
        let round = rounds.iter().find(reads_the_table).or(rounds.first()).copied();
        let table = say!("where its moves come from", "이동 방향이 정해지는 곳");
        self.show(tables.first().copied(), table);
        // A constant table is filled before any statement runs.
        let is_indexed =
            |it: usize, name: &str| decisions.site(it).text.contains(&format!("{name}["));
        let named = own.flat_map(|it| decisions.names(it).filter(move |name| is_indexed(it, name)));
        for name in named.filter(|it| decisions.writes(it).is_empty()) {
            let declares = |line: &&String| mentions(line, name) && has_offsets(line);
            let mut lines = (1..).zip(self.suspect.source);
            lines.find(|it| declares(&it.1)).into_iter().for_each(|it| self.show_line(it.0, table));
        }
        self.show(round, MOVE_LOOP);
        tables.iter().for_each(|&it| self.show(it, table));
        self.show(rounds.last().copied(), MOVE_LOOP);
        // A condition that seldom skips a move may skip this one.
        let counts = decisions.frequencies();
        let skips = decisions.all(SiteKind::Continue, statements.clone());
        let rarest = skips.min_by_key(|&it| counts[&(decisions.statement(it).site, false)]);
        self.show_test(rarest.and_then(|it| decisions.guard(it)));
        // Moves may be written out, a call for each. Two that are alike may be a slip.
        let is_a_move = |&it: &usize| decisions.site(it).text.contains(['+', '-']);
        let mut calls: Vec<_> =
            decisions.all(SiteKind::Call, statements).filter(is_a_move).collect();
        let sites: HashSet<u32> = calls.iter().map(|&it| decisions.statement(it).site).collect();
        let text = |site: u32| &decisions.sites()[site as usize].text;
        calls.sort_by_key(|&it| {
            sites.iter().filter(|&&site| *text(site) == decisions.site(it).text).count() == 1
        });
        calls
            .iter()
            .filter(|_| rounds.is_empty())
            .chain(&positions)
            .for_each(|&it| self.show(it, table));
    }
}

/// Whether a piece of source looks like a list of offsets.
fn has_offsets(text: &str) -> bool {
    text.contains("-1,") || text.contains(", -1")
}
