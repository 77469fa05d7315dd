//! The board that an order asks for, and its random full grids.

use super::{fill, jigsaw};
use crate::ground::budget::Stopped;
use crate::ground::error::require;
use crate::shared::generate::{Job, Order};
use crate::{Grid, Malformed, Sudoku};

pub(crate) struct OrderedBoard {
    /// The rules with no givens. A jigsaw's regions start from its boxes.
    pub(crate) blank: Sudoku,
    pub(crate) jigsaw: bool,
}

impl OrderedBoard {
    /// `most` is the largest size.
    pub(crate) fn new(order: &Order, most: usize) -> Result<Self, Malformed> {
        require!(!order.jigsaw || order.box_shape.is_none(), "a jigsaw has no boxes");
        let boxed = order.box_shape.map(|(rows, columns)| rows.saturating_mul(columns));
        let implied = order.pattern.as_ref().map(Grid::columns).or(boxed);
        let size = order.square(implied.unwrap_or(9), most)?;
        require!(
            !order.diagonal || !matches!(size, 2 | 3),
            "no {size}x{size} grid has each digit once on both diagonals"
        );
        let mut blank = Sudoku::new(Grid::filled(size, size, 0))?.with_diagonal(order.diagonal);
        if let Some((rows, columns)) = order.box_shape {
            blank = blank.with_box(rows, columns)?;
        }
        Ok(Self { blank, jigsaw: order.jigsaw })
    }

    /// The rows and columns of a box, if the board has no other rule.
    pub(super) fn plain(&self) -> Option<(usize, usize)> {
        self.blank.latin().plain().filter(|_| !self.jigsaw)
    }

    /// A random full grid, or `None` if the search for one took too long.
    pub(crate) fn fill(&self, job: &mut Job) -> Result<Option<Sudoku>, Stopped> {
        match self.jigsaw {
            true => jigsaw::random(&self.blank, job),
            false => fill::random(&self.blank, job),
        }
    }
}
