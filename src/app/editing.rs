//! Into the editor and out of it again, and the actions in it that need a prompt or a notice.

use std::mem;

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::{Action, App, Ask, Dialog, Edit, Editor, Popup, Reply, Request, Screen, Viewer};
use crate::input::InputText;
use crate::lang::{Lang, say};
use crate::solvers::{Problem, Variant};

impl App {
    /// The editor, whether it is on the screen or set aside while its drawing is being watched.
    pub fn editor(&self) -> Option<&Editor> {
        match &self.screen {
            Screen::Editor(editor) => Some(editor),
            _ => self.set_aside.as_deref(),
        }
    }

    pub(super) fn editor_mut(&mut self) -> Option<&mut Editor> {
        match &mut self.screen {
            Screen::Editor(editor) => Some(editor),
            _ => self.set_aside.as_deref_mut(),
        }
    }

    /// Opens the editor on the case that is shown, or goes back to the unsaved drawing.
    pub(super) fn open_editor(&mut self) {
        let set_aside = self.set_aside.take();
        let shown = match &self.screen {
            Screen::Menu(menu) => menu.preview.as_ref(),
            _ => self.viewer(),
        };
        let fresh = || shown.and_then(Editor::on).map(Box::new);
        let Some(editor) = set_aside.or_else(fresh) else {
            let problem = shown.and_then(Viewer::problem);
            self.notice = Some(cannot_edit(self.settings.lang, problem));
            return;
        };
        let left = mem::replace(&mut self.screen, Screen::Editor(editor));
        if let (Screen::Viewer(viewer), Some(editor)) = (left, self.editor_mut()) {
            editor.set_challenge(viewer.mistake());
            editor.is_mystery = viewer.is_mystery;
            editor.opener = Some(viewer);
        }
    }

    /// Shows the drawing in the viewer. Unsaved work is set aside, to come back to.
    fn watch_drawing(&mut self) {
        let (lang, Screen::Editor(editor)) = (self.settings.lang, &mut self.screen) else { return };
        editor.refresh();
        if !editor.assessment.can_search() {
            self.notice = Some(say!(
                lang,
                "There is no search to watch until that is mended.",
                "이것부터 고쳐야 탐색을 볼 수 있습니다."
            ));
            return;
        }
        let viewer = editor.take_viewer(lang);
        match mem::replace(&mut self.screen, Screen::Viewer(viewer)) {
            Screen::Editor(editor) if editor.is_unsaved() => {
                self.set_aside = Some(editor);
                self.notice = Some(say!(
                    lang,
                    "Space steps through it, and e goes back to drawing.",
                    "스페이스로 한 단계씩 봅니다. e 키를 누르면 편집으로 돌아갑니다."
                ));
            }
            // The file was not watched meanwhile, so that no change to it could touch the drawing.
            _ => self.requests.push(Request::Reload),
        }
    }

    pub(super) fn update_editor(&mut self, action: Action) {
        let (lang, Screen::Editor(editor)) = (self.settings.lang, &mut self.screen) else { return };
        // A stroke lasts only while the mouse drags, or Shift and an arrow follow each other.
        if !matches!(action, Action::Edit(Edit::Drag(_) | Edit::DragTo(_))) {
            editor.end_stroke();
        }
        match action {
            Action::Close if editor.pen.pending.is_some() => editor.pen.pending = None,
            Action::Close | Action::Edit(Edit::Watch) => self.watch_drawing(),
            Action::Edit(Edit::Save) => self.begin_saving(None),
            Action::Edit(Edit::Turn(dial, by)) => {
                editor.dial = dial.unwrap_or(editor.dial);
                match editor.selected_dial().turned(editor.puzzle(), by) {
                    Some(next) => editor.change_to(next),
                    None => {
                        self.notice = Some(say!(
                            lang,
                            "That is the limit ({range}).",
                            "더 바꿀 수 없습니다({range}).",
                            range = editor.selected_dial().range_words(lang)
                        ))
                    }
                }
            }
            Action::Edit(Edit::AskValue(dial)) => {
                editor.dial = dial.unwrap_or(editor.dial);
                self.popup = Some(Popup::Prompt(Ask::Dial, Default::default()));
            }
            Action::Edit(Edit::Challenge) => {
                let mistakes = editor.puzzle().problem.mistakes().map(Some).chain([None]);
                let answers = mistakes.map(Reply::Challenge).collect();
                self.ask(Dialog::new(
                    challenge_title(lang),
                    say!(
                        lang,
                        "Which mistake will you try to break?",
                        "어떤 실수의 반례를 만들어 볼까요?"
                    ),
                    answers,
                ));
            }
            Action::Explain if editor.is_mystery => {
                self.notice = Some(mystery_is_not_explained(lang))
            }
            Action::Explain => self.popup = editor.challenge.map(Popup::Explanation),
            Action::Zoom(_) | Action::Overview => editor.look(action, &self.shown),
            Action::Edit(edit) => editor.update(edit, &self.shown),
            _ => {}
        }
    }

