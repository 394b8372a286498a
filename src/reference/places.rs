//! Says where each visit is in a way that does not depend on how its program writes it.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use super::states;
use crate::infer::{Drawing, Stage};
use crate::search::{Cell, NodeId};

/// A cell, a vertex, a number or a state of one case, whatever its layer. It is a hash.
pub(super) type Place = u64;

/// What the input cannot settle, and so is tried every way on the second program.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Convention {
    /// On a blank grid: whether it has the column first.
    is_transposed: bool,
    /// There and on a number line: how much higher it counts.
    offset: i32,
    /// For plain states: the order in which to take its fields.
    order: Vec<usize>,
}

impl Convention {
    /// Those that a drawing may have. The first changes nothing.
    pub fn all(drawing: &Drawing) -> Vec<Self> {
        let on_grid = |(is_transposed, offset)| Self { is_transposed, offset, order: Vec::new() };
        let in_order = |order| Self { order, ..Self::default() };
        match drawing.cases.first().map(|case| &case.stage) {
            Some(Stage::Blank(_)) => [0, 1, -1]
                .into_iter()
                .flat_map(|it| [(false, it), (true, it)])
                .map(on_grid)
                .collect(),
            Some(Stage::Line(_)) => [0, 1, -1].map(|it| on_grid((false, it))).into(),
            Some(Stage::States) => states::orders(drawing).into_iter().map(in_order).collect(),
            _ => vec![Self::default()],
        }
    }

    pub fn moves_cells(&self) -> bool {
        self.is_transposed || self.offset != 0
    }

    pub fn node(&self, node: NodeId) -> NodeId {
        let Cell { row, col } = node.cell().after((-self.offset, -self.offset));
        let cell = if self.is_transposed { Cell::new(col, row) } else { Cell::new(row, col) };
        NodeId::at(cell, node.layer())
    }

    pub fn number(&self, number: i64) -> i64 {
        number.saturating_sub(self.offset.into())
    }

    /// The place of each visit.
    pub fn places(&self, drawing: &Drawing) -> Vec<Place> {
        let mut places = Vec::with_capacity(drawing.nodes.len());
        for case in &drawing.cases {
            let nodes = drawing.nodes[drawing.visits_of(&case.searches)].iter();
            let floor = |node: &NodeId| drawing.planes[node.layer() as usize].floor;
            match &case.stage {
                Stage::Board(..) | Stage::Blank(_) => places
                    .extend(nodes.map(|it| hash((case.number, floor(it), self.node(*it).cell())))),
                Stage::Graph(graph) => {
                    places.extend(nodes.map(|it| hash((case.number, &graph.names[it.number()]))))
                }
                Stage::Line(numbers) => {
                    places.extend(nodes.map(|it| hash(self.number(numbers[it.number()]))))
                }
                Stage::States => places.extend(states::keys(drawing, &self.order).map(hash)),
            }
        }
        places
    }
}

pub(super) fn hash(value: impl Hash) -> Place {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
