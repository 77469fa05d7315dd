//! Every step is replayed by the checker and held against the solution.

mod corpus;
mod examples;
mod reach;

use crate::shared::reason::{Marks, Reach, Reasoning};
use crate::testing::checkers::sudoku as checker;
use crate::{Budget, Puzzle, Step, Sudoku, Verdict};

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

/// Explains a proper puzzle, and checks all that can be checked. False if it is not proper.
fn replay(sudoku: &Sudoku) -> bool {
    let puzzle = Puzzle::from(sudoku.clone());
    let Verdict::Unique(solution) = puzzle.solve() else { return false };
    let explanation = puzzle.explain().unwrap();
    let mut checker = checker::start(sudoku, &Marks::at_start(sudoku));
    for step in &explanation.steps {
        let sentence = puzzle.sentence(step);
        let context = || format!("{}: {sentence}", sudoku.givens().to_line());
        assert!(sentence.ends_with('.'), "{}", context());
        assert!(step.place.iter().all(|c| solution[c.cell] == c.value), "{}", context());
        assert!(step.remove.iter().all(|c| solution[c.cell] != c.value), "{}", context());
        // Plain backtracking cannot repeat a search of a large board.
        if step.technique.name() != "trial-and-error" {
            assert_eq!(checker::check(&checker, step), Ok(()), "{}", context());
        }
        checker.apply(step);
    }
    assert_eq!(checker.entries, *solution);
    assert_eq!(puzzle.rate().unwrap(), explanation.difficulty);
    true
}
