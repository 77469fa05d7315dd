//! The list of verbs: the name of each in a request, and the function that answers it.

use serde::Deserialize;

use super::error::{Error, refused};
use super::object::Object;
use super::reply::{Answer, Invalid, Reply};
use super::verbs::candidates::CandidatesOptions;
use super::verbs::check::CheckOptions;
use super::verbs::convert::ConvertOptions;
use super::verbs::count::CountOptions;
use super::verbs::edit::{EmptyOptions, WithClueOptions};
use super::verbs::explain::ExplainOptions;
use super::verbs::generate::GenerateOptions;
use super::verbs::hint::HintOptions;
use super::verbs::inspect::InspectOptions;
use super::verbs::order::OrderOptions;
use super::verbs::position::PositionOptions;
use super::verbs::rate::RateOptions;
use super::verbs::revise::{MinimizeOptions, RepairOptions};
use super::verbs::scan::ScanOptions;
use super::verbs::solve::{SolveOptions, Solved};
use crate::format::{ReadError, Record};
use crate::{Order, Solver, UnknownWord};

/// What is asked, with the options that belong to it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Verb {
    /// A solution, and whether it is the only one.
    Solve(SolveOptions),
    /// Whether a puzzle is proper, or an answer is right.
    Check(CheckOptions),
    /// How many solutions there are.
    Count(CountOptions),
    /// The clues, their symmetry and those that could go.
    Inspect(InspectOptions),
    /// The values that each cell has in some solution.
    Candidates(CandidatesOptions),
    /// A small change that makes an improper puzzle proper.
    Repair(RepairOptions),
    /// The puzzle without the clues that it does not need.
    Minimize(MinimizeOptions),
    /// The puzzle in a picture, and the player's entries.
    Scan(ScanOptions),
    /// Every step that a person would take.
    Explain(ExplainOptions),
    /// A player's mistakes, or their next step.
    Hint(HintOptions),
    /// The difficulty.
    Rate(RateOptions),
    /// What the rules say of a game so far.
    Position(PositionOptions),
    /// All that is printed on the board.
    Layout,
    /// The puzzle's JSON record.
    Read,
    /// The puzzle with one clue set or cleared.
    WithClue(WithClueOptions),
    /// All the puzzles as the text of one file.
    Convert(ConvertOptions),
    /// New puzzles.
    Generate(Order, GenerateOptions),
    /// A board with no clues.
    Empty(EmptyOptions),
    /// The kinds of puzzle.
    Kinds,
    /// The techniques, and the constraints that can be drawn.
    Catalogue,
}

