//! Places in a run at which to stop.

use crate::lang::{Lang, say};
use crate::search::{NodeId, Op, Timing};
use crate::solvers::Trigger;
use crate::stepper::{Scene, StepSize, distance_words};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Breakpoint {
    /// This position is pushed, popped or travelled through, on any layer.
    At(NodeId),
    /// The first pop at this distance, in each search.
    Distance(u32),
    /// One of the problem's own, with its value if it takes one.
    Own(&'static Trigger, i64),
}

impl Breakpoint {
    /// Whether `op`, coming after `scene`, sets it off.
    fn is_hit(self, scene: &Scene, op: Op) -> bool {
        match (self, op) {
            (Self::At(at), Op::Push { entry, .. } | Op::Pop(entry)) => entry.node.base() == at,
            (Self::At(at), Op::Note(note)) => {
                note.kind.timing == Timing::Travel && note.node == Some(at)
            }
            (Self::Distance(dist), Op::Pop(entry)) => {
                entry.cost == dist && scene.clock.gap_before(op) != StepSize::Pop
            }
            (Self::Own(trigger, value), _) => (trigger.is_hit)(scene, op, value),
            _ => false,
        }
    }

    pub fn first_hit(all: &[Self], scene: &Scene, op: Op) -> Option<Self> {
        all.iter().copied().find(|breakpoint| breakpoint.is_hit(scene, op))
    }

    pub fn words(self, lang: Lang, scene: &Scene) -> String {
        match self {
            Self::At(node) => say!(
                lang,
                "{noun} {at}",
                "{at} {noun}",
                noun = scene.noun(lang),
                at = scene.space.position(node)
            ),
            Self::Distance(dist) => distance_words(lang, dist.into(), false),
            Self::Own(Trigger { name, prompt: None, .. }, _) => lang.pick(*name).into(),
            Self::Own(trigger, value) => format!("{} {value}", lang.pick(trigger.name)),
        }
    }
}
