//! What it would take to reach a cell that a search cannot.

use std::collections::VecDeque;

use crate::lang::{Wording, say};
use crate::search::{Cell, Map, Move, Tile};

/// The way to `target` that needs the fewest exceptions to the rules: how many, and where the
/// first is. It is `None` if walls alone seal the cell off.
///
/// Free moves go to the front of the queue and exceptions to the back: a 0-1 BFS.
pub(super) fn fewest_exceptions(
    map: &Map,
    starts: impl IntoIterator<Item = Cell>,
    moves: &[Move],
    is_exception: impl Fn(Move, Tile) -> bool,
    target: Cell,
) -> Option<(u32, Option<Cell>)> {
    let mut queue: VecDeque<_> = starts.into_iter().map(|start| (start, 0, None)).collect();
    let mut fewest = vec![u32::MAX; map.area.len()];
    while let Some((here, count, first)) = queue.pop_front() {
        if here == target {
            return Some((count, first));
        }
        for &step in moves {
            let next = here.after(step);
            let Some(index) = map.area.index(next) else { continue };
            let (tile, extra) = (map.tiles()[index], is_exception(step, map.tiles()[index]));
            if tile != Tile::WALL && count + u32::from(extra) < fewest[index] {
                fewest[index] = count + u32::from(extra);
                match extra {
                    false => queue.push_front((next, count, first)),
                    true => queue.push_back((next, count + 1, first.or(Some(next)))),
                }
            }
        }
    }
    None
}

/// Why there is no way at all to a cell.
pub(super) fn walled_off(map: &Map, cell: Cell) -> Wording {
    Wording::of(|lang| match map.get(cell) {
        Some(Tile::WALL) => {
            say!(lang, "Never reached: it is a wall.", "도달하지 못합니다. 벽입니다.")
        }
        _ => say!(
            lang,
            "Never reached: it is sealed off by walls.",
            "도달하지 못합니다. 벽으로 막혀 있습니다."
        ),
    })
}
