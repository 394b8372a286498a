//! What a node is: how it is named, and where it lies among the others.

use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::{Cell, Graph, Map, Move, NodeId};

/// Copies share what is large.
#[derive(Clone)]
pub(crate) enum Space {
    Grid(Grid),
    Graph(Arc<Graph>),
    /// Its numbers, in order. Some may be left out.
    Line(Arc<[i64]>),
    /// Nodes with nothing to place them by, which are drawn as a tree.
    States(States),
}

#[derive(Clone)]
pub(crate) struct States {
    pub count: usize,
    /// Names one by its number, in a way that is safe to print.
    pub name: Arc<dyn Fn(usize) -> String + Send + Sync + RefUnwindSafe>,
}

#[derive(Clone)]
pub(crate) struct Grid {
    pub map: Map,
    /// How many copies of the map the rules allow. A wrong search may go higher.
    pub layers: u32,
    /// What stands before the layer in a node's label.
    pub layer_prefix: &'static str,
}

impl Space {
    /// A grid of one layer.
    pub fn flat(map: &Map) -> Self {
        Self::Grid(Grid { map: map.clone(), layers: 1, layer_prefix: "" })
    }

    pub fn grid(&self) -> Option<&Grid> {
        if let Self::Grid(grid) = self { Some(grid) } else { None }
    }

    /// The nodes on one layer.
    pub fn len(&self) -> usize {
        match self {
            Self::Grid(grid) => grid.map.area.len(),
            Self::Graph(graph) => graph.names.len(),
            Self::Line(numbers) => numbers.len(),
            Self::States(states) => states.count,
        }
    }

    pub fn layers(&self) -> u32 {
        self.grid().map_or(1, |grid| grid.layers)
    }

    /// Numbers the nodes without gaps. It is `None` for a cell off the grid.
    #[inline]
    pub fn index(&self, node: NodeId) -> Option<usize> {
        match self {
            Self::Grid(Grid { map, .. }) => {
                Some(node.layer() as usize * map.area.len() + map.area.index(node.cell())?)
            }
            _ => Some(node.number()),
        }
    }

    /// The node with this [`index`](Self::index).
    pub fn node(&self, index: usize) -> NodeId {
        match self {
            Self::Grid(Grid { map, .. }) => {
                NodeId::at(map.area.cell(index % self.len()), (index / self.len()) as u32)
            }
            _ => NodeId::numbered(index),
        }
    }

    /// Where a node is, whatever its layer: `(1,2)`, or `A`.
    pub fn position(&self, node: NodeId) -> String {
        match self {
            Self::Grid(_) => node.cell().to_string(),
            Self::Graph(graph) => graph.names.get(node.number()).cloned().unwrap_or_default(),
            Self::Line(numbers) => numbers.get(node.number()).map_or(String::new(), i64::to_string),
            Self::States(states) => (states.name)(node.number()),
        }
    }

    /// What follows its position to tell a node's layer, where there are layers.
    pub fn layer_label(&self, node: NodeId) -> String {
        let layered = self.grid().filter(|grid| grid.layers > 1 || node.layer() > 0);
        layered.map_or(String::new(), |grid| format!("{}{}", grid.layer_prefix, node.layer()))
    }

    pub fn label(&self, node: NodeId) -> String {
        self.position(node) + &self.layer_label(node)
    }

    /// The node at a position that someone has typed.
    pub fn find(&self, typed: &str) -> Option<NodeId> {
        let bare = typed.trim().trim_matches(['(', ')']).trim();
        match self {
            Self::Grid(_) => {
                let (row, col) = bare.split_once(',').or(bare.split_once(' '))?;
                let number = |text: &str| text.trim().parse::<i16>().ok().map(i32::from);
                Some(Cell::new(number(row)?, number(col)?).into())
            }
            Self::Graph(graph) => {
                graph.names.iter().position(|it| it == bare).map(NodeId::numbered)
            }
            Self::Line(numbers) => {
                numbers.binary_search(&bare.parse().ok()?).ok().map(NodeId::numbered)
            }
            Self::States(states) => {
                let plain = |text: &str| text.replace([' ', '"', '(', ')'], "");
                (0..states.count)
                    .find(|&it| plain(&(states.name)(it)) == plain(bare))
                    .map(NodeId::numbered)
            }
        }
    }

    /// The nearest node that lies within the space.
    pub fn clamp(&self, node: NodeId) -> NodeId {
        self.beside(node, (0, 0))
    }

    /// Where a cursor gets by a move, without leaving the space. Off a grid, it goes by number.
    pub fn beside(&self, node: NodeId, step: Move) -> NodeId {
        match self {
            Self::Grid(grid) => {
                NodeId::at(grid.map.area.clamp(node.cell().after(step)), node.layer())
            }
            _ => {
                let number = node.number().saturating_add_signed((step.0 + step.1) as isize);
                NodeId::numbered(number.min(self.len() - 1))
            }
        }
    }
}
