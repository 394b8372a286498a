//! `bfscope hunt` and `bfscope gen`. `cargo bench --bench hunt` is the thorough trial.

use std::collections::HashSet;
use std::fs;
use std::process::Stdio;

use serde_json::Value;
use tempfile::TempDir;

use crate::run::{BINARY, Output, bfscope, command, finish, listed, piped};

const MONKEY: &str = include_str!("../../benches/programs/monkey/layers.py");
const TAXI: &str = include_str!("../../benches/programs/taxi/flood.py");
const UNCHECKED_TAXI: &str = "
n, m, fuel = map(int, input().split())
roads = {(r + 1, c + 1) for r in range(n) for c, tile in enumerate(input().split()) if tile == '0'}
here = tuple(map(int, input().split()))
rides = [tuple(map(int, input().split())) for _ in range(m)]
def spread(start):
    far, todo = {start: 0}, [start]
    for r, c in todo:
        for cell in {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} & roads - far.keys():
            far[cell] = far[r, c] + 1
            todo.append(cell)
    return far
while rides and fuel >= 0:
    far = spread(here)
    cost, ride = min((far.get(it[:2], FAR), it) for it in rides)
    rides.remove(ride)
    here, length = ride[2:], spread(ride[:2]).get(ride[2:], FAR)
    fuel = fuel - cost + length if cost + length <= fuel else -1
print(fuel)
";
const MARKS_ON_POP: &str = "
import sys, collections
tiles = {(r, c): t for r, row in enumerate(sys.stdin.read().split()) for c, t in enumerate(row)}
todo, seen = collections.deque((*cell, 0) for cell in tiles if tiles[cell] == 'S'), {}
while todo:
    r, c, far = todo.popleft()
    if tiles[r, c] == 'G':
        sys.exit(print(far))
    seen.setdefault((r, c), far)
    for cell in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if tiles.get(cell, '#') != '#' and cell not in seen:
            todo.append((*cell, far + 1))
print(-1 if 'G' in tiles.values() else max(seen.values()))
";
/// Logs its process and the state that it finds, and then spoils that state.
const PYTHON_WITH_HABITS: &str = r#"
import collections, os, sys, threading, own
def search():
    is_fresh = not hasattr(collections, "ran") and sys.getrecursionlimit() == 1000
    is_fresh &= not own.runs and sys.stdin is sys.__stdin__ and sys.stdin.read(1) in list("SG.#")
    log = os.open(os.environ["LOG"], os.O_WRONLY | os.O_APPEND)
    os.write(log, f"{os.getppid()} {str(is_fresh).lower()}\n".encode())
    collections.ran, own.runs, sys.stdin = 1, 1, None
    sys.setrecursionlimit(5000)
    print(0)
threading.Thread(target=search).start()
"#;
/// The same, with raw descriptors and an exit that it tries to outlive.
const JAVA_WITH_HABITS: &str = r#"
import java.io.*;
import java.util.Locale;
public class Main {
    static int runs;
    public static void main(String[] args) {
        new Thread(null, () -> {
            PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out));
            try {
                boolean isFresh = runs++ == 0 && System.setProperty("ran", "") == null
                    && Locale.getDefault() != Locale.ITALY && "SG.#".indexOf(System.in.read()) >= 0;
                Locale.setDefault(Locale.ITALY);
                String process = java.lang.management.ManagementFactory.getRuntimeMXBean().getName();
                java.nio.file.Files.write(
                    java.nio.file.FileSystems.getDefault().getPath(System.getenv("LOG")),
                    (process + " " + isFresh + "\n").getBytes(), java.nio.file.StandardOpenOption.APPEND);
                out.println(0);
                System.exit(0);
            } catch (Throwable any) {
                out.println("after the exit");
            }
        }, "search", 1 << 24).start();
    }
}"#;
/// The first case of a monkey hunt is the 1×1 board, so this budget runs little more than that.
const BRIEFLY: [&str; 2] = ["--budget", "0.05"];

/// A user's working folder.
struct Desk(TempDir);

impl Desk {
    fn with(file: &str, text: impl AsRef<[u8]>) -> Self {
        let desk = Self(TempDir::new().unwrap());
        fs::write(desk.0.path().join(file), text).unwrap();
        desk
    }

    fn hunt(&self, args: &[&str]) -> Output {
        let mut command = command(&[&["hunt"], args].concat());
        command.current_dir(self.0.path());
        finish(command, "")
    }

    fn report(&self, args: &[&str]) -> Value {
        let output = self.hunt(&[&["--json"], args].concat());
        serde_json::from_str(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.path().join(file)).unwrap()
    }
}

