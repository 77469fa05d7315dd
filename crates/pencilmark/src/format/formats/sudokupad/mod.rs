//! SudokuPad's links: a prefix that names the packing, and then the puzzle.

mod abridged;
mod own;

use super::{fpuzzles, packed};
use crate::format::options::Hints;
use crate::format::split::token::Token;
use crate::format::unwritable::{Reread, Unwritable};
use crate::format::{ReadError, Record};
use crate::{Grid, Puzzle, Sudoku};

const NAME: &str = "SudokuPad";

const SITES: [&str; 2] = ["sudokupad.app/", "crackingthecryptic.com/sudoku/"];

/// The puzzle of a link, or of what follows the site's name in one.
pub(crate) fn read(word: Token<'_>, hints: Hints) -> Option<Result<Record, ReadError>> {
    if let Some(data) = packed_after(word, ["fpuz", "fpuzzles"]) {
        Some(fpuzzles::read_packed(data, hints))
    } else if let Some(data) = packed_after(word, ["scl", "ctc"]) {
        Some(packed::unpack(data, NAME).and_then(|text| {
            own::read(&abridged::parse(&text).ok_or_else(|| packed::damaged(NAME))?, hints)
        }))
    } else {
        classic_data(word).map(classic)
    }
}

/// A packed object starts with `N4`.
fn packed_after<'a>(word: Token<'a>, prefixes: [&str; 2]) -> Option<&'a str> {
    let is_prefix = |before: &str, prefix: &&str| {
        before.strip_suffix(prefix).is_some_and(|it| it.is_empty() || it.ends_with(['/', '=']))
    };
    let mut cuts = word.text.match_indices("N4").map(|(index, _)| word.text.split_at(index));
    cuts.find(|(before, _)| prefixes.iter().any(|it| is_prefix(before, it))).map(|(_, data)| data)
}

/// Even an empty grid takes 14 characters.
fn classic_data<'a>(word: Token<'a>) -> Option<&'a str> {
    path(word)?.strip_prefix("scf").filter(|data| data.len() >= 14)
}

fn path<'a>(word: Token<'a>) -> Option<&'a str> {
    let (_, rest) = SITES.iter().find_map(|site| word.text.split_once(site))?;
    rest.split(['?', '&', '#', ',']).next()
}

/// The refusal of a line that is nothing but a link with no puzzle in it.
pub(crate) fn short_name(line: Token<'_>) -> Option<ReadError> {
    let cause = "this link is only a puzzle's name on SudokuPad's server; \
        use its long link, in which fpuz or scl follows the name of the site";
    let link = line.trimmed();
    let is_name = !path(link)?.is_empty() && !link.text.contains([' ', '\t', ',']);
    let is_packed = [["fpuz", "fpuzzles"], ["scl", "ctc"]].map(|it| packed_after(link, it));
    (is_name && is_packed == [None; 2] && classic_data(link).is_none()).then(|| link.error(cause))
}

/// Each character is a number in base 60: ten times the blanks that follow a cell, plus that cell.
fn classic(data: &str) -> Result<Record, ReadError> {
    let run = |symbol: char| {
        let number = symbol.to_digit(36)? + if symbol.is_ascii_lowercase() { 26 } else { 0 };
        let blanks = vec![0; number as usize / 10];
        (number < 60).then(|| [vec![number as u8 % 10], blanks].concat())
    };
    let cells = data.chars().take(82).map(run).collect::<Option<Vec<_>>>();
    let givens = cells.and_then(|runs| Grid::new(9, 9, runs.concat()).ok());
    Ok(Record::new(Sudoku::new(givens.ok_or_else(|| packed::damaged(NAME))?)?))
}

pub(crate) fn write(puzzle: &Puzzle, reread: Reread) -> Result<String, Unwritable> {
    Ok(format!("https://{}fpuz{}", SITES[0], packed::pack(&fpuzzles::write(puzzle, reread)?)?))
}
