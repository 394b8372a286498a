//! The menu's list of lessons, and the first board of the selected one.

use ratatui::layout::Rect;

use super::canvas::{Canvas, padded, take_bottom, take_top, wrap};
use super::{Pane, board};
use crate::app::{Action, Menu};
use crate::lang::say;
use crate::theme::Paint;

pub(super) fn draw_list(canvas: &mut Canvas, frame: Rect, menu: &Menu) {
    let mut area = canvas.frame(frame, "");
    let is_roomy = usize::from(area.height) >= 3 * menu.lessons.len();
    for (index, lesson) in menu.lessons.iter().enumerate() {
        let title = lesson.title.get(canvas.lang);
        let lines =
            if is_roomy { wrap(title, area.width.saturating_sub(6)) } else { vec![title.into()] };
        let (mark, paint) =
            if index == menu.selected { ('>', Paint::Selected) } else { (' ', Paint::Text) };
        let mut lead = format!(" {mark} {} ", index + 1);
        for line in lines {
            let row = take_top(&mut area, 1);
            canvas.fill(row, paint);
            canvas.text(row, &format!("{lead:5}{line}"), paint);
            canvas.button(row, Action::SelectAt(index));
            lead.clear();
        }
        take_top(&mut area, is_roomy.into());
    }
}

pub(super) fn draw_preview(canvas: &mut Canvas, frame: Rect, menu: &Menu) {
    let (lang, Some(lesson)) = (canvas.lang, menu.lessons.get(menu.selected)) else { return };
    let mut area = padded(canvas.frame(frame, lesson.title.get(lang)));
    let summary = lesson.summary.as_ref().map_or("", |summary| summary.get(lang));
    let size = lesson.size(lang);
    let mut words = canvas.wrapped(summary, area.width, Paint::Text);
    words.extend(canvas.wrapped(&size, area.width, Paint::Faint));
    words.extend(canvas.wrapped(
        &say!(lang, "Press space to start it.", "스페이스를 누르면 시작합니다."),
        area.width,
        Paint::Accent,
    ));
    canvas.lines(take_bottom(&mut area, words.len() as u16), words);
    take_bottom(&mut area, 1);
    if let Some(pane) = menu.preview.as_ref().and_then(|viewer| Pane::all(viewer).next()) {
        board::draw_bare(canvas, area, pane);
        canvas.shown.boards.clear();
    }
}
