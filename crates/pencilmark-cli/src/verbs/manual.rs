//! `completions` and `man`: both are made from the definitions that `--help` uses.

use std::io::{Write, stdout};

use anyhow::Result;
use clap::{Args, Command};
use clap_complete::Shell;
use clap_mangen::Man;

use crate::tally::Exit;

#[derive(Args)]
pub(crate) struct Completions {
    /// The shell to complete for
    shell: Shell,
}

impl Completions {
    pub(super) fn run(self, mut command: Command) -> Result<Exit> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "pencilmark", &mut script);
        stdout().write_all(&script)?;
        Ok(Exit::Success)
    }
}

/// One page, with a section for each verb.
pub(super) fn man(command: Command) -> Result<Exit> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let (whole, mut page) = (Man::new(command.clone()), Vec::new());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    let description = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    writeln!(page, ".SH DESCRIPTION\n{description}")?;
    for verb in command.get_subcommands() {
        let mut options = Vec::new();
        Man::new(verb.clone()).render_options_section(&mut options)?;
        let about = verb.get_about().map(ToString::to_string).unwrap_or_default();
        let heading = format!(".SH {}\n{about}.", verb.get_name().to_uppercase());
        page.extend(String::from_utf8(options)?.replace(".SH OPTIONS", &heading).bytes());
    }
    stdout().write_all(&page)?;
    Ok(Exit::Success)
}
