//! Keen, which is Calcudoku: the walls, and a clue for each cage in the order of their first cells.

use super::walls;
use crate::format::ReadError;
use crate::format::formats::variants::types::{Arithmetic, Operation, Typed};
use crate::format::formats::variants::{groups, write_each};
use crate::format::split::token::Token;
use crate::format::unwritable::{Unwritable, lacks};
use crate::{Grid, Puzzle, Variant};

const OPERATIONS: [(u8, Operation); 4] = [
    (b'a', Operation::Add),
    (b's', Operation::Subtract),
    (b'm', Operation::Multiply),
    (b'd', Operation::Divide),
];

fn operation(letter: u8) -> Option<Operation> {
    OPERATIONS.iter().find(|it| it.0 == letter.to_ascii_lowercase()).map(|it| it.1)
}

pub(super) fn is_it(description: Token<'_>) -> bool {
    description.split_once(',').is_some_and(|(walls, clues)| {
        !walls.byte().is_ascii_digit()
            && operation(clues.byte()).is_some()
            && clues.text[1..].starts_with(|it: char| it.is_ascii_digit())
    })
}

pub(super) fn read(size: usize, description: Token<'_>) -> Result<Puzzle, ReadError> {
    let (walls, mut rest) = description.split_once(',').unwrap_or((description, description.end()));
    let mut cages = Vec::new();
    for (_, cells) in groups(&walls::read(walls, size)?) {
        let expected = || rest.expected(format_args!("a clue for the cage at {}", cells[0]));
        let op = operation(rest.byte()).ok_or_else(expected)?;
        let digits = rest.text[1..].bytes().take_while(u8::is_ascii_digit).count();
        let value = rest.text[1..=digits].parse().map_err(|_| expected())?;
        cages.push(Arithmetic { cells, op: Some(op), value }.into());
        rest = rest.cut(1 + digits).1;
    }
    match rest.text {
        "" => Ok(Variant::latin(Grid::filled(size, size, 0), cages)?.into()),
        _ => Err(rest.expected("the end of the game ID")),
    }
}

/// A given is a cage of one cell.
pub(super) fn write(variant: &Variant) -> Result<String, Unwritable> {
    let size = variant.size();
    let mut cages = write_each(variant.constraints(), |constraint| {
        let Typed::Arithmetic(Arithmetic { cells, op, value }) = constraint else { return None };
        let op = match (cells.len(), *op) {
            (1, _) => Operation::Add,
            (2, Some(op)) | (_, Some(op @ (Operation::Add | Operation::Multiply))) => op,
            _ => return None,
        };
        // Tatham keeps the operation and the value in one word of 32 bits.
        let letter = OPERATIONS.iter().find(|it| it.1 == op).filter(|_| *value < 1 << 29)?.0;
        Some((cells.clone(), format!("{}{value}", char::from(letter))))
    })?;
    for (cell, given) in variant.givens().iter().filter(|&(_, given)| given != 0) {
        let alone = (vec![cell], format!("a{given}"));
        match cages.iter().find(|cage| cage.0.contains(&cell)) {
            None => cages.push(alone),
            Some(cage) if *cage == alone => {}
            Some(_) => return Err(lacks("a given in a cage")),
        }
    }
    if size > 9 {
        return Err(lacks(format_args!("Calcudoku of size {size}")));
    }
    cages.sort_by_key(|cage| cage.0.iter().copied().min());
    let areas = walls::round(&cages.iter().map(|cage| &cage.0[..]).collect::<Vec<_>>(), size)?;
    let run = |run: &[u8]| match (char::from(run[0]).to_string(), run.len()) {
        (letter, count @ 3..) => format!("{letter}{count}"),
        (letter, count) => letter.repeat(count),
    };
    let walls: String = walls::write(&areas).as_bytes().chunk_by(u8::eq).map(run).collect();
    Ok(format!("{size}:{walls},{}", cages.into_iter().map(|cage| cage.1).collect::<String>()))
}
