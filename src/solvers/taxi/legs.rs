//! Holds a program's searches against the legs of the correct taxi.

use super::service::{Route, Service, Stay, stays};
use super::{CHOOSE, DROPOFF, MOVES, PICKUP, Town};
use crate::compare::{Comparison, Finding, ProgramRun};
use crate::lang::{Lang, paragraph, say};
use crate::search::{Cell, Entry, NodeId, Op, SearchTree, Visit};

/// One search and one drive of the correct taxi.
#[derive(Clone, Copy)]
struct Leg {
    /// Its place among the legs, and so among the correct searches.
    index: usize,
    from: Cell,
    /// `None` if no passenger can be reached.
    to: Option<Cell>,
    /// `None` if there is no road.
    dist: Option<u32>,
    /// The fuel as it sets out.
    fuel: i64,
    /// The step at which it is settled: the choice, the drop-off or the failure.
    step: u64,
}

impl Leg {
    fn is_ride(self) -> bool {
        self.index % 2 == 1
    }

    fn is_exact(self) -> bool {
        self.dist.map(i64::from) == Some(self.fuel)
    }

    /// What the correct taxi does on it, or why it cannot.
    fn words(self, lang: Lang) -> String {
        let Self { from, fuel, .. } = self;
        match (self.to, self.dist) {
            (None, _) => say!(
                lang,
                "No road leads from {from} to a waiting passenger.",
                "{from} 칸에서 남은 승객에게 가는 길이 없습니다."
            ),
            (Some(to), None) => say!(
                lang,
                "No road leads from {from} to {to}.",
                "{from} 칸에서 {to} 칸으로 가는 길이 없습니다."
            ),
            (Some(to), Some(dist)) if i64::from(dist) > fuel => say!(
                lang,
                "The drive from {from} to {to} takes {dist} fuel, and only {fuel} is left.",
                "{from} 칸에서 {to} 칸까지 필요한 연료는 {dist}인데, 남은 연료는 {fuel}입니다."
            ),
            (Some(to), Some(dist)) if self.is_ride() && self.is_exact() => say!(
                lang,
                "The ride from {from} to {to} takes all of the {dist} fuel left, and arriving with exactly 0 is allowed.",
                "{from} 칸에서 {to} 칸까지 가는 데 남은 연료({dist})를 모두 쓰지만, 도착하는 순간 바닥나는 것은 실패가 아닙니다."
            ),
            (Some(to), Some(dist)) if self.is_ride() => say!(
                lang,
                "The correct taxi takes its passenger from {from} to {to}, at distance {dist}.",
                "올바른 택시는 승객을 {from} 칸에서 {to} 칸까지 데려다줍니다(거리 {dist})."
            ),
            (Some(to), Some(dist)) => say!(
                lang,
                "The correct taxi takes the passenger at {to}, at distance {dist}.",
                "올바른 택시는 {to} 칸의 승객(거리 {dist})을 태웁니다."
            ),
        }
    }
}

pub(super) struct ProgramShift<'a> {
    town: &'a Town,
    runs: &'a Comparison<'a>,
    service: Option<Service>,
    stays: Vec<Stay>,
    /// Whether each of the two answers -1.
    correct_fails: bool,
    program_fails: bool,
}

impl<'a> ProgramShift<'a> {
    pub fn new(town: &'a Town, runs: &'a Comparison<'a>, program: &ProgramRun) -> Self {
        let service =
            Route::recognise(program.trial).and_then(|route| route.service(program.tree, town));
        let [correct_fails, program_fails] =
            [&runs.reference, &runs.suspect].map(|it| it.answer() < Some(0));
        Self { town, runs, service, stays: stays(program.tree, 0), correct_fails, program_fails }
    }

