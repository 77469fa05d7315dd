//! Lockout lines.

use super::answer::{Answer, Board};
use super::rule::{Rule, fields, require_cells};
use super::words::Words;
use crate::kinds::variant::model::{Model, between};
use crate::shared::latin::Houses;
use crate::shared::marking::{End, Line, Marking, Pen, Symbol};
use crate::{Cell, Malformed};

fields! {
    /// No inner digit equals an end or lies between the ends.
    Lockout {
        cells: Vec<Cell>,
        /// The least by which the ends differ. Half the size, rounded down, if it is left out.
        difference: Option<u32> = default,
    }
}

impl Lockout {
    pub(crate) fn gap(&self, size: usize) -> u32 {
        self.difference.unwrap_or(Self::usual_gap(size))
    }

    fn usual_gap(size: usize) -> u32 {
        size as u32 / 2
    }
}

impl Rule for Lockout {
    fn validate(&self, houses: &Houses) -> Result<(), Malformed> {
        require_cells(&self.cells, 2, houses)
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        let (first, last) = (self.cells[0], self.cells[self.cells.len() - 1]);
        let gap = self.gap(answer.board.size());
        let faults = |&inner| {
            answer.unless(&[first, inner, last], |digits| {
                let (a, b, c) = (digits[0], digits[1], digits[2]);
                b < a && b < c || b > a && b > c
            })
        };
        let inner = self.cells[1..self.cells.len() - 1].iter().flat_map(faults);
        inner.chain(answer.unless_each([[first, last]], |a, b| a.abs_diff(b) >= gap)).collect()
    }

    fn sentence(&self, size: usize) -> String {
        let gap = self.gap(size);
        let tag =
            if gap == Self::usual_gap(size) { String::new() } else { format!(", marked {gap}") };
        format!(
            "Lockout line (thin, with a diamond at each end{tag}): its ends differ by at least \
             {gap}, and no other digit on it equals one of them or lies between them."
        )
    }

    fn words(&self, size: usize) -> Words {
        let rule = format!(
            "has ends at least {} apart, and no other digit in their range",
            self.gap(size)
        );
        Words::of_line("lockout line", &self.cells, rule)
    }

    fn marking(&self, houses: &Houses) -> Marking {
        let (cells, gap) = (&self.cells, self.gap(houses.size()));
        let line = Line::new(cells, Pen::Thin).ends(End::Framed, End::Framed);
        let diamonds = [0, cells.len() - 1].map(|at| Some(Symbol::Diamond(cells[at])));
        let tag = (gap != Self::usual_gap(houses.size())).then(|| Line::tag(cells, gap));
        Marking::new(format!("Lockout line {gap}"), cells)
            .drawn([line.symbol()].into_iter().chain(diamonds).chain(tag))
    }

    fn lower(&self, board: &Board<'_>, model: &mut Model) {
        let gap = self.gap(board.size());
        model.by_ends(&self.cells, |low, high| (high - low >= gap).then(|| !between(low, high)));
    }
}
