//! A dialog in a box, with its answers listed under it.

use ratatui::layout::Rect;

use super::canvas::{Canvas, take_bottom, window};
use super::popup::{open, text_width};
use crate::app::{Action, Departure, Dialog, Reply};
use crate::lang::{Lang, say};
use crate::theme::Paint;

const WIDTH: u16 = 68;

pub(super) fn draw(canvas: &mut Canvas, screen: Rect, dialog: &Dialog) {
    let text = canvas.wrapped(&dialog.text, text_width(screen, WIDTH), Paint::Text);
    let count = dialog.answers.len();
    let mut area = open(canvas, screen, &dialog.title, WIDTH, text.len() + 1 + count);
    // On a small screen the answers keep their room, and the text gives way.
    let list = take_bottom(&mut area, count as u16);
    canvas.lines(area, text);

    let first = window(dialog.selected, count, list.height.into());
    for (row, (index, answer)) in list.rows().zip(dialog.answers.iter().enumerate().skip(first)) {
        let (mark, paint) =
            if index == dialog.selected { ('>', Paint::Selected) } else { (' ', Paint::Text) };
        canvas.fill(row, paint);
        canvas.text(row, &format!("{mark} {}", reply_label(canvas.lang, answer)), paint);
        canvas.button(row, Action::SelectAt(index));
    }
}

fn reply_label(lang: Lang, answer: &Reply) -> String {
    let phrase = match answer {
        Reply::Save => say!("Save it first", "먼저 저장하기"),
        Reply::Discard(Departure::Quit) => {
            say!("Quit without saving", "저장하지 않고 끝내기")
        }
        Reply::Discard(_) => say!("Go on without saving", "저장하지 않고 넘어가기"),
        Reply::Write(_) => say!("Yes, write it", "예, 저장합니다"),
        Reply::AnotherName(_) => say!("Save under another name", "다른 이름으로 저장하기"),
        Reply::Cancel => say!("Go back", "돌아가기"),
        Reply::Challenge(None) => return say!(lang, "none: just draw", "도전 없이 그리기"),
        Reply::Challenge(Some(it)) => return it.name.to_owned(),
    };
    lang.pick(phrase).to_owned()
}
