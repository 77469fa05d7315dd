//! Results as JSON.

mod generate;
mod reason;
mod solve;
