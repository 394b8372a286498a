//! The input of an unknown problem, as lines of words.

use serde_json::Value;

use super::shape::key;

/// Its lines. A function's JSON arguments are spelt out as a judge's input would be.
pub(super) struct Input {
    text: String,
}

pub(super) struct Line<'a> {
    pub text: &'a str,
    pub word_count: usize,
    /// Whether a blank line stands before it, or it begins an argument.
    pub is_apart: bool,
}

impl Input {
    pub fn new(text: &str) -> Self {
        let spelt = |line: &str| match line.starts_with(['[', '"']).then(|| line.parse()) {
            Some(Ok(argument)) => format!("\n{}\n\n", spell(&argument)),
            _ => format!("{line}\n"),
        };
        // An array may be laid out over several lines.
        let whole = text.trim_start().starts_with('[').then(|| text.parse().ok()).flatten();
        Self { text: whole.map_or_else(|| text.lines().map(spelt).collect(), |it| spell(&it)) }
    }

    /// The lines that are not blank.
    pub fn lines(&self) -> Vec<Line<'_>> {
        let mut is_apart = true;
        let line = |text| {
            let line = Line { text, word_count: words(text).count(), is_apart };
            is_apart = line.word_count == 0;
            (!is_apart).then_some(line)
        };
        self.text.lines().filter_map(line).collect()
    }
}

impl<'a> Line<'a> {
    pub fn words(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        words(self.text).filter(|&word| word != EMPTY)
    }

    pub fn keys(&self) -> impl Iterator<Item = i64> + use<'a> {
        self.words().map(key)
    }

    /// The numbers that may be sizes or counts, if it is short enough to be a header.
    pub fn sizes(&self) -> impl Iterator<Item = usize> + use<'a> {
        self.words().take(if self.word_count <= 7 { 7 } else { 0 }).flat_map(str::parse)
    }
}

/// Stands for an empty array, which must keep its line.
const EMPTY: &str = "[]";

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '\t', ',']).filter(|word| !word.is_empty())
}

fn spell(value: &Value) -> String {
    let is_row = |item: &Value| item.is_array() || item.as_str().is_some_and(|it| it.len() > 1);
    let word = |item: &Value| item.as_str().map_or_else(|| item.to_string(), str::to_owned);
    match value.as_array() {
        Some(items) if items.is_empty() => EMPTY.into(),
        Some(items) if items.iter().any(is_row) => {
            let row = |item: &Value| match item.as_array() {
                Some(row) if !row.is_empty() => row.iter().map(word).collect::<Vec<_>>().join(" "),
                _ => word(item),
            };
            items.iter().map(row).collect::<Vec<_>>().join("\n")
        }
        Some(items) => items.iter().map(word).collect::<Vec<_>>().join(" "),
        None => word(value),
    }
}
