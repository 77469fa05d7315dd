//! The verbs that answer each puzzle of a batch.

use pencilmark::format::{Id, Record, read_answer};
use pencilmark::{Improper, Puzzle, Solver, Stage, Status, Verdict};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::board::Progress;
use crate::input::{Invalid, records};
use crate::{Either, Reply, Word, budget, parse, reply};

#[derive(Deserialize)]
struct Options {
    timeout: Option<f64>,
    #[serde(default)]
    any: bool,
    #[serde(default)]
    logic_only: bool,
    limit: Option<u64>,
    answer: Option<String>,
    #[serde(default)]
    progress: Progress,
    #[serde(default)]
    reveal: bool,
    stage: Option<Word<Stage>>,
}

#[derive(Serialize)]
struct Labelled<T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Id>,
    #[serde(flatten)]
    fields: T,
}

#[derive(Serialize)]
struct Proper<T> {
    status: Status,
    #[serde(flatten)]
    answer: T,
}

/// What a proper puzzle gets, or else the puzzle's verdict.
fn if_proper<T>(result: Result<T, Improper>) -> Either<Proper<T>, Improper> {
    result.map(|answer| Proper { status: Status::Unique, answer }).into()
}

/// A verdict whose one solution is a string, with `0` + the value for each cell. As JSON, rows of
/// numbers take as long to write and to parse as a hard Sudoku takes to solve.
#[derive(Serialize)]
#[serde(untagged)]
enum Packed {
    One { status: Status, columns: usize, cells: String },
    Other(Verdict),
}

impl From<Verdict> for Packed {
    fn from(verdict: Verdict) -> Self {
        let (Verdict::Unique(grid) | Verdict::Solved(grid)) = &verdict else {
            return Self::Other(verdict);
        };
        let signs: Vec<u8> = grid.values().iter().map(|value| b'0' + value).collect();
        let cells = String::from_utf8(signs).expect("no value is above 25");
        Self::One { status: verdict.status(), columns: grid.columns(), cells }
    }
}

/// Puzzles, and the options for answering them.
#[wasm_bindgen]
pub struct Batch {
    records: Vec<Result<Record, Invalid>>,
    solver: Solver,
    options: Options,
}

#[wasm_bindgen]
impl Batch {
    #[wasm_bindgen(constructor)]
    pub fn new(file: &[u8], json: &str) -> Result<Self, JsError> {
        let options: Options = parse(json)?;
        let solver = Solver::new().with_budget(budget(options.timeout)?).with_any(options.any);
        Ok(Self { records: records(file, json)?, solver, options })
    }

    pub fn solve(self) -> Reply {
        let Self { records, solver, options } = self;
        if options.logic_only {
            return each(records, |puzzle| Ok(Either::from(solver.deduce(puzzle))));
        }
        let puzzles = records.iter().flatten().map(|record| &record.puzzle);
        let mut verdicts = solver.solve_batch(puzzles).into_iter().map(|outcome| outcome.verdict);
        each(records, |_| Ok(Packed::from(verdicts.next().unwrap_or(Verdict::Unknown))))
    }

    pub fn check(mut self) -> Reply {
        let Some(text) = self.options.answer.take() else { return self.solve() };
        each(self.records, |puzzle| {
            let answer = read_answer(&text, puzzle).map_err(|error| format!("answer: {error}"))?;
            Ok(puzzle.check(&answer))
        })
    }

    pub fn count(self) -> Reply {
        let limit = Some(self.options.limit.unwrap_or(1_000_000)).filter(|&limit| limit > 0);
        each(self.records, |puzzle| Ok(self.solver.count(puzzle, limit)))
    }

    pub fn rate(self) -> Reply {
        each(self.records, |puzzle| Ok(if_proper(self.solver.rate(puzzle))))
    }

    pub fn explain(self) -> Reply {
        each(self.records, |puzzle| Ok(if_proper(self.solver.explain(puzzle))))
    }

    pub fn hint(self) -> Reply {
        let stage = self.options.stage.map_or(Stage::Technique, |word| word.0);
        let stage = if self.options.reveal { Stage::Move } else { stage };
        each(self.records, |puzzle| {
            let position = self.options.progress.position(puzzle);
            let position = position.map_err(|error| format!("progress: {error}"))?;
            Ok(if_proper(self.solver.hint(&position).map(|hint| hint.json(stage))))
        })
    }
}

/// One result for each record. `answer` may refuse a puzzle, with the reason.
fn each<T: Serialize>(
    records: Vec<Result<Record, Invalid>>,
    mut answer: impl FnMut(&Puzzle) -> Result<T, String>,
) -> Reply {
    let mut result = |Record { id, puzzle, .. }| match answer(&puzzle) {
        Ok(fields) => Ok(Labelled { id, fields }),
        Err(reason) => Err(Invalid::new(id.as_ref(), reason)),
    };
    let results = records.into_iter().map(|record| Either::from(record.and_then(&mut result)));
    reply(&Vec::from_iter(results))
}
