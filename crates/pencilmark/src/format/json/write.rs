//! Puzzles and records through `serde`.

use serde::de::Error as _;
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Fields, read_record};
use crate::format::{Id, Record};
use crate::{Grid, Puzzle};

/// The value of a key in a record that is being written.
pub(crate) enum Field {
    Flag(bool),
    Number(usize),
    List(Vec<Field>),
    Object(Vec<(&'static str, Field)>),
    Constraints(Vec<crate::Constraint>),
}

impl Field {
    pub(crate) fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

macro_rules! numbers {
    ($($number:ty),+) => {
        $(impl From<$number> for Field {
            fn from(number: $number) -> Self {
                Self::Number(number.into())
            }
        })+
    };
}
numbers!(u8, u16, usize);

impl<T: Copy + Into<Field>> From<&Grid<T>> for Field {
    fn from(grid: &Grid<T>) -> Self {
        Self::list(grid.iter_rows().map(|row| Self::list(row.iter().copied())))
    }
}

impl Serialize for Field {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Flag(flag) => flag.serialize(serializer),
            Self::Number(number) => number.serialize(serializer),
            Self::List(items) => items.serialize(serializer),
            Self::Constraints(constraints) => constraints.serialize(serializer),
            Self::Object(fields) => serializer.collect_map(fields.iter().map(|(k, v)| (k, v))),
        }
    }
}

fn record<S: Serializer>(id: Option<&Id>, puzzle: &Puzzle, to: S) -> Result<S::Ok, S::Error> {
    let fields = puzzle.to_fields();
    let mut map = to.serialize_map(Some(usize::from(id.is_some()) + 1 + fields.len()))?;
    if let Some(id) = id {
        map.serialize_entry("id", id)?;
    }
    map.serialize_entry("kind", &puzzle.kind())?;
    for (key, value) in &fields {
        map.serialize_entry(key, value)?;
    }
    map.end()
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        record(self.id.as_ref(), &self.puzzle, serializer)
    }
}

/// As the JSON record.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        record(None, self, serializer)
    }
}

/// From the JSON record. For a file of them, a [`Reader`](crate::format::Reader) is faster.
impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = serde_json::Value::Object(Deserialize::deserialize(deserializer)?).to_string();
        let fields = Fields::split(&text, &text).map_err(D::Error::custom)?;
        let (_, record) = read_record(fields, Default::default());
        record.map(|record| record.puzzle).map_err(|error| D::Error::custom(error.reason()))
    }
}
