//! All that the search knows of a puzzle's constraints.

use super::cells::Scope;
use super::digits::Digits;
use crate::ground::lists::Lists;

/// Sixteen sets of digits, which fill a vector.
pub(crate) type Lanes = [Digits; 16];

/// Each digit in its own lane.
pub(crate) const DIGITS: Lanes =
    [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768];

/// Any rule on two cells.
#[derive(Clone, Copy)]
pub(crate) struct Pair {
    pub(crate) cells: [u8; 2],
    /// For each digit of the first cell, the digits that the second may have.
    pub(crate) partners: Lanes,
    /// If the rule is only that the second is at least this much greater than the first.
    pub(crate) step: Option<u8>,
    /// Whether to look for digits that one of the two must hold. That seldom pays unless they differ,
    /// and either may be the greater.
    pub(crate) points: bool,
}

/// A list of rows, each with a set of digits for each cell. The cells must fit some row.
///
/// The rows are kept sixteen to a block, a lane each, and empty rows fill the last block.
///
/// ```text
///   a block    held     the digits that are sure to be among the cells if they fit the row
///              cell 1   what the row allows in each cell. A uniform table leaves these out:
///              cell 2   its rows allow the held digits, in every cell
/// ```
#[derive(Clone)]
pub(crate) struct Table {
    pub(crate) scope: Scope,
    /// Where its blocks are in [`Model::blocks`](super::Model::blocks).
    pub(crate) blocks: std::ops::Range<usize>,
    pub(crate) uniform: bool,
    /// Whether the cells must all differ.
    pub(crate) distinct: bool,
}

/// The digits of some cells, each times a weight, add up to a total. No cell is listed twice.
#[derive(Clone)]
pub(crate) struct Sum {
    pub(crate) terms: Vec<Term>,
    pub(crate) total: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Term {
    pub(crate) cell: u8,
    pub(crate) weight: i16,
}

/// The digits of a line must lead from a starting state to an accepting one.
#[derive(Clone)]
pub(crate) struct Automaton {
    pub(crate) cells: Vec<u8>,
    pub(crate) crosses_itself: bool,
    /// The states below this are the starting ones.
    pub(crate) starts: usize,
    pub(crate) accepting: Vec<bool>,
    /// For each state, the states that can follow, each with the digits that lead there.
    pub(crate) edges: Lists<(u32, Digits)>,
}
