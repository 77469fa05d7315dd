//! `inspect`: kind, size, the board, and what a setter wants to know of the clues.

use anyhow::Result;
use clap::Args;
use pencilmark::{Drawing, Inspection, Kind, Puzzle, Solver, Status, Style};
use serde::Serialize;

use crate::options::{Common, Form};
use crate::stream::{self, Verb};
use crate::tally::Exit;

#[derive(Args)]
pub(crate) struct Options {
    #[command(flatten)]
    common: Common,
}

impl Options {
    pub(super) fn run(self) -> Result<Exit> {
        stream::run(&self.common, &Inspect(self.common.engine.solver()))
    }
}

struct Inspect(Solver);

#[derive(Serialize)]
struct Report {
    kind: Kind,
    rows: usize,
    columns: usize,
    #[serde(flatten)]
    inspection: Inspection,
    puzzle: Puzzle,
}

fn words<T: ToString>(items: &[T], between: &str) -> String {
    let words: Vec<String> = items.iter().map(T::to_string).collect();
    if words.is_empty() { "none".to_owned() } else { words.join(between) }
}

impl Verb for Inspect {
    type Answer = Report;

    const COLUMNS: &'static [&'static str] =
        &["kind", "rows", "columns", "clue_count", "symmetry", "redundant", "exact"];

    /// A board is what was asked for, whatever the input looked like.
    const FORM_FOR_LINES: Form = Form::Text;

    fn answer(&self, puzzle: &Puzzle) -> Report {
        let numbers = puzzle.layout().numbers;
        let (kind, rows, columns) = (puzzle.kind(), numbers.rows(), numbers.columns());
        Report { kind, rows, columns, inspection: self.0.inspect(puzzle), puzzle: puzzle.clone() }
    }

    fn status(&self, report: &Report) -> Status {
        report.inspection.status
    }

    fn succeeded(&self, status: Status) -> bool {
        status != Status::Unknown
    }

    fn line(&self, Report { kind, rows, columns, inspection, .. }: &Report) -> String {
        let Inspection { status, clue_count, symmetry, redundant, .. } = inspection;
        let redundant = redundant.as_ref().map_or("-".to_owned(), |clues| clues.len().to_string());
        let symmetry = words(symmetry, ",");
        format!(
            "{kind} {rows}x{columns} {status} clues={clue_count} symmetry={symmetry} redundant={redundant}"
        )
    }

    fn text(&self, puzzle: &Puzzle, report: &Report, style: Style) -> String {
        let Report { kind, rows, columns, inspection, .. } = report;
        let Inspection { status, clue_count, symmetry, redundant, exact, .. } = inspection;
        let board = Drawing::new(puzzle).with_style(style);
        let mut text =
            format!("{kind} {rows}x{columns}\n{board}status: {status}\nclues: {clue_count}\n");
        text += &format!("symmetry: {}\n", words(symmetry, ", "));
        if let Some(redundant) = redundant {
            let caveat = if *exact { "" } else { " (of those that there was time to try)" };
            text += &format!("could go: {}{caveat}\n", words(redundant, ", "));
        }
        text
    }

    fn columns(&self, Report { kind, rows, columns, inspection, .. }: &Report) -> Vec<String> {
        vec![
            kind.to_string(),
            rows.to_string(),
            columns.to_string(),
            inspection.clue_count.to_string(),
            words(&inspection.symmetry, " "),
            inspection.redundant.as_ref().map(|clues| words(clues, "; ")).unwrap_or_default(),
            inspection.exact.to_string(),
        ]
    }
}
