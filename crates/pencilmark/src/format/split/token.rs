//! The pieces of a tidied line, each with its place.

use std::fmt::Display;

use crate::format::ReadError;
use crate::format::error::quoted;

/// The symbols for an empty cell, besides `0` and `x`.
pub(crate) const BLANKS: &[u8] = b".-_*?";

/// What programs print for an empty cell.
const MISSING: [&str; 10] =
    ["none", "null", "nan", "nil", "na", "nothing", "missing", "undefined", "blank", "empty"];

/// Rows of cells.
pub(crate) type Matrix<'a> = Vec<Vec<Token<'a>>>;

/// ASCII text, and where it stands in the input.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'a> {
    pub(crate) text: &'a str,
    pub(crate) line: usize,
    /// The characters before it on its line.
    pub(crate) offset: usize,
}

/// Whether `byte` only stands between cells.
pub(crate) fn is_separator(byte: u8) -> bool {
    matches!(
        byte,
        b' ' | b'\t' | b',' | b';' | b':' | b'|' | b'!' | b'+' | b'&' | b'/' | b'\\' | b'"' | b'\''
    ) || matches!(byte, b'(' | b')' | b'[' | b']' | b'{' | b'}' | b'<' | b'>' | b'`')
}

/// The runs between separators, in pieces of at most `longest`.
#[derive(Clone)]
struct Words<'a> {
    rest: Token<'a>,
    longest: usize,
}

impl<'a> Iterator for Words<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let start = self.rest.text.bytes().position(|byte| !is_separator(byte))?;
        let rest = self.rest.cut(start).1;
        let run = rest.text.bytes().take(self.longest).take_while(|&byte| !is_separator(byte));
        let word;
        (word, self.rest) = rest.cut(run.count());
        Some(word)
    }
}

impl<'a> Token<'a> {
    pub(crate) fn line(text: &'a str, line: usize) -> Self {
        Self { text, line, offset: 0 }
    }

    /// A part of its own text, with that part's place.
    pub(crate) fn part(self, text: &'a str) -> Self {
        Self {
            text,
            offset: self.offset + text.as_ptr().addr() - self.text.as_ptr().addr(),
            ..self
        }
    }

    /// What lies between the bytes that `is_gap` picks, empty parts included.
    pub(crate) fn split(
        self,
        is_gap: impl Fn(u8) -> bool + Clone,
    ) -> impl Iterator<Item = Self> + Clone {
        let mut rest = Some(self);
        std::iter::from_fn(move || {
            let whole = rest?;
            let gap = whole.text.bytes().position(|byte| byte.is_ascii() && is_gap(byte));
            rest = gap.map(|gap| whole.cut(gap + 1).1);
            Some(gap.map_or(whole, |gap| whole.cut(gap).0))
        })
    }

    pub(crate) fn cut(self, index: usize) -> (Self, Self) {
        let (before, after) = self.text.split_at(index);
        (self.part(before), self.part(after))
    }

    pub(crate) fn split_once(self, gap: char) -> Option<(Self, Self)> {
        self.text.split_once(gap).map(|(before, after)| (self.part(before), self.part(after)))
    }

    /// The runs between separators.
    pub(crate) fn words(self) -> impl Iterator<Item = Self> + Clone {
        Words { rest: self, longest: usize::MAX }
    }

    /// Each character that is no separator.
    pub(crate) fn symbols(self) -> impl Iterator<Item = Self> + Clone {
        Words { rest: self, longest: 1 }
    }

    pub(crate) fn characters(self) -> impl Iterator<Item = Self> + Clone {
        (0..self.text.len()).map(move |index| self.part(&self.text[index..=index]))
    }

    /// Its first byte, or a space if it is empty.
    pub(crate) fn byte(self) -> u8 {
        self.text.bytes().next().unwrap_or(b' ')
    }

    /// The empty token after it.
    pub(crate) fn end(self) -> Self {
        self.part(&self.text[self.text.len()..])
    }

    pub(crate) fn is_digits(self) -> bool {
        !self.text.is_empty() && self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// Its value, if it is all digits. One that overflows is as large as a `u32` can be.
    pub(crate) fn number(self) -> Option<usize> {
        self.is_digits().then(|| self.text.parse().unwrap_or(u32::MAX) as usize)
    }

    /// Whether it is a symbol for an empty cell, other than `0`.
    pub(crate) fn is_blank(self) -> bool {
        self.text.len() == 1 && BLANKS.contains(&self.byte())
    }

    /// Whether it is a program's word for an empty cell.
    pub(crate) fn is_missing(self) -> bool {
        MISSING.iter().any(|word| self.text.eq_ignore_ascii_case(word))
    }

    pub(crate) fn trimmed(self) -> Self {
        self.part(self.text.trim())
    }

    pub(crate) fn error(self, cause: impl Display) -> ReadError {
        self.place(ReadError::new(cause.to_string()))
    }

    pub(crate) fn place(self, error: impl Into<ReadError>) -> ReadError {
        error.into().at(self.line, self.offset + 1)
    }

    pub(crate) fn expected(self, what: impl Display) -> ReadError {
        match self.text {
            "" | "~" => self.error(format_args!("expected {what}")),
            found => self.error(format_args!("expected {what}, not {}", quoted(found))),
        }
    }
}
