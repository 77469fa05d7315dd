//! Places on a board as JSON, where they count from 1.

use std::num::NonZeroU8;

use serde::de::{Error as _, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::serialize_as;
use crate::{Candidate, Cell, Clue, House, Side};

serialize_as! {
    /// `[row, column]`, counted from 1.
    Cell => CellJson,
    /// `[row, column]` for a given and `["top", place]` for an edge clue, counted from 1.
    Clue => ClueJson,
}

/// A row and a column, counted from 1.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Cell"))]
struct CellJson(usize, usize);

impl CellJson {
    fn new(cell: &Cell) -> Self {
        Self(cell.row() + 1, cell.column() + 1)
    }
}

/// From `[row, column]`, counted from 1.
impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(CellVisitor)
    }
}

struct CellVisitor;

impl<'de> Visitor<'de> for CellVisitor {
    type Value = Cell;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a cell as [row, column]")
    }

    #[inline]
    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Cell, A::Error> {
        match (list.next_element::<i64>()?, list.next_element::<i64>()?, list.next_element()?) {
            (Some(row @ 1..=100), Some(column @ 1..=100), None::<IgnoredAny>) => {
                Ok(cell(row as usize, column as usize))
            }
            (Some(row), Some(column), None) => Err(A::Error::custom(format_args!(
                "[{row}, {column}] is off the board, whose rows and columns count from 1"
            ))),
            _ => Err(A::Error::custom("a cell must be [row, column]")),
        }
    }
}

/// A row or a column of 0 gives a cell on no board.
fn cell(row: usize, column: usize) -> Cell {
    Cell::new(row.wrapping_sub(1), column.wrapping_sub(1))
}

/// A row, a column and a value.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Candidate"))]
#[serde(expecting = "[row, column, value]")]
pub(in crate::ask) struct CandidateJson(usize, usize, u8);

impl CandidateJson {
    pub(super) fn new(&Candidate { cell, value }: &Candidate) -> Self {
        Self(cell.row() + 1, cell.column() + 1, value)
    }
}

impl From<&CandidateJson> for Candidate {
    fn from(&CandidateJson(row, column, value): &CandidateJson) -> Self {
        Self { cell: cell(row, column), value }
    }
}

/// A side, and a place along it.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "EdgeClue"))]
pub(super) struct EdgeClueJson(pub(super) Side, pub(super) usize);

/// The place of a number that is printed on a puzzle.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Clue"))]
#[serde(untagged)]
enum ClueJson {
    Given(Cell),
    Edge(EdgeClueJson),
}

impl ClueJson {
    fn new(clue: &Clue) -> Self {
        match *clue {
            Clue::Given(cell) => Self::Given(cell),
            Clue::Edge(side, index) => Self::Edge(EdgeClueJson(side, index + 1)),
        }
    }
}

pub(in crate::ask) fn clue<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Clue, D::Error> {
    let value = Value::deserialize(deserializer)?;
    let clue = match value[0].is_string() {
        true => <(Side, NonZeroU8)>::deserialize(value)
            .map(|(side, place)| Clue::Edge(side, usize::from(place.get()) - 1)),
        false => {
            Deserialize::deserialize(value).map(|(row, column)| Clue::Given(cell(row, column)))
        }
    };
    clue.map_err(D::Error::custom)
}

/// The type of a house, and its number.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "House"))]
pub(super) struct HouseJson(HouseType, usize);

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename_all = "lowercase")]
enum HouseType {
    Box,
    Region,
    Row,
    Column,
    Diagonal,
}

impl HouseJson {
    pub(super) fn new(house: &House) -> Self {
        let (house_type, index) = match *house {
            House::Box(index) => (HouseType::Box, index),
            House::Region(index) => (HouseType::Region, index),
            House::Row(index) => (HouseType::Row, index),
            House::Column(index) => (HouseType::Column, index),
            House::Diagonal(index) => (HouseType::Diagonal, index),
        };
        Self(house_type, usize::from(index) + 1)
    }
}
