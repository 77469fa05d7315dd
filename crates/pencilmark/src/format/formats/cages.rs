//! Killer Sudoku and Calcudoku, typed as a map of letters and a target for each letter. The givens
//! may stand beside the map, and a digit in the map is a given too.
//!
//! ```text
//! AAB
//! C2B
//! CDD
//! A 5+  B 3/  C 2-  D 2x
//! ```

use std::collections::BTreeMap;

use crate::format::ReadError;
use crate::format::options::Hints;
use crate::format::recognise::reading::{Reading, Standing};
use crate::format::recognise::spelling::spell;
use crate::format::split::line::Line;
use crate::format::split::token::{Matrix, Token};
use crate::kinds::variant::constraints::arithmetic::{Arithmetic, Operation};
use crate::kinds::variant::constraints::cage::Cage;
use crate::{Cell, Constraint, Grid, Kind, Sudoku, Variant};

struct Target {
    letter: u8,
    value: u32,
    op: Option<Operation>,
}

/// The targets that are all of a line: `a=25 b=15`, `A 9+` or `B: x20`.
fn targets(line: Token<'_>) -> Option<Vec<Target>> {
    let is_gap = |it: char| " \t,;=:".contains(it);
    let op = |text: &mut &str| {
        let op = match text.bytes().next()? {
            b'+' => Operation::Add,
            b'-' => Operation::Subtract,
            b'*' | b'x' | b'X' => Operation::Multiply,
            b'/' => Operation::Divide,
            _ => return None,
        };
        *text = &text[1..];
        Some(op)
    };
    let (mut targets, mut rest) = (Vec::new(), line.text.trim_matches(is_gap));
    while let Some(letter) = rest.bytes().next() {
        let mut text = rest
            .strip_prefix(|it: char| it.is_ascii_alphabetic())?
            .strip_prefix(is_gap)?
            .trim_start_matches(is_gap);
        let before = op(&mut text);
        let digits;
        (digits, text) = text
            .trim_start()
            .split_at(text.trim_start().bytes().take_while(u8::is_ascii_digit).count());
        // After a space, an x is the next letter if a target follows it.
        let mut spaced = text
            .strip_prefix(' ')
            .filter(|it| !it.starts_with(['x', 'X']) || it.len() == 1)
            .unwrap_or(text);
        let after = op(&mut spaced).inspect(|_| text = spaced);
        targets.push(Target { letter, value: digits.parse().ok()?, op: before.or(after) });
        rest = text.trim_start_matches(is_gap);
    }
    Some(targets).filter(|targets| !targets.is_empty())
}

/// Whether some lines are such a map with its targets, sound or not.
pub(super) fn are_in(lines: &[Line]) -> bool {
    // An x may also be a blank.
    let letters = |line: &Line| {
        line.whole().text.bytes().filter(|it| it.is_ascii_alphabetic() && it | 32 != b'x').count()
    };
    let is_map = |line: &&Line| letters(line) >= 2 && targets(line.whole()).is_none();
    let targets = lines.iter().filter_map(|line| targets(line.whole())).flatten();
    targets.filter(|it| it.letter | 32 != b'x').count() >= 3
        && lines.iter().filter(is_map).count() >= 3
}

/// Whether a line can only be a part of such a puzzle.
pub(crate) fn is_part(line: Token<'_>) -> bool {
    let is_beside = match line.words().take(3).collect::<Vec<_>>()[..] {
        [givens, map] => {
            givens.text.len() == map.text.len()
                && map.text.len() >= 4
                && givens.text.bytes().all(|it| it.is_ascii_digit() || it == b'.')
        }
        _ => false,
    };
    let is_map = (3..=Variant::MAX_SIZE).contains(&line.text.trim().len())
        && line.text.trim().bytes().all(|it| it.is_ascii_alphanumeric());
    is_beside || is_map || targets(line).is_some()
}

/// Bare sums are those of a killer, unless a title or the solver says that they are a Calcudoku's.
pub(super) fn readings(lines: &[Line], hints: Hints) -> Result<Vec<Reading>, ReadError> {
    let (givens, cages) = read(lines, hints)?;
    let reading = |variant, standing| Reading::typed(variant, lines[0].whole().line, standing);
    let each = |constraint: fn(&Target, Vec<Cell>) -> Constraint| {
        cages.iter().map(|(target, cells)| constraint(target, cells.clone())).collect()
    };
    let calcudoku = Variant::latin(
        givens.clone(),
        each(|it, cells| Arithmetic { cells, op: it.op, value: it.value.into() }.into()),
    );
    let is_calcudoku = cages.iter().any(|(target, _)| target.op.is_some())
        || Sudoku::default_box(givens.rows()).0 == 1
        || !hints.allows(Kind::Sudoku);
    let killer = Sudoku::new(givens).and_then(|it| {
        Variant::sudoku(it, each(|it, cells| Cage { cells, sum: Some(it.value) }.into()))
    });
    Ok(match is_calcudoku {
        true => vec![reading(calcudoku, Standing::Plain)],
        false => vec![reading(killer, Standing::Plain), reading(calcudoku, Standing::Doubtful)],
    })
}

type Cages = Vec<(Target, Vec<Cell>)>;

fn read(lines: &[Line], hints: Hints) -> Result<(Grid, Cages), ReadError> {
    let start =
        lines.iter().position(|line| targets(line.whole()).is_some()).unwrap_or(lines.len());
    let rows = lines[..start].iter().filter(|line| line.has_cells());
    let (first, matrix): (_, Matrix<'_>) =
        (lines[0].whole(), rows.map(|row| row.whole().symbols().collect()).collect());
    let (size, width) = (matrix.len(), matrix.first().map_or(0, Vec::len));
    if let Some(row) =
        matrix.iter().find(|row| row.len() != width || ![size, 2 * size].contains(&width))
    {
        let cause = format_args!(
            "expected a map of cages with {size} rows of {size} letters, but this row has {}",
            row.len()
        );
        return Err(row.first().unwrap_or(&first).error(cause));
    }
    let is_letter = |cell: &Token<'_>| cell.byte().is_ascii_alphabetic();
    let given = |cell: &_| if width == size && is_letter(cell) { Token::end(*cell) } else { *cell };
    let givens: Vec<Token<'_>> =
        matrix.iter().flat_map(|row| row[..size].iter().map(given)).collect();
    let givens = spell(&givens, size.max(1), hints.with_kind(Kind::Hitori))?.digits(size)?;
    let mut caged: BTreeMap<u8, Vec<Cell>> = BTreeMap::new();
    for (index, cell) in matrix
        .iter()
        .flat_map(|row| &row[width - size..])
        .enumerate()
        .filter(|(_, cell)| is_letter(cell))
    {
        caged.entry(cell.byte()).or_default().push(Cell::from_index(index, size));
    }
    let mut cages = Vec::new();
    for line in lines[start..].iter().map(Line::whole) {
        for target in
            targets(line).ok_or_else(|| line.expected("the letter and the target of a cage"))?
        {
            let cause = format_args!(
                "the cage {} is not in the map, or has two targets",
                char::from(target.letter)
            );
            let cells = caged.remove(&target.letter).ok_or_else(|| line.error(cause))?;
            cages.push((target, cells));
        }
    }
    match caged.keys().next() {
        Some(&letter) => {
            Err(first.error(format_args!("expected a target for the cage {}", char::from(letter))))
        }
        None => Ok((givens, cages)),
    }
}
