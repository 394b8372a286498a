//! The public library. It shows the ops of the grid problems as [`Event`]s.

mod event;
mod from_op;
mod parse;

use crate::search::{Cell, NodeId};
use crate::solvers::Solver;
use crate::stepper::{Scene, Stepper};

pub use event::{Ending, Event, Fare, Skip, State, Taxi};
pub use parse::{ParseError, parse};

impl Iterator for Solver {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        self.ops.next().map(Event::of)
    }
}

impl std::iter::FusedIterator for Solver {}

impl Stepper {
    /// Stands before the first event, at step 0.
    pub fn new(solver: Solver) -> Self {
        Self::starting(solver.cursor())
    }

    /// Takes one step, and returns its event. At the end it returns `None`.
    pub fn forward(&mut self) -> Option<Event> {
        self.cursor().next().map(Event::of)
    }
}

impl Scene {
    /// The queue, oldest entry first.
    pub fn queue(&self) -> impl ExactSizeIterator<Item = State> {
        (0..self.frontier.len()).map(|place| State::of(self.frontier[place]))
    }

    /// The state whose moves are being tried.
    pub fn current(&self) -> Option<State> {
        self.current.map(State::of)
    }

    /// The distance at which a state is marked, if it is.
    pub fn distance(&self, cell: Cell, layer: u32) -> Option<u32> {
        let node = NodeId::at(cell, layer);
        let mark = self.mark(node).filter(|_| (node.cell(), node.layer()) == (cell, layer));
        mark.map(|mark| mark.entry.cost)
    }

    /// How the run ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.end.map(Ending::of)
    }
}
