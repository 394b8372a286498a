//! What can be seen of a program, and how its run ended.

use super::{Drawn, Replay, Watched};
use crate::lang::{Lang, capitalised, paragraph, say};
use crate::program::broken_off;
use crate::record::Status;
use crate::search::Op;
use crate::stepper::{Scene, distance_words};

/// More entries than this are counted rather than listed.
const MOST_LISTED: usize = 4;

impl Watched {
    /// Why the run did not come to its own end, if it did not.
    pub fn failure(&self, lang: Lang) -> Option<String> {
        broken_off(lang, self.outcome.ending, &self.options.caps).map(|why| capitalised(&why))
    }

    /// What is missing from the record, or odd in it.
    pub fn gaps(&self, lang: Lang) -> String {
        let is_unseen = self.status == Status::Whole && self.readings.is_empty();
        let status = if is_unseen { &Status::NoFrontier } else { &self.status };
        paragraph(
            status.sentence(lang, self.language()).into_iter().chain(self.traffic.stray_pop(lang)),
        )
    }
}

impl Drawn {
    /// How the entries are read, or why only the tree is shown.
    pub fn sentence(&self, lang: Lang) -> String {
        self.interpretation().map_or(String::new(), |it| it.sentence(lang))
    }
}

impl Replay {
    /// Tells of the last pop and its pushes, in the program's own entries. A record does not hold
    /// the reasons, so none are given.
    pub fn turn_words(&self, lang: Lang, scene: &Scene) -> String {
        let first = scene.step() + 1 - scene.turn.len() as u64;
        let ops =
            || (first..).zip(&scene.turn).filter_map(|(step, op)| Some((self.visit_at(step)?, op)));
        let start = ops().find(|it| matches!(it.1, Op::NewSearch(..))).map(|_| {
            let number = self.search_at(scene.step()) + 1;
            say!(lang, "Search {number} begins.", "{number}번째 탐색을 시작합니다.")
        });
        let taken = ops().filter(|it| it.1.popped().is_some()).last();
        let skipped = scene.turn.iter().rposition(|op| op.popped().is_some()).unwrap_or(0);
        let pushed: Vec<usize> =
            ops().skip(skipped).filter(|it| it.1.pushed().is_some()).map(|it| it.0).collect();
        let took = taken.map(|(visit, _)| self.took(lang, scene, visit));
        paragraph(start.into_iter().chain(took).chain([self.pushed(lang, &pushed)]))
    }

    fn took(&self, lang: Lang, scene: &Scene, visit: usize) -> String {
        let (drawing, entry) = (&self.drawn.drawing, self.label(visit));
        let name = scene.space.position(self.entry(visit).node);
        let is_plain = name.replace(' ', "") == entry.replace(' ', "");
        let place = (!is_plain)
            .then(|| say!(lang, "{noun} {name}", "{name} {noun}", noun = scene.noun(lang)));
        let dist = distance_words(lang, drawing.forest.visits[visit].depth.into(), false);
        let cost = drawing
            .costs
            .as_ref()
            .map(|it| say!(lang, "cost {cost}", "비용 {cost}", cost = it[visit]));
        let facts = place.into_iter().chain([cost.unwrap_or(dist)]).collect::<Vec<_>>().join(", ");
        match drawing.is_call(visit) {
            true => say!(
                lang,
                "The call with {entry} begins: {facts}.",
                "{entry} 호출을 시작합니다({facts})."
            ),
            false => say!(lang, "Takes {entry}: {facts}.", "{entry} 항목을 꺼냅니다({facts})."),
        }
    }

    fn pushed(&self, lang: Lang, visits: &[usize]) -> String {
        let drawing = &self.drawn.drawing;
        let words = |&visit: &usize| match drawing.joins_at_front(visit) {
            true => say!(lang, "{entry} at the front", "{entry}(앞쪽)", entry = self.label(visit)),
            false => self.label(visit),
        };
        let entries = visits.iter().take(MOST_LISTED).map(words).collect::<Vec<_>>().join(", ");
        match visits {
            [] => String::new(),
            &[visit] if drawing.is_call(visit) => {
                say!(lang, "The next call is with {entries}.", "다음 호출은 {entries}입니다.")
            }
            _ if visits.len() <= MOST_LISTED => {
                say!(lang, "Pushes {entries}.", "{entries} 항목을 넣습니다.")
            }
            _ => say!(
                lang,
                "Pushes {count} entries.",
                "항목 {count}개를 넣습니다.",
                count = visits.len()
            ),
        }
    }

    /// What there is to say before the first step.
    pub fn first_words(&self, lang: Lang) -> String {
        let (watched, count) = (&self.drawn.watched, self.drawn.drawing.forest.starts.len());
        let ran = say!(
            lang,
            "{name} makes {count} search{es}.",
            "{name}의 탐색은 모두 {count}번입니다.",
            name = &watched.name,
            es = if count == 1 { "" } else { "es" }
        );
        paragraph([ran].into_iter().chain(watched.failure(lang)).chain([watched.gaps(lang)]))
    }

    /// What there is to say at the case's last step.
    pub fn last_words(&self, lang: Lang) -> String {
        let watched = &self.drawn.watched;
        if !self.is_last() {
            return say!(
                lang,
                "The searches of this case are over, and another case follows.",
                "이 케이스의 탐색이 끝났고, 다음 케이스가 이어집니다."
            );
        }
        let ending = match watched.failure(lang) {
            Some(failure) => say!(
                lang,
                "{failure} This is its search up to then.",
                "{failure} 그때까지의 탐색입니다."
            ),
            None => say!(lang, "The program has ended.", "프로그램이 끝났습니다."),
        };
        paragraph([ending, watched.gaps(lang)])
    }
}
