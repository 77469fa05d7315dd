//! The JSON of f-puzzles, and the addresses that hold it compressed.

mod keys;
mod write;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

use super::packed::{Evidence, is_set, items, note, number, unpack};
use super::variants::{assemble, with_marks};
use crate::format::options::Hints;
use crate::format::recognise::areas::with_areas;
use crate::format::split::json::syntax;
use crate::format::split::token::Token;
use crate::format::{ReadError, Record};
use crate::{Grid, Sudoku, Values};
pub(crate) use write::write;

/// The keys that hold `true`, a list or an object and are known to be no rule.
const HARMLESS: [&str; 4] =
    ["size", "highlightConflicts", "disabledlogic", "truecandidatesoptions"];

const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];

/// With one of these, a drawing is an add-on's copy of a rule that has its own key.
const COPY_MARKS: [&str; 4] =
    ["fromConstraint", "isNewConstraint", "isLLConstraint", "fromRangskSolver"];

#[derive(Deserialize)]
struct Document {
    grid: Vec<Vec<Square>>,
    #[serde(flatten)]
    others: Map<String, Value>,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Square {
    #[serde(default, deserialize_with = "digit")]
    value: Option<u8>,
    /// Other programs keep their cells the same way, under other names.
    #[serde(alias = "isGiven", alias = "fixed", alias = "isFixed", alias = "locked")]
    given: Option<bool>,
    /// A null is no region at all, and no key is the usual box.
    #[serde(default, deserialize_with = "present")]
    region: Option<Option<u8>>,
    given_pencil_marks: Option<Vec<u8>>,
    #[serde(default, rename = "c")]
    colour: Value,
    #[serde(default, rename = "cArray")]
    colours: Value,
}

fn present<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Option<u8>>, D::Error> {
    Option::deserialize(deserializer).map(Some)
}

fn digit<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u8>, D::Error> {
    let number = number(&Value::deserialize(deserializer)?).ok();
    let digit = number.and_then(|number| number.map(u8::try_from).transpose().ok());
    digit.ok_or_else(|| D::Error::custom("expected a digit"))
}

pub(crate) fn read_address(word: Token<'_>, hints: Hints) -> Option<Result<Record, ReadError>> {
    let data = word.text.split_once("?load=").map_or(word.text, |(_, data)| data);
    data.starts_with("N4Ig").then(|| read_packed(data, hints))
}

pub(super) fn read_packed(data: &str, hints: Hints) -> Result<Record, ReadError> {
    read(&unpack(data, "f-puzzles")?, hints).map_err(ReadError::without_place)
}

pub(crate) fn read(json: &str, hints: Hints) -> Result<Record, ReadError> {
    let Document { grid, others } = serde_json::from_str(json).map_err(|error| syntax(&error))?;
    let rows: Vec<Vec<&Square>> = grid.iter().map(|row| row.iter().collect()).collect();
    let squares = Grid::from_rows(&rows)?;
    let count = |test: fn(&Square) -> bool| squares.values().iter().filter(|it| test(it)).count();
    let (mut evidence, mut constraints) = (Evidence::default(), Vec::new());
    for (key, value) in others.iter().filter(|(key, _)| !HARMLESS.contains(&key.as_str())) {
        if DRAWINGS.contains(&key.as_str()) {
            add_drawings(key, value, &mut evidence);
        } else if let Some(read) = keys::read(key, &others, squares.rows(), &mut evidence) {
            constraints.extend(read?);
        } else {
            evidence.add_note(key, value);
        }
    }
    let unboxed = count(|square| square.region == Some(None));
    let has_regions = unboxed < squares.values().len();
    if has_regions && unboxed > 0 {
        evidence.add_rule("region: null");
    }
    if count(|square| {
        square.colour.is_string() || is_set(&square.colour) || is_set(&square.colours)
    }) > 0
    {
        evidence.ornament = Some("colours of the cells");
    }
    evidence.require_all_read(hints)?;
    // Digits that are all a player's, on a board with no clue of any kind, are someone else's givens.
    let is_bare =
        constraints.is_empty() && count(|square| square.value.is_some_and(|it| it > 0)) > 0;
    if (is_bare || !others.contains_key("size")) && count(|square| square.given.is_some()) == 0 {
        return Err(ReadError::new("expected \"given\" in the cells of \"grid\" that are givens"));
    }
    let record = Record::new(assemble(sudoku(&squares)?, has_regions, constraints)?);
    evidence.confirm(record.with_work(squares.map(|square| square.value.unwrap_or(0)), None), hints)
}

fn add_drawings(key: &str, drawings: &Value, evidence: &mut Evidence) {
    let mut is_drawn = is_set(drawings) && !drawings.is_array();
    for drawing in items(drawings) {
        match note(drawing).filter(|_| key == "cage") {
            Some((name, text)) => evidence.add_note(name, &text.into()),
            None => {
                let is_marked = |mark: &&str| drawing[mark].is_string() || is_set(&drawing[mark]);
                is_drawn |= !COPY_MARKS.iter().any(is_marked);
            }
        }
    }
    if is_drawn {
        evidence.add_drawing(key);
    }
}

fn sudoku(squares: &Grid<&Square>) -> Result<Sudoku, ReadError> {
    let given = |square: &Square| square.value.filter(|_| square.given == Some(true)).unwrap_or(0);
    let plain = Sudoku::new(squares.map(given))?;
    let size = plain.size();
    let region = |cell| squares[cell].region.flatten().unwrap_or(plain.region_of(cell) as u8);
    let marks = |square: &Square| {
        let marks = square.given_pencil_marks.iter().flatten().copied().collect::<Values>();
        if marks.is_empty() { Values::up_to(size) } else { marks }
    };
    with_marks(with_areas(plain.clone(), Grid::from_fn(size, size, region))?, squares.map(marks))
}
