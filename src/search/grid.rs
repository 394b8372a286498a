//! Cells, moves, and the map that they live on.

use std::fmt;
use std::sync::Arc;

use super::Reason;

/// A position, numbered as its problem shows it. It may lie off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Grows downwards.
    pub row: i32,
    /// Grows to the right.
    pub col: i32,
}

/// A (row, column) offset.
pub(crate) type Move = (i32, i32);

impl Cell {
    pub(crate) const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    pub(crate) const fn after(self, (down, right): Move) -> Self {
        Self::new(self.row + down, self.col + right)
    }

    /// The move that leads from here to `other`.
    pub(crate) const fn move_to(self, other: Self) -> Move {
        (other.row - self.row, other.col - self.col)
    }

    /// The steps to `other` if there were no walls.
    pub(crate) const fn manhattan(self, other: Self) -> u32 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Area {
    /// The top-left cell.
    pub first: Cell,
    pub height: usize,
    pub width: usize,
}

impl Area {
    /// The bottom-right cell.
    pub fn last(self) -> Cell {
        self.first.after((self.height as i32 - 1, self.width as i32 - 1))
    }

    pub fn len(self) -> usize {
        self.height * self.width
    }

    /// Where `cell` comes when the rows are laid end to end, or `None` if it is outside.
    #[inline]
    pub fn index(self, cell: Cell) -> Option<usize> {
        // A negative offset wraps round to a huge one, so one test covers both edges.
        let row = (cell.row - self.first.row) as u32 as usize;
        let col = (cell.col - self.first.col) as u32 as usize;
        (row < self.height && col < self.width).then(|| row * self.width + col)
    }

    pub fn cell(self, index: usize) -> Cell {
        self.first.after(((index / self.width) as i32, (index % self.width) as i32))
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.index(cell).is_some()
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.len()).map(move |index| self.cell(index))
    }

    /// The cell of this area that is nearest to `cell`.
    pub fn clamp(self, cell: Cell) -> Cell {
        let (first, last) = (self.first, self.last());
        Cell::new(cell.row.clamp(first.row, last.row), cell.col.clamp(first.col, last.col))
    }
}

/// What is on a cell, as a character. A problem may have tiles of its own besides these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tile(pub u8);

impl Tile {
    pub const FLOOR: Self = Self(b'.');
    pub const WALL: Self = Self(b'#');
    /// Open ground around what the input spells out.
    pub const RING: Self = Self(b'~');
}

/// The board as it is shown and searched, ring included. Copies share their tiles.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Map {
    pub area: Area,
    /// The part that the input spells out.
    pub inside: Area,
    tiles: Arc<Vec<Tile>>,
}

impl Map {
    /// Takes the tiles row after row. The first row and column have the number `first`.
    pub fn new(first: i32, width: usize, tiles: Vec<Tile>) -> Self {
        let area = Area { first: Cell::new(first, first), height: tiles.len() / width, width };
        Self { area, inside: area, tiles: tiles.into() }
    }

    pub fn with_ring(self) -> Self {
        let Area { first, height, width } = self.inside;
        let area = Area { first: first.after((-1, -1)), height: height + 2, width: width + 2 };
        let mut tiles = vec![Tile::RING; area.len()];
        for (row, inside) in tiles.chunks_mut(area.width).skip(1).zip(self.rows()) {
            row[1..=width].copy_from_slice(inside);
        }
        Self { area, tiles: tiles.into(), ..self }
    }

    pub fn has_ring(&self) -> bool {
        self.area != self.inside
    }

    /// The tile at `cell`, or `None` off the board.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Tile> {
        self.tiles.get(self.area.index(cell)?).copied()
    }

    /// What keeps anyone from standing on `cell`, if anything does.
    #[inline]
    pub fn obstacle(&self, cell: Cell) -> Option<Reason> {
        match self.get(cell) {
            None => Some(Reason::Outside),
            Some(Tile::WALL) => Some(Reason::Wall),
            Some(_) => None,
        }
    }

    /// All the tiles, in the order of [`Area::index`].
    #[inline]
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The rows that the input spells out.
    pub fn rows(&self) -> impl Iterator<Item = &[Tile]> {
        let ring = usize::from(self.has_ring());
        let rows = self.tiles.chunks(self.area.width).skip(ring).take(self.inside.height);
        rows.map(move |row| &row[ring..ring + self.inside.width])
    }

    /// The cells that hold `tile`, in reading order.
    pub fn find(&self, tile: Tile) -> impl Iterator<Item = Cell> {
        (0..self.tiles.len()).filter(move |&i| self.tiles[i] == tile).map(|i| self.area.cell(i))
    }

    /// Changes a tile. A cell off the board is left alone.
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        if let Some(index) = self.area.index(cell) {
            Arc::make_mut(&mut self.tiles)[index] = tile;
        }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        char::from(self.0).fmt(f)
    }
}
