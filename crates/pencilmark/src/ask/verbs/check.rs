//! `check`: is this a proper puzzle, or is this answer right?

use serde::Deserialize;

use crate::ask::error::Error;
use crate::ask::spelling;
use crate::format::{Record, read_answer};
use crate::{Entry, Judgement};

/// The options of `check`. With no answer it judges the moves in a saved game, or else gives the
/// verdict that `solve` gives.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CheckOptions {
    /// Judge this answer, whole or partial, by the rules.
    #[serde(deserialize_with = "spelling::text")]
    #[cfg_attr(
        feature = "clap",
        arg(long, value_name = "FILE_OR_TEXT", allow_hyphen_values = true)
    )]
    #[cfg_attr(feature = "schema", schemars(with = "spelling::Or<String, crate::Grid>"))]
    pub answer: Option<String>,
}

impl CheckOptions {
    /// `None` if there is no answer to judge.
    pub(in crate::ask) fn judge(&self, record: &Record) -> Result<Option<Judgement>, Error> {
        let Some(text) = &self.answer else { return Ok(saved_answer(record)) };
        let answer = read_answer(text, &record.puzzle);
        Ok(Some(record.puzzle.check(&answer.map_err(|error| Error::Board("answer", error))?)))
    }
}

/// The judgement of the entries that a file holds with its puzzle. Pencil marks alone are no answer.
fn saved_answer(record: &Record) -> Option<Judgement> {
    let (entries, puzzle) = (record.saved_entries()?, &record.puzzle);
    // A player of Hitori who only shades leaves the white cells as they are.
    let finished =
        entries.map(|entry| if entry == Entry::UNDECIDED { Entry::WHITE } else { entry });
    let is_finished =
        puzzle.layout().entry == Entry::Shading && puzzle.check(&finished) == Judgement::Correct;
    Some(if is_finished { Judgement::Correct } else { puzzle.check(&entries) })
}
