//! The keys of an object, each with the text of its value.

use std::borrow::Cow;
use std::fmt;

use memchr::{memchr_iter, memchr2, memchr3};
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

pub(crate) type Entries<'a> = Vec<(Cow<'a, str>, &'a str)>;

/// Each value is valid JSON, but for lists of numbers and of constraints, which are checked as they
/// are parsed.
pub(crate) fn split(object: &str) -> serde_json::Result<Entries<'_>> {
    skim(object).map_or_else(|| serde_json::from_str::<Collector<'_>>(object).map(|all| all.0), Ok)
}

/// Splits a record of the usual shape without looking at each number of its grids, which would
/// take as long as parsing them does.
fn skim(object: &str) -> Option<Entries<'_>> {
    let (mut entries, mut rest) = (Vec::with_capacity(8), object.strip_prefix('{')?);
    loop {
        let key = rest.trim_ascii_start().strip_prefix('"')?;
        let (key, after) = key.split_at(memchr2(b'"', b'\\', key.as_bytes())?);
        let value = after.strip_prefix("\":")?.trim_ascii_start();
        let (value, after) = value.split_at(
            match key {
                "constraints" => flat_objects_length(value),
                _ => list_length(value),
            }
            .or_else(|| length(value))?,
        );
        entries.push((key.into(), value));
        match after.trim_ascii().split_at_checked(1)? {
            (",", next) => rest = next,
            ("}", "") => return Some(entries),
            _ => return None,
        }
    }
}

/// A list with no text or object in it ends at the last bracket before the next key or brace.
fn list_length(text: &str) -> Option<usize> {
    let bytes = text.strip_prefix('[')?.as_bytes();
    let stop = memchr3(b'"', b'}', b'{', bytes)?;
    Some(bytes[..stop].iter().rposition(|&byte| byte == b']')? + 2)
}

/// A list of objects with no object in them ends at the first bracket that follows a brace.
fn flat_objects_length(text: &str) -> Option<usize> {
    let bytes = text.starts_with("[{").then_some(text.as_bytes())?;
    let last = memchr_iter(b'}', bytes).find(|&at| !bytes[at + 1..].starts_with(b",{"))?;
    (bytes.get(last + 1) == Some(&b']')).then_some(last + 2)
}

fn length(text: &str) -> Option<usize> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    Some(values.next()?.ok()?.get().len())
}

#[derive(Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

struct Collector<'a>(Entries<'a>);

impl<'de> Deserialize<'de> for Collector<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Collector<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((Key(key), value)) = map.next_entry::<_, &RawValue>()? {
            self.0.push((key, value.get()));
        }
        Ok(self)
    }
}
