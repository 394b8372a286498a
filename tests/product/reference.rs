//! `SOURCE FILE --reference RIGHT`: a program beside a right one, on a problem that is not known.

use std::collections::HashMap;
use std::fs;

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::pty::{self, END, Pty};
use crate::run::{BINARY, Output, command, finish};

/// The fewest steps from corner to corner.
const MAZE: &str = r##"from collections import deque
h, w = map(int, input().split())
g = [input() for _ in range(h)]
moves = [(1, 0), (0, 1), (-1, 0), (0, -1)]
dist = [[-1] * w for _ in range(h)]
dist[0][0] = 0
q = deque([(0, 0)])
while q:
    r, c = q.popleft()
    for dr, dc in moves:
        a, b = r + dr, c + dc
        if 0 <= a < h and 0 <= b < w:
            if g[a][b] != "#" and dist[a][b] < 0:
                dist[a][b] = dist[r][c] + 1
                q.append((a, b))
print(dist[h - 1][w - 1])
"##;
const BOARD: &str = "5 6\n...#..\n##.#..\n...#..\n.####.\n......\n";

/// How many computers the first one is linked to.
const LINKS: &str = "from collections import deque
n, m = map(int, input().split())
links = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    links[a].append(b)
    links[b].append(a)
seen = [False] * (n + 1)
seen[1] = True
count = 0
q = deque([1])
while q:
    v = q.popleft()
    for u in links[v]:
        if not seen[u]:
            seen[u] = True
            count += 1
            q.append(u)
print(count)
";
const NETWORK: &str = "7 6\n1 2\n2 3\n5 1\n5 6\n3 1\n4 7\n";

/// Other right ways to write [`MAZE`], each as the parts to replace.
const STYLES: [&[(&str, &str)]; 5] = [
    &[("[(1, 0), (0, 1), (-1, 0), (0, -1)]", "[(0, -1), (-1, 0), (0, 1), (1, 0)]")],
    &[("r, c = q", "c, r = q"), ("append((a, b))", "append((b, a))")],
    &[
        ("deque([(0, 0)])", "deque([(1, 1)])"),
        ("r, c = q.popleft()", "r, c = q.popleft(); r -= 1; c -= 1"),
        ("append((a, b))", "append((a + 1, b + 1))"),
    ],
    &[("q.popleft()", "q.popleft()\n    if (r, c) == (h - 1, w - 1): break")],
    &[
        ("print(dist[h - 1][w - 1]", "print(dist[0][0]"),
        ("dist[0][0] = 0", "dist[h - 1][w - 1] = 0"),
        ("[(0, 0)]", "[(h - 1, w - 1)]"),
    ],
];

/// A folder with mine.py, right.py and input.txt.
pub struct Desk(TempDir);

