//! The rule of 45. Houses that do not overlap add up to a known total. Take away the sums that lie
//! in them, and what is left is the cells that those miss, the *innies*, less the cells by which
//! they stick out, the *outies*.

use super::part::Part;
use super::pencil::Pencil;
use super::rulebook::Rulebook;
use crate::House;
use crate::kinds::variant::model::{CellSet, Sum, Term, smallest};
use crate::shared::latin::reason::CandidateGrid;

/// The most open cells in an equation.
const LONGEST: u32 = 6;

/// The most in one that serves as a cage: in a chain, or against the cells that see it.
pub(super) const SHORT: usize = 4;

/// Houses that do not overlap.
pub(super) struct Area {
    houses: Vec<House>,
    cells: CellSet,
    /// The sums that add some of its cells: their places in the rulebook's list, the cells that they
    /// add, and all their cells.
    sums: Vec<(usize, CellSet, CellSet)>,
}

/// What is left of an area.
pub(super) struct Equation {
    /// Tells it from any other on the same cells.
    pub(super) number: usize,
    pub(super) houses: Vec<House>,
    /// The constraints that are taken away.
    pub(super) constraints: Vec<usize>,
    /// The innies and the outies, filled or not.
    pub(super) cells: CellSet,
    /// Whether open cells are left on both sides.
    pub(super) is_difference: bool,
    /// The rule on those that are open.
    pub(super) part: Part,
}

/// Each house, each run of rows or of columns, and a few regions that hang together.
pub(super) fn areas(grid: &CandidateGrid, book: &Rulebook) -> Vec<Area> {
    if book.sums.is_empty() {
        return Vec::new();
    }
    let geometry = grid.geometry();
    let mut unions: Vec<Vec<usize>> = geometry.houses().map(|house| vec![house]).collect();
    for lines in [geometry.rows(), geometry.columns()] {
        for last in lines.clone() {
            unions.extend((lines.start..last).map(|first| (first..=last).collect()));
        }
    }
    let touch = |a: usize, b: usize| {
        let mut beside = geometry.members(a).iter().flat_map(|cell| cell.beside());
        beside.any(|cell| geometry.members(b).contains(&cell))
    };
    let regions = geometry.boxes();
    let neighbours: Vec<Vec<usize>> =
        regions.clone().map(|a| regions.clone().filter(|&b| touch(a, b)).collect()).collect();
    let mut clumps: Vec<u32> = regions.clone().map(|region| 1 << region).collect();
    let members = |clump: u32| regions.clone().filter(move |region| clump >> region & 1 == 1);
    for _ in 1..if book.size <= 9 { 4 } else { 2 } {
        let grown = clumps.iter().flat_map(|&clump| {
            let near = members(clump).flat_map(|region| &neighbours[region]);
            near.map(move |region| clump | 1 << region).filter(move |&larger| larger != clump)
        });
        clumps = grown.collect();
        clumps.sort_unstable();
        clumps.dedup();
        unions.extend(clumps.iter().map(|&clump| members(clump).collect()));
    }
    unions.sort_by_key(Vec::len);

    let of_sum = |(number, (_, sum)): (usize, &(usize, Sum))| {
        let added = sum.terms.iter().filter(|term| term.weight > 0);
        (number, cells_of(added), cells_of(sum.terms.iter()))
    };
    let sums: Vec<_> = book.sums.iter().enumerate().map(of_sum).collect();
    let set = |house| geometry.members(house).iter().map(|&cell| CellSet::only(book.number(cell)));
    let sets: Vec<CellSet> =
        geometry.houses().map(|house| set(house).fold(CellSet::default(), |a, b| a | b)).collect();
    let area = |houses: Vec<usize>| {
        let cells = houses.iter().fold(CellSet::default(), |cells, &house| cells | sets[house]);
        let sums = sums.iter().copied().filter(|sum| !(sum.1 & cells).is_empty()).collect();
        Area { houses: houses.iter().map(|&house| geometry.name(house)).collect(), cells, sums }
    };
    unions.into_iter().map(area).collect()
}

