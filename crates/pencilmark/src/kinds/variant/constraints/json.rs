//! Reading a constraint from JSON.

use std::borrow::Cow;
use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

use super::Constraint;

impl<'de> Deserialize<'de> for Constraint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(ByType)
    }
}

#[derive(Deserialize)]
#[serde(transparent)]
struct Word<'a>(#[serde(borrow)] Cow<'a, str>);

/// Where `type` is the first key, the others are read in place. A derived reader would buffer them
/// all, which takes longer than solving a small puzzle.
struct ByType;

impl<'de> Visitor<'de> for ByType {
    type Value = Constraint;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object with a \"type\"")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Constraint, A::Error> {
        let (mut earlier, mut key) = (Map::new(), map.next_key::<Word<'_>>()?);
        if key.as_ref().is_some_and(|Word(key)| key == "type") {
            let Word(name) = map.next_value()?;
            return Constraint::of_type(&name, MapAccessDeserializer::new(map));
        }
        while let Some(Word(name)) = key {
            if earlier.insert(name.to_string(), map.next_value()?).is_some() {
                return Err(Error::custom(format_args!("duplicate field `{name}`")));
            }
            key = map.next_key()?;
        }
        let name = earlier.remove("type").ok_or_else(|| Error::missing_field("type"))?;
        let name = String::deserialize(name).map_err(Error::custom)?;
        Constraint::of_type(&name, Value::Object(earlier)).map_err(Error::custom)
    }
}
