//! What is recorded: a source or a command.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::lang::printable;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Source(PathBuf),
    Command(OsString, Vec<OsString>),
}

impl Subject {
    /// The file that is edited: the source, or the last of a command's words that names a file.
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::Source(path) => Some(path),
            Self::Command(executable, args) => {
                [executable].into_iter().chain(args).map(Path::new).rfind(|word| word.is_file())
            }
        }
    }

    pub fn name(&self) -> String {
        let path = match self {
            Self::Source(path) => path,
            Self::Command(executable, _) => self.file().unwrap_or(Path::new(executable)),
        };
        printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
    }
}
