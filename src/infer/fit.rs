//! Works out the reading of a loop, by trying each one against the board and the legal moves.

use std::cmp::Reverse;

use super::follow::{Board, Followed, LoopStyle, follow};
use super::log::Log;
use super::loops::Loop;
use super::reading::{Field, Fields, Reading};
use crate::search::{Link, Tile, Visit};

/// So many notes are evidence enough.
const SAMPLE: usize = 1000;

/// A loop, and the board on which it ran.
pub(super) struct Evidence<'a> {
    pub log: &'a Log,
    pub own: &'a Loop,
    pub board: &'a Board<'a>,
}

impl Evidence<'_> {
    /// The style that explains the loop best, if any explains it well.
    pub fn infer(&self) -> Option<LoopStyle> {
        let style = self.best(self.styles(positions(self.own.key.1), None, &[]))?;
        let search = self.search(&style);
        let reading = self.labelled(style.reading.clone(), &search);
        let linked = |link| search.tree.visits.iter().filter(|visit| visit.link == link).count();
        let queues_levels = linked(Link::Delayed) > linked(Link::Move) / 2;
        let ignores_walls = on_walls(&search, self.board) > 0;
        fits(&search, self.board).then_some(LoopStyle {
            reading,
            queues_levels,
            ignores_walls,
            ..style
        })
    }

    /// A style that was seen on another board. The stride of a packed cell may have changed.
    pub fn carry_over(&self, seen: &LoopStyle) -> Option<LoopStyle> {
        let Reading { fields, from, stride } = &seen.reading;
        let mut readings = self.readings(fields, Some(*from), &[*stride]);
        if seen.ignores_walls {
            let transposed: Vec<Field> = fields.iter().map(|field| field.transposed()).collect();
            readings.extend(self.readings(&transposed, Some(*from), &[*stride]));
        }
        self.best(
            readings.into_iter().map(|reading| LoopStyle { reading, ..seen.clone() }).collect(),
        )
    }

    /// The best style with the user's fields, however badly it fits.
    pub fn obey(&self, given: &Fields, seen: Option<&LoopStyle>) -> Option<LoopStyle> {
        let strides: Vec<i32> = seen.iter().map(|seen| seen.reading.stride).collect();
        let style = self.best(self.styles(vec![given.fields.clone()], given.from, &strides))?;
        Some(LoopStyle { reading: style.reading.clone(), ..seen.cloned().unwrap_or(style) })
    }

    fn styles(
        &self,
        shapes: Vec<Vec<Field>>,
        from: Option<i32>,
        strides: &[i32],
    ) -> Vec<LoopStyle> {
        let (key, lines) = (self.own.key, self.own.lines(self.log));
        let readings: Vec<_> =
            shapes.iter().flat_map(|fields| self.readings(fields, from, strides)).collect();
        let mut styles = Vec::new();
        for pops_late in [false, true] {
            let style = |reading| LoopStyle {
                key,
                reading,
                lines: lines.clone(),
                pops_late,
                queues_levels: false,
                ignores_walls: false,
            };
            styles.extend(readings.iter().cloned().map(style));
        }
        styles
    }

    fn readings(&self, fields: &[Field], from: Option<i32>, known_strides: &[i32]) -> Vec<Reading> {
        let inside = self.board.map.inside;
        let packed = |kind| fields.iter().position(|&field| field == kind);
        let strides = match (packed(Field::Cell), packed(Field::CellByColumn)) {
            (Some(field), _) => self.strides(field, inside.width as i32, known_strides),
            (_, Some(field)) => self.strides(field, inside.height as i32, known_strides),
            _ => vec![1],
        };
        // From 2 is a margin wide enough for a jump.
        let origins = from.map_or(0..=2, |from| from..=from);
        let with = |from| strides.iter().map(move |&stride| (from, stride));
        let reading = |(from, stride)| Reading { fields: fields.to_vec(), from, stride };
        origins.flat_map(with).map(reading).collect()
    }

    /// A packed cell changes by its stride on a step down, and the stride is at least the side.
    fn strides(&self, field: usize, side: i32, known: &[i32]) -> Vec<i32> {
        let mut strides = [&[side, side + 1, side + 2], known].concat();
        let number = |note| self.log.entry(note).numbers().get(field).copied().unwrap_or(0);
        let mut taken = None;
        for &note in self.own.notes.iter().take(40) {
            match taken.and_then(|taken: i32| number(note).checked_sub(taken)?.checked_abs()) {
                _ if !note.is_push => taken = Some(number(note)),
                Some(change) if !strides.contains(&change) && strides.len() < 10 => {
                    strides.extend((change > side).then_some(change));
                }
                _ => {}
            }
        }
        strides.retain(|&stride| stride >= side);
        strides
    }

    /// The first of equals wins, so the styles come in order of how usual they are.
    fn best(&self, styles: Vec<LoopStyle>) -> Option<LoopStyle> {
        styles.into_iter().min_by_key(|style| Reverse(score(&self.search(style), self.board)))
    }

    fn search(&self, style: &LoopStyle) -> Followed {
        let notes = self.own.notes.iter().take(SAMPLE).map(|&note| (note, style));
        follow(self.log, notes, self.board)
    }

    /// Names the other fields, by how each changes on a step and on a jump.
    fn labelled(&self, mut reading: Reading, search: &Followed) -> Reading {
        let visits = &search.tree.visits;
        let numbers = |visit: usize| self.log.entries[search.entries[visit]].numbers();
        let moves: Vec<(usize, usize)> = (0..visits.len())
            .filter(|&to| visits[to].link == Link::Move)
            .filter_map(|to| Some((visits[to].from?, to)))
            .collect();
        let is_jump = |from: usize, to: usize| {
            visits[to].entry.node.layer() > visits[from].entry.node.layer()
        };
        let mut meanings = vec![(Field::Distance, 1, 1), (Field::Fuel, -1, -1)];
        if self.board.has_jumps() && moves.iter().any(|&(from, to)| is_jump(from, to)) {
            meanings.extend([(Field::JumpsUsed, 0, 1), (Field::JumpsLeft, 0, -1)]);
        }
        let unnamed = reading.fields.iter_mut().enumerate().filter(|(_, f)| **f == Field::Other);
        for (index, field) in unnamed.filter(|_| !moves.is_empty()) {
            let holds = |&&(_, on_step, on_jump): &&(Field, i32, i32)| {
                moves.iter().all(|&(from, to)| {
                    let change = numbers(to)[index].wrapping_sub(numbers(from)[index]);
                    change == if is_jump(from, to) { on_jump } else { on_step }
                })
            };
            *field = meanings.iter().find(holds).map_or(Field::Other, |meaning| meaning.0);
        }
        reading
    }
}

