//! Random variants, and a naive way to solve them.

use serde_json::{Value, json};

use super::oracles::sudoku;
use crate::ground::random::Random;
use crate::{Constraint, Grid, Puzzle, Solver, Status, Sudoku, Variant};

pub(crate) const TYPES: &str = "antiking antiknight arithmetic arrow between cage clone diagonal \
    difference disjoint doublearrow entropic even greater indexer littlekiller lockout maximum \
    minimum modular nabner negative nonconsecutive odd palindrome quad ratio regionsum renban \
    sandwich skyscraper thermo whisper xsum xv zipper";

/// A square with few enough fillings to try them all.
pub(crate) struct Square {
    /// For a Latin square, a Sudoku whose boxes are its rows.
    sudoku: Sudoku,
    is_latin: bool,
    fillings: Vec<Grid>,
}

impl Square {
    pub(crate) fn random(size: usize, random: &mut Random) -> Self {
        let is_latin = random.one_in(3);
        let mut sudoku = Sudoku::new(Grid::filled(size, size, 0)).unwrap();
        if is_latin {
            sudoku = sudoku.with_box(1, size).unwrap();
        } else if size > 3 {
            sudoku = sudoku.with_diagonal(size < 10 && random.one_in(5));
        }
        let first = Solver::new().with_any(true).solve(&sudoku.clone().into()).verdict;
        let names = random.shuffled(1..=size as u8);
        let mut givens = first.solution().unwrap().map(|digit| names[usize::from(digit) - 1]);
        let mut fillings = vec![givens.clone()];
        for (cell, _) in random.shuffled(givens.clone().iter()).into_iter().take(90) {
            let mut fewer = givens.clone();
            fewer.set(cell, 0);
            let Some(more) = sudoku::solutions(&sudoku.with_givens(fewer.clone()), 300) else {
                break;
            };
            (givens, fillings) = (fewer, more);
        }
        Self { sudoku: sudoku.with_givens(givens), is_latin, fillings }
    }

    pub(crate) fn with(&self, constraints: Vec<Constraint>) -> Option<Puzzle> {
        let variant = match self.is_latin {
            true => Variant::latin(self.sudoku.givens().clone(), constraints),
            false => Variant::sudoku(self.sudoku.clone(), constraints),
        };
        variant.ok().map(Puzzle::from)
    }

    /// With runs of cells as cages and as plain sums, which one filling obeys. A few are left out.
    pub(crate) fn killer(&self, random: &mut Random) -> Puzzle {
        let (grid, mut constraints) = (&self.fillings[0], Vec::new());
        let mut cells: Vec<_> = grid.iter().collect();
        let band = 1 + random.below(3);
        cells.sort_by_key(|&(cell, _)| (cell.row() / band, cell.column(), cell.row()));
        while !cells.is_empty() {
            let run = cells.split_off(cells.len().saturating_sub(1 + random.below(6)));
            let (cells, digits): (Vec<_>, Vec<u8>) = run.into_iter().unzip();
            let repeats = (1..digits.len()).any(|at| digits[..at].contains(&digits[at]));
            let (name, sum) =
                (if repeats { "littlekiller" } else { "cage" }, digits.iter().sum::<u8>());
            if !random.one_in(8) {
                let json = json!({"type": name, "cells": cells, "sum": sum});
                constraints.push(serde_json::from_value(json).unwrap());
            }
        }
        self.with(constraints).unwrap()
    }

    /// The fillings that the rules accept, sorted.
    pub(crate) fn solutions(&self, puzzle: &Puzzle) -> Vec<Grid> {
        let is_right = |grid: &&Grid| puzzle.check(grid).status() == Status::Correct;
        let mut solutions: Vec<Grid> = self.fillings.iter().filter(is_right).cloned().collect();
        solutions.sort();
        solutions
    }

