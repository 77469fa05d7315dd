//! The part of the checker for the techniques that only Sudoku has.

use std::collections::BTreeSet;

use super::latin::{Checked, Checker, Truth, ensure};
use super::modern;
use crate::shared::reason::Marks;
use crate::{Candidate, Cell, House, Step, Sudoku};

/// By size, from two.
const FINNED_FISH: [&str; 3] = ["finned-x-wing", "finned-swordfish", "finned-jellyfish"];

// Each by type, from one.
const UNIQUE_RECTANGLE: [&str; 4] =
    ["unique-rectangle-1", "unique-rectangle-2", "unique-rectangle-3", "unique-rectangle-4"];
const BUG: [&str; 4] = ["bug-1", "bug-2", "bug-3", "bug-4"];

pub(crate) fn start(puzzle: &Sudoku, marks: &Marks) -> Checker {
    let mut checker = Checker::new(puzzle.houses().list(), marks);
    checker.givens = puzzle.givens().clone();
    if let Some(allowed) = puzzle.candidates() {
        checker.open.retain(|candidate| allowed[candidate.cell].contains(candidate.value));
    }
    checker
}

pub(crate) fn check(checker: &Checker, step: &Step) -> Checked {
    checker.changes_the_board(step)?;
    let truths = match step.technique.name() {
        "direct-pointing" | "direct-claiming" | "direct-hidden-pair" | "direct-hidden-triple" => {
            direct(checker, step)?
        }
        "xy-wing" | "xyz-wing" => wing(checker, step)?,
        "w-wing" => w_wing(checker, step)?,
        "skyscraper" | "two-string-kite" | "turbot-fish" | "empty-rectangle" => {
            two_houses(checker, step)?
        }
        "colouring" => colouring(checker, step)?,
        "aligned-pair-exclusion" | "aligned-triple-exclusion" => aligned(checker, step)?,
        "trial-and-error" => return modern::trial(checker, step),
        "hidden-rectangle" => return modern::hidden_rectangle(checker, step),
        "avoidable-rectangle" => return modern::avoidable_rectangle(checker, step),
        "remote-pair" | "wxyz-wing" | "sue-de-coq" => listed(step, modern::cells(checker, step)?)?,
        "multi-colouring" => listed(step, modern::colours(checker, step)?)?,
        "franken-fish" | "mutant-fish" => listed(step, modern::fish(checker, step)?)?,
        fish if FINNED_FISH.contains(&fish) => finned_fish(checker, step)?,
        bug if BUG.contains(&bug) => elimination(checker, step, extras_of_bug(checker, step)?)?,
        other if other == "unique-loop" || UNIQUE_RECTANGLE.contains(&other) => {
            elimination(checker, step, extras_of_loop(checker, step)?)?
        }
        _ => return checker.check(step),
    };
    checker.follows(step, &truths)
}

fn of_cells(checker: &Checker, cells: &[Cell]) -> Vec<Truth> {
    cells.iter().map(|&cell| checker.in_cell(cell)).collect()
}

fn of_houses(checker: &Checker, step: &Step, value: u8) -> Vec<Truth> {
    step.premises.houses.iter().map(|&house| checker.in_house(house, value)).collect()
}

/// Returns the truths, after checking that the premises list all their candidates.
fn listed(step: &Step, truths: Vec<Truth>) -> Result<Vec<Truth>, String> {
    ensure!(truths.iter().flatten().all(|candidate| step.premises.candidates.contains(candidate)));
    Ok(truths)
}

fn sizes(truths: &[Truth]) -> Vec<usize> {
    truths.iter().map(Vec::len).collect()
}

fn direct(checker: &Checker, step: &Step) -> Result<Vec<Truth>, String> {
    let plain = match step.technique.name() {
        "direct-pointing" => "pointing",
        "direct-claiming" => "claiming",
        "direct-hidden-pair" => "hidden-pair",
        _ => "hidden-triple",
    };
    let mut truths = listed(step, checker.truths_of_set(step, plain)?)?;
    truths.extend(of_houses(checker, step, step.place[0].value).pop());
    Ok(truths)
}

fn wing(checker: &Checker, step: &Step) -> Result<Vec<Truth>, String> {
    let truths = of_cells(checker, &step.premises.cells);
    ensure!(sizes(&truths) == [if step.technique.name() == "xy-wing" { 2 } else { 3 }, 2, 2]);
    listed(step, truths)
}

fn w_wing(checker: &Checker, step: &Step) -> Result<Vec<Truth>, String> {
    let mut truths = of_cells(checker, &step.premises.cells);
    truths.extend(of_houses(checker, step, step.premises.candidates[4].value));
    ensure!(sizes(&truths) == [2, 2, 2]);
    listed(step, truths)
}

