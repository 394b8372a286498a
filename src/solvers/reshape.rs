//! Changes the map of a case on a grid, with its positions still on the board.

use std::ops::Range;

use super::Puzzle;
use super::cases::Sketch;
use crate::search::{Cell, Tile};

impl Puzzle {
    pub(crate) fn painted(
        &self,
        cells: impl IntoIterator<Item = Cell>,
        tile: Tile,
    ) -> Option<Self> {
        let mut map = self.map()?;
        cells.into_iter().for_each(|cell| map.set(cell, tile));
        Some(Self { batch: self.batch.clone(), ..self.case.with_map(map, &|cell| cell)? })
    }

    /// Adds floor, or cuts lines off, at the bottom and on the right.
    pub(super) fn resized(&self, height: usize, width: usize) -> Option<Self> {
        let Sketch(tiles) = Sketch::of(&self.map()?);
        let tile = |row: usize, col: usize| tiles.get(row)?.get(col).copied();
        let sketch = Sketch::drawn(height, width, |row, col| tile(row, col).unwrap_or(Tile::FLOOR));
        self.redrawn(sketch, [0..0, 0..0])
    }

    /// Positions past the lines move up. A position on them moves to the line that follows.
    pub(super) fn without_lines(&self, rows: Range<usize>, cols: Range<usize>) -> Option<Self> {
        let mut sketch = Sketch::of(&self.map()?);
        sketch.0.drain(rows.clone());
        sketch.0.iter_mut().for_each(|row| drop(row.drain(cols.clone())));
        self.redrawn(sketch, [rows, cols])
    }

    fn redrawn(&self, sketch: Sketch, [rows, cols]: [Range<usize>; 2]) -> Option<Self> {
        sketch.0.first()?.first()?;
        let old = self.map()?;
        let map = sketch.into_map(old.inside.first.row);
        let area = map.inside;
        let gone_before =
            |at: i32, gone: &Range<usize>| (at - gone.start as i32).clamp(0, gone.len() as i32);
        let moved = |cell: Cell| {
            let (row, col) = area.first.move_to(cell);
            area.clamp(cell.after((-gone_before(row, &rows), -gone_before(col, &cols))))
        };
        let map = if old.has_ring() { map.with_ring() } else { map };
        Some(Self { batch: self.batch.clone(), ..self.case.with_map(map, &moved)? })
    }
}
