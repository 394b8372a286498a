//! Reads a taxi's route off the cells from which its searches start.
//!
//! A queue does not show whom a program picks up. But most programs search from the taxi, from
//! the passenger, or from each in turn, and the trial tells which.

use std::ops::Range;

use super::{CHOOSE, PROBLEM, Passenger, TRIAL, Town};
use crate::search::{Cell, Link, SearchTree};
use crate::solvers::Solver;
use crate::solvers::format::{Lines, Reader};

/// The legs for which a program searches as it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Route {
    approaches: bool,
    rides: bool,
    /// It first measures every passenger's ride, with a search for each.
    measures_first: bool,
    queues_ends: Ends,
}

/// For the approaches and for the rides: whether a search queues the cell that it is looking for,
/// or stops beside it.
type Ends = [bool; 2];

/// The passengers that a program serves, as far as its searches tell.
pub(super) struct Service {
    pub fares: Vec<Served>,
    /// The first search after those that belongs to no passenger's ride.
    pub stray: Option<Stay>,
    pub queues_ends: Ends,
}

pub(super) struct Served {
    pub passenger: u32,
    /// How many visits the program has made by the pickup, and by the drop-off.
    pub pickup: usize,
    pub dropoff: usize,
}

/// Searches in a row that start from one cell.
#[derive(Clone)]
pub(super) struct Stay {
    pub origin: Cell,
    pub visits: Range<usize>,
}

impl Route {
    /// The kind of route by which a program's searches spell out the right order on the trial.
    pub fn recognise(theirs: &SearchTree) -> Option<Self> {
        let mut reader = Reader::new(Lines::new(TRIAL, false));
        (PROBLEM.format.read)(&mut reader).ok()?;
        let puzzle = reader.drafts.pop()?.puzzle;
        let trial: &Town = puzzle.get();
        let order: Vec<u32> =
            Solver::new(&puzzle).ops.filter_map(|op| Some(op.note(&CHOOSE)?.id)).collect();
        let kinds =
            [(true, true, false), (false, true, false), (true, false, true), (true, true, true)];
        kinds.into_iter().find_map(|(approaches, rides, measures_first)| {
            let route = Self { approaches, rides, measures_first, queues_ends: Ends::default() };
            let Service { fares, stray, .. } = route.service(theirs, trial)?;
            let (first, ride) = (fares.first()?, trial.passenger(order[0]));
            let queues = |visits: Range<usize>, cell| {
                theirs.visits[visits].iter().any(|v| v.entry.cell() == cell)
            };
            let queues_ends = [
                approaches && !measures_first && queues(0..first.pickup, ride.start),
                queues(first.pickup..first.dropoff, ride.destination),
            ];
            let is_right = stray.is_none() && fares.iter().map(|fare| &fare.passenger).eq(&order);
            is_right.then_some(Self { queues_ends, ..route })
        })
    }

    /// It is `None` where this kind of route cannot tell the passengers apart.
    pub fn service(self, theirs: &SearchTree, town: &Town) -> Option<Service> {
        let is_shared =
            |cell| cell == town.taxi || town.stops().filter(|&stop| stop == cell).count() > 1;
        if !self.rides && town.stops().any(is_shared) {
            return None;
        }
        let all = stays(theirs, if self.measures_first { town.passengers.len() } else { 0 });
        let mut waiting: Vec<(u32, Passenger)> = (1..).zip(town.passengers.clone()).collect();
        let (mut fares, mut taxi, mut rest) = (Vec::new(), town.taxi, &all[..]);
        while let [here, later @ ..] = rest {
            let next = later.first();
            let find = |test: &dyn Fn(Passenger) -> bool| waiting.iter().position(|w| test(w.1));
            let ends_at_next =
                |ride: Passenger| next.is_none_or(|next| next.origin == ride.destination);
            // The passenger, the visits by the pickup, and how many stays they take.
            let found = if !self.approaches {
                find(&|ride| ride.start == here.origin).map(|at| (at, here.visits.start, 1))
            } else if here.origin != taxi {
                None
            } else if !self.rides {
                let is_known = next.is_some() || waiting.len() == 1;
                find(&|ride| is_known && ends_at_next(ride)).map(|at| (at, here.visits.end, 1))
            } else {
                let under_taxi = find(&|ride| ride.start == taxi && ends_at_next(ride));
                let fetched = find(&|ride| next.is_some_and(|next| next.origin == ride.start));
                let under_taxi = under_taxi.map(|at| (at, here.visits.start, 1));
                under_taxi.or(fetched.map(|at| (at, here.visits.end, 2)))
            };
            let Some((at, pickup, taken)) = found else { break };
            let (passenger, ride) = waiting.remove(at);
            fares.push(Served { passenger, pickup, dropoff: rest[taken - 1].visits.end });
            (taxi, rest) = (ride.destination, &rest[taken..]);
        }
        // One more look round from where the taxi stands is no fault.
        let stray = rest.iter().find(|stay| !self.approaches || stay.origin != taxi).cloned();
        Some(Service { fares, stray, queues_ends: self.queues_ends })
    }
}

pub(super) fn stays(theirs: &SearchTree, skipped: usize) -> Vec<Stay> {
    let mut stays: Vec<Stay> = Vec::new();
    for visits in theirs.searches().skip(skipped) {
        let seed = theirs.visits[visits.clone()].iter().find(|visit| visit.link == Link::Seed);
        match (stays.last_mut(), seed.map(|seed| seed.entry.cell())) {
            (Some(last), Some(origin)) if last.origin == origin => last.visits.end = visits.end,
            (_, Some(origin)) => stays.push(Stay { origin, visits }),
            (_, None) => {}
        }
    }
    stays
}
