//! Real drafts. Each result is held to plain solves.

use std::fs;
use std::path::Path;

use crate::{Budget, Clue, Editor, Puzzle, Solver, Status};

fn puzzles(name: &str) -> Vec<Puzzle> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/corpus").join(name);
    fs::read_to_string(path).unwrap().lines().map(|line| line.parse().unwrap()).collect()
}

fn within(nodes: u64) -> Solver {
    Solver::new().with_budget(Budget::unlimited().with_nodes(nodes))
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_drafts_have_the_candidates_that_can_be_given() {
    let variants = puzzles("variants/broken.jsonl").into_iter().step_by(2);
    let (solver, mut checked) = (within(20_000).with_any(true), 0);
    for draft in puzzles("sudoku/drafts.jsonl").into_iter().step_by(4).chain(variants) {
        let (found, givens) = (within(100_000).candidates(&draft), draft.layout().numbers);
        if !found.exact || found.status != Status::Multiple {
            continue;
        }
        for (cell, values) in found.candidates.iter().filter(|&(cell, _)| givens[cell] == 0) {
            for value in 1..=givens.rows() as u8 {
                let given = draft.with_clue(Clue::Given(cell), value).unwrap();
                let wrong = if values.contains(value) { Status::None } else { Status::Solved };
                assert_ne!(solver.solve(&given).verdict.status(), wrong, "{}", given.to_line());
            }
        }
        checked += 1;
    }
    assert!(checked >= 65, "{checked}");
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_drafts_are_repaired() {
    // Each is a proper puzzle less one or two givens.
    for draft in puzzles("sudoku/drafts.jsonl").into_iter().step_by(10) {
        let revision = Editor::new().repair(&draft).unwrap();
        assert!(revision.exact && revision.add.len() <= 2, "{}", draft.to_line());
        assert_eq!(revision.puzzle.unwrap().solve().status(), Status::Unique);
    }
    let (editor, mut repaired) = (Editor::new().with_solver(within(30_000)), 0);
    for draft in puzzles("variants/broken.jsonl") {
        if let Some(puzzle) = editor.repair(&draft).unwrap().puzzle {
            assert_eq!(puzzle.solve().status(), Status::Unique, "{}", draft.to_line());
            repaired += 1;
        }
    }
    assert!(repaired >= 55, "{repaired}");
}
