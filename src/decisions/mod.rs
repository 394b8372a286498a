//! A program's statements, lined up with its ops: which condition turned a move down, where a
//! search ended, and where a value came from. It knows no problem, and blames nothing.
//!
//! A statement goes by its place in the [`Execution`], and an op by its step.

mod endings;
mod entries;
mod flow;
mod leftovers;
mod nesting;
mod positions;
mod refusals;
mod variables;

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use crate::lang::abridged;
use crate::record::events::{Action, Record};
use crate::record::execution::{Crash, Execution, Site, SiteKind, Statement};
use crate::search::{Entry, Op, Reason, Space};
use nesting::Nesting;
use positions::Positions;
use variables::Variables;

pub(crate) use entries::Offer;
pub(crate) use flow::mentions;
pub(crate) use refusals::{Attempt, Refusal};
pub(crate) use variables::Change;

/// A piece of source is cut to so many characters in a sentence.
const LONGEST_QUOTE: usize = 70;
/// So many runs of a site show what it does.
const MOST_RUNS: usize = 8;

/// It is empty where statements are not recorded.
#[derive(Default)]
pub(crate) struct Decisions {
    execution: Arc<Execution>,
    nesting: Nesting,
    variables: Variables,
    positions: Positions,
    /// From step 1 on, as far as the statements go.
    steps: Vec<Step>,
    refusals: Vec<Refusal>,
    /// How many statements have run when the case is over.
    count: usize,
    /// How many have run by the first pop of the whole run, which may be an earlier case's.
    first_pop: Option<usize>,
    /// The statement that made each part of the output.
    pub prints: Vec<usize>,
}

/// The first run, which the ops are of.
pub(crate) struct Run<'a> {
    pub record: &'a Record,
    /// The event with which the next case begins, if one does.
    pub next_case: Option<u32>,
    pub space: &'a Space,
}

#[derive(Clone, Copy)]
struct Step {
    op: Op,
    line: u32,
    /// How many statements have run by then.
    statements: usize,
}

impl Decisions {
    /// Each op comes with its place among the record's events. `trial` is a larger run of the same
    /// program, if there is one.
    pub fn new(
        execution: Arc<Execution>,
        Run { record, next_case, space }: Run,
        ops: impl IntoIterator<Item = (Op, u32)>,
        trial: Option<&Self>,
    ) -> Self {
        let Some(last) = execution.statements.last() else {
            return Self { execution, ..Self::default() };
        };
        let is_covered = |event: u32| !execution.is_cut || event < last.events;
        let before = |event: u32| execution.statements.partition_point(|it| it.events <= event);
        let ops = ops.into_iter().take_while(|&(_, event)| is_covered(event));
        let steps = ops.scan(0, |statements, (op, event)| {
            *statements = before(event).max(*statements);
            Some(Step { op, line: record.events[event as usize].line, statements: *statements })
        });
        let events = (0..).zip(&record.events).take_while(|it| is_covered(it.0));
        let prints = events.filter(|it| it.1.action == Action::Print);
        let mut decisions = Self {
            count: next_case.map_or(execution.statements.len(), before),
            first_pop: record.first_pop().map(before),
            steps: steps.collect(),
            prints: prints.filter_map(|(event, _)| before(event).checked_sub(1)).collect(),
            nesting: Nesting::of(&execution),
            variables: Variables::of(&execution),
            execution,
            ..Self::default()
        };
        let own = decisions.run_by(1)..decisions.count;
        if next_case.is_some() && decisions.prints.iter().any(|it| own.contains(it)) {
            decisions.prints.retain(|it| own.contains(it));
        }
        decisions.positions = Positions::learn(&decisions, space, trial.map(|it| &it.positions));
        decisions.refusals = decisions.find_refusals(space);
        decisions
    }

    /// Makes a step of each refused move. It returns each skip, after the old step that it follows
    /// and before its line.
    pub fn add_skips(&mut self) -> Vec<(u64, Op, u32)> {
        let skip = |refusal: &Refusal| {
            let statements = refusal.condition + 1;
            let op = Op::Skip(refusal.entry?, Reason::TurnedDown);
            let line = self.site(self.deciding_test(refusal.condition)).line;
            Some((self.step_at(refusal.condition), Step { op, line, statements }))
        };
        let skips: Vec<_> = self.refusals.iter().filter_map(skip).collect();
        self.steps.extend(skips.iter().map(|it| it.1));
        // Of two steps that no statement parts, the skip's condition has come first.
        self.steps.sort_by_key(|step| (step.statements, !matches!(step.op, Op::Skip(..))));
        skips.into_iter().map(|(after, step)| (after, step.op, step.line)).collect()
    }

