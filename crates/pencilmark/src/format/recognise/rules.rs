//! The names of rules and of other puzzles, and the words and stored solutions that betray them.

use super::board::repeats;
use crate::format::ReadError;
use crate::format::error::other_rules;
use crate::{Entry, Grid, Judgement, Puzzle};

/// Rules whose names need no "Sudoku" beside them.
pub(crate) const NAMES: [&str; 9] = [
    "killer",
    "hyper",
    "antiknight",
    "antiking",
    "nonconsecutive",
    "thermo",
    "kropki",
    "samurai",
    "renban",
];

/// Names that count wherever they stand in a title.
pub(crate) const OTHER_PUZZLES: [&str; 18] = [
    "windoku",
    "futoshiki",
    "unequal",
    "kenken",
    "calcudoku",
    "mathdoku",
    "kendoku",
    "kakuro",
    "suguru",
    "nurikabe",
    "binairo",
    "takuzu",
    "hidato",
    "numbrix",
    "str8ts",
    "fillomino",
    "slitherlink",
    "shikaku",
];

/// Names that mean a rule only beside "Sudoku".
pub(crate) const ADJECTIVES: [&str; 21] = [
    "arrow",
    "sandwich",
    "consecutive",
    "disjoint",
    "xv",
    "jigsaw",
    "irregular",
    "squiggly",
    "diagonal",
    "x",
    "knight",
    "chess",
    "miracle",
    "whisper",
    "whispers",
    "palindrome",
    "evenodd",
    "oddeven",
    "greaterthan",
    "asterisk",
    "fortress",
];

pub(crate) fn all_names() -> impl Iterator<Item = &'static &'static str> {
    NAMES.iter().chain(&OTHER_PUZZLES).chain(&ADJECTIVES)
}

/// How the words start with which a sentence or a key speaks of a rule.
const TERMS: [&str; 13] = [
    "cage",
    "inequalit",
    "thermometer",
    "knight",
    "constraint",
    "parity",
    "quadruple",
    "clone",
    "adjacent",
    "orthogonally",
    "region",
    "parks",
    "variant",
];

/// Two words that speak of a rule, and its name.
const PHRASES: [[&str; 3]; 6] = [
    ["sudoku", "x", "diagonal"],
    ["x", "sudoku", "diagonal"],
    ["anti", "king", "antiking"],
    ["even", "odd", "evenodd"],
    ["odd", "even", "oddeven"],
    ["greater", "than", "greaterthan"],
];

/// The rule that a word speaks of.
fn term(word: &[u8]) -> Option<&'static str> {
    let starts = |name: &str| {
        word.get(..name.len()).is_some_and(|it| it.eq_ignore_ascii_case(name.as_bytes()))
    };
    let is = |name: &&&str| {
        (word.len() == name.len() || word.len() == name.len() + 1 && word[name.len()] | 32 == b's')
            && starts(name)
    };
    let name = all_names().find(is).filter(|&&name| name != "x");
    name.or_else(|| TERMS.iter().find(|term| starts(term)))
        .copied()
        .or((word == b"REL").then_some("REL:"))
}

/// Whether the name of a key or a column is that of a rule, and not of a count or a note about one.
pub(crate) fn is_rule(name: &str) -> bool {
    let words = || {
        name.as_bytes().split(|byte| !byte.is_ascii_alphabetic()).filter(|word| !word.is_empty())
    };
    let is_idle = |word: &[u8]| {
        ["is", "has", "anti", "non", "sudoku", "lines", "sums", "map", "cells", "king", "x"]
            .iter()
            .any(|it| word.eq_ignore_ascii_case(it.as_bytes()))
    };
    words().all(|word| is_idle(word) || term(word).is_some())
        && mentioned(name.as_bytes()).is_some_and(|rule| rule != "variant")
}

/// A text in lower case, with each name of a rule as one word.
pub(crate) fn joined(text: &str) -> String {
    let mut text = text.to_ascii_lowercase();
    for first in ["anti", "non", "even", "odd", "greater"] {
        for gap in ['-', ' ', '_', '/'] {
            text = text.replace(&format!("{first}{gap}"), first);
        }
    }
    text
}

/// The first rule that a text speaks of. The hot path asks this of the words beside each puzzle.
pub(crate) fn mentioned(text: &[u8]) -> Option<&'static str> {
    let mut before: &[u8] = b"";
    let mut words = text.split(|byte| !byte.is_ascii_alphabetic()).filter(|word| !word.is_empty());
    words.find_map(|word| {
        let before = std::mem::replace(&mut before, word);
        let is = |[first, second, _]: &&[&str; 3]| {
            before.eq_ignore_ascii_case(first.as_bytes())
                && word.eq_ignore_ascii_case(second.as_bytes())
        };
        PHRASES.iter().find(is).map(|phrase| phrase[2]).or_else(|| term(word))
    })
}

/// Whether a full grid keeps all the givens of a puzzle, and so is an answer to it.
pub(crate) fn is_answer(numbers: &Grid<u16>, puzzle: &Puzzle) -> bool {
    let layout = puzzle.layout();
    let givens =
        layout.numbers.values().iter().zip(numbers.values()).filter(|(given, _)| **given != 0);
    let is_telling = givens.clone().count() >= 2 * numbers.rows() || repeats(numbers) == 0;
    layout.entry != Entry::Shading
        && numbers.has_size_of(&layout.numbers)
        && !numbers.values().contains(&0)
        && layout.numbers.values().contains(&0)
        && givens.clone().all(|(given, number)| given == number)
        && is_telling
}

/// Refuses a puzzle whose stored solution is a Latin square that breaks its rules. No slip gives
/// such a grid, so it was made under other rules.
pub(crate) fn require_fit(solution: &Grid<u16>, puzzle: &Puzzle) -> Result<(), ReadError> {
    let is_latin = is_answer(solution, puzzle) && repeats(solution) == 0;
    match is_latin
        && puzzle.check(&solution.map(|number| number.min(255) as u8)) != Judgement::Correct
    {
        true => Err(other_rules(
            "the stored solution breaks the rules that were read, so others are meant",
        )),
        false => Ok(()),
    }
}
