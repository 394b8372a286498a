//! What a user's unmodified program did with its queues. Nothing here says what that means.

mod log;
mod recorder;
mod shims;

pub(crate) use log::{Log, LogEvent, MOST_FIELDS};
pub(crate) use recorder::{RawRun, Recorder, Subject};
