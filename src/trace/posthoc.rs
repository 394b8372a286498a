//! A trace for Posthoc, the search community's viewer: how to draw an event, then the events.
//!
//! Its parser breaks on an empty string, and on two `${{ }}` in one string.

use std::collections::HashMap;
use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value, json};

use super::Trace;
use super::jsonl::{Details, Position};
use crate::search::{Area, Cell, Entry, Frontier, Grid, NodeId, Op, Tile};

/// An entry of the frontier, as a node of the search tree.
#[derive(Clone, Copy)]
struct TreeNode {
    /// The step that pushed it. An entry that is pushed again is a new node, so the tree has no loop.
    id: u64,
    parent: Option<u64>,
    node: NodeId,
    cell: Cell,
}

#[derive(Serialize)]
struct PosthocEvent {
    r#type: &'static str,
    id: u64,
    #[serde(rename = "pId")]
    parent: Option<u64>,
    step: u64,
    #[serde(rename = "node", skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(flatten)]
    cell: Position,
    layer: u32,
    #[serde(flatten)]
    rest: Rest,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Rest {
    /// It draws the bare board, over whatever was there.
    Map {
        walls: Vec<[i32; 2]>,
    },
    Search {
        g: u32,
    },
    Other(Details),
}

pub(super) fn write(trace: &Trace, out: &mut impl Write) -> io::Result<()> {
    let space = trace.puzzle.case.space();
    let grid = space.grid();
    let first = grid.map_or(Cell::default(), |grid| grid.map.area.first);
    let root = TreeNode { id: 0, parent: None, node: space.node(0), cell: first };
    let walls = || grid.into_iter().flat_map(|grid| grid.map.find(Tile::WALL));
    let map = || Rest::Map { walls: walls().map(|it| [it.row, it.col]).collect() };
    let event = |r#type, TreeNode { id, parent, node, cell }, step, at: Option<NodeId>, rest| {
        let Cell { row, col } = at.filter(|_| grid.is_some()).map_or(cell, NodeId::cell);
        let name = (grid.is_none() && id > 0).then(|| space.label(node));
        PosthocEvent {
            r#type,
            id,
            parent,
            step,
            name,
            cell: Position { row, col },
            layer: node.layer(),
            rest,
        }
    };
    // Off a grid, the entries are set out in a column per distance.
    let mut heights = HashMap::new();
    let mut cell_of = |entry: Entry| match grid {
        Some(_) => entry.cell(),
        None => {
            let row = *heights.entry(entry.cost).and_modify(|row| *row += 2).or_insert(0);
            Cell::new(row, 2 * entry.cost as i32)
        }
    };
    writeln!(out, r#"{{"version":"1.4.0","views":{{"main":{}}},"events":["#, views(grid))?;
    serde_json::to_writer(&mut *out, &event("map", root, 0, None, map()))?;
    let ops = trace.variant.solver(trace.puzzle).ops;
    let (mut frontier, mut current) = (Frontier::new(ops.kind), None::<TreeNode>);
    for (step, op) in (1..).zip(ops) {
        let event = match op {
            Op::Skip(..) => continue,
            Op::Push { entry, place, .. } => {
                let node = TreeNode {
                    id: step,
                    parent: current.map(|it| it.id),
                    node: entry.node,
                    cell: cell_of(entry),
                };
                frontier.push(node, place);
                event("generating", node, step, None, Rest::Search { g: entry.cost })
            }
            Op::Pop(entry) => {
                current = frontier.pop();
                event(
                    "expanding",
                    current.unwrap_or(root),
                    step,
                    None,
                    Rest::Search { g: entry.cost },
                )
            }
            Op::NewSearch(_, kind) => {
                (frontier, current) = (Frontier::new(kind), None);
                event("map", root, step, None, map())
            }
            Op::ClearMarks(_) => event("map", root, step, None, map()),
            _ => event(
                op.name(),
                current.unwrap_or(root),
                step,
                op.node(),
                Rest::Other(Details::of(op)),
            ),
        };
        out.write_all(b",\n")?;
        serde_json::to_writer(&mut *out, &event)?;
    }
    writeln!(out, "\n]}}")
}

/// The layers stand side by side, a column apart.
fn views(grid: Option<&Grid>) -> Value {
    let (area, layers) = grid.map_or((Area::default(), 1), |grid| (grid.map.area, grid.layers));
    let pitch = area.width + 1;
    let expression = |code: &str| format!("${{{{ {code} }}}}");
    let on_layer = |col: &str, layer: &str| match layers {
        1 => expression(col),
        _ => expression(&format!("{col} + {pitch} * {layer}")),
    };
    let (is_map, is_search) =
        ("$.type == 'map'", "$.type == 'generating' || $.type == 'expanding'");
    let wall = "$.walls[$.i % $.walls.length]";
    json!([
        {
            "$": "rect", "$if": expression(is_search),
            "x": on_layer("$.col", "$.layer"), "y": expression("$.row"), "width": 1, "height": 1,
            "fill": expression("color[$.type]"),
        },
        {
            "$": "rect", "$if": expression(&format!("!({is_map} || {is_search})")),
            "x": on_layer("$.col + 0.25", "$.layer"), "y": expression("$.row + 0.25"),
            "width": 0.5, "height": 0.5, "fill": "#00806a",
        },
        {
            "$": "rect", "$if": expression(is_map), "$for": { "$let": "i", "$to": layers },
            "x": on_layer("$.col", "$.i"), "y": expression("$.row"),
            "width": area.width, "height": area.height, "fill": "#e6e7e2",
        },
        {
            "$": "rect", "$if": expression(is_map),
            "$for": { "$let": "i", "$to": expression(&format!("$.walls.length * {layers}")) },
            "x": on_layer(&format!("{wall}[1]"), "($.i / $.walls.length | 0)"),
            "y": expression(&format!("{wall}[0]")), "width": 1, "height": 1, "fill": "#565c68",
        },
    ])
}
