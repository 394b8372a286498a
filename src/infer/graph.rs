//! Tries each field as a vertex: the moves must be edges of the input.

use std::collections::HashSet;
use std::ops::Range;

use super::cases;
use super::edges::{Edges, Neighbours};
use super::forest::Forest;
use super::reading::{Field, Reading};
use super::sample::Sample;
use super::traffic::Traffic;

/// So many visits of a search tell which graph it is on.
const GLANCE: usize = 60;

#[derive(Clone)]
pub(super) struct GraphFit {
    pub reading: Reading,
    pub bits: f64,
    pub is_sound: bool,
    /// Whether nearly every move leads to another vertex.
    pub is_busy: bool,
    /// Whether it is seen to leave out edges that point at it, and to follow none of them.
    pub is_directed: bool,
    pub vertices: Vec<i64>,
}

/// Every field that may be the vertex.
pub(super) fn positions(sample: &Sample) -> Vec<Reading> {
    let own = sample.of_loop();
    let with = |meaning| move |field| Reading::new(own.names.len(), &[(field, meaning)]);
    (0..own.names.len())
        .map(with(Field::Vertex))
        .chain((0..own.number_count).map(with(Field::VertexLessOne)))
        .collect()
}

/// The neighbours, in each case, of all that a sample's fields may name.
pub(super) fn neighbours(sample: &Sample, cases: &[Edges]) -> Vec<Neighbours> {
    let fields = sample.numbers.iter().flat_map(|it| &it[..sample.of_loop().names.len()]);
    let wanted: HashSet<i64> =
        fields.flat_map(|&number| [number, number.saturating_add(1)]).collect();
    cases.iter().map(|edges| Neighbours::new(edges, |vertex| wanted.contains(&vertex))).collect()
}

/// What the moves of some searches show. Each pair is for edges as written, and the other way.
#[derive(Default)]
struct Count {
    bits: f64,
    along: [usize; 2],
    /// The moves to another vertex, those that are no edge, and those that stay.
    moves: usize,
    misses: usize,
    idle: usize,
    /// The edges from an expanded vertex to one that is never reached.
    unfollowed: [usize; 2],
}

impl Count {
    fn add(
        &mut self,
        forest: &Forest,
        visits: Range<usize>,
        vertex: &dyn Fn(usize) -> i64,
        graph: &Neighbours,
        edges: &Edges,
    ) {
        let (mut reached, mut last) = (HashSet::new(), None);
        for visit in visits.clone() {
            let (to, parent) = (vertex(visit), forest.visits[visit].from);
            let is_new = reached.insert(to);
            let Some(from) = parent.map(|parent| vertex(parent as usize)) else {
                let is_counted = usize::try_from(to).is_ok_and(|it| Some(it) <= edges.vertex_count);
                self.bits -= if graph.lists.contains_key(&to) {
                    0.0
                } else if is_counted {
                    1.0
                } else {
                    5.0
                };
                continue;
            };
            let ways = [(from, to), (to, from)].map(|pair| graph.pairs.contains(&pair));
            if from == to || last.replace((parent, to)) == Some((parent, to)) {
                self.idle += usize::from(from == to);
                self.bits -= 1.0;
                continue;
            }
            self.moves += 1;
            if ways.contains(&true) {
                self.bits += if is_new { 3.0 } else { 0.5 };
                self.along = [0, 1].map(|way| self.along[way] + usize::from(ways[way]));
            } else {
                self.misses += 1;
                self.bits -= 5.0;
            }
        }
        // A search may stop halfway through the moves of its last vertex.
        let last = visits.clone().next_back().and_then(|visit| forest.visits[visit].from);
        let expanded =
            visits.filter(|&visit| forest.visits[visit].leads_on && Some(visit as u32) != last);
        for lists in expanded.filter_map(|visit| graph.lists.get(&vertex(visit))) {
            let left =
                |way: usize| lists[way].iter().take(20).filter(|it| !reached.contains(it)).count();
            self.unfollowed = [0, 1].map(|way| self.unfollowed[way] + left(way));
        }
    }

    /// Whether all the moves go along the edges one way.
    fn goes_only(&self, way: usize) -> bool {
        self.along[way] + self.misses == self.moves
    }

    fn total(&self) -> f64 {
        let one_way = (0..2).filter(|&way| self.goes_only(way)).map(|way| self.unfollowed[way]);
        let unfollowed = one_way.min().unwrap_or(self.unfollowed[0] + self.unfollowed[1]);
        self.bits - unfollowed.min(self.moves) as f64
    }
}

pub(super) fn fit(
    sample: &Sample,
    reading: Reading,
    cases: &[Edges],
    graphs: &[Neighbours],
) -> GraphFit {
    let vertices: Vec<i64> = sample.numbers.iter().map(|numbers| reading.key(numbers)).collect();
    let (forest, vertex) = (&sample.forest, |visit: usize| vertices[visit]);
    let assigned = assign(sample.traffic, forest, cases, graphs, sample.is_complete(), &vertex);
    let mut count = Count::default();
    for (visits, &case) in forest.searches().zip(&assigned) {
        count.add(forest, visits, &vertex, &graphs[case], &cases[case]);
    }
    let unsearched = cases.len() - assigned.iter().collect::<HashSet<_>>().len();
    let doubt = 2.0 * unsearched.min(3) as f64 * f64::from(sample.is_complete());
    // A cost or a distance rises as the vertices of a path may.
    let field = reading.fields.iter().position(|it| it.is_position());
    let is_cost = reading.fields.len() > 1
        && field.is_some_and(|field| sample.is_cost(field) || sample.is_counter(field));
    GraphFit {
        bits: count.total()
            - doubt
            - 4.0 * f64::from(is_cost)
            - 1.5 * f64::from(reading.place_of(Field::VertexLessOne).is_some()),
        is_sound: count.moves > 0
            && 7 * count.misses <= count.moves
            && count.idle <= 2 * count.moves,
        is_busy: 3 * count.idle <= count.moves,
        is_directed: (0..2).any(|way| {
            count.goes_only(way) && count.unfollowed[way] == 0 && count.unfollowed[1 - way] > 0
        }),
        reading,
        vertices,
    }
}

/// The graph of each search.
pub(super) fn assign(
    traffic: &Traffic,
    forest: &Forest,
    cases: &[Edges],
    graphs: &[Neighbours],
    is_complete: bool,
    vertex: &dyn Fn(usize) -> i64,
) -> Vec<usize> {
    cases::assign(traffic, forest, cases.len(), is_complete, |search, case| {
        let (visits, mut count) = (forest.search(search), Count::default());
        let glanced = visits.start..visits.end.min(visits.start + GLANCE);
        count.add(forest, glanced, vertex, &graphs[case], &cases[case]);
        let seeds = if count.moves == 0 { -count.bits } else { 0.0 };
        let unfollowed =
            count.unfollowed[0].min(count.unfollowed[1]) * usize::from(visits.len() <= GLANCE);
        seeds + 8.0 * count.misses as f64 + 2.0 * unfollowed as f64
    })
}
