//! Follows a record across the board: which entry came from which, and where each search begins.
//!
//! Distances and jumps are counted along the moves made. The program's own counters are not
//! trusted, because a wrong one may be the very bug.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::log::{Log, LogEvent};
use super::loops::{LineRoles, LoopKey};
use super::reading::Reading;
use crate::compare::Rules;
use crate::search::{Cell, Entry, FrontierKind, Link, Map, Op, Place, SearchTree};
use crate::solvers::{ProgramStyle, Puzzle};

/// How one loop of a program uses its queue.
#[derive(Clone)]
pub(super) struct LoopStyle {
    pub key: LoopKey,
    pub reading: Reading,
    pub lines: LineRoles,
    /// It looks at the front entry, tries the moves, and only then pops.
    pub pops_late: bool,
    /// It gathers a level elsewhere, and queues it all at once.
    pub queues_levels: bool,
    /// It has been seen to walk through walls, so those do not tell its rows from its columns.
    pub ignores_walls: bool,
}

/// The board that a program ran on, and what is known of how programs search it.
pub(super) struct Board<'a> {
    pub map: Map,
    pub rules: &'a dyn Rules,
    pub style: &'a ProgramStyle,
    /// The layers that the rules allow.
    layers: u32,
}

impl<'a> Board<'a> {
    pub fn of(puzzle: &'a Puzzle) -> Option<Self> {
        let (map, layers) = (puzzle.map()?, puzzle.case.space().layers());
        Some(Self { map, rules: &*puzzle.case, style: puzzle.problem.programs.as_ref()?, layers })
    }

    pub fn has_jumps(&self) -> bool {
        self.rules.moves().iter().any(|(down, right)| down.abs() + right.abs() > 1)
    }
}

/// A program's search, as a tree and as ops.
#[derive(Default)]
pub(super) struct Followed {
    pub tree: SearchTree,
    pub ops: Vec<Op>,
    /// The source line of each op, or 0.
    pub lines: Vec<u32>,
    /// The log's entry for each visit.
    pub entries: Vec<usize>,
}

pub(super) fn follow<'a>(
    log: &Log,
    notes: impl Iterator<Item = (LogEvent, &'a LoopStyle)>,
    board: &Board,
) -> Followed {
    let mut follower = Follower { top_layer: board.layers, ..Follower::default() };
    for (note, style) in notes {
        if note.is_push {
            follower.push(log, note, style, board);
        } else {
            follower.pop(log, note, style);
        }
    }
    follower.search
}

#[derive(Default)]
struct Follower {
    search: Followed,
    /// The ops have one layer for a search that goes too high, and no more.
    top_layer: u32,
    visit_of: HashMap<usize, usize>,
    /// The entries in each queue.
    queues: HashMap<u32, BTreeSet<usize>>,

    // The search that is under way.
    key: LoopKey,
    current: Option<usize>,
    /// For a loop that pops late: whether `current` is still in its queue.
    is_peeking: bool,
    queued: HashSet<Cell>,
    /// For each cell, the visit with the fewest jumps on the latest level that took it.
    taken: HashMap<Cell, usize>,
    waiting: usize,
}

impl Follower {
    fn pop(&mut self, log: &Log, note: LogEvent, style: &LoopStyle) {
        self.queues.entry(log.entry(note).queue).or_default().remove(&note.entry);
        self.is_peeking = false;
        if !style.lines.drains.contains(&note.line) {
            self.take(note.entry, note.line);
        }
    }

    fn take(&mut self, entry: usize, line: u32) {
        let Some(&index) = self.visit_of.get(&entry) else { return };
        let visits = &mut self.search.tree.visits;
        if visits[index].popped_at.is_none() {
            visits[index].popped_at = Some(self.search.ops.len() as u64 + 1);
            let state = visits[index].entry;
            let best = self.taken.entry(state.cell()).or_insert(index);
            if visits[*best].entry.cost != state.cost
                || visits[*best].entry.node.layer() > state.node.layer()
            {
                *best = index;
            }
            self.current = Some(index);
            self.waiting = self.waiting.saturating_sub(1);
            self.tell(Op::Pop(self.shown(state)), line);
        }
    }

    fn shown(&self, entry: Entry) -> Entry {
        Entry { node: entry.node.on_layer(entry.node.layer().min(self.top_layer)), ..entry }
    }

    fn tell(&mut self, op: Op, line: u32) {
        self.search.ops.push(op);
        self.search.lines.push(line);
    }

