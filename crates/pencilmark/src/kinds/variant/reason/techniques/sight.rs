//! Classic patterns in which cells see each other by any rule, such as a knight's move or a cage.

use std::ops::ControlFlow;

use super::needs::strike;
use crate::ground::words::list;
use crate::kinds::variant::model::{CellSet, each_digit, only, smallest};
use crate::kinds::variant::reason::board::Board;
use crate::kinds::variant::reason::look::Look;
use crate::kinds::variant::reason::part::Part;
use crate::kinds::variant::reason::pencil::Pencil;
use crate::kinds::variant::reason::telling::Telling;
use crate::shared::latin::reason::sets;
use crate::shared::latin::reason::wording::{a, either, values_of};
use crate::shared::reason::{Basis, Family};
use crate::{Premises, Step, Technique, Variant};

pub(crate) const SEES_EVERY_PLACE: Technique =
    Technique::new("sees-every-place", "Sees every place").of(Family::Intersections, Basis::Places);
pub(crate) const WHEREVER: Technique =
    Technique::new("wherever", "Wherever it goes").resting_on(Basis::Cases);
pub(crate) const XY_WING: Technique =
    Technique::new("xy-wing", "XY-wing").of(Family::Wings, Basis::Cells);

/// The most places of a digit that are tried one by one.
const MOST_PLACES: usize = 4;

/// Each digit that a house lacks, with its places there.
fn needs(board: &Board) -> impl Iterator<Item = (usize, u8, Vec<u8>)> {
    board.grid.geometry().houses().flat_map(move |house| {
        let values = (board.grid.missing(house) - board.grid.hidden_singles(house)).iter();
        let needs = values.map(move |value| (house, value, board.places(house, value)));
        needs.filter(|(.., places)| !places.is_empty())
    })
}

fn in_house(board: &Board, house: usize, value: u8) -> Premises {
    let candidates: Vec<_> = board.grid.spots(house, value).collect();
    let cells = candidates.iter().map(|spot| spot.cell).collect();
    Premises {
        houses: vec![board.grid.geometry().name(house)],
        cells,
        candidates,
        ..Premises::default()
    }
}

/// A cell that sees all of a digit's places in a house cannot have it. If it sees them all in one
/// other house, that is pointing or claiming.
pub(crate) fn every_place(look: &mut Look) -> ControlFlow<()> {
    let (board, geometry) = (look.board, look.board.grid.geometry());
    for (house, value, places) in needs(board) {
        let cells = places.iter().map(|&cell| geometry.houses_of(board.book.cell(cell)));
        let Some(covers) = cells.reduce(|a, b| a & b) else { continue };
        let is_victim = |&cell: &u8| {
            board.pencil[cell] & only(value.into()) != 0
                && (geometry.houses_of(board.book.cell(cell)) & covers).is_empty()
        };
        let victims: Vec<u8> =
            board.seeing_all(places.into_iter()).iter().filter(is_victim).collect();
        if !victims.is_empty() {
            let mut after = board.pencil.clone();
            strike(&mut after, CellSet::of(&victims), value.into());
            look.report(&after, &[], &|after| {
                in_house(board, house, value).seen_from(board, after)
            })?;
        }
    }
    ControlFlow::Continue(())
}

/// A candidate that goes wherever a house's digit is put: because it sees that place, or by one
/// rule on two open cells.
pub(crate) fn wherever(look: &mut Look) -> ControlFlow<()> {
    let board = look.board;
    let ties: Vec<_> = board.book.parts.iter().filter(|it| board.open_in(it.1.set) == 2).collect();
    for (house, value, places) in needs(board).filter(|it| it.2.len() <= MOST_PLACES) {
        look.go_on()?;
        let (digit, mut kept, mut used) = (u32::from(value), Pencil::BLANK, Vec::new());
        for &place in &places {
            let left = supposing(board, (place, digit), &ties, &mut used);
            board.open.iter().for_each(|cell| kept[cell] |= left[cell]);
        }
        let is_victim = |&cell: &u8| kept[cell] != board.pencil[cell] && kept[cell] != 0;
        let Some(&(victim, _)) = used.iter().find(|(cell, _)| is_victim(cell)) else { continue };
        let mut after = board.pencil.clone();
        after[victim] = kept[victim];
        look.report(&after, &[], &|_| {
            let ties = used.iter().filter(|&&(cell, _)| cell == victim).map(|&(_, tie)| tie);
            let cells = ties.clone().fold(CellSet::of(&places), |cells, tie| cells | tie.1.set);
            let mut owners: Vec<usize> = ties.map(|tie| tie.0).collect();
            owners.sort_unstable();
            owners.dedup();
            let Premises { constraints, cells, .. } = board.premises(owners, cells);
            Premises { constraints, cells, ..in_house(board, house, value) }
        })?;
    }
    ControlFlow::Continue(())
}

/// A part with two open cells, after its constraint.
type Tie<'a> = &'a (usize, Part);

