//! From a lesson file to a lesson that is known to play: every case read, every place found.

use std::collections::BTreeMap;
use std::rc::Rc;

use toml::de::DeTable;

use super::fields::{Field, Fields};
use super::place::StopRuns;
use super::{Flaw, FlawKind, Lesson, Moment, PanelName, Stop, VERSION};
use crate::input::{Document, InputText};
use crate::quiz::{Answer, Choice, Question, Topic};
use crate::solvers::{PROBLEMS, Sample, Variant};
use crate::stepper::StepSize;

const STOP_KEYS: [&str; 14] = [
    "case", "sample", "problem", "variant", "versus", "mystery", "at", "until", "by", "panels",
    "caption", "ask", "question", "choice",
];
const CONFLICTS: [(&str, &str); 5] = [
    ("sample", "case"),
    ("ask", "question"),
    ("ask", "until"),
    ("by", "question"),
    ("problem", "sample"),
];
/// The first of each pair needs the second.
const NEEDS: [(&str, &str); 4] =
    [("problem", "case"), ("by", "until"), ("question", "choice"), ("choice", "question")];

const PANELS: [(&str, PanelName); 3] =
    [("queue", PanelName::Queue), ("problem", PanelName::Problem), ("code", PanelName::Code)];

impl Lesson {
    pub fn read(source: &InputText) -> Result<Self, Flaw> {
        let table = DeTable::parse(&source.text).or_else(|error| {
            FlawKind::Syntax(error.message().into()).at(error.span().unwrap_or_default())
        })?;
        let file = Fields { table: table.get_ref(), span: 0..0 };
        // The version comes first: a newer file may well have keys that are unknown here.
        let version = file.require("version")?;
        if version.version()? > VERSION {
            return version.refuse(FlawKind::NewerVersion(version.version()?));
        }
        file.allow(&["version", "title", "summary", "stop"])?;
        let name = source.short_name().trim_end_matches(".toml").to_owned();
        let title = file.require("title")?.wording()?;
        let summary = file.get("summary").map(Field::wording).transpose()?;
        let mut stops = Vec::new();
        for fields in file.require("stop")?.tables()? {
            stops.push(stop(&fields, &name, stops.last())?);
        }
        Ok(Self { name, title, summary, stops })
    }
}

fn stop(fields: &Fields, name: &str, previous: Option<&Stop>) -> Result<Stop, Flaw> {
    check_keys(fields)?;
    let refuse = |reason: FlawKind| Flaw { span: fields.span.clone(), reason };
    let document = match (case(fields, name)?, previous) {
        (Some(document), _) => Rc::new(document),
        (None, Some(previous)) => Rc::clone(&previous.document),
        (None, None) => return Err(refuse(FlawKind::NoCase)),
    };
    let (variant, versus, is_mystery) = variants(fields, &document)?;
    let puzzle = document.puzzles().last().ok_or_else(|| refuse(FlawKind::NoCase))?;
    let runs = StopRuns::new(puzzle, variant, versus).map_err(refuse)?;

    let find = |field: Field| runs.find(field.text()?).or_else(|reason| field.refuse(reason));
    let at = fields.get("at").map_or(Ok(Moment::Step(0)), find)?;
    let step_size = fields
        .get("by")
        .map_or(Ok(StepSize::Pop), |by| by.one_of(&StepSize::ALL.map(|it| (it.name(), it))))?;
    let mut question = written(fields, at.step())?;
    let mut moments = vec![at];
    if let Some(field) = fields.get("until") {
        let until = find(field)?;
        if until.step() <= at.step() {
            return field.refuse(FlawKind::Backwards);
        }
        if question.is_none() {
            moments.extend(runs.strides(at.step(), until.step(), step_size));
        }
        moments.push(until);
    }
    if let Some(field) = fields.get("ask") {
        let topics = PROBLEMS.iter().flat_map(|problem| problem.topics).map(|it| (it.name, it));
        let topics: Vec<_> = topics.collect::<BTreeMap<_, _>>().into_iter().collect();
        let asked = first_question(&runs, at.step(), field.one_of(&topics)?);
        let Some(asked) = asked else { return field.refuse(FlawKind::NothingToAsk) };
        moments = vec![Moment::Step(asked.step), Moment::Step(asked.reveal)];
        question = Some(asked);
    }
    let panels = match fields.get("panels") {
        Some(field) => field.list()?.map(|it| it.one_of(&PANELS)).collect::<Result<_, _>>()?,
        None => vec![PanelName::Queue, PanelName::Problem],
    };
    let caption = fields.require("caption")?.wording()?;
    Ok(Stop {
        document,
        variant,
        versus,
        is_mystery,
        panels,
        caption,
        moments,
        step_size,
        question,
    })
}