/// Every place for the position among so many fields, the usual ones first.
fn positions(count: usize) -> Vec<Vec<Field>> {
    let with = |named: &[(usize, Field)]| {
        let mut fields = vec![Field::Other; count];
        named.iter().for_each(|&(index, field)| fields[index] = field);
        fields
    };
    let mut shapes = Vec::new();
    for gap in 1..count {
        for first in 0..count - gap {
            shapes.push(with(&[(first, Field::Row), (first + gap, Field::Col)]));
            shapes.push(with(&[(first, Field::Col), (first + gap, Field::Row)]));
        }
    }
    for packing in [Field::Cell, Field::CellByColumn] {
        shapes.extend((0..count).map(|index| with(&[(index, packing)])));
    }
    shapes
}

fn is_blocked(visit: &Visit, board: &Board) -> bool {
    // Where there is a ring, a program may walk it, or a wider one.
    board.map.get(visit.entry.cell()).map_or(!board.map.has_ring(), |tile| tile == Tile::WALL)
}

fn on_walls(search: &Followed, board: &Board) -> usize {
    search.tree.visits.iter().filter(|visit| visit.leads_on && is_blocked(visit, board)).count()
}

fn score(search: &Followed, board: &Board) -> i32 {
    let points = |visit: &Visit| {
        let link = match visit.link {
            Link::Seed if board.rules.is_start(visit.entry.node.base()) => 2,
            Link::Move => 2,
            Link::Delayed => 1,
            Link::LeftOver => 0,
            Link::Seed | Link::Leap => -2,
        };
        let is_astray = is_blocked(visit, board) || !board.map.area.contains(visit.entry.cell());
        link - i32::from(is_astray) * if visit.leads_on { 4 } else { 1 }
    };
    search.tree.visits.iter().map(points).sum::<i32>() - 4 * twins(search) as i32
}

/// How often two moves in a row from one state lead to the same cell. They do if a counter, such
/// as the distance, is mistaken for a coordinate.
fn twins(search: &Followed) -> usize {
    let are_twins = |pair: &&[Visit]| {
        pair[0].from.is_some() && (pair[0].from, pair[0].entry) == (pair[1].from, pair[1].entry)
    };
    search.tree.visits.windows(2).filter(are_twins).count()
}

/// A wrong program makes some wrong moves, but most of them are right.
fn fits(search: &Followed, board: &Board) -> bool {
    let visits = &search.tree.visits;
    let count = |test: &dyn Fn(&Visit) -> bool| visits.iter().filter(|visit| test(visit)).count();
    let moves = count(&|visit| matches!(visit.link, Link::Move | Link::Delayed));
    let starts =
        count(&|visit| visit.link == Link::Seed && board.rules.is_start(visit.entry.node.base()));
    let is_a_search = count(&|visit| visit.link == Link::Move) > 0 || starts == visits.len();
    is_a_search
        && 4 * (moves + starts) >= 3 * count(&|visit| visit.link != Link::LeftOver)
        && 4 * twins(search) <= moves
        && 3 * on_walls(search, board) <= count(&|visit| visit.leads_on)
}
