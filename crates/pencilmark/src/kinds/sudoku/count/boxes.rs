//! The ways to fill one box.

use crate::Classic;
use crate::ground::values::ones;
use crate::kinds::sudoku::lanes;

/// Nine bits of digits for each of three lines.
pub(super) type Split = u32;
pub(super) const FULL: Split = (1 << 27) - 1;
/// The candidates of a cell, with digit 1 in bit 0.
pub(super) type Digits = u16;

/// With more, a box is too loose to list.
const MOST_FILLINGS: usize = 24_000;

/// Each set of three digits has a number below 84.
const SET_NUMBERS: [u8; 512] = {
    let (mut numbers, mut set, mut count) = ([0; 512], 0_usize, 0);
    while set < 512 {
        numbers[set] = count % 84;
        count += (set.count_ones() == 3) as u8;
        set += 1;
    }
    numbers
};

/// The splits that a box can have in one direction, each with a number.
pub(super) struct Splits {
    pub(super) list: Vec<Split>,
    /// By the first two sets of a split: one more than its number, or 0.
    numbers: Vec<u16>,
}

impl Splits {
    fn new() -> Self {
        Self { list: Vec::new(), numbers: vec![0; 84 * 84] }
    }

    #[inline]
    fn key(split: Split) -> usize {
        let set = |line: u32| usize::from(SET_NUMBERS[(split >> (9 * line)) as usize % 512]);
        84 * set(0) + set(1)
    }

    #[inline]
    pub(super) fn find(&self, split: Split) -> Option<u16> {
        self.numbers[Self::key(split)].checked_sub(1)
    }

    #[inline]
    fn add(&mut self, split: Split) -> u16 {
        let number = &mut self.numbers[Self::key(split)];
        if *number == 0 {
            self.list.push(split);
            *number = self.list.len() as u16;
        }
        *number - 1
    }
}

/// A box. Index 0 is for its rows, and 1 for its columns.
pub(super) struct Fillings {
    pub(super) splits: [Splits; 2],
    /// The numbers of the two splits of each filling.
    pub(super) pairs: Vec<[u16; 2]>,
}

impl Fillings {
    /// `None` if there are too many. A partial filling is one word:
    ///
    /// ```text
    ///   62           36 35            9 8      0
    ///   [ by columns   |   by rows     |  used  ]
    /// ```
    pub(super) fn new(cells: [Digits; 9]) -> Option<Self> {
        let mut order = [0, 1, 2, 3, 4, 5, 6, 7, 8];
        order.sort_by_key(|&place| cells[place].count_ones());
        let (mut partial, mut longer) = (vec![0_u64], Vec::new());
        for place in order {
            let thrice = 1 | 1 << (9 + place / 3 * 9) | 1 << (36 + place % 3 * 9);
            for digit in ones(cells[place].into()) {
                let start = longer.len();
                longer.resize(start + partial.len(), 0);
                // No branch on whether the digit is free, which nothing could predict.
                let mut end = start;
                for &filling in &partial {
                    longer[end] = filling | thrice << digit;
                    end += (!filling >> digit & 1) as usize;
                }
                longer.truncate(end);
            }
            if longer.len() > MOST_FILLINGS {
                return None;
            }
            (partial, longer) = (longer, partial);
            longer.clear();
        }
        let [mut rows, mut columns] = [Splits::new(), Splits::new()];
        let numbers = |&word: &u64| {
            [rows.add((word >> 9) as Split & FULL), columns.add((word >> 36) as Split)]
        };
        let pairs = partial.iter().map(numbers).collect();
        Some(Self { splits: [rows, columns], pairs })
    }
}

/// By box and place, the digits that the givens leave to each cell.
pub(super) fn candidates(puzzle: &Classic) -> [[Digits; 9]; 9] {
    let given = |index: usize| 1 << puzzle.0[index] >> 1;
    let houses = |index: usize| [index / 9, 9 + index % 9, 18 + index / 27 * 3 + index % 9 / 3];
    let mut taken = [0; 27];
    for index in 0..81 {
        houses(index).into_iter().for_each(|house| taken[house] |= given(index));
    }
    let left = |index: usize| match given(index) {
        0 => houses(index).into_iter().fold(511, |left, house| left & !taken[house]),
        digit => digit,
    };
    std::array::from_fn(|number| std::array::from_fn(|place| left(lanes::index(number, place))))
}
