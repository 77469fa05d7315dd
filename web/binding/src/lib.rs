//! The engine, for JavaScript. Options come in as JSON and results go out as JSON, with the fields
//! that the command prints. `../package` gives them types.

mod board;
mod generate;
mod input;
mod verbs;

use std::time::Duration;

use pencilmark::Budget;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use wasm_bindgen::JsError;

/// A result as JSON, or an exception with the error's message.
type Reply = Result<String, JsError>;

fn reply(result: &impl Serialize) -> Reply {
    Ok(serde_json::to_string(result)?)
}

/// A `Result` that is written as whichever it holds.
#[derive(Serialize)]
#[serde(untagged)]
enum Either<T, E> {
    Ok(T),
    Err(E),
}

impl<T, E> From<Result<T, E>> for Either<T, E> {
    fn from(result: Result<T, E>) -> Self {
        result.map_or_else(Self::Err, Self::Ok)
    }
}

/// The caller wrote an object and not this text, so a message names no place in it.
fn parse<T: DeserializeOwned>(json: &str) -> Result<T, JsError> {
    serde_json::from_str(json).map_err(|error| {
        let place = format!(" at line {} column {}", error.line(), error.column());
        JsError::new(error.to_string().trim_end_matches(&place))
    })
}

/// An option that is written as in the command, such as a kind or a level.
#[derive(Clone, Copy)]
struct Word<T>(T);

impl<'de, T: std::str::FromStr<Err: std::fmt::Display>> Deserialize<'de> for Word<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(serde::de::Error::custom)
    }
}

/// The budget for a time-out in seconds.
fn budget(timeout: Option<f64>) -> Result<Budget, JsError> {
    let Some(seconds) = timeout else { return Ok(Budget::unlimited()) };
    let limit = Duration::try_from_secs_f64(seconds);
    let limit = limit.map_err(|_| JsError::new("the timeout must be a number of seconds"))?;
    Ok(Budget::unlimited().with_timeout(limit))
}
