//! `rate`: how hard a puzzle is. Also what the verbs that need a proper puzzle share.

use anyhow::Result;
use clap::Args;
use pencilmark::{Difficulty, Improper, Puzzle, Solver, Status, Style, Technique, Verdict};
use serde::Serialize;

use super::solve::{self, describe};
use crate::options::Common;
use crate::stream::{self, Verb};
use crate::tally::Exit;

#[derive(Args)]
pub(crate) struct Options {
    #[command(flatten)]
    common: Common,
}

impl Options {
    pub(super) fn run(self) -> Result<Exit> {
        stream::run(&self.common, &Rate(self.common.engine.solver()))
    }
}

/// What a proper puzzle gets, or else the puzzle's verdict.
#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Reply<T> {
    Proper {
        status: Status,
        #[serde(flatten)]
        answer: T,
    },
    Improper(Verdict),
}

impl<T> From<Result<T, Improper>> for Reply<T> {
    fn from(result: Result<T, Improper>) -> Self {
        match result {
            Ok(answer) => Self::Proper { status: Status::Unique, answer },
            Err(improper) => Self::Improper(improper.verdict().clone()),
        }
    }
}

impl<T> Reply<T> {
    pub(super) fn status(&self) -> Status {
        self.either(|_| Status::Unique, Verdict::status)
    }

    pub(super) fn either<U>(
        &self,
        proper: impl FnOnce(&T) -> U,
        improper: impl FnOnce(&Verdict) -> U,
    ) -> U {
        match self {
            Self::Proper { answer, .. } => proper(answer),
            Self::Improper(verdict) => improper(verdict),
        }
    }

    pub(super) fn line(&self, proper: impl FnOnce(&T) -> String) -> String {
        self.either(proper, |verdict| verdict.status().to_string())
    }

    pub(super) fn text(
        &self,
        puzzle: &Puzzle,
        style: Style,
        proper: impl FnOnce(&T) -> String,
    ) -> String {
        self.either(proper, |verdict| describe(puzzle, verdict, style))
    }

    pub(super) fn columns<V: Verb>(&self, proper: impl FnOnce(&T) -> Vec<String>) -> Vec<String> {
        self.either(proper, |_| vec![String::new(); V::COLUMNS.len()])
    }

    pub(super) fn reason(&self) -> Option<String> {
        self.either(|_| None, solve::reason)
    }
}

struct Rate(Solver);

impl Verb for Rate {
    type Answer = Reply<Difficulty>;

    const COLUMNS: &'static [&'static str] = &["rating", "level", "hardest", "effort"];

    fn answer(&self, puzzle: &Puzzle) -> Self::Answer {
        self.0.rate(puzzle).into()
    }

    fn status(&self, reply: &Self::Answer) -> Status {
        reply.status()
    }

    fn succeeded(&self, status: Status) -> bool {
        status == Status::Unique
    }

    fn line(&self, reply: &Self::Answer) -> String {
        reply.line(|difficulty| fields(difficulty).join(" "))
    }

    fn text(&self, puzzle: &Puzzle, reply: &Self::Answer, style: Style) -> String {
        reply.text(puzzle, style, summary)
    }

    fn columns(&self, reply: &Self::Answer) -> Vec<String> {
        reply.columns::<Self>(fields)
    }

    fn reason(&self, reply: &Self::Answer) -> Option<String> {
        reply.reason()
    }
}

/// The rating, the level, the hardest technique and the effort.
pub(super) fn fields(
    &Difficulty { rating, level, hardest, effort, .. }: &Difficulty,
) -> Vec<String> {
    let hardest = hardest.map_or("none", Technique::name);
    vec![rating.to_string(), level.to_string(), hardest.to_owned(), effort.to_string()]
}

pub(super) fn summary(&Difficulty { rating, level, hardest, effort, .. }: &Difficulty) -> String {
    let hardest = hardest.map_or("none", Technique::title);
    format!("rating   {rating} ({level})\nhardest  {hardest}\neffort   {effort}\n")
}
