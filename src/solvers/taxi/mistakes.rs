//! How taxi solutions go wrong. Each keeps the correct rules but one.

use std::collections::HashMap;

use super::Passenger;
use super::rules::{ByTheBook, Candidate, ShiftRules};
use crate::search::{Cell, Move};

/// Writes every start and destination into one grid, where a later one replaces an earlier one.
#[derive(Clone)]
pub(super) struct OneGrid;
impl ShiftRules for OneGrid {
    fn known_passengers(&self, passengers: &[Passenger]) -> Vec<u32> {
        let numbered = || passengers.iter().zip(1_i64..);
        let mut grid = HashMap::new();
        for (passenger, number) in numbered() {
            grid.insert(passenger.start, number);
            grid.insert(passenger.destination, -number);
        }
        numbered()
            .filter(|&(it, number)| grid[&it.start] == number && grid[&it.destination] == -number)
            .map(|(_, number)| number as u32)
            .collect()
    }
}

/// Takes the value that stands for "not reached" to be a distance.
#[derive(Clone)]
pub(super) struct Unchecked(pub i32);
impl ShiftRules for Unchecked {
    fn distance(&self, by_road: Option<u32>) -> Option<i32> {
        ByTheBook.distance(by_road).or(Some(self.0))
    }
}

/// Looks for passengers only on the cells that it moves to.
#[derive(Clone)]
pub(super) struct NoZeroDistance;
impl ShiftRules for NoZeroDistance {
    fn nearness(&self, taxi: Cell, passenger: Cell, by_road: Option<u32>) -> Option<i32> {
        ByTheBook.nearness(taxi, passenger, by_road).filter(|&dist| dist > 0)
    }
}

/// Trusts that trying up, left, right, down meets the right passenger first.
#[derive(Clone)]
pub(super) struct TieByQueue;
impl ShiftRules for TieByQueue {
    fn moves(&self) -> [Move; 4] {
        [(-1, 0), (0, -1), (0, 1), (1, 0)]
    }

    fn tie_rank(&self, fare: &Candidate, met: &[Cell]) -> impl Ord {
        met.iter().position(|&cell| cell == fare.cell)
    }
}

/// Keeps the first of the nearest passengers in the list.
#[derive(Clone)]
pub(super) struct TieByInput;
impl ShiftRules for TieByInput {
    fn tie_rank(&self, fare: &Candidate, _: &[Cell]) -> impl Ord {
        fare.passenger
    }
}

/// Writes `<= 0` for `< 0`.
#[derive(Clone)]
pub(super) struct ZeroFuelFails;
impl ShiftRules for ZeroFuelFails {
    fn has_enough(&self, fuel: i64, distance: i64, _: i64) -> bool {
        fuel > distance
    }
}

/// Spends the refund before it is earned.
#[derive(Clone)]
pub(super) struct RefuelFirst;
impl ShiftRules for RefuelFirst {
    fn has_enough(&self, fuel: i64, distance: i64, refund: i64) -> bool {
        fuel + refund >= distance
    }
}

/// Picks a passenger as if there were no walls.
#[derive(Clone)]
pub(super) struct Manhattan;
impl ShiftRules for Manhattan {
    fn nearness(&self, taxi: Cell, passenger: Cell, _: Option<u32>) -> Option<i32> {
        Some(taxi.manhattan(passenger) as i32)
    }
}
