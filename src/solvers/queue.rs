//! A search's only way to touch its frontier, so that nothing happens to it without an op.

use crate::search::{End, Entry, Frontier, FrontierKind, NodeId, Note, Op, Place, Reason};

/// Whoever listens to a search. One that ignores an op costs nothing: the call compiles away.
pub(crate) trait Listener: FnMut(Op) {}

impl<F: FnMut(Op)> Listener for F {}

/// What the loop keeps from one turn to the next.
#[derive(Clone)]
pub(super) struct LoopState {
    frontier: Frontier<Entry>,
    pub pops: u64,
    pub end: Option<End>,
}

impl LoopState {
    pub fn new(kind: FrontierKind) -> Self {
        Self { frontier: Frontier::new(kind), pops: 0, end: None }
    }
}

pub(crate) struct Queue<'a, L> {
    state: &'a mut LoopState,
    current: Option<NodeId>,
    place: Place,
    listener: L,
}

impl<'a, L: Listener> Queue<'a, L> {
    pub(super) fn new(state: &'a mut LoopState, listener: L) -> Self {
        Self { state, current: None, place: Place::Back, listener }
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<Entry> {
        let here = self.state.frontier.pop()?;
        self.state.pops += 1;
        self.current = Some(here.node);
        self.tell(Op::Pop(here));
        Some(here)
    }

    pub fn peek(&self) -> Option<Entry> {
        self.state.frontier.peek()
    }

    /// Queues an entry that is one move on from the one just taken.
    #[inline(always)]
    pub fn push(&mut self, entry: Entry) {
        self.push_from(self.current, entry);
    }

    #[inline(always)]
    pub fn push_from(&mut self, from: Option<NodeId>, entry: Entry) {
        self.state.frontier.push(entry, self.place);
        self.tell(Op::Push { entry, from, place: self.place });
    }

    /// Has what is pushed in the rest of this turn join elsewhere than at the back.
    pub fn placing(&mut self, place: Place) -> &mut Self {
        self.place = place;
        self
    }

    #[inline(always)]
    pub fn skip(&mut self, entry: Entry, reason: Reason) {
        self.tell(Op::Skip(entry, reason));
    }

    /// Ends this search with entries still queued.
    pub fn abandon(&mut self) {
        self.state.frontier.clear();
    }

    /// Begins another search from `start`.
    pub fn start_over(&mut self, start: Entry) {
        self.tell(Op::NewSearch(start.node, self.state.frontier.kind));
        self.push_from(None, start);
    }

    pub fn note(&mut self, note: Note) {
        self.tell(Op::Note(note));
    }

    pub fn finish(&mut self, end: End) {
        self.state.end = Some(end);
        self.tell(Op::Done(end));
    }

    #[inline(always)]
    pub fn tell(&mut self, op: Op) {
        (self.listener)(op);
    }
}
