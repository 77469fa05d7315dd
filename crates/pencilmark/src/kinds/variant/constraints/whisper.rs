//! German and Dutch whispers.

use super::answer::{Answer, Board, neighbours};
use super::rule::{Rule, fields, require_cells};
use crate::kinds::variant::model::Model;
use crate::shared::latin::Houses;
use crate::{Cell, Malformed};

fields! {
    /// Neighbours on the line differ by at least the difference.
    Whisper {
        cells: Vec<Cell>,
        /// Half the size, rounded up, if it is left out.
        difference: Option<u32> = default,
        /// Whether the last cell is joined to the first.
        closed: bool = default,
    }
}

impl Whisper {
    pub(crate) fn gap(&self, size: usize) -> u32 {
        self.difference.unwrap_or(size.div_ceil(2) as u32)
    }
}

impl Rule for Whisper {
    fn validate(&self, houses: &Houses) -> Result<(), Malformed> {
        require_cells(&self.cells, 2, houses)
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        let gap = self.gap(answer.board.size());
        answer.unless_each(neighbours(&self.cells, self.closed), |a, b| a.abs_diff(b) >= gap)
    }

    fn sentence(&self, size: usize) -> String {
        format!("Neighbours on a whisper line differ by at least {}.", self.gap(size))
    }

    fn lower(&self, board: &Board<'_>, model: &mut Model) {
        for pair in neighbours(&self.cells, self.closed) {
            model.pair(pair, self.gap(board.size()), |a, b, gap| a.max(b) - a.min(b) >= gap);
        }
    }
}
