//! A number line, folded into rows. Under each number that has been reached stands its distance.

use ratatui::layout::Rect;
use ratatui::style::Stylize;

use super::Pane;
use super::canvas::{Canvas, padded, window};
use super::node::NodeFace;
use crate::search::NodeId;
use crate::theme::Paint;

/// The axis, the numbers and the distances.
const ROWS: u16 = 3;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, pane: Pane, numbers: &[i64]) {
    let (area, focus) = (padded(area), pane.viewer.focus(pane.scene).number());
    // Numbers are as wide as the longest that may come into view beside the focus.
    let reach = usize::from(area.width) * usize::from(area.height) / 12;
    let ends = [focus.saturating_sub(reach), (focus + reach).min(numbers.len() - 1)];
    let width =
        ends.map(|end| numbers[end].to_string().len()).into_iter().max().unwrap_or(1) as u16 + 2;
    let pitch = width + 1;
    let across = match usize::from(area.width / pitch) {
        0 => return,
        // Rows of ten, fifteen and so on are the easiest to read.
        most @ 10.. => most / 5 * 5,
        most => most,
    };
    let all = numbers.len().div_ceil(across);
    let height = ROWS + u16::from(all * usize::from(ROWS + 1) <= area.height.into());
    let down = all.min((area.height / height).into());
    let first = window(focus / across, all, down) * across;
    let nodes: Vec<NodeId> =
        (first..numbers.len().min(first + down * across)).map(NodeId::numbered).collect();
    let left = area.x + (area.width - pitch * across.min(numbers.len()) as u16) / 2;
    let top = area.y + (area.height - height * down as u16) / 2;
    for (index, face) in NodeFace::all(pane, &nodes).iter().enumerate() {
        let (x, y) =
            (left + (index % across) as u16 * pitch, top + (index / across) as u16 * height);
        let at = first + index;
        // The axis is broken where numbers are left out.
        let has_gap = |after: usize| {
            numbers.get(after + 1).is_some_and(|next| next.abs_diff(numbers[after]) > 1)
        };
        for offset in 0..pitch {
            let symbol = match offset {
                _ if offset == width / 2 => '┬',
                _ if offset == width && has_gap(at) => '…',
                _ => '─',
            };
            canvas.put(x + offset, y, symbol, canvas.theme.style(Paint::Border));
        }
        let place = Rect::new(x, y + 1, width, 1);
        face.draw(canvas, place, &numbers[at].to_string(), place);
        if let Some(mark) = face.mark {
            canvas.centred(
                Rect { y: y + 2, ..place },
                canvas.span(mark.entry.cost.to_string(), face.ink()).bold(),
            );
        }
    }
}
