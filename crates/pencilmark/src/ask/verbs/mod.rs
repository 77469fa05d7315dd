//! One file a verb: its options, its result where the library has none, and its function.

pub(super) mod candidates;
pub(super) mod catalogue;
pub(super) mod check;
pub(super) mod convert;
pub(super) mod count;
pub(super) mod edit;
pub(super) mod explain;
pub(super) mod generate;
pub(super) mod hint;
pub(super) mod inspect;
pub(super) mod layout;
pub(super) mod order;
pub(super) mod position;
pub(super) mod rate;
pub(super) mod revise;
pub(super) mod scan;
pub(super) mod solve;
