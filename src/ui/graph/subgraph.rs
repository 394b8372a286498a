//! The part of a graph that is drawn: all of it, or a neighbourhood.

use std::collections::{HashMap, HashSet};

use crate::search::Graph;

/// One line of the drawing. It stands for all the edges between its ends.
#[derive(Clone, Copy)]
pub(super) struct Link {
    /// Places in [`Subgraph::vertices`].
    pub ends: [usize; 2],
    /// Whether there is an arrowhead at each end.
    pub heads: [bool; 2],
}

pub(super) struct Subgraph {
    pub vertices: Vec<u32>,
    pub links: Vec<Link>,
    /// For each vertex, whether some of its edges are left out.
    pub has_more: Vec<bool>,
}

impl Subgraph {
    pub fn whole(graph: &Graph) -> Self {
        Self::between(graph, (0..graph.names.len() as u32).collect(), usize::MAX)
    }

    /// Up to `size` vertices: the centre, these of its neighbours, and then theirs in turn.
    pub fn around(graph: &Graph, centre: u32, nearest: &[u32], size: usize) -> Self {
        let mut vertices = [&[centre], nearest].concat();
        let mut onward: Vec<_> = nearest.iter().map(|&it| neighbours(graph, it)).collect();
        // One from each at a time, so that no single neighbour takes all the room.
        while vertices.len() < size && !onward.is_empty() {
            if let Some(found) = onward[0].find(|it| !vertices.contains(it)) {
                vertices.push(found);
                onward.rotate_left(1);
                onward.push(neighbours(graph, found));
            } else {
                drop(onward.remove(0));
            }
        }
        Self::between(graph, vertices, size / 3)
    }

    /// Each vertex keeps its first link to an earlier one. Of the other links, `spare` are kept.
    fn between(graph: &Graph, vertices: Vec<u32>, mut spare: usize) -> Self {
        let places: HashMap<u32, usize> = vertices.iter().copied().zip(0..).collect();
        let (mut links, mut has_more) = (Vec::new(), vec![false; vertices.len()]);
        for (here, &vertex) in vertices.iter().enumerate() {
            // For each earlier vertex: whether an edge leads there, from there, or is two-way.
            let mut ways = vec![[false; 3]; here + 1];
            for edge in graph.edges_at(vertex) {
                match places.get(&edge.other_end(vertex)) {
                    Some(&there) if there <= here => {
                        let way = if edge.is_two_way { 2 } else { usize::from(edge.to == vertex) };
                        ways[there][way] = true;
                    }
                    Some(_) => {}
                    None => has_more[here] = true,
                }
            }
            let joined = ways.into_iter().enumerate().filter(|(_, ways)| ways.contains(&true));
            for (count, (there, [to, from, is_two_way])) in joined.enumerate() {
                if count > 0 && spare == 0 {
                    (has_more[here], has_more[there]) = (true, true);
                    continue;
                }
                spare -= usize::from(count > 0);
                links.push(Link {
                    ends: [there, here],
                    heads: [to, from].map(|it| it && !is_two_way),
                });
            }
        }
        // Adjacency lists spell an undirected graph with every edge twice.
        if links.iter().all(|link| link.heads[0] == link.heads[1]) {
            links.iter_mut().for_each(|link| link.heads = [false; 2]);
        }
        Self { vertices, links, has_more }
    }

    pub fn degree(&self, vertex: usize) -> usize {
        self.links.iter().flat_map(|link| link.ends).filter(|&end| end == vertex).count()
    }
}

/// The other vertices that share an edge with this one, whichever way it points, each once.
pub(super) fn neighbours(graph: &Graph, vertex: u32) -> impl Iterator<Item = u32> {
    let mut seen = HashSet::from([vertex]);
    graph
        .edges_at(vertex)
        .map(move |edge| edge.other_end(vertex))
        .filter(move |&it| seen.insert(it))
}
