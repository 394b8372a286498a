//! A program's search of a known board, as a tree and as ops.

use crate::infer::{Fields, Reading, Rules, StepKind, Style, Traffic};
use crate::search::{Entry, FrontierKind, Op, Place, SearchTree};
use crate::solvers::Puzzle;

#[derive(Default)]
pub(super) struct Replay {
    pub tree: SearchTree,
    pub ops: Vec<Op>,
    /// The line of the main source that made each op, or 0.
    pub lines: Vec<u32>,
    /// The record's item for each visit.
    pub items: Vec<u32>,
    /// One for each way in which the program writes its entries.
    pub readings: Vec<Reading>,
}

/// What a case tells inference, if programs are read for its problem.
pub(super) fn rules(puzzle: &Puzzle) -> Option<Rules> {
    let (map, style) = (puzzle.map()?, puzzle.problem.programs.as_ref()?);
    let origins = map.area.cells().filter(|&cell| puzzle.case.is_start(cell.into()));
    let mut rules = Rules::new(&map, puzzle.case.moves().to_vec(), origins);
    (rules.has_one_start, rules.resumes) = (style.has_one_start, style.resumes);
    Some(rules)
}

impl Replay {
    pub fn new(
        style: &Style,
        traffic: &Traffic,
        source: &str,
        puzzle: &Puzzle,
        given: Option<&Fields>,
    ) -> Self {
        let Some(rules) = rules(puzzle) else { return Self::default() };
        let placed = style.place(traffic, source, &rules, given);
        // The ops have one layer for a search that goes too high, and no more.
        let top = puzzle.case.space().layers();
        let shown = |visit: usize| {
            let entry = placed.entries[visit];
            Entry { node: entry.node.on_layer(entry.node.layer().min(top)), ..entry }
        };
        let mut replay = Self { readings: placed.readings.clone(), ..Self::default() };
        for step in &placed.forest.steps {
            let (index, number) = (step.visit as usize, replay.ops.len() as u64 + 1);
            let visit = placed.forest.visits[index];
            let from = visit.from.map(|from| from as usize);
            let op = match step.kind {
                StepKind::Start => {
                    replay.tree.starts.push(index);
                    // The first search is announced only where the correct run announces it.
                    if index == 0 && !rules.has_one_start {
                        continue;
                    }
                    Op::NewSearch(
                        shown(placed.forest.origin(index)).node.base(),
                        FrontierKind::Queue,
                    )
                }
                StepKind::Push => {
                    replay.tree.add(placed.entries[index], visit.link, from, number);
                    replay.items.push(visit.item);
                    Op::Push {
                        entry: shown(index),
                        from: from.map(|it| shown(it).node),
                        place: Place::Back,
                    }
                }
                StepKind::Pop => {
                    replay.tree.visits[index].popped_at = Some(number);
                    Op::Pop(shown(index))
                }
            };
            let event = &traffic.record.events[step.event as usize];
            replay.ops.push(op);
            replay.lines.push(if event.file == 0 { event.line } else { 0 });
        }
        replay
    }
}
