//! For each sentence that a finding may have, the check that it is true.
//!
//! A sentence is looked up by its pattern: `WHO` for its subject, `#` for a number, `@` for a cell
//! and `` ` ` `` for a piece of source. One with no check here fails the test.

use bfscope::{Ending, Event, Skip};

use super::observed::{Case, Observed, Turn, cell};
use crate::naive::{self, Cell};

/// The parts of a sentence that its pattern leaves out.
#[derive(Default)]
struct Parts {
    cells: Vec<Cell>,
    numbers: Vec<i64>,
    quotes: Vec<String>,
    /// Those of earlier sentences: the last move that one spoke of.
    from: Cell,
    to: Cell,
}

pub fn check(story: &str, case: &Case, runs: &[Observed; 2]) {
    let (mut parts, mut subject) = (Parts::default(), 1);
    for sentence in story.trim_end_matches('.').split(". ") {
        let (who, rest) = subject_of(sentence);
        subject = who.unwrap_or(subject);
        let pattern = parts.take_from(&rest);
        let is_true = holds(&pattern, &parts, case, &runs[subject], runs)
            .unwrap_or_else(|| panic!("no check for {pattern:?} in {story:?}\n{}", case.text));
        assert!(is_true, "{sentence:?} is false in {story:?}\n{}", case.text);
        match parts.cells[..] {
            [from, to, ..] => (parts.from, parts.to) = (from, to),
            [to] => parts.to = to,
            [] => {}
        }
    }
}

/// Whether the right run or the suspect is the subject, and the sentence with `WHO` in its place.
fn subject_of(sentence: &str) -> (Option<usize>, String) {
    let words: Vec<&str> = sentence.splitn(4, ' ').collect();
    match words[..] {
        ["The", name, "search", rest] => {
            (Some(usize::from(name != "correct")), format!("WHO {rest}"))
        }
        ["Your", "program", ..] => (Some(1), sentence.replacen("Your program", "WHO", 1)),
        ["It", ..] | ["So", "it", ..] => (None, sentence.into()),
        _ => (Some(1), sentence.into()),
    }
}

impl Parts {
    fn take_from(&mut self, sentence: &str) -> String {
        self.quotes = sentence.split('`').skip(1).step_by(2).map(str::to_owned).collect();
        (self.cells, self.numbers) = (Vec::new(), Vec::new());
        let plain = sentence.split('`').step_by(2).collect::<Vec<_>>().join("`");
        // The values of a test are checked with the recorder.
        let plain =
            plain.split(" is true, with").next().unwrap().split(" is false, with").next().unwrap();
        let plain = plain.trim_end_matches(" is true").trim_end_matches(" is false");
        let mut word = |word: &str| {
            let bare = word.trim_end_matches([',', ':']).trim_end_matches("'s");
            let pair = bare.strip_prefix('(').and_then(|it| it.strip_suffix(')')?.split_once(','));
            let sign = match (pair, bare.parse()) {
                (Some((row, col)), _) => {
                    self.cells.push((row.parse().unwrap(), col.parse().unwrap()));
                    "@"
                }
                (_, Ok(number)) => {
                    self.numbers.push(number);
                    "#"
                }
                _ if matches!(bare, "B" | "C") => "A",
                _ => bare,
            };
            word.replacen(bare, sign, 1)
        };
        let pattern = plain.split(' ').map(&mut word).collect::<Vec<_>>().join(" ");
        pattern
            .replace("# jumps", "# jump")
            .replace("# steps", "# step")
            .replace("# moves", "# move")
    }
}

