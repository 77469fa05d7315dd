//! The rectangles whose values could be swapped.

use std::ops::ControlFlow;

use crate::kinds::sudoku::reason::survey::Survey;
use crate::{Cell, Values};

/// In order round the rectangle.
pub(super) type Corners = [Cell; 4];

pub(super) fn each(
    survey: &Survey,
    visit: &mut dyn FnMut(Corners) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let (geometry, size) = (survey.board.geometry(), survey.board.size());
    // A cell's box is the first of its houses.
    let share_box = |a, b| geometry.houses_of(a).next() == geometry.houses_of(b).next();
    let pairs =
        || (0..size).flat_map(move |first| (first + 1..size).map(move |last| (first, last)));
    for (top, bottom) in pairs() {
        for (left, right) in pairs() {
            let corners = [(top, left), (top, right), (bottom, right), (bottom, left)];
            let corners = corners.map(|(row, column)| Cell::new(row, column));
            if corners.iter().all(|&corner| survey.givens[corner] == 0)
                && share_box(corners[0], corners[1]) != share_box(corners[0], corners[3])
            {
                visit(corners)?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// The same for those that are empty and have a corner with just two candidates, which comes first.
/// With them come the values of the corners in a way to fill them that could be swapped.
pub(super) fn each_open(
    survey: &Survey,
    visit: &mut dyn FnMut(Corners, [u8; 4]) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let candidates = |cell| survey.board.candidates(cell);
    each(survey, &mut |mut corners| {
        let mut tried = Vec::new();
        for _ in 0..4 {
            corners.rotate_left(1);
            let pair: Values = candidates(corners[0]);
            if pair.len() != 2 || tried.contains(&pair) {
                continue;
            }
            tried.push(pair);
            for (a, b) in pair.iter().zip(pair.iter().skip(1).chain(pair.iter())) {
                let values = [a, b, a, b];
                if corners.iter().zip(values).all(|(&cell, value)| candidates(cell).contains(value))
                {
                    visit(corners, values)?;
                }
            }
        }
        ControlFlow::Continue(())
    })
}
