//! How long a Sudoku takes a person.
//!
//! Most of the time goes on scanning: a move is slow to find when many cells are empty and few
//! singles are in sight. So a simple player is simulated, and the cost of each look is added up.

#[cfg(all(test, feature = "formats"))]
mod tests;

use crate::latin::reason::Board;
use crate::values::ones;
use crate::{Candidate, Cell, Grid, Rating};

/// The seven fitted numbers. The test `corpus_fit_gives_the_model` derives them.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Model {
    sight: Sight,
    /// A harder step than this takes no longer.
    hardest: f64,
    /// The square root of the time is linear in that of the scanning cost, and in the rating.
    base: f64,
    per_scanning: f64,
    per_rating: f64,
}

/// How readily things are seen, where a hidden single in a box counts 1.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Sight {
    line_single: f64,
    naked_single: f64,
    /// All the harder steps together.
    other: f64,
}

const MODEL: Model = Model {
    sight: Sight { line_single: 0.8, naked_single: 0.1, other: 0.1 },
    hardest: 2.5,
    base: 8.0,
    per_scanning: 0.04,
    per_rating: 2.0,
};

/// What the player faces before one move.
#[derive(Clone, Copy)]
struct Look {
    empty: u32,
    in_boxes: u32,
    in_lines: u32,
    naked: u32,
}

pub(super) fn seconds(board: Board, solution: &Grid, rating: Rating) -> u32 {
    if board.is_finished() {
        return 0;
    }
    // Only operations that IEEE 754 defines exactly are used, so every platform agrees.
    let root = MODEL.base
        + MODEL.per_scanning * MODEL.sight.scanning(looks(board, solution)).sqrt()
        + MODEL.per_rating * f64::from(rating).min(MODEL.hardest);
    (root * root) as u32
}

impl Sight {
    /// Each empty cell is a place to look, and also makes the others slower to judge.
    fn scanning(self, looks: impl Iterator<Item = Look>) -> f64 {
        let cost = |Look { empty, in_boxes, in_lines, naked }| {
            let lines = self.line_single * f64::from(in_lines);
            let in_sight = f64::from(in_boxes) + lines + self.naked_single * f64::from(naked);
            f64::from(empty * empty) / (in_sight + self.other)
        };
        looks.map(cost).sum()
    }
}

/// The player goes round the digits, taking hidden singles in boxes before those in lines. With
/// neither in sight, the cell with the fewest candidates is worked out.
fn looks(mut board: Board, solution: &Grid) -> impl Iterator<Item = Look> {
    let (mut empty, mut digit) = (board.open_cells().count() as u32, 1);
    std::iter::from_fn(move || {
        let (boxes, houses) = (board.geometry().boxes(), board.geometry().houses());
        let (in_boxes, box_single) = hidden_singles(&board, boxes.clone(), digit);
        let (in_lines, line_single) = hidden_singles(&board, boxes.end..houses.end, digit);
        let look = Look { empty, in_boxes, in_lines, naked: board.naked_single_count() };
        let narrowest = || Some(board.open_cells().min_by_key(|(_, values)| values.len())?.0);
        let cell = box_single.or(line_single).or_else(narrowest)?;
        (empty, digit) = (empty - 1, solution[cell]);
        board.place(Candidate { cell, value: digit });
        Some(look)
    })
}

/// How many hidden singles some houses have, and the first of `digit` or of the next digit round.
fn hidden_singles(
    board: &Board,
    mut houses: std::ops::Range<usize>,
    digit: u8,
) -> (u32, Option<Cell>) {
    let lone = houses.clone().map(|house| board.lone(house).0);
    let (count, digits) =
        lone.fold((0, 0), |(count, all), lone| (count + lone.count_ones(), all | lone));
    let next = ones(digits.rotate_right(digit.into()).into()).next();
    let first = next.map(|ahead| (digit + ahead as u8) % 32).and_then(|digit| {
        let house = houses.find(|&house| board.lone(house).contains(digit))?;
        board.spots(house, digit).next()
    });
    (count, first.map(|single| single.cell))
}
