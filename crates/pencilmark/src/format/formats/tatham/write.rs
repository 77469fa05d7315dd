//! A puzzle as the game ID of whichever of Tatham's games can hold it.

use std::fmt::Write;

use super::{SINGLES, fits, keen, unequal, walls};
use crate::format::formats::variants::types::{Cage, Typed};
use crate::format::formats::variants::write_each;
use crate::format::recognise::areas::{areas, as_regions};
use crate::format::unwritable::{Unwritable, lacks};
use crate::shared::latin::Latin;
use crate::{Grid, Hitori, Puzzle, Skyscrapers, Variant};

pub(crate) fn write(puzzle: &Puzzle) -> Result<String, Unwritable> {
    match puzzle {
        Puzzle::Hitori(hitori) => write_singles(hitori),
        Puzzle::Skyscrapers(skyscrapers) => write_towers(skyscrapers),
        Puzzle::Sudoku(sudoku) => write_solo(sudoku.latin(), ""),
        Puzzle::Variant(variant) if variant.square().houses().has_regions() => {
            write_killer(variant)
        }
        Puzzle::Variant(variant) => write_latin(variant),
    }
}

fn write_latin(variant: &Variant) -> Result<String, Unwritable> {
    let is_keen = variant.constraints().iter().any(|it| matches!(it.0, Typed::Arithmetic(_)));
    let id = if is_keen { keen::write(variant) } else { unequal::write(variant) }?;
    match variant.size() {
        _ if variant.candidates().is_some() => Err(lacks("pencil marks")),
        _ if variant.square().houses().has_diagonals() => Err(lacks("diagonals with no boxes")),
        size @ ..3 => Err(lacks(format_args!("a square of size {size}"))),
        _ => Ok(id),
    }
}

fn write_killer(variant: &Variant) -> Result<String, Unwritable> {
    let size = variant.size();
    let mut sums = Grid::filled(size, size, 0);
    let cages = write_each(variant.constraints(), |constraint| {
        let Typed::Cage(Cage { cells, sum: Some(sum @ 1..) }) = constraint else { return None };
        sums.set(*cells.iter().min()?, u8::try_from(*sum).ok()?);
        // Solo takes no cage of one cell.
        (2..=size).contains(&cells.len()).then_some(&cells[..])
    })?;
    if size > 9 {
        return Err(lacks(format_args!("a killer of size {size}")));
    }
    let walls = walls::write(&walls::round(&cages, size)?);
    Ok(format!("{},{walls},{}", write_solo(variant.square(), "k")?, write_runs(&sums)))
}

fn write_singles(hitori: &Hitori) -> Result<String, Unwritable> {
    let (rows, columns) = (hitori.grid().rows(), hitori.grid().columns());
    if rows.min(columns) < 2 || rows.max(columns) > SINGLES.len() {
        return Err(lacks(format_args!("a {rows}x{columns} Hitori")));
    } else if !fits(hitori) {
        return Err(lacks("a cell with no number, or a number above the size of the board"));
    }
    let symbols =
        hitori.grid().values().iter().map(|&number| char::from(SINGLES[usize::from(number)]));
    Ok(format!("{columns}x{rows}:{}", symbols.collect::<String>()))
}

fn write_towers(puzzle: &Skyscrapers) -> Result<String, Unwritable> {
    let (size, givens) = (puzzle.size(), puzzle.givens());
    if !(3..=9).contains(&size) {
        return Err(lacks(format_args!("Skyscrapers of size {size}")));
    }
    let clue = |&clue: &u8| if clue == 0 { String::new() } else { clue.to_string() };
    let clues = puzzle.clues().values().iter().map(clue).collect::<Vec<_>>().join("/");
    Ok(match givens.values().iter().any(|&height| height != 0) {
        true => format!("{size}:{clues},{}", write_runs(givens)),
        false => format!("{size}:{clues}"),
    })
}

fn write_solo(square: &Latin, killer: &str) -> Result<String, Unwritable> {
    let (size, houses, givens) = (square.size(), square.houses(), write_runs(square.givens()));
    let rule = if houses.has_diagonals() { "x" } else { "" };
    let regions = areas(size, |cell, next| houses.region_of(cell) == houses.region_of(next));
    match houses.box_shape() {
        _ if square.candidates().is_some() => Err(lacks("pencil marks")),
        Some((rows @ 2.., columns @ 2..)) => Ok(format!("{rows}x{columns}{rule}{killer}:{givens}")),
        _ if as_regions(&regions).is_none() => Err(lacks("a region that is in pieces")),
        _ => Ok(format!("{size}j{rule}{killer}:{givens},{}", walls::write(&regions))),
    }
}

fn write_runs(grid: &Grid) -> String {
    let mut text = String::new();
    for run in grid.values().chunk_by(|&a, &b| a == 0 && b == 0).flat_map(|run| run.chunks(26)) {
        let gap = if text.ends_with(|symbol: char| symbol.is_ascii_digit()) { "_" } else { "" };
        let _ = match run[0] {
            0 => text.write_char(walls::letter(run.len())),
            number => write!(text, "{gap}{number}"),
        };
    }
    text
}
