//! One way to ask: a [`Request`] goes in, and a [`Reply`] for each puzzle comes out.
//!
//! The command, Python, JavaScript and C are all built on this module, so an option or a field of
//! a result is defined once, here.
//!
//! ```
//! use pencilmark::Cancel;
//! use pencilmark::ask::Request;
//!
//! let request: Request = r#"{"verb":"count","puzzle":"................","limit":5}"#.parse()?;
//! let reply = serde_json::to_string(&request.respond(&Cancel::new())?)?;
//! assert_eq!(reply, r#"{"status":"multiple","count":5,"exact":false}"#);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A front end that reads a stream or has threads of its own takes the request apart: it reads by
//! [`Reading`], and gives each batch to [`Verb::replies`] with the solver of [`Settings`].

// From JSON and to JSON.
mod error;
mod json;
mod object;
mod spelling;

// What the verbs share.
mod input;
mod progress;
mod reading;
mod settings;
mod teaching;

mod verbs;

// The verbs together.
mod reply;
mod request;
#[cfg(feature = "schema")]
mod schema;
mod verb;

#[cfg(test)]
mod tests;

pub use error::Error;
pub use input::Input;
pub use progress::{Moves, Progress};
pub use reading::Reading;
pub use reply::{Answer, Invalid, Reply};
pub use request::{Request, Response};
#[cfg(feature = "schema")]
pub use schema::schema;
pub use settings::Settings;
pub use teaching::MarksAre;
pub use verb::Verb;
pub use verbs::candidates::CandidatesOptions;
pub use verbs::catalogue::Catalogue;
pub use verbs::check::CheckOptions;
pub use verbs::convert::ConvertOptions;
pub use verbs::count::{CountOptions, Listing};
pub use verbs::edit::{EmptyOptions, WithClueOptions};
pub use verbs::explain::ExplainOptions;
pub use verbs::generate::GenerateOptions;
pub use verbs::hint::{Advice, HintOptions};
pub use verbs::inspect::{InspectOptions, Report};
pub use verbs::order::OrderOptions;
pub use verbs::position::PositionOptions;
pub use verbs::rate::RateOptions;
pub use verbs::revise::{MinimizeOptions, RepairOptions};
pub use verbs::scan::{ScanOptions, Scanned};
pub use verbs::solve::SolveOptions;
