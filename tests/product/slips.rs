//! Slips that show in a search itself, and the lines of a second agent on the board.

use crate::reference::{Desk, assert_found, edited};

/// The fewest steps from corner to corner, through at most one wall.
const BREAKING: &str = r#"from collections import deque
h, w = map(int, input().split())
g = [input() for _ in range(h)]
seen = [[[False] * 2 for _ in range(w)] for _ in range(h)]
seen[0][0][0] = True
q = deque([(0, 0, 0, 0)])
while q:
    r, c, broken, d = q.popleft()
    if (r, c) == (h - 1, w - 1):
        print(d)
        break
    for a, b in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
        if 0 <= a < h and 0 <= b < w:
            if g[a][b] == "1":
                if broken == 0 and not seen[a][b][1]:
                    seen[a][b][1] = True
                    q.append((a, b, 1, d + 1))
            elif not seen[a][b][broken]:
                seen[a][b][broken] = True
                q.append((a, b, broken, d + 1))
else:
    print(-1)
"#;

/// The fewest moves from one number to another, and the ways written out.
const WALKING: &str = "from collections import deque
n, k = map(int, input().split())
seen = {n}
q = deque([(n, 0)])
while q:
    x, d = q.popleft()
    if x == k:
        print(d)
        break
    if x + 1 <= 40 and x + 1 not in seen:
        seen.add(x + 1)
        q.append((x + 1, d + 1))
    if 2 * x <= 40 and 2 * x not in seen:
        seen.add(2 * x)
        q.append((2 * x, d + 1))
";

/// The fewest steps to the last cell, ahead of a fire that moves first.
const FLEEING: &str = r#"from collections import deque
h, w = map(int, input().split())
g = [list(input()) for _ in range(h)]
fire = deque((r, c) for r in range(h) for c in range(w) if g[r][c] == "F")
q, time, answer = deque([(0, 0)]), 0, -1
g[0][0] = "J"
while q and answer < 0:
    for _ in range(len(fire)):
        r, c = fire.popleft()
        for a, b in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
            if 0 <= a < h and 0 <= b < w and g[a][b] in ".J":
                g[a][b] = "F"
                fire.append((a, b))
    for _ in range(len(q)):
        y, x = q.popleft()
        if (y, x) == (h - 1, 0):
            answer = time
        for ny, nx in ((y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1)):
            if 0 <= ny < h and 0 <= nx < w and g[ny][nx] == ".":
                g[ny][nx] = "J"
                q.append((ny, nx))
    time += 1
print(answer)
"#;

/// What `diff` says under the line that holds `culprit`, if it shows that line.
fn role(right: &str, input: &str, bug: &[(&str, &str)], culprit: &str) -> Option<String> {
    let wrong = edited(right, bug);
    let output = Desk::new(&wrong, right, input).run("diff", "--no-changes");
    assert_eq!(output.status, 1, "{}", output.stdout);
    let number = wrong.lines().position(|it| it.contains(culprit)).unwrap() + 1;
    let mut lines = output.stdout.lines().skip_while(|it| !it.contains(&format!(".py:{number}:")));
    Some(lines.nth(1)?.trim().into())
}

#[needs::tools("python3")]
#[test]
fn a_push_that_drops_a_part_of_the_state_is_shown_and_one_that_knows_it_is_not() {
    let (board, bug) = ("3 5\n01010\n01010\n01010\n", [("(a, b, broken, d", "(a, b, 0, d")]);
    let said = role(BREAKING, board, &bug, "(a, b, 0, d");
    assert_eq!(said.unwrap(), "makes a new entry without `broken` of the popped one");
    let other = role(BREAKING, board, &bug, "(a, b, 1, d").unwrap_or_default();
    assert!(!other.contains("without"), "{other}");
}

#[needs::tools("python3")]
#[test]
fn a_change_to_the_popped_entry_among_its_moves_is_shown() {
    let bug = [("q.append((a, b, 1, d + 1))", "broken += 1; q.append((a, b, broken, d + 1))")];
    let said = role(BREAKING, "2 4\n0010\n1110\n", &bug, "+= 1");
    assert!(said.unwrap().starts_with("changes `broken`, a part of the popped entry"));
}

#[needs::tools("python3")]
#[test]
fn a_mark_on_another_layer_than_its_test_is_shown() {
    let bug = [
        ("seen[a][b][broken] = True", "seen[a][b][0] = True"),
        ("while q:", "while q and q[0][3] < 8:"),
    ];
    let said = role(BREAKING, "3 4\n0100\n0011\n1010\n", &bug, "seen[a][b][0] =");
    assert_eq!(said.unwrap(), "sets another element than line 18 has tested");
}

#[needs::tools("python3")]
#[test]
fn a_move_in_the_else_of_another_is_shown() {
    let said = role(WALKING, "3 6\n", &[("    if 2 * x", "    elif 2 * x")], "elif");
    assert_eq!(said.unwrap(), "is not come to in a turn in which line 10 holds");
}

#[needs::tools("python3")]
#[test]
fn a_program_that_counts_a_line_from_another_number_is_compared_with_the_reference() {
    let shifted =
        [("deque([(n, 0)])", "deque([(n - 1, 0)])"), ("{n}", "{n - 1}"), ("== k", "== k - 1")];
    let shifted = edited(WALKING, &shifted).replace("2 * x", "2 * x + 1");
    let report =
        Desk::new(&shifted.replace("print(d)", "print(d + 1)"), WALKING, "3 14\n").report();
    assert!(report["finding"].as_str().unwrap().contains("No difference"), "{report}");
}

#[needs::tools("python3")]
#[test]
fn a_fire_that_is_too_fast_gets_its_loop() {
    let board = "3 6\n......\n.....F\n......\n";
    let bug = ("for _ in range(len(fire)):", "while fire:");
    assert_found(FLEEING, board, bug, "The reference goes from", "while fire:");
}
