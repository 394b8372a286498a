//! The small changes that are tried on one unit. Each undoes a slip that people make.

use std::collections::HashSet;
use std::ops::Range;

use super::Mutant;
use super::operands::{Operands, compared_symbol, named, shape};
use super::units::{Role, Unit};
use super::words::{COMPARISONS, LOGICAL, Words};
use crate::program::Language;

/// A longer chain of alternatives is too deep for Python's compiler.
const MOST_PER_UNIT: usize = 80;
/// A longer unit is quoted only around its change.
const LONGEST_QUOTE: usize = 60;

/// Each word, those that are most often meant in its place, and those that sometimes are.
const OPERATORS: [(&str, &[&str], &[&str]); 20] = [
    ("<", &["<="], &[">", "!="]),
    ("<=", &["<"], &[">=", "=="]),
    (">", &[">="], &["<", "!="]),
    (">=", &[">"], &["<=", "=="]),
    ("==", &["!="], &[">=", "<="]),
    ("!=", &["=="], &[">", "<"]),
    ("&&", &["||"], &[]),
    ("||", &["&&"], &[]),
    ("and", &["or"], &[]),
    ("or", &["and"], &[]),
    ("+", &["-"], &["*", "|"]),
    ("-", &["+"], &[]),
    ("*", &[], &["+"]),
    ("&", &["|"], &[]),
    ("|", &["&"], &[]),
    ("^", &["|"], &[]),
    ("^=", &["|="], &[]),
    ("+=", &["="], &["-=", "|=", "*="]),
    ("-=", &["+="], &[]),
    ("*=", &["+="], &[]),
];
/// Words that are each other's opposite, if the source has the third word.
const OPPOSITES: [[&str; 3]; 19] = [
    ["break", "continue", ""],
    ["true", "false", ""],
    ["True", "False", ""],
    ["++", "--", ""],
    ["min", "max", ""],
    ["any", "all", ""],
    ["first", "second", "pair"],
    ["append", "appendleft", "collections"],
    ["pop", "popleft", "collections"],
    ["push_back", "push_front", "deque"],
    ["add", "addFirst", "Deque"],
    ["addLast", "addFirst", ""],
    ["offer", "offerFirst", "Deque"],
    ["offerLast", "offerFirst", ""],
    ["pollLast", "pollFirst", ""],
    ["pollLast", "poll", "Deque"],
    ["flip", "set", "bitset"],
    ["lower", "upper", ""],
    ["islower", "isupper", ""],
];

type Replacement = (Range<usize>, String);

struct Changer<'a> {
    unit: &'a Unit<'a>,
    words: &'a Words,
    operands: &'a Operands,
    /// Each with its rarity.
    changes: Vec<(u8, Vec<Replacement>)>,
}

pub(super) fn mutants(
    index: usize,
    unit: &Unit,
    words: &Words,
    operands: &Operands,
) -> Vec<Mutant> {
    if unit.role == Role::Fixed || words.len() == 0 {
        return Vec::new();
    }
    let mut changer = Changer { unit, words, operands, changes: Vec::new() };
    changer.whole();
    for at in 0..words.len() {
        changer.operator(at);
        changer.literal(at);
        changer.omission(at);
    }
    named(words).for_each(|operand| changer.operand(operand));
    changer.changes.sort_by_key(|it| it.0);

    let mut texts = HashSet::from([words.text(0..words.len(), &[])]);
    let all = changer.changes.iter().map(|(rarity, changes)| {
        let (old, new) = quoted(words, changes);
        let (line, text) = (words.line(changes[0].0.start), words.text(0..words.len(), changes));
        Mutant { line, old, new, rarity: *rarity, unit: index, text }
    });
    all.filter(|it| texts.insert(it.text.clone())).take(MOST_PER_UNIT).collect()
}

/// What is taken out, or else enough of the unit to find the change by, before and after it.
fn quoted(words: &Words, changes: &[Replacement]) -> (String, String) {
    let (start, end) = (changes[0].0.start, changes[changes.len() - 1].0.end);
    let (whole, clause) = (0..words.len(), words.clause(start));
    let range = match () {
        _ if changes[0].1.is_empty() && end - start > 1 => start..end,
        _ if words.text(whole.clone(), &[]).len() <= LONGEST_QUOTE => whole,
        _ if words.enclosing(start).is_none() && end <= clause.end => clause,
        _ => whole,
    };
    (words.text(range.clone(), &[]), words.text(range, changes))
}

