//! The menu's list of example programs, and the source of the selected one.

use ratatui::layout::Rect;

use super::canvas::{Canvas, padded, shorten, take_bottom};
use crate::app::{Action, Menu};
use crate::examples::EXAMPLES;
use crate::lang::say;
use crate::theme::Paint;

pub(super) fn draw_list(canvas: &mut Canvas, frame: Rect, menu: &Menu) {
    for (row, (index, example)) in canvas.frame(frame, "").rows().zip(EXAMPLES.iter().enumerate()) {
        let (mark, paint) =
            if index == menu.selected { ('>', Paint::Selected) } else { (' ', Paint::Text) };
        canvas.fill(row, paint);
        canvas.text(row, &format!(" {mark} {}", example.name), paint);
        canvas.button(row, Action::SelectAt(index));
    }
}

pub(super) fn draw_preview(canvas: &mut Canvas, frame: Rect, menu: &Menu) {
    let (lang, example) = (canvas.lang, &EXAMPLES[menu.selected]);
    let mut area = padded(canvas.frame(frame, &example.files()[0]));
    let invitation = say!(
        lang,
        "Press space to run it. `bfscope examples {name}` writes a copy to change.",
        "스페이스를 누르면 실행합니다. 고쳐 쓸 사본은 `bfscope examples {name}` 명령으로 만듭니다.",
        name = example.name,
    );
    let mut words = canvas.wrapped(lang.pick(example.shows), area.width, Paint::Text);
    words.extend(canvas.wrapped(&invitation, area.width, Paint::Accent));
    canvas.lines(take_bottom(&mut area, words.len() as u16), words);
    take_bottom(&mut area, 1);
    let code = example.source.lines().skip_while(|line| !line.starts_with("def "));
    for (row, line) in area.rows().zip(code) {
        canvas.text(row, &shorten(line, row.width), Paint::Faint);
    }
}
