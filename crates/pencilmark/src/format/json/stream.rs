//! Finding where each record ends, so that an array streams and a damaged record spoils no other.

use super::{Fields, read_record};
use crate::format::source::{Window, text_of};
use crate::format::{ReadError, ReadOptions, Record, limits};

/// Whether JSON starts the window, or `None` if that cannot be told yet.
pub(in crate::format) fn opens(window: &Window) -> Option<bool> {
    let bytes = window.bytes();
    let ahead = &bytes[..bytes.len().min(4096)];
    let undecided = (window.ended() || ahead.len() < bytes.len()).then_some(false);
    let Some(indent) = ahead.iter().position(|byte| !b" \t".contains(byte)) else {
        return undecided;
    };
    let mut signs = ahead[indent..].iter().filter(|byte| !byte.is_ascii_whitespace());
    match ahead[indent] {
        b'{' => Some(true),
        b'[' => signs.nth(1).map(|second| b"{]".contains(second)).or(undecided),
        _ => Some(false),
    }
}

/// Where the reader is in a run of JSON.
#[derive(Default)]
pub(in crate::format) struct Stream {
    in_array: bool,
    frame: Frame,
}

impl Stream {
    pub(in crate::format) fn is_idle(&self) -> bool {
        !self.in_array && self.frame.length == 0
    }

    /// Uses some of the window, which may give a record. `None` if it needs more text.
    pub(in crate::format) fn step(
        &mut self,
        window: &mut Window,
        options: &ReadOptions,
    ) -> Option<Option<Result<Record, ReadError>>> {
        let (line, column) = window.place();
        let result = if self.is_idle()
            && let Some(result) = take_line(window, options)
        {
            result
        } else if self.frame.length == 0 && self.take_punctuation(window) {
            return Some(None);
        } else {
            self.take_frame(window, options)?
        };
        let placed = result.map(|record| record.on_line(line));
        Some(Some(placed.map_err(|error| error.within(line, column))))
    }

    fn take_punctuation(&mut self, window: &mut Window) -> bool {
        let bytes = window.bytes();
        let gap = bytes.iter().take_while(|&&byte| byte.is_ascii_whitespace() || byte == b',');
        match (gap.count(), bytes.first(), self.in_array) {
            (0, Some(b'['), false) | (0, Some(b']'), true) => {
                self.in_array = !self.in_array;
                window.consume(1);
            }
            (0, ..) => return false,
            (gap, ..) => window.consume(gap),
        }
        true
    }

    fn take_frame(
        &mut self,
        window: &mut Window,
        options: &ReadOptions,
    ) -> Option<Result<Record, ReadError>> {
        let bytes = window.bytes();
        if bytes.is_empty() && window.ended() {
            self.in_array = false;
            return Some(Err(ReadError::new("expected ] to close the array of puzzles")));
        }
        let result = match self.frame.extend(bytes) {
            Ok(false) if !window.ended() => return None,
            Ok(_) => parse(&text_of(&bytes[..self.frame.length]), options),
            Err(error) => Err(error),
        };
        window.consume(std::mem::take(&mut self.frame).length);
        Some(result)
    }
}

/// The usual case, which needs no [`Frame`]: a line that is one valid object.
fn take_line(window: &mut Window, options: &ReadOptions) -> Option<Result<Record, ReadError>> {
    if window.place().1 != 1 || window.bytes().first() != Some(&b'{') {
        return None;
    }
    let length = window.line_length().filter(|&length| length <= limits::RECORD)?;
    let text = str::from_utf8(&window.bytes()[..length]).ok()?;
    let result = read_record(Fields::split(text, text).ok()?, options);
    window.consume_line(length);
    Some(result)
}

fn parse(text: &str, options: &ReadOptions) -> Result<Record, ReadError> {
    read_record(Fields::split(text, text).map_err(|error| syntax(&error))?, options)
}

fn syntax(error: &serde_json::Error) -> ReadError {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
    let cause = cause.replace("EOF while parsing", "the record ends inside");
    ReadError::new(format!("bad JSON: {cause}")).at(error.line().max(1), error.column().max(1))
}

/// Refuses a value that nests past the limit.
pub(super) fn require_shallow(value: &str) -> Result<(), ReadError> {
    Frame { depth: 1, ..Frame::default() }.extend(value.as_bytes()).map(drop)
}

/// The extent of one value, found a piece at a time.
#[derive(Default)]
struct Frame {
    length: usize,
    depth: usize,
    in_string: bool,
    escaped: bool,
}

impl Frame {
    /// Goes on through `bytes`, which start where the value does. Returns whether it has ended.
    fn extend(&mut self, bytes: &[u8]) -> Result<bool, ReadError> {
        while let Some(&byte) = bytes.get(self.length) {
            if self.breaks_off(bytes, byte) {
                return Ok(true);
            }
            self.length += 1;
            match (self.in_string, byte) {
                (true, _) if self.escaped => self.escaped = false,
                (true, b'\\') => self.escaped = true,
                (_, b'"') => self.in_string = !self.in_string,
                (false, b'{' | b'[') => self.depth += 1,
                (false, b'}' | b']') => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            self.require_limits()?;
            if self.depth == 0 && !self.in_string && b"\"}],\n".contains(&byte) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the record was cut short before `byte`: a string runs into the end of its line, or
    /// a line starts as the next record would.
    fn breaks_off(&self, bytes: &[u8], byte: u8) -> bool {
        if self.in_string {
            return byte == b'\n' || byte == b'\r';
        }
        let laid_out = || bytes[1] == b'\n' || bytes[1] == b'\r';
        byte == b'{' && bytes[..self.length].ends_with(b"\n") && !laid_out()
    }

    fn require_limits(&self) -> Result<(), ReadError> {
        let cause = if self.depth > limits::NESTING {
            format!("JSON is nested past the limit of {} levels", limits::NESTING)
        } else if self.length > limits::RECORD {
            format!("a JSON record is longer than the limit of {} bytes", limits::RECORD)
        } else {
            return Ok(());
        };
        Err(ReadError::new(cause))
    }
}
