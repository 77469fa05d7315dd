//! Exact search: what each kind provides, and what the kinds share.

mod hand_over;
pub(crate) mod learner;
mod searchable;
mod settings;
mod witnesses;

pub(crate) use hand_over::HandOver;
pub(crate) use searchable::{Found, Search, Searchable, count_up_to};
pub(crate) use settings::{Learning, Settings};
pub(crate) use witnesses::{AsGiven, Goal, Witnesses};
