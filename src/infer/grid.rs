//! Tries the ways in which a loop's entries may be cells, against the boards of the input.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use super::boards::Board;
use super::forest::Forest;
use super::known::Rules;
use super::moves::Moves;
use super::reading::{Field, Reading, Stride};
use super::sample::Sample;
use super::tiles::{self, Probe, Tally};
use super::traffic::Traffic;
use super::{bits, cases, hints};
use crate::search::{Move, NodeId};

/// The readings whose moves are the best so many are tried against the tiles.
const SHORTLIST: usize = 36;
/// So many visits of a search tell which board it is on.
const GLANCE: usize = 60;

/// A reading, and the evidence for it.
#[derive(Clone)]
pub(super) struct GridFit {
    pub reading: Reading,
    pub bits: f64,
    pub moves: Moves,
    /// The part of `bits` that comes from the board.
    pub board_bits: f64,
    /// Whether its moves are plausible and it keeps to the board.
    pub is_sound: bool,
    /// Whether it never goes on from a cell off the board.
    pub is_inside: bool,
    /// The class of the tile under each cell that is entered.
    pub picture: Vec<i64>,
    pub spots: Vec<NodeId>,
    /// The class of tile that stops it.
    pub wall: Option<i64>,
    pub walks_on_walls: bool,
}

/// A sample, and the boards on which it may have run.
pub(super) struct Evidence<'a> {
    pub sample: &'a Sample<'a>,
    pub boards: &'a [Arc<Board>],
    pub source: &'a str,
    pub rules: Option<&'a Rules>,
}

