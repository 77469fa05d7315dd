//! `repair` and `minimize`: a draft with clues changed, added or dropped.

use serde::{Deserialize, Serialize};

use crate::ask::error::{Error, refused};
use crate::ask::json::serialize_as;
use crate::ask::spelling;
use crate::format::Record;
use crate::{Cell, Clue, Constraint, Editor, Level, Part, Puzzle, Revision, Side, Solution};
use crate::{Solver, Status, Symmetry, Values};

/// The options of `repair`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct RepairOptions {
    /// Add each number together with its images. By default none.
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true))]
    pub symmetry: Option<Symmetry>,
    /// Another seed may give another repair. By default 0.
    #[serde(deserialize_with = "spelling::seed")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    #[cfg_attr(feature = "schema", schemars(with = "spelling::Or<u64, String>"))]
    pub seed: Option<u64>,
}

impl RepairOptions {
    pub(in crate::ask) fn repair(
        &self,
        record: &Record,
        solver: &Solver,
    ) -> Result<Revision, Error> {
        editor(solver, self.symmetry, self.seed).repair(&record.puzzle).map_err(refused)
    }
}

/// The options of `minimize`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct MinimizeOptions {
    /// Drop each number together with its images. By default none.
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true))]
    pub symmetry: Option<Symmetry>,
    /// Another seed tries the clues in another order. By default 0.
    #[serde(deserialize_with = "spelling::seed")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    #[cfg_attr(feature = "schema", schemars(with = "spelling::Or<u64, String>"))]
    pub seed: Option<u64>,
    /// The hardest that the puzzle may become.
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true))]
    pub level: Option<Level>,
}

impl MinimizeOptions {
    pub(in crate::ask) fn minimize(
        &self,
        record: &Record,
        solver: &Solver,
    ) -> Result<Revision, Error> {
        let editor = editor(solver, self.symmetry, self.seed);
        self.level
            .into_iter()
            .fold(editor, Editor::with_level)
            .minimize(&record.puzzle)
            .map_err(refused)
    }
}

fn editor(solver: &Solver, symmetry: Option<Symmetry>, seed: Option<u64>) -> Editor {
    let editor = Editor::new().with_solver(solver.clone()).with_seed(seed.unwrap_or_default());
    symmetry.into_iter().fold(editor, Editor::with_symmetry)
}

serialize_as! {
    Revision => RevisionJson,
    /// `[row, column, number]`, `["top", place, number]`, or an object. All count from 1.
    Part => PartJson,
}

/// A draft after `repair` or `minimize`.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Revision"))]
struct RevisionJson<'a> {
    /// That of the puzzle that was read.
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    #[cfg_attr(feature = "schema", schemars(extend("enum" = ["none", "unique", "multiple", "unknown"])))]
    status: Status,
    /// Why that has no solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'a str>,
    /// From `repair` with `none`: clues that cannot hold together.
    #[serde(skip_serializing_if = "Option::is_none")]
    conflict: Option<&'a [Part]>,
    /// The changes in words, or why there is no new puzzle.
    text: &'a str,
    add: &'a [Part],
    /// A clue that got another number is in `add` too.
    drop: &'a [Part],
    /// Whether it is proved that no smaller repair exists, or that no further clue can go.
    exact: bool,
    /// The new puzzle, which is proved to have one solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<&'a Puzzle>,
    /// The new puzzle's.
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<&'a Solution>,
}

impl<'a> RevisionJson<'a> {
    fn new(revision: &'a Revision) -> Self {
        Self {
            status: revision.status,
            reason: revision.reason.as_deref(),
            conflict: revision.conflict_board.as_ref().map(|_| &revision.conflict[..]),
            text: &revision.text,
            add: &revision.add,
            drop: &revision.drop,
            exact: revision.exact,
            puzzle: revision.puzzle.as_ref(),
            solution: revision.solution.as_ref(),
        }
    }
}

/// A clue of any sort, with what it says.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Part"))]
#[serde(untagged)]
enum PartJson<'a> {
    Given(usize, usize, u16),
    Edge(Side, usize, u16),
    Marks {
        cell: Cell,
        candidates: Vec<u8>,
    },
    Constraint {
        /// Its number, from 1: in the new puzzle if it is added, and otherwise in the old.
        constraint: usize,
        rule: &'a Constraint,
    },
}

impl<'a> PartJson<'a> {
    fn new(part: &'a Part) -> Self {
        match *part {
            Part::Number(Clue::Given(at), number) => {
                Self::Given(at.row() + 1, at.column() + 1, number)
            }
            Part::Number(Clue::Edge(side, index), number) => Self::Edge(side, index + 1, number),
            Part::Marks(cell, marks) => {
                Self::Marks { cell, candidates: Values::iter(marks).collect() }
            }
            Part::Constraint(index, ref rule) => Self::Constraint { constraint: index + 1, rule },
        }
    }
}
