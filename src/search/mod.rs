//! What every search has in common, whoever wrote it and whatever it searches.
//!
//! A run is a series of [`Op`]s on nodes. Its [`Space`] says what a node is.

mod frontier;
mod graph;
mod grid;
mod node;
mod op;
mod ops;
mod space;
mod tree;

pub(crate) use frontier::{Frontier, FrontierKind, Place};
pub(crate) use graph::{Edge, Graph};
pub use grid::Cell;
pub(crate) use grid::{Area, Map, Move, Tile};
pub(crate) use node::{Entry, NodeId};
pub(crate) use op::{End, Note, NoteKind, Op, Reason, Timing};
pub(crate) use ops::{OpSource, Ops};
pub(crate) use space::{Grid, Space, States};
pub(crate) use tree::{Link, SearchTree, Visit};