fn holds(
    pattern: &str,
    parts: &Parts,
    case: &Case,
    run: &Observed,
    runs: &[Observed; 2],
) -> Option<bool> {
    let get = |index: usize| parts.cells.get(index).copied().unwrap_or_default();
    let number = |index: usize| parts.numbers.get(index).copied().unwrap_or_default();
    let (a, b, n, m) = (get(0), get(1), number(0), number(1));
    let (from, to, [right, theirs]) = (parts.from, parts.to, runs);
    let quote = parts.quotes.last().map_or("", String::as_str);
    let tile = |cell: Cell| case.tiles.get(&cell).copied().unwrap_or(' ');
    let span = |one: Cell, other: Cell| (one.0 - other.0).pow(2) + (one.1 - other.1).pow(2);
    let skips = |why: &[Skip]| {
        run.turns.iter().flat_map(|it| &it.skips).any(|it| it.0 == to && why.contains(&it.1))
    };
    let tries = |turn: &Turn, to: Cell| {
        turn.pushes.iter().any(|it| it.cell == to) || turn.skips.iter().any(|it| it.0 == to)
    };
    let has_key = |run: &Observed, door: Cell| {
        let key = tile(door).to_ascii_lowercase();
        let mut keys = case.tiles.iter().filter(|it| *it.1 == key);
        case.held.contains(key) || keys.any(|it| run.pushes(*it.0).next().is_some())
    };
    let told = |is_it: &dyn Fn(Event) -> bool| run.events.iter().copied().any(is_it);
    let ends = |ending: Ending| run.events.last() == Some(&Event::Done(ending));
    let counted = |run: &Observed, at: Cell| {
        run.events.iter().filter(|it| matches!(it, Event::Document(it) if cell(*it) == at)).count()
    };
    let values = || run.changes.iter().filter(|it| it.0 == parts.quotes[0]);
    let road = |from: Cell, to: Cell| case.roads(from).get(&to).copied();
    let chosen = || {
        right
            .events
            .iter()
            .filter_map(|it| if let Event::Choose(it) = it { Some(it) } else { None })
    };
    let goal = *case.tiles.keys().max().unwrap();
    let last_taken = run.turns.iter().rev().find_map(|it| it.taken).map(|it| it.cell);
    let searches_from = |from: Cell| run.searches().filter(move |it| it[0].pushes[0].cell == from);

    Some(match pattern {
        // Moves.
        "WHO steps from @ to @, at distance #" => span(a, b) == 1 && run.moves(a, b).any(|it| it.dist == n),
        "WHO jumps from @ to @, at distance #" => span(a, b) == 5 && run.moves(a, b).any(|it| it.dist == n),
        "WHO goes from @ to @, at cost #" => run.moves(a, b).any(|it| it.dist == n),
        "WHO goes on from @ to @" => run.moves(a, b).next().is_some(),
        "WHO starts from @" => run.pushes(a).any(|it| it.dist == 0),
        "WHO queues @ again, with # jump unspent" => {
            let again = |it: &super::observed::Entry| run.pushes(a).any(|one| one.layer > it.layer && one.dist <= it.dist);
            run.pushes(a).filter(again).any(|it| case.numbers[0] - it.layer == n)
        }
        "WHO jumps from @ to @ with no jump left: K is #" => n == case.numbers[0] && run.moves(a, b).any(|it| it.layer > n),
        "WHO goes to @, which is a wall" => tile(a) == '#' && run.pushes(a).next().is_some(),
        "WHO goes to @, which is off the board" => tile(a) == ' ' && run.pushes(a).next().is_some(),
        "WHO has it marked already" => skips(&[Skip::Visited, Skip::Pruned]),
        "WHO has marked it at cost #, and keeps that" => skips(&[Skip::Visited]) && run.pushes(to).last()?.dist == n,
        "WHO refuses that move" => skips(&[Skip::Refused]),
        "WHO skips that move: it is a wall" => skips(&[Skip::Wall]),
        "WHO skips that move: it is off the board" => skips(&[Skip::Outside]),
        "WHO never tries that move with # jump used" => {
            run.turns_at(from).filter(|it| it.taken.unwrap().layer == n).all(|it| !tries(it, to))
        }
        "WHO never tries that move" => run.turns_at(from).all(|it| !tries(it, to)),
        "From @ it never tries the move to @" => run.moves(a, b).next().is_none(),
        "WHO leaves @ waiting in its stack" | "WHO leaves @ waiting in its queue" | "WHO takes the goal while @ still waits" => run.is_left_waiting(a),
        "WHO pushes it too, but then comes to it by a longer way, at distance #" => run.pushes(to).any(|it| it.dist == n) && run.pushes(to).any(|it| it.dist < n),
        "WHO first reaches @ at distance #" => run.pushes(a).map(|it| it.dist).min() == Some(n),
        "WHO never reaches @" | "It never gets to @" => run.pushes(a).next().is_none(),
        "By distance #, yours has queued @ only with # jump used, never with # jump used" => {
            run.pushes(a).filter(|it| it.dist <= n).map(|it| it.layer).min() == Some(m) && m > number(2)
        }

        // Endings.
        "It never gets to the goal" => ends(Ending::NoPath),
        "So it loses the shortest way" => run.answer > right.answer,
        "So it pays # in # step, against # in #" => (run.answer, right.answer) == (Some(n), Some(number(2))),
        "WHO takes @ as the goal, and stops" => told(&|it| matches!(it, Event::Done(Ending::Reached(it)) if cell(it.cell) == a)),
        "WHO goes past it" => run.turns_at(to).next().is_some() && run.answer != right.answer,
        "WHO takes the goal @ at distance #, and does not stop there" => {
            let at = run.turns.iter().position(|it| it.taken.is_some_and(|it| (it.cell, it.dist) == (a, n)))?;
            a == goal && (at + 1 < run.turns.len() || run.answer == Some(-1))
        }
        "Your search ends after taking @, with the goal @ still in the queue" => last_taken == Some(a) && b == goal && run.is_left_waiting(b),
        "Yours stops first, with # state still queued" | "Yours stops first, with # states still queued" => {
            run.turns.iter().map(|it| it.pushes.len() as i64 - i64::from(it.taken.is_some())).sum::<i64>() == n
        }
        "Here the start is the goal, which takes no move" => case.tiles.len() == 1,
        "No wrong move or distance was found in your program's search" => {
            let is_legal = |turn: &Turn| turn.pushes.iter().all(|it| tile(it.cell) != '#');
            run.turns.iter().all(is_legal)
        }
        _ if pattern.ends_with("reads the board as # wide, # high") => (n, m) == (case.numbers[2], case.numbers[1]),

        // Lines of source.
        "Line # turns down the move from @ to @: `" => {
            let refuses = |turn: &Turn| turn.lines.contains(&n) && !tries(turn, b);
            run.has_line(n, quote) && run.turns_at(a).any(refuses)
        }
        "At @, line # turns moves down: `" => run.has_line(n, quote) && run.turns_at(a).any(|it| it.lines.contains(&n)),
        "Line # queues it" => run.has_line(n, "append"),
        "At line #, `" | "Line # lets it in again: `" => run.has_line(n, quote),
        "Line # prints the answer" => run.has_line(n, "print"),
        "The search ends at line #" => run.has_line(n, ""),
        "The search ends at line #, after line # finds that `" => run.has_line(n, "") && run.has_line(m, quote),
        "` follows the right fuel as far as #" => values().any(|it| it.1 == n),
        "` follows the right fuel as far as #, and changes no more" => values().next_back()?.1 == n,
        "Line # gives ` its first value, #, which is not the right fuel: `" => {
            run.has_line(n, quote) && values().next()?.1 == m
        }
        "Then line # makes it #: `" => run.has_line(n, quote) && run.changes.iter().any(|it| (it.2, it.1) == (n, m)),
        "` keeps pace with the moves until @: that is # move from the start, and gets #" => {
            run.pushes(a).any(|it| it.dist == n) && values().any(|it| it.1 == m) && n != m
        }

        // Keys.
        "WHO goes through door A at @" => tile(a).is_ascii_uppercase() && run.pushes(a).next().is_some(),
        "WHO goes through door A at @ without its key" => run.pushes(a).next().is_some() && !has_key(right, a),
        "WHO finds the key too, but never opens that door" => has_key(run, to) && run.pushes(to).next().is_none(),
        "WHO has no key for it in this building" => !has_key(run, to),
        "WHO has no way to get to that door" => run.turns.iter().all(|it| !tries(it, to)),
        "WHO never gets through door A at @, although it reaches its key at @" => {
            tile(b) == tile(a).to_ascii_lowercase() && run.pushes(b).next().is_some() && run.pushes(a).next().is_none()
        }
        "WHO never gets through door A at @, although its key is held from the start" => {
            case.held.contains(tile(a).to_ascii_lowercase()) && run.pushes(a).next().is_none()
        }
        "WHO never enters the building at @" => run.pushes(a).next().is_none(),
        "So it misses a document" => case.tiles.keys().any(|&it| counted(right, it) > counted(run, it)),
        "WHO comes back to the document at @ after a restart, and counts it twice" => counted(run, a) >= 2,
        "WHO counts it once" => counted(run, to) == 1,
        "The document at @ is queued # times, and must count once" => tile(a) == '$' && run.pushes(a).count() as i64 == n,

        // The taxi.
        "WHO chooses passenger # at @, at distance #" => told(&|it| matches!(it, Event::Choose(it) if (it.passenger.into(), cell(it.cell), it.dist.into()) == (n, a, m))),
        "WHO picks up passenger #, with # fuel" => told(&|it| matches!(it, Event::Pickup(taxi, who) if (who.into(), taxi.fuel) == (n, m))),
        "WHO delivers passenger # to @, and has # fuel" => told(&|it| matches!(it, Event::Dropoff(taxi, who) if (who.into(), cell(taxi.cell), taxi.fuel) == (n, a, m))),
        "WHO fails at @, out of fuel" => told(&|it| matches!(it, Event::Done(Ending::OutOfFuel(at)) if cell(at) == a)),
        "WHO finds no way to passenger #" => ends(Ending::PassengerUnreachable(n as u32)),
        "WHO finds no way to passenger #'s destination" => ends(Ending::DestinationUnreachable(n as u32)),
        "WHO ends its shift" => ends(Ending::FuelLeft(run.answer?)),
        "From @, your program takes the passenger at @, at distance #" => road(a, b) == Some(n) && searches_from(b).next().is_some(),
        "From @, your program takes the passenger at @, to whom there is no road" => road(a, b).is_none() && searches_from(b).next().is_some(),
        "A tie goes to the smaller row, then the smaller column" => chosen().any(|it| cell(it.cell) < to && road(from, cell(it.cell)) == road(from, to)),
        "The correct taxi takes the passenger at @, at distance #" => chosen().any(|it| (cell(it.cell), it.dist.into()) == (a, n)),
        "The correct taxi takes its passenger from @ to @, at distance #" => road(a, b) == Some(n),
        "The ride from @ to @ takes all of the # fuel left, and arriving with exactly # is allowed" => {
            road(a, b) == Some(n) && right.events.iter().any(|it| matches!(it, Event::Pickup(taxi, _) if (cell(taxi.cell), taxi.fuel) == (a, n)))
        }
        "The drive from @ to @ takes # fuel, and only # is left" => road(a, b) == Some(n) && n > m && naive::taxi(&case.text) == [-1],
        "No road leads from @ to @" => road(a, b).is_none(),
        "No road leads from @ to a waiting passenger" => matches!(right.events.last()?, Event::Done(Ending::PassengerUnreachable(_))),
        "WHO drives on where the taxi must stop" => right.answer == Some(-1) && run.searches().count() > right.searches().count(),
        "Your search from @ runs out of entries, and never queues @, at distance #" => {
            let last = searches_from(a).last()?;
            let pushes = || last.iter().flat_map(|it| &it.pushes);
            let is_dry = pushes().count() == last.iter().filter(|it| it.taken.is_some()).count();
            is_dry && pushes().all(|it| it.cell != b) && road(a, b) == Some(n)
        }
        "A passenger waits under the taxi at @, at distance #" => chosen().any(|it| (cell(it.cell), it.dist) == (a, 0)),
        "WHO searches on from there, and answers #" | "WHO searches from there until its queue is empty, and answers # with no further search" => {
            let last = run.searches().last()?;
            let goes_on = last.len() > 1 || pattern.contains("empty");
            last[0].pushes[0].cell == to && goes_on && run.answer == Some(n)
        }
        "WHO stops with a passenger still to serve" => (run.searches().count() as i64) < 2 * case.numbers[1],
        "Your program's next search starts at @, where the taxi should be at @" => a != b && searches_from(a).next().is_some(),
        "WHO searches from @ again, although it has already carried the passenger who waited there" => searches_from(a).count() > 1,
        "It runs # search, where the correct taxi runs #" | "It runs # searches, where the correct taxi runs #" => {
            [theirs, right].map(|it| it.searches().count() as i64) == [n, m]
        }
        // These say what is not known, or quote the catalogue of mistakes.
        "Its searches do not show whom it picks up" => true,
        _ if pattern.starts_with("The mistake: ") => true,
        _ => return None,
    })
}
