//! Scoring many free-text answers.

use pencilmark::format::find_answer;
use pencilmark::{Cancel, Grid, Judgement, Position, Puzzle, Solver, Status, Verdict};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use super::source::{Arrays, Source};
use super::{Column, Exported, Table, export, table};
use crate::engine::Engine;
use crate::puzzle::Reading;

/// What became of one row.
enum Row {
    NoPuzzle(String),
    NoAnswer(String),
    Judged(Puzzle, Grid, Judgement),
}

#[pyfunction]
pub(crate) fn score_batch<'py>(
    engine: &Bound<'py, Engine>,
    reading: &Reading,
    puzzles: Arrays<'py>,
    answers: Arrays<'py>,
) -> PyResult<Vec<Exported<'py>>> {
    let (py, engine, cancel) = (engine.py(), engine.get(), Cancel::new());
    let (puzzles, answers) = (Source::new(&puzzles, reading)?, Source::new(&answers, reading)?);
    if puzzles.count != answers.count {
        let counts = format!("{} puzzles and {} answers", puzzles.count, answers.count);
        return Err(PyValueError::new_err(format!("expected one answer each, not {counts}")));
    }
    let scores = table(py, engine, puzzles.count, &cancel, |budget, rows| {
        let rows = rows.take_while(|_| !cancel.is_cancelled());
        let rows = rows.map(|row| Row::new(puzzles.puzzle(row), &answers.text(row)));
        columns(&engine.solver(budget), &rows.collect::<Vec<_>>())
    })?;
    Ok(export(py, scores))
}

impl Row {
    fn new(puzzle: Result<Puzzle, String>, text: &[u8]) -> Self {
        let puzzle = match puzzle {
            Ok(puzzle) => puzzle,
            Err(reason) => return Self::NoPuzzle(reason),
        };
        match find_answer(&String::from_utf8_lossy(text), &puzzle) {
            Ok(answer) => {
                let judgement = puzzle.check(&answer);
                Self::Judged(puzzle, answer, judgement)
            }
            Err(error) => Self::NoAnswer(error.reason().to_owned()),
        }
    }

    fn status(&self) -> Status {
        match self {
            Self::Judged(.., judgement) => judgement.status(),
            _ => Status::Invalid,
        }
    }

    fn score(&self) -> Option<f64> {
        (!matches!(self, Self::NoPuzzle(_))).then(|| (self.status() == Status::Correct).into())
    }

    fn reason(&self) -> Option<String> {
        match self {
            Self::NoPuzzle(reason) => Some(format!("the puzzle: {reason}")),
            Self::NoAnswer(reason) => Some(reason.clone()),
            Self::Judged(.., Judgement::Wrong(violations)) => {
                Some(Vec::from_iter(violations.iter().map(ToString::to_string)).join("; "))
            }
            Self::Judged(..) => None,
        }
    }

    /// The puzzle and the answer, if only the solution can tell how much of that is right.
    fn imperfect(&self) -> Option<(&Puzzle, &Grid)> {
        let Self::Judged(puzzle, answer, judgement) = self else { return None };
        (*judgement != Judgement::Correct).then_some((puzzle, answer))
    }
}

fn columns(solver: &Solver, rows: &[Row]) -> Table {
    let unsolved = rows.iter().filter_map(Row::imperfect).map(|(puzzle, _)| puzzle);
    let mut outcomes = solver.solve_batch(unsolved).into_iter();
    let share = |row: &Row| {
        let Some((puzzle, answer)) = row.imperfect() else { return row.score() };
        let Verdict::Unique(solution) = outcomes.next()?.verdict else { return None };
        Some(share_right(Position::new(puzzle.clone()).entries(), answer, &solution))
    };
    vec![
        ("score", Column::floats(rows.iter().map(Row::score))),
        ("cells_right", Column::floats(rows.iter().map(share))),
        ("status", Column::words(rows.iter().map(|row| Some(row.status().name())))),
        ("reason", Column::texts(rows.iter().map(Row::reason))),
    ]
}

/// A given that is copied earns nothing, and one that is changed counts as a wrong cell.
fn share_right(start: &Grid, answer: &Grid, solution: &Grid) -> f64 {
    let (mut right, mut wrong) = (0, 0);
    for (cell, value) in solution.iter() {
        match answer.get(cell) == Some(value) {
            true => right += u32::from(start[cell] != value),
            false => wrong += 1,
        }
    }
    f64::from(right) / f64::from(right + wrong)
}
