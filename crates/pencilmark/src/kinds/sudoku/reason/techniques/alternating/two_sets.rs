//! Two almost locked sets that cannot both hold `x`, their *restricted common*. One of them lacks
//! it, and so holds all its other values. So if both have `z`, one of them holds that.

use std::ops::ControlFlow;

use super::path::{Bond, Path, Strong, weak_link};
use crate::ground::words::list;
use crate::kinds::sudoku::reason::survey::{AlmostLockedSet, Survey};
use crate::shared::latin::reason::wording::{concluding, either, values_of};
use crate::shared::latin::reason::{CandidateGrid, Pattern, Visitor};
use crate::shared::reason::{Basis, Family};
use crate::{Candidate, Cell, Premises, Step, Technique, Values};

pub(crate) const ALS_XZ: Technique =
    Technique::new("als-xz", "ALS-XZ").of(Family::AlmostLockedSets, Basis::Links).modern();
pub(crate) const WXYZ_WING: Technique =
    Technique::new("wxyz-wing", "WXYZ-wing").of(Family::Wings, Basis::Cells).modern();

type Pair<'a> = [&'a AlmostLockedSet; 2];

/// Passes to `visit` each two sets with at most `most` cells between them, and their `x` and `z`.
fn each_pair<'a>(
    survey: &'a Survey,
    most: usize,
    visit: &mut dyn FnMut(Pair<'a>, u8, u8) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let sets = survey.sets();
    for (place, b) in sets.iter().enumerate().take_while(|(_, b)| b.size < most) {
        survey.poll()?;
        for a in sets[..place].iter().take_while(|a| a.size + b.size <= most) {
            let common = a.values & b.values;
            let is_restricted = |&x: &u8| weak_link(survey, a.group(x), b.group(x)).is_some();
            for x in common.iter().filter(is_restricted) {
                (common - Values::only(x)).iter().try_for_each(|z| visit([a, b], x, z))?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// If `z` is a restricted common too, the sets are doubly linked, and the chain is a loop.
pub(crate) fn als_xz(survey: &Survey, visit: &mut Visitor) -> ControlFlow<()> {
    let mut victims = Vec::new();
    each_pair(survey, usize::MAX, &mut |[a, b], x, z| {
        let strong =
            |set, off, on| Strong { bond: Bond::of(set), off: *set.group(off), on: *set.group(on) };
        let path = Path { survey, links: &[strong(a, z, x), strong(b, x, z)], names: [ALS_XZ; 2] };
        victims.clear();
        path.removals(survey.board, &mut victims);
        if victims.is_empty() || b.size == 1 { ControlFlow::Continue(()) } else { visit(&path) }
    })
}

/// The case of four cells with four values, which players see as one pattern.
pub(crate) fn wxyz_wing(survey: &Survey, visit: &mut Visitor) -> ControlFlow<()> {
    each_pair(survey, 4, &mut |[a, b], x, z| {
        let (cells, seen) = (a.cells | b.cells, a.group(z).seen & b.group(z).seen);
        let is_wing = a.values & b.values == Values::from_iter([x, z])
            && (a.values | b.values).len() == 4
            && cells.len() == 4;
        if !is_wing || seen.is_empty() {
            return ControlFlow::Continue(());
        }
        visit(&Wing { cells: survey.named(cells), victims: survey.candidates(seen, z).collect() })
    })
}

struct Wing {
    cells: Vec<Cell>,
    victims: Vec<Candidate>,
}

impl Pattern for Wing {
    fn technique(&self, _: &CandidateGrid) -> Technique {
        WXYZ_WING
    }

    fn removals(&self, _: &CandidateGrid, out: &mut Vec<Candidate>) {
        out.extend(&self.victims);
    }

    fn premises(&self, board: &CandidateGrid) -> Premises {
        let cells = self.cells.clone();
        Premises { candidates: board.candidates_in(&cells), cells, ..Premises::default() }
    }
}

pub(crate) fn say_wxyz_wing(step: &Step) -> Option<String> {
    let (Premises { cells, candidates, .. }, z) = (&step.premises, step.remove.first()?.value);
    let (values, holders) = (values_of(candidates), candidates.iter().filter(|it| it.value == z));
    concluding(
        format!(
            "{} can only hold {}. Each of {} fits in them at most once, as its places see each other. \
             That fills only three cells, and {} must be {z}",
            list(cells),
            list(values.iter()),
            list((values - Values::only(z)).iter()),
            either(holders.map(|holder| holder.cell))
        ),
        step,
    )
}
