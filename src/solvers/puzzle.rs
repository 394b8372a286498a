//! One case of any problem. Only that problem's folder knows what is in it.

use std::any::Any;
use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::sync::{Arc, OnceLock};

use super::Problem;
use crate::compare::Rules;
use crate::search::{Cell, Map, Ops, Space};
use crate::stepper::{Cursor, Ledger};

/// What the rest of the program asks of a problem's own type of case.
pub(crate) trait Case: Rules + Any + Debug + Send + Sync + RefUnwindSafe {
    fn space(&self) -> Space;

    /// The ledger before the first step.
    fn ledger(&self) -> Box<dyn Ledger>;

    /// How many times over a correct search may visit a position: its layers, restarts or legs.
    fn passes(&self) -> u64 {
        1
    }

    /// On a grid, the same case on another map, with its positions where `moved` puts them.
    fn with_map(&self, _map: Map, _moved: &dyn Fn(Cell) -> Cell) -> Option<Puzzle> {
        None
    }
}

/// One case of a problem, ready to be searched.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(crate) problem: &'static Problem,
    pub(crate) case: Arc<dyn Case>,
    pub(super) equals: fn(&Self, &Self) -> bool,
    /// The input that this case is a part of, and how many cases come before it there.
    pub(crate) batch: Option<(Arc<Batch>, usize)>,
}

/// Cases that a program reads in one run, so that it can leak state from one into the next.
#[derive(Debug)]
pub(crate) struct Batch {
    pub puzzles: Vec<Puzzle>,
    /// Each case with what would leak into it. Worked out once, if a mistake asks.
    pub leaked: OnceLock<Vec<Puzzle>>,
}

impl Puzzle {
    /// The name of the problem that this is a case of, such as `maze`.
    pub fn problem(&self) -> &'static str {
        self.problem.name
    }

    pub(crate) fn new<T: Case + PartialEq>(problem: &'static Problem, case: T) -> Self {
        let equals = |one: &Self, other: &Self| one.get::<T>() == other.get::<T>();
        Self { problem, case: Arc::new(case), equals, batch: None }
    }

    /// The case as its own problem knows it.
    pub(crate) fn get<T: Case>(&self) -> &T {
        (&*self.case as &dyn Any).downcast_ref().expect("a problem is handed only its own cases")
    }

    /// A changed copy, in the same place of the same input.
    pub(crate) fn edited<T: Case + Clone>(&self, edit: impl FnOnce(&mut T)) -> Self {
        let mut case = self.get::<T>().clone();
        edit(&mut case);
        Self { case: Arc::new(case), ..self.clone() }
    }

    pub(crate) fn map(&self) -> Option<Map> {
        self.case.space().grid().map(|grid| grid.map.clone())
    }

    /// How many positions its input spells out.
    pub(crate) fn size(&self) -> usize {
        let space = self.case.space();
        space.grid().map_or(space.len(), |grid| grid.map.inside.len())
    }

    /// The most entries that a correct search may take.
    pub(crate) fn states(&self) -> u64 {
        self.case.space().len() as u64 * self.case.passes()
    }

    /// Stands before the first of these ops.
    pub(crate) fn cursor(&self, ops: Ops) -> Cursor {
        Cursor::new(ops, self.case.space(), self.case.ledger())
    }

    /// What a correct program prints.
    pub(crate) fn right_answer(&self) -> i64 {
        // Only a mistake runs out of its budget.
        self.problem.fastest_variant().solver(self).answer().unwrap_or(-1)
    }

    /// This case alone, as the judge would write it.
    pub(crate) fn to_text(&self) -> String {
        (self.problem.format.write)(std::slice::from_ref(self))
    }

    /// Whether a program sees the same in both: the same case, after the same cases.
    pub(crate) fn is_same_run(&self, other: &Self) -> bool {
        self == other && self.earlier() == other.earlier()
    }

    /// The cases before this one in its input.
    pub(crate) fn earlier(&self) -> &[Self] {
        self.batch.as_ref().map_or(&[], |(batch, position)| &batch.puzzles[..*position])
    }

    /// Tells each of `puzzles` that they are one input, in this order.
    pub(crate) fn link(puzzles: &mut [Self]) {
        let alone = puzzles.iter().map(|puzzle| Self { batch: None, ..puzzle.clone() }).collect();
        let batch = Arc::new(Batch { puzzles: alone, leaked: OnceLock::new() });
        for (position, puzzle) in puzzles.iter_mut().enumerate() {
            puzzle.batch = Some((Arc::clone(&batch), position));
        }
    }
}

/// Two cases are equal when they are written alike, whatever input they came in.
impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.problem == other.problem && (self.equals)(self, other)
    }
}
