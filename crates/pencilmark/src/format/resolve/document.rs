//! The lines of a format that takes several, held until the last has come.

use crate::format::formats::{FORMS, Form};
use crate::format::options::Hints;
use crate::format::recognise::reading::Found;
use crate::format::split::line::{Line, Role};
use crate::format::split::token::Token;
use crate::format::{ReadError, limits};

pub(super) struct Document {
    form: &'static Form,
    lines: Vec<Line>,
    bytes: usize,
    /// The empty lines since the last of them.
    gap: usize,
    /// How many braces are open in the notes at its end.
    depth: usize,
}

impl Document {
    pub(super) fn open(line: Token<'_>) -> Option<Self> {
        let form = FORMS.iter().find(|form| (form.opens)(line))?;
        Some(Self {
            form,
            lines: vec![Line::with(line, line, Role::Row)],
            bytes: 0,
            gap: 0,
            depth: 0,
        })
    }

    /// Whether the next line is part of it, even if that looks like JSON.
    pub(super) fn is_in_notes(&self) -> bool {
        self.depth > 0
    }

    /// Returns whether the line is part of it.
    pub(super) fn take(&mut self, text: Token<'_>) -> bool {
        if self.depth == 0 && !text.text.trim().is_empty() {
            let mut line = Line::new(text).unwrap_or_else(|| Line::with(text, text, Role::Row));
            line.gap = std::mem::take(&mut self.gap);
            if !(self.form.continues)(&self.lines, &line) {
                return false;
            }
            self.bytes += text.text.len() + size_of::<Line>();
            self.lines.extend((self.bytes <= limits::DOCUMENT).then_some(line));
        } else {
            self.gap += 1;
        }
        self.depth = (self.depth + text.text.matches('{').count())
            .saturating_sub(text.text.matches('}').count());
        true
    }

    pub(super) fn read(self, hints: Hints) -> Found {
        let (line, most) = (self.lines[0].whole().line, limits::DOCUMENT);
        let record = match self.bytes <= most {
            true => (self.form.read)(&self.lines, hints),
            false => Err(ReadError::new(format!(
                "this saved game is longer than the limit of {most} bytes"
            ))),
        };
        Found::new(
            self.form.format,
            record.map(|it| it.on_line(line)).map_err(|error| error.at(line, 1)),
        )
    }
}
