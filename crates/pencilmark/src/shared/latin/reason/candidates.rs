//! The candidates of a board, kept both by cell and by house.

use std::sync::Arc;

use super::geometry::Geometry;
use crate::ground::grid::cells;
use crate::ground::values::ones;
use crate::shared::latin::Latin;
use crate::shared::reason::Marks;
use crate::{Candidate, Cell, Grid, Step, Values};

/// The entries and candidates of a partly solved board. A filled cell has no candidates.
#[derive(Clone, Debug)]
pub(crate) struct CandidateGrid {
    geometry: Arc<Geometry>,
    size: usize,
    entries: Vec<u8>,
    candidates: Vec<Values>,
    houses: Vec<Tally>,
    empty_cells: usize,
}

/// The candidates of one house. A set of its cells has a bit for each slot.
#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    /// For each value, the slots that can take it.
    places: [u32; 32],
    /// The slots that are not filled.
    empty: u32,
    /// The values that are not entered.
    missing: Values,
    /// The values that have exactly one place.
    hidden_singles: Values,
}

impl Tally {
    /// Records the places of the values below `N`. A constant `N` lets the compiler vectorise the
    /// loop.
    fn count<const N: usize>(&mut self, cells: impl Iterator<Item = Values>) {
        let (mut places, mut once, mut twice) = ([0; N], Values::NONE, Values::NONE);
        for (slot, values) in cells.enumerate() {
            for (value, places) in places.iter_mut().enumerate() {
                *places |= if values.0 & 1 << value != 0 { 1 << slot } else { 0 };
            }
            (once, twice) = (once | values, twice | once & values);
        }
        self.places[..N].copy_from_slice(&places);
        self.hidden_singles = once - twice;
    }

    fn strike(&mut self, value: u8, slots: u32) {
        self.set_places(value, self.places[usize::from(value % 32)] & !slots);
    }

    fn set_places(&mut self, value: u8, places: u32) {
        self.places[usize::from(value % 32)] = places;
        self.hidden_singles.0 =
            self.hidden_singles.0 & !(1 << value) | u32::from(is_single(places)) << value;
    }
}

/// Whether exactly one bit is set. Unlike `count_ones`, this is quick on every CPU.
pub(super) fn is_single(bits: u32) -> bool {
    let below = bits.wrapping_sub(1);
    bits ^ below > below
}

impl CandidateGrid {
    pub(crate) fn new(puzzle: &Latin, marks: &Marks) -> Self {
        let geometry = Geometry::of(puzzle.houses());
        let size = geometry.size();
        let mut houses = vec![Tally::default(); geometry.houses().len()];
        let entries = marks.entries.values().to_vec();
        for (house, tally) in houses.iter_mut().enumerate() {
            tally.missing = Values::up_to(size);
            for (slot, cell) in geometry.members(house).iter().enumerate() {
                let entry = entries[cell.index(size)];
                tally.missing = tally.missing - Values::only(entry);
                tally.empty |= u32::from(entry == 0) << slot;
            }
        }
        let candidates = vec![Values::NONE; size * size];
        let mut board = Self { geometry, size, entries, candidates, houses, empty_cells: 0 };
        board.pencil_in(&marks.struck);
        for (cell, allowed) in puzzle.candidates().into_iter().flat_map(Grid::iter) {
            for value in (board.candidates(cell) - allowed).iter() {
                board.remove(Candidate { cell, value });
            }
        }
        board
    }

    fn pencil_in(&mut self, struck: &Grid<Values>) {
        let Self { geometry, size, houses, candidates, .. } = self;
        for row in geometry.rows() {
            for slot in ones(houses[row].empty.into()) {
                let cell = geometry.member(row, slot);
                let missing = geometry
                    .memberships(cell)
                    .iter()
                    .map(|membership| houses[usize::from(membership.house)].missing);
                let index = cell.index(*size);
                candidates[index] =
                    missing.fold(houses[row].missing, |a, b| a & b) - struck.values()[index];
                self.empty_cells += 1;
            }
        }
        for (house, tally) in houses.iter_mut().enumerate() {
            let cells = geometry.members(house).iter().map(|cell| candidates[cell.index(*size)]);
            if *size < 12 { tally.count::<12>(cells) } else { tally.count::<32>(cells) }
        }
    }

    pub(crate) fn marks(&self) -> Marks {
        let struck = Grid::from_fn(self.size, self.size, |cell| {
            let open = if self.entry(cell) == 0 { Values::up_to(self.size) } else { Values::NONE };
            let missing = self.geometry.houses_of(cell).map(|house| self.missing(house));
            missing.fold(open, |a, b| a & b) - self.candidates(cell)
        });
        Marks { entries: Grid::from_values(self.size, self.entries.clone()), struck }
    }

    pub(crate) fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    pub(crate) fn size(&self) -> usize {
        self.size
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.empty_cells == 0
    }

    /// The value in a cell, or 0.
    pub(crate) fn entry(&self, cell: Cell) -> u8 {
        self.entries[cell.index(self.size)]
    }

    pub(crate) fn candidates(&self, cell: Cell) -> Values {
        self.candidates[cell.index(self.size)]
    }

    /// Every candidate of some cells.
    pub(crate) fn candidates_in(&self, cells: &[Cell]) -> Vec<Candidate> {
        let of = |&cell| self.candidates(cell).iter().map(move |value| Candidate { cell, value });
        cells.iter().flat_map(of).collect()
    }

