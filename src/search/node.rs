//! The things that a search visits.

use super::{Cell, Move};

/// Names a node of a [`Space`](super::Space). On a grid it packs a cell and a layer, so it takes no
/// table to find one. In any other space it is a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct NodeId(u64);

/// The bits of a row, and of a column. Both count from the middle of their range.
const BITS: u32 = 18;
const MIDDLE: i32 = 1 << (BITS - 1);
const MASK: u64 = (1 << BITS) - 1;

impl NodeId {
    /// No row or column is farther from 0 than this.
    pub const FARTHEST: i32 = MIDDLE / 2;

    pub const fn numbered(number: usize) -> Self {
        Self(number as u64)
    }

    pub const fn number(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub const fn at(cell: Cell, layer: u32) -> Self {
        let (row, col) = ((cell.row + MIDDLE) as u64 & MASK, (cell.col + MIDDLE) as u64 & MASK);
        Self((layer as u64) << (2 * BITS) | row << BITS | col)
    }

    /// Its cell, on a grid.
    #[inline]
    pub const fn cell(self) -> Cell {
        Cell::new((self.0 >> BITS & MASK) as i32 - MIDDLE, (self.0 & MASK) as i32 - MIDDLE)
    }

    /// Its layer. Only a grid has more than layer 0.
    #[inline]
    pub const fn layer(self) -> u32 {
        (self.0 >> (2 * BITS)) as u32
    }

    #[inline]
    pub const fn on_layer(self, layer: u32) -> Self {
        Self((layer as u64) << (2 * BITS) | self.base().0)
    }

    /// The same node on layer 0: where it is, whatever else is known of it.
    #[inline]
    pub const fn base(self) -> Self {
        Self(self.0 & ((1 << (2 * BITS)) - 1))
    }
}

impl From<Cell> for NodeId {
    fn from(cell: Cell) -> Self {
        Self::at(cell, 0)
    }
}

/// A node as it waits in a frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Entry {
    pub node: NodeId,
    /// What the way to it has cost. Where every move costs 1, that is its distance.
    pub cost: u32,
}

impl Entry {
    pub fn start(node: impl Into<NodeId>) -> Self {
        Self { node: node.into(), cost: 0 }
    }

    pub const fn cell(self) -> Cell {
        self.node.cell()
    }

    /// The entry one move later on a grid. Anything longer than a step leads a layer up.
    #[inline]
    pub const fn after(self, step: Move) -> Self {
        let climb = (step.0.abs() + step.1.abs() > 1) as i64;
        let offset = (climb << (2 * BITS)) + ((step.0 as i64) << BITS) + step.1 as i64;
        Self { node: NodeId(self.node.0.wrapping_add_signed(offset)), cost: self.cost + 1 }
    }
}
