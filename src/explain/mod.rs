//! Turns a finding into lines of the suspect's source: at most three, the most telling first.
//!
//! Which lines are shown is a judgement. What is said of each is a fact of the record.

mod agents;
mod alignment;
mod answer;
mod bookkeeping;
mod endings;
mod failures;
mod leads;
mod leftovers;
mod lost_moves;
mod repairs;
mod retries;
mod setup;
mod slips;
mod starts;
mod unproven;
mod untried_moves;
mod wrong_moves;

use std::cmp::Reverse;

use crate::compare::{Cause, Divergence, Finding, SourceLine};
use crate::decisions::Decisions;
use crate::lang::{Lang, Phrase, Wording, abridged, printable, say};
use crate::record::execution::Operand;
use crate::search::NodeId;
use crate::stepper::Scene;

pub(crate) use answer::Misprint;
pub(crate) use repairs::Repair;

const MOST_LINES: usize = 3;
const MOST_VALUES: usize = 4;
const LONGEST_LINE: usize = 200;

const MOVE_LOOP: Phrase = say!("the loop over the moves", "이동을 하나씩 시도하는 반복문");
const LOOP_OVER_STARTS: Phrase = say!("a loop over the starts", "시작점을 찾는 반복문");
const ENDS_EARLIER_SEARCH: Phrase = say!("ends the search before", "앞선 탐색이 끝나는 곳");

/// The program that a finding is about.
#[derive(Clone, Copy)]
pub(crate) struct Suspect<'a> {
    pub decisions: &'a Decisions,
    /// Those of its run on a larger case, if there is one.
    pub trial: Option<&'a Decisions>,
    /// The lines of its main file, safe to print.
    pub source: &'a [String],
    /// The last scene of each run, left first, and which of the two is its own.
    pub ends: [&'a Scene; 2],
    pub side: usize,
    /// Beside a reference, where its output goes wrong.
    pub misprint: Option<&'a Misprint>,
    /// The likeliest first. There are none until they have been looked for.
    pub repairs: &'a [Repair],
}

struct Explainer<'a> {
    suspect: Suspect<'a>,
    decisions: &'a Decisions,
    scene: &'a Scene,
    finding: Finding,
}

pub(crate) fn explain(finding: Finding, suspect: Suspect) -> Finding {
    let (cause, decisions) = (finding.cause.clone(), suspect.decisions);
    let mut explainer =
        Explainer { suspect, decisions, scene: suspect.ends[suspect.side], finding };
    let is_at_fault = !matches!(cause, Cause::Unknown | Cause::Broken | Cause::Repeats { .. });
    let is_of_a_move = matches!(cause, Cause::Lost { .. } | Cause::Made { .. });
    let is_broken = cause == Cause::Broken;
    let mut is_unfound = matches!(cause, Cause::Bookkeeping(_) | Cause::Distances);
    if !matches!(cause, Cause::Stale { .. }) && (is_at_fault || suspect.misprint.is_some()) {
        is_unfound &= explainer.leftover().is_none();
        explainer.slips();
    }
    if is_unfound {
        explainer.start_is_goal();
        explainer.dry_search();
    }
    match cause {
        Cause::Broken => {
            explainer.crash();
            explainer.broken()
        }
        _ if !decisions.is_recorded() => None,
        Cause::Unknown => None,
        Cause::Leaps { push } => explainer.leaps(push),
        Cause::Made { push, is_misplaced } => {
            explainer.made_edge(push);
            explainer.made(push, is_misplaced)
        }
        Cause::Miscosts { push } => explainer.miscosts(push),
        Cause::Unsearched { node } => explainer.unsearched(node),
        Cause::Stale { pop } => explainer.stale(pop),
        Cause::Lost { from: Some(pop), node } => {
            explainer.lost_edge(pop, node);
            explainer.lost_move(pop, node)
        }
        Cause::Lost { from: None, node } => explainer.lost_start(node),
        Cause::NotRetried { from, node, opener } => explainer.not_retried(from, node, opener),
        Cause::OutOfTurn { pop } => explainer.out_of_turn(pop),
        Cause::GoesOn { pop } => explainer.goes_on(pop),
        Cause::GivesUp { last } => explainer.gives_up(last),
        Cause::Starts { push, instead } => explainer.starts(push, instead),
        Cause::Repeats { push } => explainer.repeats(push),
        Cause::Bookkeeping(tally) => tally.and_then(|it| explainer.ledgers(&it)),
        Cause::Distances => explainer.distances(),
    };
    if !is_broken {
        explainer.crash();
    }
    if is_of_a_move {
        explainer.last_guard();
    }
    if suspect.misprint.is_some() || (is_at_fault && decisions.is_whole()) {
        explainer.output();
    }
    if is_unfound && suspect.misprint.is_some() {
        explainer.unproven_search();
    }
    explainer.repairs();
    explainer.finding
}

