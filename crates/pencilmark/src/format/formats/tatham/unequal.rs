//! Unequal, which is Futoshiki: for each cell its given or 0, and the ways to its smaller
//! neighbours. In the game Adjacent those are the ways to its consecutive neighbours, and all are
//! given.

use crate::format::ReadError;
use crate::format::formats::variants::types::{Difference, Greater, Negative, Of, Typed};
use crate::format::formats::variants::{Place, are_beside, cell_at, place, step, write_each};
use crate::format::split::token::Token;
use crate::format::unwritable::{Unwritable, lacks};
use crate::{Cell, Constraint, Grid, Puzzle, Variant};

const WAYS: [(u8, Place); 4] = [(b'U', [-1, 0]), (b'R', [0, 1]), (b'D', [1, 0]), (b'L', [0, -1])];

fn way(letter: u8) -> Option<Place> {
    WAYS.iter().find(|way| way.0 == letter.to_ascii_uppercase()).map(|way| way.1)
}

/// With no letter, it is only a list of numbers after a name.
pub(super) fn is_it(description: Token<'_>, is_adjacent: bool) -> bool {
    let bytes = || description.text.bytes();
    description.byte().is_ascii_digit()
        && bytes().filter(|&byte| byte == b',').count() >= 3
        && bytes().all(|byte| byte.is_ascii_digit() || byte == b',' || way(byte).is_some())
        && (is_adjacent || bytes().any(|byte| way(byte).is_some()))
}

pub(super) fn read(
    size: usize,
    description: Token<'_>,
    is_adjacent: bool,
) -> Result<Puzzle, ReadError> {
    let (mut givens, mut pairs) = (Vec::new(), Vec::new());
    for item in description.split(|byte| byte == b',').take(size * size + 1) {
        // A small letter in front skips empty cells.
        let (skips, item) = item.cut(item.text.bytes().take_while(u8::is_ascii_lowercase).count());
        givens.extend(skips.text.bytes().take(size * size).flat_map(|it| (b'a'..=it).map(|_| 0)));
        let (given, ways) = item.cut(item.text.bytes().take_while(u8::is_ascii_digit).count());
        let cell = Cell::from_index(givens.len(), size);
        let number = given.number().filter(|&number| number <= size);
        givens.push(number.ok_or_else(|| item.expected(format_args!("a number up to {size}")))? as u8);
        for letter in ways.characters().take(5).filter(|_| cell.row() < size) {
            let next = way(letter.byte())
                .and_then(|way| cell_at([0, 1].map(|axis| place(cell)[axis] + way[axis]), size));
            pairs.push([cell, next.ok_or_else(|| letter.expected("U, R, D or L toward a cell"))?]);
        }
    }
    let givens = Grid::new(size, size, givens).map_err(|error| description.place(error))?;
    if !is_adjacent {
        let signs = pairs.into_iter().map(|pair| Greater { cells: pair.into() }.into());
        return Ok(Variant::latin(givens, signs.collect())?.into());
    } else if let Some([a, b]) = pairs.iter().find(|&&[a, b]| !pairs.contains(&[b, a])) {
        return Err(description.error(format_args!("{a} has a bar toward {b}, which has none")));
    }
    let dots = pairs.into_iter().filter(|[a, b]| a < b);
    let dots = dots.map(|pair| Difference { cells: pair.into(), value: None }.into());
    Ok(Variant::latin(givens, dots.chain([all_given()]).collect())?.into())
}

fn all_given() -> Constraint {
    Negative { of: Of::Difference, values: None }.into()
}

pub(super) fn write(variant: &Variant) -> Result<String, Unwritable> {
    let is_all_given = |it: &Negative| it.of == Of::Difference && it.values() == [1];
    let is_adjacent = variant
        .constraints()
        .iter()
        .any(|it| matches!(&it.0, Typed::Negative(it) if is_all_given(it)));
    let pairs = write_each(variant.constraints(), |constraint| match constraint {
        Typed::Greater(Greater { cells }) if !is_adjacent && are_beside(cells) => {
            Some(vec![(cells[0], cells[1])])
        }
        Typed::Difference(Difference { cells, value: None | Some(1) })
            if is_adjacent && are_beside(cells) =>
        {
            Some(vec![(cells[0], cells[1]), (cells[1], cells[0])])
        }
        Typed::Negative(it) if is_all_given(it) => Some(Vec::new()),
        _ => None,
    })?
    .concat();
    if !is_adjacent && pairs.is_empty() {
        return Err(lacks("a square with no boxes and no signs"));
    } else if !is_adjacent && pairs.iter().any(|&(a, b)| pairs.contains(&(b, a))) {
        return Err(lacks("two signs between the same cells"));
    }
    let item = |(cell, given): (Cell, u8)| {
        let has = |way: Place| pairs.iter().any(|&(a, b)| a == cell && step(a, b) == way);
        let letters = WAYS.iter().filter(|way| has(way.1)).map(|way| char::from(way.0));
        format!("{given}{},", letters.collect::<String>())
    };
    let items: String = variant.givens().iter().map(item).collect();
    Ok(format!("{}{}:{items}", variant.size(), if is_adjacent { "a" } else { "" }))
}
