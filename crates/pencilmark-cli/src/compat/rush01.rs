//! The École 42 exercise: one argument of 16 clues, and the rows of a solution or `Error`.

use std::ffi::OsString;

use pencilmark::{Clues, Skyscrapers};

use super::smallest::smallest_solution;
use super::text::spaced;

const SIZE: usize = 4;

pub(super) fn run(arguments: &[OsString]) -> String {
    match solve(arguments) {
        Some(solution) => solution.chunks(SIZE).map(spaced).collect(),
        None => "Error\n".to_owned(),
    }
}

fn solve(arguments: &[OsString]) -> Option<Vec<u8>> {
    let [argument] = arguments else { return None };
    let clue = |word: &str| match word.as_bytes() {
        [digit @ b'1'..=b'4'] => Some(digit - b'0'),
        _ => None,
    };
    let clues: Vec<u8> = argument.to_str()?.split(' ').map(clue).collect::<Option<_>>()?;
    let puzzle = Skyscrapers::new(Clues::new(clues).ok().filter(|clues| clues.size() == SIZE)?);
    let with_givens = |givens| Ok(puzzle.clone().with_givens(givens)?.into());
    smallest_solution(vec![0; SIZE * SIZE], with_givens).ok()?
}
