//! What a program needs to draw a puzzle, to edit it and to let someone play it.

use std::error::Error;

use pencilmark::format::read_progress;
use pencilmark::{Cell, Clue, Grid, Position, Puzzle, Side, Values, Violation};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::{Reply, parse, reply};

/// A game so far. Each part is laid over those before it.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Progress {
    text: Option<String>,
    entries: Option<Vec<Vec<u8>>>,
    marks: Option<Vec<Vec<Vec<u8>>>>,
    #[serde(default)]
    place: Vec<(usize, usize, u8)>,
    #[serde(default)]
    remove: Vec<(usize, usize, u8)>,
}

impl Progress {
    pub(crate) fn position(&self, puzzle: &Puzzle) -> Result<Position, Box<dyn Error>> {
        let mut position = match &self.text {
            Some(text) => read_progress(text, puzzle)?,
            None => Position::new(puzzle.clone()),
        };
        if let Some(entries) = &self.entries {
            position = position.with_entries(&Grid::from_rows(entries)?)?;
        }
        if let Some(marks) = &self.marks {
            let row = |row: &Vec<Vec<u8>>| -> Vec<Values> {
                row.iter().map(|values| values.iter().copied().collect()).collect()
            };
            position =
                position.with_marks(&Grid::from_rows(&Vec::from_iter(marks.iter().map(row)))?)?;
        }
        for &(row, column, value) in &self.place {
            position = position.enter(cell(row, column), value)?;
        }
        for &(row, column, value) in &self.remove {
            position = position.strike(cell(row, column), value)?;
        }
        Ok(position)
    }
}

/// JSON counts from 1. A 0 gives a cell on no board.
fn cell(row: usize, column: usize) -> Cell {
    Cell::new(row.wrapping_sub(1), column.wrapping_sub(1))
}

#[wasm_bindgen]
pub fn layout(puzzle: &str) -> Reply {
    reply(&puzzle.parse::<Puzzle>()?.layout())
}

#[wasm_bindgen]
pub fn position(puzzle: &str, progress: &str) -> Reply {
    #[derive(Serialize)]
    struct Fields<'a> {
        entries: &'a Grid,
        candidates: Grid<Values>,
        violations: Vec<Violation>,
        solved: bool,
    }
    let position = parse::<Progress>(progress)?.position(&puzzle.parse()?);
    let position = position.map_err(|error| JsError::new(&error.to_string()))?;
    reply(&Fields {
        entries: position.entries(),
        candidates: position.candidates(),
        violations: position.violations(),
        solved: position.is_solved(),
    })
}

#[wasm_bindgen]
pub fn empty(kind: &str, size: &str) -> Reply {
    let (rows, columns) = parse(size)?;
    reply(&Puzzle::empty(kind.parse()?, rows, columns)?)
}

/// `clue` is `[row, column]` or `[side, place]`.
#[wasm_bindgen]
pub fn with_clue(puzzle: &str, clue: &str, number: &str) -> Reply {
    let clue = match parse::<(usize, usize)>(clue) {
        Ok((row, column)) => Clue::Given(cell(row, column)),
        Err(_) => {
            let (side, place): (String, std::num::NonZeroU8) = parse(clue)?;
            Clue::Edge(side.parse::<Side>()?, usize::from(place.get()) - 1)
        }
    };
    reply(&puzzle.parse::<Puzzle>()?.with_clue(clue, parse(number)?)?)
}
