//! New text arrives: pasted, opened by path, or changed on disk.

use std::path::Path;

use tui_input::InputRequest;

use super::{App, Departure, Popup, Viewer};
use crate::input::{Document, InputText, Unreadable, error};
use crate::lang::{Lang, say};
use crate::solvers::Problem;

impl App {
    /// The file that is open, which should be watched for changes.
    pub fn path(&self) -> Option<&Path> {
        self.viewer()?.input().path.as_deref()
    }

    /// Pasted text goes into a prompt if one is open. Otherwise it is a case to run.
    pub fn paste(&mut self, text: &str) {
        match &mut self.popup {
            Some(Popup::Prompt(..)) => {
                let line =
                    text.lines().next().unwrap_or_default().chars().filter(|c| !c.is_control());
                line.take(4096).for_each(|symbol| self.edit(InputRequest::InsertChar(symbol)));
            }
            Some(Popup::NewCase(typed)) => {
                typed.push_str(&text.replace("\r\n", "\n").replace('\r', "\n"));
                self.update_popup(super::Action::Accept);
            }
            _ => {
                if let Err(error) = self.open_text(text) {
                    self.popup = Some(Popup::Message(error));
                }
            }
        }
    }

    /// Shows a file that was asked for, or why it cannot be shown.
    pub fn open(&mut self, name: &str, source: Result<InputText, Unreadable>) {
        match self.read(name, source, None) {
            Ok(document) => self.show(Viewer::plain(document)),
            Err(error) => self.popup = Some(Popup::Message(error)),
        }
    }

    pub(super) fn open_text(&mut self, text: &str) -> Result<(), String> {
        let name = say!(self.settings.lang, "pasted", "붙여 넣은 입력");
        let (lang, text) = (self.settings.lang, InputText::new(&name, text));
        // Beside a program, any text is its next input.
        if let Some(watching) = self.viewer_mut().and_then(Viewer::watching_mut) {
            watching.pasted = Some(text.map_err(|why| error(lang, &why.words(lang, &name)))?);
            self.popup = None;
            return Ok(());
        }
        let document = self.read(&name, text, None)?;
        self.show(Viewer::plain(document));
        Ok(())
    }

    /// Takes the open file's new text. If that is broken, the last good case stays.
    pub fn reload(&mut self, source: Result<InputText, Unreadable>) {
        let (lang, Some(old)) = (self.settings.lang, self.viewer().and_then(Viewer::document))
        else {
            return;
        };
        let is_shown = source.as_ref().is_ok_and(|source| source.text == old.source.text);
        let (name, problem, old_faults) =
            (old.source.name.clone(), old.problem, old.faults().count());
        if let Some(Popup::Message(_)) = self.popup {
            self.popup = None;
        }
        if is_shown {
            return;
        }
        let document = match source {
            Ok(source) => self
                .read(&name, Ok(source.clone()), Some(problem))
                .or_else(|error| self.read(&name, Ok(source), None).map_err(|_| error)),
            Err(why) => Err(error(lang, &why.words(lang, &name))),
        };
        let newly_broken = |document: Document| match document.faults().last() {
            Some((index, fault)) if document.faults().count() > old_faults => {
                Err(document.damage(lang, index, fault))
            }
            _ => Ok(document),
        };
        match (document.and_then(newly_broken), self.viewer_mut()) {
            (Ok(document), Some(viewer)) if document.problem == problem => {
                let (step, was_over) =
                    (viewer.scene().map_or(0, |it| it.step()), viewer.runs.is_over());
                viewer.case = viewer.case.min(document.cases.len() - 1);
                viewer.set_document(document);
                viewer.restart();
                if was_over && step > 0 {
                    viewer.runs.end()
                } else {
                    viewer.runs.seek(step)
                }
                self.notice = Some(say!(lang, "Reloaded {name}", "다시 읽었습니다: {name}"));
            }
            (Ok(document), _) => self.show(Viewer::plain(document)),
            (Err(error), _) => {
                self.popup = Some(Popup::Message(format!(
                    "{error}\n\n{}",
                    say!(
                        lang,
                        "The last good case stays open until the file is mended.",
                        "파일을 고칠 때까지 마지막으로 읽은 케이스를 그대로 둡니다."
                    )
                )));
            }
        }
    }

    /// Reads a text that has at least one whole case.
    fn read(
        &self,
        name: &str,
        source: Result<InputText, Unreadable>,
        problem: Option<&'static Problem>,
    ) -> Result<Document, String> {
        let lang = self.settings.lang;
        let document = source.and_then(|source| Document::read(source, problem));
        let document = document.map_err(|why| error(lang, &why.words(lang, name)))?;
        match document.first_fault().filter(|_| document.puzzles().next().is_none()) {
            Some((index, fault)) => Err(document.damage(lang, index, fault)),
            None => Ok(document),
        }
    }

    fn show(&mut self, viewer: Viewer) {
        self.depart(Departure::Open(Box::new(viewer)));
    }

    /// Puts the first thing that is odd about the open document in the footer.
    pub fn mention_oddities(&mut self) {
        let (lang, Some(document)) = (self.settings.lang, self.viewer().and_then(Viewer::document))
        else {
            return;
        };
        let damaged = document.first_fault().map(|(index, _)| case_is_damaged(lang, index + 1));
        self.notice = damaged.or(document.reading_notes(lang).into_iter().next());
    }
}

pub(crate) fn case_is_damaged(lang: Lang, number: usize) -> String {
    say!(lang, "Case {number} is damaged", "{number}번 케이스에 오류가 있습니다")
}
