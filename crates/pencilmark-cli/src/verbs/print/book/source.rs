//! Where a chapter's puzzles come from.

use std::path::PathBuf;

use anyhow::Result;
use pencilmark::{Generator, Order};
use serde_json::{Map, Value};

use super::table::{Field, Place, Table};
use crate::verbs::print::options::{MOST_PUZZLES, Options};

pub(super) struct Source<'a> {
    pub(super) place: Place<'a>,
    pub(super) origin: Origin,
}

pub(super) enum Origin {
    /// A file or a folder.
    File(PathBuf),
    Order {
        generator: Box<Generator>,
        start: u64,
        count: usize,
    },
}

impl<'a> Source<'a> {
    pub(super) fn file(field: &Field<'a>) -> Result<Self> {
        Ok(Self { place: field.place, origin: Origin::File(field.path()?) })
    }

    /// From the options of `generate`.
    pub(super) fn order(field: &Field<'a>, options: &Options) -> Result<Self> {
        let Table { place, fields } = field.table()?;
        let (mut count, mut seed, mut start, mut rest) = (None, None, 0, Map::new());
        for field in &fields {
            match field.key.as_str() {
                "count" => count = Some(field.number(1..=MOST_PUZZLES as u64)? as usize),
                "seed" => seed = Some(field.number(0..=u64::MAX)?),
                "start" => start = field.number(0..=u64::MAX / 2)?,
                key => _ = rest.insert(key.to_owned(), field.json()?),
            }
        }
        // The library's message names the key that is at fault, if one is.
        let order: Order = serde_json::from_value(Value::Object(rest)).map_err(|error| {
            let message = error.to_string();
            let is_named = |Field { key, .. }: &&Field| {
                [format!("{key}:"), format!("unknown {key} "), format!("unknown option {key:?}")]
                    .iter()
                    .any(|start| message.starts_with(start))
            };
            fields.iter().find(is_named).map_or(place, |field| field.place).fault(&message)
        })?;
        let count = count.ok_or_else(|| field.fault("say how many puzzles, such as count = 50"))?;
        let seed =
            seed.ok_or_else(|| field.fault("give any number as the seed, such as seed = 7"))?;
        let settings = &options.engine.settings;
        let generator = Generator::new(&order, seed).map_err(|error| field.fault(error))?;
        let generator =
            generator.with_ratings(true).with_budget(settings.budget()).with_simd(settings.simd);
        Ok(Self { place, origin: Origin::Order { generator: Box::new(generator), start, count } })
    }
}