fn check_keys(fields: &Fields) -> Result<(), Flaw> {
    fields.allow(&STOP_KEYS)?;
    for (one, other) in CONFLICTS {
        if let (Some(field), Some(_)) = (fields.get(one), fields.get(other)) {
            return field.refuse(FlawKind::Conflict(one, other));
        }
    }
    for (one, other) in NEEDS {
        if let (Some(field), None) = (fields.get(one), fields.get(other)) {
            return field.refuse(FlawKind::Needs(one, other));
        }
    }
    Ok(())
}

/// The stop's own case, if it has one. It goes by the lesson's name: a sample's may name a mistake.
fn case(fields: &Fields, name: &str) -> Result<Option<Document>, Flaw> {
    let (field, text) = match (fields.get("case"), fields.get("sample")) {
        (Some(field), _) => (field, field.text()?),
        (None, Some(field)) => match Sample::named(field.text()?) {
            Some(sample) => (field, sample.text),
            None => return field.refuse(FlawKind::UnknownSample(field.text()?.into())),
        },
        (None, None) => return Ok(None),
    };
    let problems: Vec<_> = PROBLEMS.iter().map(|&problem| (problem.name, problem)).collect();
    let problem = fields.get("problem").map(|it| it.one_of(&problems)).transpose()?;
    let document = InputText::new(name, text).and_then(|source| Document::read(source, problem));
    let document = document.or_else(|why| field.refuse(FlawKind::UnreadableCase(why)))?;
    match document.first_fault() {
        Some((_, fault)) => field.refuse(FlawKind::DamagedCase(Box::new(fault.clone()))),
        None => Ok(Some(document)),
    }
}

fn variants(
    fields: &Fields,
    document: &Document,
) -> Result<(&'static Variant, Option<&'static Variant>, bool), Flaw> {
    let known: Vec<_> = document.problem.variants.iter().map(|it| (it.name, it)).collect();
    let named = |key| fields.get(key).map(|field| field.one_of(&known)).transpose();
    let variant = named("variant")?.unwrap_or(document.problem.default_variant());
    let versus = named("versus")?;
    let is_mystery = fields.is_set("mystery")?;
    if is_mystery && !variant.is_mistake() && !versus.is_some_and(Variant::is_mistake) {
        return fields.require("mystery")?.refuse(FlawKind::NoMistakeToHide);
    }
    Ok((variant, versus, is_mystery))
}

fn first_question(runs: &StopRuns, from: u64, topic: &Topic) -> Option<Question> {
    let mut cursor = runs.first().cursor_at(from);
    loop {
        let (scene, coming) = cursor.outlook();
        if let Some(question) = topic.question(scene, coming) {
            return Some(question);
        }
        cursor.next()?;
    }
}

/// The question that the stop spells out, if it does.
fn written(fields: &Fields, step: u64) -> Result<Option<Question>, Flaw> {
    let Some((text, list)) = fields.get("question").zip(fields.get("choice")) else {
        return Ok(None);
    };
    let (mut choices, mut right) = (Vec::new(), Vec::new());
    for choice in list.tables()? {
        choice.allow(&["text", "why", "right"])?;
        let answer = Answer::Written(choices.len());
        let [label, objection] = ["text", "why"].map(|key| choice.require(key)?.wording());
        let objection = objection?;
        right.extend(choice.is_set("right")?.then(|| (answer, objection.clone())));
        choices.push(Choice { answer, label: label?, objection });
    }
    // Each choice has a digit for its key.
    if !(2..=9).contains(&choices.len()) {
        return list.refuse(FlawKind::ChoiceCount);
    }
    let [(answer, reason)] = &right[..] else {
        return list.refuse(FlawKind::RightCount(right.len()));
    };
    let (text, right, reason) = (text.wording()?, vec![*answer], reason.clone());
    Ok(Some(Question { text, choices, right, reason, step, reveal: step, ..Question::default() }))
}
