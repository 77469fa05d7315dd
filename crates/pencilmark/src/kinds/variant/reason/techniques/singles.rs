//! Singles are those of any Latin square, but an entry may shut its digit out through a constraint.

use crate::kinds::variant::reason::board::Board;
use crate::kinds::variant::reason::telling::Telling;
use crate::shared::latin::reason::singles::{self, HIDDEN_SINGLE, NAKED_SINGLE};
use crate::shared::latin::reason::wording::values_of;
use crate::{Candidate, Cell, Step, Values, Variant};

/// The candidates that a single needs to be gone, and for which its premises give no house.
fn unexplained(step: &Step, size: usize) -> Vec<Candidate> {
    let Some(&Candidate { cell, value }) = step.place.first() else { return Vec::new() };
    match step.technique {
        HIDDEN_SINGLE => {
            step.premises.cells.iter().skip(1).map(|&cell| Candidate { cell, value }).collect()
        }
        NAKED_SINGLE => {
            let values =
                Values::up_to(size) - values_of(&step.premises.candidates) - Values::only(value);
            values.iter().map(|value| Candidate { cell, value }).collect()
        }
        _ => Vec::new(),
    }
}

/// Adds to a single's premises the entries that it sees through constraints, and those constraints.
pub(crate) fn add_sightings(board: &Board, step: &mut Step) {
    let Board { book, grid, open, .. } = board;
    for Candidate { cell, value } in unexplained(step, book.size) {
        let mut seen = (book.added_peers(book.number(cell)) - *open).iter();
        if let Some(other) = seen.find(|&other| grid.entry(book.cell(other)) == value) {
            book.name_link(book.number(cell), other, &mut step.premises.constraints);
            let entry = Candidate { cell: book.cell(other), value };
            if !step.premises.candidates.contains(&entry) {
                step.premises.candidates.push(entry);
            }
        }
    }
}

pub(crate) fn say_hidden(puzzle: &Variant, step: &Step) -> Option<String> {
    with_sightings(puzzle, step, singles::say_hidden(step)?, step)
}

pub(crate) fn say_naked(puzzle: &Variant, step: &Step) -> Option<String> {
    let (mut by_houses, cell) = (step.clone(), step.place.first()?.cell);
    if !step.premises.constraints.is_empty() {
        let book = Telling::new(puzzle, step)?.book;
        let housemates = book.housemates[usize::from(book.number(cell))];
        by_houses.premises.candidates.retain(|entry| housemates.contains(book.number(entry.cell)));
    }
    with_sightings(puzzle, step, singles::say_naked(&by_houses, puzzle.size())?, &by_houses)
}

/// The `text` of a single as its houses explain it, and then what its constraints add.
fn with_sightings(
    puzzle: &Variant,
    step: &Step,
    mut text: String,
    by_houses: &Step,
) -> Option<String> {
    if step.premises.constraints.is_empty() {
        return Some(text);
    }
    let (it, mut gone) = (Telling::new(puzzle, step)?, unexplained(by_houses, puzzle.size()));
    for (place, &owner) in step.premises.constraints.iter().enumerate() {
        let links = |a: Cell, b: Cell| {
            it.book.linking(it.book.number(a), it.book.number(b)).any(|other| other == owner)
        };
        let mut clauses = Vec::new();
        gone.retain(|&Candidate { cell, value }| {
            let mut entries = step.premises.candidates.iter();
            let seen = entries.find(|entry| entry.value == value && links(cell, entry.cell));
            clauses.extend(seen.map(|entry| format!("{cell} sees the {value} in {}", entry.cell)));
            seen.is_none()
        });
        if !clauses.is_empty() {
            text += &format!(" By {}, {}.", it.words(place)?.name, clauses.join(", and "));
        }
    }
    Some(text)
}
