//! What a board says about a reading. Where the reading is right, a cell's tile tells whether the
//! search enters it, whether it goes on from it, and what the move costs.

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::bits;
use super::boards::Board;
use super::forest::Forest;
use crate::search::{Link, Move, NodeId};

/// The class of a cell that is off the board.
const OUTSIDE: i64 = -1;

/// A cell that a search entered, or that it left out although it was beside it.
pub(super) struct Probe<'a> {
    pub board: &'a Board,
    pub spot: NodeId,
    /// The cell that it was tried from.
    pub from: Option<NodeId>,
    /// The visit that first entered it.
    pub visit: Option<usize>,
    pub leads_on: bool,
    pub is_seed: bool,
}

/// The probes of one search. `spots` has the place of each of its first visits.
pub(super) fn probes<'a>(
    forest: &Forest,
    search: Range<usize>,
    spots: &[NodeId],
    offsets: &[Move],
    board: &'a Board,
) -> Vec<Probe<'a>> {
    let (mut probes, mut places) = (Vec::<Probe>::new(), HashMap::new());
    let spot_of = |visit: u32| spots.get((visit as usize).checked_sub(search.start)?).copied();
    for (index, &spot) in search.clone().zip(spots) {
        let visit = forest.visits[index];
        let place = *places.entry((visit.agent, spot)).or_insert(probes.len());
        if place == probes.len() {
            let from = visit.from.and_then(spot_of);
            probes.push(Probe {
                board,
                spot,
                from,
                visit: Some(index),
                leads_on: false,
                is_seed: false,
            });
        }
        probes[place].leads_on |= visit.leads_on;
        probes[place].is_seed |= visit.link == Link::Seed;
    }
    // Where the spots stop short of the search, the moves of the last parents are not all known.
    let last_parent = forest.visits[search.start + spots.len() - 1].from.unwrap_or(0) as usize;
    let known = if spots.len() < search.len() { last_parent.max(search.start) } else { search.end };
    for (visit, &from) in
        forest.visits[search.start..known].iter().zip(spots).filter(|it| it.0.leads_on)
    {
        for spot in offsets.iter().map(|&step| NodeId::at(from.cell().after(step), from.layer())) {
            if places.insert((visit.agent, spot), 0).is_none() {
                probes.push(Probe {
                    board,
                    spot,
                    from: Some(from),
                    visit: None,
                    leads_on: false,
                    is_seed: false,
                });
            }
        }
    }
    probes
}

impl Probe<'_> {
    /// Its tile as a number that means the same on every board.
    pub fn class(&self) -> i64 {
        self.class_of(self.spot)
    }

    fn class_of(&self, spot: NodeId) -> i64 {
        self.board.tile(spot).map_or(OUTSIDE, |tile| self.board.classes[tile])
    }

    /// How its tile compares with the one that it is tried from, for a search by colour or height.
    fn relation(&self) -> i64 {
        match self.from {
            _ if self.is_outside() => OUTSIDE,
            Some(from) => 1 + self.class().cmp(&self.class_of(from)) as i64,
            None => 3,
        }
    }

    fn outcome(&self) -> usize {
        usize::from(self.visit.is_some()) + usize::from(self.leads_on)
    }

    pub fn is_outside(&self) -> bool {
        self.board.tile(self.spot).is_none()
    }

    /// Whether it is farther off the board than a ring around it would be.
    pub fn is_astray(&self) -> bool {
        is_astray(self.spot, self.board, 1)
    }
}

pub(super) fn is_astray(spot: NodeId, board: &Board, ring: u32) -> bool {
    let (cell, nearest) = (spot.cell(), board.area.clamp(spot.cell()));
    let distance = cell.row.abs_diff(nearest.row).max(cell.col.abs_diff(nearest.col));
    distance > ring || spot.layer() as usize >= board.floors
}

/// The bits by which the tiles explain which cells are entered, and which lead on.
pub(super) fn explained(probes: &[Probe]) -> f64 {
    let by = |class: fn(&Probe) -> i64| {
        let entered = probes.iter().filter(|probe| probe.visit.is_some());
        bits::gain(probes.iter().map(|it| (class(it), it.visit.is_some().into())).collect())
            + bits::gain(entered.map(|it| (class(it), it.leads_on.into())).collect())
    };
    by(|probe| probe.class()).max(by(|probe| probe.relation()))
}

