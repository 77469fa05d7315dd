//! New puzzles, and the kinds that there are.

use pencilmark::{Generator, Kind, Order};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::{Reply, budget, parse, reply};

#[derive(Deserialize)]
struct Options {
    /// As text, since a JavaScript number cannot hold every seed.
    seed: String,
    start: u64,
    count: u64,
    timeout: Option<f64>,
}

#[wasm_bindgen]
pub fn generate(order: &str, options: &str) -> Reply {
    let Options { seed, start, count, timeout } = parse(options)?;
    let seed = seed.parse().map_err(|_| JsError::new("the seed must be from 0 to 2^64 - 1"))?;
    let generator = Generator::new(&parse::<Order>(order)?, seed)?;
    let generator = generator.with_budget(budget(timeout)?).with_ratings(true);
    let puzzles = generator.puzzles(start..start.saturating_add(count));
    reply(&puzzles.into_iter().collect::<Result<Vec<_>, _>>()?)
}

#[wasm_bindgen]
pub fn kinds() -> Reply {
    reply(&Kind::ALL)
}
