//! One flat JSON object, read as several structs.
//!
//! Serde's `flatten` does that too, but then it cannot refuse an unknown key, and its errors do not
//! say which key they are about.

use std::collections::BTreeMap;

use serde::de::value::StrDeserializer;
use serde::de::{DeserializeSeed, Error as _, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use super::error::{Error, refused};
use crate::UnknownWord;

/// The entries that no struct has taken yet. A key that holds `null` is as good as absent.
pub(super) struct Object<'a> {
    entries: BTreeMap<String, &'a RawValue>,
    /// The fields of the structs so far.
    known: Vec<&'static str>,
}

impl<'a> Object<'a> {
    /// What `read` takes from the object in `json`. A key that it leaves is an error.
    pub(super) fn read<T>(
        json: &'a str,
        read: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut entries: BTreeMap<String, &RawValue> = serde_json::from_str(json)
            .map_err(|error| refused(format_args!("expected a JSON object: {error}")))?;
        entries.retain(|_, value| value.get() != "null");
        let mut object = Self { entries, known: Vec::new() };
        let value = read(&mut object)?;
        match object.entries.keys().next() {
            Some(key) => Err(refused(UnknownWord::new("option", key, object.known))),
            None => Ok(value),
        }
    }

    /// Takes out the entries that are fields of `T`.
    pub(super) fn take<T: Deserialize<'a>>(&mut self) -> Result<T, Error> {
        T::deserialize(self).map_err(refused)
    }
}

/// A map in any of serde's formats as JSON, for [`Object::read`].
pub(super) fn as_json<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    Ok(Value::Object(Map::deserialize(deserializer)?).to_string())
}

/// The message of an error in a part of the request, where a line and a column would mislead.
pub(super) fn without_place(error: &serde_json::Error) -> String {
    let place = format!(" at line {} column {}", error.line(), error.column());
    error.to_string().trim_end_matches(&place).to_owned()
}

impl<'a> Deserializer<'a> for &mut Object<'a> {
    type Error = serde_json::Error;

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> serde_json::Result<V::Value> {
        self.known.extend(fields);
        let taken = fields.iter().filter_map(|&key| Some((key, self.entries.remove(key)?)));
        visitor.visit_map(Entries(taken.collect()))
    }

    fn deserialize_any<V: Visitor<'a>>(self, _: V) -> serde_json::Result<V::Value> {
        Err(serde_json::Error::custom("only a struct can be taken from an object"))
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

/// Gives a struct its entries, and puts the key before any error in a value.
struct Entries<'a>(Vec<(&'static str, &'a RawValue)>);

impl<'a> MapAccess<'a> for Entries<'a> {
    type Error = serde_json::Error;

    fn next_key_seed<K: DeserializeSeed<'a>>(
        &mut self,
        seed: K,
    ) -> serde_json::Result<Option<K::Value>> {
        self.0.last().map(|&(key, _)| seed.deserialize(StrDeserializer::new(key))).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'a>>(&mut self, seed: V) -> serde_json::Result<V::Value> {
        let (key, value) = self.0.pop().expect("serde asks for a value only after its key");
        let named = |error| serde_json::Error::custom(format!("{key}: {}", without_place(&error)));
        seed.deserialize(value).map_err(named)
    }
}
