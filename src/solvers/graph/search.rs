//! Breadth-first search on a graph, as the textbook has it.

use super::{GraphCase, node};
use crate::compare::Rules;
use crate::search::{End, Entry, Graph, Reason};
use crate::solvers::bfs::Search;
use crate::solvers::puzzle::Puzzle;
use crate::solvers::queue::Queue;

#[derive(Clone)]
pub(super) struct GraphSearch {
    pub case: GraphCase,
    pub visited: Vec<bool>,
    farthest: Entry,
}

impl Search for GraphSearch {
    fn begin(&mut self, queue: &mut impl Queue) {
        self.try_edge(self.start(), queue);
    }

    fn expand(&mut self, here: Entry, queue: &mut impl Queue) {
        if self.case.is_goal(here.node) {
            return queue.finish(End::Reached(here));
        }
        self.note_if_farthest(here);
        for next in neighbours(&self.case.graph.clone(), here) {
            self.try_edge(next, queue);
        }
    }

    fn conclude(&mut self, queue: &mut impl Queue) {
        queue.finish(match self.case.goal {
            Some(_) => End::NoPath,
            None => End::Farthest(self.farthest),
        });
    }
}

impl GraphSearch {
    pub fn new(puzzle: &Puzzle) -> Self {
        let case = puzzle.get::<GraphCase>().clone();
        let farthest = Entry::start(node(case.start));
        Self { visited: vec![false; case.graph.names.len()], case, farthest }
    }

    pub fn start(&self) -> Entry {
        Entry::start(node(self.case.start))
    }

    /// A vertex is marked as it joins the queue, so it joins only once.
    pub fn try_edge(&mut self, next: Entry, queue: &mut impl Queue) {
        if self.visited[next.node.number()] {
            queue.skip(next, Reason::Visited);
        } else {
            self.visited[next.node.number()] = true;
            queue.push(next);
        }
    }

    pub fn note_if_farthest(&mut self, here: Entry) {
        if here.cost > self.farthest.cost {
            self.farthest = here;
        }
    }
}

/// Where the edges from `here` lead, in the order in which they are written.
pub(super) fn neighbours(graph: &Graph, here: Entry) -> impl DoubleEndedIterator<Item = Entry> {
    let vertex = here.node.number() as u32;
    let onward = graph.edges_at(vertex).filter(move |edge| edge.can_leave(vertex));
    onward.map(move |edge| Entry { node: node(edge.other_end(vertex)), cost: here.cost + 1 })
}
