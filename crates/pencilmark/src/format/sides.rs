//! Skyscrapers' clues by the names of their sides, in any order: `top: 2 2 1 3`.

use super::found::Found;
use super::token::{Token, is_separator};
use super::{Format, ReadError};
use crate::{Clues, Side, Skyscrapers};

/// The sides that have been read so far.
pub(super) struct Sides {
    line: usize,
    last_line: usize,
    /// Whether two of them stood on lines that touch.
    is_paragraph: bool,
    /// In the order of [`Side::ALL`].
    clues: [Option<Vec<u8>>; 4],
    fault: Option<ReadError>,
}

fn words(line: Token<'_>) -> impl Iterator<Item = Token<'_>> + Clone {
    let is_word =
        |word: &Token<'_>| !word.text.is_empty() && !word.text.eq_ignore_ascii_case("clues");
    line.split(|byte| is_separator(byte) || byte == b'=').filter(is_word)
}

fn side(word: Token<'_>) -> Option<usize> {
    Side::ALL.iter().position(|side| word.text.eq_ignore_ascii_case(side.name()))
}

fn clue(word: Token<'_>) -> Option<u8> {
    let number = if word.is_blank() { Some(0) } else { word.number() };
    number.filter(|&number| number <= Skyscrapers::MAX_SIZE).map(|number| number as u8)
}

/// The side whose name starts a line.
fn first_side(line: Token<'_>) -> Option<usize> {
    words(line).next().and_then(side)
}

impl Sides {
    /// If this line is a side's clues, and not a title such as `Top 95` or `Top 1 - 10`.
    pub(super) fn open(line: Token<'_>) -> Option<Self> {
        first_side(line)?;
        let clues = words(line).filter_map(clue);
        let count = clues.clone().count();
        let fits = line.text.contains([':', '=']) || clues.max() <= count.try_into().ok();
        (fits && count >= 3 && 2 * count > words(line).count()).then(|| Self {
            line: line.line,
            last_line: line.line,
            is_paragraph: false,
            clues: Default::default(),
            fault: None,
        })
    }

    /// Whether a line starts with a side that is still missing.
    pub(super) fn awaits(&self, line: Token<'_>) -> bool {
        first_side(line).is_some_and(|side| self.clues[side].is_none())
    }

    /// Whether an empty line ends them, which it does unless the text is double spaced.
    pub(super) fn is_paragraph(&self) -> bool {
        self.is_paragraph
    }

    /// Takes a line that it [awaits](Self::awaits). Returns whether all four sides are there.
    pub(super) fn read(&mut self, line: Token<'_>) -> bool {
        self.is_paragraph |= line.line == self.last_line + 1;
        self.last_line = line.line;
        let mut current = 0;
        for word in words(line) {
            let is_sound = match (side(word), clue(word)) {
                (Some(side), _) => {
                    current = side;
                    self.clues[side].replace(Vec::new()).is_none()
                }
                (None, clue) => {
                    self.clues[current].get_or_insert_default().extend(clue);
                    clue.is_some()
                }
            };
            if !is_sound && self.fault.is_none() {
                self.fault = Some(word.expected("a clue, a blank or another side"));
            }
        }
        self.clues.iter().all(Option::is_some)
    }

    pub(super) fn finish(self) -> Result<Found, ReadError> {
        self.fault.map_or(Ok(()), Err)?;
        let start = Token::line("", self.line);
        let sides = self.clues.map(Option::unwrap_or_default);
        let size = sides.iter().map(Vec::len).max().unwrap_or(0);
        if let Some((side, clues)) = Side::ALL.iter().zip(&sides).find(|(_, it)| it.len() != size) {
            let count = clues.len();
            return Err(start.error(format_args!(
                "expected {size} clues for the side {side}, not {count}; a missing clue is 0 or ."
            )));
        }
        let clues = Clues::new(sides.concat()).map_err(|error| start.place(error))?;
        Ok(Found::puzzle(Format::Clues, Skyscrapers::new(clues), self.line))
    }
}