/// The bits that stand against a reading for going off the board. A ring is paid for once.
pub(super) fn trespass(probes: &[Probe], has_ring: bool) -> f64 {
    let outside = || probes.iter().filter(|probe| probe.visit.is_some() && probe.is_outside());
    let astray = outside().filter(|probe| probe.leads_on && probe.is_astray()).count();
    let once = match () {
        _ if has_ring => 0.0,
        _ if outside().any(|probe| probe.leads_on) => 7.0,
        _ => 4.0 * f64::from(outside().next().is_some()),
    };
    once + 4.0 * astray as f64
}

/// How often each class of tile was left out, entered and no more, and led on.
#[derive(Default)]
pub(super) struct Tally(HashMap<i64, [usize; 3]>);

impl Tally {
    pub fn of<'a>(probes: impl IntoIterator<Item = &'a Probe<'a>>) -> Self {
        let mut tally = Self::default();
        for probe in probes {
            tally.0.entry(probe.class()).or_default()[probe.outcome()] += 1;
        }
        tally
    }

    /// The bits that it costs to put a search on a board, given what other searches did.
    pub fn misfit(&self, probes: &[Probe]) -> f64 {
        let surprise = |probe: &Probe| {
            let counts = self.0.get(&probe.class()).copied().unwrap_or_default();
            (counts.iter().sum::<usize>() as f64 + 0.9).log2()
                - (counts[probe.outcome()] as f64 + 0.3).log2()
        };
        let cost = if self.0.is_empty() {
            let mut pairs: Vec<_> =
                probes.iter().map(|it| (it.class(), it.outcome() as i64)).collect();
            bits::length(&mut pairs, 3)
        } else {
            probes.iter().map(surprise).sum()
        };
        let walks_outside = self.0.get(&OUTSIDE).is_some_and(|counts| counts[2] > counts[0]);
        cost + trespass(probes, walks_outside)
    }

    /// The class that never leads on, and that stops the search most often.
    pub fn wall(&self) -> Option<i64> {
        // A program that tests after the pop enters every wall that it meets.
        let is_shut = |counts: &[usize; 3]| matches!(counts, [(2..), 0, 0] | [0, (4..), 0]);
        let shut = self.0.iter().filter(|&(&class, counts)| class != OUTSIDE && is_shut(counts));
        shut.max_by_key(|&(class, counts)| (counts[0], counts[1], class)).map(|(&class, _)| class)
    }
}

/// The bits in where the searches start: on a rare tile or in the corner, and in reading order.
pub(super) fn starts(probes: &[Probe]) -> f64 {
    let seeds: Vec<&Probe> = probes.iter().filter(|it| it.is_seed).collect();
    let rarity = |seed: &&Probe| match seed.board.tile(seed.spot) {
        Some(tile) => {
            let share =
                (seed.board.area.len() * seed.board.floors) as f64 / seed.board.counts[tile] as f64;
            let is_corner = seed.spot == seed.board.area.first.into();
            let is_mark = seed.board.is_picture();
            (0.8 * share.log2() * f64::from(is_mark)).max(3.0 * f64::from(is_corner))
        }
        None => 3.0 * f64::from(seed.spot == seed.board.area.first.after((-1, -1)).into()),
    };
    let mut seen = HashSet::new();
    let distinct = seeds.iter().filter(|seed| seen.insert(seed.spot)).take(3);
    distinct.map(rarity).sum::<f64>().min(8.0)
        + reading_order(seeds.iter().map(|seed| seed.spot).collect())
}

/// The bits in starts that come row by row, as they do when a program scans its board for them.
pub(super) fn reading_order(seeds: Vec<NodeId>) -> f64 {
    let bits = |pair: &[NodeId]| match pair[0].cmp(&pair[1]) {
        Ordering::Less => 0.6,
        Ordering::Equal => 0.0,
        Ordering::Greater => -1.8,
    };
    seeds.windows(2).map(bits).sum::<f64>().clamp(0.0, 5.0)
}
