//! Finding where each JSON value ends, so that an array streams and a damaged value spoils no
//! other.

use super::decode::text_of;
use super::piece::{Piece, Sink};
use super::window::Window;
use crate::format::{ReadError, limits};

/// How far ahead the first brackets are looked for.
const AHEAD: usize = 4096;

/// Where the reader is in a run of JSON.
#[derive(Default)]
pub(super) struct Stream {
    /// Whether the next bracket opens an array whose items are pieces.
    is_before_array: bool,
    in_array: bool,
    frame: Frame,
}

/// What follows a step.
pub(super) enum Next {
    Json,
    Text,
    /// The rest of a line that is past a limit.
    Overlong,
}

/// The JSON that starts the window, if any does, or `None` if that cannot be told yet. Bare rows
/// such as `[[1,2],[2,1]]` and `{1,2},` are text, unless each number has a line of its own. So is a
/// wiki's table, which starts with `{|`.
pub(super) fn opens(window: &Window) -> Option<Option<Stream>> {
    let bytes = window.bytes();
    let ahead = &bytes[..bytes.len().min(AHEAD)];
    let undecided = (window.ended() || ahead.len() < bytes.len()).then_some(None);
    let Some(indent) = ahead.iter().position(|byte| !b" \t,".contains(byte)) else {
        return undecided;
    };
    if !b"{[".contains(&ahead[indent]) {
        return Some(None);
    }
    let is_opening = |byte: &u8| b"{[".contains(byte) || byte.is_ascii_whitespace();
    let (opening, rest) =
        ahead[indent..].split_at(ahead[indent..].iter().take_while(|b| is_opening(b)).count());
    let brackets: Vec<u8> =
        opening.iter().copied().filter(|byte| !byte.is_ascii_whitespace()).collect();
    let is_laid_out = opening
        .iter()
        .rev()
        .take_while(|byte| byte.is_ascii_whitespace())
        .any(|b| b"\r\n".contains(b));
    let (value, array) = (Some(Some(Stream::default())), Some(Some(Stream::array())));
    match (&brackets[..], rest) {
        ([b'[', b'{', ..] | [b'[', b'[', b'[', ..], _) => array,
        ([b'['], [b']', ..]) if !opening.ends_with(b" ") => array,
        (_, []) | ([b'['], [b'"'] | [b'"', _] | [b'"', _, _]) => undecided,
        // Strings that are too long to be cells.
        ([b'['], [b'"', text @ ..]) if !text[..3].contains(&b'"') => array,
        // A key is followed by a colon, and a cell by a comma.
        ([b'{'], [first, ..]) => match rest.iter().take(8).find(|byte| b":,}\n\r".contains(byte)) {
            Some(b',') => Some(None),
            _ if first.is_ascii_digit() || *first == b'|' => Some(None),
            None if rest.len() < 8 && undecided.is_none() => None,
            _ => value,
        },
        ([b'[', b'[', b'{', ..], _) => value,
        ([b'[', ..], _) if is_laid_out => value,
        _ => Some(None),
    }
}

impl Stream {
    pub(super) fn array() -> Self {
        Self { is_before_array: true, ..Self::default() }
    }

    /// Takes the next value or the punctuation before it, or gives `None` if it has not all
    /// arrived.
    pub(super) fn step(&mut self, window: &mut Window, sink: Sink<'_>) -> Option<Next> {
        if self.frame.length == 0 {
            let bytes = window.bytes();
            let is_gap = |byte: &&u8| byte.is_ascii_whitespace() || **byte == b',';
            let (length, next) = match (bytes.iter().take_while(is_gap).count(), bytes.first()) {
                (0, Some(b'[')) if self.is_before_array => {
                    (self.is_before_array, self.in_array) = (false, true);
                    (1, Next::Json)
                }
                (0, Some(b']')) if self.in_array => (1, Next::Text),
                (0, None) if window.ended() => {
                    let (line, column) = window.place();
                    let error = ReadError::new("expected ] to close the array of puzzles");
                    sink(Piece::Fault(error.at(line, column)));
                    (0, Next::Text)
                }
                (0, _) => return self.value(window, sink),
                (gap, _) => (gap, Next::Json),
            };
            window.consume(length);
            return Some(next);
        }
        self.value(window, sink)
    }

