//! Canonical forms, and which rows repeat an earlier one.

use std::collections::HashMap;

use pencilmark::{Cancel, Fingerprint, Puzzle};
use pyo3::prelude::*;

use super::source::{Arrays, Source};
use super::{Column, Exported, Table, export, table};
use crate::engine::Engine;
use crate::puzzle::Reading;

#[pyfunction]
pub(crate) fn canonical_batch<'py>(
    engine: &Bound<'py, Engine>,
    reading: &Reading,
    puzzles: Arrays<'py>,
) -> PyResult<Vec<Exported<'py>>> {
    let (py, engine, cancel) = (engine.py(), engine.get(), Cancel::new());
    let source = Source::new(&puzzles, reading)?;
    let mut forms = table(py, engine, source.count, &cancel, |_, rows| {
        let rows = rows.take_while(|_| !cancel.is_cancelled());
        columns(rows.map(|row| source.puzzle(row).map(|puzzle| Forms::of(&puzzle))).collect())
    })?;
    let (_, fingerprints) = &forms[1];
    let firsts = py.detach(|| first_rows(fingerprints));
    let distinct = (0..).zip(&firsts).map(|(row, &first)| first == row).collect();
    forms.splice(2..2, [("first", Column::Counts(firsts)), ("distinct", Column::Flags(distinct))]);
    Ok(export(py, forms))
}

struct Forms {
    canonical: Option<String>,
    fingerprint: String,
}

impl Forms {
    fn of(puzzle: &Puzzle) -> Self {
        let canonical = puzzle.to_canonical().map(|canonical| canonical.to_line());
        let fingerprint = match &canonical {
            Some(line) => line.clone(),
            None => Fingerprint::with_marks(puzzle).to_string(),
        };
        Self { canonical, fingerprint }
    }
}

fn columns(rows: Vec<Result<Forms, String>>) -> Table {
    let all = || rows.iter().map(|row| row.as_ref().ok());
    vec![
        ("canonical", Column::lines(all().map(|forms| forms?.canonical.as_ref()))),
        ("fingerprint", Column::lines(all().map(|forms| Some(&forms?.fingerprint)))),
        ("reason", Column::texts(rows.into_iter().map(Result::err))),
    ]
}

/// For each row, the first with its fingerprint. A row that has none repeats no other.
fn first_rows(fingerprints: &Column) -> Vec<i64> {
    let mut firsts = HashMap::new();
    let first = |(row, fingerprint)| match fingerprint {
        Some(fingerprint) => *firsts.entry(fingerprint).or_insert(row),
        None => row,
    };
    (0..).zip(fingerprints.each_run()).map(first).collect()
}
