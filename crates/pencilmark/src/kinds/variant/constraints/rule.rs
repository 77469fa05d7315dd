//! What each type of constraint provides, and the checks that the types share.

use super::answer::{Answer, Board, Mark};
use super::words::{Limit, Words};

use crate::Cell;
use crate::ground::error::{Malformed, require};
use crate::kinds::variant::model::Model;
use crate::shared::latin::Houses;
use crate::shared::marking::Marking;

/// The most cells that a constraint can list.
pub(super) const MOST_CELLS: usize = 256;

/// One type of constraint.
pub(crate) trait Rule {
    /// Refuses it unless it fits a board with these houses. The other methods rely on that.
    fn validate(&self, houses: &Houses) -> Result<(), Malformed>;

    /// The cells at which an answer breaks it. A part of the rule that has a blank cell is not
    /// judged. This shares no logic with [`lower`](Self::lower).
    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell>;

    /// The rule for a player, which is the same for all constraints that are drawn alike. It starts
    /// with the name that its marking has, and what that looks like.
    fn sentence(&self, size: usize) -> String;

    /// How a step speaks of it.
    fn words(&self, size: usize) -> Words;

    /// Why it puts a limit on a cell, with that limit, if it can say more than its rule.
    fn limit(&self, _: &Limit<'_>) -> Option<(String, u32)> {
        None
    }

    /// How it is shown on a board with these houses.
    fn marking(&self, houses: &Houses) -> Marking;

    /// States it in the primitives that the search and the techniques know.
    fn lower(&self, board: &Board<'_>, model: &mut Model);

    /// If it is a mark between two cells, which exempts them from a negative constraint.
    fn mark(&self) -> Option<(Mark, [Cell; 2])> {
        None
    }
}

/// Declares a constraint's fields, which are also its JSON. One with `= default` may be left out.
macro_rules! fields {
    ($(#[$doc:meta])* $name:ident {
        $($(#[$field_doc:meta])* $field:ident: $type:ty $(= $default:ident)?),* $(,)?
    }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "formats", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
        #[cfg_attr(feature = "formats", serde(deny_unknown_fields))]
        pub(crate) struct $name {
            $(
                $(#[$field_doc])*
                $(#[cfg_attr(
                    feature = "formats",
                    serde($default, skip_serializing_if = "super::rule::is_default")
                )])?
                pub(crate) $field: $type,
            )*
        }
    };
}
pub(super) use fields;

/// Declares a field that is one of a few words.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident { $($(#[$option_doc:meta])* $option:ident = $word:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "formats", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
        // Only a reader makes these.
        #[cfg_attr(not(feature = "formats"), allow(dead_code))]
        pub(crate) enum $name {
            $($(#[$option_doc])* #[cfg_attr(feature = "formats", serde(rename = $word))] $option),+
        }
    };
}
pub(super) use choice;

#[cfg(feature = "formats")]
pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Refuses a list that is too short or too long, or has a cell off the board.
pub(super) fn require_cells(
    cells: &[Cell],
    least: usize,
    houses: &Houses,
) -> Result<(), Malformed> {
    let (count, size) = (cells.len(), houses.size());
    require!(count > 0, "it lists no cells");
    require!(count >= least, "it needs at least {least} cells, and has {count}");
    require!(count <= MOST_CELLS, "{count} cells are past the limit of {MOST_CELLS}");
    for cell in cells {
        require!(cell.row().max(cell.column()) < size, "{cell} is off the {size}x{size} board");
    }
    Ok(())
}

/// The same for a list that must name each cell once.
pub(super) fn require_set(cells: &[Cell], houses: &Houses) -> Result<(), Malformed> {
    require_cells(cells, 1, houses)?;
    let mut seen = [0_u16; 16];
    for cell in cells {
        require!(seen[cell.row()] >> cell.column() & 1 == 0, "it lists {cell} twice");
        seen[cell.row()] |= 1 << cell.column();
    }
    Ok(())
}

pub(super) fn require_pair(cells: &[Cell], houses: &Houses) -> Result<(), Malformed> {
    require!(cells.len() == 2, "it needs 2 cells, and has {}", cells.len());
    require_set(cells, houses)
}

/// The same for the line that a clue outside the grid looks along.
pub(super) fn require_sight(cells: &[Cell], houses: &Houses) -> Result<(), Malformed> {
    let (count, size) = (cells.len(), houses.size());
    require!(count <= size, "it lists {count} cells, but a line has only {size}");
    require_set(cells, houses)
}
