//! Helping a player, from any position and by the techniques that they choose.

mod lesson;
mod refutation;
mod trace;
mod way;

#[cfg(all(test, feature = "formats"))]
mod tests;

pub use lesson::{Ending, Lesson};
pub use refutation::Refutation;

use super::hint::{Hint, Mistake, Nudge};
use crate::ground::budget::{Meter, Stopped};
use crate::shared::reason::{Family, MOST_LISTED, Reach};
use crate::{
    Improper, LadderStyle, Position, Puzzle, Solution, Solver, Step, Technique, Techniques, Verdict,
};

/// Gives hints and explanations by a choice of techniques. That choice never changes a rating.
///
/// ```
/// use pencilmark::{Hint, LadderStyle, Position, Puzzle, Solver, Tutor};
///
/// let tutor = Tutor::new(Solver::new()).with_ladder(LadderStyle::Modern).without("uniqueness".parse()?);
/// let mut position = Position::new(".1.....23.....3.".parse::<Puzzle>()?);
/// while let Hint::Next(nudge) = tutor.hint(&position)? {
///     for entry in &nudge.steps().last().unwrap().place {
///         position = position.enter(entry.cell, entry.value)?;
///     }
/// }
/// assert!(position.is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tutor {
    solver: Solver,
    reach: Reach,
}

impl Tutor {
    /// With the classic ladder, under a solver's budget.
    pub fn new(solver: Solver) -> Self {
        Self { solver, reach: Reach::ALL }
    }

    /// Takes the steps of a Sudoku from this ladder.
    #[must_use]
    pub fn with_ladder(self, style: LadderStyle) -> Self {
        Self { reach: Reach { style, ..self.reach }, ..self }
    }

    /// Does without these techniques, besides any that it does without already.
    #[must_use]
    pub fn without(self, techniques: Techniques) -> Self {
        let without = self.reach.without.with(|it| techniques.contains(it));
        Self { reach: Reach { without, ..self.reach }, ..self }
    }

    /// The mistakes in a position or, if it has none, the way to the next entry.
    pub fn hint(&self, position: &Position) -> Result<Hint, Improper> {
        self.advise(position, |meter| way::to_next_entry(position, self.reach, meter))
    }

    /// The same, but with every step that applies now, easiest first: at most 100 of each technique,
    /// and of the forcing techniques only the one that is next, if no other applies.
    pub fn every_step(&self, position: &Position) -> Result<Hint, Improper> {
        let is_listed = |technique: &Technique| {
            technique.family != Some(Family::Forcing)
                && (!technique.is_modern || self.reach.style == LadderStyle::Modern)
        };
        let techniques: Vec<_> =
            position.puzzle().techniques().0.iter().copied().filter(is_listed).collect();
        self.advise(position, |meter| {
            let mut steps = listed(position, &techniques, self.reach, meter)?;
            if steps.is_empty() {
                steps.extend(
                    position
                        .puzzle()
                        .as_dyn()
                        .ladder(position.marks())
                        .next_step(self.reach, meter)?,
                );
            }
            Ok(choices(position.puzzle(), steps))
        })
    }

    /// The same for some techniques alone, on whichever ladder has them.
    pub fn every_step_of(
        &self,
        position: &Position,
        techniques: Techniques,
    ) -> Result<Hint, Improper> {
        let techniques: Vec<Technique> = techniques.iter().collect();
        self.advise(position, |meter| {
            Ok(choices(position.puzzle(), listed(position, &techniques, self.reach, meter)?))
        })
    }

    /// The shortest reason that is found why the first mistake of a position is one. `None` if it
    /// has none, or if the techniques that are left on cannot show it.
    pub fn refute(&self, position: &Position) -> Result<Option<Refutation>, Improper> {
        let (solution, mut meter) = self.solver.prove(position.puzzle())?;
        Ok(refutation::shortest(
            position,
            (&solution, &mistakes(position, &solution)),
            self.reach,
            &mut meter,
        )?)
    }

