//! The same slips, in programs that go round the building and start over in ways of their own.

use super::letters::Letter;
use super::mistakes::{CountedTwice, DoorTeleport, NoDoorRetry, WrongMove};
use super::search::{Strategy, Thief};
use super::{Building, DOCUMENT, KEY, MOVES, PAPERS};
use crate::search::{Entry, FrontierKind, Move, Place, Tile};
use crate::solvers::cases::{MistakeVariant, Rng};
use crate::solvers::{Puzzle, Queue, Solver};

pub(super) fn family() -> Vec<MistakeVariant> {
    let searching = |slip| move |puzzle: &Puzzle, rng| wander(puzzle, rng, slip).answer();
    let teleport = DoorTeleport { also_for_held_keys: true };
    vec![
        MistakeVariant::in_any_order("no-door-retry", searching(Slip::ShutsDoors)),
        MistakeVariant::in_any_order("no-door-retry", searching(Slip::NeverRestarts)),
        MistakeVariant::in_any_order("counted-twice", searching(Slip::Recounts)),
        MistakeVariant::in_any_order("counted-twice", |puzzle, rng| {
            Some(recount(puzzle, &rng, true))
        }),
        MistakeVariant::in_any_order("counted-twice", |puzzle, rng| {
            Some(recount(puzzle, &rng, false))
        }),
        MistakeVariant::in_any_order("document-stops", searching(Slip::StopsOnce)),
        MistakeVariant::new("door-teleport", move |it| {
            Solver::of(it, (Thief::new(it, Strategy::Waiting), teleport.clone()))
        }),
    ]
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    /// Marks a locked door, so it stays shut.
    ShutsDoors,
    /// Leaves it unmarked, so it opens if the search happens on it from another side.
    NeverRestarts,
    Recounts,
    /// Stops at a document, but wipes it off the map, and so gets through the next time.
    StopsOnce,
}

#[derive(Clone)]
struct OtherOrder {
    slip: Slip,
    order: [Move; 4],
    /// A deque tries all the border before the inside, as a program with no ring does. A heap of
    /// random priorities stands for all the habits not listed here.
    frontier: FrontierKind,
    rng: Rng,
}

fn wander(puzzle: &Puzzle, mut rng: Rng, slip: Slip) -> Solver {
    use FrontierKind::{Deque, Heap, Queue};
    let (order, frontier) = (rng.shuffled(MOVES), rng.pick(&[Queue, Deque, Heap, Heap, Heap]));
    Solver::on(
        frontier,
        puzzle,
        (Thief::new(puzzle, Strategy::Restart), OtherOrder { slip, order, frontier, rng }),
    )
}

impl WrongMove for OtherOrder {
    fn moves(&self) -> [Move; 4] {
        self.order
    }

    fn try_move(&mut self, thief: &mut Thief, here: Entry, next: Entry, queue: &mut impl Queue) {
        let tile = thief.sees(next);
        let queue = queue.placing(match self.frontier {
            // In half of the orders, the ring goes first here too.
            FrontierKind::Heap if tile == Tile::RING && self.order[0].0 == 0 => Place::Priority(-1),
            FrontierKind::Heap => Place::Priority(self.rng.roll(0..=99) as i64),
            FrontierKind::Deque if tile == Tile::RING => Place::Front,
            _ => Place::Back,
        });
        match (self.slip, Letter::of_key(tile)) {
            (Slip::ShutsDoors | Slip::NeverRestarts, Some(letter)) => {
                _ = thief.pick_up(letter, next, queue)
            }
            (Slip::ShutsDoors, _) => NoDoorRetry.try_move(thief, here, next, queue),
            (Slip::Recounts, _) => CountedTwice.try_move(thief, here, next, queue),
            (Slip::StopsOnce, _) if tile == PAPERS && !thief.entered.contains(next.node) => {
                thief.count(next, queue)
            }
            _ => thief.try_move(here, next, queue),
        }
    }
}

/// Searches afresh while new keys turn up, at once or after each search, and never resets the count.
fn recount(puzzle: &Puzzle, rng: &Rng, stops_at_key: bool) -> i64 {
    let (mut puzzle, mut documents) = (puzzle.clone(), 0);
    loop {
        let mut found = Vec::new();
        for op in wander(&puzzle, rng.clone(), Slip::NeverRestarts).ops {
            documents += i64::from(op.note(&DOCUMENT).is_some());
            found.extend(op.note(&KEY).map(|note| Letter(note.id as u8)));
            if stops_at_key && !found.is_empty() {
                break;
            }
        }
        if found.is_empty() {
            return documents;
        }
        puzzle = puzzle.edited(|building: &mut Building| building.keys.extend(found));
    }
}
