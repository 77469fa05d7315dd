//! The puzzle as a value.

use crate::draw::Draw;
use crate::drivers::edit::{Edit, with_given};
use crate::ground::error::{Malformed, require};
use crate::shared::latin::rules::require_square;
use crate::{Clue, Entry, Grid, Layout, Puzzle, Side};

/// The numbers round the edge of a square board, with 0 for a missing one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Clues(Box<[u8]>);

impl Clues {
    /// From 4N numbers, none above N: top and bottom from left to right, then left and right
    /// downward.
    pub fn new(numbers: Vec<u8>) -> Result<Self, Malformed> {
        let (count, size, most) = (numbers.len(), numbers.len() / 4, Skyscrapers::MAX_SIZE);
        require!(size > 0 && count == 4 * size, "{count} clues do not make four equal sides");
        require!(size <= most, "Skyscrapers of size {size} is past the limit of {most}x{most}");
        let clues = Self(numbers.into());
        for (side, index, clue) in clues.iter() {
            require!(
                usize::from(clue) <= size,
                "the {side} clue of {} is {clue}, but a line has only {size} towers",
                side.line(index)
            );
        }
        Ok(clues)
    }

    /// For numbers that are known to fit.
    pub(crate) fn from_checked(numbers: Vec<u8>) -> Self {
        Self(numbers.into())
    }

    /// How many places each side has.
    pub fn size(&self) -> usize {
        self.0.len() / 4
    }

    /// The numbers on one side, from the left or from the top.
    pub fn side(&self, side: Side) -> &[u8] {
        &self.0[side as usize * self.size()..][..self.size()]
    }

    /// All 4N numbers, in the order that [`new`](Self::new) takes.
    pub fn values(&self) -> &[u8] {
        &self.0
    }

    /// The clues that are present, each with its side and its place on that side.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Side, usize, u8)> {
        let on = |side| self.side(side).iter().enumerate().map(move |(i, &clue)| (side, i, clue));
        Side::ALL.iter().copied().flat_map(on).filter(|&(_, _, clue)| clue != 0)
    }

    pub(crate) fn set(&mut self, side: Side, index: usize, clue: u8) {
        self.0[side as usize * self.size() + index] = clue;
    }
}

/// A Skyscrapers puzzle: each height stands once in every row and column, and a clue counts the
/// towers that can be seen from its place, where taller towers hide shorter ones.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Skyscrapers {
    clues: Clues,
    givens: Grid,
}

impl Skyscrapers {
    /// The largest size.
    pub const MAX_SIZE: usize = 16;

    /// A puzzle with no given tower.
    pub fn new(clues: Clues) -> Self {
        Self { givens: Grid::filled(clues.size(), clues.size(), 0), clues }
    }

    /// The same with these towers given, and 0 for an empty cell.
    pub fn with_givens(self, givens: Grid) -> Result<Self, Malformed> {
        let size = self.size();
        require!(givens.has_size_of(&self.givens), "the givens must be a {size}x{size} grid");
        require_square(&givens)?;
        Ok(Self { givens, ..self })
    }

    /// The number of rows, columns and heights.
    pub fn size(&self) -> usize {
        self.clues.size()
    }

    /// The clues.
    pub fn clues(&self) -> &Clues {
        &self.clues
    }

    /// The given towers, with 0 for an empty cell.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// Writes a number that is known to fit, or 0, at the place of a clue.
    pub(super) fn set(&mut self, clue: Clue, number: u8) {
        match clue {
            Clue::Given(cell) => self.givens.set(cell, number),
            Clue::Edge(side, index) => self.clues.set(side, index, number),
        }
    }
}

impl Draw for Skyscrapers {
    fn layout(&self) -> Layout {
        let rules = format!(
            "Place towers of heights 1 to {} so that no height repeats in a row or column. \
             A clue counts the towers seen from its place, where taller ones hide shorter ones.",
            self.size()
        );
        let board = Layout::new(
            "Skyscrapers",
            rules,
            self.givens.map(u16::from),
            Entry::Digits(self.size() as u8),
        );
        Layout { clues: Some(self.clues.clone()), ..board }
    }
}

impl Edit for Skyscrapers {
    fn empty(zeros: Grid) -> Result<Self, Malformed> {
        Self::new(Clues::new(vec![0; 4 * zeros.rows()])?).with_givens(zeros)
    }

    fn with_clue(&self, clue: Clue, number: u8) -> Result<Puzzle, Malformed> {
        let (mut clues, mut givens) = (self.clues.clone(), self.givens.clone());
        match clue {
            Clue::Edge(side, index) if index < self.size() => clues.set(side, index, number),
            _ => givens = with_given(&givens, clue, number)?,
        }
        Ok(Self::new(Clues::new(clues.0.into())?).with_givens(givens)?.into())
    }
}
