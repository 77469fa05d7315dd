//! Which cells make each house, in the forms that the finders ask for.

use std::ops::{BitAnd, BitOr, Range};
use std::sync::{Arc, OnceLock};

use crate::shared::latin::rules::lines;
use crate::{Cell, House};

/// A row, a column, a box and two diagonals.
const MOST_SEATS: usize = 5;

/// The houses of a square board. They are known by number here, and a cell's place in a house is
/// its *slot*.
#[derive(Debug)]
pub(crate) struct Geometry {
    size: usize,
    names: Vec<House>,
    /// The cells of each house in turn.
    members: Vec<Cell>,
    seats: Vec<Seats>,
    first_row: usize,
}

/// Where a cell sits in one of its houses.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Seat {
    pub(crate) house: u8,
    pub(crate) slot: u8,
    /// The slots of the other cells that none of its earlier houses has.
    pub(crate) new_peers: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Seats {
    houses: Houses,
    list: [Seat; MOST_SEATS],
    count: u8,
}

impl Geometry {
    /// From any boxes, then the rows, then the columns, then any diagonals.
    pub(crate) fn new(size: usize, houses: &[(House, Vec<Cell>)]) -> Self {
        let mut seats = vec![Seats::default(); size * size];
        for (house, (_, cells)) in houses.iter().enumerate() {
            let earlier: Vec<Houses> =
                cells.iter().map(|cell| seats[cell.index(size)].houses).collect();
            for (slot, cell) in cells.iter().enumerate() {
                let is_new = |other: &Houses| u32::from((*other & earlier[slot]).is_empty());
                let new_peers =
                    earlier.iter().rfold(0, |bits, other| bits << 1 | is_new(other)) & !(1 << slot);
                let seats = &mut seats[cell.index(size)];
                seats.houses.0 |= 1 << house;
                seats.list[usize::from(seats.count)] =
                    Seat { house: house as u8, slot: slot as u8, new_peers };
                seats.count += 1;
            }
        }
        let names: Vec<House> = houses.iter().map(|&(name, _)| name).collect();
        let members = houses.iter().flat_map(|(_, cells)| cells).copied().collect();
        let first_row = names.iter().take_while(|&&name| name != House::Row(0)).count();
        Self { size, names, members, seats, first_row }
    }

    /// Rows and columns alone. Each size is worked out once.
    pub(crate) fn latin(size: usize) -> Arc<Self> {
        static KNOWN: [OnceLock<Arc<Geometry>>; 32] = [const { OnceLock::new() }; 32];
        KNOWN[size].get_or_init(|| Arc::new(Self::new(size, &lines(size)))).clone()
    }

    pub(crate) fn size(&self) -> usize {
        self.size
    }

    pub(crate) fn houses(&self) -> Range<usize> {
        0..self.names.len()
    }

    /// The boxes or jigsaw regions, if there are any.
    pub(crate) fn boxes(&self) -> Range<usize> {
        0..self.first_row
    }

    pub(crate) fn rows(&self) -> Range<usize> {
        self.first_row..self.first_row + self.size
    }

    pub(crate) fn columns(&self) -> Range<usize> {
        self.first_row + self.size..self.first_row + 2 * self.size
    }

    pub(crate) fn name(&self, house: usize) -> House {
        self.names[house]
    }

    pub(crate) fn members(&self, house: usize) -> &[Cell] {
        &self.members[house * self.size..][..self.size]
    }

    pub(crate) fn member(&self, house: usize, slot: usize) -> Cell {
        self.members[house * self.size + slot]
    }

    pub(crate) fn seats(&self, cell: Cell) -> &[Seat] {
        let seats = &self.seats[cell.index(self.size)];
        &seats.list[..seats.count.into()]
    }

    pub(crate) fn houses_of(&self, cell: Cell) -> Houses {
        self.seats[cell.index(self.size)].houses
    }

    /// The houses that hold both cells.
    pub(crate) fn shared(&self, a: Cell, b: Cell) -> Houses {
        self.houses_of(a) & self.houses_of(b)
    }

    /// Whether they are two cells of one house.
    pub(crate) fn sees(&self, a: Cell, b: Cell) -> bool {
        a != b && !self.shared(a, b).is_empty()
    }
}

/// A set of houses, with a bit for each. It iterates over their numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Houses(u128);

impl Houses {
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn contains(self, house: usize) -> bool {
        self.0 >> house & 1 == 1
    }

    pub(crate) fn without(self, house: usize) -> Self {
        Self(self.0 & !(1 << house))
    }
}

impl BitAnd for Houses {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Houses {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Iterator for Houses {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let lowest = (self.0 != 0).then(|| self.0.trailing_zeros() as usize);
        self.0 &= self.0.wrapping_sub(1);
        lowest
    }
}
