//! An easy Futoshiki with no clue to spare. Its only steps are singles and the limits that signs
//! set. Those are just what the search propagates, far quicker than the techniques find them.

use super::squares::{Squares, give, neighbours};
use crate::ground::budget::Stopped;
use crate::kinds::variant::constraints::greater::Greater;
use crate::kinds::variant::model::{is_single, largest, smallest};
use crate::kinds::variant::search::SignedSquare;
use crate::shared::generate::Job;
use crate::shared::latin::Latin;
use crate::{Cell, Grid, Variant};

#[derive(Clone, Copy)]
enum Clue<'a> {
    /// The greater cell, and the smaller.
    Sign([Cell; 2]),
    Givens(&'a [Cell]),
}

/// It keeps the givens that `square` has. Others are added only once it has `quota` signs.
pub(super) fn easy(
    mut square: Latin,
    solution: &Grid,
    quota: usize,
    squares: &Squares,
    job: &mut Job,
) -> Result<Variant, Stopped> {
    let mut board = SignedSquare::new(&square, job.simd());
    let given = square.givens().iter().filter(|&(_, digit)| digit != 0);
    let given: Vec<Cell> = given.map(|(cell, _)| cell).collect();
    let add = |board: &mut SignedSquare, clue: Clue| match clue {
        Clue::Sign(cells) => board.add_sign(cells),
        Clue::Givens(cells) => cells.iter().for_each(|&cell| board.give(cell, solution[cell])),
    };
    let downhill = |[a, b]: [Cell; 2]| if solution[a] > solution[b] { [a, b] } else { [b, a] };
    let mut signs = job.random.shuffled(neighbours(square.size()).map(downhill));
    // Signs between close digits make long chains, which need few other clues.
    signs.sort_by_cached_key(|&[a, b]| {
        usize::from(solution[a] - solution[b]) + job.random.below(square.size() / 2 + 1)
    });

    let mut clues = Vec::from_iter(signs.drain(..signs.len().min(quota * 2 / 5)).map(Clue::Sign));
    clues.iter().for_each(|&clue| add(&mut board, clue));
    add(&mut board, Clue::Givens(&given));
    while !board.settle() {
        job.charge(1)?;
        let narrows = |&[a, b]: &[Cell; 2]| {
            let [greater, smaller] = [a, b].map(|cell| board.candidates(cell));
            smallest(greater) <= smallest(smaller) || largest(greater) <= largest(smaller)
        };
        let clue = match signs.iter().position(narrows).filter(|_| clues.len() < quota) {
            Some(place) => Clue::Sign(signs.remove(place)),
            None => {
                let open = solution.iter().filter(|&(cell, _)| !is_single(board.candidates(cell)));
                let Some((cell, _)) = job.random.pick(&Vec::from_iter(open)) else { break };
                Clue::Givens(squares.orbit_of(cell))
            }
        };
        add(&mut board, clue);
        clues.push(clue);
    }

    // The givens come last in the list, and so are the first to go.
    clues.sort_by_key(|clue| matches!(clue, Clue::Givens(_)));
    for place in (0..clues.len()).rev() {
        job.charge(1)?;
        let clue = clues.remove(place);
        board.clear();
        clues.iter().chain(&[Clue::Givens(&given)]).for_each(|&clue| add(&mut board, clue));
        if !board.settle() {
            clues.push(clue);
        }
    }

    let mut signs = Vec::new();
    for clue in clues {
        match clue {
            Clue::Sign(cells) => signs.push(cells),
            Clue::Givens(cells) => give(&mut square, cells, solution),
        }
    }
    signs.sort_unstable();
    let signs = signs.into_iter().map(|cells| Greater { cells: cells.to_vec() }.into());
    Ok(Variant::from_checked(square, signs.collect()))
}