    pub fn is_recorded(&self) -> bool {
        !self.execution.statements.is_empty()
    }

    /// Whether the statements go on to the program's end.
    pub fn is_whole(&self) -> bool {
        self.is_recorded() && !self.execution.is_cut
    }

    /// Whether the statements stop because there are too many.
    pub fn is_full(&self) -> bool {
        self.execution.is_full
    }

    pub fn covers(&self, step: u64) -> bool {
        self.is_whole() || (self.is_recorded() && step <= self.steps.len() as u64)
    }

    pub fn crash(&self) -> Option<&Crash> {
        self.execution.crash.as_ref()
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn statement(&self, statement: usize) -> &Statement {
        &self.execution.statements[statement]
    }

    pub fn site(&self, statement: usize) -> &Site {
        &self.execution.sites[self.statement(statement).site as usize]
    }

    /// Also those that never ran.
    pub fn sites(&self) -> &[Site] {
        &self.execution.sites
    }

    /// The statement that made an event of the record, if the statements go that far.
    pub fn statement_before(&self, event: u32) -> Option<usize> {
        let statements = &self.execution.statements;
        let after = statements.partition_point(|it| it.events <= event);
        after.checked_sub(1).filter(|_| self.is_whole() || after < statements.len())
    }

    pub fn kind(&self, statement: usize) -> SiteKind {
        self.site(statement).kind
    }

    /// A statement's source, safe to print and not too long.
    pub fn quote(&self, statement: usize) -> String {
        abridged(&self.site(statement).text, LONGEST_QUOTE)
    }

    /// How many statements have run by a step.
    pub fn run_by(&self, step: u64) -> usize {
        let Some(index) = (step as usize).checked_sub(1) else { return 0 };
        self.steps.get(index).map_or(self.count(), |step| step.statements)
    }

    /// The last step before a statement.
    pub fn step_at(&self, statement: usize) -> u64 {
        self.steps.partition_point(|step| step.statements <= statement) as u64
    }

    /// The line of a step's own push, pop or skip.
    pub fn line_at(&self, step: u64) -> Option<u32> {
        Some(self.step(step)?.line).filter(|&line| line > 0)
    }

    pub fn op(&self, step: u64) -> Option<Op> {
        Some(self.step(step)?.op)
    }

    /// The last pop of the search by a step, and its own step.
    pub fn last_pop(&self, step: u64) -> Option<(u64, Entry)> {
        let back = (1..=step.min(self.steps.len() as u64)).rev();
        let ops = back.filter_map(|step| Some((step, self.op(step)?)));
        let mut own = ops.take_while(|it| !matches!(it.1, Op::NewSearch(..)));
        own.find_map(|(step, op)| Some((step, op.popped()?)))
    }

    /// The steps that push an entry's node.
    pub fn pushes_of(&self, entry: Entry) -> impl Iterator<Item = u64> {
        let is_it =
            move |it: &(u64, &Step)| it.1.op.pushed().is_some_and(|it| it.node == entry.node);
        (1..).zip(&self.steps).filter(is_it).map(|it| it.0)
    }

    /// The statements of one kind among these.
    pub fn all(
        &self,
        kind: SiteKind,
        statements: Range<usize>,
    ) -> impl DoubleEndedIterator<Item = usize> {
        statements.filter(move |&it| self.kind(it) == kind)
    }

    /// How often each site has run, with each outcome.
    pub fn frequencies(&self) -> HashMap<(u32, bool), usize> {
        let mut counts = HashMap::new();
        for statement in &self.execution.statements {
            *counts.entry((statement.site, statement.outcome)).or_default() += 1;
        }
        counts
    }

    /// These statements, but only the first few runs of each site.
    pub fn first_runs(
        &self,
        statements: impl Iterator<Item = usize>,
    ) -> impl Iterator<Item = usize> {
        let mut runs: HashMap<u32, usize> = HashMap::new();
        statements.filter(move |&it| {
            let count = runs.entry(self.statement(it).site).or_default();
            *count += 1;
            *count <= MOST_RUNS
        })
    }

    fn sites_that_ran(&self) -> HashSet<u32> {
        self.execution.statements.iter().map(|it| it.site).collect()
    }

    fn ends_a_turn(&self, step: u64) -> bool {
        !matches!(self.op(step + 1), Some(Op::Push { .. } | Op::Skip(..)))
    }

    fn step(&self, step: u64) -> Option<&Step> {
        self.steps.get((step as usize).checked_sub(1)?)
    }

    /// The sites that hold one, from the inside out.
    fn holders(&self, site: u32) -> impl Iterator<Item = u32> {
        nesting::holders(&self.execution, site)
    }
}
