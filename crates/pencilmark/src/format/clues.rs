//! Skyscrapers as a string of 4N clues: top, bottom, left, right.

use super::found::{Found, Lone};
use super::hints::Hints;
use super::token::Token;
use super::writer::{Unwritable, joined, lacks};
use super::{Format, ReadError};
use crate::{Clues, Kind, Puzzle, Skyscrapers};

/// The clue string that a line is, or may be.
pub(super) fn read(line: Token<'_>, hints: Hints) -> Option<Lone> {
    let is_named = hints.kind == Some(Kind::Skyscrapers);
    if hints.kind.is_some() && !is_named || line.text.contains('|') {
        return None;
    }
    let is_packed = is_named && line.words().count() == 1 && line.signs().count() >= 12;
    let words: Vec<Token<'_>> =
        if is_packed { line.signs().collect() } else { line.words().collect() };
    let is_clue = |word: &Token<'_>| word.is_digits() || is_named && word.is_blank();
    let is_forced = hints.format == Some(Format::Clues);
    if words.is_empty()
        || !words.iter().all(is_clue)
        || !is_forced && !words.len().is_multiple_of(4)
    {
        return None;
    }
    let clues = parse(&words).map_err(|error| line.place(error));
    // No row of a Sudoku repeats a digit, and a row between two clues is mostly empty.
    let is_sure = clues.as_ref().is_ok_and(|clues| {
        let numbers = clues.values();
        let repeats =
            |index: usize| numbers[index] != 0 && numbers[..index].contains(&numbers[index]);
        clues.size() >= 3 && (1..numbers.len() - 1).any(repeats)
    });
    let found = clues.map(|clues| Found::puzzle(Format::Clues, Skyscrapers::new(clues), line.line));
    Some(Lone { found, is_sure: is_sure || is_forced })
}

fn parse(words: &[Token<'_>]) -> Result<Clues, ReadError> {
    let size = words.len().div_ceil(4);
    let clue = |word: &Token<'_>| match word.number().unwrap_or(0) {
        clue if clue <= size => Ok(clue as u8),
        _ => Err(word.expected(format_args!("a clue from 0 to {size}"))),
    };
    Ok(Clues::new(words.iter().map(clue).collect::<Result<_, _>>()?)?)
}

pub(super) fn write(puzzle: &Puzzle) -> Result<String, Unwritable> {
    let Puzzle::Skyscrapers(skyscrapers) = puzzle else { return Err(lacks(puzzle.kind())) };
    if skyscrapers.givens().values().iter().any(|&height| height != 0) {
        return Err(lacks("given towers"));
    }
    Ok(joined(skyscrapers.clues().values(), " "))
}