impl Evidence<'_> {
    /// Every place for the position among the fields, the usual ones first.
    pub fn positions(&self) -> Vec<Reading> {
        let own = self.sample.of_loop();
        let (count, with) = (own.number_count, |named: &[_]| Reading::new(own.names.len(), named));
        let mut readings = Vec::new();
        for (gap, first) in (1..count).flat_map(|gap| (0..count - gap).map(move |it| (gap, it))) {
            for (row, col) in [(first, first + gap), (first + gap, first)] {
                let cell = [(row, Field::Row), (col, Field::Col)];
                if self.boards.iter().all(|board| board.floors == 1) {
                    readings.push(with(&cell));
                } else {
                    let floors = (0..count).filter(|&floor| floor != row && floor != col);
                    readings.extend(floors.map(|it| with(&[cell[0], cell[1], (it, Field::Floor)])));
                }
            }
        }
        if self.boards.iter().all(|board| board.floors == 1) {
            for packing in [Field::Cell, Field::CellByColumn] {
                readings.extend((0..count).map(|index| with(&[(index, packing)])));
            }
        }
        readings
    }

    /// A reading with each first number, stride and way up that it may have.
    pub fn variants(&self, reading: &Reading, from: Option<i32>) -> Vec<Reading> {
        let area = self.boards[0].area;
        let strides = match [Field::Cell, Field::CellByColumn].map(|it| reading.place_of(it)) {
            [Some(field), _] => self.strides(field, area.width as i64, reading.stride),
            [_, Some(field)] => self.strides(field, area.height as i64, reading.stride),
            _ => vec![reading.stride],
        };
        // From 2 is a margin wide enough for a jump.
        let firsts = from.map_or(0..=2, |from| from..=from);
        let with =
            |from| strides.iter().map(move |&stride| Reading { from, stride, ..reading.clone() });
        let mut variants: Vec<Reading> = firsts.flat_map(with).collect();
        if self.rules.is_none() && !reading.is_packed() {
            let turned = |it: &Reading| Reading { is_upside_down: true, ..it.clone() };
            variants.extend(variants.iter().take(2).map(turned).collect::<Vec<_>>());
        }
        variants
    }

    /// A packed cell changes by its stride on a step down, and the stride is at least the side.
    fn strides(&self, field: usize, side: i64, known: Stride) -> Vec<Stride> {
        let mut strides = vec![Stride::Side(0), Stride::Side(1), Stride::Side(2)];
        let changes = self.sample.changes(field).take(30).map(i64::saturating_abs);
        let wide = changes.filter(|&it| it > side + 2 && it < 1 << 40).map(Stride::Fixed);
        let known = Some(known).filter(|it| !matches!(it, Stride::Fixed(fixed) if *fixed < side));
        for stride in known.into_iter().chain(wide) {
            if !strides.contains(&stride) && strides.len() < 8 {
                strides.push(stride);
            }
        }
        strides
    }

    /// The fits of the likeliest of these readings, the best first. The first of equals wins.
    pub fn ranked(&self, readings: Vec<Reading>) -> Vec<GridFit> {
        // Moves are the same wherever the numbering starts, and whichever way the board is turned.
        let mut by_fields = HashMap::new();
        let mut move_bits = |reading: &Reading| {
            let roles = reading.fields.iter().map(|it| [it.is_position(), *it == Field::Floor]);
            let packing = reading.is_packed().then(|| format!("{reading:?}"));
            *by_fields.entry((roles.collect::<Vec<_>>(), packing)).or_insert_with(|| {
                let spots = self.spots(reading, &vec![0; self.sample.forest.starts.len()]);
                Moves::of(self.sample, &spots, self.rules).bits
            })
        };
        let mut listed: Vec<_> =
            readings.into_iter().map(|it| (move_bits(&it) - unusualness(&it) / 4.0, it)).collect();
        listed.sort_by(|one, other| other.0.total_cmp(&one.0));
        let least = listed.first().map_or(0.0, |best| best.0.min(best.0 / 2.0) - 30.0);
        let likely = listed.into_iter().take(SHORTLIST).filter(|it| it.0 >= least);
        let mut fits: Vec<GridFit> = likely.map(|(_, reading)| self.fit(reading)).collect();
        fits.sort_by(|one, other| other.bits.total_cmp(&one.bits));
        fits
    }

    fn spots(&self, reading: &Reading, cases: &[usize]) -> Vec<NodeId> {
        let of_search = |(visits, &case): (Range<usize>, &usize)| {
            self.sample.numbers[visits]
                .iter()
                .map(move |it| reading.spot(it, self.boards[case].area))
        };
        self.sample.forest.searches().zip(cases).flat_map(of_search).collect()
    }

    fn fit(&self, reading: Reading) -> GridFit {
        let Sample { traffic, forest, numbers, spread, .. } = self.sample;
        let at_first = self.spots(&reading, &vec![0; forest.starts.len()]);
        let mut moves = Moves::of(self.sample, &at_first, self.rules);
        let spot = |visit: usize, board: &Board| reading.spot(&numbers[visit], board.area);
        let cases =
            assign(traffic, forest, self.boards, self.sample.is_complete(), &moves.offsets, &spot);
        let spots = self.spots(&reading, &cases);
        if spots != at_first {
            moves = Moves::of(self.sample, &spots, self.rules);
        }
        let of_search = |(visits, &case): (Range<usize>, &usize)| {
            tiles::probes(
                forest,
                visits.clone(),
                &spots[visits],
                &moves.offsets,
                &self.boards[case],
            )
        };
        let probes: Vec<Probe> = forest.searches().zip(&cases).flat_map(of_search).collect();
        let entered = || probes.iter().filter(|probe| probe.visit.is_some());
        let used = || probes.iter().filter(|probe| probe.leads_on);

        let is_lost = |it: &&_| {
            self.boards.iter().all(|board| tiles::is_astray(reading.spot(it, board.area), board, 2))
        };
        let lost = spread.iter().filter(is_lost).count();
        let has_ring = self.rules.is_some_and(|rules| rules.has_ring);
        let board_bits = tiles::explained(&probes)
            + tiles::starts(&probes)
            + self.explained_fields(&reading, &probes)
            - tiles::trespass(&probes, has_ring)
            - 4.0 * lost as f64;
        let (rule_bits, obeys) =
            self.rules.map_or((0.0, true), |rules| rules.judge(&probes, &moves));
        let astray =
            entered().filter(|it| (it.leads_on || it.from.is_none()) && it.is_astray()).count();
        let keeps_to_board =
            self.rules.is_some() || (20 * astray <= used().count() && 20 * lost <= spread.len());
        // Unpacked by a wrong stride, plain steps look like a mixture of steps and leaps.
        let is_suspect = reading.is_packed() && moves.is_mixed && self.rules.is_none();
        // Some searches break walls, but most go round them.
        let is_wall = |probe: &Probe| probe.board.label(probe.spot) == Some("#");
        let hint = hints::rows_and_columns(self.sample, &reading, self.source);
        GridFit {
            bits: moves.bits + board_bits + rule_bits + hint
                - unusualness(&reading)
                - 10.0 * f64::from(is_suspect)
                - 3.0 * f64::from(entered().any(is_wall)),
            board_bits,
            is_sound: obeys && keeps_to_board && moves.are_plausible(),
            is_inside: !used().any(Probe::is_outside),
            picture: entered().map(Probe::class).collect(),
            wall: Tally::of(&probes).wall(),
            walks_on_walls: used().any(is_wall),
            reading,
            moves,
            spots,
        }
    }

    /// The bits by which a cell's tile explains the rest of the move to it: the line and the end
    /// that it is pushed by, and the change of each other field, such as a cost or a broken wall.
    fn explained_fields(&self, reading: &Reading, probes: &[Probe]) -> f64 {
        let Sample { traffic, forest, numbers, .. } = self.sample;
        let arrivals = || {
            probes
                .iter()
                .filter_map(|it| Some((it, forest.visits[it.visit?].from? as usize, it.visit?)))
        };
        let way = |to: usize| {
            let item = forest.visits[to].item;
            4 * i64::from(traffic.push_of(item).line) + traffic.end(item) as i64
        };
        let of_field = |field: usize| {
            let change =
                |from: usize, to: usize| numbers[to][field].saturating_sub(numbers[from][field]);
            let changes: Vec<_> =
                arrivals().map(|(probe, from, to)| (probe.class(), change(from, to))).collect();
            // A board of weights has too many kinds of tile to learn them, but they are their own costs.
            let is_weight = |&(probe, from, to): &(&Probe, usize, usize)| {
                probe.board.label(probe.spot).and_then(|it| it.parse().ok())
                    == Some(change(from, to).saturating_abs())
            };
            let is_varied = changes.iter().any(|it| it.1 != changes[0].1);
            let are_weights = is_varied && arrivals().all(|arrival| is_weight(&arrival));
            if are_weights { 2.0 * changes.len() as f64 } else { bits::gain(changes) }
        };
        let others = (0..self.sample.of_loop().number_count)
            .filter(|&it| reading.fields.get(it).is_none_or(|it| !it.is_position()));
        others.map(of_field).sum::<f64>()
            + bits::gain(arrivals().map(|it| (it.0.class(), way(it.2))).collect())
    }
}

