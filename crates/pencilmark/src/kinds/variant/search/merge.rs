//! Sums that follow from the puzzle's own: all of them together, and long ones made shorter.
//!
//! Many sums that are each a little above their average can leave almost no slack between them,
//! which shows only when they are added up.

use crate::kinds::variant::model::{CellSet, Model, Sum, Term};

/// A weight for every cell, and a total.
#[derive(Clone)]
struct Dense {
    weights: Vec<i32>,
    total: i64,
}

pub(super) fn merged_sums(model: &Model) -> Vec<Sum> {
    let long = model.sums.iter().filter(|sum| sum.terms.len() > model.size);
    let shortened = long.filter_map(|sum| {
        Dense::of([(sum, 1)], model).shortest(model).filter(|it| it.terms.len() < sum.terms.len())
    });
    // How far a sum's total is above its average, doubled.
    let excess = |sum: &Sum| {
        let weight: i32 = sum.terms.iter().map(|term| i32::from(term.weight)).sum();
        2 * sum.total - weight * (model.size as i32 + 1)
    };
    let all = Dense::of(model.sums.iter().map(|sum| (sum, 1)), model);
    let aligned = Dense::of(model.sums.iter().map(|sum| (sum, excess(sum).signum())), model);
    let merged = if all.weights == aligned.weights { vec![all] } else { vec![all, aligned] };
    shortened.chain(merged.iter().filter_map(|dense| dense.shortest(model))).collect()
}

impl Dense {
    /// Some sums, each times a factor, added up.
    fn of<'a>(sums: impl IntoIterator<Item = (&'a Sum, i32)>, model: &Model) -> Self {
        let mut dense = Self { weights: vec![0; model.allowed.len()], total: 0 };
        for (sum, factor) in sums {
            dense.total += i64::from(factor * sum.total);
            for term in &sum.terms {
                dense.weights[usize::from(term.cell)] += factor * i32::from(term.weight);
            }
        }
        dense
    }

    /// With houses added or taken away to make its weights small, trying the rows, the columns and
    /// the regions first. `None` if its numbers are too large to be of use.
    fn shortest(&self, model: &Model) -> Option<Sum> {
        let total = i16::try_from(self.total).ok()?;
        self.weights.iter().all(|weight| weight.abs() < 128).then_some(())?;
        let firsts = (0..model.houses.len()).step_by(model.size).take(3);
        let tries = firsts
            .map(|first| Self { total: total.into(), ..self.clone() }.less_houses(first, model));
        let best =
            tries.min_by_key(|it| it.weights.iter().map(|weight| weight.abs()).sum::<i32>())?;
        let terms = (0..=u8::MAX).zip(best.weights).filter(|&(_, weight)| weight != 0);
        let terms = terms.map(|(cell, weight)| Term { cell, weight: weight as i16 }).collect();
        Some(Sum { terms: by_houses(terms, model), total: best.total as i32 })
    }

    fn less_houses(mut self, first: usize, model: &Model) -> Self {
        let mut unchanged = 0;
        for house in model.houses.iter().cycle().skip(first) {
            let signs = house.iter().map(|&cell| self.weights[usize::from(cell)].signum());
            let (above, below) = signs.fold((0, 0), |(above, below), sign| {
                (above + usize::from(sign > 0), below + usize::from(sign < 0))
            });
            let factor = i32::from(2 * above > model.size) - i32::from(2 * below > model.size);
            unchanged = if factor == 0 { unchanged + 1 } else { 0 };
            if unchanged == model.houses.len() {
                break;
            }
            house.iter().for_each(|&cell| self.weights[usize::from(cell)] -= factor);
            self.total -= i64::from(factor * model.house_total());
        }
        self
    }
}

/// The terms in an order that makes large groups: first the most that share a weight and a house.
fn by_houses(mut terms: Vec<Term>, model: &Model) -> Vec<Term> {
    let houses: Vec<CellSet> = model.houses.iter().map(|house| CellSet::of(house)).collect();
    let mut ordered = Vec::with_capacity(terms.len());
    while let Some(&Term { weight, .. }) = terms.first() {
        let alike = terms.iter().filter(|term| term.weight == weight);
        let alike = alike.fold(CellSet::default(), |set, term| set | CellSet::only(term.cell));
        let most = houses.iter().map(|&house| house & alike).max_by_key(|cells| cells.len());
        ordered.extend(terms.extract_if(.., |term| most.unwrap_or(alike).contains(term.cell)));
    }
    ordered
}
