//! A user's source, with the running line marked.

use ratatui::layout::Rect;
use ratatui::style::Stylize;

use super::canvas::{Canvas, shorten, window};
use crate::theme::Paint;
use crate::watch::Listing;

/// `ran` are the lines that have just run, the running one last. `first` is the line to show while
/// there are none. Lines count from 1.
pub(super) fn draw(
    canvas: &mut Canvas,
    frame: Rect,
    source: &Listing,
    ran: &[usize],
    first: Option<usize>,
) {
    let (area, lines) = (canvas.frame(frame, &source.name), &source.lines);
    let running = ran.last().copied();
    // The view holds the whole turn of the loop if it can, so that it does not jump at each step.
    let ends = ran
        .iter()
        .min()
        .zip(ran.iter().max())
        .filter(|(low, high)| *high - *low < area.height.into());
    let focus = ends.map(|(low, high)| low.midpoint(*high + 1)).or(running).or(first).unwrap_or(1);
    let top = window(focus - 1, lines.len(), area.height.into());
    let shown = || lines.iter().skip(top).take(area.height.into());
    let indent = |line: &String| line.len() - line.trim_start_matches(' ').len();
    let margin = shown().filter(|line| !line.trim().is_empty()).map(indent).min().unwrap_or(0);
    let digits = lines.len().to_string().len();
    for ((row, line), number) in area.rows().zip(shown()).zip(top + 1..) {
        let (mark, paint) = match () {
            _ if running == Some(number) => ('>', Paint::Selected),
            _ if ran.contains(&number) => (' ', Paint::Text),
            _ => (' ', Paint::Faint),
        };
        // In a narrow panel, indentation would take all the room.
        let depth = indent(line).saturating_sub(margin) / if area.width < 50 { 4 } else { 1 };
        let text =
            format!("{mark}{number:>digits$}  {:depth$}{}", "", line.trim_start_matches(' '));
        let text = canvas.span(shorten(&text, row.width), paint);
        canvas.fill(row, paint);
        canvas.line(row, if paint == Paint::Faint { text } else { text.bold() });
    }
}
