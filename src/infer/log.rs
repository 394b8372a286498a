//! A record as the comparison with a built-in solver reads it: queues of entries that are numbers.

use std::collections::HashMap;

use crate::record::events::{Action, Kind, Record};
use crate::record::value::{EntryId, Value};

/// The most numbers that are read from one entry.
pub(super) const MOST_FIELDS: usize = 8;

/// Something that a program put in a queue.
pub(super) struct LogEntry {
    /// As the program wrote it.
    pub text: Box<str>,
    pub queue: u32,
    numbers: [i32; MOST_FIELDS],
    count: u8,
}

/// One push or pop.
#[derive(Clone, Copy)]
pub(super) struct LogEvent {
    pub is_push: bool,
    /// Its place in [`Log::entries`].
    pub entry: usize,
    pub line: u32,
}

#[derive(Default)]
pub(super) struct Log {
    pub entries: Vec<LogEntry>,
    pub notes: Vec<LogEvent>,
    /// Whether the program printed it. Then a queue with a new number is a new search.
    pub is_printed: bool,
}

impl LogEntry {
    fn new(values: &[Value], queue: u32) -> Self {
        let mut entry = Self { text: "".into(), queue, numbers: [0; MOST_FIELDS], count: 0 };
        let texts: Vec<String> = values.iter().map(|&value| entry.take(value, 0)).collect();
        let text = texts.join(",");
        Self { text: if texts.len() > 1 { format!("({text})") } else { text }.into(), ..entry }
    }

    /// Takes a value's numbers, and gives its text with `_` for whatever is not one.
    fn take(&mut self, value: Value, depth: usize) -> String {
        let (name, brackets, fields): (_, _, Vec<Value>) = match value {
            Value::Int(number) => return self.take_number(number),
            Value::Bool(truth) => return self.take_number(truth.into()),
            Value::Float(number) if number.fract() == 0.0 => {
                return self.take_number(number as i64);
            }
            Value::Tuple(items) => ("", ['(', ')'], items.take(MOST_FIELDS).collect()),
            Value::List(items) => ("", ['[', ']'], items.take(MOST_FIELDS).collect()),
            Value::Object(it) => (it.class, ['(', ')'], it.fields().map(|it| it.1).collect()),
            _ => return "_".into(),
        };
        // A position inside an entry is wanted. A path or a key ring would shift the other fields.
        let is_position =
            matches!(fields.len(), 2 | 3) && fields.iter().all(|it| matches!(it, Value::Int(_)));
        if depth > 0 && !is_position {
            return "_".into();
        }
        let texts: Vec<String> = fields.iter().map(|&field| self.take(field, depth + 1)).collect();
        format!("{name}{}{}{}", brackets[0], texts.join(","), brackets[1])
    }

    fn take_number(&mut self, number: i64) -> String {
        if let Some(slot) = self.numbers.get_mut(usize::from(self.count)) {
            (*slot, self.count) = (number as i32, self.count + 1);
        }
        number.to_string()
    }

    pub fn numbers(&self) -> &[i32] {
        &self.numbers[..usize::from(self.count)]
    }
}

impl Log {
    pub fn of(record: &Record) -> Self {
        let kind = |container: u32| record.containers[container as usize].kind;
        let rank = |kind| match kind {
            Kind::Queue | Kind::Deque | Kind::Reported => 0,
            Kind::List | Kind::Level => 1,
            Kind::Heap => 2,
            Kind::Stack | Kind::Recursion => 3,
        };
        // Beside a queue, a heap or a list serves something other than the search.
        let pops = record.events.iter().filter(|event| matches!(event.action, Action::Pop(_)));
        let best = pops.map(|event| rank(kind(event.container))).min().unwrap_or(0);
        // A container counts as another once it is cleared.
        let mut queues: Vec<u32> = (0..record.containers.len() as u32).collect();
        let mut next_queue = queues.len() as u32;
        let mut traffic = Vec::new();
        for event in &record.events {
            match event.action {
                Action::Push(_) | Action::Pop(_) if rank(kind(event.container)) == best => {
                    traffic.push((event, queues[event.container as usize]));
                }
                Action::Clear => {
                    (queues[event.container as usize], next_queue) = (next_queue, next_queue + 1)
                }
                _ => {}
            }
        }

        // Some programs queue the row and the column singly, in one queue or in two. Then every
        // run of pushes or pops is a multiple of the same length, and that many make one entry.
        let is_push = |action| matches!(action, Action::Push(_));
        let runs = || traffic.chunk_by(|a, b| is_push(a.0.action) == is_push(b.0.action));
        let divides_all = |size: &usize| runs().rev().skip(1).all(|run| run.len() % size == 0);
        let are_single = runs().count() > 1
            && traffic.iter().all(|it| matches!(record.value(it.0), Value::Int(_)));
        let size = (2..=5).rev().filter(|_| are_single).find(divides_all).unwrap_or(1);

        let is_printed = record.containers.iter().any(|it| it.kind == Kind::Reported);
        let mut log = Self { is_printed, ..Self::default() };
        let mut places: HashMap<EntryId, usize> = HashMap::new();
        for parts in traffic.chunks_exact(size) {
            let (event, queue) = parts[0];
            if is_push(event.action) {
                places.extend(parts.iter().map(|part| (part.0.entry, log.entries.len())));
                let values: Vec<Value> = parts.iter().map(|part| record.value(part.0)).collect();
                log.entries.push(LogEntry::new(&values, queue));
            }
            let line = if event.file == 0 { event.line } else { 0 };
            let note = |&entry| LogEvent { is_push: is_push(event.action), entry, line };
            log.notes.extend(places.get(&event.entry).map(note));
        }
        log
    }

    pub fn entry(&self, note: LogEvent) -> &LogEntry {
        &self.entries[note.entry]
    }

    /// Drops the traffic of the first so many entries.
    pub fn forget(&mut self, count: usize) {
        self.entries.drain(..count.min(self.entries.len()));
        self.notes.retain(|note| note.entry >= count);
        self.notes.iter_mut().for_each(|note| note.entry -= count);
    }
}
