//! Builds a program with its shim, and runs it to get a record.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::{env, io};

use tempfile::TempDir;

use super::log::{self, Log};
use super::shims;
use crate::lang::printable;
use crate::program::{Cancel, Caps, Error, Extras, Outcome, Program, Source};

/// A record is cut at this many bytes, which is some 600,000 pushes and pops.
const RECORD_SIZE: usize = 16 << 20;
/// A shim stops when it has less room left than this, the most that one line takes.
const LONGEST_LINE: usize = 1024;

/// The program to record.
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

pub(crate) struct Recorder {
    program: Program,
    source: Option<Source>,
    pub is_unshimmed: bool,
    /// Holds the record and the shims that need a file.
    folder: TempDir,
    /// Stops its runs.
    pub cancel: Cancel,
}

/// One recorded run.
pub(crate) struct RawRun {
    pub log: Log,
    pub outcome: Outcome,
    pub is_cut: bool,
}

impl Recorder {
    pub fn build(subject: &Subject, cancel: &Cancel) -> Result<Self, Error> {
        let folder = TempDir::with_prefix("bfscope-record-").map_err(Error::Scratch)?;
        let (mut source, mut is_unshimmed) = (None, false);
        let mut program = match subject {
            Subject::Command(executable, args) => {
                source = subject.file().and_then(|file| Source::read(file).ok());
                Program::command(executable, args)?
            }
            Subject::Source(path) => {
                let source = source.insert(Source::read(path)?);
                let shimmed = shims::compiled(source, folder.path()).map_err(Error::Scratch)?;
                match shimmed.map(|(copy, extras)| Program::build(&copy, &extras, cancel)) {
                    // The plain build tells whether the shim or the program is to blame.
                    built @ (None | Some(Err(Error::Compile(_)))) => {
                        is_unshimmed = built.is_some();
                        Program::build(
                            source,
                            &Extras { needs_site: true, ..Extras::default() },
                            cancel,
                        )?
                    }
                    Some(built) => built?,
                }
            }
        };
        shims::install_python(folder.path()).map_err(Error::Scratch)?;
        let own_path = env::var_os("PYTHONPATH").unwrap_or_default();
        let path = [folder.path().into()].into_iter().chain(env::split_paths(&own_path));
        let path = path.filter(|folder: &PathBuf| !folder.as_os_str().is_empty());
        let path =
            env::join_paths(path).map_err(|error| Error::Scratch(io::Error::other(error)))?;
        program.env.push(("PYTHONPATH".into(), path));
        Ok(Self { program, source, is_unshimmed, folder, cancel: cancel.clone() })
    }

    pub fn record(&mut self, input: &str, caps: Caps) -> Result<RawRun, Error> {
        let path = self.folder.path().join("record");
        let emptied = File::create(&path).and_then(|file| file.set_len(RECORD_SIZE as u64));
        emptied.map_err(Error::Scratch)?;
        self.program.env.push(("BFSCOPE_RECORD".into(), path.clone().into()));
        let outcome = self.run(input, &Caps { stderr: RECORD_SIZE, ..caps });
        self.program.env.pop();
        let mut outcome = outcome?;

        let mut log =
            Log::from_stderr(outcome.stderr.get(..RECORD_SIZE).unwrap_or(&outcome.stderr));
        let mut is_cut = outcome.stderr_cut;
        if log.notes.is_empty() {
            let record = read_record(&path).map_err(Error::Scratch)?;
            is_cut = record.len() + LONGEST_LINE > RECORD_SIZE;
            log = Log::from_shim(&record);
        }
        outcome.stderr = self.own_words(&outcome.stderr);
        Ok(RawRun { log, outcome, is_cut })
    }

    /// Runs it without a record.
    pub fn run(&self, input: &str, caps: &Caps) -> Result<Outcome, Error> {
        self.program.run(input, caps, &self.cancel)
    }

    /// What is left of stderr without the record, and without the shims' frames in a traceback.
    fn own_words(&self, stderr: &str) -> String {
        let folder = self.folder.path().to_string_lossy();
        let mut is_in_shim = false;
        let is_own = |line: &&str| {
            is_in_shim = line.contains(&*folder) || (is_in_shim && line.starts_with("    "));
            !is_in_shim && !line.contains("bfscope.Recorded") && log::report(line).is_none()
        };
        stderr.lines().filter(is_own).collect::<Vec<_>>().join("\n")
    }

    pub fn source_lines(&self) -> Vec<String> {
        self.source
            .iter()
            .flat_map(|source| source.text.lines())
            .map(|line| line.replace('\t', "    "))
            .collect()
    }
}

/// A shim fills the file from the front, and the rest of it stays zero.
fn read_record(path: &Path) -> io::Result<String> {
    let bytes = fs::read(path)?;
    Ok(String::from_utf8_lossy(&bytes[..bytes.partition_point(|&byte| byte != 0)]).into_owned())
}
