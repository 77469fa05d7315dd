//! Finding where each record ends, so that an array streams and a damaged record spoils no other.

use super::{Fields, read_record};
use crate::format::hints::Hints;
use crate::format::source::{Window, text_of};
use crate::format::tidy::plain;
use crate::format::{Format, ReadError, Record, limits};

/// Whether JSON records start the window, or `None` if that cannot be told yet. Bare rows such as
/// `[[1,2],[2,1]]` and `{1,2},` are read as text.
pub(in crate::format) fn opens(window: &Window) -> Option<bool> {
    let bytes = window.bytes();
    let ahead = &bytes[..bytes.len().min(4096)];
    let undecided = (window.ended() || ahead.len() < bytes.len()).then_some(false);
    let Some(indent) = ahead.iter().position(|byte| !b" \t,".contains(byte)) else {
        return undecided;
    };
    if !b"{[".contains(&ahead[indent]) {
        return Some(false);
    }
    let mut signs = ahead[indent..].iter().copied().filter(|byte| !byte.is_ascii_whitespace());
    let opens = match (signs.next(), signs.next()) {
        (_, None) => None,
        (Some(b'{'), Some(second)) => Some(!second.is_ascii_digit() && second != b'{'),
        // Strings that are too long to be cells, or lists that nest too deep to be grids.
        (_, Some(b'"')) => signs.nth(1).map(|fourth| fourth != b'"'),
        (_, Some(b'[')) => signs.next().and_then(|third| match third {
            b'[' => signs.next().map(|fourth| fourth == b'['),
            _ => Some(false),
        }),
        (_, Some(second)) => Some(b"{]".contains(&second)),
    };
    opens.or(undecided)
}

/// What the next piece of a run of JSON is.
pub(in crate::format) enum Piece {
    Punctuation,
    Record(Format, Result<Record, ReadError>),
    /// A string in an array, which may hold a puzzle in any other format.
    Text(String),
    /// A value is past a limit. Reading can go on only if the end of its line is sure to end it.
    Excess {
        error: ReadError,
        is_one_line: bool,
    },
}

/// Where the reader is in a run of JSON.
#[derive(Default)]
pub(in crate::format) struct Stream {
    in_array: bool,
    /// Whether the indent before the first value has been passed, and nothing else.
    is_starting: bool,
    frame: Frame,
}

impl Stream {
    pub(in crate::format) fn is_idle(&self) -> bool {
        !self.in_array && !self.is_starting && self.frame.length == 0
    }

    /// Takes the next piece, or `None` if it has not all arrived.
    pub(in crate::format) fn step(&mut self, window: &mut Window, hints: Hints) -> Option<Piece> {
        let (line, column) = window.place();
        let piece = if self.is_idle()
            && let Some(piece) = take_line(window, hints)
        {
            piece
        } else if self.frame.length == 0 && self.take_punctuation(window) {
            Piece::Punctuation
        } else {
            self.take_frame(window, hints)?
        };
        Some(match piece {
            Piece::Record(format, Ok(record)) => Piece::Record(format, Ok(record.on_line(line))),
            Piece::Record(format, Err(error)) => {
                Piece::Record(format, Err(error.within(line, column)))
            }
            piece => piece,
        })
    }

    fn take_punctuation(&mut self, window: &mut Window) -> bool {
        let bytes = window.bytes();
        let gap =
            bytes.iter().take_while(|&&byte| byte.is_ascii_whitespace() || byte == b',').count();
        self.is_starting = gap > 0 && !self.in_array;
        match (gap, bytes.first(), self.in_array) {
            (0, Some(b'['), false) | (0, Some(b']'), true) => {
                self.in_array = !self.in_array;
                window.consume(1);
            }
            (0, ..) => return false,
            (gap, ..) => window.consume(gap),
        }
        true
    }

    fn take_frame(&mut self, window: &mut Window, hints: Hints) -> Option<Piece> {
        let (bytes, (line, column)) = (window.bytes(), window.place());
        if bytes.is_empty() && window.ended() {
            self.in_array = false;
            let error = ReadError::new("expected ] to close the array of puzzles");
            return Some(Piece::Record(Format::Json, Err(error)));
        }
        let piece = match self.frame.extend(bytes) {
            Ok(false) if !window.ended() => return None,
            Ok(_) => parse(&text_of(&bytes[..self.frame.length]), hints),
            Err(error) => {
                let is_one_line = !self.in_array && !bytes[..self.frame.length].contains(&b'\n');
                Piece::Excess { error: error.at(line, column), is_one_line }
            }
        };
        window.consume(std::mem::take(&mut self.frame).length);
        Some(piece)
    }
}

/// The usual case, which needs no [`Frame`]: a line that is one valid object.
fn take_line(window: &mut Window, hints: Hints) -> Option<Piece> {
    if window.place().1 != 1 || window.bytes().first() != Some(&b'{') {
        return None;
    }
    let length = window.line_length().filter(|&length| length <= limits::RECORD)?;
    let text = str::from_utf8(&window.bytes()[..length]).ok()?;
    let (format, record) = read_record(Fields::split(text, text).ok()?, hints);
    // An error is left to the other way, so that it is the same however the text arrives.
    let record = record.ok()?;
    window.consume_line(length);
    Some(Piece::Record(format, Ok(record)))
}

fn parse(text: &str, hints: Hints) -> Piece {
    if let Ok(text) = serde_json::from_str(text) {
        return Piece::Text(text);
    }
    let read = |text: &str| match Fields::split(text, text) {
        Ok(fields) => read_record(fields, hints),
        Err(error) => (Format::Json, Err(syntax(&error))),
    };
    let (format, record) = read(text.trim_end());
    // JSON that has been through a word processor has its quotes, spaces and digits put back.
    let retry = |error| read(&text.chars().filter_map(plain).collect::<String>()).1.or(Err(error));
    Piece::Record(format, record.or_else(retry))
}

pub(in crate::format) fn syntax(error: &serde_json::Error) -> ReadError {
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
    /// The digits and dots with which the current line starts, if it has nothing else yet.
    cells: Option<usize>,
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
        self.cells == Some(0) && byte == b'{' && !laid_out() || self.cells == Some(15)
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
