//! Skyscrapers' clues by the names of their sides, in any order: `top: 2 2 1 3`.

use crate::format::options::Hints;
use crate::format::split::line::{Line, without_comment};
use crate::format::split::token::{Token, is_separator};
use crate::format::{ReadError, Record};
use crate::{Clues, Side, Skyscrapers};

/// What each side is called, in the order of [`Side::ALL`].
const NAMES: [[&str; 3]; 4] = [
    ["top", "north", "up"],
    ["bottom", "south", "down"],
    ["left", "west", "left"],
    ["right", "east", "right"],
];

fn side(word: &str) -> Option<usize> {
    NAMES.iter().position(|names| names.iter().any(|name| word.eq_ignore_ascii_case(name)))
}

/// The side that a key such as `top_clues` names.
pub(crate) fn is_key(key: &str) -> bool {
    side(key.trim_end_matches("_clues")).is_some()
}

fn clue(word: Token<'_>) -> Option<u8> {
    let number = if word.is_blank() || word.is_missing() { Some(0) } else { word.number() };
    number.filter(|&number| number <= Skyscrapers::MAX_SIZE).map(|number| number as u8)
}

fn words(line: Token<'_>) -> impl Iterator<Item = Token<'_>> + Clone {
    let is_gap = |byte: u8| is_separator(byte) || byte == b'=';
    without_comment(line).split(is_gap).filter(|word| !word.text.is_empty())
}

/// The side that a line starts with, and the words after its label. In `- Clues from the top (left
/// to right): 2 1 3`, the label is all before the colon, and its first side counts.
fn labelled(line: Token<'_>) -> Option<(usize, Vec<Token<'_>>)> {
    let head = line
        .text
        .find([':', '=', '['])
        .filter(|&end| end < 60 && !line.text[..end].contains(|it: char| it.is_ascii_digit()));
    let head = head.or_else(|| {
        words(line)
            .take(3)
            .filter(|word| word.text.len() > 1 && clue(*word).is_none())
            .last()
            .map(|word| word.end().offset - line.offset)
    })?;
    let (label, rest) = line.cut(head);
    let side = label.text.split(|it: char| !it.is_ascii_alphabetic()).find_map(side)?;
    Some((side, words(rest).collect()))
}

/// Whether a line is a side's clues, and not a title such as `Top 95` or `Top 1 - 10`.
pub(crate) fn opens(line: Token<'_>) -> bool {
    let Some((_, words)) = labelled(line) else { return false };
    let clues = words.iter().copied().filter_map(clue);
    let count = clues.clone().count();
    let fits = line.text.contains([':', '=']) || clues.max() <= count.try_into().ok();
    fits && count >= 3 && 2 * count > words.len()
}

/// They end before a side that is told again, or at an empty line unless all are double spaced.
pub(crate) fn continues(lines: &[Line], next: &Line) -> bool {
    let told = |line: &Line| {
        labelled(line.whole()).map(|(first, words)| {
            words.iter().filter_map(|word| side(word.text)).chain([first]).collect::<Vec<_>>()
        })
    };
    let is_new = |(side, _)| !lines.iter().filter_map(told).any(|sides| sides.contains(&side));
    lines.get(1).is_none_or(|second| next.gap <= second.gap)
        && labelled(next.whole()).is_some_and(is_new)
}

pub(crate) fn read(lines: &[Line], _: Hints) -> Result<Record, ReadError> {
    let mut sides: [Vec<u8>; 4] = Default::default();
    for (mut current, words) in lines.iter().filter_map(|line| labelled(line.whole())) {
        for word in words.into_iter().filter(|word| !word.text.eq_ignore_ascii_case("clues")) {
            match (side(word.text), clue(word)) {
                (Some(next), _) if sides[next].is_empty() => current = next,
                (_, Some(clue)) => sides[current].push(clue),
                _ => return Err(word.expected("a clue, a blank or another side")),
            }
        }
    }
    let size = sides.iter().map(Vec::len).max().unwrap_or(0);
    if let Some((side, clues)) = Side::ALL.iter().zip(&sides).find(|(_, it)| it.len() != size) {
        let count = clues.len();
        return Err(ReadError::new(format!(
            "expected {size} clues for the side {side}, not {count}; a missing clue is 0 or ."
        )));
    }
    Ok(Record::new(Skyscrapers::new(Clues::new(sides.concat())?)))
}
