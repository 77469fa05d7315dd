//! The part of the checker for the techniques that only Sudoku has.

use std::collections::BTreeSet;

use super::super::techniques::*;
use crate::shared::latin::reason::checker::{Checked, Sheet, Truth, ensure};
use crate::shared::reason::Marks;
use crate::{Candidate, Cell, House, Step, Sudoku};

pub(super) fn sheet(puzzle: &Sudoku, marks: &Marks) -> Sheet {
    let mut sheet = Sheet::new(puzzle.houses(), marks);
    if let Some(allowed) = puzzle.candidates() {
        sheet.open.retain(|candidate| allowed[candidate.cell].contains(candidate.value));
    }
    sheet
}

pub(super) fn check(sheet: &Sheet, step: &Step) -> Checked {
    sheet.is_news(step)?;
    let truths = match step.technique {
        DIRECT_POINTING | DIRECT_CLAIMING | DIRECT_HIDDEN_PAIR | DIRECT_HIDDEN_TRIPLE => {
            direct(sheet, step)?
        }
        XY_WING | XYZ_WING => wing(sheet, step)?,
        W_WING => w_wing(sheet, step)?,
        SKYSCRAPER | KITE | TURBOT_FISH | EMPTY_RECTANGLE => two_houses(sheet, step)?,
        COLOURING => colouring(sheet, step)?,
        ALIGNED_PAIR | ALIGNED_TRIPLE => aligned(sheet, step)?,
        TRIAL_AND_ERROR => return trial(sheet, step),
        fish if FINNED_FISH.contains(&fish) => finned_fish(sheet, step)?,
        grave if BUG.contains(&grave) => escape(sheet, step, extras_of_grave(sheet, step)?)?,
        other if other == UNIQUE_LOOP || UNIQUE_RECTANGLE.contains(&other) => {
            escape(sheet, step, extras_of_loop(sheet, step)?)?
        }
        _ => return sheet.check(step),
    };
    sheet.follows(step, &truths)
}

fn of_cells(sheet: &Sheet, cells: &[Cell]) -> Vec<Truth> {
    cells.iter().map(|&cell| sheet.in_cell(cell)).collect()
}

fn of_houses(sheet: &Sheet, step: &Step, value: u8) -> Vec<Truth> {
    step.premises.houses.iter().map(|&house| sheet.in_house(house, value)).collect()
}

/// The truths, once it is seen that the premises list all their candidates.
fn listed(step: &Step, truths: Vec<Truth>) -> Result<Vec<Truth>, String> {
    ensure!(truths.iter().flatten().all(|candidate| step.premises.candidates.contains(candidate)));
    Ok(truths)
}

fn sizes(truths: &[Truth]) -> Vec<usize> {
    truths.iter().map(Vec::len).collect()
}

fn direct(sheet: &Sheet, step: &Step) -> Result<Vec<Truth>, String> {
    let plain = match step.technique {
        DIRECT_POINTING => POINTING,
        DIRECT_CLAIMING => CLAIMING,
        DIRECT_HIDDEN_PAIR => HIDDEN_PAIR,
        _ => HIDDEN_TRIPLE,
    };
    let mut truths = listed(step, sheet.truths_of_set(step, plain)?)?;
    truths.extend(of_houses(sheet, step, step.place[0].value).pop());
    Ok(truths)
}

fn wing(sheet: &Sheet, step: &Step) -> Result<Vec<Truth>, String> {
    let truths = of_cells(sheet, &step.premises.cells);
    ensure!(sizes(&truths) == [if step.technique == XY_WING { 2 } else { 3 }, 2, 2]);
    listed(step, truths)
}

fn w_wing(sheet: &Sheet, step: &Step) -> Result<Vec<Truth>, String> {
    let mut truths = of_cells(sheet, &step.premises.cells);
    truths.extend(of_houses(sheet, step, step.premises.candidates[4].value));
    ensure!(sizes(&truths) == [2, 2, 2]);
    listed(step, truths)
}

fn two_houses(sheet: &Sheet, step: &Step) -> Result<Vec<Truth>, String> {
    use House::{Box, Column, Region, Row};
    let truths = of_houses(sheet, step, step.remove[0].value);
    ensure!(match (step.technique, &step.premises.houses[..], &sizes(&truths)[..]) {
        (SKYSCRAPER, [Row(_), Row(_)] | [Column(_), Column(_)], [2, 2]) => true,
        (KITE, [Row(_), Column(_)] | [Column(_), Row(_)], [2, 2]) => true,
        (EMPTY_RECTANGLE, [_, Box(_) | Region(_)], [2, 3..=25]) => true,
        (technique, _, sizes) => technique == TURBOT_FISH && sizes == [2, 2],
    });
    listed(step, truths)
}

fn colouring(sheet: &Sheet, step: &Step) -> Result<Vec<Truth>, String> {
    let truths = of_houses(sheet, step, step.remove[0].value);
    for truth in &truths {
        let first_colour = truth.iter().filter(|spot| step.premises.cells.contains(&spot.cell));
        ensure!(truth.len() == 2 && first_colour.count() == 1);
    }
    listed(step, truths)
}

