//! A full grid that is cut into cages. It starts as single cells, which are joined across edges.

use crate::ground::random::Random;
use crate::kinds::variant::constraints::Typed;
use crate::kinds::variant::constraints::arithmetic::{Arithmetic, Operation};
use crate::kinds::variant::constraints::cage::Cage;
use crate::kinds::variant::model::CellSet;
use crate::{Cell, Constraint, Grid};

/// Two cells beside each other, by their places in reading order.
pub(super) type Edge = [u8; 2];

/// A larger product is hard to factor by hand, and to fit in a corner.
const LARGEST_PRODUCT: u64 = 3000;
/// No cage is higher or wider than this.
const LONGEST_SIDE: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// Sums, and no digit twice.
    Killer,
    /// Any operation.
    Calcudoku,
}

#[derive(Clone, Copy)]
struct Tile {
    cells: CellSet,
    /// In a Calcudoku, once it has been chosen.
    operation: Option<Operation>,
}

#[derive(Clone)]
pub(super) struct Tiling<'a> {
    style: Style,
    solution: &'a Grid,
    /// The cage of each cell.
    tiles: Vec<Tile>,
}

impl<'a> Tiling<'a> {
    pub(super) fn of_single_cells(style: Style, solution: &'a Grid) -> Self {
        let tile = |cell| Tile { cells: CellSet::only(cell as u8), operation: None };
        Self { style, solution, tiles: (0..solution.values().len()).map(tile).collect() }
    }

    /// The tiling that gave these constraints.
    pub(super) fn of_cages(style: Style, solution: &'a Grid, cages: &[Constraint]) -> Self {
        let mut tiling = Self::of_single_cells(style, solution);
        for cage in cages {
            let (cells, operation) = match &cage.0 {
                Typed::Cage(Cage { cells, .. }) => (cells, None),
                Typed::Arithmetic(Arithmetic { cells, op, .. }) => (cells, *op),
                _ => continue,
            };
            let places = cells.iter().map(|cell| cell.index(solution.columns()) as u8);
            tiling.lay(Tile { cells: CellSet::of(&Vec::from_iter(places)), operation });
        }
        tiling
    }

    pub(super) fn cage_of(&self, cell: u8) -> CellSet {
        self.tiles[usize::from(cell)].cells
    }

    pub(super) fn digit(&self, cell: u8) -> u8 {
        self.solution.values()[usize::from(cell)]
    }

    fn lay(&mut self, tile: Tile) {
        tile.cells.iter().for_each(|cell| self.tiles[usize::from(cell)] = tile);
    }

    /// Breaks the cage of a cell into single cells.
    pub(super) fn dissolve(&mut self, cell: u8) {
        for cell in self.cage_of(cell).iter() {
            self.lay(Tile { cells: CellSet::only(cell), operation: None });
        }
    }

    /// Joins the cages across each of up to four edges, unless that makes one that is unfit or has
    /// over `most` cells. Says whether it did.
    pub(super) fn join(&mut self, edges: &[Edge], most: u32) -> bool {
        let mut before = [None; 8];
        for (saved, &cell) in before.iter_mut().zip(edges.as_flattened()) {
            *saved = Some(self.tiles[usize::from(cell)]);
        }
        let is_joined = edges.iter().all(|&[a, b]| {
            let cells = self.cage_of(a) | self.cage_of(b);
            let is_fit = cells.len() <= most && self.is_fit(cells);
            if is_fit {
                self.lay(Tile { cells, operation: None });
            }
            is_fit
        });
        if !is_joined && edges.len() > 1 {
            before.into_iter().flatten().for_each(|tile| self.lay(tile));
        }
        is_joined
    }

    /// Whether a cage is compact, and in a killer, repeats no digit.
    fn is_fit(&self, cells: CellSet) -> bool {
        let (count, size) = (cells.len() as usize, self.solution.columns());
        if count <= 2 {
            return true;
        }
        let (mut rows, mut columns, mut digits) = (0_u32, 0_u32, 0_u32);
        for cell in cells.iter() {
            rows |= 1 << (usize::from(cell) / size);
            columns |= 1 << (usize::from(cell) % size);
            digits |= 1 << self.digit(cell);
        }
        let [high, wide, different] = [rows, columns, digits].map(|it| it.count_ones() as usize);
        // A cage that is a whole row of a small board would say nothing.
        high.max(wide) <= LONGEST_SIDE.min(size - 1)
            && high * wide <= count + 3
            && (self.style == Style::Calcudoku || different == count)
    }

    /// Its cages in reading order. If `is_telling`, a new one gets the operation that says most.
    pub(super) fn constraints(&mut self, is_telling: bool, random: &mut Random) -> Vec<Constraint> {
        let size = self.solution.columns();
        let mut constraints = Vec::with_capacity(self.tiles.len() / 2);
        for first in 0..self.tiles.len() {
            let tile = self.tiles[first];
            if tile.cells.iter().next() != Some(first as u8) {
                continue;
            }
            let cells: Vec<Cell> =
                tile.cells.iter().map(|cell| Cell::from_index(cell.into(), size)).collect();
            let digits = cells.iter().map(|&cell| u64::from(self.solution[cell]));
            constraints.push(if self.style == Style::Killer {
                Cage { sum: Some(digits.sum::<u64>() as u32), cells }.into()
            } else {
                let op = tile.operation.or_else(|| operation(digits.clone(), is_telling, random));
                self.lay(Tile { operation: op, ..tile });
                Arithmetic { value: value(op, digits), op, cells }.into()
            });
        }
        constraints
    }
}

/// As in published puzzles, only two cells are subtracted or divided, and one shows no operation.
pub(super) fn operation(
    digits: impl ExactSizeIterator<Item = u64> + Clone,
    is_telling: bool,
    random: &mut Random,
) -> Option<Operation> {
    use Operation::{Add, Divide, Multiply, Subtract};
    let (low, high) = (digits.clone().min()?, digits.clone().max()?);
    // A product has few factors, but a sum or a difference can be made in many ways.
    let choices: &[Operation] = match (digits.len(), high % low == 0, is_telling) {
        (1, ..) => return None,
        (2, true, true) => &[Divide, Divide, Multiply, Add],
        (2, true, false) => &[Divide, Divide, Divide, Multiply, Subtract, Add],
        (2, false, true) if high - low > low => &[Subtract, Subtract, Multiply],
        (2, false, true) => &[Multiply, Multiply, Add],
        (2, false, false) => &[Subtract, Subtract, Add, Multiply],
        _ if digits.product::<u64>() > LARGEST_PRODUCT => &[Add],
        (_, _, true) => &[Multiply, Multiply, Add],
        _ => &[Multiply, Add],
    };
    random.pick(choices)
}

pub(super) fn value(op: Option<Operation>, digits: impl Iterator<Item = u64> + Clone) -> u64 {
    let (low, high) = (digits.clone().min().unwrap_or(1), digits.clone().max().unwrap_or(1));
    match op {
        Some(Operation::Add) | None => digits.sum(),
        Some(Operation::Multiply) => digits.product(),
        Some(Operation::Subtract) => high - low,
        Some(Operation::Divide) => high / low,
    }
}
