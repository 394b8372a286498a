//! Weighs the statements behind a value by how likely each is to hold the fault.
//!
//! A value is followed back through what each statement reads, and through the conditions that let
//! it run or kept it from running. A line weighs the more, the nearer it is and the more it computes.

use std::collections::{HashMap, HashSet};

use crate::decisions::Decisions;
use crate::record::execution::{Site, SiteKind};

/// What a statement does to the value that passes through it.
#[derive(Clone, Copy, PartialEq)]
enum Work {
    Computes,
    Constant,
    /// It picks an element, adds one, or overwrites a variable in each round of a loop.
    Selects,
    Copies,
    /// It reads the input, makes an empty table, or moves to the next place.
    Prepares,
}

impl Work {
    /// How likely a fault is in it.
    fn weight(self) -> f64 {
        match self {
            Self::Computes => 1.0,
            Self::Constant | Self::Selects => 0.85,
            Self::Copies => 0.3,
            Self::Prepares => 0.15,
        }
    }
}

// The weights of other leads, on the same scale.
const CERTAIN: f64 = 1.2;
const LIKELY: f64 = 0.9;
const POSSIBLE: f64 = 0.65;
const UNLIKELY: f64 = 0.3;
/// Each line that works on the value makes those behind it so much less likely.
const DECAY: f64 = 0.85;

const OPERATIONS: [&str; 9] =
    ["min(", "max(", "sum(", "len(", "size(", "abs(", "sort", "revers", " if "];
const CONSTANTS: [&str; 6] = ["true", "false", "True", "False", "_VALUE", "_MAX"];
const TAKES: [&str; 5] = ["pop", "poll(", "front(", "top(", "remove("];
pub(super) const PRINTS: [&str; 2] = ["print", "cout"];
const FLUSHES: [&str; 3] = ["flush(", "close(", "newLine("];

/// Why a line may be shown.
#[derive(Clone, Copy)]
pub(super) enum Lead<'a> {
    Value(usize),
    Loop(usize),
    Condition(usize),
    /// The first site kept the second from ever running.
    Withholds(&'a Site, &'a Site),
}

pub(super) struct Leads<'a> {
    decisions: &'a Decisions,
    all: Vec<(f64, Lead<'a>)>,
    /// The variables that the value has come through, each with its weight.
    variables: HashMap<&'a str, f64>,
    is_off_by_one: bool,
}

impl<'a> Leads<'a> {
    /// The leads to a wrong word of the output. `print` is `None` if no statement is known to print it.
    pub fn behind_print(
        decisions: &'a Decisions,
        print: Option<usize>,
        expected: Option<&str>,
        is_off_by_one: bool,
    ) -> Self {
        let mut leads = Self { is_off_by_one, ..Self::new(decisions) };
        if let Some(print) = print {
            let is_a_flush = FLUSHES.iter().any(|it| decisions.site(print).text.contains(it));
            leads.all.extend((!is_a_flush).then_some((POSSIBLE * DECAY, Lead::Value(print))));
            leads.follow(print, 1.0);
        }
        if let Some(last) = print.or(decisions.count().checked_sub(1)) {
            leads.add_decisions(last);
            leads.add_withheld(expected, print.is_none());
        }
        leads
    }

    /// The other statements that make the value which one uses.
    pub fn behind_value(decisions: &'a Decisions, statement: usize) -> Self {
        let mut leads = Self::new(decisions);
        leads.follow(statement, 1.0);
        leads.all.retain(|it| matches!(it.1, Lead::Value(it) if it != statement));
        leads
    }

