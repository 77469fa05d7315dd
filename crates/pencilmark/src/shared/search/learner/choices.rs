//! Groups in which exactly one literal is true, each kept as a bit mask.
//!
//! All the rules of a Latin square are such groups. Masks are quicker to set up than the equivalent
//! clauses, and when a literal turns false there is no new watch to look for.

use std::array::from_fn;

use super::Literal;
use super::trail::{Conflict, Reason, Trail};
use crate::ground::lists::Lists;
use crate::ground::values::ones;

/// The most literals that a choice can have.
pub(super) const WIDEST: usize = 31;
/// Set in the mask of a choice that has its true literal.
const MADE: u32 = 1 << WIDEST;

/// The masks are padded to runs of this many, each of which is tested at once, with no branch.
const RUN: usize = 16;

pub(super) struct Choices {
    members: Lists<Literal>,
    /// For each choice, a bit for each member that is not false, and [`MADE`].
    masks: Vec<u32>,
    /// For each variable, its choices.
    memberships: Lists<Membership>,
}

#[derive(Clone, Copy)]
struct Membership {
    choice: u32,
    member: Literal,
    bit: u32,
}

impl Choices {
    pub(super) fn new(variables: usize, members: Lists<Literal>) -> Self {
        let memberships = (0..).zip(members.iter()).flat_map(|(choice, members)| {
            let membership = move |(at, &member)| Membership { choice, member, bit: 1_u32 << at };
            members
                .iter()
                .enumerate()
                .map(membership)
                .map(|membership| (membership.member.variable(), membership))
        });
        let memberships = Lists::sorted(variables, memberships);
        let mut masks = Vec::from_iter(members.iter().map(|members| (1 << members.len()) - 1));
        masks.resize(masks.len().next_multiple_of(RUN), MADE);
        Self { members, masks, memberships }
    }

    pub(super) fn members(&self, choice: u32) -> &[Literal] {
        self.members.get(choice as usize)
    }

    /// The members of the choices that are down to two.
    pub(super) fn pairs(&self) -> impl Iterator<Item = Literal> {
        let has_two = |mask: u32| {
            let rest = mask & mask.wrapping_sub(1);
            (mask < MADE) & (rest & rest.wrapping_sub(1) == 0)
        };
        let runs = self.masks.as_chunks::<RUN>().0.iter().enumerate();
        let choices = runs.flat_map(move |(run, masks)| {
            let bits: [u32; RUN] = from_fn(|at| if has_two(masks[at]) { 1 << at } else { 0 });
            ones(bits.iter().fold(0, |all, bit| all | bit).into()).map(move |at| RUN * run + at)
        });
        choices.flat_map(|choice| {
            let (mask, members) = (self.masks[choice], self.members.get(choice));
            [mask.trailing_zeros(), mask.ilog2()].map(|place| members[place as usize])
        })
    }

    /// Propagates that `literal` is true. It updates every mask even after a conflict, so that
    /// [`undo`](Self::undo) can reverse it exactly.
    #[inline]
    pub(super) fn propagate(
        &mut self,
        literal: Literal,
        trail: &mut Trail,
    ) -> Result<(), Conflict> {
        let mut outcome = Ok(());
        let mut require = |literal, reason| {
            if let Err(conflict) = trail.require(literal, reason) {
                outcome = outcome.and(Err(conflict));
            }
        };
        for &Membership { choice, member, bit } in self.memberships.get(literal.variable()) {
            let mask = &mut self.masks[choice as usize];
            if member == literal {
                let members = self.members.get(choice as usize);
                for rival in ones((*mask & !bit & !MADE).into()) {
                    require(!members[rival], Reason::Literal(literal));
                }
                *mask ^= MADE;
            } else {
                *mask ^= bit;
                if *mask & mask.wrapping_sub(1) == 0 {
                    let last = self.members.get(choice as usize)[mask.trailing_zeros() as usize];
                    require(last, Reason::Choice(choice));
                }
            }
        }
        outcome
    }

    /// Takes back one call of [`propagate`](Self::propagate).
    #[inline]
    pub(super) fn undo(&mut self, literal: Literal) {
        for membership in self.memberships.get(literal.variable()) {
            self.masks[membership.choice as usize] ^=
                if membership.member == literal { MADE } else { membership.bit };
        }
    }
}
