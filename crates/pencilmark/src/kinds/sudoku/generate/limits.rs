//! Orders for Sudoku that no search would meet, and so are refused before one starts.

use super::board::OrderedBoard;
use crate::ground::error::require;
use crate::shared::generate::Order;
use crate::{Malformed, Technique};

/// If two digits were never given, they could be swapped. That a plain 9x9 needs 17 givens is a
/// published result of exhaustive search.
pub(super) fn fewest_givens(board: &OrderedBoard) -> usize {
    if board.plain() == Some((3, 3)) { 17 } else { board.blank.size() - 1 }
}

pub(super) fn check(order: &Order, board: &OrderedBoard) -> Result<(), Malformed> {
    let (size, fewest) = (board.blank.size(), fewest_givens(board));
    if let Some(givens) = order.givens {
        require!(
            givens.most as usize >= fewest,
            "one solution takes {fewest} givens or more on this {size}x{size} board, not {givens}"
        );
    }
    match order.technique.and_then(|technique| Some((technique, obstacle(technique, board)?))) {
        Some((technique, why)) => Err(Malformed(format!("{technique} does not occur here: {why}"))),
        None => Ok(()),
    }
}

/// Why no step on this board is of the technique.
fn obstacle(technique: Technique, board: &OrderedBoard) -> Option<&'static str> {
    let (size, (high, wide)) = (board.blank.size(), board.plain()?);
    // A set of k in a house of n has a twin, the set of the other n - k, and the smaller comes first.
    let set = match technique.name() {
        "pointing" | "claiming" | "direct-pointing" | "direct-claiming" if high.min(wide) == 1 => {
            return Some("the board has no boxes");
        }
        // With three lines to a band, the box that neither line uses points at the same single.
        "direct-claiming" if high.max(wide) <= 3 => {
            return Some("in boxes up to 3x3, an easier step always finds the same single");
        }
        "naked-triple" | "hidden-triple" | "swordfish" => 3,
        "naked-quad" | "hidden-quad" | "jellyfish" => 4,
        _ => return None,
    };
    (size < 2 * set).then_some("on so small a board, a smaller set always says the same")
}
