//! Runs the user's program again, on a thread of its own, when its source or the case changes.

use std::sync::mpsc::Sender;
use std::thread::{self, JoinHandle};

use super::Message;
use crate::app::{App, running_program};
use crate::program::Cancel;
use crate::solvers::Puzzle;
use crate::versus::CaseRecorder;

#[derive(Default)]
pub(super) struct Rerun {
    /// Whether the source has been saved since it was last built.
    pub is_stale: bool,
    /// The case that was last asked for.
    asked: Option<Puzzle>,
    /// The latest job. It hands its build on to the next.
    job: Option<(Cancel, JoinHandle<Option<CaseRecorder>>)>,
}

impl Rerun {
    /// Starts a run if the app lacks one, and drops any that is under way. It tells if it did.
    pub fn keep_up(&mut self, app: &mut App, messages: &Sender<Message>) -> bool {
        let Some(viewer) = app.viewer() else { return false };
        let Some((yours, puzzle)) = viewer.program() else { return false };
        let is_asked = self
            .asked
            .as_ref()
            .map_or_else(|| viewer.recording().is_some(), |asked| asked.is_same_run(puzzle));
        if is_asked && !self.is_stale {
            return false;
        }
        let (options, puzzle, messages) = (yours.options.clone(), puzzle.clone(), messages.clone());
        app.notice = Some(running_program(app.settings.lang, &options.subject.name()));
        self.asked = Some(puzzle.clone());

        let is_stale = std::mem::take(&mut self.is_stale);
        let (last, cancel) = (self.cancel(), Cancel::default());
        let own_cancel = cancel.clone();
        let job = thread::spawn(move || {
            let built = last.and_then(|last| last.join().ok().flatten()).filter(|_| !is_stale);
            let mut recorder = None;
            let result = built.map_or_else(|| CaseRecorder::build(&options, &cancel), Ok).and_then(
                |built| {
                    let recorder = recorder.insert(built);
                    recorder.cancel = cancel.clone();
                    recorder.record(&puzzle)
                },
            );
            if !cancel.is_cancelled() {
                let _ = messages.send(Message::Recorded(Box::new(result)));
            }
            recorder
        });
        self.job = Some((own_cancel, job));
        true
    }

    fn cancel(&mut self) -> Option<JoinHandle<Option<CaseRecorder>>> {
        let (cancel, job) = self.job.take()?;
        cancel.cancel();
        Some(job)
    }
}

/// The program's processes and folders must be gone before the viewer is.
impl Drop for Rerun {
    fn drop(&mut self) {
        drop(self.cancel().map(JoinHandle::join));
    }
}
