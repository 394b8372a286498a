//! A user's program on a case of a known problem, ready to be compared with a built-in solver.

mod recorder;
mod recording;
mod replay;
mod words;

pub(crate) use recorder::{CaseRecorder, RecordOptions};
pub(crate) use recording::Recording;
