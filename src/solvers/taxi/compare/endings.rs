//! A program's taxi whose moves are right: a search that ends wrongly, is missing, or is repeated.

use super::order::ProgramShift;
use crate::compare::{Cause, Finding};
use crate::decisions::Refusal;
use crate::lang::{Lang, paragraph, plural, say};
use crate::search::{Cell, Entry, Link, SearchTree, Visit};
use crate::solvers::taxi::legs::Leg;
use crate::solvers::taxi::service::Served;

impl ProgramShift<'_> {
    pub fn wrong_ending(&self) -> Option<Finding> {
        self.second_ride().or_else(|| self.last_search())
    }

    /// Its searches go from a passenger to the destination, and then from that passenger again.
    pub fn second_ride(&self) -> Option<Finding> {
        let service = self.service.as_ref()?;
        let stray = service.stray.as_ref()?;
        let stops_there = self.town.stops().filter(|&stop| stop == stray.origin).count();
        let is_again = |fare: &&Served| self.town.passenger(fare.passenger).start == stray.origin;
        let fare = service.fares.iter().find(is_again).filter(|_| stops_there == 1)?;
        let (cell, visits) = (stray.origin, &self.program.tree.visits);
        // It is the first ride that should have taken the passenger off the list.
        let (push, first_ride) =
            (visits[stray.visits.start].pushed_at, visits.get(fare.pickup)?.pushed_at);
        let story = |lang| {
            say!(
                lang,
                "Your program searches from {cell} again, although it has already carried the passenger who waited there.",
                "{cell} 칸의 승객은 이미 태워 갔는데, 프로그램이 그 칸에서 다시 탐색을 시작합니다."
            )
        };
        let theirs = self.legs.get(2 * service.fares.len()).or(self.legs.last())?.step;
        let finding = self.runs.suspect.finding(cell.into(), [push, theirs], story);
        Some(finding.because(Cause::Starts { push: first_ride, instead: None }))
    }

    /// A program that answers -1 has usually done so because of its last search.
    fn last_search(&self) -> Option<Finding> {
        let tree = self.program.tree;
        let (count, last) = (tree.starts.len(), tree.searches().last()?);
        let visits = &tree.visits[last];
        let origin = visits.iter().find(|visit| visit.link == Link::Seed)?.entry.cell();
        let from_there = |leg: &&Leg| leg.from == origin;
        let leg =
            self.legs.get(count - 1).filter(from_there).or(self.legs.iter().rfind(from_there));
        let leg = *leg.filter(|_| self.program_fails && !self.correct_fails)?;
        let (target, taken) = (leg.to?, visits.iter().max_by_key(|visit| visit.popped_at)?);
        let (last_step, arrival) =
            (taken.popped_at?, visits.iter().find(|it| it.entry.cell() == target));
        let found = |step, cause, story: &dyn Fn(Lang) -> String| {
            Some(self.runs.suspect.finding(target.into(), [step, leg.step], story).because(cause))
        };
        let ending = self.program.decisions.ending(last_step);
        let ran_dry = visits.iter().all(|visit| visit.popped_at.is_some())
            && ending.is_none_or(|it| it.condition.is_none());
        let is_last_leg =
            leg.index + 1 == count && !self.program.decisions.searches_after(last_step);
        match arrival.and_then(|visit| visit.popped_at) {
            Some(pop) if ran_dry && leg.dist == Some(0) && self.program.is_all_read => {
                found(pop, Cause::GoesOn { pop }, &|lang| under_the_taxi(lang, target))
            }
            Some(pop) if leg.dist == Some(0) && is_last_leg && visits[0].leads_on => {
                found(pop, Cause::GoesOn { pop }, &|lang| {
                    say!(
                        lang,
                        "A passenger waits under the taxi at {target}, at distance 0. Your program searches on from there, and answers -1.",
                        "택시가 서 있는 {target}에 승객이 있습니다(거리 0). 프로그램은 거기서 탐색을 이어 가다가 -1을 출력합니다."
                    )
                })
            }
            Some(pop) if ran_dry && self.stops_early_on_trial(leg) => {
                found(pop, Cause::GoesOn { pop }, &|lang| {
                    say!(
                        lang,
                        "Your search from {origin} takes its target {target}, and goes on until its queue is empty.",
                        "{origin} 칸에서 시작한 탐색이 목표인 {target} 칸을 꺼내고도 멈추지 않고 큐를 끝까지 비웁니다."
                    )
                })
            }
            // One that tests before it pops ends, rightly, just as it comes upon its target.
            None if !ran_dry && taken.entry.cell().manhattan(target) != 1 => {
                let story = |lang| gives_up(lang, origin, taken, target, arrival.is_some());
                let finding = found(last_step, Cause::GivesUp { last: last_step }, &story)?;
                Some(finding.and(|lang| leg.words(lang)))
            }
            None if ran_dry => self.cut_off(leg, visits),
            _ => None,
        }
    }

    /// A search that runs out of entries without its target has a hole no farther than that.
    fn cut_off(&self, leg: Leg, visits: &[Visit]) -> Option<Finding> {
        let (right, reached) = (self.runs.reference.tree(), SearchTree::nearest(visits.iter()));
        let (decisions, origin) = (self.program.decisions, leg.from);
        let is_nearer =
            |it: &&Visit| Some(it.entry.cost) < leg.dist || Some(it.entry.cell()) == leg.to;
        let nearer = right.visits[right.searches().nth(leg.index)?].iter().filter(is_nearer);
        let mut missing = nearer.filter(|it| !reached.contains_key(&it.entry.node));
        let (to, pop) = missing.find_map(|to| {
            let pop = reached.get(&right.parent(to)?.entry.node)?.popped_at?;
            let is_it = |it: &&Refusal| it.entry.is_some_and(|it| it.node == to.entry.node);
            let is_lost = match decisions.refusals(pop).iter().find(is_it) {
                // A program may note its target without queueing it.
                Some(refusal) => Some(to.entry.cell()) != leg.to || !decisions.acts_on(refusal),
                None => decisions.knows_all_moves(pop),
            };
            is_lost.then_some((to, pop))
        })?;
        let Entry { node, cost } = to.entry;
        let story = |lang| {
            say!(
                lang,
                "Your search from {origin} runs out of entries, and never queues {cell}, at distance {cost}.",
                "{origin}에서 시작한 탐색이 {cell}(거리 {cost})을 큐에 넣지 못한 채 바닥납니다.",
                cell = node.cell()
            )
        };
        let finding = self.runs.suspect.finding(node, [pop, to.pushed_at], story);
        Some(finding.because(Cause::Lost { from: Some(pop), node }))
    }

    /// Whether its searches for such a leg leave entries waiting, on a board where they succeed.
    fn stops_early_on_trial(&self, leg: Leg) -> bool {
        let trial = self.program.trial;
        let own = trial.searches().nth(leg.index % 2).unwrap_or_default();
        trial.visits[own].iter().any(|visit| visit.popped_at.is_none())
    }

    pub fn only_the_fuel_differs(&self) -> Finding {
        let (theirs, due) = (self.program.tree.starts.len(), self.legs.len());
        let stops = self.correct_fails || self.program_fails;
        let last = self.legs.last().filter(|leg| stops && (self.correct_fails || leg.is_exact()));
        let clue = |lang| {
            let fewer = (theirs < due && self.program.is_all_read).then(|| {
                say!(
                    lang,
                    "It runs {theirs} search{es}, where the correct taxi runs {due}.",
                    "탐색 횟수는 프로그램이 {theirs}번, 올바른 택시가 {due}번입니다.",
                    es = plural(theirs).replace('s', "es")
                )
            });
            let unseen = (self.service.is_none() && self.town.passengers.len() > 1).then(|| {
                say!(
                    lang,
                    "Its searches do not show whom it picks up.",
                    "어느 승객을 태우는지는 탐색에 드러나지 않습니다."
                )
            });
            paragraph(fewer.into_iter().chain(unseen).chain(last.map(|leg| leg.words(lang))))
        };
        self.runs.only_answers_differ(clue).because(self.bookkeeping())
    }
}

fn under_the_taxi(lang: Lang, cell: Cell) -> String {
    say!(
        lang,
        "A passenger waits under the taxi at {cell}, at distance 0. Your program searches from there until its queue is empty, and answers -1 with no further search.",
        "택시와 같은 {cell} 칸(거리 0)에 승객이 있습니다. 프로그램은 그 칸에서 큐가 빌 때까지 탐색한 뒤, 더 탐색하지 않고 -1을 답합니다."
    )
}

fn gives_up(lang: Lang, origin: Cell, taken: &Visit, target: Cell, is_queued: bool) -> String {
    let last = taken.entry.cell();
    match is_queued {
        true => say!(
            lang,
            "Your search from {origin} ends after taking {last}, with its target {target} still in the queue.",
            "{origin} 칸에서 시작한 탐색이 목표인 {target} 칸을 큐에 둔 채, {last} 칸을 꺼낸 뒤 끝납니다."
        ),
        false => say!(
            lang,
            "Your search from {origin} ends after taking {last}, before it gets to its target {target}.",
            "{origin} 칸에서 시작한 탐색이 목표인 {target} 칸에 닿기 전, {last} 칸을 꺼낸 뒤 끝납니다."
        ),
    }
}
