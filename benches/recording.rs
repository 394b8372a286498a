//! What it costs to watch a program, as ratios to the program's own time.
//!
//!     cargo bench --bench recording

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

const BINARY: &str = env!("CARGO_BIN_EXE_bfscope");
const PROGRAMS: [&str; 5] =
    ["with_deque.py", "with_list.py", "with_heap.py", "with_queue.cpp", "WithQueue.java"];
const RUNS: usize = 5;

/// A square maze with a short wall in one row of every ten.
fn maze(side: usize) -> String {
    let tile = |row: usize, col: usize| if row % 10 == 5 && col % 50 == 3 { '#' } else { '.' };
    let row = |row| (0..side).map(|col| tile(row, col)).chain(['\n']).collect::<String>();
    format!("{side} {side}\n{}", (0..side).map(row).collect::<String>())
}

/// The seconds that a process takes, and on Linux its peak in megabytes.
fn measure(command: &mut Command, input: &Path) -> (f64, f64) {
    let start = Instant::now();
    let mut child =
        command.stdin(File::open(input).unwrap()).stdout(Stdio::null()).spawn().unwrap();
    let status = format!("/proc/{}/status", child.id());
    thread::scope(|scope| {
        let watcher = scope.spawn(|| {
            let mut peak = 0.0;
            while let Some(now) = peak_megabytes(&status) {
                peak = now;
                thread::sleep(Duration::from_millis(5));
            }
            peak
        });
        assert!(child.wait().unwrap().success(), "{command:?}");
        (start.elapsed().as_secs_f64(), watcher.join().unwrap())
    })
}

fn peak_megabytes(status: &str) -> Option<f64> {
    let status = fs::read_to_string(status).ok()?;
    let line = status.lines().find(|line| line.starts_with("VmHWM"))?;
    Some(line.split_whitespace().nth(1)?.parse::<f64>().ok()? / 1024.0)
}

/// The command that runs the program without bfscope, once it is compiled into `folder`.
fn plain(source: &Path, folder: &Path) -> Command {
    let compile =
        |compiler: &mut Command| assert!(compiler.arg(source).status().unwrap().success());
    let mut command;
    match source.extension().unwrap().to_str().unwrap() {
        "py" => {
            command = Command::new("python3");
            command.arg(source);
        }
        "cpp" => {
            compile(
                Command::new("g++").args(["-O2", "-std=c++17", "-o"]).arg(folder.join("plain")),
            );
            command = Command::new(folder.join("plain"));
        }
        _ => {
            compile(Command::new("javac").arg("-d").arg(folder));
            command = Command::new("java");
            command.arg("-cp").arg(folder).arg(source.file_stem().unwrap());
        }
    }
    command
}

fn median(samples: impl Iterator<Item = f64>) -> f64 {
    let mut samples: Vec<f64> = samples.collect();
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    let [small, large] = [10, 1000].map(|side| {
        let path = scratch.path().join(format!("{side}.txt"));
        fs::write(&path, maze(side)).unwrap();
        path
    });
    println!("`frame SOURCE FILE --at end` beside a plain run, medians of {RUNS} taken in turns");
    for name in PROGRAMS {
        let source =
            Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/programs/recording").join(name);
        let mut plain = plain(&source, scratch.path());
        let watched = |input: &Path| {
            let mut command = Command::new(BINARY);
            command.arg("frame").args([&source, input]).args(["--at", "end"]);
            measure(command.env("XDG_CACHE_HOME", scratch.path()), input)
        };
        println!("{name}: the first run, with any compiling, takes {:.2} s", watched(&small).0);
        for (cells, input) in [("100", &small), ("1,000,000", &large)] {
            let runs: Vec<_> =
                (0..RUNS).map(|_| (measure(&mut plain, input).0, watched(input))).collect();
            let own = median(runs.iter().map(|run| run.0));
            let ours = median(runs.iter().map(|run| run.1.0));
            let peak = median(runs.iter().map(|run| run.1.1));
            println!(
                "  {cells:>9} cells: {ours:.2} s beside {own:.3} s, ratio {:.1}, {peak:.0} MB",
                ours / own
            );
        }
    }
}
