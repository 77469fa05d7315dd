//! The verbs for many puzzles: buffers in, columns out, and no Python object between.

mod canonical;
mod column;
mod pages;
mod score;
mod source;

use std::ops::Range;

use pencilmark::{
    Budget, Cancel, Classic, ClassicOutcome, Difficulty, Explanation, Puzzle, Solver, Status,
    Verdict,
};
use pyo3::prelude::*;

use crate::engine::Engine;
use crate::puzzle::Reading;
pub(crate) use canonical::canonical_batch;
pub(crate) use column::{Column, Exported, Form};
pub(crate) use score::score_batch;
use source::{Arrays, Source};

/// Named columns of one length.
pub(crate) type Table = Vec<(&'static str, Column)>;

#[pyfunction]
pub(crate) fn solve_batch<'py>(
    engine: &Bound<'py, Engine>,
    reading: &Reading,
    puzzles: Arrays<'py>,
    form: Form,
    any: bool,
) -> PyResult<Vec<Exported<'py>>> {
    let (py, engine, source) = (engine.py(), engine.get(), Source::new(&puzzles, reading)?);
    tabulate(py, engine, source.count, |budget, rows| {
        let solver = engine.solver(budget).with_any(any);
        match source.classics(rows.clone()) {
            Some(classics) => solve_classics(&solver, &classics, form),
            None => verdicts(&solve(&solver, &source.puzzles(rows)), form),
        }
    })
}

#[pyfunction]
pub(crate) fn count_batch<'py>(
    engine: &Bound<'py, Engine>,
    reading: &Reading,
    puzzles: Arrays<'py>,
    limit: Option<u64>,
) -> PyResult<Vec<Exported<'py>>> {
    let (py, engine, source) = (engine.py(), engine.get(), Source::new(&puzzles, reading)?);
    tabulate(py, engine, source.count, |budget, rows| {
        let (solver, puzzles) = (engine.solver(budget), source.puzzles(rows));
        let count = |puzzle: &Result<_, _>| Some(solver.count(puzzle.as_ref().ok()?, limit));
        let counts: Vec<_> = puzzles.iter().map(count).collect();
        let all = || counts.iter().copied();
        let statuses = all().map(|count| count.map_or(Status::Invalid, |count| count.status));
        vec![
            ("status", Column::words(statuses.map(|status| Some(status.name())))),
            ("count", Column::counts(all().map(|count| Some(count?.count)))),
            ("exact", Column::Flags(all().map(|count| count.is_some_and(|c| c.exact)).collect())),
            ("reason", Column::texts(puzzles.into_iter().map(Result::err))),
        ]
    })
}

#[pyfunction]
pub(crate) fn rate_batch<'py>(
    engine: &Bound<'py, Engine>,
    reading: &Reading,
    puzzles: Arrays<'py>,
    form: Form,
    with_steps: bool,
) -> PyResult<Vec<Exported<'py>>> {
    let (py, engine, source) = (engine.py(), engine.get(), Source::new(&puzzles, reading)?);
    tabulate(py, engine, source.count, |budget, rows| {
        let (solver, puzzles) = (engine.solver(budget), source.puzzles(rows));
        let mut found = solve(&solver, &puzzles);
        let rate = |(puzzle, verdict): (&Result<Puzzle, _>, &mut Result<Verdict, _>)| {
            let (Ok(puzzle), Ok(Verdict::Unique(_))) = (puzzle, &verdict) else {
                return (None, None);
            };
            let rated = match with_steps {
                true => solver.explain(puzzle).map(|all| (Some(all.difficulty), steps(&all))),
                false => solver.rate(puzzle).map(|difficulty| (Some(difficulty), None)),
            };
            rated.inspect_err(|why| *verdict = Ok(why.verdict().clone())).unwrap_or_default()
        };
        let (rated, texts): (Vec<_>, Vec<_>) = puzzles.iter().zip(&mut found).map(rate).unzip();
        let mut table = verdicts(&found, form);
        table.extend(difficulties(&rated));
        table.extend(with_steps.then(|| ("steps", Column::texts(texts.into_iter()))));
        table
    })
}

