//! What the kinds have in common, and the traits that each of them implements.

pub(crate) mod amend;
pub(crate) mod edit;
pub(crate) mod generate;
pub(crate) mod latin;
pub(crate) mod layout;
pub(crate) mod marking;
pub(crate) mod reason;
pub(crate) mod rules;
pub(crate) mod search;
pub(crate) mod verdict;
