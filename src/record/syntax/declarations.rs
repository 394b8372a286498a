//! Types, and the variables that a statement or a list of parameters declares.

use std::ops::Range;

use super::macros::Macro;
use super::statements::KEYWORDS;
use super::{Parser, Variable};
use crate::program::lexer::is_name;

pub(super) const BUILT_IN_TYPES: [&str; 13] = [
    "int", "long", "short", "char", "bool", "boolean", "byte", "float", "double", "unsigned",
    "signed", "void", "const",
];

impl Parser<'_> {
    /// The token after the `<…>` that starts here, if it holds what a template may be given.
    pub(super) fn angles_end(&self, open: usize) -> Option<usize> {
        let close = self.tokens.closing_angle(open).filter(|_| self.at(open) == "<")?;
        let fits = |at: usize| match self.at(at) {
            "<" => self.at(at + 1) != "<",
            "&" => matches!(self.at(at + 1), ">" | "," | ")"),
            "(" => self.tokens.closing(at) < close,
            ")" => self.tokens.opening(at) > Some(open),
            "-" | "+" => self.at(at + 1) != ">",
            "," | ":" | ">" | "*" | "[" | "]" | "?" | "." => true,
            word => word.starts_with(|c: char| c.is_alphanumeric() || c == '_'),
        };
        (open..close).all(fits).then_some(close + 1)
    }

    /// The token after the words and marks that can make up a type. A declared name is one of them.
    pub(super) fn type_end(&self, start: usize) -> usize {
        let mut at = start;
        loop {
            at = match self.at(at) {
                ":" if self.has_marks(at, "::") => at + 2,
                "<" if at > start => match self.angles_end(at) {
                    Some(end) => end,
                    None => return at,
                },
                "*" | "&" if at > start && !self.is_java => at + 1,
                "." if at > start && self.is_java => at + 1,
                "[" if self.is_java && self.at(at + 1) == "]" => at + 2,
                word if is_name(word) && !KEYWORDS.contains(&word) => at + 1,
                _ => return at,
            };
        }
    }

    /// Where the first variable's name is, or the `[` of a structured binding.
    fn declared_name(&self, range: Range<usize>) -> Option<usize> {
        let mut end = self.type_end(range.start).min(range.end);
        if self.at(end) == "[" && matches!(self.tokens.before(end, 1), "auto" | "&") {
            return self.tokens.any_of(range.start..end, &["auto"]).then_some(end);
        }
        while self.tokens.before(end, 1) == "]" && end > range.start + 2 {
            end -= 2;
        }
        let name = end.checked_sub(1).filter(|&name| name > range.start)?;
        let is_varargs = self.tokens.before(name, 2) == ".";
        let is_own_word = !matches!(self.tokens.before(name, 1), ":" | ".") || is_varargs;
        let is_loose = (range.start..end).any(|at| self.macro_at(at) > Some(Macro::Value));
        let is_variable = is_name(self.at(name)) && !BUILT_IN_TYPES.contains(&self.at(name));
        (is_variable && is_own_word && !is_loose).then_some(name)
    }

    /// The variables of a declaration, without its semicolon, as far as they can be told.
    pub(super) fn variables(&self, range: Range<usize>) -> Option<Vec<Variable>> {
        let (mut at, mut variables) = (self.declared_name(range.clone())?, Vec::new());
        if self.at(at) == "[" {
            let names = self.inside(at).step_by(2);
            variables.extend(names.map(|name| Variable { name, is_set: true, value: None }));
            let value = self.expression(self.tokens.closing(at) + 2..range.end);
            variables.first_mut()?.value = value;
            return Some(variables);
        }
        while is_name(self.at(at)) {
            let (name, mut value) = (at, None);
            at += 1;
            while self.at(at) == "[" {
                at = self.tokens.closing(at) + 1;
            }
            let is_set = matches!(self.at(at), "=" | "{") && at < range.end;
            match self.at(at) {
                _ if at >= range.end => {}
                "=" => {
                    value = self.leading_expression(at + 1..range.end);
                    at = value.as_ref().map_or(range.end, |it| it.range.end);
                }
                "(" | "{" => at = self.tokens.closing(at) + 1,
                "," => {}
                _ => return None,
            }
            variables.push(Variable { name, is_set, value });
            if self.at(at) != "," || at >= range.end {
                break;
            }
            at = (at + 1..range.end).find(|&at| !matches!(self.at(at), "*" | "&"))?;
        }
        Some(variables)
    }

    /// The names of the parameters in this bracket. In a lambda of Java's they need no types.
    pub(super) fn parameter_names(&self, open: usize) -> Vec<usize> {
        let name = |part: Range<usize>| match part.len() {
            1 if self.is_java => Some(part.start),
            // An array is passed by reference as `int (&row)[4]`.
            _ => match self.declared_name(part).filter(|&at| self.at(at) != "[")? {
                at if self.at(at + 1) == "(" => {
                    Some(at + 3).filter(|&it| is_name(self.at(it)) && self.at(it + 1) == ")")
                }
                at => Some(at),
            },
        };
        self.tokens.parameters(open).into_iter().filter_map(name).collect()
    }
}
