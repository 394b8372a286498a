//! Works out to which of an input's cases each search belongs.

use super::forest::Forest;
use super::traffic::Traffic;
use crate::record::events::Action;

/// The bits that it costs to say that a case has no search.
const UNSEARCHED: f64 = 4.0;
/// The bits that it costs to go against a sign that a case has ended, or has not.
const AGAINST_SIGN: f64 = 2.0;
/// A way that is so many bits worse than the best is given up, and so are all but the best few.
const HOPELESS: f64 = 40.0;
const MOST_WAYS: usize = 12;

/// The case of each search, in the way that costs least. The cases come in order. `misfit` gives
/// the bits that a search costs in a case, and `is_complete` says that no later searches follow.
pub(super) fn assign(
    traffic: &Traffic,
    forest: &Forest,
    case_count: usize,
    is_complete: bool,
    misfit: impl Fn(usize, usize) -> f64,
) -> Vec<usize> {
    if case_count <= 1 {
        return vec![0; forest.starts.len()];
    }
    let prints = prints_before(traffic, forest);
    let prints_tell = prints.contains(&true);
    // For each search, the ways so far: its case, their cost, and their place in the search before.
    let mut table: Vec<Vec<(usize, f64, usize)>> = vec![vec![(0, 0.0, 0)]];
    for (search, &has_printed) in prints.iter().enumerate() {
        let before = &table[search];
        let change = |from: usize, to: usize| match to - from {
            skipped if search == 0 => UNSEARCHED * skipped as f64,
            0 => AGAINST_SIGN * f64::from(has_printed),
            ahead => {
                UNSEARCHED * (ahead - 1) as f64
                    + AGAINST_SIGN * f64::from(prints_tell && !has_printed)
            }
        };
        let mut cases: Vec<usize> =
            before.iter().flat_map(|way| way.0..case_count.min(way.0 + 5)).collect();
        cases.sort_unstable();
        cases.dedup();
        let best_way = |case: usize| {
            let earlier = before.iter().enumerate().filter(|(_, way)| way.0 <= case);
            let costs = earlier.map(|(place, way)| (way.1 + change(way.0, case), place));
            let (cost, place) = costs.min_by(|one, other| one.0.total_cmp(&other.0))?;
            Some((case, cost + misfit(search, case), place))
        };
        let mut ways: Vec<_> = cases.into_iter().filter_map(best_way).collect();
        // Of ways that cost the same, the one that keeps pace with the input is the likeliest.
        let lag = |case: usize| case.abs_diff(search * case_count / prints.len());
        ways.sort_by(|one, other| one.1.total_cmp(&other.1).then(lag(one.0).cmp(&lag(other.0))));
        let least = ways[0].1;
        ways.truncate(MOST_WAYS);
        ways.retain(|way| way.1 < least + HOPELESS);
        table.push(ways);
    }
    let rest = |case: usize| UNSEARCHED * (case_count - 1 - case) as f64 * f64::from(is_complete);
    let last = table[prints.len()].iter().map(|way| way.1 + rest(way.0)).enumerate();
    let mut place = last.min_by(|one, other| one.1.total_cmp(&other.1)).map_or(0, |best| best.0);
    let mut cases = vec![0; prints.len()];
    for (case, ways) in cases.iter_mut().zip(&table[1..]).rev() {
        (*case, _, place) = ways[place];
    }
    cases
}

/// For each search, whether the program printed between the last step of the one before and it.
fn prints_before(traffic: &Traffic, forest: &Forest) -> Vec<bool> {
    let has_printed = |&start: &usize| {
        let event = |step: usize| forest.steps[step].event as usize;
        let between = start
            .checked_sub(1)
            .and_then(|last| traffic.record.events.get(event(last)..event(start)));
        between.unwrap_or_default().iter().any(|event| event.action == Action::Print)
    };
    forest.starts.iter().map(has_printed).collect()
}
