//! Sums that follow from the puzzle's own: innies and outies.
//!
//! The digits of k houses that do not overlap add up to k times the sum of all the digits. Taking
//! away the cages that lie wholly or mostly within them leaves a sum of the few cells that those
//! cages miss, the innies, less the few by which they stick out, the outies.

use super::merge::merged_sums;
use crate::kinds::variant::model::{CellSet, Model, Sum, Term, is_single, smallest};

/// The most cells in a sum that is kept, the most that it may [cost](Equation::cost), and how many
/// are kept.
const LONGEST: u32 = 9;
const DEAREST: i32 = 40;
const MOST: usize = 40;

/// The digits of some cells, less those of others, make a total. Solved cells are left out.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Equation {
    taken: CellSet,
    added: CellSet,
    total: i32,
}

impl Equation {
    #[inline(always)]
    fn of(terms: impl Iterator<Item = Term>, total: i32, model: &Model) -> Option<Self> {
        let mut equation = Self { total, ..Self::default() };
        for Term { cell, weight } in terms {
            match (model.allowed[usize::from(cell)], weight) {
                (digits, _) if is_single(digits) => {
                    equation.total -= i32::from(weight) * smallest(digits) as i32;
                }
                (_, 1) => equation.added |= CellSet::only(cell),
                (_, -1) => equation.taken |= CellSet::only(cell),
                _ => return None,
            }
        }
        Some(equation)
    }

    #[inline(always)]
    fn len(self) -> u32 {
        (self.added | self.taken).len()
    }

    #[inline(always)]
    fn negated(self) -> Self {
        Self { added: self.taken, taken: self.added, total: -self.total }
    }

    /// `None` if a cell would count twice.
    #[inline(always)]
    fn plus(self, other: Self) -> Option<Self> {
        let (added, taken) = (self.added | other.added, self.taken | other.taken);
        (self.added & other.added | self.taken & other.taken).is_empty().then_some(Self {
            added: added - taken,
            taken: taken - added,
            total: self.total + other.total,
        })
    }

    /// Less each of `others` of which at least `share` eighths cancel.
    #[inline(always)]
    fn reduced(mut self, others: &[(Self, u32)], share: u32) -> Option<Self> {
        let mut is_changed = false;
        for &(other, length) in others {
            let cancelled = (self.added & other.added | self.taken & other.taken).len();
            if 8 * cancelled >= (share * length).max(1)
                && let Some(less) = self.plus(other.negated())
            {
                (self, is_changed) = (less, true);
            }
        }
        is_changed.then_some(self)
    }

    /// About ten for each cell that must be filled before it removes anything.
    #[inline(always)]
    fn cost(self, model: &Model) -> i32 {
        let (added, taken) = (self.added.len() as i32, self.taken.len() as i32);
        let off_middle = (2 * self.total - (added - taken) * (model.size as i32 + 1)).abs();
        let sees_all = |cell: u8| (self.added - model.peers[usize::from(cell)]).len() == 1;
        let is_cage = taken == 0 && self.added.iter().all(sees_all);
        10 * (added + taken) - 3 * off_middle / 2 - if is_cage { 30 } else { 0 }
    }

    fn to_sum(self) -> Sum {
        let terms = |cells: CellSet, weight| cells.iter().map(move |cell| Term { cell, weight });
        Sum {
            terms: terms(self.added, 1).chain(terms(self.taken, -1)).collect(),
            total: self.total,
        }
    }
}

#[inline(always)]
pub(super) fn derived_sums(model: &Model, thoroughly: bool) -> Vec<Sum> {
    let mut sums = innies_and_outies(model, thoroughly);
    sums.extend(merged_sums(model));
    sums
}

/// The best of them: those with few cells, a total near an extreme, or cells that all differ.
#[inline(always)]
fn innies_and_outies(model: &Model, thoroughly: bool) -> Vec<Sum> {
    let mut own: Vec<(Equation, u32)> = Vec::new();
    for sum in &model.sums {
        let Some(it) = Equation::of(sum.terms.iter().copied(), sum.total, model) else { continue };
        own.push((it, it.len()));
        if !it.taken.is_empty() {
            own.push((it.negated(), it.len()));
        }
    }
    let mut found = Vec::new();
    for area in areas(model, thoroughly) {
        let saving = |&(other, length): &(Equation, u32)| {
            (2 * (area.added & other.added).len()).saturating_sub(length)
        };
        if area.len() > LONGEST + own.iter().map(saving).sum::<u32>() {
            continue;
        }
        // First the sums that lie wholly within it, then mostly, then half, then at all.
        let mut last = area;
        for share in [8, 5, 4, 0] {
            let Some(less) = last.reduced(&own, share) else { continue };
            last = less;
            let it = less.min(less.negated());
            let cost = if it.len() <= LONGEST { it.cost(model) } else { i32::MAX };
            if cost <= DEAREST && own.iter().all(|&(other, _)| other != it) {
                found.push((cost, it));
            }
        }
    }
    found.sort_unstable();
    found.dedup();
    found.iter().take(MOST).map(|&(_, equation)| equation.to_sum()).collect()
}

/// Each run of rows, of columns or of other houses that do not overlap. Thoroughly, and up to
/// 9x9, each set of regions, which takes five times as long.
#[inline(always)]
fn areas(model: &Model, thoroughly: bool) -> Vec<Equation> {
    let mut houses = Vec::with_capacity(model.houses.len());
    for house in &model.houses {
        let terms = house.iter().map(|&cell| Term { cell, weight: 1 });
        houses.extend(Equation::of(terms, model.house_total(), model));
    }
    let mut areas = Vec::new();
    for (number, family) in houses.chunks(model.size).enumerate() {
        if thoroughly && number == 2 && model.size <= 9 {
            let mut unions = vec![Equation::default()];
            for &house in family {
                for at in 0..unions.len() {
                    unions.extend(unions[at].plus(house));
                }
            }
            areas.append(&mut unions);
            continue;
        }
        for first in 0..family.len() {
            let mut area = Equation::default();
            for &house in &family[first..] {
                let Some(larger) = area.plus(house) else { break };
                area = larger;
                areas.push(area);
            }
        }
    }
    areas
}
