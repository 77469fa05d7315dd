//! `rate`: how hard a puzzle is.

use anyhow::Result;
use clap::Args;
use pencilmark::{Difficulty, Puzzle, Solver, Status, Style, Technique};

use super::reply::Reply;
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
