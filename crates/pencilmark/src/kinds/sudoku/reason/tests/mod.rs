//! Every step is replayed by the checker and held against the solution.

mod corpus;
mod examples;
mod modern;
mod reach;

use crate::shared::reason::{Marks, Reach, Reasoning};
use crate::testing::checkers::sudoku as checker;
use crate::testing::reasoning::{agrees, well_told};
use crate::{Budget, LadderStyle, Puzzle, Step, Sudoku, Verdict};

fn sudoku(text: &str) -> Sudoku {
    match text.parse() {
        Ok(Puzzle::Sudoku(puzzle)) => puzzle,
        other => panic!("{text} was read as {other:?}"),
    }
}

/// The steps within reach, each with the marks that it was made from.
fn walk(puzzle: &Sudoku, reach: Reach) -> impl Iterator<Item = (Marks, Step)> {
    let mut ladder = puzzle.ladder(&Marks::at_start(puzzle));
    let mut meter = Budget::unlimited().start();
    std::iter::from_fn(move || {
        let (marks, step) = (ladder.marks(), ladder.next_step(reach, &mut meter).unwrap()?);
        ladder.apply(&step);
        Some((marks, step))
    })
}

const MODERN: Reach = Reach { style: LadderStyle::Modern, ..Reach::ALL };

/// Explains a proper puzzle on both ladders, and checks all that can be checked. False if it is not
/// proper.
fn replay(sudoku: &Sudoku) -> bool {
    let puzzle = Puzzle::from(sudoku.clone());
    let Ok(explanation) = puzzle.explain() else { return false };
    check_all(sudoku, &explanation.steps);
    assert_eq!(puzzle.rate().unwrap(), explanation.difficulty);
    check_all(sudoku, &walk(sudoku, MODERN).map(|(_, step)| step).collect::<Vec<_>>());
    true
}

/// Checks the steps of a whole solution.
fn check_all(sudoku: &Sudoku, steps: &[Step]) {
    let puzzle = Puzzle::from(sudoku.clone());
    let Verdict::Unique(solution) = puzzle.solve() else { panic!("{puzzle:?} is not proper") };
    let mut checker = checker::start(sudoku, &Marks::at_start(sudoku));
    for step in steps {
        let sentence = well_told(&puzzle, step);
        let context = || format!("{}: {sentence}", sudoku.givens().to_line());
        assert!(agrees(step, &solution), "{}", context());
        assert_eq!(checker::check(&checker, step), Ok(()), "{}", context());
        checker.apply(step);
    }
    assert_eq!(checker.entries, *solution);
}
