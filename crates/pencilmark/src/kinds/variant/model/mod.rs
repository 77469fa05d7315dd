//! What constraints lower to: the digits that each cell may have, the cells that must differ, and
//! four primitives. Nothing else reaches the search.

mod automata;
mod cells;
mod digits;
mod lowered;
mod pairs;
mod primitives;
mod sums;
mod tables;

pub(super) use cells::{CellSet, Scope};
pub(super) use digits::{
    Digits, between, each_digit, is_single, largest, only, sets_adding_to, sets_of, smallest,
};
pub(super) use lowered::Model;
pub(super) use primitives::{Automaton, DIGITS, Lanes, Pair, Sum, Table, Term};
