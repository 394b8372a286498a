//! What a push makes of the entry that was popped before it.

use std::collections::BTreeSet;
use std::ops::Range;

use super::Decisions;
use super::flow::accesses;
use crate::record::execution::{Site, SiteKind};
use crate::search::Op;

/// A constructor's statements lie between a call and the push that it makes.
const LONGEST_CONSTRUCTOR: usize = 40;
/// How many assignments a part of an entry is followed through.
const MOST_COPIES: usize = 6;
/// What takes an entry.
const TAKES: [&str; 3] = [".pop", ".poll", ".remove"];
/// What looks at an entry without taking it.
const PEEKS: [&str; 4] = ["front(", "back(", "top(", "peek"];

/// A push that a pop has led to.
#[derive(Clone, Copy)]
pub(crate) struct Offer {
    pub pop: u64,
    pub statement: usize,
}

impl Decisions {
    /// The pushes that are no starts, in order.
    pub fn offers(&self) -> impl Iterator<Item = Offer> {
        let moves = (1..).zip(&self.steps);
        let moves = moves.filter(|it| matches!(it.1.op, Op::Push { from: Some(_), .. }));
        moves.filter_map(|(push, _)| {
            let statement = self.statement_of(push)?;
            Some(Offer { pop: self.pop_of(statement)?, statement })
        })
    }

    /// The statement that makes a push.
    pub fn statement_of(&self, push: u64) -> Option<usize> {
        let (end, line) = (self.run_by(push), self.step(push)?.line);
        // A recursion is on record at the head of its function, and not at the call.
        if end < self.count() && self.kind(end) == SiteKind::Enter && self.site(end).line == line {
            return end.checked_sub(1);
        }
        let mut before = (end.saturating_sub(LONGEST_CONSTRUCTOR)..end).rev();
        before.find(|&it| self.site(it).line == line).or(end.checked_sub(1))
    }

    /// Whether a statement makes a push that is drawn.
    pub fn is_a_push(&self, statement: usize) -> bool {
        self.statement_of(self.step_at(statement) + 1) == Some(statement)
    }

    /// The statements of the round or the call that leads to a push.
    pub fn attempt(&self, offer: Offer) -> Range<usize> {
        let scope = self.scopes(offer.statement).next();
        let attempt = scope.map_or(0..0, |it| self.inside(it));
        attempt.start..attempt.end.min(self.turn(offer.pop).end)
    }

    /// The parts of a popped entry that a statement's value is made of, as the source names them:
    /// `left`, `now.left` or `now[2]`.
    pub fn parts_used(&self, statement: usize, pop: u64) -> BTreeSet<&str> {
        let (mut parts, mut readers) = (BTreeSet::new(), vec![statement]);
        let start = self.scope_of_pop(pop).unwrap_or(statement);
        for _ in 0..MOST_COPIES {
            for reader in std::mem::take(&mut readers) {
                let is_a_mark = reader == statement && self.is_of_a_cell(reader);
                let text =
                    if is_a_mark { &self.site(reader).text } else { self.value_text(reader) };
                for (name, access) in accesses(text) {
                    let write = self.last_write(reader, name);
                    match write.filter(|&it| it >= start && self.kind(it) == SiteKind::Assign) {
                        Some(write) if self.takes(write, pop) => drop(parts.insert(access)),
                        Some(write) if !readers.contains(&write) => readers.push(write),
                        _ => {}
                    }
                }
            }
        }
        parts
    }

    /// The loop around a statement in its function that takes entries, whether or not they are drawn.
    pub fn search_loop(&self, statement: usize) -> Option<u32> {
        let takes = |site: &Site| TAKES.iter().any(|it| site.text.contains(it));
        let is_it = |&holder: &u32| {
            self.sites()[holder as usize].kind == SiteKind::Round
                && self.sites().iter().any(|it| it.parent == Some(holder) && takes(it))
        };
        self.holders(self.statement(statement).site).find(is_it)
    }

    /// Whether entries are taken after a pop's turn, by a search that may not be drawn.
    pub fn searches_after(&self, pop: u64) -> bool {
        let mut rounds = self.all(SiteKind::Round, self.turn(pop).end..self.count());
        !self.is_whole()
            || rounds.any(|it| it + 1 < self.count() && self.search_loop(it + 1).is_some())
    }

    /// Whether the source of a loop assigns to an element of a table.
    pub fn is_set_within(&self, table: &str, holder: u32) -> bool {
        (0..).zip(self.sites()).any(|(number, site)| {
            site.kind == SiteKind::Assign
                && site.operands.first().is_some_and(|it| it.starts_with(&format!("{table}[")))
                && self.holders(number).any(|it| it == holder)
        })
    }

    /// The calls that would add to a collection which is taken from, and never run. Each comes
    /// after the innermost condition around it that does run.
    pub fn unused_pushes(&self) -> impl Iterator<Item = (&Site, &Site)> {
        let have_run = self.sites_that_ran();
        let is_taken_from = |name: &str| {
            let calls = TAKES.map(|it| format!("{name}{it}"));
            self.sites().iter().any(|site| calls.iter().any(|it| site.text.contains(it)))
        };
        let pushes = (0..).zip(self.sites()).filter(move |(_, site)| match &site.operands[..] {
            [name, _, ..] => site.kind == SiteKind::Call && !name.is_empty() && is_taken_from(name),
            _ => false,
        });
        pushes.filter(|_| self.is_whole()).filter_map(move |(number, push)| {
            let guard = self.holders(number).find(|it| have_run.contains(it))?;
            (!have_run.contains(&number)).then(|| (&self.sites()[guard as usize], push))
        })
    }

    /// Whether an assignment gives a name to a popped entry, or to a part of it.
    pub fn takes(&self, statement: usize, pop: u64) -> bool {
        let site = self.site(statement);
        let is_the_pop = Some(site.line) == self.line_at(pop);
        site.kind == SiteKind::Assign
            && statement < self.unpacked_by(pop)
            && (is_the_pop || PEEKS.iter().any(|it| site.text.contains(it)))
    }
}