type Take = fn(&mut Object<'_>) -> Result<Verb, Error>;

/// The name of each verb, and how its options are taken from a request.
const VERBS: [(&str, Take); 20] = [
    ("solve", |object| object.take().map(Verb::Solve)),
    ("check", |object| object.take().map(Verb::Check)),
    ("count", |object| object.take().map(Verb::Count)),
    ("inspect", |object| object.take().map(Verb::Inspect)),
    ("candidates", |object| object.take().map(Verb::Candidates)),
    ("repair", |object| object.take().map(Verb::Repair)),
    ("minimize", |object| object.take().map(Verb::Minimize)),
    ("scan", |object| object.take().map(Verb::Scan)),
    ("explain", |object| object.take().map(Verb::Explain)),
    ("hint", |object| object.take().map(Verb::Hint)),
    ("rate", |object| object.take().map(Verb::Rate)),
    ("position", |object| object.take().map(Verb::Position)),
    ("layout", |_| Ok(Verb::Layout)),
    ("read", |_| Ok(Verb::Read)),
    ("with_clue", |object| object.take().map(Verb::WithClue)),
    ("convert", |object| object.take().map(Verb::Convert)),
    ("generate", |object| {
        Ok(Verb::Generate(object.take::<OrderOptions>()?.try_into()?, object.take()?))
    }),
    ("empty", |object| object.take().map(Verb::Empty)),
    ("kinds", |_| Ok(Verb::Kinds)),
    ("catalogue", |_| Ok(Verb::Catalogue)),
];

impl Verb {
    pub(super) fn take(object: &mut Object<'_>) -> Result<Self, Error> {
        #[derive(Deserialize)]
        struct Name {
            verb: String,
        }
        let Name { verb } = object.take()?;
        match VERBS.iter().find(|(name, _)| *name == verb) {
            Some((_, take)) => take(object),
            None => Err(refused(UnknownWord::new("verb", &verb, VERBS.map(|it| it.0).into()))),
        }
    }

    pub(super) fn takes_puzzles(&self) -> bool {
        !matches!(self, Self::Generate(..) | Self::Empty(_) | Self::Kinds | Self::Catalogue)
    }

    /// What it says of one puzzle. It is an error if an option does not fit that puzzle, and for
    /// the verbs from [`Convert`](Self::Convert) on, which only a [`Request`](super::Request) answers.
    pub fn answer(&self, record: &Record, solver: &Solver) -> Result<Answer, Error> {
        let if_proper = match self {
            Self::Solve(options) => options.solve(record, solver).map(|solved| match solved {
                Solved::Search(verdict) => Answer::Verdict(verdict),
                Solved::Logic(deduction) => {
                    Answer::Deduction { deduction, with_steps: options.explain }
                }
                Solved::Explained(explanation) => Answer::Explanation(explanation.into()),
            }),
            Self::Check(options) => match options.judge(record)? {
                Some(judgement) => Ok(Answer::Judgement(judgement)),
                None => return Self::Solve(SolveOptions::default()).answer(record, solver),
            },
            Self::Count(options) if options.list => {
                Ok(Answer::Listing(options.listing(record, solver).into()))
            }
            Self::Count(options) => Ok(Answer::Count(options.count(record, solver))),
            Self::Inspect(options) => Ok(Answer::Report(options.inspect(record, solver).into())),
            Self::Candidates(options) => Ok(Answer::Candidates(options.candidates(record, solver))),
            Self::Repair(options) => Ok(Answer::Revision(options.repair(record, solver)?.into())),
            Self::Minimize(options) => {
                Ok(Answer::Revision(options.minimize(record, solver)?.into()))
            }
            Self::Scan(options) => Ok(Answer::Scanned(options.scan(record, solver)?.into())),
            Self::Explain(options) => {
                let answer =
                    |lesson| Answer::Lesson { lesson: Box::new(lesson), summary: options.summary };
                options.explain(record, solver)?.map(answer)
            }
            Self::Hint(options) => options.hint(record, solver)?.map(Answer::Advice),
            Self::Rate(options) => options.rate(record, solver).map(Answer::Difficulty),
            Self::Position(options) => Ok(Answer::Position(options.position(record)?)),
            Self::Layout => Ok(Answer::Layout(record.puzzle.layout().into())),
            Self::Read => Ok(Answer::Puzzle(record.puzzle.clone().into())),
            Self::WithClue(options) => Ok(Answer::Puzzle(options.with_clue(record)?.into())),
            Self::Convert(_)
            | Self::Generate(..)
            | Self::Empty(_)
            | Self::Kinds
            | Self::Catalogue => {
                return Err(refused("this verb does not answer puzzle by puzzle"));
            }
        };
        Ok(if_proper.unwrap_or_else(Answer::from))
    }

    /// A reply for each record, in order. Where only verdicts are asked for, the puzzles are solved
    /// together, which is faster. Any other answer is worked out when it is taken.
    pub fn replies(
        &self,
        records: Vec<Result<Record, ReadError>>,
        solver: &Solver,
    ) -> impl Iterator<Item = Reply> {
        let puzzles = records.iter().flatten().map(|record| &record.puzzle);
        let outcomes = self.batch_solver(solver).map(|solver| solver.solve_batch(puzzles));
        let mut outcomes = outcomes.unwrap_or_default().into_iter();
        records.into_iter().map(move |record| {
            let record = match record {
                Ok(record) => record,
                Err(error) => return Reply::Invalid(error.into()),
            };
            let solved = outcomes.next().map(|outcome| Ok(Answer::Verdict(outcome.verdict)));
            let is_game = matches!(self, Self::Check(_)) && record.saved_entries().is_some();
            match solved.filter(|_| !is_game).unwrap_or_else(|| self.answer(&record, solver)) {
                Ok(answer) => Reply::Answered(record, answer),
                Err(error) => Reply::Invalid(Invalid::new(record.id.as_ref(), error)),
            }
        })
    }

    /// If it asks for nothing but verdicts, the solver whose batch calls give them.
    #[doc(hidden)]
    pub fn batch_solver(&self, solver: &Solver) -> Option<Solver> {
        let any = match self {
            Self::Solve(SolveOptions { any, logic_only: false, explain: false }) => *any,
            Self::Check(CheckOptions { answer: None }) => false,
            _ => return None,
        };
        Some(solver.clone().with_any(any))
    }
}
