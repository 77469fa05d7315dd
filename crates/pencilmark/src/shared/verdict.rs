//! What a search proves.

use std::fmt;
use std::ops::Deref;

use crate::ground::words::words;
use crate::{Grid, Violation};

/// A finished board that obeys the rules of its puzzle. Only the engine makes one.
///
/// It holds digits or heights; in Hitori 1 is shaded and 0 is white.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution(pub(crate) Grid);

impl Deref for Solution {
    type Target = Grid;

    fn deref(&self) -> &Grid {
        &self.0
    }
}

/// How many solutions a puzzle has, with the evidence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// It has no solution.
    None(Reason),
    /// This is its only solution.
    Unique(Solution),
    /// It has these two solutions, and perhaps more.
    Multiple(Solution, Solution),
    /// This is a solution, and no other was looked for.
    Solved(Solution),
    /// The budget ran out first.
    Unknown,
}

impl Verdict {
    /// The status word.
    pub fn status(&self) -> Status {
        match self {
            Self::None(_) => Status::None,
            Self::Unique(_) => Status::Unique,
            Self::Multiple(..) => Status::Multiple,
            Self::Solved(_) => Status::Solved,
            Self::Unknown => Status::Unknown,
        }
    }

    /// The first solution, if there is one.
    pub fn solution(&self) -> Option<&Solution> {
        match self {
            Self::Unique(first) | Self::Multiple(first, _) | Self::Solved(first) => Some(first),
            Self::None(_) | Self::Unknown => None,
        }
    }

    /// The second solution of an ambiguous puzzle.
    pub fn other(&self) -> Option<&Solution> {
        match self {
            Self::Multiple(_, other) => Some(other),
            _ => None,
        }
    }
}

/// Why a puzzle has no solution. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub(crate) violations: Vec<Violation>,
}

impl Reason {
    /// The rules that the givens and clues already break, or else the constraints that cannot be
    /// met. It is empty if only a search shows that
    /// there is no solution.
    pub fn violations(&self) -> &[Violation] {
        &self.violations
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.violations.is_empty() {
            return f.write_str("every way to fill in the board breaks a rule");
        }
        let violations: Vec<String> = self.violations.iter().map(Violation::to_string).collect();
        f.write_str(&violations.join("; "))
    }
}

/// The one word that sums up a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Status {
    /// Proved to have exactly one solution.
    Unique,
    /// Proved to have more than one.
    Multiple,
    /// Proved to have none.
    None,
    /// A solution was found, and no other was looked for.
    Solved,
    /// The answer is complete and obeys the rules.
    Correct,
    /// The answer breaks a rule.
    Wrong,
    /// The answer breaks no rule, but has blanks.
    Incomplete,
    /// Reasoning without guesses got no further.
    Stalled,
    /// The budget ran out.
    Unknown,
    /// The record could not be read.
    Invalid,
}

words!(Status, "status":
    Unique = "unique", Multiple = "multiple", None = "none", Solved = "solved",
    Correct = "correct", Wrong = "wrong", Incomplete = "incomplete",
    Stalled = "stalled", Unknown = "unknown", Invalid = "invalid",
);
