//! Puts each vertex in a slot of a lattice, by simulated annealing: short links, few crossings.
//!
//! It is told neither the start nor the goal, so the picture cannot give the distances away. It has
//! a fixed seed and no floating point, so a graph looks the same on every machine.

use std::collections::HashSet;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::subgraph::Subgraph;

/// A column and a row of the lattice.
pub(super) type Slot = (i32, i32);

const CROSSING: i32 = 60;
/// For a link that would have to go round a vertex in its way.
const DETOUR: i32 = 40;
const BEND: i32 = 6;
const RESTARTS: u64 = 8;

#[derive(Clone)]
struct Placement {
    size: Slot,
    slots: Vec<Slot>,
    links: Vec<[usize; 2]>,
    neighbours: Vec<Vec<usize>>,
    /// The first vertices, which stay where they are.
    pinned: usize,
}

/// A few good placements. With `is_centred`, the first vertex is held in the middle.
pub(super) fn place(part: &Subgraph, size: Slot, is_centred: bool) -> Vec<Vec<Slot>> {
    let count = part.vertices.len();
    let mut slots: Vec<_> = (0..size.1).flat_map(|y| (0..size.0).map(move |x| (x, y))).collect();
    slots.sort_by_key(|&slot| length(slot, (size.0 / 2, size.1 / 2)));
    slots.truncate(count);
    let links: Vec<_> = part.links.iter().map(|link| link.ends).filter(|[a, b]| a != b).collect();
    let mut neighbours = vec![Vec::new(); count];
    for &[a, b] in &links {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let start = Placement { size, slots, links, neighbours, pinned: usize::from(is_centred) };

    // Lengths alone are cheap to weigh, and untangle most of it. Only the best get the finer work.
    let mut rng = Pcg32::new(1, 1);
    let mut tries: Vec<_> = (0..RESTARTS)
        .map(|_| {
            start.clone().anneal(&mut rng, 40 * count * count.min(30), 120, Placement::stretch)
        })
        .collect();
    tries.sort_by_cached_key(Placement::total);
    let finalists = tries.into_iter().take(if count > 20 || is_centred { 2 } else { 6 });
    finalists.map(|it| it.anneal(&mut rng, 200 * count, 50, Placement::cost).turned()).collect()
}

impl Placement {
    /// Tries random moves, and takes those that make it worse by less than the falling heat.
    fn anneal(
        mut self,
        rng: &mut Pcg32,
        moves: usize,
        heat: usize,
        cost: fn(&Self, usize) -> i32,
    ) -> Self {
        let mut below = |limit: usize| rng.next_u32() as usize % limit;
        for left in (0..moves).rev() {
            let vertex = below(self.slots.len());
            let near = self.neighbours[vertex].get(below(self.neighbours[vertex].len() + 1));
            let (x, y) = self.slots[near.copied().unwrap_or_else(|| below(self.slots.len()))];
            let from = self.slots[vertex];
            let to = (x + below(3) as i32 - 1, y + below(3) as i32 - 1);
            let other = self.slots.iter().position(|&slot| slot == to).unwrap_or(vertex);
            let is_inside = (0..self.size.0).contains(&to.0) && (0..self.size.1).contains(&to.1);
            if !is_inside || to == from || vertex.min(other) < self.pinned {
                continue;
            }
            let weigh =
                |it: &Self| cost(it, vertex) + if other == vertex { 0 } else { cost(it, other) };
            let before = weigh(&self);
            self.slots[other] = from;
            self.slots[vertex] = to;
            if weigh(&self) - before > below(1 + heat * left / moves) as i32 {
                self.slots[other] = to;
                self.slots[vertex] = from;
            }
        }
        self
    }

    /// The slots, turned so that they lie flat, with the first vertex where reading begins.
    fn turned(&self) -> Vec<Slot> {
        let sign = |axis: fn(&Slot) -> i32| {
            let lead: i32 = self.slots.iter().map(|it| axis(it) - axis(&self.slots[0])).sum();
            if lead < 0 { -1 } else { 1 }
        };
        let (across, down) = (sign(|it| it.0), sign(|it| it.1));
        let span =
            |axis: fn(&Slot) -> i32| self.slots.iter().map(axis).collect::<HashSet<_>>().len();
        let is_upright = (span(|it| it.0) + 1..=self.size.0 as usize).contains(&span(|it| it.1));
        let slots = self.slots.iter().map(|&(x, y)| (x * across, y * down));
        slots.map(|(x, y)| if is_upright { (y, x) } else { (x, y) }).collect()
    }

    fn total(&self) -> i32 {
        (0..self.slots.len()).map(|vertex| self.cost(vertex)).sum()
    }

    /// How long a vertex's links are.
    fn stretch(&self, vertex: usize) -> i32 {
        self.neighbours[vertex].iter().map(|&it| length(self.slots[vertex], self.slots[it])).sum()
    }

    /// All that is ugly about a vertex and its links.
    fn cost(&self, vertex: usize) -> i32 {
        let here = self.slots[vertex];
        let lines = || self.links.iter().map(|link| link.map(|end| self.slots[end]));
        let mut detours = lines().filter(|&line| is_within(here, line)).count();
        let mut crossings = 0;
        for &neighbour in &self.neighbours[vertex] {
            let own = [here, self.slots[neighbour]];
            // A link between slots that are side by side has nothing in its way.
            if (own[0].0 - own[1].0).abs().max((own[0].1 - own[1].1).abs()) > 1 {
                detours += self.slots.iter().filter(|&&slot| is_within(slot, own)).count();
            }
            crossings += lines().filter(|&line| parts(own, line) && parts(line, own)).count();
        }
        self.stretch(vertex) + DETOUR * detours as i32 + CROSSING * crossings as i32
    }
}

/// Across is cheaper than down, since a screen is wider than it is tall.
fn length(a: Slot, b: Slot) -> i32 {
    let (across, down) = ((a.0 - b.0).abs(), (a.1 - b.1).abs());
    (6 + 2 * across) * across + (6 + 3 * down) * down + if across * down > 0 { BEND } else { 0 }
}

/// Positive on one side of a line, negative on the other, and 0 on it.
fn side(point: Slot, [a, b]: [Slot; 2]) -> i32 {
    (b.0 - a.0) * (point.1 - a.1) - (b.1 - a.1) * (point.0 - a.0)
}

/// Whether a line has the two points on opposite sides.
fn parts(line: [Slot; 2], [a, b]: [Slot; 2]) -> bool {
    side(a, line) * side(b, line) < 0
}

/// Whether a point lies on a line, between its ends.
fn is_within(point: Slot, line @ [a, b]: [Slot; 2]) -> bool {
    side(point, line) == 0 && a.min(b) < point && point < a.max(b)
}
