//! The one loop. Every problem, strategy and mistake runs on it.
//!
//! ```text
//! begin
//! while the queue has an entry: take it, and expand it
//! conclude
//! ```

use super::queue::{Listener, LoopState, Queue};
use crate::search::{End, Entry, FrontierKind, Op, OpSource, Ops};

/// The blanks in the loop, which a problem fills in.
pub(crate) trait Search: Clone + Send + 'static {
    /// Queues the first entries.
    fn begin(&mut self, queue: &mut Queue<impl Listener>);

    /// Finishes the run if `here` is the goal. Otherwise it tries each move from there.
    fn expand(&mut self, here: Entry, queue: &mut Queue<impl Listener>);

    /// Nothing is left to take: finishes the run, or starts another search.
    fn conclude(&mut self, queue: &mut Queue<impl Listener>);
}

/// A wrong way to expand an entry. A search that is paired with one makes that mistake.
pub(crate) trait Mistake<S>: Clone + Send + 'static {
    fn expand(&mut self, search: &mut S, here: Entry, queue: &mut Queue<impl Listener>);
}

impl<S: Search, M: Mistake<S>> Search for (S, M) {
    fn begin(&mut self, queue: &mut Queue<impl Listener>) {
        self.0.begin(queue);
    }

    fn expand(&mut self, here: Entry, queue: &mut Queue<impl Listener>) {
        self.1.expand(&mut self.0, here, queue);
    }

    fn conclude(&mut self, queue: &mut Queue<impl Listener>) {
        self.0.conclude(queue);
    }
}

/// A search in progress. It is plain data, so it can be paused, copied and resumed.
#[derive(Clone)]
pub(super) struct Bfs<S> {
    search: S,
    state: LoopState,
    /// The number of pops at which the run is cut off.
    budget: u64,
}

impl<S: Search> Bfs<S> {
    pub fn start(mut search: S, kind: FrontierKind, budget: u64) -> Ops {
        let (mut state, mut opening) = (LoopState::new(kind), Vec::new());
        search.begin(&mut Queue::new(&mut state, |op| opening.push(op)));
        Ops::new(kind, opening, Self { search, state, budget })
    }

    /// One turn of the loop.
    #[inline]
    fn advance(&mut self, listener: impl Listener) {
        let is_over_budget = self.state.pops == self.budget;
        let queue = &mut Queue::new(&mut self.state, listener);
        if is_over_budget {
            return queue.finish(End::OverBudget);
        }
        match queue.pop() {
            Some(here) => self.search.expand(here, queue),
            None => self.search.conclude(queue),
        }
    }
}

impl<S: Search> OpSource for Bfs<S> {
    fn next_turn(&mut self, turn: &mut Vec<Op>) {
        if self.state.end.is_none() {
            self.advance(|op| turn.push(op));
        }
    }

    fn finish(&mut self) -> (End, u64) {
        loop {
            match self.state.end {
                Some(end) => return (end, self.state.pops),
                None => self.advance(|_| {}),
            }
        }
    }

    fn boxed_clone(&self) -> Box<dyn OpSource> {
        Box::new(self.clone())
    }
}
