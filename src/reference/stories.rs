//! Puts a fact about two searches into words, and says at which steps it can be seen.
//!
//! The problem's rules are unknown, so no move is called illegal: it is one that the reference
//! does not make.

use super::case::Located;
use super::divergence::{Match, MoveDifference};
use super::matching::Fact;
use super::search::{Measure, Search, Visit};
use super::words::shortened;
use super::{PairedCase, REFERENCE, SUSPECT};
use crate::compare::{Cause, Divergence, Finding};
use crate::lang::{Lang, Phrase, capitalised, paragraph, plural, say};
use crate::search::{FrontierKind, NodeId};

/// The subjects of a sentence, and the same with a Korean topic particle.
const WHO: [Phrase; 2] = [say!("the reference", "정답 코드는"), say!("your program", "프로그램은")];

const NO_DIFFERENCE: Phrase = say!(
    "No difference that bears on the output was found in the searches.",
    "탐색에서는 출력에 영향을 주는 차이를 찾지 못했습니다."
);

impl PairedCase {
    fn name(&self, side: usize, visit: &Visit) -> String {
        let drawn = &self.replays[side].drawn;
        let cases = &drawn.drawing.cases;
        let case =
            cases.partition_point(|it| drawn.drawing.visits_of(&it.searches).end <= visit.id);
        shortened(&drawn.node_name(&cases[case].stage, visit.id))
    }

    /// A finding about a visit of one side's. `near` is the other's visit to stand in for it.
    fn at(
        &self,
        (side, visit): (usize, &Visit),
        near: Option<&Visit>,
        steps: [u64; 2],
        cause: Cause,
        story: impl Fn(Lang) -> String,
    ) -> Located {
        let near = near.map(|near| self.node_of(1 - side, near));
        let beside = self.beside(side, visit).map(|it| it.on_layer(near.map_or(0, NodeId::layer)));
        let mut nodes = [self.node_of(side, visit), beside.or(near).unwrap_or(NodeId::numbered(0))];
        nodes.rotate_left(side);
        let place = Some(Divergence { node: nodes[SUSPECT], steps });
        let finding = Finding { divergence: place, first: place, ..Finding::unplaced(story) };
        Located { nodes: Some(nodes), side, ..finding.because(cause).into() }
    }

    pub(super) fn moves_differ(&self, both: Match, difference: MoveDifference) -> Located {
        let MoveDifference { maker, made, twin, dearer, .. } = difference;
        let other = both.both[1 - maker];
        let starts = other.visits.iter().filter(|visit| visit.from.is_none());
        let chance = match (dearer, twin) {
            (Some(dearer), _) => dearer.pushed_at,
            (_, Some(twin)) => other.step_after(twin),
            _ => starts.map(|visit| visit.pushed_at).max().unwrap_or(1),
        };
        let mut steps = [made.pushed_at, chance];
        steps.rotate_left(maker);
        let cause = match (maker, dearer) {
            (SUSPECT, Some(_)) => Cause::Miscosts { push: made.pushed_at },
            (_, Some(dearer)) => Cause::Miscosts { push: dearer.pushed_at },
            (SUSPECT, _) if twin.is_none() => Cause::Starts { push: made.pushed_at, instead: None },
            (SUSPECT, _) if self.is_stray(both, made) => Cause::Leaps { push: made.pushed_at },
            (SUSPECT, _) => Cause::Made { push: made.pushed_at, is_misplaced: made.is_off_board },
            _ if twin.is_none() => Cause::Unsearched { node: self.node_of(maker, made).base() },
            _ => {
                let node = self.node_of(maker, made).base();
                let node = node.on_layer(twin.map_or(0, |it| self.node_of(SUSPECT, it).layer()));
                Cause::Lost { from: twin.and_then(|twin| twin.popped_at), node }
            }
        };
        self.at((maker, made), twin, steps, cause, |lang| {
            let sentences = [
                self.difference_words(lang, both, difference),
                self.effect(lang, both, difference),
            ];
            paragraph(sentences.into_iter().chain(frontiers(lang, both)))
        })
    }

