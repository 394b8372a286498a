//! Where things were drawn, and so what a click, a drag or the wheel means.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};

use super::{Action, App, Context, Scale, Zoom};
use crate::search::{Area, Cell, Move, NodeId};

/// What drawing reports back.
#[derive(Clone, Default)]
pub(crate) struct Shown {
    pub boards: Vec<BoardView>,
    pub queues: Vec<Rect>,
    /// The timeline, and the step at its right end.
    pub timeline: Option<(Rect, u64)>,
    /// Things to click on. A later one lies over an earlier one.
    pub buttons: Vec<(Rect, Action)>,
    /// How far the help can be scrolled.
    pub most_scroll: usize,
}

impl Shown {
    /// Where nodes are drawn one by one: the position and the layer of the next in a direction.
    pub fn node_beside(&self, node: NodeId, (down, right): Move) -> Option<(NodeId, Option<u32>)> {
        let nodes = self.buttons.iter().filter_map(|&(rect, action)| match action {
            // In half columns. A row is as long as four.
            Action::InspectAt(position, layer) => {
                Some(((position, layer), 4 * i32::from(rect.y), i32::from(rect.x + rect.right())))
            }
            _ => None,
        });
        let (here, y, x) = nodes.clone().find(|it| it.0 == (node.base(), Some(node.layer())))?;
        let ahead = nodes.filter_map(|(other, other_y, other_x)| {
            let (dy, dx) = (other_y - y, other_x - x);
            let (along, aside) = (dy * down + dx * right, (dy * right + dx * down).abs());
            (along > 2 && other != here).then_some((along + 3 * aside, other))
        });
        Some(ahead.min().map_or(here, |it| it.1))
    }
}

/// One board on the screen.
#[derive(Clone, Copy)]
pub(crate) struct BoardView {
    /// The cells alone, without their row and column numbers.
    pub rect: Rect,
    pub visible: Area,
    /// `None` when the layers are merged.
    pub layer: Option<u32>,
    pub zoom: Zoom,
    /// The closest zoom at which the whole board fits.
    pub overview: Zoom,
}

impl BoardView {
    pub fn centre(&self) -> Cell {
        self.visible.first.after((self.visible.height as i32 / 2, self.visible.width as i32 / 2))
    }

    /// The nearest centre from which this view shows nothing beyond `area`.
    pub fn clamp_centre(&self, centre: Cell, area: Area) -> Cell {
        let first = area.first.after(self.visible.first.move_to(self.centre()));
        let height = area.height.saturating_sub(self.visible.height) + 1;
        Area { first, height, width: area.width.saturating_sub(self.visible.width) + 1 }
            .clamp(centre)
    }

    /// The cell under a point of the screen, which may lie outside the view.
    pub fn cell_at(&self, point: Position) -> Cell {
        let x = i32::from(point.x) - i32::from(self.rect.x);
        let y = i32::from(point.y) - i32::from(self.rect.y);
        self.visible.first.after(match self.zoom.scale() {
            Scale::Cells(width, height) => {
                (y.div_euclid(height.into()), x.div_euclid(width.into()))
            }
            Scale::Dots(side) => (2 * y * i32::from(side), x * i32::from(side)),
        })
    }
}

/// What the button went down on.
#[derive(Clone, Copy)]
pub(super) enum Drag {
    Timeline,
    Board { view: BoardView, grabbed: Cell, has_moved: bool },
}

impl App {
    /// The action that a mouse event stands for, if any.
    pub fn point(&mut self, mouse: MouseEvent) -> Option<Action> {
        if let Some(stroke) = self.point_at_drawing(mouse) {
            return Some(stroke);
        }
        let at = Position::new(mouse.column, mouse.row);
        let board = self.shown.boards.iter().find(|view| view.rect.contains(at)).copied();
        let seek = self.shown.timeline.map(|(rect, last_step)| {
            let x = at.x.clamp(rect.x, rect.right() - 1) - rect.x;
            Action::Seek(last_step * u64::from(x) / u64::from(rect.width - 1).max(1))
        });
        let down = match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                let button = self.shown.buttons.iter().rfind(|(rect, _)| rect.contains(at));
                let is_on_timeline = self.shown.timeline.is_some_and(|(rect, _)| rect.contains(at));
                let grab = |view: BoardView| Drag::Board {
                    view,
                    grabbed: view.cell_at(at),
                    has_moved: false,
                };
                self.drag = is_on_timeline.then_some(Drag::Timeline).or(board.map(grab));
                return button.map(|&(_, action)| action).or(seek.filter(|_| is_on_timeline));
            }
            MouseEventKind::Drag(MouseButton::Left) => {
                let Drag::Board { view, grabbed, has_moved } = self.drag.as_mut()? else {
                    return seek;
                };
                *has_moved |= view.cell_at(at) != *grabbed;
                return has_moved.then(|| {
                    Action::Centre(view.centre().after(view.cell_at(at).move_to(*grabbed)))
                });
            }
            MouseEventKind::Up(MouseButton::Left) => {
                let Drag::Board { view, grabbed, has_moved: false } = self.drag.take()? else {
                    return None;
                };
                return Some(Action::InspectAt(view.visible.clamp(grabbed).into(), view.layer));
            }
            MouseEventKind::ScrollDown => 1,
            MouseEventKind::ScrollUp => -1,
            _ => return None,
        };
        if self.contexts().contains(&Context::List) {
            Some(Action::Select(down))
        } else if self.shown.queues.iter().any(|rect| rect.contains(at)) {
            Some(Action::ScrollQueue(down))
        } else {
            board.map(|_| Action::Zoom(-down))
        }
    }
}
