//! The verbs for one puzzle. Each gives the command's JSON.

use numpy::{PyArray1, PyArray3, PyArrayMethods};
use pencilmark::ask::{Answer, Error, Reply};
use pencilmark::format::find_answer;
use pyo3::prelude::*;
use serde::Serialize;

use crate::engine::Engine;
use crate::errors::{read_error, request_error, value_error};
use crate::puzzle::Record;

/// The reply to the engine's request. Listed solutions come beside it as one array, a byte a cell.
#[pyfunction]
pub(crate) fn ask<'py>(
    py: Python<'py>,
    engine: &Engine,
    of: &Record,
) -> PyResult<(String, Option<Bound<'py, PyArray3<u8>>>)> {
    let answered =
        engine.one(py, |solver| match engine.request.verb.answer(&of.0, &solver)? {
            Answer::Listing(mut listing) => {
                let mut cells = Vec::new();
                listing.limit_to_memory();
                let count = listing.try_for_each(|solution| {
                    cells.extend_from_slice(solution.values());
                    Ok::<(), Error>(())
                })?;
                Ok((Answer::Count(count), Some((cells, count.count as usize))))
            }
            answer => Ok((answer, None)),
        })?;
    let (answer, listed) = answered.map_err(|error| request_error(py, error))?;
    let array = |(cells, count)| {
        let board = of.0.puzzle.layout().numbers;
        PyArray1::from_vec(py, cells).reshape([count, board.rows(), board.columns()])
    };
    Ok((json(&Reply::Answered(of.0.clone(), answer))?, listed.map(array).transpose()?))
}

/// Judges an answer that may stand anywhere in the text.
#[pyfunction]
pub(crate) fn judge(py: Python<'_>, of: &Record, text: &str) -> PyResult<String> {
    let answer = py.detach(|| find_answer(text, &of.0.puzzle));
    json(&of.0.puzzle.check(&answer.map_err(|error| read_error(py, &error))?))
}

pub(crate) fn json(value: &impl Serialize) -> PyResult<String> {
    serde_json::to_string(value).map_err(value_error)
}
