//! The characters that lines are made of.

use ratatui::layout::Position;

/// Some of a character's four sides, a bit for each.
pub(super) type Sides = u8;

pub(super) const LEFT: Sides = 1;
pub(super) const RIGHT: Sides = 2;
pub(super) const UP: Sides = 4;
pub(super) const DOWN: Sides = 8;

#[derive(Clone, Copy)]
pub(super) enum Weight {
    Light,
    Heavy,
    Double,
}

pub(super) fn opposite(side: Sides) -> Sides {
    if side & (LEFT | RIGHT) != 0 { side ^ (LEFT | RIGHT) } else { side ^ (UP | DOWN) }
}

/// The character whose lines reach these sides.
pub(super) fn joining(sides: Sides, weight: Weight) -> char {
    let all = match weight {
        Weight::Light => " ───│╯╰┴│╮╭┬│┤├┼",
        Weight::Heavy => " ━━━┃┛┗┻┃┓┏┳┃┫┣╋",
        Weight::Double => " ═══║╝╚╩║╗╔╦║╣╠╬",
    };
    all.chars().nth(sides.into()).unwrap_or(' ')
}

/// A light outline, where a line leaves it towards `side`.
pub(super) fn branching(side: Sides, weight: Weight) -> char {
    let all = match weight {
        Weight::Light => ['┤', '├', '┴', '┬'],
        Weight::Heavy => ['┥', '┝', '┸', '┰'],
        Weight::Double => ['╡', '╞', '╨', '╥'],
    };
    all[side.trailing_zeros() as usize]
}

pub(super) fn arrowhead(towards: Sides) -> char {
    ['◄', '►', '▲', '▼'][towards.trailing_zeros() as usize]
}

/// The place next to `at`, on this side.
pub(super) fn step(at: Position, side: Sides) -> Position {
    let towards = |it: Sides| u16::from(side == it);
    (at.x + towards(RIGHT) - towards(LEFT), at.y + towards(DOWN) - towards(UP)).into()
}
