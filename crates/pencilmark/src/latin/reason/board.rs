//! The candidates of a board, kept both by cell and by house.

use std::sync::Arc;

use super::Geometry;
use crate::grid::cells;
use crate::reason::Marks;
use crate::values::ones;
use crate::{Candidate, Cell, Grid, Step, Values};

/// A board part-way through. A filled cell has no candidates.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    geometry: Arc<Geometry>,
    size: usize,
    entries: Vec<u8>,
    candidates: Vec<Values>,
    houses: Vec<Tally>,
    empty_cells: usize,
}

/// The same candidates, as one house sees them.
#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    /// For each value, the slots that can take it.
    places: [u32; 32],
    /// The slots that are not filled.
    empty: u32,
    /// The values that are not entered.
    missing: Values,
    /// The values that have exactly one place.
    lone: Values,
}

impl Tally {
    fn set_places(&mut self, value: u8, places: u32) {
        self.places[usize::from(value % 32)] = places;
        self.lone.0 = self.lone.0 & !(1 << value) | u32::from(is_single(places)) << value;
    }
}

/// Whether exactly one bit is set. Unlike a count, this is quick on every CPU.
pub(super) fn is_single(bits: u32) -> bool {
    let below = bits.wrapping_sub(1);
    bits ^ below > below
}

impl Board {
    pub(crate) fn new(geometry: Arc<Geometry>, marks: &Marks) -> Self {
        let size = geometry.size();
        let blank = Tally { missing: Values::up_to(size), ..Tally::default() };
        let mut houses = vec![blank; geometry.houses().len()];
        let mut candidates = vec![Values::NONE; size * size];
        let entries = marks.entries.values().to_vec();
        let each_cell = || cells(size, size).zip(&entries);
        each_cell().filter(|&(_, &value)| value != 0).for_each(|(cell, &value)| {
            for seat in geometry.seats(cell) {
                houses[usize::from(seat.house)].missing.0 &= !Values::only(value).0;
            }
        });
        let mut empty_cells = 0;
        each_cell().filter(|&(_, &value)| value == 0).for_each(|(cell, _)| {
            let seats = geometry.seats(cell);
            let missing = seats.iter().map(|seat| houses[usize::from(seat.house)].missing);
            let values = missing.fold(Values::up_to(size) - marks.struck[cell], |a, b| a & b);
            for seat in seats {
                let tally = &mut houses[usize::from(seat.house)];
                tally.empty |= 1 << seat.slot;
                for value in values.iter() {
                    tally.set_places(value, tally.places[usize::from(value)] | 1 << seat.slot);
                }
            }
            candidates[cell.index(size)] = values;
            empty_cells += 1;
        });
        Self { geometry, size, entries, candidates, houses, empty_cells }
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

    pub(crate) fn has(&self, candidate: Candidate) -> bool {
        self.candidates(candidate.cell).contains(candidate.value)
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
    pub(crate) fn lone(&self, house: usize) -> Values {
        self.houses[house].lone
    }

    /// The candidates for the same value that see `candidate`, each once.
    pub(crate) fn rivals(&self, candidate: Candidate) -> impl Iterator<Item = Candidate> + Clone {
        let Candidate { cell, value } = candidate;
        self.geometry.houses_of(cell).flat_map(move |house| {
            let met_here = move |other| self.geometry.shared(cell, other).next() == Some(house);
            self.spots(house, value).filter(move |other| other.cell != cell && met_here(other.cell))
        })
    }

    /// Strikes out a candidate, if it is there.
    #[inline]
    pub(crate) fn remove(&mut self, Candidate { cell, value }: Candidate) {
        self.candidates[cell.index(self.size)].0 &= !(1 << value);
        for seat in self.geometry.seats(cell) {
            let tally = &mut self.houses[usize::from(seat.house)];
            tally.set_places(value, tally.places[usize::from(value % 32)] & !(1 << seat.slot));
        }
    }

    /// Fills an empty cell, and strikes the value out of every cell that it sees.
    pub(crate) fn place(&mut self, Candidate { cell, value }: Candidate) {
        for value in self.candidates(cell).iter() {
            self.remove(Candidate { cell, value });
        }
        for index in 0..self.geometry.seats(cell).len() {
            let seat = self.geometry.seats(cell)[index];
            let house = usize::from(seat.house);
            self.houses[house].empty &= !(1 << seat.slot);
            self.houses[house].missing.0 &= !(1 << value);
            for slot in ones(self.places(house, value).into()) {
                self.remove(Candidate { cell: self.geometry.member(house, slot), value });
            }
        }
        let entry = &mut self.entries[cell.index(self.size)];
        self.empty_cells -= usize::from(*entry == 0);
        *entry = value;
    }

    pub(crate) fn apply(&mut self, step: &Step) {
        step.remove.iter().for_each(|&candidate| self.remove(candidate));
        step.place.iter().for_each(|&candidate| self.place(candidate));
    }
}
