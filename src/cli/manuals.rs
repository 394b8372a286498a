//! `bfscope completions` and `bfscope man`, both made from the command line's own definition.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use clap_complete::{Generator, Shell};
use clap_mangen::Man;

use super::{Status, usage};
use crate::lang::Lang;

#[derive(Args)]
pub(super) struct Completions {
    shell: Shell,
}

impl Completions {
    pub fn run(self, lang: Lang, out: &mut impl Write) -> Result<Status> {
        let command = usage::command(lang).bin_name("bfscope");
        // The generators panic on a closed pipe, so they write to memory.
        let mut script = Vec::new();
        self.shell.try_generate(&command, &mut script)?;
        out.write_all(&script)?;
        Ok(Status::Fine)
    }
}

/// One page: the viewer, then a section for each command.
pub(super) fn man(lang: Lang, out: &mut impl Write) -> Result<Status> {
    let command = usage::command(lang);
    let page = Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    for subcommand in command.get_subcommands() {
        let mut help = subcommand.clone();
        writeln!(out, ".SH \"BFSCOPE {}\"\n.nf", subcommand.get_name().to_uppercase())?;
        for line in help.render_help().to_string().lines() {
            writeln!(out, "\\&{}", line.replace('\\', "\\e").replace('-', "\\-"))?;
        }
        writeln!(out, ".fi")?;
    }
    Ok(Status::Fine)
}
