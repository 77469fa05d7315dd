//! Results by the column, in buffers that NumPy and Arrow can take as they are.

use numpy::IntoPyArray;
use pencilmark::{Classic, Grid};
use pyo3::prelude::*;

use super::pages;

/// How a column holds boards. From Python it is a flag: whether as numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Numbers,
    Lines,
}

impl FromPyObject<'_, '_> for Form {
    type Error = PyErr;

    fn extract(flag: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(if flag.extract()? { Self::Numbers } else { Self::Lines })
    }
}

/// One value for each row.
pub(crate) enum Column {
    /// Indices into a vocabulary. A missing word is the empty one.
    Words(Vec<u8>, Vec<&'static str>),
    /// A missing run is empty.
    Runs(Runs),
    /// A missing number is NaN.
    Floats(Vec<f64>),
    /// A missing count is -1.
    Counts(Vec<i64>),
    /// A missing flag is false.
    Flags(Vec<bool>),
}

/// Runs of bytes, end to end.
pub(crate) struct Runs {
    /// `numbers` for boards, `lines` for short ASCII, or `texts`.
    holds: &'static str,
    bytes: Vec<u8>,
    lengths: Vec<u32>,
    /// The columns of a board.
    width: usize,
}

/// The fields of `Column` in `_columns.py`: name, holds, values, lengths, words and width.
pub(crate) type Exported<'py> = (
    &'static str,
    &'static str,
    Bound<'py, PyAny>,
    Option<Bound<'py, PyAny>>,
    Vec<&'static str>,
    usize,
);

impl Column {
    pub(crate) fn words(words: impl Iterator<Item = Option<&'static str>>) -> Self {
        let mut vocabulary = Vec::new();
        let codes = words.map(|word| code(&mut vocabulary, word.unwrap_or_default())).collect();
        Self::Words(codes, vocabulary)
    }

    pub(crate) fn floats(floats: impl Iterator<Item = Option<f64>>) -> Self {
        Self::Floats(floats.map(|float| float.unwrap_or(f64::NAN)).collect())
    }

    pub(crate) fn counts(counts: impl Iterator<Item = Option<u64>>) -> Self {
        Self::Counts(counts.map(|count| count.map_or(-1, u64::cast_signed)).collect())
    }

    pub(crate) fn texts(texts: impl Iterator<Item = Option<String>>) -> Self {
        Self::runs("texts", texts.map(|text| Some((text?, 0))))
    }

    pub(crate) fn lines(lines: impl Iterator<Item = Option<impl AsRef<[u8]>>>) -> Self {
        Self::runs("lines", lines.map(|line| Some((line?, 0))))
    }

    /// From the cells of each board, and its width.
    pub(crate) fn numbers(boards: impl Iterator<Item = Option<(impl AsRef<[u8]>, usize)>>) -> Self {
        Self::runs("numbers", boards)
    }

    pub(crate) fn grids<'a>(form: Form, grids: impl Iterator<Item = Option<&'a Grid>>) -> Self {
        match form {
            Form::Numbers => {
                Self::numbers(grids.map(|grid| Some((grid?.values(), grid?.columns()))))
            }
            Form::Lines => Self::lines(grids.map(|grid| grid.map(Grid::to_line))),
        }
    }

    pub(crate) fn classics<'a>(form: Form, all: impl Iterator<Item = Option<&'a Classic>>) -> Self {
        let mut column = Self::numbers(all.map(|classic| Some((classic?.digits(), 9))));
        if let (Form::Lines, Self::Runs(runs)) = (form, &mut column) {
            runs.bytes.iter_mut().for_each(|digit| *digit += b'0');
            (runs.holds, runs.width) = ("lines", 0);
        }
        column
    }

    fn runs(
        holds: &'static str,
        rows: impl Iterator<Item = Option<(impl AsRef<[u8]>, usize)>>,
    ) -> Self {
        let (count, mut bytes, mut width) = (rows.size_hint().0, Vec::new(), 0);
        let mut add = |run: &[u8], columns| {
            if bytes.is_empty() {
                // The rows of a batch mostly have the same length.
                bytes.reserve(count * run.len().min(256));
            }
            bytes.extend_from_slice(run);
            width = columns;
            run.len() as u32
        };
        let lengths = rows.map(|row| row.map_or(0, |(run, width)| add(run.as_ref(), width)));
        let lengths = lengths.collect();
        Self::Runs(Runs { holds, bytes, lengths, width })
    }

    /// The bytes of each row, if it is a column of runs.
    pub(super) fn each_run(&self) -> impl Iterator<Item = Option<&[u8]>> {
        let (mut rest, lengths) = match self {
            Self::Runs(runs) => (&runs.bytes[..], &runs.lengths[..]),
            _ => Default::default(),
        };
        let mut next = move |length| rest.split_off(..length as usize);
        lengths.iter().map(move |&length| next(length).filter(|run| !run.is_empty()))
    }

    /// Makes room for `rows` rows in all, going by those that it has.
    pub(crate) fn expect_rows(&mut self, rows: usize) {
        if let Self::Runs(Runs { bytes, lengths, .. }) = self {
            let more = rows.saturating_sub(lengths.len());
            pages::reserve(bytes, bytes.len().div_ceil(lengths.len().max(1)).saturating_mul(more));
            pages::reserve(lengths, more);
        }
    }

    /// Adds the rows of a column of the same type.
    pub(crate) fn append(&mut self, more: Self) {
        match (self, more) {
            (Self::Words(codes, vocabulary), Self::Words(more, words)) => {
                let recoded: Vec<u8> = words.iter().map(|word| code(vocabulary, word)).collect();
                codes.extend(more.iter().map(|&old| recoded[usize::from(old)]));
            }
            (Self::Runs(runs), Self::Runs(more)) => {
                runs.bytes.extend(more.bytes);
                runs.lengths.extend(more.lengths);
                runs.width = runs.width.max(more.width);
            }
            (Self::Floats(floats), Self::Floats(more)) => floats.extend(more),
            (Self::Counts(counts), Self::Counts(more)) => counts.extend(more),
            (Self::Flags(flags), Self::Flags(more)) => flags.extend(more),
            _ => unreachable!("every part of a table has the same columns"),
        }
    }

    pub(crate) fn export<'py>(self, py: Python<'py>, name: &'static str) -> Exported<'py> {
        let plain = |holds, values| (name, holds, values, None, Vec::new(), 0);
        match self {
            Self::Words(codes, words) => {
                (name, "words", codes.into_pyarray(py).into_any(), None, words, 0)
            }
            Self::Runs(Runs { holds, bytes, lengths, width }) => {
                let lengths = Some(lengths.into_pyarray(py).into_any());
                (name, holds, bytes.into_pyarray(py).into_any(), lengths, Vec::new(), width)
            }
            Self::Floats(floats) => plain("floats", floats.into_pyarray(py).into_any()),
            Self::Counts(counts) => plain("counts", counts.into_pyarray(py).into_any()),
            Self::Flags(flags) => plain("flags", flags.into_pyarray(py).into_any()),
        }
    }
}

/// The word's place in the vocabulary, which is never longer than the list of techniques.
fn code(vocabulary: &mut Vec<&'static str>, word: &'static str) -> u8 {
    let is_it = |&known: &&str| std::ptr::eq(known, word) || known == word;
    let place = vocabulary.iter().position(is_it).unwrap_or_else(|| {
        vocabulary.push(word);
        vocabulary.len() - 1
    });
    place as u8
}
