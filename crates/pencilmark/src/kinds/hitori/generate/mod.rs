//! Making Hitori: first the shading, then numbers that lead to it.
//!
//! The white cells take their numbers from a random Latin rectangle, and each shaded cell repeats a
//! white number of its row or column. Where the techniques get stuck, shaded cells are given other
//! numbers.
//!
//! A draft is tested without spare shading, but it has one solution with it too. Any other solution
//! would be this one with further cells shaded, and no cell can be added to this shading.

mod shading;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use super::reason::span;
use crate::ground::budget::Stopped;
use crate::ground::random::Random;
use crate::shared::generate::{Draft, Generable, Job, Order, Orientation, Pace, Setter};
use crate::shared::latin::square::random_rectangle;
use crate::{Cell, Grid, Hitori, Malformed, Puzzle, Rating, Technique};

/// A rating above every pattern. Arguments by cases are slow on a board that may have many
/// solutions, so a fresh draft is made without them, and only variations use them.
const PATTERNS: Rating = Rating::from_tenths(40);
/// Fresh drafts have each rating up to this so often that variations would only be slower.
const COMMON: Rating = Rating::from_tenths(20);
/// How often a draft is renumbered before it is dropped.
const MOST_ROUNDS: usize = 200;

impl Generable for Hitori {
    fn setter(order: &Order) -> Result<Box<dyn Setter>, Malformed> {
        order.allow_only(&[])?;
        let (rows, columns) = order.rectangle(10, Self::MAX_SIZE)?;
        Ok(Box::new(HitoriSetter { rows, columns }))
    }

    fn fingerprint(&self) -> Vec<u16> {
        Orientation::least(|way| way.read_relabelled(self.grid()))
    }
}

struct HitoriSetter {
    rows: usize,
    columns: usize,
}

impl Setter for HitoriSetter {
    fn size(&self) -> (usize, usize) {
        (self.rows, self.columns)
    }

    fn span(&self, technique: Technique) -> Option<RangeInclusive<u8>> {
        span(technique)
    }

    fn usual_ceiling(&self) -> Option<Rating> {
        Some(PATTERNS)
    }

    fn pace(&self) -> Pace {
        let cells = self.rows * self.columns;
        Pace { patience: 200 + cells as u32 / 4, node_cost: 2 * cells as u64 }
    }

    fn draft(&self, job: &mut Job) -> Result<Option<Draft>, Stopped> {
        let solution = shading::random(self.rows, self.columns, &mut job.random);
        let numbers = random_rectangle(self.rows, self.columns, &mut job.random).map(u16::from);
        let mut board = Numbering { numbers, solution: &solution };
        for cell in job.random.shuffled(board.shaded()) {
            board.renumber(cell, |_| true, &mut job.random);
        }
        let ceiling = job.aim.ceiling.map_or(PATTERNS, |ceiling| ceiling.min(PATTERNS));
        for _ in 0..MOST_ROUNDS.min(4 * self.rows * self.columns) {
            let lean = Hitori::new(board.numbers.clone()).with_spare_shading(false);
            let grade = job.deduce(&lean.into(), ceiling)?;
            if grade.open.is_empty() {
                return Ok(grade.into_draft(Hitori::new(board.numbers).into(), &solution));
            }
            board.mend(&grade.open, &mut job.random);
        }
        Ok(None)
    }