    /// A constraint that fits the square, and that one filling obeys if `tries` can find such a one.
    pub(crate) fn constraint(
        &self,
        name: &str,
        tries: usize,
        random: &mut Random,
    ) -> Option<Constraint> {
        let mut last = None;
        for _ in 0..tries {
            let json = random_json(name, &self.fillings[0], random);
            let constraint: Constraint = serde_json::from_value(json).unwrap();
            let Some(puzzle) = self.with(vec![constraint.clone()]) else { continue };
            last = Some(constraint);
            if puzzle.check(&self.fillings[0]).status() == Status::Correct {
                break;
            }
        }
        last
    }
}

/// Its cells are a whole line, a walk that may cross itself, or scattered. Its numbers are often
/// those that `grid` makes.
fn random_json(name: &str, grid: &Grid, random: &mut Random) -> Value {
    let size = grid.columns();
    let some = |count: usize, random: &mut Random| -> Vec<[usize; 2]> {
        let (mut cell, is_walk) = ([random.below(size), random.below(size)], !random.one_in(4));
        let step = |_| {
            let near =
                |at: usize| (at + size + random.below(if is_walk { 3 } else { size }) - 1) % size;
            cell = cell.map(near);
            cell.map(|at| at + 1)
        };
        (0..count).map(step).collect()
    };
    let (line, is_row) = (1 + random.below(size), random.one_in(2));
    let longest = if random.one_in(8) { 24 } else { 6 };
    let cells = match name {
        "difference" | "ratio" | "xv" | "greater" => some(2, random),
        "quad" => some(4, random),
        "sandwich" | "xsum" | "skyscraper" if !random.one_in(3) => {
            (1..=size).map(|at| if is_row { [line, at] } else { [size + 1 - at, line] }).collect()
        }
        _ => some(1 + random.below(longest), random),
    };
    let digit =
        |&[row, column]: &[usize; 2]| u64::from(grid.values()[(row - 1) * size + column - 1]);
    let sum: u64 = cells.iter().map(digit).sum();
    let product = cells.iter().map(digit).fold(1, u64::saturating_mul);
    let (small, below) = (random.below(size + 1), random.below(sum as usize + 1));
    let maybe =
        |value: Value, random: &mut Random| if random.one_in(3) { Value::Null } else { value };
    let flag = random.one_in(3);
    let mut json = match name {
        "antiking" | "antiknight" | "nonconsecutive" | "disjoint" => return json!({"type": name}),
        "diagonal" => return json!({"type": name, "direction": if flag { "up" } else { "down" }}),
        "negative" => {
            let of = random.pick(&["difference", "ratio", "xv"]);
            let values = maybe(json!([random.below(2 * size)]), random);
            return json!({"type": name, "of": of, "values": values});
        }
        "arithmetic" => json!({
            "op": maybe(json!(random.pick(&["+", "-", "*", "/"])), random),
            "value": random.pick(&[sum, product, small as u64]),
        }),
        "arrow" => json!({"circle": some(1 + random.below(5) / 2, random)}),
        "cage" => json!({"sum": maybe(json!(sum), random)}),
        "clone" => json!({"copy": some(cells.len(), random)}),
        "difference" | "ratio" => json!({"value": maybe(json!(small), random)}),
        "entropic" | "regionsum" => json!({"closed": flag}),
        "indexer" => json!({"axis": if flag { "row" } else { "column" }}),
        "littlekiller" | "xv" => json!({"sum": sum}),
        "lockout" => json!({"difference": maybe(json!(small), random)}),
        "modular" => json!({"modulus": maybe(json!(small), random), "closed": flag}),
        "quad" => {
            json!({"digits": (0..=random.below(4)).map(|_| 1 + random.below(size)).collect::<Vec<_>>()})
        }
        "sandwich" | "xsum" => json!({"sum": below}),
        "skyscraper" => json!({"count": small}),
        "thermo" => json!({"slow": flag}),
        "whisper" => json!({"difference": maybe(json!(small), random), "closed": flag}),
        _ => json!({}),
    };
    (json["type"], json["cells"]) = (json!(name), json!(cells));
    json
}
