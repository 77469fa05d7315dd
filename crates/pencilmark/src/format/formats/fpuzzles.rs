//! The JSON of f-puzzles, and the addresses that hold it compressed.

use std::collections::BTreeMap;

use percent_encoding::percent_decode_str;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::format::error::{other_rules, quoted};
use crate::format::options::Hints;
use crate::format::recognise::areas::with_areas;
use crate::format::recognise::rules::require_fit;
use crate::format::recognise::titles::Titles;
use crate::format::split::json::syntax;
use crate::format::split::tidy::tidy;
use crate::format::split::token::Token;
use crate::format::{ReadError, Record, limits};
use crate::{Grid, Sudoku, Values};

/// The keys that hold `true`, a list or an object and are known to be no rule.
const HARMLESS: [&str; 5] =
    ["size", "solution", "highlightConflicts", "disabledlogic", "truecandidatesoptions"];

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
    /// A null is no region at all, and no key is the usual box.
    #[serde(default, deserialize_with = "present")]
    region: Option<Option<u8>>,
    given_pencil_marks: Option<Vec<u8>>,
}

fn present<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Option<u8>>, D::Error> {
    Option::deserialize(deserializer).map(Some)
}

/// Some exporters write a digit as `"3"` or `3.0`.
fn digit<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u8>, D::Error> {
    match Value::deserialize(deserializer)?.to_string().trim_matches('"').trim_end_matches(".0") {
        "" | "null" => Ok(None),
        text => text.parse().map(Some).map_err(|_| D::Error::custom("expected a digit")),
    }
}

/// Whether a key's value turns a rule on.
pub(super) fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(flag) => *flag,
        Value::Number(number) => number.as_f64() != Some(0.0),
        Value::String(text) => ["true", "1"].contains(&text.as_str()),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
    }
}

pub(crate) fn read_address(word: Token<'_>, hints: Hints) -> Option<Result<Record, ReadError>> {
    let starts = ["?load=", "/fpuzzles", "=fpuzzles", "/fpuz"];
    let after = |start: &&str| word.text.split_once(start).map(|(_, data)| data);
    let data =
        starts.iter().filter_map(after).chain([word.text]).find(|data| data.starts_with("N4Ig"))?;
    let base64 = percent_decode_str(data.split([',', '#', '&', '?']).next()?).decode_utf8_lossy();
    let most = limits::ADDRESS;
    if base64.len() > most {
        return Some(Err(ReadError::new(format!(
            "this address is past the limit of {most} characters"
        ))));
    }
    let units = lz_str::decompress_from_base64(&base64.replace('-', "/"))
        .filter(|units| units.len() <= limits::LINE);
    let json =
        units.ok_or_else(|| ReadError::new("this f-puzzles address is damaged or cut short"));
    Some(json.and_then(|json| {
        read(&String::from_utf16_lossy(&json), hints).map_err(ReadError::without_place)
    }))
}

pub(crate) fn read(json: &str, hints: Hints) -> Result<Record, ReadError> {
    let document: Document = serde_json::from_str(json).map_err(|error| syntax(&error))?;
    let rows: Vec<Vec<&Square>> = document.grid.iter().map(|row| row.iter().collect()).collect();
    let squares = Grid::from_rows(&rows)?;
    let is_rule =
        |(key, value): &(&String, &Value)| is_set(value) && !HARMLESS.contains(&key.as_str());
    let rule = document.others.iter().find(is_rule).map(|(key, _)| key.as_str());
    let lone_diagonal = (document.rising != document.falling).then_some(if document.rising {
        "diagonal+"
    } else {
        "diagonal-"
    });
    let no_region =
        squares.values().iter().any(|square| square.region == Some(None)).then_some("region: null");
    if let Some(rule) = rule.or(lone_diagonal).or(no_region).filter(|_| !hints.no_other_rules) {
        return Err(other_rules(format_args!("the rule {} was not read", quoted(rule))));
    } else if !document.others.contains_key("size")
        && squares.values().iter().all(|square| square.given.is_none())
    {
        return Err(ReadError::new("expected \"size\", or \"given\" in some cell of \"grid\""));
    }
    let record = Record::new(sudoku(&squares)?.with_diagonal(document.rising && document.falling));
    let record = record.with_work(squares.map(|square| square.value.unwrap_or(0)), None);
    let size = squares.rows();
    let solution =
        document.others.get("solution").and_then(|it| serde_json::from_value(it.clone()).ok());
    if let Some(Ok(solution)) =
        solution.map(|it| Grid::new(size, size, it)).filter(|_| !hints.no_other_rules)
    {
        require_fit(&solution, &record.puzzle)?;
    }
    let text =
        |key: &str| tidy(document.others.get(key).and_then(Value::as_str).unwrap_or_default());
    let mut titles = Titles::default();
    titles.add_remark(&text("title"));
    titles.add_ruleset(&text("ruleset"));
    titles.apply(record, hints)
}

fn sudoku(squares: &Grid<&Square>) -> Result<Sudoku, ReadError> {
    let given = |square: &Square| square.value.filter(|_| square.given == Some(true)).unwrap_or(0);
    let plain = Sudoku::new(squares.map(given))?;
    let size = plain.size();
    let region = |cell| squares[cell].region.flatten().unwrap_or(plain.region_of(cell) as u8);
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