/// The board of each search. `spot` gives the place of a visit on a board.
pub(super) fn assign(
    traffic: &Traffic,
    forest: &Forest,
    boards: &[Arc<Board>],
    is_complete: bool,
    offsets: &[Move],
    spot: &dyn Fn(usize, &Board) -> NodeId,
) -> Vec<usize> {
    let glance = |search: usize, case: usize| {
        let (visits, board) = (forest.search(search), &*boards[case]);
        let spots: Vec<NodeId> = visits.clone().take(GLANCE).map(|it| spot(it, board)).collect();
        tiles::probes(forest, visits, &spots, offsets, board)
    };
    let by = |tally: &Tally| {
        cases::assign(traffic, forest, boards.len(), is_complete, |search, case| {
            tally.misfit(&glance(search, case))
        })
    };
    // Each search is first judged alone, and then by what the tiles meant to the others.
    let first = by(&Tally::default());
    if boards.len() == 1 {
        return first;
    }
    let probes: Vec<Probe> = first
        .iter()
        .enumerate()
        .take(200)
        .flat_map(|(search, &case)| glance(search, case))
        .collect();
    by(&Tally::of(&probes))
}

/// How many bits less likely a reading is than `(row, col)` from 0, before any evidence.
fn unusualness(reading: &Reading) -> f64 {
    let place = |field| reading.place_of(field);
    let order = match (place(Field::Row), place(Field::Col)) {
        (Some(row), Some(col)) => {
            let is_floor_between = place(Field::Floor).is_some_and(|it| (row < it) != (col < it));
            let is_apart = row.abs_diff(col) > 1;
            0.7 * f64::from(col < row)
                + 3.0 * f64::from(is_apart)
                + f64::from(is_floor_between)
                + 0.01 * row as f64
        }
        _ => {
            3.0 + 4.0 * f64::from(place(Field::Cell).is_none())
                + 0.5 * f64::from(reading.stride != Stride::Side(0))
        }
    };
    order
        + [0.0, 1.2, 5.0][reading.from.clamp(0, 2) as usize]
        + 8.0 * f64::from(reading.is_upside_down)
}
