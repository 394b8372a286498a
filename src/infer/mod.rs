//! What the entries in a program's record mean.
//!
//! ```text
//! log ─loops→ loops ─fit→ readings ─follow→ search tree and ops
//! ```

mod fit;
mod follow;
mod interpret;
mod log;
mod loops;
mod reading;
mod recorder;
mod recording;
mod words;

pub(crate) use reading::Fields;
pub(crate) use recorder::{CaseRecorder, RecordOptions};
pub(crate) use recording::Recording;
