//! Lines of the search itself, where no fault is found in it.
//!
//! Two searches may reach the same places and yet differ in what the comparison cannot see: in how
//! often they get there, or in what they take along.

use std::collections::{BTreeMap, HashSet};

use super::leads::PRINTS;
use super::slips::MOST_OFFERS;
use super::{Explainer, MOST_LINES};
use crate::compare::SourceLine;
use crate::lang::say;
use crate::record::execution::{Site, SiteKind};
use crate::search::{FrontierKind, Op};

impl Explainer<'_> {
    /// Where the right search needs no move, what becomes of the start.
    pub(super) fn start_is_goal(&mut self) -> Option<()> {
        let (decisions, right) = (self.decisions, self.suspect.ends[1 - self.suspect.side]);
        let is_a_start = |&it: &u64| matches!(decisions.op(it), Some(Op::Push { from: None, .. }));
        let start = (1..=2).find(is_a_start).filter(|_| right.answer() == Some(0))?;
        if right.clock.pops > 1 {
            return None;
        }
        self.show_start(start);
        self.show_test(decisions.ending(start).and_then(|it| it.condition));
        Some(())
    }

    /// They take the place of the last line that is shown, and of one that only prints.
    pub(super) fn unproven_search(&mut self) {
        let decisions = self.decisions;
        // Of several prints, it matters which one runs.
        let is_a_print = |it: &&Site| {
            it.kind == SiteKind::Call && PRINTS.iter().any(|word| it.text.contains(word))
        };
        let has_a_choice = decisions.sites().iter().filter(is_a_print).count() > 1;
        let only_prints = |line: &SourceLine| {
            let is_plain = |&it: &usize| !decisions.site(it).text.contains(['+', '-', '*', '?']);
            decisions
                .prints
                .iter()
                .filter(|it| is_plain(it))
                .any(|&it| self.line(it) == line.number)
        };
        let (mut kept, mut spare): (Vec<_>, Vec<_>) =
            self.finding.lines.iter().cloned().partition(|it| has_a_choice || !only_prints(it));
        spare.extend(kept.split_off(kept.len().min(MOST_LINES - 1)));
        self.finding.lines = kept;
        self.other_order();
        self.unused_move();
        self.doubled_move();
        self.odd_guard();
        self.cutoff();
        self.late_mark();
        self.last_guard();
        spare.into_iter().for_each(|it| self.show_line(it.number, it.role));
    }

    /// The reference takes its oldest entry first, and the suspect's last search does not.
    fn other_order(&mut self) -> Option<()> {
        let decisions = self.decisions;
        let kind = self.suspect.misprint?.other_frontier?;
        let offer = decisions.offers().last()?;
        let is_a_call = decisions.kind(decisions.scope_of_pop(offer.pop)?) == SiteKind::Enter;
        match kind {
            FrontierKind::Stack if is_a_call => {
                self.show(offer.statement, say!("goes deeper first", "더 깊이 먼저 들어가는 곳"))
            }
            FrontierKind::Heap => self.show_ordering(offer.pop)?,
            FrontierKind::Deque => {
                let first = decisions.offers().next()?;
                self.show(first.statement, say!("queues a move", "이동을 큐에 넣는 곳"))
            }
            _ => self.show_pop(offer.pop)?,
        }
        Some(())
    }

    fn unused_move(&mut self) -> Option<()> {
        let (guard, push) = self.decisions.unused_pushes().next()?;
        self.show_withholding(guard, push);
        Some(())
    }

    /// A table of offsets that has one twice lacks another.
    fn doubled_move(&mut self) -> Option<()> {
        let (decisions, pop) = (self.decisions, self.decisions.offers().next()?.pop);
        let turn = decisions.turn(pop);
        let attempts = decisions.attempts(decisions.step_at(turn.end.checked_sub(1)?), &[]);
        let places: Vec<_> = attempts.iter().filter_map(|it| it.node()).collect();
        let is_doubled = places.iter().collect::<HashSet<_>>().len() < places.len();
        (is_doubled && self.scene.space.grid().is_some()).then(|| self.show_moves(turn, false))
    }

    /// Of three or more moves that are written out, the one that compares otherwise than the rest.
    fn odd_guard(&mut self) -> Option<()> {
        let decisions = self.decisions;
        let guards =
            decisions.offers().take(MOST_OFFERS).filter_map(|it| decisions.guard(it.statement));
        let guards: BTreeMap<u32, usize> = guards.map(|it| (self.line(it), it)).collect();
        let signs = |guard: usize| decisions.site(guard).text.replace(|it| !"<>=".contains(it), "");
        let alike = |guard| guards.values().filter(|&&it| signs(it) == signs(guard)).count();
        let mut odd = guards.values().filter(|&&it| alike(it) == 1);
        let guard = odd.next().filter(|_| odd.next().is_none() && guards.len() >= 3)?;
        self.show_passed(*guard);
        Some(())
    }

    /// A limit, on the depth say, that keeps the search from going on from an entry.
    fn cutoff(&mut self) -> Option<()> {
        let decisions = self.decisions;
        let (pop, _) = decisions.last_pop(u64::MAX)?;
        let turn = decisions.before_moves(pop);
        let is_a_jump =
            |&it: &usize| matches!(decisions.kind(it), SiteKind::Continue | SiteKind::Break);
        let guard = decisions.guard(turn.rev().find(is_a_jump)?)?;
        let site = decisions.site(guard);
        self.show_test(
            Some(guard).filter(|_| site.text.contains(['<', '>']) && !site.text.contains("][")),
        );
        Some(())
    }

    /// A place is marked only when it is taken, and one has been queued twice before that.
    fn late_mark(&mut self) -> Option<()> {
        let decisions = self.decisions;
        let (mut waiting, steps) =
            (HashSet::new(), (1..).map_while(|it| Some((it, decisions.op(it)?))));
        let (push, _) = steps.take(MOST_OFFERS).find(|it| match it.1 {
            Op::Push { entry, .. } => !waiting.insert(entry.node),
            Op::Pop(entry) => {
                waiting.remove(&entry.node);
                false
            }
            _ => false,
        })?;
        let statement = decisions.statement_of(push)?;
        let (pop, guard) = (decisions.pop_of(statement)?, decisions.guard(statement)?);
        let is_its_mark = |&it: &usize| {
            decisions.statement(it).values.len() > 1
                && decisions.target(it).is_some_and(|it| decisions.mentions(guard, it))
        };
        let mark = decisions.before_moves(pop).find(is_its_mark)?;
        self.show(mark, say!("marks a place when it is taken", "꺼낸 뒤에야 표시하는 곳"));
        Some(())
    }

    /// Of the conditions before the last push, the one that reads what the search itself changes.
    pub(super) fn last_guard(&mut self) -> Option<()> {
        let decisions = self.decisions;
        let offer = decisions.offers().last()?;
        let attempt = decisions.attempt(offer);
        let is_marked = |name: &&str| {
            !decisions.is_position(name)
                && decisions
                    .writes(name)
                    .iter()
                    .any(|&it| !decisions.sets(it, name) && decisions.pop_of(it).is_some())
        };
        let passed = || decisions.conditions_before(offer.statement, attempt.start);
        let marking = passed().find(|&it| decisions.reads(it).iter().any(is_marked));
        marking.or(passed().next()).into_iter().for_each(|it| self.show_passed(it));
        self.show(offer.statement, say!("queues the last entry", "마지막 항목을 큐에 넣는 곳"));
        Some(())
    }
}
