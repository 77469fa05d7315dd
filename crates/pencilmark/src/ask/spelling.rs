//! Options that may be spelled in more than one way, such as a size of `9`, `"8x12"` or `[8, 12]`.
//!
//! Each function is for serde's `deserialize_with`. It gives any `T` that the value converts into,
//! so it also serves a field that is an `Option`.

use std::fmt;
use std::ops::RangeInclusive;

use serde::de::{Error as _, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::Rating;

/// A string, or the text of any other JSON, such as a record or rows, for a reader to read.
pub(super) fn text<'de, D: Deserializer<'de>, T: From<String>>(from: D) -> Result<T, D::Error> {
    let json = Box::<RawValue>::deserialize(from)?;
    text_of(&json).map(T::from).map_err(D::Error::custom)
}

/// A string is read as bytes, so that half a surrogate pair spoils only the puzzle that holds it.
pub(super) fn text_of(json: &RawValue) -> serde_json::Result<String> {
    struct Lossy;

    impl Visitor<'_> for Lossy {
        type Value = String;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a string")
        }

        fn visit_bytes<E>(self, bytes: &[u8]) -> Result<String, E> {
            Ok(String::from_utf8_lossy(bytes).into_owned())
        }
    }

    let text = json.get();
    if text.starts_with('"') { json.deserialize_bytes(Lossy) } else { Ok(text.to_owned()) }
}

/// Rows and columns.
pub(super) fn size<'de, D, T>(from: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: From<(usize, usize)>,
{
    let side = |text: &str| text.parse::<u32>().ok().map(|side| side as usize);
    parse(from, "N or ROWSxCOLUMNS", |value| pair(value, &['x', 'X', '×'], side))
}

/// The ends are rounded inward, so that every rating in the range is within those asked for.
pub(super) fn ratings<'de, D, T>(from: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: From<RangeInclusive<Rating>>,
{
    parse(from, "tenths, like 4.2 or 3.0-4.5", |value| {
        let number = |text: &str| text.parse::<f64>().ok().filter(|number| *number >= 0.0);
        let (low, high) = pair(value, &['-'], number)?;
        // The slack takes up the error of a sum such as 0.1 + 0.2.
        let (first, last) = ((low * 10.0 - 1e-4).ceil(), (high * 10.0 + 1e-4).floor());
        let is_between_tenths = low <= high && first > last;
        (!is_between_tenths)
            .then(|| Rating::from_tenths(first as u8)..=Rating::from_tenths(last as u8))
    })
}

/// Whole numbers from one to another.
pub(super) fn range<'de, D, T>(from: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: From<RangeInclusive<u32>>,
{
    parse(from, "a whole number or a range, like 36 or 36-45", |value| {
        pair(value, &['-'], |text| text.parse::<u32>().ok()).map(|(least, most)| least..=most)
    })
}

/// Words, from a list of them or from text with commas between them.
pub(super) fn names<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    parse(from, "names, in a list or with commas between them", |value| {
        let texts = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        let texts: Vec<&str> = texts.iter().map(Value::as_str).collect::<Option<_>>()?;
        Some(Vec::from_iter(texts.iter().flat_map(|text| text.split(',')).map(str::to_owned)))
    })
}

/// A number, or its digits in a string for languages whose numbers cannot hold 64 bits.
pub(super) fn seed<'de, D: Deserializer<'de>, T: From<u64>>(from: D) -> Result<T, D::Error> {
    parse(from, "a number from 0 to 2^64 - 1", |value| unquoted(value).parse::<u64>().ok())
}

/// Text with a character for each cell, from such text or from rows of it, of numbers or of flags.
pub(super) fn pattern<'de, D: Deserializer<'de>, T: From<String>>(from: D) -> Result<T, D::Error> {
    fn cells(value: &Value) -> Option<String> {
        let cell = |is_given| Some(if is_given { "x" } else { "." }.to_owned());
        match value {
            Value::Bool(flag) => cell(*flag),
            Value::Number(number) => cell(number.as_f64() != Some(0.0)),
            Value::String(text) => Some(text.clone()),
            Value::Array(items) => items.iter().map(cells).collect(),
            Value::Null | Value::Object(_) => None,
        }
    }
    parse(from, "text or a list of rows", cells)
}

fn parse<'de, D: Deserializer<'de>, T: From<U>, U>(
    from: D,
    expected: &str,
    read: impl FnOnce(&Value) -> Option<U>,
) -> Result<T, D::Error> {
    let value = Value::deserialize(from)?;
    let fault = || D::Error::custom(format_args!("expected {expected}, not {value}"));
    read(&value).map(T::from).ok_or_else(fault)
}

fn unquoted(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// From a list of two, from text with a separator, or from one value that stands for both.
fn pair<T>(value: &Value, separators: &[char], read: fn(&str) -> Option<T>) -> Option<(T, T)> {
    if let Some([first, second]) = value.as_array().map(Vec::as_slice) {
        return read(&unquoted(first)).zip(read(&unquoted(second)));
    }
    let whole = unquoted(value);
    let (first, second) = whole.split_once(separators).unwrap_or((&whole, &whole));
    read(first.trim()).zip(read(second.trim()))
}

/// Makes one of the functions above into a parser for clap.
#[cfg(feature = "clap")]
pub(super) fn argument<T>(
    read: fn(Value) -> serde_json::Result<T>,
) -> impl Fn(&str) -> serde_json::Result<T> + Clone {
    move |text| read(text.into())
}

/// Parses one of some words for clap, which lists them in the help.
#[cfg(feature = "clap")]
pub(super) fn one_of<T>(words: &[T]) -> impl clap::builder::TypedValueParser<Value = T> + use<T>
where
    T: clap::ValueEnum + std::str::FromStr<Err = crate::UnknownWord> + Send + Sync + 'static,
{
    use clap::builder::{PossibleValuesParser, TypedValueParser};
    let words = words.iter().filter_map(T::to_possible_value);
    PossibleValuesParser::new(words).try_map(|word| word.parse::<T>())
}

// The schema of an option that is spelled as `A` or as `B`.
#[cfg(feature = "schema")]
#[derive(schemars::JsonSchema)]
#[schemars(untagged, inline)]
#[allow(dead_code, reason = "only its schema is used")]
pub(super) enum Or<A, B> {
    A(A),
    B(B),
}

/// The schema of [`size`], [`ratings`] and [`range`].
#[cfg(feature = "schema")]
pub(super) type Pair<T> = Or<T, Or<String, (T, T)>>;
