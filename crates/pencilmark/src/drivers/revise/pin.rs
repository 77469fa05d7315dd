//! A first mend: one solution is chosen, and each rival that turns up is ruled out.

use super::corrections::Correction;
use super::mend::{Mend, Mender};
use super::trials::Trial;
use crate::shared::amend::Change;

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
        for _ in 0..200 + 4 * target.values().len() {
            let draft = kind.amended(&changes);
            let rival = match self.trials.solve(&draft, 4 * self.trials.usual) {
                Trial::Unique(only) => return Some(Mend::new(&changes, dropped, only)),
                Trial::Multiple(first, other) => Some(if first == target { other } else { first }),
                Trial::Undecided if !self.trials.is_stopped() => None,
                _ => return None,
            };
            let draft = draft.as_dyn();
            let parting: Vec<Change> = match rival {
                // More clues of any sort make the draft easier to decide.
                None => draft.parting(&target, &draft.start(), self.random),
                Some(rival) => match draft.parting(&target, &rival, self.random) {
                    // The rival only shades more, so it is the one that can be made unique.
                    parting if parting.is_empty() => {
                        target = rival;
                        continue;
                    }
                    parting => parting,
                },
            };
            for change @ (place, _) in parting {
                match orbits.iter().find(|orbit| orbit.contains(&place)) {
                    Some(orbit) => changes.extend(kind.refilling(orbit, &target)),
                    None => changes.push(change),
                }
            }
        }
        None
    }
}
