//! A first mend: one solution is chosen, and each rival that turns up is ruled out.

use super::corrections::Correction;
use super::mend::{Mend, Mender};
use super::trials::Trial;
use crate::shared::amend::Change;

/// The nodes that a draft may take at first, and at most.
const FIRST_ALLOWANCE: u64 = 4000;
const LAST_ALLOWANCE: u64 = 10_000_000;
/// How many rivals are ruled out before giving up, besides four for each cell.
const SPARE_ROUNDS: usize = 200;

impl Mender<'_> {
    /// It fails only if the caller's budget runs out, or if renumbering a shading puzzle keeps
    /// letting old rivals back in.
    pub(super) fn pin(
        &mut self,
        Correction { dropped, solution, .. }: &Correction,
    ) -> Option<Mend> {
        let (kind, mut target) = (self.puzzle.as_dyn(), solution.clone());
        let mut changes = kind.refilling(dropped, &target);
        let orbits: Vec<_> = self.open_groups().into_iter().filter(|it| it.len() > 1).collect();
        let (mut allowance, mut doubts) = (FIRST_ALLOWANCE, 0);
        for _ in 0..SPARE_ROUNDS + 4 * target.values().len() {
            let draft = kind.amended(&changes);
            let (trial, draft) = (self.trials.solve(&draft, allowance), draft.as_dyn());
            let ruling_out: Vec<Change> = match trial {
                Trial::Unique(only) => return Some(Mend::new(&changes, dropped, only)),
                Trial::Multiple(first, other) => {
                    let rival = if first == target { other } else { first };
                    let ruling_out = draft.ruling_out(&target, &rival, self.random);
                    if ruling_out.is_empty() {
                        // The rival only shades more, so it is the one that can be made unique.
                        target = rival;
                    }
                    ruling_out
                }
                // Any further clues make the draft easier to decide. Those in excess are pruned.
                Trial::Undecided if !self.trials.is_stopped() => {
                    doubts += usize::from(self.only_adds());
                    allowance += allowance / 4;
                    if allowance > LAST_ALLOWANCE {
                        return None;
                    }
                    let blank = draft.start();
                    (0..doubts)
                        .flat_map(|_| draft.ruling_out(&target, &blank, self.random))
                        .collect()
                }
                _ => return None,
            };
            for change @ (place, _) in ruling_out {
                match orbits.iter().find(|orbit| orbit.contains(&place)) {
                    Some(orbit) => changes.extend(kind.refilling(orbit, &target)),
                    None => changes.push(change),
                }
            }
        }
        None
    }
}
