//! Puzzles, and reading them.

use std::hash::{DefaultHasher, Hash, Hasher};

use pencilmark::format::{self, Format, ReadError, ReadOptions, Reader, Writer};
use pencilmark::{Drawing, Kind, Puzzle};
use pyo3::prelude::*;

use crate::errors::{placed, read_error, value_error};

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

/// The command's `--kind`, `--from` and `--no-spare-shading`.
#[pyclass(frozen, module = "pencilmark._engine")]
pub(crate) struct Reading {
    kind: Option<Kind>,
    format: Option<Format>,
    spare_shading: bool,
}

#[pymethods]
impl Reading {
    #[new]
    #[pyo3(signature = (*, kind=None, from_=None, spare_shading=true))]
    fn new(kind: Option<&str>, from_: Option<&str>, spare_shading: bool) -> PyResult<Self> {
        let kind = kind.map(str::parse).transpose().map_err(value_error)?;
        let format = from_.map(str::parse).transpose().map_err(value_error)?;
        Ok(Self { kind, format, spare_shading })
    }

    /// The one record in `text`.
    fn one(&self, py: Python<'_>, text: &[u8], name: Option<&str>) -> PyResult<Record> {
        let record = self.record(text, name).map_err(|error| read_error(py, &error))?;
        match overflow(text, &record.puzzle) {
            Some(cause) => Err(placed(py, cause.clone(), (1, 1), &cause)),
            None => Ok(Record(record)),
        }
    }

    /// Every record in `text`, with an exception in the place of each that cannot be read.
    fn all(&self, py: Python<'_>, text: &[u8], name: Option<&str>) -> PyResult<Vec<Py<PyAny>>> {
        let convert = |result| {
            py.check_signals()?;
            Ok(match result {
                Ok(record) => Py::new(py, Record(self.under_convention(record)))?.into_any(),
                Err(error) => read_error(py, &error).into_value(py).into_any(),
            })
        };
        self.reader(text, name).map(convert).collect()
    }

    /// A record that has been read already, under these options.
    fn again(&self, record: &Record) -> Record {
        Record(self.under_convention(record.0.clone()))
    }
}

impl Reading {
    /// The one puzzle in a row of a batch, or why there is none.
    pub(crate) fn row(&self, text: &[u8]) -> Result<Puzzle, String> {
        let puzzle = self.record(text, None).map_err(|error| error.reason().to_owned())?.puzzle;
        overflow(text, &puzzle).map_or(Ok(puzzle), Err)
    }

    fn record(&self, text: &[u8], name: Option<&str>) -> Result<format::Record, ReadError> {
        self.reader(text, name).only().map(|record| self.under_convention(record))
    }

    /// Whether 81 digits are to be taken for a plain Sudoku, as they are by default.
    pub(crate) fn takes_classics(&self) -> bool {
        self.kind.is_none_or(|kind| kind == Kind::Sudoku)
            && self.format.is_none_or(|format| format == Format::Line)
    }

    fn reader<'a>(&self, text: &'a [u8], name: Option<&str>) -> Reader<&'a [u8]> {
        let options = ReadOptions::default().with_kind(self.kind).with_format(self.format);
        Reader::new(text, name.into_iter().fold(options, ReadOptions::with_name))
    }

    fn under_convention(&self, mut record: format::Record) -> format::Record {
        if !self.spare_shading {
            record.puzzle = record.puzzle.with_spare_shading(false);
        }
        record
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
