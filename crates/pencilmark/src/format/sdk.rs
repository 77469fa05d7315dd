//! SadMan's and SudoCue's `.sdk`: a plain grid, with sections after it that are not the puzzle.

use super::writer::{Unwritable, lacks, plain_sudoku, symbols};
use crate::Puzzle;

/// The sections that hold a player's work. Each is nine lines long.
const WORK: [&str; 4] = ["[state]", "[pencilmarks]", "[colours]", "[colors]"];

/// How many lines follow `line` that are not a puzzle.
pub(super) fn lines_to_skip(line: &str) -> usize {
    if WORK.iter().any(|name| is_section(line, name)) { 9 } else { 0 }
}

pub(super) fn is_section(line: &str, name: &str) -> bool {
    line.trim_matches([' ', '\t', '"', ',', ';']).eq_ignore_ascii_case(name)
}

pub(super) fn write(puzzle: &Puzzle) -> Result<String, Unwritable> {
    let givens = plain_sudoku(puzzle, false)?.givens();
    if givens.rows() < 4 {
        return Err(lacks("a Sudoku smaller than 4x4"));
    }
    let grid = givens.iter_rows().map(symbols).collect::<Vec<_>>().join("\n");
    // With no section line, a full grid or one with many clashes would pass for something else.
    let bare = givens.values().contains(&0).then(|| grid.clone());
    let mut texts = bare.into_iter().chain([format!("[Puzzle]\n{grid}")]);
    texts.find(|text| text.parse().as_ref() == Ok(puzzle)).ok_or_else(|| lacks("so many clashes"))
}
