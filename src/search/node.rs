//! The things that a search visits.

use super::{Cell, Move};

/// Names a node of a [`Space`](super::Space). On a grid it is a cell and a layer, so it takes no
/// table to find one. In any other space it is a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct NodeId {
    layer: u32,
    cell: Cell,
}

impl NodeId {
    /// No row or column is farther from 0 than this.
    pub const FARTHEST: i32 = 1 << 16;

    pub const fn numbered(number: usize) -> Self {
        Self::at(Cell::new(0, number as i32), 0)
    }

    pub const fn number(self) -> usize {
        self.cell.col as u32 as usize
    }

    pub const fn at(cell: Cell, layer: u32) -> Self {
        Self { layer, cell }
    }

    /// Its cell, on a grid.
    pub const fn cell(self) -> Cell {
        self.cell
    }

    /// Its layer. Only a grid has more than layer 0.
    pub const fn layer(self) -> u32 {
        self.layer
    }

    pub const fn on_layer(self, layer: u32) -> Self {
        Self { layer, ..self }
    }

    /// The same node on layer 0: where it is, whatever else is known of it.
    pub const fn base(self) -> Self {
        self.on_layer(0)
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
        let layer = self.node.layer + (step.0.abs() + step.1.abs() > 1) as u32;
        Self { node: NodeId::at(self.cell().after(step), layer), cost: self.cost + 1 }
    }
}
