//! Runs the mutants on the failing input, and those that pass it on the other inputs.

use std::collections::HashSet;
use std::time::Duration;

use super::inputs::{Test, Tests};
use super::parallel::within_budget;
use crate::explain::Repair;
use crate::mutation::{Mutant, Mutants};
use crate::program::{Cancel, Caps, Error, Source};

/// A round of runs gets half the time limit, within these. The usual slips are tried first.
const BUDGETS: [Duration; 2] = [Duration::from_secs(3), Duration::from_secs(30)];
/// The steps that the program is given on the failing input, until it ends within them.
const STEPS: [u64; 5] = [1 << 13, 1 << 15, 1 << 17, 1 << 19, 1 << 21];
/// A mutant may take so many times as many there. On another input it gets the most of all.
const LEEWAY: u64 = 4;
const MOST_STEPS: u64 = LEEWAY << 21;
/// With fewer other inputs, passing them all says too little.
const LEAST_TESTS: usize = 8;
/// Of the inputs that the program fails, and of those that it passes.
const MOST_OF_A_KIND: usize = 50;
/// If changes on more lines pass, the inputs are too weak to tell them from a real repair.
const MOST_LINES: usize = 3;

struct Searcher<'a> {
    mutants: Mutants,
    caps: &'a Caps,
    budget: Duration,
    cancel: &'a Cancel,
}

/// The changes that pass every input, at most one for a line, the likeliest first.
pub(super) fn repairs(
    source: &Source,
    caps: &Caps,
    tests: &impl Tests,
    cancel: &Cancel,
) -> Result<Vec<Repair>, Error> {
    let own: Vec<Test> = tests.own().into_iter().filter(Test::is_small).collect();
    let Some(first) = own.first() else { return Ok(Vec::new()) };
    let Some(mutants) = Mutants::build(source, &first.input, cancel)? else {
        return Ok(Vec::new());
    };
    let budget = (caps.time / 2).clamp(BUDGETS[0], BUDGETS[1]);
    let searcher = Searcher { mutants, caps, budget, cancel };
    let Some((failing, steps)) = searcher.failing(&own)? else { return Ok(Vec::new()) };
    let mut candidates: Vec<usize> = (0..searcher.mutants.all.len()).collect();
    candidates.sort_by_key(|&it| searcher.mutants.all[it].rarity);
    let candidates = searcher.passing(&candidates, &[failing], steps)?;
    if candidates.is_empty() {
        return Ok(Vec::new());
    }

    let mut others = tests.others(&failing.input, budget / 3, cancel)?;
    let mut seen = HashSet::from([failing.input.clone()]);
    others.retain(|it| it.is_small() && seen.insert(it.input.clone()));
    let others = searcher.telling(&others)?;
    if others.len() < LEAST_TESTS {
        return Ok(Vec::new());
    }
    let mut repairs: Vec<Repair> = Vec::new();
    for mutant in searcher.passing(&candidates, &others, MOST_STEPS)? {
        let Mutant { line, old, new, .. } = searcher.mutants.all[mutant].clone();
        if repairs.iter().all(|it| it.line != line) {
            repairs.push(Repair { line, old, new, others: others.len() });
        }
    }
    Ok(if repairs.len() <= MOST_LINES { repairs } else { Vec::new() })
}

impl Searcher<'_> {
    fn output(
        &self,
        mutant: Option<usize>,
        test: &Test,
        steps: u64,
    ) -> Result<Option<String>, Error> {
        self.mutants.run(mutant, steps, &test.input, self.caps, self.cancel)
    }

    fn passes(&self, mutant: Option<usize>, test: &Test, steps: u64) -> Result<bool, Error> {
        let output = self.output(mutant, test, steps)?;
        Ok(output.is_some_and(|it| it.split_whitespace().eq(test.output.split_whitespace())))
    }

    /// The first test that the program fails as it stands, and the steps to allow a mutant on it.
    fn failing<'t>(&self, tests: &'t [Test]) -> Result<Option<(&'t Test, u64)>, Error> {
        for test in tests {
            if self.passes(None, test, MOST_STEPS)? {
                continue;
            }
            for steps in STEPS {
                if self.output(None, test, steps)?.is_some() {
                    return Ok(Some((test, steps * LEEWAY)));
                }
            }
            return Ok(Some((test, STEPS[1] * LEEWAY)));
        }
        Ok(None)
    }

    /// Some tests that the program fails, which tell mutants apart soonest, then some that it passes.
    fn telling<'t>(&self, tests: &'t [Test]) -> Result<Vec<&'t Test>, Error> {
        let passes =
            within_budget(tests, self.budget / 2, |test| self.passes(None, test, MOST_STEPS))?;
        let of_kind = |kind: bool| {
            let own: Vec<_> = tests.iter().zip(&passes).filter(|it| *it.1 == kind).collect();
            let stride = own.len().div_ceil(MOST_OF_A_KIND).max(1);
            own.into_iter().step_by(stride).map(|it| it.0)
        };
        Ok(of_kind(false).chain(of_kind(true)).collect())
    }

    /// Those of the mutants that pass all the tests, as far as there is time to try them.
    fn passing(&self, mutants: &[usize], tests: &[&Test], steps: u64) -> Result<Vec<usize>, Error> {
        let passing = within_budget(mutants, self.budget, |&mutant| {
            for test in tests {
                if !self.passes(Some(mutant), test, steps)? {
                    return Ok(None);
                }
            }
            Ok(Some(mutant))
        })?;
        Ok(passing.into_iter().flatten().collect())
    }
}
