//! A place in a run, named by what happens there, such as `second key` or `after pop (1,2)`.

use super::FlawKind;
use crate::run::Run;
use crate::search::{NodeId, Op, Space};
use crate::solvers::{PROBLEMS, Puzzle, Variant};
use crate::stepper::{StepSize, Stepper};

/// A lesson's runs are made whole when it opens, so they have to be short.
const MOST_STEPS: u64 = 1_000_000;

const ORDINALS: [&str; 10] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

/// The words for the events that a place can name.
pub(super) fn event_names() -> impl Iterator<Item = &'static str> {
    let notes = PROBLEMS.iter().flat_map(|problem| problem.notes).map(|kind| kind.name);
    ["push", "pop", "skip", "reset", "search"].into_iter().chain(notes)
}

/// A place that has been found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moment {
    Step(u64),
    /// Where two runs diverge, at this step of the first.
    Divergence(u64),
    /// The end of every run. The first has this many steps.
    End(u64),
}

impl Moment {
    pub fn step(self) -> u64 {
        let (Self::Step(step) | Self::Divergence(step) | Self::End(step)) = self;
        step
    }
}

/// The runs of one stop, made to their ends.
pub(super) struct StopRuns(Vec<Run>);

impl StopRuns {
    pub fn new(
        puzzle: &Puzzle,
        variant: &'static Variant,
        versus: Option<&'static Variant>,
    ) -> Result<Self, FlawKind> {
        let run = |variant| {
            let mut run = Run::of_variant(puzzle, variant, false);
            run.stepper.index(MOST_STEPS);
            run.stepper.total().map(|_| run).ok_or(FlawKind::TooLong(MOST_STEPS))
        };
        [variant].into_iter().chain(versus).map(run).collect::<Result<_, _>>().map(Self)
    }

    pub fn first(&self) -> &Stepper {
        &self.0[0].stepper
    }

    pub fn find(&self, place: &str) -> Result<Moment, FlawKind> {
        match place.trim() {
            "start" => Ok(Moment::Step(0)),
            "end" => Ok(Moment::End(self.first().indexed())),
            "parting" => {
                let finding =
                    Run::compare(&self.0).ok_or(FlawKind::Needs("\"parting\"", "versus"))?;
                Ok(Moment::Divergence(finding.divergence.ok_or(FlawKind::NeverPart)?.steps[0]))
            }
            _ => {
                let named = Named::parse(place, &self.first().scene().space)
                    .ok_or_else(|| FlawKind::NotAPlace(place.into()))?;
                let step = named.step_in(self.first());
                step.map(Moment::Step).ok_or_else(|| FlawKind::NeverHappens(place.into()))
            }
        }
    }

    /// Where strides end between two steps.
    pub fn strides(&self, from: u64, to: u64, step_size: StepSize) -> Vec<Moment> {
        let mut moments = Vec::new();
        self.first().cursor_at(from).run_until(to, |scene, next| {
            let is_stop = scene.step() > from && scene.clock.stops_before(next, step_size);
            moments.extend(is_stop.then_some(Moment::Step(scene.step())));
            false
        });
        moments
    }
}

/// `[before|after] [ordinal] event [(position)]`, or `[ordinal] distance N`.
struct Named {
    side: Side,
    earlier: usize,
    target: Target,
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Before,
    On,
    /// When the pop that it belongs to has tried all its moves.
    After,
}

enum Target {
    Event(&'static str, Option<NodeId>),
    Distance(u32),
}

impl Named {
    fn parse(place: &str, space: &Space) -> Option<Self> {
        let (words, cell) = match place.split_once('(') {
            Some((words, position)) => {
                (words, Some(space.find(position.trim().strip_suffix(')')?)?))
            }
            None => (place, None),
        };
        let mut words = words.split_whitespace().peekable();
        let side = match words.next_if(|word| ["before", "after"].contains(word)) {
            Some("before") => Side::Before,
            Some(_) => Side::After,
            None => Side::On,
        };
        let earlier = words.next_if(|word| ordinal(word).is_some()).and_then(ordinal).unwrap_or(0);
        match (words.next()?, words.next(), words.next()) {
            ("distance", Some(dist), None) if side == Side::On && cell.is_none() => Some(Self {
                side: Side::Before,
                earlier,
                target: Target::Distance(dist.parse().ok()?),
            }),
            (word, None, _) => {
                let name = event_names().find(|&it| it == word)?;
                let name = if name == "search" { "start" } else { name };
                Some(Self { side, earlier, target: Target::Event(name, cell) })
            }
            _ => None,
        }
    }

    fn step_in(&self, run: &Stepper) -> Option<u64> {
        let (mut cursor, mut seen) = (run.cursor_at(0), 0);
        let is_found = cursor.run_until(u64::MAX, |scene, next| {
            seen += usize::from(match (&self.target, next) {
                (&Target::Event(name, at), _) => {
                    next.name() == name
                        && at.is_none_or(|at| next.node().map(NodeId::base) == Some(at))
                }
                (&Target::Distance(dist), Op::Pop(entry)) => {
                    entry.cost == dist && scene.clock.gap_before(next) != StepSize::Pop
                }
                _ => false,
            });
            seen > self.earlier
        });
        if self.side != Side::Before {
            cursor.next();
        }
        if self.side == Side::After {
            cursor.run_until(u64::MAX, |scene, next| scene.clock.stops_before(next, StepSize::Pop));
        }
        is_found.then(|| cursor.scene.step())
    }
}

/// How many come before the `second`, or the `12th`.
fn ordinal(word: &str) -> Option<usize> {
    let digits = ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending));
    let numbered = || digits?.parse::<usize>().ok()?.checked_sub(1);
    ORDINALS.iter().position(|&it| it == word).or_else(numbered)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{Document, InputText};
    use crate::search::Cell;

    fn runs() -> StopRuns {
        let document =
            Document::read(InputText::new("", "1\n2 4\n.aAb\n****\n0\n").unwrap(), None).unwrap();
        let puzzle = document.puzzles().next().unwrap();
        StopRuns::new(puzzle, puzzle.problem.default_variant(), None).unwrap()
    }

    #[test]
    fn a_place_is_on_before_or_after_the_event_that_it_names() {
        let runs = runs();
        let cursor = |place| runs.first().cursor_at(runs.find(place).unwrap().step());
        let second_key = cursor("second key").scene.last_op().unwrap();
        assert_eq!((second_key.name(), second_key.node()), ("key", Some(Cell::new(1, 4).into())));
        assert_eq!(cursor("key ( 1, 4 )").scene.last_op(), Some(second_key));
        assert_eq!(cursor("before 2nd key").next(), Some(second_key));
        assert!(cursor("after second key").scene.turn.contains(&second_key));
        assert!(matches!(cursor("after second key").next(), Some(Op::Pop(_))));
        assert!(cursor("distance 2").scene.frontier.iter().all(|entry| entry.cost == 2));
    }

    #[test]
    fn nonsense_is_told_apart_from_what_never_happens() {
        for place in ["keys", "0th key", "key 2", "pop (1)", "after distance 1", "second"] {
            assert!(matches!(runs().find(place), Err(FlawKind::NotAPlace(_))), "{place}");
        }
        for place in ["third key", "pop (9,9)", "distance 99", "pickup"] {
            assert!(matches!(runs().find(place), Err(FlawKind::NeverHappens(_))), "{place}");
        }
    }
}
