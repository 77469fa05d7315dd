//! `hint`: the first mistake in a player's position, or a nudge towards the next step.

use anyhow::Result;
use clap::Args;
use pencilmark::format::{ReadError, read_progress};
use pencilmark::{Drawing, Emphasis, Hint, Position, Puzzle, Solver, Stage, Status, Style};
use serde::{Serialize, Serializer};

use super::explain::picture;
use super::reply::Reply;
use crate::input::file_or_text;
use crate::options::Common;
use crate::stream::{self, Verb};
use crate::tally::Exit;

#[derive(Args)]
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
        let hinter = Hinter {
            solver: self.common.engine.solver(),
            progress: self.progress.as_deref().map(file_or_text).transpose()?,
            stage: if self.reveal { Stage::Move } else { self.stage },
        };
        stream::run(&self.common, &hinter)
    }
}

struct Hinter {
    solver: Solver,
    progress: Option<String>,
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

impl Hinter {
    fn position(&self, puzzle: &Puzzle) -> Result<Position, ReadError> {
        match &self.progress {
            Some(text) => read_progress(text, puzzle),
            None => Ok(Position::new(puzzle.clone())),
        }
    }
}

impl Verb for Hinter {
    type Answer = Reply<Advice>;

    const COLUMNS: &'static [&'static str] = &["text"];

    fn refusal(&self, puzzle: &Puzzle) -> Option<String> {
        self.position(puzzle).err().map(|error| format!("--progress: {error}"))
    }

    fn answer(&self, puzzle: &Puzzle) -> Self::Answer {
        // Progress that does not fit is refused, and this answer is never shown.
        let Ok(position) = self.position(puzzle) else {
            return Reply::Improper(pencilmark::Verdict::Unknown);
        };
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
