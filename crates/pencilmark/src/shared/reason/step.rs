//! One deduction, as data. Sentences and pictures are made from it, and a checker can replay it.

use crate::{Cell, House, Rating, Side, Technique};

/// A value in a cell. In Hitori the value is 1 for shaded and 0 for white.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// What.
    pub value: u8,
}

/// One deduction.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// How it is made.
    pub technique: Technique,
    /// How hard it is to see.
    pub rating: Rating,
    /// The values that it proves.
    pub place: Vec<Candidate>,
    /// The candidates that it rules out, besides those that a placed value sees.
    pub remove: Vec<Candidate>,
    /// What it rests on.
    pub premises: Premises,
}

/// What a step rests on, in parts that can be drawn without knowing the technique.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Premises {
    /// The houses that the pattern is found in.
    pub houses: Vec<House>,
    /// The houses that it acts on, or that shut a value out.
    pub covers: Vec<House>,
    /// The cells that make the pattern.
    pub cells: Vec<Cell>,
    /// The candidates that make the pattern, and the known values that it uses.
    pub candidates: Vec<Candidate>,
    /// The edge clues whose lines of sight it uses, each by its side and its place from 0.
    pub clues: Vec<(Side, usize)>,
    /// The constraints that it uses, by their places in the [variant's list](crate::Variant::constraints).
    /// Any that only make two cells see each other come last.
    pub constraints: Vec<usize>,
    /// The diagonal run of shaded cells that would split the white ones, in order.
    pub wall: Vec<Cell>,
    /// Groups of cells that each act as one, such as almost locked sets or colours.
    pub sets: Vec<Vec<Cell>>,
    /// One chain for each case that is followed.
    pub chains: Vec<Chain>,
}

/// An assumption and what follows from it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chain {
    /// The assumption first. Each later link follows from earlier ones.
    pub links: Vec<Link>,
}

/// One claim in a chain.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// What the claim is about.
    pub candidate: Candidate,
    /// If it is about a group of cells, the others. It holds if any of them has the value.
    pub with: Vec<Cell>,
    /// Whether the cell holds that value, or cannot.
    pub holds: bool,
    /// The earlier links that it follows from, by their places in the chain.
    pub from: Vec<usize>,
    /// Why it follows.
    pub cause: Cause,
}

impl Link {
    /// A claim about one cell.
    pub(crate) fn new(candidate: Candidate, holds: bool, from: Vec<usize>, cause: Cause) -> Self {
        Self { candidate, with: Vec::new(), holds, from, cause }
    }

    /// Its value in each of its cells.
    pub(crate) fn candidates(&self) -> impl Iterator<Item = Candidate> + Clone {
        let others = self.with.iter().map(|&cell| Candidate { cell, ..self.candidate });
        std::iter::once(self.candidate).chain(others)
    }
}

/// Why a link of a chain follows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// It is assumed.
    Assumed,
    /// A cell holds exactly one value.
    Cell,
    /// A value stands once in this house.
    House(House),
    /// An almost locked set, by its place among the step's `sets`, lacks at most one of its values.
    Set(usize),
    /// Another technique applies, on the board as the chain has left it.
    Step(Box<Step>),
}
