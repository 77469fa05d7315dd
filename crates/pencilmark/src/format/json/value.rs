//! The value of a key, parsed straight into flat grids.

use std::borrow::Cow;
use std::fmt::Display;

use super::Fields;
use crate::format::error::quoted;
use crate::format::{Id, ReadError};
use crate::{Grid, Values};

/// The text of a value, or what is left of it.
#[derive(Clone, Copy)]
pub(crate) struct Value<'a> {
    key: &'static str,
    text: &'a str,
    at: usize,
    /// The whole record, of which `text` is a part.
    record: &'a str,
}

impl<'a> Value<'a> {
    pub(super) fn new(key: &'static str, text: &'a str, record: &'a str) -> Self {
        Self { key, text, at: 0, record }
    }

    pub(super) fn place(self, error: ReadError) -> ReadError {
        let start = self.text.as_ptr().addr() - self.record.as_ptr().addr();
        error.at_offset(self.record, start + self.at)
    }

    #[cold]
    pub(crate) fn expected(self, what: impl Display) -> ReadError {
        self.place(ReadError::new(format!("in \"{}\", expected {what}", self.key)))
    }

    pub(super) fn is_null(self) -> bool {
        self.text == "null"
    }

    pub(crate) fn flag(self) -> Result<bool, ReadError> {
        self.text.parse().map_err(|_| self.expected("true or false"))
    }

    pub(super) fn text(self) -> Result<Cow<'a, str>, ReadError> {
        match self.text.strip_prefix('"').and_then(|text| text.strip_suffix('"')) {
            Some(plain) if !plain.contains('\\') => Ok(plain.into()),
            _ => serde_json::from_str(self.text).map_err(|_| self.expected("text")),
        }
    }

    /// For a list that is not parsed number by number, and so has not been checked.
    pub(super) fn require_valid(self) -> Result<(), ReadError> {
        let checked = serde_json::from_str::<serde::de::IgnoredAny>(self.text);
        checked.map(drop).map_err(|_| self.place(ReadError::new("bad JSON: this list is damaged")))
    }

    /// Its JSON text on one line, with a 0 for each null.
    pub(super) fn compact(self) -> String {
        self.text.replace(['\n', '\r', '\t', ' '], "").replace("null", "0")
    }

    pub(super) fn id(self) -> Result<Id, ReadError> {
        match self.peek() {
            b'-' | b'0'..=b'9' => Ok(Id::number(self.text)),
            b'"' => Ok(self.text()?.as_ref().into()),
            _ => Err(self.expected("text or a number")),
        }
    }

    pub(crate) fn object(self) -> Result<Fields<'a>, ReadError> {
        Fields::split(self.text, self.record).map_err(|_| self.expected("an object"))
    }

    /// `[rows, columns]`, or one number for both.
    pub(crate) fn pair(mut self) -> Result<(usize, usize), ReadError> {
        if self.peek() != b'[' {
            return self.number::<u16>().map(|side| (side.into(), side.into()));
        }
        let mut sides: Vec<u16> = Vec::new();
        match (self.list(&mut sides)?, &sides[..]) {
            (_, &[rows, columns]) => Ok((rows.into(), columns.into())),
            _ => Err(self.expected("[rows, columns]")),
        }
    }

    /// Adds a list of numbers to `numbers`, and returns its length.
    pub(crate) fn list<T: TryFrom<u32>>(
        mut self,
        numbers: &mut Vec<T>,
    ) -> Result<usize, ReadError> {
        let count = self.items(|value| value.number().map(|number| numbers.push(number)))?;
        self.require_end().map(|()| count)
    }

    /// Rows of numbers.
    pub(crate) fn grid<T: TryFrom<u32> + Copy>(self) -> Result<Grid<T>, ReadError> {
        self.rows(Self::number)
    }

    /// Rows of lists of digits.
    pub(crate) fn candidates(self) -> Result<Grid<Values>, ReadError> {
        self.rows(|cell| {
            let mut digits = Values::NONE;
            cell.items(|value| value.number().map(|digit| digits = digits | Values::only(digit)))?;
            Ok(digits)
        })
    }

    fn rows<T: Copy>(
        mut self,
        cell: impl Fn(&mut Self) -> Result<T, ReadError>,
    ) -> Result<Grid<T>, ReadError> {
        let mut values = Vec::with_capacity(self.text.len() / 2);
        let mut columns = None;
        let rows = self.items(|row| {
            let start = *row;
            let found = row.items(|value| cell(value).map(|cell| values.push(cell)))?;
            match *columns.get_or_insert(found) {
                columns if columns == found => Ok(()),
                columns => Err(start.expected(format!("{columns} cells as in row 1, not {found}"))),
            }
        })?;
        self.require_end()?;
        Ok(Grid::new(rows, columns.unwrap_or(0), values)?)
    }

    #[inline(always)]
    fn peek(&self) -> u8 {
        self.text.as_bytes().get(self.at).copied().unwrap_or(b'\0')
    }

    /// Moves past a list, calling `item` to move past each item. Returns their number.
    #[inline(always)]
    fn items(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Result<(), ReadError>,
    ) -> Result<usize, ReadError> {
        if self.peek() != b'[' {
            return Err(self.expected("a list"));
        }
        self.at += 1;
        self.skip_space();
        let mut count = 0;
        while self.peek() != b']' {
            item(self)?;
            count += 1;
            self.skip_space();
            match self.peek() {
                b',' => self.at += 1,
                b']' => break,
                _ => return Err(self.expected("a comma or the end of the list")),
            }
            self.skip_space();
        }
        self.at += 1;
        Ok(count)
    }

    #[inline(always)]
    fn skip_space(&mut self) {
        while self.peek().is_ascii_whitespace() {
            self.at += 1;
        }
    }

    /// Refuses text after the bracket that closes the value.
    fn require_end(self) -> Result<(), ReadError> {
        if self.at == self.text.len() { Ok(()) } else { Err(self.expected("the end of the value")) }
    }

    /// Moves past a number. One or two digits and then a comma are read without a branch on which.
    #[inline(always)]
    fn number<T: TryFrom<u32>>(&mut self) -> Result<T, ReadError> {
        if let Some(&[first, second, third]) = self.text.as_bytes()[self.at..].first_chunk() {
            let long = second.is_ascii_digit();
            let next = if long { third } else { second };
            if first.is_ascii_digit() & ((next == b',') | (next == b']')) {
                let (first, second) = (u32::from(first & 15), u32::from(second & 15));
                if let Ok(number) = T::try_from(if long { 10 * first + second } else { first }) {
                    self.at += 1 + usize::from(long);
                    return Ok(number);
                }
            }
        }
        self.any_number()
    }

    /// Moves past a number as other programs write it: `7`, `7.0` or `"7"`, and `null`, `""` or
    /// `"."` for 0.
    fn any_number<T: TryFrom<u32>>(&mut self) -> Result<T, ReadError> {
        let rest = &self.text[self.at..];
        let token = rest.split([',', ']']).next().unwrap_or_default().trim_end();
        let inner = token.strip_prefix('"').and_then(|token| token.strip_suffix('"'));
        let number = match inner.unwrap_or(token).trim() {
            "null" | "" | "." if !token.is_empty() => Some(0),
            digits => digits.strip_suffix(".0").unwrap_or(digits).parse::<u32>().ok(),
        };
        let number = number.and_then(|number| T::try_from(number).ok()).ok_or_else(|| {
            self.expected(format_args!("a whole number that fits the board, not {}", quoted(token)))
        })?;
        self.at += token.len();
        Ok(number)
    }
}
