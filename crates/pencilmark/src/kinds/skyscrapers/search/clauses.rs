//! The puzzle as clauses, for the learner.
//!
//! Besides "this cell has this height" there are helpers that say "this tower is at least so
//! tall", "the tallest so far is at least so tall", "this tower is seen" and "at least so many are
//! seen so far". Each is defined by an equivalence, so the towers fix them all.

use crate::shared::search::learner::{Formula, Literal, Trail};
use crate::{Cell, Grid, Side, Skyscrapers};

/// A number in unary: literal `n` says that it is more than `n`.
type Unary = Vec<Literal>;

/// The literals that say which height each cell has, by row, column and height.
pub(super) struct Towers {
    size: usize,
    literals: Vec<Literal>,
}

impl Towers {
    fn of(&self, cell: Cell) -> &[Literal] {
        &self.literals[cell.index(self.size) * self.size..][..self.size]
    }

    /// That a cell has a height, both counted from 0.
    pub(super) fn has(&self, cell: usize, height: usize) -> Literal {
        self.literals[cell * self.size + height]
    }

    /// Every cell with every height.
    pub(super) fn candidates(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.size * self.size).flat_map(|cell| (0..self.size).map(move |height| (cell, height)))
    }

    pub(super) fn solution(&self, trail: &Trail) -> Grid {
        Grid::from_fn(self.size, self.size, |cell| {
            1 + self.of(cell).iter().take_while(|&&height| trail.is_false(height)).count() as u8
        })
    }
}

pub(super) fn formula(puzzle: &Skyscrapers) -> (Formula, Towers) {
    let (size, mut circuit) = (puzzle.size(), Circuit::new());
    let towers = latin_square(&mut circuit.formula, puzzle.givens());
    let heights: Vec<Unary> =
        towers.literals.chunks(size).map(|cell| circuit.unary(cell)).collect();
    for (side, index, clue) in puzzle.clues().iter() {
        let sight = side.sight(index, size).map(|cell| &heights[cell.index(size)]);
        circuit.see(&sight.collect::<Vec<_>>(), clue.into());
    }
    (circuit.formula, towers)
}

fn latin_square(formula: &mut Formula, givens: &Grid) -> Towers {
    let size = givens.rows();
    let towers = Towers { size, literals: (0..size.pow(3)).map(|_| formula.variable()).collect() };
    for (cell, given) in givens.iter() {
        let heights = towers.of(cell);
        formula.exactly_one(heights);
        for (height, &literal) in (1..).zip(heights) {
            formula.prefer(!literal, f32::from(height) / size as f32);
            if height == given {
                formula.clause([literal]);
            }
        }
    }
    for side in [Side::Top, Side::Left] {
        for (index, height) in (0..size).flat_map(|index| (0..size).map(move |h| (index, h))) {
            let places = side.sight(index, size).map(|cell| towers.of(cell)[height]);
            formula.exactly_one(&places.collect::<Vec<_>>());
        }
    }
    towers
}

/// A formula that is built from gates.
struct Circuit {
    formula: Formula,
    always: Literal,
}

impl Circuit {
    fn new() -> Self {
        let mut formula = Formula::default();
        let always = formula.variable();
        formula.clause([always]);
        Self { formula, always }
    }

    /// A literal that is true when `either` is, or `both` are.
    fn or_both(&mut self, either: Literal, both: [Literal; 2]) -> Literal {
        let output = self.formula.variable();
        self.formula.clause([!either, output]);
        self.formula.clause([!both[0], !both[1], output]);
        for one in both {
            self.formula.clause([!output, either, one]);
        }
        output
    }

    fn or(&mut self, one: Literal, other: Literal) -> Literal {
        let output = self.formula.variable();
        self.formula.clause([!one, output]);
        self.formula.clause([!other, output]);
        self.formula.clause([!output, one, other]);
        output
    }

    /// The height of a cell, from the literals of which exactly one is true.
    fn unary(&mut self, cell: &[Literal]) -> Unary {
        let mut height = cell.to_vec();
        for n in (0..cell.len() - 1).rev() {
            height[n] = self.or(cell[n], height[n + 1]);
            self.formula.clause([!cell[n], !height[n + 1]]);
        }
        self.formula.clause([height[0]]);
        height
    }

    /// A literal that is true when a tower of this `height` is taller than the `record`.
    fn taller(&mut self, height: &Unary, record: &Unary) -> Literal {
        let taller = self.formula.variable();
        for (n, &record) in record.iter().enumerate() {
            self.formula.clause([!height[n], record, taller]);
            self.formula.clause([!taller, !record].into_iter().chain(height.get(n + 1).copied()));
        }
        taller
    }

    /// Requires that exactly `clue` of the towers of a line are seen, from the first.
    fn see(&mut self, heights: &[&Unary], clue: usize) {
        let mut record: Unary = vec![!self.always; heights.len()];
        let mut seen: Unary = vec![!self.always; clue + 1];
        for (depth, height) in heights.iter().enumerate() {
            let shows = self.taller(height, &record);
            record = height.iter().zip(record).map(|(&one, other)| self.or(one, other)).collect();
            for n in (0..=clue).rev() {
                let one_fewer = if n == 0 { self.always } else { seen[n - 1] };
                seen[n] = self.or_both(seen[n], [one_fewer, shows]);
            }
            // The next clauses are redundant, but would be slow to learn. The towers passed all
            // differ; the last one seen is the tallest; and each tower that is yet to be seen needs
            // a greater height.
            self.formula.clause([record[depth]]);
            self.formula.clause([!seen[clue - 1], record[heights.len() - 1]]);
            for (&enough, &tall) in seen[..clue].iter().rev().zip(record.iter().rev()) {
                self.formula.clause([enough, !tall]);
            }
        }
        self.formula.clause([seen[clue - 1]]);
        self.formula.clause([!seen[clue]]);
    }
}
