//! The thief's search. A key found late opens doors that the search has already passed.

use std::mem;

use super::letters::{KeyRing, Letter};
use super::{Building, DOCUMENT, DOOR, KEY, MOVES, PAPERS, TOTAL, WAIT};
use crate::search::{End, Entry, Map, NodeId, Note, Op, Reason, Tile};
use crate::solvers::{PaddedGrid, Puzzle, Queue, Search, Visited};

/// The two correct ways to get back to a door once its key turns up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Strategy {
    /// Wipe the marks, and let the search wash over everything again.
    Restart,
    /// Keep a list of the doors met, and queue them.
    Waiting,
}

#[derive(Clone)]
pub(super) struct Thief {
    strategy: Strategy,
    pub map: Map,
    /// The map, with a wall on each cell that is marked as visited.
    unvisited: PaddedGrid<Tile>,
    /// The doors and documents entered so far. A restart does not wipe these.
    pub entered: Visited,
    pub found_locked: Visited,
    /// For each key, the doors that wait for it and where each was met from.
    waiting: [Vec<(NodeId, NodeId)>; 26],
    pub keys: KeyRing,
    documents: u32,
}

impl Search for Thief {
    fn begin(&mut self, queue: &mut impl Queue) {
        self.enter(Entry::start(self.map.area.first), queue);
    }

    #[inline]
    fn expand(&mut self, here: Entry, queue: &mut impl Queue) {
        // A restart may have wiped its mark while it was in the queue.
        self.mark(here);
        for step in MOVES {
            self.try_move(here, here.after(step), queue);
        }
    }

    fn conclude(&mut self, queue: &mut impl Queue) {
        let total = Note { kind: &TOTAL, node: None, id: 0, amount: self.documents.into() };
        queue.finish(End::Noted(total));
    }
}

impl Thief {
    pub fn new(puzzle: &Puzzle, strategy: Strategy) -> Self {
        let building: &Building = puzzle.get();
        let (map, keys, none) =
            (building.map.clone(), building.key_ring(), Visited::new(building.map.area, 1));
        let unvisited = PaddedGrid::of_tiles(&map);
        Self {
            strategy,
            map,
            unvisited,
            entered: none.clone(),
            found_locked: none,
            waiting: Default::default(),
            keys,
            documents: 0,
        }
    }

    /// What is on a cell. It looks like a wall if it is marked, or off the map.
    #[inline(always)]
    pub fn sees(&self, next: Entry) -> Tile {
        self.unvisited[next.cell()]
    }

    #[inline(always)]
    pub fn mark(&mut self, here: Entry) {
        self.unvisited[here.cell()] = Tile::WALL;
    }

    #[inline(always)]
    pub fn try_move(&mut self, here: Entry, next: Entry, queue: &mut impl Queue) {
        let tile = self.sees(next);
        if tile == PAPERS || tile.0.is_ascii_alphabetic() {
            return self.come_upon(tile, here.node, next, queue);
        }
        self.mark(next);
        let reason = || self.map.obstacle(next.cell()).unwrap_or(Reason::Visited);
        queue.push_or_skip(next, tile != Tile::WALL, reason);
    }

    #[inline(always)]
    pub fn enter(&mut self, next: Entry, queue: &mut impl Queue) {
        self.mark(next);
        queue.push(next);
    }

    /// Deals with a door, a key or a document.
    #[cold]
    fn come_upon(&mut self, tile: Tile, from: NodeId, next: Entry, queue: &mut impl Queue) {
        match (Letter::of_door(tile), Letter::of_key(tile)) {
            (Some(letter), _) if self.keys.holds(letter) => self.open(letter, from, next, queue),
            (Some(letter), _) => self.leave_locked(letter, from, next, queue),
            (_, Some(letter)) => {
                if self.pick_up(letter, next, queue) {
                    self.go_back_for(letter, next, queue);
                }
            }
            (None, None) => {
                self.enter(next, queue);
                self.count(next, queue);
            }
        }
    }

    pub fn open(&mut self, letter: Letter, from: NodeId, door: Entry, queue: &mut impl Queue) {
        self.mark(door);
        queue.push_from(Some(from), door);
        if self.entered.insert(door.node) {
            queue.note(DOOR.at(door.node, letter.0.into(), 0));
        }
    }

    fn leave_locked(&mut self, letter: Letter, from: NodeId, door: Entry, queue: &mut impl Queue) {
        queue.skip(door, Reason::Closed);
        if self.found_locked.insert(door.node) && self.strategy == Strategy::Waiting {
            self.waiting[usize::from(letter.0)].push((door.node, from));
            queue.note(WAIT.at(door.node, letter.0.into(), 0));
        }
    }

    /// Enters a key's cell, and tells whether that key is new.
    pub fn pick_up(&mut self, letter: Letter, key: Entry, queue: &mut impl Queue) -> bool {
        self.enter(key, queue);
        let is_new = self.keys.add(letter);
        if is_new {
            queue.note(KEY.at(key.node, letter.0.into(), 0));
        }
        is_new
    }

    /// Sees to the doors that a new key opens.
    pub fn go_back_for(&mut self, letter: Letter, key: Entry, queue: &mut impl Queue) {
        match self.strategy {
            Strategy::Restart => {
                self.unvisited = PaddedGrid::of_tiles(&self.map);
                self.mark(key);
                queue.tell(Op::ClearMarks(key.node));
            }
            Strategy::Waiting => {
                for (node, from) in mem::take(&mut self.waiting[usize::from(letter.0)]) {
                    self.open(letter, from, Entry { node, ..key }, queue);
                }
            }
        }
    }

    /// A document counts once.
    pub fn count(&mut self, document: Entry, queue: &mut impl Queue) {
        if self.entered.insert(document.node) {
            self.documents += 1;
            queue.note(DOCUMENT.at(document.node, 0, 0));
        }
    }
}
