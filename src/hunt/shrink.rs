//! Cuts a failing case down for as long as it goes on failing in the same way.

use std::collections::HashSet;
use std::ops::Range;
use std::time::Instant;

use super::{Judge, TestCase, Trial};
use crate::program::Error;
use crate::solvers::Puzzle;
use crate::solvers::cases::{Cases, blocks};

/// A case of this many cells is taken in at a glance, and not worth another start.
const SMALL_ENOUGH: usize = 10;
const MORE_STARTS: usize = 3;
/// Some failures need a large map, and trying each of its walls would gain little.
pub(super) const MOST_RUNS: usize = 500;
/// A cut leads to at most this many inputs that are worth a run.
const MENDINGS: usize = 2;

/// Shrinks `failure`. If that sticks early, it starts again from other failures among `trials`.
pub(super) fn smallest(
    judge: &Judge,
    cases: &Cases,
    failure: Trial,
    trials: &mut Vec<Trial>,
    deadline: Instant,
) -> Result<Trial, Error> {
    let size = |case: &TestCase| size(cases, case);
    let is_alike = |it: &&Trial| it.verdict == failure.verdict && it.case.text != failure.case.text;
    let mut others: Vec<Trial> = trials.iter().filter(is_alike).cloned().collect();
    others.sort_by_key(|trial| size(&trial.case));
    others.dedup_by(|a, b| a.case.text == b.case.text);

    let mut best = failure.clone();
    for start in [failure].into_iter().chain(others.into_iter().take(MORE_STARTS)) {
        let end = shrink(judge, cases, start, trials, deadline)?.pop();
        best = end.filter(|end| size(&end.case) < size(&best.case)).unwrap_or(best);
        if best.case.cells() <= SMALL_ENOUGH {
            break;
        }
    }
    Ok(best)
}

/// The ever smaller failures that follow from `start`, itself first. Every run joins `trials`.
pub(super) fn shrink(
    judge: &Judge,
    cases: &Cases,
    start: Trial,
    trials: &mut Vec<Trial>,
    deadline: Instant,
) -> Result<Vec<Trial>, Error> {
    let fails_alike = |trial: &Trial| trial.verdict == start.verdict;
    let mut tried: HashSet<String> = trials.iter().map(|trial| trial.case.text.clone()).collect();
    let (mut trail, mut best) = (vec![start.clone()], start.case.clone());
    let last_run = trials.len() + MOST_RUNS;
    // After a success the next cut is the likeliest. The earlier ones get their turn again later.
    let mut next = 0;
    while trials.len() < last_run && Instant::now() < deadline {
        let cuts = cuts(cases, &best.puzzles);
        let count = cuts.len() * MENDINGS;
        let candidate = |number: usize| {
            let number = number % count;
            let inputs = cuts[number / MENDINGS]();
            let case = TestCase::legal(inputs.into_iter().nth(number % MENDINGS)?)?;
            (size(cases, &case) < size(cases, &best) && !tried.contains(&case.text)).then_some(case)
        };
        let numbers = next..next + count.min(MOST_RUNS * MENDINGS);
        let runs = judge.try_until(numbers, candidate, fails_alike, deadline)?;
        let success = runs.last().filter(|(_, trial)| fails_alike(trial)).cloned();
        tried.extend(runs.iter().map(|(_, trial)| trial.case.text.clone()));
        trials.extend(runs.into_iter().map(|(_, trial)| trial));

        drop(cuts);
        let Some((number, smaller)) = success else { break };
        let has_fewer_cells = smaller.case.cells() < best.cells();
        next = if has_fewer_cells { 0 } else { number % count };
        best = smaller.case.clone();
        trail.push(smaller);
    }
    Ok(trail)
}

/// What makes a case hard to check by eye, most important first. Every step lowers it.
fn size(cases: &Cases, case: &TestCase) -> (usize, [usize; 3]) {
    let sum = |total: [usize; 3], more: [usize; 3]| [0, 1, 2].map(|it| total[it] + more[it]);
    (case.cells(), case.puzzles.iter().map(cases.clutter).fold([0; 3], sum))
}

/// It gives the inputs that it may lead to. Whether the judge allows them is not checked.
type InputCut<'a> = Box<dyn Fn() -> Vec<Vec<Puzzle>> + Sync + 'a>;

/// Every cut of an input: fewer cases first, and then each case's own.
fn cuts<'a>(cases: &'a Cases, puzzles: &'a [Puzzle]) -> Vec<InputCut<'a>> {
    let spliced = |gone: Range<usize>, new: &[Puzzle]| {
        [&puzzles[..gone.start], new, &puzzles[gone.end..]].concat()
    };
    let fewer =
        |gone: Range<usize>| -> InputCut { Box::new(move || vec![spliced(gone.clone(), &[])]) };
    let mut cuts: Vec<_> = blocks(puzzles.len()).map(fewer).collect();
    for (place, before) in puzzles.iter().enumerate() {
        for cut in (cases.cuts)(before) {
            cuts.push(Box::new(move || {
                let mended = cut().into_iter().flat_map(|after| (cases.mend)(before, after));
                mended.map(|after| spliced(place..place + 1, &[after])).collect()
            }));
        }
    }
    cuts
}
