//! An object split into its keys, whose values are parsed only when they are asked for.

use std::borrow::Cow;

use super::value::Value;
use crate::format::ReadError;
use crate::format::error::{other_rules, quoted};
use crate::format::formats::keys;
use crate::format::recognise::rules::is_rule;
use crate::format::split::json::require_shallow;
use crate::format::split::object::split;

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

    /// Each key that has not been taken, with the JSON text of its value.
    pub(super) fn iter(&self) -> impl Iterator<Item = (&str, &'a str)> + Clone {
        self.entries.iter().map(|(key, value)| (key.as_ref(), *value))
    }

    pub(super) fn retain(&mut self, mut keep: impl FnMut(&str, &'a str) -> bool) {
        self.entries.retain(|(key, value)| keep(key, value));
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
            let is_set = !["0", "false", "null", "\"\""].contains(raw);
            let is_rich =
                raw.starts_with(['t', '[', '{']) && !keys::RESULTS.contains(&key.as_ref());
            if is_rich || is_set && is_rule(key) {
                let cause = format_args!(
                    "the key {} may be a rule that Pencilmark lacks; if it is not, put it under \"meta\"",
                    quoted(key)
                );
                return Err(value.place(other_rules(cause)));
            }
            require_shallow(raw).map_err(|error| value.place(error))?;
            value.require_valid()?;
        }
        Ok(())
    }
}

impl<'a> Value<'a> {
    pub(crate) fn object(self) -> Result<Fields<'a>, ReadError> {
        let (text, record) = self.texts();
        Fields::split(text, record).map_err(|_| self.expected("an object"))
    }
}
