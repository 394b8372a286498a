//! The options that change the caps on a user's program.

use std::time::Duration;

use clap::Args;

use super::usage::Between;
use crate::program::{Caps, Language};

const MEGABYTE: f64 = (1 << 20) as f64;

#[derive(Args, Clone, Copy, Default, PartialEq)]
pub(super) struct Limits {
    #[arg(long, value_name = "SECONDS", value_parser = amount)]
    time_limit: Option<f64>,
    #[arg(long, value_name = "MB", value_parser = amount)]
    memory_limit: Option<f64>,
    #[arg(long, value_name = "MB", value_parser = amount)]
    output_limit: Option<f64>,
}

impl Limits {
    /// The judge's caps for this language, but for those that were given.
    pub fn caps(self, (seconds, megabytes): (u32, u32), language: Option<Language>) -> Caps {
        let time = Duration::from_secs(seconds.into());
        let usual = Caps::judged(time, u64::from(megabytes) << 20, language);
        Caps {
            time: self.time_limit.map_or(usual.time, Duration::from_secs_f64),
            memory: self.memory_limit.map_or(usual.memory, |size| (size * MEGABYTE) as u64),
            output: self.output_limit.map_or(usual.output, |size| (size * MEGABYTE) as usize),
            ..usual
        }
    }

    /// The options that give these limits again.
    pub fn words(self) -> impl Iterator<Item = String> {
        let given = [
            ("time", self.time_limit),
            ("memory", self.memory_limit),
            ("output", self.output_limit),
        ];
        given
            .into_iter()
            .filter_map(|(name, value)| Some([format!("--{name}-limit"), value?.to_string()]))
            .flatten()
    }
}

/// A number of seconds or megabytes: above 0, and small enough to do sums with.
pub(super) fn amount(text: &str) -> Result<f64, Between> {
    let amount = text.parse().ok().filter(|amount| (0.001..=1e6).contains(amount));
    amount.ok_or(Between("0.001", "1000000"))
}