impl Desk {
    pub fn new(mine: &str, right: &str, input: &str) -> Self {
        let desk = Self(TempDir::new().unwrap());
        for (name, text) in [("mine.py", mine), ("right.py", right), ("input.txt", input)] {
            desk.write(name, text);
        }
        desk
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn call(&self, words: &str) -> Output {
        let mut command = command(&words.split_whitespace().collect::<Vec<_>>());
        command.current_dir(self.0.path());
        finish(command, "")
    }

    pub fn run(&self, verb: &str, options: &str) -> Output {
        self.call(&format!("{verb} mine.py input.txt --reference right.py {options}"))
    }

    pub fn report(&self) -> Value {
        let output = self.run("diff", "--json --no-changes");
        let report: Value = serde_json::from_str(&output.stdout).expect(&output.stderr);
        assert_eq!(output.status, i32::from(report["verdict"] == "differs"));
        report
    }

    fn open(&self) -> Pty {
        let mut command =
            pty::program(BINARY, &["mine.py", "input.txt", "--reference", "right.py"]);
        command.cwd(self.0.path());
        Pty::spawn(command, 200, 45)
    }
}

pub fn edited(source: &str, edits: &[(&str, &str)]) -> String {
    edits.iter().fold(source.into(), |source: String, (old, new)| {
        assert!(source.contains(old), "{old}");
        source.replacen(old, new, 1)
    })
}

fn example(file: &str) -> String {
    fs::read_to_string(format!("{}/src/examples/programs/{file}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

/// Seeded boards of 4 by 5, with open corners.
fn boards() -> impl Iterator<Item = String> {
    let rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let mut runner = TestRunner::new_with_rng(Config::default(), rng);
    let walls = proptest::collection::vec(proptest::bool::weighted(0.25), 20);
    std::iter::repeat_with(move || {
        let walls = walls.new_tree(&mut runner).unwrap().current();
        let tile = |at: usize| if walls[at] && !at.is_multiple_of(19) { '#' } else { '.' };
        let row = |row: usize| (5 * row..5 * row + 5).map(tile).chain(['\n']);
        format!("4 5\n{}", (0..4).flat_map(row).collect::<String>())
    })
}

type Cell = (i32, i32);

/// The distances on a board by these moves, worked out with no queue.
fn distances(board: &str, moves: &[Cell], is_open: fn(char) -> bool) -> HashMap<Cell, i32> {
    let tile = |(row, col): Cell| {
        board.lines().skip(1).nth(row.try_into().ok()?)?.chars().nth(col.try_into().ok()?)
    };
    let mut found = HashMap::from([((0, 0), 0)]);
    for distance in 0..20 {
        let level: Vec<Cell> =
            found.iter().filter(|it| *it.1 == distance).map(|it| *it.0).collect();
        let next =
            level.iter().flat_map(|at| moves.iter().map(move |by| (at.0 + by.0, at.1 + by.1)));
        for cell in next.filter(|&it| tile(it).is_some_and(is_open)) {
            found.entry(cell).or_insert(distance + 1);
        }
    }
    found
}

/// The first cell that a story names after these words.
fn cell_after(story: &str, words: &str) -> Cell {
    let rest = story.split_once(words).expect(story).1.split_once('(').expect(story).1;
    let (row, col) = rest.split_once(')').unwrap().0.split_once(',').unwrap();
    (row.parse().unwrap(), col.parse().unwrap())
}

/// How many cells a frame marks as different.
fn marks(frame: &str) -> usize {
    frame.replace("≠ differs", "").matches('≠').count()
}

fn number_after(story: &str, words: &str) -> i32 {
    story.split_once(words).expect(story).1.split([',', '.']).next().unwrap().parse().unwrap()
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

/// Puts a bug into a right program. The finding must say `words`, and show the line with `culprit`.
#[track_caller]
pub fn assert_found(right: &str, input: &str, bug: (&str, &str), words: &str, culprit: &str) {
    let wrong = edited(right, &[bug]);
    let report = Desk::new(&wrong, right, input).report();
    assert_has(report["finding"].as_str().unwrap_or_default(), words);
    let line = wrong.lines().position(|it| it.contains(culprit)).unwrap() + 1;
    assert!(report["lines"].as_array().unwrap().contains(&json!(line)), "line {line}: {report}");
}

#[needs::tools("python3")]
#[test]
fn a_move_that_is_made_or_lost_on_a_grid_gets_its_line() {
    assert_found(MAZE, BOARD, ("!= \"#\"", "!= \"*\""), "Your program goes from", "\"*\"");
    assert_found(MAZE, BOARD, ("0 <= b", "0 < b"), "`0 < b < w` is false, with b = 0", "0 < b");
    assert_found(MAZE, BOARD, ("(0, -1)]", "(0, 1)]"), "never tries the move to (2,1)", "moves =");
    assert_found(MAZE, BOARD, ("(-1, 0)", "(1, 1)"), "Your program goes from", "moves =");
}

#[needs::tools("python3")]
#[test]
fn a_search_that_ends_too_soon_or_pops_out_of_turn_gets_its_line() {
    let stop = ("q.popleft()", "q.popleft()\n    if r == h - 1: break");
    assert_found(MAZE, BOARD, stop, "The search ends at line 10", "break");
    let open = "4 4\n....\n....\n....\n....\n";
    let right = edited(MAZE, &[("[h - 1][w - 1]", "[h - 1][0]")]);
    assert_found(&right, open, ("q.popleft()", "q.pop()"), "is waiting", "q.pop()");
}

#[needs::tools("python3")]
#[test]
fn faults_on_a_graph_and_on_a_line_get_their_lines() {
    let one_way = ("    links[b].append(a)\n", "");
    assert_found(LINKS, NETWORK, one_way, "The reference goes from 1 to 5", "links[a]");
    assert_found(LINKS, NETWORK, ("seen[1] = True", ""), "queues 1 a second time", "not seen");
    let (right, input) = (example("dijkstra.py"), example("dijkstra.txt"));
    let keeps_the_first = (" or cost + toll < best[neighbour]", "");
    assert_found(&right, &input, keeps_the_first, "at cost", "not in best");
    let line = "from collections import deque
n, k = map(int, input().split())
d = {n: 0}
q = deque([n])
while k not in d:
    x = q.popleft()
    for y in (x - 1, x + 1, 2 * x):
        if 0 <= y <= 2 * k and y not in d:
            d[y] = d[x] + 1
            q.append(y)
print(d[k])
";
    assert_found(line, "4 15\n", ("<= 2 * k", "<= k"), "goes from 8 to 16", "<= k");
}

#[needs::tools("python3")]
#[test]
fn one_mark_for_two_states_is_found_where_it_turns_the_second_away() {
    let one_mark = ("(r, c, walls) not in distance", "{(r, c, 0), (r, c, 1)}.isdisjoint(distance)");
    let input = "4 3\n.#.\n...\n###\n##.\n";
    assert_found(
        &example("wall.py"),
        input,
        one_mark,
        "isdisjoint(distance)` is false",
        "isdisjoint",
    );
}

#[needs::tools("python3")]
#[test]
fn a_start_that_is_passed_over_gets_its_loop() {
    let right = edited(
        &example("islands.py"),
        &[("print(f\"island {islands}: size {", "("), ("}\")", ")")],
    );
    let bug = ("enumerate(line)", "enumerate(line[:-2])");
    assert_found(
        &right,
        "2 5\nLL~~L\nL~~~L\n",
        bug,
        "The reference makes a search from (0,4)",
        ":-2",
    );
}

#[needs::tools("python3")]
#[test]
fn a_queue_that_is_not_emptied_between_cases_is_found() {
    let right = "from collections import deque
q = deque()
for _ in range(int(input())):
    n, k = map(int, input().split())
    q.clear()
    q.append((n, 0))
    seen = {n}
    while q:
        x, d = q.popleft()
        if x == k:
            print(d)
            break
        for y in (x - 1, x + 1, 2 * x):
            if y not in seen:
                seen.add(y)
                q.append((y, d + 1))
";
    assert_found(right, "2\n3 7\n20 8\n", ("q.clear()", ""), "left waiting", "(n, 0)");
    assert_found(right, "2\n3 7\n20 8\n", ("q.clear()", ""), "left waiting", "q = deque()");

    let shared = edited(
        right,
        &[
            ("q = deque()", "q = deque()\nseen = set()"),
            ("seen = {n}", "seen.clear(); seen.add(n)"),
        ],
    );
    let words = "reads `seen`, which line 16 has changed in an earlier round of the loop at line 4";
    assert_found(&shared, "2\n3 7\n8 6\n", ("seen.clear(); ", ""), words, "seen = set()");
}

#[needs::tools("python3")]
#[test]
fn a_search_is_reached_behind_a_large_table_and_before_a_crash() {
    let right = "from collections import deque
n, k = map(int, input().split())
d = [None for _ in range(200001)]
d[n] = 0
q = deque([n])
while q:
    x = q.popleft()
    for y in (x - 1, x + 1):
        if 0 <= y < 30 and d[y] is None:
            d[y] = d[x] + 1
            q.append(y)
print(d[k] + 0)
";
    for culprit in ["0 < y", "print"] {
        assert_found(
            right,
            "3 0\n",
            ("0 <= y", "0 < y"),
            "turns down the move from 1 to 0",
            culprit,
        );
    }
}

#[needs::tools("python3")]
#[test]
fn a_move_is_not_called_untried_because_its_push_never_runs() {
    let spread = "def spread(a, b, cost):
    if 0 <= a < h and 0 <= b < w and g[a][b] != '#' and dist[a][b] < 0:
        dist[a][b] = cost
        q.append((a, b))
while q:
    r, c = q.popleft()
    for dr, dc in moves:
        spread(r + dr, c + dc, dist[r][c] + 1)
print(dist[h - 1][w - 1])
";
    let right = format!("{}{spread}", MAZE.split("while q:").next().unwrap());
    let bug = ("0 <= a", "0 < a");
    assert_found(&right, "2 2\n..\n#.\n", bug, "The reference goes from (0,0) to (0,1)", "0 < a");
    let report = Desk::new(&edited(&right, &[bug]), &right, "2 2\n..\n#.\n").report();
    assert!(!report["finding"].as_str().unwrap().contains("never tries"), "{report}");
}

#[needs::tools("python3")]
#[test]
fn a_test_inside_a_function_and_a_branch_that_is_not_come_to_get_their_lines() {
    let is_open = ("while q:", "def is_open(a, b):\n    return g[a][b] != '#'\nwhile q:");
    let right = edited(MAZE, &[is_open, ("g[a][b] != \"#\"", "is_open(a, b)")]);
    assert_found(&right, BOARD, ("'#'", "'*'"), "Your program goes from", "'*'");

    let lift = "from collections import deque
top, start, goal = map(int, input().split())
d = {start: 0}
q = deque([start])
while q:
    x = q.popleft()
    if x < top and x + 1 not in d:
        d[x + 1] = d[x] + 1
        q.append(x + 1)
    if x > 1 and x - 1 not in d:
        d[x - 1] = d[x] + 1
        q.append(x - 1)
print(d.get(goal, -1))
";
    assert_found(lift, "3 2 1\n", ("if x > 1", "elif x > 1"), "goes from 2 to 1", "elif");
}

#[needs::tools("python3")]
#[test]
fn the_right_words_in_another_order_get_the_loop_that_prints() {
    let listing = "found = [v for v in range(n, 0, -1) if seen[v]]\nfound.sort()\nfor v in found:\n    print(v)";
    let right = edited(LINKS, &[("print(count)", listing)]);
    assert_found(&right, NETWORK, ("found.sort()\n", ""), "in another order", "for v in found");
}

#[needs::tools("python3")]
#[test]
fn with_the_searches_right_the_bookkeeping_is_shown() {
    let words = "No difference that bears on the output";
    assert_found(MAZE, BOARD, ("[h - 1][w - 1]", "[h - 1][h - 1]"), words, "print");
    let miscount = ("dist[r][c] + 1", "dist[r][c] + 1 + (a == 2)");
    assert_found(MAZE, "4 2\n.#\n.#\n.#\n..\n", miscount, "keeps pace with the moves", "a == 2");
    let wrong = edited(LINKS, &[("count += 1", "count += 1 + (u == 6) * 5")]);
    let report = Desk::new(&wrong, LINKS, NETWORK).run("diff", "").stdout;
    assert_has(&report, "`count` follows the right total as far as 3. Then line 17 makes it 9");
    assert_has(&report, "9! line 17");
}

#[needs::tools("python3")]
#[test]
fn a_crash_and_an_endless_run_get_their_lines() {
    assert_found(MAZE, BOARD, ("a < h", "a <= h"), "IndexError", "g[a][b]");
    let endless = edited(LINKS, &[("seen[u] = True", "seen[u] = False")]);
    let report = Desk::new(&endless, LINKS, NETWORK).run("diff", "--time-limit 0.1").stdout;
    assert_has(&report, "still in the loop at line 12");
}

#[needs::tools("python3")]
#[test]
fn a_right_program_in_any_style_is_not_faulted_or_painted_as_different() {
    for (style, board) in STYLES.iter().zip(boards()) {
        let desk = Desk::new(&edited(MAZE, style), MAZE, &board);
        let report = desk.report();
        let found = json!([report["verdict"], report["first"], report["lines"], report["finding"]]);
        assert_eq!(found, json!(["same", null, [], null]), "{style:?} on\n{board}");
        let frame = desk.run("frame", "--at 9").stdout;
        assert!(frame.contains("right.py") && marks(&frame) == 0, "{frame}");
    }
}

#[needs::tools("python3")]
#[test]
fn a_wrong_print_is_never_blamed_on_the_style_of_the_search() {
    for (style, board) in STYLES.iter().cycle().take(10).zip(boards().skip(5)) {
        let wrong = edited(&edited(MAZE, style), &[("print(", "print(30 + ")]);
        let report = Desk::new(&wrong, MAZE, &board).report();
        let found = json!([report["first"], report["lines"][0]]);
        assert_eq!(found, json!([null, wrong.lines().count()]), "{report} on\n{board}");
    }
}

#[needs::tools("python3")]
#[test]
fn what_is_said_of_a_move_and_its_effect_holds_on_random_boards() {
    let steps = [(1, 0), (0, 1), (-1, 0), (0, -1)];
    let is_floor: fn(char) -> bool = |it| it == '.';
    let is_any: fn(char) -> bool = |_| true;
    let bugs = [
        (("!= \"#\"", "!= \"*\""), &steps[..], is_any),
        (("(0, -1)]", "(0, -1), (1, 1)]"), &[(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1)], is_floor),
        (("(0, 1), ", "(0, 2), "), &[(1, 0), (0, 2), (-1, 0), (0, -1)], is_floor),
    ];
    for (bug, moves, is_open) in bugs {
        let both =
            |board: &str| [distances(board, &steps, is_floor), distances(board, moves, is_open)];
        let differ = |board: &String| both(board)[0].get(&(3, 4)) != both(board)[1].get(&(3, 4));
        for board in boards().filter(differ).take(3) {
            let report = Desk::new(&edited(MAZE, &[bug]), MAZE, &board).report();
            let story = report["finding"].as_str().unwrap();
            let side = usize::from(story.starts_with("Your program"));
            let (maker, other) = (&both(&board)[side], &both(&board)[1 - side]);
            let (from, to) = (cell_after(story, "goes from"), cell_after(story, ") to"));
            assert_eq!(maker[&to], maker[&from] + 1, "{story}\n{board}");
            assert!(other.contains_key(&from), "{story}\n{board}");
            assert_ne!(other.get(&to), Some(&maker[&to]), "{story}\n{board}");
            let target = cell_after(story, "reaches");
            if story.contains("does not queue") {
                assert!(maker.contains_key(&target) && !other.contains_key(&target), "{story}");
            } else {
                let said =
                    [") at distance ", "first at distance "].map(|it| number_after(story, it));
                assert_eq!(said, [maker[&target], other[&target]], "{story}\n{board}");
            }
        }
    }
}

#[needs::tools("python3", "g++")]
#[test]
fn outputs_are_compared_as_tokens_and_languages_may_differ() {
    let desk =
        Desk::new(&edited(LINKS, &[("print(count)", "print('', count, '\\n')")]), "", NETWORK);
    let right = "#include <iostream>\n#include <queue>\nbool link[9][9], seen[9];
int main() { int n, m, a, b, count = 0; std::cin >> n >> m;
  while (m--) { std::cin >> a >> b; link[a - 1][b - 1] = link[b - 1][a - 1] = true; }
  std::queue<int> q; q.push(0); seen[0] = true;
  while (!q.empty()) { int v = q.front(); q.pop();
    for (int u = 0; u < n; u++) if (link[v][u] && !seen[u]) { seen[u] = true; count++; q.push(u); } }
  std::cout << count; }";
    desk.write("right.cpp", &right.replace("link", "edge"));
    let output = desk.call("diff mine.py input.txt --reference right.cpp");
    assert_eq!(output.status, 0, "{output:?}");
    assert_has(&output.stdout, "right.cpp: Reading entries as (vertex-1)");
}

#[needs::tools("python3")]
#[test]
fn searches_that_cannot_be_compared_are_said_to_be_and_a_failing_reference_is_an_error() {
    let desk = Desk::new(MAZE, "print(12)", BOARD);
    let frame = desk.run("frame", "--at end --size 160x40").stdout;
    assert_has(&frame, "The searches cannot be compared: none is seen in the reference.");
    assert!(frame.contains("right.py") && frame.contains("mine.py"), "{frame}");

    desk.write("right.py", "print(1 / 0)");
    let output = desk.run("diff", "");
    assert_eq!(output.status, 2);
    assert_has(&output.stderr, "the reference right.py fails");
}

#[needs::tools("python3")]
#[test]
fn the_viewer_gives_the_finding_of_diff_and_runs_again_when_a_source_is_saved() {
    let desk = Desk::new(&edited(MAZE, &[("0 <= b", "0 < b")]), MAZE, BOARD);
    let report = desk.report();
    let (first, _) = report["finding"].as_str().unwrap().split_once(". ").unwrap();
    let mut pty = desk.open();
    pty.wait_for("Your program prints -1, and the reference 13.").send("w").wait_for(first);
    pty.wait_for("if 0 <= a < h and 0 < b < w:");
    desk.write("mine.py", MAZE);
    pty.wait_for("output is the same as the reference's");
    desk.write("right.py", &edited(MAZE, &[("print(", "print(1 + ")]));
    pty.wait_for("prints 13, and the reference 14").send(END).send("q");
    assert!(pty.finish().success());
}

#[needs::tools("python3")]
#[test]
fn a_frame_marks_what_the_fault_changes_and_an_export_shows_both_programs() {
    let desk = Desk::new(&edited(MAZE, &[("0 <= b", "0 < b")]), MAZE, BOARD);
    assert!(marks(&desk.run("frame", "--at end").stdout) > 0);
    let output = desk.run("export", "-o both.svg");
    assert_eq!(output.status, 0, "{output:?}");
    let picture = fs::read_to_string(desk.0.path().join("both.svg")).unwrap();
    assert!(picture.contains("right.py") && picture.contains("mine.py"));
}
