//! The record of a run, as the shims or the program itself wrote it.
//!
//! A shim writes a line for each push (`+`) and pop (`-`), with the queue's number, the source
//! line (0 if unknown) and the entry: `+ 1 17 (0,2,1)`. A queue gets a new number when it is
//! cleared. A program without a shim prints `@push 0 2 1`, `@pop 0 2 1` and `@new` on stderr.

use std::collections::{HashMap, VecDeque};

/// The most numbers that are read from one entry.
pub(crate) const MOST_FIELDS: usize = 8;
/// How far into a queue a popped entry is looked for, when it is at neither end.
const DEEPEST_LOOK: usize = 4096;

/// Something that a program put in a queue.
pub(crate) struct LogEntry {
    /// As the program wrote it.
    pub text: Box<str>,
    pub queue: u32,
    numbers: [i32; MOST_FIELDS],
    count: u8,
}

/// One push or pop.
#[derive(Clone, Copy)]
pub(crate) struct LogEvent {
    pub is_push: bool,
    /// Its place in [`Log::entries`].
    pub entry: usize,
    pub line: u32,
}

#[derive(Default)]
pub(crate) struct Log {
    pub entries: Vec<LogEntry>,
    pub notes: Vec<LogEvent>,
    /// Whether the program printed it. Then a queue with a new number is a new search.
    pub is_printed: bool,
}

/// A line of the record, before a pop is matched with its push.
struct Written {
    is_push: bool,
    line: u32,
    entry: LogEntry,
}

impl LogEntry {
    fn new(text: &str, queue: u32) -> Self {
        // A class may have a digit in its name, so only whole words are numbers.
        let words = text.split(|c: char| !c.is_alphanumeric() && c != '-' && c != '_');
        let mut entry = Self { text: text.into(), queue, numbers: [0; MOST_FIELDS], count: 0 };
        for number in words.filter_map(|word| word.parse::<i64>().ok()).take(MOST_FIELDS) {
            entry.numbers[usize::from(entry.count)] = number as i32;
            entry.count += 1;
        }
        entry
    }

    pub fn numbers(&self) -> &[i32] {
        &self.numbers[..usize::from(self.count)]
    }
}

impl Log {
    pub fn from_shim(record: &str) -> Self {
        // A kill may leave half a line at the end.
        let whole_lines = record.rsplit_once('\n').map_or("", |(lines, _)| lines);
        let read = |line: &str| {
            let mut words = line.splitn(4, ' ');
            let is_push = words.next()? == "+";
            let (queue, line) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
            Some(Written { is_push, line, entry: LogEntry::new(words.next()?, queue) })
        };
        Self::matched(bundled(whole_lines.lines().filter_map(read).collect()))
    }

    pub fn from_stderr(stderr: &str) -> Self {
        let mut queue = 0;
        let read = |line: &str| {
            let (word, rest) = report(line)?;
            queue += u32::from(word == "@new");
            let text = format!("({})", rest.split_whitespace().collect::<Vec<_>>().join(","));
            let entry = (word != "@new").then(|| LogEntry::new(&text, queue))?;
            Some(Written { is_push: word == "@push", line: 0, entry })
        };
        let written = stderr.lines().filter_map(read).collect();
        Self { is_printed: true, ..Self::matched(written) }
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

    /// Finds the push that each pop undoes. An entry keeps the value that it was pushed with.
    fn matched(written: Vec<Written>) -> Self {
        let mut log = Self::default();
        let mut queues: HashMap<u32, VecDeque<usize>> = HashMap::new();
        for Written { is_push, line, entry } in written {
            let queue = queues.entry(entry.queue).or_default();
            let found = if is_push {
                queue.push_back(log.entries.len());
                log.entries.push(entry);
                queue.back().copied()
            } else {
                let is_it =
                    |&at: &usize| log.entries[queue[at]].numbers().starts_with(entry.numbers());
                let ends = [0, queue.len().wrapping_sub(1)].into_iter();
                let places = ends.chain(1..queue.len().min(DEEPEST_LOOK));
                let at = places.filter(|&at| at < queue.len()).find(is_it);
                queue.remove(at.unwrap_or(0))
            };
            log.notes.extend(found.map(|entry| LogEvent { is_push, entry, line }));
        }
        log
    }
}

/// Splits a line of stderr into `@push`, `@pop` or `@new` and the rest, if it is such a line.
pub(super) fn report(line: &str) -> Option<(&str, &str)> {
    let line = line.trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    matches!(word, "@push" | "@pop" | "@new").then_some((word, rest))
}

/// Some programs queue the row and the column singly, in one queue or in two. Then every run of
/// pushes or pops is a multiple of the same length, and that many numbers make one entry.
fn bundled(written: Vec<Written>) -> Vec<Written> {
    let runs = || written.chunk_by(|a, b| a.is_push == b.is_push);
    let divides_all = |size: &usize| runs().rev().skip(1).all(|run| run.len() % size == 0);
    let are_single = written.iter().all(|note| note.entry.count == 1) && runs().count() > 1;
    let Some(size) = (2..=5).rev().filter(|_| are_single).find(divides_all) else { return written };
    let bundle = |notes: &[Written]| {
        let texts: Vec<&str> = notes.iter().map(|note| &*note.entry.text).collect();
        let entry = LogEntry::new(&format!("({})", texts.join(",")), notes[0].entry.queue);
        Written { entry, ..notes[0] }
    };
    written.chunks_exact(size).map(bundle).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn told(log: &Log) -> Vec<String> {
        let sign = |note: LogEvent| if note.is_push { '+' } else { '-' };
        log.notes.iter().map(|&note| format!("{}{}", sign(note), log.entry(note).text)).collect()
    }

    #[test]
    fn a_pop_finds_its_push_even_if_the_entry_changed_and_half_a_line_is_dropped() {
        let log =
            Log::from_shim("+ 1 3 P2(0,0)\n+ 1 3 P2(0,-1)\n- 1 4 P2(0,-1)\n- 1 4 P2(9,9)\n+ 1");
        assert_eq!(told(&log), ["+P2(0,0)", "+P2(0,-1)", "-P2(0,-1)", "-P2(0,0)"]);
        assert_eq!(log.entries[1].numbers(), [0, -1]);
    }

    #[test]
    fn rows_and_columns_in_queues_of_their_own_are_one_entry() {
        let log = Log::from_shim("+ 1 3 5\n+ 2 3 6\n- 1 4 5\n- 2 4 6\n");
        assert_eq!(told(&log), ["+(5,6)", "-(5,6)"]);
    }

    #[test]
    fn other_lines_on_stderr_are_no_part_of_the_record() {
        let log =
            Log::from_stderr("@push 1 2 3\r\ndebug 4\n@pushed 5 6\n@pop 1 2\n@new\n@pop 7 8\n");
        assert_eq!(told(&log), ["+(1,2,3)", "-(1,2,3)"]);
    }
}