impl Changer<'_> {
    fn add(&mut self, rarity: u8, range: Range<usize>, new: impl Into<String>) {
        self.changes.push((rarity, vec![(range, new.into())]));
    }

    /// Leaves out a statement, or settles a condition.
    fn whole(&mut self) {
        let all = 0..self.words.len();
        let truths = match self.words.language {
            Language::Python => ["False", "True"],
            Language::C => ["0", "1"],
            _ => ["false", "true"],
        };
        match self.unit.role {
            Role::Statement => self.add(1, all, ""),
            Role::Condition => truths.into_iter().for_each(|it| self.add(1, all.clone(), it)),
            _ => {}
        }
    }

    fn operator(&mut self, at: usize) {
        let (words, word) = (self.words, self.words.at(at));
        let is_binary = words.ends_operand(at.wrapping_sub(1));
        let is_on_text = words.is_quoted(at + 1) || words.is_quoted(at.wrapping_sub(1));
        // To subtract the offsets of a table only changes the order of the moves.
        let is_offset =
            word == "+" && words.operand(at + 1).is_some_and(|it| words.at(it.end - 1) == "]");
        let is_tried = is_binary && !is_offset && (COMPARISONS.contains(&word) || !is_on_text);
        for (_, usual, rare) in OPERATORS.iter().filter(|it| it.0 == word && is_tried) {
            usual.iter().for_each(|&new| self.add(0, at..at + 1, new));
            rare.iter().filter(|_| !is_on_text).for_each(|&new| self.add(2, at..at + 1, new));
        }
        let is_plain_name = words.is_name(at) && words.is_target(&(at..at + 1));
        let opposites = OPPOSITES.iter().filter(|it| it[..2].contains(&word) && !is_plain_name);
        for pair in opposites.filter(|it| self.operands.words.contains(it[2])) {
            let is_method = words.before(at) == "." || words.at(at + 1) == "(";
            if is_method || !words.is_name(at) || pair[0].eq_ignore_ascii_case("true") {
                self.add(0, at..at + 1, pair[usize::from(pair[0] == word)]);
            }
        }
        // As an argument, `n++` hands on the old value.
        if matches!(word, "++" | "--") && is_binary && words.enclosing(at).is_some() {
            self.add(0, at..at + 1, format!(" {} 1", &word[..1]));
        }
        let target =
            words.operand(0).filter(|it| it.end == at && self.unit.role == Role::Statement);
        if word == "=" && words.assignment() == Some(at) && self.is_numeric(target) {
            self.add(1, at..at + 1, "+=");
            self.add(2, at..at + 1, "|=");
        }
    }

    fn literal(&mut self, at: usize) {
        if let Some(number) = self.words.number(at) {
            let others = [(0, number + 1), (0, number - 1), (2, -number), (2, 0), (3, number * 2)];
            others.iter().for_each(|(rarity, new)| self.add(*rarity, at..at + 1, new.to_string()));
        }
        if compared_symbol(self.words, at).is_some() {
            let quote = &self.words.at(at)[..1];
            let others = self.operands.symbols.iter().map(|it| format!("{quote}{it}{quote}"));
            others.for_each(|other| self.add(2, at..at + 1, other));
        }
    }

    /// Leaves out a negation, a clause of a condition, or a term of a sum.
    fn omission(&mut self, at: usize) {
        let (words, word) = (self.words, self.words.at(at));
        let is_binary = words.ends_operand(at.wrapping_sub(1));
        if matches!(word, "!" | "not") || word == "-" && !is_binary {
            self.add(1, at..at + 1, "");
        } else if LOGICAL.contains(&word) && is_binary {
            self.add(0, at..words.clause(at + 1).end, "");
            self.add(0, words.clause(at - 1).start.min(at - 1)..at + 1, "");
        } else if let Some(term) = words.operand(at + 1).filter(|_| is_binary)
            && matches!(word, "+" | "-" | "*")
        {
            self.add(u8::from(words.number(at + 1).is_none()), at..term.end, "");
        }
    }

    fn operand(&mut self, operand: Range<usize>) {
        let (words, operands) = (self.words, self.operands);
        let (own, is_target) = (shape(words, operand.clone()), words.is_target(&operand));
        // Only the part before its brackets is replaced.
        let head = |operand: &Range<usize>| {
            let bracket = operand.clone().find(|&at| matches!(words.at(at), "[" | "("));
            operand.start..bracket.unwrap_or(operand.end)
        };
        let is_last = !matches!(words.at(operand.end), "+" | "-" | "*" | "/" | "//" | "%");
        let is_statement = operand.len() == words.len() && self.unit.role != Role::Value;
        if operands.is_numeric(&own) && is_last && !is_target && !is_statement {
            let (last, rarity) =
                (operand.end - 1, 1 + u8::from(words.is_in_subscript(operand.start)));
            self.add(rarity, last..last + 1, format!("{} + 1", words.at(last)));
            self.add(rarity, last..last + 1, format!("{} - 1", words.at(last)));
        }
        // In Python, an assignment to another name would make that name a local one.
        let is_a_local = words.language == Language::Python && operand.len() == 1;
        let may_change = !is_target || !is_a_local && self.unit.role == Role::Statement;
        for (other, is_near) in operands.alike(&own).filter(|_| may_change) {
            let name = other.split(['[', '(']).next().unwrap_or(other);
            let variable = name.split(['.', '-']).next().unwrap_or(name);
            if self.unit.scope.as_ref().is_none_or(|scope| scope.contains(&variable)) {
                self.add(if is_near { 1 } else { 2 }, head(&operand), name);
            }
        }
        self.exchange(&operand, &own, head);
    }

    /// Exchanges an operand with the next one that is like it: once, and all through the unit.
    fn exchange(
        &mut self,
        operand: &Range<usize>,
        own: &str,
        head: impl Fn(&Range<usize>) -> Range<usize>,
    ) {
        let words = self.words;
        let side = |at: usize| words.assignment().map(|it| at < it);
        let is_like = |other: &Range<usize>| {
            other.start >= operand.end
                && side(other.start) == side(operand.start)
                && self.operands.are_alike(own, &shape(words, other.clone()))
        };
        let Some(other) = named(words).find(is_like) else { return };
        let [one, other] = [operand, &other].map(&head);
        let texts = [&one, &other].map(|it| words.text(it.clone(), &[]));
        let exchanged = |at: Range<usize>| {
            let place = texts.iter().position(|it| *it == words.text(at.clone(), &[]))?;
            Some((at, texts[1 - place].clone()))
        };
        let all = named(words).filter(|it| side(it.start) == side(one.start)).map(|it| head(&it));
        self.changes.push((1, all.filter_map(exchanged).collect()));
        self.changes.push((1, [one, other].into_iter().filter_map(exchanged).collect()));
    }

    fn is_numeric(&self, operand: Option<Range<usize>>) -> bool {
        operand.is_some_and(|it| self.operands.is_numeric(&shape(self.words, it)))
    }
}
