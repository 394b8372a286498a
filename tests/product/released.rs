//! What version 0.1.0 promised. The files in `tests/released/` came from it, and never change.

use std::fs;

use serde_json::Value;

use crate::run::bfscope;

const FOLDER: &str = "tests/released";

/// `SAMPLE.jsonl` holds the default variant's trace of each case, and `SAMPLE.NAME.jsonl` another's.
#[test]
fn every_released_sample_keeps_its_trace() {
    let files: Vec<_> = fs::read_dir(format!("{FOLDER}/traces")).unwrap().collect();
    assert_eq!(files.len(), 68);
    for file in files {
        let path = file.unwrap().path();
        let run = path.file_stem().unwrap().to_str().unwrap().replace('.', " --variant ");
        let released = fs::read_to_string(&path).unwrap();
        let trace = |case| bfscope(&format!("trace --sample {run} --case {case} --format jsonl"));
        let cases = 1..=released.matches("bfscope-trace").count();
        let now: String = cases.map(|case| trace(case).stdout).collect();
        for (now, released) in now.lines().zip(released.lines()) {
            assert_eq!(now, released, "{run}");
        }
        assert_eq!(now.len(), released.len(), "{run}");
    }
}

/// A report may gain fields. Those that were released keep their values.
#[test]
fn every_released_witness_keeps_its_report() {
    let witnesses = fs::read_to_string(format!("{FOLDER}/diffs.jsonl")).unwrap();
    assert_eq!(witnesses.lines().count(), 26);
    for line in witnesses.lines() {
        let witness: Value = serde_json::from_str(line).unwrap();
        let (sample, released) = (witness["sample"].as_str().unwrap(), &witness["report"]);
        let (_, mistake) = sample.split_once('-').unwrap();
        let output = bfscope(&format!("diff --sample {sample} --versus {mistake} --json"));
        assert_eq!(output.status, i32::from(released["verdict"] == "differs"), "{sample}");
        let now: Value = serde_json::from_str(&output.stdout).unwrap();
        for (field, value) in released.as_object().unwrap() {
            assert_eq!(now.get(field), Some(value), "{field} of {sample}");
        }
    }
}

#[test]
fn the_released_lessons_keep_opening() {
    for (name, stops, questions) in [
        ("queue", 16, 10),
        ("state", 17, 9),
        ("doors", 17, 11),
        ("ties", 17, 12),
        ("find-the-bug", 17, 7),
    ] {
        let output = bfscope(&format!("lesson {FOLDER}/lessons/{name}.toml --check"));
        let counts = format!("({stops} stops, {questions} questions)");
        assert!(output.status == 0 && output.stdout.contains(&counts), "{output:?}");
    }
}
