//! The first screen: the samples, the gallery of mistakes, and the lessons.

use std::rc::Rc;

use super::{Action, Viewer};
use crate::editor;
use crate::examples::{EXAMPLES, Example};
use crate::input::{Document, InputText};
use crate::lesson::Lesson;
use crate::solvers::{PROBLEMS, Problem, Sample, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MenuTab {
    Samples,
    Mistakes,
    Lessons,
    /// Blank boards and challenges, which open in the editor.
    Build,
    /// Example programs, which are run when they are opened.
    Programs,
}

impl MenuTab {
    pub const ALL: [Self; 5] =
        [Self::Samples, Self::Mistakes, Self::Lessons, Self::Build, Self::Programs];

    fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

pub(crate) struct Menu {
    pub tab: MenuTab,
    pub items: Vec<Item>,
    /// What the tab of lessons has in the place of items.
    pub lessons: Vec<Rc<Lesson>>,
    pub selected: usize,
    /// The selected item, as it would open.
    pub preview: Option<Viewer>,
}

#[derive(Clone, Copy)]
pub(crate) struct Item {
    pub problem: &'static Problem,
    /// A board to draw on has none.
    pub sample: Option<&'static Sample>,
    pub mistake: Option<&'static Variant>,
}

impl Menu {
    pub fn new((tab, selected): (MenuTab, usize)) -> Self {
        if tab == MenuTab::Lessons {
            let lessons: Vec<_> = Lesson::all().map(Rc::new).collect();
            let selected = selected.min(lessons.len().saturating_sub(1));
            let preview = lessons.get(selected).map(|it| Viewer::for_lesson(it.clone(), 0, false));
            return Self { tab, items: Vec::new(), lessons, selected, preview };
        }
        if tab == MenuTab::Programs {
            let selected = selected.min(EXAMPLES.len() - 1);
            return Self { tab, items: Vec::new(), lessons: Vec::new(), selected, preview: None };
        }
        let items_of = |&problem: &&'static Problem| -> Vec<Item> {
            let item = |sample, mistake| Item { problem, sample, mistake };
            match tab {
                MenuTab::Samples => {
                    problem.samples.iter().map(|sample| item(Some(sample), None)).collect()
                }
                MenuTab::Mistakes => {
                    problem.mistakes().map(|it| item(it.witness(), Some(it))).collect()
                }
                MenuTab::Build if problem.kit.is_some() => {
                    let challenges = problem.mistakes().map(Some);
                    [None].into_iter().chain(challenges).map(|it| item(None, it)).collect()
                }
                MenuTab::Lessons | MenuTab::Build | MenuTab::Programs => Vec::new(),
            }
        };
        let items: Vec<_> = PROBLEMS.iter().flat_map(items_of).collect();
        let selected = selected.min(items.len() - 1);
        Self { tab, preview: items[selected].open(), items, lessons: Vec::new(), selected }
    }

    /// The example that an action opens, if it opens one.
    pub fn chosen_example(&self, action: Action) -> Option<&'static Example> {
        let opens = action == Action::Accept || action == Action::SelectAt(self.selected);
        EXAMPLES.get(self.selected).filter(|_| opens && self.tab == MenuTab::Programs)
    }

    /// Returns the viewer to open, once an item is chosen.
    pub fn update(&mut self, action: Action) -> Option<Viewer> {
        *self = Self::new(match action {
            Action::Accept => return self.preview.take(),
            Action::SelectAt(index) if index == self.selected => return self.preview.take(),
            Action::SelectAt(index) => (self.tab, index),
            Action::Select(by) => (self.tab, self.selected.saturating_add_signed(by)),
            Action::MenuTab(tab) => (tab.unwrap_or(self.tab.next()), 0),
            _ => return None,
        });
        None
    }
}

impl Item {
    /// A mistake opens beside the correct search, on the case where they differ.
    fn open(self) -> Option<Viewer> {
        let (variant, versus) = (self.problem.default_variant(), self.mistake);
        let Some(sample) = self.sample else {
            let (document, case) = editor::blank(self.problem, versus)?;
            return Some(Viewer::new(document, case, variant, versus));
        };
        let source = InputText::new(sample.name, sample.text).ok()?;
        let document = Document::read(source, Some(self.problem)).ok()?;
        let case = versus.and_then(|versus| document.first_difference([variant, versus]));
        Some(Viewer::new(document, case.unwrap_or(0), variant, versus))
    }
}
