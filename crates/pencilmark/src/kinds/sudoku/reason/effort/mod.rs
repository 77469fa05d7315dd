//! How long a Sudoku takes a person.
//!
//! Most of the time goes on scanning: a move is slow to find when many cells are empty and few
//! singles are in sight. So two simple players are simulated, and the cost of each look is added
//! up. With only one, the result would depend too much on the order of its moves.

#[cfg(all(test, feature = "formats"))]
mod tests;

use std::ops::{BitOr, Range};

use crate::shared::latin::reason::CandidateGrid;
use crate::{Candidate, Cell, Grid, Rating};

/// The seven fitted numbers. The test `corpus_fit_gives_the_model` derives them.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Model {
    sight: Sight,
    /// Ratings above this count as this.
    hardest: f64,
    /// The square root of the time is linear in that of the scanning cost, and in the rating.
    base: f64,
    per_scanning: f64,
    per_rating: f64,
}

/// How easy each sort of move is to spot, where a hidden single in a box counts 1.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Sight {
    line_single: f64,
    naked_single: f64,
    /// All the harder steps together.
    other: f64,
}

const MODEL: Model = Model {
    sight: Sight { line_single: 0.6, naked_single: 0.05, other: 0.2 },
    hardest: 4.5,
    base: 6.1358,
    per_scanning: 0.4822,
    per_rating: 0.9919,
};

/// One look at the board: the empty cells, the singles of each sort, and the moves that are made.
#[derive(Clone, Copy)]
struct Look {
    empty: u32,
    in_boxes: u32,
    in_lines: u32,
    naked: u32,
    moves: u32,
}

/// With fewer empty cells than any timed puzzle had, the time falls in proportion.
const FEWEST_EMPTY: f64 = 48.0;

pub(super) fn seconds(board: CandidateGrid, solution: &Grid, rating: Rating) -> u32 {
    let share = (board.open_cells().count() as f64 / FEWEST_EMPTY).min(1.0);
    // Only operations that IEEE 754 defines exactly are used, so every platform agrees.
    let root = MODEL.base
        + MODEL.per_scanning * MODEL.sight.scanning(looks(board, solution)).sqrt()
        + MODEL.per_rating * f64::from(rating).min(MODEL.hardest);
    (root * root * share) as u32
}

impl Sight {
    /// Each move costs the number of empty cells, divided by the weighted number of singles in
    /// sight.
    fn scanning(self, looks: impl Iterator<Item = Look>) -> f64 {
        let cost = |Look { empty, in_boxes, in_lines, naked, moves }| {
            let lines = self.line_single * f64::from(in_lines);
            let in_sight = f64::from(in_boxes) + lines + self.naked_single * f64::from(naked);
            f64::from(moves * empty) / (in_sight + self.other)
        };
        looks.map(cost).sum()
    }
}

fn looks(board: CandidateGrid, solution: &Grid) -> impl Iterator<Item = Look> {
    by_digit(board.clone(), solution).chain(by_sweep(board, solution))
}

/// This player goes round the digits for one move at a time, and takes hidden singles in boxes
/// before those in lines.
fn by_digit(mut board: CandidateGrid, solution: &Grid) -> impl Iterator<Item = Look> {
    let mut last = 1;
    (1..=board.open_cells().count() as u32).rev().map_while(move |empty| {
        let boxes = board.geometry().boxes();
        let lines = boxes.end..board.geometry().houses().end;
        let count = |houses: Range<usize>| {
            houses.map(|house| board.hidden_singles(house).len() as u32).sum()
        };
        let (in_boxes, in_lines) = (count(boxes.clone()), count(lines.clone()));
        let look = Look { empty, in_boxes, in_lines, naked: board.naked_single_count(), moves: 1 };
        let hidden = hidden_single(&board, if in_boxes > 0 { boxes } else { lines }, last);
        let naked = || {
            let singles = board.open_cells().filter(|(_, values)| values.len() == 1);
            singles.map(|(cell, _)| cell).min_by_key(|&cell| solution[cell].wrapping_sub(last))
        };
        let cell = hidden.or_else(naked).or_else(|| narrowest(&board))?;
        last = solution[cell];
        board.place(Candidate { cell, value: last });
        Some(look)
    })
}

/// The first hidden single of the digit `last`, or of the next digit round that has one.
fn hidden_single(board: &CandidateGrid, mut houses: Range<usize>, last: u8) -> Option<Cell> {
    let digits = houses.clone().map(|house| board.hidden_singles(house)).reduce(BitOr::bitor)?;
    let digit = digits.iter().min_by_key(|digit| digit.wrapping_sub(last))?;
    let house = houses.find(|&house| board.hidden_singles(house).contains(digit))?;
    board.spots(house, digit).next().map(|single| single.cell)
}

/// This player sweeps the whole board, and fills in every single that was there at the start.
fn by_sweep(mut board: CandidateGrid, solution: &Grid) -> impl Iterator<Item = Look> {
    let (mut empty, mut found) = (board.open_cells().count() as u32, Vec::new());
    std::iter::from_fn(move || {
        let mut note = |cells: &mut dyn Iterator<Item = Cell>| {
            let before = found.len();
            for cell in cells {
                found.extend((!found.contains(&cell)).then_some(cell));
            }
            (found.len() - before) as u32
        };
        let boxes = board.geometry().boxes();
        let in_boxes = note(&mut hidden_singles(&board, boxes.clone()));
        let in_lines = note(&mut hidden_singles(&board, boxes.end..board.geometry().houses().end));
        let naked =
            note(&mut board.open_cells().filter(|open| open.1.len() == 1).map(|open| open.0));
        if found.is_empty() {
            found.push(narrowest(&board)?);
        }
        let look = Look { empty, in_boxes, in_lines, naked, moves: found.len() as u32 };
        empty -= look.moves;
        found.drain(..).for_each(|cell| board.place(Candidate { cell, value: solution[cell] }));
        Some(look)
    })
}

fn hidden_singles(board: &CandidateGrid, houses: Range<usize>) -> impl Iterator<Item = Cell> {
    let of_house = move |house| {
        board.hidden_singles(house).iter().flat_map(move |digit| board.spots(house, digit))
    };
    houses.flat_map(of_house).map(|single| single.cell)
}

/// With no single in sight, a player works out the cell that has the fewest candidates.
fn narrowest(board: &CandidateGrid) -> Option<Cell> {
    board.open_cells().min_by_key(|(_, values)| values.len()).map(|(cell, _)| cell)
}
