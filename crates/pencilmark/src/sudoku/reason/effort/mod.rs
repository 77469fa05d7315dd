//! How long a Sudoku takes a person.
//!
//! Most of the time goes on scanning: a move is slow to find when many cells are empty and few
//! singles are in sight. So two simple players are simulated, and the cost of each look is added
//! up. One alone would be at the mercy of the order of its moves.

#[cfg(all(test, feature = "formats"))]
mod tests;

use std::ops::{BitOr, Range};

use crate::latin::reason::Board;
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

/// With fewer empty cells than any timed puzzle had, the time falls in proportion.
const FEWEST_EMPTY: f64 = 40.0;

pub(super) fn seconds(board: Board, solution: &Grid, rating: Rating) -> u32 {
    let share = (board.open_cells().count() as f64 / FEWEST_EMPTY).min(1.0);
    // Only operations that IEEE 754 defines exactly are used, so every platform agrees.
    let root = MODEL.base
        + MODEL.per_scanning * MODEL.sight.scanning(looks(board, solution)).sqrt()
        + MODEL.per_rating * f64::from(rating).min(MODEL.hardest);
    (root * root * share) as u32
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

/// The order in which a player looks for hidden singles.
#[derive(Clone, Copy)]
enum Habit {
    /// House by house, from the top each time.
    ByHouse,
    /// Round the digits, starting with the one last placed.
    ByDigit,
}

fn looks(board: Board, solution: &Grid) -> impl Iterator<Item = Look> {
    play(board.clone(), solution, Habit::ByHouse).chain(play(board, solution, Habit::ByDigit))
}

/// A player takes hidden singles in boxes before those in lines, and with neither in sight works
/// out the cell with the fewest candidates. The last third of the board costs next to nothing.
fn play(mut board: Board, solution: &Grid, habit: Habit) -> impl Iterator<Item = Look> {
    let (mut digit, end_game) = (1, solution.values().len() as u32 / 3);
    (end_game + 1..=board.open_cells().count() as u32).rev().map_while(move |empty| {
        let boxes = board.geometry().boxes();
        let lines = boxes.end..board.geometry().houses().end;
        let count = |houses: Range<usize>| houses.map(|house| board.lone(house).len() as u32).sum();
        let (in_boxes, in_lines) = (count(boxes.clone()), count(lines.clone()));
        let look = Look { empty, in_boxes, in_lines, naked: board.naked_single_count() };
        let narrowest = || Some(board.open_cells().min_by_key(|(_, values)| values.len())?.0);
        let single = hidden_single(&board, if in_boxes > 0 { boxes } else { lines }, habit, digit);
        let cell = single.or_else(narrowest)?;
        digit = solution[cell];
        board.place(Candidate { cell, value: digit });
        Some(look)
    })
}

fn hidden_single(board: &Board, mut houses: Range<usize>, habit: Habit, last: u8) -> Option<Cell> {
    let mut lone = houses.clone().map(|house| board.lone(house));
    let digit = match habit {
        Habit::ByHouse => lone.find_map(|digits| digits.iter().next())?,
        Habit::ByDigit => {
            let digits = lone.reduce(BitOr::bitor)?.iter();
            digits.clone().find(|&digit| digit >= last).or(digits.min())?
        }
    };
    let house = houses.find(|&house| board.lone(house).contains(digit))?;
    board.spots(house, digit).next().map(|single| single.cell)
}
