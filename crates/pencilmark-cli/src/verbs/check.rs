//! `check`: is this a proper puzzle, or is this answer right?

use std::fmt::Write;

use anyhow::Result;
use clap::Args;
use pencilmark::format::read_answer;
use pencilmark::{Classic, Drawing, Emphasis, Grid, Judgement, Puzzle, Status, Style, Verdict};
use serde::Serialize;

use super::solve::{Solve, describe};
use crate::input::file_or_text;
use crate::options::{Common, Form};
use crate::page::Page;
use crate::stream::{self, Verb};
use crate::tally::Exit;

#[derive(Args)]
pub(crate) struct Options {
    /// Judge this answer, whole or partial, by the rules
    #[arg(long, value_name = "FILE_OR_TEXT", allow_hyphen_values = true)]
    answer: Option<String>,
    #[command(flatten)]
    common: Common,
}

impl Options {
    pub(super) fn run(self) -> Result<Exit> {
        match &self.answer {
            Some(answer) => stream::run(&self.common, &Judge(file_or_text(answer)?)),
            None => stream::run(&self.common, &Proper(Solve(self.common.engine.solver()))),
        }
    }
}

/// Solves, and is content only with one solution.
struct Proper(Solve);

impl Verb for Proper {
    type Answer = Verdict;

    const COLUMNS: &'static [&'static str] = Solve::COLUMNS;

    fn answer(&self, puzzle: &Puzzle) -> Verdict {
        self.0.answer(puzzle)
    }

    fn answer_all(&self, puzzles: &[&Puzzle]) -> Vec<Verdict> {
        self.0.answer_all(puzzles)
    }

    fn status(&self, verdict: &Verdict) -> Status {
        verdict.status()
    }

    fn succeeded(&self, status: Status) -> bool {
        status == Status::Unique
    }

    fn line(&self, verdict: &Verdict) -> String {
        verdict.status().to_string()
    }

    /// Someone who checks a puzzle may still want to solve it, so a proper one is not given away.
    fn text(&self, puzzle: &Puzzle, verdict: &Verdict, style: Style) -> String {
        match verdict {
            Verdict::Unique(_) => "unique: it has exactly one solution\n".to_owned(),
            _ => describe(puzzle, verdict, style),
        }
    }

    fn columns(&self, verdict: &Verdict) -> Vec<String> {
        self.0.columns(verdict)
    }

    fn reason(&self, verdict: &Verdict) -> Option<String> {
        self.0.reason(verdict)
    }

    fn write_classics(&self, classics: &[Classic], page: &mut Page) -> bool {
        if page.form != Form::Line {
            return false;
        }
        for outcome in &self.0.0.solve_classics(classics) {
            page.tally.add(outcome.status(), self.succeeded(outcome.status()));
            page.bytes.extend_from_slice(outcome.status().name().as_bytes());
            page.bytes.push(b'\n');
        }
        true
    }
}

/// The text of an answer. How it is read depends on the puzzle.
struct Judge(String);

#[derive(Serialize)]
struct Judged {
    #[serde(flatten)]
    judgement: Judgement,
    #[serde(skip)]
    answer: Option<Grid>,
}

impl Verb for Judge {
    type Answer = Judged;

    const COLUMNS: &'static [&'static str] = &[];

    fn refusal(&self, puzzle: &Puzzle) -> Option<String> {
        read_answer(&self.0, puzzle).err().map(|error| format!("--answer: {error}"))
    }

    fn answer(&self, puzzle: &Puzzle) -> Judged {
        let answer = read_answer(&self.0, puzzle).ok();
        let judgement =
            answer.as_ref().map_or(Judgement::Wrong(Vec::new()), |grid| puzzle.check(grid));
        Judged { judgement, answer }
    }

    fn status(&self, judged: &Judged) -> Status {
        judged.judgement.status()
    }

    fn succeeded(&self, status: Status) -> bool {
        status == Status::Correct
    }

    fn line(&self, judged: &Judged) -> String {
        self.status(judged).to_string()
    }

    fn text(&self, puzzle: &Puzzle, judged: &Judged, style: Style) -> String {
        let mut text = self.line(judged);
        let _ = match self.reason(judged) {
            Some(reason) => writeln!(text, ": {reason}"),
            None => writeln!(text),
        };
        if let (Judgement::Wrong(broken), Some(answer)) = (&judged.judgement, &judged.answer) {
            let cells = broken.iter().flat_map(|violation| violation.cells().iter().copied());
            let board = Drawing::new(puzzle).with_style(style).with_answer(answer);
            text += &board.with_emphasis(cells, Emphasis::Subject).to_string();
        }
        text
    }

    fn columns(&self, _: &Judged) -> Vec<String> {
        Vec::new()
    }

    fn reason(&self, judged: &Judged) -> Option<String> {
        match &judged.judgement {
            Judgement::Wrong(broken) => {
                Some(broken.iter().map(ToString::to_string).collect::<Vec<_>>().join("; "))
            }
            Judgement::Incomplete(blanks) => {
                Some(format!("no rule is broken so far; {} still to fill", blanks.len()))
            }
            _ => None,
        }
    }
}
