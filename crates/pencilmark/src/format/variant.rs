//! The rules that a title adds to a Sudoku: `3. Diagonal Sudoku (hard)`, `Killer no. 7`.

use super::{ReadError, unsupported};
use crate::Puzzle;

/// Names that need no "Sudoku" beside them, if they start the title.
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
                Err(unsupported(format_args!("the variant \"{name}\", which the title names")))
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

    /// With what a title in lower case adds.
    pub(super) fn under(mut self, title: &str) -> Self {
        let joints = [("anti-", "anti"), ("anti ", "anti"), ("non-", "non"), ("x-wing", "xwing")];
        let title =
            joints.iter().fold(title.replace("sudoku", " sudoku "), |title, (apart, joined)| {
                title.replace(apart, joined)
            });
        // The x of `9x9` is no word, and that of `9 x 9` is parted from "Sudoku" by a number.
        let is_word = |word: &&str| !word.is_empty();
        let words = title.split(|sign: char| !sign.is_ascii_alphanumeric()).filter(is_word);
        let words: Vec<&str> = words.take(MOST_WORDS + 1).collect();
        let name = |word: &str| ALONE.iter().chain(&BESIDE).copied().find(|&name| name == word);
        let first = words.iter().find(|word| !word.starts_with(|sign: char| sign.is_ascii_digit()));
        let is_about_clues = words.iter().any(|word| word.starts_with("symmetr"));
        for run in
            words.chunk_by(|a, b| [a, b].iter().all(|w| **w == "sudoku" || name(w).is_some()))
        {
            let counts = |name: &&str| {
                run.contains(&"sudoku")
                    || name == &"windoku"
                    || ALONE.contains(name) && first == Some(name)
            };
            for name in run.iter().filter_map(|word| name(word)).filter(counts) {
                match name {
                    _ if words.len() > MOST_WORDS => {}
                    "diagonal" | "x" => self.diagonal |= !is_about_clues || run[0] == name,
                    "jigsaw" | "irregular" => self.jigsaw = true,
                    _ => self.lacking = Some(name),
                }
            }
        }
        self
    }
}
