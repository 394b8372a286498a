//! A question on the screen, and the answer that is being given to it.

use super::{Answer, Choice, Question};
use crate::lang::{Lang, paragraph, say};
use crate::search::NodeId;

/// No answer needs more digits.
const MOST_DIGITS: usize = 9;

pub(crate) struct Round {
    pub question: Question,
    /// It starts on no answer, so as not to suggest one.
    pub cursor: Option<usize>,
    pub typed: String,
    pub given: Vec<Answer>,
    pub is_revealed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    Right,
    Wrong,
    /// It was revealed with no answer given.
    Passed,
}

impl Round {
    pub fn new(question: Question) -> Self {
        Self { question, cursor: None, typed: String::new(), given: Vec::new(), is_revealed: false }
    }

    pub fn move_cursor(&mut self, by: isize) {
        let count = self.question.choices.len() as isize;
        let from = self.cursor.map_or(if by > 0 { -1 } else { 0 }, |at| at as isize);
        self.cursor = Some((from + by).rem_euclid(count) as usize);
        self.typed.clear();
    }

    /// Gives the answer at this index. Where several are wanted, it ticks or unticks it.
    pub fn pick(&mut self, index: usize) {
        let Some(&Choice { answer, .. }) = self.question.choices.get(index) else { return };
        match self.given.iter().position(|&given| given == answer) {
            Some(ticked) => drop(self.given.remove(ticked)),
            None => self.given.push(answer),
        }
        self.is_revealed = !self.question.takes_several;
    }

    /// Picks the answer that stands at a position, on this layer or on any, if one does.
    pub fn pick_node(&mut self, at: NodeId, layer: Option<u32>) {
        let is_there = |choice: &Choice| match choice.answer {
            Answer::Node(node) => node == at.on_layer(layer.unwrap_or(node.layer())),
            _ => false,
        };
        if let Some(index) = self.question.choices.iter().position(is_there) {
            self.pick(index);
        }
    }

    pub fn press_digit(&mut self, digit: u8) {
        if !self.question.is_numeric() {
            self.pick(usize::from(digit).wrapping_sub(1));
        } else if self.typed.len() < MOST_DIGITS {
            self.typed.push(char::from(b'0' + digit));
            self.cursor = None;
        }
    }

    /// Takes what is under the cursor, or else what has been typed.
    pub fn accept(&mut self) {
        match self.cursor {
            Some(index) => self.pick(index),
            None if self.typed.is_empty() && self.given.is_empty() => self.move_cursor(1),
            None => self.reveal(),
        }
    }

    /// Ends the round with whatever has been ticked or typed, which may be nothing.
    pub fn reveal(&mut self) {
        self.given.extend(self.typed.parse().map(Answer::Number));
        self.is_revealed = true;
    }

    pub fn grade(&self) -> Grade {
        let right = &self.question.right;
        if self.given.is_empty() {
            Grade::Passed
        } else if self.given.len() == right.len() && self.given.iter().all(|it| right.contains(it))
        {
            Grade::Right
        } else {
            Grade::Wrong
        }
    }

    /// The node to point at: the one that is asked about, or the one under the cursor.
    pub fn pointed_at(&self) -> Option<NodeId> {
        let under_cursor =
            self.cursor.and_then(|index| match self.question.choices[index].answer {
                Answer::Node(node) => Some(node),
                _ => None,
            });
        self.question.subject.or(under_cursor).filter(|_| !self.is_revealed)
    }

    /// What is wrong with the answer that was given: a wrong choice, or else one that is left out.
    pub fn objection(&self, lang: Lang) -> Option<String> {
        let Question { choices, right, typed, takes_several, .. } = &self.question;
        let &guess = self.given.first().filter(|_| self.grade() == Grade::Wrong)?;
        let only_in = |one: &[Answer], other: &[Answer]| {
            choices.iter().find(|it| one.contains(&it.answer) && !other.contains(&it.answer))
        };
        let misjudged =
            only_in(&self.given, right).or(only_in(right, &self.given).filter(|_| *takes_several));
        let why = match (misjudged, guess) {
            (Some(choice), _) => choice.objection.clone(),
            (None, Answer::Number(number)) => typed.as_ref()?(number),
            (None, _) => return None,
        };
        Some(paragraph([say!(lang, "Not quite.", "아쉽습니다."), why.get(lang).into()]))
    }

    /// The right answer, and why.
    pub fn explanation(&self, lang: Lang) -> String {
        let right = paragraph(self.question.right.iter().map(|&it| self.question.label(it, lang)));
        let right = right.trim_end_matches('.');
        let verdict = match self.grade() {
            Grade::Right => say!(lang, "Right: {right}.", "맞았습니다: {right}."),
            Grade::Wrong | Grade::Passed => say!(lang, "Answer: {right}.", "정답: {right}."),
        };
        format!("{verdict} {}", self.question.reason.get(lang))
    }
}
