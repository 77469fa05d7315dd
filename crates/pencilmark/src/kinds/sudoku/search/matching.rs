//! The pigeonhole principle, which clauses alone take exponential time to rediscover.
//!
//! A solution pairs each need of one family with a different need of another: the cells of a row
//! with its digits, or the rows in which a digit must stand with the columns. So there is no
//! solution if some needs of the first can reach only fewer needs of the second.

use super::cover::{Cover, NO_NEED};
use crate::shared::search::learner::{Conflict, Literal, Trail};

/// A pairing of two families. It is repaired when it is checked, and needs no undoing.
pub(super) struct Matching {
    left: usize,
    right: usize,
    /// The needs on the left, which must all be paired.
    needs: Vec<u16>,
    /// For each need on either side, the candidate that last paired it.
    mates: Vec<Option<Literal>>,
    /// The needs on the right that the present repair has tried. They are never more than a house.
    tried: Vec<u16>,
}

impl Matching {
    /// One for each two families. A diagonal is paired only with those that cover the board.
    pub(super) fn all(cover: &Cover) -> Vec<Self> {
        let mut matchings = Vec::new();
        for (left, needs) in cover.families.iter().enumerate() {
            let mut needs = needs.clone();
            needs.sort_unstable();
            needs.dedup();
            needs.retain(|&need| need != NO_NEED);
            for right in 0..left.min(4) {
                let (needs, mates) = (needs.clone(), vec![None; cover.suppliers.count()]);
                matchings.push(Self { left, right, needs, mates, tried: Vec::new() });
            }
        }
        matchings
    }

    /// Fails if the candidates that are not false cannot pair every need on the left.
    pub(super) fn check(&mut self, cover: &Cover, trail: &mut Trail) -> Result<(), Conflict> {
        for index in 0..self.needs.len() {
            let need = self.needs[index];
            self.tried.clear();
            if self.partner(cover, trail, need, self.right).is_none()
                && !self.pair(cover, trail, need)
            {
                let causes = self.shortage(cover, trail, need);
                return Err(trail.conflict(causes));
            }
        }
        Ok(())
    }

    /// The need of `family` with which `need` is still paired.
    #[inline]
    fn partner(&self, cover: &Cover, trail: &Trail, need: u16, family: usize) -> Option<u16> {
        let mate = self.mates[usize::from(need)].filter(|&mate| !trail.is_false(mate))?;
        let partner = cover.families[family][mate.variable()];
        (self.mates[usize::from(partner)] == Some(mate)).then_some(partner)
    }

    /// Finds `need` a partner, if need be by moving others on to new partners.
    fn pair(&mut self, cover: &Cover, trail: &Trail, need: u16) -> bool {
        for &candidate in cover.suppliers.get(need.into()) {
            let wanted = cover.families[self.right][candidate.variable()];
            if trail.is_false(candidate) || self.tried.contains(&wanted) {
                continue;
            }
            self.tried.push(wanted);
            let holder = self.partner(cover, trail, wanted, self.left);
            if holder.is_none_or(|holder| self.pair(cover, trail, holder)) {
                self.mates[usize::from(need)] = Some(candidate);
                self.mates[usize::from(wanted)] = Some(candidate);
                return true;
            }
        }
        false
    }

    /// The causes of the conflict when `need` cannot be paired. It and the holders of the tried
    /// needs outnumber those needs by one, and all their other candidates are false.
    fn shortage(&self, cover: &Cover, trail: &Trail, need: u16) -> Vec<Literal> {
        let holders = self.tried.iter().filter_map(|&it| self.partner(cover, trail, it, self.left));
        let candidates = holders.chain([need]).flat_map(|need| cover.suppliers.get(need.into()));
        let leads_elsewhere =
            |it: &&Literal| !self.tried.contains(&cover.families[self.right][it.variable()]);
        candidates.filter(leads_elsewhere).map(|&candidate| !candidate).collect()
    }
}
