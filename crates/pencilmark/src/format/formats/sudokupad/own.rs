//! SudokuPad's own JSON. Its givens, regions and cages are data, and all else is only drawn.

use serde_json::Value;

use crate::format::formats::packed::{Evidence, is_set, items, note, number};
use crate::format::formats::variants::types::*;
use crate::format::formats::variants::{assemble, groups};
use crate::format::options::Hints;
use crate::format::recognise::areas::with_areas;
use crate::format::{ReadError, Record};
use crate::{Cell, Constraint, Grid, Sudoku};

#[derive(Default)]
struct Rules {
    constraints: Vec<Constraint>,
    evidence: Evidence,
}

pub(super) fn read(document: &Value, hints: Hints) -> Result<Record, ReadError> {
    let rows: Vec<Vec<&Value>> =
        items(&document["cells"]).iter().map(|row| items(row).iter().collect()).collect();
    let mut rules = Rules::default();
    for (key, value) in document.as_object().into_iter().flatten() {
        match key.as_str() {
            "cells" | "regions" | "id" | "cellSize" | "settings" | "videos" | "duration" => {}
            "cages" => items(value).iter().try_for_each(|cage| rules.add_cage(cage, rows.len()))?,
            "metadata" | "metaData" => {
                value.as_object().into_iter().flatten().for_each(|(name, it)| rules.add(name, it))
            }
            "global" => items(value)
                .iter()
                .for_each(|name| rules.add(name.as_str().unwrap_or(key), &true.into())),
            "lines" | "arrows" | "underlays" | "overlays" if is_set(value) => {
                rules.evidence.add_drawing(key)
            }
            _ => rules.add(key, value),
        }
    }
    let Rules { constraints, mut evidence } = rules;
    evidence.require_all_read(hints)?;
    let is_marked = |cell: &&Value| is_set(&cell["centremarks"]) || is_set(&cell["pencilMarks"]);
    evidence.ornament = rows.iter().flatten().any(is_marked).then_some("pencil marks");
    let givens = rows.iter().map(|row| row.iter().copied().map(given).collect());
    let sudoku = Sudoku::new(Grid::from_rows(&givens.collect::<Result<Vec<Vec<u8>>, _>>()?)?)?;
    let puzzle = match items(&document["regions"]) {
        [] => assemble(sudoku, false, constraints),
        lists => assemble(with_areas(sudoku, regions(lists, rows.len())?)?, true, constraints),
    };
    evidence.confirm(Record::new(puzzle?), hints)
}

fn given(cell: &Value) -> Result<u8, ReadError> {
    let found = match number(&cell["value"]) {
        Ok(None) => return Ok(0),
        Ok(Some(digit @ 1..=255)) => return Ok(digit as u8),
        Ok(Some(number)) => number.to_string(),
        Err(text) => text,
    };
    Err(ReadError::new(format!("expected a digit from 1 in a cell, not {found}")))
}

fn cells(list: &Value, size: usize) -> Result<Vec<Cell>, ReadError> {
    let cell = |pair: &Value| {
        let at = |axis: usize| pair[axis].as_u64().filter(|&at| at < size as u64);
        Some(Cell::new(at(0)? as usize, at(1)? as usize))
    };
    let cells = items(list).iter().map(cell).collect::<Option<_>>();
    cells.ok_or_else(|| ReadError::new("a cage or a region has a cell that is off the board"))
}

/// Numbered by their first cells, as boxes are. The cells in none of the lists are one more region.
fn regions(lists: &[Value], size: usize) -> Result<Grid, ReadError> {
    let (mut names, mut numbers) = (Grid::filled(size, size, None), Grid::filled(size, size, 0));
    for (index, list) in lists.iter().enumerate() {
        for cell in cells(list, size)? {
            if names[cell].is_some_and(|other| other != index) {
                return Err(ReadError::new(format!("{cell} is in two regions")));
            }
            names.set(cell, Some(index));
        }
    }
    for (number, (_, cells)) in groups(&names).into_iter().enumerate() {
        cells.into_iter().for_each(|cell| numbers.set(cell, number.min(255) as u8));
    }
    Ok(numbers)
}

impl Rules {
    /// Takes in a flag or a note.
    fn add(&mut self, name: &str, value: &Value) {
        let flag = match name {
            "antiknight" => AntiKnight {}.into(),
            "antiking" => AntiKing {}.into(),
            "nonconsecutive" => Nonconsecutive {}.into(),
            "disjoint" => Disjoint {}.into(),
            _ => return self.evidence.add_note(name, value),
        };
        if is_set(value) && !self.constraints.contains(&flag) {
            self.constraints.push(flag);
        }
    }

    fn add_cage(&mut self, cage: &Value, size: usize) -> Result<(), ReadError> {
        let cells = cells(&cage["cells"], size)?;
        // The sum that is stored with an extra region is not shown, and is no clue.
        let clue = match number(&cage["value"]) {
            Ok(None) if cage["style"] != "extraregion" => number(&cage["sum"]),
            clue => clue,
        };
        match (note(cage), clue, cage["unique"].as_bool()) {
            (Some((name, text)), ..) => self.add(name, &text.into()),
            _ if cells.is_empty() => {}
            (_, Ok(sum), Some(true)) | (_, Ok(sum @ Some(_)), None) => {
                self.constraints.push(Cage { cells, sum }.into())
            }
            (_, Ok(Some(sum)), Some(false)) => self
                .constraints
                .push(Arithmetic { cells, op: Some(Operation::Add), value: sum.into() }.into()),
            (_, Ok(None), _) if cage["hidden"] == true => {}
            (_, Ok(None), _) => self.evidence.add_drawing("cages"),
            (_, Err(text), _) => {
                self.evidence.unread.push(format!("the value {text} of a cage was not read"))
            }
        }
        Ok(())
    }
}
