//! The log of moves under Simple Sudoku's grid, which is read as any other.

use crate::format::Record;
use crate::{Cell, Position};

/// Whether a line is a move: `I455` enters 5 in cell 45, and `E29002` strikes 2 out of cell 29.
pub(crate) fn is_move(line: &str) -> bool {
    let digits = line.trim().strip_prefix(['I', 'E']).unwrap_or_default();
    (3..=6).contains(&digits.len()) && digits.bytes().all(|digit| digit.is_ascii_digit())
}

/// The record after a move. One that cannot be made is passed over, as the program does.
pub(crate) fn after(record: Record, line: &str) -> Record {
    let line = line.trim();
    let played = || {
        let position =
            record.progress().unwrap_or_else(|| Ok(Position::new(record.puzzle.clone()))).ok()?;
        let cell = Cell::from_index(line[1..3].parse().ok()?, 9);
        let digit = line[3..line.len().min(6)].parse().ok()?;
        if line.starts_with('I') {
            position.enter(cell, digit)
        } else {
            position.strike(cell, digit)
        }
        .ok()
    };
    match played() {
        Some(position) => record.with_work(position.entries().clone(), Some(position.unstruck())),
        None => record,
    }
}
