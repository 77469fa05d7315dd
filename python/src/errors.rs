//! The library's errors as Python's exceptions, with the same messages.

use std::fmt::Display;

use pencilmark::{ask, format};
use pyo3::create_exception;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

create_exception!(pencilmark, ReadError, PyValueError, "A puzzle or an answer could not be read.");
create_exception!(pencilmark, Unmet, PyValueError, "No puzzle was found that meets the order.");

pub(crate) fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

pub(crate) fn request_error(py: Python<'_>, error: ask::Error) -> PyErr {
    match error {
        ask::Error::Board(_, error) => read_error(py, &error),
        error => value_error(error),
    }
}

pub(crate) fn read_error(py: Python<'_>, error: &format::ReadError) -> PyErr {
    placed(py, error.to_string(), (error.line(), error.column()), error.reason())
}

/// A [`ReadError`] that also has the attributes `line`, `column` and `reason`.
pub(crate) fn placed(
    py: Python<'_>,
    message: String,
    place: (usize, usize),
    reason: &str,
) -> PyErr {
    let raised = ReadError::new_err(message);
    let describe = |exception: &Bound<'_, PyAny>| {
        exception.setattr("line", place.0)?;
        exception.setattr("column", place.1)?;
        exception.setattr("reason", reason)
    };
    describe(raised.value(py)).err().unwrap_or(raised)
}
