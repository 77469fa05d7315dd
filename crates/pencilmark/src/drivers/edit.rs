//! Setting a puzzle by hand, one clue at a time.

use crate::{Clue, Grid, Kind, Malformed, Puzzle};

impl Puzzle {
    /// A board with no clues.
    pub fn empty(kind: Kind, rows: usize, columns: usize) -> Result<Self, Malformed> {
        // `Grid::new` looks at the sides first, so a huge board need not be allocated.
        let cells = rows.saturating_mul(columns).min(crate::ground::grid::MAX_SIDE.pow(2));
        kind.empty(Grid::new(rows, columns, vec![0; cells])?)
    }

    /// The same puzzle with `number` printed at that place, or with 0, nothing.
    pub fn with_clue(&self, clue: Clue, number: u8) -> Result<Self, Malformed> {
        self.as_dyn().with_clue(clue, number)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cell, Side};

    #[test]
    fn a_given_can_be_set_and_cleared_in_every_kind() {
        let cell = Cell::new(1, 2);
        for &kind in Kind::ALL {
            let empty = Puzzle::empty(kind, 4, 4).unwrap();
            let set = empty.with_clue(Clue::Given(cell), 3).unwrap();
            assert_eq!((set.kind(), set.layout().numbers[cell]), (kind, 3));
            assert_eq!(set.with_clue(Clue::Given(cell), 0), Ok(empty));
        }
    }

    #[test]
    fn an_edge_clue_goes_to_its_side() {
        let empty = Puzzle::empty(Kind::Skyscrapers, 4, 4).unwrap();
        let set = empty.with_clue(Clue::Edge(Side::Left, 1), 4).unwrap();
        assert_eq!(set.layout().clues.unwrap().side(Side::Left), [0, 4, 0, 0]);
    }

    #[test]
    fn what_does_not_fit_is_refused() {
        for &kind in Kind::ALL {
            assert!(Puzzle::empty(kind, 0, 0).is_err());
            assert!(Puzzle::empty(kind, usize::MAX, usize::MAX).is_err());
            let empty = Puzzle::empty(kind, 4, 4).unwrap();
            assert!(empty.with_clue(Clue::Given(Cell::new(0, 4)), 1).is_err());
            assert!(empty.with_clue(Clue::Edge(Side::Top, 4), 1).is_err());
        }
        for kind in [Kind::Sudoku, Kind::Skyscrapers] {
            assert!(Puzzle::empty(kind, 4, 6).is_err());
            let empty = Puzzle::empty(kind, 4, 4).unwrap();
            assert!(empty.with_clue(Clue::Given(Cell::new(0, 0)), 5).is_err());
            assert!(empty.with_clue(Clue::Edge(Side::Top, 0), 5).is_err());
        }
    }
}
