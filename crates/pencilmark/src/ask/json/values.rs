//! Grids, sets and other plain values as JSON.

use serde::{Serialize, Serializer};

use super::serialize_as;
use crate::{Clues, Grid, Rating, Side, Solution, Technique, Values};

/// A list of rows.
impl<T: Copy + Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter_rows())
    }
}

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

/// A list, in rising order.
impl Serialize for Values {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

/// As a number: `4.2`.
impl Serialize for Rating {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64((*self).into())
    }
}

/// As its name.
impl Serialize for Technique {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

serialize_as! {
    /// A list for each side, by its name.
    Clues => CluesJson,
}

/// The numbers round the edge, left to right or downward, with 0 for none.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Clues"))]
struct CluesJson<'a> {
    top: &'a [u8],
    bottom: &'a [u8],
    left: &'a [u8],
    right: &'a [u8],
}

impl<'a> CluesJson<'a> {
    fn new(clues: &'a Clues) -> Self {
        let sides = [Side::Top, Side::Bottom, Side::Left, Side::Right];
        let [top, bottom, left, right] = sides.map(|side| clues.side(side));
        Self { top, bottom, left, right }
    }
}

/// `Value => Plain` says that a value has the JSON of a plainer type.
macro_rules! schema_as {
    ($($type:ty => $plain:ty),+ $(,)?) => {$(
        #[cfg(feature = "schema")]
        impl schemars::JsonSchema for $type {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                generator.subschema_for::<$plain>()
            }
        }
    )+};
}

schema_as! {
    Grid<u8> => Rows,
    Grid<u16> => Rows,
    Solution => Rows,
    Grid<Values> => Marks,
    Rating => f64,
    Technique => String,
}

/// Rows of numbers. An empty cell is 0. In Hitori 1 is shaded, 0 is white and 2 is undecided.
#[cfg(feature = "schema")]
#[derive(schemars::JsonSchema)]
#[allow(dead_code, reason = "only its schema is used")]
struct Rows(Vec<Vec<u16>>);

/// Rows with a list of values for each cell.
#[cfg(feature = "schema")]
#[derive(schemars::JsonSchema)]
#[allow(dead_code, reason = "only its schema is used")]
struct Marks(Vec<Vec<Vec<u8>>>);
