//! Why each link of a chain follows.

use super::Cases;
use super::claims::{stands, unpack};
use crate::kinds::variant::model::{CellSet, Digits, each_digit, only, smallest};
use crate::kinds::variant::reason::part::Part;
use crate::kinds::variant::reason::table::{LINK_BY_EQUATION, LINK_BY_PAIR, LINK_BY_PART};
use crate::shared::reason::Rung;
use crate::shared::reason::trial::{Claim, TrialState};
use crate::{Cause, Premises, Step};

impl Cases<'_> {
    /// The claims that a link depends on. A single needs all its `rivals` to be false, and an
    /// elimination needs one of them to be true.
    pub(super) fn against(&self, claim: Claim, rivals: impl Iterator<Item = Claim>) -> Vec<Claim> {
        let rivals = rivals.filter(|&rival| rival != claim && rival != !claim);
        match unpack(claim) {
            (.., true) => rivals.map(|rival| !rival).collect(),
            (.., false) => rivals.filter(|&rival| self.knows(rival)).take(1).collect(),
        }
    }

    /// Few of the supposed claims by which a rule forces `claim`. For each cell it tries to do
    /// without them all, and then without each.
    pub(super) fn grounds(&self, claim: Claim, rule: &Part) -> Vec<Claim> {
        let (target, digit, holds) = unpack(claim);
        let denied = if holds { !only(digit) } else { only(digit) };
        let mut pencil = self.pencil.clone();
        // Puts digits back in a cell if the claim follows even so, and says whether it does.
        let mut loosen = |cell: u8, digits: Digits| {
            let mut doubted = pencil.clone();
            doubted[cell] |= digits;
            doubted[target] &= denied;
            let follows = rule.tighten(&mut doubted).is_none();
            pencil[cell] |= if follows { digits } else { 0 };
            follows
        };
        let mut grounds = Vec::new();
        for cell in rule.set.iter() {
            let gone = self.board.pencil[cell] & !self.pencil[cell];
            if gone == 0 || loosen(cell, gone) {
                continue;
            }
            if self.held[cell] != 0 {
                grounds.push(stands(cell, smallest(self.held[cell])));
            } else {
                let needed = each_digit(gone).filter(|&digit| !loosen(cell, only(digit)));
                grounds.extend(needed.map(|digit| !stands(cell, digit)));
            }
        }
        grounds
    }

    /// A link as a step of its own, which reads `cells`.
    pub(super) fn cause(
        &self,
        claim: Claim,
        rung: Rung,
        cells: CellSet,
        premises: Premises,
    ) -> Cause {
        let Premises { constraints, cells, .. } = self.board.premises(premises.constraints, cells);
        let premises = Premises { constraints, cells, ..premises };
        let (candidate, holds) = self.read(claim);
        let (place, remove) =
            if holds { (vec![candidate], vec![]) } else { (vec![], vec![candidate]) };
        let Rung { technique, rating } = rung;
        Cause::Step(Box::new(Step { technique, rating, place, remove, premises }))
    }

    pub(super) fn cause_by_rule(&self, claim: Claim, number: usize) -> Cause {
        let parts = &self.board.book.parts;
        if let Some((owner, part)) = parts.get(number) {
            let rung = if part.cells.len() == 2 { LINK_BY_PAIR } else { LINK_BY_PART };
            let premises = Premises { constraints: vec![*owner], ..Premises::default() };
            return self.cause(claim, rung, part.set, premises);
        }
        let equation = &self.board.equations()[number - parts.len()];
        let (houses, constraints) = (equation.houses.clone(), equation.constraints.clone());
        let premises = Premises { houses, constraints, ..Premises::default() };
        self.cause(claim, LINK_BY_EQUATION, equation.cells, premises)
    }
}
