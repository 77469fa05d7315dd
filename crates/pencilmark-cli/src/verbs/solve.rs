//! `solve`: a solution, and whether it is the only one.

use anyhow::Result;
use clap::Args;
use pencilmark::{Classic, Drawing, Emphasis, Puzzle, Solution, Solver, Status, Style, Verdict};

use super::logic::{ByLogic, Explained};
use crate::options::{Common, Form};
use crate::page::Page;
use crate::stream::{self, Verb};
use crate::tally::Exit;

#[derive(Args)]
pub(crate) struct Options {
    /// Stop at the first solution
    #[arg(long, conflicts_with_all = ["logic_only", "explain"])]
    any: bool,
    /// Never guess: stop where only reasoning by contradiction would go on
    #[arg(long, conflicts_with = "search")]
    logic_only: bool,
    /// Search wherever deduction gives out (the default)
    #[arg(long)]
    search: bool,
    /// Also show the steps that a person would take
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    common: Common,
}

impl Options {
    pub(super) fn run(self) -> Result<Exit> {
        let (common, solver) = (&self.common, self.common.engine.solver());
        match (self.logic_only, self.explain) {
            (false, false) => stream::run(common, &Solve(solver.with_any(self.any))),
            (true, false) => stream::run(common, &ByLogic::<false>(solver)),
            (true, true) => stream::run(common, &ByLogic::<true>(solver)),
            (false, true) => stream::run(common, &Explained(solver)),
        }
    }
}

pub(super) struct Solve(pub(super) Solver);

impl Verb for Solve {
    type Answer = Verdict;

    const COLUMNS: &'static [&'static str] = &["solution", "other"];

    fn answer(&self, puzzle: &Puzzle) -> Verdict {
        self.answer_all(&[puzzle]).pop().unwrap_or(Verdict::Unknown)
    }

    fn answer_all(&self, puzzles: &[&Puzzle]) -> Vec<Verdict> {
        let outcomes = self.0.solve_batch(puzzles.iter().copied());
        outcomes.into_iter().map(|outcome| outcome.verdict).collect()
    }

    fn status(&self, verdict: &Verdict) -> Status {
        verdict.status()
    }

    fn succeeded(&self, status: Status) -> bool {
        matches!(status, Status::Unique | Status::Multiple | Status::Solved)
    }

    fn line(&self, verdict: &Verdict) -> String {
        line(verdict)
    }

    fn text(&self, puzzle: &Puzzle, verdict: &Verdict, style: Style) -> String {
        describe(puzzle, verdict, style)
    }

    fn columns(&self, verdict: &Verdict) -> Vec<String> {
        columns(verdict)
    }

    fn reason(&self, verdict: &Verdict) -> Option<String> {
        reason(verdict)
    }

    fn write_classics(&self, classics: &[Classic], page: &mut Page) -> bool {
        if page.form != Form::Line {
            return false;
        }
        page.bytes.reserve(classics.len() * 91);
        for outcome in &self.0.solve_classics(classics) {
            let status = outcome.status();
            page.tally.add(status, self.succeeded(status));
            match outcome.solution() {
                Some(solution) => {
                    page.bytes.extend(solution.digits().iter().map(|digit| b'0' + digit))
                }
                None => page.bytes.extend_from_slice(status.name().as_bytes()),
            }
            if status == Status::Multiple {
                page.bytes.extend_from_slice(b" multiple");
            }
            page.bytes.push(b'\n');
        }
        true
    }
}

pub(super) fn line(verdict: &Verdict) -> String {
    match (verdict.solution(), verdict.other()) {
        (Some(solution), None) => solution.to_line(),
        (Some(solution), Some(_)) => solution.to_line() + " multiple",
        (None, _) => verdict.status().to_string(),
    }
}

pub(super) fn columns(verdict: &Verdict) -> Vec<String> {
    let cells = |solution: Option<&Solution>| solution.map(|grid| grid.to_line());
    vec![cells(verdict.solution()).unwrap_or_default(), cells(verdict.other()).unwrap_or_default()]
}

pub(super) fn reason(verdict: &Verdict) -> Option<String> {
    let Verdict::None(reason) = verdict else { return None };
    Some(reason.to_string())
}

/// A verdict for a person: the word, and the boards that are its evidence.
pub(super) fn describe(puzzle: &Puzzle, verdict: &Verdict, style: Style) -> String {
    let (status, board) = (verdict.status(), Drawing::new(puzzle).with_style(style));
    match verdict {
        Verdict::Unique(only) | Verdict::Solved(only) => {
            format!("{status}\n{}", board.with_answer(only))
        }
        Verdict::Multiple(first, other) => {
            let differ = first.iter().filter(|&(cell, value)| other[cell] != value);
            let marked =
                board.clone().with_emphasis(differ.map(|(cell, _)| cell), Emphasis::Subject);
            let (first, other) = (board.with_answer(first), marked.with_answer(other));
            format!("{status}\n{first}another solution, with the differences marked:\n{other}")
        }
        Verdict::None(reason) if !reason.violations().is_empty() => {
            let cells = reason.violations().iter().flat_map(|clash| clash.cells().iter().copied());
            format!("{status}: {reason}\n{}", board.with_emphasis(cells, Emphasis::Subject))
        }
        Verdict::None(reason) => format!("{status}: {reason}\n"),
        _ => format!("{status}: out of time\n"),
    }
}