fn two_houses(checker: &Checker, step: &Step) -> Result<Vec<Truth>, String> {
    use House::{Box, Column, Region, Row};
    let truths = of_houses(checker, step, step.remove[0].value);
    ensure!(match (step.technique.name(), &step.premises.houses[..], &sizes(&truths)[..]) {
        ("skyscraper", [Row(_), Row(_)] | [Column(_), Column(_)], [2, 2]) => true,
        ("two-string-kite", [Row(_), Column(_)] | [Column(_), Row(_)], [2, 2]) => true,
        ("empty-rectangle", [_, Box(_) | Region(_)], [2, 3..=25]) => true,
        (technique, _, sizes) => technique == "turbot-fish" && sizes == [2, 2],
    });
    listed(step, truths)
}

fn colouring(checker: &Checker, step: &Step) -> Result<Vec<Truth>, String> {
    let truths = of_houses(checker, step, step.remove[0].value);
    for truth in &truths {
        let first_colour = truth.iter().filter(|spot| step.premises.cells.contains(&spot.cell));
        ensure!(truth.len() == 2 && first_colour.count() == 1);
    }
    listed(step, truths)
}

fn finned_fish(checker: &Checker, step: &Step) -> Result<Vec<Truth>, String> {
    let (premises, truths) = (&step.premises, of_houses(checker, step, step.remove[0].value));
    ensure!(
        FINNED_FISH[truths.len() - 2] == step.technique.name()
            && premises.covers.len() == truths.len()
    );
    ensure!(!premises.cells.is_empty());
    for spot in truths.iter().flatten() {
        let is_covered =
            premises.covers.iter().any(|cover| checker.houses_of(spot.cell).contains(cover));
        ensure!(is_covered != premises.cells.contains(&spot.cell));
    }
    listed(step, truths)
}

fn cited_cells(step: &Step) -> BTreeSet<Cell> {
    step.premises.candidates.iter().map(|candidate| candidate.cell).collect()
}

fn aligned(checker: &Checker, step: &Step) -> Result<Vec<Truth>, String> {
    ensure!(
        step.premises.cells.len()
            == if step.technique.name() == "aligned-pair-exclusion" { 2 } else { 3 }
    );
    let witnesses = listed(step, of_cells(checker, &Vec::from_iter(cited_cells(step))))?;
    Ok([of_cells(checker, &step.premises.cells), witnesses].concat())
}

/// The candidates of which one is true, or else swapping two values gives a second solution.
fn extras_of_loop(checker: &Checker, step: &Step) -> Result<Truth, String> {
    let cells = &step.premises.cells;
    let truths = listed(step, of_cells(checker, cells))?;
    let pair: Vec<u8> = truths[0].iter().map(|candidate| candidate.value).collect();
    ensure!(pair.len() == 2 && (cells.len() > 4) == (step.technique.name() == "unique-loop"));
    ensure!(truths.iter().all(|truth| !truth.is_empty()));
    modern::could_swap(checker, cells)?;
    Ok(truths.into_iter().flatten().filter(|candidate| !pair.contains(&candidate.value)).collect())
}

/// The same for a BUG.
fn extras_of_bug(checker: &Checker, step: &Step) -> Result<Truth, String> {
    let mut extras = step.premises.candidates.clone();
    extras.truncate(extras.len() - if step.technique.name() == "bug-4" { 2 } else { 0 });
    extras.retain(|candidate| step.premises.cells.contains(&candidate.cell));
    let mut bug = checker.clone();
    bug.strike(&extras);
    ensure!(bug.entries.iter().all(|(cell, entry)| entry != 0 || bug.in_cell(cell).len() == 2));
    for &Candidate { cell, value } in &bug.open {
        ensure!(bug.houses_of(cell).iter().all(|&house| bug.in_house(house, value).len() == 2));
    }
    Ok(extras)
}

/// One of the extras is true, and so is whatever the step cites in its house.
fn elimination(checker: &Checker, step: &Step, extras: Truth) -> Result<Vec<Truth>, String> {
    let premises = &step.premises;
    let roof: BTreeSet<Cell> = extras.iter().map(|extra| extra.cell).collect();
    let subset: Vec<Cell> =
        cited_cells(step).into_iter().filter(|c| !premises.cells.contains(c)).collect();
    let number = match (&premises.houses[..], subset.len()) {
        ([], _) => roof.len().min(2),
        (_, 0) => 4,
        _ => 3,
    };
    ensure!(
        [UNIQUE_RECTANGLE[number - 1], BUG[number - 1], "unique-loop"]
            .contains(&step.technique.name())
    );
    let mut truths = vec![extras];
    for &house in &premises.houses {
        let values: BTreeSet<u8> = premises.candidates.iter().map(|c| c.value).collect();
        let places = values.into_iter().map(|value| checker.in_house(house, value));
        let is_cited = |truth: &Truth| truth.iter().all(|c| premises.candidates.contains(c));
        truths.extend(of_cells(checker, &subset).into_iter().chain(places).filter(is_cited));
    }
    truths.retain(|truth| !truth.is_empty());
    Ok(truths)
}
