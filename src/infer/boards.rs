//! Finds the grids in an input. A header may be read in several ways, and each gives a layout.

use std::collections::HashMap;
use std::sync::Arc;

use super::input::Line;
use crate::lang::printable;
use crate::search::{Area, Cell, NodeId};

/// A header has at most so many lines.
const HEADER: usize = 4;

/// A grid as the input prints it.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Board {
    /// One floor, counting from 0.
    pub area: Area,
    pub floors: usize,
    /// Floor after floor, each tile as its place in `labels`.
    tiles: Vec<u32>,
    /// They are safe to print.
    pub labels: Vec<String>,
    /// How many tiles have each label.
    pub counts: Vec<usize>,
    /// Each label as a number that is the same on every board, and that sorts as the labels do.
    pub classes: Vec<i64>,
}

/// The boards of all the input's cases.
#[derive(Clone)]
pub(super) struct Layout {
    pub boards: Vec<Arc<Board>>,
    /// Whether the input itself says that these are grids: by a header, or by being drawn.
    pub is_declared: bool,
}

/// The rows of one board, as lines of the input.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Block {
    first: usize,
    height: usize,
    floors: usize,
    is_spaced: bool,
}

impl Board {
    /// Takes the tiles row after row.
    pub fn new<'a>(width: usize, floors: usize, tiles: impl Iterator<Item = &'a str>) -> Self {
        let (mut labels, mut counts) = (Vec::new(), Vec::new());
        // Most tiles are one ASCII character, and those need no hashing.
        let (mut short, mut long) = ([None; 128], HashMap::new());
        let place = |label: &'a str| {
            let known = match label.as_bytes() {
                &[byte] => &mut short[usize::from(byte)],
                _ => long.entry(label).or_insert(None),
            };
            let place = *known.get_or_insert_with(|| {
                labels.push(printable(label));
                counts.push(0);
                labels.len() - 1
            });
            counts[place] += 1;
            place as u32
        };
        let tiles: Vec<u32> = tiles.map(place).collect();
        let area = Area { first: Cell::new(0, 0), height: tiles.len() / width / floors, width };
        let class = |label: &String| match label.parse::<i32>() {
            Ok(number) => i64::from(number) + (1 << 32),
            Err(_) => label.chars().fold(0, |sum, letter| (sum * 31 + letter as i64) % (1 << 30)),
        };
        Self { area, floors, tiles, classes: labels.iter().map(class).collect(), labels, counts }
    }

    /// The tile at a node whose layer is its floor, or `None` off the board.
    pub fn tile(&self, node: NodeId) -> Option<usize> {
        let index = node.layer() as usize * self.area.len() + self.area.index(node.cell())?;
        self.tiles.get(index).map(|&tile| tile as usize)
    }

    pub fn label(&self, node: NodeId) -> Option<&str> {
        Some(&self.labels[self.tile(node)?])
    }

    /// Whether it has too few kinds of tile to be a list of numbers.
    pub(super) fn is_picture(&self) -> bool {
        self.area.height.min(self.area.width) >= 3 && 3 * self.labels.len() <= self.tiles.len()
    }
}

pub(super) fn layouts(lines: &[Line]) -> Vec<Layout> {
    let rows = Rows::new(lines);
    let oblong = |sizes: &[usize], width, most| {
        let heights = without(sizes, width)?.into_iter().filter(|it| (1..=most).contains(it));
        Some((heights.max()?, 1))
    };
    let square = |sizes: &[usize], width, most| {
        (sizes.contains(&width) && width <= most).then_some((width, 1))
    };
    let stacked = |sizes: &[usize], width, most: usize| {
        let sizes = without(sizes, width)?;
        let fits = |&it: &usize| {
            let rest = without(&sizes, it).unwrap_or_default();
            it > 0 && it < most && most.is_multiple_of(it) && rest.contains(&(most / it))
        };
        Some(
            [sizes.iter().copied().find(fits)?, sizes.iter().copied().rfind(fits)?]
                .map(|it| (it, most / it)),
        )
    };
    let mut found: Vec<(Vec<Block>, bool)> = vec![
        (rows.headed(|s, w, most| oblong(s, w, most).or(square(s, w, most))), true),
        (rows.headed(|s, w, most| square(s, w, most).or(oblong(s, w, most))), true),
    ];
    for which in 0..2 {
        let size =
            |s: &[usize], w, most| stacked(s, w, most).map(|it| it[which]).or(oblong(s, w, most));
        found.push((rows.headed(size), true));
    }
    found.extend([(rows.runs(false), true), (rows.runs(true), false)]);

    let is_new = |&(index, (blocks, _)): &(usize, &(Vec<Block>, bool))| {
        !blocks.is_empty() && found[..index].iter().all(|earlier| earlier.0 != *blocks)
    };
    let layout = |(_, (blocks, is_declared)): (usize, &(Vec<Block>, bool))| {
        let boards: Vec<_> = blocks.iter().map(|&block| Arc::new(rows.board(block))).collect();
        // By chance a list of edges or cells is often as wide as some number before it.
        let is_table = |(block, board): (&Block, &Arc<Board>)| {
            let is_narrow = board.area.width <= 4
                && (board.labels.len() > 4 || board.area.width == 2 && board.labels.len() > 2);
            block.is_spaced && is_narrow && board.labels.iter().all(|it| it.parse::<i64>().is_ok())
        };
        let largest = boards.iter().max_by_key(|board| board.area.len());
        let is_plain = largest.is_some_and(|board| {
            board.is_picture() && board.labels.len() <= 2 + board.area.len() / 12
        });
        let is_plain = is_plain && !blocks.iter().zip(&boards).any(is_table);
        let is_sized = *is_declared
            && !blocks.iter().zip(&boards).any(is_table)
            && boards.iter().any(|it| it.area.len() > 2);
        let covered: usize = blocks.iter().map(|it| it.height * it.floors).sum();
        let is_sized = is_sized
            && (2 * covered >= lines.len() || !blocks[0].is_spaced || boards[0].area.width > 4);
        Layout { is_declared: is_sized || is_plain, boards }
    };
    found.iter().enumerate().filter(is_new).map(layout).collect()
}

