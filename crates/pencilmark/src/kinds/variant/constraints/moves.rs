//! Anti-knight and anti-king.

use super::answer::{Answer, Board};
use super::rule::{Rule, fields};
use super::words::Words;
use crate::kinds::variant::model::Model;
use crate::shared::latin::Houses;
use crate::shared::marking::Marking;
use crate::{Cell, Malformed};

// Half of each piece's moves, which give each two cells once.
const KNIGHT: &[(i8, i8)] = &[(1, -2), (1, 2), (2, -1), (2, 1)];
const KING: &[(i8, i8)] = &[(0, 1), (1, -1), (1, 0), (1, 1)];

fields! {
    /// Cells a knight's move apart differ.
    AntiKnight {}
}

impl Rule for AntiKnight {
    fn validate(&self, _: &Houses) -> Result<(), Malformed> {
        Ok(())
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        answer.unless_each(answer.board.pairs(KNIGHT), |a, b| a != b)
    }

    fn sentence(&self, _: usize) -> String {
        "Anti-knight: cells a knight's move apart hold different digits.".into()
    }

    fn words(&self, _: usize) -> Words {
        Words::new("the anti-knight rule", "makes cells a knight's move apart differ")
    }

    fn marking(&self, _: &Houses) -> Marking {
        Marking::new("Anti-knight", &[])
    }

    fn lower(&self, board: &Board<'_>, model: &mut Model) {
        board.pairs(KNIGHT).for_each(|pair| model.differ(pair));
    }
}

fields! {
    /// Cells a king's move apart differ.
    AntiKing {}
}

impl Rule for AntiKing {
    fn validate(&self, _: &Houses) -> Result<(), Malformed> {
        Ok(())
    }

    fn faults(&self, answer: &Answer<'_>) -> Vec<Cell> {
        answer.unless_each(answer.board.pairs(KING), |a, b| a != b)
    }

    fn sentence(&self, _: usize) -> String {
        "Anti-king: cells a king's move apart hold different digits.".into()
    }

    fn words(&self, _: usize) -> Words {
        Words::new("the anti-king rule", "makes cells a king's move apart differ")
    }

    fn marking(&self, _: &Houses) -> Marking {
        Marking::new("Anti-king", &[])
    }

    fn lower(&self, board: &Board<'_>, model: &mut Model) {
        board.pairs(KING).for_each(|pair| model.differ(pair));
    }
}
