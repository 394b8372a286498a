//! Sorts the visits on a grid into planes: one for each floor, layer and agent.

use std::collections::BTreeMap;

use super::boards::Board;
use super::drawing::{Drawing, Reader, Stage};
use super::reading::Field;
use crate::search::{Link, NodeId};

/// With more planes than this, the layers share theirs.
const MOST_PLANES: usize = 1024;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Plane {
    pub floor: u32,
    /// The fields that make its layer: what the program calls each, and its value.
    pub layer: Vec<(String, i64)>,
    pub agent: u8,
}

impl Plane {
    /// Each field of its layer, as in `broken=1`. It is the user's text.
    pub fn fields(&self) -> impl Iterator<Item = String> {
        self.layer.iter().map(|(name, value)| {
            format!("{}={value}", if name.is_empty() { "layer" } else { name })
        })
    }
}

/// Turns each node's floor into its plane. `read` is given if there are layers.
pub(super) fn spread(drawing: &mut Drawing, read: Option<&Reader>) {
    for case in 0..drawing.cases.len() {
        if let Stage::Board(board, _) = &drawing.cases[case].stage {
            let board = board.clone();
            drawing.cases[case]
                .searches
                .clone()
                .for_each(|search| tell_agents_apart(drawing, search, &board));
        }
    }
    let floors = drawing
        .cases
        .iter()
        .map(|case| if let Stage::Board(it, _) = &case.stage { it.floors } else { 1 });
    let floors = floors.max().unwrap_or(1) as u32;
    let mut planes: BTreeMap<(u32, Vec<i64>, u8), (usize, usize)> = BTreeMap::new();
    // Every floor is shown, whether or not the search gets there.
    if floors > 1 && read.is_none() {
        planes.extend((0..floors).map(|floor| ((floor, Vec::new(), 0), (floor as usize, 0))));
    }
    let mut places = Vec::with_capacity(drawing.nodes.len());
    for (index, (node, visit)) in drawing.nodes.iter().zip(&drawing.forest.visits).enumerate() {
        let layer = read.map_or(Vec::new(), |read| layer_of(read, index).map(|it| it.1).collect());
        let next = (planes.len(), index);
        places.push(planes.entry((node.layer(), layer, visit.agent)).or_insert(next).0 as u32);
        if planes.len() > MOST_PLANES && read.is_some() {
            return spread(drawing, None);
        }
    }
    let mut ranks = vec![0; planes.len()];
    for (rank, ((floor, _, agent), (place, example))) in (0..).zip(planes) {
        let names =
            &drawing.traffic.loops[drawing.traffic.own(drawing.forest.visits[example].item)].names;
        let named =
            |(field, value): (usize, i64)| (names.get(field).cloned().unwrap_or_default(), value);
        let layer = read.map_or(Vec::new(), |read| layer_of(read, example).map(named).collect());
        drawing.planes.push(Plane { floor, layer, agent });
        ranks[place] = rank;
    }
    for (node, place) in drawing.nodes.iter_mut().zip(places) {
        *node = node.on_layer(ranks[place as usize]);
    }
}

fn layer_of(read: &Reader, visit: usize) -> impl Iterator<Item = (usize, i64)> {
    let (style, numbers) = read(visit);
    let is_layer: [bool; 8] =
        std::array::from_fn(|field| style.reading.fields.get(field) == Some(&Field::Layer));
    numbers.into_iter().enumerate().filter(move |it| is_layer[it.0])
}

/// A fire and a person may share one queue. Then the search starts from every cell of two kinds
/// of tile, and only the board tells them apart.
fn tell_agents_apart(drawing: &mut Drawing, search: usize, board: &Board) {
    let range = drawing.forest.search(search);
    let (visits, nodes) =
        (&mut drawing.forest.visits[range.clone()], &drawing.nodes[range.clone()]);
    let mut seeds: BTreeMap<Option<usize>, Vec<NodeId>> = BTreeMap::new();
    for (_, &node) in visits.iter().zip(nodes).filter(|it| it.0.link == Link::Seed) {
        seeds.entry(board.tile(node)).or_default().push(node);
    }
    let is_whole = |(tile, nodes): (&Option<usize>, &Vec<NodeId>)| {
        let is_mark = |tile: usize| board.labels[tile].parse::<i64>().is_err();
        tile.is_some_and(|tile| is_mark(tile) && board.counts[tile] == nodes.len())
    };
    if seeds.len() != 2 || !seeds.iter().all(is_whole) || visits.iter().any(|visit| visit.agent > 0)
    {
        return;
    }
    for index in 0..visits.len() {
        let parent = visits[index].from.and_then(|from| (from as usize).checked_sub(range.start));
        let own = || u8::from(board.tile(nodes[index]) != board.tile(nodes[0]));
        visits[index].agent = parent.map_or_else(own, |parent| visits[parent].agent);
    }
}
