//! One input for a program, with the answers that it is due to print.

use crate::input::{Document, check};
use crate::solvers::{Problem, Puzzle};

#[derive(Clone)]
pub(crate) struct TestCase {
    /// One, or for a problem whose input has a count, several.
    pub puzzles: Vec<Puzzle>,
    pub text: String,
    pub answers: Vec<i64>,
}

impl TestCase {
    /// `puzzles` is not empty.
    pub fn new(mut puzzles: Vec<Puzzle>) -> Self {
        Puzzle::link(&mut puzzles);
        let text = (puzzles[0].problem.format.write)(&puzzles);
        Self { answers: puzzles.iter().map(Puzzle::right_answer).collect(), puzzles, text }
    }

    /// The case, if the judge would allow it. The reader is asked, so the rules are in one place.
    pub fn legal(puzzles: Vec<Puzzle>) -> Option<Self> {
        let problem = puzzles.first()?.problem;
        let document = Document::of_text(problem, &(problem.format.write)(&puzzles))?;
        let is_legal = document.puzzles().eq(&puzzles) && check(&document).is_empty();
        is_legal.then(|| Self::new(puzzles))
    }

    /// Each input of a document, or `None` for one that is damaged or not allowed.
    pub fn each_in(document: &Document) -> Vec<Option<Self>> {
        let continues = |puzzle: &Puzzle| puzzle.batch.as_ref().is_some_and(|batch| batch.1 > 0);
        let inputs = document.cases.chunk_by(|_, next| next.puzzle.as_ref().is_ok_and(continues));
        inputs
            .map(|input| input.iter().map(|case| case.puzzle.clone().ok()).collect())
            .map(|puzzles: Option<_>| Self::legal(puzzles?))
            .collect()
    }

    /// The legal inputs in a text.
    pub(super) fn written(problem: &'static Problem, text: &str) -> Vec<Self> {
        Document::of_text(problem, text).iter().flat_map(Self::each_in).flatten().collect()
    }

    pub fn cells(&self) -> usize {
        self.puzzles.iter().map(Puzzle::size).sum()
    }

    /// What a correct program prints.
    pub fn expected(&self) -> String {
        self.answers.iter().map(|answer| format!("{answer}\n")).collect()
    }
}
