//! Two searches for a shortest path: the move on the shorter one that the other run loses.

use std::collections::HashMap;

use super::{Comparison, Finding, Finished, LostMove, MoveOutcome};
use crate::lang::{Lang, plural, say};
use crate::search::{End, Entry, Link, NodeId, Op, SearchTree, Visit};
use crate::stepper::Mark;

pub(super) fn locate(runs: &Comparison) -> Option<Finding> {
    if runs.program().is_some() { by_distances(runs) } else { by_marks(runs) }
}

/// Variants say why they skip a move, so the loss is traced to the very node.
fn by_marks(runs: &Comparison) -> Option<Finding> {
    // As an unsigned number, -1 is the longest way of all.
    let [shorter, other] = runs.by_answer(|answer| answer as u64);
    let ((End::Reached(end), _) | (_, End::Farthest(end))) = (shorter.end.end?, other.end.end?)
    else {
        return None;
    };
    // With no goal, the lesser answer may come of never getting to the farthest node.
    let is_missed = shorter.end.mark(end.node).is_none();
    let [shorter, other] = if is_missed { [other, shorter] } else { [shorter, other] };
    let path = shorter.end.path_to(end.node);
    // A node that the other run lost, but made up for later, is harmless. So look from the end.
    let in_time =
        |mark: &Mark| other.end.mark(mark.entry.node).filter(|it| it.entry.cost <= mark.entry.cost);
    let (position, kept) =
        path.iter().enumerate().rev().find_map(|(i, it)| Some((i, in_time(it)?)))?;
    let Some(lost) = path.get(position + 1) else {
        let popped = |run, mark: Mark| pop_of(run, mark).unwrap_or(mark.step);
        let steps = [popped(shorter, path[position]), popped(other, kept)];
        return Some(shorter.finding(end.node, steps, |lang| {
            let (who, other, goal, noun) = (
                shorter.who(lang),
                other.who(lang),
                shorter.end.name(lang, end.node),
                shorter.end.noun(lang),
            );
            say!(
                lang,
                "{who} takes {goal} as the goal, and stops. {other} goes past it.",
                "{who}은 {goal}을 도착점으로 보고 멈춥니다. {other}은 그 {noun}을 그냥 지나칩니다."
            )
        }));
    };
    let (step, outcome) = outcome(other, kept, lost.entry.node);
    let lost = LostMove {
        entry: lost.entry,
        from: Some(kept.entry.node),
        steps: [lost.step, step],
        outcome,
    };
    Some(lost.finding(runs.rules, [shorter, other], |lang| match other.end.end {
        _ if !other.is_mistake() => String::new(),
        _ if is_missed => say!(
            lang,
            "It never gets to {name}.",
            "결국 {name}에 닿지 못합니다.",
            name = other.end.name(lang, end.node)
        ),
        Some(End::NoPath) => {
            say!(lang, "It never gets to the goal.", "결국 도착점에 닿지 못합니다.")
        }
        _ => say!(lang, "So it loses the shortest way.", "그래서 최단 경로를 놓칩니다."),
    }))
}

fn pop_of(run: &Finished, mark: Mark) -> Option<u64> {
    run.stepper
        .ops_after(mark.step)
        .find(|&(_, op)| op == Op::Pop(mark.entry))
        .map(|(step, _)| step)
}

/// What `run` does about the move from `kept` to `lost`, and at which step.
fn outcome(run: &Finished, kept: Mark, lost: NodeId) -> (u64, MoveOutcome) {
    let Some(popped) = pop_of(run, kept) else { return (kept.step, MoveOutcome::LeftWaiting) };
    let mut moves = run.stepper.ops_after(popped).take_while(|it| it.1.popped().is_none());
    let skipped = moves.find_map(|(step, op)| match op {
        Op::Skip(next, reason) if next.node.base() == lost.base() => {
            Some((step, MoveOutcome::Skipped(reason)))
        }
        Op::Push { entry, .. } if entry.node == lost => {
            let later = run.end.mark(lost).filter(|it| it.entry.cost > entry.cost)?;
            Some((later.step, MoveOutcome::Overtaken(later.entry.cost)))
        }
        _ => None,
    });
    skipped.unwrap_or((popped, MoveOutcome::Untried))
}

