//! The board under a variant's constraints: its houses, its full grids and its givens.

use crate::ground::budget::Stopped;
use crate::ground::grid::cells;
use crate::kinds::sudoku::OrderedBoard;
use crate::shared::generate::{Job, Order};
use crate::shared::latin::square::random_rectangle;
use crate::shared::latin::{Houses, Latin};
use crate::{Cell, Genre, Grid, Kind, Malformed, Symmetry, Variant};

pub(super) struct Squares {
    /// The houses with no givens. A jigsaw's regions start from its boxes.
    pub(super) blank: Latin,
    /// `None` for rows and columns alone.
    sudoku: Option<OrderedBoard>,
    pub(super) usual_symmetry: Symmetry,
    pub(super) symmetry: Symmetry,
    /// Givens are added and removed in these groups.
    pub(super) orbits: Vec<Vec<Cell>>,
}

impl Squares {
    pub(super) fn new(order: &Order) -> Result<Self, Malformed> {
        let (blank, sudoku) = if order.kind() == Kind::Sudoku {
            order.allow_only(&["symmetry", "givens", "constraint", "box", "jigsaw", "diagonal"])?;
            let board = OrderedBoard::new(order, Variant::MAX_SIZE)?;
            (board.blank.latin().clone(), Some(board))
        } else {
            order.allow_only(&["symmetry", "givens", "constraint"])?;
            let usual = match order.genre {
                Some(Genre::Futoshiki) => 5,
                Some(_) => 6,
                None => 9,
            };
            let size = order.square(usual, Variant::MAX_SIZE)?;
            (Latin::new(Grid::filled(size, size, 0), Houses::lines(size)), None)
        };
        let is_plain_name = sudoku.is_some() && order.genre.is_none();
        let usual_symmetry = if is_plain_name { Symmetry::Rot180 } else { Symmetry::None };
        let symmetry = order.symmetry.unwrap_or(usual_symmetry);
        let orbits = symmetry.orbits(blank.size());
        Ok(Self { blank, sudoku, usual_symmetry, symmetry, orbits })
    }

    pub(super) fn size(&self) -> usize {
        self.blank.size()
    }

    pub(super) fn is_jigsaw(&self) -> bool {
        self.sudoku.as_ref().is_some_and(|board| board.jigsaw)
    }

    /// A square with no givens and a random solution of it, if one was found soon.
    pub(super) fn random(&self, job: &mut Job) -> Result<Option<(Latin, Grid)>, Stopped> {
        let Some(board) = &self.sudoku else {
            let solution = random_rectangle(self.size(), self.size(), &mut job.random);
            return Ok(Some((self.blank.clone(), solution)));
        };
        let full = board.fill(job)?;
        Ok(full
            .map(|it| (it.latin().with_givens(self.blank.givens().clone()), it.givens().clone())))
    }

    /// Gives one of the numbers of cells that are asked for, and says how many that is.
    pub(super) fn give_wanted(&self, square: &mut Latin, solution: &Grid, job: &mut Job) -> usize {
        let (wanted, mut count) = (job.givens_wanted() as usize, 0);
        if wanted > 0 {
            for orbit in job.random.shuffled(&self.orbits) {
                if count + orbit.len() <= wanted {
                    give(square, orbit, solution);
                    count += orbit.len();
                }
            }
        }
        count
    }

    pub(super) fn orbit_of(&self, cell: Cell) -> &[Cell] {
        self.orbits.iter().find(|orbit| orbit.contains(&cell)).map_or(&[], Vec::as_slice)
    }
}

pub(super) fn give(square: &mut Latin, cells: &[Cell], solution: &Grid) {
    cells.iter().for_each(|&cell| square.set_given(cell, solution[cell]));
}

/// Every two cells that are beside each other.
pub(super) fn neighbours(size: usize) -> impl Iterator<Item = [Cell; 2]> {
    let pairs = cells(size, size).flat_map(|a| a.moved(&[(0, 1), (1, 0)]).map(move |b| [a, b]));
    pairs.filter(move |[_, b]| b.row().max(b.column()) < size)
}
