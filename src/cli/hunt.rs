//! `bfscope hunt`: a small input on which a solution fails.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use clap::Args;
use serde_json::json;

use super::limits::{Limits, amount};
use super::open::{self, Input, RunChoice};
use super::progress::progress_bar;
use super::versus::Versus;
use super::view::View;
use super::{Look, Status, tell};
use crate::hunt::{
    self, HuntProgress, HuntReport, Judge, TestCase, Verdict, hunt_report, hunt_task,
};
use crate::input::warning;
use crate::lang::{Lang, printable, say};
use crate::program::{self, Cancel, Caps, Extras, Program, Source, program_error};
use crate::solvers::Problem;
use crate::solvers::cases::Cases;
use crate::terminal;

const USUAL_SEED: u64 = 1;

#[derive(Args)]
pub(super) struct Hunt {
    problem: String,
    #[arg(conflicts_with = "command")]
    source: Option<PathBuf>,
    #[arg(last = true, display_order = 1000)]
    command: Vec<OsString>,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "N", default_value_t = USUAL_SEED)]
    seed: u64,
    #[arg(long, value_name = "SECONDS", default_value_t = 20.0, value_parser = amount)]
    budget: f64,
    #[arg(long, value_name = "FILE")]
    cases: Option<PathBuf>,
    #[command(flatten)]
    limits: Limits,
}

impl Hunt {
    pub fn run(self, look: Look, lang: Lang, out: &mut impl Write) -> Result<Status> {
        let (problem, cases) = open::hunted(&self.problem, lang)?;
        if self.source.is_none() && self.command.is_empty() {
            bail!(say!(
                lang,
                "name your solution's source file, or give the command that runs it after --",
                "풀이의 소스 파일을 지정하거나, 실행 명령을 -- 뒤에 적어 주세요"
            ));
        }
        let own_cases = self.own_cases(problem, lang)?;
        let cancel = Cancel::on_interrupt()?;
        let hunted = self.hunt(problem, cases, own_cases, &cancel, lang);
        let (report, caps) = match hunted {
            Err(program::Error::Cancelled) => return Ok(Status::Interrupted),
            hunted => hunted.map_err(|error| anyhow!(program_error(lang, &error)))?,
        };

        // A counterexample that cannot be saved is still worth printing.
        let saved = report.finding.as_ref().and_then(|finding| {
            let saved = save(problem, &finding.counterexample.case.text);
            saved
                .inspect_err(|error| {
                    let words = say!(
                        lang,
                        "the counterexample could not be saved: {error}",
                        "반례를 저장하지 못했습니다: {error}"
                    );
                    tell(&warning(lang, &words));
                })
                .ok()
        });
        if self.json {
            writeln!(out, "{}", self.as_json(&report, saved.as_deref()))?;
        } else {
            writeln!(out, "{}", hunt_report(lang, problem, &report, &caps))?;
            if let Some(file) = &saved {
                let (view, retry) = (self.view(file), self.to_retry(problem, file));
                let to_view = format!("{} {}", view.choice.command(), view.versus.words(None));
                let name = printable(&file.to_string_lossy());
                let words = say!(
                    lang,
                    "Saved as {name}. To watch it go wrong:\n    {to_view}\nTo try it first after a fix:\n    {retry}",
                    "반례를 {name} 파일에 저장했습니다. 틀리는 과정을 보려면:\n    {to_view}\n고친 뒤 이 반례부터 다시 시도하려면:\n    {retry}"
                );
                writeln!(out, "\n{words}")?;
                if io::stdin().is_terminal() && io::stdout().is_terminal() {
                    out.flush()?;
                    let words = say!(
                        lang,
                        "Press Enter to watch it now, or any other key to finish.",
                        "Enter 키를 누르면 지금 바로 보고, 다른 키를 누르면 끝냅니다."
                    );
                    tell(&format!("\n{}", words));
                    if terminal::is_enter_pressed(&cancel)? {
                        view.run(look, lang)?;
                    }
                }
            }
        }
        Ok(if report.finding.is_some() { Status::Finding } else { Status::Fine })
    }

    fn own_cases(&self, problem: &Problem, lang: Lang) -> Result<Vec<TestCase>> {
        let Some(file) = self.cases.clone() else { return Ok(Vec::new()) };
        let input = Input { file: Some(file), sample: None, problem: Some(problem.name.into()) };
        let document = input.read(lang)?;
        open::refuse_damage(&document, lang)?;
        let cases = TestCase::each_in(&document);
        for (index, _) in cases.iter().enumerate().filter(|(_, case)| case.is_none()) {
            let words = say!(
                lang,
                "{file}: input {number} is left out, since the judge would not allow it; `bfscope check` says why",
                "{file}: {number}번째 입력은 채점에 나올 수 없어서 건너뜁니다. 이유는 `bfscope check` 명령으로 볼 수 있습니다",
                file = &document.source.name,
                number = index + 1
            );
            tell(&warning(lang, &words));
        }
        Ok(cases.into_iter().flatten().collect())
    }

