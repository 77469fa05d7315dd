//! A digit that a constraint cannot do without. If every filling has it in one of some cells, then
//! a cell that sees them all cannot have it: it would leave the constraint no filling.

use std::ops::ControlFlow;

use crate::kinds::variant::model::{CellSet, each_digit, only};
use crate::kinds::variant::reason::board::Board;
use crate::kinds::variant::reason::group::Group;
use crate::kinds::variant::reason::look::Look;
use crate::kinds::variant::reason::part::Part;
use crate::kinds::variant::reason::pencil::Pencil;
use crate::kinds::variant::reason::telling::Telling;
use crate::shared::latin::reason::wording::{a, either};
use crate::shared::reason::Basis;
use crate::{Premises, Step, Technique, Variant};

pub(crate) const REQUIRED_DIGIT: Technique =
    Technique::new("required-digit", "Required digit").resting_on(Basis::Cells);
pub(crate) const BLOCKING_DIGIT: Technique =
    Technique::new("blocking-digit", "Blocking digit").resting_on(Basis::Cells);

/// A digit that a part must hold has one cell left there.
pub(crate) fn with_one_place(look: &mut Look) -> ControlFlow<()> {
    super::alone::each_part(look, 2..=256, &|part, pencil| {
        let held = part.narrow(&mut pencil.clone())?;
        let (cell, digit) = each_digit(held).find_map(|digit| {
            let mut places = pencil.places(&part.cells, digit);
            let cell = places.next().filter(|&cell| pencil[cell] != only(digit))?;
            places.next().is_none().then_some((cell, digit))
        })?;
        pencil[cell] = only(digit);
        Some(())
    })
}

/// A digit that a part must hold leaves the cells that see all its places there.
pub(crate) fn locked(look: &mut Look) -> ControlFlow<()> {
    let board = look.board;
    for (item, (owner, part)) in board.book.parts.iter().enumerate() {
        if board.open_in(part.set) < 2 {
            continue;
        }
        let mut strike = |pencil: &mut Pencil| {
            each_digit(part.narrow(&mut pencil.clone())?).find_map(|digit| {
                let places = board.pencil.places(&part.cells, digit);
                strike(pencil, board.seeing_all(places) - part.set, digit)
            })
        };
        let grounds =
            |after: &Pencil| board.premises(vec![*owner], part.set).seen_from(board, after);
        look.examine((item, &part.cells), &mut strike, &grounds)?;
    }
    ControlFlow::Continue(())
}

/// Strikes a digit out of some cells. `None` if none had it.
pub(super) fn strike(pencil: &mut Pencil, cells: CellSet, digit: u32) -> Option<()> {
    let mut struck = None;
    for cell in cells.iter() {
        struck = struck.or((pencil[cell] & only(digit) != 0).then_some(()));
        pencil[cell] &= !only(digit);
    }
    struck
}

/// A digit outside a constraint would take all its fillings away.
pub(crate) fn blocking(look: &mut Look) -> ControlFlow<()> {
    let (board, book) = (look.board, &look.board.book);
    for (item, whole) in book.wholes.iter().enumerate() {
        if (2..=9).contains(&board.open_in(whole.set)) {
            look.examine(
                (item, &whole.cells),
                &mut |pencil| block(board, book.parts_of(whole).collect(), whole.set, pencil),
                &|after| board.premises(vec![whole.owner], whole.set).seen_from(board, after),
            )?;
        }
    }
    ControlFlow::Continue(())
}

/// Strikes out the first digit that would block some parts, wherever it would do so alike.
pub(super) fn block(
    board: &Board,
    parts: Vec<&Part>,
    cells: CellSet,
    pencil: &mut Pencil,
) -> Option<()> {
    let (mut group, mut witnesses) = (Group::new(parts, &board.book, pencil), Vec::new());
    for outside in (board.open - cells).iter() {
        let seen = board.book.peers[usize::from(outside)] & cells & board.open;
        if seen.len() < 2 {
            continue;
        }
        let seen: Vec<u8> = seen.iter().collect();
        let digits = pencil[outside] & pencil.any_of(&seen);
        if let Some(digit) = each_digit(group.needs(pencil, (&seen, digits), &mut witnesses)).next()
        {
            return strike(
                pencil,
                board.seeing_all(board.pencil.places(&seen, digit)) - cells,
                digit,
            );
        }
    }
    None
}

impl Board {
    /// The open cells that see each of `cells`.
    pub(super) fn seeing_all(&self, cells: impl Iterator<Item = u8>) -> CellSet {
        cells.fold(self.open, |all, cell| all & self.book.peers[usize::from(cell)])
    }
}

impl Premises {
    /// With the constraints by which the cells that lose a digit see that digit in its cells.
    pub(super) fn seen_from(mut self, board: &Board, after: &Pencil) -> Self {
        for victim in board.open.iter() {
            let gone = board.pencil[victim] & !after[victim];
            for spot in self.candidates.iter().filter(|it| gone & only(it.value.into()) != 0) {
                board.book.name_link(victim, board.book.number(spot.cell), &mut self.constraints);
            }
        }
        self
    }
}

impl Telling<'_> {
    /// The digit that is struck out, and those of its places that all its victims see.
    pub(super) fn blocked(&self) -> Option<(u8, String)> {
        let value = self.step.remove.first()?.value;
        let is_seen = |&cell: &u8| {
            self.step
                .remove
                .iter()
                .all(|victim| self.book.sees(self.book.number(victim.cell), cell))
        };
        let cells: Vec<u8> = self.cells.iter().collect();
        let places = self.pencil.places(&cells, value.into()).filter(is_seen);
        Some((value, either(places.map(|cell| self.book.cell(cell)))))
    }
}

pub(crate) fn say_required(puzzle: &Variant, step: &Step) -> Option<String> {
    let it = Telling::new(puzzle, step)?;
    let rule = it.with_combinations().or_else(|| it.rule_here())?;
    let reason = match step.place.first() {
        Some(only) => format!("It needs {}, and only {} can hold one", a(only.value), only.cell),
        None => it.blocked().map(|(value, places)| format!("It needs {} in {places}", a(value)))?,
    };
    it.concluding(format!("{rule}. {reason}"), 1)
}

pub(crate) fn say_blocking(puzzle: &Variant, step: &Step) -> Option<String> {
    let it = Telling::new(puzzle, step)?;
    let (rule, (value, places)) =
        (it.with_combinations().or_else(|| it.rule_here())?, it.blocked()?);
    it.concluding(format!("{rule}. Every way to fill it has {} in {places}", a(value)), 1)
}
