//! One Sudoku a line.

use memchr::memchr2;

use super::ReadError;
use super::source::Window;
use crate::{Classic, Grid, Puzzle, Sudoku};

/// The hot path: takes lines that start with a 9x9 puzzle until `classics` holds `most`.
pub(super) fn take_classics(window: &mut Window, classics: &mut Vec<Classic>, most: usize) {
    let (bytes, before) = (window.bytes(), classics.len());
    let mut rest = bytes;
    while classics.len() < most {
        let Some((classic, after)) = split_classic(rest) else { break };
        if classics.capacity() == 0 {
            classics.reserve(most.min(rest.len() / (rest.len() - after.len())));
        }
        classics.push(classic);
        rest = after;
    }
    if classics.len() > before {
        window.consume_lines(bytes.len() - rest.len(), classics.len() - before);
    }
}

/// The puzzle that starts a whole line, and the text after that line.
#[inline(always)]
pub(super) fn split_classic(bytes: &[u8]) -> Option<(Classic, &[u8])> {
    let (cells, rest) = bytes.split_first_chunk::<81>()?;
    let end = match rest.first()? {
        b'\n' | b'\r' => rest,
        b',' | b' ' | b'\t' | b';' | b':' => &rest[memchr2(b'\n', b'\r', rest)?..],
        _ => return None,
    };
    let after = match end {
        [b'\r', b'\n', after @ ..] | [_, after @ ..] => after,
        [] => return None,
    };
    Some((Classic::from_line(cells)?, after))
}

/// A Sudoku of any size, with `1` to `9` and then letters.
pub(super) fn read(line: &str) -> Result<Puzzle, ReadError> {
    let digit = |sign: char| sign.to_digit(36).unwrap_or(0) as u8;
    let digits: Vec<u8> = line.chars().map(digit).collect();
    let size = digits.len().isqrt();
    Ok(Sudoku::new(Grid::new(size, size, digits)?)?.into())
}
