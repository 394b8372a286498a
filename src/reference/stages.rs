//! Puts two drawings on the same stages, so that a node is drawn in the same spot for both.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use super::places::Convention;
use crate::infer::{Case, Drawing, Stage};
use crate::search::{Area, Cell, Graph, NodeId};

/// Gives both drawings the same cases: those with these numbers, searched or not.
pub(super) fn share(
    drawings: [&mut Drawing; 2],
    numbers: &BTreeSet<usize>,
    convention: &Convention,
) {
    let [reference, suspect] = drawings;
    if let Some(Case { stage: Stage::Blank(area), .. }) = suspect.cases.first_mut() {
        *area = around([area.first, area.last()].map(|it| convention.node(it.into()).cell()));
        suspect.nodes.iter_mut().for_each(|node| *node = convention.node(*node));
    }
    for case in &mut suspect.cases {
        if let Stage::Line(numbers) = &mut case.stage {
            *numbers = numbers.iter().map(|&it| convention.number(it)).collect();
        }
    }
    let mut cases = [Vec::new(), Vec::new()];
    for &number in numbers {
        let own = [&*reference, &*suspect].map(|drawing| {
            let place = drawing.cases.binary_search_by_key(&number, |case| case.number);
            place.ok().map(|place| drawing.cases[place].clone())
        });
        let stages = own.iter().flatten().map(|case| case.stage.clone());
        let stage = stages.reduce(joined).unwrap_or(Stage::States);
        for ((drawing, own), cases) in
            [&mut *reference, &mut *suspect].into_iter().zip(own).zip(&mut cases)
        {
            let next = cases.last().map_or(0, |last: &Case| last.searches.end);
            own.iter().for_each(|own| renumber(drawing, own, &stage));
            let searches = own.map_or(next..next, |own| own.searches);
            cases.push(Case { number, searches, stage: stage.clone() });
        }
    }
    [reference.cases, suspect.cases] = cases;
}

/// The reference's stage, with room for wherever else the other program goes.
fn joined(reference: Stage, other: Stage) -> Stage {
    match (reference, other) {
        (Stage::Blank(one), Stage::Blank(other)) => {
            Stage::Blank(around([one.first, one.last(), other.first, other.last()]))
        }
        (Stage::Line(one), Stage::Line(other)) => {
            let mut numbers = [&one[..], &other[..]].concat();
            numbers.sort_unstable();
            numbers.dedup();
            Stage::Line(numbers.into())
        }
        (Stage::Graph(one), Stage::Graph(other)) => {
            let known = vertices(&one);
            let more = other.names.iter().filter(|name| !known.contains_key(name));
            let mut graph =
                Graph::new(one.names.iter().chain(more).cloned().collect(), one.edges.clone());
            graph.greatest_cost = one.greatest_cost.max(other.greatest_cost);
            Stage::Graph(Arc::new(graph))
        }
        (reference, _) => reference,
    }
}

/// Moves a case's nodes from its own stage to a larger one.
fn renumber(drawing: &mut Drawing, case: &Case, stage: &Stage) {
    let numbers: Vec<usize> = match (&case.stage, stage) {
        (Stage::Line(own), Stage::Line(all)) => {
            own.iter().map(|number| all.partition_point(|it| it < number)).collect()
        }
        (Stage::Graph(own), Stage::Graph(all)) => {
            let vertices = vertices(all);
            own.names.iter().map(|name| vertices[name]).collect()
        }
        _ => return,
    };
    let visits = drawing.visits_of(&case.searches);
    drawing.nodes[visits].iter_mut().for_each(|it| *it = NodeId::numbered(numbers[it.number()]));
}

fn vertices(graph: &Graph) -> HashMap<&String, usize> {
    graph.names.iter().zip(0..).collect()
}

/// The least board that holds these cells. Its rows and columns count from the same number.
fn around<const N: usize>(cells: [Cell; N]) -> Area {
    let first = cells.iter().map(|it| it.row.min(it.col)).min().unwrap_or(0);
    let side =
        |of: fn(&Cell) -> i32| (cells.iter().map(of).max().unwrap_or(0) - first + 1) as usize;
    Area { first: Cell::new(first, first), height: side(|it| it.row), width: side(|it| it.col) }
}