    pub fn finding(&self) -> Finding {
        let legs = self.legs();
        let order = self.service.as_ref().and_then(|service| self.compare_order(service, &legs));
        // Once the order differs, the later legs are not the program's.
        let shared = order.as_ref().map_or(legs.len(), |(index, _)| index + 1);
        let distance = || legs[..shared].iter().find_map(|&leg| self.compare_distance(leg));
        if let Some(finding) = self.runs.any_illegal().or_else(distance).or(order.map(|it| it.1)) {
            return finding;
        }
        let Some(service) = &self.service else {
            return Finding::unplaced(|lang| {
                say!(
                    lang,
                    "No distance is wrong, and the searches do not show whom your program picks up. Check the choice of passenger and the fuel.",
                    "틀린 거리는 없고, 어느 승객을 태우는지는 탐색에 드러나지 않습니다. 승객을 고르는 부분과 연료 계산을 확인해 보세요."
                )
            });
        };
        let last = legs.last().filter(|_| self.correct_fails || self.program_fails);
        let words = |lang, leg: Option<&Leg>| leg.map_or(String::new(), |leg| leg.words(lang));
        // Overlooking a passenger under the taxi can look like serving them, until the shift ends badly.
        match legs
            .iter()
            .find(|leg| leg.dist == Some(0) && (self.program_fails || service.stray.is_some()))
        {
            Some(leg) => Finding::unplaced(|lang| {
                let on_the_edge = last.filter(|leg| self.correct_fails || leg.is_exact());
                paragraph([
                    say!(
                        lang,
                        "The searches agree, but do not show whether your program notices the passenger under the taxi at {cell}. Check that, then the counting and the output.",
                        "탐색은 일치하지만, 택시와 같은 {cell} 칸에 있는 승객을 알아채는지는 드러나지 않습니다. 그 부분과 답을 계산하고 출력하는 부분을 확인해 보세요.",
                        cell = leg.from
                    ),
                    words(lang, on_the_edge),
                ])
            }),
            None => self.runs.only_answers_differ(|lang| words(lang, last)),
        }
    }

    /// Where the order of service first differs, and the last leg that both runs share.
    fn compare_order(&self, service: &Service, legs: &[Leg]) -> Option<(usize, Finding)> {
        let program = &self.runs.suspect;
        let found = |leg: Leg, cell: Cell, visit: usize, story: &dyn Fn(Lang) -> String| {
            let step = program
                .tree()
                .visits
                .get(visit)
                .map_or(program.step_after(None), |it| it.pushed_at);
            let story = |lang| paragraph([story(lang), leg.words(lang)]);
            Some((leg.index, program.finding(cell.into(), [step, leg.step], story)))
        };
        let last = *legs.last()?;
        for (served, fare) in service.fares.iter().enumerate() {
            let (cell, leg) =
                (self.town.passenger(fare.passenger).start, legs.get(2 * served).copied());
            if let Some(leg) = leg.filter(|leg| leg.to.is_some_and(|to| to != cell)) {
                let (taxi, dist) =
                    (leg.from, self.correct_visit(leg, cell).map(|visit| visit.entry.cost));
                return found(leg, leg.to?, fare.pickup, &|lang| match dist {
                    Some(dist) => paragraph([
                        say!(
                            lang,
                            "From {taxi}, your program takes the passenger at {cell}, at distance {dist}.",
                            "{taxi} 칸에서 프로그램은 {cell} 칸의 승객(거리 {dist})을 태웁니다."
                        ),
                        if Some(dist) == leg.dist {
                            say!(
                                lang,
                                "A tie goes to the smaller row, then the smaller column.",
                                "거리가 같으면 행 번호가 작은 승객, 그다음은 열 번호가 작은 승객이 먼저입니다."
                            )
                        } else {
                            String::new()
                        },
                    ]),
                    None => say!(
                        lang,
                        "From {taxi}, your program takes the passenger at {cell}, to whom there is no road.",
                        "{taxi} 칸에서 프로그램은 갈 길이 없는 {cell} 칸의 승객을 태웁니다."
                    ),
                });
            }
            // A program may measure the ride before it checks the fuel for the approach.
            if leg.is_none_or(|leg| leg.to.is_none()) && !self.program_fails {
                return found(last, last.to.unwrap_or(last.from), fare.pickup, &|lang| {
                    say!(
                        lang,
                        "Your program drives on where the taxi must stop.",
                        "택시가 멈춰야 하는 곳에서 프로그램은 운행을 계속합니다."
                    )
                });
            }
        }
        let next = *legs.get(2 * service.fares.len()).filter(|_| !self.correct_fails)?;
        if let Some(Stay { origin, visits }) = &service.stray {
            return found(next, *origin, visits.start, &|lang| {
                say!(
                    lang,
                    "Your program's next search starts at {origin}, where the taxi should be at {taxi}.",
                    "택시가 {taxi} 칸에 있어야 할 때 프로그램은 다음 탐색을 {origin} 칸에서 시작합니다.",
                    taxi = next.from
                )
            });
        }
        let looked_on = self.stays.last().is_some_and(|stay| stay.origin == next.from);
        let ride = legs[..next.index]
            .last()
            .filter(|ride| self.program_fails && !looked_on && ride.is_exact());
        let leg = ride.copied().unwrap_or(next);
        found(leg, leg.to?, usize::MAX, &|lang| {
            say!(
                lang,
                "Your program stops with a passenger still to serve.",
                "프로그램이 승객을 남겨 둔 채 운행을 멈춥니다."
            )
        })
    }