    /// Each cell that has candidates, with them, in reading order.
    pub(crate) fn open_cells(&self) -> impl Iterator<Item = (Cell, Values)> + Clone {
        let all = cells(self.size, self.size).zip(self.candidates.iter().copied());
        all.filter(|(_, values)| !values.is_empty())
    }

    /// How many cells have just one candidate.
    pub(crate) fn naked_single_count(&self) -> u32 {
        self.candidates.iter().map(|values| u32::from(is_single(values.0))).sum()
    }

    /// The slots of a house that can take a value.
    pub(crate) fn places(&self, house: usize, value: u8) -> u32 {
        self.houses[house].places[usize::from(value % 32)]
    }

    /// The same, as candidates.
    pub(crate) fn spots(&self, house: usize, value: u8) -> impl Iterator<Item = Candidate> + Clone {
        self.cells_at(house, self.places(house, value)).map(move |cell| Candidate { cell, value })
    }

    pub(crate) fn cells_at(&self, house: usize, slots: u32) -> impl Iterator<Item = Cell> + Clone {
        let members = self.geometry.members(house);
        ones(slots.into()).map(|slot| members[slot])
    }

    pub(crate) fn empty_slots(&self, house: usize) -> u32 {
        self.houses[house].empty
    }

    /// The values that a house still lacks.
    pub(crate) fn missing(&self, house: usize) -> Values {
        self.houses[house].missing
    }

    /// The values that have just one place in a house.
    pub(crate) fn hidden_singles(&self, house: usize) -> Values {
        self.houses[house].hidden_singles
    }

    /// The empty cells that `cell` sees, each once.
    pub(crate) fn open_peers(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.peers_at(cell, |house| self.empty_slots(house))
    }

    /// The candidates for the same value that see `candidate`, each once.
    pub(crate) fn rivals(&self, candidate: Candidate) -> impl Iterator<Item = Candidate> + Clone {
        let Candidate { cell, value } = candidate;
        let peers = self.peers_at(cell, move |house| self.places(house, value));
        peers.map(move |cell| Candidate { cell, value })
    }

    fn peers_at(
        &self,
        cell: Cell,
        slots: impl Fn(usize) -> u32 + Clone,
    ) -> impl Iterator<Item = Cell> + Clone {
        self.geometry.memberships(cell).iter().flat_map(move |membership| {
            let house = usize::from(membership.house);
            self.cells_at(house, slots(house) & membership.new_peers)
        })
    }

    /// Strikes out a candidate, if it is there.
    #[inline]
    pub(crate) fn remove(&mut self, Candidate { cell, value }: Candidate) {
        self.candidates[cell.index(self.size)].0 &= !(1 << value);
        for membership in self.geometry.memberships(cell) {
            self.houses[usize::from(membership.house)].strike(value, 1 << membership.slot);
        }
    }

    /// Undoes [`remove`](Self::remove).
    pub(crate) fn restore(&mut self, Candidate { cell, value }: Candidate) {
        self.candidates[cell.index(self.size)].0 |= 1 << value;
        for membership in self.geometry.memberships(cell) {
            let tally = &mut self.houses[usize::from(membership.house)];
            tally.set_places(value, tally.places[usize::from(value % 32)] | 1 << membership.slot);
        }
    }

    /// Whether a cell has just one candidate, or a value just one place in a house.
    pub(crate) fn has_single(&self) -> bool {
        self.naked_single_count() > 0 || self.houses.iter().any(|it| !it.hidden_singles.is_empty())
    }

    /// Fills an empty cell, and strikes the value out of every cell that it sees.
    pub(crate) fn place(&mut self, Candidate { cell, value }: Candidate) {
        let Self { geometry, size, candidates, houses, .. } = self;
        let own = std::mem::take(&mut candidates[cell.index(*size)]);
        for membership in geometry.memberships(cell) {
            let (tally, slot) = (&mut houses[usize::from(membership.house)], 1 << membership.slot);
            (tally.empty, tally.missing) =
                (tally.empty & !slot, tally.missing - Values::only(value));
            own.iter().for_each(|value| tally.strike(value, slot));
        }
        for membership in geometry.memberships(cell) {
            let house = usize::from(membership.house);
            for slot in ones(houses[house].places[usize::from(value % 32)].into()) {
                let rival = geometry.member(house, slot);
                candidates[rival.index(*size)].0 &= !(1 << value);
                for membership in geometry.memberships(rival) {
                    houses[usize::from(membership.house)].strike(value, 1 << membership.slot);
                }
            }
        }
        let entry = &mut self.entries[cell.index(self.size)];
        self.empty_cells -= usize::from(*entry == 0);
        *entry = value;
    }

    /// Fills hidden singles until none is left. The result does not depend on their order.
    pub(crate) fn fill_hidden_singles(&mut self) {
        let mut before = usize::MAX;
        while std::mem::replace(&mut before, self.empty_cells) != self.empty_cells {
            for house in self.geometry.houses() {
                while let Some(value) = self.hidden_singles(house).iter().next() {
                    let slot = self.places(house, value).trailing_zeros() as usize;
                    self.place(Candidate { cell: self.geometry.member(house, slot), value });
                }
            }
        }
    }

    pub(crate) fn apply(&mut self, step: &Step) {
        step.remove.iter().for_each(|&candidate| self.remove(candidate));
        step.place.iter().for_each(|&candidate| self.place(candidate));
    }
}