    /// Whether a move of the suspect's on a grid is of a shape that the reference's search lacks.
    pub(super) fn is_stray(&self, Match { both, .. }: Match, made: &Visit) -> bool {
        let shape = |side: usize, to: &Visit| {
            let [from, to] = [both[side].parent(to)?, to].map(|it| self.node_of(side, it).cell());
            let (down, right) = from.move_to(to);
            Some((down.abs().max(right.abs()), down.abs().min(right.abs())))
        };
        let own = shape(SUSPECT, made);
        self.replays[SUSPECT].space().grid().is_some()
            && own.is_some_and(|it| it.0 + it.1 > 1)
            && both[REFERENCE].visits.iter().all(|it| shape(REFERENCE, it) != own)
    }

    fn difference_words(&self, lang: Lang, both: Match, difference: MoveDifference) -> String {
        let MoveDifference { maker, made, twin, dearer, .. } = difference;
        let [who, other] = [maker, 1 - maker].map(|side| capitalised(lang.pick(WHO[side])));
        let to = self.name(maker, made);
        let (Some(parent), Some(twin)) = (both.both[maker].parent(made), twin) else {
            return say!(
                lang,
                "{who} starts from {to} too. {other} does not.",
                "{who} {to}에서도 출발합니다. {other} 그러지 않습니다."
            );
        };
        let (from, own) = (self.name(maker, parent), self.name(1 - maker, twin));
        match dearer {
            Some(dearer) => say!(
                lang,
                "{who} goes from {from} to {to} at a cost of {cost}. {other} makes that move at a cost of {more}.",
                "{who} {from} → {to} 이동의 비용을 {cost}만큼 셉니다. {other} 같은 이동의 비용을 {more}만큼 셉니다.",
                cost = made.distance - parent.distance,
                more = dearer.distance - twin.distance
            ),
            None if made.is_off_board => say!(
                lang,
                "{who} goes from {from} to {to}, off the board. {other} takes {own} too, and does not make that move.",
                "{who} {from}에서 격자 밖인 {to} 칸으로 갑니다. {other} {own} 항목을 꺼내고도 그 이동을 하지 않습니다."
            ),
            None => say!(
                lang,
                "{who} goes from {from} to {to}. {other} takes {own} too, and does not make that move.",
                "{who} {from} → {to} 이동을 합니다. {other} {own} 항목을 꺼내고도 그 이동을 하지 않습니다."
            ),
        }
    }

    /// How near each search has the place that the move leads to.
    fn effect(
        &self,
        lang: Lang,
        both: Match,
        MoveDifference { maker, target, .. }: MoveDifference,
    ) -> String {
        let [who, other] = [maker, 1 - maker].map(|side| lang.pick(WHO[side]));
        let (place, rival) = (self.name(maker, target), both.both[1 - maker]);
        let near = distance(lang, both.both[maker], target);
        match rival.nearest(target.place).map(|it| distance(lang, rival, it)) {
            Some(far) => say!(
                lang,
                "By that way {who} reaches {place} at {near}, and {other} first at {far}.",
                "그 길로 {who} {place}까지 {near}에 닿지만, {other} {far}에야 닿습니다."
            ),
            None if self.pair.is_cut() || self.is_broken() => String::new(),
            None => say!(
                lang,
                "By that way {who} reaches {place}, which {other} does not queue in this search.",
                "그 길로 {who} {place}에 닿지만, {other} 이 탐색에서 그곳을 큐에 넣지 않습니다."
            ),
        }
    }

