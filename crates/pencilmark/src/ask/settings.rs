//! The options of the engine, which every verb takes.

use std::time::Duration;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use crate::{Budget, Simd, Solver};

/// How the engine runs.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Settings {
    /// The vector instructions to use.
    #[serde(deserialize_with = "available")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "LEVEL", default_value = "auto"))]
    #[cfg_attr(feature = "clap", arg(value_parser = simd_argument()))]
    pub simd: Simd,
    /// Give up on a puzzle after this many seconds, and call it unknown.
    #[serde(deserialize_with = "seconds")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "SECONDS", value_parser = seconds_argument))]
    #[cfg_attr(feature = "schema", schemars(with = "f64", range(min = 0), skip_serializing))]
    pub timeout: Option<Duration>,
}

impl Settings {
    /// The limit on each puzzle.
    pub fn budget(&self) -> Budget {
        self.timeout.into_iter().fold(Budget::unlimited(), Budget::with_timeout)
    }

    /// A solver with these settings.
    pub fn solver(&self) -> Solver {
        Solver::new().with_budget(self.budget()).with_simd(self.simd)
    }
}

fn available<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Simd, D::Error> {
    if_available(Simd::deserialize(deserializer)?).map_err(D::Error::custom)
}

fn if_available(simd: Simd) -> Result<Simd, String> {
    simd.is_available().then_some(simd).ok_or_else(|| format!("this CPU does not have {simd}"))
}

fn seconds<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Duration>, D::Error> {
    match f64::deserialize(deserializer)? {
        seconds @ 0.0.. => Ok(Some(duration(seconds))),
        seconds => Err(D::Error::custom(format_args!("expected seconds, not {seconds}"))),
    }
}

fn duration(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)
}

#[cfg(feature = "clap")]
fn simd_argument() -> impl clap::builder::TypedValueParser<Value = Simd> {
    clap::builder::TypedValueParser::try_map(super::spelling::one_of(Simd::ALL), if_available)
}

/// Refuses 0, by which a person may mean no limit. A program may give it, if it has no time left.
#[cfg(feature = "clap")]
fn seconds_argument(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds > 0.0);
    seconds.map(duration).ok_or("expected a number of seconds above 0")
}
