//! Finds each link a way between the vertices, by A* over the screen's cells.
//!
//! No link may seem to join what it does not. So a cell holds one link, or two that go straight
//! across each other; corners never touch; and nothing crosses beside a vertex.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use ratatui::layout::{Position, Rect, Size};

use super::subgraph::Link;
use crate::ui::lines::{DOWN, LEFT, RIGHT, Sides, UP, opposite};

const ACROSS: Sides = LEFT | RIGHT;
const UPRIGHT: Sides = UP | DOWN;

/// What a way costs, in half columns. A row is as long as two columns.
const COLUMN: u32 = 2;
const ROW: u32 = 4;
const BEND: u32 = 18;
const CROSSING: u32 = 60;
/// For each cell that runs beside a vertex, and beside another link.
const BY_VERTEX: u32 = 6;
const BY_LINK: u32 = 2;
/// For each column or row between a link's end and the middle of its side.
const OFF_CENTRE: u32 = 5;
/// How often to start again, with the links that found no way going first.
const ATTEMPTS: usize = 4;

/// A link's cells from one end to the other, each with the sides by which it comes and goes.
pub(super) type Route = Vec<(Position, [Sides; 2])>;

#[derive(Default)]
pub(super) struct Routing {
    /// For each link.
    pub routes: Vec<Route>,
    pub crossings: Vec<Position>,
    pub cost: u32,
}

#[derive(Clone, Copy, Default)]
struct Spot {
    is_blocked: bool,
    /// How many vertices it is beside.
    vertices: u8,
    /// The sides that links have taken.
    taken: Sides,
}

pub(super) struct Router<'a> {
    room: Size,
    /// With a blocked border, so that every open spot has four neighbours.
    spots: Vec<Spot>,
    vertices: &'a [Rect],
    /// With an outline, a vertex stays apart from a link that runs beside it.
    has_outlines: bool,
}

impl<'a> Router<'a> {
    pub fn new(room: Size, vertices: &'a [Rect], labels: &[Rect], has_outlines: bool) -> Self {
        let count = (usize::from(room.width) + 2) * (usize::from(room.height) + 2);
        let spots = vec![Spot { is_blocked: true, ..Spot::default() }; count];
        let mut router = Self { room, spots, vertices, has_outlines };
        let whole = Rect::from(room);
        let blocked = vertices.iter().chain(labels).map(|area| (area.intersection(whole), true));
        for (area, is_blocked) in [(whole, false)].into_iter().chain(blocked) {
            for at in area.positions() {
                let spot = router.index(at);
                router.spots[spot].is_blocked = is_blocked;
            }
        }
        for &vertex in vertices {
            for (spot, ..) in router.ports(vertex, 0) {
                router.spots[spot].vertices += 1;
            }
        }
        router
    }

    /// A route for every link, or `None` if there is no room for them.
    pub fn route_all(mut self, links: &[Link]) -> Option<Routing> {
        let mut order: Vec<_> = (0..links.len()).collect();
        order.sort_by_key(|&link| {
            let [a, b] = links[link].ends.map(|end| middle(self.vertices[end]));
            (a == b, a.x != b.x && a.y != b.y, a.x.abs_diff(b.x) + 2 * a.y.abs_diff(b.y))
        });
        for _ in 0..ATTEMPTS {
            let (mut routes, mut costs) = (vec![Route::new(); links.len()], vec![0; links.len()]);
            // In the second round each link knows of all the others, and may find a better way.
            for &link in order.iter().chain(&order) {
                self.toggle(&routes[link]);
                if let Some(found) = self.find(links[link]) {
                    (routes[link], costs[link]) = found;
                }
                self.toggle(&routes[link]);
            }
            match routes.iter().filter(|route| route.is_empty()).count() {
                0 => {
                    let crossed = (0..self.spots.len())
                        .filter(|&it| self.spots[it].taken == ACROSS | UPRIGHT);
                    let crossings = crossed.map(|spot| self.position(spot)).collect();
                    return Some(Routing { routes, crossings, cost: costs.iter().sum() });
                }
                lost if lost > ATTEMPTS => return None,
                _ => order.sort_by_key(|&link| !routes[link].is_empty()),
            }
            routes.iter().for_each(|route| self.toggle(route));
        }
        None
    }

    /// Lays a route down, or takes it up again.
    fn toggle(&mut self, route: &Route) {
        for &(at, [comes, goes]) in route {
            let spot = self.index(at);
            self.spots[spot].taken ^= comes | goes;
        }
    }

