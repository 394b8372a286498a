//! The key to the board: on its bottom border, and in any rows that the grids leave free.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::lang::{Phrase, say};
use crate::search::FrontierKind;
use crate::theme::Paint;
use crate::ui::Pane;
use crate::ui::canvas::{Canvas, bottom_edge, flow};
use crate::ui::lines::Weight;
use crate::ui::node::path_line;

/// A sample, its paint, and what it means.
type Entry = (&'static str, Paint, Phrase);

pub(super) fn draw(
    canvas: &mut Canvas,
    frame: Rect,
    free_rows: u16,
    pane: Pane,
    is_overview: bool,
) {
    let is_grid = pane.scene.space.grid().is_some() && !pane.viewer.shows_tree;
    let entries = if is_grid { of_grid(canvas, pane, is_overview) } else { of_nodes(canvas, pane) };
    let items = entries.into_iter().map(|(sample, paint, word)| {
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

fn of_grid(canvas: &Canvas, pane: Pane, is_overview: bool) -> Vec<Entry> {
    let ledger = &pane.scene.ledger;
    let has_path = has_path(pane);
    let has_arrows = pane.viewer.shows_parents && !is_overview;
    let is_plain = canvas.ascii || canvas.is_colourless();
    let sample = |cell: &'static str, dot: &'static str| match (is_overview, is_plain) {
        (false, _) => cell,
        (true, true) => dot,
        (true, false) => "  ",
    };
    let states = [
        (pane.rival().is_some(), sample("≠", "≠"), Paint::Alarm, say!("differs", "다름")),
        (has_arrows, "←", Paint::Done, say!("to its parent", "부모 쪽")),
        (
            has_path,
            sample(if has_arrows { " " } else { "→" }, "o"),
            Paint::Path,
            say!("path", "경로"),
        ),
        (
            has_path && !has_arrows && pane.scene.layers() > 1 && !is_overview,
            "J",
            Paint::Jump,
            say!("jump", "점프"),
        ),
        (pane.scene.end.is_none(), sample("<1>", "@"), Paint::Current, say!("current", "현재")),
        (true, sample("[2]", "*"), Paint::Queued, waiting(pane)),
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
    states.chain(details).collect()
}

/// For a graph or a tree.
fn of_nodes(canvas: &Canvas, pane: Pane) -> Vec<Entry> {
    let is_graph = !pane.viewer.shows_tree;
    let path = if matches!(path_line(canvas).0, Weight::Double) { "══" } else { "━━" };
    let states = [
        (pane.rival().is_some(), ("≠", Paint::Alarm, say!("differs", "다름"))),
        (has_path(pane), (path, Paint::Good, say!("path", "경로"))),
        (pane.scene.end.is_none(), ("< >", Paint::Current, say!("current", "현재"))),
        (true, ("[ ]", Paint::Queued, waiting(pane))),
        (is_graph, ("━━", Paint::Accent, say!("tree edge", "트리 간선"))),
        (!canvas.is_colourless(), ("   ", Paint::Done, say!("done", "끝남"))),
    ];
    let landmarks = pane.scene.ledger.legend().iter().copied().filter(|_| is_graph);
    states.into_iter().filter(|it| it.0).map(|it| it.1).chain(landmarks).collect()
}

fn has_path(pane: Pane) -> bool {
    pane.scene.ledger.route(pane.scene).is_some() || pane.viewer.inspector.is_some()
}

fn waiting(pane: Pane) -> Phrase {
    match pane.scene.frontier.kind {
        FrontierKind::Stack => say!("on the stack", "스택에 있음"),
        _ => say!("queued", "큐에 있음"),
    }
}
