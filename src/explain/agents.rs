//! The lines of another agent on the same board, such as a fire, which changes what a move tests.

use super::Explainer;
use crate::lang::{printable, say};
use crate::record::execution::SiteKind;

impl Explainer<'_> {
    /// Where a test reads what another loop has taken an entry for, the head of that loop.
    pub(super) fn show_other_agent(&mut self, test: usize) -> Option<()> {
        let decisions = self.decisions;
        let own = decisions.line_at(decisions.pop_of(test)?);
        let (write, pop) = decisions.reads(test).into_iter().find_map(|name| {
            let write = decisions.last_write(test, name)?;
            Some((write, decisions.pop_of(write).filter(|&it| decisions.line_at(it) != own)?))
        })?;
        let (scope, line) = (decisions.scope_of_pop(pop)?, self.line(write));
        // An earlier search is not around this one.
        let around = decisions.scopes(scope).nth(1)?;
        if decisions.kind(around) != SiteKind::Round
            || decisions.first_step_of_search(decisions.step_at(test)) > pop
        {
            return None;
        }
        self.show(scope, |lang| {
            say!(
                lang,
                "the loop in which line {line} has set what that test reads",
                "{line}번 줄이 그 조건의 값을 바꿔 놓은 반복문"
            )
        });
        self.show_test(decisions.conditions_before(write, decisions.turn(pop).start).next());
        Some(())
    }

    /// Where another loop changes a table that these conditions read, what lets it do so.
    pub(super) fn show_other_writer(&mut self, conditions: &[usize]) -> Option<()> {
        let decisions = self.decisions;
        let round = decisions.scopes(*conditions.first()?).next()?;
        let site = |it: usize| decisions.statement(it).site;
        let is_foreign = |&write: &usize| {
            decisions.is_of_a_cell(write)
                && decisions.guard(write).is_some()
                && !decisions.is_a_reset(write)
                && decisions.scopes(write).all(|it| site(it) != site(round))
                && decisions.scopes(write).next().is_some_and(|it| it > decisions.run_by(1))
        };
        let names = conditions.iter().flat_map(|&it| decisions.reads(it));
        let writes = |name| decisions.writes(name).iter().map(move |&it| (it, name));
        let (write, name) = names.flat_map(writes).find(|it| is_foreign(&it.0))?;
        let (line, name) = (self.line(write), printable(name));
        self.show(decisions.guard(write), |lang| {
            say!(
                lang,
                "decides where line {line} changes `{name}`",
                "{line}번 줄이 `{name}`의 어디를 바꿀지 정하는 조건"
            )
        });
        Some(())
    }
}
