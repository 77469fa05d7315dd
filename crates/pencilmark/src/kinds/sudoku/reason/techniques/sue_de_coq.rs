//! Sue de Coq. Take some cells where a box and a line cross, the *core*, with a *wing* of further
//! cells in each. Each value fits in them once, or twice if only the two wings have it. If that makes
//! just as many as there are cells, every value is used as often as it fits, and so is missing from
//! the rest of the house that holds its places.

use std::ops::ControlFlow;

use crate::ground::words::list;
use crate::kinds::sudoku::reason::survey::{CellSet, Subset, Survey};
use crate::shared::latin::reason::wording::{concluding, values_in};
use crate::shared::latin::reason::{CandidateGrid, Pattern, Visitor};
use crate::shared::reason::{Basis, Family};
use crate::{Candidate, Cell, Premises, Step, Technique, Values};

pub(crate) const SUE_DE_COQ: Technique =
    Technique::new("sue-de-coq", "Sue de Coq").of(Family::AlmostLockedSets, Basis::Cells).modern();

/// The most cells in a core or in a wing.
const LARGEST: usize = 4;

struct SueDeCoq<'a> {
    survey: &'a Survey<'a>,
    core: Subset,
    /// The box and the line, each with its wing.
    wings: [(usize, Subset); 2],
}

pub(crate) fn find(survey: &Survey, visit: &mut Visitor) -> ControlFlow<()> {
    let boxes = survey.board.geometry().boxes();
    for block in boxes.clone() {
        survey.poll()?;
        for line in boxes.end..survey.houses.len() {
            let mut cores = Vec::new();
            survey.each_subset(survey.houses[block] & survey.houses[line], LARGEST, &mut |core| {
                cores.extend((core.size > 1 && core.values.len() > core.size + 1).then_some(core));
                true
            });
            cores.into_iter().try_for_each(|core| with_core(survey, core, [block, line], visit))?;
        }
    }
    ControlFlow::Continue(())
}

fn with_core(
    survey: &Survey,
    core: Subset,
    houses: [usize; 2],
    visit: &mut Visitor,
) -> ControlFlow<()> {
    let [in_box, in_line] = houses.map(|house| wings(survey, core, house));
    let mut victims = Vec::new();
    for &(a, taken_by_a) in &in_box {
        for &(b, taken_by_b) in &in_line {
            let fits = core.size + taken_by_a + taken_by_b == core.values.len()
                && (a.values & b.values & core.values).is_empty()
                && !a.cells.meets(b.cells);
            if fits {
                let found = SueDeCoq { survey, core, wings: [(houses[0], a), (houses[1], b)] };
                found.removals(survey.board, &mut victims);
                if victims.drain(..).len() > 0 {
                    visit(&found)?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

/// The sets of cells in a house that must take some of the core's values, each with how many.
fn wings(survey: &Survey, core: Subset, house: usize) -> Vec<(Subset, usize)> {
    let mut wings = Vec::new();
    survey.each_subset(survey.houses[house] - core.cells, LARGEST, &mut |wing| {
        let own = (wing.values - core.values).len();
        wings.extend((own < wing.size).then(|| (wing, wing.size - own)));
        own < LARGEST
    });
    wings
}

impl SueDeCoq<'_> {
    fn cells(&self) -> CellSet {
        self.core.cells | self.wings[0].1.cells | self.wings[1].1.cells
    }
}

impl Pattern for SueDeCoq<'_> {
    fn technique(&self, _: &CandidateGrid) -> Technique {
        SUE_DE_COQ
    }

    fn removals(&self, _: &CandidateGrid, out: &mut Vec<Candidate>) {
        let [a, b] = self.wings;
        for ((house, wing), (_, other)) in [(a, b), (b, a)] {
            let rest = self.survey.houses[house] - self.cells();
            let used = wing.values | (self.core.values - other.values);
            out.extend(used.iter().flat_map(|value| self.survey.candidates(rest, value)));
        }
    }

    fn size(&self) -> usize {
        self.cells().len()
    }

    /// `sets` are the core, and the wings in the two `houses`.
    fn premises(&self, board: &CandidateGrid) -> Premises {
        let ([a, b], cells) = (self.wings, self.survey.named(self.cells()));
        Premises {
            houses: [a.0, b.0].map(|house| board.geometry().name(house)).to_vec(),
            sets: [self.core, a.1, b.1].map(|set| self.survey.named(set.cells)).to_vec(),
            candidates: board.candidates_in(&cells),
            cells,
            ..Premises::default()
        }
    }
}

pub(crate) fn say(step: &Step) -> Option<String> {
    let Premises { houses, sets, cells, candidates, .. } = &step.premises;
    let ([block, line], [core, in_box, in_line]) = (&houses[..], &sets[..]) else { return None };
    let values = |cells: &[Cell]| {
        cells.iter().fold(Values::NONE, |all, &cell| all | values_in(candidates, cell))
    };
    let twice = match values(in_box) & values(in_line) {
        Values::NONE => String::new(),
        both => format!(", except {}, once in each house", list(both.iter())),
    };
    concluding(
        format!(
            "Take {}, with {} in {block} and {} in {line}. These {} cells can only hold {}, and each \
             of those fits only once{twice}. All of them are needed",
            list(core),
            list(in_box),
            list(in_line),
            cells.len(),
            list(values(cells).iter())
        ),
        step,
    )
}
