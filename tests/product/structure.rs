//! The rules of docs/architecture.md that the compiler does not check.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

const SRC: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src");

/// Each Rust file under `folder`, by its path from `src/`, with its text.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match path.extension() {
        None => sources(&path),
        Some(ending) if ending == "rs" => {
            vec![(path.strip_prefix(SRC).unwrap().into(), fs::read_to_string(&path).unwrap())]
        }
        Some(_) => Vec::new(),
    };
    paths.flat_map(read).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty())
}

#[test]
fn no_top_level_module_imports_itself_by_way_of_others() {
    let mut imports: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (path, text) in sources(Path::new(SRC)) {
        let module = words(path.to_str().unwrap()).next().unwrap().to_owned();
        let named = text.split("crate::").skip(1).flat_map(|rest| {
            let group = rest.strip_prefix('{').and_then(|rest| rest.split(';').next());
            words(group.unwrap_or(rest)).take(if group.is_some() { usize::MAX } else { 1 })
        });
        let others: Vec<_> = named.filter(|&name| name != module).map(String::from).collect();
        imports.entry(module).or_default().extend(others);
    }
    assert!(imports["ui"].contains("app"));
    // Take away those that import nothing that is left. What stays is on a cycle, or above one.
    while let Some((lowest, _)) =
        imports.iter().find(|(_, named)| named.iter().all(|it| !imports.contains_key(it)))
    {
        imports.remove(&lowest.clone());
    }
    assert!(imports.is_empty(), "{imports:#?}");
}

#[test]
fn few_files_outside_its_folder_know_of_a_problem() {
    let specifics = ["taxi", "monkey", "door", "fuel", "passenger"];
    let is_specific = |word: &str| specifics.contains(&word.to_lowercase().trim_end_matches('s'));
    let is_a_problems = |path: &Path| {
        ["keys", "monkey", "taxi"].iter().any(|it| path.starts_with(Path::new("solvers").join(it)))
    };
    let mut naming = sources(Path::new(SRC));
    naming.retain(|(path, text)| !is_a_problems(path) && words(text).any(is_specific));
    let naming: Vec<_> = naming.into_iter().map(|(path, _)| path).collect();
    assert!((1..=20).contains(&naming.len()), "{naming:#?}");
    for neutral in ["search", "stepper", "compare", "quiz", "app", "ui", "export"] {
        assert!(
            !naming.iter().any(|path| path.with_extension("").starts_with(neutral)),
            "{naming:#?}"
        );
    }
}
