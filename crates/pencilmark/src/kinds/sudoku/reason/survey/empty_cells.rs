//! The empty cells of a board, numbered in reading order.

use super::cell_set::CellSet;
use crate::shared::latin::reason::{CandidateGrid, HouseSet};
use crate::{Candidate, Cell, Values};

pub(crate) struct EmptyCells<'a> {
    pub(crate) board: &'a CandidateGrid,
    pub(crate) cells: Vec<Cell>,
    /// The candidates of each cell.
    pub(crate) values: Vec<Values>,
    /// The cells that each cell sees.
    pub(crate) peers: Vec<CellSet>,
    /// The cells of each house.
    pub(crate) houses: Vec<CellSet>,
    spots: [CellSet; 32],
}

/// The claim that a value is in one of some cells, which share a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Group {
    pub(crate) value: u8,
    pub(crate) cells: CellSet,
    /// The cells that lose the value if the claim is true.
    pub(crate) seen: CellSet,
}

impl<'a> EmptyCells<'a> {
    pub(super) fn new(board: &'a CandidateGrid) -> Self {
        let geometry = board.geometry();
        let (cells, values): (Vec<Cell>, Vec<Values>) = board.open_cells().unzip();
        let mut houses = vec![CellSet::NONE; geometry.houses().len()];
        let mut spots = [CellSet::NONE; 32];
        for (number, &cell) in cells.iter().enumerate() {
            let add = |set: &mut CellSet| *set = *set | CellSet::only(number);
            geometry.houses_of(cell).for_each(|house| add(&mut houses[house]));
            values[number].iter().for_each(|value| add(&mut spots[usize::from(value)]));
        }
        let peers = |(number, &cell)| {
            geometry.houses_of(cell).fold(CellSet::NONE, |all, house| all | houses[house])
                - CellSet::only(number)
        };
        let peers = cells.iter().enumerate().map(peers).collect();
        Self { board, cells, values, peers, houses, spots }
    }

    /// The number of an empty cell.
    pub(crate) fn number(&self, cell: Cell) -> usize {
        self.cells.partition_point(|&earlier| earlier < cell)
    }

    /// The cells that can take a value.
    pub(crate) fn spots(&self, value: u8) -> CellSet {
        self.spots[usize::from(value % 32)]
    }

    /// The cells that can take a value, and that see all of `cells`.
    pub(crate) fn seeing(&self, cells: CellSet, value: u8) -> CellSet {
        cells.iter().fold(self.spots(value), |seen, cell| seen & self.peers[cell])
    }

    /// A value in those of `cells` that can take it.
    pub(crate) fn group(&self, cells: CellSet, value: u8) -> Group {
        let cells = cells & self.spots(value);
        Group { value, cells, seen: self.seeing(cells, value) }
    }

    /// The houses that hold all of `cells`.
    pub(crate) fn houses_round(&self, cells: CellSet) -> HouseSet {
        let houses = cells.iter().map(|cell| self.board.geometry().houses_of(self.cells[cell]));
        houses.reduce(|a, b| a & b).unwrap_or_default()
    }

    pub(crate) fn named(&self, cells: CellSet) -> Vec<Cell> {
        cells.iter().map(|cell| self.cells[cell]).collect()
    }

    /// A value as a candidate of those of `cells` that can take it.
    pub(crate) fn candidates(&self, cells: CellSet, value: u8) -> impl Iterator<Item = Candidate> {
        let cells = (cells & self.spots(value)).iter();
        cells.map(move |cell| Candidate { cell: self.cells[cell], value })
    }

    /// Passes to `visit` each set of at most `most` of `choices`, with the values that it has
    /// between its cells. A set is extended only if `visit` returns true.
    pub(crate) fn each_subset(
        &self,
        choices: CellSet,
        most: usize,
        visit: &mut dyn FnMut(Subset) -> bool,
    ) {
        self.extend(Subset::default(), &Vec::from_iter(choices.iter()), most, visit);
    }

    fn extend(
        &self,
        from: Subset,
        choices: &[usize],
        most: usize,
        visit: &mut dyn FnMut(Subset) -> bool,
    ) {
        for (place, &cell) in choices.iter().enumerate() {
            let (cells, values) =
                (from.cells | CellSet::only(cell), from.values | self.values[cell]);
            let subset = Subset { cells, size: from.size + 1, values };
            if visit(subset) && subset.size < most {
                self.extend(subset, &choices[place + 1..], most, visit);
            }
        }
    }
}

/// Some cells, how many they are, and all their candidates.
#[derive(Clone, Copy, Default)]
pub(crate) struct Subset {
    pub(crate) cells: CellSet,
    pub(crate) size: usize,
    pub(crate) values: Values,
}