impl Explainer<'_> {
    /// Shows a line of the main file, if there is room and it is not shown yet.
    fn show_line(&mut self, number: u32, role: impl Into<Wording>) {
        let lines = &mut self.finding.lines;
        let text =
            (number as usize).checked_sub(1).and_then(|index| self.suspect.source.get(index));
        let is_new = lines.len() < MOST_LINES && lines.iter().all(|it| it.number != number);
        if let Some(text) = text.filter(|_| is_new) {
            let text = abridged(text.trim(), LONGEST_LINE);
            lines.push(SourceLine { number, text, role: role.into() });
        }
    }

    fn show(&mut self, statement: impl Into<Option<usize>>, role: impl Into<Wording>) {
        let site = statement.into().map(|it| self.decisions.site(it)).filter(|it| it.file == 0);
        if let Some(site) = site {
            self.show_line(site.line, role);
        }
    }

    /// Shows the line of the test that settled a condition, and how it came out.
    fn show_test(&mut self, condition: impl Into<Option<usize>>) {
        if let Some(condition) = condition.into() {
            let test = self.decisions.deciding_test(condition);
            self.show(test, self.outcome(test));
        }
    }

    /// Shows the last change of each variable that a statement reads, apart from a move's position.
    fn show_writes(&mut self, reader: usize) {
        let decisions = self.decisions;
        let mut names = decisions.reads(reader);
        names.retain(|&name| !decisions.is_position(name));
        let writes =
            names.into_iter().filter_map(|it| Some((decisions.last_write(reader, it)?, it)));
        let mut writes: Vec<_> = writes.collect();
        // A parameter only hands a value on, and so does a copy that was made just before.
        let scope = decisions.scopes(reader).next();
        writes.retain(|it| !decisions.is_a_parameter(it.0));
        // Sizes may be read in the wrong order, but a board is seldom read wrongly.
        writes.retain(|it| !decisions.reads_input(it.0) || decisions.change(it.0).is_some());
        writes.sort_by_key(|&(write, name)| {
            let is_near = scope.is_some() && decisions.scopes(write).next() == scope;
            let is_a_copy =
                decisions.sets(write, name) && decisions.site(write).text.ends_with(']');
            (is_near && is_a_copy, Reverse(write))
        });
        for (write, name) in writes {
            let name = printable(name);
            self.show(write, |lang| {
                say!(lang, "where `{name}` comes from", "`{name}` 값이 정해지는 곳")
            });
        }
    }

    fn tell(&mut self, more: impl Fn(Lang) -> String) {
        self.finding = self.finding.clone().and(more);
    }

    /// Makes the viewer go to this step of the suspect's. The other run stays where it was.
    fn go_to(&mut self, node: NodeId, step: u64) {
        let mut steps =
            self.finding.divergence.map_or(self.suspect.ends.map(Scene::step), |it| it.steps);
        steps[self.suspect.side] = step;
        self.finding.divergence = Some(Divergence { node, steps });
    }

    fn quote(&self, statement: usize) -> String {
        self.decisions.quote(statement)
    }

    fn line(&self, statement: usize) -> u32 {
        self.decisions.site(statement).line
    }

    /// What a test came to, and with which values.
    fn outcome(&self, test: usize) -> Wording {
        let (site, statement) = (self.decisions.site(test), self.decisions.statement(test));
        let is_literal =
            |text: &str| text.starts_with(|c: char| c.is_ascii_digit() || "'\"-".contains(c));
        let is_the_test = |(text, value): &(&String, &Operand)| {
            **text == site.text && matches!(value, Operand::Bool(_))
        };
        let operands = site.operands.iter().zip(&statement.values);
        let operands = operands.filter(|it| !is_literal(it.0) && !is_the_test(it));
        let operands: Vec<_> =
            operands.filter_map(|(text, value)| Some((text, shown(value)?))).collect();
        // Where `w - 1` has a value, `w` needs none. A subscript is worth its own.
        let is_a_part = |text: &str| {
            operands.iter().any(|it| it.0 != text && it.0.contains(text) && !it.0.ends_with(']'))
        };
        let mut values: Vec<String> = Vec::new();
        for (text, value) in operands.iter().filter(|it| !is_a_part(it.0)) {
            let pair = printable(&format!("{text} = {value}"));
            values
                .extend(Some(pair).filter(|it| !values.contains(it) && values.len() < MOST_VALUES));
        }
        let (quote, values) = (self.quote(test), values.join(", "));
        Wording::of(|lang| {
            let outcome = lang.pick(if statement.outcome {
                say!("true", "참")
            } else {
                say!("false", "거짓")
            });
            match values.is_empty() {
                true => say!(lang, "`{quote}` is {outcome}", "`{quote}` 조건이 {outcome}"),
                false => say!(
                    lang,
                    "`{quote}` is {outcome}, with {values}",
                    "{values}일 때 `{quote}` 조건이 {outcome}"
                ),
            }
        })
    }
}

fn shown(value: &Operand) -> Option<String> {
    Some(match value {
        Operand::Unknown => return None,
        Operand::Int(number) => number.to_string(),
        Operand::Bool(truth) => truth.to_string(),
        Operand::Text(text) => format!("'{text}'"),
        Operand::Ints(numbers) => {
            format!("({})", numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(","))
        }
    })
}
