//! The houses as tables, for the questions that the finders ask most.

use std::ops::{BitAnd, BitOr, Range};
use std::sync::{Arc, OnceLock};

use crate::shared::latin::Houses;
use crate::{Cell, House};

/// The houses of a square board, numbered in the order of [`Houses::list`]. A cell's position
/// within a house is its *slot*.
#[derive(Debug)]
pub(crate) struct Geometry {
    size: usize,
    names: Vec<House>,
    /// The cells of each house in turn.
    members: Vec<Cell>,
    memberships: Vec<Memberships>,
    /// For each house and each other, the slots of the first that lie in both.
    overlaps: Vec<u32>,
    first_row: usize,
}

/// One of a cell's houses, and its slot there.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Membership {
    pub(crate) house: u8,
    pub(crate) slot: u8,
    /// The slots of the other cells of this house that share no earlier house with the cell. Going
    /// through these visits each peer once.
    pub(crate) new_peers: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Memberships {
    houses: HouseSet,
    list: [Membership; Houses::MOST_PER_CELL],
    count: u8,
}

impl Geometry {
    /// Tables for lines and boxes alone are built once, since a generator starts millions of boards.
    pub(crate) fn of(houses: &Houses) -> Arc<Self> {
        const SIZES: usize = Houses::MAX_SIZE + 1;
        /// By size, and then by the rows of a box, or 0 for none.
        static BUILT: [[OnceLock<Arc<Geometry>>; SIZES]; SIZES] =
            [const { [const { OnceLock::new() }; SIZES] }; SIZES];
        let build = || Arc::new(Self::new(houses.size(), &houses.list()));
        let box_rows = match houses.plain_boxes() {
            Some((rows, _)) => rows,
            None if *houses == Houses::lines(houses.size()) => 0,
            None => return build(),
        };
        BUILT[houses.size()][box_rows].get_or_init(build).clone()
    }

    fn new(size: usize, houses: &[(House, Vec<Cell>)]) -> Self {
        let mut memberships = vec![Memberships::default(); size * size];
        for (house, (_, cells)) in houses.iter().enumerate() {
            let earlier: Vec<HouseSet> =
                cells.iter().map(|cell| memberships[cell.index(size)].houses).collect();
            for (slot, cell) in cells.iter().enumerate() {
                let is_new = |other: &HouseSet| u32::from((*other & earlier[slot]).is_empty());
                let new_peers =
                    earlier.iter().rfold(0, |bits, other| bits << 1 | is_new(other)) & !(1 << slot);
                let memberships = &mut memberships[cell.index(size)];
                memberships.houses.0 |= 1 << house;
                memberships.list[usize::from(memberships.count)] =
                    Membership { house: house as u8, slot: slot as u8, new_peers };
                memberships.count += 1;
            }
        }
        let names: Vec<House> = houses.iter().map(|&(name, _)| name).collect();
        let members = houses.iter().flat_map(|(_, cells)| cells).copied().collect();
        let first_row = names.iter().take_while(|&&name| name != House::Row(0)).count();
        let mut overlaps = vec![0; houses.len() * houses.len()];
        for Memberships { houses: all, list, count } in &memberships {
            for &Membership { house, slot, .. } in &list[..usize::from(*count)] {
                all.for_each(|other| {
                    overlaps[usize::from(house) * houses.len() + other] |= 1 << slot
                });
            }
        }
        Self { size, names, members, memberships, overlaps, first_row }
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

    /// The number of a house of this board.
    pub(crate) fn number(&self, name: House) -> usize {
        self.names.iter().position(|&own| own == name).expect("the board has the house")
    }

    pub(crate) fn members(&self, house: usize) -> &[Cell] {
        &self.members[house * self.size..][..self.size]
    }

    pub(crate) fn member(&self, house: usize, slot: usize) -> Cell {
        self.members[house * self.size + slot]
    }

    pub(crate) fn memberships(&self, cell: Cell) -> &[Membership] {
        let memberships = &self.memberships[cell.index(self.size)];
        &memberships.list[..memberships.count.into()]
    }

    pub(crate) fn houses_of(&self, cell: Cell) -> HouseSet {
        self.memberships[cell.index(self.size)].houses
    }

    /// The houses that hold both cells.
    pub(crate) fn shared(&self, a: Cell, b: Cell) -> HouseSet {
        self.houses_of(a) & self.houses_of(b)
    }

    /// The slots of `house` that lie in `other` too.
    pub(crate) fn overlap(&self, house: usize, other: usize) -> u32 {
        self.overlaps[house * self.names.len() + other]
    }

    /// Whether they are two cells of one house.
    pub(crate) fn sees(&self, a: Cell, b: Cell) -> bool {
        a != b && !self.shared(a, b).is_empty()
    }
}

/// A set of houses, with a bit for each. It iterates over their numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct HouseSet(u128);

impl HouseSet {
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

impl BitAnd for HouseSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for HouseSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Iterator for HouseSet {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let lowest = (self.0 != 0).then(|| self.0.trailing_zeros() as usize);
        self.0 &= self.0.wrapping_sub(1);
        lowest
    }
}
