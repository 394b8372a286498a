//! What is in a container, so that a pop can be matched with its push.

use std::collections::{BTreeSet, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};

use super::events::{End, Kind};
use super::value::{Entries, EntryId, Value};

pub(super) enum Contents {
    /// Entries leave by the ends, for all that has been seen.
    InOrder(VecDeque<EntryId>),
    /// The same, and the program changes them while they wait, so their values tell nothing.
    Changing(VecDeque<EntryId>),
    /// A heap, a set, or a list that gets sorted. Each entry comes with its [`key`].
    ByValue(BTreeSet<(u64, EntryId)>),
    /// A `@pop` does not say its end, and may give only the first words of its `@push`.
    Reported(VecDeque<EntryId>),
}

impl Contents {
    pub fn new(kind: Kind) -> Self {
        match kind {
            Kind::Heap => Self::ByValue(BTreeSet::new()),
            Kind::Reported => Self::Reported(VecDeque::new()),
            _ => Self::InOrder(VecDeque::new()),
        }
    }

    pub fn push(&mut self, end: End, value: &[u8], entries: &mut Entries) -> EntryId {
        let entry = entries.add(value);
        match self {
            Self::ByValue(set) => drop(set.insert((key(Value::of(value)), entry))),
            Self::InOrder(queue) | Self::Changing(queue) | Self::Reported(queue) => match end {
                End::Front => queue.push_front(entry),
                End::Back | End::Inside => queue.push_back(entry),
            },
        }
        entry
    }

    /// The entry that a pop or peek means, and the end at which it is. A pop `takes` it out.
    pub fn find(
        &mut self,
        end: End,
        value: &[u8],
        entries: &Entries,
        takes: bool,
    ) -> Option<(End, EntryId)> {
        let at_end = |queue: &VecDeque<EntryId>| {
            queue.len().checked_sub(1).map(|last| if end == End::Back { last } else { 0 })
        };
        let (queue, end, at) = match self {
            Self::ByValue(set) => {
                let key = key(Value::of(value));
                let mut equals = set.range((key, EntryId::FIRST)..=(key, EntryId::NONE));
                let found = *if end == End::Back { equals.next_back() } else { equals.next() }?;
                if takes {
                    set.remove(&found);
                }
                return Some((end, found.1));
            }
            Self::InOrder(queue) => {
                let is_it = |&entry: &EntryId| {
                    entries.starts_with(entry, value)
                        || is_same(entries.get(entry), Value::of(value))
                };
                let at = at_end(queue)?;
                if !is_it(&queue[at]) {
                    *self = if queue.iter().any(is_it) {
                        Self::ByValue(queue.iter().map(|&it| (key(entries.get(it)), it)).collect())
                    } else {
                        Self::Changing(std::mem::take(queue))
                    };
                    return self.find(end, value, entries, takes);
                }
                (queue, end, at)
            }
            Self::Changing(queue) => at_end(queue).map(|at| (queue, end, at))?,
            Self::Reported(queue) => {
                find_reported(queue, Value::of(value), entries).map(|(end, at)| (queue, end, at))?
            }
        };
        Some((end, if takes { queue.remove(at)? } else { queue[at] }))
    }

    /// Whether there was anything in it.
    pub fn clear(&mut self) -> bool {
        match self {
            Self::ByValue(set) => !std::mem::take(set).is_empty(),
            Self::InOrder(queue) | Self::Changing(queue) | Self::Reported(queue) => {
                !std::mem::take(queue).is_empty()
            }
        }
    }
}

fn find_reported(
    queue: &VecDeque<EntryId>,
    popped: Value,
    entries: &Entries,
) -> Option<(End, usize)> {
    let is_it = |&(_, at): &(End, usize)| match (entries.get(queue[at]), popped) {
        (Value::Tuple(mut pushed), Value::Tuple(mut words)) => {
            words.all(|word| pushed.next().is_some_and(|it| is_same(it, word)))
        }
        (Value::Tuple(mut pushed), word) => pushed.next().is_some_and(|it| is_same(it, word)),
        (pushed, popped) => {
            matches!(popped, Value::Tuple(none) if none.len() == 0) || is_same(pushed, popped)
        }
    };
    let last = queue.len().checked_sub(1)?;
    [(End::Front, 0), (End::Back, last)]
        .into_iter()
        .chain((1..last).map(|at| (End::Inside, at)))
        .find(is_it)
}

/// A shim may leave a popped value out, and the fields of an object that has an identity.
fn is_same(pushed: Value, popped: Value) -> bool {
    matches!(popped, Value::Unknown) || key(pushed) == key(popped)
}

/// The same for a value at its push and at its pop, even if the objects in it have changed.
fn key(value: Value) -> u64 {
    let mut hasher = DefaultHasher::new();
    feed(value, &mut hasher);
    hasher.finish()
}

fn feed(value: Value, hasher: &mut DefaultHasher) {
    match value {
        Value::Null | Value::Unknown => 0.hash(hasher),
        Value::Bool(truth) => truth.hash(hasher),
        Value::Int(number) => number.hash(hasher),
        Value::Huge(number) => number.hash(hasher),
        Value::Float(number) => number.to_bits().hash(hasher),
        Value::Text(text) => text.hash(hasher),
        Value::Tuple(items) | Value::List(items) | Value::Set(items) => {
            items.len().hash(hasher);
            items.for_each(|item| feed(item, hasher));
        }
        Value::Object(object) if object.identity != 0 => object.identity.hash(hasher),
        Value::Object(object) => object.fields().for_each(|(_, field)| feed(field, hasher)),
    }
}
