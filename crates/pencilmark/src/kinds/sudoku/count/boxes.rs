//! The ways to fill one box.

use crate::ground::values::ones;

/// Nine bits of digits for each of three lines.
pub(super) type Split = u32;
pub(super) const FULL: Split = (1 << 27) - 1;
/// The candidates of a cell, with digit 1 in bit 0.
pub(super) type Digits = u16;

/// With more, a box is too loose to list.
const MOST_FILLINGS: usize = 24_000;

/// Each set of three digits has a number below 84.
const TRIPLES: [u8; 512] = {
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
    /// By the first two triples of a split: one more than its number, or 0.
    numbers: Vec<u16>,
}

impl Splits {
    fn new() -> Self {
        Self { list: Vec::new(), numbers: vec![0; 84 * 84] }
    }

    #[inline]
    fn key(split: Split) -> usize {
        let triple = |line: u32| usize::from(TRIPLES[(split >> (9 * line)) as usize % 512]);
        84 * triple(0) + triple(1)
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
