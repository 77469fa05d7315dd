//! The library's errors as Python's exceptions, with the same messages.

use std::fmt::Display;

use pencilmark::ask;
use pencilmark::format::{self, Remedy};
use pyo3::IntoPyObjectExt;
use pyo3::create_exception;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::IntoPyDict;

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
    let (place, remedies) = ((error.line(), error.column()), error.remedies());
    placed(py, advised(error, remedies), place, error.reason(), remedies)
}

/// A message, and then the keyword arguments that would get its puzzle read.
pub(crate) fn advised(message: impl Display, remedies: &[Remedy]) -> String {
    let spelled = |(name, word)| match word {
        Some(word) => format!("{name}='{word}'"),
        None => format!("{name}=True if it has no further rule"),
    };
    match &Vec::from_iter(remedies.iter().filter_map(keyword).map(spelled))[..] {
        [] => message.to_string(),
        keywords => format!("{message}; use {}", keywords.join(" or ")),
    }
}

/// The name of a keyword argument, and its value unless that is `True`.
fn keyword(remedy: &Remedy) -> Option<(&'static str, Option<&'static str>)> {
    match remedy {
        Remedy::Kind(kind) => Some(("kind", Some(kind.name()))),
        Remedy::Format(format) => Some(("from_", Some(format.name()))),
        Remedy::NoOtherRules => Some(("no_other_rules", None)),
        _ => None,
    }
}

/// A [`ReadError`] that also has the attributes `line`, `column`, `reason` and `remedies`.
pub(crate) fn placed(
    py: Python<'_>,
    message: String,
    place: (usize, usize),
    reason: &str,
    remedies: &[Remedy],
) -> PyErr {
    let raised = ReadError::new_err(message);
    let options = |(name, word): (&str, Option<&str>)| {
        let value = word.map_or(true.into_py_any(py), |word| word.into_py_any(py))?;
        [(name, value)].into_py_dict(py)
    };
    let describe = |exception: &Bound<'_, PyAny>| {
        exception.setattr("line", place.0)?;
        exception.setattr("column", place.1)?;
        exception.setattr("reason", reason)?;
        let remedies = remedies.iter().filter_map(keyword).map(options);
        exception.setattr("remedies", remedies.collect::<PyResult<Vec<_>>>()?)
    };
    describe(raised.value(py)).err().unwrap_or(raised)
}
