//! The names of the arguments by cases, and their ratings.

use crate::Technique;
use crate::shared::reason::table::Row;
use crate::shared::reason::{Basis, Family};

pub(crate) const EITHER_OR: Technique =
    Technique::new("either-or", "Either-or").of(Family::Forcing, Basis::Links);
pub(crate) const CONTRADICTION: Technique =
    Technique::new("contradiction", "Contradiction").of(Family::Forcing, Basis::Links);
pub(crate) const NESTED: Technique = Technique::new("nested-contradiction", "Nested contradiction")
    .of(Family::Forcing, Basis::Links);

/// Where a kind puts these techniques on its scale, in tenths.
pub(crate) struct Scale {
    /// The name that its players have for either-or.
    pub(crate) either_or: Technique,
    /// How many consequences of each case either-or looks at.
    pub(crate) horizon: usize,
    /// The rating of the shortest either-or.
    pub(crate) either_or_tenths: u8,
    /// The rating of the shortest contradiction. Either-or is used only below it.
    pub(crate) contradiction_tenths: u8,
    /// The rating of the shortest nested contradiction. Plain ones are rated below it.
    pub(crate) nested_tenths: u8,
    /// The highest rating of all.
    pub(crate) most_tenths: u8,
}

impl Scale {
    /// From a table whose last three rows are either-or, contradiction and nested contradiction.
    pub(crate) const fn of<P, F>(table: &[Row<P, F>], horizon: usize) -> Self {
        let [.., either_or, contradiction, nested] = table else { panic!("it needs three rows") };
        Self {
            either_or: either_or.technique,
            horizon,
            either_or_tenths: *either_or.span.start(),
            contradiction_tenths: *contradiction.span.start(),
            nested_tenths: *nested.span.start(),
            most_tenths: *nested.span.end(),
        }
    }
}
