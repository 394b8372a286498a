//! The problem's own panel, drawn from the rows that its ledger gives.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::Pane;
use super::canvas::{Canvas, flow, padded};
use crate::lang::say;
use crate::stepper::{Row, Scene};
use crate::theme::Paint;

/// Draws the panel at the top of `area`, no taller than it has to be, and returns its height.
pub(super) fn draw(canvas: &mut Canvas, area: Rect, pane: Pane) -> u16 {
    let lines = lines(canvas, area.inner(Margin::new(2, 1)), pane.scene);
    let frame = Rect { height: area.height.min(lines.len() as u16 + 2), ..area };
    draw_filling(canvas, frame, pane);
    frame.height
}

pub(super) fn draw_filling(canvas: &mut Canvas, frame: Rect, pane: Pane) {
    let area = padded(canvas.frame(frame, canvas.lang.pick(pane.scene.ledger.title())));
    canvas.lines(area, lines(canvas, area, pane.scene));
}

/// A program makes no notes, so a ledger that is kept from notes knows nothing of it.
pub(super) fn draw_summary(canvas: &mut Canvas, area: Rect, Pane { run, scene, .. }: Pane) {
    let (lang, title) = (canvas.lang, canvas.lang.pick(scene.ledger.title()));
    match run.recording().filter(|_| run.has_notes()) {
        Some(_) => canvas.text(
            area,
            &say!(lang, "{title}: not recorded", "{title}: 기록되지 않음"),
            Paint::Faint,
        ),
        None => canvas.text(area, &scene.ledger.summary(scene, lang), Paint::Good),
    };
}

fn lines(canvas: &Canvas, area: Rect, scene: &Scene) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for row in scene.ledger.rows(scene, canvas.lang, (area.width.into(), area.height.into())) {
        let line = |pieces: &[(String, Paint)]| {
            pieces.iter().map(|(text, paint)| canvas.span(text, *paint)).collect()
        };
        match row {
            Row::Text(text, paint) => lines.extend(canvas.wrapped(&text, area.width, paint)),
            Row::Fixed(pieces) => lines.push(line(&pieces)),
            Row::Items(items) => {
                lines.extend(flow(items.iter().map(|item| line(item)), area.width))
            }
        }
    }
    lines
}
