//! Answering the question on the screen, and quiz mode, which finds one question after another.

use super::{Action, Viewer};
use crate::quiz::{Quiz, Round};
use crate::stepper::StepSize;

impl Viewer {
    /// The round that still waits for its answer.
    pub fn open_round(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| !round.is_revealed)
    }

    /// Lets the open round, the lesson or the quiz have an action. It is false if none wants it.
    pub(super) fn teach(&mut self, action: Action) -> bool {
        self.answer(action) || self.follow_lesson(action) || self.run_quiz(action)
    }

    /// Another run has other questions, and a score of its own.
    pub(super) fn restart_quiz(&mut self) {
        (self.quiz, self.round) = (self.quiz.take().map(|_| Quiz::default()), None);
    }

    fn answer(&mut self, action: Action) -> bool {
        let Some(round) = self.round.as_mut().filter(|it| !it.is_revealed) else { return false };
        match action {
            Action::Select(by) => round.move_cursor(by),
            Action::SelectAt(index) => round.pick(index),
            Action::InspectAt(node, layer) => round.pick_node(node, layer),
            Action::Digit(digit) => round.press_digit(digit),
            Action::Back if !round.typed.is_empty() => drop(round.typed.pop()),
            Action::Accept => round.accept(),
            Action::Reveal => round.reveal(),
            // The inspector lists a cell's future.
            Action::Inspect => {}
            _ => return false,
        }
        if round.is_revealed {
            if let (Some(quiz), Some(run)) = (&mut self.quiz, self.runs.all.first()) {
                quiz.record(round, run.scene());
                self.runs.seek(round.question.reveal);
            }
            self.show_lesson_answer();
        }
        true
    }

    fn run_quiz(&mut self, action: Action) -> bool {
        match (action, self.quiz.is_some()) {
            (Action::Quiz, true) => (self.quiz, self.round) = (None, None),
            (Action::Quiz, false) => {
                self.quiz = Some(Quiz::default());
                self.ask_next(None);
            }
            (_, false) => return false,
            (Action::NextQuestion, _) => drop(self.ask_next(None)),
            (Action::Forward, _) => return self.ask_next(Some(self.step_size)),
            (Action::Back, _) => match self.round.take().filter(|round| round.is_revealed) {
                Some(round) => self.ask(Round::new(round.question)),
                None => return false,
            },
            (Action::Seek(_) | Action::End | Action::RunForward | Action::RunBack, _)
            | (Action::WhereWrong | Action::NextVisit | Action::SwapSides, _) => {
                self.round = None;
                return false;
            }
            _ => return false,
        }
        true
    }

    /// Goes to the next question. Given a step size, it is false if there is none within it.
    fn ask_next(&mut self, step_size: Option<StepSize>) -> bool {
        (self.round, self.is_playing) = (None, false);
        let starts_over = step_size.is_none() && self.runs.is_over();
        let topics = self.problem().map_or(&[][..], |problem| problem.topics);
        let (Some(quiz), Some(run)) = (&mut self.quiz, self.runs.all.first_mut()) else {
            return false;
        };
        // On a finished run a new quiz begins again, but a finished quiz keeps its score up.
        let from = match starts_over && quiz.tally() == Default::default() {
            true => run.stepper.cursor_at(0),
            false => run.stepper.cursor().clone(),
        };
        match quiz.next(topics, from, step_size) {
            Ok(question) => self.ask(Round::new(question)),
            Err(_) if step_size.is_some() => return false,
            Err(step) => self.runs.seek(step),
        }
        true
    }

    fn ask(&mut self, round: Round) {
        self.runs.seek(round.question.step);
        (self.round, self.inspector) = (Some(round), None);
    }
}
