//! Every kit, and saving into files as people really keep them.

use std::fs;
use std::path::Path;

use super::*;
use crate::search::Tile;
use crate::solvers::PROBLEMS;

fn verdict(puzzle: &Puzzle, mistake: Option<&'static Variant>) -> Standing {
    let mut assessment = Assessment::new(puzzle, puzzle.problem.default_variant(), mistake);
    while assessment.is_busy() {
        assessment.work();
    }
    assessment.verdict()
}

fn opening(problem: &'static Problem, mistake: Option<&Variant>) -> Puzzle {
    let (document, case) = blank(problem, mistake).unwrap();
    document.cases[case].puzzle.clone().unwrap()
}

#[test]
fn a_challenge_starts_unbroken_and_its_witness_breaks_it() {
    for &problem in PROBLEMS.iter().filter(|it| it.kit.is_some()) {
        assert_eq!(verdict(&opening(problem, None), None), Standing::Legal);
        for mistake in problem.mistakes() {
            let start = opening(problem, Some(mistake));
            assert_eq!(verdict(&start, Some(mistake)), Standing::MistakeHolds, "{}", mistake.name);
            let witness = mistake.witness().unwrap().text;
            let breaks = |puzzle| {
                let verdict = verdict(puzzle, Some(mistake));
                matches!(verdict, Standing::MistakeIsWrong | Standing::MistakeIsSlow)
            };
            assert!(
                Document::of_text(problem, witness).unwrap().puzzles().any(breaks),
                "{}",
                mistake.name
            );
        }
    }
}

#[test]
fn dials_stop_where_the_judge_does() {
    let is_out_of_range = |puzzle: &Puzzle| {
        let faults = broken_rules(puzzle.problem, &puzzle.to_text());
        faults.iter().any(|it| matches!(it, Cause::OutOfRange { .. } | Cause::TooSmall { .. }))
    };
    for &problem in PROBLEMS.iter().filter(|it| it.kit.is_some()) {
        let start = opening(problem, None);
        for dial in problem.kit.iter().flat_map(|kit| kit.dials).filter(|it| it.spelling.is_none())
        {
            for (limit, outwards) in [(dial.range.start(), -1), (dial.range.end(), 1)] {
                let at_limit = dial.typed(&start, &limit.to_string()).unwrap();
                assert!(!is_out_of_range(&at_limit), "{problem:?} {:?}", dial.name);
                assert_eq!(dial.turned(&at_limit, outwards), None);
            }
            let past_limit = (dial.set)(&start, dial.range.end() + 1);
            assert!(is_out_of_range(&past_limit.unwrap()), "{problem:?} {:?}", dial.name);
        }
    }
}

/// An order to save a case of this file, with a wall put on the second cell of its first row.
fn order(path: &Path, case: usize) -> SaveRequest {
    let document = Document::read(InputText::open(path).unwrap(), None).unwrap();
    let puzzle = document.cases[case].puzzle.as_ref().unwrap();
    let cell = puzzle.map().unwrap().inside.first.after((0, 1));
    let drawing = puzzle.painted([cell], Tile::WALL).unwrap();
    SaveRequest { path: path.into(), drawing, origin: (document, case), consent: None }
}

fn consent(order: SaveRequest) -> (Proposal, SaveRequest) {
    let SaveOutcome::Asks(proposal, order) = order.carry_out() else { panic!("it did not ask") };
    (proposal, *order)
}

fn after_saving(before: &[u8], case: usize) -> Vec<u8> {
    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    fs::write(&file, before).unwrap();
    let (_, order) = consent(order(&file, case));
    assert_eq!(fs::read(&file).unwrap(), before);
    assert!(matches!(order.carry_out(), SaveOutcome::Saved(_)));
    fs::read(&file).unwrap()
}

