//! Help for a player who is stuck.

use std::fmt;

use super::shading::steps_to_shading;
use crate::ground::budget::Stopped;
use crate::ground::words::{list, words};
use crate::shared::reason::Reach;
use crate::{Cell, House, Improper, Position, Premises, Puzzle, Solution, Solver, Step};

/// What to tell a player next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// These must be put right first. They are in reading order, and there is at least one.
    Mistakes(Vec<Mistake>),
    /// All is well so far, and this is the easiest step.
    Next(Box<Nudge>),
    /// The board is finished and right.
    Solved,
}

/// A move that the solution contradicts. It displays as a sentence that gives nothing away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// The entry in this cell is wrong.
    WrongEntry(Cell),
    /// The true value has been struck out of this cell.
    StruckOut(Cell),
}

impl Mistake {
    /// Where it is.
    pub fn cell(self) -> Cell {
        let (Self::WrongEntry(cell) | Self::StruckOut(cell)) = self;
        cell
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongEntry(cell) => write!(f, "The entry in {cell} is wrong."),
            Self::StruckOut(cell) => write!(f, "The true value of {cell} has been struck out."),
        }
    }
}

/// How much of a step a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Stage {
    /// Where to look.
    Where,
    /// Which technique to use there.
    Technique,
    /// The move, and why it is right.
    Move,
}

words!(Stage, "stage": Where = "where", Technique = "technique", Move = "move");

/// A step, to be given away in [stages](Stage).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nudge {
    step: Step,
    sentence: String,
}

impl Nudge {
    /// The whole step.
    pub fn step(&self) -> &Step {
        &self.step
    }

    /// The sentence that one stage adds to those before it.
    pub fn text(&self, stage: Stage) -> String {
        match stage {
            Stage::Where => format!("Look at {}.", list(self.look())),
            Stage::Technique => format!("Technique: {}.", self.step.technique.title()),
            Stage::Move => self.sentence.clone(),
        }
    }

    /// Where to look: the houses of the pattern, or else the row in which the step starts.
    pub fn look(&self) -> Vec<House> {
        let Step { place, remove, premises: Premises { houses, cells, chains, .. }, .. } =
            &self.step;
        if !houses.is_empty() {
            return houses.clone();
        }
        let assumed = chains.iter().flat_map(|chain| &chain.links).map(|link| link.candidate.cell);
        let changed = place.iter().chain(remove).map(|candidate| candidate.cell);
        let starts = assumed.chain(cells.iter().copied()).chain(changed);
        starts.take(1).map(|cell| House::Row(cell.row() as u8)).collect()
    }
}

impl Hint {
    /// All that is said up to and including `stage`. Of several mistakes it names the first.
    pub fn text(&self, stage: Stage) -> String {
        match self {
            Self::Mistakes(mistakes) => {
                let first: String = mistakes.iter().take(1).map(Mistake::to_string).collect();
                match mistakes.len() {
                    ..=1 => first,
                    count => format!("{first} There are {count} mistakes in all."),
                }
            }
            Self::Next(nudge) => {
                let stages = Stage::ALL.iter().filter(|&&earlier| earlier <= stage);
                stages.map(|&stage| nudge.text(stage)).collect::<Vec<_>>().join(" ")
            }
            Self::Solved => "The puzzle is solved.".to_owned(),
        }
    }
}

impl Solver {
    /// The mistakes in a position or, if it has none, the easiest step from it.
    ///
    /// A Hitori player who marks no white cells is led to the next shaded one: the step is the
    /// hardest on the way there, and the move tells them all.
    pub fn hint(&self, position: &Position) -> Result<Hint, Improper> {
        let puzzle = position.puzzle();
        let (solution, mut meter) = self.prove(puzzle)?;
        let mistakes = position.mistakes(&solution);
        if !mistakes.is_empty() {
            return Ok(Hint::Mistakes(mistakes));
        }
        if position.is_solved() {
            return Ok(Hint::Solved);
        }
        let mut ladder = puzzle.as_dyn().ladder(position.marks());
        let mut steps = match position.is_only_shaded() {
            true => steps_to_shading(&mut *ladder, &mut meter)?,
            false => vec![ladder.next_step(Reach::ALL, &mut meter)?.ok_or(Stopped)?],
        };
        let sentences: Vec<String> = steps.iter().map(|step| puzzle.sentence(step)).collect();
        let hardest = (0..steps.len()).max_by_key(|&index| steps[index].rating).unwrap_or(0);
        let nudge = Nudge { sentence: sentences.join(" "), step: steps.swap_remove(hardest) };
        Ok(Hint::Next(Box::new(nudge)))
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

    fn mistakes(&self, solution: &Solution) -> Vec<Mistake> {
        let judge = |(cell, entry): (Cell, u8)| {
            if entry == self.blank() {
                self.struck()[cell].contains(solution[cell]).then_some(Mistake::StruckOut(cell))
            } else {
                (entry != solution[cell]).then_some(Mistake::WrongEntry(cell))
            }
        };
        self.entries().iter().filter_map(judge).collect()
    }
}