    fn find(&self, link: Link) -> Option<(Route, u32)> {
        let [source, target] = link.ends.map(|end| self.vertices[end]);
        let inset = u16::from(self.has_outlines);
        let [mut exits, mut entrances] = [source, target].map(|it| self.ports(it, inset));
        if source == target {
            exits.retain(|port| self.position(port.0).x < middle(source).x);
            entrances.retain(|port| self.position(port.0).x > middle(source).x);
        }
        let estimate = |spot: usize| {
            let at = self.position(spot);
            let gap =
                |at: u16, low: u16, end: u16| low.saturating_sub(at + 1) + at.saturating_sub(end);
            COLUMN * u32::from(gap(at.x, target.x, target.right()))
                + ROW * u32::from(gap(at.y, target.y, target.bottom()))
        };

        // A state is a spot and the side by which it is entered. The last one is the target.
        let state = |spot: usize, side: Sides| 4 * spot + side.trailing_zeros() as usize;
        let parts = |state: usize| (state / 4, 1 << (state % 4));
        let arrived = 4 * self.spots.len();
        let mut best = vec![(u32::MAX, None); arrived + 1];
        let mut heap = BinaryHeap::new();
        for &(spot, side, cost) in &exits {
            best[state(spot, side)] = (cost, None);
            heap.push(Reverse((cost + estimate(spot), cost, state(spot, side))));
        }
        while let Some(Reverse((_, cost, here))) = heap.pop().filter(|it| it.0.2 != arrived) {
            let ((spot, comes), (least, from)) = (parts(here), best[here]);
            for goes in
                [LEFT, RIGHT, UP, DOWN].into_iter().filter(|&it| it != comes && cost == least)
            {
                let entrance = entrances.iter().find(|port| (port.0, port.1) == (spot, goes));
                let is_end = [from.is_none(), entrance.is_some()];
                let heads = (0..2).filter(|&end| is_end[end] && link.heads[end]).count();
                let Some(toll) = self.toll(spot, comes | goes, is_end.contains(&true), heads)
                else {
                    continue;
                };
                let next = self.beside(spot, goes);
                let (next, cost, rest) = match entrance {
                    Some(port) => (arrived, cost + toll + port.2, 0),
                    None if self.spots[next].is_blocked => continue,
                    None => (state(next, opposite(goes)), cost + toll, estimate(next)),
                };
                if cost < best[next].0 {
                    best[next] = (cost, Some((here as u32, goes)));
                    heap.push(Reverse((cost + rest, cost, next)));
                }
            }
        }
        let steps = std::iter::successors(best[arrived].1, |&(here, _)| best[here as usize].1);
        let cell = |(here, goes): (u32, Sides)| {
            let (spot, comes) = parts(here as usize);
            (self.position(spot), [comes, goes])
        };
        let mut route: Route = steps.map(cell).collect();
        route.reverse();
        let is_simple = (0..route.len()).all(|i| route[..i].iter().all(|it| it.0 != route[i].0));
        (is_simple && !route.is_empty()).then_some((route, best[arrived].0))
    }

    /// What it costs to pass a spot by these sides, if that is allowed.
    fn toll(&self, spot: usize, sides: Sides, is_end: bool, heads: usize) -> Option<u32> {
        let Spot { is_blocked, vertices, taken } = self.spots[spot];
        let is_corner = |sides: Sides| sides & ACROSS != 0 && sides & UPRIGHT != 0;
        let around = [LEFT, RIGHT, UP, DOWN].map(|side| self.spots[self.beside(spot, side)].taken);
        let is_by_vertex = vertices > u8::from(is_end);
        let is_barred = if is_corner(sides) {
            taken != 0 || heads > 0 || around.into_iter().any(is_corner)
        } else {
            taken & sides != 0 || (taken != 0 && vertices > 0) || heads > 1
        };
        if is_blocked || is_barred || (is_by_vertex && !self.has_outlines) {
            return None;
        }
        let flanks = if sides == ACROSS { &around[2..] } else { &around[..2] };
        let alongside = flanks.iter().filter(|&&it| it & sides != 0).count() as u32;
        let length = match sides {
            ACROSS => COLUMN,
            UPRIGHT => ROW,
            _ => BEND,
        };
        Some(
            length
                + CROSSING * u32::from(taken != 0)
                + BY_VERTEX * u32::from(is_by_vertex)
                + BY_LINK * alongside,
        )
    }

    /// The open spots beside a vertex, less `inset` at each corner. Each comes with the side on
    /// which it has the vertex, and with what it costs to use.
    fn ports(&self, vertex: Rect, inset: u16) -> Vec<(usize, Sides, u32)> {
        let centre = middle(vertex);
        let across = (vertex.x + inset..vertex.right() - inset).flat_map(|x| {
            [(vertex.y, UP), (vertex.bottom() - 1, DOWN)]
                .map(|(y, side)| (x, y, side, x.abs_diff(centre.x)))
        });
        let down = (vertex.y + inset..vertex.bottom() - inset).flat_map(|y| {
            [(vertex.x, LEFT), (vertex.right() - 1, RIGHT)]
                .map(|(x, side)| (x, y, side, y.abs_diff(centre.y)))
        });
        let port = |(x, y, side, offset): (u16, u16, Sides, u16)| {
            (
                self.beside(self.index(Position::new(x, y)), side),
                opposite(side),
                OFF_CENTRE * u32::from(offset),
            )
        };
        across.chain(down).map(port).filter(|port| !self.spots[port.0].is_blocked).collect()
    }

    fn pitch(&self) -> usize {
        usize::from(self.room.width) + 2
    }

    fn index(&self, at: Position) -> usize {
        (usize::from(at.y) + 1) * self.pitch() + usize::from(at.x) + 1
    }

    fn position(&self, spot: usize) -> Position {
        Position::new((spot % self.pitch() - 1) as u16, (spot / self.pitch() - 1) as u16)
    }

    fn beside(&self, spot: usize, side: Sides) -> usize {
        match side {
            LEFT => spot - 1,
            RIGHT => spot + 1,
            UP => spot - self.pitch(),
            _ => spot + self.pitch(),
        }
    }
}

fn middle(area: Rect) -> Position {
    Position::new(area.x + area.width / 2, area.y + area.height / 2)
}
