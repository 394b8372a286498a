//! The whole run in one strip: the queue's length over time, the milestones, and the present.

use ratatui::layout::Rect;

use super::canvas::{Canvas, padded};
use crate::run::Run;
use crate::theme::Paint;

const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// How many points of each column's stretch are looked at for its longest queue.
const PROBES: u64 = 4;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, run: &Run) {
    let (area, stepper) = (padded(area), &run.stepper);
    if area.width < 2 || area.height == 0 {
        return;
    }
    let (last_step, last_column) =
        (stepper.indexed().max(stepper.step()).max(1), u64::from(area.width) - 1);
    canvas.shown.timeline = Some((area, last_step));

    let step_at =
        |column: u64, probe: u64| last_step * (column * PROBES + probe) / (last_column * PROBES);
    let longest =
        |column| (0..PROBES).map(|probe| stepper.timeline_at(step_at(column, probe)).queue).max();
    let lengths: Vec<usize> = (0..=last_column).filter_map(longest).collect();
    let peak = lengths.iter().copied().max().unwrap_or(0).max(1);
    let now = (stepper.step() * last_column).div_ceil(last_step);
    let passed = |column: u64| stepper.timeline_at(step_at(column, 0)).milestones;
    // Where every column has a milestone, marking them all would hide the queue.
    let spacing = if area.height == 1 && passed(last_column) > last_column / 2 { 3 } else { 1 };

    for (column, x) in (0..=last_column).zip(area.left()..) {
        let is_past = column < now;
        let style = canvas.theme.style(if is_past { Paint::Accent } else { Paint::Border });
        let chart_rows = (area.height - 1).max(1);
        let eighths =
            (lengths[column as usize] * 7 * usize::from(chart_rows)).div_ceil(peak).max(1);
        for level in 0..chart_rows {
            let bar = BARS[eighths.saturating_sub(8 * usize::from(level)).min(8)];
            canvas.put(x, area.y + chart_rows - 1 - level, bar, style);
        }
        let track = area.bottom() - 1;
        if column == now {
            canvas.put(x, track, '●', canvas.theme.style(Paint::Text));
        } else if column % spacing == 0 && passed(column) > passed(column.saturating_sub(spacing)) {
            canvas.put(x, track, '◆', canvas.theme.style(Paint::Caution));
        } else if area.height > 1 {
            canvas.put(x, track, if is_past { '━' } else { '─' }, style);
        }
    }
}
