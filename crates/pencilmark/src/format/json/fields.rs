//! An object split into its keys, whose values are parsed only when they are asked for.

use std::borrow::Cow;

use super::split::split;
use super::stream;
use super::value::Value;
use crate::format::ReadError;
use crate::format::error::quoted;

/// The keys that results add to a record and that hold `true`, a list or an object.
const RESULTS: [&str; 12] = [
    "meta",
    "solution",
    "solutions",
    "other",
    "reason",
    "clashes",
    "exact",
    "steps",
    "step",
    "mistakes",
    "violations",
    "blanks",
];

pub(super) const MISSING: &str = "expected the key";

/// The keys of an object that have not been taken yet.
#[derive(Clone)]
pub(crate) struct Fields<'a> {
    /// The whole record, for the places in messages.
    record: &'a str,
    entries: Vec<(Cow<'a, str>, &'a str)>,
}

impl<'a> Fields<'a> {
    /// Splits `object`, which is `record` or a part of it.
    pub(super) fn split(object: &'a str, record: &'a str) -> serde_json::Result<Self> {
        split(object).map(|entries| Self { record, entries })
    }

    fn position(&self, key: &str) -> Option<usize> {
        self.entries.iter().position(|(name, _)| name.eq_ignore_ascii_case(key))
    }

    pub(super) fn record(&self) -> &'a str {
        self.record
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.position(key).is_some()
    }

    /// The JSON text of a key's value.
    pub(super) fn peek(&self, key: &str) -> Option<&'a str> {
        self.position(key).map(|index| self.entries[index].1)
    }

    /// Takes a key and parses its value. A null is as good as no key.
    pub(crate) fn optional<T>(
        &mut self,
        key: &'static str,
        parse: impl FnOnce(Value<'a>) -> Result<T, ReadError>,
    ) -> Result<Option<T>, ReadError> {
        let Some(index) = self.position(key) else { return Ok(None) };
        let value = Value::new(key, self.entries.remove(index).1, self.record);
        if self.position(key).is_some() {
            return Err(value.place(ReadError::new(format!("the key \"{key}\" is given twice"))));
        }
        (!value.is_null()).then(|| parse(value).map_err(|error| value.place(error))).transpose()
    }

    pub(crate) fn required<T>(
        &mut self,
        key: &'static str,
        parse: impl FnOnce(Value<'a>) -> Result<T, ReadError>,
    ) -> Result<T, ReadError> {
        self.optional(key, parse)?.ok_or_else(|| self.missing(key))
    }

    pub(crate) fn missing(&self, key: &str) -> ReadError {
        ReadError::new(format!("{MISSING} \"{key}\""))
    }

    /// Refuses a `size` that is not the size of the board.
    pub(crate) fn require_size(&mut self, rows: usize, columns: usize) -> Result<(), ReadError> {
        let check = |value: Value<'_>| match value.pair()? {
            size if size == (rows, columns) => Ok(()),
            (high, wide) => Err(ReadError::new(format!(
                "\"size\" says {high}x{wide}, but the board is {rows}x{columns}"
            ))),
        };
        self.optional("size", check).map(drop)
    }

    /// Refuses the keys that are left and may be rules.
    pub(crate) fn refuse_rules(&self) -> Result<(), ReadError> {
        for (key, raw) in &self.entries {
            let value = Value::new("", raw, self.record);
            // The one rule that is usually given as a number.
            let has_parks = key == "parks" && !["0", "false", "null"].contains(raw);
            let is_rich = raw.starts_with(['t', '[', '{']);
            if has_parks || is_rich && !RESULTS.contains(&key.as_ref()) {
                let key = quoted(key);
                return Err(value.place(ReadError::new(format!(
                    "the key {key} may be a rule that Pencilmark lacks; if it is not, put it \
                     under \"meta\""
                ))));
            }
            stream::require_shallow(raw).map_err(|error| value.place(error))?;
            value.require_valid()?;
        }
        Ok(())
    }
}
