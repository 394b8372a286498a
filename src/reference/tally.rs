//! What a wrong output comes from: the print that wrote it, and the reference's running total.

use super::outputs::{Mismatch, Outputs};
use super::{PairedCase, REFERENCE, SUSPECT};
use crate::compare::{Tally, TallyRow};
use crate::decisions::Change;
use crate::explain::Misprint;
use crate::lang::{Wording, printable, say};
use crate::search::FrontierKind;

/// How many assignments may lie between a variable and the print of its value.
const MOST_COPIES: usize = 2;

impl PairedCase {
    pub(super) fn find_misprint(&self) -> Option<Misprint> {
        let mismatch = self.outputs.mismatch.as_ref().filter(|_| !self.is_broken())?;
        let expected = mismatch.tokens[REFERENCE].clone();
        let is_off_by_one = mismatch.is_off_by_one();
        let [right, own] = self.outputs.texts.each_ref().map(|text| {
            let mut words: Vec<&str> = text.split_whitespace().collect();
            words.sort_unstable();
            words
        });
        let print = self.print_of(SUSPECT, mismatch);
        let finds_no_way = [REFERENCE, SUSPECT].map(|side| {
            let queues_less = self.replays[side].visits.len() < self.replays[1 - side].visits.len();
            let says_so = mismatch.may_mean_no_way(side) && mismatch.number(side) != Some(0);
            mismatch.index == 0 && says_so && queues_less
        });
        let kinds = |side: usize| {
            let replay = &self.replays[side];
            replay.visits.clone().map(|it| replay.drawn.drawing.kind(it))
        };
        let are_queues = !self.replays[REFERENCE].visits.is_empty()
            && kinds(REFERENCE).all(|it| it == FrontierKind::Queue);
        Some(Misprint {
            other_frontier: kinds(SUSPECT).rfind(|&it| are_queues && it != FrontierKind::Queue),
            print,
            expected,
            is_off_by_one,
            is_out_of_order: right == own,
            finds_no_way,
        })
    }

    /// The print of the word that differs, or of the last one if the output has run out.
    fn print_of(&self, side: usize, mismatch: &Mismatch) -> Option<(u32, u32)> {
        let earlier = &self.pair.outputs[..self.number.min(self.pair.outputs.len() - 1)];
        let count = |outputs: &Outputs| outputs.texts[side].split_whitespace().count();
        let own = mismatch.index.min(count(&self.outputs).checked_sub(1)?);
        let drawn = &self.replays[side].drawn;
        let output = &drawn.watched.outcome.stdout;
        let word = output.split_whitespace().nth(earlier.iter().map(count).sum::<usize>() + own)?;
        drawn.print_at(word.as_ptr().addr() - output.as_ptr().addr())
    }

    /// The values of the reference's variable that ends as the right word, if the suspect keeps a
    /// like one: it starts from the same value, and ends as the wrong word.
    pub(super) fn tally(&self) -> Option<Tally> {
        let (right, theirs) = (self.running_total(REFERENCE)?, self.running_total(SUSPECT)?);
        let row = |&Change { name, value, .. }: &Change| TallyRow {
            label: Wording::of(|_| printable(name)),
            value,
            is_optional: false,
            place: None,
        };
        let rows = right.iter().map(row).collect();
        (right[0].value == theirs[0].value).then_some(Tally { name: say!("total", "누계"), rows })
    }

    fn running_total(&self, side: usize) -> Option<Vec<Change<'_>>> {
        let (mismatch, decisions) =
            (self.outputs.mismatch.as_ref()?, self.replays[side].decisions());
        let is_alone = self.outputs.texts[side].split_whitespace().count() == 1;
        let print =
            self.print_of(side, mismatch).filter(|_| is_alone && self.pair.case_count() == 1)?;
        let sources = decisions.sources(decisions.statement_before(print.0)?);
        let near = sources.into_iter().filter(|it| it.1 <= MOST_COPIES);
        let last = near.filter_map(|it| decisions.change(it.0)).next()?;
        let writes = decisions.writes(last.name);
        let mut changes: Vec<_> = writes.iter().filter_map(|&it| decisions.change(it)).collect();
        changes.dedup_by_key(|it| it.value);
        let is_total = writes.iter().any(|&it| decisions.is_update(it));
        (is_total && changes.last()?.value == mismatch.number(side)?).then_some(changes)
    }
}
