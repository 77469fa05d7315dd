//! BitGrid's command line: Hitori from `.puz` files, with no spare shading.

use std::ffi::OsString;
use std::path::Path;
use std::time::Instant;

use anyhow::{Result, bail, ensure};
use pencilmark::format::{Format, ReadOptions, Reader};
use pencilmark::{Hitori, Puzzle, Status};

use super::text::{read_file, spaced};
use super::trace::{Mode, Run};
use crate::tally::Exit;

const HELP: &str = "\
BitGrid CLI
Usage:
  bitgrid help
  bitgrid inspect <puzzle.puz>
  bitgrid solve <puzzle.puz> [--logic-only|--search] [--explain]
  bitgrid validate <puzzle.puz>
  bitgrid bench <puzzle.puz> [--logic-only|--search]
";

const LARGEST_NUMBER: u16 = 31;

pub(super) fn run(arguments: &[OsString]) -> Result<(String, Exit)> {
    let Some((verb, rest)) = arguments.split_first() else { bail!("expected a command\n{HELP}") };
    let is_flag = |argument: &&OsString| argument.as_encoded_bytes().starts_with(b"--");
    let (mut flags, paths): (Vec<&OsString>, Vec<&OsString>) = rest.iter().partition(is_flag);
    let explain = verb == "solve" && flags.extract_if(.., |flag| *flag == "--explain").count() > 0;
    let mode = match flags[..] {
        [] => Some(Mode::Search),
        [flag] if flag == "--search" => Some(Mode::Search),
        [flag] if flag == "--logic-only" => Some(Mode::LogicOnly),
        _ => None,
    };
    match (verb.to_str().unwrap_or_default(), &paths[..], mode) {
        ("help" | "--help" | "-h", [], _) => Ok((HELP.to_owned(), Exit::Success)),
        ("inspect", [path], _) if flags.is_empty() => Ok(inspect(&read(path.as_ref())?)),
        ("validate", [path], _) if flags.is_empty() => Ok(validate(read(path.as_ref())?)),
        ("solve", [path], Some(mode)) => solve(&read(path.as_ref())?, mode, explain),
        ("bench", [path], Some(mode)) => bench(path.as_ref(), mode),
        _ => bail!("these are not arguments of bitgrid\n{HELP}"),
    }
}

/// BitGrid reads only one layout: bare numbers, with the size on the first line.
fn read(path: &Path) -> Result<Hitori> {
    let (text, name) = (read_file(path)?, path.display().to_string());
    let is_stray = |c: char| !c.is_ascii_digit() && !c.is_ascii_whitespace();
    if let Some(index) = text.lines().position(|line| line.contains(is_stray)) {
        bail!("{name}:{}: expected only whole numbers", index + 1);
    }
    let header = text.trim_start().lines().next().unwrap_or_default();
    ensure!(header.split_whitespace().count() == 2, "{name}:1: expected the line \"rows cols\"");
    let options = ReadOptions::default().with_format(Some(Format::Puz)).with_name(&name);
    let records: Vec<_> = Reader::new(text.as_bytes(), options).collect::<Result<_, _>>()?;
    let [record] = &records[..] else { bail!("{name}: expected nothing after the grid") };
    let Puzzle::Hitori(hitori) = &record.puzzle else { bail!("{name}: expected a Hitori") };
    if let Some((cell, number)) = hitori.grid().iter().find(|&(_, n)| n > LARGEST_NUMBER) {
        bail!("{name}: expected a number from 1 to {LARGEST_NUMBER} in {cell}, not {number}");
    }
    Ok(hitori.clone().with_spare_shading(false))
}

fn exit(status: Status) -> Exit {
    if matches!(status, Status::Solved | Status::Unique) { Exit::Success } else { Exit::Shortfall }
}

fn inspect(hitori: &Hitori) -> (String, Exit) {
    let (rows, columns) = (hitori.grid().rows(), hitori.grid().columns());
    let numbers: String = hitori.grid().iter_rows().map(spaced).collect();
    (format!("dimensions: {rows} x {columns}\n{rows} {columns}\n{numbers}"), Exit::Success)
}

fn validate(hitori: Hitori) -> (String, Exit) {
    let status = Puzzle::from(hitori).solve().status();
    (format!("status: {status}\n"), exit(status))
}

fn solve(hitori: &Hitori, mode: Mode, explain: bool) -> Result<(String, Exit)> {
    let Run { status, nodes, guesses, board, trace } = Run::new(hitori, mode, explain)?;
    let (rows, columns) = (board.rows(), board.columns());
    let face = |(&shade, number): (&u8, &u16)| match shade {
        Hitori::SHADED => format!("B{number}"),
        Hitori::WHITE => format!("O{number}"),
        _ => format!("?{number}"),
    };
    let mut text =
        format!("status: {status}\nnodes: {nodes}\nguesses: {guesses}\n{rows} {columns}\n");
    for (shades, numbers) in board.iter_rows().zip(hitori.grid().iter_rows()) {
        text += &spaced(shades.iter().zip(numbers).map(face));
    }
    text.extend(trace.map(|trace| format!("trace:\n{trace}")));
    Ok((text, exit(status)))
}

fn bench(path: &Path, mode: Mode) -> Result<(String, Exit)> {
    let hitori = read(path)?;
    let started = Instant::now();
    let Run { status, nodes, guesses, board, .. } = Run::new(&hitori, mode, false)?;
    let elapsed = started.elapsed().as_secs_f64() * 1e3;
    let (name, rows, columns) = (path.display(), board.rows(), board.columns());
    let mode = if mode == Mode::Search { "search" } else { "logic-only" };
    let text = format!(
        "puzzle: {name}\nmode: {mode}\nstatus: {status}\nrows: {rows}\ncols: {columns}\n\
         nodes: {nodes}\nguesses: {guesses}\nelapsed_ms: {elapsed:.3}\n"
    );
    Ok((text, exit(status)))
}
