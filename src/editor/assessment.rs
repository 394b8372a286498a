//! What the judge, a correct search and perhaps a mistake make of a drawing.

use super::broken_rules;
use crate::search::{Op, Timing};
use crate::solvers::format::{Cause, Severity};
use crate::solvers::{Puzzle, Solver, Variant, VariantKind};
use crate::stepper::{Cursor, Scene};

/// A mistake that is only slow is broken by a case on which it pops this many times as often.
pub(crate) const SLOWDOWN: u64 = 2;
/// The events in a slice of work. It is short, so that the next stroke never has to wait.
const SLICE: u64 = 20_000;

pub(crate) struct Assessment {
    /// The rules that the drawing breaks.
    pub faults: Vec<Cause>,
    pub right: Cursor,
    pub wrong: Option<(&'static Variant, Cursor)>,
    pub as_the_mistake_sees_it: Puzzle,
    /// The scene just before anything first moves off the cell that it was drawn on.
    parked: Option<Scene>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Illegal(Cause),
    Searching,
    /// It is legal, and there is no challenge.
    Legal,
    MistakeHolds,
    MistakeIsWrong,
    MistakeIsSlow,
}

impl Assessment {
    pub fn new(puzzle: &Puzzle, correct: &Variant, mistake: Option<&'static Variant>) -> Self {
        let solver = mistake.map(|mistake| mistake.solver(puzzle));
        Self {
            as_the_mistake_sees_it: solver.as_ref().map_or(puzzle, |it| &it.puzzle).clone(),
            faults: broken_rules(puzzle.problem, &puzzle.to_text()),
            right: correct.solver(puzzle).cursor(),
            wrong: mistake.zip(solver.map(Solver::cursor)),
            parked: None,
        }
    }

    pub fn can_search(&self) -> bool {
        self.faults.iter().all(|cause| cause.severity() < Severity::Unsolvable)
    }

    pub fn is_busy(&self) -> bool {
        let mut cursors = self.wrong.iter().map(|wrong| &wrong.1).chain([&self.right]);
        self.can_search() && cursors.any(|cursor| cursor.scene.end.is_none())
    }

    pub fn work(&mut self) {
        let is_due = self.parked.is_none();
        let has_chosen = |scene: &Scene, _| {
            is_due
                && matches!(scene.last_op(), Some(Op::Note(it)) if it.kind.timing == Timing::Decision)
        };
        if self.right.run_until(self.right.scene.step() + SLICE, has_chosen) {
            self.parked = Some(self.right.scene.clone());
        }
        if let Some((_, wrong)) = &mut self.wrong {
            wrong.run_to(wrong.scene.step() + SLICE);
        }
    }

    /// As much of the correct search as can be shown with everything still where it was drawn.
    pub fn scene(&self) -> &Scene {
        self.parked.as_ref().unwrap_or(&self.right.scene)
    }

    pub fn answer(&self) -> Option<i64> {
        self.right.scene.answer()
    }

    pub fn verdict(&self) -> Standing {
        if let Some(cause) = self.faults.first() {
            return Standing::Illegal(cause.clone());
        }
        let Some((mistake, wrong)) = self.wrong.as_ref().filter(|_| !self.is_busy()) else {
            return if self.is_busy() { Standing::Searching } else { Standing::Legal };
        };
        let is_slow = wrong.scene.clock.pops >= SLOWDOWN * self.right.scene.clock.pops;
        match wrong.scene.answer() {
            None => Standing::MistakeIsSlow,
            answer if answer != self.answer() => Standing::MistakeIsWrong,
            _ if is_slow && mistake.kind == VariantKind::Slow => Standing::MistakeIsSlow,
            _ => Standing::MistakeHolds,
        }
    }
}
