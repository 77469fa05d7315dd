//! Making Sudoku: a random full grid, and then givens taken away or a pattern fitted.

mod dig;
mod fill;
mod jigsaw;
mod lockstep;
mod pattern;
mod singles;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use dig::DugGrid;

use super::reason::span;
use crate::ground::budget::Stopped;
use crate::ground::error::require;
use crate::ground::random::Random;
use crate::shared::generate::{Draft, Generable, Job, Order, Orientation, Pace, Setter};
use crate::shared::search::Settings;
use crate::{Cell, Grid, Malformed, Puzzle, Rating, Sudoku, Symmetry, Technique};

const USUAL_SYMMETRY: Symmetry = Symmetry::Rot180;

impl Generable for Sudoku {
    fn setter(order: &Order) -> Result<Box<dyn Setter>, Malformed> {
        order.allow_only(&["symmetry", "box", "jigsaw", "diagonal", "pattern"])?;
        require!(!order.jigsaw || order.box_shape.is_none(), "a jigsaw has no boxes");
        let boxed = order.box_shape.map(|(rows, columns)| rows.saturating_mul(columns));
        let implied = order.pattern.as_ref().map(Grid::columns).or(boxed);
        let size = order.square(implied.unwrap_or(9), Self::MAX_SIZE)?;
        require!(
            !order.diagonal || !matches!(size, 2 | 3),
            "no {size}x{size} grid has each digit once on both diagonals"
        );
        let mut blank = Self::new(Grid::filled(size, size, 0))?.with_diagonal(order.diagonal);
        if let Some((rows, columns)) = order.box_shape {
            blank = blank.with_box(rows, columns)?;
        }
        let pattern = order.pattern.as_ref().map(|it| pattern::cells(it, &blank, order));
        let orbits = order.symmetry.unwrap_or(USUAL_SYMMETRY).orbits(size);
        Ok(Box::new(SudokuSetter {
            blank,
            jigsaw: order.jigsaw,
            orbits,
            pattern: pattern.transpose()?,
        }))
    }

    fn fingerprint(&self) -> Vec<u16> {
        if let (Some(form), Some((_, wide))) = (self.minimal_form(), self.box_shape()) {
            return [form.givens().map(u16::from).values(), &[wide as u16]].concat();
        }
        let givens = self.givens().map(u16::from);
        let regions = self.houses().region_numbers().map(|region| u16::from(region) + 1);
        Orientation::least(|way| {
            let grids = [&givens, &regions].map(|grid| way.read_relabelled(grid));
            [grids.concat(), vec![self.diagonal().into()]].concat()
        })
    }

    fn canonical(&self) -> Option<Puzzle> {
        self.minimal_form().map(Puzzle::from)
    }
}

struct SudokuSetter {
    /// The rules with no givens. A jigsaw's regions start from its boxes.
    blank: Sudoku,
    jigsaw: bool,
    /// Givens are added and removed in these groups, the orbits of the symmetry.
    orbits: Vec<Vec<Cell>>,
    /// The cells that are to be given, if they are prescribed.
    pattern: Option<Vec<Cell>>,
}

impl Setter for SudokuSetter {
    fn size(&self) -> (usize, usize) {
        (self.blank.size(), self.blank.size())
    }

    fn span(&self, technique: Technique) -> Option<RangeInclusive<u8>> {
        span(technique, !self.jigsaw && self.blank.latin().plain().is_some())
    }

    fn usual_ceiling(&self) -> Option<Rating> {
        (self.blank.size() > 9).then_some(Rating::from_tenths(44))
    }

    fn usual_symmetry(&self) -> Symmetry {
        USUAL_SYMMETRY
    }

    fn pace(&self) -> Pace {
        Pace { patience: 100, node_cost: self.blank.size().pow(2) as u64 }
    }

    fn draft(&self, job: &mut Job) -> Result<Option<Draft>, Stopped> {
        let full = match self.jigsaw {
            true => jigsaw::random(&self.blank, job)?,
            false => fill::random(&self.blank, job)?,
        };
        match (full, &self.pattern) {
            (None, _) => Ok(None),
            (Some(full), Some(cells)) => pattern::fit(&full, cells, job),
            (Some(full), None) => DugGrid::new(&full, full.givens()).dig_afresh(&self.orbits, job),
        }
    }

    fn vary(&self, draft: &Draft, job: &mut Job) -> Result<Option<Draft>, Stopped> {
        let Puzzle::Sudoku(sudoku) = &draft.puzzle else { return Ok(None) };
        match &self.pattern {
            Some(cells) => pattern::vary(&sudoku.with_givens(draft.solution.clone()), cells, job),
            None => DugGrid::new(sudoku, &draft.solution).dig_again(&self.orbits, job),
        }
    }

    fn draft_together(
        &self,
        randoms: &mut [Random],
        settings: &Settings,
    ) -> Vec<Result<Draft, Stopped>> {
        if self.jigsaw || self.pattern.is_some() || self.blank.to_classic().is_none() {
            return Vec::new();
        }
        lockstep::minimal(randoms, &self.orbits, settings)
    }
}
