//! The puzzles of a request.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::error::{Error, refused};
use super::reading::Reading;
#[cfg(feature = "schema")]
use super::spelling::Or;
use super::spelling::{self, text_of};
use crate::format::{ReadError, Record};

/// The puzzles that a request is about, in any format.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Input {
    /// Exactly one puzzle.
    One(String),
    /// The bytes of a file.
    File(Vec<u8>),
    /// Texts of one puzzle each.
    List(Vec<String>),
    /// The pixels of one picture. A file may be a picture too.
    #[cfg(feature = "scan")]
    Picture(crate::scan::Picture),
}

impl Input {
    pub(super) fn records(&self, reading: &Reading) -> Vec<Result<Record, ReadError>> {
        match self {
            Self::One(text) => vec![reading.one(text.as_bytes())],
            Self::File(bytes) => reading.all(bytes).collect(),
            Self::List(texts) => texts.iter().map(|text| reading.one(text.as_bytes())).collect(),
            #[cfg(feature = "scan")]
            Self::Picture(picture) => vec![reading.picture(picture)],
        }
    }
}

/// The puzzles of a request, under one of two keys.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub(super) struct InputJson {
    /// One puzzle: text in any format, or its record. It gets one reply.
    #[serde(deserialize_with = "spelling::text")]
    #[cfg_attr(feature = "schema", schemars(with = "Or<String, crate::Puzzle>"))]
    puzzle: Option<String>,
    /// The text of a file, or a list with one puzzle in each item. They get a list of replies.
    #[serde(deserialize_with = "many")]
    #[cfg_attr(feature = "schema", schemars(with = "Or<String, Vec<Or<String, crate::Puzzle>>>"))]
    #[cfg_attr(feature = "schema", schemars(skip_serializing))]
    puzzles: Option<Input>,
}

impl InputJson {
    pub(super) fn into_input(self) -> Result<Option<Input>, Error> {
        match (self.puzzle, self.puzzles) {
            (Some(_), Some(_)) => Err(refused("expected puzzle or puzzles, not both")),
            (one, many) => Ok(one.map(Input::One).or(many)),
        }
    }
}

fn many<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Input>, D::Error> {
    let json = <&RawValue>::deserialize(deserializer)?;
    let input = match serde_json::from_str::<Vec<&RawValue>>(json.get()) {
        Ok(items) => items.into_iter().map(text_of).collect::<Result<_, _>>().map(Input::List),
        Err(_) => text_of(json).map(|text| Input::File(text.into())),
    };
    input.map(Some).map_err(D::Error::custom)
}
