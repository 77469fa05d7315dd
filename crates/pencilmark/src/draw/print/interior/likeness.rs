//! Telling when a reader would take two variants for one.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::matter::Item;
use crate::{Cell, Symmetry};

impl Item {
    /// For a puzzle with constraints, a number that it shares with its turned and mirrored copies,
    /// in any order of their constraints. A [`Fingerprint`](crate::Fingerprint) does that for the
    /// other puzzles. It may differ between releases.
    #[doc(hidden)]
    pub fn likeness(&self) -> Option<u64> {
        let layout = &self.drawing.layout;
        let size = layout.numbers.columns();
        let seen_from = |way: usize| {
            let image = |cell: Cell| {
                let cell = if way < 4 { cell } else { Symmetry::Mirror.image(cell, size) };
                (0..way % 4).fold(cell, |cell, _| Symmetry::Rot90.image(cell, size))
            };
            let digit = |(cell, given)| (image(cell), given, self.solution.get(cell));
            let mut digits: Vec<_> = layout.numbers.iter().map(digit).collect();
            digits.sort_unstable();
            // The solution settles which way a line or a sign runs.
            let mut markings = Vec::new();
            for marking in &layout.markings {
                let mut cells: Vec<Cell> = marking.cells.iter().copied().map(image).collect();
                cells.sort_unstable();
                markings.push((cells, &marking.name));
            }
            markings.sort_unstable();
            let mut hasher = DefaultHasher::new();
            (layout.title, digits, markings).hash(&mut hasher);
            hasher.finish()
        };
        if layout.markings.is_empty() { None } else { (0..8).map(seen_from).min() }
    }
}
