//! The key to the board: on its bottom border, and in any rows that the grids leave free.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::lang::say;
use crate::theme::{Depth, Paint};
use crate::ui::Pane;
use crate::ui::canvas::{Canvas, bottom_edge, flow};

pub(super) fn draw(
    canvas: &mut Canvas,
    frame: Rect,
    free_rows: u16,
    pane: Pane,
    is_overview: bool,
) {
    let ledger = &pane.scene.ledger;
    let has_path = ledger.route(pane.scene).is_some() || pane.viewer.inspector.is_some();
    let is_plain = canvas.ascii || canvas.theme.depth == Depth::None;
    let sample = |cell: &'static str, dot: &'static str| match (is_overview, is_plain) {
        (false, _) => cell,
        (true, true) => dot,
        (true, false) => "  ",
    };
    let states = [
        (pane.rival().is_some(), sample("≠", "≠"), Paint::Alarm, say!("differs", "다름")),
        (has_path, sample("→", "o"), Paint::Path, say!("path", "경로")),
        (
            has_path && pane.scene.layers() > 1 && !is_overview,
            "J",
            Paint::Jump,
            say!("jump", "점프"),
        ),
        (pane.scene.end.is_none(), sample("<1>", "@"), Paint::Current, say!("current", "현재")),
        (true, sample("[2]", "*"), Paint::Queued, say!("queued", "큐에 있음")),
        (
            true,
            sample(" 0 ", "123"),
            Paint::Done,
            if is_overview { say!("by distance", "거리별") } else { say!("done", "끝남") },
        ),
        (true, sample("#", "#"), Paint::Wall, say!("wall", "벽")),
    ];
    let states =
        states.into_iter().filter(|it| it.0).map(|(_, sample, paint, word)| (sample, paint, word));
    let signs = [
        ("+", Paint::Fresh, say!("added", "넣음")),
        ("=", Paint::Done, say!("seen", "이미 방문")),
        ("×", Paint::Wall, say!("blocked", "막힘")),
    ];
    let details = ledger.legend().iter().copied().chain(signs).filter(|_| !is_overview);
    let items = states.chain(details).map(|(sample, paint, word)| {
        Line::from(vec![
            canvas.span(sample, paint),
            canvas.span(format!(" {} ", canvas.lang.pick(word)), Paint::Faint),
        ])
    });

    // Two runs share one legend's worth of attention, so each keeps to its border.
    let spare = usize::from(free_rows > 0 && pane.rival().is_none());
    let border = bottom_edge(frame);
    let lines: Vec<_> =
        flow(items, border.width.saturating_sub(1)).into_iter().take(1 + spare).collect();
    for (line, above) in lines.into_iter().rev().zip(0..) {
        let margin = Rect { y: border.y - above, ..border };
        canvas.line(
            margin,
            [canvas.span(" ", Paint::Text)].into_iter().chain(line.spans).collect::<Line>(),
        );
    }
}
