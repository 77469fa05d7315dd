//! The verbs for one puzzle. Each gives the command's JSON, less the id.

use pencilmark::format::{find_answer, read_answer, read_progress};
use pencilmark::{Improper, Position, Solution, Solver, Stage, Status};
use pyo3::prelude::*;
use serde::Serialize;

use crate::engine::Engine;
use crate::errors::{read_error, value_error};
use crate::puzzle::Record;

#[pyfunction]
pub(crate) fn solve(py: Python<'_>, engine: &Engine, of: &Record, any: bool) -> PyResult<String> {
    // A batch of one picks the same solution of an ambiguous puzzle as the command does.
    let solve = |solver: Solver| solver.with_any(any).solve_batch([&of.0.puzzle]);
    json(&engine.one(py, solve)?[0].verdict)
}

#[pyfunction]
pub(crate) fn deduce(
    py: Python<'_>,
    engine: &Engine,
    of: &Record,
    steps: bool,
) -> PyResult<String> {
    #[derive(Serialize)]
    struct Steps<T> {
        steps: Option<T>,
    }
    match &engine.one(py, |solver| solver.deduce(&of.0.puzzle))? {
        Ok(deduction) => {
            let steps = steps.then(|| of.0.puzzle.steps_json(&deduction.steps));
            json(&Both { first: deduction, second: Steps { steps } })
        }
        Err(improper) => json(improper),
    }
}

#[pyfunction]
pub(crate) fn count(
    py: Python<'_>,
    engine: &Engine,
    of: &Record,
    limit: Option<usize>,
    list: bool,
) -> PyResult<String> {
    #[derive(Serialize)]
    struct Listed {
        solutions: Option<Vec<Solution>>,
    }
    let (first, solutions) = engine.one(py, |solver| {
        if !list {
            return (solver.count(&of.0.puzzle, limit.map(|limit| limit as u64)), None);
        }
        let mut all = solver.solutions(&of.0.puzzle);
        let listed = all.by_ref().take(limit.unwrap_or(usize::MAX)).collect();
        (all.into_count(), Some(listed))
    })?;
    json(&Both { first, second: Listed { solutions } })
}

#[pyfunction]
pub(crate) fn rate(py: Python<'_>, engine: &Engine, of: &Record) -> PyResult<String> {
    reply(engine.one(py, |solver| solver.rate(&of.0.puzzle))?)
}

#[pyfunction]
pub(crate) fn explain(py: Python<'_>, engine: &Engine, of: &Record) -> PyResult<String> {
    reply(engine.one(py, |solver| solver.explain(&of.0.puzzle))?)
}

#[pyfunction]
pub(crate) fn hint(
    py: Python<'_>,
    engine: &Engine,
    of: &Record,
    progress: Option<&str>,
    stage: &str,
) -> PyResult<String> {
    let stage: Stage = stage.parse().map_err(value_error)?;
    let position = match progress {
        Some(text) => read_progress(text, &of.0.puzzle).map_err(|error| read_error(py, &error))?,
        None => Position::new(of.0.puzzle.clone()),
    };
    reply(engine.one(py, |solver| solver.hint(&position))?.map(|hint| hint.json(stage)))
}

/// Judges an answer by the rules. With `is_prose` it may stand anywhere in the text.
#[pyfunction]
pub(crate) fn judge(py: Python<'_>, of: &Record, answer: &str, is_prose: bool) -> PyResult<String> {
    let read = if is_prose { find_answer } else { read_answer };
    let answer = py.detach(|| read(answer, &of.0.puzzle));
    json(&of.0.puzzle.check(&answer.map_err(|error| read_error(py, &error))?))
}

/// One object with the fields of two.
#[derive(Serialize)]
struct Both<A, B> {
    #[serde(flatten)]
    first: A,
    #[serde(flatten)]
    second: B,
}

/// What a proper puzzle gets, or else the puzzle's verdict.
fn reply(result: Result<impl Serialize, Improper>) -> PyResult<String> {
    #[derive(Serialize)]
    struct Proper {
        status: Status,
    }
    match result {
        Ok(second) => json(&Both { first: Proper { status: Status::Unique }, second }),
        Err(improper) => json(&improper),
    }
}

pub(crate) fn json(value: &impl Serialize) -> PyResult<String> {
    serde_json::to_string(value).map_err(value_error)
}
