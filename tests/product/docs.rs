//! Every `bfscope` command in the docs is run, and prints what the docs say that it prints.

use std::fs;
use std::path::{Path, PathBuf};

use crate::pty::{Pty, program};
use crate::run::{BINARY, bfscope, is_installed};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn pages() -> Vec<PathBuf> {
    let docs =
        fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.chain(["README.md", "README.ko.md"].map(|name| Path::new(ROOT).join(name)));
    pages.filter(|path| path.extension().is_some_and(|ending| ending == "md")).collect()
}

/// The commands in a page's code blocks. One that follows a `$` in a fence comes with its output.
fn commands(page: &str) -> Vec<(String, Option<String>)> {
    let (mut found, mut is_fenced) = (Vec::new(), false);
    for (number, line) in page.lines().enumerate() {
        is_fenced ^= line.starts_with("```");
        let code = if is_fenced { Some(line) } else { line.strip_prefix("    ") };
        // A remark may follow a command, after a gap.
        let Some(code) = code.and_then(|code| code.split("  ").next()) else { continue };
        if let Some(call) = code.strip_prefix("$ ").filter(|call| call.starts_with("bfscope")) {
            let below = page.lines().skip(number + 1);
            let output = below
                .take_while(|line| !line.starts_with(['$', '`']))
                .map(|line| format!("{line}\n"));
            found.push((call.to_owned(), is_fenced.then(|| output.collect())));
        } else if code == "bfscope" || code.starts_with("bfscope ") {
            found.push((code.to_owned(), None));
        }
    }
    found
}

/// A folder with the files that the docs speak of. The solution has one visited flag per cell.
fn desk() -> tempfile::TempDir {
    let desk = tempfile::tempdir().unwrap();
    let case = bfscope("samples monkey-visited-2d").stdout;
    let solution =
        fs::read_to_string(Path::new(ROOT).join("tests/programs/monkey_flat.py")).unwrap();
    fs::create_dir(desk.path().join("docs")).unwrap();
    for (name, text) in [
        ("case.txt", &case),
        ("input.txt", &case),
        ("cases.txt", &case.repeat(3)),
        ("main.py", &solution),
    ] {
        fs::write(desk.path().join(name), text).unwrap();
    }
    desk
}

#[test]
fn the_commands_in_the_docs_work() {
    let has_python = is_installed("python3");
    let mut tried = Vec::new();
    for page in pages() {
        let desk = desk();
        for (call, output) in commands(&fs::read_to_string(&page).unwrap()) {
            let is_synopsis =
                call.split(' ').any(|word| ["FILE", "PROBLEM", "[FILE]"].contains(&word));
            if is_synopsis
                || tried.contains(&call)
                || ((call.contains(".py") || call.contains("examples")) && !has_python)
            {
                continue;
            }
            let mut shell =
                program("sh", &["-c", &call.replacen("bfscope", "exec \"$0\"", 1), BINARY]);
            shell.cwd(desk.path());
            let mut pty = Pty::spawn(shell, 200, 60);
            let status = pty.run_and_leave();
            assert!(status.exit_code() <= 1, "{page:?}: {call}\n{}", pty.screen());
            if let Some(output) = output {
                assert_eq!(
                    pty.parser.screen().contents().trim_end(),
                    output.trim_end(),
                    "{page:?}: {call}"
                );
            }
            tried.push(call);
        }
    }
    assert!(tried.len() > 20);
}

#[test]
fn links_lead_to_files_and_the_code_map_matches_the_tree() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.starts_with("http")) {
            assert!(page.parent().unwrap().join(target).exists(), "{page:?}: {target}");
        }
    }
    let map = fs::read_to_string(Path::new(ROOT).join("docs/architecture.md")).unwrap();
    for entry in fs::read_dir(Path::new(ROOT).join("src")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(map.contains(&format!("`{name}")), "the code map lacks {name}");
    }
}
