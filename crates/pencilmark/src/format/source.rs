//! A window on the input that knows its place. Only [`Source::fill`] ever waits.

use std::borrow::Cow;
use std::io::{self, Read};

use memchr::{memchr_iter, memchr2, memrchr};

use super::decode::{Decoded, decoded};

/// The first read asks for little, so that one puzzle costs little; a long file works up to more.
const READS: std::ops::Range<usize> = 1 << 12..1 << 18;

/// The text that has arrived and has not been used yet.
pub(super) struct Window {
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    line: usize,
    column: usize,
    ended: bool,
}

impl Window {
    #[inline]
    pub(super) fn bytes(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// The line and column of the first byte.
    pub(super) fn place(&self) -> (usize, usize) {
        (self.line, self.column)
    }

    /// Whether nothing more will arrive.
    pub(super) fn ended(&self) -> bool {
        self.ended
    }

    /// The length of the first line, if all of it is here.
    pub(super) fn line_length(&self) -> Option<usize> {
        let bytes = self.bytes();
        memchr2(b'\n', b'\r', bytes).or((self.ended && !bytes.is_empty()).then_some(bytes.len()))
    }

    pub(super) fn consume(&mut self, count: usize) {
        let used = &self.buffer[self.start..][..count];
        let characters = |bytes: &[u8]| bytes.iter().filter(|&&byte| byte & 0xc0 != 0x80).count();
        match memrchr(b'\n', used) {
            Some(last) => {
                self.line += memchr_iter(b'\n', used).count();
                self.column = 1 + characters(&used[last + 1..]);
            }
            None => self.column += characters(used),
        }
        self.start += count;
    }

    /// Consumes `count` bytes that are known to be `lines` whole lines with their ends.
    pub(super) fn consume_lines(&mut self, count: usize, lines: usize) {
        (self.start, self.line, self.column) = (self.start + count, self.line + lines, 1);
    }

    /// Consumes a line of `length` bytes, and its end.
    pub(super) fn consume_line(&mut self, length: usize) {
        self.consume_lines(self.bytes().len().min(length + 1), 1);
        if self.buffer[..self.start].ends_with(b"\r") && self.bytes().starts_with(b"\n") {
            self.start += 1;
        }
    }
}

/// A [`Window`], and where its text comes from.
pub(super) struct Source<R> {
    pub(super) window: Window,
    text: Decoded<R>,
}

impl<R: Read> Source<R> {
    pub(super) fn new(source: R) -> Self {
        let buffer = vec![0; READS.start];
        let window = Window { buffer, start: 0, end: 0, line: 1, column: 1, ended: false };
        Self { window, text: decoded(source) }
    }

    /// Waits for more text, or for the end.
    pub(super) fn fill(&mut self) -> io::Result<()> {
        let window = &mut self.window;
        let in_crlf = window.start == window.end && window.buffer[..window.end].ends_with(b"\r");
        let was_full = window.end == window.buffer.len();
        if window.start > 0 {
            window.buffer.copy_within(window.start..window.end, 0);
            (window.start, window.end) = (0, window.end - window.start);
        }
        if was_full && window.buffer.len() < READS.end.max(2 * window.end) {
            window.buffer.resize(4 * window.buffer.len(), 0);
        }
        let count = loop {
            match self.text.read(&mut window.buffer[window.end..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        (window.end, window.ended) = (window.end + count, count == 0);
        // The line was answered at its CR, so this LF ends no second one.
        if in_crlf && window.column == 1 && window.bytes().starts_with(b"\n") {
            window.start += 1;
        }
        Ok(())
    }
}

/// Bytes as text. What is not UTF-8 is taken for Windows-1252, as old editors save it.
pub(super) fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    const HIGH: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    let sign = |&byte: &u8| match byte {
        0x80..0xa0 => HIGH.chars().nth(usize::from(byte - 0x80)).unwrap_or_default(),
        _ => char::from(byte),
    };
    str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(sign).collect(), Cow::from)
}
