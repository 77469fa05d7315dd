//! A window on the input that knows its place. Only [`Source::fill`] ever waits.

use std::io::{self, Read};

use memchr::{memchr_iter, memchr2, memrchr};

use super::decode::{Decoded, decoded};

/// The first read asks for little, so that one puzzle costs little; a long file works up to more.
const READS: std::ops::Range<usize> = 1 << 12..1 << 18;

/// The text that has arrived and has not been used yet.
pub(crate) struct Window {
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    line: usize,
    column: usize,
    ended: bool,
}

impl Window {
    /// On a text that has all arrived.
    pub(crate) fn on(text: &str) -> Self {
        Self { buffer: text.into(), start: 0, end: text.len(), line: 1, column: 1, ended: true }
    }

    #[inline]
    pub(crate) fn bytes(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// The line and column of the first byte.
    pub(crate) fn place(&self) -> (usize, usize) {
        (self.line, self.column)
    }

    /// Whether nothing more will arrive.
    pub(crate) fn ended(&self) -> bool {
        self.ended
    }

    /// The length of the first line, if all of it is here.
    pub(crate) fn line_length(&self) -> Option<usize> {
        let bytes = self.bytes();
        memchr2(b'\n', b'\r', bytes).or((self.ended && !bytes.is_empty()).then_some(bytes.len()))
    }

    pub(crate) fn consume(&mut self, count: usize) {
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
    pub(crate) fn consume_lines(&mut self, count: usize, lines: usize) {
        (self.start, self.line, self.column) = (self.start + count, self.line + lines, 1);
    }

    /// Consumes a line of `length` bytes, and its end.
    pub(crate) fn consume_line(&mut self, length: usize) {
        self.consume_lines(self.bytes().len().min(length + 1), 1);
        if self.buffer[..self.start].ends_with(b"\r") && self.bytes().starts_with(b"\n") {
            self.start += 1;
        }
    }
}

/// A [`Window`], and where its text comes from.
pub(crate) struct Source<R> {
    pub(crate) window: Window,
    text: Decoded<R>,
}

impl<R: Read> Source<R> {
    pub(crate) fn new(source: R) -> Self {
        let buffer = vec![0; READS.start];
        let window = Window { buffer, start: 0, end: 0, line: 1, column: 1, ended: false };
        Self { window, text: decoded(source) }
    }

    /// Before the first `fill`: the whole source, if its first bytes are those of no text.
    pub(crate) fn divert(
        &mut self,
        is_no_text: fn(&[u8]) -> bool,
    ) -> io::Result<Option<impl Read + use<R>>> {
        self.text.divert(is_no_text)
    }

    /// Waits for more text, or for the end.
    pub(crate) fn fill(&mut self) -> io::Result<()> {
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