/// The board once a digit is placed and each tie is looked at once. `used` gets each cell that a
/// tie narrows, with that tie.
fn supposing<'a>(
    board: &Board,
    (place, digit): (u8, u32),
    ties: &[Tie<'a>],
    used: &mut Vec<(u8, Tie<'a>)>,
) -> Pencil {
    let (mut placed, seen) = (board.pencil.clone(), board.seeing_all([place].into_iter()));
    strike(&mut placed, seen, digit);
    placed[place] = only(digit);
    let mut left = placed.clone();
    for &tie in ties.iter().filter(|it| it.1.cells.iter().any(|&c| placed[c] != board.pencil[c])) {
        let mut narrowed = placed.clone();
        if tie.1.narrow(&mut narrowed).is_some() {
            for &cell in tie.1.cells.iter().filter(|&&cell| narrowed[cell] != placed[cell]) {
                left[cell] &= narrowed[cell];
                used.push((cell, tie));
            }
        }
    }
    left
}

fn with_two_candidates(board: &Board) -> CellSet {
    let cells = board.open.iter().filter(|&cell| board.pencil[cell].count_ones() == 2);
    cells.fold(CellSet::default(), |set, cell| set | CellSet::only(cell))
}

/// Two cells with the same two candidates see each other, so they hold both.
pub(crate) fn naked_pairs(look: &mut Look) -> ControlFlow<()> {
    let (board, pairs) = (look.board, with_two_candidates(look.board));
    for first in pairs.iter() {
        let (digits, seen) = (board.pencil[first], board.book.peers[usize::from(first)] & pairs);
        for second in seen.iter().filter(|&cell| cell > first && board.pencil[cell] == digits) {
            let (mut after, cells) = (board.pencil.clone(), CellSet::of(&[first, second]));
            for digit in each_digit(digits) {
                strike(&mut after, board.seeing_all(cells.iter()), digit);
            }
            if after != board.pencil {
                look.report(&after, &[], &|after| {
                    board.premises(vec![], cells).seen_from(board, after)
                })?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// A pivot `xy` sees the pincers `xz` and `yz`, so one of those is `z`.
pub(crate) fn wings(look: &mut Look) -> ControlFlow<()> {
    let (board, pencil, pairs) = (look.board, &look.board.pencil, with_two_candidates(look.board));
    for pivot in pairs.iter() {
        let seen = (board.book.peers[usize::from(pivot)] & pairs).iter();
        let seen: Vec<u8> =
            seen.filter(|&it| (pencil[it] & pencil[pivot]).is_power_of_two()).collect();
        for (at, &first) in seen.iter().enumerate() {
            for &second in
                seen[at + 1..].iter().filter(|&&it| pencil[it] == pencil[first] ^ pencil[pivot])
            {
                let (mut after, z) = (pencil.clone(), smallest(pencil[first] & pencil[second]));
                if strike(&mut after, board.seeing_all([first, second].into_iter()), z).is_some() {
                    look.report(&after, &[], &|after| {
                        let cells = [pivot, first, second];
                        let premises =
                            board.premises(vec![], CellSet::of(&cells)).seen_from(board, after);
                        Premises { cells: cells.map(|it| board.book.cell(it)).to_vec(), ..premises }
                    })?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

/// The start of a sentence, and the step as one that knows only what it strikes out.
fn confinement<'a>(puzzle: &'a Variant, step: &'a Step) -> Option<(String, Telling<'a>)> {
    let (house, spots) = (step.premises.houses.first()?, &step.premises.candidates);
    let (value, places) = (spots.first()?.value, either(spots.iter().map(|spot| spot.cell)));
    let it = Telling { pencil: Pencil::BLANK, ..Telling::new(puzzle, step)? };
    Some((format!("In {house}, the {value} can only be in {places}"), it))
}

pub(crate) fn say_every_place(puzzle: &Variant, step: &Step) -> Option<String> {
    let (start, it) = confinement(puzzle, step)?;
    let value = a(step.remove.first()?.value);
    it.concluding(format!("{start}. A cell that sees them all has no room for {value}"), 0)
}

pub(crate) fn say_wherever(puzzle: &Variant, step: &Step) -> Option<String> {
    let (start, it) = confinement(puzzle, step)?;
    let (how, outcome) = (it.several(&step.premises.constraints)?, list(it.outcome(false)));
    Some(format!("{start}. Wherever it goes, {outcome}, given {how}."))
}

pub(crate) fn say_naked_pair(puzzle: &Variant, step: &Step) -> Option<String> {
    if !step.premises.houses.is_empty() {
        return sets::say_naked(step);
    }
    let (cells, values) =
        (list(&step.premises.cells), list(values_of(&step.premises.candidates).iter()));
    let reason = format!("{cells} see each other and can only hold {values}, and use them up");
    Telling::new(puzzle, step)?.concluding(reason, 0)
}

pub(crate) fn say_wing(puzzle: &Variant, step: &Step) -> Option<String> {
    let (it, z) = (Telling::new(puzzle, step)?, step.remove.first()?.value);
    let &[pivot, first, second] = &step.premises.cells[..] else { return None };
    let [x, y] =
        [first, second].map(|cell| smallest(it.pencil[it.book.number(cell)] & !only(z.into())));
    let cases = format!("If it is {x}, {first} is {z}; if it is {y}, {second} is {z}");
    let start = it.digits(it.book.number(pivot));
    it.concluding(format!("{start}. {cases}. Either way one of those two is {z}"), 0)
}
