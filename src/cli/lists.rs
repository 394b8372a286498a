//! `bfscope samples` and `bfscope variants`: one entry a line, its name first.

use std::io::Write;

use anyhow::Result;
use clap::Args;

use super::{Status, open};
use crate::lang::Lang;
use crate::solvers::{PROBLEMS, Problem};

#[derive(Args)]
pub(super) struct Samples {
    name: Option<String>,
    #[arg(long, value_name = "NAME", conflicts_with = "name")]
    problem: Option<String>,
}

#[derive(Args)]
pub(super) struct Variants {
    problem: Option<String>,
}

impl Samples {
    pub fn run(self, lang: Lang, out: &mut impl Write) -> Result<Status> {
        if let Some(name) = &self.name {
            write!(out, "{}", open::sample(name, lang)?.text)?;
            return Ok(Status::Fine);
        }
        for problem in one_or_all(self.problem, lang)? {
            for sample in problem.all_samples() {
                writeln!(out, "{:<27} {}", sample.name, lang.pick(sample.teaches))?;
            }
        }
        Ok(Status::Fine)
    }
}

impl Variants {
    pub fn run(self, lang: Lang, out: &mut impl Write) -> Result<Status> {
        for problem in one_or_all(self.problem, lang)? {
            for variant in problem.variants {
                let (kind, does) = (variant.kind.words(lang), variant.does);
                writeln!(
                    out,
                    "{:<22} {:<7} {kind}: {}",
                    variant.name,
                    problem.name,
                    lang.pick(does)
                )?;
            }
        }
        Ok(Status::Fine)
    }
}

fn one_or_all(name: Option<String>, lang: Lang) -> Result<Vec<&'static Problem>> {
    name.map_or(Ok(PROBLEMS.to_vec()), |name| Ok(vec![open::problem(&name, lang)?]))
}
