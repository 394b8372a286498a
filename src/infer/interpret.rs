//! Turns a record into a search of the board.
//!
//! A counterexample is too small to show much: on an open 2×2 board (row, col) and (col, row) fit
//! equally well. So the program's styles are learnt on a trial board, and carried over.

use std::collections::{BTreeMap, HashSet};

use super::fit::Evidence;
use super::follow::{Board, Followed, LoopStyle, follow};
use super::log::Log;
use super::loops::{self, Loop, LoopKey};
use super::reading::{Fields, Reading};
use crate::search::SearchTree;
use crate::solvers::Puzzle;

/// What the trial showed.
#[derive(Default)]
pub(super) struct TrialStyle {
    styles: Vec<LoopStyle>,
    /// The loops that took part in the trial, whether or not they were understood.
    tried: HashSet<LoopKey>,
    pub tree: SearchTree,
}

#[derive(Default)]
pub(super) struct Interpretation {
    pub search: Followed,
    /// One for each way in which the program writes its entries.
    pub readings: Vec<Reading>,

    styles: Vec<LoopStyle>,
}

impl TrialStyle {
    pub fn learn(log: &Log, trial: &Puzzle, given: Option<&Fields>) -> Self {
        let styles = Self::default().interpret(log, trial, None).styles;
        let style =
            Self { styles, tried: loops::keys(log).into_iter().collect(), ..Self::default() };
        Self { tree: style.interpret(log, trial, given).search.tree, ..style }
    }

    pub fn interpret(&self, log: &Log, puzzle: &Puzzle, given: Option<&Fields>) -> Interpretation {
        let Some(board) = &Board::of(puzzle) else { return Interpretation::default() };
        let keys = loops::keys(log);
        let loops = loops::loops(log, &keys);
        let mut searches: Vec<&Loop> =
            loops.iter().filter(|own| self.is_search(own, board)).collect();
        if searches.is_empty() && self.styles.is_empty() {
            // A search that is walled in takes its start and no more.
            searches.extend(loops.iter().min_by_key(|own| own.notes[0].entry));
        }
        // With two ways of writing entries, the user's fields are for the one of their length.
        let is_meant = |own: &Loop| given.is_some_and(|given| given.fields.len() == own.key.1);
        let are_for_all = !searches.iter().any(|own| is_meant(own));
        let style = |own: &Loop| {
            let evidence = Evidence { log, own, board };
            match (given.filter(|_| are_for_all || is_meant(own)), self.seen(own)) {
                (Some(given), seen) => evidence.obey(given, seen),
                (None, Some(seen)) => evidence.carry_over(seen),
                // Any few numbers can pass for packed cells, so those must have passed the trial.
                (None, None) => evidence
                    .infer()
                    .filter(|style| !(style.reading.is_packed() && self.tried.contains(&own.key))),
            }
        };
        let styles: BTreeMap<LoopKey, LoopStyle> =
            searches.iter().filter_map(|own| Some((own.key, style(own)?))).collect();
        let notes =
            log.notes.iter().filter_map(|&note| Some((note, styles.get(&keys[note.entry])?)));
        let search = follow(log, notes, board);

        // A program that queues nothing on this board has a queue all the same.
        let styles =
            if searches.is_empty() { self.styles.clone() } else { styles.into_values().collect() };
        let mut readings: Vec<_> = styles.iter().map(|style| style.reading.clone()).collect();
        readings.dedup();
        Interpretation { search, readings, styles }
    }

    /// The trial's style for a loop. A search that ends before its first pop is known by its seed.
    fn seen(&self, own: &Loop) -> Option<&LoopStyle> {
        let has_its_seed = |style: &&LoopStyle| {
            style.key.1 == own.key.1 && style.lines.seeds.contains(&own.notes[0].line)
        };
        let is_it = |style: &&LoopStyle| style.key == own.key;
        self.styles.iter().find(is_it).or_else(|| self.styles.iter().find(has_its_seed))
    }

    fn is_search(&self, own: &Loop, board: &Board) -> bool {
        // Cells that wait side by side can look like a search, so then only the trial's loops count.
        let is_open = self.styles.is_empty() || !board.style.resumes;
        self.seen(own).is_some() || (own.feeds_itself && is_open)
    }
}
