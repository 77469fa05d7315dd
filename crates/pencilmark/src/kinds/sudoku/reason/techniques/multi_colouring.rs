//! Multi-colouring. Colour two clusters of one value, each as in simple colouring. If a colour of
//! one sees a colour of the other, they are not both true, so one of their opposites is. A candidate
//! that sees both opposites is false. And a colour that sees both colours of the other cluster is
//! false altogether.

use std::ops::ControlFlow;

use super::colouring::{Colouring, clusters};
use crate::ground::words::list;
use crate::shared::latin::reason::wording::concluding;
use crate::shared::latin::reason::{CandidateGrid, Pattern, Visitor};
use crate::shared::reason::{Basis, Family};
use crate::{Candidate, Premises, Step, Technique};

pub(crate) const MULTI_COLOURING: Technique = Technique::new("multi-colouring", "Multi-colouring")
    .of(Family::Colouring, Basis::Places)
    .modern();

/// Two clusters, each with a colour that sees the other's.
struct Bridge<'a>([(&'a Colouring, usize); 2]);

pub(crate) fn find(
    board: &CandidateGrid,
    victim: Candidate,
    visit: &mut Visitor,
) -> ControlFlow<()> {
    let (clusters, mut victims) = (clusters(board, victim.value), Vec::new());
    let colours = || clusters.iter().flat_map(|cluster| [(cluster, 0), (cluster, 1)]);
    for a in colours() {
        for b in colours().filter(|&b| !std::ptr::eq(a.0, b.0) && touch(board, a, b)) {
            victims.clear();
            Bridge([a, b]).removals(board, &mut victims);
            if victims.contains(&victim) {
                visit(&Bridge([a, b]))?;
            }
        }
    }
    ControlFlow::Continue(())
}

fn touch(board: &CandidateGrid, a: (&Colouring, usize), b: (&Colouring, usize)) -> bool {
    a.0.candidates(a.1).any(|candidate| b.0.sees(board, candidate.cell, b.1))
}

impl Pattern for Bridge<'_> {
    fn technique(&self, _: &CandidateGrid) -> Technique {
        MULTI_COLOURING
    }

    fn removals(&self, board: &CandidateGrid, out: &mut Vec<Candidate>) {
        let [(a, of_a), (b, of_b)] = self.0;
        if touch(board, (a, of_a), (b, 1 - of_b)) {
            return out.extend(a.candidates(of_a));
        }
        let rivals = a.candidates(1 - of_a).flat_map(|candidate| board.rivals(candidate));
        out.extend(rivals.filter(|rival| b.sees(board, rival.cell, 1 - of_b)));
    }

    fn size(&self) -> usize {
        self.0.iter().map(|(cluster, _)| cluster.joins.len()).sum()
    }

    /// `houses` are the joins. `sets` are the two colours of each cluster, first the one that sees
    /// the other cluster.
    fn premises(&self, board: &CandidateGrid) -> Premises {
        let mut premises = Premises::default();
        for (cluster, seeing) in self.0 {
            premises.houses.extend(cluster.joins.iter().map(|&house| board.geometry().name(house)));
            for colour in [seeing, 1 - seeing] {
                premises.candidates.extend(cluster.candidates(colour));
                premises.sets.push(cluster.colours[colour].clone());
            }
        }
        premises.houses.sort_unstable();
        premises.sets.iter_mut().for_each(|colour| colour.sort_unstable());
        premises
    }
}

pub(crate) fn say(step: &Step) -> Option<String> {
    let [a, b, c, d] = &step.premises.sets[..] else { return None };
    let &Candidate { cell, value } = step.remove.first()?;
    let reason = match a.contains(&cell) {
        true => "A sees both C and D",
        false => "A sees C, and so B or D is true. A cell that sees both of those cannot have it",
    };
    let [a, b, c, d] = [a, b, c, d].map(list);
    concluding(
        format!(
            "By the houses where it has two places, the {value} is in {a} (colour A), or else in {b} (B). \
             Likewise it is in {c} (C), or else in {d} (D). {reason}"
        ),
        step,
    )
}
