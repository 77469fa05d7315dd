//! Reasoning by cases: suppose something, and follow the simple rules from it.
//!
//! This ends the ladder of any kind that implements [`TrialState`], and finishes every proper puzzle.
//!
//! | Technique | Argument |
//! |---|---|
//! | Either-or | A claim and its opposite both lead to the same result |
//! | Contradiction | A claim leads to something that is known to be false |
//! | Nested contradiction | The same, with contradictions among its links |

mod cases;
mod nested;
mod proof;
mod scale;
mod state;
#[cfg(all(test, feature = "formats"))]
mod tests;
mod trace;
mod trail;
mod wording;

pub(crate) use cases::next_step;
pub(crate) use scale::{CONTRADICTION, EITHER_OR, NESTED, Scale};
pub(crate) use state::{Claim, TrialState};
pub(crate) use wording::ChainWording;