fn cells_of<'a>(terms: impl Iterator<Item = &'a Term>) -> CellSet {
    terms.fold(CellSet::default(), |set, term| set | CellSet::only(term.cell))
}

/// The short equations, each once, by the smallest area that gives it.
pub(super) fn equations(
    areas: &[Area],
    book: &Rulebook,
    pencil: &Pencil,
    open: CellSet,
) -> Vec<Equation> {
    // By a sum's open cells inside the area and outside it: those that lie wholly within, those
    // that lie mostly within, and all.
    const CHOICES: [fn(u32, u32) -> bool; 3] =
        [|_, out| out == 0, |ins, out| ins > out, |_, _| true];
    let (mut found, mut taken) = (Vec::<Equation>::new(), Vec::new());
    let ways = areas.iter().flat_map(|area| CHOICES.map(|takes| (area, takes)));
    for (number, (area, takes)) in ways.enumerate() {
        let (mut innies, mut outies) = (area.cells & open, CellSet::default());
        taken.clear();
        for &(number, added, all) in &area.sums {
            let (inside, outside) = (added & innies, (all & open) - (added & innies));
            if !inside.is_empty() && (outside.is_empty() || takes(inside.len(), outside.len())) {
                (innies, outies) = (innies - inside, outies | outside);
                taken.push(number);
                if !outside.is_empty() && outies.len() > LONGEST {
                    break;
                }
            }
        }
        let left = innies | outies;
        if taken.is_empty()
            || left.len() > LONGEST
            || left.is_empty()
            || found.iter().any(|known| known.part.set == left)
        {
            continue;
        }
        let sums = taken.iter().map(|&number| &book.sums[number].1);
        let whole = remainder(area.cells, book.size, sums);
        let sum = reduced(&whole, pencil, open);
        if !sum.terms.is_empty() {
            found.push(Equation {
                number,
                houses: area.houses.clone(),
                constraints: taken.iter().map(|&number| book.sums[number].0).collect(),
                cells: cells_of(whole.terms.iter()),
                is_difference: sum.terms.iter().any(|term| term.weight < 0),
                part: Part::of_sum(&sum, &book.peers, book.size),
            });
        }
    }
    found.sort_by_key(|equation| equation.part.cells.len());
    found
}

/// The cells of whole houses, less some sums.
pub(super) fn remainder<'a>(
    area: CellSet,
    size: usize,
    sums: impl Iterator<Item = &'a Sum>,
) -> Sum {
    let (mut weights, mut cells) = ([0_i16; 256], area);
    area.iter().for_each(|cell| weights[usize::from(cell)] = 1);
    let mut total = (area.len() as usize * (size + 1) / 2) as i32;
    for sum in sums {
        total -= sum.total;
        for term in &sum.terms {
            weights[usize::from(term.cell)] -= term.weight;
            cells |= CellSet::only(term.cell);
        }
    }
    let terms = cells.iter().map(|cell| Term { cell, weight: weights[usize::from(cell)] });
    Sum { terms: terms.filter(|term| term.weight != 0).collect(), total }
}

/// A sum without its filled cells. If only outies are left, they are added and not taken.
pub(super) fn reduced(sum: &Sum, pencil: &Pencil, open: CellSet) -> Sum {
    let (mut terms, filled): (Vec<Term>, Vec<Term>) =
        sum.terms.iter().partition(|term| open.contains(term.cell));
    let known = filled.iter().map(|it| i32::from(it.weight) * smallest(pencil[it.cell]) as i32);
    let mut total = sum.total - known.sum::<i32>();
    if terms.iter().all(|term| term.weight < 0) {
        terms.iter_mut().for_each(|term| term.weight = -term.weight);
        total = -total;
    }
    Sum { terms, total }
}
