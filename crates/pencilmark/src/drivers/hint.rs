//! What a player who is stuck is told.

use std::fmt;

use crate::ground::words::{list, words};
use crate::shared::reason::telling::indented;
use crate::{Cell, House, Premises, Puzzle, Step};

/// What to tell a player next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// These must be put right first. They are in reading order, and there is at least one.
    Mistakes(Vec<Mistake>),
    /// All is well so far, and this is the way on.
    Next(Box<Nudge>),
    /// The board is finished and right.
    Solved,
    /// All is well so far, but none of the techniques that were asked for applies.
    Stalled,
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

/// Some steps, to be given away in [stages](Stage).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nudge {
    pub(crate) puzzle: Puzzle,
    /// There is at least one.
    steps: Vec<Step>,
    /// The place among them of the one that a player is pointed to.
    pointed: usize,
    /// Whether each applies now, and not each after those before it.
    pub(crate) are_choices: bool,
}

impl Nudge {
    pub(super) fn new(puzzle: &Puzzle, steps: Vec<Step>, pointed: usize) -> Self {
        Self { puzzle: puzzle.clone(), steps, pointed, are_choices: false }
    }

    /// The step to look for, which is the first. For a Hitori player who marks no white cells it is
    /// the hardest, since the others go without saying.
    pub fn step(&self) -> &Step {
        &self.steps[self.pointed]
    }

    /// The steps that the next entry needs, in order. The last one makes it. From
    /// [`Tutor::every_step`](crate::Tutor::every_step) they are instead all that apply now.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// What one stage adds to those before it.
    pub fn text(&self, stage: Stage) -> String {
        match (stage, &self.steps[..]) {
            (Stage::Where, _) => format!("Look at {}.", list(self.look())),
            (Stage::Technique, [only]) => format!("Technique: {}.", only.technique.title()),
            (Stage::Technique, _) => format!("{} steps, by {}.", self.steps.len(), self.titles()),
            (Stage::Move, [only]) => self.puzzle.sentence(only),
            (Stage::Move, steps) => told(&self.puzzle, steps),
        }
    }

    /// The first few techniques, each once, as a list.
    fn titles(&self) -> String {
        const MOST_NAMED: usize = 7;
        let mut titles = Vec::new();
        for title in self.steps.iter().map(|step| step.technique.title()) {
            titles.extend((!titles.contains(&title)).then_some(title));
        }
        if titles.len() > MOST_NAMED {
            titles.splice(MOST_NAMED - 1.., ["others"]);
        }
        list(titles)
    }

    /// Where to look: the houses of the pattern, or else the row in which the step starts.
    pub fn look(&self) -> Vec<House> {
        let Step { place, remove, premises: Premises { houses, cells, chains, .. }, .. } =
            self.step();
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
                let joint =
                    |stage| if stage == Stage::Move && nudge.steps.len() > 1 { "\n" } else { " " };
                let stages = Stage::ALL.iter().filter(|&&earlier| earlier <= stage);
                let stages = stages.filter(|&&stage| stage != Stage::Where || !nudge.are_choices);
                let text: String =
                    stages.map(|&it| format!("{}{}", joint(it), nudge.text(it))).collect();
                text.trim_start().to_owned()
            }
            Self::Stalled => "None of those techniques applies.".to_owned(),
            Self::Solved => "The puzzle is solved.".to_owned(),
        }
    }
}

/// Each step on a line of its own, after its number and its technique.
pub(super) fn told(puzzle: &Puzzle, steps: &[Step]) -> String {
    let line = |(step, number): (&Step, usize)| {
        format!("{number}. {}. {}", step.technique.title(), indented(&puzzle.sentence(step)))
    };
    steps.iter().zip(1..).map(line).collect::<Vec<_>>().join("\n")
}
