//! The conditions that turned moves down.

use std::collections::HashSet;

use super::Decisions;
use super::positions::Values;
use crate::record::execution::{Site, SiteKind};
use crate::search::{Entry, Move, NodeId, Op, Space};

#[derive(Clone, Copy)]
pub(crate) struct Refusal {
    pub condition: usize,
    /// Where the move leads. It is `None` if the program had not worked that out yet, or if
    /// bfscope cannot tell.
    pub entry: Option<Entry>,
}

/// What stands around the sites that push.
struct Pushers {
    /// The conditions and loops.
    guards: HashSet<u32>,
    /// The functions, by their first lines.
    functions: HashSet<Option<u32>>,
}

/// What became of a move.
#[derive(Clone, Copy)]
pub(crate) enum Attempt {
    /// With the line of its push.
    Queued(NodeId, u32),
    /// With the test that settled it.
    Refused(Option<NodeId>, usize),
    Untried(NodeId),
}

impl Attempt {
    pub fn node(&self) -> Option<NodeId> {
        match *self {
            Self::Queued(node, _) | Self::Untried(node) => Some(node),
            Self::Refused(node, _) => node,
        }
    }
}

impl Decisions {
    /// The moves since the last pop, in order, as far as a step shows them. Once the turn is over,
    /// those of the problem's `moves` follow that it did not try.
    pub fn attempts(&self, step: u64, moves: &[Move]) -> Vec<Attempt> {
        let Some((pop, from)) = self.last_pop(step) else { return Vec::new() };
        let shown = self.shown_by(step);
        let pushes = (pop..=step)
            .filter_map(|it| self.step(it))
            .filter_map(|it| Some((it.statements, Attempt::Queued(it.op.pushed()?.node, it.line))));
        let refusals = self.refusals(pop).iter().filter(|it| it.condition < shown).map(|it| {
            let test = self.deciding_test(it.condition);
            (it.condition, Attempt::Refused(it.entry.map(|entry| entry.node), test))
        });
        let mut attempts: Vec<_> = pushes.chain(refusals).collect();
        attempts.sort_by_key(|it| it.0);
        let mut attempts: Vec<_> = attempts.into_iter().map(|it| it.1).collect();
        let tried: HashSet<_> = attempts.iter().filter_map(|it| Some(it.node()?.base())).collect();
        if self.ends_a_turn(step) && self.knows_all_moves(pop) && !tried.is_empty() {
            let all = moves.iter().map(|&it| from.after(it).node.base());
            attempts.extend(all.filter(|it| !tried.contains(it)).map(Attempt::Untried));
        }
        attempts
    }

    /// What was turned down after a pop, in order.
    pub fn refusals(&self, pop: u64) -> &[Refusal] {
        let turn = self.turn(pop);
        let before = |statement| self.refusals.partition_point(|it| it.condition < statement);
        &self.refusals[before(turn.start)..before(turn.end)]
    }

    /// The conditions and loops around a push that are not come to after a pop, although what
    /// holds them is.
    pub fn unasked(&self, pop: u64) -> Vec<&Site> {
        let asked: HashSet<u32> = self.turn(pop).map(|it| self.statement(it).site).collect();
        let sites = &self.execution.sites;
        let is_unasked = |it: &u32| {
            let site = &sites[*it as usize];
            matches!(site.kind, SiteKind::Condition | SiteKind::Round)
                && !asked.contains(it)
                && site.parent.is_some_and(|it| asked.contains(&it))
        };
        let pushes = self.push_sites();
        let holders = pushes.iter().filter_map(|it| self.holders(it.0).find(is_unasked));
        holders.map(|it| &sites[it as usize]).collect()
    }

    /// Whether anything is done about a move, beyond testing it, although it is not queued.
    pub fn acts_on(&self, &Refusal { condition, .. }: &Refusal) -> bool {
        let attempt = self.scopes(condition).next().map_or(0..0, |it| self.inside(it));
        let is_an_act = |it: usize| {
            let is_guarded = self.guard(it).is_some_and(|it| attempt.contains(&it));
            is_guarded
                && matches!(self.kind(it), SiteKind::Assign | SiteKind::Call | SiteKind::Return)
        };
        attempt.clone().any(is_an_act)
    }

    /// Whether it is known of every move after a pop where it led, so that any other was not tried.
    pub fn knows_all_moves(&self, pop: u64) -> bool {
        let is_whole =
            self.scope_of_pop(pop).map(|it| self.inside(it).end) == Some(self.turn(pop).end);
        let has_pushed = self.op(pop + 1).is_some_and(|it| it.pushed().is_some());
        is_whole
            && (has_pushed || !self.refusals(pop).is_empty())
            && self.covers(pop + 1)
            && self.position_names().next().is_some()
            && self.refusals(pop).iter().all(|it| it.entry.is_some())
    }

    /// Whether a condition, had it come out otherwise, could have kept a later statement from running.
    pub fn can_refuse(&self, condition: usize, statement: usize) -> bool {
        let (site, sites) = (self.statement(condition).site, &self.execution.sites);
        let jumps = |&it: &u32| {
            use SiteKind::{Break, Continue, Return};
            matches!(sites[it as usize].kind, Continue | Break | Return)
        };
        let own = self.statement(statement).site;
        self.statement(condition).call != self.statement(statement).call
            || (0..sites.len() as u32)
                .filter(jumps)
                .chain([own])
                .any(|it| self.holders(it).any(|it| it == site))
    }

