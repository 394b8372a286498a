//! The keys, doors and documents that a search has come across, and the panel that shows them.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::letters::{Letter, spell};
use super::{Building, DOCUMENT, DOOR, KEY, PAPERS, WAIT};
use crate::lang::{Lang, Phrase, plural, say};
use crate::search::{Cell, Entry, NodeId, Note, Op};
use crate::stepper::{Landmark, Ledger, Legend, Panel, Row, Scene};
use crate::theme::Paint;

#[derive(Clone)]
pub(super) struct Inventory {
    pub building: Building,
    /// The keys picked up, and where, in order.
    pub found: Vec<(Letter, Cell)>,
    /// The doors that were found locked and are not open yet.
    pub locked: BTreeSet<Cell>,
    has_waiting_lists: bool,
    opened: BTreeSet<Cell>,
    /// The documents counted, each with the number of times.
    pub documents: BTreeMap<Cell, u32>,
    pub count: u32,
    restarts: u32,
}

impl Inventory {
    pub fn new(building: Building) -> Self {
        let (locked, opened, documents) = Default::default();
        Self {
            building,
            found: Vec::new(),
            locked,
            has_waiting_lists: false,
            opened,
            documents,
            count: 0,
            restarts: 0,
        }
    }

    pub fn holds(&self, key: Letter) -> bool {
        self.building.keys.contains(&key) || self.found.iter().any(|it| it.0 == key)
    }

    /// The keys held from the start, and those found since.
    fn keys(&self) -> [String; 2] {
        [spell(self.building.key_ring().letters()), spell(self.found.iter().map(|it| it.0))]
    }

    fn locked_by_letter(&self) -> BTreeMap<Letter, Vec<Cell>> {
        let mut doors: BTreeMap<Letter, Vec<Cell>> = BTreeMap::new();
        for (letter, cell) in
            self.locked.iter().filter_map(|&it| Some((self.building.door_at(it)?, it)))
        {
            doors.entry(letter).or_default().push(cell);
        }
        doors
    }
}

impl Ledger for Inventory {
    fn apply(&mut self, op: Op, _: Option<Entry>) {
        let cell = op.node().map_or(Cell::default(), NodeId::cell);
        match op {
            Op::Skip(..) if !self.opened.contains(&cell) => _ = self.locked.insert(cell),
            Op::ClearMarks(_) => self.restarts += 1,
            Op::Note(Note { kind: &KEY, id, .. }) => self.found.push((Letter(id as u8), cell)),
            Op::Note(Note { kind: &WAIT, .. }) => self.has_waiting_lists = true,
            Op::Note(Note { kind: &DOOR, .. }) => {
                self.locked.remove(&cell);
                self.opened.insert(cell);
            }
            Op::Note(Note { kind: &DOCUMENT, .. }) => {
                *self.documents.entry(cell).or_default() += 1;
                self.count += 1;
            }
            _ => {}
        }
    }

    fn boxed_clone(&self) -> Box<dyn Ledger> {
        Box::new(self.clone())
    }
}

impl Panel for Inventory {
    fn title(&self) -> Phrase {
        say!("Keys", "열쇠")
    }

    fn summary(&self, _: &Scene, lang: Lang) -> String {
        let or_dash = |letters: String| if letters.is_empty() { "-".into() } else { letters };
        let (documents, restarts, keys) =
            (self.count, self.restarts, or_dash(self.keys().concat()));
        let doors = or_dash(spell(self.locked_by_letter().into_keys()).to_uppercase());
        if self.has_waiting_lists {
            say!(
                lang,
                "$ × {documents} · waiting {doors} · keys {keys}",
                "$ × {documents} · 대기 {doors} · 열쇠 {keys}"
            )
        } else {
            say!(
                lang,
                "$ × {documents} · {restarts} restart{s} · keys {keys}",
                "$ × {documents} · 초기화 {restarts} · 열쇠 {keys}",
                s = plural(restarts)
            )
        }
    }

    fn rows(&self, _: &Scene, lang: Lang, (columns, rows): (usize, usize)) -> Vec<Row> {
        let word = |word| vec![(lang.pick(word).to_owned(), Paint::Faint)];
        let dash = || vec![("-".to_owned(), Paint::Faint)];
        let held = |(heading, keys): (_, String)| {
            [word(heading), if keys.is_empty() { dash() } else { vec![(keys, Paint::Item)] }]
        };
        let held = [say!("at start", "처음 열쇠"), say!("found", "주운 열쇠")]
            .into_iter()
            .zip(self.keys())
            .flat_map(held);
        let doors = self.locked_by_letter();
        // The doors by place if that fits, or else by number, or else by letter alone.
        let detail = |level, cells: &[Cell]| match level {
            0 => cells.iter().take(columns).map(Cell::to_string).collect(),
            1 => format!("×{}", cells.len()),
            _ => String::new(),
        };
        let fits = |&level: &usize| {
            let widths = || doors.values().map(|cells| detail(level, cells).len() + 2);
            let widest = widths().max().unwrap_or(0);
            widest <= columns
                && 12 + widths().sum::<usize>() <= (columns - widest / 2) * rows.saturating_sub(2)
        };
        let level = (0..2).find(fits).unwrap_or(2);
        let mut locked = vec![word(if self.has_waiting_lists {
            say!("waiting", "대기 중인 문")
        } else {
            say!("locked", "잠긴 문")
        })];
        for (letter, cells) in &doors {
            locked.push(vec![
                (letter.door().to_string(), Paint::Barrier),
                (detail(level, cells), Paint::Text),
            ]);
        }
        locked.extend(doors.is_empty().then(dash));
        let counts = say!(
            lang,
            "documents {documents} · restarts {restarts}",
            "문서 {documents}개 · 초기화 {restarts}번",
            documents = self.count,
            restarts = self.restarts
        );
        vec![Row::Text(counts, Paint::Good), Row::Items(held.collect()), Row::Items(locked)]
    }

    /// A key or document that was taken, or a door that was opened, has a `'`.
    fn landmarks(&self, scene: &Scene, in_view: &[NodeId]) -> HashMap<NodeId, Landmark> {
        let landmark = |&node: &NodeId| {
            let (cell, tile) = (node.cell(), self.building.map.get(node.cell())?);
            let (is_used, paint) = match (Letter::of_key(tile), Letter::of_door(tile)) {
                (Some(key), _) => (self.holds(key) && scene.reached(node).is_some(), Paint::Item),
                (_, Some(_)) if self.opened.contains(&cell) => (true, Paint::Item),
                (_, Some(_)) => (false, Paint::Barrier),
                _ if tile == PAPERS => (self.documents.contains_key(&cell), Paint::Prize),
                _ => return None,
            };
            Some((node, Landmark::new(format!("{tile}{}", if is_used { "'" } else { "" }), paint)))
        };
        in_view.iter().filter_map(landmark).collect()
    }

    fn legend(&self) -> Legend {
        &[
            ("a", Paint::Item, say!("key", "열쇠")),
            ("A", Paint::Barrier, say!("door", "문")),
            ("A'", Paint::Item, say!("opened", "열림")),
            ("$", Paint::Prize, say!("document", "문서")),
            ("~", Paint::Ring, say!("outside", "바깥")),
            ("-", Paint::Wiped, say!("wiped", "지워짐")),
        ]
    }

    /// Restarts change the distances, but only what is reached and counted again matters.
    fn compared(&self, scene: &Scene, node: NodeId, _: Option<u32>) -> Option<u32> {
        scene.reached(node).map(|_| self.documents.get(&node.cell()).map_or(1, |&times| times))
    }
}
