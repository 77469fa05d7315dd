//! Limits: the least and the most that a cell can be, from those of the cells that it must exceed,
//! stay below or make a sum with. Odd and even cells count as well.

use std::ops::ControlFlow;

use super::alone::each_part;
use crate::kinds::variant::constraints::Limit;
use crate::kinds::variant::model::{Sum, Term, largest, smallest};
use crate::kinds::variant::reason::look::Look;
use crate::kinds::variant::reason::part::{Part, Shape};
use crate::kinds::variant::reason::pencil::{Pencil, digits_of};
use crate::kinds::variant::reason::telling::{Telling, argued};
use crate::kinds::variant::reason::total::Total;
use crate::shared::latin::reason::wording::values_in;
use crate::shared::reason::Basis;
use crate::{Cell, Step, Technique, Variant};

pub(crate) const LIMITS: Technique = Technique::new("limits", "Limits").resting_on(Basis::Cells);

/// The most cells that a sentence writes out as a sum.
const LONGEST_SIDE: usize = 9;

/// For the constraints that only put cells in order, or only allow some digits.
pub(crate) fn of_order(look: &mut Look) -> ControlFlow<()> {
    let (board, book) = (look.board, &look.board.book);
    let is_order =
        |part: &Part| matches!(part.shape, Shape::Mask(_) | Shape::Pair { rises: true, .. });
    for (item, whole) in book.wholes.iter().enumerate() {
        let parts = book.parts_of(whole);
        if !parts.clone().all(is_order) || board.open_in(whole.set) == 0 {
            continue;
        }
        let mut push = |pencil: &mut Pencil| {
            // A limit moves on by at least one part in each pass.
            parts.clone().flat_map(|_| parts.clone()).try_for_each(|it| it.narrow(pencil).map(drop))
        };
        let grounds = |_: &Pencil| board.premises(vec![whole.owner], whole.set);
        look.examine((item, &whole.cells), &mut push, &grounds)?;
    }
    ControlFlow::Continue(())
}

pub(crate) fn of_sums(look: &mut Look) -> ControlFlow<()> {
    each_part(look, 1..=256, &|part, pencil| match &part.shape {
        Shape::Total(total) => total.bound(pencil),
        _ => None,
    })
}

pub(crate) fn say(puzzle: &Variant, step: &Step) -> Option<String> {
    let it = Telling::new(puzzle, step)?;
    let (text, first) = (by_own_words(&it), it.parts().find(|part| part.set == it.cells));
    let text = text.or_else(|| {
        let figures = first.and_then(|part| figures(&it, part)).unwrap_or_default();
        let is_mask = it.parts().any(|part| matches!(part.shape, Shape::Mask(_)));
        Some(argued(it.rule_here()? + &figures, &it.outcome(!is_mask)))
    });
    it.with_sight(text?, 1)
}

/// The constraint's own reason for the limit that moves furthest, and then the others.
fn by_own_words(it: &Telling) -> Option<String> {
    let range = |digits| [smallest(digits), largest(digits)];
    let before = |cell: Cell| range(it.pencil[it.book.number(cell)]);
    let after = |cell: Cell| match digits_of(values_in(&it.step.place, cell)) {
        0 => range(it.pencil[it.book.number(cell)] & !digits_of(values_in(&it.step.remove, cell))),
        placed => range(placed),
    };
    let ends = it.step.premises.cells.iter().flat_map(|&cell| [(cell, 1), (cell, 0)]);
    let moved = |&(cell, end): &(Cell, usize)| after(cell)[end].abs_diff(before(cell)[end]);
    let mut ends: Vec<(Cell, usize)> = ends.filter(|end| moved(end) > 0).collect();
    ends.sort_by_key(moved);
    let rule = it.puzzle.constraints()[*it.step.premises.constraints.first()?].rule();
    // Gaps among the candidates can move a limit further than the reason says.
    let (cell, end, reason) = ends.iter().rev().find_map(|&(cell, end)| {
        let limit = Limit { cell, is_least: end == 0, size: it.book.size as u32, before: &before };
        let (reason, digit) = rule.limit(&limit)?;
        (digit == after(cell)[end]).then_some((cell, end, reason))
    })?;
    let (said, mut rest) = (after(cell), it.outcome(true));
    let said = match (said, end) {
        ([low, high], _) if low == high => format!("{cell} is {low}"),
        ([low, _], 0) => format!("{cell} is at least {low}"),
        ([_, high], _) => format!("{cell} is at most {high}"),
    };
    rest.retain(|clause| clause.replace("can only be", "is") != said);
    let opening = if ends.len() > 1 { "In the same way," } else { "Then" };
    let more = (!rest.is_empty()).then(|| format!(" {opening} {}.", rest.join(", and ")));
    Some(format!("{reason}, so {said}.{}", more.unwrap_or_default()))
}

/// What the two sides of a sum can make or, if it has one side, all but a cell that changes.
fn figures(it: &Telling, part: &Part) -> Option<String> {
    let Shape::Total(total) = &part.shape else { return None };
    let (mut added, mut taken): (Vec<Term>, Vec<Term>) =
        total.terms().partition(|it| it.weight > 0);
    let side = |terms: &[Term]| {
        let sum = Sum { terms: terms.to_vec(), total: 0 };
        let [low, high] = Total::new(&sum, &it.book.peers).span(&it.pencil)?.map(i32::abs);
        let (cells, low, high) = (it.added(terms), low.min(high), low.max(high));
        let makes = if low == high { low.to_string() } else { format!("{low} to {high}") };
        (1..=LONGEST_SIDE).contains(&terms.len()).then(|| format!("{cells} is {makes}"))
    };
    if taken.is_empty() {
        let changed = it.book.number(it.step.place.iter().chain(&it.step.remove).next()?.cell);
        added.retain(|term| term.cell != changed);
        return Some(format!(". {}", side(&added)?));
    }
    taken.sort_by_key(|term| term.weight);
    Some(format!(". {} and {}", side(&added)?, side(&taken)?))
}
