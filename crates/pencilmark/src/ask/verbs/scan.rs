//! `scan`: the puzzle in a picture, and the player's entries.

use serde::{Deserialize, Serialize};

use crate::ask::error::{Error, refused};
use crate::format::Record;
use crate::{Grid, Puzzle, Scan, Solver, Status, Verdict};

/// The options of `scan`. It has none yet.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ScanOptions {}

/// What a picture shows, and the verdict on its puzzle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scanned {
    /// What was read.
    pub scan: Scan,
    /// The verdict on the puzzle without the entries.
    pub verdict: Verdict,
}

impl ScanOptions {
    pub(in crate::ask) fn scan(&self, record: &Record, solver: &Solver) -> Result<Scanned, Error> {
        let scan = record.scan().ok_or_else(|| refused("scan takes a picture, not text"))?;
        let scan = Scan { puzzle: record.puzzle.clone(), ..scan.clone() };
        Ok(Scanned { verdict: solver.solve(&scan.puzzle).verdict, scan })
    }
}

/// The puzzle in a picture. The reply's `doubtful` lists the places that may be misread.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Scan"))]
pub(in crate::ask) struct ScanJson<'a> {
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    #[cfg_attr(feature = "schema", schemars(extend("enum" = ["none", "unique", "multiple", "unknown"])))]
    status: Status,
    /// Why there is no solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    puzzle: &'a Puzzle,
    /// The digits that a player wrote, and 0 elsewhere.
    entries: &'a Grid,
    /// Where the grid's lines cross, as x and y in the picture's pixels.
    crossings: Vec<&'a [[i32; 2]]>,
}

impl<'a> ScanJson<'a> {
    pub(in crate::ask) fn new(Scanned { scan, verdict }: &'a Scanned) -> Self {
        let Scan { puzzle, entries, crossings, .. } = scan;
        let reason = if let Verdict::None(why) = verdict { Some(why.to_string()) } else { None };
        let crossings = crossings.iter_rows().collect();
        Self { status: verdict.status(), reason, puzzle, entries, crossings }
    }
}
