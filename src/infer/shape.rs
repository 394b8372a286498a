//! Flattens a loop's entries into rows of numbers, so that every entry has the same fields.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::record::value::Value;

/// The most fields that are read from one entry.
pub(super) const MOST_FIELDS: usize = 8;
/// A position inside an entry is wanted. Anything longer is a path, a board or a key ring.
const LONGEST_NESTED: usize = 4;

pub(super) type Numbers = [i64; MOST_FIELDS];

/// What all the entries of a loop have in common.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// Only null was seen here.
    Unseen,
    Number,
    Text,
    Ignored,
    /// Each part with its name, if it has one.
    Parts(Vec<(String, Shape)>),
    /// A list that grows is a path, and stands for its last item.
    Path(Box<Shape>),
}

impl Shape {
    pub fn of<'a>(entries: impl Iterator<Item = Value<'a>>) -> Self {
        entries.map(|entry| Self::of_one(entry, 0)).fold(Self::Unseen, Self::merged)
    }

    fn of_one(value: Value, depth: usize) -> Self {
        let part = |(name, value): (&str, Value)| (name.into(), Self::of_one(value, depth + 1));
        let longest = if depth == 0 { MOST_FIELDS } else { LONGEST_NESTED };
        match value {
            Value::Null => Self::Unseen,
            Value::Bool(_) | Value::Int(_) | Value::Huge(_) | Value::Float(_) => Self::Number,
            Value::Text(_) => Self::Text,
            _ if depth > 3 => Self::Ignored,
            Value::Tuple(items) | Value::List(items) if items.len() <= longest => {
                Self::Parts(items.map(|item| part(("", item))).collect())
            }
            Value::Tuple(items) | Value::List(items) => {
                Self::Path(Box::new(items.last().map_or(Self::Unseen, |it| part(("", it)).1)))
            }
            Value::Object(object) => Self::Parts(object.fields().map(part).collect()),
            Value::Set(_) | Value::Unknown => Self::Ignored,
        }
    }

    fn merged(self, other: Self) -> Self {
        let item = |shape| match shape {
            Self::Parts(mut parts) => parts.pop().map_or(Self::Unseen, |last| last.1),
            Self::Path(item) => *item,
            _ => Self::Ignored,
        };
        match (self, other) {
            (Self::Unseen, shape) | (shape, Self::Unseen) => shape,
            (one, other) if one == other => one,
            (Self::Parts(one), Self::Parts(other)) if one.len() == other.len() => {
                let both = one.into_iter().zip(other);
                Self::Parts(
                    both.map(|((name, one), (_, other))| (name, one.merged(other))).collect(),
                )
            }
            (one, other) => match item(one).merged(item(other)) {
                Self::Ignored => Self::Ignored,
                item => Self::Path(Box::new(item)),
            },
        }
    }

    /// The names of its numbers, and then those of its texts. `unpacked` is what the source calls
    /// the parts when it takes an entry apart.
    pub fn names(&self, unpacked: &[String]) -> [Vec<String>; 2] {
        let mut leaves = Vec::new();
        match self {
            Self::Parts(parts) if parts.len() == unpacked.len() => {
                parts.iter().zip(unpacked).for_each(|(it, name)| it.1.leaves(name, &mut leaves));
            }
            _ => {
                self.leaves("", &mut leaves);
                if leaves.len() == unpacked.len() {
                    leaves.iter_mut().zip(unpacked).for_each(|(leaf, name)| leaf.0 = name);
                }
            }
        }
        [Self::Number, Self::Text].map(|kind| {
            leaves.iter().filter(|leaf| *leaf.1 == kind).map(|leaf| leaf.0.to_owned()).collect()
        })
    }

    fn leaves<'a>(&'a self, name: &'a str, leaves: &mut Vec<(&'a str, &'a Self)>) {
        match self {
            Self::Parts(parts) => parts.iter().for_each(|(name, part)| part.leaves(name, leaves)),
            Self::Path(item) => item.leaves(name, leaves),
            leaf => leaves.push((name, leaf)),
        }
    }

    /// Gives each field of an entry in turn, and whether it is a text.
    pub fn read(&self, value: Value, field: &mut impl FnMut(i64, bool)) {
        match (self, value) {
            (Self::Number, Value::Int(number)) => field(number, false),
            (Self::Number, Value::Bool(truth)) => field(truth.into(), false),
            (Self::Number, Value::Float(number)) => field(number as i64, false),
            (Self::Text, Value::Text(text)) => field(key(text), true),
            (Self::Number | Self::Text, _) => field(-1, *self == Self::Text),
            (Self::Parts(parts), Value::Tuple(mut items) | Value::List(mut items)) => {
                parts.iter().for_each(|it| it.1.read(items.next().unwrap_or(Value::Null), field));
            }
            (Self::Parts(parts), Value::Object(object)) => {
                parts.iter().zip(object.fields()).for_each(|(it, own)| it.1.read(own.1, field));
            }
            (Self::Parts(parts), _) => parts.iter().for_each(|it| it.1.read(Value::Null, field)),
            (Self::Path(item), Value::Tuple(items) | Value::List(items)) => {
                item.read(items.last().unwrap_or(Value::Null), field);
            }
            (Self::Path(item), _) => item.read(Value::Null, field),
            (Self::Unseen | Self::Ignored, _) => {}
        }
    }
}

/// The number that stands for a word, in an entry or in the input. A numeral stands for itself.
pub(super) fn key(word: &str) -> i64 {
    word.parse().unwrap_or_else(|_| {
        let mut hasher = DefaultHasher::new();
        word.hash(&mut hasher);
        (hasher.finish() >> 2 | 1 << 62) as i64
    })
}
