//! Where the taxi is, whom it serves and what each passenger has cost, and the panel that shows it.

use std::collections::HashMap;
use std::sync::Arc;

use unicode_width::UnicodeWidthStr;

use super::{
    CANDIDATE, CHOOSE, DRIVE, DROPOFF, NO_DESTINATION, NO_PASSENGER, PICKUP, Passenger, Town,
};
use crate::lang::{Lang, Phrase, say};
use crate::search::{Cell, End, Entry, NodeId, Note, Op};
use crate::stepper::{Landmark, Ledger, Legend, Panel, Row, Scene};
use crate::theme::Paint;

/// With more passengers than this, their numbers would run together.
const CROWD: usize = 30;

#[derive(Clone)]
pub(super) struct Trips {
    pub town: Arc<Town>,
    pub taxi: Cell,
    pub fuel: i64,
    /// The most fuel that the tank has held.
    fullest: i64,
    /// One for each passenger chosen, in order.
    pub all: Vec<Trip>,
    /// The passengers who tie for nearest and where they wait, until one is picked up.
    pub tied: Vec<(u32, Cell)>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Trip {
    pub passenger: u32,
    /// The fuel spent on getting to the passenger.
    pub approach: i64,
    /// The fuel spent with the passenger aboard, from the pickup on.
    pub ride: Option<i64>,
    /// The fuel paid back and the fuel then left, from the drop-off on.
    pub settled: Option<(i64, i64)>,
}

impl Trips {
    pub fn new(town: Town) -> Self {
        Self {
            taxi: town.taxi,
            fuel: town.fuel,
            fullest: town.fuel,
            all: vec![],
            tied: vec![],
            town: town.into(),
        }
    }

    /// The trip that is under way.
    pub fn current(&self) -> Option<&Trip> {
        self.all.last().filter(|trip| trip.settled.is_none())
    }

    /// The passenger who is aboard.
    pub fn rider(&self) -> Option<u32> {
        self.current().filter(|trip| trip.ride.is_some()).map(|trip| trip.passenger)
    }

    /// The passengers who have not been chosen yet, and where they wait.
    pub fn waiting(&self) -> impl Iterator<Item = (u32, Cell)> {
        let starts = (1..).zip(self.town.passengers.iter().map(|it| it.start));
        starts.filter(|it| self.all.iter().all(|trip| trip.passenger != it.0))
    }

    fn delivered(&self) -> usize {
        self.all.len() - usize::from(self.current().is_some())
    }
}

/// A tank that starts below the level counts as falling below it on the first cell.
pub(super) fn falls_below(scene: &Scene, op: Op, level: i64) -> bool {
    let was_above = |it: &Trips| it.fuel >= level || (it.all.len() == 1 && it.fuel == it.town.fuel);
    op.note(&DRIVE).is_some_and(|drive| drive.amount < level)
        && scene.ledger_of().is_some_and(was_above)
}

impl Ledger for Trips {
    fn apply(&mut self, op: Op, _: Option<Entry>) {
        let Op::Note(Note { kind, node: Some(node), id, amount }) = op else { return };
        let spent = self.fuel - amount;
        match (kind, self.all.last_mut()) {
            (&CANDIDATE, _) => return self.tied.push((id, node.cell())),
            (&CHOOSE, _) => return self.all.push(Trip { passenger: id, ..Trip::default() }),
            (&DROPOFF, Some(trip)) => trip.settled = Some((-spent, amount)),
            (&PICKUP, Some(trip)) => {
                (trip.approach, trip.ride) = (trip.approach + spent, Some(0));
                self.tied.clear();
            }
            (_, Some(trip)) => *trip.ride.as_mut().unwrap_or(&mut trip.approach) += spent,
            (_, None) => {}
        }
        (self.taxi, self.fuel, self.fullest) = (node.cell(), amount, self.fullest.max(amount));
    }

    fn boxed_clone(&self) -> Box<dyn Ledger> {
        Box::new(self.clone())
    }
}

impl Panel for Trips {
    fn title(&self) -> Phrase {
        say!("Fuel", "연료")
    }

    fn summary(&self, _: &Scene, lang: Lang) -> String {
        say!(
            lang,
            "Fuel {fuel} · delivered {count} of {all}",
            "연료 {fuel} · {all}명 중 {count}명 완료",
            fuel = self.fuel,
            count = self.delivered(),
            all = self.town.passengers.len()
        )
    }

