//! The rules of a Latin puzzle.

use super::model::{Latin, too_large};
use crate::shared::rules::repeats;
use crate::{Grid, Values, Violation};

impl Latin {
    /// Values that are too large, givens that were changed, repeats in a house, and values that
    /// are not among a cell's candidates.
    pub(crate) fn violations(&self, answer: &Grid) -> Vec<Violation> {
        let (givens, size, mut found) = (self.givens(), self.size(), Vec::new());
        for (cell, value) in answer.iter().filter(|&(_, value)| value != 0) {
            let given = givens[cell];
            if usize::from(value) > size {
                found.push(Violation::new("range", vec![cell], too_large(cell, value, size)));
            } else if given != 0 && given != value {
                let message = format!("{cell} is given as {given}, but holds {value}");
                found.push(Violation::new("given", vec![cell], message));
            }
        }
        for (house, cells) in self.houses().list() {
            let known = |cell| if answer[cell] == 0 { givens[cell] } else { answer[cell] };
            let entries = cells.iter().map(|&cell| (cell, u16::from(known(cell))));
            found.extend(repeats(house, entries.filter(|&(_, value)| value != 0)));
        }
        for (cell, digits) in self.candidates().into_iter().flat_map(Grid::iter) {
            let message = match answer[cell] {
                0 if digits.is_empty() => format!("{cell} has no candidate"),
                0 => continue,
                digit if digits.contains(digit) => continue,
                digit => format!("{digit} is not among the candidates of {cell}"),
            };
            found.push(Violation::new("candidate", vec![cell], message));
        }
        found
    }

    /// For each cell, the values that the puzzle allows there and none of its houses holds yet.
    pub(crate) fn pencil_marks(&self, answer: &Grid) -> Grid<Values> {
        let all = || answer.map(|_| Values::up_to(self.size()));
        let mut marks = self.candidates().map_or_else(all, Grid::clone);
        for (_, cells) in self.houses().list() {
            let entered: Values = cells.iter().map(|&cell| answer[cell]).collect();
            cells.iter().for_each(|&cell| marks.set(cell, marks[cell] - entered));
        }
        marks
    }
}
