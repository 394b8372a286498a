//! How keys solutions go wrong. Each is the correct search, but for one kind of move.

use super::letters::{KeyRing, Letter};
use super::search::{Strategy, Thief};
use super::{Building, KEY, MOVES, PAPERS, PROBLEM};
use crate::search::{Entry, Move, Reason, Tile};
use crate::solvers::{Mistake, Puzzle, Queue, Solver};

/// A wrong way to try a move. It hands the moves that it gets right to the thief.
pub(super) trait WrongMove: Clone + Send + 'static {
    fn try_move(&mut self, thief: &mut Thief, here: Entry, next: Entry, queue: &mut impl Queue);

    fn moves(&self) -> [Move; 4] {
        MOVES
    }

    fn solver(self, puzzle: &Puzzle) -> Solver {
        Solver::of(puzzle, (Thief::new(puzzle, Strategy::Restart), self))
    }
}

impl<W: WrongMove> Mistake<Thief> for W {
    fn expand(&mut self, thief: &mut Thief, here: Entry, queue: &mut impl Queue) {
        thief.mark(here);
        for step in self.moves() {
            self.try_move(thief, here, here.after(step), queue);
        }
    }
}

/// A door that was locked once is never tried again.
#[derive(Clone)]
pub(super) struct NoDoorRetry;

impl WrongMove for NoDoorRetry {
    fn try_move(&mut self, thief: &mut Thief, here: Entry, next: Entry, queue: &mut impl Queue) {
        match Letter::of_door(thief.sees(next)) {
            Some(_) if thief.found_locked.contains(next.node) => queue.skip(next, Reason::Closed),
            _ => thief.try_move(here, next, queue),
        }
    }
}

/// Looks along the border for `.` only.
#[derive(Clone)]
pub(super) struct FloorEntrances;

impl WrongMove for FloorEntrances {
    fn try_move(&mut self, thief: &mut Thief, here: Entry, next: Entry, queue: &mut impl Queue) {
        let is_plain = matches!(thief.sees(next), Tile::FLOOR | Tile::RING | Tile::WALL);
        match thief.map.get(here.cell()) {
            Some(Tile::RING) if !is_plain => queue.skip(next, Reason::Refused),
            _ => thief.try_move(here, next, queue),
        }
    }
}

/// Lists the ways in once, with the keys held at the start.
#[derive(Clone)]
pub(super) struct BorderDoorOnce(pub KeyRing);

impl WrongMove for BorderDoorOnce {
    fn try_move(&mut self, thief: &mut Thief, here: Entry, next: Entry, queue: &mut impl Queue) {
        match (thief.map.get(here.cell()), Letter::of_door(thief.sees(next))) {
            (Some(Tile::RING), Some(letter)) if !self.0.holds(letter) => {
                queue.skip(next, Reason::Closed)
            }
            _ => thief.try_move(here, next, queue),
        }
    }
}

/// Queues all of a key's doors, whether or not the search has come to them.
#[derive(Clone)]
pub(super) struct DoorTeleport {
    pub also_for_held_keys: bool,
}

impl WrongMove for DoorTeleport {
    fn try_move(&mut self, thief: &mut Thief, here: Entry, next: Entry, queue: &mut impl Queue) {
        let key = Letter::of_key(thief.sees(next))
            .filter(|&it| self.also_for_held_keys || !thief.keys.holds(it));
        thief.try_move(here, next, queue);
        let Some(letter) = key else { return };
        for door in thief.map.clone().find(letter.door()) {
            thief.open(letter, here.node, Entry { node: door.into(), ..next }, queue);
        }
    }
}

/// Leaves a counted document on the map, to be found again after a restart.
#[derive(Clone)]
pub(super) struct CountedTwice;

impl WrongMove for CountedTwice {
    fn try_move(&mut self, thief: &mut Thief, here: Entry, next: Entry, queue: &mut impl Queue) {
        if thief.sees(next) == PAPERS {
            thief.entered.remove(next.node);
        }
        thief.try_move(here, next, queue);
    }
}

/// Counts a document, and forgets to push its cell.
#[derive(Clone)]
pub(super) struct DocumentStops;

impl WrongMove for DocumentStops {
    fn try_move(&mut self, thief: &mut Thief, here: Entry, next: Entry, queue: &mut impl Queue) {
        if thief.sees(next) != PAPERS {
            return thief.try_move(here, next, queue);
        }
        queue.skip(next, Reason::Refused);
        thief.count(next, queue);
    }
}

/// Restarts for a key that it holds already.
#[derive(Clone)]
pub(super) struct RestartOnHeldKey;

impl WrongMove for RestartOnHeldKey {
    fn try_move(&mut self, thief: &mut Thief, here: Entry, next: Entry, queue: &mut impl Queue) {
        let Some(letter) = Letter::of_key(thief.sees(next)) else {
            return thief.try_move(here, next, queue);
        };
        thief.pick_up(letter, next, queue);
        if thief.entered.insert(next.node) {
            thief.go_back_for(letter, next, queue);
        }
    }
}

/// Never empties its key ring between buildings.
pub(super) fn keys_carry_over(puzzle: &Puzzle) -> Solver {
    let leaky = puzzle.batch.as_ref().map_or(puzzle, |(batch, position)| {
        let mut kept = KeyRing::default();
        let inherit = |puzzle: &Puzzle| {
            let puzzle =
                puzzle.edited(|building: &mut Building| building.keys.extend(kept.letters()));
            kept = keys_on_leaving(&puzzle);
            puzzle
        };
        &batch.leaked.get_or_init(|| batch.puzzles.iter().map(inherit).collect())[*position]
    });
    Solver::of(leaky, Thief::new(leaky, Strategy::Restart))
}

pub(super) fn keys_on_leaving(puzzle: &Puzzle) -> KeyRing {
    let found = PROBLEM.fastest_variant().solver(puzzle).ops.filter_map(|op| op.note(&KEY));
    found.map(|note| Letter(note.id as u8)).chain(puzzle.get::<Building>().keys.clone()).collect()
}
