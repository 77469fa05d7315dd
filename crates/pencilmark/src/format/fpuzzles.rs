//! The JSON of f-puzzles, and the addresses that hold it compressed.

use std::collections::BTreeMap;

use percent_encoding::percent_decode_str;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::board::with_areas;
use super::error::quoted;
use super::token::Token;
use super::{ReadError, limits, unsupported};
use crate::{Grid, Puzzle, Sudoku, Values};

/// The keys that hold `true`, a list or an object and are known to be no rule.
const HARMLESS: [&str; 4] =
    ["solution", "highlightConflicts", "disabledlogic", "truecandidatesoptions"];

#[derive(Deserialize)]
struct Document {
    grid: Vec<Vec<Square>>,
    #[serde(default, rename = "diagonal+")]
    rising: bool,
    #[serde(default, rename = "diagonal-")]
    falling: bool,
    #[serde(flatten)]
    others: BTreeMap<String, Value>,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Square {
    #[serde(default, deserialize_with = "digit")]
    value: Option<u8>,
    given: Option<bool>,
    region: Option<u8>,
    given_pencil_marks: Option<Vec<u8>>,
}

/// Some exporters write a digit as `"3"` or `3.0`.
fn digit<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u8>, D::Error> {
    match Value::deserialize(deserializer)?.to_string().trim_matches('"').trim_end_matches(".0") {
        "" | "null" => Ok(None),
        text => text.parse().map(Some).map_err(|_| D::Error::custom("expected a digit")),
    }
}

/// The compressed part of the address in a line.
pub(super) fn find(line: Token<'_>) -> Option<Token<'_>> {
    let starts = ["?load=", "/fpuzzles", "=fpuzzles", "/fpuz"];
    let after = |start: &&str| line.text.split_once(start).map(|(_, data)| line.part(data));
    let bare = Some(line.part(line.text.trim()));
    let data =
        starts.iter().filter_map(after).chain(bare).find(|data| data.text.starts_with("N4Ig"))?;
    data.split(|byte| b" \t,;\"'<>)]#&?".contains(&byte)).next()
}

pub(super) fn read_address(data: Token<'_>) -> Result<Puzzle, ReadError> {
    let base64 = percent_decode_str(data.text).decode_utf8_lossy();
    let most = limits::LZ_STRING;
    if base64.len() > most {
        return Err(data.error(format_args!("this address is past the limit of {most} characters")));
    }
    let units = lz_str::decompress_from_base64(&base64.replace('-', "/"));
    let units = units.filter(|units| units.len() <= limits::RECORD);
    let json = units.ok_or_else(|| data.error("this f-puzzles address is damaged or cut short"))?;
    read(&String::from_utf16_lossy(&json)).map_err(|error| data.error(error.reason()))
}

pub(super) fn read(json: &str) -> Result<Puzzle, ReadError> {
    let document: Document =
        serde_json::from_str(json).map_err(|error| super::json::syntax(&error))?;
    let is_rule = |(key, value): &(&String, &Value)| {
        let is_set = value.as_bool().or(value.as_array().map(|list| !list.is_empty()));
        is_set.unwrap_or(value.is_object()) && !HARMLESS.contains(&key.as_str())
    };
    if let Some((key, _)) = document.others.iter().find(is_rule) {
        return Err(unsupported(format_args!("the rule {}", quoted(key))));
    } else if document.rising != document.falling {
        let key = if document.rising { "diagonal+" } else { "diagonal-" };
        return Err(unsupported(format_args!("the rule \"{key}\" on one diagonal alone")));
    }
    let rows: Vec<Vec<&Square>> = document.grid.iter().map(|row| row.iter().collect()).collect();
    Ok(sudoku(&Grid::from_rows(&rows)?)?.with_diagonal(document.rising).into())
}

fn sudoku(squares: &Grid<&Square>) -> Result<Sudoku, ReadError> {
    let given = |square: &Square| square.value.filter(|_| square.given == Some(true)).unwrap_or(0);
    let plain = Sudoku::new(squares.map(given))?;
    let size = plain.size();
    let region = |cell| squares[cell].region.unwrap_or(plain.region_of(cell) as u8);
    let sudoku = with_areas(plain.clone(), Grid::from_fn(size, size, region))?;
    let marks = |square: &Square| {
        let marks = square.given_pencil_marks.iter().flatten().copied().collect::<Values>();
        if marks.is_empty() { Values::up_to(size) } else { marks }
    };
    match squares.map(marks) {
        marks if marks.values().iter().all(|&marks| marks == Values::up_to(size)) => Ok(sudoku),
        marks => Ok(sudoku.with_candidates(marks)?),
    }
}
