//! The one type that front ends handle, and the one place where the kinds are listed.

use crate::ground::words::words;
use crate::shared::amend::Amend;
use crate::shared::edit::Edit;
use crate::shared::generate::{Generable, Order, Setter};
use crate::shared::layout::Draw;
use crate::shared::reason::{Ladder, Marks, Reasoning};
use crate::shared::rules::Rules;
use crate::shared::search::Searchable;
use crate::{Layout, Technique, UnknownWord};

/// All that the engine asks of a kind of puzzle. Each part is a file in the kind's folder.
pub(crate) trait AnyKind:
    Rules + Searchable + Reasoning + Draw + Edit + Amend + Generable
{
}

impl<T: Rules + Searchable + Reasoning + Draw + Edit + Amend + Generable> AnyKind for T {}

/// Makes [`Kind`] and [`Puzzle`] from the list of kinds.
macro_rules! register {
    ($($(#[$doc:meta])* $kind:ident($type:ident) = $word:literal),+ $(,)?) => {
        /// A kind of puzzle.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Kind {
            $($(#[$doc])* $kind),+
        }

        words!(Kind, "kind": $($kind = $word),+);

        impl Kind {
            /// The techniques that its steps may name, easiest first.
            pub fn techniques(self) -> &'static [Technique] {
                match self {
                    $(Self::$kind => crate::$type::techniques()),+
                }
            }

            pub(crate) fn setter(self, order: &Order) -> Result<Box<dyn Setter>, crate::Malformed> {
                match self {
                    $(Self::$kind => crate::$type::setter(order)),+
                }
            }

            pub(crate) fn empty(self, zeros: crate::Grid) -> Result<Puzzle, crate::Malformed> {
                match self {
                    $(Self::$kind => crate::$type::empty(zeros).map(Puzzle::from)),+
                }
            }
        }

        /// A puzzle of any kind. It is well formed, but may have any number of solutions.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Puzzle {
            $(#[doc = concat!("See [`", stringify!($type), "`](crate::", stringify!($type), ").")] $type(crate::$type)),+
        }

        impl Puzzle {
            /// Its kind. A [`Variant`](crate::Variant) that has boxes or regions is a Sudoku.
            pub fn kind(&self) -> Kind {
                match self {
                    Self::Variant(variant) if variant.square().houses().has_regions() => Kind::Sudoku,
                    $(Self::$type(_) => Kind::$kind),+
                }
            }

            /// The techniques that its steps may name, and the page of the manual that has them.
            pub(crate) fn techniques(&self) -> (&'static [Technique], &'static str) {
                match self {
                    $(Self::$type(_) => (crate::$type::techniques(), crate::$type::manual())),+
                }
            }

            pub(crate) fn as_dyn(&self) -> &dyn AnyKind {
                match self {
                    $(Self::$type(puzzle) => puzzle),+
                }
            }
        }

        $(impl From<crate::$type> for Puzzle {
            fn from(puzzle: crate::$type) -> Self {
                Self::$type(puzzle)
            }
        })+
    };
}

register! {
    /// Each digit once in every row, column and box.
    Sudoku(Sudoku) = "sudoku",
    /// Each height once in every row and column; clues count the towers in sight.
    Skyscrapers(Skyscrapers) = "skyscrapers",
    /// Shade cells until no number repeats in a row or column.
    Hitori(Hitori) = "hitori",
    /// Each digit once in every row and column, with constraints: Calcudoku and Futoshiki.
    Latin(Variant) = "latin",
}

impl Puzzle {
    /// What it looks like.
    pub fn layout(&self) -> Layout {
        self.as_dyn().layout()
    }

    /// Starts reasoning from the givens.
    pub(crate) fn ladder(&self) -> Box<dyn Ladder + '_> {
        self.as_dyn().ladder(&Marks::at_start(self.as_dyn()))
    }
}

impl Kind {
    /// The technique with this [name](Technique::name) or [title](Technique::title), in either
    /// letter case and with any punctuation, so that `X-wing` and `xwing` are the same.
    pub fn technique(self, name: &str) -> Result<Technique, UnknownWord> {
        let letters = |word: &str| word.replace(['-', '_', ' '], "").to_ascii_lowercase();
        let (known, wanted) = (self.techniques().iter().copied(), letters(name));
        let by = |word: fn(Technique) -> &'static str| {
            known.clone().find(|&technique| letters(word(technique)) == wanted)
        };
        by(Technique::name).or_else(|| by(Technique::title)).ok_or_else(|| {
            UnknownWord::new("technique", name, known.clone().map(Technique::name).collect())
        })
    }
}
