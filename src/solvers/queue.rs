//! A search's only way to touch its frontier, so that nothing happens to it without an op.

use crate::search::{End, Entry, Frontier, FrontierKind, NodeId, Note, Op, Place, Reason};

pub(crate) trait Queue {
    fn pop(&mut self) -> Option<Entry>;

    fn peek(&self) -> Option<Entry>;

    /// Queues an entry that is one move on from the one just taken.
    fn push(&mut self, entry: Entry);

    fn push_from(&mut self, from: Option<NodeId>, entry: Entry);

    /// Has what is pushed in the rest of this turn join elsewhere than at the back.
    fn placing(&mut self, place: Place) -> &mut Self;

    /// Ends this search with entries still queued.
    fn abandon(&mut self);

    /// Begins another search from `start`.
    fn start_over(&mut self, start: Entry);

    fn finish(&mut self, end: End);

    /// Reports something that leaves the frontier as it is.
    fn tell(&mut self, op: Op);

    #[inline(always)]
    fn skip(&mut self, entry: Entry, reason: Reason) {
        self.tell(Op::Skip(entry, reason));
    }

    /// Pushes an entry that is open, and skips one that is not.
    #[inline(always)]
    fn push_or_skip(&mut self, entry: Entry, is_open: bool, reason: impl FnOnce() -> Reason) {
        if is_open { self.push(entry) } else { self.skip(entry, reason()) }
    }

    fn note(&mut self, note: Note) {
        self.tell(Op::Note(note));
    }
}

/// What the loop keeps from one turn to the next.
#[derive(Clone)]
pub(super) struct LoopState {
    pub frontier: Frontier<Entry>,
    pub pops: u64,
    pub end: Option<End>,
}

impl LoopState {
    pub fn new(kind: FrontierKind) -> Self {
        Self { frontier: Frontier::new(kind), pops: 0, end: None }
    }

    /// The queue for one turn, which adds its ops to `ops`.
    pub fn turn<'a>(&'a mut self, ops: &'a mut Vec<Op>) -> impl Queue {
        Turn { state: self, ops, current: None, place: Place::Back }
    }
}

struct Turn<'a> {
    state: &'a mut LoopState,
    ops: &'a mut Vec<Op>,
    current: Option<NodeId>,
    place: Place,
}

impl Queue for Turn<'_> {
    #[inline(always)]
    fn pop(&mut self) -> Option<Entry> {
        let here = self.state.frontier.pop()?;
        self.state.pops += 1;
        self.current = Some(here.node);
        self.tell(Op::Pop(here));
        Some(here)
    }

    fn peek(&self) -> Option<Entry> {
        self.state.frontier.peek()
    }

    #[inline(always)]
    fn push(&mut self, entry: Entry) {
        self.push_from(self.current, entry);
    }

    #[inline(always)]
    fn push_from(&mut self, from: Option<NodeId>, entry: Entry) {
        self.state.frontier.push(entry, self.place);
        self.tell(Op::Push { entry, from, place: self.place });
    }

    fn placing(&mut self, place: Place) -> &mut Self {
        self.place = place;
        self
    }

    fn abandon(&mut self) {
        self.state.frontier.clear();
    }

    fn start_over(&mut self, start: Entry) {
        self.tell(Op::NewSearch(start.node, self.state.frontier.kind));
        self.push_from(None, start);
    }

    fn finish(&mut self, end: End) {
        self.state.end = Some(end);
        self.tell(Op::Done(end));
    }

    #[inline(always)]
    fn tell(&mut self, op: Op) {
        self.ops.push(op);
    }
}
