//! Timing a whole program on a file.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

/// A shell command. Pencilmark is started by the shell too, so that every time includes it.
#[derive(Clone)]
pub(super) struct Program {
    pub(super) name: String,
    script: String,
    /// The highest exit code that still means that the work was done.
    worst_code: i32,
}

impl Program {
    /// From `NAME=COMMAND`.
    pub(super) fn peer(text: &str) -> Result<Self, &'static str> {
        let parts =
            text.split_once('=').filter(|(name, command)| !name.is_empty() && !command.is_empty());
        let (name, command) = parts.ok_or("expected NAME=COMMAND")?;
        let script =
            if command.contains("{}") { command.to_owned() } else { format!("{command} {{}}") };
        Ok(Self { name: name.to_owned(), script, worst_code: 0 })
    }

    pub(super) fn this(arguments: &[String]) -> Self {
        let script = format!("{} {} -- {{}}", variable("PENCILMARK"), arguments.join(" "));
        Self { name: "pencilmark".to_owned(), script, worst_code: 2 }
    }

    pub(super) fn time(&self, file: &Path) -> Result<Duration> {
        let (shell, flag) = if cfg!(windows) { ("cmd", "/C") } else { ("sh", "-c") };
        let mut command = Command::new(shell);
        // The paths travel as variables, so that no character in them can be taken for shell code.
        command.args([flag, &self.script.replace("{}", &variable("PUZZLES"))]);
        command.env("PUZZLES", file).env("PENCILMARK", std::env::current_exe()?);
        command.stdin(Stdio::null()).stdout(Stdio::null());

        let started = Instant::now();
        let output = command.output().with_context(|| format!("cannot start {}", self.name))?;
        let took = started.elapsed();
        ensure!(
            output.status.code().is_some_and(|code| (0..=self.worst_code).contains(&code)),
            "{} failed on {} ({}) {}",
            self.name,
            file.display(),
            output.status,
            String::from_utf8_lossy(&output.stderr).lines().last().unwrap_or_default()
        );
        Ok(took)
    }
}

fn variable(name: &str) -> String {
    if cfg!(windows) { format!("\"%{name}%\"") } else { format!("\"${name}\"") }
}
