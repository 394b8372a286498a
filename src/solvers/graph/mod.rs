//! The textbook's graph: the fewest edges from the start to the goal.

mod cases;
mod draft;
mod input;
mod mistakes;
mod search;
mod statement;
mod variants;
mod view;

use std::sync::Arc;

use super::problem::Problem;
use super::puzzle::Case;
use crate::compare::Rules;
use crate::lang::say;
use crate::quiz::topics::{DISTANCE, NEIGHBOURS, NEXT, SLIP};
use crate::search::{Graph, NodeId, Space};
use crate::stepper::Ledger;

pub(super) static PROBLEM: Problem = Problem {
    name: "graph",
    title: say!("Graph: the textbook's picture", "그래프: 교과서의 그림"),
    number: None,
    limits: (2, 512),
    format: input::FORMAT,
    variants: variants::VARIANTS,
    samples: variants::SAMPLES,
    notes: &[],
    triggers: &[],
    topics: &[SLIP, NEXT, NEIGHBOURS, DISTANCE],
    cases: Some(cases::CASES),
    kit: None,
    programs: None,
};

/// A graph, and the two vertices that the question is about.
#[derive(Clone, Debug, PartialEq)]
struct GraphCase {
    graph: Arc<Graph>,
    start: u32,
    goal: Option<u32>,
}

fn node(vertex: u32) -> NodeId {
    NodeId::numbered(vertex as usize)
}

impl Case for GraphCase {
    fn space(&self) -> Space {
        Space::Graph(self.graph.clone())
    }

    fn ledger(&self) -> Box<dyn Ledger> {
        Box::new(self.clone())
    }
}

impl Rules for GraphCase {
    fn is_start(&self, here: NodeId) -> bool {
        here == node(self.start)
    }

    fn is_goal(&self, here: NodeId) -> bool {
        Some(here) == self.goal.map(node)
    }
}
