//! What one constraint says of its own cells. A digit that none of its fillings uses can go.

use std::ops::{ControlFlow, RangeInclusive};

use crate::ground::words::list;
use crate::kinds::variant::model::{CellSet, each_digit, smallest};
use crate::kinds::variant::reason::group::{Group, Halt};
use crate::kinds::variant::reason::look::Look;
use crate::kinds::variant::reason::part::{Part, Shape, fitting};
use crate::kinds::variant::reason::pencil::Pencil;
use crate::kinds::variant::reason::telling::Telling;
use crate::shared::latin::reason::wording::either;
use crate::shared::reason::Basis;
use crate::{Step, Technique, Variant};

pub(crate) const LAST_CELL: Technique =
    Technique::new("last-cell", "Last cell").resting_on(Basis::Cells);
pub(crate) const COMBINATIONS: Technique =
    Technique::new("combinations", "Combinations").resting_on(Basis::Cells);
pub(crate) const PARTNERS: Technique =
    Technique::new("partners", "Partners").resting_on(Basis::Cells);
pub(crate) const ARRANGEMENTS: Technique =
    Technique::new("arrangements", "Arrangements").resting_on(Basis::Cells);

/// The most digits that a sentence lists as combinations.
const MOST_LISTED: usize = 24;

/// Examines each part with so many open cells.
pub(super) fn each_part(
    look: &mut Look,
    open: RangeInclusive<u32>,
    deduce: &dyn Fn(&Part, &mut Pencil) -> Option<()>,
) -> ControlFlow<()> {
    let board = look.board;
    for (item, (owner, part)) in board.book.parts.iter().enumerate() {
        if open.contains(&board.open_in(part.set)) {
            let grounds = |_: &Pencil| board.premises(vec![*owner], part.set);
            look.examine((item, &part.cells), &mut |pencil| deduce(part, pencil), &grounds)?;
        }
    }
    ControlFlow::Continue(())
}

/// A part whose other cells are filled, and leave one digit for the last.
pub(crate) fn last_cells(look: &mut Look) -> ControlFlow<()> {
    each_part(look, 1..=1, &|part, pencil| {
        part.narrow(pencil).filter(|_| !matches!(part.shape, Shape::Mask(_)))?;
        part.cells.iter().all(|&cell| pencil[cell].is_power_of_two()).then_some(())
    })
}

/// The digits that a part cannot use in any of its open cells.
pub(crate) fn combinations(look: &mut Look) -> ControlFlow<()> {
    let open = look.board.open;
    each_part(look, 1..=256, &|part, pencil| {
        if matches!(part.shape, Shape::Total(_)) && part.cells.len() > 2 {
            return None;
        }
        let mut narrowed = pencil.clone();
        part.narrow(&mut narrowed)?;
        let cells = part.cells.iter().filter(|&&cell| open.contains(cell));
        let used = cells.clone().fold(0, |digits, &cell| digits | narrowed[cell]);
        cells.for_each(|&cell| pencil[cell] &= used);
        Some(())
    })
}

/// Of two cells that a part binds, a digit in one needs a partner in the other.
pub(crate) fn partners(look: &mut Look) -> ControlFlow<()> {
    let book = &look.board.book;
    each_part(look, 1..=2, &|part, pencil| Group::new([part], book, pencil).arrange(pencil))
}

/// What the rows of a long part allow, such as the places for a sandwich's crusts.
pub(crate) fn at_a_glance(look: &mut Look) -> ControlFlow<()> {
    each_part(look, 6..=256, &|part, pencil| part.tighten(pencil))
}

/// Every filling of each constraint with so many open cells.
pub(crate) fn arrangements(look: &mut Look, open: RangeInclusive<u32>) -> ControlFlow<()> {
    let (board, book) = (look.board, &look.board.book);
    for (item, whole) in book.wholes.iter().enumerate() {
        if open.contains(&board.open_in(whole.set)) {
            look.examine(
                (item, &whole.cells),
                &mut |pencil| Group::new(book.parts_of(whole), book, pencil).arrange(pencil),
                &|_| board.premises(vec![whole.owner], whole.set),
            )?;
        }
    }
    ControlFlow::Continue(())
}

