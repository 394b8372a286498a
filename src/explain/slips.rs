//! Slips that show in a search itself, whatever it is compared with.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::Explainer;
use crate::decisions::{Offer, mentions};
use crate::lang::{printable, say};
use crate::record::execution::{Site, SiteKind};

/// So many pushes are looked at.
pub(super) const MOST_OFFERS: usize = 200;

impl Explainer<'_> {
    pub(super) fn slips(&mut self) {
        let offers: Vec<Offer> = self.decisions.offers().take(MOST_OFFERS).collect();
        offers.iter().find_map(|&it| self.changed_part(it));
        self.lost_parts(&offers);
        offers.iter().find_map(|&it| self.other_mark(it));
        let mut lines = HashSet::new();
        let firsts =
            offers.iter().filter(|it| lines.insert(self.decisions.site(it.statement).line));
        firsts.collect::<Vec<_>>().into_iter().find_map(|&it| self.excluded_move(it));
        self.shared_marks();
        offers.first().and_then(|it| self.shrinking_level(it.pop));
    }

    /// A loop over one level must not ask the queue for its size again after each pop.
    fn shrinking_level(&mut self, pop: u64) -> Option<()> {
        let level = self.decisions.scope_of_pop(pop)?;
        let head = &self.decisions.site(level).text;
        let test = head.split(';').nth(1).filter(|_| head.starts_with("for"))?;
        let role = say!("asks for a size anew in each round", "회차마다 크기를 다시 묻는 반복문");
        (test.contains("size()")
            && self
                .decisions
                .turn(pop)
                .next()
                .and_then(|it| self.decisions.search_loop(it))
                .is_some())
        .then(|| self.show(level, role))
    }

    /// One move changes a part of the popped entry, and the next move starts from that.
    fn changed_part(&mut self, offer: Offer) -> Option<()> {
        let (decisions, attempt) = (self.decisions, self.decisions.attempt(offer));
        let turn = decisions.turn(offer.pop);
        let is_a_part = |change: usize, variable: &str| {
            let set = decisions.writes(variable).iter().copied();
            let set = set.filter(|&it| it < change && decisions.sets(it, variable));
            let set = set.rev().find(|&it| !decisions.is_update(it));
            let is_taken = |it: usize| {
                decisions.takes(it, offer.pop) || !decisions.parts_used(it, offer.pop).is_empty()
            };
            set.is_some_and(|it| it < attempt.start && is_taken(it))
        };
        let changes = decisions.all(SiteKind::Assign, attempt.clone());
        let changes: Vec<_> = changes.filter(|&it| decisions.is_update(it)).collect();
        let change = changes.iter().filter_map(|&it| decisions.change(it)).find(|change| {
            let is_undone =
                changes.iter().filter(|&&it| decisions.sets(it, change.name)).count() > 1;
            let variable = decisions.target(change.statement).unwrap_or_default();
            attempt.start > turn.start
                && decisions.kind(attempt.start) == SiteKind::Round
                && !is_undone
                && decisions.mentions(offer.statement, change.name)
                && is_a_part(change.statement, variable)
        })?;
        let name = printable(change.name);
        self.show(change.statement, |lang| {
            say!(
                lang,
                "changes `{name}`, a part of the popped entry, inside the loop over its moves",
                "꺼낸 항목의 `{name}` 값을 이동 반복문 안에서 바꾸는 곳"
            )
        });
        Some(())
    }

    /// Moves that are written out one by one, of which one is in the `else` of another.
    fn excluded_move(&mut self, offer: Offer) -> Option<()> {
        let decisions = self.decisions;
        let guard = decisions.guard(offer.statement)?;
        let is_in_else = |site: &&Site| site.parent == Some(decisions.statement(guard).site);
        let is_written_out = decisions.scopes(guard).next() == decisions.scope_of_pop(offer.pop);
        let unasked = decisions.unasked(offer.pop).into_iter().find(is_in_else)?;
        let line = self.line(guard);
        (is_written_out && unasked.file == 0 && decisions.statement(guard).outcome).then(|| {
            self.show_line(unasked.line, |lang| {
                say!(
                    lang,
                    "is not come to in a turn in which line {line} holds",
                    "{line}번 줄의 조건이 참인 차례에 실행되지 않는 곳"
                )
            })
        })
    }

    /// The pushes that leave out a part of the popped entry, a line for each.
    fn lost_parts(&mut self, offers: &[Offer]) {
        let decisions = self.decisions;
        let mut by_pop_line: HashMap<_, BTreeSet<&str>> = HashMap::new();
        for &offer in offers {
            let used = decisions.attempt(offer).flat_map(|it| decisions.parts_used(it, offer.pop));
            by_pop_line.entry(decisions.line_at(offer.pop)).or_default().extend(used);
        }
        let lost_part = |&offer: &Offer| {
            let used = decisions.parts_used(offer.statement, offer.pop);
            let is_lost = |part: &&&str| {
                used.iter().all(|it| !mentions(part, it) && !mentions(it, part))
                    && !self.is_settled(offer, part)
            };
            let parts = by_pop_line[&decisions.line_at(offer.pop)].iter();
            Some((offer, *parts.filter(|_| !used.is_empty()).find(is_lost)?))
        };
        let mut lost: Vec<_> = offers.iter().filter_map(lost_part).collect();
        lost.sort_by_key(|it| self.line(it.0.statement));
        lost.dedup_by_key(|it| self.line(it.0.statement));
        for &(offer, part) in lost.iter().take(2) {
            // The value that takes the part's place may be worked out just before the push.
            let is_stand_in = |&it: &usize| {
                decisions.attempt(offer).contains(&it)
                    && decisions.guard(it).is_some()
                    && decisions.parts_used(it, offer.pop).iter().all(|it| *it != part)
                    && decisions.change(it).is_some_and(|it| !decisions.is_position(it.name))
            };
            let names = decisions.names(offer.statement);
            let mut writes = names.filter_map(|it| decisions.last_write(offer.statement, it));
            let part = printable(part);
            self.show(writes.find(is_stand_in).unwrap_or(offer.statement), |lang| {
                say!(
                    lang,
                    "makes a new entry without `{part}` of the popped one",
                    "꺼낸 항목의 `{part}` 값을 쓰지 않고 새 항목을 만드는 곳"
                )
            });
        }
    }

    /// Whether a test on the way to a push has told what a part is, so that a constant will do.
    fn is_settled(&self, offer: Offer, part: &str) -> bool {
        let decisions = self.decisions;
        let attempt = decisions.attempt(offer).start;
        // A call that is a whole statement is on record just before its function is entered.
        let outer = |&it: &usize| match decisions.kind(it) {
            SiteKind::Enter => it.checked_sub(1),
            _ => decisions.guard(it).or(decisions.scopes(it).find(|&scope| scope < it)),
        };
        let start = decisions.turn(offer.pop).start;
        let guards = std::iter::successors(Some(attempt), outer).take_while(|&it| it >= start);
        let guards = guards.filter(|&it| decisions.kind(it) == SiteKind::Condition);
        let tests = decisions.all(SiteKind::Test, attempt..offer.statement);
        tests.chain(guards.map(|it| decisions.deciding_test(it))).any(|test| {
            let holds_it = |name: &str| {
                let copy = decisions.last_write(test, name).filter(|&it| decisions.sets(it, name));
                copy.is_some_and(|it| decisions.parts_used(it, offer.pop).contains(part))
            };
            let names_it = |name: &str| mentions(part, name) && decisions.mentions(test, part);
            decisions.reads(test).into_iter().any(|it| names_it(it) || holds_it(it))
        })
    }

    /// A search tests its own marks, and finds one that another search's code has set. It may then
    /// get nowhere, and not even be drawn, so this goes by the statements alone.
    fn shared_marks(&mut self) -> Option<()> {
        let decisions = self.decisions;
        let tests = decisions.all(SiteKind::Test, decisions.run_by(1)..decisions.count());
        let (test, mark) = decisions.first_runs(tests).find_map(|test| {
            let own = decisions.search_loop(test)?;
            let is_foreign = |&mark: &usize| {
                let other = decisions.search_loop(mark).filter(|&it| it != own);
                let is_over = |&it: &u32| {
                    let later = decisions.all(SiteKind::Round, test..decisions.count());
                    later.take(MOST_OFFERS).all(|round| decisions.statement(round).site != it)
                };
                other.filter(is_over).is_some()
                    && decisions.is_of_a_cell(mark)
                    && decisions.target(mark).is_some_and(|it| decisions.is_set_within(it, own))
            };
            Some((test, decisions.writes_read(test).find(is_foreign)?))
        })?;
        let line = self.line(mark);
        self.show(test, |lang| {
            say!(
                lang,
                "reads a mark that another search has set, at line {line}",
                "다른 탐색이 {line}번 줄에서 남긴 표시를 읽는 곳"
            )
        });
        Some(())
    }

    /// A move that tests one element of a table, and then sets its neighbour.
    fn other_mark(&mut self, offer: Offer) -> Option<()> {
        let (decisions, attempt) = (self.decisions, self.decisions.attempt(offer));
        let (test, mark) = decisions.all(SiteKind::Assign, attempt.clone()).find_map(|mark| {
            let (table, own) =
                (decisions.target(mark)?, decisions.statement(mark).values.get(1..)?);
            let tests = decisions.all(SiteKind::Test, attempt.start..mark);
            let tests = tests.filter(|&it| decisions.mentions(it, table));
            // How many subscripts differ, where all are known.
            let differences = |test: usize| {
                let read: Option<Vec<_>> = decisions.subscripts(test, table).into_iter().collect();
                let read = read.filter(|it| it.len() == own.len())?;
                Some((read.iter().zip(own).filter(|it| it.0 != it.1).count(), test))
            };
            let (least, test) = tests.map(differences).min()??;
            // With the same subscripts in the source, the state has rightly changed between them.
            let is_alike = decisions.mentions(test, decisions.site(mark).operands.first()?);
            (own.len() >= 3 && least == 1 && !is_alike).then_some((test, mark))
        })?;
        let (set, tested) = (self.line(mark), self.line(test));
        self.show(test, |lang| {
            say!(
                lang,
                "tests another element than line {set} then sets",
                "{set}번 줄이 표시하는 것과 다른 원소를 검사하는 곳"
            )
        });
        self.show(mark, |lang| {
            say!(
                lang,
                "sets another element than line {tested} has tested",
                "{tested}번 줄이 검사한 것과 다른 원소에 표시하는 곳"
            )
        });
        Some(())
    }
}
