//! The part of Sudoku's checker for the patterns that only the modern ladder has, and for trial and
//! error.

use std::collections::BTreeSet;

use super::latin::{Checked, Checker, Truth, ensure};
use super::replay::{Known, Logic};
use crate::{Candidate, Cause, Cell, Grid, House, Link, Step, Values};

/// The candidates of the cells of a pattern that is made of cells alone.
pub(super) fn cells(checker: &Checker, step: &Step) -> Result<Vec<Truth>, String> {
    let truths: Vec<Truth> =
        step.premises.cells.iter().map(|&cell| checker.in_cell(cell)).collect();
    let values: BTreeSet<u8> = truths.iter().flatten().map(|candidate| candidate.value).collect();
    ensure!(match step.technique.name() {
        "remote-pair" => values.len() == 2 && truths.len() >= 4 && truths.len().is_multiple_of(2),
        "wxyz-wing" => values.len() == 4 && truths.len() == 4,
        _ => step.premises.sets.len() == 3 && step.premises.sets.concat().len() == truths.len(),
    });
    Ok(truths)
}

/// Each house joins the two colours of one cluster.
pub(super) fn colours(checker: &Checker, step: &Step) -> Result<Vec<Truth>, String> {
    let (premises, value) = (&step.premises, step.remove[0].value);
    let truths: Vec<Truth> =
        premises.houses.iter().map(|&it| checker.in_house(it, value)).collect();
    for truth in &truths {
        let colour = |spot: &Candidate| premises.sets.iter().position(|it| it.contains(&spot.cell));
        let colours: BTreeSet<_> = truth.iter().filter_map(colour).collect();
        ensure!(truth.len() == 2 && [[0, 1], [2, 3]].iter().any(|pair| colours.iter().eq(pair)));
    }
    Ok(truths)
}

pub(super) fn fish(checker: &Checker, step: &Step) -> Result<Vec<Truth>, String> {
    let (premises, value) = (&step.premises, step.remove[0].value);
    let (bases, covers) = (&premises.houses, &premises.covers);
    let truths: Vec<Truth> = bases.iter().map(|&base| checker.in_house(base, value)).collect();
    for spot in truths.iter().flatten() {
        let among = |houses: &[House]| {
            houses.iter().filter(|it| checker.houses_of(spot.cell).contains(it)).count()
        };
        ensure!((among(covers) == 0 || among(bases) > 1) == premises.cells.contains(&spot.cell));
    }
    let no_row = |houses: &[House]| {
        !houses.iter().any(|it| matches!(it, House::Row(_) | House::Diagonal(_)))
    };
    let no_column = |houses: &[House]| {
        !houses.iter().any(|it| matches!(it, House::Column(_) | House::Diagonal(_)))
    };
    let is_franken = no_row(bases) && no_column(covers) || no_column(bases) && no_row(covers);
    ensure!(bases.len() == covers.len() && is_franken == (step.technique.name() == "franken-fish"));
    Ok(truths)
}

/// Checks that two values could be swapped round some cells.
pub(super) fn could_swap(checker: &Checker, cells: &[Cell]) -> Checked {
    ensure!(cells.iter().all(|&cell| checker.givens[cell] == 0));
    for (_, house) in &checker.houses {
        ensure!([0, 2].contains(&cells.iter().filter(|cell| house.contains(cell)).count()));
    }
    Ok(())
}

/// Checks that the solution cannot have all of four candidates.
fn is_deadly(checker: &Checker, corners: &[Candidate]) -> Checked {
    let cells: BTreeSet<Cell> = corners.iter().map(|corner| corner.cell).collect();
    let values: BTreeSet<u8> = corners.iter().map(|corner| corner.value).collect();
    ensure!((corners.len(), cells.len(), values.len()) == (4, 4, 2));
    could_swap(checker, &Vec::from_iter(cells))
}

pub(super) fn hidden_rectangle(checker: &Checker, step: &Step) -> Checked {
    let chain = &step.premises.chains[0];
    checker.chain(chain, &[])?;
    let forced: Vec<Candidate> =
        chain.links.iter().filter(|it| it.holds).map(|it| it.candidate).collect();
    ensure!(chain.links[0].holds && step.place.is_empty() && step.remove == forced[..1]);
    is_deadly(checker, &forced)
}

pub(super) fn avoidable_rectangle(checker: &Checker, step: &Step) -> Checked {
    let corners = &step.premises.candidates[..4];
    is_deadly(checker, corners)?;
    ensure!(corners.iter().all(|it| [0, it.value].contains(&checker.entries[it.cell])));
    let ways_out = corners.iter().flat_map(|corner| checker.in_cell(corner.cell));
    checker.follows(step, &[ways_out.filter(|it| !corners.contains(it)).collect()])
}

/// Follows the proof link by link, through every supposition.
pub(super) fn trial(checker: &Checker, step: &Step) -> Checked {
    let size = checker.entries.columns();
    let known = Grid::from_fn(size, size, |cell| match checker.entries[cell] {
        0 => checker.in_cell(cell).iter().map(|candidate| candidate.value).collect(),
        entry => Values::only(entry),
    });
    ensure!(checker.proves(&Known(known), step));
    Ok(())
}

impl Logic for Checker {
    /// A step with no chains proves nothing here.
    fn forces(&self, _: &Known, _: &Step, _: (Candidate, bool)) -> bool {
        false
    }

    fn follows(&self, known: &Known, link: &Link) -> bool {
        let Candidate { cell, value } = link.candidate;
        let Cause::House(house) = link.cause else { return known.has(link.candidate, link.holds) };
        let others = self.cells_of(house).iter().filter(|&&other| other != cell);
        let mut others = others.map(|&cell| Candidate { cell, value });
        self.cells_of(house).contains(&cell)
            && match link.holds {
                true => others.all(|other| known.has(other, false)),
                false => others.any(|other| known.has(other, true)),
            }
    }
}
