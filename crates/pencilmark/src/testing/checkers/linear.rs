//! The sums that a constraint states, read from its JSON, and what they leave of some houses.

use std::collections::BTreeMap;

use super::replay::Known;
use crate::shared::latin::Houses;
use crate::{Cell, Constraint, Grid};

/// The digits, each times its weight, add up to the total.
#[derive(Clone, Default)]
pub(super) struct Linear {
    weights: BTreeMap<Cell, i64>,
    total: i64,
}

impl Linear {
    fn of(cells: &[Cell], total: i64) -> Self {
        let each = cells.iter().map(|&cell| Self { weights: [(cell, 1)].into(), total: 0 });
        each.fold(Self { total, ..Self::default() }, |sum, cell| sum.plus(&cell, 1))
    }

    fn plus(mut self, other: &Self, times: i64) -> Self {
        for (&cell, weight) in &other.weights {
            *self.weights.entry(cell).or_default() += times * weight;
        }
        self.weights.retain(|_, weight| *weight != 0);
        Self { total: self.total + times * other.total, ..self }
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.weights.keys().copied()
    }

    /// Whether the blank cells' smallest and largest candidates leave room for the total.
    pub(super) fn is_in_reach(&self, grid: &Grid, known: &Known) -> bool {
        let (mut low, mut high) = (0, 0);
        for (&cell, weight) in &self.weights {
            let ends = match (grid[cell], known.0[cell].iter()) {
                (0, values) => [values.clone().next().unwrap_or(0), values.last().unwrap_or(0)],
                (digit, _) => [digit; 2],
            };
            let [a, b] = ends.map(|digit| weight * i64::from(digit));
            (low, high) = (low + a.min(b), high + a.max(b));
        }
        (low..=high).contains(&self.total)
    }
}

pub(super) fn linear_forms(constraint: &Constraint, houses: &Houses) -> Vec<Linear> {
    let json = serde_json::to_value(constraint).unwrap();
    let list = |key| serde_json::from_value::<Vec<Cell>>(json[key].clone()).unwrap_or_default();
    let (cells, number) = (list("cells"), |key: &str| json[key].as_i64());
    let last = cells.len().saturating_sub(1);
    let fixed = |total: Option<i64>| total.map(|it| Linear::of(&cells, it)).into_iter().collect();
    let sides: Vec<Vec<Cell>> = match constraint.name() {
        "cage" | "littlekiller" | "xv" => return fixed(number("sum")),
        "arithmetic" if json["op"] == "+" => return fixed(number("value")),
        "arrow" => {
            let digit = |cell| Linear::of(&[cell], 0);
            let shift = |number: Linear, cell| digit(cell).plus(&number, 10);
            let circle = list("circle").into_iter().fold(Linear::default(), shift);
            return vec![Linear::of(&cells, 0).plus(&circle, -1)];
        }
        "doublearrow" => vec![cells[1..last].to_vec(), vec![cells[0], cells[last]]],
        "zipper" => {
            let pair =
                |at: usize| [cells[at], cells[last - at]][usize::from(2 * at == last)..].to_vec();
            (0..=last / 2).map(pair).collect()
        }
        "regionsum" => {
            let together = |a: &Cell, b: &Cell| houses.region_of(*a) == houses.region_of(*b);
            let mut pieces: Vec<_> = cells.chunk_by(together).map(<[Cell]>::to_vec).collect();
            if json["closed"] == true && pieces.len() > 1 && together(&cells[0], &cells[last]) {
                let tail = pieces.pop().unwrap();
                pieces[0].extend(tail);
            }
            pieces
        }
        _ => Vec::new(),
    };
    let sides: Vec<Linear> = sides.iter().map(|side| Linear::of(side, 0)).collect();
    let with_earlier = |at: usize| sides[..at].iter().map(move |it| (at, it));
    (0..sides.len()).flat_map(with_earlier).map(|(at, it)| sides[at].clone().plus(it, -1)).collect()
}

/// The sum on just `cells` that comes of taking the first few of some constraints from the houses.
/// One that equates two sides may be taken either way round.
pub(super) fn innies_and_outies<'a>(
    houses: impl Iterator<Item = &'a [Cell]>,
    constraints: impl Iterator<Item = &'a [Linear]>,
    cells: &[Cell],
) -> Option<Linear> {
    let whole = |house: &[Cell]| Linear::of(house, (1..=house.len() as i64).sum());
    let mut ways = vec![houses.fold(Linear::default(), |sum, house| sum.plus(&whole(house), 1))];
    for forms in constraints {
        let form = forms.first()?;
        let signs: &[i64] = if form.total == 0 { &[-1, 1] } else { &[-1] };
        let taken =
            |way: &Linear| signs.iter().map(|&it| way.clone().plus(form, it)).collect::<Vec<_>>();
        ways = ways.iter().flat_map(taken).collect();
        if let Some(way) = ways.iter().find(|way| way.cells().eq(cells.iter().copied())) {
            return Some(way.clone());
        }
    }
    None
}
