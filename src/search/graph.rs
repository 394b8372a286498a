//! Named vertices, and the edges between them.

/// Its ends are places in [`Graph::names`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Edge {
    pub from: u32,
    pub to: u32,
    pub is_two_way: bool,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Graph {
    /// They are safe to print.
    pub names: Vec<String>,
    /// In the order in which they are written.
    pub edges: Vec<Edge>,
    /// No vertex is reached at a greater cost than this, so a drawing can leave room for it.
    pub greatest_cost: u64,
    /// For each vertex, the places in `edges` of those that begin or end there.
    incident: Vec<Vec<u32>>,
}

impl Edge {
    /// The end that is not `vertex`, unless it is a loop.
    pub fn other_end(self, vertex: u32) -> u32 {
        if self.from == vertex { self.to } else { self.from }
    }

    pub fn can_leave(self, vertex: u32) -> bool {
        self.is_two_way || self.from == vertex
    }
}

impl Graph {
    pub fn new(names: Vec<String>, edges: Vec<Edge>) -> Self {
        let mut incident = vec![Vec::new(); names.len()];
        for (place, edge) in (0..).zip(&edges) {
            incident[edge.from as usize].push(place);
            if edge.to != edge.from {
                incident[edge.to as usize].push(place);
            }
        }
        Self { greatest_cost: names.len().saturating_sub(1) as u64, names, edges, incident }
    }

    /// The edges that begin or end at a vertex, in the order in which they are written.
    pub fn edges_at(&self, vertex: u32) -> impl DoubleEndedIterator<Item = Edge> + Clone {
        self.incident[vertex as usize].iter().map(|&place| self.edges[place as usize])
    }
}
