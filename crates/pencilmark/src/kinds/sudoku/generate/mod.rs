//! Making Sudoku: a random full grid, and then givens taken away or a pattern fitted.

mod board;
mod dig;
mod fill;
mod jigsaw;
mod limits;
mod lockstep;
mod pattern;
mod singles;
mod sparse;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub(crate) use board::OrderedBoard;
use dig::DugGrid;

use super::reason::span;
use crate::ground::budget::Stopped;
use crate::ground::random::Random;
use crate::shared::generate::{Bounds, Draft, Generable, Job, Order, Orientation, Pace, Setter};
use crate::shared::search::Settings;
use crate::{Cell, Level, Malformed, Puzzle, Rating, Sudoku, Symmetry, Technique};

const USUAL_SYMMETRY: Symmetry = Symmetry::Rot180;

impl Generable for Sudoku {
    fn setter(order: &Order) -> Result<Box<dyn Setter>, Malformed> {
        order.allow_only(&["symmetry", "givens", "box", "jigsaw", "diagonal", "pattern"])?;
        let board = OrderedBoard::new(order, Self::MAX_SIZE)?;
        limits::check(order, &board)?;
        let pattern = order.pattern.as_ref().map(|it| pattern::cells(it, &board, order));
        let orbits = order.symmetry.unwrap_or(USUAL_SYMMETRY).orbits(board.blank.size());
        Ok(Box::new(SudokuSetter { board, orbits, pattern: pattern.transpose()? }))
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
    board: OrderedBoard,
    /// Givens are added and removed in these groups, the orbits of the symmetry.
    orbits: Vec<Vec<Cell>>,
    /// The cells that are to be given, if they are prescribed.
    pattern: Option<Vec<Cell>>,
}

impl Setter for SudokuSetter {
    fn size(&self) -> (usize, usize) {
        (self.board.blank.size(), self.board.blank.size())
    }

    fn span(&self, technique: Technique) -> Option<RangeInclusive<u8>> {
        span(technique, self.board.plain().is_some())
    }

    fn usual_ceiling(&self) -> Option<Rating> {
        (self.board.blank.size() > 9).then_some(Rating::from_tenths(44))
    }

    fn usual_symmetry(&self) -> Symmetry {
        USUAL_SYMMETRY
    }

    /// Newspapers give 36 to 45 in an easy 9x9, and 30 to 35 in a medium one.
    fn usual_givens(&self, level: Level) -> Option<Bounds> {
        let cells = self.board.blank.size().pow(2);
        match level {
            Level::Easy => Some(Bounds::percent(45, 55, cells)),
            Level::Medium => Some(Bounds::percent(37, 43, cells)),
            _ => None,
        }
    }

    fn orbits(&self) -> &[Vec<Cell>] {
        if self.pattern.is_some() { &[] } else { &self.orbits }
    }

    fn pace(&self) -> Pace {
        Pace { patience: 100, node_cost: self.board.blank.size().pow(2) as u64 }
    }

    fn draft(&self, job: &mut Job) -> Result<Option<Draft>, Stopped> {
        match (self.board.fill(job)?, &self.pattern) {
            (None, _) => Ok(None),
            (Some(full), Some(cells)) => pattern::fit(&full, cells, job),
            (Some(full), None) => DugGrid::new(&full, full.givens()).dig_afresh(&self.orbits, job),
        }
    }

    fn vary(&self, draft: &Draft, job: &mut Job) -> Result<Option<Draft>, Stopped> {
        let Puzzle::Sudoku(sudoku) = &draft.puzzle else { return Ok(None) };
        match &self.pattern {
            Some(cells) => pattern::vary(&sudoku.with_givens(draft.solution.clone()), cells, job),
            None if job.aim.givens.is_some_and(|givens| draft.givens() > givens.most) => {
                sparse::vary(sudoku, &self.orbits, job)
            }
            None => DugGrid::new(sudoku, &draft.solution).dig_again(&self.orbits, job),
        }
    }

    fn draft_together(
        &self,
        randoms: &mut [Random],
        settings: &Settings,
    ) -> Vec<Result<Draft, Stopped>> {
        if self.pattern.is_some() || self.board.plain() != Some((3, 3)) {
            return Vec::new();
        }
        lockstep::minimal(randoms, &self.orbits, settings)
    }
}
