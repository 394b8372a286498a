//! Finds the recursive flood fills of a C++ or Java source.
//!
//! One calls itself more than once or in a loop, marks what it visits, and leaves its marks:
//! backtracking takes them back.

use std::ops::Range;

use crate::program::lexer::{Tokens, is_name};

const KEYWORDS: [&str; 6] = ["if", "for", "while", "switch", "catch", "synchronized"];
const CHANGES: [&str; 7] = ["add", "insert", "push", "emplace", "erase", "remove", "pop"];

pub(super) struct FloodFill<'a> {
    pub name: &'a str,
    /// Those that change from call to call.
    pub parameters: Vec<&'a str>,
    /// From its opening brace up to its closing one.
    pub body: Range<usize>,
}

pub(super) fn flood_fills<'a>(tokens: &Tokens<'a>) -> Vec<FloodFill<'a>> {
    tokens
        .all()
        .filter(|&at| tokens.at(at) == "(")
        .filter_map(|open| flood_fill(tokens, open))
        .collect()
}

/// The function whose parameters start here, if it is one.
fn flood_fill<'a>(tokens: &Tokens<'a>, open: usize) -> Option<FloodFill<'a>> {
    let is_lambda = tokens.is_at(open.wrapping_sub(4), &["=", "[", "&", "]"]);
    let name = tokens.before(open, if is_lambda { 5 } else { 1 });
    let is_specifier = |&at: &usize| is_name(tokens.at(at)) || matches!(tokens.at(at), "-" | ">");
    let brace = (tokens.closing(open) + 1..).find(|at| !is_specifier(at))?;
    if !is_name(name) || KEYWORDS.contains(&name) || tokens.at(brace) != "{" {
        return None;
    }
    let body = brace..tokens.closing(brace);
    let is_call = |&at: &usize| tokens.is_at(at, &[name, "("]) && tokens.before(at, 1) != ".";
    let calls: Vec<usize> = body.clone().filter(is_call).collect();
    let (&first, &last) = (calls.first()?, calls.last()?);
    let branches = calls.len() > 1 || tokens.any_of(brace..first, &["for", "while"]);
    let taken_back: Vec<&str> = marks(tokens, last..body.end).collect();
    // A search for cycles marks a vertex again when it leaves, with a third colour.
    let is_finished = (last..body.end).any(|at| tokens.is_at(at, &["]", "=", "2", ";"]));
    if !branches
        || marks(tokens, brace..first).all(|table| taken_back.contains(&table) && !is_finished)
    {
        return None;
    }
    let declared = parameter_names(tokens, open)?;
    let changes = |&(position, parameter): &(usize, &str)| {
        calls.iter().any(|&call| {
            let argument = tokens.arguments(call + 1).get(position).cloned();
            argument.is_some_and(|it| it.len() > 1 || tokens.at(it.start) != parameter)
        })
    };
    let parameters: Vec<&str> =
        declared.into_iter().enumerate().filter(changes).map(|it| it.1).collect();
    (!parameters.is_empty()).then_some(FloodFill { name, parameters, body })
}

/// The tables that are written to, as in `seen[r][c] = true` and `seen.add(cell)`.
fn marks<'a>(tokens: &Tokens<'a>, range: Range<usize>) -> impl Iterator<Item = &'a str> {
    let is_written = move |&at: &usize| {
        let mut next = at + 1;
        while tokens.at(next) == "[" && tokens.at(next + 1) != "]" {
            next = tokens.closing(next) + 1;
        }
        let is_assigned =
            next > at + 1 && tokens.at(next) == "=" && !matches!(tokens.at(next + 1), "=" | "{");
        is_assigned
            || tokens.at(next) == "."
                && CHANGES.iter().any(|it| tokens.at(next + 1).starts_with(it))
    };
    range.filter(|&at| is_name(tokens.at(at))).filter(is_written).map(|at| tokens.at(at))
}

fn parameter_names<'a>(tokens: &Tokens<'a>, open: usize) -> Option<Vec<&'a str>> {
    let name = |part: Range<usize>| {
        let outside = tokens.outermost(part).map(|at| tokens.at(at));
        outside.take_while(|&word| word != "=").filter(|word| is_name(word)).last()
    };
    tokens.parameters(open).into_iter().map(name).collect()
}
