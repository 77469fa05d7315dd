//! The rule that all marks of one sort are given.

use super::answer::{Answer, Board, Mark};
use super::rule::{Rule, choice, fields};
use super::words::Words;
use crate::ground::error::require;
use crate::ground::words::{list, series};
use crate::kinds::variant::model::Model;
use crate::shared::latin::Houses;
use crate::shared::marking::Marking;
use crate::{Cell, Malformed};

choice! {
    /// The type of a mark between two cells.
    Of {
        Difference = "difference",
        Ratio = "ratio",
        Xv = "xv",
    }
}

fields! {
    /// No unmarked cells beside each other have such a difference, ratio or sum.
    Negative {
        of: Of,
        /// If they are left out, 1 for a difference, 2 for a ratio, and 5 and 10 for a sum.
        values: Option<Vec<u32>> = default,
    }
}

impl Negative {
    pub(crate) fn values(&self) -> &[u32] {
        self.values.as_deref().unwrap_or(match self.of {
            Of::Difference => &[1],
            Of::Ratio => &[2],
            Of::Xv => &[5, 10],
        })
    }

    fn name(&self) -> String {
        let marks = match self.of {
            Of::Difference => "differences",
            Of::Ratio => "ratios",
            Of::Xv => "sums",
        };
        match self.values() {
            [] => format!("No {marks} are ruled out"),
            values => format!("All {marks} of {} are marked", list(values)),
        }
    }

    /// The cells beside each other that no mark exempts.
    pub(crate) fn unmarked(&self, board: &Board<'_>) -> impl Iterator<Item = [Cell; 2]> {
        let mark = if self.of == Of::Xv { Mark::Letter } else { Mark::Dot };
        board.pairs(Board::BESIDE).filter(move |&[a, b]| {
            !board
                .marks
                .iter()
                .any(|&(it, cells)| it == mark && (cells == [a, b] || cells == [b, a]))
        })
    }
}

impl Rule for Negative {
    fn validate(&self, _: &Houses) -> Result<(), Malformed> {
        let count = self.values().len();
        require!(count <= 32, "{count} values are past the limit of 32");
        Ok(())
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        answer.unless_each(self.unmarked(&answer.board), |a, b| {
            let (low, high) = (a.min(b), a.max(b));
            let value = match self.of {
                Of::Difference => Some(high - low),
                Of::Ratio => (high % low == 0).then_some(high / low),
                Of::Xv => Some(low + high),
            };
            value.is_none_or(|value| !self.values().contains(&value))
        })
    }

    fn sentence(&self, _: usize) -> String {
        let (mark, relation) = match self.of {
            Of::Difference => ("dot", "differ by"),
            Of::Ratio => ("dot", "have a ratio of"),
            Of::Xv => ("X, V or sum", "add up to"),
        };
        if self.values().is_empty() {
            return String::new();
        }
        let (name, values) = (self.name(), series(self.values(), " or "));
        format!(
            "{name}: digits beside each other with no {mark} between them do not {relation} {values}."
        )
    }

    fn words(&self, _: usize) -> Words {
        let (mark, relation) = match self.of {
            Of::Difference => ("dot", "a difference"),
            Of::Ratio => ("dot", "a ratio"),
            Of::Xv => ("X or V", "a sum"),
        };
        let values = match self.values() {
            few @ ([_] | [_, _] | [_, _, _]) => format!("of {}", series(few, " or ")),
            _ => "from its list".to_owned(),
        };
        Words::new(
            format!("the lack of any {mark}"),
            format!("denies neighbours {relation} {values}"),
        )
    }

    fn marking(&self, _: &Houses) -> Marking {
        Marking::new(self.name(), &[])
    }

    fn lower(&self, board: &Board<'_>, model: &mut Model) {
        // No two digits have a difference, ratio or sum above 32.
        let values = self.values().iter().filter(|&&value| value <= 32);
        let values = values.fold(0_u64, |set, value| set | 1 << value);
        for pair in self.unmarked(board) {
            match self.of {
                Of::Difference => {
                    model.pair(pair, values, |a, b, set| set >> a.abs_diff(b) & 1 == 0)
                }
                Of::Xv => model.pair(pair, values, |a, b, set| set >> (a + b) & 1 == 0),
                Of::Ratio => model.pair(pair, values, |a, b, set| {
                    (1..=16).all(|ratio| set >> ratio & 1 == 0 || a != ratio * b && b != ratio * a)
                }),
            }
        }
    }
}
