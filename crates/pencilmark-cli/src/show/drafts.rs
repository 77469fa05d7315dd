//! What `candidates`, `repair` and `minimize` say, in each form.

use pencilmark::{Clue, Drawing, Emphasis, Entry, Grid, Hitori, Part, Puzzle, Revision};
use pencilmark::{Status, Style, TrueCandidates, Values};

use super::words::OUT_OF_TIME;

/// Each cell's values as one word, in reading order. A cell with none has a dot.
pub(super) fn marks(found: &TrueCandidates) -> String {
    let symbol = |value: u8| char::from_digit(value.into(), 36).unwrap_or('?').to_ascii_uppercase();
    let word = |values: &Values| match values.is_empty() {
        true => ".".to_owned(),
        false => values.iter().map(symbol).collect(),
    };
    found.candidates.values().iter().map(word).collect::<Vec<_>>().join(" ")
}

pub(super) fn candidates(puzzle: &Puzzle, found: &TrueCandidates, style: Style) -> String {
    let TrueCandidates { status, candidates, exact, .. } = found;
    let cells = candidates.values();
    let open = cells.iter().filter(|values| values.len() > 1).count();
    let heading = match (status, &found.reason) {
        (_, Some(reason)) => return format!("{status}: {reason}\n"),
        (Status::Unknown, _) if cells[0].is_empty() => return OUT_OF_TIME.to_owned(),
        _ if !exact => format!("{status}: out of time, so a cell may have more values than these"),
        (Status::Unique, _) => status.to_string(),
        _ if open == 1 => format!("{status}: the solutions differ in 1 cell"),
        _ => format!("{status}: the solutions differ in {open} cells"),
    };
    let blank = if puzzle.layout().entry == Entry::Shading { Hitori::UNDECIDED } else { 0 };
    let only = |values: &Values| values.iter().next().filter(|_| values.len() == 1);
    let entries = cells.iter().map(|values| only(values).unwrap_or(blank)).collect();
    let board = Drawing::new(puzzle).with_style(style).with_candidates(candidates);
    match Grid::new(candidates.rows(), candidates.columns(), entries) {
        Ok(entries) => format!("{heading}\n{}", board.with_answer(&entries)),
        Err(_) => format!("{heading}\n{board}"),
    }
}

/// The conflict alone on the board if there is one, then the changes, and the new puzzle.
pub(super) fn revision(revision: &Revision, style: Style) -> String {
    let Revision { status, reason, text, exact, .. } = revision;
    if *status == Status::Unknown {
        return OUT_OF_TIME.to_owned();
    }
    let draw = |puzzle| Drawing::new(puzzle).with_style(style);
    let mut lines = match reason {
        Some(reason) => format!("{status}: {reason}\n"),
        None => format!("{status}\n"),
    };
    lines.extend(revision.conflict_board.as_ref().map(|board| draw(board).to_string()));
    lines += text;
    let Some(puzzle) = &revision.puzzle else { return lines + "\n" };
    if !exact {
        lines += " This is the best that was found, and a better one may exist.";
    }
    let added = revision.add.iter().filter_map(|part| match part {
        Part::Number(Clue::Given(cell), _) => Some(*cell),
        _ => None,
    });
    format!("{lines}\n{}", draw(puzzle).with_emphasis(added, Emphasis::Subject))
}

/// The cells of a revision's row in a table.
pub(super) fn revision_cells(revision: &Revision) -> Vec<String> {
    let parts = |parts: &[Part]| parts.iter().map(Part::to_string).collect::<Vec<_>>().join("; ");
    vec![
        revision.puzzle.as_ref().map(Puzzle::to_line).unwrap_or_default(),
        parts(&revision.add),
        parts(&revision.drop),
        revision.exact.to_string(),
    ]
}
