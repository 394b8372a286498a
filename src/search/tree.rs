//! A whole run as a forest: every entry that was pushed, and the one that it came from.

use std::collections::HashMap;
use std::iter;
use std::ops::Range;

use super::{Entry, Frontier, NodeId, Op, Ops};

/// How an entry came to be pushed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Link {
    /// A search starts from it.
    Seed,
    /// By a move from the entry that was just taken.
    Move,
    /// By a move from an entry that was taken earlier.
    Delayed,
    /// No move leads to it.
    Leap,
    /// An earlier search left it in the frontier.
    LeftOver,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Visit {
    pub entry: Entry,
    pub link: Link,
    /// Its parent's place in [`SearchTree::visits`].
    pub from: Option<usize>,
    /// The steps at which it was pushed and popped.
    pub pushed_at: u64,
    pub popped_at: Option<u64>,
    /// Whether anything was pushed from it. Some programs push a wall, and drop it after the pop.
    pub leads_on: bool,
}

#[derive(Clone, Default)]
pub(crate) struct SearchTree {
    pub visits: Vec<Visit>,
    /// Where each search's visits begin.
    pub starts: Vec<usize>,
}

impl SearchTree {
    /// The tree of a run that takes each entry in its turn.
    pub fn of(ops: Ops) -> Self {
        let mut tree = Self { visits: Vec::new(), starts: vec![0] };
        let (mut frontier, mut current) = (Frontier::new(ops.kind), None);
        for (step, op) in (1..).zip(ops) {
            match op {
                Op::NewSearch(_, kind) if !tree.visits.is_empty() => {
                    (frontier, current) = (Frontier::new(kind), None);
                    tree.starts.push(tree.visits.len());
                }
                Op::Push { entry, place, .. } => {
                    let link = if current.is_some() { Link::Move } else { Link::Seed };
                    frontier.push(tree.add(entry, link, current, step), place);
                }
                Op::Pop(_) => {
                    current = frontier.pop().inspect(|&it| tree.visits[it].popped_at = Some(step));
                }
                _ => {}
            }
        }
        tree
    }

    pub fn add(&mut self, entry: Entry, link: Link, from: Option<usize>, pushed_at: u64) -> usize {
        if let Some(from) = from {
            self.visits[from].leads_on = true;
        }
        self.visits.push(Visit { entry, link, from, pushed_at, popped_at: None, leads_on: false });
        self.visits.len() - 1
    }

    pub fn parent(&self, visit: &Visit) -> Option<&Visit> {
        visit.from.map(|from| &self.visits[from])
    }

    /// The visits that lead to this one, from its seed on.
    pub fn path_to<'a>(&'a self, visit: &'a Visit) -> Vec<&'a Visit> {
        let mut path: Vec<_> = iter::successors(Some(visit), |visit| self.parent(visit)).collect();
        path.reverse();
        path
    }

    pub fn last_popped(&self) -> Option<&Visit> {
        self.visits.iter().filter(|visit| visit.popped_at.is_some()).max_by_key(|it| it.popped_at)
    }

    pub fn searches(&self) -> impl Iterator<Item = Range<usize>> {
        let ends = self.starts.iter().skip(1).copied().chain([self.visits.len()]);
        self.starts.iter().zip(ends).map(|(&start, end)| start..end)
    }

    /// For each position, the first of these visits that has the least cost there.
    pub fn nearest<'a>(visits: impl IntoIterator<Item = &'a Visit>) -> HashMap<NodeId, &'a Visit> {
        let mut nearest = HashMap::new();
        for visit in visits {
            let best = nearest.entry(visit.entry.node.base()).or_insert(visit);
            if visit.entry.cost < best.entry.cost {
                *best = visit;
            }
        }
        nearest
    }
}
