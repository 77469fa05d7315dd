//! The puzzles that are worked through on the pages of rules.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result};
use pencilmark::print::Example;
use pencilmark::{Explanation, Fingerprint, Generator, Order, Puzzle};
use serde_json::Value;

use super::kinds::{KINDS, Kind};
use super::shelf::Shelf;
use super::source::{Origin, Source};
use crate::remedy::refusal;

/// How many small puzzles are made, of which the plainest is shown.
const CHOICE: u64 = 24;

pub(super) fn for_each_kind(
    shelf: &Shelf,
    named: &[(&'static str, Source)],
) -> Result<Vec<(&'static str, Example)>> {
    let mut examples = Vec::new();
    for (title, first) in &shelf.stock.firsts {
        let kind = KINDS.iter().find(|kind| kind.title == *title);
        let choice = match named.iter().find(|it| it.0 == *title) {
            Some((_, Source { place, origin: Origin::File(path) })) => {
                vec![read(shelf, path).map_err(|error| place.fault(error))?]
            }
            _ => kind.and_then(|kind| made(shelf, kind, first).ok()).unwrap_or_default(),
        };
        match Example::plainest(&choice) {
            Some(example) => examples.push((*title, example)),
            None => shelf.warn(format!(
                "the rules of {title} have no worked example; name a file with a small puzzle as \
                 example under [kinds.{}]",
                kind.map_or("", |kind| kind.key)
            )),
        }
    }
    Ok(examples)
}

fn read(shelf: &Shelf, path: &Path) -> Result<Explanation> {
    let batch = shelf.feed(path).next_batch(1).transpose()?;
    let record = batch.and_then(|batch| batch.into_records().into_iter().next());
    let puzzle = record.context("no puzzle found")?.map_err(refusal)?.puzzle;
    let is_new = !shelf.stock.seen.contains(&Fingerprint::with_marks(&puzzle));
    anyhow::ensure!(is_new, "the example is also a puzzle of the book");
    Ok(shelf.options.engine.solver().explain(&puzzle)?)
}

/// Small puzzles that are not in the book, with the types of constraint that `like` has.
fn made(shelf: &Shelf, kind: &Kind, like: &Puzzle) -> Result<Vec<Explanation>> {
    let mut order: Value = serde_json::from_str(kind.example)?;
    let record = serde_json::to_value(like)?;
    if let ("sudoku" | "latin", Some(constraints)) =
        (order["kind"].as_str().unwrap_or_default(), record["constraints"].as_array())
    {
        let types: BTreeSet<_> = constraints.iter().filter_map(|it| it["type"].as_str()).collect();
        order["constraint"] = types.into_iter().collect();
    }
    let generator = Generator::new(&serde_json::from_value::<Order>(order)?, 1)?;
    let mut choice = Vec::new();
    for number in 0..CHOICE {
        let puzzle = generator.puzzle(number)?.puzzle;
        if !shelf.stock.seen.contains(&Fingerprint::with_marks(&puzzle)) {
            choice.push(puzzle.explain()?);
        }
    }
    Ok(choice)
}
