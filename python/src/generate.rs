//! New puzzles, as objects or as columns.

use std::ops::Range;

use pencilmark::ask::{GenerateOptions, Verb};
use pencilmark::{Budget, Clues, Fingerprint, Generated, Generator, Layout, Status, Unmet, format};
use pyo3::prelude::*;

use crate::batch::{self, Column, Exported, Form};
use crate::engine::Engine;
use crate::errors::{self, value_error};
use crate::puzzle::Record;
use crate::verbs::json;

/// A request for `generate` that has been found sound.
struct Run<'a> {
    generator: Generator,
    options: &'a GenerateOptions,
}

impl<'a> Run<'a> {
    fn new(Engine { request, .. }: &'a Engine) -> PyResult<Self> {
        let Verb::Generate(order, options) = &request.verb else {
            return Err(value_error("expected a request for generate"));
        };
        if !options.numbers().is_ok_and(|numbers| numbers.end <= i64::MAX as u64) {
            return Err(value_error("the numbers of the puzzles must stay below 2**63"));
        }
        let generator = options.generator(order, &request.settings.solver());
        Ok(Self { generator: generator.map_err(value_error)?.0, options })
    }

    fn numbers(&self, rows: &Range<usize>) -> Range<u64> {
        self.options.start + rows.start as u64..self.options.start + rows.end as u64
    }

    fn make(&self, budget: Budget, rows: &Range<usize>) -> Vec<Result<Generated, Unmet>> {
        self.generator.clone().with_budget(budget).puzzles(self.numbers(rows))
    }
}

/// Each puzzle, with its record as JSON.
#[pyfunction]
pub(crate) fn generate(py: Python<'_>, engine: &Engine) -> PyResult<Vec<(Record, String)>> {
    let run = Run::new(engine)?;
    let (mut kept, mut seen) = (Vec::new(), std::collections::HashSet::new());
    let mark =
        |made: Generated| (run.options.distinct.then(|| Fingerprint::of(&made.puzzle)), made);
    let make = |budget, rows| {
        let made = run.make(budget, &rows).into_iter();
        made.map(|made| made.map(mark)).collect::<Result<Vec<_>, _>>()
    };
    engine.many(py, run.options.count as usize, make, |made| {
        for (mark, made) in made.map_err(|unmet| errors::Unmet::new_err(unmet.to_string()))? {
            if mark.is_none_or(|mark| seen.insert(mark)) {
                let (text, id) = (json(&made)?, Some(made.id.into()));
                kept.push((Record(format::Record::new(made.puzzle).with_id(id)), text));
            }
        }
        Ok(())
    })?;
    Ok(kept)
}

#[pyfunction]
pub(crate) fn generate_batch<'py>(
    py: Python<'py>,
    engine: &Engine,
    steps: bool,
    form: Form,
) -> PyResult<Vec<Exported<'py>>> {
    let run = Run::new(engine)?;
    batch::tabulate(py, engine, run.options.count as usize, |budget, rows| {
        let results = run.make(budget.clone(), &rows);
        let made = || results.iter().map(|result| result.as_ref().ok());
        let status =
            |made: Option<_>| Some(made.map_or(Status::Unknown, |_| Status::Unique).name());
        let mut table = vec![
            ("id", Column::counts(run.numbers(&rows).map(Some))),
            ("puzzle", Column::lines(made().map(|made| Some(made?.puzzle.to_line())))),
            ("status", Column::words(made().map(status))),
            ("solution", Column::grids(form, made().map(|made| Some(&*made?.solution)))),
        ];
        if form == Form::Numbers {
            table.extend(boards(&Vec::from_iter(made().map(|made| Some(made?.puzzle.layout())))));
        }
        if run.options.rate {
            table.extend(batch::difficulties(&Vec::from_iter(made().map(|made| made?.difficulty))));
        }
        if steps {
            let solver = engine.solver(budget);
            let explain = |made: Option<&Generated>| solver.explain(&made?.puzzle).ok();
            table.push(("steps", Column::texts(made().map(|made| batch::steps(&explain(made)?)))));
        }
        let reasons = results.iter().map(|result| result.as_ref().err().map(Unmet::to_string));
        table.push(("reason", Column::texts(reasons)));
        table
    })
}

/// What is printed on the boards, as numbers. No generated puzzle has one above 100.
fn boards(layouts: &[Option<Layout>]) -> [(&'static str, Column); 2] {
    let grid = |layout: &Layout| {
        let numbers = layout.numbers.values().iter().map(|&number| number as u8);
        (numbers.collect::<Vec<_>>(), layout.numbers.columns())
    };
    let clues = |clues: &Clues| (clues.values().to_vec(), clues.size());
    let all = || layouts.iter().map(Option::as_ref);
    [
        ("grid", Column::numbers(all().map(|layout| layout.map(grid)))),
        ("clues", Column::numbers(all().map(|layout| layout?.clues.as_ref().map(clues)))),
    ]
}
