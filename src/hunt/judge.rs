//! Runs a program on cases, on every core, and gives each run its verdict.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::{HuntProgress, Task, TestCase};
use crate::program::{Cancel, Caps, Ending, Error, Outcome, Program};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Passed,
    WrongAnswer,
    Crash,
    TimeLimit,
    MemoryLimit,
    /// It printed something other than one number for each case, a line each.
    BadOutput,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::WrongAnswer => "wrong-answer",
            Self::Crash => "crash",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::BadOutput => "bad-output",
        }
    }
}

/// One run of the program on one case.
#[derive(Clone)]
pub(crate) struct Trial {
    pub case: TestCase,
    pub outcome: Outcome,
    pub verdict: Verdict,
    /// A number for each of the case's puzzles, if the program got that far.
    pub answers: Option<Vec<i64>>,
}

impl Trial {
    fn new(case: TestCase, outcome: Outcome) -> Self {
        let answers = outcome.answers(case.answers.len());
        let verdict = match (outcome.ending, &answers) {
            (Ending::Crashed(_), _) => Verdict::Crash,
            (Ending::OutOfTime, _) => Verdict::TimeLimit,
            (Ending::OutOfMemory, _) => Verdict::MemoryLimit,
            (_, None) => Verdict::BadOutput,
            (_, Some(answers)) if *answers == case.answers => Verdict::Passed,
            _ => Verdict::WrongAnswer,
        };
        Self { case, outcome, verdict, answers }
    }

    pub fn failed(&self) -> bool {
        self.verdict != Verdict::Passed
    }

    /// Whether two runs on one case agree. Near a limit they may part without the program's fault.
    pub(super) fn went_like(&self, other: &Self) -> bool {
        let is_capped = |it: &Self| matches!(it.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
        is_capped(self)
            || is_capped(other)
            || (self.verdict, &self.answers) == (other.verdict, &other.answers)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Judge<'a> {
    pub program: &'a Program,
    pub caps: Caps,
    pub cancel: &'a Cancel,
    pub progress: &'a (dyn Fn(HuntProgress) + Sync),
}

/// What the threads of [`Judge::try_until`] share.
struct Work {
    /// The numbers that nobody has taken yet.
    left: Range<usize>,
    running: Vec<(usize, Cancel)>,
    done: Vec<(usize, Result<Trial, Error>)>,
}

impl Judge<'_> {
    /// Runs a case that timed out, with nothing else of ours running.
    pub(super) fn confirm(&self, case: &TestCase) -> Result<Trial, Error> {
        (self.progress)(HuntProgress::Begins(Task::Confirming, 1));
        self.try_one(case.clone(), self.cancel)
    }

    fn try_one(&self, case: TestCase, cancel: &Cancel) -> Result<Trial, Error> {
        let outcome = self.program.run(&case.text, &self.caps, cancel)?;
        (self.progress)(HuntProgress::RanOne);
        Ok(Trial::new(case, outcome))
    }

    /// Tries the numbered cases until one is wanted. Past the deadline, only the first is tried.
    ///
    /// The result is what one core would have got: the trials in order, up to the earliest wanted
    /// one. Runs on earlier cases are waited for, and those on later ones are stopped.
    pub(super) fn try_until(
        &self,
        numbers: Range<usize>,
        case: impl Fn(usize) -> Option<TestCase> + Sync,
        is_wanted: impl Fn(&Trial) -> bool + Sync,
        deadline: Instant,
    ) -> Result<Vec<(usize, Trial)>, Error> {
        let first = numbers.start;
        let work = Mutex::new(Work { left: numbers, running: Vec::new(), done: Vec::new() });
        let lock = || work.lock().unwrap_or_else(PoisonError::into_inner);
        let take = || {
            let mut work = lock();
            let may_start = work.left.start == first || Instant::now() < deadline;
            let number = may_start.then(|| work.left.next())??;
            let cancel = self.cancel.child();
            work.running.push((number, cancel.clone()));
            Some((number, cancel))
        };
        let worker = || {
            while let Some((number, cancel)) = take() {
                let trial = case(number).map(|case| self.try_one(case, &cancel));
                let ends = trial.as_ref().is_some_and(|it| it.as_ref().map_or(true, &is_wanted));
                let mut work = lock();
                work.running.retain(|&(other, _)| other != number);
                work.done.extend(trial.map(|trial| (number, trial)));
                if ends {
                    work.left.end = work.left.end.min(number + 1);
                    work.running.iter().filter(|it| it.0 > number).for_each(|it| it.1.cancel());
                }
            }
        };
        let cores = thread::available_parallelism().map_or(1, usize::from);
        thread::scope(|scope| (0..cores).for_each(|_| drop(scope.spawn(worker))));

        let Work { left, mut done, .. } = work.into_inner().unwrap_or_else(PoisonError::into_inner);
        done.retain(|&(number, _)| number < left.end);
        done.sort_by_key(|&(number, _)| number);
        done.into_iter().map(|(number, trial)| Ok((number, trial?))).collect()
    }

    /// A judge for the many small runs after a failure, who does not wait long on an endless loop.
    pub(super) fn hasty(&self, failure: &Trial, trials: &[Trial]) -> Self {
        let ended = [failure, &trials[0]].into_iter().filter(|it| it.verdict != Verdict::TimeLimit);
        let usual = ended.map(|trial| trial.outcome.time).max().unwrap_or_default();
        let time = (self.caps.time / 12).max(4 * usual).max(Duration::from_millis(250));
        // Shrinking stops at the very edge of failing, so that edge is put well past the limit.
        let memory = self.caps.memory / 4 * 5;
        Self { caps: Caps { time: time.min(self.caps.time), memory, ..self.caps }, ..*self }
    }
}
