//! The puzzle as a value.

use crate::ground::error::{Malformed, require};
use crate::shared::edit::{Edit, given_places};
use crate::shared::latin::{Houses, Latin};
use crate::shared::layout::Draw;
use crate::{Clue, Clues, Grid, Layout, Puzzle};

/// A Skyscrapers puzzle: each height stands once in every row and column, and a clue counts the
/// towers that can be seen from its place, where taller towers hide shorter ones.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Skyscrapers {
    clues: Clues,
    latin: Latin,
}

impl Skyscrapers {
    /// The largest size.
    pub const MAX_SIZE: usize = Clues::MAX_SIZE;

    /// A puzzle with no given tower.
    pub fn new(clues: Clues) -> Self {
        let size = clues.size();
        Self { clues, latin: Latin::new(Grid::filled(size, size, 0), Houses::lines(size)) }
    }

    /// The same with these towers given, and 0 for an empty cell.
    pub fn with_givens(self, givens: Grid) -> Result<Self, Malformed> {
        let size = self.size();
        require!(givens.has_size_of(self.givens()), "the givens must be a {size}x{size} grid");
        Latin::require_square(&givens)?;
        Ok(Self { latin: self.latin.with_givens(givens), ..self })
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
        self.latin.givens()
    }

    pub(crate) fn latin(&self) -> &Latin {
        &self.latin
    }

    /// Writes a number that is known to fit, or 0, at the place of a clue.
    pub(super) fn set(&mut self, clue: Clue, number: u8) {
        match clue {
            Clue::Given(cell) => self.latin.set_given(cell, number),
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
        Layout { clues: Some(self.clues.clone()), ..self.latin.layout("Skyscrapers", rules) }
    }
}

impl Edit for Skyscrapers {
    fn empty(zeros: Grid) -> Result<Self, Malformed> {
        Self::new(Clues::new(vec![0; 4 * zeros.rows()])?).with_givens(zeros)
    }

    fn clue_places(&self) -> Vec<Clue> {
        let edges = self.clues.iter().map(|(side, index, _)| Clue::Edge(side, index));
        given_places(self.givens()).chain(edges).collect()
    }

    fn with_clue(&self, clue: Clue, number: u8) -> Result<Puzzle, Malformed> {
        let mut changed = self.clone();
        match clue {
            Clue::Edge(side, index) if index < self.size() => {
                changed.clues.set(side, index, number);
                changed.clues = Clues::new(changed.clues.values().to_vec())?;
            }
            _ => changed.latin = self.latin.with_clue(clue, number)?,
        }
        Ok(changed.into())
    }
}
