//! `check`: is this a proper puzzle, or is this answer right?

use std::fmt::Write;

use anyhow::Result;
use clap::Args;
use pencilmark::format::read_answer;
use pencilmark::{Classic, Drawing, Emphasis, Grid, Judgement, Puzzle, Status, Style, Verdict};

use super::solve::{Solve, describe};
use crate::boards::Boards;
use crate::options::{Common, Form};
use crate::page::Page;
use crate::paired;
use crate::stream::{self, Verb};
use crate::tally::Exit;

#[derive(Args)]
#[command(
    after_help = "To pull the improper puzzles out of a list: convert LIST --only multiple,none"
)]
pub(crate) struct Options {
    /// Judge this answer, whole or partial, by the rules. For several puzzles, one answer each
    #[arg(long, value_name = "FILE_OR_TEXT", allow_hyphen_values = true)]
    answer: Option<String>,
    #[command(flatten)]
    common: Common,
}

impl Options {
    pub(super) fn run(self) -> Result<Exit> {
        match &self.answer {
            Some(answer) => {
                let judge = |text: &str, puzzle: &Puzzle| read_answer(text, puzzle).map(Judge);
                paired::run(&self.common, &Boards::read("--answer", answer)?, judge)
            }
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

/// A player's answer.
struct Judge(Grid);

impl Verb for Judge {
    type Answer = Judgement;

    const COLUMNS: &'static [&'static str] = &[];

    fn answer(&self, puzzle: &Puzzle) -> Judgement {
        puzzle.check(&self.0)
    }

    fn status(&self, judgement: &Judgement) -> Status {
        judgement.status()
    }

    fn succeeded(&self, status: Status) -> bool {
        status == Status::Correct
    }

    fn line(&self, judgement: &Judgement) -> String {
        self.status(judgement).to_string()
    }

    fn text(&self, puzzle: &Puzzle, judgement: &Judgement, style: Style) -> String {
        let mut text = self.line(judgement);
        let _ = match self.reason(judgement) {
            Some(reason) => writeln!(text, ": {reason}"),
            None => writeln!(text),
        };
        if let Judgement::Wrong(broken) = judgement {
            let cells = broken.iter().flat_map(|violation| violation.cells().iter().copied());
            let board = Drawing::new(puzzle).with_style(style).with_answer(&self.0);
            text += &board.with_emphasis(cells, Emphasis::Subject).to_string();
        }
        text
    }

    fn columns(&self, _: &Judgement) -> Vec<String> {
        Vec::new()
    }

    fn reason(&self, judgement: &Judgement) -> Option<String> {
        match judgement {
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
