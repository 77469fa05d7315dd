//! The records that are ready to be handed out.

use std::collections::VecDeque;

use crate::Kind;
use crate::format::recognise::reading::Found;
use crate::format::split::piece::is_binary_data;
use crate::format::{Format, ReadError};

/// So many errors after binary data, and no puzzle before them, mean that the file is not text.
const PATIENCE: usize = 8;

#[derive(Default)]
pub(crate) struct Outbox {
    pub(crate) ready: VecDeque<Found>,
    /// The format of the first.
    pub(crate) format: Option<Format>,
    /// Whether nothing more will be added.
    pub(crate) is_finished: bool,
    /// How many have been added.
    pub(crate) count: usize,
    /// The format and the kind of the last puzzle.
    pub(super) earlier: Option<(Format, Kind)>,
    /// A format that was asked for, and that no text can have by mistake.
    required: Option<Format>,
    /// The errors that are held back because the whole file may be binary.
    suspect: Vec<Found>,
}

impl Outbox {
    pub(super) fn new(asked: Option<Format>) -> Self {
        Self { required: asked.filter(|format| format.names_itself()), ..Self::default() }
    }

    pub(super) fn takes_classics(&self) -> bool {
        self.required.is_none() && self.suspect.is_empty()
    }

    /// The hot path has read some puzzles.
    pub(super) fn note_classics(&mut self) {
        self.format.get_or_insert(Format::Line);
        (self.earlier, self.count) = (Some((Format::Line, Kind::Sudoku)), self.count + 1);
    }

    pub(super) fn push(&mut self, mut found: Found) {
        self.format.get_or_insert(self.required.unwrap_or(found.format));
        self.count += 1;
        if let (Ok(record), Some(required)) = (&found.record, self.required)
            && !required.admits(found.format)
        {
            let cause = format!("expected the format {required}, but this is {}", found.format);
            found.record =
                Err(ReadError::new(cause).at(record.line(), 1).with_id(record.id.clone()));
        }
        match &found.record {
            _ if self.is_finished => {}
            Err(error)
                if self.earlier.is_none()
                    && (is_binary_data(error) || !self.suspect.is_empty()) =>
            {
                self.suspect.push(found);
                if self.suspect.len() == PATIENCE {
                    self.finish();
                }
            }
            record => {
                self.earlier = record
                    .as_ref()
                    .ok()
                    .map(|it| (found.format, it.puzzle.kind()))
                    .or(self.earlier);
                self.ready.extend(self.suspect.drain(..).chain([found]));
            }
        }
    }

    pub(super) fn finish(&mut self) {
        self.ready.extend(self.suspect.drain(..).take(1));
        self.is_finished = true;
    }
}
