//! A naive solver to test against, and random puzzles to try it on. It shares no code with the
//! search or the rules.

use rand::Rng;
use rand::seq::SliceRandom;

use crate::{Grid, Sudoku, Values};

/// The solutions in order, or `None` if there are more than `limit`.
pub(crate) fn solutions(sudoku: &Sudoku, limit: usize) -> Option<Vec<Grid>> {
    let mut found = Vec::new();
    Oracle::new(sudoku).extend(&mut vec![0; sudoku.size().pow(2)], limit + 1, &mut found);
    found.sort();
    (found.len() <= limit).then_some(found)
}

/// Whether `answer` is full and obeys the puzzle.
pub(crate) fn is_solution(sudoku: &Sudoku, answer: &Grid) -> bool {
    let (oracle, digits) = (Oracle::new(sudoku), answer.values());
    (0..digits.len()).all(|cell| oracle.options(digits, cell).contains(&digits[cell]))
}

struct Oracle {
    size: usize,
    /// For each cell, what its given and its pencil marks allow.
    allowed: Vec<Vec<u8>>,
    /// For each cell, the others that must differ from it.
    peers: Vec<Vec<usize>>,
}

impl Oracle {
    fn new(sudoku: &Sudoku) -> Self {
        let (size, cells) = (sudoku.size(), 0..sudoku.size().pow(2));
        let allows = |cell: usize, digit: u8| {
            [0, digit].contains(&sudoku.givens().values()[cell])
                && sudoku.candidates().is_none_or(|marks| marks.values()[cell].contains(digit))
        };
        let allowed = |cell| (1..=size as u8).filter(|&digit| allows(cell, digit)).collect();
        let peers = |a| cells.clone().filter(|&b| a != b && sees(sudoku, a, b)).collect();
        let (allowed, peers) = (cells.clone().map(allowed), cells.clone().map(peers));
        Self { size, allowed: allowed.collect(), peers: peers.collect() }
    }

    fn options(&self, digits: &[u8], cell: usize) -> Vec<u8> {
        let is_free = |digit: &u8| self.peers[cell].iter().all(|&peer| digits[peer] != *digit);
        self.allowed[cell].iter().copied().filter(is_free).collect()
    }

    /// Tries each digit in the blank cell that has the fewest.
    fn extend(&self, digits: &mut [u8], enough: usize, found: &mut Vec<Grid>) {
        let mut best: Option<(usize, Vec<u8>)> = None;
        for cell in (0..digits.len()).filter(|&cell| digits[cell] == 0) {
            let options = self.options(digits, cell);
            if best.as_ref().is_none_or(|(_, fewest)| options.len() < fewest.len())
                && best.insert((cell, options)).1.len() < 2
            {
                break;
            }
        }
        let Some((cell, options)) = best else {
            return found.push(Grid::from_values(self.size, &*digits));
        };
        for digit in options {
            if found.len() < enough {
                digits[cell] = digit;
                self.extend(digits, enough, found);
            }
        }
        digits[cell] = 0;
    }
}

/// Whether two cells, by their places in reading order, lie in one house.
pub(crate) fn sees(sudoku: &Sudoku, a: usize, b: usize) -> bool {
    let size = sudoku.size();
    let ((ra, ca), (rb, cb)) = ((a / size, a % size), (b / size, b % size));
    let same_box = |(high, wide)| ra / high == rb / high && ca / wide == cb / wide;
    let same_diagonal = (ra == ca && rb == cb) || (ra + ca + 1 == size && rb + cb + 1 == size);
    ra == rb
        || ca == cb
        || sudoku.box_shape().is_some_and(same_box)
        || sudoku.regions().is_some_and(|regions| regions.values()[a] == regions.values()[b])
        || (sudoku.diagonal() && same_diagonal)
}

/// A board with no givens, and boxes `high` by `wide`.
pub(crate) fn blank(high: usize, wide: usize) -> Sudoku {
    let size = high * wide;
    Sudoku::new(Grid::filled(size, size, 0)).unwrap().with_box(high, wide).unwrap()
}

/// A full board for boxes `high` by `wide`: shifted rows, with the digits shuffled.
pub(crate) fn full(high: usize, wide: usize, random: &mut impl Rng) -> Grid {
    let size = high * wide;
    let mut digits: Vec<u8> = (1..=size as u8).collect();
    digits.shuffle(random);
    Grid::from_fn(size, size, |at| {
        digits[(at.row() % high * wide + at.row() / high + at.column()) % size]
    })
}

/// The boxes of `sudoku` with some cells traded, so that `solution` still obeys them.
pub(crate) fn jigsaw(sudoku: &Sudoku, solution: &Grid, random: &mut impl Rng) -> Sudoku {
    let (size, digits) = (sudoku.size(), solution.values());
    let mut regions = sudoku.houses().region_numbers().values().to_vec();
    for _ in 0..size * size {
        let [a, b] = [(); 2].map(|()| random.random_range(0..digits.len()));
        if digits[a] == digits[b] {
            regions.swap(a, b);
        }
    }
    sudoku.clone().with_regions(Grid::from_values(size, regions)).unwrap()
}

/// `solution` with each cell kept by the chance `share`.
pub(crate) fn givens(solution: &Grid, share: f64, random: &mut impl Rng) -> Grid {
    solution.map(|digit| if random.random_bool(share) { digit } else { 0 })
}

/// Pencil marks that hold `solution`, and each other digit by the chance `share`.
pub(crate) fn marks(solution: &Grid, share: f64, random: &mut impl Rng) -> Grid<Values> {
    let digits = 1..=solution.columns() as u8;
    solution.map(|right| {
        digits.clone().filter(|&it| it == right || random.random_bool(share)).collect()
    })
}
