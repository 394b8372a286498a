//! `bfscope trace`: every step of one run.

use std::io::Write;

use anyhow::{Result, bail};
use clap::Args;

use super::open::RunChoice;
use super::{Status, tell};
use crate::input::note;
use crate::lang::{Lang, say};
use crate::trace::{self, Format};

#[derive(Args)]
pub(super) struct Trace {
    #[command(flatten)]
    choice: RunChoice,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[arg(long)]
    blank: bool,
}

impl Trace {
    pub fn run(self, lang: Lang, out: &mut impl Write) -> Result<Status> {
        let format = match (self.format, self.blank) {
            (format, false) => format,
            (Format::Table, true) => Format::Worksheet,
            (_, true) => bail!(say!(
                lang,
                "--blank goes with --format table",
                "--blank 옵션은 --format table 옵션과 함께 씁니다"
            )),
        };
        let document = self.choice.input.read_whole(lang)?;
        let variant = self.choice.variant(&document, lang)?;
        let variant = variant.unwrap_or(document.problem.default_variant());
        let index = self.choice.case(&document, lang)?.unwrap_or(0);
        if self.choice.case.is_none() && document.cases.len() > 1 {
            tell(&note(
                lang,
                &say!(
                    lang,
                    "this is case 1 of {count}; --case N picks another",
                    "케이스 {count}개 중 첫 번째입니다. 다른 케이스는 --case N 옵션으로 고르세요",
                    count = document.cases.len()
                ),
            ));
        }
        if let Some(puzzle) = document.puzzles().nth(index) {
            trace::Trace { puzzle, variant, case: index + 1, lang }.write(format, out)?;
        }
        Ok(Status::Fine)
    }
}
