//! One position under the glass: everything that happens to it, in each run.

use super::runs::SLICE;
use crate::lang::Wording;
use crate::run::Run;
use crate::search::{NodeId, Op};
use crate::stepper::{Mark, Numbered};

pub(crate) struct Inspector {
    pub node: NodeId,
    /// The layer whose path is drawn. `None` takes the nearest.
    pub layer: Option<u32>,
    /// One for each run.
    pub histories: Vec<NodeHistory>,
}

/// The ops at one position, gathered a slice at a time.
pub(crate) struct NodeHistory {
    pub visits: Vec<NodeEvent>,
    /// Why no correct search gets there. It is looked for only if this run never does.
    pub barrier: Option<Wording>,
    unread: Option<Numbered>,
}

#[derive(Clone, Copy)]
pub(crate) struct NodeEvent {
    pub step: u64,
    pub op: Op,
}

impl Inspector {
    pub fn new(node: NodeId, layer: Option<u32>, runs: &[Run]) -> Self {
        let history = |run: &Run| {
            let unread = Some(run.stepper.ops_after(0));
            NodeHistory { visits: Vec::new(), barrier: None, unread }
        };
        Self { node, layer, histories: runs.iter().map(history).collect() }
    }

    pub fn is_busy(&self) -> bool {
        self.histories.iter().any(|history| !history.is_complete())
    }

    pub fn work(&mut self, runs: &[Run]) {
        let unfinished = self.histories.iter_mut().zip(runs).find(|(it, _)| !it.is_complete());
        if let Some((history, run)) = unfinished {
            history.read_on(self.node);
            if history.is_complete() && history.pushes().next().is_none() {
                history.barrier = run.scene().ledger.barrier(self.node);
            }
        }
    }

    /// The first run's next visit after `step`, going round to its first.
    pub fn visit_after(&self, step: u64) -> Option<NodeEvent> {
        let visits = &self.histories.first()?.visits;
        visits.iter().find(|visit| visit.step > step).or(visits.first()).copied()
    }
}

impl NodeHistory {
    pub fn is_complete(&self) -> bool {
        self.unread.is_none()
    }

    pub fn pushes(&self) -> impl Iterator<Item = Mark> {
        self.visits.iter().filter_map(|&NodeEvent { step, op }| match op {
            Op::Push { entry, from, .. } => Some(Mark { step, entry, from }),
            _ => None,
        })
    }

    fn read_on(&mut self, node: NodeId) {
        let Some(mut unread) = self.unread.take() else { return };
        for (step, op) in unread.by_ref().take(SLICE as usize) {
            match op {
                Op::Done(_) => return,
                Op::NewSearch(..) => {}
                _ if op.node().map(NodeId::base) == Some(node) => {
                    self.visits.push(NodeEvent { step, op })
                }
                _ => {}
            }
        }
        self.unread = Some(unread);
    }
}