/// Of a program, only the distance at which it first reaches each position must agree.
fn by_distances(runs: &Comparison) -> Option<Finding> {
    let (expected, got, theirs) =
        (runs.reference.answer()?, runs.suspect.answer()?, runs.suspect.tree());
    let name = |lang, visit: &Visit| runs.suspect.end.name(lang, visit.entry.node);
    let agree = || {
        runs.only_answers_differ(|lang| {
            if expected == 0 {
                say!(
                    lang,
                    "Here the start is the goal, which takes no move.",
                    "이 입력은 시작점이 곧 도착점이어서 움직일 필요가 없습니다."
                )
            } else {
                String::new()
            }
        })
    };
    let Some(last) = theirs.last_popped().or(theirs.visits.last()) else {
        return Some(if expected == 0 {
            agree()
        } else {
            Finding::unplaced(|lang| {
                say!(
                    lang,
                    "Your program answers without queueing anything, so the fault comes before its search.",
                    "프로그램이 큐에 아무것도 넣지 않고 답을 냅니다. 잘못은 탐색을 시작하기 전에 있습니다."
                )
            })
        });
    };
    if !runs.rules.is_start(theirs.visits[0].entry.node.base()) {
        return Some(Finding::unplaced(|lang| {
            say!(
                lang,
                "Your program searches from {cell} and not from the start, so its distances cannot be compared.",
                "프로그램이 시작점이 아닌 {cell}에서 탐색을 시작해 거리를 비교할 수 없습니다.",
                cell = name(lang, &theirs.visits[0])
            )
        }));
    }
    let end = runs.reference.end.end?.entry();
    let arrivals = arrivals(runs, last, got, end);
    let with_cost = |cost| arrivals.iter().filter(move |at| i64::from(at.entry.cost) == cost);
    let sound = with_cost(expected).find(|arrival| runs.illegal_on_path_to(arrival).is_none());
    let stopped_there = sound.is_some_and(|at| at.popped_at == last.popped_at);
    // An answer that is too good comes from a move that is not allowed.
    let is_too_good = got >= 0 && (expected < 0 || got < expected) && !stopped_there;
    let ends_at_last = Some(last).filter(|last| i64::from(last.entry.cost) == got);
    let mut claimed = with_cost(got).chain(ends_at_last).filter(|_| is_too_good);
    let cheat = claimed.find_map(|arrival| runs.illegal_on_path_to(arrival));
    let reached = SearchTree::nearest(theirs.visits.iter().filter(|visit| runs.is_legal(visit)));
    let end = runs.reference.tree().visits.iter().find(|visit| Some(visit.entry) == end);
    let missed = || {
        let late = with_cost(got).next().map(|arrival| arrival.entry.cost);
        missed_on_path(runs, end.filter(|_| sound.is_none())?, &reached, late)
    };
    let out_of_order = || {
        let passed_over = sound.filter(|goal| goal.popped_at.is_none())?;
        let goal = with_cost(got).find(|goal| goal.pushed_at == last.pushed_at)?;
        let story = |lang| {
            say!(
                lang,
                "Your program takes {cell} at distance {taken}, while a goal at distance {queued} is still queued. A queue must hand out its oldest entry first.",
                "프로그램이 거리가 {queued}인 도착점을 큐에 둔 채 거리가 {taken}인 {cell}을 먼저 꺼냅니다. 큐에서는 먼저 넣은 항목이 먼저 나와야 합니다.",
                cell = name(lang, goal),
                taken = goal.entry.cost,
                queued = passed_over.entry.cost
            )
        };
        Some(runs.suspect.finding(goal.entry.node, [goal.popped_at?, end?.popped_at?], story))
    };
    let any_late = || {
        let in_time = |visit: &&Visit| expected < 0 || i64::from(visit.entry.cost) <= expected;
        runs.reference.tree().visits.iter().take_while(in_time).find_map(|visit| {
            let late = reached.get(&visit.entry.node.base())?.entry.cost;
            (late > visit.entry.cost)
                .then(|| runs.missed(visit, &reached, Some(late), |_| String::new()))
        })
    };
    cheat
        .or_else(missed)
        .or_else(out_of_order)
        .or_else(|| runs.any_illegal())
        .or_else(any_late)
        .or_else(|| Some(agree()))
}

