//! The name of a record.

use std::fmt;

use serde::ser::Error as _;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

/// The name of a record: text, or a number with exactly the digits that it came with.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Id {
    text: Box<str>,
    is_number: bool,
}

impl Id {
    /// From a valid JSON number.
    pub(super) fn number(digits: &str) -> Self {
        Self { text: digits.into(), is_number: true }
    }

    /// The text, or the digits of the number.
    pub fn as_str(&self) -> &str {
        &self.text
    }
}

impl From<&str> for Id {
    fn from(text: &str) -> Self {
        Self { text: text.into(), is_number: false }
    }
}

impl From<String> for Id {
    fn from(text: String) -> Self {
        Self { text: text.into(), is_number: false }
    }
}

impl From<u64> for Id {
    fn from(number: u64) -> Self {
        Self::number(&number.to_string())
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !self.is_number {
            return serializer.serialize_str(&self.text);
        }
        match (self.text.parse::<u64>(), self.text.parse::<i64>()) {
            (Ok(number), _) => serializer.serialize_u64(number),
            (_, Ok(number)) if number != 0 => serializer.serialize_i64(number),
            // No machine number is sure to keep these digits.
            _ => serde_json::from_str::<&RawValue>(&self.text)
                .map_err(S::Error::custom)?
                .serialize(serializer),
        }
    }
}
