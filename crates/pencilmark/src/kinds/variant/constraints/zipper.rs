//! Zipper lines.

use super::answer::{Answer, Board};
use super::rule::{Rule, fields, require_cells};
use super::words::Words;
use crate::kinds::variant::model::Model;
use crate::shared::latin::Houses;
use crate::shared::marking::{Line, Marking, Pen};
use crate::{Cell, Malformed};

fields! {
    /// Pairs equally far from the middle have one sum, which is the middle digit if there is one.
    Zipper {
        cells: Vec<Cell>,
    }
}

impl Rule for Zipper {
    fn validate(&self, houses: &Houses) -> Result<(), Malformed> {
        require_cells(&self.cells, 1, houses)
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        answer.unless(&self.cells, |digits| {
            let last = digits.len() - 1;
            let sum = |at: usize| {
                if 2 * at == last { digits[at] } else { digits[at] + digits[last - at] }
            };
            (0..=last).all(|at| sum(at) == sum(0))
        })
    }

    fn sentence(&self, _: usize) -> String {
        "Zipper line (with cross ticks): pairs of digits equally far from its middle have one sum, \
         which is the middle digit if there is one."
            .into()
    }

    fn words(&self, _: usize) -> Words {
        let sum =
            if self.cells.len() % 2 == 1 { "its middle digit as their sum" } else { "one sum" };
        Words::of_line("zipper line", &self.cells, format!("gives its mirrored pairs {sum}"))
    }

    fn marking(&self, _: &Houses) -> Marking {
        Marking::new("Zipper line", &self.cells)
            .drawn([Line::new(&self.cells, Pen::Ticked).symbol()])
    }

    fn lower(&self, _: &Board<'_>, model: &mut Model) {
        let (length, half) = (self.cells.len(), self.cells.len() / 2);
        let pairs: Vec<_> =
            (0..half).map(|at| [self.cells[at], self.cells[length - 1 - at]]).collect();
        let middle = (length % 2 == 1).then(|| &self.cells[half..=half]);
        let sides = middle.into_iter().chain(pairs.iter().map(|pair| &pair[..]));
        model.equal_sums(&sides.collect::<Vec<_>>());
    }
}
