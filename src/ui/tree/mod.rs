//! Any run as its search tree: a column per distance, and a line from each node to its parent.

mod outline;

use std::collections::HashMap;
use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use unicode_width::UnicodeWidthStr;

use super::Pane;
use super::canvas::{Canvas, padded, row, shorten, take_top, window};
use super::lines::{self, DOWN, LEFT, RIGHT, Sides, UP, Weight};
use super::node::{NodeFace, path_line};
use crate::lang::{paragraph, say};
use crate::search::{End, NodeId, Space};
use crate::stepper::distance_words;
use crate::theme::Paint;
use outline::{Branch, Outline};

const LONGEST_NAME: usize = 14;
/// The room between two columns: the least, and the most.
const GUTTERS: (u16, u16) = (2, 9);
/// A young tree leaves room for this many columns.
const FIRST_COLUMNS: u32 = 6;

/// The part of the tree that is in view, and where it is on the screen.
struct View {
    area: Rect,
    distances: Range<u32>,
    rows: Range<usize>,
    /// The width of a node, and of a node with its gutter.
    width: u16,
    pitch: u16,
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, pane: Pane) {
    let (scene, mut area) = (pane.scene, padded(area));
    let heading = take_top(&mut area, 1);
    let width = (widest_label(pane) as u16 + 2).min(area.width);
    if area.is_empty() {
        return;
    }
    let focus = pane.viewer.focus(scene);
    let depth = scene.reached(focus).or(scene.current.and_then(|it| scene.reached(it.node)));
    // The focus has its children in view too, unless it ends the search.
    let has_children = area.width >= 2 * width + GUTTERS.0
        && scene.end.and_then(End::entry).is_none_or(|it| it.node != focus);
    let last = depth.map_or(0, |mark| mark.entry.cost) + u32::from(has_children);
    let pitch = (u32::from(area.width) / (last + 1).max(FIRST_COLUMNS)) as u16;
    let pitch = pitch.clamp(width + GUTTERS.0, width + GUTTERS.1);
    let columns = u32::from((area.width + pitch - width) / pitch);
    let distances = (last + 1).saturating_sub(columns)..(last + 1).max(columns);
    let mut outline = Outline::new(scene.reached_at(distances.start..=distances.end - 1));
    if outline.branches.is_empty() {
        let words = say!(
            canvas.lang,
            "The tree grows from the first step on.",
            "첫 단계부터 트리가 자랍니다."
        );
        canvas.centred(
            row(area, area.height / 2),
            canvas.span(shorten(&words, area.width), Paint::Faint),
        );
        return;
    }

    let room = usize::from(area.height);
    let height = |spacing: usize| (outline.leaves - 1) * spacing + 1;
    let spacing = [4, 2].into_iter().find(|&it| height(it) + it - 2 <= room).unwrap_or(1);
    let height = height(spacing);
    outline.arrange(spacing, 0..=height);
    let followed = outline.branches.iter().find(|it| it.mark.entry.node == focus);
    let top = window(followed.map_or(0, |it| it.row), height, room);
    outline.arrange(spacing, top..=top + room - 1);
    take_top(&mut area, (room.saturating_sub(height) / 2) as u16);
    let view = View { area, distances, rows: top..top + room.min(height), width, pitch };

    let shown: Vec<_> = outline.branches.iter().filter(|it| view.rows.contains(&it.row)).collect();
    let faces = NodeFace::all(pane, &shown.iter().map(|it| it.mark.entry.node).collect::<Vec<_>>());
    view.draw_lines(canvas, pane, &outline.branches);
    for (branch, face) in shown.iter().zip(&faces) {
        let place = Rect::new(view.x(branch), view.y(branch.row), width, 1);
        let name = shorten(&label(&scene.space, face.node), width.saturating_sub(2));
        face.draw(canvas, place, &name, place);
        if face.differs {
            canvas.text(Rect { x: place.right(), width: 1, ..place }, "≠", Paint::Alarm);
        }
    }
    view.draw_heading(canvas, heading, &outline.branches);
}

