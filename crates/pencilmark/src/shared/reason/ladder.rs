//! What a kind of puzzle provides so that it can be explained, hinted at and rated.

use super::Reach;
use crate::ground::budget::{Meter, Stopped};
use crate::shared::rules::Rules;
use crate::{Candidate, Grid, Rating, Step, Technique, Values};

/// The state of a partly solved board: its entries, and the candidates that have been struck out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Marks {
    /// The givens and the values entered, with the kind's blank elsewhere.
    pub(crate) entries: Grid,
    /// The candidates that have been struck out, besides those that an entry rules out.
    pub(crate) struck: Grid<Values>,
}

impl Marks {
    pub(crate) fn at_start(rules: &dyn Rules) -> Self {
        let entries = rules.start();
        Self { struck: entries.map(|_| Values::NONE), entries }
    }
}

/// The most steps of one technique that are listed for one board.
pub(crate) const MOST_LISTED: usize = 100;

/// The rating and the technique of a puzzle's hardest step, the first if several are as hard.
/// `None` if it has no steps or has not been rated.
pub(crate) type Hardest = Option<(Rating, Technique)>;

/// A board that is being solved by techniques, easiest first.
pub(crate) trait Ladder {
    /// The easiest step within reach, or `None` if the board is finished or no step is left.
    fn next_step(&mut self, reach: Reach, meter: &mut Meter) -> Result<Option<Step>, Stopped>;

    /// The steps of one technique that apply now, whatever is easier. It may stop at
    /// [`MOST_LISTED`], and may give one step twice.
    fn steps_of(
        &mut self,
        technique: Technique,
        reach: Reach,
        meter: &mut Meter,
    ) -> Result<Vec<Step>, Stopped>;

    /// The candidates that a step on this board needs to be gone already. Those of a filled cell
    /// are all gone, so a step that uses an entry gives that. Where there is a choice, it should
    /// need few of those that earlier steps have `ruled_out`.
    fn grounds(
        &mut self,
        step: &Step,
        ruled_out: &dyn Fn(Candidate) -> bool,
        meter: &Meter,
    ) -> Result<Vec<Candidate>, Stopped>;

    /// Applies a step that was found on this board, or on one that had more candidates.
    fn apply(&mut self, step: &Step);

    fn marks(&self) -> Marks;

    /// Applies every step within reach, and returns the hardest. A kind overrides this where it can
    /// do the same without building the steps.
    fn climb(&mut self, reach: Reach, meter: &mut Meter) -> Result<Hardest, Stopped> {
        let mut hardest: Hardest = None;
        while let Some(step) = self.next_step(reach, meter)? {
            if hardest.is_none_or(|(rating, _)| step.rating > rating) {
                hardest = Some((step.rating, step.technique));
            }
            self.apply(&step);
        }
        Ok(hardest)
    }
}

/// A kind of puzzle that can be reasoned about.
pub(crate) trait Reasoning {
    /// The techniques that its steps may name, easiest first.
    fn techniques() -> &'static [Technique]
    where
        Self: Sized;

    /// The path of the manual's page on them, where each has its title as a heading.
    fn manual() -> &'static str
    where
        Self: Sized;

    /// Starts reasoning from `marks`.
    fn ladder(&self, marks: &Marks) -> Box<dyn Ladder + '_>;

    /// Says where and why a step applies, in a player's words.
    fn sentence(&self, step: &Step) -> String;

    /// The seconds that a person takes, if the kind has a model that is fitted to human times.
    fn effort(&self, _solution: &Grid, _rating: Rating) -> Option<u32> {
        None
    }
}
