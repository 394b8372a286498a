//! A dialog with a few answers to pick from, and what each answer does.

use super::{Action, App, Departure, Popup, Request};
use crate::editor::SaveRequest;
use crate::solvers::Variant;

pub(crate) struct Dialog {
    pub title: String,
    pub text: String,
    /// The first is selected at the start, so it is never one that loses work unannounced.
    pub answers: Vec<Reply>,
    pub selected: usize,
}

pub(crate) enum Reply {
    Save,
    Discard(Departure),
    Write(Box<SaveRequest>),
    /// Asks for a path again, starting from this one.
    AnotherName(String),
    Challenge(Option<&'static Variant>),
    Cancel,
}

impl Dialog {
    pub(super) fn new(title: String, text: String, answers: Vec<Reply>) -> Self {
        Self { title, text, answers, selected: 0 }
    }
}

impl App {
    pub(super) fn ask(&mut self, dialog: Dialog) {
        self.popup = Some(Popup::Dialog(dialog));
    }

    pub(super) fn update_dialog(&mut self, action: Action) {
        let Some(Popup::Dialog(mut dialog)) = self.popup.take() else { return };
        let last = dialog.answers.len() - 1;
        match action {
            Action::Close => {}
            Action::Accept => self.take_answer(dialog.selected, dialog.answers),
            Action::SelectAt(index) => self.take_answer(index.min(last), dialog.answers),
            Action::Select(by) => {
                dialog.selected = dialog.selected.saturating_add_signed(by).min(last);
                self.ask(dialog);
            }
            _ => self.ask(dialog),
        }
    }

    fn take_answer(&mut self, index: usize, mut answers: Vec<Reply>) {
        match answers.remove(index) {
            Reply::Save => {
                let departure = answers.into_iter().find_map(|other| match other {
                    Reply::Discard(departure) => Some(departure),
                    _ => None,
                });
                self.begin_saving(departure);
            }
            Reply::Discard(departure) => self.leave(departure),
            Reply::Write(order) => self.requests.push(Request::Save(order)),
            Reply::AnotherName(path) => self.ask_where_to_save(path),
            Reply::Challenge(mistake) => {
                self.editor_mut().into_iter().for_each(|editor| editor.set_challenge(mistake));
            }
            Reply::Cancel => {}
        }
    }
}
