//! Skyscrapers as a string of 4N clues: top, bottom, left and right, or else clockwise.

use crate::format::options::Hints;
use crate::format::recognise::reading::{Found, Lone, Reading, Standing};
use crate::format::record::clockwise;
use crate::format::split::line::without_label;
use crate::format::split::token::Token;
use crate::format::unwritable::{Unwritable, joined, lacks};
use crate::format::{Format, ReadError, Record};
use crate::{Clues, Kind, Puzzle, Skyscrapers};

/// The clue string that a line is, or may be.
pub(crate) fn read(whole: Token<'_>, hints: Hints) -> Option<Lone> {
    let is_named = hints.kind == Some(Kind::Skyscrapers);
    if !hints.allows(Kind::Skyscrapers) || whole.text.contains('|') {
        return None;
    }
    let line = without_label(whole);
    let is_list = line.text.trim_start().starts_with(['[', '(', '{']);
    let is_packed = is_named && line.words().count() == 1 && line.symbols().count() >= 12;
    let words: Vec<Token<'_>> =
        if is_packed { line.symbols().collect() } else { line.words().collect() };
    let is_clue = |word: &Token<'_>| word.is_digits() || is_named && word.is_blank();
    let is_forced = matches!(hints.format, Some(Format::Clues | Format::Clockwise));
    // A few numbers after a label, or among empty fields, are a title or a row of a sheet.
    let is_in_sheet = whole.text.starts_with([',', ';', '\t'])
        || [",,", ";;", "\t\t"]
            .iter()
            .any(|gap| whole.text.trim_end_matches([',', ';', '\t']).contains(gap));
    let fewest = if line.offset > whole.offset || is_in_sheet { 12 } else { 1 };
    if words.len() < fewest
        || !words.iter().all(is_clue)
        || !is_forced && !words.len().is_multiple_of(4)
    {
        return None;
    }
    let clues = match parse(&words) {
        Ok(clues) => clues,
        Err(error) => {
            return Some(Lone {
                readings: vec![Reading::plain(Format::Clues, Err(line.place(error)))],
                is_sure: is_forced,
            });
        }
    };
    let reading = |format, clues, standing| {
        let mut record = Record::new(Skyscrapers::new(clues)).on_line(line.line);
        record.is_clue_string = !is_forced && !is_list;
        Reading::new(Found::new(format, Ok(record)), standing)
    };
    let usual = reading(Format::Clues, clues.clone(), Standing::Plain);
    let readings = match hints.format {
        Some(Format::Clockwise) => {
            vec![reading(Format::Clockwise, clockwise(&clues), Standing::Plain)]
        }
        // Programmers' exercises give a list that runs clockwise.
        None if is_list => {
            vec![usual, reading(Format::Clockwise, clockwise(&clues), Standing::Likely)]
        }
        _ => vec![usual],
    };
    Some(Lone { readings, is_sure: is_forced || is_no_row(&clues) })
}

/// No row of a Sudoku repeats a digit, and a row between two clues is mostly empty.
fn is_no_row(clues: &Clues) -> bool {
    let numbers = clues.values();
    let repeats = |index: usize| numbers[index] != 0 && numbers[..index].contains(&numbers[index]);
    clues.size() >= 3 && (1..numbers.len() - 1).any(repeats)
}

fn parse(words: &[Token<'_>]) -> Result<Clues, ReadError> {
    let size = words.len().div_ceil(4);
    let clue = |word: &Token<'_>| match word.number().unwrap_or(0) {
        clue if clue <= size => Ok(clue as u8),
        _ => Err(word.expected(format_args!("a clue from 0 to {size}"))),
    };
    Ok(Clues::new(words.iter().map(clue).collect::<Result<_, _>>()?)?)
}

pub(crate) fn write(puzzle: &Puzzle) -> Result<String, Unwritable> {
    let Puzzle::Skyscrapers(skyscrapers) = puzzle else { return Err(lacks(puzzle.kind())) };
    if skyscrapers.givens().values().iter().any(|&height| height != 0) {
        return Err(lacks("given towers"));
    }
    Ok(joined(skyscrapers.clues().values(), " "))
}
