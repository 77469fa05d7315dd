//! `layout`: all that is printed on an unsolved board. It has no options.

use serde::Serialize;

use crate::ask::json::markings::MarkingJson;
use crate::ask::json::serialize_as;
use crate::{Clues, Entry, Grid, Layout, Values};

serialize_as! {
    /// Its fields, with `entry` as `"shading"`, or as `"digits"` beside their `highest`.
    Layout => LayoutJson,
}

/// All that is printed on an unsolved board. It is enough to draw any puzzle.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Layout"))]
struct LayoutJson<'a> {
    title: &'static str,
    /// The rules, in a sentence or two for a player.
    rules: &'a str,
    numbers: &'a Grid<u16>,
    #[serde(flatten)]
    entry: EntryJson,
    /// Where neighbours differ here, a thick line runs between them.
    regions: &'a Option<Grid>,
    diagonal: bool,
    clues: &'a Option<Clues>,
    /// The pencil marks that the puzzle comes with.
    candidates: &'a Option<Grid<Values>>,
    /// One for each constraint, in their order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    markings: Vec<MarkingJson>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "entry", rename_all = "lowercase")]
enum EntryJson {
    Digits { highest: u8 },
    Shading,
}

impl<'a> LayoutJson<'a> {
    fn new(layout: &'a Layout) -> Self {
        let Layout { title, rules, numbers, entry, regions, diagonal, clues, candidates, .. } =
            layout;
        let entry = match *entry {
            Entry::Digits(highest) => EntryJson::Digits { highest },
            Entry::Shading => EntryJson::Shading,
        };
        let (diagonal, markings) = (*diagonal, MarkingJson::all(&layout.markings));
        Self { title, rules, numbers, entry, regions, diagonal, clues, candidates, markings }
    }
}
