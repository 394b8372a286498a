//! The statements behind a wrong word of the output.

use super::leads::{Lead, Leads};
use super::{Explainer, Suspect};
use crate::lang::{Phrase, say};
use crate::record::execution::{Site, SiteKind};
use crate::search::{FrontierKind, Op};

/// The first word of a case's output that differs from the reference's.
pub(crate) struct Misprint {
    /// The print that wrote it: its place among the record's events, and its line.
    pub print: Option<(u32, u32)>,
    pub expected: Option<String>,
    pub is_off_by_one: bool,
    /// Whether the output has the right words, in another order.
    pub is_out_of_order: bool,
    /// For the reference, and then the suspect: whether it queues less, and may say that there is no way.
    pub finds_no_way: [bool; 2],
    /// The frontier of the suspect's last search, if it is no queue and all of the reference's are.
    pub other_frontier: Option<FrontierKind>,
}

/// So many turns of a search show the conditions that it has.
const MOST_TURNS: usize = 500;
const PRINTS: Phrase = say!("prints the answer", "답을 출력하는 곳");

impl Explainer<'_> {
    /// Fills what room is left with the lines behind the wrong answer.
    pub(super) fn output(&mut self) {
        if let Some(misprint @ Misprint { print, expected, .. }) = self.suspect.misprint {
            let statement = print.and_then(|(event, _)| self.decisions.statement_before(event));
            match misprint.finds_no_way {
                _ if !self.finding.lines.is_empty() => None,
                _ if misprint.is_out_of_order => self.out_of_order(statement),
                _ if expected.is_none() => self.prints_too_much(statement),
                [false, true] => self.show_last_refusal(statement),
                [true, false] => self.show_last_move(statement),
                _ => None,
            };
            let line = print.map(|it| it.1);
            let last = self.decisions.prints.last().map(|&it| self.line(it));
            let is_in_a_turn = |&it: &usize| self.decisions.pop_of(it).is_some() && line != last;
            self.show(
                statement.filter(is_in_a_turn),
                say!("prints that word", "그 값을 출력하는 곳"),
            );
            return self.show_print(statement, line, expected.as_deref(), misprint.is_off_by_one);
        }
        // A print that reads nothing may only end the line, unless there is no other.
        let (decisions, Suspect { ends, side, .. }) = (self.decisions, self.suspect);
        let prints = || decisions.prints.iter().copied();
        let is_garbled = ends[side].answer().is_none();
        let print = prints().rfind(|&it| is_garbled || !decisions.reads(it).is_empty());
        let print = print.or(prints().next_back());
        let other =
            prints().find(|&it| is_garbled && Some(self.line(it)) != print.map(|it| self.line(it)));
        self.show(other, say!("prints too", "여기서도 출력함"));
        let [theirs, right] = [side, 1 - side].map(|it| ends[it].answer());
        let is_off_by_one = theirs.zip(right).is_some_and(|it| it.0.abs_diff(it.1) == 1);
        let expected = right.map(|it| it.to_string());
        self.show_print(print, print.map(|it| self.line(it)), expected.as_deref(), is_off_by_one);
    }

    /// After the right words, the program should have stopped.
    fn prints_too_much(&mut self, print: Option<usize>) -> Option<()> {
        let decisions = self.decisions;
        let before = decisions.prints.iter().copied().rfind(|&it| Some(it) < print)?;
        let role =
            say!("runs after the last right word is printed", "맞는 출력을 마친 뒤에 실행되는 곳");
        self.show(Some(before + 1).filter(|&it| it < decisions.count()), role);
        Some(())
    }

    /// Of the conditions that turn moves down in the last search, the one that is passed last.
    fn show_last_refusal(&mut self, print: Option<usize>) -> Option<()> {
        let decisions = self.decisions;
        let end = decisions.step_at(print.or(decisions.count().checked_sub(1))?);
        let (last, _) = decisions.last_pop(end)?;
        let is_a_pop = |&it: &u64| decisions.op(it).is_some_and(|op| op.popped().is_some());
        let pops = (decisions.first_step_of_search(last)..=last).filter(is_a_pop).take(MOST_TURNS);
        let refusals = pops.flat_map(|pop| decisions.refusals(pop)).map(|it| it.condition);
        self.show_test(refusals.max_by_key(|&it| self.line(it)));
        Some(())
    }

    fn show_last_move(&mut self, print: Option<usize>) -> Option<()> {
        let decisions = self.decisions;
        let is_a_move =
            |&it: &u64| matches!(decisions.op(it), Some(Op::Push { from: Some(_), .. }));
        let push = (1..=decisions.step_at(print?)).rfind(is_a_move)?;
        let (_, passed) = self.conditions_passed(push, decisions.run_by(push).checked_sub(1)?);
        self.show_passed(passed.into_iter().max_by_key(|&it| decisions.site(it).text.len())?);
        Some(())
    }

    fn out_of_order(&mut self, print: Option<usize>) -> Option<()> {
        let decisions = self.decisions;
        self.tell(|lang| {
            say!(
                lang,
                "It prints the right words, in another order.",
                "출력하는 값은 맞지만 순서가 다릅니다."
            )
        });
        let sorts = |&it: &usize| decisions.site(it).text.to_lowercase().contains("sort");
        self.show(
            (0..decisions.count()).rfind(sorts),
            say!("the last line that sorts", "마지막으로 정렬하는 곳"),
        );
        let round = print.and_then(|it| decisions.scopes(it).next());
        let round = round.filter(|&it| decisions.kind(it) == SiteKind::Round);
        self.show(round, say!("the loop that prints", "출력하는 반복문"));
        self.show(print.filter(|_| round.is_none()), PRINTS);
        Some(())
    }

    /// One line that keeps a variable from changing which `reader` reads, and which is not changed
    /// from the statement `since` on.
    pub(super) fn show_withheld(&mut self, reader: usize, since: usize) {
        let (decisions, shown) = (self.decisions, self.finding.lines.len());
        let mut names = decisions.reads(reader);
        names.retain(|it| decisions.writes(it).last().is_some_and(|&it| it < since));
        self.show_leads(Leads::behind_unchanged(decisions, &names), |_| PRINTS);
        self.finding.lines.truncate(shown + 1);
    }

    fn show_print(
        &mut self,
        statement: Option<usize>,
        line: Option<u32>,
        expected: Option<&str>,
        is_off_by_one: bool,
    ) {
        let leads = Leads::behind_print(self.decisions, statement, expected, is_off_by_one);
        if let Some(line) = line.filter(|&it| it > 0 && self.finding.lines.is_empty()) {
            self.tell(|lang| {
                say!(lang, "Line {line} prints the answer.", "답은 {line}번 줄에서 출력합니다.")
            });
        }
        let role = say!("on the way to the answer", "답이 정해지는 과정");
        self.show_leads(leads, |it| if Some(it) == statement { PRINTS } else { role });
        if let Some(line) = line {
            self.show_line(line, PRINTS);
        }
    }

    /// The lines behind the cost with which an entry is queued.
    pub(super) fn miscosts(&mut self, push: u64) -> Option<()> {
        let decisions = self.decisions;
        let statement = decisions.run_by(push).checked_sub(1).filter(|_| decisions.covers(push))?;
        let leads = Leads::behind_value(decisions, statement);
        self.show_leads(leads, |_| say!("on the way to that cost", "그 비용이 정해지는 과정"));
        self.finding.lines.truncate(1);
        self.show_push(push);
        self.show_test(decisions.guard(statement));
        Some(())
    }

    fn show_leads(&mut self, leads: Leads, role: impl Fn(usize) -> Phrase) {
        for lead in leads.likeliest_first() {
            match lead {
                Lead::Value(it) => self.show(it, role(it)),
                Lead::Condition(it) => self.show_test(it),
                Lead::Loop(it) => self.show(
                    it,
                    say!("a loop on the way to the answer", "답이 정해지는 과정의 반복문"),
                ),
                Lead::Withholds(site, unrun) => self.show_withholding(site, unrun),
            }
        }
    }

    pub(super) fn show_withholding(&mut self, site: &Site, Site { line, .. }: &Site) {
        if site.file == 0 {
            self.show_line(site.line, |lang| {
                say!(
                    lang,
                    "leads to line {line}, which never runs",
                    "한 번도 실행되지 않는 {line}번 줄로 이어지는 곳"
                )
            });
        }
    }
}
