//! An explanation that may start from a player's board, and may stop short of the solution.

use crate::drivers::explain::{hardest, walk};
use crate::ground::budget::{Meter, Stopped};
use crate::shared::reason::Reach;
use crate::{Difficulty, Mistake, Position, Solution, Status, Step, Technique};

/// The steps from a position, and where they end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    /// Where the steps start.
    pub start: Position,
    /// The steps, in order.
    pub steps: Vec<Step>,
    /// Where they end.
    pub ending: Ending,
}

/// How a [`Lesson`] ends.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// At the solution. The difficulty is that of the whole puzzle, whatever the steps were.
    Solved(Solution, Difficulty),
    /// Where the techniques that are left on give out.
    Stalled(Position),
    /// Where logic gives out on a puzzle that has several solutions.
    Draft(Position),
    /// Before its first step, because these must be put right.
    Mistakes(Vec<Mistake>),
}

impl Lesson {
    pub(super) fn whole(
        start: &Position,
        solution: Solution,
        reach: Reach,
        meter: &mut Meter,
    ) -> Result<Self, Stopped> {
        let ((steps, end), puzzle) = (walk(start, reach, meter)?, start.puzzle());
        let ending = if *end.entries() == *solution {
            let is_rated_way = reach == Reach::ALL && *start == Position::new(puzzle.clone());
            let hardest = if is_rated_way {
                hardest(&steps)
            } else {
                puzzle.ladder().climb(Reach::ALL, meter)?
            };
            let difficulty = Difficulty::new(puzzle, &solution, hardest);
            Ending::Solved(solution, difficulty)
        } else {
            Ending::Stalled(end)
        };
        Ok(Self { start: start.clone(), steps, ending })
    }

    pub(super) fn draft(
        start: &Position,
        reach: Reach,
        meter: &mut Meter,
    ) -> Result<Self, Stopped> {
        let (steps, end) =
            walk(start, Reach { unique: false, contradiction: false, ..reach }, meter)?;
        Ok(Self { start: start.clone(), steps, ending: Ending::Draft(end) })
    }

    /// Unique, stalled, multiple or wrong, by its ending.
    pub fn status(&self) -> Status {
        match self.ending {
            Ending::Solved(..) => Status::Unique,
            Ending::Stalled(_) => Status::Stalled,
            Ending::Draft(_) => Status::Multiple,
            Ending::Mistakes(_) => Status::Wrong,
        }
    }

    /// Each technique that it uses, easiest first, with the number of its steps.
    pub fn summary(&self) -> Vec<(Technique, usize)> {
        let (mut steps, mut counts) =
            (Vec::from_iter(&self.steps), Vec::<(Technique, usize)>::new());
        steps.sort_by_key(|step| step.rating);
        for step in steps {
            match counts.iter_mut().find(|(technique, _)| *technique == step.technique) {
                Some((_, count)) => *count += 1,
                None => counts.push((step.technique, 1)),
            }
        }
        counts
    }
}