#[test]
fn only_the_cases_own_lines_change() {
    let files = [
        ("first\n0\n2 2\n0 0\n0 0\nans: 2\n\nsecond\n1\n2 2\n0 ?\n0 0\nans: 2", 1, ["0", "1"]),
        ("\u{feff}반례\r\n0\r\n2 2\r\n0 ?\r\n0 0\r\n\r\n정답: 2\n", 0, ["0", "1"]),
        ("note\r0\r2 2\r0 ?\r0 0\r", 0, ["0", "1"]),
        ("// a note\n// 0\n// 2 2\n// 0 ?\n// 0 0\n", 0, ["0", "1"]),
        ("/* 0\n * 2 2\n * 0 ?\n * 0 0 */\n", 0, ["0", "1"]),
        ("one line\n0 2 2 0 ? 0 0\n", 0, ["0", "1"]),
        ("3\n2 2\n..\n$.\n0\n2 2\n.?\n.$\nab\n2 2\n$$\n..\n0\n", 1, [".", "*"]),
        ("# easy\nS?.\n..G\n\n# twin\nS..\n..G\n", 0, [".", "#"]),
        ("# easy\nS..\n..G\n\n# twin\nS?.\n..G\n", 1, [".", "#"]),
    ];
    for (text, case, cells) in files {
        let [before, after] = cells.map(|cell| text.replace('?', cell));
        assert_eq!(String::from_utf8(after_saving(before.as_bytes(), case)).unwrap(), after);
    }
}

#[test]
fn other_encodings_come_through() {
    let text = |cell| format!("반례\r\nS{cell}.\r\n..G\r\n");
    let old_korean = |cell| encoding_rs::EUC_KR.encode(&text(cell)).0.into_owned();
    assert_eq!(after_saving(&old_korean('.'), 0), old_korean('#'));
    let wide = |cell| -> Vec<u8> {
        format!("\u{feff}{}", text(cell)).encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    assert_eq!(after_saving(&wide('.'), 0), wide('#'));
}

#[test]
fn a_lone_case_is_rewritten_in_judge_format() {
    assert_eq!(after_saving(b"0\n2 2\n00\n00", 0), b"0\n2 2\n0 1\n0 0\n");
    assert_eq!(after_saving(b"2 2\r\n..\r\n.$\r\n0\r\n", 0), b"1\r\n2 2\r\n.*\r\n.$\r\n0\r\n");
}

#[test]
fn what_someone_else_wrote_meanwhile_is_kept() {
    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    fs::write(&file, "mine\nS..\n..G\nanswer: 4\n").unwrap();
    let (proposal, order) = consent(order(&file, 0));
    assert_eq!((proposal.was_touched, proposal.stale_answer), (false, Some((4, 3))));

    // The case has moved down, so the question is put again.
    fs::write(&file, "theirs\nSG\n\nmine\nS..\n..G\n").unwrap();
    let (proposal, order) = consent(order);
    assert_eq!((proposal.was_touched, proposal.change, proposal.case), (true, Change::InPlace, 1));

    // They have changed the very case, so theirs stays and the drawing goes after it.
    fs::write(&file, "mine\nS..\n#.G").unwrap();
    assert!(matches!(consent(order).1.carry_out(), SaveOutcome::Saved(_)));
    assert_eq!(fs::read_to_string(&file).unwrap(), "mine\nS..\n#.G\n\nS#.\n..G\n");
}

#[test]
fn another_collection_is_added_to_or_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let [home, mazes, others] = ["home", "mazes", "others"].map(|it| folder.path().join(it));
    fs::write(&home, "S..\n..G\n").unwrap();
    fs::write(&mazes, "a note\nSG\n").unwrap();
    fs::write(&others, "a note\n0\n1 1\n0\n").unwrap();

    consent(SaveRequest { path: mazes.clone(), ..order(&home, 0) }).1.carry_out();
    assert_eq!(fs::read_to_string(&mazes).unwrap(), "a note\nSG\n\nS#.\n..G\n");
    let report = SaveRequest { path: others, ..order(&home, 0) }.carry_out();
    assert!(matches!(report, SaveOutcome::Refused(_, Refusal::WouldHarm)));
}
