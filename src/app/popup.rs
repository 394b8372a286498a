//! What can lie over the screen: help, a message, a list to pick from, or a field to type in.

use std::mem;

use tui_input::{Input, InputRequest};

use super::{Action, App, Breakpoint, Context, Dialog, Request, Viewer};
use crate::lang::say;
use crate::solvers::Variant;

pub(crate) enum Popup {
    Help {
        scroll: usize,
    },
    Explanation(&'static Variant),
    /// An error, laid out already.
    Message(String),
    Picker(Picker),
    Dialog(Dialog),
    Prompt(Ask, Input),
    /// A case that is being typed or pasted.
    NewCase(String),
}

/// What a prompt asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ask {
    Step,
    Path,
    BreakAt,
    BreakDistance,
    /// The value for the problem's trigger with this index.
    BreakOwn(usize),
    SavePath,
    /// The value of the editor's selected dial.
    Dial,
}

pub(crate) struct Picker {
    /// The action that opened it.
    pub purpose: Action,
    pub choices: Vec<Pick>,
    pub selected: usize,
}

#[derive(Clone, Copy)]
pub(crate) enum Pick {
    Variant(&'static Variant),
    /// The run to compare with, or none.
    Versus(Option<&'static Variant>),
    /// The user's program, as the run to compare with.
    UserProgram,
    Toggle(Breakpoint),
    Ask(Ask),
}

impl Popup {
    /// The popup that an action opens over the viewer, if it opens one.
    pub(super) fn for_viewer(purpose: Action, viewer: &Viewer) -> Option<Self> {
        let variants = viewer.problem().map_or(&[][..], |problem| problem.variants);
        let triggers = viewer.problem().map_or(&[][..], |problem| problem.triggers);
        let place = |variant: &Variant| {
            variants.iter().position(|it| it.name == variant.name && !viewer.is_mystery)
        };
        let (choices, selected) = match purpose {
            Action::Explain => return viewer.mistake().map(Self::Explanation),
            Action::PickVariant => {
                (variants.iter().map(Pick::Variant).collect(), place(viewer.variant()?))
            }
            Action::PickVersus => {
                let others = variants.iter().map(Some).chain([None]);
                let user_program = viewer.user_program.as_ref().map(|_| Pick::UserProgram);
                (
                    others.map(Pick::Versus).chain(user_program).collect(),
                    viewer.versus.map_or(Some(1), place),
                )
            }
            Action::Breakpoints => {
                let plain = triggers.iter().filter(|it| it.prompt.is_none());
                let kinds: Vec<_> = plain.map(|it| Breakpoint::Own(it, 0)).collect();
                let own = viewer.breakpoints.iter().filter(|set| !kinds.contains(set));
                let valued = (0..triggers.len()).filter(|&it| triggers[it].prompt.is_some());
                let asks = [Ask::BreakAt, Ask::BreakDistance]
                    .into_iter()
                    .chain(valued.map(Ask::BreakOwn))
                    .map(Pick::Ask);
                (kinds.iter().chain(own).copied().map(Pick::Toggle).chain(asks).collect(), None)
            }
            _ => return None,
        };
        Some(Self::Picker(Picker { purpose, choices, selected: selected.unwrap_or(0) }))
    }

    pub(super) fn contexts(&self) -> Vec<Context> {
        use Context::*;
        match self {
            Self::Help { .. } | Self::Explanation(_) | Self::Message(_) => {
                vec![Reading, List, Leaving, Always]
            }
            Self::Picker(_) | Self::Dialog(_) => vec![Picker, List, Leaving, Always],
            Self::Prompt(..) => vec![Prompt, Always],
            Self::NewCase(_) => vec![NewCase, Always],
        }
    }
}

impl App {
    pub(super) fn update_popup(&mut self, action: Action) {
        match (&mut self.popup, action) {
            (Some(Popup::Dialog(_)), _) => self.update_dialog(action),
            (Some(Popup::Help { scroll }), Action::Select(by)) => {
                *scroll = scroll.saturating_add_signed(by).min(self.shown.most_scroll);
            }
            (Some(Popup::Picker(picker)), Action::Select(by)) => {
                picker.selected =
                    picker.selected.saturating_add_signed(by).min(picker.choices.len() - 1);
            }
            (Some(Popup::Picker(picker)), Action::SelectAt(index)) => {
                picker.selected = index;
                self.update_popup(Action::Accept);
            }
            (Some(Popup::Picker(picker)), Action::Accept) => {
                let choice = picker.choices[picker.selected];
                self.popup = None;
                self.choose(choice);
            }
            (Some(Popup::Prompt(ask, input)), Action::Accept) => {
                let (ask, typed) = (*ask, input.value().to_owned());
                match self.answer(ask, typed.trim()) {
                    Some(()) => self.popup = None,
                    None => {
                        self.notice = Some(say!(
                            self.settings.lang,
                            "That is not what is asked for. Change it, or press Esc.",
                            "입력한 값을 이해하지 못했습니다. 고쳐 쓰거나 Esc 키를 누르세요."
                        ))
                    }
                }
            }
            (Some(Popup::NewCase(text)), Action::Accept) => {
                // If it cannot be read it stays in the field, so that nothing typed is lost.
                let text = mem::take(text);
                if let Err(error) = self.open_text(&text) {
                    self.notice = error.lines().next().map(str::to_owned);
                    self.popup = Some(Popup::NewCase(text));
                }
            }
            (_, Action::Close) => self.popup = None,
            _ => {}
        }
    }

    /// Edits the field that is open, if one is. Enter comes as a newline.
    pub fn edit(&mut self, request: InputRequest) {
        match (&mut self.popup, request) {
            (Some(Popup::Prompt(_, input)), _) => drop(input.handle(request)),
            (Some(Popup::NewCase(text)), InputRequest::InsertChar(symbol)) => text.push(symbol),
            (Some(Popup::NewCase(text)), InputRequest::DeletePrevChar) => drop(text.pop()),
            _ => {}
        }
    }

    fn choose(&mut self, choice: Pick) {
        let Some(viewer) = self.viewer_mut() else { return };
        match choice {
            Pick::Variant(variant) => {
                viewer.is_mystery &= !viewer.variant().is_some_and(Variant::is_mistake);
                viewer.set_variant(variant);
            }
            Pick::Versus(versus) => viewer.choose_rival(versus, false),
            Pick::UserProgram => viewer.choose_rival(None, true),
            Pick::Toggle(breakpoint) => return viewer.toggle(breakpoint),
            Pick::Ask(ask) => return self.update(Action::Ask(ask)),
        }
        let step = viewer.scene().map_or(0, |scene| scene.step());
        viewer.restart();
        if let Pick::Versus(_) | Pick::UserProgram = choice {
            viewer.runs.seek(step);
        }
    }

    /// Acts on what was typed at a prompt. It is `None` if that makes no sense.
    fn answer(&mut self, ask: Ask, typed: &str) -> Option<()> {
        let breakpoint = match ask {
            Ask::Path => {
                let path = typed.trim_matches(['"', '\'']);
                return (!path.is_empty()).then(|| self.requests.push(Request::Open(path.into())));
            }
            Ask::SavePath => return self.save_to(typed.trim_matches(['"', '\''])),
            Ask::Dial => return self.set_dial(typed),
            Ask::Step => {
                let step = typed.replace([',', '_'], "").parse().ok()?;
                return self
                    .viewer_mut()
                    .map(|viewer| viewer.update(Action::Seek(step), &Default::default()));
            }
            Ask::BreakDistance => Breakpoint::Distance(typed.parse().ok()?),
            Ask::BreakOwn(index) => {
                Breakpoint::Own(self.viewer()?.problem()?.triggers.get(index)?, typed.parse().ok()?)
            }
            Ask::BreakAt => Breakpoint::At(self.viewer()?.scene()?.space.find(typed)?),
        };
        self.viewer_mut().map(|viewer| viewer.toggle(breakpoint))
    }
}
