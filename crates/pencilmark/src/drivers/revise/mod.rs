//! Repairing and minimizing a draft of any kind.

// Solving many drafts within a bound on the work.
mod shed;
mod trials;

// What goes together under a symmetry.
mod orbits;

// A puzzle with no solution.
mod conflict;
mod corrections;

// A puzzle with several.
mod exhaust;
mod mend;
mod pin;

// The two verbs.
mod editor;
mod minimize;
mod repair;
mod revision;

#[cfg(all(test, feature = "formats"))]
mod corpus;
#[cfg(all(test, feature = "formats"))]
mod tests;

pub use editor::Editor;
pub use revision::{Part, Revision};
