//! A checker of steps. It knows nothing of how they are found: a kind says by brute force what
//! follows from some premises, and chains are followed here link by link.

use crate::{Candidate, Cause, Chain, Grid, Link, Position, Puzzle, Step, Values};

/// The values that each cell may still have. A filled cell has one.
#[derive(Clone)]
pub(crate) struct Known(pub(crate) Grid<Values>);

impl Known {
    pub(crate) fn at(position: &Position) -> Self {
        let (entries, mut values) = (position.entries(), position.candidates());
        for (cell, entry) in entries.iter().filter(|&(_, entry)| entry != position.blank()) {
            values.set(cell, Values::only(entry));
        }
        Self(values)
    }

    /// Whether the candidate is known to hold, or known not to.
    pub(crate) fn has(&self, Candidate { cell, value }: Candidate, holds: bool) -> bool {
        self.0[cell].iter().all(|possible| (possible == value) == holds)
    }

    fn with<'a>(&self, links: impl Iterator<Item = &'a Link>) -> Self {
        let mut known = self.0.clone();
        for &Link { candidate: Candidate { cell, value }, holds, .. } in links {
            known.set(cell, known[cell].iter().filter(|&v| (v == value) == holds).collect());
        }
        Self(known)
    }
}

/// The rules of a kind, applied by brute force.
pub(crate) trait Logic {
    /// Whether the premises of a step without chains are true, and force a claim.
    fn forces(&self, known: &Known, step: &Step, claim: (Candidate, bool)) -> bool;

    /// Whether a link follows from the rule of one cell or of one house.
    fn follows(&self, _: &Known, _: &Link) -> bool {
        false
    }

    fn proves(&self, known: &Known, step: &Step) -> bool {
        let placed = step.place.iter().map(|&candidate| (candidate, true));
        let mut claims = placed.chain(step.remove.iter().map(|&candidate| (candidate, false)));
        let chains = &step.premises.chains;
        let assumes = |chain: &Chain| known.with(chain.links.iter().take(1));
        let is_void = |known: Known| known.0.values().contains(&Values::NONE);
        // The case in which a chain's assumption is false.
        let otherwise = |chain: &Chain| {
            known.with([Link { holds: !chain.links[0].holds, ..chain.links[0].clone() }].iter())
        };
        let reaches = |chain: &Chain| known.with(chain.links.iter());
        chains.iter().all(|chain| self.is_sound(known, chain))
            && claims.all(|(candidate, holds)| match &chains[..] {
                [] => self.forces(known, step, (candidate, holds)),
                [only] => is_void(reaches(only)) && otherwise(only).has(candidate, holds),
                [one, other] => {
                    otherwise(one).0 == assumes(other).0
                        && chains.iter().all(|case| reaches(case).has(candidate, holds))
                }
                _ => false,
            })
    }

    /// Whether each link after the first follows from the earlier links that it names.
    fn is_sound(&self, known: &Known, chain: &Chain) -> bool {
        chain.links.iter().enumerate().all(|(place, link)| {
            let known = known.with(link.from.iter().map(|&from| &chain.links[..place][from]));
            match &link.cause {
                Cause::Assumed => place == 0,
                Cause::Step(inner) => {
                    let claims = if link.holds { &inner.place } else { &inner.remove };
                    claims.contains(&link.candidate) && self.proves(&known, inner)
                }
                _ => self.follows(&known, link),
            }
        })
    }
}

/// Checks each step on the board that those before it leave.
pub(crate) fn replay(logic: &impl Logic, puzzle: &Puzzle, steps: &[Step]) {
    steps.iter().fold(Position::new(puzzle.clone()), |position, step| {
        assert!(logic.proves(&Known::at(&position), step), "{step:?} on {position:?}");
        position.after(step).unwrap()
    });
}
