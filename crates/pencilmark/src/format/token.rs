//! The pieces of a tidied line, each with its place.

use std::fmt::Display;

use super::ReadError;
use super::error::quoted;

/// The signs for an empty cell, besides `0` and `x`.
pub(super) const BLANKS: &[u8] = b".-_*?";

/// ASCII text, and where it stands in the input.
#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub(super) text: &'a str,
    pub(super) line: usize,
    /// The characters before it on its line.
    pub(super) offset: usize,
}

/// Whether `byte` only stands between cells.
pub(super) fn is_separator(byte: u8) -> bool {
    matches!(
        byte,
        b' ' | b'\t' | b',' | b';' | b':' | b'|' | b'!' | b'+' | b'&' | b'/' | b'\\' | b'"' | b'\''
    ) || matches!(byte, b'(' | b')' | b'[' | b']' | b'{' | b'}' | b'<' | b'>' | b'`')
}

impl<'a> Token<'a> {
    pub(super) fn line(text: &'a str, line: usize) -> Self {
        Self { text, line, offset: 0 }
    }

    /// A part of its own text, with that part's place.
    pub(super) fn part(self, text: &'a str) -> Self {
        Self {
            text,
            offset: self.offset + text.as_ptr().addr() - self.text.as_ptr().addr(),
            ..self
        }
    }

    /// What lies between the bytes that `is_gap` picks, empty parts included.
    pub(super) fn split(
        self,
        is_gap: impl Fn(u8) -> bool + Clone,
    ) -> impl Iterator<Item = Self> + Clone {
        self.text.split(move |sign: char| is_gap(sign as u8)).map(move |text| self.part(text))
    }

    pub(super) fn split_once(self, gap: char) -> Option<(Self, Self)> {
        self.text.split_once(gap).map(|(before, after)| (self.part(before), self.part(after)))
    }

    /// The runs between separators.
    pub(super) fn words(self) -> impl Iterator<Item = Self> + Clone {
        self.split(is_separator).filter(|word| !word.text.is_empty())
    }

    /// Each character that is no separator.
    pub(super) fn signs(self) -> impl Iterator<Item = Self> + Clone {
        self.characters().filter(|sign| !is_separator(sign.byte()))
    }

    pub(super) fn characters(self) -> impl Iterator<Item = Self> + Clone {
        (0..self.text.len()).map(move |index| self.part(&self.text[index..=index]))
    }

    /// Its first byte, or a space if it is empty.
    pub(super) fn byte(self) -> u8 {
        self.text.bytes().next().unwrap_or(b' ')
    }

    /// The empty token after it.
    pub(super) fn end(self) -> Self {
        self.part(&self.text[self.text.len()..])
    }

    pub(super) fn is_digits(self) -> bool {
        !self.text.is_empty() && self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// Its value, if it is all digits. One that overflows is as large as a `u32` can be.
    pub(super) fn number(self) -> Option<usize> {
        self.is_digits().then(|| self.text.parse().unwrap_or(u32::MAX) as usize)
    }

    /// Whether it is a sign for an empty cell, other than `0`.
    pub(super) fn is_blank(self) -> bool {
        self.text.len() == 1 && BLANKS.contains(&self.byte())
    }

    pub(super) fn error(self, cause: impl Display) -> ReadError {
        self.place(ReadError::new(cause.to_string()))
    }

    pub(super) fn place(self, error: impl Into<ReadError>) -> ReadError {
        error.into().at(self.line, self.offset + 1)
    }

    pub(super) fn expected(self, what: impl Display) -> ReadError {
        match self.text {
            "" | "~" => self.error(format_args!("expected {what}")),
            found => self.error(format_args!("expected {what}, not {}", quoted(found))),
        }
    }
}