    /// Sets a dial to what was typed. It is `None` if the judge would not allow that.
    pub(super) fn set_dial(&mut self, typed: &str) -> Option<()> {
        let editor = self.editor_mut()?;
        editor.selected_dial().typed(editor.puzzle(), typed).map(|next| editor.change_to(next))
    }

    /// What the mouse does on the editor's board, where it paints instead of panning.
    pub(super) fn point_at_drawing(&mut self, mouse: MouseEvent) -> Option<Action> {
        let (Screen::Editor(editor), [view]) = (&mut self.screen, &self.shown.boards[..]) else {
            return None;
        };
        let at = Position::new(mouse.column, mouse.row);
        let cell = view.visible.clamp(view.cell_at(at));
        let edit = match mouse.kind {
            MouseEventKind::Down(button) => {
                editor.end_stroke();
                view.rect.contains(at).then_some(Edit::Press(cell, button == MouseButton::Right))
            }
            MouseEventKind::Drag(_) => Some(Edit::DragTo(cell)),
            // A pair can be dragged from its first cell to its second.
            MouseEventKind::Up(_) => {
                let has_travelled = editor.pen.pending.is_some_and(|start| start != editor.cursor);
                (editor.end_stroke() && has_travelled).then_some(Edit::Touch)
            }
            _ => None,
        };
        edit.map(Action::Edit)
    }
}

impl Editor {
    /// An editor on the case in a viewer. A mistake that is running there becomes the challenge.
    fn on(viewer: &Viewer) -> Option<Self> {
        let mut editor = Self::new(viewer.document()?.clone(), viewer.case, None)?;
        if let Some(variant) = viewer.variant().filter(|it| !it.is_mistake()) {
            editor.preview.set_variant(variant);
        }
        editor.set_challenge(viewer.mistake());
        Some(editor)
    }

    /// The viewer that it was opened from, on the drawing. If nothing changed, it is as it was left.
    fn take_viewer(&mut self, lang: Lang) -> Box<Viewer> {
        let is_unsaved = self.is_unsaved();
        let drawing = self.preview.document().filter(|_| is_unsaved);
        let (mut document, case) =
            drawing.map_or_else(|| self.origin.clone(), |it| (it.clone(), 0));
        if document.source.path.is_none() {
            document.source.name = drawing_name(lang, &document.source, is_unsaved);
        }
        let mut viewer =
            self.opener.take().unwrap_or_else(|| Viewer::plain(document.clone()).into());
        let name = |mistake: Option<&Variant>| mistake.map(|it| it.name);
        let has_other_rival = name(viewer.mistake()) != name(self.challenge);
        if has_other_rival {
            viewer
                .set_variant(self.preview.variant().unwrap_or(document.problem.default_variant()));
            viewer.choose_rival(self.challenge, false);
        }
        let has_other_case =
            viewer.case().map(|it| &it.puzzle) != Some(&document.cases[case].puzzle);
        viewer.set_document(document);
        viewer.case = case;
        if has_other_case || has_other_rival {
            viewer.camera = Default::default();
            viewer.restart();
        }
        viewer
    }
}

/// Why a case of this problem does not open in the editor.
pub(crate) fn cannot_edit(lang: Lang, problem: Option<&Problem>) -> String {
    match problem.filter(|problem| problem.kit.is_none()) {
        Some(Problem { name, .. }) => say!(
            lang,
            "The {name} problem has no editor. Change its file, and the viewer follows.",
            "{name} 문제에는 편집기가 없습니다. 파일을 고치면 뷰어에 바로 반영됩니다."
        ),
        None => say!(
            lang,
            "A damaged case cannot be drawn on. Mend it in the file first.",
            "오류가 있는 케이스는 편집할 수 없습니다. 먼저 파일에서 고치세요."
        ),
    }
}

/// What to call a drawing that came from `source`. A blank board has no name of its own.
pub(crate) fn drawing_name(lang: Lang, source: &InputText, is_unsaved: bool) -> String {
    let name = if source.name.is_empty() {
        say!(lang, "new case", "새 케이스")
    } else {
        source.short_name().into()
    };
    if is_unsaved { format!("{name} ({})", unsaved(lang)) } else { name }
}

pub(crate) fn mystery_is_not_explained(lang: Lang) -> String {
    say!(
        lang,
        "This program is not explained: finding its bug is up to you.",
        "이 프로그램에는 설명이 없습니다. 버그를 직접 찾아보세요."
    )
}

pub(crate) fn challenge_title(lang: Lang) -> String {
    say!(lang, "Challenge", "도전")
}

pub(crate) fn unsaved(lang: Lang) -> String {
    say!(lang, "unsaved", "저장 안 됨")
}
