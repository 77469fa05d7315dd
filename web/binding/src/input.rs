//! Reading puzzles, and writing them.

use pencilmark::format::{Format, Id, ReadError, ReadOptions, Reader, Record, Writer};
use pencilmark::{Kind, Status};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::{Either, Reply, Word, parse, reply};

/// The result for a record that could not be read, or that an option does not fit.
#[derive(Serialize)]
pub(crate) struct Invalid {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Id>,
    status: Status,
    reason: String,
}

impl Invalid {
    pub(crate) fn new(id: Option<&Id>, reason: impl ToString) -> Self {
        Self { id: id.cloned(), status: Status::Invalid, reason: reason.to_string() }
    }
}

impl From<ReadError> for Invalid {
    fn from(error: ReadError) -> Self {
        Self::new(error.id(), &error)
    }
}

#[derive(Deserialize)]
struct Options {
    from: Option<Word<Format>>,
    kind: Option<Word<Kind>>,
    name: Option<String>,
    spare_shading: Option<bool>,
    /// How many records of a file to read.
    first: Option<usize>,
    /// Texts of one puzzle each, in place of a file.
    list: Option<Vec<String>>,
}

/// The records of a file, or of the list in the options.
pub(crate) fn records(file: &[u8], options: &str) -> Result<Vec<Result<Record, Invalid>>, JsError> {
    let Options { from, kind, name, spare_shading, first, list } = parse(options)?;
    let mut options = ReadOptions::default()
        .with_format(from.map(|word| word.0))
        .with_kind(kind.map(|word| word.0));
    if let Some(name) = name {
        options = options.with_name(&name);
    }
    let settled = |record: Result<Record, ReadError>| {
        let mut record = record?;
        if spare_shading == Some(false) {
            record.puzzle = record.puzzle.with_spare_shading(false);
        }
        Ok(record)
    };
    let only = |text: &String| settled(Reader::new(text.as_bytes(), options.clone()).only());
    if let Some(texts) = list {
        return Ok(texts.iter().map(only).collect());
    }
    let records = Reader::new(file, options).take(first.unwrap_or(usize::MAX));
    Ok(records.map(settled).collect())
}

#[wasm_bindgen]
pub fn read(file: &[u8], options: &str) -> Reply {
    reply(&Vec::from_iter(records(file, options)?.into_iter().map(Either::from)))
}

/// The text of a file, not JSON.
#[wasm_bindgen]
pub fn write(file: &[u8], options: &str, to: &str) -> Result<String, JsError> {
    let records: Result<Vec<Record>, Invalid> = records(file, options)?.into_iter().collect();
    let records = records.map_err(|invalid| JsError::new(&invalid.reason))?;
    Ok(Writer::new(to.parse()?)?.file(&records)?)
}
