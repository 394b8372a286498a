//! The answers on offer, as buttons under a question.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::canvas::{Canvas, skip, wrap};
use crate::app::Action;
use crate::lang::say;
use crate::quiz::Round;
use crate::theme::Paint;

const GAP: usize = 1;

/// A line of a button, and the index of the answer that it gives. The number field gives none.
type Button = (Line<'static>, Option<usize>);

/// The rows of buttons: as few as will do, or on a tall screen one row or a column.
pub(super) fn arrange(
    canvas: &Canvas,
    round: &Round,

    width: u16,
    is_roomy: bool,
) -> Vec<Vec<Button>> {
    let question = &round.question;
    let mut buttons = Vec::new();
    for (index, choice) in question.choices.iter().enumerate() {
        let lines =
            wrap(choice.label.get(canvas.lang), width.saturating_sub(5)).into_iter().enumerate();
        buttons
            .extend(lines.map(|(at, text)| (button(canvas, round, index, at, &text), Some(index))));
    }
    if question.is_numeric() {
        let label =
            canvas.span(format!("{} ", say!(canvas.lang, "or type:", "직접 입력:")), Paint::Faint);
        let field = canvas.span(format!(" {}_ ", round.typed), Paint::Bar).bold();
        buttons.push((Line::from(vec![label, field]), None));
    }

    let room = |row: &[Button]| row.iter().map(|it| it.0.width() + GAP).sum::<usize>();
    let is_stacked = is_roomy && room(&buttons) > usize::from(width) + GAP;
    let mut rows: Vec<Vec<Button>> = Vec::new();
    for button in buttons {
        let fits = |row: &&mut Vec<Button>| room(row) + button.0.width() <= usize::from(width);
        match rows.last_mut().filter(fits).filter(|_| !is_stacked) {
            Some(row) => row.push(button),
            None => rows.push(vec![button]),
        }
    }
    rows
}

/// An answer after its digit. A number has no digit: it would be taken for the answer.
fn button(canvas: &Canvas, round: &Round, index: usize, line: usize, text: &str) -> Line<'static> {
    let question = &round.question;
    let has_cursor = round.cursor == Some(index);
    let is_ticked = round.given.contains(&question.choices[index].answer);
    let paint = match (has_cursor, is_ticked) {
        (true, _) => Paint::Selected,
        (false, true) => Paint::Fresh,
        (false, false) => Paint::Bar,
    };
    let cursor = if has_cursor { '>' } else { ' ' };
    let (key, text) = match (question.is_numeric(), question.takes_several) {
        (true, _) => (String::new(), format!("{cursor}{text} ")),
        _ if line > 0 => ("   ".into(), format!(" {text} ")),
        (_, true) => {
            let tick = if is_ticked { 'x' } else { ' ' };
            (format!("{cursor}{}", index + 1), format!("[{tick}] {text}"))
        }
        _ => (format!("{cursor}{})", index + 1), format!(" {text} ")),
    };
    Line::from(vec![canvas.span(key, Paint::Accent).bold(), canvas.span(text, paint)])
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, rows: Vec<Vec<Button>>) {
    for (mut area, row) in area.rows().zip(rows) {
        for (line, index) in row {
            let drawn = canvas.line(area, line);
            if let Some(index) = index {
                canvas.button(drawn, Action::SelectAt(index));
            }
            area = skip(area, drawn.width + GAP as u16);
        }
    }
}
