//! The visited array of a grid, a bit per node, so that a paused search is cheap to copy.

use crate::search::{Area, NodeId};

#[derive(Clone)]
pub(super) struct Visited {
    area: Area,
    bits: Vec<u64>,
}

impl Visited {
    pub fn new(area: Area, layers: u32) -> Self {
        Self { area, bits: vec![0; (area.len() * layers as usize).div_ceil(64)] }
    }

    /// The word that holds a node's bit, and that bit. The node is on the grid.
    #[inline]
    fn place(&self, node: NodeId) -> (usize, u64) {
        let index =
            node.layer() as usize * self.area.len() + self.area.index(node.cell()).unwrap_or(0);
        (index / 64, 1 << (index % 64))
    }

    pub fn remove(&mut self, node: NodeId) {
        let (word, bit) = self.place(node);
        self.bits[word] &= !bit;
    }

    pub fn contains(&self, node: NodeId) -> bool {
        let (word, bit) = self.place(node);
        self.bits[word] & bit != 0
    }

    /// Marks a node, and tells whether it was new.
    #[inline]
    pub fn insert(&mut self, node: NodeId) -> bool {
        let (word, bit) = self.place(node);
        let is_new = self.bits[word] & bit == 0;
        self.bits[word] |= bit;
        is_new
    }
}
