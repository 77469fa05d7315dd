//! Two boards that are one puzzle: the second is its solution, its regions or its given towers.

use super::areas::{mapped, with_areas};
use super::reading::Found;
use super::rules::{is_answer, require_fit};
use crate::format::options::Hints;
use crate::format::record::is_proper;
use crate::format::{Format, ReadError, Record};
use crate::{Constraint, Grid, Puzzle, Variant};

/// Boards that stand together, with each joined to the one before if they are one puzzle.
pub(crate) fn all_joined(found: Vec<Found>, hints: Hints) -> Vec<Found> {
    let mut puzzles: Vec<Found> = Vec::new();
    for next in found {
        let both = |last| {
            joined(last, &next, hints)
                .or_else(|| joined(&next, last, hints))
                .or_else(|| is_later(&next, last).then(|| last.clone()))
        };
        match puzzles.last().and_then(both) {
            Some(joined) => *puzzles.last_mut().expect("it was joined") = joined,
            None => puzzles.push(next),
        }
    }
    puzzles
}

/// The puzzle of `main` with what `other` adds, if `other` is no puzzle of its own.
pub(crate) fn joined(main: &Found, other: &Found, hints: Hints) -> Option<Found> {
    let (record, numbers) = (main.record.as_ref().ok()?, other.numbers()?);
    let with = |puzzle: Result<Puzzle, ReadError>| {
        puzzle.map(|it| record.clone().with_puzzle(it)).map_err(|error| error.at(record.line(), 1))
    };
    let digits = || numbers.map(|number| number.min(255) as u8);
    let record = match (&record.puzzle, mapped(&numbers)) {
        (Puzzle::Sudoku(sudoku), Some(regions))
            if sudoku.regions().is_none()
                && numbers.has_size_of(sudoku.givens())
                && sudoku.givens().values().contains(&0) =>
        {
            with(with_areas(sudoku.clone(), regions).map(Into::into))
        }
        (puzzle, _) if is_solution(other, record) => with(
            if hints.no_other_rules { Ok(()) } else { require_fit(&numbers, puzzle) }
                .map(|()| puzzle.clone()),
        ),
        (Puzzle::Skyscrapers(clued), _)
            if awaits_givens(main) && are_givens(other, &numbers, clued.size()) =>
        {
            with(clued.clone().with_givens(digits()).map(Into::into).map_err(Into::into))
        }
        (Puzzle::Sudoku(sudoku), _)
            if is_map_of_cages(other, &numbers) && numbers.has_size_of(sudoku.givens()) =>
        {
            let Puzzle::Variant(caged) = &other.record.as_ref().ok()?.puzzle else { return None };
            let square = if caged.square().houses().has_regions() {
                sudoku.latin().clone()
            } else {
                caged.square().with_givens(sudoku.givens().clone())
            };
            with(
                Variant::new(square, caged.constraints().into())
                    .map(Into::into)
                    .map_err(Into::into),
            )
        }
        _ if is_clipboard(main)
            && is_clipboard(other)
            && (is_later(other, main)
                || other.board.as_ref()?.marks.is_some() && keeps_givens(other, main)) =>
        {
            Ok(with_stage(record, digits(), other))
        }
        _ => return None,
    };
    Some(Found { record, ..main.clone() })
}

/// Whether a board is the solution of a puzzle, right or wrong.
pub(crate) fn is_solution(board: &Found, puzzle: &Record) -> bool {
    let clues = board.board.as_ref().and_then(|board| board.clues.as_deref());
    let has_clues = |clues: &[u8]| match &puzzle.puzzle {
        Puzzle::Skyscrapers(clued) => clued.clues().values() == clues,
        _ => false,
    };
    clues.is_none_or(has_clues)
        && board.numbers().is_some_and(|numbers| is_answer(&numbers, &puzzle.puzzle))
}

/// Whether it is the four sides of a Skyscrapers by their names, so that a grid may follow.
pub(crate) fn awaits_givens(found: &Found) -> bool {
    let has_none = |record: &Record| {
        !record.is_clue_string && record.puzzle.layout().numbers.values().iter().all(|&it| it == 0)
    };
    found.format == Format::Clues && found.record.as_ref().is_ok_and(has_none)
}

fn are_givens(found: &Found, numbers: &Grid<u16>, size: usize) -> bool {
    let is_bare = found.board.as_ref().is_some_and(|board| {
        board.size() == Some(size) && board.clues.is_none() && board.regions.is_none()
    });
    is_bare
        && numbers.values().contains(&0)
        && !found.record.as_ref().is_ok_and(|record| is_proper(&record.puzzle))
}

fn is_map_of_cages(found: &Found, givens: &Grid<u16>) -> bool {
    let Ok(Record { puzzle: Puzzle::Variant(caged), .. }) = &found.record else { return false };
    let is_cage = |constraint: &Constraint| ["cage", "arithmetic"].contains(&constraint.name());
    found.format == Format::Text
        && givens.values().iter().all(|&it| it == 0)
        && caged.constraints().iter().all(is_cage)
}

pub(crate) fn is_clipboard(found: &Found) -> bool {
    found.board.as_ref().is_some_and(|board| board.is_clipboard)
}

fn keeps_givens(later: &Found, first: &Found) -> bool {
    let (Some(later), Some(first)) = (later.numbers(), first.numbers()) else { return false };
    let mut pairs = first.values().iter().zip(later.values());
    later.has_size_of(&first)
        && first.values().iter().any(|&it| it != 0)
        && pairs.all(|(&given, &number)| given == 0 || given == number)
}

/// Whether a board has all the givens of another, and more.
fn is_later(later: &Found, first: &Found) -> bool {
    keeps_givens(later, first) && later.numbers() != first.numbers()
}

/// In a grid of pencil marks, a cell with one mark is an entry only if the stage before says so.
fn with_stage(record: &Record, entries: Grid, stage: &Found) -> Record {
    let marks = stage.board.as_ref().and_then(|board| board.marks.clone());
    let earlier = record.work.as_ref().filter(|_| marks.is_some()).map(|work| work.entries.clone());
    record.clone().with_work(earlier.unwrap_or(entries), marks)
}
