//! A map while it is being drawn or cut.

use super::Rng;
use crate::search::{Map, Tile};

/// Rows of equal length, counted from 0 and without a ring.
#[derive(Clone)]
pub(crate) struct Sketch(pub Vec<Vec<Tile>>);

impl Sketch {
    pub fn of(map: &Map) -> Self {
        Self(map.rows().map(<[Tile]>::to_vec).collect())
    }

    pub fn drawn(height: usize, width: usize, mut tile: impl FnMut(usize, usize) -> Tile) -> Self {
        Self((0..height).map(|row| (0..width).map(|col| tile(row, col)).collect()).collect())
    }

    /// Each cell is a wall with a chance of `walls` in a hundred.
    pub fn scattered(rng: &mut Rng, height: usize, width: usize, walls: usize) -> Self {
        Self::drawn(height, width, |_, _| if rng.percent(walls) { Tile::WALL } else { Tile::FLOOR })
    }

    /// One corridor from the top-left cell, which winds through every second row.
    pub fn snake(height: usize, width: usize) -> Self {
        Self::drawn(height, width, |row, col| match row % 4 {
            1 if col != width - 1 => Tile::WALL,
            3 if col != 0 => Tile::WALL,
            _ => Tile::FLOOR,
        })
    }

    /// Swaps rows and columns, half of the time.
    pub fn maybe_transposed(self, rng: &mut Rng) -> Self {
        if rng.percent(50) {
            return self;
        }
        Self::drawn(self.0[0].len(), self.0.len(), |row, col| self.0[col][row])
    }

    /// Any of the eight ways to turn and mirror it.
    pub fn turned(mut self, rng: &mut Rng) -> Self {
        if rng.percent(50) {
            self.0.reverse();
        }
        if rng.percent(50) {
            self.0.iter_mut().for_each(|row| row.reverse());
        }
        self.maybe_transposed(rng)
    }

    /// Puts `tile` on a random cell.
    pub fn drop_in(&mut self, rng: &mut Rng, tile: Tile) {
        let (row, col) = (rng.roll(0..=self.0.len() - 1), rng.roll(0..=self.0[0].len() - 1));
        self.0[row][col] = tile;
    }

    /// The first row and column get the number `first`.
    pub fn into_map(self, first: i32) -> Map {
        Map::new(first, self.0[0].len(), self.0.concat())
    }
}
