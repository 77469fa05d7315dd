//! A game so far: as a request gives it, and as it is saved.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

use super::error::{Error, refused};
use super::json::places::CandidateJson;
use super::json::serialize_as;
use super::object::{as_json, without_place};
use crate::format::{Record, read_progress};
use crate::{Candidate, Grid, Malformed, Position, Puzzle, Values};

/// The version of the JSON that a [`Position`] is saved as.
const VERSION: u32 = 1;

/// A game so far. In JSON it is text, the rows of the entries, or an object of moves.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Progress {
    /// Anything that [`read_progress`] reads, or a saved [`Position`].
    Text(String),
    /// From an object or from rows.
    Moves(Box<Moves>),
}

/// A game so far, in parts. Each is laid over those before it. A saved position is one of these.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Moves {
    /// The version of a saved position.
    version: Option<u32>,
    /// The puzzle that was being played, which must be the one that is asked about.
    puzzle: Option<Puzzle>,
    /// The board as text, in any format.
    text: Option<String>,
    /// The whole board. The givens may be left blank.
    #[cfg_attr(feature = "schema", schemars(with = "Option<Grid>"))]
    entries: Option<Vec<Vec<u8>>>,
    /// Pencil marks. In a cell that has some, a candidate that is left out counts as struck out.
    #[cfg_attr(feature = "schema", schemars(with = "Option<Grid<Values>>"))]
    marks: Option<Vec<Vec<Vec<u8>>>>,
    /// The candidates that are struck out of each cell.
    #[cfg_attr(feature = "schema", schemars(with = "Option<Grid<Values>>"))]
    struck: Option<Vec<Vec<Vec<u8>>>>,
    /// More entries, as in a step.
    place: Vec<CandidateJson>,
    /// More candidates that are struck out, as in a step.
    remove: Vec<CandidateJson>,
}

impl From<String> for Progress {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl<'de> Deserialize<'de> for Progress {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let moves = match Value::deserialize(deserializer)? {
            Value::String(text) => return Ok(Self::Text(text)),
            rows @ Value::Array(_) => Value::from_iter([("entries", rows)]),
            moves @ Value::Object(_) => moves,
            other => return Err(D::Error::custom(format!("expected a board, not {other}"))),
        };
        serde_json::from_value(moves).map(Self::Moves).map_err(D::Error::custom)
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Progress {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Progress".into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        use super::spelling::Or;
        Or::<String, Or<Grid, Moves>>::json_schema(generator)
    }
}

/// The position that `progress` describes, or with none, the one that the record was saved at.
pub(super) fn position(progress: Option<&Progress>, record: &Record) -> Result<Position, Error> {
    let puzzle = &record.puzzle;
    match progress {
        None => {
            record.progress().unwrap_or_else(|| Ok(Position::new(puzzle.clone()))).map_err(misfit)
        }
        Some(Progress::Moves(moves)) => moves.position(puzzle),
        Some(Progress::Text(text)) if is_saved_position(text) => {
            let moves = serde_json::from_str::<Moves>(text);
            moves.map_err(|error| misfit(without_place(&error)))?.position(puzzle)
        }
        Some(Progress::Text(text)) => read(text, puzzle),
    }
}

fn is_saved_position(text: &str) -> bool {
    serde_json::from_str::<Map<_, _>>(text).is_ok_and(|object| object.contains_key("struck"))
}

fn read(text: &str, puzzle: &Puzzle) -> Result<Position, Error> {
    read_progress(text, puzzle).map_err(|error| Error::Board("progress", error))
}

fn misfit(cause: impl std::fmt::Display) -> Error {
    refused(format_args!("progress: {cause}"))
}

impl Moves {
    fn position(&self, puzzle: &Puzzle) -> Result<Position, Error> {
        if let Some(version) = self.version.filter(|&version| version != VERSION) {
            return Err(misfit(format_args!("expected version {VERSION}, not {version}")));
        } else if self.puzzle.as_ref().is_some_and(|own| own != puzzle) {
            return Err(misfit("this position is of another puzzle"));
        }
        let start = match &self.text {
            Some(text) => read(text, puzzle)?,
            None => Position::new(puzzle.clone()),
        };
        self.played_from(start).map_err(misfit)
    }

    fn played_from(&self, mut position: Position) -> Result<Position, Malformed> {
        if let Some(entries) = &self.entries {
            position = position.with_entries(&Grid::from_rows(entries)?)?;
        }
        if let Some(marks) = &self.marks {
            position = position.with_marks(&sets(marks)?)?;
        }
        if let Some(struck) = &self.struck {
            position = position.with_struck(&sets(struck)?)?;
        }
        for Candidate { cell, value } in self.place.iter().map(Candidate::from) {
            position = position.enter(cell, value)?;
        }
        for Candidate { cell, value } in self.remove.iter().map(Candidate::from) {
            position = position.strike(cell, value)?;
        }
        Ok(position)
    }
}

fn sets(rows: &[Vec<Vec<u8>>]) -> Result<Grid<Values>, Malformed> {
    let set = |values: &Vec<u8>| values.iter().copied().collect::<Values>();
    Grid::from_rows(&Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row.iter().map(set)))))
}

serialize_as! {
    /// As `version`, `puzzle`, `entries` and `struck`, which every later release will load.
    ///
    /// ```
    /// use pencilmark::{Cell, Position, Puzzle};
    ///
    /// let start = Position::new(".1.....23.....3.".parse::<Puzzle>()?);
    /// let game = start.enter(Cell::new(0, 0), 2)?.strike(Cell::new(3, 3), 1)?;
    /// let saved = serde_json::to_string(&game)?;
    /// assert_eq!(serde_json::from_str::<Position>(&saved)?, game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    Position => SavedPosition,
}

/// A game in progress, whole. Give it as `progress` to go on from it.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct SavedPosition<'a> {
    version: u32,
    puzzle: &'a Puzzle,
    /// The givens and the entries.
    entries: &'a Grid,
    /// The candidates that are struck out of each cell.
    struck: &'a Grid<Values>,
}

impl<'a> SavedPosition<'a> {
    fn new(position: &'a Position) -> Self {
        let (puzzle, entries, struck) = (position.puzzle(), position.entries(), position.struck());
        Self { version: VERSION, puzzle, entries, struck }
    }
}

/// Refuses a position that no moves could have reached, such as one of the wrong size.
impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let moves: Moves = serde_json::from_str(&as_json(deserializer)?)
            .map_err(|error| D::Error::custom(without_place(&error)))?;
        let puzzle = moves.puzzle.as_ref().ok_or_else(|| D::Error::missing_field("puzzle"))?;
        moves.position(puzzle).map_err(D::Error::custom)
    }
}
