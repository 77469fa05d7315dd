//! The puzzles of a batch, read where they lie in NumPy's or Arrow's memory.

use std::borrow::Cow;
use std::ops::Range;

use numpy::{PyReadonlyArray1, PyReadonlyArray3, PyUntypedArrayMethods};
use pencilmark::{Classic, Puzzle};
use pyo3::prelude::*;

use crate::puzzle::Reading;

/// Contiguous arrays. A board that came as one flat row has one row here.
#[derive(FromPyObject)]
pub(crate) enum Arrays<'py> {
    Narrow(PyReadonlyArray3<'py, u8>),
    Wide(PyReadonlyArray3<'py, i64>),
    Texts(Vec<Chunk<'py>>),
}

/// Where each of some texts starts and the last ends, and their bytes.
type Chunk<'py> = (PyReadonlyArray1<'py, i64>, PyReadonlyArray1<'py, u8>);

/// [`Arrays`] as slices, which other threads may read.
pub(super) struct Source<'a> {
    pub(super) count: usize,
    rows: Rows<'a>,
    reading: &'a Reading,
}

enum Rows<'a> {
    Narrow(Boards<'a, u8>),
    Wide(Boards<'a, i64>),
    Texts(Texts<'a>),
}

impl<'a> Source<'a> {
    pub(super) fn new(arrays: &'a Arrays<'_>, reading: &'a Reading) -> PyResult<Self> {
        let (count, rows) = match arrays {
            Arrays::Narrow(all) => (all.shape()[0], Rows::Narrow(Boards::new(all)?)),
            Arrays::Wide(all) => (all.shape()[0], Rows::Wide(Boards::new(all)?)),
            Arrays::Texts(chunks) => Texts::new(chunks).map(|all| (all.count, Rows::Texts(all)))?,
        };
        Ok(Self { count, rows, reading })
    }

    /// The rows in the kernel's own form, if they are all plain 9x9 Sudokus.
    pub(super) fn classics(&self, rows: Range<usize>) -> Option<Vec<Classic>> {
        let mut classics = Vec::with_capacity(rows.len());
        for row in rows {
            classics.push(self.classic(row)?);
        }
        Some(classics)
    }

    /// Each row's puzzle, or why it has none.
    pub(super) fn puzzles(&self, rows: Range<usize>) -> Vec<Result<Puzzle, String>> {
        rows.map(|row| self.puzzle(row)).collect()
    }

    pub(super) fn puzzle(&self, row: usize) -> Result<Puzzle, String> {
        match self.classic(row) {
            Some(classic) => Ok(classic.into()),
            None => self.reading.row(&self.text(row)),
        }
    }

    /// A row as it came, or a board as JSON.
    pub(super) fn text(&self, row: usize) -> Cow<'a, [u8]> {
        match &self.rows {
            Rows::Narrow(boards) => boards.json(row).into_bytes().into(),
            Rows::Wide(boards) => boards.json(row).into_bytes().into(),
            Rows::Texts(texts) => texts.text(row).into(),
        }
    }

    #[inline(always)]
    fn classic(&self, row: usize) -> Option<Classic> {
        match &self.rows {
            _ if !self.reading.takes_classics() => None,
            Rows::Narrow(boards) => boards.classic(row, |digit| digit),
            Rows::Wide(boards) => boards.classic(row, |digit| digit.try_into().unwrap_or(u8::MAX)),
            Rows::Texts(texts) => Classic::from_line(texts.text(row).try_into().ok()?),
        }
    }
}

/// A column of texts, in the chunks that Arrow keeps it in.
struct Texts<'a> {
    count: usize,
    /// Each [`Chunk`], after the number of its first row.
    chunks: Vec<(usize, &'a [i64], &'a [u8])>,
}

impl<'a> Texts<'a> {
    fn new(chunks: &'a [Chunk<'_>]) -> PyResult<Self> {
        let mut texts = Self { count: 0, chunks: Vec::new() };
        for (starts, bytes) in chunks {
            texts.chunks.push((texts.count, starts.as_slice()?, bytes.as_slice()?));
            texts.count += starts.len().saturating_sub(1);
        }
        Ok(texts)
    }

    /// NumPy pads a short text with zeros.
    #[inline]
    fn text(&self, row: usize) -> &'a [u8] {
        let after = self.chunks.partition_point(|&(first, ..)| first <= row);
        let (first, starts, bytes) = self.chunks[after - 1];
        let span = starts[row - first] as usize..starts[row - first + 1] as usize;
        let padded = bytes.get(span).unwrap_or_default();
        &padded[..padded.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)]
    }
}

/// Boards of one size.
struct Boards<'a, T> {
    cells: &'a [T],
    rows: usize,
    columns: usize,
}

impl<'a, T: numpy::Element + Copy + std::fmt::Debug> Boards<'a, T> {
    fn new(array: &'a PyReadonlyArray3<'_, T>) -> PyResult<Self> {
        Ok(Self { cells: array.as_slice()?, rows: array.shape()[1], columns: array.shape()[2] })
    }

    fn board(&self, index: usize) -> &[T] {
        let length = self.rows * self.columns;
        &self.cells[index * length..][..length]
    }

    /// A square with no blank may be a Hitori, which is for the reader to tell.
    #[inline(always)]
    fn classic(&self, index: usize, narrow: impl Fn(T) -> u8) -> Option<Classic> {
        let cells = <&[T; 81]>::try_from(self.board(index)).ok()?;
        let digits = std::array::from_fn(|cell| narrow(cells[cell]));
        let has_blank = digits.into_iter().fold(u8::MAX, u8::min) == 0;
        (self.rows == 1 || self.rows == 9 && has_blank).then(|| Classic::new(digits))?
    }

    fn json(&self, index: usize) -> String {
        match self.board(index) {
            cells if self.rows == 1 || cells.is_empty() => format!("{cells:?}"),
            cells => format!("{:?}", Vec::from_iter(cells.chunks(self.columns))),
        }
    }
}
