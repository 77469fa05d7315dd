//! The `pencilmark` command. `verbs/` turns arguments into the library's requests, `show/` words
//! its answers, and the rest moves puzzles in and results out.
#![forbid(unsafe_code)]

mod boards;
mod compat;
mod input;
mod interrupt;
mod options;
mod outflow;
mod output;
mod paired;
mod pipeline;
mod progress;
mod puzzle_file;
mod remedy;
mod replies;
mod show;
mod stream;
mod tally;
mod task;
mod temporary;
mod verbs;

use std::io;
use std::process::ExitCode;

use clap::Parser;

use crate::output::complain;
use crate::tally::Exit;

/// glibc gives memory back to the system after every batch and faults it in again for the next,
/// which on easy puzzles takes as long as solving them. Once it has freed a large block, it keeps
/// up to twice that much.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
}

fn main() -> ExitCode {
    keep_freed_memory();
    let line: Vec<_> = std::env::args_os().collect();
    let stand_in = compat::Options::of_command_line(&line).map(verbs::Choice::Compat);
    let exit = stand_in
        .unwrap_or_else(|| verbs::Command::parse_from(line).verb)
        .run()
        .unwrap_or_else(|error| {
            let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
            if kind == Some(io::ErrorKind::BrokenPipe) {
                return Exit::Success;
            }
            complain(format_args!("{error:#}"));
            Exit::Trouble
        });
    ExitCode::from(exit as u8)
}