fn brief_verdict(file: &str, text: impl AsRef<[u8]>, options: &[&str]) -> Value {
    let args = [&["monkey", file], &BRIEFLY[..], options].concat();
    Desk::with(file, text).report(&args)["verdict"].clone()
}

#[test]
fn every_shape_gives_legal_cases_that_differ_by_seed() {
    for problem in ["maze", "monkey", "keys", "taxi"] {
        for shape in listed(&format!("gen {problem} --list")) {
            let case =
                |seed| bfscope(&format!("gen {problem} --shape {shape} --seed {seed}")).stdout;
            let first = case(1);
            assert_eq!(piped(&["check"], &first).status, 0, "{problem} {shape}");
            assert_ne!(first, case(2), "{problem} {shape}");
        }
        let cases: HashSet<_> =
            (0..30).map(|n| bfscope(&format!("gen {problem} --seed {n}")).stdout).collect();
        assert_eq!(cases.len(), 30, "{problem}");
    }
}

#[test]
fn a_seed_gives_the_same_case_on_every_machine() {
    insta::assert_snapshot!(bfscope("gen taxi --shape ties --seed 7").stdout);
}

#[needs::tools("python3")]
#[test]
fn a_classic_mistake_is_caught_shrunk_named_and_saved() {
    let desk = Desk::with("my main.py", MONKEY.replace("seen[nr][nc][now]", "seen[nr][nc][0]"));
    fs::write(desk.0.path().join("monkey-counterexample-1.txt"), "mine").unwrap();
    let output = desk.hunt(&["monkey", "my main.py", "--budget", "100"]);
    assert_eq!(output.status, 1);
    for words in ["behaves like `visited-2d`", "The fix: ", "-2.txt --versus 'my main.py'"] {
        assert!(output.stdout.contains(words), "{}", output.stdout);
    }

    assert_eq!(desk.read("monkey-counterexample-1.txt"), "mine");
    let saved = desk.read("monkey-counterexample-2.txt");
    assert_eq!(piped(&["check"], &saved).status, 0);
    assert!(saved.split_whitespace().skip(3).count() <= 12, "{saved}");
}

#[needs::tools("python3")]
#[test]
fn a_named_mistake_comes_with_its_line_of_source() {
    let desk = Desk::with("main.py", include_str!("../programs/monkey_flat.py"));
    let Output { status, stdout, .. } = desk.hunt(&["monkey", "main.py", "--budget", "100"]);
    let (_, after) = stdout.split_once("behaves like `visited-2d`").expect(&stdout);
    assert!(status == 1 && after.contains("Line 21 turns down the move"), "{stdout}");
    assert!(after.contains("main.py:21: if 0 <= ny < h"), "{stdout}");

    // It loses the move at another moment than our wrong solver does.
    let forgetful = include_str!("../../benches/programs/keys/restart.py")
        .replace("if tile == \"*\" or (", "if seen.add((nr, nc)) or tile == \"*\" or (")
        .replace("seen = set()", "pass");
    let told =
        Desk::with("main.py", forgetful).hunt(&["keys", "main.py", "--budget", "100"]).stdout;
    assert!(told.contains("`no-door-retry`") && told.contains("main.py:17: "), "{told}");
    assert!(!told.contains("begins the next try"), "{told}");
}

#[needs::tools("python3")]
#[test]
fn an_unlisted_bug_gets_no_name_but_a_lead() {
    let desk = Desk::with("main.py", MONKEY.replace("(-2, -1), (-2, 1)", "(-2, 1)"));
    let report = desk.hunt(&["monkey", "main.py", "--budget", "100"]).stdout;
    assert!(report.contains("every one needs the move (row -2, column -1)"), "{report}");
    assert!(!report.contains("behaves like"), "{report}");
}

#[test]
fn own_cases_come_first_unless_the_judge_would_refuse_them() {
    let desk = Desk::with("mine.txt", "31\n1 1\n0\n\n2\n3 2\n0 0 0\n0 0 0\n");
    let wrong = [BINARY, "solve", "--variant", "extra-jump"];
    let output =
        desk.hunt(&[&["monkey", "--cases", "mine.txt"], &BRIEFLY[..], &["--"], &wrong].concat());
    assert!(output.stderr.contains("input 1 is left out"), "{output:?}");

    let desk = Desk::with("mine.txt", "0\n3 3\n0 0 0\n0 0 0\n0 0 0\n");
    let report =
        desk.report(&[&["monkey", "--cases", "mine.txt"], &BRIEFLY[..], &["--"], &wrong].concat());
    assert_eq!((&report["verdict"], &report["cases_run"]), (&"wrong-answer".into(), &1.into()));
    let input = report["input"].as_str().unwrap();
    assert_eq!(report["expected"], piped(&["solve"], input).stdout);
    assert_eq!(report["got"], piped(&wrong[1..], input).stdout);
}

