//! Sudoku Coach's codes: `SCv7_32_`, then JSON in zlib and base 32.

use std::collections::BTreeMap;

use data_encoding::BASE32HEX_NOPAD;
use serde::Deserialize;
use serde_json::Value;

use super::link::inflated;
use super::packed::is_set;
use crate::format::error::{other_rules, quoted};
use crate::format::options::Hints;
use crate::format::split::token::Token;
use crate::format::{ReadError, Record};
use crate::{Grid, Sudoku, Values};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Game {
    grid_size: Option<u8>,
    /// A character for each cell, in base 36.
    given_digits: Option<String>,
    user_digits: Option<String>,
    /// A number for each cell, in which bit D is the digit D, with dashes between them.
    user_cell_candidates: Option<String>,
    /// If it is missing, the regions are the boxes.
    regions: Option<Value>,
    #[serde(default)]
    given_constraints: BTreeMap<String, Value>,
    #[serde(flatten)]
    others: BTreeMap<String, Value>,
}

pub(crate) fn read(word: Token<'_>, hints: Hints) -> Option<Result<Record, ReadError>> {
    let (version, packed) = word.text.split_once("SCv")?.1.split_once('_')?;
    version.parse::<u8>().ok()?;
    let Some(packed) = packed.strip_prefix("32_").filter(|_| version == "7") else {
        return Some(Err(ReadError::new("expected a Sudoku Coach code that starts with SCv7_32_")));
    };
    // The last character may be padded with any bits, and a whole one may be spare.
    let digits = packed.split(|it: char| !it.is_ascii_alphanumeric()).next()?.to_ascii_uppercase();
    let bytes = BASE32HEX_NOPAD
        .decode(format!("{digits:0<0$}", digits.len().next_multiple_of(8).min(65_528)).as_bytes());
    let game = bytes.ok().and_then(|bytes| serde_json::from_str::<Game>(&inflated(&bytes)?).ok());
    Some(
        game.ok_or_else(|| ReadError::new("this Sudoku Coach code is damaged or cut short"))
            .and_then(|game| game.record(hints)),
    )
}

impl Game {
    fn record(mut self, hints: Hints) -> Result<Record, ReadError> {
        let mut has = |key: &str| self.given_constraints.remove(key).is_some_and(|it| is_set(&it));
        let diagonals = [has("diagonalPositive"), has("diagonalNegative")];
        let is_given = |key: &str| key.starts_with("given");
        let others = self.others.iter().filter(|(key, _)| is_given(key));
        let rule = self
            .given_constraints
            .iter()
            .chain(others)
            .find(|(_, value)| is_set(value))
            .map(|(key, _)| key.as_str());
        let rule = rule
            .or(self.regions.as_ref().map(|_| "regions"))
            .or((diagonals[0] != diagonals[1]).then_some("diagonal"));
        if let Some(rule) = rule.filter(|_| !hints.no_other_rules) {
            return Err(other_rules(format_args!(
                "this code has the rule {}, which was not read",
                quoted(rule)
            )));
        }
        let size = self.grid_size.unwrap_or(9).into();
        let grid = |text: Option<String>| {
            let text = text.unwrap_or_else(|| "0".repeat(size * size));
            Grid::new(
                size,
                size,
                text.chars().map(|it| it.to_digit(36).unwrap_or(0) as u8).collect(),
            )
        };
        let sudoku = Sudoku::new(grid(self.given_digits)?)?.with_diagonal(diagonals == [true; 2]);
        let cell = |bits: &str| {
            (1..=25)
                .filter(|digit| bits.parse::<u32>().unwrap_or(0) >> digit & 1 == 1)
                .collect::<Values>()
        };
        let marks = self
            .user_cell_candidates
            .and_then(|text| Grid::new(size, size, text.split('-').map(cell).collect()).ok());
        Ok(Record::new(sudoku).with_work(grid(self.user_digits)?, marks))
    }
}
