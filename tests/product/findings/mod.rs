//! Findings say nothing false. Each sentence is checked against what the runs did, as they are
//! observed by other means, over random cases: for every built-in mistake, and for planted bugs.

mod claims;
mod observed;

use bfscope::parse;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use self::observed::{Case, Observed};
use crate::record::{Edits, Program};
use crate::run::{listed, piped};
use crate::{cases, naive};

/// How many failing cases each mistake or bug is tried on.
const FAILURES: usize = 2;

fn sample(cases: impl Strategy<Value = String>, count: usize) -> Vec<String> {
    let mut runner = TestRunner::new(cases::seeded(1));
    (0..count).map(|_| cases.new_tree(&mut runner).unwrap().current()).collect()
}

#[test]
fn every_sentence_about_a_built_in_mistake_is_true() {
    let problems = [
        ("maze", sample(cases::maze(), 300)),
        ("monkey", sample(cases::monkey(), 600)),
        ("keys", sample(cases::keys(), 600)),
        ("taxi", sample(cases::taxi(), 600)),
    ];
    for (problem, texts) in problems {
        let variants = listed(&format!("variants {problem}"));
        let mut checked = 0;
        for mistake in &variants[1..] {
            let failure = |text: &String| {
                let puzzles = parse(text).ok().filter(|it| it[0].problem() == problem)?;
                let mut each = puzzles.iter().enumerate().map(|(index, puzzle)| {
                    (index, [&variants[0], mistake].map(|it| Observed::of_variant(puzzle, it)))
                });
                let (index, runs) = each.find(|(_, runs)| runs[0].answer != runs[1].answer)?;
                Some((text.clone(), index, runs))
            };
            for (text, index, runs) in texts.iter().filter_map(failure).take(6 * FAILURES) {
                let story = story(&["diff", "--versus", mistake], &text);
                claims::check(&story, &Case::new(problem, &text, index), &runs);
                checked += 1;
            }
        }
        assert!(checked > 0, "no case of {problem} brings out a mistake");
    }
}

#[test]
fn every_sentence_about_a_dearer_way_is_true() {
    for text in sample(cases::terrain(), 30) {
        for mistake in ["bfs", "greedy", "overestimate"] {
            let runs = ["dijkstra", mistake].map(|it| Observed::of_terrain(&text, it));
            if runs[0].answer != runs[1].answer {
                let story = story(&["diff", "--problem", "terrain", "--versus", mistake], &text);
                claims::check(&story, &Case::new("terrain", &text, 0), &runs);
            }
        }
    }
}

fn story(call: &[&str], text: &str) -> String {
    let report = piped(call, text).stdout;
    let story = report.lines().skip_while(|it| !it.starts_with("They part")).nth(1);
    story.unwrap_or_else(|| panic!("{report}")).into()
}

/// Plants each bug, and checks the findings on the first cases that it fails. The bug's own line
/// must be among the `lines` of at least one of them.
fn check_planted(problem: &str, name: &str, texts: &[String], bugs: &[(Edits, u64)]) {
    let solve = |text: &str| match problem {
        "monkey" => naive::monkey(text),
        "keys" => naive::keys(text),
        _ => naive::taxi(text),
    };
    let answered = texts.iter().map(|text| (text, solve(text))).filter(|it| it.1.len() == 1);
    let answered: Vec<Value> = answered.map(|(text, answers)| json!([text, answers[0]])).collect();
    for &(edits, line) in bugs {
        let program = Program::new(name, edits);
        let mut lines = Vec::new();
        for (text, theirs) in Observed::failures_of(&program.path, problem, &answered, FAILURES) {
            let puzzle = &parse(&text).unwrap()[0];
            let right = &listed(&format!("variants {problem}"))[0];
            let report = program.report(&text);
            let runs = [Observed::of_variant(puzzle, right), theirs];
            claims::check(
                report["finding"].as_str().unwrap(),
                &Case::new(problem, &text, 0),
                &runs,
            );
            lines.extend(report["lines"].as_array().unwrap().iter().filter_map(Value::as_u64));
        }
        assert!(lines.contains(&line), "{edits:?} is at line {line}, not at {lines:?}");
    }
}

#[needs::tools("python3")]
#[test]
fn every_sentence_about_a_wrong_monkey_is_true() {
    let bugs: &[(Edits, u64)] = &[
        (&[("state = (nx, ny, rest)", "state = (nx, ny)")], 22),
        (&[("(-1, -2), (1, -2), (2, -1)]", "(-1, -2)]")], 6),
        (&[("0 <= nx", "0 < nx")], 22),
        (&[("left > 0", "left >= 0")], 19),
        (&[(r#" and board[ny][nx] == "0""#, "")], 22),
        (&[("(w - 1, h - 1)", "(h - 1, w - 1)")], 16),
        (&[("(w - 1, h - 1):", "(w - 1, h - 1) and left == 0:")], 16),
        (&[("moves + 1", "moves + 1 + (rest < left)")], 24),
        (&[("print(-1)", "print(0)")], 26),
    ];
    check_planted("monkey", "monkey_xy.py", &sample(cases::monkey(), 200), bugs);
}

#[needs::tools("python3")]
#[test]
fn every_sentence_about_a_wrong_thief_is_true() {
    let bugs: &[(Edits, u64)] = &[
        (&[("while held < len(keys):", "while held < 0:")], 12),
        (&[("keys = set(input())", "keys = set(input()[:0])")], 23),
        (&[("tile.lower() not in keys", "not keys")], 23),
        (&[(r#"tile == "*" or"#, r#"tile in "*c" or"#)], 23),
        (&[("documents.add((nr, nc))", "documents.add((nr, nc, held))")], 28),
        (&[("documents.add((nr, nc))", "documents.add(nr)")], 28),
    ];
    check_planted("keys", "keys_restart.py", &sample(cases::keys(), 400), bugs);
}

#[needs::tools("python3")]
#[test]
fn every_sentence_about_a_wrong_taxi_is_true() {
    let bugs: &[(Edits, u64)] = &[
        (&[("FAR), p[0], p[1])", "FAR), p[1], p[0])")], 28),
        (&[("fuel < 0", "fuel <= 0")], 33),
        (&[("fuel += 2 * ride", "fuel += ride")], 36),
        (&[("FAR = 10**9", "FAR = -1")], 32),
        (&[(r#" and city[cell[0]][cell[1]] == "0""#, "")], 20),
        (&[("0 <= min(cell)", "0 < min(cell)")], 20),
        (&[("flood(passenger[:2]).get", "near.get")], 31),
    ];
    check_planted("taxi", "taxi_flood.py", &sample(cases::taxi(), 200), bugs);
}

#[needs::tools("python3")]
#[test]
fn every_sentence_about_a_taxi_whose_search_runs_dry_is_true() {
    let kept = "far[begin[0]][begin[1]] = 0; queue = collections.deque([begin])";
    let bugs: &[(Edits, u64)] = &[
        (&[("queue = start(*begin)", kept)], 40),
        (&[("[(0, taxi)] if taxi in rides else []", "[]")], 28),
        (&[("far[nr][nc] == -1", "far[nr][nc] == -1 and nr <= r")], 40),
    ];
    check_planted("taxi", "taxi_marks.py", &sample(cases::taxi(), 200), bugs);
}