fn finned_fish(sheet: &Sheet, step: &Step) -> Result<Vec<Truth>, String> {
    let (premises, truths) = (&step.premises, of_houses(sheet, step, step.remove[0].value));
    ensure!(
        FINNED_FISH[truths.len() - 2] == step.technique && premises.covers.len() == truths.len()
    );
    ensure!(!premises.cells.is_empty());
    for spot in truths.iter().flatten() {
        let is_covered = premises.covers.iter().any(|cover| sheet.homes(spot.cell).contains(cover));
        ensure!(is_covered != premises.cells.contains(&spot.cell));
    }
    listed(step, truths)
}

fn cited_cells(step: &Step) -> BTreeSet<Cell> {
    step.premises.candidates.iter().map(|candidate| candidate.cell).collect()
}

fn aligned(sheet: &Sheet, step: &Step) -> Result<Vec<Truth>, String> {
    ensure!(step.premises.cells.len() == if step.technique == ALIGNED_PAIR { 2 } else { 3 });
    let witnesses = listed(step, of_cells(sheet, &Vec::from_iter(cited_cells(step))))?;
    Ok([of_cells(sheet, &step.premises.cells), witnesses].concat())
}

/// The candidates of which one is true, or else swapping two values gives a second solution.
fn extras_of_loop(sheet: &Sheet, step: &Step) -> Result<Truth, String> {
    let cells = &step.premises.cells;
    let truths = listed(step, of_cells(sheet, cells))?;
    let pair: Vec<u8> = truths[0].iter().map(|candidate| candidate.value).collect();
    ensure!(pair.len() == 2 && (cells.len() > 4) == (step.technique == UNIQUE_LOOP));
    ensure!(
        truths.iter().all(|truth| truth.iter().filter(|c| pair.contains(&c.value)).count() == 2)
    );
    for (_, house) in &sheet.houses {
        ensure!([0, 2].contains(&cells.iter().filter(|cell| house.contains(cell)).count()));
    }
    Ok(truths.into_iter().flatten().filter(|candidate| !pair.contains(&candidate.value)).collect())
}

/// The same for a grave.
fn extras_of_grave(sheet: &Sheet, step: &Step) -> Result<Truth, String> {
    let mut extras = step.premises.candidates.clone();
    extras.truncate(extras.len() - if step.technique == BUG_4 { 2 } else { 0 });
    extras.retain(|candidate| step.premises.cells.contains(&candidate.cell));
    let mut grave = sheet.clone();
    grave.strike(&extras);
    ensure!(grave.entries.iter().all(|(cell, entry)| entry != 0 || grave.in_cell(cell).len() == 2));
    for &Candidate { cell, value } in &grave.open {
        ensure!(grave.homes(cell).iter().all(|&house| grave.in_house(house, value).len() == 2));
    }
    Ok(extras)
}

/// One of the extras is true, and so is whatever the step cites in its house.
fn escape(sheet: &Sheet, step: &Step, extras: Truth) -> Result<Vec<Truth>, String> {
    let premises = &step.premises;
    let roof: BTreeSet<Cell> = extras.iter().map(|extra| extra.cell).collect();
    let subset: Vec<Cell> =
        cited_cells(step).into_iter().filter(|c| !premises.cells.contains(c)).collect();
    let number = match (&premises.houses[..], subset.len()) {
        ([], _) => roof.len().min(2),
        (_, 0) => 4,
        _ => 3,
    };
    ensure!([UNIQUE_RECTANGLE[number - 1], BUG[number - 1], UNIQUE_LOOP].contains(&step.technique));
    let mut truths = vec![extras];
    for &house in &premises.houses {
        let values: BTreeSet<u8> = premises.candidates.iter().map(|c| c.value).collect();
        let places = values.into_iter().map(|value| sheet.in_house(house, value));
        let is_cited = |truth: &Truth| truth.iter().all(|c| premises.candidates.contains(c));
        truths.extend(of_cells(sheet, &subset).into_iter().chain(places).filter(is_cited));
    }
    truths.retain(|truth| !truth.is_empty());
    Ok(truths)
}

/// The step has no proof to replay, so the search is made again.
fn trial(sheet: &Sheet, step: &Step) -> Checked {
    let mut without = sheet.clone();
    without.strike(&step.place);
    ensure!(step.remove.is_empty() && !can_be_finished(&without));
    Ok(())
}

fn can_be_finished(sheet: &Sheet) -> bool {
    let empty = sheet.entries.iter().filter(|&(_, entry)| entry == 0);
    let Some(choices) = empty.map(|(cell, _)| sheet.in_cell(cell)).min_by_key(Vec::len) else {
        return true;
    };
    choices.into_iter().any(|choice| {
        let mut next = sheet.clone();
        next.place(choice);
        can_be_finished(&next)
    })
}
