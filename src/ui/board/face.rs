//! What each cell shows, whatever size it is drawn at.

use std::collections::HashMap;

use crate::app::{BoardView, Scale};
use crate::search::{Area, Cell, Entry, Map, NodeId, Reason, Tile};
use crate::stepper::{Landmark, Mark, Scene};
use crate::theme::Paint;
use crate::ui::{Pane, moves};

pub(super) struct Face {
    pub paint: Paint,
    pub dist: Option<u32>,
    /// They tell the current, queued and inspected cells apart without colour.
    pub brackets: Option<(char, char)>,
    pub landmark: Option<Landmark>,
    /// What became of the move to it, how the path comes into it, or where its parent is.
    pub sign: Option<char>,
    /// Whether the other run has it otherwise.
    pub differs: bool,
}

/// A cell on one board: on a layer, or on all of them merged.
type Place = (Cell, Option<u32>);

/// What has to be gathered from a scene once, for all the cells in view.
pub(super) struct Faces<'a> {
    pane: Pane<'a>,
    pub map: &'a Map,
    queued: HashMap<Place, u32>,
    tried: HashMap<Place, Option<Reason>>,
    pub path: HashMap<Place, Mark>,
    landmarks: HashMap<NodeId, Landmark>,
    pointed_at: Option<NodeId>,
}

impl<'a> Faces<'a> {
    pub fn new(pane: Pane<'a>, map: &'a Map, views: &[BoardView]) -> Self {
        let scene = pane.scene;
        let is_merged = views.iter().any(|view| view.layer.is_none());
        let place = |it: Entry| (it.cell(), Some(it.node.layer()).filter(|_| !is_merged));
        let has_faces = views.first().filter(|view| matches!(view.zoom.scale(), Scale::Cells(..)));
        let visible = has_faces.map_or(Area::default(), |view| view.visible);
        let in_view = scene.frontier.iter().rev().filter(|entry| visible.contains(entry.cell()));
        let tried = moves::tried(scene).filter(|_| scene.end.is_none());
        Self {
            pane,
            map,
            queued: in_view.map(|entry| (place(entry), entry.cost)).collect(),
            tried: tried.map(|(entry, skipped)| (place(entry), skipped)).collect(),
            path: pane.path().into_iter().map(|mark| (place(mark.entry), mark)).collect(),
            landmarks: scene
                .ledger
                .landmarks(scene, &visible.cells().map(NodeId::from).collect::<Vec<_>>()),
            pointed_at: pane.viewer.pointed_at(scene),
        }
    }

    pub fn of(&self, cell: Cell, layer: Option<u32>) -> Face {
        let (scene, place) = (self.pane.scene, (cell, layer));
        let is_here =
            |node: NodeId| node.cell() == cell && layer.is_none_or(|layer| layer == node.layer());
        let tile = self.map.get(cell).unwrap_or(Tile::FLOOR);
        let marked = distance(scene, cell, layer);
        let tried = self.tried.get(&place).copied();
        let current = scene.current.filter(|here| is_here(here.node) && scene.end.is_none());
        let mut sign = tried.map(moves::sign);

        let is_odd = (cell.row + cell.col) % 2 != 0;
        let (mut paint, dist, mut brackets) = if let Some(here) = current {
            (Paint::Current, Some(here.cost), Some(('<', '>')))
        } else if let Some(mark) = self.path.get(&place) {
            let way_in =
                |from: Cell| if from.manhattan(cell) > 1 { 'J' } else { arrow(from, cell) };
            sign = mark.from.map(|from| way_in(from.cell()));
            (if sign == Some('J') { Paint::Jump } else { Paint::Path }, Some(mark.entry.cost), None)
        } else if let Some(&dist) = self.queued.get(&place) {
            let paint = if tried == Some(None) { Paint::Fresh } else { Paint::Queued };
            (paint, marked.filter(|_| layer.is_none()).or(Some(dist)), Some(('[', ']')))
        } else {
            let paint = match (marked, tile) {
                (Some(_), _) => {
                    if is_odd {
                        Paint::DoneOdd
                    } else {
                        Paint::Done
                    }
                }
                (None, Tile::WALL) => Paint::Wall,
                (None, _) if scene.reached(NodeId::at(cell, layer.unwrap_or(0))).is_some() => {
                    Paint::Wiped
                }
                (None, Tile::RING) => {
                    if is_odd {
                        Paint::RingOdd
                    } else {
                        Paint::Ring
                    }
                }
                (None, _) => {
                    if is_odd {
                        Paint::UnseenOdd
                    } else {
                        Paint::Unseen
                    }
                }
            };
            (paint, marked, None)
        };
        if self.pane.viewer.shows_parents {
            let parent = mark(scene, cell, layer).and_then(|mark| mark.from);
            sign = parent.map(|parent| arrow(cell, parent.cell()));
        }
        let mut landmark = self.landmarks.get(&cell.into()).cloned();
        if self.pointed_at.is_some_and(is_here) {
            paint = self.pane.pointer_paint();
            brackets = Some(('{', '}'));
            // The pointer's paint has taken the place of the wall's, which alone told of it.
            let wall = || Landmark { is_on_top: true, ..Landmark::new("#", paint) };
            landmark = landmark.or((tile == Tile::WALL).then(wall));
        }
        Face { paint, dist, brackets, landmark, sign, differs: self.differs(cell, layer) }
    }

    pub fn differs(&self, cell: Cell, layer: Option<u32>) -> bool {
        self.pane.differs(cell.into(), |scene| mark(scene, cell, layer))
    }
}

fn mark(scene: &Scene, cell: Cell, layer: Option<u32>) -> Option<Mark> {
    layer.map_or_else(|| scene.best_mark(cell.into()), |layer| scene.mark(NodeId::at(cell, layer)))
}

pub(super) fn distance(scene: &Scene, cell: Cell, layer: Option<u32>) -> Option<u32> {
    mark(scene, cell, layer).map(|mark| mark.entry.cost)
}

/// The arrow that points most nearly from one cell to another.
fn arrow(from: Cell, to: Cell) -> char {
    let (down, right) = from.move_to(to);
    [['↖', '↑', '↗'], ['←', '·', '→'], ['↙', '↓', '↘']][(down.signum() + 1) as usize]
        [(right.signum() + 1) as usize]
}