    pub(super) fn find_refusals(&self, space: &Space) -> Vec<Refusal> {
        let pushes = self.push_sites();
        let guards: HashSet<u32> = pushes.iter().flat_map(|it| self.holders(it.0)).collect();
        let functions = pushes.iter().map(|it| self.function_at(it.1.line)).collect();
        let pushers = Pushers { guards, functions };
        let pops = (1..).zip(&self.steps).filter_map(|(step, it)| Some((step, it.op.popped()?)));
        pops.flat_map(|(pop, from)| self.refusals_after(pop, from, &pushers, space)).collect()
    }

    /// The calls that have pushed a move, and those that give a queue something and never ran.
    fn push_sites(&self) -> Vec<(u32, &Site)> {
        let sites = &self.execution.sites;
        let pops = self.steps.iter().filter(|it| it.op.popped().is_some());
        let pop_lines: HashSet<u32> = pops.map(|it| it.line).collect();
        let is_a_queue = |name: &str| {
            let method = format!("{name}.");
            sites.iter().any(|it| pop_lines.contains(&it.line) && it.text.contains(&method))
        };
        let moves = self.steps.iter().filter(|it| matches!(it.op, Op::Push { from: Some(_), .. }));
        let move_lines: HashSet<u32> =
            moves.map(|it| it.line).chain(self.pushing_lines()).collect();
        let have_run = self.sites_that_ran();
        let pushes = |&(number, site): &(u32, &Site)| match &site.operands[..] {
            _ if site.kind != SiteKind::Call => false,
            [name, _, ..] if !have_run.contains(&number) => !name.is_empty() && is_a_queue(name),
            _ => move_lines.contains(&site.line),
        };
        (0..).zip(sites).filter(pushes).collect()
    }

    fn refusals_after(
        &self,
        pop: u64,
        from: Entry,
        pushers: &Pushers,
        space: &Space,
    ) -> Vec<Refusal> {
        let (turn, own_scope) = (self.turn(pop), self.scope_of_pop(pop));
        let ops = self.steps[pop as usize..].iter().take_while(|it| it.statements <= turn.end);
        let pushes: Vec<_> = ops.filter_map(|it| Some((it.op.pushed()?, it.statements))).collect();
        let (mut values, mut read, mut refusals) = (Values::default(), turn.start, Vec::new());
        // A function that pushes nothing is judged by what its caller does with the result.
        let has_a_say = |&it: &usize| {
            own_scope.is_none_or(|own| self.statement(own).call == self.statement(it).call)
                || pushers.functions.contains(&self.function_at(self.site(it).line))
        };
        for condition in self.all(SiteKind::Condition, turn.clone()).filter(has_a_say) {
            let mut scopes = self.scopes(condition).take_while(|&it| Some(it) != own_scope);
            let round = scopes.find(|&it| self.kind(it) == SiteKind::Round);
            let attempt = round.map_or(turn.clone(), |round| self.inside(round));
            let rest = condition + 1..attempt.end.min(turn.end);
            let is_last = !self.all(SiteKind::Condition, rest).any(|it| has_a_say(&it));
            let shuts_out = pushers.guards.contains(&self.statement(condition).site)
                && !self.is_entered(condition);
            if !(shuts_out || (is_last && (round.is_some() || self.skips_the_rest(condition)))) {
                continue;
            }
            values.take_in(self, read..condition);
            read = condition;
            let node =
                self.positions.place(space, &values, self.site(condition).line, attempt.start);
            let is_pushed = |&(entry, at): &(Entry, usize)| match node {
                Some(node) => entry.node.base() == node,
                None => round.is_some() && attempt.start < at && at <= attempt.end,
            };
            // It may push to a queue that is not drawn.
            let events = |it: usize| self.statement(it.min(self.count() - 1)).events;
            let end = attempt.end.min(turn.end);
            let ends_with_a_call = self.kind(end - 1) == SiteKind::Call;
            if node.is_none() && events(end - usize::from(!ends_with_a_call)) > events(condition) {
                continue;
            }
            if pushes.iter().any(is_pushed) {
                continue;
            }
            let node = node.filter(|&node| node != from.node.base());
            let cost = from.cost.saturating_add(1);
            let entry = node.map(|node| Entry { node: node.on_layer(from.node.layer()), cost });
            // Of several conditions about one move, the last has the last word.
            refusals.pop_if(|last: &mut Refusal| {
                last.entry == entry
                    && (entry.is_some() || (round.is_some() && last.condition > attempt.start))
            });
            refusals.push(Refusal { condition, entry });
        }
        refusals
    }

    /// The line on which the last function before a line begins.
    fn function_at(&self, line: u32) -> Option<u32> {
        let heads = self.execution.sites.iter().filter(|site| site.kind == SiteKind::Enter);
        heads.map(|site| site.line).filter(|&head| head <= line).max()
    }

    /// Whether the next statement is in a condition's body, or in its `else`.
    fn is_entered(&self, condition: usize) -> bool {
        let (next, site) = (condition + 1, self.statement(condition).site);
        self.statement(condition).outcome
            || (next < self.count() && self.holders(self.statement(next).site).any(|it| it == site))
    }

    fn skips_the_rest(&self, condition: usize) -> bool {
        let next = condition + 1;
        next < self.count() && self.kind(next) == SiteKind::Continue
    }
}
