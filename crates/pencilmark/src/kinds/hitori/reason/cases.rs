//! The board as arguments by cases see it. Their simple rules are those of the table.

use super::colouring::{Colouring, Why};
use super::sentence::colour;
use super::spot::{OPEN, SHADED, claim, parts};
use super::table::{Finder, SCALE, TABLE};
use crate::ground::budget::{Meter, Stopped};
use crate::shared::reason::table::row_of;
use crate::shared::reason::trial::{ChainWording, Claim, Scale, TrialState};
use crate::{Candidate, Cause, Hitori, Link};

impl TrialState for Colouring {
    type Why = Why;
    const SCALE: Scale = SCALE;

    fn claim_count(&self) -> usize {
        2 * self.colours.len()
    }

    fn undecided(&self) -> Vec<Claim> {
        self.all(OPEN).map(|spot| claim(spot, SHADED)).collect()
    }

    fn knows(&self, claim: Claim) -> bool {
        let (spot, colour) = parts(claim);
        self.colours[spot] == colour
    }

    fn learn(&mut self, learnt: Claim, follows: &mut Vec<(Claim, Why)>) {
        self.colour(learnt, follows);
    }

    fn forget(&mut self, claim: Claim) {
        self.uncolour(claim);
    }

    fn justify(
        &mut self,
        (consequence, why): (Claim, Why),
        _: &dyn Fn(Claim) -> bool,
        _: &Meter,
    ) -> Result<(Cause, Vec<Claim>), Stopped> {
        let mut rows = TABLE.iter();
        let row =
            rows.find(|row| matches!(row.finder, Finder::Simple(rule, _) if rule == why.rule()));
        let step =
            self.step(&[parts(consequence).0], why, row.expect("each rule has a row").rung());
        let known = step.premises.candidates.iter();
        let grounds = known.map(|known| claim(self.spot(known.cell), known.value)).collect();
        Ok((Cause::Step(Box::new(step)), grounds))
    }

    fn read(&self, claim: Claim) -> (Candidate, bool) {
        (self.candidate(claim), true)
    }
}

impl ChainWording for Hitori {
    fn claim(&self, Candidate { cell, value }: Candidate, holds: bool) -> String {
        format!("{cell} is {}", colour(value ^ u8::from(!holds)))
    }

    fn because(&self, link: &Link) -> String {
        let Cause::Step(step) = &link.cause else { return String::new() };
        match row_of(TABLE, step.technique).map(|row| &row.finder) {
            Some(Finder::Simple(_, briefly)) => briefly(&step.premises),
            _ => String::new(),
        }
    }
}