    /// `counts` are the numbers of searches that were compared.
    pub(super) fn tell(&self, fact: Fact, counts: [usize; 2]) -> Located {
        match fact {
            Fact::MovesDiffer(both, difference) => self.moves_differ(both, difference),
            Fact::GivesUp(both, goal) => self.gives_up(both, goal),
            Fact::GoesOn(both, visits) => self.goes_on(both, visits),
            Fact::OutOfTurn(both, visits) => self.out_of_turn(both, visits),
            Fact::Repeats(both, visit, count) => self.repeats(both, visit, count),
            Fact::Stale(both, visits) => self.stale(both, visits),
            Fact::StartsElsewhere(both) => self.starts_elsewhere(both),
            Fact::Lone(side, search) => self.lone(side, search, counts),
            Fact::Apart(both) => self.apart(both).into(),
            Fact::Unmatched | Fact::SameDistances | Fact::Nothing if self.pair.is_cut() => self.after_verdict(say!(
                "No difference that bears on the output was found as far as the records go, but one of them is cut.",
                "기록된 데까지는 출력에 영향을 주는 차이를 찾지 못했지만, 한쪽 기록이 중간에 끊겼습니다."
            )).into(),
            Fact::Unmatched => self.after_verdict(say!(
                "The two programs do not make the same searches, so not all of them can be compared. No fault was found in those that can.",
                "두 프로그램이 하는 탐색이 서로 달라 전부 비교할 수는 없습니다. 비교할 수 있는 탐색에서는 잘못을 찾지 못했습니다."
            )).into(),
            Fact::SameDistances if self.tally().is_none() => {
                self.after_verdict(NO_DIFFERENCE).because(Cause::Distances).into()
            }
            Fact::SameDistances | Fact::Nothing => self.after_verdict(NO_DIFFERENCE).into(),
        }
    }

    fn after_verdict(&self, more: Phrase) -> Finding {
        Finding::unplaced(|lang| paragraph([self.verdict(lang), lang.pick(more).into()]))
            .because(Cause::Bookkeeping(self.tally()))
    }

    fn gives_up(&self, Match { both: [reference, suspect], .. }: Match, goal: &Visit) -> Located {
        let last = suspect.last_pop.as_ref().unwrap_or(&suspect.visits[0]);
        let steps = [goal.popped_at.unwrap_or(goal.pushed_at), suspect.last_step];
        let cause = Cause::GivesUp { last: suspect.last_step };
        self.at((REFERENCE, goal), Some(last), steps, cause, |lang| {
            say!(
                lang,
                "Your program's search ends after it takes {last}, at {near}, with {count} still waiting. The reference goes on to {goal}, at {far}.",
                "프로그램의 탐색은 {last} 항목({near})을 꺼낸 뒤, {count}개가 남아 있는데도 끝납니다. 정답 코드는 {goal}({far})까지 나아갑니다.",
                near = distance(lang, suspect, last),
                far = distance(lang, reference, goal),
                last = self.name(SUSPECT, last),
                goal = self.name(REFERENCE, goal),
                count = suspect.visits.iter().filter(|it| it.popped_at.is_none()).count(),
            )
        })
    }

    fn goes_on(&self, both: Match, [goal, own]: [&Visit; 2]) -> Located {
        let steps = [goal, own].map(|visit| visit.popped_at.unwrap_or(visit.pushed_at));
        self.at((SUSPECT, own), Some(goal), steps, Cause::GoesOn { pop: steps[SUSPECT] }, |lang| {
            let story = say!(
                lang,
                "The reference's search ends after it takes {place}, at {near}. Your program takes it too, and searches on.",
                "정답 코드의 탐색은 {place} 항목({near})을 꺼낸 뒤 끝납니다. 프로그램은 같은 곳을 꺼내고도 탐색을 계속합니다.",
                place = self.name(REFERENCE, goal),
                near = distance(lang, both.both[REFERENCE], goal),
            );
            paragraph([story, self.verdict(lang)])
        })
    }

