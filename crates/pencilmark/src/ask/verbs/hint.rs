//! `hint`: the mistakes in a player's position, or the way to the next entry.

use serde::Deserialize;

use crate::ask::error::Error;
use crate::ask::progress::{self, Progress};
use crate::ask::teaching::{self, MarksAre};
use crate::format::Record;
use crate::{
    Hint, Improper, LadderStyle, Mistake, Position, Refutation, Solver, Stage, Status, Techniques,
};

/// The options of `hint`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct HintOptions {
    /// The player's board so far, with or without pencil marks.
    #[cfg_attr(feature = "clap", arg(long, value_name = "FILE_OR_TEXT"))]
    pub progress: Option<Progress>,
    /// Give the move away and say why it is right, or say why a mistake is one.
    #[cfg_attr(feature = "clap", arg(long))]
    pub reveal: bool,
    /// How much to say.
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true, conflicts_with = "reveal"))]
    #[cfg_attr(feature = "clap", arg(default_value_t = Self::default().stage))]
    pub stage: Stage,
    /// Whether a candidate that pencil marks leave out is ruled out, or they are only notes.
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true, default_value_t))]
    pub marks: MarksAre,
    /// The techniques of the rating scale, or those that players use today. Only Sudoku has both.
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true, default_value_t))]
    pub ladder: LadderStyle,
    /// Do without these techniques, or families such as uniqueness.
    #[serde(deserialize_with = "teaching::techniques")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "TECHNIQUE,..."))]
    #[cfg_attr(feature = "schema", schemars(with = "teaching::Names", skip_serializing))]
    pub without: Vec<Techniques>,
    /// List every step that applies now, at most 100 of each technique, and give them away.
    #[cfg_attr(feature = "clap", arg(long, conflicts_with = "stage"))]
    pub all: bool,
    /// The same for one technique or family.
    #[serde(deserialize_with = "teaching::techniques")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "NAME", conflicts_with = "stage"))]
    #[cfg_attr(feature = "schema", schemars(with = "teaching::Names", skip_serializing))]
    pub technique: Vec<Techniques>,
}

impl Default for HintOptions {
    fn default() -> Self {
        let (progress, reveal, marks, ladder, without, all, technique) = Default::default();
        Self { progress, reveal, stage: Stage::Technique, marks, ladder, without, all, technique }
    }
}

/// A hint, with the position that it is for and how much of it to say.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Advice {
    /// The player's board.
    pub position: Position,
    /// The whole hint.
    pub hint: Hint,
    /// How much of it was asked for.
    pub stage: Stage,
    /// Why the first mistake is one, if all was asked for.
    pub why: Option<Box<Refutation>>,
    /// Whether the steps are all that apply now, and not a way.
    pub is_list: bool,
}

impl Advice {
    /// Stalled if the techniques that were left on lead to no entry, and otherwise unique.
    pub fn status(&self) -> Status {
        if self.hint == Hint::Stalled && !self.is_list { Status::Stalled } else { Status::Unique }
    }

    /// All that is said. `for_notes` is how the front end spells the option that makes pencil marks
    /// notes, which is named if they are what is wrong.
    pub fn text(&self, for_notes: &str) -> String {
        let mut text = self.hint.text(self.stage);
        if matches!(&self.hint, Hint::Mistakes(all) if matches!(all[..], [Mistake::StruckOut(_), ..]))
        {
            text += &format!(" If the pencil marks are only notes, use {for_notes}.");
        }
        self.why.iter().fold(text, |text, why| format!("{text}\n{why}"))
    }
}

impl HintOptions {
    pub(in crate::ask) fn hint(
        &self,
        record: &Record,
        solver: &Solver,
    ) -> Result<Result<Advice, Improper>, Error> {
        let position = self.marks.applied_to(progress::position(self.progress.as_ref(), record)?);
        Ok(self.advise(position, solver))
    }

    fn advise(&self, position: Position, solver: &Solver) -> Result<Advice, Improper> {
        let tutor = teaching::tutor(solver, self.ladder, &self.without);
        let (hint, is_list) = match &self.technique[..] {
            [] if self.all => (tutor.every_step(&position)?, true),
            [] => (tutor.hint(&position)?, false),
            some => (tutor.every_step_of(&position, teaching::union(some))?, true),
        };
        let stage = if self.reveal || is_list { Stage::Move } else { self.stage };
        let asks_why = stage == Stage::Move && matches!(hint, Hint::Mistakes(_));
        // A reason that the time does not allow is no cause to keep the mistakes back.
        let why = asks_why.then(|| tutor.refute(&position).ok()?).flatten().map(Box::new);
        Ok(Advice { position, hint, stage, why, is_list })
    }
}
