//! A Sudoku as clauses: a variable for each candidate that singles leave.

use super::board::Board;
use crate::search::learner::{Formula, Learner, Literal, Theory, Trail};
use crate::values::ones;
use crate::{Grid, Sudoku};

pub(super) struct Candidates {
    settled: Grid,
    /// For each variable, its cell and digit.
    meanings: Vec<(u16, u8)>,
}

pub(super) fn learner(sudoku: &Sudoku) -> Learner<Candidates> {
    let (mut board, mut formula) = (Board::new(sudoku), Formula::default());
    let size = board.size;
    if board.settle().is_err() {
        formula.clause([]);
        board.open.clear();
    }
    let mut meanings = Vec::new();
    let mut groups = vec![Vec::new(); board.houses * size + board.open.len()];
    for (i, cell) in board.open.iter().enumerate() {
        for digit in ones(cell.digits.into()) {
            let literal = formula.variable();
            formula.prefer(literal, 1.0 / cell.digits.count_ones() as f32);
            meanings.push((cell.index(size) as u16, digit as u8));
            let mut mine = vec![board.houses * size + i];
            cell.each_house(size, |house| mine.push(house * size + digit - 1));
            for &g in &mine {
                groups[g].push(literal);
            }
        }
    }
    groups.iter().filter(|group| !group.is_empty()).for_each(|group| formula.exactly_one(group));
    let settled = Grid::from_values(size, board.digits);
    Learner::new(formula, Candidates { settled, meanings })
}

impl Theory for Candidates {
    fn solution(&self, trail: &Trail) -> Grid {
        let mut digits = self.settled.values().to_vec();
        for (variable, &(cell, digit)) in self.meanings.iter().enumerate() {
            if trail.is_true(Literal::positive(variable)) {
                digits[usize::from(cell)] = digit;
            }
        }
        Grid::from_values(self.settled.columns(), digits)
    }

    fn guess(&mut self, _: &Trail, proposed: Literal) -> Literal {
        Literal::positive(proposed.variable())
    }
}
