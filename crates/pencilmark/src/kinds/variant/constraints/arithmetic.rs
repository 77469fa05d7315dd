//! The cages of Calcudoku.

use super::answer::{Answer, Board};
use super::rule::{Rule, choice, fields, require_cells};
use crate::ground::error::require;
use crate::kinds::variant::model::Model;
use crate::shared::latin::Houses;
use crate::{Cell, Malformed};

/// The most cells in a cage that names no operation.
const MOST_UNNAMED: usize = 32;

choice! {
    /// The largest digit is what the others are taken from, or divided into.
    Operation {
        Add = "+",
        Subtract = "-",
        Multiply = "*",
        Divide = "/",
    }
}

fields! {
    /// The digits, which may repeat, make the value by the operation.
    Arithmetic {
        cells: Vec<Cell>,
        /// Any of the four will do if it is left out.
        op: Option<Operation> = default,
        value: u64,
    }
}

impl Arithmetic {
    fn operations(&self) -> impl Iterator<Item = Operation> {
        use Operation::*;
        [Add, Subtract, Multiply, Divide]
            .into_iter()
            .filter(|&op| self.op.is_none_or(|own| own == op))
    }
}

impl Rule for Arithmetic {
    fn validate(&self, houses: &Houses) -> Result<(), Malformed> {
        require!(
            self.op.is_some() || self.cells.len() <= MOST_UNNAMED,
            "with no \"op\", its limit is {MOST_UNNAMED} cells"
        );
        require_cells(&self.cells, 1, houses)
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        answer.unless(&self.cells, |digits| {
            let mut rest: Vec<u128> = digits.iter().map(|&digit| digit.into()).collect();
            rest.sort_unstable();
            let (top, value) = (rest.pop().unwrap_or(0), u128::from(self.value));
            let sum: u128 = rest.iter().sum();
            let product = rest.iter().fold(1_u128, |product, &digit| product.saturating_mul(digit));
            self.operations().any(|op| match op {
                Operation::Add => top + sum == value,
                Operation::Subtract => top == value + sum,
                Operation::Multiply => top.saturating_mul(product) == value,
                Operation::Divide => top == value.saturating_mul(product),
            })
        })
    }

    fn sentence(&self, _: usize) -> String {
        "The digits in an arithmetic cage make its number by its operation, or by any of the four if \
         it shows none. They may repeat where other rules allow.".into()
    }

    fn lower(&self, board: &Board<'_>, model: &mut Model) {
        let (size, value) = (board.size() as u64, self.value);
        let mut starts = Vec::new();
        for op in self.operations() {
            // For a difference or a quotient, each choice of the largest digit is a start of its own.
            let tops = (1..=size).filter(|&top| top >= value);
            match op {
                Operation::Add if value > size * self.cells.len() as u64 => {}
                Operation::Add => starts.push(Owed::Sum(0, value)),
                Operation::Multiply if value == 0 => {}
                Operation::Multiply => starts.push(Owed::Product(0, value)),
                Operation::Subtract => starts.extend(tops.map(|top| Owed::Sum(top, top - value))),
                Operation::Divide => starts.extend(
                    tops.filter(|top| top.is_multiple_of(value))
                        .map(|top| Owed::Product(top, top / value)),
                ),
            }
        }
        match starts[..] {
            [Owed::Sum(0, sum)] => model.sum(&self.cells, sum as i64),
            _ if model.tabulate(&self.cells, &starts, Owed::after, Owed::is_paid) => {}
            [Owed::Product(0, product)] => lower_by_primes(&self.cells, product, model),
            _ => model.automaton(&self.cells, starts, Owed::after, Owed::is_paid),
        }
    }
}

/// What the rest of a cage must make: a largest digit that is still to come, or 0, and the sum or
/// product of the others.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Owed {
    Sum(u64, u64),
    Product(u64, u64),
}

impl Owed {
    #[inline]
    fn after(self, digit: u32) -> Option<Self> {
        let digit = u64::from(digit);
        match self {
            Self::Sum(top, sum) if top == digit => Some(Self::Sum(0, sum)),
            Self::Product(top, product) if top == digit => Some(Self::Product(0, product)),
            Self::Sum(top, sum) => sum.checked_sub(digit).map(|sum| Self::Sum(top, sum)),
            Self::Product(top, product) => {
                product.is_multiple_of(digit).then(|| Self::Product(top, product / digit))
            }
        }
    }

    fn is_paid(self) -> bool {
        matches!(self, Self::Sum(0, 0) | Self::Product(0, 1))
    }
}

/// A large product has too many divisors to be the states of one automaton, so each prime gets one.
fn lower_by_primes(cells: &[Cell], mut product: u64, model: &mut Model) {
    for prime in [2, 3, 5, 7, 11, 13] {
        let power = |number: u64| {
            (1..)
                .take_while(|&power| {
                    u64::checked_pow(prime, power).is_some_and(|it| number.is_multiple_of(it))
                })
                .count()
        };
        let step = |left: usize, digit: u32| left.checked_sub(power(digit.into()));
        model.automaton(cells, [power(product)], step, |left| left == 0);
        product /= prime.pow(power(product) as u32);
    }
    if product > 1 {
        model.refute();
    }
}
