//! Text as lines that are trimmed and rid of their comment or quote marks.

use std::ops::Range;

use super::{Cause, Fault};

const OPENING_MARKS: [&str; 12] =
    ["///", "//!", "//", "/**", "/*", ">", "-- ", "* ", ";", "%", "\"\"\"", "'''"];
const CLOSING_MARKS: [&str; 3] = ["*/", "\"\"\"", "'''"];

/// White space, and the invisible characters that come along when a web page is copied.
fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

/// A line that says something, or a part of one.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Line<'a> {
    /// Counts from 1.
    pub number: usize,
    /// Where `text` starts in the whole input.
    pub offset: usize,
    pub text: &'a str,
    /// The mark that was taken off its front.
    pub mark: &'a str,
    /// Where the next line starts.
    end: usize,
}

impl<'a> Line<'a> {
    /// The same line, narrowed to `part`, which must be a slice of its text.
    pub fn part(self, part: &'a str) -> Self {
        let offset = self.offset + (part.as_ptr().addr() - self.text.as_ptr().addr());
        Self { offset, text: part, ..self }
    }

    pub fn span(self) -> Range<usize> {
        self.offset..self.offset + self.text.len()
    }

    pub fn words(self) -> impl Iterator<Item = Line<'a>> {
        self.text.split(is_space).filter(|word| !word.is_empty()).map(move |word| self.part(word))
    }

    /// The characters that are not spaces.
    pub fn symbols(self) -> impl Iterator<Item = char> {
        self.text.chars().filter(|&c| !is_space(c))
    }

    /// Whether it is one whole number, of any size.
    pub fn is_number(self) -> bool {
        let digits = self.text.strip_prefix(['-', '\u{2212}']).unwrap_or(self.text);
        !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
    }

    pub fn value(self) -> Option<i64> {
        match self.text.strip_prefix('\u{2212}') {
            Some(digits) => digits.parse().ok().and_then(i64::checked_neg),
            None => self.text.parse().ok(),
        }
    }

    /// How many numbers it holds, or `None` if it holds anything else.
    pub fn count_numbers(self) -> Option<usize> {
        self.words().try_fold(0, |count, word| word.is_number().then_some(count + 1))
    }

    /// Splits off the first `count` words.
    pub fn split_words(self, count: usize) -> (Self, Self) {
        let end = self.words().take(count).last().map_or(0, |word| word.span().end - self.offset);
        let (head, rest) = self.text.split_at(end);
        (self.part(head), self.part(rest.trim_start_matches(is_space)))
    }

    pub fn fault(self, cause: Cause) -> Fault {
        Fault { line: self.number, span: self.span(), cause, hint: None }
    }
}

/// The lines of a text, less the blank ones. A copy looks ahead without moving the original.
#[derive(Clone, Copy)]
pub(crate) struct Lines<'a> {
    text: &'a str,
    offset: usize,
    number: usize,
    hash_is_wall: bool,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, hash_is_wall: bool) -> Self {
        Self { text, offset: 0, number: 0, hash_is_wall }
    }

    pub fn peek(mut self) -> Option<Line<'a>> {
        self.next()
    }

    /// Moves past a line that was peeked at.
    pub fn pass(&mut self, line: Line) {
        (self.offset, self.number) = (line.end, line.number);
    }

    fn strip_mark(&self, text: &'a str) -> Option<&'a str> {
        if text == "/*" || text == "*/" {
            return Some(&text[2..]);
        }
        let after_hash = text.strip_prefix('#').map(|rest| rest.trim_start_matches('#'));
        let after_hash = after_hash.filter(|rest| !self.hash_is_wall || rest.starts_with(is_space));
        after_hash.or_else(|| OPENING_MARKS.iter().find_map(|mark| text.strip_prefix(mark)))
    }

    fn clean(&self, raw: Line<'a>) -> Line<'a> {
        let whole = raw.text.trim_matches(is_space);
        let mut text = whole;
        while let Some(rest) = self.strip_mark(text) {
            text = rest.trim_start_matches(is_space);
        }
        let mark = whole[..whole.len() - text.len()].trim_end_matches(is_space);
        let unclosed = CLOSING_MARKS.iter().find_map(|mark| text.strip_suffix(mark));
        Line { mark, ..raw.part(unclosed.unwrap_or(text).trim_end_matches(is_space)) }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        loop {
            let text = self.text[self.offset..].split_inclusive('\n').next()?;
            self.number += 1;
            let end = self.offset + text.len();
            let line =
                self.clean(Line { number: self.number, offset: self.offset, text, mark: "", end });
            self.offset = end;
            if !line.text.is_empty() {
                return Some(line);
            }
        }
    }
}
