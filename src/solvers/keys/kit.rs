//! What a building is drawn with.

use super::letters::{KeyRing, Letter, spell};
use super::{Building, PAPERS};
use crate::lang::say;
use crate::solvers::Puzzle;
use crate::solvers::kit::{Brush, Dial, Kit, Spelling, Tool};
use crate::theme::Paint;

pub(super) const KIT: Kit = Kit {
    // Keys can only be carried over from a building that comes before.
    challenges: &[("keys-carry-over", "2\n2 2\nab\nc.\n0\n4 5\n*****\n....*\n*...*\n*****\n0\n")],
    remark: |lang, drawn, seen| {
        let keys = spell(held(seen).letters().filter(|&key| !held(drawn).holds(key)));
        if keys.is_empty() {
            keys
        } else {
            say!(
                lang,
                "Keys from the buildings before: {keys}.",
                "앞 빌딩에서 가져온 열쇠: {keys}."
            )
        }
    },
    ..Kit::new("1\n5 7\n*******\n*.....*\n......*\n*.....*\n*******\n0\n", BRUSHES, DIALS)
};

const BRUSHES: &[Brush] = &[
    Brush::WALL,
    Brush::ERASER,
    Brush::new(say!("key", "열쇠"), b'a', Paint::Item, Tool::Letter),
    Brush::new(say!("door", "문"), b'A', Paint::Barrier, Tool::Letter),
    Brush::new(say!("document", "문서"), PAPERS.0, Paint::Prize, Tool::Tile),
];

const DIALS: &[Dial] = &[HELD_KEYS, Dial::height(2..=100), Dial::width(2..=100)];

/// Its value is how many there are.
const HELD_KEYS: Dial = Dial {
    name: say!("keys held", "가진 열쇠"),
    range: 0..=26,
    get: |puzzle| held(puzzle).letters().count() as i64,
    set: |puzzle, count| {
        let missing = Letter::all().filter(|&letter| !held(puzzle).holds(letter));
        Some(holding(puzzle, held(puzzle).letters().chain(missing).take(count as usize).collect()))
    },
    spelling: Some(Spelling {
        prompt: say!(
            "Keys held at the start, such as abz, or 0 for none",
            "처음부터 가진 열쇠(예: abz, 없으면 0)"
        ),
        show: |puzzle| {
            Some(spell(held(puzzle).letters())).filter(|it| !it.is_empty()).unwrap_or("0".into())
        },
        read: |puzzle, text| {
            let letters = text.chars().filter(|symbol| !" ,0".contains(*symbol));
            Some(holding(puzzle, letters.map(Letter::new).collect::<Option<_>>()?))
        },
    }),
};

fn held(puzzle: &Puzzle) -> KeyRing {
    puzzle.get::<Building>().key_ring()
}

pub(super) fn holding(puzzle: &Puzzle, keys: Vec<Letter>) -> Puzzle {
    puzzle.edited(|building: &mut Building| building.keys = keys)
}
