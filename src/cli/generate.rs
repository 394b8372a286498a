//! `bfscope gen`: one input that the judge would allow.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;

use anyhow::{Result, anyhow};
use clap::Args;

use super::{Status, open, tell};
use crate::input::note;
use crate::lang::{Lang, say};
use crate::solvers::Problem;
use crate::solvers::cases::{Cases, Rng, Shape, ShapeSize};

#[derive(Args)]
pub(super) struct Generate {
    problem: String,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "NAME")]
    shape: Option<String>,
    #[arg(long, aliases = ["shapes", "list-shapes"], conflicts_with_all = ["seed", "shape"])]
    list: bool,
}

impl Generate {
    pub fn run(self, lang: Lang, out: &mut impl Write) -> Result<Status> {
        let (problem, cases) = open::hunted(&self.problem, lang)?;
        if self.list {
            for shape in cases.shapes {
                writeln!(out, "{:<18} {}", shape.name, lang.pick(shape.aim))?;
            }
            return Ok(Status::Fine);
        }
        let asked = self.shape.map(|name| shape(problem, cases, &name, lang)).transpose()?;
        let seed = self.seed.unwrap_or_else(|| {
            let seed = RandomState::new().hash_one(()) % 1_000_000_000;
            let words = say!(
                lang,
                "--seed {seed} gives this case again",
                "같은 케이스를 다시 얻으려면: --seed {seed}"
            );
            tell(&note(lang, &words));
            seed
        });
        let mut rng = Rng::new(seed);
        let growing = cases.shapes.iter().filter(|shape| shape.size == ShapeSize::Growing);
        let any = rng.pick(&growing.collect::<Vec<_>>());
        // Small enough to read, and large enough that two seeds hardly ever agree.
        let side = rng.roll(8..=14);
        let puzzles = (asked.unwrap_or(any).make)(&mut rng, side);
        write!(out, "{}", (problem.format.write)(&puzzles))?;
        Ok(Status::Fine)
    }
}

fn shape(problem: &Problem, cases: &Cases, name: &str, lang: Lang) -> Result<&'static Shape> {
    cases.shapes.iter().find(|shape| shape.name == name).ok_or_else(|| {
        let known: Vec<_> = cases.shapes.iter().map(|shape| shape.name).collect();
        anyhow!(say!(
            lang,
            "{problem} has no shape '{name}'; its shapes are {known}",
            "{problem} 문제에 '{name}' 유형은 없습니다. 고를 수 있는 유형: {known}",
            problem = problem.name,
            known = known.join(", ")
        ))
    })
}
