//! `hint`: the first mistake in a player's position, or a nudge towards the next step.

use anyhow::Result;
use clap::Args;
use pencilmark::format::read_progress;
use pencilmark::{Drawing, Emphasis, Hint, Position, Puzzle, Solver, Stage, Status, Style};
use serde::{Serialize, Serializer};

use super::explain::picture;
use super::reply::Reply;
use crate::boards::Boards;
use crate::options::Common;
use crate::paired;
use crate::stream::{self, Verb};
use crate::tally::Exit;

const AFTER_HELP: &str = "\
Write the board row by row, or on one line, or paste what solve printed.

Sudoku and Skyscrapers: a digit, or . for an empty cell. With spaces between the cells, a group \
such as 147 is pencil marks.

Hitori: # or X or [5] for a shaded cell, O or (5) for one that is known to be white, and . or the \
bare number for the rest. It is enough to mark the shaded cells:

  pencilmark hint examples/hitori.puz --progress '#.#./..../..../....'";

#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Options {
    /// The player's board so far, with or without pencil marks
    #[arg(long, value_name = "FILE_OR_TEXT")]
    progress: Option<String>,
    /// Give the move away, and say why it is right
    #[arg(long)]
    reveal: bool,
    /// How much to say: where, technique or move
    #[arg(long, default_value = "technique", conflicts_with = "reveal")]
    stage: Stage,
    #[command(flatten)]
    common: Common,
}

impl Options {
    pub(super) fn run(self) -> Result<Exit> {
        let stage = if self.reveal { Stage::Move } else { self.stage };
        let solver = self.common.engine.solver();
        let hinter = |position| Hinter { solver: solver.clone(), position, stage };
        let Some(progress) = &self.progress else {
            return stream::run(&self.common, &hinter(None));
        };
        let read = |text: &str, puzzle: &Puzzle| Ok(hinter(Some(read_progress(text, puzzle)?)));
        paired::run(&self.common, &Boards::read("--progress", progress)?, read)
    }
}

struct Hinter {
    solver: Solver,
    /// The player's, unless they have not begun.
    position: Option<Position>,
    stage: Stage,
}

struct Advice {
    position: Position,
    hint: Hint,
    stage: Stage,
}

impl Serialize for Advice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.hint.json(self.stage).serialize(serializer)
    }
}

impl Verb for Hinter {
    type Answer = Reply<Advice>;

    const COLUMNS: &'static [&'static str] = &["text"];

    fn answer(&self, puzzle: &Puzzle) -> Self::Answer {
        let position = self.position.clone().unwrap_or_else(|| Position::new(puzzle.clone()));
        self.solver.hint(&position).map(|hint| Advice { position, hint, stage: self.stage }).into()
    }

    fn status(&self, reply: &Self::Answer) -> Status {
        reply.status()
    }

    fn succeeded(&self, status: Status) -> bool {
        status == Status::Unique
    }

    fn line(&self, reply: &Self::Answer) -> String {
        reply.line(|advice| advice.hint.text(self.stage))
    }

    fn text(&self, puzzle: &Puzzle, reply: &Self::Answer, style: Style) -> String {
        reply.text(puzzle, style, |Advice { position, hint, stage }| {
            let board = match hint {
                Hint::Mistakes(mistakes) => Drawing::new(puzzle)
                    .with_style(style)
                    .with_answer(position.entries())
                    .with_emphasis(mistakes.iter().map(|mistake| mistake.cell()), Emphasis::Subject)
                    .to_string(),
                Hint::Next(nudge) if *stage == Stage::Move => {
                    picture(position, nudge.step(), style).to_string()
                }
                _ => String::new(),
            };
            format!("{}\n{board}", hint.text(*stage))
        })
    }

    fn columns(&self, reply: &Self::Answer) -> Vec<String> {
        reply.columns::<Self>(|advice| vec![advice.hint.text(self.stage)])
    }

    fn reason(&self, reply: &Self::Answer) -> Option<String> {
        reply.reason()
    }
}
