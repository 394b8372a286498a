//! Predict, then reveal: which steps of a run are worth a question, and how the class has done.

mod question;
mod round;
pub(crate) mod topics;

use std::collections::BTreeMap;

use crate::lang::{Lang, paragraph, plural, say};
use crate::stepper::{Cursor, Scene, StepSize};

pub(crate) use question::{Answer, Choice, Frequency, Question, Topic};
pub(crate) use round::{Grade, Round};

/// How many steps one key press may search for a question.
const LOOKAHEAD: u64 = 100_000;
/// How many pops to wait for the topic whose turn it is. A corridor never has two entries queued.
const PATIENCE: u64 = 3;

/// The questions asked so far in one run, by their step.
#[derive(Default)]
pub(crate) struct Quiz {
    asked: BTreeMap<u64, Asked>,
}

struct Asked {
    topic: &'static str,
    pops: u64,
    grade: Grade,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub right: usize,
    pub answered: usize,
    /// The questions that were revealed with no answer given.
    pub passed: usize,
}

impl Quiz {
    /// The next question from `cursor` on. Given a step size, it looks no farther than that goes.
    /// If there is none, it returns the step that it got to.
    pub fn next(
        &mut self,
        topics: &[Topic],
        mut cursor: Cursor,
        step_size: Option<StepSize>,
    ) -> Result<Question, u64> {
        let from = cursor.scene.step();
        // Whoever has stepped back takes those questions again.
        self.asked.split_off(&from);
        let is_stop = |scene: &Scene, next| {
            scene.step() > from && step_size.is_some_and(|it| scene.clock.stops_before(next, it))
        };
        while cursor.scene.step() < from + LOOKAHEAD
            && cursor.peek().is_some_and(|next| !is_stop(&cursor.scene, next))
        {
            let (scene, coming) = cursor.outlook();
            let mut due = topics.iter().filter(|topic| self.is_due(topic, topics, scene));
            if let Some(question) = due.find_map(|topic| topic.question(scene, coming)) {
                return Ok(question);
            }
            cursor.next();
        }
        Err(cursor.scene.step())
    }

    /// The loop's routine is asked about in turn, and ever more rarely, since the tenth pop teaches
    /// less than the first.
    fn is_due(&self, topic: &Topic, all: &[Topic], scene: &Scene) -> bool {
        let count = |topic: &Topic| self.asked.values().filter(|it| it.topic == topic.name).count();
        if topic.frequency != Frequency::Routine {
            return topic.frequency == Frequency::Always || count(topic) == 0;
        }
        let routine = || all.iter().filter(|it| it.frequency == Frequency::Routine).map(count);
        let is_its_turn = routine().all(|other| other >= count(topic));
        let gap = 1 << (routine().sum::<usize>() / 2).min(32);
        let due = self.asked.last_key_value().map_or(0, |(_, last)| last.pops + gap);
        scene.clock.pops >= due + if is_its_turn { 0 } else { PATIENCE }
    }

    /// Notes how a round went. `scene` is the one that it was asked in.
    pub fn record(&mut self, round: &Round, scene: &Scene) {
        if let Some(topic) = round.question.topic {
            let asked = Asked { topic, pops: scene.clock.pops, grade: round.grade() };
            self.asked.insert(round.question.step, asked);
        }
    }

    pub fn tally(&self) -> Tally {
        self.asked.values().map(|asked| asked.grade).collect()
    }
}

impl FromIterator<Grade> for Tally {
    fn from_iter<I: IntoIterator<Item = Grade>>(grades: I) -> Self {
        grades.into_iter().fold(Self::default(), |tally, grade| Self {
            right: tally.right + usize::from(grade == Grade::Right),
            answered: tally.answered + usize::from(grade != Grade::Passed),
            passed: tally.passed + usize::from(grade == Grade::Passed),
        })
    }
}

impl Tally {
    pub fn score(self, lang: Lang) -> String {
        let Self { right, answered, passed } = self;
        match (answered, passed) {
            (0, 0) => say!(
                lang,
                "No question was asked, so there is no score.",
                "나온 문제가 없어 점수도 없습니다."
            ),
            (0, _) => say!(
                lang,
                "Score: none, with {passed} question{s} revealed and not answered.",
                "점수 없음: {passed}문제 모두 답하지 않고 넘어갔습니다.",
                s = plural(passed)
            ),
            _ => paragraph([
                say!(
                    lang,
                    "Score: {right} of {answered} right.",
                    "점수: {answered}문제 중 {right}문제를 맞혔습니다."
                ),
                if passed > 0 {
                    say!(
                        lang,
                        "{passed} more revealed without an answer.",
                        "{passed}문제는 답하지 않고 넘어갔습니다."
                    )
                } else {
                    String::new()
                },
            ]),
        }
    }
}
