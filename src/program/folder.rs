//! The scratch folder in which a program runs, so that `input.txt` is never the user's own.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::os;

pub(super) const INPUT: &str = "input.txt";
pub(super) const OUTPUT: &str = "output.txt";

/// Used by one run at a time.
pub(super) struct WorkingFolder(TempDir);

impl WorkingFolder {
    /// A new folder with a link to everything in `home`, so that relative paths still resolve.
    pub(super) fn mirroring(home: Option<&Path>) -> io::Result<Self> {
        let folder = TempDir::with_prefix("bfscope-run-")?;
        for entry in home.into_iter().flat_map(fs::read_dir).flatten().flatten() {
            let name = entry.file_name();
            if !name.eq_ignore_ascii_case(INPUT) && !name.eq_ignore_ascii_case(OUTPUT) {
                // A program that needs a file that cannot be linked will say so itself.
                let _ = os::process::link(&entry.path(), &folder.path().join(name));
            }
        }
        Ok(Self(folder))
    }

    pub(super) fn path(&self) -> &Path {
        self.0.path()
    }

    /// Puts the case in `input.txt` and in `other_files`, and opens it to be standard input.
    ///
    /// A file, unlike a pipe, lets a program leave its input unread, or ask for its size.
    pub(super) fn lay_out(&self, input: &str, other_files: &[PathBuf]) -> io::Result<File> {
        let _ = fs::remove_file(self.path().join(OUTPUT));
        for file in other_files {
            let file = self.path().join(file);
            fs::create_dir_all(file.parent().unwrap_or(self.path()))?;
            fs::write(file, input)?;
        }
        // Some file systems flush a file to disk when it is overwritten in place.
        let _ = fs::remove_file(self.path().join(INPUT));
        fs::write(self.path().join(INPUT), input)?;
        File::open(self.path().join(INPUT))
    }

    /// What the program wrote to `output.txt`, as those that read `input.txt` often do.
    pub(super) fn output_file(&self, cap: usize) -> String {
        let mut bytes = Vec::new();
        if let Ok(file) = File::open(self.path().join(OUTPUT)) {
            let _ = file.take(cap as u64).read_to_end(&mut bytes);
        }
        String::from_utf8_lossy(&bytes).into_owned()
    }
}