    /// A gauge, and under it what each passenger cost and paid.
    fn rows(&self, _: &Scene, lang: Lang, (columns, rows): (usize, usize)) -> Vec<Row> {
        let passengers = self.town.passengers.len();
        let number = format!("{:>1$} ", self.fuel, self.fullest.to_string().len().max(2));
        let progress = format!(" {}/{passengers}", self.delivered());
        let width = columns.saturating_sub(number.len() + progress.len());
        let share = self.fuel.max(0) as f64 / self.fullest.max(1) as f64;
        let full = (share * width as f64).ceil() as usize;
        let paint = if share > 0.25 { Paint::Good } else { Paint::Bad };
        let gauge = Row::Fixed(vec![
            (number + &"█".repeat(full), paint),
            ("·".repeat(width.saturating_sub(full)) + &progress, Paint::Faint),
        ]);
        let widths: &[usize] = if columns >= 34 { &[9, 6, 7, 8] } else { &[8, 6, 8] };
        let row = |name: &str, cells: [&str; 4], paint| {
            let aligned = |(cell, width): (&str, &usize)| {
                " ".repeat(width.saturating_sub(cell.width())) + cell
            };
            let cells: String = cells.into_iter().zip(widths).map(aligned).collect();
            Row::Fixed(vec![(format!("{name:0$}{cells}", widths.len() + 1), paint)])
        };
        let headings = [
            say!("approach", "빈 차"),
            say!("ride", "운행"),
            say!("refund", "충전"),
            say!("left", "남음"),
        ];
        let mut table = vec![gauge, row("", headings.map(|it| lang.pick(it)), Paint::Faint)];
        let shown = passengers.min(rows.saturating_sub(2)).min(12);
        for trip in &self.all[self.all.len().saturating_sub(shown)..] {
            let ride = trip.ride.map_or(String::new(), |ride| (-ride).to_string());
            let (refund, left) = trip
                .settled
                .map_or_else(Default::default, |it| (format!("{:+}", it.0), it.1.to_string()));
            let paint = if trip.settled.is_some() { Paint::Text } else { Paint::Caution };
            table.push(row(
                &format!("P{}", trip.passenger),
                [&(-trip.approach).to_string(), &ride, &refund, &left],
                paint,
            ));
        }
        // The panel keeps its height as the table fills.
        table.resize(2 + shown, Row::Fixed(Vec::new()));
        table
    }

    fn landmarks(&self, _: &Scene, _: &[NodeId]) -> HashMap<NodeId, Landmark> {
        let (town, chosen) = (&self.town, self.current().map(|trip| trip.passenger));
        let is_named = |number| town.passengers.len() <= CROWD || chosen == Some(number);
        let label = |number| if is_named(number) { format!("P{number}") } else { "P".to_owned() };
        let waiting = (1..)
            .zip(&town.passengers)
            .map(|(number, it)| (it.start, Landmark::new(label(number), Paint::Item)));
        let mut landmarks: HashMap<_, _> = waiting.collect();
        for trip in self.all.iter().filter(|trip| trip.ride.is_some()) {
            landmarks.remove(&town.passenger(trip.passenger).start);
        }
        for &(number, cell) in self.tied.iter().filter(|it| Some(it.0) != chosen) {
            landmarks.insert(cell, Landmark::new(format!("P{number}?"), Paint::Jump));
        }
        if let Some(number) = self.rider() {
            landmarks.insert(
                town.passenger(number).destination,
                Landmark::new(format!("D{number}"), Paint::Prize),
            );
        }
        let company = landmarks.get(&self.taxi).map_or("", |it| &it.label[..1]);
        landmarks.insert(
            self.taxi,
            Landmark { is_on_top: true, ..Landmark::new(format!("T{company}"), Paint::Start) },
        );
        landmarks.into_iter().map(|(cell, landmark)| (cell.into(), landmark)).collect()
    }

    fn legend(&self) -> Legend {
        &[
            ("T", Paint::Start, say!("taxi", "택시")),
            ("P1", Paint::Item, say!("waits", "승객")),
            ("D1", Paint::Prize, say!("destination", "목적지")),
            ("P1?", Paint::Jump, say!("tie", "동률")),
        ]
    }

    /// The road that the taxi is on, from the choice to the arrival.
    fn route(&self, scene: &Scene) -> Option<NodeId> {
        let (trip, Op::Note(note) | Op::Done(End::Noted(note))) =
            (self.all.last()?, scene.last_op()?)
        else {
            return None;
        };
        let Passenger { start, destination } = self.town.passenger(trip.passenger);
        match *note.kind {
            CANDIDATE | NO_PASSENGER | NO_DESTINATION => None,
            _ if trip.ride.is_none() || *note.kind == PICKUP => Some(start.into()),
            _ => Some(destination.into()),
        }
    }

    fn home(&self, _: &Scene) -> NodeId {
        self.taxi.into()
    }
}
