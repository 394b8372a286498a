//! The maze's input: rows of `#`, `.`, `S` and `G`, with no header.

use super::{Maze, START};
use crate::lang::say;
use crate::search::{Map, Tile};
use crate::solvers::Puzzle;
use crate::solvers::format::{
    Cause, Fault, Format, HEIGHT, Line, Lines, MAX_SIDE, Number, Reader, Severity, WIDTH,
};

pub const FORMAT: Format = Format {
    hash_is_wall: true,
    layout: say!(
        "a maze is rows of equal length, made of # . S and G",
        "미로는 길이가 같은 여러 줄이고, 쓸 수 있는 문자는 # . S G입니다"
    ),
    claims: None,
    begins,
    resembles,
    read,
    write,
};

fn tile(symbol: char) -> Option<Tile> {
    "#.SG".contains(symbol).then_some(Tile(symbol as u8))
}

fn is_row(line: Line) -> bool {
    line.text.chars().all(|symbol| tile(symbol).is_some())
}

/// Whether a line that touches `row` is a row with a slip or a comment in it, and no remark.
fn is_damaged_row(line: Line, row: Line) -> bool {
    // Many editors make three dots into one character.
    let text = line.text.replace('…', "...");
    let (length, tiles) = (text.chars().count(), text.chars().filter_map(tile).count());
    let is_as_wide = length == row.text.len() && line.words().count() == 1;
    let starts_as_a_row =
        line.words().next().is_some_and(|word| is_row(word) && word.text.len() == row.text.len());
    2 * tiles > length
        || starts_as_a_row
        || (is_as_wide && 3 * tiles >= length && !text.ends_with(char::is_numeric))
}

/// Tiles with spaces between them are a map too. Dots alone may just part two mazes.
fn resembles(lines: Lines) -> bool {
    let is_spaced_row = |line: Line| {
        line.symbols().all(|symbol| symbol == '…' || tile(symbol).is_some())
            && line.text.contains(['#', 'S', 'G'])
    };
    begins(lines) || lines.peek().is_some_and(is_spaced_row)
}

fn begins(mut lines: Lines) -> bool {
    let (Some(first), second) = (lines.next(), lines.next()) else { return false };
    is_row(first)
        || second.is_some_and(|row| {
            row.number == first.number + 1 && is_row(row) && is_damaged_row(first, row)
        })
}

/// The rows of one maze stand evenly spaced: together, or with a blank line after each.
fn take_rows<'a>(reader: &mut Reader<'a>) -> Vec<Line<'a>> {
    let mut rows: Vec<Line> = Vec::new();
    let mut numbers = reader.lines.map(|line| line.number);
    let spacing = match [numbers.next(), numbers.next(), numbers.next()] {
        [Some(a), Some(b), c] if b == a + 2 && c.is_none_or(|c| c > b + 1) => 2,
        _ => 1,
    };
    while let Some(line) = reader.peek(1) {
        let follows = |above: Line| {
            line.number == above.number + spacing && (is_row(line) || is_damaged_row(line, above))
        };
        if !rows.is_empty() && !follows(reader.last) {
            break;
        }
        reader.pass(line);
        // One row past the limit is enough to refuse it.
        if rows.len() <= MAX_SIDE as usize {
            rows.push(line);
        }
    }
    rows
}

fn read(reader: &mut Reader) -> Result<(), Fault> {
    let rows = take_rows(reader);
    let (first, last) = (rows[0], reader.last);
    let width = Number { value: first.text.chars().count() as i64, word: first };
    let width = reader.side(width, WIDTH, 1..=200)?;
    reader.side(Number { value: rows.len() as i64, word: last }, HEIGHT, 1..=200)?;
    let is_double_spaced = last.number - first.number >= rows.len();
    if is_double_spaced && rows.iter().all(|row| row.text.contains('S')) {
        let words = |lang| {
            say!(
                lang,
                "this could be one maze or several: remove the blank lines, or put a title between the mazes",
                "미로 하나인지 여러 개인지 알 수 없습니다. 빈 줄을 지우거나 미로 사이에 제목을 넣으세요"
            )
        };
        return Err(rows[1].fault(Severity::Unreadable.because(words)));
    }

    let mut tiles = Vec::new();
    for row in rows {
        for (at, found) in row.text.char_indices() {
            let cell = || row.part(&row.text[at..at + found.len_utf8()]);
            let bad = || cell().fault(Cause::BadCell { found, allowed: "# . S G" });
            tiles.push(tile(found).ok_or_else(bad)?);
        }
        if row.text.len() != width {
            return Err(row.fault(Cause::CellCount { found: row.text.len(), due: width }));
        }
    }
    if !tiles.contains(&START) {
        return Err(first.fault(Severity::Unreadable.because(|lang| {
            say!(lang, "this maze has no start S", "이 미로에는 시작점 S가 없습니다")
        })));
    }
    reader.accept(Maze::puzzle(Map::new(0, width, tiles)), first);
    Ok(())
}

fn write(puzzles: &[Puzzle]) -> String {
    let symbol = |tile: &Tile| char::from(tile.0);
    let maze = |puzzle: &Puzzle| -> String {
        puzzle
            .get::<Maze>()
            .map
            .rows()
            .flat_map(|row| row.iter().map(symbol).chain(['\n']))
            .collect()
    };
    puzzles.iter().map(maze).collect::<Vec<_>>().join("\n")
}