    fn out_of_turn(&self, both: Match, [taken, nearer]: [&Visit; 2]) -> Located {
        let [reference, suspect] = both.both;
        let (pop, twin) = (taken.popped_at.unwrap_or(0), reference.nearest(nearer.place));
        let steps = [twin.and_then(|it| it.popped_at).unwrap_or(reference.last_step), pop];
        self.at((SUSPECT, taken), twin, steps, Cause::OutOfTurn { pop }, |lang| {
            let story = say!(
                lang,
                "Your program takes {taken}, at {far}, while {nearer}, at {near}, is waiting. The reference always takes a nearest entry.",
                "프로그램은 {nearer}({near}) 항목이 기다리는데도 {taken}({far}) 항목을 먼저 꺼냅니다. 정답 코드는 늘 가장 가까운 항목을 꺼냅니다.",
                far = distance(lang, suspect, taken),
                near = distance(lang, suspect, nearer),
                taken = self.name(SUSPECT, taken),
                nearer = self.name(SUSPECT, nearer),
            );
            paragraph([story, self.verdict(lang)])
        })
    }

    fn stale(&self, both: Match, [start, left]: [&Visit; 2]) -> Located {
        let (pop, twin) = (left.popped_at.unwrap_or(0), &both.both[REFERENCE].visits[0]);
        let steps = [twin.popped_at.unwrap_or(twin.pushed_at), pop];
        self.at((SUSPECT, left), Some(twin), steps, Cause::Stale { pop }, |lang| {
            say!(
                lang,
                "The reference starts a new search from {start}. Your program queues {start} too, and then takes {left}, which an earlier search left waiting.",
                "정답 코드는 {start}에서 새 탐색을 시작합니다. 프로그램도 {start} 항목을 넣지만, 앞선 탐색이 큐에 남긴 {left} 항목을 꺼냅니다.",
                start = self.name(SUSPECT, start),
                left = self.name(SUSPECT, left),
            )
        })
    }

    fn repeats(&self, both: Match, visit: &Visit, count: Option<usize>) -> Located {
        let (push, twin) = (visit.pushed_at, both.both[REFERENCE].nearest(visit.place));
        let steps = [twin.map_or(both.both[REFERENCE].last_step, |it| it.pushed_at), push];
        self.at((SUSPECT, visit), twin, steps, Cause::Repeats { push }, |lang| {
            let Some(count) = count else {
                let story = say!(
                    lang,
                    "Your program queues its start, {place}, a second time. The reference's search from there queues nothing twice.",
                    "프로그램은 시작점 {place} 항목을 큐에 또 넣습니다. 정답 코드는 같은 탐색에서 어떤 항목도 두 번 넣지 않습니다.",
                    place = self.name(SUSPECT, visit),
                );
                return paragraph([self.verdict(lang), story]);
            };
            say!(
                lang,
                "Your program queues {place} a second time. This search has {count} such repeat{s}, and the output is {count} too high.",
                "프로그램은 {place} 항목을 큐에 또 넣습니다. 이 탐색에서 그런 중복은 {count}번이고, 출력도 {count}만큼 큽니다.",
                place = self.name(SUSPECT, visit),
                s = plural(count as u64),
            )
        })
    }

    fn starts_elsewhere(&self, both: Match) -> Located {
        let [expected, own] = both.both.map(|search| &search.visits[0]);
        let cause =
            Cause::Starts { push: own.pushed_at, instead: self.beside(REFERENCE, expected) };
        let steps = [expected.pushed_at, own.pushed_at];
        self.at((SUSPECT, own), Some(expected), steps, cause, |lang| {
            say!(
                lang,
                "Your program starts search {number} from {own}. The reference starts it from {expected}.",
                "프로그램은 {number}번째 탐색을 {own}에서 시작합니다. 정답 코드는 {expected}에서 시작합니다.",
                number = both.both[SUSPECT].number + 1 - self.replays[SUSPECT].searches.start,
                own = self.name(SUSPECT, own),
                expected = self.name(REFERENCE, expected),
            )
        })
    }