    /// When this returns, the program's processes and folders are gone.
    fn hunt(
        &self,
        problem: &'static Problem,
        cases: &'static Cases,
        own_cases: Vec<TestCase>,
        cancel: &Cancel,
        lang: Lang,
    ) -> Result<(HuntReport, Caps), program::Error> {
        let bar = progress_bar().with_message(say!(lang, "building", "빌드하는 중"));
        let program = match &self.source {
            Some(path) => Program::build(&Source::read(path)?, &Extras::default(), cancel)?,
            None => Program::command(&self.command[0], &self.command[1..])?,
        };
        let progress = |progress| match progress {
            HuntProgress::RanOne => bar.inc(1),
            HuntProgress::Begins(task, runs) => {
                bar.set_message(hunt_task(lang, task));
                bar.set_position(0);
                bar.set_length(runs as u64);
            }
        };
        let caps = self.limits.caps(problem.limits, program.language);
        let judge = Judge { program: &program, caps, cancel, progress: &progress };
        let budget = Duration::from_secs_f64(self.budget);
        Ok((hunt::Hunt { problem, cases, judge, seed: self.seed, budget, own_cases }.run()?, caps))
    }

    fn as_json(&self, report: &HuntReport, saved: Option<&Path>) -> String {
        let finding = report.finding.as_ref();
        let trial = finding.map(|finding| &finding.counterexample);
        let report = json!({
            "verdict": trial.map_or(Verdict::Passed, |trial| trial.verdict).name(),
            "input": trial.map(|trial| &trial.case.text),
            "expected": trial.map(|trial| trial.case.expected()),
            "got": trial.map(|trial| &trial.outcome.stdout),
            "behaves_like": finding.and_then(|finding| finding.behaves_like),
            "cases_run": report.cases_run(),
            "seed": self.seed,
            "cells": trial.map(|trial| trial.case.cells()),
            "stderr": trial.map(|trial| &trial.outcome.stderr),
            "deterministic": finding.map(|finding| finding.other_run.is_none()),
            "saved": saved.map(Path::to_string_lossy),
        });
        // JSON lets some control characters stand as they are, and a terminal would obey them.
        let escaped = |c: char| match c.to_string() {
            plain if printable(&plain) == plain => plain,
            _ => format!("\\u{:04x}", u32::from(c)),
        };
        report.to_string().chars().map(escaped).collect()
    }

    /// The viewer on a counterexample, with the program beside the correct search.
    fn view(&self, file: &Path) -> View {
        let input = Input { file: Some(file.into()), ..Input::default() };
        let source = self.source.as_ref().map(|source| source.to_string_lossy().into());
        let (limits, command) = (self.limits, self.command.clone());
        let versus = Versus { versus: source, fields: None, limits, command };
        View { choice: RunChoice { input, ..RunChoice::default() }, versus, ..View::default() }
    }

    fn to_retry(&self, problem: &Problem, file: &Path) -> String {
        let mut words =
            ["hunt", problem.name, "--cases", &file.to_string_lossy()].map(String::from).to_vec();
        if self.seed != USUAL_SEED {
            words.extend(["--seed".into(), self.seed.to_string()]);
        }
        self.call(words.into_iter().chain(self.limits.words()))
    }

    /// A call of bfscope that ends with the user's program, quoted for a shell.
    fn call(&self, words: impl Iterator<Item = String>) -> String {
        let program = match &self.source {
            Some(source) => vec![source.into()],
            None => [&["--".into()], &self.command[..]].concat(),
        };
        let words = words.chain(program.iter().map(|word| word.to_string_lossy().into()));

        format!(
            "bfscope {}",
            words.map(|word: String| open::quoted(&word)).collect::<Vec<_>>().join(" ")
        )
    }
}

/// Writes a file under the first name that is free, here or else among the temporary files.
fn save(problem: &Problem, text: &str) -> io::Result<PathBuf> {
    let save_in = |folder: &Path| {
        let mut number = 1;
        loop {
            let path = folder.join(format!("{}-counterexample-{number}.txt", problem.name));
            match File::create_new(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
                file => return file?.write_all(text.as_bytes()).map(|()| path),
            }
        }
    };
    save_in(Path::new("")).or_else(|_| save_in(&std::env::temp_dir()))
}