/// Makes a table of `count` rows, a part at a time on each thread.
pub(crate) fn tabulate<'py>(
    py: Python<'py>,
    engine: &Engine,
    count: usize,
    part: impl Fn(Budget, Range<usize>) -> Table + Sync,
) -> PyResult<Vec<Exported<'py>>> {
    Ok(export(py, table(py, engine, count, &Cancel::new(), part)?))
}

/// Ctrl-C sets `cancel`, which a `part` can check where its work has no budget.
fn table(
    py: Python<'_>,
    engine: &Engine,
    count: usize,
    cancel: &Cancel,
    part: impl Fn(Budget, Range<usize>) -> Table + Sync,
) -> PyResult<Table> {
    let mut whole = Table::new();
    engine.many_until(py, count, cancel, part, |part| {
        match whole.is_empty() {
            true => {
                whole = part;
                whole.iter_mut().for_each(|(_, column)| column.expect_rows(count));
            }
            false => whole.iter_mut().zip(part).for_each(|(all, more)| all.1.append(more.1)),
        }
        Ok(())
    })?;
    Ok(whole)
}

fn export(py: Python<'_>, table: Table) -> Vec<Exported<'_>> {
    table.into_iter().map(|(name, column)| column.export(py, name)).collect()
}

fn solve(solver: &Solver, puzzles: &[Result<Puzzle, String>]) -> Vec<Result<Verdict, String>> {
    let mut outcomes = solver.solve_batch(puzzles.iter().flatten()).into_iter();
    let mut next = |_| outcomes.next().map_or(Verdict::Unknown, |outcome| outcome.verdict);
    puzzles.iter().map(|puzzle| puzzle.as_ref().map(&mut next).map_err(String::clone)).collect()
}

fn verdicts(verdicts: &[Result<Verdict, String>], form: Form) -> Table {
    let all = || verdicts.iter().map(|verdict| verdict.as_ref().ok());
    let statuses = all().map(|verdict| verdict.map_or(Status::Invalid, Verdict::status));
    let reasons = verdicts.iter().map(|v| v.as_ref().map_or_else(|why| Some(why.clone()), reason));
    vec![
        ("status", Column::words(statuses.map(|status| Some(status.name())))),
        ("solution", Column::grids(form, all().map(|verdict| Some(&**verdict?.solution()?)))),
        ("other", Column::grids(form, all().map(|verdict| Some(&**verdict?.other()?)))),
        ("reason", Column::texts(reasons)),
    ]
}

/// The same columns as [`verdicts`], with no allocation for each puzzle.
fn solve_classics(solver: &Solver, classics: &[Classic], form: Form) -> Table {
    let outcomes = solver.solve_classics(classics);
    let why = |(outcome, &classic): (&ClassicOutcome, &Classic)| match outcome.status() {
        Status::None => reason(&outcome.to_outcome(&classic.into()).verdict),
        _ => None,
    };
    vec![
        ("status", Column::words(outcomes.iter().map(|outcome| Some(outcome.status().name())))),
        ("solution", Column::classics(form, outcomes.iter().map(ClassicOutcome::solution))),
        ("other", Column::classics(form, outcomes.iter().map(ClassicOutcome::other))),
        ("reason", Column::texts(outcomes.iter().zip(classics).map(why))),
    ]
}

fn reason(verdict: &Verdict) -> Option<String> {
    let Verdict::None(reason) = verdict else { return None };
    Some(reason.to_string())
}

pub(crate) fn difficulties(rated: &[Option<Difficulty>]) -> Table {
    let all = || rated.iter().copied();
    vec![
        ("rating", Column::floats(all().map(|rated| Some(rated?.rating.into())))),
        ("level", Column::words(all().map(|rated| Some(rated?.level.name())))),
        ("hardest", Column::words(all().map(|rated| Some(rated?.hardest?.name())))),
        ("effort", Column::counts(all().map(|rated| Some(rated?.effort.into())))),
    ]
}

/// The steps as JSON. Steps hold steps to any depth, which no Arrow type can describe.
pub(crate) fn steps(explanation: &Explanation) -> Option<String> {
    serde_json::to_string(&explanation.start.puzzle().steps_json(&explanation.steps)).ok()
}