    fn value(&mut self, window: &mut Window, sink: Sink<'_>) -> Option<Next> {
        let (bytes, (line, column)) = (window.bytes(), window.place());
        let (ended, mut next) =
            (self.frame.extend(bytes), if self.in_array { Next::Json } else { Next::Text });
        let value = &bytes[..self.frame.length];
        match ended {
            Ok(false) if !window.ended() => return None,
            Ok(_) => sink(Piece::Json { text: text_of(value).trim_end(), line, column }),
            // Reading can go on only if the end of the line is sure to end the value.
            Err(error) if !self.in_array && !value.contains(&b'\n') => {
                sink(Piece::Fault(error.at(line, column)));
                next = Next::Overlong;
            }
            Err(error) => sink(Piece::Fatal(error.at(line, column))),
        }
        window.consume(std::mem::take(&mut self.frame).length);
        Some(next)
    }
}

pub(crate) fn syntax(error: &serde_json::Error) -> ReadError {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
    let cause = cause.replace("EOF while parsing", "the record ends inside");
    ReadError::new(format!("bad JSON: {cause}")).at(error.line().max(1), error.column().max(1))
}

/// Refuses a value that nests past the limit.
pub(crate) fn require_shallow(value: &str) -> Result<(), ReadError> {
    Frame { depth: 1, ..Frame::default() }.extend(value.as_bytes()).map(drop)
}

/// The extent of one value, found a piece at a time.
#[derive(Default)]
struct Frame {
    length: usize,
    depth: usize,
    in_string: bool,
    escaped: bool,
    /// The digits and dots with which the current line starts, if it has nothing else yet.
    cells: Option<usize>,
    /// Whether the last thing outside a string was a bracket that opens a list, or an object and a
    /// comma. An object on the next line is then an item, and not the next record.
    awaits_item: bool,
}

impl Frame {
    /// Goes on through `bytes`, which start where the value does. Returns whether it has ended.
    fn extend(&mut self, bytes: &[u8]) -> Result<bool, ReadError> {
        while let Some(&byte) = bytes.get(self.length) {
            if self.breaks_off(bytes, byte) {
                self.length -= self.cells.unwrap_or(0);
                return Ok(true);
            }
            self.length += 1;
            let is_cell = byte == b'.' || byte.is_ascii_digit();
            self.cells = self.cells.filter(|_| is_cell).map(|count| count + 1);
            self.cells = self.cells.or((byte == b'\n').then_some(0));
            if !self.in_string && !byte.is_ascii_whitespace() {
                self.awaits_item = match byte {
                    b'[' => bytes[..self.length - 1].trim_ascii_end().ends_with(b":"),
                    b',' => bytes[..self.length - 1].ends_with(b"}"),
                    _ => false,
                };
            }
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
        let may_go_on =
            || matches!(bytes[1], b'\n' | b'\r') || bytes[0] == b'[' || self.awaits_item;
        self.cells == Some(0) && byte == b'{' && !may_go_on() || self.cells == Some(15)
    }

    fn require_limits(&self) -> Result<(), ReadError> {
        let most = limits::DOCUMENT;
        if self.depth > limits::NESTING {
            return Err(too_deep());
        } else if self.length > most {
            return Err(ReadError::new(format!(
                "a JSON value is longer than the limit of {most} bytes"
            )));
        }
        Ok(())
    }
}

pub(crate) fn too_deep() -> ReadError {
    ReadError::new(format!("JSON is nested past the limit of {} levels", limits::NESTING))
}
