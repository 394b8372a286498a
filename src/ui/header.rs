//! The top line: what is open, and where the run stands.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, padded, shorten};
use crate::app::Viewer;
use crate::lang::{Lang, say};
use crate::theme::Paint;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, viewer: &Viewer) {
    canvas.fill(area, Paint::Bar);
    let (lang, area) = (canvas.lang, padded(area));

    let mut status = Vec::new();
    if let Some(run) = viewer.runs.all.first() {
        let (step, stepper) = (run.stepper.step(), &run.stepper);
        status.push(stepper.total().map_or_else(
            || say!(lang, "step {step} of …", "단계 {step} / …"),
            |all| say!(lang, "step {step} of {all}", "단계 {step} / {all}"),
        ));
        status.push(viewer.step_size.words(lang).to_owned());
        status.push(match (viewer.is_playing, viewer.runs.is_travelling()) {
            (true, _) => {
                say!(lang, "playing {speed}/s", "재생 중 {speed}/초", speed = viewer.speed())
            }
            (false, true) => say!(lang, "working…", "찾는 중…"),
            (false, false) if viewer.runs.is_over() => say!(lang, "finished", "끝"),
            (false, false) => say!(lang, "paused", "멈춤"),
        });
    }
    if viewer.is_exported {
        status.truncate(1);
    }
    while status.len() > 1 && status.join(" · ").width() + 16 > usize::from(area.width) {
        status.remove(1);
    }
    let status = canvas.right(area, canvas.span(status.join(" · "), Paint::Bar));
    let room = area.width.saturating_sub(status.width + 2);

    // What does not fit goes in this order: the problem, which the name often says, then the name.
    let cases = viewer.case_count();
    let case = (cases > 1).then(|| case_of(lang, viewer.case + 1, cases));
    let variant = match &viewer.runs.all[..] {
        [run] if run.replay().is_none() => Some(run.name().to_owned()),
        _ => None,
    };
    let tail: String = case.into_iter().chain(variant).map(|part| format!(" · {part}")).collect();
    let name = viewer.input().short_name();
    let mut title = format!("{} · {name}{tail}", viewer.subject_name());
    if title.width() > usize::from(room) {
        title = shorten(name, room.saturating_sub(tail.width() as u16).max(8)) + &tail;
    }
    canvas
        .line(Rect { width: room, ..area }, canvas.span(shorten(&title, room), Paint::Bar).bold());
}

pub(crate) fn case_of(lang: Lang, number: usize, all: usize) -> String {
    say!(lang, "case {number}/{all}", "케이스 {number}/{all}")
}