    fn push(&mut self, log: &Log, note: LogEvent, style: &LoopStyle, board: &Board) {
        let entry = log.entry(note);
        let cell = style.reading.cell(entry.numbers(), board.map.inside);
        let is_new_queue = !self.queues.contains_key(&entry.queue);
        let front = self.queues.entry(entry.queue).or_default().first().copied();
        let is_seed_line = style.lines.seeds.contains(&note.line);
        if let Some(front) = front.filter(|_| style.pops_late && !self.is_peeking && !is_seed_line)
        {
            self.take(front, style.key.0);
            self.is_peeking = true;
        }

        let (link, from) = self.parent(cell, style, board);
        let is_a_fresh_start = match link {
            _ if front.is_some() => is_seed_line && board.style.has_one_start,
            _ if is_seed_line || style.key != self.key || (log.is_printed && is_new_queue) => true,
            Link::Move => false,
            Link::Delayed => style.lines.seeds.is_empty() && self.queued.contains(&cell),
            _ => true,
        };
        // Going in by another entrance carries on the same search.
        let carries_on = board.style.resumes && self.waiting == 0 && !self.queued.contains(&cell);
        let is_first = self.search.ops.is_empty();
        if is_first || (is_a_fresh_start && !carries_on) {
            // The first search is announced only where the correct run announces it.
            if !is_first || board.style.has_one_start {
                self.tell(Op::NewSearch(cell.into(), FrontierKind::Queue), note.line);
            }
            self.start(entry.queue, style.key, note.line);
        }
        let is_entrance =
            board.map.has_ring() && link == Link::Leap && board.rules.is_start(cell.into());
        let (link, from) = match link {
            _ if is_a_fresh_start && !(carries_on && link == Link::Delayed) => (Link::Seed, None),
            _ if is_entrance => (Link::Seed, None),
            _ => (link, from),
        };
        let state = from.map_or(Entry::start(cell), |from| {
            let parent = self.search.tree.visits[from].entry;
            parent.after(parent.cell().move_to(cell))
        });
        let node = if board.has_jumps() { state.node } else { state.node.base() };
        self.add(Entry { node, ..state }, link, from, note.entry, note.line);
        self.queues.entry(entry.queue).or_default().insert(note.entry);
    }

    /// The visit from which a move leads to `cell`: the current one, or else an earlier one.
    fn parent(&self, cell: Cell, style: &LoopStyle, board: &Board) -> (Link, Option<usize>) {
        let Some(current) = self.current else { return (Link::Seed, None) };
        let state = |visit: usize| self.search.tree.visits[visit].entry;
        let leads_there = |step| state(current).cell().after(step) == cell;
        if !style.queues_levels && board.rules.moves().iter().copied().any(leads_there) {
            return (Link::Move, Some(current));
        }
        // Where a search resumes a move may wait for any time, and a level waits for its parents.
        // Of those, the one that needs
        // the fewest jumps gets the benefit of the doubt.
        let may_wait =
            |visit: usize| board.style.resumes || state(visit).cost == state(current).cost;
        let beside = board
            .rules
            .moves()
            .iter()
            .copied()
            .filter_map(|step| self.taken.get(&cell.after(step)));
        let jumps =
            |&visit: &usize| state(visit).after(state(visit).cell().move_to(cell)).node.layer();
        match beside.copied().filter(|&visit| may_wait(visit)).min_by_key(jumps) {
            Some(earlier) => (Link::Delayed, Some(earlier)),
            None => (Link::Leap, Some(current)),
        }
    }

    fn start(&mut self, queue: u32, key: LoopKey, line: u32) {
        self.search.tree.starts.push(self.search.tree.visits.len());

        (self.key, self.current, self.is_peeking, self.waiting) = (key, None, false, 0);
        self.queued.clear();
        self.taken.clear();
        let left_over = self.queues.get(&queue).cloned().unwrap_or_default();
        for entry in left_over {
            let state = self.search.tree.visits[self.visit_of[&entry]].entry;
            self.add(state, Link::LeftOver, None, entry, line);
        }
    }

    fn add(&mut self, state: Entry, link: Link, from: Option<usize>, entry: usize, line: u32) {
        let visit = self.search.tree.add(state, link, from, self.search.ops.len() as u64 + 1);
        let from = from.map(|from| self.shown(self.search.tree.visits[from].entry).node);
        self.tell(Op::Push { entry: self.shown(state), from, place: Place::Back }, line);
        self.search.entries.push(entry);
        self.visit_of.insert(entry, visit);
        self.queued.insert(state.cell());
        self.waiting += 1;
    }
}