    /// Every step from a position to the solution, or as far as the techniques reach.
    pub fn explain(&self, position: &Position) -> Result<Lesson, Improper> {
        let (solution, mut meter) = self.solver.prove(position.puzzle())?;
        Ok(match mistakes(position, &solution) {
            found if found.is_empty() => Lesson::whole(position, solution, self.reach, &mut meter)?,
            found => Lesson {
                start: position.clone(),
                steps: Vec::new(),
                ending: Ending::Mistakes(found),
            },
        })
    }

    /// The same with nothing that assumes one solution, so the puzzle may have several. It then goes
    /// as far as logic does without a contradiction, and each step holds in every solution that
    /// agrees with the position.
    pub fn explain_draft(&self, position: &Position) -> Result<Lesson, Improper> {
        let without = Techniques::default().with(|it| it.family == Some(Family::Uniqueness));
        match self.clone().without(without).explain(position) {
            Err(improper) if matches!(improper.verdict(), Verdict::Multiple(..)) => {
                Ok(Lesson::draft(position, self.reach, &mut self.solver.meter())?)
            }
            lesson => lesson,
        }
    }

    fn advise(
        &self,
        position: &Position,
        find: impl FnOnce(&mut Meter) -> Result<Option<Nudge>, Stopped>,
    ) -> Result<Hint, Improper> {
        let (solution, mut meter) = self.solver.prove(position.puzzle())?;
        Ok(match mistakes(position, &solution) {
            found if !found.is_empty() => Hint::Mistakes(found),
            _ if position.is_solved() => Hint::Solved,
            _ => find(&mut meter)?.map_or(Hint::Stalled, |nudge| Hint::Next(nudge.into())),
        })
    }
}

fn mistakes(position: &Position, solution: &Solution) -> Vec<Mistake> {
    let judge = |(cell, entry)| {
        if entry == position.blank() {
            position.struck()[cell].contains(solution[cell]).then_some(Mistake::StruckOut(cell))
        } else {
            (entry != solution[cell]).then_some(Mistake::WrongEntry(cell))
        }
    };
    position.entries().iter().filter_map(judge).collect()
}

/// The steps of some techniques that apply now, each with a result of its own within its technique.
fn listed(
    position: &Position,
    techniques: &[Technique],
    reach: Reach,
    meter: &mut Meter,
) -> Result<Vec<Step>, Stopped> {
    let (mut ladder, mut all) = (position.puzzle().as_dyn().ladder(position.marks()), Vec::new());
    for &technique in techniques.iter().filter(|&&technique| reach.allows(technique)) {
        let (start, style) =
            (all.len(), if technique.is_modern { LadderStyle::Modern } else { reach.style });
        for step in ladder.steps_of(technique, Reach { style, ..reach }, meter)? {
            let is_same =
                |other: &Step| (&other.place, &other.remove) == (&step.place, &step.remove);
            if all.len() - start < MOST_LISTED && !all[start..].iter().any(is_same) {
                all.push(step);
            }
        }
    }
    all.sort_by_key(|step| step.rating);
    Ok(all)
}

fn choices(puzzle: &Puzzle, steps: Vec<Step>) -> Option<Nudge> {
    let mut nudge = (!steps.is_empty()).then(|| Nudge::new(puzzle, steps, 0))?;
    nudge.are_choices = true;
    Some(nudge)
}

impl Solver {
    /// [`Tutor::hint`], by the classic ladder.
    pub fn hint(&self, position: &Position) -> Result<Hint, Improper> {
        Tutor::new(self.clone()).hint(position)
    }
}

impl Puzzle {
    /// [`Solver::hint`] for the first move.
    pub fn hint(&self) -> Result<Hint, Improper> {
        Position::new(self.clone()).hint()
    }
}

impl Position {
    /// [`Solver::hint`], however long it takes.
    pub fn hint(&self) -> Result<Hint, Improper> {
        Solver::new().hint(self)
    }
}