impl Telling<'_> {
    /// The parts of the constraint that lie in the step's cells.
    pub(super) fn parts(&self) -> impl Iterator<Item = &Part> {
        let topic = self.step.premises.constraints.get(self.topic);
        let parts = self.book.parts.iter().filter(move |(owner, _)| Some(owner) == topic);
        parts.map(|(_, part)| part).filter(|part| (part.set - self.cells).is_empty())
    }

    /// Such as `must be 8 and 9`, or `can only be {1,9} or {2,8}`, if the combinations are few.
    pub(super) fn combinations(&self) -> Option<String> {
        let (cells, mut all): (Vec<u8>, Vec<Vec<u32>>) = (self.cells.iter().collect(), Vec::new());
        let is_short = |all: &[Vec<u32>]| all.len() * cells.len() <= MOST_LISTED;
        if cells.len() >= self.book.size.max(5) {
            return None;
        } else if let [Part { shape: Shape::Sets(sets), .. }] = self.parts().collect::<Vec<_>>()[..]
        {
            all.extend(fitting(sets, &cells, &self.pencil).map(|set| each_digit(set).collect()));
        } else {
            let mut note = |filling: &Pencil| {
                let mut digits: Vec<u32> = cells.iter().map(|&it| smallest(filling[it])).collect();
                digits.sort_unstable();
                all.extend(Some(digits).filter(|digits| !all.contains(digits)));
                if is_short(&all) {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(Halt::Enough)
                }
            };
            let mut group = Group::new(self.parts(), &self.book, &self.pencil);
            group.each_filling(self.pencil.clone(), &Pencil::BLANK, &mut note).continue_value()?;
        }
        all.sort_unstable();
        let braced = |digits: &Vec<u32>| {
            format!("{{{}}}", digits.iter().map(u32::to_string).collect::<Vec<_>>().join(","))
        };
        match &all[..] {
            [] => None,
            [only] => Some(format!("must be {}", list(only))),
            _ => is_short(&all).then(|| format!("can only be {}", either(all.iter().map(braced)))),
        }
    }

    /// `r1c1 is 3 or 4`.
    pub(super) fn digits(&self, cell: u8) -> String {
        format!("{} is {}", self.book.cell(cell), either(each_digit(self.pencil[cell])))
    }

    /// Whether the step's cells are all those of the constraint.
    fn is_whole(&self) -> bool {
        let topic = self.step.premises.constraints.get(self.topic);
        let mut parts = self.book.parts.iter().filter(|(owner, _)| Some(owner) == topic);
        parts.all(|(_, part)| (part.set - self.cells).is_empty())
    }

    /// The constraint's name and rule, and the cells that are meant if they are only a few
    /// of its own.
    pub(super) fn rule_here(&self) -> Option<String> {
        match &self.step.premises.cells[..] {
            cells @ [_, _] if !self.is_whole() => {
                Some(format!("{}, as in {}", self.rule()?, list(cells)))
            }
            _ => self.rule(),
        }
    }

    /// What is said of the combinations, with its subject.
    pub(super) fn with_combinations(&self) -> Option<String> {
        let combinations = self.combinations()?;
        Some(match self.is_whole() {
            true if self.words(self.topic)?.is_plain => {
                format!("{} {combinations}", self.subject()?)
            }
            true => format!("{}. Its digits {combinations}", self.rule()?),
            false => {
                format!(
                    "{}. {} {combinations}",
                    self.rule()?,
                    list(self.cells.iter().map(|cell| self.book.cell(cell)))
                )
            }
        })
    }
}

pub(crate) fn say_last_cell(puzzle: &Variant, step: &Step) -> Option<String> {
    let it = Telling::new(puzzle, step)?;
    let known = it.cells - CellSet::only(it.book.number(step.place.first()?.cell));
    match known.is_empty() {
        true => it.concluding(it.rule()?, 1),
        false => it.with_sight(
            format!("{}. {}, {}.", it.rule()?, it.with_digits(known), it.outcome(false).concat()),
            1,
        ),
    }
}

pub(crate) fn say_combinations(puzzle: &Variant, step: &Step) -> Option<String> {
    let it = Telling::new(puzzle, step)?;
    if let [a, b] = it.cells.iter().collect::<Vec<_>>()[..]
        && (it.is_known(a) || it.is_known(b))
    {
        return say_partners(puzzle, step);
    }
    let gone = step.remove.iter().fold(0, |digits, it| digits | 1 << (it.value - 1));
    let unlisted = || match step.place[..] {
        [] => Some(format!("{}. No combination has {}", it.rule_here()?, either(each_digit(gone)))),
        _ => Some(format!("{}. The other digits fit no combination", it.rule_here()?)),
    };
    it.concluding(it.with_combinations().or_else(unlisted)?, 1)
}

pub(crate) fn say_partners(puzzle: &Variant, step: &Step) -> Option<String> {
    let it = Telling::new(puzzle, step)?;
    let changed = step.place.iter().chain(&step.remove).map(|found| it.book.number(found.cell));
    let changed: Vec<u8> = changed.collect();
    // The digits of each cell that limit another's. Those of a long part are left to the board.
    let limits = |&cell: &u8| changed.iter().any(|&other| other != cell);
    let cells = it.cells.iter().filter(|&cell| it.cells.len() <= 4 || !it.is_known(cell));
    let shown: Vec<String> = cells.filter(limits).map(|cell| it.digits(cell)).collect();
    if shown.is_empty() || it.book.size > 9 && it.cells.len() > 2 {
        return say_arrangements(puzzle, step);
    }
    it.concluding(format!("{}. {}", it.rule()?, shown.join(", and ")), 1)
}

pub(crate) fn say_arrangements(puzzle: &Variant, step: &Step) -> Option<String> {
    let it = Telling::new(puzzle, step)?;
    let (rule, outcome) = (it.with_combinations().or_else(|| it.rule_here())?, it.outcome(false));
    it.with_sight(format!("{rule}. However it is filled, {}.", outcome.join(", and ")), 1)
}
