//! Puzzles, and reading them.

use std::hash::{DefaultHasher, Hash, Hasher};

use pencilmark::format::{self, Format, Writer};
use pencilmark::{Drawing, Kind, Puzzle, ask};
use pyo3::prelude::*;

use crate::errors::{advised, placed, read_error, value_error};

/// A puzzle with its id, which plays no part in comparing.
#[pyclass(frozen, module = "pencilmark._engine")]
pub(crate) struct Record(pub(crate) format::Record);

#[pymethods]
impl Record {
    #[getter]
    fn kind(&self) -> &'static str {
        self.0.puzzle.kind().name()
    }

    /// The id as JSON.
    #[getter]
    fn id(&self) -> PyResult<String> {
        serde_json::to_string(&self.0.id).map_err(value_error)
    }

    fn write(&self, to: &str) -> PyResult<String> {
        let writer = Writer::new(to.parse().map_err(value_error)?);
        writer.and_then(|writer| writer.file([&self.0])).map_err(value_error)
    }

    /// The player's game as a saved position, if the file held one.
    fn progress(&self) -> PyResult<Option<String>> {
        let game = self.0.progress().and_then(Result::ok);
        game.map(|game| serde_json::to_string(&game).map_err(value_error)).transpose()
    }

    fn to_line(&self) -> String {
        self.0.puzzle.to_line()
    }

    fn to_svg(&self, py: Python<'_>, answer: Option<&str>) -> PyResult<String> {
        let (puzzle, board) = (&self.0.puzzle, Drawing::new(&self.0.puzzle));
        let Some(text) = answer else { return Ok(board.to_svg()) };
        let answer = format::read_answer(text, puzzle).map_err(|error| read_error(py, &error))?;
        Ok(board.with_answer(&answer).to_svg())
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.0.puzzle == other.0.puzzle
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.0.puzzle.hash(&mut hasher);
        hasher.finish()
    }
}

/// How a request reads its puzzles.
#[pyclass(frozen, module = "pencilmark._engine")]
pub(crate) struct Reading(pub(crate) ask::Reading);

#[pymethods]
impl Reading {
    /// The one record in `text`.
    fn one(&self, py: Python<'_>, text: &[u8], name: Option<String>) -> PyResult<Record> {
        let record = py.detach(|| self.named(name).one(text));
        let record = record.map_err(|error| read_error(py, &error))?;
        match overflow(text, &record.puzzle) {
            Some(cause) => Err(placed(py, cause.clone(), (1, 1), &cause, &[])),
            None => Ok(Record(record)),
        }
    }

    /// Every record in `text`, with an exception in the place of each that cannot be read.
    fn all(&self, py: Python<'_>, text: &[u8], name: Option<String>) -> PyResult<Vec<Py<PyAny>>> {
        let convert = |result| {
            py.check_signals()?;
            Ok(match result {
                Ok(record) => Py::new(py, Record(record))?.into_any(),
                Err(error) => read_error(py, &error).into_value(py).into_any(),
            })
        };
        self.named(name).all(text).map(convert).collect()
    }

    /// A record that has been read already, under these options.
    fn again(&self, record: &Record) -> Record {
        let mut record = record.0.clone();
        self.0.apply(&mut record);
        Record(record)
    }
}

impl Reading {
    /// The one puzzle in a row of a batch, or why there is none.
    pub(crate) fn row(&self, text: &[u8]) -> Result<Puzzle, String> {
        let record = self.0.one(text).map_err(|error| advised(error.reason(), error.remedies()));
        let puzzle = record?.puzzle;
        overflow(text, &puzzle).map_or(Ok(puzzle), Err)
    }

    /// Whether 81 digits are to be taken for a plain Sudoku, as they are by default.
    pub(crate) fn takes_classics(&self) -> bool {
        self.0.kind.is_none_or(|kind| kind == Kind::Sudoku)
            && self.0.from.is_none_or(|format| format == Format::Line)
    }

    fn named(&self, name: Option<String>) -> ask::Reading {
        let mut reading = self.0.clone();
        reading.name = name;
        reading
    }
}

/// In text, 12 in a cell of a 9x9 is two pencil marks. In a list of numbers it is a mistake.
fn overflow(text: &[u8], puzzle: &Puzzle) -> Option<String> {
    let is_flat = || serde_json::from_slice::<Vec<i64>>(text).is_ok();
    let is_rows = || serde_json::from_slice::<Vec<Vec<i64>>>(text).is_ok();
    let marks = text.starts_with(b"[").then(|| puzzle.layout().candidates)??;
    let cause = format!("expected a number from 1 to {}, or a blank", marks.columns());
    (is_flat() || is_rows()).then_some(cause)
}