/// The program's visits to a goal. One that tests the goal before it pushes never queues it, so a
/// goal one move from the last node taken counts too.
fn arrivals(runs: &Comparison, last: &Visit, got: i64, end: Option<Entry>) -> Vec<Visit> {
    let is_goal = |it: &Entry| {
        runs.rules.is_goal(it.node.base())
            || end.is_some_and(|end| end.node.base() == it.node.base())
    };
    let visits = &runs.suspect.tree().visits;
    let mut arrivals: Vec<_> = visits.iter().filter(|it| is_goal(&it.entry)).copied().collect();
    if arrivals.is_empty() && (got >= 0 || visits.iter().any(|visit| visit.popped_at.is_none())) {
        let from = visits.iter().position(|visit| visit.pushed_at == last.pushed_at);
        let pushed_at = runs.suspect.step_after(None);
        let beyond = runs.rules.moves().iter().map(|&step| last.entry.after(step)).filter(is_goal);
        arrivals.extend(beyond.map(|entry| Visit {
            entry,
            link: Link::Move,
            from,
            pushed_at,
            ..*last
        }));
    }
    arrivals
}

/// The first position on the shortest path to `end` that the program reaches late or never.
fn missed_on_path(
    runs: &Comparison,
    end: &Visit,
    reached: &HashMap<NodeId, &Visit>,
    late_at_end: Option<u32>,
) -> Option<Finding> {
    let (path, theirs) = (runs.reference.tree().path_to(end), runs.suspect.tree());
    let their_cost = |visit: &Visit| reached.get(&visit.entry.node.base()).map(|at| at.entry.cost);
    let index =
        path.iter().position(|visit| their_cost(visit).is_none_or(|it| it > visit.entry.cost))?;
    let (missed, is_end) = (path[index], index + 1 == path.len());
    let late = their_cost(missed).or(late_at_end.filter(|&cost| is_end && cost > end.entry.cost));
    if is_end && late.is_none() && runs.suspect.answer()? >= 0 {
        // It may note the goal's distance without ever queueing the goal.
        return None;
    }
    let left = || theirs.visits.iter().filter(|visit| visit.popped_at.is_none());
    let stops_early = left().any(|visit| visit.entry.cost < missed.entry.cost)
        && theirs.last_popped().is_some_and(|last| last.entry.cost < missed.entry.cost);
    let too_high = only_on_higher_layer(&path[..index], theirs);
    let why = |lang| match too_high {
        Some((Entry { node, cost }, layer)) => {
            let scene = runs.reference.end;
            let [theirs, due] = [layer, node.layer()].map(|layer| scene.ledger.layer(lang, layer));
            say!(
                lang,
                "By distance {cost}, yours has queued {place} only with {theirs}, never with {due}.",
                "프로그램은 거리 {cost}까지 {place}을 '{theirs}' 상태로만 큐에 넣고, '{due}' 상태로는 넣지 않습니다.",
                place = scene.name(lang, node)
            )
        }
        None if stops_early => say!(
            lang,
            "Yours stops first, with {left} state{s} still queued.",
            "프로그램은 큐에 상태 {left}개를 남긴 채 먼저 멈춥니다.",
            left = left().count(),
            s = plural(left)
        ),
        None => String::new(),
    };
    Some(runs.missed(missed, reached, late, why))
}

/// The first entry of `path` whose position they reach in time only on a higher layer, and which.
fn only_on_higher_layer(path: &[&Visit], theirs: &SearchTree) -> Option<(Entry, u32)> {
    let due: HashMap<_, _> = path.iter().map(|it| (it.entry.node.base(), it.entry.cost)).collect();
    let mut lowest = HashMap::new();
    for Entry { node, cost } in theirs.visits.iter().map(|visit| visit.entry) {
        if due.get(&node.base()).is_some_and(|&due| cost <= due) {
            let lowest = lowest.entry(node.base()).or_insert(node.layer());
            *lowest = node.layer().min(*lowest);
        }
    }
    path.iter().find_map(|&&Visit { entry, .. }| {
        Some((entry, *lowest.get(&entry.node.base()).filter(|&&it| it > entry.node.layer())?))
    })
}

impl Comparison<'_> {
    /// The finding that the program makes one of the correct run's moves late or never.
    pub fn missed(
        &self,
        visit: &Visit,
        reached: &HashMap<NodeId, &Visit>,
        late: Option<u32>,
        cause: impl Fn(Lang) -> String,
    ) -> Finding {
        LostMove::by_program(self, visit, reached, late).finding(
            self.rules,
            [&self.reference, &self.suspect],
            cause,
        )
    }
}
