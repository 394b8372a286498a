//! A question about what a search does next, with all that there is to say of each answer.

use std::rc::Rc;

use crate::lang::{Lang, Wording, say};
use crate::search::{NodeId, Op};
use crate::stepper::Scene;

/// A kind of question.
pub(crate) struct Topic {
    /// What a lesson calls it.
    pub name: &'static str,
    pub frequency: Frequency,
    /// The question, if the scene is the moment for one. Its answer is read off the coming ops.
    pub pose: fn(&Scene, &[Op]) -> Option<Question>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Frequency {
    Always,
    Once,
    /// It comes up in every turn of the loop, and is asked ever more rarely.
    Routine,
}

#[derive(Clone, Default)]
pub(crate) struct Question {
    /// The name of its topic, unless a lesson spells it out.
    pub topic: Option<&'static str>,
    pub text: Wording,
    pub choices: Vec<Choice>,
    pub right: Vec<Answer>,
    /// Why that is right.
    pub reason: Wording,
    pub takes_several: bool,
    /// Where digits spell the answer, rather than pick one: what is wrong with a number.
    pub typed: Option<Rc<dyn Fn(i64) -> Wording>>,
    /// The node that is asked about.
    pub subject: Option<NodeId>,
    /// The step at which it is asked, and the one that shows the answer.
    pub step: u64,
    pub reveal: u64,
}

#[derive(Clone)]
pub(crate) struct Choice {
    pub answer: Answer,
    pub label: Wording,
    /// What to say to someone who misjudges it.
    pub objection: Wording,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Node(NodeId),
    Number(i64),
    Yes(bool),
    Written(usize),
}

impl Topic {
    pub fn question(&self, scene: &Scene, coming: &[Op]) -> Option<Question> {
        Some(Question { topic: Some(self.name), ..(self.pose)(scene, coming)? })
    }
}

impl Choice {
    pub fn new(
        answer: Answer,
        label: impl Fn(Lang) -> String,
        objection: impl Fn(Lang) -> String,
    ) -> Self {
        Self { answer, label: Wording::of(label), objection: Wording::of(objection) }
    }
}

impl Question {
    /// One whose answer shows after so many more ops.
    pub fn new(
        scene: &Scene,
        ops: usize,
        text: impl Fn(Lang) -> String,
        reason: impl Fn(Lang) -> String,
    ) -> Self {
        let (step, text, reason) = (scene.step(), Wording::of(text), Wording::of(reason));
        Self { text, reason, step, reveal: step + ops as u64, ..Self::default() }
    }

    /// Takes any number for an answer, and offers these.
    pub fn with_numbers(
        self,
        offered: impl IntoIterator<Item = i64>,
        objection: impl Fn(Lang, i64) -> String + 'static,
    ) -> Self {
        let choice = |it: i64| {
            Choice::new(Answer::Number(it), |_| it.to_string(), |lang| objection(lang, it))
        };
        let choices = offered.into_iter().map(choice).collect();
        Self {
            choices,
            typed: Some(Rc::new(move |it| Wording::of(|lang| objection(lang, it)))),
            ..self
        }
    }

    /// The right answer is what the run does. If the rules say otherwise, that is told instead.
    pub fn answered(mut self, right: Answer, by_the_rules: Answer) -> Self {
        self.right = vec![right];
        if right != by_the_rules {
            let neither = || {
                Wording::of(|lang| {
                    say!(
                        lang,
                        "Neither this search nor a correct one does that.",
                        "이 탐색도, 올바른 탐색도 그렇게 하지 않습니다."
                    )
                })
            };
            self.reason = Wording::of(|lang| {
                say!(
                    lang,
                    "That is this run's mistake. By the rules: {answer}.",
                    "이 탐색의 실수입니다. 규칙대로라면: {answer}.",
                    answer = self.label(by_the_rules, lang)
                )
            });
            self.typed = self.typed.map(|_| Rc::new(move |_| neither()) as _);
            for choice in &mut self.choices {
                let is_due = choice.answer == by_the_rules;
                choice.objection = if is_due {
                    Wording::of(|lang| {
                        say!(
                            lang,
                            "A correct search would do that, but this one has a mistake.",
                            "올바른 탐색이라면 그렇지만, 이 탐색에는 실수가 있습니다."
                        )
                    })
                } else {
                    neither()
                };
            }
        }
        self
    }

    pub fn label(&self, answer: Answer, lang: Lang) -> String {
        match (self.choices.iter().find(|choice| choice.answer == answer), answer) {
            (Some(choice), _) => choice.label.get(lang).into(),
            (None, Answer::Number(number)) => number.to_string(),
            (None, _) => String::new(),
        }
    }

    pub fn is_numeric(&self) -> bool {
        self.typed.is_some()
    }
}
