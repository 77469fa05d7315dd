//! The command, run as its users run it.

mod bare;
mod bench;
mod book;
mod compat;
mod constraints;
mod convert;
mod docs;
mod drafts;
mod generate;
mod interrupt;
mod output;
mod paired;
mod print;
#[path = "../../../../promises/library.rs"]
mod promises;
mod reasoning;
mod scan;
mod solve;
mod streaming;
mod variants;

use serde_json::Value;

/// What a run of the command gave.
struct Run {
    stdout: String,
    stderr: String,
    code: i32,
}

impl Run {
    fn lines(&self) -> Vec<&str> {
        self.stdout.lines().collect()
    }

    fn json(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }
}

/// Runs the command in the repository's root.
fn pencilmark(arguments: &[&str], stdin: impl AsRef<[u8]>) -> Run {
    let output = assert_cmd::Command::new(env!("CARGO_BIN_EXE_pencilmark"))
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
        .env_remove("CLICOLOR_FORCE")
        .args(arguments)
        .write_stdin(stdin.as_ref())
        .output()
        .unwrap();
    Run {
        stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
        stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        code: output.status.code().expect("the command was killed"),
    }
}
