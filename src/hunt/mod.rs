//! Finds a small input on which a user's program fails, and says what the failure is like.
//!
//! [`schedule`] orders the cases, [`judge`] runs them, [`shrink`] cuts a failing one down with
//! cuts that keep it legal, and [`diagnose`] compares all the outputs with the known mistakes.

mod case;

mod diagnose;
mod judge;
mod report;
mod schedule;
mod shared;
mod shrink;

use std::time::{Duration, Instant};

use crate::program::Error;
use crate::solvers::Problem;
use crate::solvers::cases::Cases;
use schedule::Schedule;
use shared::Shared;

pub(crate) use case::TestCase;
pub(crate) use judge::{Judge, Trial, Verdict};
pub(crate) use report::{hunt_report, hunt_task};
pub(crate) use schedule::Stage;

/// The harshest cases are several times the work of the largest, and could push a right solution
/// in a slow language over the limit. They run if the largest took at most this part of it.
const AMPLE_SPEED: f64 = 1.0 / 20.0;
/// How many times a counterexample is run again, to see that it always fails alike.
const REPEATS: usize = 4;

pub(crate) struct Hunt<'a> {
    pub problem: &'static Problem,
    pub cases: &'static Cases,
    pub judge: Judge<'a>,
    pub seed: u64,
    pub budget: Duration,
    pub own_cases: Vec<TestCase>,
}

/// What a hunt is doing, for whoever waits on it.
#[derive(Clone, Copy)]
pub(crate) enum HuntProgress {
    /// It begins a task of about this many runs.
    Begins(Task, usize),
    RanOne,
}

#[derive(Clone, Copy)]
pub(crate) enum Task {
    Trying(Stage),
    Confirming,
    Shrinking,
    Diagnosing,
}

pub(crate) struct HuntReport {
    /// How many cases of each stage ran, up to the first failure, and how many there are.
    pub stages: Vec<(Stage, usize, usize)>,
    pub finding: Option<Failure>,
}

impl HuntReport {
    pub fn cases_run(&self) -> usize {
        self.stages.iter().map(|&(_, run, _)| run).sum()
    }
}

pub(crate) struct Failure {
    pub counterexample: Trial,
    /// How many cells the first failing case had.
    pub cells_at_first: usize,
    /// A run on the counterexample that went otherwise.
    pub other_run: Option<Trial>,
    pub behaves_like: Option<&'static str>,
    shared: Shared,
}

impl Hunt<'_> {
    pub fn run(&self) -> Result<HuntReport, Error> {
        let schedule =
            Schedule::new(self.problem, self.cases, self.seed, self.budget, &self.own_cases);
        let started = Instant::now();
        let ample = self.judge.caps.time.mul_f64(AMPLE_SPEED);
        let (mut stages, mut trials) = (Vec::new(), Vec::<Trial>::new());
        for stage in Stage::ALL {
            let mut largest = trials.iter().rev().take(schedule.len(Stage::Largest));
            if stage == Stage::Harshest && largest.any(|trial| trial.outcome.time > ample) {
                break;
            }
            let deadline = started + self.budget.mul_f64(stage.share_of_budget());
            let is_late = Instant::now() > deadline && !trials.is_empty();
            let tried =
                if is_late { Vec::new() } else { self.first_failure(&schedule, stage, deadline)? };
            stages.push((stage, tried.len(), schedule.len(stage)));
            trials.extend(tried);
            if let Some(failure) = trials.last().filter(|trial| trial.failed()).cloned() {
                return Ok(HuntReport {
                    stages,
                    finding: Some(self.study(&schedule, failure, trials)?),
                });
            }
        }
        Ok(HuntReport { stages, finding: None })
    }

    /// The trials of a stage, which end with its earliest failure if it has one.
    fn first_failure(
        &self,
        schedule: &Schedule,
        stage: Stage,
        deadline: Instant,
    ) -> Result<Vec<Trial>, Error> {
        let mut trials: Vec<Trial> = Vec::new();
        loop {
            let (left, case) =
                (trials.len()..schedule.len(stage), |n| Some(schedule.case(stage, n)));
            (self.judge.progress)(HuntProgress::Begins(Task::Trying(stage), left.len()));
            let tried = self.judge.try_until(left, case, Trial::failed, deadline)?;
            let timed_out = tried.last().is_some_and(|(_, it)| it.verdict == Verdict::TimeLimit);
            trials.extend(tried.into_iter().map(|(_, trial)| trial));
            // Our other runs may have slowed it down, so only a run on its own counts.
            let Some(suspect) = trials.last_mut().filter(|_| timed_out) else { return Ok(trials) };
            *suspect = self.judge.confirm(&suspect.case)?;
            if suspect.failed() {
                return Ok(trials);
            }
        }
    }

    /// Shrinks and diagnoses a failure. `trials` are all the runs so far.
    fn study(
        &self,
        schedule: &Schedule,
        failure: Trial,
        mut trials: Vec<Trial>,
    ) -> Result<Failure, Error> {
        let started = Instant::now();
        let by = |share| started + self.budget.mul_f64(share);
        let cells_at_first = failure.case.cells();
        let hasty = self.judge.hasty(&failure, &trials);
        (self.judge.progress)(HuntProgress::Begins(Task::Shrinking, shrink::MOST_RUNS));

        if failure.verdict == Verdict::TimeLimit {
            let trail =
                shrink::shrink(&hasty, self.cases, failure.clone(), &mut Vec::new(), by(0.4))?;
            let counterexample = self.last_true_time_out(&trail, by(1.0))?.unwrap_or(failure);
            let shared = Shared::default();
            return Ok(Failure {
                counterexample,
                cells_at_first,
                other_run: None,
                behaves_like: None,
                shared,
            });
        }

        // The probes come first, since those that fail are other places to shrink from.
        diagnose::probe(&hasty, schedule, &mut trials, by(0.2))?;
        let counterexample = shrink::smallest(&hasty, self.cases, failure, &mut trials, by(0.65))?;

        (self.judge.progress)(HuntProgress::Begins(Task::Diagnosing, REPEATS + diagnose::AIMED));
        let differs = |again: &Trial| !again.went_like(&counterexample);
        let repeat = |_| Some(counterexample.case.clone());
        let again =
            self.judge.try_until(0..REPEATS, repeat, differs, Instant::now() + self.budget)?;
        let other_run = again.into_iter().map(|(_, trial)| trial).find(differs);
        let behaves_like = match other_run {
            None => diagnose::mistake(&hasty, schedule, &counterexample, &mut trials, by(1.0))?,
            Some(_) => None,
        };
        let shared = if behaves_like.is_none() {
            Shared::among(self.cases, &trials)
        } else {
            Shared::default()
        };
        Ok(Failure { counterexample, cells_at_first, other_run, behaves_like, shared })
    }

    /// Shrinking does not wait out the whole limit, so its last cases may only be slow. This
    /// goes back along its trail, in growing strides, to one that takes the whole limit alone.
    fn last_true_time_out(
        &self,
        trail: &[Trial],
        deadline: Instant,
    ) -> Result<Option<Trial>, Error> {
        let mut back = 1;
        while back < trail.len() && (back == 1 || Instant::now() + self.judge.caps.time < deadline)
        {
            let trial = self.judge.confirm(&trail[trail.len() - back].case)?;
            if trial.verdict == Verdict::TimeLimit {
                return Ok(Some(trial));
            }
            back *= 2;
        }
        Ok(None)
    }
}
