//! From what the readers find to the records that are handed out.

use std::collections::VecDeque;
use std::sync::Arc;

use super::board::Board;
use super::found::{Content, Finding, Found};
use super::hints::Hints;
use super::{Format, ReadError, Record};

/// So many errors after binary data, and no puzzle before them, mean that the file is not text.
const PATIENCE: usize = 8;

const BINARY: &str = "expected text, but this is binary data";

pub(super) fn binary_data() -> ReadError {
    ReadError::new(BINARY)
}

/// The records that are ready, in order.
pub(super) struct Results {
    pub(super) ready: VecDeque<Result<Record, ReadError>>,
    /// The format of the first.
    pub(super) format: Option<Format>,
    /// Whether nothing more will be added.
    pub(super) finished: bool,
    name: Option<Arc<str>>,
    /// A format that was asked for, and that no text can have by mistake.
    required: Option<Format>,
    /// The last board that was drawn, whose solution may follow.
    previous: Option<Box<Board>>,
    has_puzzle: bool,
    /// The errors that are held back because the whole file may be binary.
    suspect: Vec<ReadError>,
}

impl Results {
    pub(super) fn new(name: Option<Arc<str>>, asked: Option<Format>) -> Self {
        Self {
            ready: VecDeque::new(),
            format: None,
            finished: false,
            name,
            required: asked.filter(|format| format.names_itself()),
            previous: None,
            has_puzzle: false,
            suspect: Vec::new(),
        }
    }

    pub(super) fn takes_classics(&self) -> bool {
        self.required.is_none() && self.suspect.is_empty()
    }

    /// The hot path has read some puzzles.
    pub(super) fn note_classics(&mut self) {
        self.format.get_or_insert(Format::Line);
        (self.has_puzzle, self.previous) = (true, None);
    }

    pub(super) fn add(&mut self, Finding { found, hints, format }: Finding) {
        match found {
            Ok(Found { format, content: Content::Board(board) }) => {
                self.add_board(format, board, hints)
            }
            Ok(Found { format, content: Content::Record(record) }) if hints.variant.is_plain() => {
                self.push(format, Ok(record))
            }
            Ok(Found { format, content: Content::Record(record) }) => {
                let (line, id) = (record.line(), record.id);
                let record = match hints.variant.apply(record.puzzle) {
                    Ok(puzzle) => Ok(Record::new(puzzle).with_id(id).on_line(line)),
                    Err(error) => Err(error.at(line, 1).with_id(id)),
                };
                self.push(format, record)
            }
            Err(error) => self.push(format, Err(error)),
        }
    }

    fn add_board(&mut self, format: Format, board: Box<Board>, hints: Hints) {
        let is_drawn = format == Format::Text;
        let is_sequel = self.previous.as_ref().is_some_and(|previous| board.continues(previous));
        if !(is_drawn && is_sequel && !hints.is_captioned) {
            self.push(
                format,
                board.puzzle(hints).map(|puzzle| Record::new(puzzle).on_line(board.line)),
            );
            self.previous = is_drawn.then_some(board);
        }
    }

    pub(super) fn push(&mut self, format: Format, result: Result<Record, ReadError>) {
        self.previous = None;
        self.format.get_or_insert(self.required.unwrap_or(format));
        let result = match (result, self.required) {
            (Ok(record), Some(required)) if required != format => {
                let cause = format!("expected the format {required}, but this is {format}");
                Err(ReadError::new(cause).at(record.line(), 1).with_id(record.id))
            }
            (result, _) => result,
        };
        match result.map_err(|error| error.with_name(self.name.clone())) {
            _ if self.finished => {}
            Err(error)
                if !self.has_puzzle && (error.reason() == BINARY || !self.suspect.is_empty()) =>
            {
                self.suspect.push(error);
                if self.suspect.len() == PATIENCE {
                    self.finish();
                }
            }
            result => {
                self.has_puzzle |= result.is_ok();
                self.ready.extend(self.suspect.drain(..).map(Err));
                self.ready.push_back(result);
            }
        }
    }

    pub(super) fn finish(&mut self) {
        self.ready.extend(self.suspect.drain(..).take(1).map(Err));
        self.finished = true;
    }
}
