//! The signs that a grid has rules which are not read.

use super::board::Board;
use super::reading::Reading;
use crate::{Kind, Side};

/// Why a grid seems to have rules that are not read. A puzzle that is proper without them needs
/// more evidence.
pub(super) fn other_rules(board: &Board<'_>, reading: Option<&Reading>) -> Option<&'static str> {
    let is_proper = reading.is_some_and(|reading| reading.is_proper);
    let evidence = board.cells.values().iter().map(|sight| (sight.variant - 1.0).clamp(0.0, 3.0));
    let may_lack_rules = !is_proper && reading.is_none_or(|it| it.puzzle.kind() == Kind::Sudoku);
    if evidence.sum::<f32>() > if is_proper { 40.0 } else { 5.0 } {
        Some("cages, lines or signs")
    } else if may_lack_rules && board.has_diagonal() {
        Some("diagonals")
    } else if may_lack_rules && board.walls.boxes().is_none() && board.walls.are_ragged() {
        Some("cages or regions of irregular shape")
    } else if may_lack_rules && reading.is_some() && has_clues_outside(board) {
        Some("clues outside it")
    } else {
        None
    }
}

fn has_clues_outside(board: &Board<'_>) -> bool {
    let rim = Side::ALL.iter().flat_map(|&side| board.rim(side));
    rim.filter(|sight| sight.number() != 0 && sight.by_hand < 0.0).count() >= 4
}
