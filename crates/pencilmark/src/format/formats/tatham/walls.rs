//! The walls round the regions of Solo and the cages of Solo and Keen.

use crate::format::ReadError;
use crate::format::formats::variants::{groups, sorted};
use crate::format::recognise::areas::areas;
use crate::format::split::token::Token;
use crate::format::unwritable::{Unwritable, lacks};
use crate::ground::grid::cells;
use crate::{Cell, Grid};

/// The most open borders that one letter counts.
const LONGEST_GAP: usize = 25;

/// The inner borders in the order of a game ID: upright ones by rows, then level ones by columns.
fn borders(size: usize) -> impl Iterator<Item = (Cell, Cell)> {
    let upright = cells(size, size - 1).map(|c| (c, Cell::new(c.row(), c.column() + 1)));
    let flip = |cell: Cell| Cell::new(cell.column(), cell.row());
    upright.clone().chain(upright.map(move |(cell, next)| (flip(cell), flip(next))))
}

/// The areas between the walls. A letter counts the open borders before a wall, and in Keen a
/// number after it says how often it stands.
pub(super) fn read(text: Token<'_>, size: usize) -> Result<Grid<u16>, ReadError> {
    let wanted = 2 * size * (size - 1) + 1;
    let decode = |z: usize| {
        let (mut open, mut rest) = (Vec::new(), text);
        while !rest.text.is_empty() && open.len() <= wanted {
            let run = match rest.byte().to_ascii_lowercase() {
                b'_' => vec![false],
                b'z' => vec![true; z],
                symbol @ b'a'..=b'y' => (b'a'..=symbol).map(|_| true).chain([false]).collect(),
                _ => return None,
            };
            let (after, count) = (rest.cut(1).1, |it: &Token<'_>| it.number().unwrap_or(1));
            let digits;
            (digits, rest) = after.cut(after.text.bytes().take_while(u8::is_ascii_digit).count());
            open.extend(run.repeat(count(&digits).min(wanted + 1)));
        }
        (open.len() == wanted).then_some(open)
    };
    // Tatham's writer means 25 by z, and some versions of his reader take 26.
    let open = decode(LONGEST_GAP).or_else(|| decode(LONGEST_GAP + 1));
    let open =
        open.ok_or_else(|| text.expected(format_args!("the walls of a {size}x{size} board")))?;
    let open: Vec<_> =
        borders(size).zip(open).filter(|border| border.1).map(|border| border.0).collect();
    Ok(areas(size, |cell, next| open.contains(&(cell, next))))
}

pub(super) fn write(areas: &Grid<u16>) -> String {
    let open: Vec<bool> =
        borders(areas.rows()).map(|(cell, next)| areas[cell] == areas[next]).collect();
    let mut walls = String::new();
    for gap in open.split(|&open| !open).map(<[bool]>::len) {
        let longs = gap.saturating_sub(1) / LONGEST_GAP;
        walls.extend(std::iter::repeat_n('z', longs));
        walls.push(if gap == 0 { '_' } else { letter(gap - longs * LONGEST_GAP) });
    }
    walls
}

pub(super) fn letter(count: usize) -> char {
    char::from(b'a' - 1 + count as u8)
}

/// The areas that cages are, if walls can show them.
pub(super) fn round(cages: &[&[Cell]], size: usize) -> Result<Grid<u16>, Unwritable> {
    let all = cages.concat();
    if all.len() != size * size || sorted(&all).len() != all.len() {
        return Err(lacks("cages that overlap or leave a cell out"));
    }
    let owners = Grid::from_fn(size, size, |cell| cages.iter().position(|it| it.contains(&cell)));
    let areas = areas(size, |cell, next| owners[cell] == owners[next]);
    (groups(&areas).len() == cages.len())
        .then_some(areas)
        .ok_or_else(|| lacks("a cage that is in pieces"))
}
