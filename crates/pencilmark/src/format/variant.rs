//! The rules that a title adds to a Sudoku: `3. Diagonal Sudoku (hard)`, `Killer no. 7`.

use super::{ReadError, unsupported};
use crate::Puzzle;

/// Names that need no "Sudoku" beside them, if they are all of the title's first phrase.
const ALONE: [&str; 9] = [
    "killer",
    "windoku",
    "hyper",
    "antiknight",
    "antiking",
    "nonconsecutive",
    "thermo",
    "kropki",
    "samurai",
];

/// Names that mean a variant only beside "Sudoku".
const BESIDE: [&str; 9] =
    ["arrow", "sandwich", "consecutive", "disjoint", "xv", "jigsaw", "irregular", "diagonal", "x"];

/// A longer line is a sentence, which may mention a variant and not be about the next puzzle.
const MOST_WORDS: usize = 8;

/// With one of these, a title speaks of a variant and does not announce it.
const MENTIONS: [&str; 8] = ["and", "or", "vs", "no", "not", "without", "unlike", "is"];

const LEVELS: [&str; 5] = ["easy", "medium", "hard", "expert", "extreme"];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Variant {
    diagonal: bool,
    /// Whether the board must show regions of its own.
    jigsaw: bool,
    /// A rule that Pencilmark lacks.
    lacking: Option<&'static str>,
}

impl Variant {
    pub(super) fn is_plain(self) -> bool {
        !self.diagonal && !self.jigsaw && self.lacking.is_none()
    }

    /// The puzzle with these rules, if it is a Sudoku.
    pub(super) fn apply(self, puzzle: Puzzle) -> Result<Puzzle, ReadError> {
        match (puzzle, self.lacking) {
            (Puzzle::Sudoku(_), Some(name)) => {
                let lack = unsupported(format_args!("the variant \"{name}\""));
                let tip = "a title that does not mean it can be put behind a #";
                Err(ReadError::new(format!("{}; {tip}", lack.reason())))
            }
            (Puzzle::Sudoku(sudoku), None) if self.jigsaw && sudoku.regions().is_none() => {
                Err(ReadError::new("the title calls this a jigsaw, but no walls show its regions"))
            }
            (Puzzle::Sudoku(sudoku), None) if self.diagonal => {
                Ok(sudoku.with_diagonal(true).into())
            }
            (puzzle, _) => Ok(puzzle),
        }
    }

    /// Whether a word is the name of a rule.
    pub(super) fn is_name(word: &str) -> bool {
        word != "x" && name(word).is_some()
    }

    /// The variant that holds below a title. One that says "Sudoku" starts afresh.
    pub(super) fn under(self, title: &str) -> Self {
        let title = spaced(title);
        let mut variant = if title.contains("sudoku") { Self::default() } else { self };
        let parts: Vec<Vec<&str>> = title.split([',', ':', ';', '(', '[']).map(words).collect();
        let all = parts.concat();
        if all.len() > MOST_WORDS || all.iter().any(|word| MENTIONS.contains(word)) {
            return variant;
        }
        for (place, part) in parts.iter().enumerate() {
            let above = parts[..place].iter().flatten().next_back().copied();
            for index in 0..part.len() {
                match name_at(part, index, above) {
                    Some("diagonal" | "x") => variant.diagonal = true,
                    Some("jigsaw" | "irregular") => variant.jigsaw = true,
                    lacking => variant.lacking = lacking.or(variant.lacking),
                }
            }
        }
        variant
    }
}

/// A title in lower case, with each name one word and a dash between phrases as a comma.
fn spaced(title: &str) -> String {
    // A small x between spaces multiplies, as in `2 x Sudoku`.
    let title = match title.starts_with("Sudoku x ") || title.contains(" x Sudoku") {
        true => title.replace(" x ", " times "),
        false => title.to_owned(),
    };
    let changes = [
        (" - ", ","),
        ("anti-", "anti"),
        ("anti ", "anti"),
        ("non-", "non"),
        ("sudoku", " sudoku "),
        ("no.", " "),
    ];
    changes.iter().fold(title.to_ascii_lowercase(), |title, (from, to)| title.replace(from, to))
}

/// The words of a phrase, without its numbers and sizes.
fn words(phrase: &str) -> Vec<&str> {
    let is_word = |word: &&str| word.starts_with(|sign: char| sign.is_ascii_alphabetic());
    let all: Vec<&str> = phrase.split(|sign: char| !sign.is_ascii_alphanumeric()).collect();
    let is_number = |index: usize| all.get(index).is_some_and(|it| it.parse::<u32>().is_ok());
    let is_idle = |index: usize| match all[index] {
        "no" | "nr" => is_number(index + 1),
        "x" => is_number(index + 1) && is_number(index.wrapping_sub(1)),
        _ => false,
    };
    (0..all.len())
        .filter(|&index| !is_idle(index))
        .map(|index| all[index])
        .filter(is_word)
        .collect()
}

fn name(word: &str) -> Option<&'static str> {
    ALONE.iter().chain(&BESIDE).copied().find(|&name| name == word)
}

/// The variant that a word of a phrase names. `above` is the last word before the phrase.
fn name_at(phrase: &[&str], index: usize, above: Option<&str>) -> Option<&'static str> {
    let found = name(phrase[index])?;
    let is_other = |word: &&&str| name(word).is_none();
    let before = phrase[..index].iter().rfind(is_other).copied();
    let mut after = phrase[index..].iter().filter(is_other).copied();
    // In `Sudoku X-Wing` or `Killer level`, the name describes the next word.
    let ends = after.clone().all(|word| LEVELS.contains(&word));
    let counts = match (before, after.next()) {
        (_, Some("sudoku")) => true,
        (Some("sudoku"), _) => ends,
        (None, None) => above.map_or(ALONE.contains(&found), |word| word == "sudoku"),
        _ => false,
    };
    (counts || found == "windoku").then_some(found)
}
