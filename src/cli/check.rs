//! `bfscope check`: would the judge allow exactly this input?

use std::io::Write;

use anyhow::Result;
use clap::Args;

use super::Status;
use super::open::{Input, refuse_damage};
use crate::input::check;
use crate::lang::{Lang, plural, say};

#[derive(Args)]
pub(super) struct Check {
    #[command(flatten)]
    input: Input,
}

impl Check {
    pub fn run(self, lang: Lang, out: &mut impl Write) -> Result<Status> {
        let document = self.input.read(lang)?;
        if document.is_unreadable() {
            refuse_damage(&document, lang)?;
        }
        let (name, problem) = (&document.source.name, document.problem.name);
        let faults = check(&document);
        if faults.is_empty() {
            let words = say!(
                lang,
                "{name}: a legal {problem} input",
                "{name}: 제한을 모두 지킨 {problem} 입력입니다"
            );
            writeln!(out, "{words}")?;
            return Ok(Status::Fine);
        }
        for fault in &faults {
            let cause =
                say!(lang, "illegal: {cause}", "위반: {cause}", cause = fault.cause.words(lang));
            writeln!(out, "{cause}\n{}\n", document.place(lang, fault))?;
        }
        let words = say!(
            lang,
            "{name}: not a legal {problem} input, for {count} reason{s}",
            "{name}: 채점에 나올 수 없는 {problem} 입력입니다(이유 {count}가지)",
            count = faults.len(),
            s = plural(count)
        );
        writeln!(out, "{words}")?;
        Ok(Status::Finding)
    }
}
