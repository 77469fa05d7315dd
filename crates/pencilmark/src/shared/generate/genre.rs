//! The variants that have names of their own.

use crate::Kind;
use crate::ground::words::words;

/// A variant that has a name of its own, and a look that goes with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Genre {
    /// A Sudoku that is cut into cages with sums.
    Killer,
    /// A Latin square that is cut into cages with sums, differences, products and quotients.
    Calcudoku,
    /// A Latin square with signs between its cells.
    Futoshiki,
}

words!(Genre, "genre": Killer = "killer", Calcudoku = "calcudoku", Futoshiki = "futoshiki");

impl Genre {
    /// The kind of its puzzles.
    pub fn kind(self) -> Kind {
        match self {
            Self::Killer => Kind::Sudoku,
            Self::Calcudoku | Self::Futoshiki => Kind::Latin,
        }
    }
}
