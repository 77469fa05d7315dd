//! Where the parts of a long text stand, found in time that grows with the text and no faster.

use std::cell::Cell;

use crate::format::recognise::reading::Found;
use crate::format::{Format, ReadError, Record};

pub(super) struct Places<'a> {
    text: &'a str,
    /// The offset, line and column that were last asked for. The next are usually just after them.
    cursor: Cell<(usize, usize, usize)>,
}

impl<'a> Places<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, cursor: Cell::new((0, 1, 1)) }
    }

    /// What was read from a part of the text, with its place in the whole.
    pub(super) fn found(
        &self,
        format: Format,
        record: Result<Record, ReadError>,
        part: &str,
    ) -> Found {
        let (line, column) = self.start_of(part);
        let record = record.map(|record| record.on_line(line));
        Found::new(format, record.map_err(|error| error.within(line, column)))
    }

    fn start_of(&self, part: &str) -> (usize, usize) {
        let offset = part.as_ptr().addr() - self.text.as_ptr().addr();
        let (from, line, column) = self.cursor.get();
        let between = &self.text[from.min(offset)..from.max(offset)];
        let lines = between.matches('\n').count();
        let column = match lines {
            0 if offset < from => column - between.chars().count(),
            0 => column + between.chars().count(),
            _ => 1 + self.text[..offset].chars().rev().take_while(|&it| it != '\n').count(),
        };
        let line = if offset < from { line - lines } else { line + lines };
        self.cursor.set((offset, line, column));
        (line, column)
    }
}
