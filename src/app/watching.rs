//! A program's own search on the screen: its readings, its searches, and its new runs.

use std::sync::Arc;

use super::camera::Camera;
use super::{Action, App, Breakpoint, Content, Layers, Popup, Screen, Viewer};
use crate::infer::Case;
use crate::input::{self, InputText};
use crate::lang::{Lang, say};
use crate::program::{self, program_error};
use crate::watch::{Drawn, Replay, Watched};

pub(crate) struct Watching {
    pub drawn: Arc<Drawn>,
    /// An input that has been pasted, and is still to be run.
    pub pasted: Option<InputText>,
}

impl Viewer {
    pub fn of_program(drawn: Drawn, case: usize) -> Self {
        let mut viewer = Self::with(
            Content::Program(Watching { drawn: Arc::new(drawn), pasted: None }),
            case,
            None,
        );
        viewer.reset_camera();
        viewer
    }

    pub fn watching(&self) -> Option<&Watching> {
        if let Content::Program(watching) = &self.content { Some(watching) } else { None }
    }

    pub fn watching_mut(&mut self) -> Option<&mut Watching> {
        if let Content::Program(watching) = &mut self.content { Some(watching) } else { None }
    }

    /// The case of the program that is on the screen.
    pub fn replay(&self) -> Option<&Replay> {
        self.runs.all.first()?.replay()
    }

    /// Agents start out on one board, unless there are floors to keep apart.
    pub(super) fn reset_camera(&mut self) {
        let drawn = self.watching().map(|it| &it.drawn);
        let shares_a_board = drawn
            .is_some_and(|it| !it.has_floors() && it.drawing.planes.iter().any(|it| it.agent > 0));
        self.camera = Camera {
            layers: if shares_a_board { Layers::Merged } else { Layers::Following },
            ..Camera::default()
        };
    }

    /// Does what only a program's run can do, if that is what the action asks for.
    pub(super) fn watch(&mut self, action: Action) -> bool {
        let Some(replay) = self.replay().cloned() else { return false };
        let Drawn { watched, reading, drawing, .. } = &*replay.drawn;
        match action {
            Action::NextReading => {
                let next = (reading + 1) % watched.readings.len().max(1);
                self.redraw(Arc::new(Drawn::new(watched.clone(), next)), true);
            }
            Action::Tree if drawing.costs.is_some() => {
                self.shows_tree = !self.shows_tree;
                self.redraw(replay.drawn.clone(), true);
            }
            Action::Search(by) if replay.is_seen() => {
                let step = self.scene().map_or(0, |scene| scene.step());
                let now = replay.search_at(step);
                // The first press finishes the search that is under way.
                let by = by - isize::from(by == 1 && step < replay.end_of(now));
                let search = now.saturating_add_signed(by).min(drawing.forest.starts.len() - 1);
                self.watch(Action::SearchAt(search));
            }
            Action::SearchAt(search) => {
                let case = drawing.cases.partition_point(|case| case.searches.end <= search);
                self.update(Action::Case(case as isize - self.case as isize), &Default::default());
                let end = self.replay().map_or(0, |replay| replay.end_of(search));
                self.update(Action::Seek(end), &Default::default());
            }
            _ => return false,
        }
        true
    }

    /// Shows another drawing, at the same point of the run. Its nodes may mean other things.
    fn redraw(&mut self, drawn: Arc<Drawn>, has_other_nodes: bool) {
        let step = self.scene().map_or(0, |scene| scene.step());
        let place = self.replay().map_or(0, |replay| replay.first_step()) + step;
        let place = if self.runs.is_over() && self.case + 1 == self.case_count() {
            u64::MAX
        } else {
            place
        };
        let drawing = &drawn.drawing;
        let first_step = |case: &Case| drawing.forest.steps_of(case.searches.clone()).start as u64;
        // The end of one case has the same place as the start of the next.
        let is_reached =
            |case: &&_| first_step(case) < place || (first_step(case) == place && step == 0);
        self.case = drawing.cases.iter().take_while(is_reached).count().saturating_sub(1);
        let step =
            drawing.cases.get(self.case).map_or(0, |case| place.saturating_sub(first_step(case)));
        self.content = Content::Program(Watching { drawn, pasted: None });
        if has_other_nodes {
            self.inspector = None;
            self.breakpoints.retain(|it| !matches!(it, Breakpoint::At(_)));
            self.reset_camera();
        }
        self.restart();
        self.runs.seek(step);
    }
}

impl App {
    /// Takes a new run of the program. If it no longer builds, the last one stays.
    pub fn watched(&mut self, result: Result<Watched, program::Error>) {
        let lang = self.settings.lang;
        let drawn = match result {
            Ok(watched) => Drawn::new(Arc::new(watched), 0),
            Err(error) => return self.show_program_error(&error),
        };
        self.popup.take_if(|popup| matches!(popup, Popup::Message(_)));
        let name = drawn.watched.options.name();
        match &mut self.screen {
            Screen::Viewer(viewer) => {
                let Some(old) = viewer.watching().map(|it| it.drawn.clone()) else { return };
                let fields = |it: &Drawn| it.interpretation().map(|it| it.fields(Lang::English));
                let is_on_grid = viewer.scene().is_some_and(|scene| scene.space.grid().is_some());
                let has_same_nodes = is_on_grid
                    && fields(&old) == fields(&drawn)
                    && old.drawing.planes == drawn.drawing.planes;
                viewer.redraw(Arc::new(drawn), !has_same_nodes);
                self.notice =
                    Some(say!(lang, "{name} ran again.", "{name} 파일을 다시 실행했습니다."));
            }
            _ => self.notice = None,
        }
    }

    /// Opens an example that was chosen from the menu, once it has run.
    pub fn open_example(&mut self, result: Result<Watched, program::Error>) {
        match result {
            Ok(watched) => {
                self.screen = Screen::Viewer(Box::new(Viewer::of_program(
                    Drawn::new(Arc::new(watched), 0),
                    0,
                )))
            }
            Err(error) => self.show_program_error(&error),
        }
        if self.presents {
            self.update(Action::Present);
        }
    }

    pub(super) fn show_program_error(&mut self, error: &program::Error) {
        let lang = self.settings.lang;
        self.notice = None;
        self.popup = Some(Popup::Message(input::error(lang, &program_error(lang, error))));
    }
}
