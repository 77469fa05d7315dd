//! Puzzles and records through `serde`.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::Puzzle;
use crate::format::{Id, Record};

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