    /// Renumbers a few shaded cells. A large board has so many easy starting points that a solver
    /// can go round one hard spot. So when the aim needs arguments by cases, twins that lie close
    /// together, which make those starting points, are moved apart.
    fn vary(&self, draft: &Draft, job: &mut Job) -> Result<Option<Draft>, Stopped> {
        let Puzzle::Hitori(hitori) = &draft.puzzle else { return Ok(None) };
        if job.aim.floor <= COMMON {
            return self.draft(job);
        }
        let mut board = Numbering { numbers: hitori.grid().clone(), solution: &draft.solution };
        let (mut cells, random) = (board.shaded(), &mut job.random);
        let spreads = job.aim.ceiling > Some(PATTERNS) && random.one_in(2);
        cells.retain(|&cell| !spreads || board.has_near_twin(cell));
        for _ in 0..=random.below(3 + if spreads { cells.len() / 8 } else { 0 }) {
            let Some(cell) = random.pick(&cells) else { return Ok(None) };
            board.renumber(cell, |twin| !spreads || !is_near(cell, twin), random);
        }
        job.admit(Hitori::new(board.numbers).into(), &draft.solution)
    }
}

/// A grid of numbers, and the shading that is to be its solution.
struct Numbering<'a> {
    numbers: Grid<u16>,
    solution: &'a Grid,
}

impl Numbering<'_> {
    fn is_shaded(&self, cell: Cell) -> bool {
        self.solution.get(cell) == Some(Hitori::SHADED)
    }

    fn shaded(&self) -> Vec<Cell> {
        self.solution.iter().map(|(cell, _)| cell).filter(|&cell| self.is_shaded(cell)).collect()
    }

    fn has_near_twin(&self, cell: Cell) -> bool {
        cell.moved(&NEAR).any(|other| self.numbers.get(other) == Some(self.numbers[cell]))
    }

    /// Makes a shaded cell the twin of a white one, which is `preferred` if any is.
    fn renumber(&mut self, cell: Cell, preferred: impl Fn(Cell) -> bool, random: &mut Random) {
        let row = (0..self.numbers.columns()).map(|column| Cell::new(cell.row(), column));
        let column = (0..self.numbers.rows()).map(|row| Cell::new(row, cell.column()));
        let whites: Vec<Cell> = row.chain(column).filter(|&it| !self.is_shaded(it)).collect();
        let mut copies = [0_u8; Hitori::MAX_SIZE + 1];
        whites.iter().for_each(|&white| copies[usize::from(self.numbers[white])] += 1);
        // A cell with twins in both its row and its column is usually shaded. If such cells were
        // commoner than in published puzzles, they would give the answer away.
        let is_telling = |white: Cell| copies[usize::from(self.numbers[white])] > 1;
        let may_tell = !random.one_in(3);
        let merit = |white| (preferred(white), may_tell || !is_telling(white));
        let best = whites.iter().map(|&white| merit(white)).max();
        let choices: Vec<Cell> = whites.into_iter().filter(|&it| Some(merit(it)) == best).collect();
        if let Some(twin) = random.pick(&choices) {
            self.numbers.set(cell, self.numbers[twin]);
        }
    }

    /// Renumbers some of the shaded cells that the techniques left `open`, so that they follow from
    /// the cells that were decided.
    fn mend(&mut self, open: &[Cell], random: &mut Random) {
        let mut decided = self.solution.map(|colour| colour == Hitori::SHADED);
        let stuck = random.shuffled(open.iter().copied().filter(|&cell| decided[cell]));
        stuck.iter().for_each(|&cell| decided.set(cell, false));
        // A white cell is safe to copy if it is next to a decided shaded cell. One that is white
        // only because it has no twin would no longer be decided once it had one.
        let is_sure = |white: Cell| white.beside().any(|next| decided.get(next) == Some(true));
        for &cell in &stuck[..stuck.len().div_ceil(6)] {
            match random.below(8) {
                0 => self.renumber(cell, |twin| is_near(cell, twin), random),
                _ => self.renumber(cell, is_sure, random),
            }
        }
    }
}

/// Twins this close together make the patterns that a solver starts from.
const NEAR: [(i8, i8); 8] = [(-2, 0), (-1, 0), (1, 0), (2, 0), (0, -2), (0, -1), (0, 1), (0, 2)];

fn is_near(cell: Cell, twin: Cell) -> bool {
    cell.moved(&NEAR).any(|other| other == twin)
}
