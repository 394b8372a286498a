//! One case of a pair of programs: both runs of it, and what comparing them finds.

use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

use super::Pair;
use super::divergence::{Match, MoveDifference, REFERENCE, SUSPECT};
use super::matching::{Fact, Searches};
use super::outputs::{Mismatch, Outputs};
use super::search::{Search, Visit};
use crate::compare::{Cause, Finding};
use crate::explain::Misprint;
use crate::infer::Stage;
use crate::program::Ending;
use crate::search::{FrontierKind, NodeId};
use crate::watch::Replay;

pub(crate) struct PairedCase {
    pub pair: Arc<Pair>,
    /// The reference's first.
    pub replays: [Replay; 2],
    pub outputs: Outputs,
    pub misprint: Option<Misprint>,
    /// Its place among the pair's cases.
    pub(super) number: usize,
    /// A large case takes a while to compare, and may never be asked about.
    located: OnceLock<Located>,
}

/// A finding, and how to show it.
pub(super) struct Located {
    pub finding: Finding,
    /// The node to point at in each run. Their layers, and their trees' nodes, are their own.
    pub nodes: Option<[NodeId; 2]>,
    /// The run that has the node itself. The other may only have one near it.
    pub side: usize,
    /// The positions in each run that the fault brings nearer or keeps away.
    pub differing: [HashSet<NodeId>; 2],
}

impl From<Finding> for Located {
    fn from(finding: Finding) -> Self {
        Self { finding, nodes: None, side: SUSPECT, differing: Default::default() }
    }
}

impl PairedCase {
    pub fn new(pair: &Arc<Pair>, case: usize, wants_tree: bool) -> Self {
        let outputs = pair.outputs[case.min(pair.outputs.len() - 1)].clone();
        let replays = pair.drawn.each_ref().map(|drawn| {
            let last = drawn.drawing.cases.len().saturating_sub(1);
            Replay::new(drawn, case.min(last), wants_tree)
        });
        let (pair, located) = (pair.clone(), OnceLock::new());
        let mut case = Self { pair, replays, outputs, misprint: None, number: case, located };
        case.misprint = case.find_misprint();
        case.replays[REFERENCE].answer = case.outputs.answer(REFERENCE);
        case.replays[SUSPECT].answer = case.outputs.answer(SUSPECT).filter(|_| !case.is_broken());
        case
    }

    /// Whether the suspect breaks off before it is done with this case.
    pub fn is_broken(&self) -> bool {
        let suspect = &self.replays[SUSPECT];
        suspect.drawn.watched.outcome.ending != Ending::Finished
            && (suspect.is_last() || !self.outputs.agree())
    }

    pub fn is_right(&self) -> bool {
        self.outputs.agree() && !self.is_broken()
    }

    pub fn finding(&self) -> &Finding {
        &self.located().finding
    }

    /// The finding, with this side on the left.
    pub fn finding_from(&self, side: usize) -> Finding {
        let mut finding = self.finding().clone();
        let places = finding.divergence.iter_mut().chain(&mut finding.first);
        places.for_each(|place| place.steps.rotate_left(side));
        finding
    }

    /// What the place of the finding is called.
    pub fn position(&self) -> Option<String> {
        let Located { nodes, side, .. } = self.located();
        Some(self.replays[*side].space().position(nodes.as_ref()?[*side]))
    }

    /// The node of one run that the finding is about.
    pub fn node(&self, side: usize) -> Option<NodeId> {
        Some(self.located().nodes?[side])
    }

    /// Whether a position is reached otherwise because of the fault. Order alone never counts.
    pub fn differs(&self, side: usize, position: NodeId) -> bool {
        self.located().differing[side].contains(&position.base())
    }

    /// Whether a node is the same place in both runs. A tree has only its own visits.
    pub fn shares_nodes(&self) -> bool {
        self.pair.places.is_some()
            && self.replays.iter().all(|it| !matches!(it.stage(), Stage::States))
    }

    /// Whether both runs search as often, and by levels, so that they can be kept at one distance.
    pub fn shares_distances(&self) -> bool {
        let is_by_levels = |replay: &Replay| {
            replay.is_seen()
                && replay.drawn.drawing.kind(replay.visits.start) == FrontierKind::Queue
        };
        let [one, other] = self.replays.each_ref().map(|it| it.searches.len());
        self.replays.iter().all(is_by_levels) && one == other
    }

    fn located(&self) -> &Located {
        self.located.get_or_init(|| self.locate())
    }

