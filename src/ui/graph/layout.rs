//! Where everything goes in a room of a given size. It takes no notice of the search.

use ratatui::layout::{Rect, Size};
use unicode_width::UnicodeWidthStr;

use super::placement::{self, Slot};
use super::routing::{Router, Routing};
use super::subgraph::Subgraph;
use crate::search::Graph;
use crate::ui::canvas::shorten;

/// A way to draw the vertices.
#[derive(Clone, Copy)]
struct Style {
    has_outline: bool,
    /// The columns on either side of a name, and the most that a name may take.
    padding: u16,
    longest_name: u16,
    /// The least room between two vertices.
    gap: Size,
}

const LARGE: Style = Style { padding: 2, gap: Size::new(9, 4), ..OUTLINED };
const OUTLINED: Style =
    Style { has_outline: true, padding: 1, longest_name: 24, gap: Size::new(4, 2) };
const SQUEEZED: Style = Style { gap: Size::new(4, 1), ..OUTLINED };
const BARE: Style = Style { has_outline: false, ..OUTLINED };
const CUT_SHORT: Style = Style { longest_name: 7, gap: Size::new(3, 2), ..BARE };

/// Farther apart than this, vertices no longer look like one picture.
const WIDEST_GAP: Size = Size::new(15, 6);

/// What is asked of the vertices' places.
#[derive(PartialEq, Eq)]
pub(super) enum Placing {
    Free,
    /// They leave room for outlines.
    Outlined,
    /// The first is in the middle.
    Centred,
    As(Vec<Slot>),
}

pub(super) struct Layout {
    pub part: Subgraph,
    style: Style,
    /// The columns that are kept for a distance.
    digits: u16,
    /// For each vertex.
    pub names: Vec<String>,
    pub slots: Vec<Slot>,
    pub shapes: Vec<Rect>,
    pub routing: Routing,
}

impl Layout {
    /// The most generous drawing of `part` that fits.
    pub fn fit(graph: &Graph, part: Subgraph, room: Size, placing: Placing) -> Option<Self> {
        // A depth-first search may go as deep as there are vertices.
        let digits = graph.greatest_cost.max(1).ilog10() as u16 + 1;
        let (names, slots, shapes, routing) = Default::default();
        let mut layout = Self { part, style: LARGE, digits, names, slots, shapes, routing };
        let styles = match placing {
            Placing::Outlined => &[OUTLINED][..],
            // A new order is better than names that are cut short.
            Placing::As(_) => &[LARGE, OUTLINED, SQUEEZED, BARE],
            // With its many links, the middle of a neighbourhood needs the rows that outlines take.
            Placing::Centred if room.height < 19 => &[BARE, CUT_SHORT],
            Placing::Centred => &[OUTLINED, BARE, CUT_SHORT],
            Placing::Free => &[LARGE, OUTLINED, BARE, CUT_SHORT],
        };
        for &style in styles {
            let name = |&it: &u32| shorten(&graph.names[it as usize], style.longest_name);
            layout.names = layout.part.vertices.iter().map(name).collect();
            layout.style = style;
            let best = |placements: Vec<Vec<Slot>>| {
                let drawings =
                    placements.into_iter().filter_map(|it| Some((layout.connect(&it, room)?, it)));
                drawings.min_by_key(|((_, routing), _)| routing.cost)
            };
            let place =
                |lattice| placement::place(&layout.part, lattice, placing == Placing::Centred);
            let found = match &placing {
                Placing::As(slots) => best(vec![slots.clone()]),
                _ => layout.lattices(room).into_iter().map(place).find_map(best),
            };
            if let Some(((shapes, routing), slots)) = found {
                return Some(Self { slots, shapes, routing, ..layout });
            }
        }
        None
    }

    pub fn has_outlines(&self) -> bool {
        self.style.has_outline
    }

    /// The place of a vertex's distance: at its upper right.
    pub fn distance(&self, shape: Rect) -> Rect {
        Rect::new(shape.right(), shape.y - self.overhang().height, self.digits, 1)
    }

    /// The place of the sign that a vertex has more edges: at its lower right.
    pub fn ellipsis(&self, shape: Rect) -> Rect {
        Rect::new(shape.right(), shape.bottom() - 1 + self.overhang().height, 1, 1)
    }

    /// How far those two stand out from the vertex.
    fn overhang(&self) -> Size {
        Size::new(self.digits, u16::from(!self.style.has_outline))
    }

