//! Undo and redo, by keeping whole cases. Copies share their tiles until one is painted.

use std::collections::VecDeque;
use std::mem;

use crate::solvers::Puzzle;

/// How many cells are kept for undoing: over a thousand changes of the largest legal board.
const MOST_CELLS: usize = 50_000_000;

pub(crate) struct History {
    pub now: Puzzle,
    past: VecDeque<Puzzle>,
    undone: Vec<Puzzle>,
}

impl History {
    pub fn new(now: Puzzle) -> Self {
        Self { now, past: VecDeque::new(), undone: Vec::new() }
    }

    /// Moves on to `next`, as a step of its own.
    pub fn push(&mut self, next: Puzzle) {
        self.past.push_back(mem::replace(&mut self.now, next));
        self.undone.clear();
        if self.past.len() * self.now.size() > MOST_CELLS {
            self.past.pop_front();
        }
    }

    /// Tells whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        let Some(earlier) = self.past.pop_back() else { return false };
        self.undone.push(mem::replace(&mut self.now, earlier));
        true
    }

    /// Tells whether there was anything to redo.
    pub fn redo(&mut self) -> bool {
        let Some(later) = self.undone.pop() else { return false };
        self.past.push_back(mem::replace(&mut self.now, later));
        true
    }
}
