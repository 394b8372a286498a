//! The lines behind a move or a start that is turned down.

use super::{Explainer, LOOP_OVER_STARTS};
use crate::decisions::Refusal;
use crate::lang::say;
use crate::record::execution::SiteKind;
use crate::search::{NodeId, Op};

/// So many of the last rounds of loops are looked at.
const MOST_SCANS: usize = 200;

impl Explainer<'_> {
    pub(super) fn lost_move(&mut self, pop: u64, node: NodeId) -> Option<()> {
        let (decisions, scene) = (self.decisions, self.scene);
        let from = decisions.op(pop)?.popped()?.node;
        let refusals = decisions.refusals(pop);
        let is_it = |it: &&Refusal| it.entry.is_some_and(|it| it.node.base() == node.base());
        let Some(&Refusal { condition, .. }) = refusals.iter().rfind(is_it) else {
            return self.untried(pop, from, node);
        };
        let test = decisions.deciding_test(condition);
        let (line, outcome) = (self.line(test), self.outcome(test));
        self.tell(|lang| {
            say!(
                lang,
                "Line {line} turns down the move from {from} to {to}: {outcome}.",
                "{from}에서 {to}으로 가는 이동은 {line}번 줄에서 걸러집니다. {outcome}입니다.",
                from = scene.name(lang, from),
                to = scene.name(lang, node),
                outcome = outcome.get(lang)
            )
        });
        self.go_to(node, decisions.step_at(condition + 1));
        self.show_test(condition);
        self.show_test(decisions.inner_test(test));
        // Another loop may have tried the same move.
        self.show_test(refusals.iter().find(is_it).map(|it| it.condition));
        let reader = decisions.inner_test(test).unwrap_or(test);
        self.show_other_agent(reader);
        self.show_old_mark(reader);
        self.show_new_state(reader, pop);
        self.show_withheld(reader, decisions.run_by(1));
        self.show_writes(test);
        self.show_writes(reader);
        self.show_marking(reader);
        let mut writes = decisions.writes_read(reader);
        self.show_test(
            writes.find(|&it| decisions.is_of_a_cell(it)).and_then(|it| decisions.guard(it)),
        );
        self.show_later_writes(test);
        // It may be the last of a chain, in which an earlier test should have taken the move.
        let chain = std::iter::successors(decisions.guard(condition), |&it| decisions.guard(it));
        chain.filter(|&it| !decisions.statement(it).outcome).for_each(|it| self.show_test(it));
        Some(())
    }

    /// What a test reads may be put right later, with no second try.
    fn show_later_writes(&mut self, test: usize) {
        let decisions = self.decisions;
        for name in decisions.reads(test).into_iter().filter(|it| !decisions.is_position(it)) {
            self.show(
                decisions.writes(name).iter().copied().find(|&it| it > test),
                say!(
                    "changes what that test reads, afterwards",
                    "그 조건이 읽는 값을 나중에 바꾸는 곳"
                ),
            );
        }
    }

    /// Where a test reads a part of the entry itself, the push with which that state began.
    fn show_new_state(&mut self, test: usize, pop: u64) -> Option<()> {
        let decisions = self.decisions;
        let unpacking = decisions.turn(pop).start.saturating_sub(8)..decisions.unpacked_by(pop);
        let mut names = decisions.reads(test).into_iter().filter(|it| !decisions.is_position(it));
        let is_unpacked = |&it: &usize| unpacking.contains(&it) && decisions.change(it).is_some();
        names.find(|name| decisions.last_write(test, name).as_ref().is_some_and(is_unpacked))?;
        let layer = decisions.op(pop)?.node()?.layer();
        let begins_it = |&it: &u64| match decisions.op(it) {
            Some(Op::Push { entry, from: Some(from), .. }) => {
                entry.node.layer() == layer && from.layer() != layer
            }
            _ => false,
        };
        let line = decisions.line_at((1..pop).rfind(begins_it)?)?;
        self.show_line(
            line,
            say!("queues an entry in that state", "그 상태의 항목을 큐에 넣는 곳"),
        );
        Some(())
    }

    pub(super) fn lost_start(&mut self, node: NodeId) -> Option<()> {
        let decisions = self.decisions;
        let first_pop = (1..)
            .take_while(|&it| decisions.op(it).is_some())
            .find(|&it| matches!(decisions.op(it), Some(Op::Pop(_))));
        let before = 0..first_pop.map_or(decisions.count(), |pop| decisions.run_by(pop));
        // The test of a counting loop holds two numbers too, which are no cell.
        let is_of_an_if = |&it: &usize| {
            let condition = decisions.site(it).parent.map(|it| &decisions.sites()[it as usize]);
            condition.is_none_or(|it| it.kind != SiteKind::LoopCondition)
        };
        let tests = decisions.all(SiteKind::Test, before.clone()).filter(is_of_an_if);
        let about = decisions.about(tests, node.cell()).pop();
        self.show_test(about);
        self.show_test(about.and_then(|it| decisions.inner_test(it)));
        let body = about.map(|it| it + 2).filter(|&it| it < before.end);
        let is_its_body = |&it: &usize| decisions.guard(it) == Some(it - 1);
        self.show(body.filter(is_its_body), say!("what it does then", "그때 실행되는 곳"));
        if let Some((guard, push)) =
            decisions.unused_pushes().next().filter(|_| first_pop.is_none())
        {
            self.show_withholding(guard, push);
        }
        // The last that was asked before the search, and has kept something from being stored.
        let holds_a_call = |&it: &usize| {
            let own = Some(decisions.statement(it).site);
            decisions.sites().iter().any(|it| it.parent == own && it.kind == SiteKind::Call)
        };
        let conditions = decisions.all(SiteKind::Condition, about.unwrap_or(0)..before.end);
        let mut refusals = conditions.filter(|&it| !decisions.statement(it).outcome);
        self.show_test(refusals.rfind(holds_a_call));
        if let Some(test) = about {
            self.show_later_writes(test);
            self.show_writes(test);
        }
        // The loops that look for starts may leave that cell out.
        let is_a_scan = |&it: &usize| {
            let inside = decisions.inside(it);
            decisions.site(it).text.starts_with("for")
                && decisions.search_loop(it).is_none()
                && decisions.pop_of(it).is_none()
                && inside
                    .clone()
                    .any(|it| matches!(decisions.kind(it), SiteKind::Condition | SiteKind::Enter))
                && !inside.clone().any(|it| decisions.reads_input(it))
        };
        let scans = decisions.all(SiteKind::Round, 0..decisions.count()).rev().filter(is_a_scan);
        scans.take(MOST_SCANS).for_each(|it| self.show(it, LOOP_OVER_STARTS));
        if let Some(line) = decisions.line_at(1) {
            self.show_line(line, say!("queues its first start", "첫 시작점을 넣는 곳"));
        }
        decisions
            .all(SiteKind::Condition, before)
            .rev()
            .take(200)
            .for_each(|it| self.show_test(it));
        Some(())
    }
}
