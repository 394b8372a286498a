//! Sorts a record by the loops that its queues serve, and finds the part that each line plays.
//!
//! A program may have two search functions that write their entries differently, and queues that
//! are no search at all, such as a list of targets, or of cells to come back to.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::log::{Log, LogEvent};

/// Names a loop in any run of one program: the line that pops, and how many numbers an entry has.
pub(super) type LoopKey = (u32, usize);

/// The traffic of all the queues that one line pops.
pub(super) struct Loop {
    pub key: LoopKey,
    pub notes: Vec<LogEvent>,
    /// Whether taking an entry ever leads straight to queueing another, as it does in a search.
    pub feeds_itself: bool,
}

/// LineRoles that do something other than try a move or take the next entry.
#[derive(Clone, Default)]
pub(super) struct LineRoles {
    /// They push the first entry of a search.
    pub seeds: BTreeSet<u32>,
    /// They pop only to empty the queue.
    pub drains: BTreeSet<u32>,
}

/// The loop of each entry, in the order of [`Log::entries`].
pub(super) fn keys(log: &Log) -> Vec<LoopKey> {
    let shape = |note: LogEvent| log.entry(note).numbers().len();
    let mut by_queue = HashMap::new();
    for &note in log.notes.iter().filter(|note| !note.is_push) {
        by_queue.entry((log.entry(note).queue, shape(note))).or_insert(note.line);
    }
    let popped_at = |note: LogEvent| by_queue.get(&(log.entry(note).queue, shape(note))).copied();
    let pushes = || log.notes.iter().copied().filter(|note| note.is_push);
    // A search may end before its last queue is popped. That one goes with the line that fills it.
    let by_line: HashMap<_, _> =
        pushes().filter_map(|note| Some(((note.line, shape(note)), popped_at(note)?))).collect();
    let line = |note: LogEvent| popped_at(note).or(by_line.get(&(note.line, shape(note))).copied());
    pushes().map(|note| (line(note).unwrap_or(0), shape(note))).collect()
}

pub(super) fn loops(log: &Log, keys: &[LoopKey]) -> Vec<Loop> {
    let mut loops = BTreeMap::new();
    let mut taken: Option<LogEvent> = None;
    for &note in &log.notes {
        let key = keys[note.entry];
        let own = loops.entry(key).or_insert(Loop { key, notes: Vec::new(), feeds_itself: false });
        own.notes.push(note);
        if !note.is_push {
            taken = Some(note);
        } else if let Some(taken) = taken.filter(|taken| keys[taken.entry] == key) {
            own.feeds_itself |= log.entry(taken).numbers() != log.entry(note).numbers();
        }
    }
    loops.into_values().filter(|own| own.key.1 > 0).collect()
}

impl Loop {
    pub fn lines(&self, log: &Log) -> LineRoles {
        let runs = || self.notes.chunk_by(|a, b| a.is_push == b.is_push);
        // Along a corridor every push is alone in the queue, and looks like the start of a search.
        if log.is_printed || !runs().skip(1).any(|run| run[0].is_push && run.len() > 1) {
            return LineRoles::default();
        }
        let mut crowded = BTreeSet::new();
        let mut lengths: HashMap<u32, usize> = HashMap::new();
        for &note in &self.notes {
            let length = lengths.entry(log.entry(note).queue).or_default();
            if note.is_push && *length > 0 {
                crowded.insert(note.line);
            }
            *length = if note.is_push { *length + 1 } else { length.saturating_sub(1) };
        }
        // The line of the very first push starts a search even in a queue that was not emptied,
        // unless it is so busy that it must make the moves too.
        let first = self.notes[0].line;
        let pushes = || self.notes.iter().filter(|note| note.is_push);
        if 3 * pushes().filter(|note| note.line == first).count() < pushes().count() {
            crowded.remove(&first);
        }
        let lines = |is_push| -> BTreeSet<u32> {
            self.notes.iter().filter(|note| note.is_push == is_push).map(|note| note.line).collect()
        };
        let seeds = &lines(true) - &crowded;

        let leads_on = |pair: &&[LogEvent]| pair[1].is_push && !seeds.contains(&pair[1].line);
        let working = self.notes.windows(2).filter(leads_on).map(|pair| pair[0].line).collect();
        let mut drains = &lines(false) - &working;
        drains.remove(&self.key.0);
        LineRoles { seeds, drains }
    }
}