    /// Whether its searches from the start of a leg put the end too far off, or never get there.
    fn compare_distance(&self, leg: Leg) -> Option<Finding> {
        let end =
            self.correct_visit(leg, leg.to?).filter(|end| i64::from(end.entry.cost) <= leg.fuel)?;
        let visits = |stay: &Stay| &self.runs.suspect.tree().visits[stay.visits.clone()];
        let from_there = self.stays.iter().filter(|stay| stay.origin == leg.from).flat_map(visits);
        let reached = SearchTree::nearest(from_there.filter(|visit| self.runs.is_legal(visit)));
        let dist = |entry: Entry| reached.get(&entry.node).map(|visit| visit.entry.cost);
        let must_queue =
            self.service.as_ref().is_some_and(|it| it.queues_ends[usize::from(leg.is_ride())]);
        let beside = MOVES.iter().filter_map(|&step| dist(end.entry.after(step))).min();
        let measured = dist(end.entry).or(beside.filter(|_| !must_queue).map(|dist| dist + 1));
        // A search that stops early has not missed anything.
        let ran_dry = |stay: &Stay| {
            stay.origin == leg.from && visits(stay).iter().all(|it| it.popped_at.is_some())
        };
        let went_past = reached.values().any(|visit| visit.entry.cost > end.entry.cost + 1);
        let had_its_chance = self.service.is_some()
            && (self.stays.last().is_some_and(ran_dry) || (went_past && must_queue));
        if measured.map_or(!had_its_chance, |dist| dist <= end.entry.cost) {
            return None;
        }
        let is_missed =
            |visit: &&Visit| dist(visit.entry).is_none_or(|dist| dist > visit.entry.cost);
        let missed = self.runs.reference.tree().path_to(end).into_iter().find(is_missed)?;
        Some(self.runs.missed(missed, &reached, dist(missed.entry), |_| String::new()))
    }

    fn correct_visit(&self, leg: Leg, cell: Cell) -> Option<&Visit> {
        let tree = self.runs.reference.tree();
        tree.visits[tree.searches().nth(leg.index)?].iter().find(|visit| visit.entry.cell() == cell)
    }

    /// If the correct taxi fails, it fails on the last of them.
    fn legs(&self) -> Vec<Leg> {
        let (mut legs, mut fuel, mut to) = (Vec::<Leg>::new(), self.town.fuel, None);
        for (step, op) in self.runs.reference.stepper.ops_after(0) {
            let index = legs.len();
            match (op, legs.last_mut()) {
                (Op::NewSearch(from, _), _) => legs.push(Leg {
                    index,
                    from: from.cell(),
                    to: to.take(),
                    dist: None,
                    fuel,
                    step,
                }),
                (Op::Note(note), Some(leg)) => match *note.kind {
                    CHOOSE => (leg.to, leg.step) = (note.node.map(NodeId::cell), step),
                    PICKUP => {
                        (fuel, to) = (note.amount, Some(self.town.passenger(note.id).destination))
                    }
                    DROPOFF => (fuel, leg.step) = (note.amount, step),
                    _ => {}
                },
                (Op::Done(_), Some(leg)) if self.correct_fails => leg.step = step,
                _ => {}
            }
        }
        let dist = |leg: Leg| Some(self.correct_visit(leg, leg.to?)?.entry.cost);
        legs.into_iter().map(|leg| Leg { dist: dist(leg), ..leg }).collect()
    }
}