    /// What keeps the assignments to these variables from ever running.
    pub fn behind_unchanged(decisions: &'a Decisions, names: &[&'a str]) -> Self {
        let mut leads = Self::new(decisions);
        leads.variables.extend(names.iter().map(|&name| (name, 1.0)));
        leads.add_withheld(None, false);
        leads
    }

    pub fn likeliest_first(mut self) -> impl Iterator<Item = Lead<'a>> {
        self.all.sort_by(|one, other| other.0.total_cmp(&one.0));
        self.all.into_iter().map(|it| it.1)
    }

    fn new(decisions: &'a Decisions) -> Self {
        Self { decisions, all: Vec::new(), variables: HashMap::new(), is_off_by_one: false }
    }

    /// Takes in the statements behind one. The first that works on the value is always shown.
    fn follow(&mut self, origin: usize, first_weight: f64) {
        let (decisions, mut lines, mut weight) = (self.decisions, HashSet::new(), first_weight);
        let (is_direct, mut picker) = (first_weight == 1.0, None);
        for statement in self.sources(origin) {
            let (site, work) = (decisions.site(statement), self.work(statement));
            if let Some(name) = variable(site) {
                self.variables.entry(name).or_insert(weight);
            }
            if !lines.insert(site.line) || matches!(site.kind, SiteKind::Test | SiteKind::Condition)
            {
                continue;
            }
            let is_idle = matches!(work, Work::Copies | Work::Prepares);
            let may_be_one_off = work == Work::Constant || site.kind == SiteKind::Return;
            let own = match () {
                _ if weight == 1.0 && !is_idle => CERTAIN,
                _ if self.is_off_by_one && may_be_one_off && is_direct => LIKELY,
                // What a condition compares with, such as a first "infinity", is seldom the fault.
                _ if work == Work::Constant && !is_direct => weight * POSSIBLE * DECAY,
                _ => weight * work.weight(),
            };
            self.all.push((own, Lead::Value(statement)));
            if work == Work::Prepares {
                continue;
            }
            if let Some(guard) = decisions.guard(statement) {
                let share = match work {
                    _ if self.is_of_a_move(guard) => UNLIKELY,
                    Work::Constant => CERTAIN,
                    Work::Computes => POSSIBLE,
                    _ if site.kind == SiteKind::Call => POSSIBLE,
                    _ => LIKELY,
                };
                self.all.push((weight * share, Lead::Condition(guard)));
                picker = picker.or((share >= LIKELY && is_direct).then_some((guard, weight)));
            }
            let rounds = decisions.scopes(statement).take_while(|&it| {
                decisions.kind(it) == SiteKind::Round && !self.is_in_a_search(it)
            });
            let rounds: Vec<_> = rounds.zip([POSSIBLE, POSSIBLE * DECAY]).collect();
            self.all.extend(rounds.into_iter().map(|it| (weight * it.1, Lead::Loop(it.0))));
            weight *= if is_idle { 1.0 } else { DECAY };
        }
        if let Some((guard, weight)) = picker {
            self.follow(decisions.deciding_test(guard), weight * DECAY);
        }
    }

    /// A call that is a whole statement is on record before the functions that give its arguments.
    fn sources(&self, origin: usize) -> Vec<usize> {
        let decisions = self.decisions;
        let result = |call: usize| {
            let is_entered = decisions.kind(call) == SiteKind::Call
                && call + 1 < decisions.count()
                && decisions.kind(call + 1) == SiteKind::Enter;
            let last = is_entered.then(|| decisions.inside(call + 1).end - 1)?;
            Some(last).filter(|&it| decisions.kind(it) == SiteKind::Return)
        };
        let own = |origin| decisions.sources(origin).into_iter().map(|it| it.0);
        let with_result = |it| [it].into_iter().chain(result(it).into_iter().flat_map(own));
        own(origin).flat_map(with_result).collect()
    }

    fn work(&self, statement: usize) -> Work {
        let decisions = self.decisions;
        let text = &*decisions.site(statement).text;
        let is_plain = decisions.target(statement).is_some() && !decisions.is_update(statement);
        let value = text.split_once('=').filter(|_| is_plain).map_or(text, |it| it.1).trim();
        let code = value.split(['"', '\'']).step_by(2).collect::<String>();
        let code = code.replace("<<", "").replace("->", "");
        let is_position = |name| decisions.is_position(name);
        let is_empty = is_plain && value.starts_with(['[', '{']) && !value.contains(" if ");
        let reads_a_variable = decisions
            .reads(statement)
            .iter()
            .any(|it| decisions.last_write(statement, it).is_some());
        let has_a_literal = code.len() < value.len()
            || code.contains(|it: char| it.is_ascii_digit())
            || CONSTANTS.iter().any(|it| code.ends_with(it));
        let is_in_a_loop = decisions
            .scopes(statement)
            .next()
            .is_some_and(|it| decisions.kind(it) == SiteKind::Round);
        let unpacks =
            |pop| statement < decisions.unpacked_by(pop) && !code.contains(['+', '-', '*', '/']);
        let is_a_call = decisions.kind(statement) == SiteKind::Call;
        match () {
            _ if decisions.reads_input(statement) || is_empty => Work::Prepares,
            _ if FLUSHES.iter().any(|it| code.contains(it)) => Work::Prepares,
            _ if decisions.pop_of(statement).is_some_and(unpacks) => Work::Prepares,
            _ if decisions.target(statement).is_some_and(is_position) => Work::Prepares,
            _ if ["for ", "for("].iter().any(|it| text.starts_with(it)) => Work::Prepares,
            _ if TAKES.iter().any(|it| code.contains(it)) && is_plain => Work::Prepares,
            _ if !reads_a_variable && has_a_literal => Work::Constant,
            _ if code.contains(['+', '-', '*', '/', '%', '?']) => Work::Computes,
            _ if OPERATIONS.iter().any(|it| code.contains(it)) => Work::Computes,
            _ if code.contains('[') || (is_a_call && is_a_method(&code)) => Work::Selects,
            _ if is_plain && is_in_a_loop => Work::Selects,
            _ => Work::Copies,
        }
    }

    /// Whether a condition lets a push through. With no fault found in the moves, it is likely right.
    fn is_of_a_move(&self, condition: usize) -> bool {
        let decisions = self.decisions;
        let next = decisions.step_at(condition) + 1;
        let push = decisions.run_by(next).checked_sub(1);
        let is_a_push = decisions.op(next).is_some_and(|it| it.pushed().is_some());
        is_a_push
            && self.is_in_a_search(condition)
            && push.and_then(|it| decisions.guard(it)) == Some(condition)
    }

    fn is_in_a_search(&self, statement: usize) -> bool {
        let decisions = self.decisions;
        let step = decisions.step_at(statement);
        decisions.pop_of(statement).is_some()
            || decisions.op(step + 1).is_some_and(|it| it.popped().is_some())
                && decisions.scope_of_pop(step + 1) == Some(statement)
    }

    /// What ended the last search, and what was decided from then until `last`.
    fn add_decisions(&mut self, last: usize) {
        let decisions = self.decisions;
        let pop = decisions.last_pop(decisions.step_at(last)).map(|it| it.0);
        let ending = pop.and_then(|it| decisions.ending(it)?.condition);
        let weight = if decisions.pop_of(last).is_some() { LIKELY } else { POSSIBLE };
        self.all.extend(ending.map(|it| (weight, Lead::Condition(it))));
        let since = pop.map_or(0, |it| decisions.turn(it).end).min(last);
        let breaks = decisions.all(SiteKind::Break, since..last).rev();
        let guard = breaks.filter_map(|it| decisions.guard(it)).next();
        self.all.extend(guard.map(|it| (LIKELY, Lead::Condition(it))));
        let passed = decisions.conditions_before(last, since).take(2);
        self.all.extend(passed.map(|it| (POSSIBLE, Lead::Condition(it))));
    }

    /// Statements that never run, and would have changed the value or given the expected word.
    fn add_withheld(&mut self, expected: Option<&str>, prints_nothing: bool) {
        let (sites, counts) = (self.decisions.sites(), self.decisions.frequencies());
        let has_run = |site: u32| [false, true].iter().any(|&it| counts.contains_key(&(site, it)));
        let is_a_word = |word: &&str| word.parse::<i64>().ok().is_none_or(|it| it <= 0);
        let unrun = (0..).zip(sites).filter(|it| self.decisions.is_whole() && !has_run(it.0));
        for (_, site) in unrun {
            let is_a_print = PRINTS.iter().any(|it| site.text.contains(it));
            let mut words =
                site.text.split(|it: char| it.is_whitespace() || "\"'\\();=<".contains(it));
            let is_gathering = variable(site).is_some_and(|it| self.variables.contains_key(it));
            let gives = is_a_print || is_gathering || site.kind == SiteKind::Return;
            let weight = match expected.filter(is_a_word) {
                Some(word) if gives && words.any(|it| it == word) => CERTAIN,
                _ if is_gathering && self.decisions.op(1).is_none() => CERTAIN,
                _ if let Some(weight) = variable(site).and_then(|it| self.variables.get(it)) => {
                    weight * weight * LIKELY
                }
                _ if is_a_print && prints_nothing => LIKELY,
                _ if site.kind == SiteKind::Call
                    && !is_a_print
                    && self.decisions.op(1).is_none() =>
                {
                    LIKELY
                }
                _ => continue,
            };
            let holders = std::iter::successors(site.parent, |&it| sites[it as usize].parent);
            // A loop that is come to may make no round, and is then not on record.
            let is_come_to =
                |it: &Site| it.kind == SiteKind::Round && it.parent.is_none_or(has_run);
            let holders = holders.filter(|&it| has_run(it) || is_come_to(&sites[it as usize]));
            let holders = holders.map(|it| &sites[it as usize]);
            let lead = |(holder, share)| (weight * share, Lead::Withholds(holder, site));
            self.all.extend(holders.zip([1.0, POSSIBLE]).map(lead));
        }
    }
}

/// The variable that a site assigns to, or calls a method of.
fn variable(site: &Site) -> Option<&str> {
    let target =
        site.operands.first().filter(|_| matches!(site.kind, SiteKind::Assign | SiteKind::Call))?;
    let name = target.split(|it: char| !it.is_alphanumeric() && it != '_').next();
    name.filter(|it| !matches!(*it, "" | "System" | "sys" | "std" | "self" | "this"))
}

/// Whether a call changes a collection, as `found.append(city)` does.
fn is_a_method(code: &str) -> bool {
    code.split('(').next().is_some_and(|it| it.contains('.') && !it.contains("print"))
}
