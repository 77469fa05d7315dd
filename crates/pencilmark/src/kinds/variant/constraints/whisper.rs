//! German and Dutch whispers.

use super::answer::{Answer, Board, neighbours};
use super::rule::{Rule, fields, require_cells};
use super::words::Words;
use crate::kinds::variant::model::Model;
use crate::shared::latin::Houses;
use crate::shared::marking::{Forks, Line, Marking, Pen};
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
        self.difference.unwrap_or(Self::usual_gap(size))
    }

    fn usual_gap(size: usize) -> u32 {
        size.div_ceil(2) as u32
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
        let gap = self.gap(size);
        let tag =
            if gap == Self::usual_gap(size) { String::new() } else { format!(", marked {gap}") };
        format!("Whisper line (zigzag{tag}): neighbours on it differ by at least {gap}.")
    }

    fn words(&self, size: usize) -> Words {
        Words::of_line(
            "whisper line",
            &self.cells,
            format!("keeps neighbours at least {} apart", self.gap(size)),
        )
    }

    fn marking(&self, houses: &Houses) -> Marking {
        let (cells, gap) = (&self.cells, self.gap(houses.size()));
        let tag = (gap != Self::usual_gap(houses.size())).then(|| Line::tag(cells, gap));
        // A tag must be seen to belong to one line.
        let forks = if tag.is_some() { Forks::Nowhere } else { Forks::Anywhere };
        let line = Line::new(cells, Pen::Zigzag).closed(self.closed).forks(forks);
        let closed = if self.closed { ", closed" } else { "" };
        Marking::new(format!("Whisper line {gap}{closed}"), cells)
            .drawn([line.symbol()].into_iter().chain(tag))
    }

    fn lower(&self, board: &Board<'_>, model: &mut Model) {
        for pair in neighbours(&self.cells, self.closed) {
            model.pair(pair, self.gap(board.size()), |a, b, gap| a.max(b) - a.min(b) >= gap);
        }
    }
}
