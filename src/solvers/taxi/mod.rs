//! A taxi serves the nearest passenger, again and again: many searches, and a tie rule.

mod cases;
mod compare;
mod family;
mod input;
mod kit;
mod legs;
mod mistakes;
mod questions;
mod rules;
mod search;
mod service;
mod trips;
mod variants;
mod words;

use super::{Case, Problem, ProgramStyle, Puzzle, Trigger};
use crate::lang::say;
use crate::quiz::topics::{DISTANCE, NEIGHBOURS, NEXT, SLIP};
use crate::search::{Cell, Map, Move, NoteKind, Space, Timing};
use crate::stepper::Ledger;
use trips::Trips;

/// Down, up, right, left.
const MOVES: [Move; 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

// A note's id is its passenger, from 1. Its amount is a distance in the first two, and then the fuel.
pub(crate) const CANDIDATE: NoteKind = NoteKind { name: "candidate", timing: Timing::Candidate };
pub(crate) const CHOOSE: NoteKind = NoteKind { name: "choose", timing: Timing::Decision };
pub(crate) const DRIVE: NoteKind = NoteKind { name: "drive", timing: Timing::Travel };
pub(crate) const PICKUP: NoteKind = NoteKind { name: "pickup", timing: Timing::Arrival };
pub(crate) const DROPOFF: NoteKind = NoteKind { name: "dropoff", timing: Timing::Arrival };
// The ways in which a shift ends.
pub(crate) const DELIVERED: NoteKind = NoteKind { name: "delivered", timing: Timing::Arrival };
pub(crate) const NO_PASSENGER: NoteKind =
    NoteKind { name: "no-passenger", timing: Timing::Arrival };
pub(crate) const NO_DESTINATION: NoteKind =
    NoteKind { name: "no-destination", timing: Timing::Arrival };
pub(crate) const OUT_OF_FUEL: NoteKind = NoteKind { name: "out-of-fuel", timing: Timing::Arrival };

const TRIAL: &str = include_str!("trial.txt");

pub(super) static PROBLEM: Problem = Problem {
    name: "taxi",
    title: say!("Taxi: many searches, and a tie rule", "택시: 여러 번의 탐색과 우선순위"),
    number: Some(19238),
    limits: (1, 512),
    format: input::FORMAT,
    variants: variants::VARIANTS,
    samples: variants::SAMPLES,
    notes: &[&CHOOSE, &PICKUP, &DROPOFF],
    triggers: &[
        Trigger::on(say!("a pickup", "승객이 탈 때"), |_, op, _| op.note(&PICKUP).is_some()),
        Trigger::on(say!("a drop-off", "승객이 내릴 때"), |_, op, _| {
            op.note(&DROPOFF).is_some()
        }),
        Trigger {
            name: say!("fuel below", "연료가 이 값 미만:"),
            prompt: Some(say!("Break on fuel below a value", "연료가 어떤 값 미만이면 멈추기")),
            is_hit: trips::falls_below,
        },
    ],
    topics: &[SLIP, questions::PASSENGER, questions::FUEL, NEXT, NEIGHBOURS, DISTANCE],
    cases: Some(cases::CASES),
    kit: Some(kit::KIT),
    programs: Some(ProgramStyle { trial: TRIAL, has_one_start: true, resumes: false }),
};

#[derive(Clone, Debug, PartialEq)]
struct Town {
    map: Map,
    taxi: Cell,
    fuel: i64,
    passengers: Vec<Passenger>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Passenger {
    start: Cell,
    destination: Cell,
}

impl Town {
    fn into_puzzle(self) -> Puzzle {
        Puzzle::new(&PROBLEM, self)
    }

    /// Passengers are numbered from 1.
    fn passenger(&self, number: u32) -> Passenger {
        self.passengers[number as usize - 1]
    }

    /// Every start and destination.
    fn stops(&self) -> impl Iterator<Item = Cell> + use<'_> {
        self.passengers.iter().flat_map(|it| [it.start, it.destination])
    }
}

impl Case for Town {
    fn space(&self) -> Space {
        Space::flat(&self.map)
    }

    fn ledger(&self) -> Box<dyn Ledger> {
        Box::new(Trips::new(self.clone()))
    }

    fn passes(&self) -> u64 {
        2 * self.passengers.len() as u64
    }

    fn with_map(&self, map: Map, moved: &dyn Fn(Cell) -> Cell) -> Option<Puzzle> {
        let passenger = |it: &Passenger| Passenger {
            start: moved(it.start),
            destination: moved(it.destination),
        };
        let passengers = self.passengers.iter().map(passenger).collect();
        Some(Self { map, taxi: moved(self.taxi), fuel: self.fuel, passengers }.into_puzzle())
    }
}
