//! What a search tells a user of the library.

use crate::search::Cell;

/// One entry of the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct State {
    /// Where it stands.
    pub cell: Cell,
    /// The jumps used so far; 0 in a problem without jumps.
    pub layer: u32,
    /// The moves made since its search began.
    pub dist: u32,
}

/// One step of a run. Passengers are numbered from 1, and keys go by their small letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A new search begins at this cell, with an empty queue and no marks.
    Start(Cell),
    /// A state joins the queue.
    Push(State),
    /// A state leaves the queue, to have its moves tried.
    Pop(State),
    /// The move to this state was tried, and it does not join the queue.
    Skip(State, Skip),
    /// A key that was not held is picked up.
    Key(Cell, char),
    /// A door is entered for the first time.
    Door(Cell, char),
    /// A locked door joins its key's waiting list.
    Wait(Cell, char),
    /// A document is counted.
    Document(Cell),
    /// Every mark but this cell's is wiped. The queue stays as it is.
    Reset(Cell),
    /// This passenger is one of several who are equally near.
    Candidate(Fare),
    /// The taxi picks its next passenger.
    Choose(Fare),
    /// The taxi moves one cell.
    Drive(Taxi),
    /// The passenger with this number gets in.
    Pickup(Taxi, u32),
    /// The passenger with this number gets out, and the refund is paid.
    Dropoff(Taxi, u32),
    /// The run is over. It is always the last event.
    Done(Ending),
}

/// Why a move leads nowhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Skip {
    /// It leaves the board.
    Outside,
    /// It lands on a wall.
    Wall,
    /// The state is marked already.
    Visited,
    /// The cell was reached before with fewer jumps.
    Pruned,
    /// It lands on a door that does not open.
    Locked,
    /// It is a legal move, which a mistake will not make.
    Refused,
}

/// A waiting passenger, as the taxi sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fare {
    /// The passenger's number.
    pub passenger: u32,
    /// Where they wait.
    pub cell: Cell,
    /// How far away the taxi takes them to be.
    pub dist: i32,
}

/// The taxi, just after an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Taxi {
    /// Where it stands.
    pub cell: Cell,
    /// The fuel left, any refund included.
    pub fuel: i64,
}

/// How a run ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// This state stands on a goal.
    Reached(State),
    /// There is no goal, and this state is the farthest.
    Farthest(State),
    /// The queue ran out before a goal was reached.
    NoPath,
    /// This many documents were counted.
    Documents(u32),
    /// Everyone was delivered, with this much fuel left.
    FuelLeft(i64),
    /// The passenger with this number cannot be fetched.
    PassengerUnreachable(u32),
    /// The passenger with this number cannot be delivered.
    DestinationUnreachable(u32),
    /// The taxi stopped here for lack of fuel.
    OutOfFuel(Cell),
    /// A mistake used up its step budget.
    OverBudget,
    /// A recorded program stopped, and this is what it printed.
    Printed(Option<i64>),
}

impl Ending {
    /// What the judge is told, or `None` if the run never got to an answer.
    pub fn answer(self) -> Option<i64> {
        match self {
            Self::Reached(state) | Self::Farthest(state) => Some(state.dist.into()),
            Self::Documents(count) => Some(count.into()),
            Self::FuelLeft(fuel) => Some(fuel),
            Self::NoPath
            | Self::PassengerUnreachable(_)
            | Self::DestinationUnreachable(_)
            | Self::OutOfFuel(_) => Some(-1),
            Self::OverBudget => None,
            Self::Printed(answer) => answer,
        }
    }
}

impl Event {
    /// The cell that the event is about.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Push(state) | Self::Pop(state) | Self::Skip(state, _) => Some(state.cell),
            Self::Start(cell) | Self::Document(cell) | Self::Reset(cell) => Some(cell),
            Self::Key(cell, _) | Self::Door(cell, _) | Self::Wait(cell, _) => Some(cell),
            Self::Candidate(fare) | Self::Choose(fare) => Some(fare.cell),
            Self::Drive(taxi) | Self::Pickup(taxi, _) | Self::Dropoff(taxi, _) => Some(taxi.cell),
            Self::Done(Ending::Reached(state) | Ending::Farthest(state)) => Some(state.cell),
            Self::Done(Ending::OutOfFuel(cell)) => Some(cell),
            Self::Done(_) => None,
        }
    }
}