    /// Where the vertices may be, so that what stands out from them is in the room too.
    fn floor(&self, room: Size) -> Rect {
        let Size { width, height } = self.overhang();
        let below = height * u16::from(self.part.has_more.contains(&true));
        Rect::new(
            0,
            height,
            room.width.saturating_sub(width),
            room.height.saturating_sub(height + below),
        )
    }

    fn gap(&self) -> Size {
        Size { width: self.style.gap.width.max(self.digits + 2), ..self.style.gap }
    }

    /// A vertex is wide enough for its name, and for its links to leave it side by side.
    fn sizes(&self) -> impl Iterator<Item = Size> {
        let outline = 2 * u16::from(self.style.has_outline);
        self.names.iter().enumerate().map(move |(vertex, name)| {
            let ports = (self.part.degree(vertex) as u16).saturating_sub(3) | 1;
            let inside = ports.max(name.width() as u16 + 2 * self.style.padding);
            Size::new(inside + outline, 1 + outline)
        })
    }

    /// The lattices worth trying: if every column were as wide as the usual vertex, or the widest.
    fn lattices(&self, room: Size) -> Vec<Slot> {
        let (count, floor, gap) = (self.names.len() as u16, self.floor(room), self.gap());
        let widest = self.sizes().max_by_key(|size| size.width).unwrap_or_default();
        let lattice = |width: u16| {
            let fitting = |room: u16, size: u16, gap: u16| room.saturating_add(gap) / (size + gap);
            let columns = fitting(floor.width, width, gap.width).max(1);
            // Twice as many slots as vertices is freedom enough.
            let wanted = (2 * count).div_ceil(columns).clamp(count.isqrt() + 1, 2 * count.isqrt());
            let rows = fitting(floor.height, widest.height, gap.height).min(wanted);
            let columns = columns.min((2 * count).div_ceil(rows.max(1)).max(3));
            (i32::from(columns), i32::from(rows))
        };
        let usual = self.sizes().map(|size| size.width).sum::<u16>().div_ceil(count);
        let mut lattices = vec![lattice(usual), lattice(widest.width)];
        lattices.dedup();
        lattices.retain(|(columns, rows)| columns * rows >= count.into());
        lattices
    }

    /// The shapes and routes of a placement, if they fit.
    fn connect(&self, slots: &[Slot], room: Size) -> Option<(Vec<Rect>, Routing)> {
        let (floor, gap) = (self.floor(room), self.gap());
        let extents = slots.iter().zip(self.sizes());
        let (columns, rows): (Vec<_>, Vec<_>) =
            extents.map(|(slot, size)| ((slot.0, size.width), (slot.1, size.height))).unzip();
        let lefts = spread(&columns, floor.width, gap.width, WIDEST_GAP.width)?;
        let tops = spread(&rows, floor.height, gap.height, WIDEST_GAP.height)?;
        let shape =
            |((x, y), size): ((u16, u16), Size)| Rect::new(x, floor.y + y, size.width, size.height);
        let shapes: Vec<_> = lefts.into_iter().zip(tops).zip(self.sizes()).map(shape).collect();

        let mut labels: Vec<_> = shapes.iter().map(|&it| self.distance(it)).collect();
        let unfinished = shapes.iter().zip(&self.part.has_more).filter(|it| *it.1);
        labels.extend(unfinished.map(|(&it, _)| self.ellipsis(it)));
        let router = Router::new(room, &shapes, &labels, self.style.has_outline);
        let routing = router.route_all(&self.part.links)?;
        Some((shapes, routing))
    }
}

/// Along one axis: where each item begins, given its line of the lattice and its extent.
fn spread(items: &[(i32, u16)], room: u16, least_gap: u16, widest_gap: u16) -> Option<Vec<u16>> {
    let mut lines = items.to_vec();
    lines.sort_by_key(|&(line, extent)| (line, u16::MAX - extent));
    lines.dedup_by_key(|it| it.0);
    let gaps = lines.len() as u16 - 1;
    let free = room.checked_sub(lines.iter().map(|it| it.1).sum())?;
    // The margins get half a gap between them, for the links that go round the outside.
    let gap = (2 * u32::from(free) / (2 * u32::from(gaps) + 1)).min(widest_gap.into()) as u16;
    let gap = gap.max(least_gap);
    let margin = free.checked_sub(gap * gaps)?.div_ceil(2);
    let start = |&(line, extent): &(i32, u16)| {
        let before: u16 = lines.iter().filter(|it| it.0 < line).map(|it| it.1 + gap).sum();
        let widest = lines.iter().find(|it| it.0 == line).map_or(extent, |it| it.1);
        margin + before + widest / 2 - extent / 2
    };
    Some(items.iter().map(start).collect())
}
