//! The puzzle as a value.

use super::constraints::{Board, Constraint};
use crate::ground::error::{Malformed, require};
use crate::shared::edit::{Edit, given_places};
use crate::shared::latin::{Houses, Latin};
use crate::shared::layout::Draw;
use crate::{Clue, Grid, Layout, Puzzle, Sudoku, Values};

/// A Sudoku or a Latin square with [constraints](Constraint), such as cages and thermometers.
///
/// ```
/// use pencilmark::{Grid, Puzzle, Solver, Variant};
///
/// let sign = serde_json::from_str(r#"{"type": "greater", "cells": [[1, 1], [1, 2]]}"#)?;
/// let futoshiki = Variant::latin(Grid::new(3, 3, vec![0; 9])?, vec![sign])?;
/// assert_eq!(Solver::new().count(&Puzzle::from(futoshiki), None).count, 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    square: Latin,
    constraints: Vec<Constraint>,
}

impl Variant {
    /// The largest size.
    pub const MAX_SIZE: usize = 16;
    /// The most constraints that a puzzle can have.
    pub(crate) const MAX_CONSTRAINTS: usize = 1000;

    /// A Sudoku with constraints besides its own rules.
    pub fn sudoku(sudoku: Sudoku, constraints: Vec<Constraint>) -> Result<Self, Malformed> {
        Self::new(sudoku.into_latin(), constraints)
    }

    /// A square with no boxes, from its givens, with 0 for an empty cell.
    pub fn latin(givens: Grid, constraints: Vec<Constraint>) -> Result<Self, Malformed> {
        Latin::require_square(&givens)?;
        let houses = Houses::lines(givens.columns());
        Self::new(Latin::new(givens, houses), constraints)
    }

    pub(crate) fn new(square: Latin, constraints: Vec<Constraint>) -> Result<Self, Malformed> {
        let (size, most) = (square.size(), Self::MAX_SIZE);
        require!(size <= most, "a variant of size {size} is past the limit of {most}x{most}");
        let (count, most) = (constraints.len(), Self::MAX_CONSTRAINTS);
        require!(count <= most, "{count} constraints are past the limit of {most}");
        for (index, constraint) in constraints.iter().enumerate() {
            let named = |cause| Malformed(format!("{}: {cause}", constraint.label(index)));
            constraint.rule().validate(square.houses()).map_err(named)?;
        }
        Ok(Self { square, constraints })
    }

    /// For constraints that are known to fit.
    pub(super) fn from_checked(square: Latin, constraints: Vec<Constraint>) -> Self {
        Self { square, constraints }
    }

    /// The number of rows, columns and digits.
    pub fn size(&self) -> usize {
        self.square.size()
    }

    /// The givens, with 0 for an empty cell.
    pub fn givens(&self) -> &Grid {
        self.square.givens()
    }

    /// The pencil marks that it came with.
    pub fn candidates(&self) -> Option<&Grid<Values>> {
        self.square.candidates()
    }

    /// Its constraints. Messages number them from 1, in this order.
    pub fn constraints(&self) -> &[Constraint] {
        &self.constraints
    }

    /// Its givens, houses and pencil marks.
    pub(crate) fn square(&self) -> &Latin {
        &self.square
    }

    pub(super) fn board(&self) -> Board<'_> {
        let marks = self.constraints.iter().filter_map(|constraint| constraint.rule().mark());
        Board { houses: self.square.houses(), marks: marks.collect() }
    }
}

impl Draw for Variant {
    fn layout(&self) -> Layout {
        let (size, houses) = (self.size(), self.square.houses());
        let mut names = vec!["row", "column"];
        names.extend(houses.box_shape().map(|_| "box"));
        names.extend(houses.jigsaw().map(|_| "region"));
        names.extend(houses.has_diagonals().then_some("marked diagonal"));
        let names = crate::ground::words::list(names);
        let mut sentences = vec![format!(
            "Fill the grid so that every {names} holds each number from 1 to {size} once."
        )];
        for constraint in &self.constraints {
            let sentence = constraint.rule().sentence(size);
            if !sentence.is_empty() && !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
        }
        let are_all = |name| {
            !self.constraints.is_empty() && self.constraints.iter().all(|it| it.name() == name)
        };
        let title = match houses.has_regions() {
            true if are_all("cage") => "Killer Sudoku",
            true => "Variant Sudoku",
            false if are_all("arithmetic") => "Calcudoku",
            false if are_all("greater") => "Futoshiki",
            false => "Latin Square",
        };
        let markings = self.constraints.iter().map(|it| it.rule().marking(houses)).collect();
        Layout { markings, ..self.square.layout(title, sentences.join(" ")) }
    }
}

impl Edit for Variant {
    fn empty(zeros: Grid) -> Result<Self, Malformed> {
        Self::latin(zeros, Vec::new())
    }

    fn clue_places(&self) -> Vec<Clue> {
        given_places(self.givens()).collect()
    }

    fn with_clue(&self, clue: Clue, number: u8) -> Result<Puzzle, Malformed> {
        let square = self.square.with_clue(clue, number)?;
        Ok(Self { square, constraints: self.constraints.clone() }.into())
    }
}
