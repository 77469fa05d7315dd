//! What the tests of each kind's generator share.

use super::oracles::{hitori, skyscrapers, sudoku};
use crate::{Generated, Generator, Grid, Kind, Order, Puzzle, Status};

/// The kinds that have techniques and a setter.
pub(crate) const GENERATED: &[Kind] = &[Kind::Sudoku, Kind::Skyscrapers, Kind::Hitori];

/// One puzzle from each of several seeds, each checked by the solver and by `rate`.
pub(crate) fn sweep(order: &Order, seeds: u64) -> Vec<Generated> {
    let make = |seed| {
        let generator = Generator::new(order, seed).unwrap().with_ratings(true);
        let made = generator.puzzle(3).unwrap_or_else(|why| panic!("seed {seed}: {why}"));
        assert_eq!(made.puzzle.solve(), crate::Verdict::Unique(made.solution.clone()));
        assert_eq!(made.puzzle.check(&made.solution).status(), Status::Correct);
        assert_eq!(made.puzzle.rate().ok(), made.difficulty, "{order:?}, seed {seed}");
        made
    };
    (0..seeds).map(make).collect()
}

/// By the naive solvers, and for Hitori under both conventions.
pub(crate) fn assert_unique_by_oracle(made: &Generated) {
    let only = vec![Grid::clone(&made.solution)];
    match &made.puzzle {
        Puzzle::Sudoku(puzzle) => assert_eq!(sudoku::solutions(puzzle, 1), Some(only)),
        Puzzle::Skyscrapers(puzzle) => assert_eq!(skyscrapers::solutions(puzzle), only),
        Puzzle::Variant(_) => {
            assert_eq!(by_the_rules(&made.puzzle, made.puzzle.as_dyn().start()), only)
        }
        Puzzle::Hitori(puzzle) => {
            assert!(puzzle.spare_shading());
            assert_eq!(hitori::solutions(puzzle), only);
            assert_eq!(hitori::solutions(&puzzle.clone().with_spare_shading(false)), only);
        }
    }
}

/// Every way to fill a small square that breaks no rule.
fn by_the_rules(puzzle: &Puzzle, grid: Grid) -> Vec<Grid> {
    if !puzzle.as_dyn().violations(&grid).is_empty() {
        return Vec::new();
    }
    let Some((cell, _)) = grid.iter().find(|&(_, digit)| digit == 0) else { return vec![grid] };
    let with = |digit| {
        let mut fuller = grid.clone();
        fuller.set(cell, digit);
        by_the_rules(puzzle, fuller)
    };
    (1..=grid.columns() as u8).flat_map(with).collect()
}
