//! Gives each node of a forest its row: a leaf has one to itself, and a parent is amid its children.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use crate::search::NodeId;
use crate::stepper::Mark;

pub(super) struct Branch {
    pub mark: Mark,
    /// Its parent's place among the branches.
    pub parent: Option<usize>,
    pub row: usize,
    /// How many leaves come before its own, and the places of its first and last child.
    first_leaf: usize,
    children: Option<(usize, usize)>,
}

/// A parent always comes before its children.
pub(super) struct Outline {
    pub branches: Vec<Branch>,
    pub leaves: usize,
}

impl Outline {
    pub fn new(mut marks: Vec<Mark>) -> Self {
        marks.sort_unstable_by_key(|mark| (mark.entry.cost, mark.step));
        let mut places: HashMap<NodeId, usize> = HashMap::with_capacity(marks.len());
        let mut branches: Vec<Branch> = Vec::with_capacity(marks.len());
        for (place, mark) in marks.into_iter().enumerate() {
            let parent = mark.from.and_then(|from| places.get(&from).copied());
            // A line must lead to the right.
            let parent = parent.filter(|&it| branches[it].mark.entry.cost < mark.entry.cost);
            if let Some(parent) = parent {
                branches[parent].children.get_or_insert((place, place)).1 = place;
            }
            places.insert(mark.entry.node, place);
            branches.push(Branch { mark, parent, row: 0, first_leaf: 0, children: None });
        }

        let mut widths = vec![0; branches.len()];
        for (place, branch) in branches.iter().enumerate().rev() {
            widths[place] = widths[place].max(1);
            if let Some(parent) = branch.parent {
                widths[parent] += widths[place];
            }
        }
        // Each node hands out its leaves to its children, in order. So does the forest, to its roots.
        let (mut leaves, mut handed_out) = (0, vec![0; branches.len()]);
        for (place, branch) in branches.iter_mut().enumerate() {
            let next = branch.parent.map_or(&mut leaves, |parent| &mut handed_out[parent]);
            branch.first_leaf = *next;
            *next += widths[place];
            handed_out[place] = branch.first_leaf;
        }
        Self { branches, leaves }
    }

    /// Puts the leaves `pitch` rows apart. A parent stays within `in_view` while its children let it.
    pub fn arrange(&mut self, pitch: usize, in_view: RangeInclusive<usize>) {
        for place in (0..self.branches.len()).rev() {
            let Branch { first_leaf, children, .. } = self.branches[place];
            self.branches[place].row = children.map_or(first_leaf * pitch, |(first, last)| {
                let (top, bottom) = (self.branches[first].row, self.branches[last].row);
                top.midpoint(bottom).clamp(*in_view.start(), *in_view.end()).clamp(top, bottom)
            });
        }
    }
}