    fn lone(&self, side: usize, search: &Search, counts: [usize; 2]) -> Located {
        let start = &search.visits[0];
        let mut steps = [start.pushed_at, self.replays[1 - side].last_step()];
        steps.rotate_left(side);
        let cause = match side {
            SUSPECT => Cause::Starts { push: start.pushed_at, instead: None },
            _ => Cause::Unsearched { node: self.node_of(side, start).base() },
        };
        self.at((side, start), None, steps, cause, |lang| {
            say!(
                lang,
                "{who} makes a search from {start}. {other} has none left to match it: it makes {fewer} here, against {more}.",
                "{who} {start}에서도 탐색을 합니다. {other} 그에 해당하는 탐색이 없습니다(탐색 {more}번 대 {fewer}번).",
                who = capitalised(lang.pick(WHO[side])),
                other = capitalised(lang.pick(WHO[1 - side])),
                start = self.name(side, start),
                more = counts[side],
                fewer = counts[1 - side],
            )
        })
    }

    fn apart(&self, both: Match) -> Finding {
        let [expected, own] = both.both.map(|search| &search.visits[0]);
        let lengths = [(REFERENCE, own), (SUSPECT, expected)]
            .map(|(side, end)| both.both[side].nearest(end.place).map(|it| it.distance));
        let length = lengths[0].filter(|_| lengths[0] == lengths[1]);
        let finding = Finding::unplaced(|lang| {
            let starts = say!(
                lang,
                "The reference searches from {expected} and your program from {own}, so their moves cannot be compared.",
                "정답 코드는 {expected}에서, 프로그램은 {own}에서 탐색을 시작하므로 이동을 하나씩 비교할 수는 없습니다.",
                own = self.name(SUSPECT, own),
                expected = self.name(REFERENCE, expected),
            );
            let length = length.map(|length| {
                say!(
                    lang,
                    "Both find those two {length} apart.",
                    "두 곳 사이의 거리는 양쪽 모두 {length}입니다."
                )
            });
            paragraph([self.verdict(lang), starts].into_iter().chain(length))
        });
        finding.because(Cause::Bookkeeping(None))
    }

    /// A program that breaks off is shown where its search has got to.
    pub(super) fn broken(&self) -> Located {
        let suspect = &self.replays[SUSPECT];
        let finding = Finding::unplaced(|lang| self.verdict(lang)).because(Cause::Broken);
        let step = suspect.last_step() - 1;
        let Some(last) = suspect.visit_at(step) else { return finding.into() };
        let node = suspect.entry(last).node;
        let place = Some(Divergence { node, steps: [self.replays[REFERENCE].last_step(), step] });
        let finding = Finding { divergence: place, first: place, ..finding }.and(|lang| {
            say!(
                lang,
                "The last entry that its record shows is {entry}.",
                "기록에 마지막으로 남은 항목은 {entry}입니다.",
                entry = suspect.label(last)
            )
        });
        Located { nodes: Some([node.base(), node]), ..finding.into() }
    }
}

/// As the program itself counts it.
fn distance(lang: Lang, search: &Search, visit: &Visit) -> String {
    let number = visit.distance + search.first_cost;
    match search.measure {
        Measure::LeastCost => say!(lang, "cost {number}", "비용 {number}"),
        _ => say!(lang, "distance {number}", "거리 {number}"),
    }
}

/// Another kind of frontier is another order of pops.
fn frontiers(lang: Lang, both: Match) -> Option<String> {
    let is_stack = both.both.map(|search| search.kind == FrontierKind::Stack);
    (is_stack == [false, true] && both.share_a_start()).then(|| {
        say!(
            lang,
            "Your program takes its newest entry first, and the reference does not.",
            "프로그램은 정답 코드와 달리 가장 나중에 넣은 항목부터 꺼냅니다."
        )
    })
}
