//! The enums that are written as one word, in requests, in the schema and on the command line.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use crate::ask::teaching::MarksAre;
use crate::format::Format;
use crate::{Genre, Kind, LadderStyle, Level, Side, Simd, Stage, Status, Symmetry};

macro_rules! read_as_words {
    ($($enum:ident),+) => {$(
        /// From its name, in either letter case.
        impl<'de> Deserialize<'de> for $enum {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }

        #[cfg(feature = "schema")]
        impl schemars::JsonSchema for $enum {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($enum).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({ "type": "string", "enum": Self::ALL })
            }
        }

        #[cfg(feature = "clap")]
        impl clap::ValueEnum for $enum {
            fn value_variants<'a>() -> &'a [Self] {
                Self::ALL
            }

            fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
                Some(self.name().into())
            }
        }
    )+};
}

read_as_words!(
    Format,
    Genre,
    Kind,
    LadderStyle,
    Level,
    MarksAre,
    Side,
    Simd,
    Stage,
    Status,
    Symmetry
);
