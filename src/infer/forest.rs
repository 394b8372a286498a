//! A program's run as a forest: which entry came from which, and where each search begins.

use std::ops::Range;

use crate::search::Link;

/// One time that an entry joins a search.
#[derive(Clone, Copy)]
pub(crate) struct Visit {
    pub item: u32,
    /// Its parent's place in [`Forest::visits`].
    pub from: Option<u32>,
    /// The moves from its start. They are counted here, since the program's own count may be the bug.
    pub depth: u32,
    pub link: Link,
    /// Whose it is, where one search moves several, such as a fire and a person.
    pub agent: u8,
    pub is_taken: bool,
    /// Whether anything was pushed from it. Some programs push a wall, and drop it after the pop.
    pub leads_on: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StepKind {
    /// A search begins, at the visit that comes next.
    Start,
    Push,
    Pop,
}

#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub kind: StepKind,
    pub visit: u32,
    /// Its place among the record's events.
    pub event: u32,
}

#[derive(Default)]
pub(crate) struct Forest {
    pub visits: Vec<Visit>,
    pub steps: Vec<Step>,
    /// The place of each search's `Start` in `steps`.
    pub starts: Vec<usize>,
}

impl Forest {
    /// The visits of a search.
    pub fn search(&self, search: usize) -> Range<usize> {
        let first =
            |search| self.starts.get(search).map(|&at: &usize| self.steps[at].visit as usize);
        first(search).unwrap_or(self.visits.len())..first(search + 1).unwrap_or(self.visits.len())
    }

    pub fn searches(&self) -> impl Iterator<Item = Range<usize>> {
        (0..self.starts.len()).map(|search| self.search(search))
    }

    /// The visit that a search starts from, given its first. Entries that were left over come before.
    pub fn origin(&self, first: usize) -> usize {
        (first..self.visits.len())
            .find(|&visit| self.visits[visit].link != Link::LeftOver)
            .unwrap_or(first)
    }

    /// The steps of some searches.
    pub fn steps_of(&self, searches: Range<usize>) -> Range<usize> {
        let start = |search| self.starts.get(search).copied().unwrap_or(self.steps.len());
        start(searches.start)..start(searches.end)
    }

    /// Each parent and child among these visits.
    pub fn moves(&self, visits: Range<usize>) -> impl Iterator<Item = (usize, usize)> {
        visits.filter_map(|to| Some((self.visits[to].from? as usize, to)))
    }
}
