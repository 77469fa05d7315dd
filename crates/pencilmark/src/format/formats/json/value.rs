//! The value of a key, parsed straight into flat grids.

use std::borrow::Cow;
use std::fmt::Display;

use crate::format::error::quoted;
use crate::format::{Id, ReadError};
use crate::{Grid, Values};

/// What a cell or a clue is kept in.
pub(crate) trait Number: Copy + From<u8> + TryFrom<u32> {}

impl<T: Copy + From<u8> + TryFrom<u32>> Number for T {}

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

    pub(super) fn json(self) -> &'a str {
        self.text
    }

    pub(super) fn is_null(self) -> bool {
        self.text == "null"
    }

    pub(crate) fn flag(self) -> Result<bool, ReadError> {
        // A data frame writes its flags as numbers.
        match self.text {
            "true" | "1" => Ok(true),
            "false" | "0" => Ok(false),
            _ => Err(self.expected("true or false")),
        }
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

    pub(super) fn id(self) -> Result<Id, ReadError> {
        match self.peek() {
            b'-' | b'0'..=b'9' => Ok(Id::number(self.text)),
            b'"' => Ok(self.text()?.as_ref().into()),
            _ => Err(self.expected("text or a number")),
        }
    }

    /// Its JSON text, and that of the record.
    pub(super) fn texts(self) -> (&'a str, &'a str) {
        (self.text, self.record)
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
    pub(crate) fn list<T: Number>(mut self, numbers: &mut Vec<T>) -> Result<usize, ReadError> {
        let count = self.numbers(numbers)?;
        self.require_end().map(|()| count)
    }

    /// Rows of numbers.
    pub(crate) fn grid<T: Number>(self) -> Result<Grid<T>, ReadError> {
        self.rows(Self::numbers)
    }

    /// Rows of lists of digits.
    pub(crate) fn candidates(self) -> Result<Grid<Values>, ReadError> {
        self.rows(|row, cells| {
            row.items(|cell| {
                let mut digits = Values::NONE;
                cell.items(|it| it.number().map(|digit| digits = digits | Values::only(digit)))?;
                cells.push(digits);
                Ok(())
            })
        })
    }

    /// `cells` moves past a row, adds its cells and returns their number.
    fn rows<T: Copy>(
        mut self,
        cells: impl Fn(&mut Self, &mut Vec<T>) -> Result<usize, ReadError>,
    ) -> Result<Grid<T>, ReadError> {
        let mut values = Vec::with_capacity(self.text.len() / 2);
        let mut columns = None;
        let rows = self.items(|row| {
            let start = *row;
            let found = cells(row, &mut values)?;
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

    /// Moves past a list of numbers. In the usual one, of single digits with no spaces, each is at
    /// a known place, so reading one need not wait for the one before.
    #[inline(always)]
    fn numbers<T: Number>(&mut self, numbers: &mut Vec<T>) -> Result<usize, ReadError> {
        if let [b'[', rest @ ..] = &self.text.as_bytes()[self.at..]
            && let (pairs, _) = rest.as_chunks::<2>()
            && let Some(last) = pairs.iter().position(|pair| !matches!(pair, [b'0'..=b'9', b',']))
            && let [b'0'..=b'9', b']'] = pairs[last]
        {
            numbers.extend(pairs[..=last].iter().map(|[digit, _]| T::from(digit - b'0')));
            self.at += 1 + 2 * (last + 1);
            return Ok(last + 1);
        }
        self.items(|value| value.number().map(|number| numbers.push(number)))
    }

    /// Moves past a number. One or two digits and then a comma are read without a branch on which.
    #[inline(always)]
    fn number<T: Number>(&mut self) -> Result<T, ReadError> {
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
    fn any_number<T: Number>(&mut self) -> Result<T, ReadError> {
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
