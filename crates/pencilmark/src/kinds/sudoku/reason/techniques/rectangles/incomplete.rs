//! Unique rectangles of types 1 to 4 in which a corner has lost one of the two values.

use std::ops::ControlFlow;

use super::corners;
use crate::kinds::sudoku::reason::survey::Survey;
use crate::kinds::sudoku::reason::techniques::deadly::DeadlyPattern;
use crate::kinds::sudoku::reason::techniques::loops::RECTANGLES;
use crate::shared::latin::reason::Visitor;
use crate::shared::latin::reason::wording::{cells_of, values_of};

pub(crate) fn find(survey: &Survey, visit: &mut Visitor) -> ControlFlow<()> {
    let board = survey.board;
    corners::each_open(survey, &mut |corners, _| {
        let (pair, mut extras) = (board.candidates(corners[0]), board.candidates_in(&corners));
        let all = extras.len();
        extras.retain(|candidate| !pair.contains(candidate.value));
        let is_whole = all - extras.len() == 8;
        let mut found = Vec::new();
        if !is_whole && (cells_of(&extras).len() <= 2 || values_of(&extras).len() == 1) {
            DeadlyPattern {
                cells: corners.to_vec(),
                extras,
                pair: Some(pair),
                techniques: RECTANGLES,
            }
            .eliminations(board, &mut found);
        }
        found.iter().try_for_each(|elimination| visit(elimination))
    })
}
