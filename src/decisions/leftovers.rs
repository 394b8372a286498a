//! What a case reads that an earlier case of the same input has written.

use super::Decisions;
use crate::record::execution::SiteKind;

pub(crate) struct Leftover<'a> {
    pub name: &'a str,
    pub write: usize,
    pub reader: usize,
    /// This case's round of the loop over the cases.
    pub round: usize,
}

impl Decisions {
    /// The first value that the case of a statement reads from an earlier case. A loop is over the
    /// cases if its rounds read input and search.
    pub fn leftover(&self, statement: usize) -> Option<Leftover<'_>> {
        let since = self.first_pop?;
        let is_a_case = |&it: &usize| {
            it >= since
                && self.kind(it) == SiteKind::Round
                && self.inside(it).any(|it| self.reads_input(it))
        };
        let round = self.scopes(statement).filter(is_a_case).last()?;
        let first = (0..since).find(|&it| self.statement(it).site == self.statement(round).site)?;

        // A declaration without a value is not on record, so a local variable may be a new one.
        let lasts = |write: usize| {
            let is_beside = self.statement(write).call == self.statement(round).call;
            let is_older = |name| self.writes(name).first().is_some_and(|&it| it < first);
            let is_outside = self.target(write).is_none_or(is_older);
            !self.site(write).is_local || (is_beside && is_outside)
        };
        // A call such as `clear()` names a variable without depending on it.
        let depends = |reader: usize, write: usize| match self.kind(reader) {
            SiteKind::Call | SiteKind::Return => self.change(write).is_some(),
            kind => matches!(kind, SiteKind::Test | SiteKind::Assign),
        };
        let own = self.inside(round).filter(|&it| self.site(it).line != self.site(round).line);
        self.first_runs(own).find_map(|reader| {
            self.reads(reader).into_iter().find_map(|name| {
                let write = self.last_write(reader, name);
                let write =
                    write.filter(|&it| (first..round).contains(&it) && depends(reader, it))?;
                let is_output = self.prints.iter().any(|&it| self.mentions(it, name))
                    && self.assigned(write).is_none();
                // A counter of the cases is changed once in each, and a reset at a case's end too.
                let is_of_a_search = self.scopes(write).any(|it| {
                    self.kind(it) == SiteKind::Round
                        && self.statement(it).site != self.statement(round).site
                });
                let is_a_reset = self.is_a_reset(write);
                (lasts(write) && is_of_a_search && !is_a_reset && !is_output).then_some(Leftover {
                    name,
                    write,
                    reader,
                    round,
                })
            })
        })
    }

    /// Whether a statement empties a collection, or gives something a value that stands for nothing.
    pub fn is_a_reset(&self, statement: usize) -> bool {
        const CALLS: [&str; 5] = ["clear(", "fill(", "memset(", "assign(", "pop("];
        const VALUES: [&str; 8] = ["0", "-1", "false", "False", "null", "None", "[]", "{}"];
        let text = &self.site(statement).text;
        match self.kind(statement) {
            SiteKind::Call => CALLS.iter().any(|it| text.contains(it)),
            SiteKind::Assign if !self.is_update(statement) => {
                let value = text.rsplit('=').next().unwrap_or_default().trim();
                VALUES.contains(&value) || value.starts_with("new ") || value.contains("] *")
            }
            _ => false,
        }
    }
}
