//! Skyscrapers' clues by the names of their sides, in any order: `top: 2 2 1 3`.

use crate::format::options::Hints;
use crate::format::record::is_proper;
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

/// The usual name of the side that a key such as `top_clues`, `cluesLeft` or `N` names.
pub(crate) fn of_key(key: &str) -> Option<&'static str> {
    let key = key.to_ascii_lowercase().replace("clues", "");
    let key = key.trim_matches(['_', '-', ' ']);
    let initial = || NAMES.iter().position(|names| key == &names[1][..1]);
    side(key).or_else(initial).map(|side| NAMES[side][0])
}

/// The sides, if a line is their four names, as above a column for each.
fn heading(line: Token<'_>) -> Option<[usize; 4]> {
    let sides: Vec<usize> =
        words(line).take(5).map(|word| side(word.text)).collect::<Option<_>>()?;
    sides.try_into().ok().filter(|sides: &[usize; 4]| (0..4).all(|side| sides.contains(&side)))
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
    if heading(line).is_some() {
        return true;
    }
    let Some((_, words)) = labelled(line) else { return false };
    let clues = words.iter().copied().filter_map(clue);
    let count = clues.clone().count();
    let fits = line.text.contains([':', '=']) || clues.max() <= count.try_into().ok();
    fits && count >= 3 && 2 * count > words.len()
}

/// They end before a side that is told again, or at an empty line unless all are double spaced.
pub(crate) fn continues(lines: &[Line], next: &Line) -> bool {
    if heading(lines[0].whole()).is_some() {
        let is_row = words(next.whole()).all(|word| clue(word).is_some());
        // A whole clue string ends the puzzle.
        let is_whole = lines.len() > 1 && lines[lines.len() - 1].words > 11;
        return (next.gap == 0 || lines.len() == 1) && !is_whole && (is_row || next.is_level());
    }
    let told = |line: &Line| {
        labelled(line.whole()).map(|(first, words)| {
            words.iter().filter_map(|word| side(word.text)).chain([first]).collect::<Vec<_>>()
        })
    };
    let is_new = |(side, _)| !lines.iter().filter_map(told).any(|sides| sides.contains(&side));
    lines.get(1).is_none_or(|second| next.gap <= second.gap)
        && labelled(next.whole()).is_some_and(is_new)
}

/// The clues under a heading: a column for each side, or else one side after another.
fn under(order: [usize; 4], lines: &[Line]) -> Result<Record, ReadError> {
    let rows = || lines.iter().filter(|line| !line.is_level()).map(Line::whole);
    let clues: Vec<u8> = rows().flat_map(words).filter_map(clue).collect();
    let size = clues.len() / 4;
    if size == 0 || !clues.len().is_multiple_of(4) {
        return Err(ReadError::new(
            "expected as many clues under each side; a missing clue is 0 or .",
        ));
    }
    let record = |place: &dyn Fn(usize, usize) -> usize| {
        let mut sides: [Vec<u8>; 4] = Default::default();
        for (nth, side) in order.into_iter().enumerate() {
            sides[side].extend((0..size).map(|index| clues[place(nth, index)]));
        }
        from_sides(&sides)
    };
    let (columns, runs) = (record(&|nth, at| 4 * at + nth), record(&|nth, at| size * nth + at));
    let is_good =
        |record: &Result<Record, _>| record.as_ref().is_ok_and(|it| is_proper(&it.puzzle));
    // Four rows of four may be either.
    let is_upright = rows().all(|row| words(row).count() == 4)
        && (size != 4 || is_good(&columns) || !is_good(&runs));
    if is_upright { columns } else { runs }
}

pub(crate) fn read(lines: &[Line], _: Hints) -> Result<Record, ReadError> {
    if let Some(order) = heading(lines[0].whole()) {
        return under(order, &lines[1..]);
    }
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
    from_sides(&sides)
}

fn from_sides(sides: &[Vec<u8>; 4]) -> Result<Record, ReadError> {
    let size = sides.iter().map(Vec::len).max().unwrap_or(0);
    if let Some((side, clues)) = Side::ALL.iter().zip(sides).find(|(_, it)| it.len() != size) {
        let count = clues.len();
        return Err(ReadError::new(format!(
            "expected {size} clues for the side {side}, not {count}; a missing clue is 0 or ."
        )));
    }
    Ok(Record::new(Skyscrapers::new(Clues::new(sides.concat())?)))
}
