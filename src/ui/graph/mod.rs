//! A graph as a textbook draws it: named vertices, and lines between them.
//!
//! `subgraph` picks what to show, `placement` orders it on a lattice, `layout` spreads that over the
//! room, and `routing` finds the lines. None of them looks at the search, which only adds colour.

mod cache;
mod layout;
mod placement;
mod routing;
mod subgraph;

use std::sync::Arc;

use ratatui::layout::{Margin, Offset, Position, Rect};
use ratatui::style::Stylize;

use super::canvas::{Canvas, padded, take_top};
use super::lines::{self, LEFT, RIGHT, Weight};
use super::node::{NodeFace, path_line};
use super::{Pane, moves};
use crate::lang::say;
use crate::search::{Graph, NodeId};
use crate::theme::Paint;
use cache::Focus;
use layout::Layout;

pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, pane: Pane, graph: &Arc<Graph>) {
    let scene = pane.scene;
    let tried = moves::tried(scene).last().filter(|_| scene.end.is_none());
    let tried = scene.current.zip(tried).map(|(from, (to, _))| [from.node, to.node]);
    let layout = cache::whole(graph, area.as_size()).or_else(|| {
        let heading = padded(take_top(&mut area, 1));
        let layout = cache::neighbourhood(graph, area.as_size(), focus(pane, tried))?;
        let (name, shown, all) = (&layout.names[0], layout.names.len(), graph.names.len());
        let words = say!(
            canvas.lang,
            "Around {name}: {shown} of {all} vertices",
            "{name} 주변: 정점 {all}개 중 {shown}개"
        );
        canvas.text(heading, &words, Paint::Faint);
        Some(layout)
    });
    let Some(layout) = layout else { return };
    let nodes = layout.part.vertices.iter().map(|&vertex| NodeId::numbered(vertex as usize));
    let faces = NodeFace::all(pane, &nodes.collect::<Vec<_>>());
    let drawing = Drawing { layout: &layout, faces, origin: area.as_position() };
    (0..drawing.faces.len()).for_each(|vertex| drawing.vertex(canvas, vertex));
    (0..layout.part.links.len()).for_each(|link| drawing.link(canvas, link, tried));
}

/// The vertex that is pointed at, or else the current one.
fn focus(pane: Pane, tried: Option<[NodeId; 2]>) -> Focus {
    let (scene, vertex) = (pane.scene, |node: NodeId| node.number() as u32);
    let current = scene.current.map(|entry| entry.node);
    let centre = pane.viewer.pointed_at(scene).or(current).unwrap_or(pane.viewer.focus(scene));
    let parent =
        pane.path().last().filter(|it| it.entry.node == centre).copied().or(scene.reached(centre));
    Focus {
        centre: vertex(centre),
        parent: parent.and_then(|mark| mark.from).map(vertex),
        tried: tried.filter(|ends| ends[0] == centre).map(|ends| vertex(ends[1])),
    }
}

struct Drawing<'a> {
    layout: &'a Layout,
    faces: Vec<NodeFace>,
    origin: Position,
}

impl Drawing<'_> {
    fn on_screen(&self, area: Rect) -> Rect {
        area.offset(Offset { x: self.origin.x.into(), y: self.origin.y.into() })
    }

    fn vertex(&self, canvas: &mut Canvas, vertex: usize) {
        let (layout, face, shape) = (self.layout, &self.faces[vertex], self.layout.shapes[vertex]);
        let mut inside = self.on_screen(shape);
        if layout.has_outlines() {
            canvas.outline(inside, face.ink());
            inside = inside.inner(Margin::new(1, 1));
        }
        face.draw(canvas, inside, &layout.names[vertex], self.on_screen(shape));

        // Until the search gets there, a landmark stands where the distance will.
        let corner = self.on_screen(layout.distance(shape));
        let label = match (face.mark, &face.landmark) {
            (Some(mark), _) => Some(canvas.span(mark.entry.cost.to_string(), face.ink())),
            (None, landmark) => landmark.as_ref().map(|it| canvas.span(&it.label, it.paint)),
        };
        canvas.line(corner, label.unwrap_or_default().bold());
        if face.differs {
            canvas.text(Rect { width: 1, ..self.on_screen(shape) }, "≠", Paint::Alarm);
        }
        if layout.part.has_more[vertex] {
            canvas.text(self.on_screen(layout.ellipsis(shape)), "…", Paint::Faint);
        }
    }

    fn link(&self, canvas: &mut Canvas, index: usize, tried: Option<[NodeId; 2]>) {
        let (layout, link) = (self.layout, self.layout.part.links[index]);
        let [a, b] = link.ends.map(|end| &self.faces[end]);
        let child = [(a, b), (b, a)].into_iter().find(|it| it.0.parent() == Some(it.1.node));
        let is_tried = tried.is_some_and(|it| it == [a.node, b.node] || it == [b.node, a.node]);
        let (weight, paint) = match child {
            Some((child, _)) if child.is_on_path => path_line(canvas),
            Some(_) => (Weight::Heavy, if is_tried { Paint::Caution } else { Paint::Accent }),
            None => (Weight::Light, if is_tried { Paint::Caution } else { Paint::Border }),
        };
        let mut put = |at: Position, symbol, paint| {
            canvas.put(
                self.origin.x + at.x,
                self.origin.y + at.y,
                symbol,
                canvas.theme.style(paint),
            );
        };
        let route = &layout.routing.routes[index];
        for &(at, [comes, goes]) in route {
            // Where two cross, the upright one is whole and the other passes under it.
            if comes | goes != LEFT | RIGHT || !layout.routing.crossings.contains(&at) {
                put(at, lines::joining(comes | goes, weight), paint);
            }
        }
        for (end, (at, sides)) in [route[0], route[route.len() - 1]].into_iter().enumerate() {
            if link.heads[end] {
                put(at, lines::arrowhead(sides[end]), paint);
            } else if layout.has_outlines() {
                let joint = lines::branching(lines::opposite(sides[end]), weight);
                put(lines::step(at, sides[end]), joint, [a, b][end].ink());
            }
        }
    }
}