/// The sizes that are left when one is taken for the width.
fn without(sizes: &[usize], width: usize) -> Option<Vec<usize>> {
    let place = sizes.iter().rposition(|&size| size == width)?;
    Some([&sizes[..place], &sizes[place + 1..]].concat())
}

/// Each line as a row of characters and as a row of words: its width, and how many lines from it
/// on have that width.
struct Rows<'a> {
    lines: &'a [Line<'a>],
    shapes: [Vec<(usize, usize)>; 2],
}

impl<'a> Rows<'a> {
    fn new(lines: &'a [Line<'a>]) -> Self {
        let shapes = [false, true].map(|is_spaced| {
            let mut shapes = vec![(0, 0); lines.len() + 1];
            for (index, line) in lines.iter().enumerate().rev() {
                let width = width(line, is_spaced);
                let (below, count) = shapes[index + 1];
                shapes[index] = (width, if width == below { count + 1 } else { 1 });
            }
            shapes
        });
        Self { lines, shapes }
    }

    /// The boards whose size, as height and floors, is given by the lines before them.
    fn headed(
        &self,
        size: impl Fn(&[usize], usize, usize) -> Option<(usize, usize)>,
    ) -> Vec<Block> {
        let (mut blocks, mut first, mut free) = (Vec::new(), 1, 0);
        while first < self.lines.len() && first < free + 100 {
            let header = &self.lines[free.max(first.saturating_sub(HEADER))..first];
            let block = |(is_spaced, header): (bool, &[Line])| {
                let (width, most) = self.shapes[usize::from(is_spaced)][first];
                let sizes: Vec<usize> = header.iter().flat_map(Line::sizes).collect();
                let (height, floors) = size(&sizes, width, most).filter(|_| width > 0)?;
                // Rows that stop short of their like are more often the next header, or a list.
                let is_whole = 2 * height * floors >= most || width <= 4;
                is_whole.then_some(Block { first, height, floors, is_spaced })
            };
            // The line just before a board is the likeliest to give its size.
            let headers = [&header[header.len().saturating_sub(1)..], header];
            let ways = headers.into_iter().flat_map(|it| [(false, it), (true, it)]);
            let is_inside_list = first > free + 1
                && header.iter().rev().take(2).all(|it| it.word_count > 1)
                && self.shapes[1][first - 1].0 == self.shapes[1][first].0;
            let block =
                ways.filter_map(block).find(|&it| !self.is_next_header(it) && !is_inside_list);
            blocks.extend(block);
            first += block.map_or(1, |block| block.height * block.floors);
            free = if block.is_some() { first } else { free };
        }
        blocks
    }

    /// Whether a board of one or two rows is better read as the header of a larger one.
    fn is_next_header(&self, block: Block) -> bool {
        let gives_width = |index: usize| {
            let is_given = |&(width, count): &(usize, usize)| {
                let mut sizes = self.lines[block.first].sizes();
                width > 2 && count > 1 && sizes.any(|size| size == width)
            };
            self.shapes.iter().filter_map(|shapes| shapes.get(index)).any(is_given)
        };
        block.height <= 2 && gives_width(block.first + 1)
    }

    /// Every run of like rows, whatever stands before it.
    fn runs(&self, is_spaced: bool) -> Vec<Block> {
        let (mut blocks, mut first) = (Vec::new(), 0);
        while first < self.lines.len() {
            let (width, most) = self.shapes[usize::from(is_spaced)][first];
            let height = (1..most).find(|row| self.lines[first + row].is_apart).unwrap_or(most);
            let is_alone = self.lines[first].is_apart && width > 2;
            if width > 1 && (height > 1 || is_alone) {
                blocks.push(Block { first, height, floors: 1, is_spaced });
            }
            first += height;
        }
        // A lone row is a board only if there is nothing better.
        let tallest = blocks.iter().map(|block| block.height).max();
        blocks.retain(|block| block.height > 1 || tallest == Some(1));
        blocks
    }

    fn board(&self, Block { first, height, floors, is_spaced }: Block) -> Board {
        let lines = self.lines[first..first + height * floors].iter();
        let width = self.shapes[usize::from(is_spaced)][first].0;
        match is_spaced {
            true => Board::new(width, floors, lines.flat_map(Line::words)),
            false => Board::new(
                width,
                floors,
                lines.flat_map(|it| characters(it).split_inclusive(|_| true)),
            ),
        }
    }
}

/// How many tiles a line has when it is read in this way, or 0 if it cannot be.
fn width(line: &Line, is_spaced: bool) -> usize {
    // A maze may have spaces for floor, but words or numbers with spaces between are no picture.
    let is_picture = || {
        line.word_count == 1
            || line.words().any(|it| it.len() > 1 && it.contains(['#', '*', '|', '+']))
    };
    match is_spaced {
        true if line.word_count > 1 => line.words().count(),
        false if is_picture() || line.text.contains("  ") => characters(line).chars().count(),
        _ => 0,
    }
}

fn characters<'a>(line: &Line<'a>) -> &'a str {
    if line.word_count == 1 { line.text.trim() } else { line.text }
}
