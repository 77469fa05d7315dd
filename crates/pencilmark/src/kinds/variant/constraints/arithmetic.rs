//! The cages of Calcudoku.

use super::answer::{Answer, Board};
use super::rule::{Rule, choice, fields, require_cells};
use super::words::Words;
use crate::ground::error::require;
use crate::kinds::variant::model::{Digits, Model, only};
use crate::shared::latin::Houses;
use crate::shared::marking::{Border, Marking, Symbol};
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
    fn operations(&self) -> impl Iterator<Item = Operation> + Clone {
        use Operation::*;
        [Add, Subtract, Multiply, Divide]
            .into_iter()
            .filter(|&op| self.op.is_none_or(|own| own == op))
    }

    /// For a difference or a quotient, each choice of the largest digit is a start of its own.
    fn starts(&self, op: Operation, size: u64) -> impl Iterator<Item = Owed> + Clone {
        let (value, most) = (self.value, size * self.cells.len() as u64);
        let tops =
            if matches!(op, Operation::Add | Operation::Multiply) { 0..1 } else { 1..size + 1 };
        tops.filter_map(move |top| match op {
            Operation::Add => (value <= most).then_some(Owed::Sum(0, value)),
            Operation::Subtract => top.checked_sub(value).map(|rest| Owed::Sum(top, rest)),
            Operation::Multiply => (value != 0).then_some(Owed::Product(0, value)),
            Operation::Divide => top.is_multiple_of(value).then(|| Owed::Product(top, top / value)),
        })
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
        "Arithmetic cage (solid outline): the digits make its number by its operation, or by any of the \
         four if it shows none. To subtract or divide, start from the largest. Digits may repeat \
         where other rules allow.".into()
    }

    fn words(&self, _: usize) -> Words {
        let value = self.value;
        let (sign, rule) = match self.op {
            _ if self.cells.len() == 1 => ("", format!("holds {value}")),
            Some(Operation::Add) => ("+", format!("adds up to {value}")),
            Some(Operation::Subtract) => ("–", format!("has a difference of {value}")),
            Some(Operation::Multiply) => ("×", format!("has a product of {value}")),
            Some(Operation::Divide) => ("÷", format!("has a quotient of {value}")),
            None => ("", format!("makes {value} by some operation")),
        };
        Words::of_area(&format!("{value}{sign} cage"), &self.cells, rule).among("cages").plain()
    }

    fn marking(&self, houses: &Houses) -> Marking {
        let sign = self.op.map_or("", |op| match op {
            Operation::Add => "+",
            Operation::Subtract => "–",
            Operation::Multiply => "×",
            Operation::Divide => "÷",
        });
        let label = format!("{}{sign}", self.value);
        let border = if houses.has_regions() { Border::Solid } else { Border::Thick };
        Marking::new(format!("Arithmetic cage {label}"), &self.cells).drawn([Symbol::cage(
            &self.cells,
            label,
            border,
        )])
    }

    fn lower(&self, board: &Board<'_>, model: &mut Model) {
        let (cells, value) = (&self.cells[..], self.value);
        let starts = self.operations().flat_map(|op| self.starts(op, board.size() as u64));
        match (self.op, cells) {
            (Some(Operation::Add), _) => model.sum(cells, value.try_into().unwrap_or(i64::MAX)),
            (_, &[a, b]) => model.pair_by([a, b], |digit| {
                self.operations().fold(0, |set, op| set | partners(op, value, digit.into()))
            }),
            _ if model.tabulate(cells, starts.clone(), Owed::after, Owed::last) => {}
            (Some(Operation::Multiply), _) => lower_by_primes(cells, value, model),
            // No other operation reaches so far.
            (None, _) if value > 16 * cells.len() as u64 => lower_by_primes(cells, value, model),
            _ => model.automaton(cells, starts, Owed::after, Owed::is_paid),
        }
    }
}

/// The set of one number, or the empty set if that is no digit.
fn just(number: u64) -> Digits {
    if (1..=16).contains(&number) { only(number as u32) } else { 0 }
}

/// The digits that make `value` with `digit`.
fn partners(op: Operation, value: u64, digit: u64) -> Digits {
    let over = |a: u64, b: u64| if b != 0 && a.is_multiple_of(b) { just(a / b) } else { 0 };
    match op {
        Operation::Add => just(value.saturating_sub(digit)),
        Operation::Subtract => {
            just(digit.saturating_sub(value)) | just(digit.saturating_add(value))
        }
        Operation::Multiply => over(value, digit),
        Operation::Divide => over(digit, value) | just(digit.saturating_mul(value)),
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

    /// The digit that pays it, if one does.
    fn last(self) -> Digits {
        match self {
            Self::Sum(0, rest) | Self::Product(0, rest) => just(rest),
            Self::Sum(top, 0) | Self::Product(top, 1) => just(top),
            _ => 0,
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
    if product != 1 {
        model.refute();
    }
}