/// A cell goes without its parentheses, since the brackets of its state take their place.
fn label(space: &Space, node: NodeId) -> String {
    match space.grid().map(|_| node.cell()) {
        Some(cell) => paragraph([format!("{},{}", cell.row, cell.col), space.layer_label(node)]),
        None => space.label(node),
    }
}

fn widest_label(Pane { scene, .. }: Pane) -> usize {
    match &scene.space {
        Space::Graph(graph) => graph.names.iter().map(|it| it.width()).max().unwrap_or(0),
        space => label(space, space.node(space.len() * scene.layers() as usize - 1)).width(),
    }
    .min(LONGEST_NAME)
}

impl View {
    fn x(&self, branch: &Branch) -> u16 {
        self.area.x + (branch.mark.entry.cost - self.distances.start) as u16 * self.pitch
    }

    fn y(&self, row: usize) -> u16 {
        self.area.y + (row - self.rows.start) as u16
    }

    /// Over each column: its distance, and arrows if it goes on above or below.
    fn draw_heading(&self, canvas: &mut Canvas, heading: Rect, branches: &[Branch]) {
        for column in branches.chunk_by(|a, b| a.mark.entry.cost == b.mark.entry.cost) {
            let above = if column.iter().any(|it| it.row < self.rows.start) { "↑" } else { "" };
            let below = if column.iter().any(|it| it.row >= self.rows.end) { "↓" } else { "" };
            let (cost, x) = (column[0].mark.entry.cost, self.x(&column[0]));
            let words = distance_words(canvas.lang, self.distances.end.into(), true);
            let has_room = words.width() + 3 <= self.pitch.into();
            let name = if has_room {
                distance_words(canvas.lang, cost.into(), true)
            } else {
                cost.to_string()
            };
            let span = canvas.span(format!("{name}{above}{below}"), Paint::Accent).bold();
            let width = self.width.max(span.width() as u16).min(heading.right() - x);
            canvas.centred(Rect { x, width, ..heading }, span);
        }
    }

    /// From a parent a line goes right, then up or down, and right again to its child.
    fn draw_lines(&self, canvas: &mut Canvas, pane: Pane, branches: &[Branch]) {
        let path: HashMap<_, _> =
            pane.path().into_iter().map(|it| (it.entry.node, it.from)).collect();
        let mut cells: HashMap<(u16, usize), (Sides, bool)> = HashMap::new();
        for child in branches.iter().filter(|it| it.mark.from.is_some()) {
            let is_on_path = path.get(&child.mark.entry.node) == Some(&child.mark.from);
            let mut add = |x: u16, row: usize, sides: Sides| {
                if self.rows.contains(&row) {
                    let cell = cells.entry((x, row)).or_default();
                    *cell = (cell.0 | sides, cell.1 | is_on_path);
                }
            };
            let Some(parent) = child.parent.map(|it| &branches[it]) else {
                // Its parent is out of view, to the left.
                (self.area.x - 1..self.x(child)).for_each(|x| add(x, child.row, LEFT | RIGHT));
                continue;
            };
            let start = self.x(parent) + self.width;
            let trunk = start + (self.pitch - self.width) / 2;
            (start..trunk).for_each(|x| add(x, parent.row, LEFT | RIGHT));
            add(trunk, parent.row, LEFT);
            let (top, bottom) = (parent.row.min(child.row), parent.row.max(child.row));
            for row in top.max(self.rows.start)..(bottom + 1).min(self.rows.end) {
                add(
                    trunk,
                    row,
                    if row > top { UP } else { 0 } | if row < bottom { DOWN } else { 0 },
                );
            }
            add(trunk, child.row, RIGHT);
            (trunk + 1..self.x(child)).for_each(|x| add(x, child.row, LEFT | RIGHT));
        }
        for ((x, row), (sides, is_on_path)) in cells {
            let (weight, paint) =
                if is_on_path { path_line(canvas) } else { (Weight::Light, Paint::Accent) };
            canvas.put(x, self.y(row), lines::joining(sides, weight), canvas.theme.style(paint));
        }
    }
}