    fn locate(&self) -> Located {
        if self.is_right() {
            return Finding::unplaced(|lang| self.summary(lang)).into();
        }
        let Some((places, mismatch)) =
            self.pair.places.as_ref().zip(self.outputs.mismatch.as_ref())
        else {
            let summary = Finding::unplaced(|lang| self.summary(lang));
            let output = summary.because(Cause::Bookkeeping(self.tally()));
            return if self.is_broken() { self.broken() } else { output.into() };
        };
        let all = [REFERENCE, SUSPECT].map(|side| Search::all(&self.replays[side], &places[side]));
        let searches = Searches {
            both: self.behind(mismatch, &all),
            mismatch,
            is_bounded: !matches!(self.replays[0].stage(), Stage::Line(_) | Stage::States),
            are_whole: !self.is_broken() && !self.pair.is_cut(),
        };
        let is_out_of_order = self.misprint.as_ref().is_some_and(|it| it.is_out_of_order);
        match searches.fact() {
            _ if is_out_of_order => Finding::unplaced(|lang| self.verdict(lang))
                .because(Cause::Bookkeeping(None))
                .into(),
            Fact::MovesDiffer(both, difference) if self.is_a_restart(both, &difference) => {
                self.tell(Fact::Unmatched, searches.both.map(<[Search]>::len))
            }
            Fact::MovesDiffer(both, difference)
                if !self.is_broken() || both.is_passed(&difference) =>
            {
                Located { differing: self.differing(both), ..self.moves_differ(both, difference) }
            }
            _ if self.is_broken() => self.broken(),
            fact => self.tell(fact, searches.both.map(<[Search]>::len)),
        }
    }

    /// A new start in a queue that is used again may look like a leap. The statements tell.
    fn is_a_restart(
        &self,
        both: Match,
        &MoveDifference { maker, made, .. }: &MoveDifference,
    ) -> bool {
        let decisions = self.replays[SUSPECT].decisions();
        let is_between_turns = || {
            let push = decisions.statement_of(made.pushed_at);
            decisions.is_whole() && push.is_some_and(|it| decisions.pop_of(it).is_none())
        };
        maker == SUSPECT && !self.is_broken() && self.is_stray(both, made) && is_between_turns()
    }

    /// The searches that lead to the line which differs, where several lines share one stage.
    fn behind<'a>(&self, mismatch: &Mismatch, all: &'a [Vec<Search>; 2]) -> [&'a [Search]; 2] {
        let line = mismatch.line;
        let by_time = |side: usize| {
            let (drawn, all) = (&self.replays[side].drawn, &all[side]);
            let printed = |search: &Search| {
                let before = drawn.output_before(drawn.drawing.forest.starts[search.number]);
                before.lines().filter(|line| !line.trim().is_empty()).count()
            };
            let is_in_turn =
                self.pair.outputs.len() == 1 && all.last().is_some_and(|it| printed(it) > 0);
            let place = |line: usize| all.partition_point(|search| printed(search) < line);
            is_in_turn.then(|| &all[place(line)..place(line + 1)])
        };
        match [REFERENCE, SUSPECT].map(by_time) {
            [Some(one), Some(other)] if one.len() + other.len() > 0 => [one, other],
            _ => all.each_ref().map(Vec::as_slice),
        }
    }

    /// Nodes that only one search has are left out where the other has stopped short of them.
    fn differing(&self, both: Match) -> [HashSet<NodeId>; 2] {
        let mut differing: [HashSet<NodeId>; 2] = Default::default();
        for (maker, other) in [(REFERENCE, SUSPECT), (SUSPECT, REFERENCE)] {
            let (own, rival) = (both.both[maker], both.both[other]);
            let counts = |visit: &&Visit| {
                let is_within = !rival.stops_early || visit.distance <= rival.depth;
                let is_entered = visit.leads_on || !own.tests_on_pop;
                let is_there = rival.nearest(visit.place).is_some();
                both.is_nearer(maker, visit) && (is_there || (is_within && is_entered))
            };
            for visit in own.nearest_visits().filter(counts) {
                differing[maker].insert(self.node_of(maker, visit).base());
                let there = rival.nearest(visit.place).map(|it| self.node_of(other, it));
                differing[other].extend(there.or(self.beside(maker, visit)).map(NodeId::base));
            }
        }
        differing
    }

    pub(super) fn node_of(&self, side: usize, visit: &Visit) -> NodeId {
        self.replays[side].entry(visit.id).node
    }

    /// Where one run's visit lies in the other's drawing.
    pub(super) fn beside(&self, side: usize, visit: &Visit) -> Option<NodeId> {
        self.shares_nodes().then(|| self.node_of(side, visit).base())
    }
}