#[needs::tools("python3")]
#[test]
fn a_pass_says_what_ran_and_that_it_is_no_proof() {
    let desk = Desk::with("main.py", MONKEY);
    let output = desk.hunt(&["monkey", "main.py", "--budget", "0.5"]);
    assert_eq!(output.status, 0, "{output:?}");
    assert!(output.stdout.contains("edge cases") && output.stdout.contains("not proof"));
}

#[needs::tools("python3", "g++", "javac")]
#[test]
fn programs_run_as_people_write_them() {
    let from_file = format!("import sys\nsys.stdin = open('res/1600.txt')\n{MONKEY}\nexit()");
    assert_eq!(brief_verdict("main.py", from_file, &[]), "passed");
    let with_crlf = MONKEY.replace("print(solve())", r"print(solve(), end=' \r\n')");
    let in_cp949 =
        [b"# coding: cp949\n# \xbf\xf8\xbc\xfe\xc0\xcc\n", with_crlf.as_bytes()].concat();
    assert_eq!(brief_verdict("main.py", in_cp949, &[]), "passed");
    let java = include_str!("../../benches/programs/monkey/Monkey.java");
    assert_eq!(brief_verdict("1600.java", format!("\u{feff}{java}"), &[]), "passed");
    let visual_studio = include_str!("../../benches/programs/monkey/table.cpp")
        .replace("scanf", "scanf_s")
        .replace("int main() {", r#"void main() { freopen("input.txt", "r", stdin);"#);
    assert_eq!(brief_verdict("main.cpp", visual_studio, &[]), "passed");
    let rust = include_str!("../../benches/programs/monkey/pruned.rs");
    assert_eq!(brief_verdict("1600.rs", rust, &[]), "passed");
}

#[needs::tools("python3")]
#[test]
fn each_way_to_fail_has_its_verdict() {
    assert_eq!(brief_verdict("a.py", "while True: pass", &["--time-limit", "0.2"]), "time-limit");
    assert_eq!(brief_verdict("a.py", "while True: print(0)", &[]), "bad-output");
    assert_eq!(brief_verdict("a.py", "print('dist', 0)", &[]), "bad-output");
    assert_eq!(brief_verdict("a.c", "int main() { return 3; }", &[]), "crash");
    if cfg!(unix) {
        let greedy = "a = b'x' * 90_000_000\nwhile True: pass";
        assert_eq!(brief_verdict("a.py", greedy, &["--memory-limit", "50"]), "memory-limit");
    }
}

#[needs::tools("python3")]
#[test]
fn a_crash_shows_its_stderr_with_nothing_that_steers_the_terminal() {
    let desk = Desk::with("a.py", r"raise ValueError('\x1b[2J\x9b2J')");
    let report = desk.hunt(&["monkey", "a.py"]).stdout;
    assert!(
        report.contains("File \"a.py\", line 1") && report.contains("ValueError: ?[2J?2J"),
        "{report}"
    );
    assert!(!desk.hunt(&["monkey", "a.py", "--json"]).stdout.contains(['\x1b', '\u{9b}']));
}

#[needs::tools("python3")]
#[test]
fn a_program_that_is_not_deterministic_is_called_out() {
    let desk = Desk::with("a.py", "import os\nprint(os.getpid())");
    assert_eq!(desk.report(&["monkey", "a.py", "--budget", "1"])["deterministic"], false);
}

#[needs::tools("python3", "javac")]
#[test]
fn a_warm_runtime_gives_each_case_fresh_state() {
    for (file, text) in [("main.py", PYTHON_WITH_HABITS), ("Main.java", JAVA_WITH_HABITS)] {
        let desk = Desk::with(file, text);
        let folder = desk.0.path();
        fs::write(folder.join("own.py"), "runs = 0").unwrap();
        fs::write(folder.join("log"), "").unwrap();
        let mut hunt = command(&["hunt", "maze", file, "--json", "--budget", "100"]);
        hunt.current_dir(folder).env("LOG", folder.join("log"));
        let report: Value = serde_json::from_str(&finish(hunt, "").stdout).unwrap();
        assert_eq!((&report["got"], &report["cells"]), (&"0\n".into(), &2.into()), "{report}");

        let log = desk.read("log");
        assert!(log.lines().all(|line| line.ends_with(" true")), "{log}");
        // Fresh Pythons have one parent, and each fresh JVM has a name of its own.
        let processes = log.lines().collect::<HashSet<_>>().len();
        let was_warm = (2..log.lines().count()).contains(&processes);
        assert!(was_warm || !cfg!(unix) && file == "main.py", "{log}");
    }
}

#[needs::tools("python3")]
#[test]
fn a_failure_counts_only_if_a_fresh_process_has_it_too() {
    let only_when_warm = "import sys\nif 'dis' in sys.modules: exit(print(-7))\n";
    assert_eq!(brief_verdict("main.py", format!("{only_when_warm}{MONKEY}"), &[]), "passed");
}

#[needs::tools("python3")]
#[test]
fn a_counterexample_has_no_coincidence_that_the_failure_does_not_need() {
    let desk = Desk::with("main.py", TAXI.replace("print(", "print(1 + "));
    let input = desk.report(&["taxi", "main.py", "--budget", "100"])["input"].clone();
    let numbers: Vec<i64> =
        input.as_str().unwrap().split_whitespace().map(|it| it.parse().unwrap()).collect();
    let [2, 1, fuel, 0, 0, 0, 0, a, b, c, d, e, f] = numbers[..] else { panic!("{input}") };
    let (approach, ride) = ((a - c).abs() + (b - d).abs(), (c - e).abs() + (d - f).abs());
    assert!(approach > 0 && fuel > approach + ride, "{input}");
}

#[needs::tools("python3")]
#[test]
fn any_value_for_not_reached_is_the_same_mistake() {
    for value in ["5000", "-3"] {
        let desk = Desk::with("main.py", UNCHECKED_TAXI.replace("FAR", value));
        let report = desk.report(&["taxi", "main.py", "--budget", "100"]);
        assert_eq!(report["behaves_like"], "unreachable-unchecked", "{value}");
    }
}

#[needs::tools("python3")]
#[test]
fn a_second_bug_does_not_hide_an_unchecked_distance_and_a_wider_bug_is_not_taken_for_it() {
    let report = |changes: &[(&str, &str)]| {
        let text = UNCHECKED_TAXI.replace("FAR", "-1");
        let text = changes.iter().fold(text, |text, (old, new)| text.replace(old, new));
        let desk = Desk::with("main.py", text);
        fs::write(desk.0.path().join("cut.txt"), "2 1 5\n0 1\n1 0\n1 1\n1 1 2 2\n").unwrap();
        desk.hunt(&["taxi", "main.py", "--cases", "cut.txt", "--budget", "100"]).stdout
    };
    let two = report(&[("print(fuel)", "print(fuel if m != 4 else 0)")]);
    assert!(two.contains("On this input it behaves like `unreachable-unchecked`"), "{two}");
    for wider in [(" if tile == '0'", ""), ("print(fuel)", "print(max(fuel, 0))")] {
        let report = report(&[wider]);
        assert!(report.starts_with("wrong-answer") && !report.contains("behaves like"), "{report}");
    }
}

#[test]
fn a_budget_that_ends_before_the_diagnosis_is_owned_up_to() {
    let wrong = ["--", BINARY, "solve", "--variant", "extra-jump"];
    let desk = Desk::with("mine.txt", "0\n3 3\n0 0 0\n0 0 0\n0 0 0\n");
    let call = ["monkey", "--cases", "mine.txt", "--budget", "0.001"];
    let report = desk.hunt(&[&call[..], &wrong].concat()).stdout;
    assert!(report.contains("The budget ran out before the diagnosis ended"), "{report}");
}

#[needs::tools("python3")]
#[test]
fn a_slow_program_gets_a_small_case_that_shows_its_waste() {
    let desk = Desk::with("main.py", MARKS_ON_POP);
    let report = desk.report(&["maze", "main.py", "--time-limit", "0.3", "--budget", "100"]);
    assert_eq!(report["verdict"], "time-limit", "{report}");
    assert!(report["cells"].as_u64().unwrap() <= 6, "{report}");
    assert_eq!(report["input"], desk.read(report["saved"].as_str().unwrap()));
    assert_eq!(report["slow_input"], desk.read(report["slow_saved"].as_str().unwrap()));
}

#[needs::tools("python3")]
#[test]
fn a_report_states_what_was_printed_and_what_was_read() {
    let report = |text: &str| Desk::with("a.py", text).hunt(&["monkey", "a.py"]).stdout;
    let twice = report(&format!("{MONKEY}\nprint(-1)"));
    assert!(twice.contains("the right answer, and then this as well: -1"), "{twice}");
    assert!(!twice.contains("debug") && !twice.contains("read none"), "{twice}");
    assert!(!report("open('input.txt').read(); print(7)").contains("read none"));
    if cfg!(target_os = "linux") {
        assert!(!report("open('/dev/stdin').read(); print(7)").contains("read none"));
        assert!(
            report("print(7)").starts_with("wrong-answer: the program read none of its input.")
        );
    }
}

#[needs::tools("node")]
#[test]
fn javascript_is_a_source() {
    let text = "const path = process.platform === 'linux' ? '/dev/stdin' : './my/case.txt';
        const [k, w, h] = require('fs').readFileSync(path, 'utf8').trim().split(/\\s+/).map(Number);
        console.log(w + h - 2);";
    let report = Desk::with("a.js", text).report(&["monkey", "a.js", "--budget", "2"]);
    assert_eq!(
        (&report["verdict"], &report["input_unread"]),
        (&"wrong-answer".into(), &false.into())
    );
    assert!(report["cases_run"].as_u64().unwrap() > 1, "{report}");
    let output = Desk::with("a.js", "let = = 1").hunt(&["monkey", "a.js"]);
    assert!(output.status == 2 && output.stderr.contains("a.js:1"), "{output:?}");
}

#[test]
fn a_program_that_cannot_run_is_a_wrong_call() {
    let desk = Desk::with("a.c", "int main() { return missing; }");
    let refused = |args: &[&str], words: &str| {
        let output = desk.hunt(args);
        assert!(output.status == 2 && output.stderr.contains(words), "{output:?}");
    };
    refused(&["monkey", "a.c"], "a.c:1:");
    refused(&["monkey", "--", "./no-such-program"], "no-such-program was not found");
    refused(&["monkey"], "source file");
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_leaves_no_process_behind() {
    let desk = Desk::with("pids", "");
    let script = "sleep 600 & echo $$ $! >> pids; wait";
    let mut hunt = command(&["hunt", "monkey", "--time-limit", "600", "--", "sh", "-c", script]);
    let mut hunt = hunt.current_dir(desk.0.path()).stdout(Stdio::null()).spawn().unwrap();
    while desk.read("pids").is_empty() {
        assert!(hunt.try_wait().unwrap().is_none());
        std::thread::yield_now();
    }
    signal("INT", &hunt);
    assert_eq!(hunt.wait().unwrap().code(), Some(130));
    for pid in desk.read("pids").split_whitespace() {
        assert!(!fs::exists(format!("/proc/{pid}")).unwrap(), "{pid} lives on");
    }
}

#[needs::tools("python3")]
#[test]
#[cfg(target_os = "linux")]
fn ctrl_z_stops_the_programs_too_and_ctrl_c_leaves_no_file() {
    let (desk, scratch) = (Desk::with("pids", ""), TempDir::new().unwrap());
    let pids = desk.0.path().join("pids");
    let text = format!(
        "import os\nif 'dis' not in os.sys.modules: os.write(os.open({pids:?}, 1), b'%d' % os.getpid())\nwhile True: pass"
    );
    fs::write(desk.0.path().join("a.py"), text).unwrap();
    fs::write(desk.0.path().join("one.txt"), "0\n1 1\n0\n").unwrap();
    let mut hunt =
        command(&["hunt", "monkey", "a.py", "--cases", "one.txt", "--time-limit", "600"]);
    hunt.current_dir(desk.0.path()).env("TMPDIR", scratch.path());
    let mut hunt = hunt.stdout(Stdio::null()).spawn().unwrap();
    let is_stopped = || {
        let status = fs::read_to_string(format!("/proc/{}/status", desk.read("pids")));
        status.unwrap().contains("(stopped)")
    };
    let wait_until = |is_done: &dyn Fn() -> bool| {
        let pause = |_: &i32| std::thread::sleep(std::time::Duration::from_millis(10));
        assert!((0..6000).inspect(pause).any(|_| is_done()));
    };
    wait_until(&|| !desk.read("pids").is_empty());
    signal("TSTP", &hunt);
    wait_until(&is_stopped);
    let own_status = || fs::read_to_string(format!("/proc/{}/status", hunt.id())).unwrap();
    wait_until(&|| own_status().contains("(stopped)"));
    signal("CONT", &hunt);
    wait_until(&|| !is_stopped());
    signal("INT", &hunt);
    assert_eq!(hunt.wait().unwrap().code(), Some(130));
    assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 0);
    assert_eq!(fs::read_dir(desk.0.path()).unwrap().count(), 3);
}

#[cfg(target_os = "linux")]
fn signal(name: &str, process: &std::process::Child) {
    let script = format!("kill -{name} {}", process.id());
    std::process::Command::new("sh").args(["-c", &script]).status().unwrap();
}
