//! What the moves of a sample say about a reading, whatever the board: on a grid they are few,
//! short, and lead to new cells.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::known::Rules;
use super::sample::Sample;
use crate::search::{Move, NodeId};

pub(super) const STEPS: [Move; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

#[derive(Clone, Default)]
pub(super) struct Moves {
    pub bits: f64,
    /// The moves that reach a cell for the first time in their search.
    pub count: usize,
    /// Of those: the ones to a cell nearby, the ones along a row or column, and the ones that
    /// lead on from a cell which was taken earlier.
    pub near: usize,
    pub straight: usize,
    pub delayed: usize,
    /// The offsets that it tries from each cell.
    pub offsets: Vec<Move>,
    /// Whether it both steps and leaps.
    pub is_mixed: bool,
}

impl Moves {
    /// `spots` has the place of each visit.
    pub fn of(sample: &Sample, spots: &[NodeId], rules: Option<&Rules>) -> Self {
        let offset = |(from, to): (usize, usize)| spots[from].cell().move_to(spots[to].cell());
        let mut uses: HashMap<Move, usize> = HashMap::new();
        sample.moves().for_each(|pair| *uses.entry(offset(pair)).or_default() += 1);
        // A distance that is taken for a coordinate makes diagonal moves that all go one way.
        let goes = |test: fn(&Move) -> bool| uses.keys().any(test);
        let goes_all_ways = goes(|it| it.0 < 0)
            && goes(|it| it.0 > 0)
            && goes(|it| it.1 < 0)
            && goes(|it| it.1 > 0);
        let beside = rules.map_or(&STEPS[..], |rules| &rules.moves);

        // Where a level is queued at once, its last entry seems to be the parent of all the next.
        let parents = |visits: Range<usize>| {
            sample.forest.visits[visits].iter().filter(|it| it.leads_on).map(|it| it.depth)
        };
        let has_one_parent_a_level =
            sample.forest.searches().all(|it| parents(it).is_sorted_by(|one, next| one < next));
        let is_crowded =
            rules.is_some() || (has_one_parent_a_level && (uses.len() > 8 || !goes_all_ways));

        let mut moves = Self::default();
        for visits in sample.forest.searches() {
            let (mut reached, mut taken) = (HashSet::new(), HashSet::new());
            let mut next_taken = visits.start;
            for to in visits {
                let visit = sample.forest.visits[to];
                let is_new = reached.insert((visit.agent, spots[to]));
                let Some(from) = visit.from.map(|from| from as usize).filter(|_| is_new) else {
                    continue;
                };
                taken.extend(
                    spots.get(next_taken..from).unwrap_or_default().iter().map(|it| it.cell()),
                );
                next_taken = next_taken.max(from);
                let (down, right) = offset((from, to));
                let floors = spots[from].layer().abs_diff(spots[to].layer());
                let length = down.unsigned_abs() + right.unsigned_abs() + floors;
                let is_near = match rules {
                    Some(rules) => rules.moves.contains(&(down, right)),
                    None => down.abs().max(right.abs()) <= 2 && floors <= 1,
                };
                let is_straight = rules.is_none() && floors == 0 && (down == 0 || right == 0);
                let is_delayed =
                    || beside.iter().any(|&step| taken.contains(&spots[to].cell().after(step)));
                let (kind, bits) = match () {
                    _ if is_near && (length == 1 || rules.is_some()) => (&mut moves.near, 2.0),
                    _ if is_near && goes_all_ways && !is_crowded => (&mut moves.near, 1.8),
                    _ if (is_crowded || !is_near) && !is_straight && is_delayed() => {
                        (&mut moves.delayed, 1.0)
                    }
                    _ if is_near => (&mut moves.near, 0.3),
                    _ if is_straight => (&mut moves.straight, 0.3),
                    _ => (&mut 0, -2.0),
                };
                *kind += 1;
                moves.bits += bits;
                moves.count += 1;
            }
        }
        let is_usual = |step: &Move| *step != (0, 0) && step.0.abs().max(step.1.abs()) <= 2;
        let both_ways = uses.keys().filter(|it| is_usual(it)).flat_map(|&it| [it, (-it.0, -it.1)]);
        let mut offsets: Vec<Move> = both_ways.collect::<HashSet<_>>().into_iter().collect();
        // Leaps beside steps would only add cells off the board, which any reading explains.
        let is_stepping = offsets.iter().all(|step| STEPS.contains(step));
        let has_leaps = offsets.iter().any(|step| step.0.abs().max(step.1.abs()) > 1);
        let is_mixed = has_leaps && offsets.iter().any(|step| step.0.abs().max(step.1.abs()) == 1);
        if is_stepping || is_mixed || moves.straight > 0 || moves.queues_levels() || rules.is_some()
        {
            offsets = STEPS.into();
        }
        Self { offsets, is_mixed, ..moves }
    }

    pub fn queues_levels(&self) -> bool {
        2 * self.delayed > self.near
    }

    /// A wrong program makes some wrong moves, and a board may have portals, but most are plain.
    pub fn are_plausible(&self) -> bool {
        4 * (self.near + self.straight + self.delayed) >= 3 * self.count
    }

    /// Whether they alone show a grid: all go to the next cell, or all leap as a chess piece does.
    pub fn show_a_grid(&self) -> bool {
        self.count >= 2 && self.near == self.count && !self.is_mixed
    }
}
