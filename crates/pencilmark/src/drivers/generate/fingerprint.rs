//! Telling when two puzzles are equivalent.

use crate::{Kind, Puzzle};

/// A value that is equal for two puzzles just when their boards are the same but for turning,
/// mirroring and, except in Skyscrapers, relabelling. A Sudoku with a
/// [canonical form](Puzzle::to_canonical) may also have its rows and columns reordered. Variants
/// must be equal as they stand.
///
/// A set of them drops repeats. Their hashes may differ between releases, so do not store those.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(Kind, Box<[u16]>);

impl Fingerprint {
    /// The fingerprint of a puzzle's numbers, clues and regions. Pencil marks play no part.
    pub fn of(puzzle: &Puzzle) -> Self {
        Self(puzzle.kind(), puzzle.as_dyn().fingerprint().into())
    }

    /// The same, except that a puzzle with pencil marks, which may be all its clues, shares it only
    /// with its exact copies.
    pub fn with_marks(puzzle: &Puzzle) -> Self {
        let (mut values, layout) = (puzzle.as_dyn().fingerprint(), puzzle.layout());
        if let Some(candidates) = &layout.candidates {
            values.extend(layout.numbers.values());
            for marks in candidates.values() {
                values.extend(marks.iter().map(u16::from).chain([0]));
            }
        }
        Self(puzzle.kind(), values.into())
    }
}

/// Text that is equal just when the fingerprints are. It too may differ between releases.
impl std::fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}:", self.0)?;
        self.1.iter().try_for_each(|&value| match value {
            ..10 => write!(f, "{value}"),
            _ => write!(f, "({value})"),
        })
    }
}

impl Puzzle {
    /// The minimal lexicographic form of a Sudoku up to 9x9 that has boxes and no other rule.
    ///
    /// Of all the grids that come of transposing, of reordering bands, stacks and the lines within
    /// them, and of relabelling, it is the first in reading order, with an empty cell as 0.
    pub fn to_canonical(&self) -> Option<Self> {
        self.as_dyn().canonical()
    }
}
