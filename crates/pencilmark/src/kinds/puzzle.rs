//! The one type that front ends handle, and the one place where the kinds are listed.

use crate::draw::Draw;
use crate::drivers::check::Rules;
use crate::drivers::edit::Edit;
use crate::ground::words::words;
use crate::shared::generate::{Generable, Order, Setter};
use crate::shared::reason::Reasoning;
use crate::shared::search::Searchable;

/// All that the engine asks of a kind of puzzle. Each part is a file in the kind's folder.
pub(crate) trait Family: Rules + Searchable + Reasoning + Draw + Edit + Generable {}

impl<T: Rules + Searchable + Reasoning + Draw + Edit + Generable> Family for T {}

/// Makes [`Kind`] and [`Puzzle`] from the list of kinds.
macro_rules! register {
    ($($(#[$doc:meta])* $kind:ident = $word:literal),+ $(,)?) => {
        /// A kind of puzzle.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Kind {
            $($(#[$doc])* $kind),+
        }

        words!(Kind, "kind": $($kind = $word),+);

        impl Kind {
            /// The techniques that its steps may name, easiest first.
            pub fn techniques(self) -> &'static [crate::Technique] {
                match self {
                    $(Self::$kind => crate::$kind::techniques()),+
                }
            }

            pub(crate) fn setter(self, order: &Order) -> Result<Box<dyn Setter>, crate::Malformed> {
                match self {
                    $(Self::$kind => crate::$kind::setter(order)),+
                }
            }

            pub(crate) fn empty(self, zeros: crate::Grid) -> Result<Puzzle, crate::Malformed> {
                match self {
                    $(Self::$kind => crate::$kind::empty(zeros).map(Puzzle::from)),+
                }
            }
        }

        /// A puzzle of any kind. It is well formed, but may have any number of solutions.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Puzzle {
            $($(#[$doc])* $kind(crate::$kind)),+
        }

        impl Puzzle {
            /// Its kind.
            pub fn kind(&self) -> Kind {
                match self {
                    $(Self::$kind(_) => Kind::$kind),+
                }
            }

            pub(crate) fn family(&self) -> &dyn Family {
                match self {
                    $(Self::$kind(puzzle) => puzzle),+
                }
            }
        }

        $(impl From<crate::$kind> for Puzzle {
            fn from(puzzle: crate::$kind) -> Self {
                Self::$kind(puzzle)
            }
        })+
    };
}

register! {
    /// Each digit once in every row, column and box.
    Sudoku = "sudoku",
    /// Each height once in every row and column; clues count the towers in sight.
    Skyscrapers = "skyscrapers",
    /// Shade cells until no number repeats in a row or column.
    Hitori = "hitori",
}
