//! The rule of 45, on the board's [equations](crate::kinds::variant::reason::equations). They are
//! filled in every way, as a constraint is.

use std::ops::{ControlFlow, RangeInclusive};

use super::needs::block;
use crate::kinds::variant::model::{CellSet, Sum, Term};
use crate::kinds::variant::reason::equations::{Equation, SHORT, reduced, remainder};
use crate::kinds::variant::reason::group::Group;
use crate::kinds::variant::reason::look::Look;
use crate::kinds::variant::reason::pencil::Pencil;
use crate::kinds::variant::reason::telling::{Telling, capitalised};
use crate::shared::latin::reason::wording::{a, houses};
use crate::shared::reason::Basis;
use crate::{Premises, Step, Technique, Variant};

pub(crate) const RULE_OF_45: Technique =
    Technique::new("rule-of-45", "Rule of 45").resting_on(Basis::Cells);
pub(crate) const INNIES_AND_OUTIES: Technique =
    Technique::new("innies-and-outies", "Innies and outies").resting_on(Basis::Cells);

/// One innie or one outie of so many houses.
pub(crate) fn one_cell(look: &mut Look, houses: RangeInclusive<usize>) -> ControlFlow<()> {
    arrange(look, &|it| it.part.cells.len() == 1 && houses.contains(&it.houses.len()))
}

/// Two or three innies, or outies, of one house.
pub(crate) fn near(look: &mut Look) -> ControlFlow<()> {
    arrange(look, &|it| it.part.cells.len() > 1 && is_near(it))
}

/// Up to four of any houses, or an innie against an outie.
pub(crate) fn far(look: &mut Look) -> ControlFlow<()> {
    arrange(look, &|it| it.part.cells.len() > 1 && !is_near(it) && !is_long(it))
}

pub(crate) fn long(look: &mut Look) -> ControlFlow<()> {
    arrange(look, &is_long)
}

fn is_near(equation: &Equation) -> bool {
    equation.houses.len() == 1 && equation.part.cells.len() <= 3 && !equation.is_difference
}

fn is_long(equation: &Equation) -> bool {
    equation.part.cells.len() > if equation.is_difference { 2 } else { SHORT }
}

fn arrange(look: &mut Look, takes: &dyn Fn(&Equation) -> bool) -> ControlFlow<()> {
    let book = &look.board.book;
    examine(look, takes, &|it, pencil| Group::new([&it.part], book, pencil).arrange(pencil))
}

/// A digit elsewhere would leave a few innies or outies no filling.
pub(crate) fn blocking(look: &mut Look) -> ControlFlow<()> {
    let board = look.board;
    let is_short = |it: &Equation| (2..=SHORT).contains(&it.part.cells.len());
    examine(look, &is_short, &|it, pencil| block(board, vec![&it.part], it.part.set, pencil))
}

fn examine(
    look: &mut Look,
    takes: &dyn Fn(&Equation) -> bool,
    deduce: &dyn Fn(&Equation, &mut Pencil) -> Option<()>,
) -> ControlFlow<()> {
    let board = look.board;
    for equation in board.equations().iter().filter(|&equation| takes(equation)) {
        let grounds = |after: &Pencil| {
            let premises = board.premises(equation.constraints.clone(), equation.cells);
            Premises { houses: equation.houses.clone(), ..premises.seen_from(board, after) }
        };
        let item = (equation.number, &equation.part.cells[..]);
        look.examine(item, &mut |pencil| deduce(equation, pencil), &grounds)?;
    }
    ControlFlow::Continue(())
}

pub(crate) fn say(puzzle: &Variant, step: &Step) -> Option<String> {
    let it = Telling::new(puzzle, step)?;
    let Premises { houses: named, .. } = &step.premises;
    let all = puzzle.square().houses().list();
    let members =
        all.iter().filter(|(house, _)| named.contains(house)).flat_map(|(_, cells)| cells);
    let area =
        members.fold(CellSet::default(), |area, &cell| area | CellSet::only(it.book.number(cell)));
    // The sums that are taken away come first, and leave just the step's cells.
    let (taken, left) = (1..=it.book.sums.len()).find_map(|count| {
        let taken = &it.book.sums[..count];
        let left = remainder(area, it.book.size, taken.iter().map(|(_, sum)| sum));
        left.terms.iter().map(|term| term.cell).eq(it.cells.iter()).then_some((taken, left))
    })?;

    let total = area.len() as usize * (it.book.size + 1) / 2;
    let adds = if named.len() == 1 { "adds" } else { "add" };
    let mut text = format!("{} {adds} up to {total}", capitalised(&houses(named)));
    let (fixed, relative): (Vec<_>, Vec<_>) =
        taken.iter().partition(|(_, sum)| sum.terms.iter().all(|term| term.weight > 0));
    let names =
        |sums: &[&(usize, Sum)]| it.several(&sums.iter().map(|it| it.0).collect::<Vec<_>>());
    if !fixed.is_empty() {
        let sum: i32 = fixed.iter().map(|(_, sum)| sum.total).sum();
        text += &format!(", and {} to {sum}", names(&fixed)?);
    }
    if relative.len() > 3 {
        text += &format!(". Each of {} has two equal sides", names(&relative)?);
    } else {
        for words in relative.iter().filter_map(|&&(owner, _)| puzzle.words(owner)) {
            text += &format!(". {} {}", capitalised(&words.name), words.rule);
        }
    }

    let changed: Vec<u8> = step.place.iter().map(|placed| it.book.number(placed.cell)).collect();
    let open = it.cells.iter().filter(|&cell| !it.is_known(cell) || changed.contains(&cell));
    let open = CellSet::of(&open.collect::<Vec<_>>());
    let leaves = match it.cells - open {
        known if known.is_empty() => "That leaves".to_owned(),
        known => format!("{}, that leaves", it.with_digits(known)),
    };
    text += &format!(". {leaves} {}", equation(&it, &reduced(&left, &it.pencil, open)));
    if step.remove.iter().any(|victim| !it.cells.contains(it.book.number(victim.cell))) {
        let (value, places) = it.blocked()?;
        text += &format!(". That needs {} in {places}", a(value));
    }
    it.concluding(text, taken.len())
}

/// `13 for r1c1+r1c2`, or `r1c1 = r2c2+r2c3+4`.
fn equation(it: &Telling, Sum { terms, total }: &Sum) -> String {
    let (added, taken): (Vec<Term>, Vec<Term>) = terms.iter().partition(|term| term.weight > 0);
    match (it.added(&added), it.added(&taken), *total) {
        (added, taken, _) if taken.is_empty() => format!("{total} for {added}"),
        (added, taken, 0) => format!("{added} = {taken}"),
        (added, taken, 1..) => format!("{added} = {taken}+{total}"),
        (added, taken, _) => format!("{taken} = {added}+{}", -total),
    }
}
