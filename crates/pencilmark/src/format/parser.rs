//! The stages, run over the text that has arrived. Nothing here waits for more.

use super::formats::{classics, keys};
use super::options::Hints;
use super::recognise::reading::Found;
use super::resolve::outbox::Outbox;
use super::resolve::resolver::Resolver;
use super::split::piece::Piece;
use super::split::splitter::Splitter;
use super::split::window::Window;
use super::{Format, ReadError, Record, limits};
use crate::Classic;

pub(super) struct Parser {
    splitter: Splitter,
    resolver: Resolver,
    /// The lines since the last record, and how many records that was.
    barren: (usize, usize),
}

impl Parser {
    pub(super) fn new(hints: Hints) -> Self {
        Self {
            splitter: Splitter::new(keys::COLUMNS),
            resolver: Resolver::new(hints, unwrap),
            barren: (0, 0),
        }
    }

    pub(super) fn outbox(&self) -> &Outbox {
        self.resolver.outbox()
    }

    pub(super) fn take(&mut self, most: usize) -> impl Iterator<Item = Found> {
        let ready = &mut self.resolver.outbox_mut().ready;
        ready.drain(..most.min(ready.len()))
    }

    fn hot_path(&self) -> Option<classics::Label> {
        self.splitter.is_at_line().then(|| self.resolver.hot_path(self.splitter.is_in_table()))?
    }

    pub(super) fn is_at_classic(&self, window: &Window) -> bool {
        self.hot_path().is_some_and(|labelled| classics::split(window.bytes(), labelled).is_some())
    }

    pub(super) fn take_classics(
        &mut self,
        window: &mut Window,
        found: &mut Vec<Classic>,
        most: usize,
    ) {
        let (Some(labelled), before) = (self.hot_path(), found.len()) else { return };
        classics::take(window, found, most, labelled);
        if found.len() > before {
            self.resolver.note_classics();
        }
    }

    /// Uses some of the text that has arrived. Returns false if it needs more.
    pub(super) fn step(&mut self, window: &mut Window) -> bool {
        if self.outbox().is_finished {
            return false;
        } else if self.take_object(window).is_some() {
            return true;
        }
        let (Self { splitter, resolver, .. }, mut lines) = (&mut *self, 0);
        let stepped = splitter.step(window, resolver.awaits_text(), &mut |piece| {
            lines += usize::from(matches!(piece, Piece::Line(..)));
            resolver.piece(piece);
        });
        let count = self.outbox().count;
        self.barren = (if count == self.barren.1 { self.barren.0 + lines } else { 0 }, count);
        if self.barren.0 > limits::BARREN {
            let cause = format!("found no puzzle within the limit of {} lines", limits::BARREN);
            self.give_up(ReadError::new(cause), window);
        }
        stepped.is_some()
    }

    /// The usual JSON, a sound object on a line of its own, needs no search for its end.
    fn take_object(&mut self, window: &mut Window) -> Option<()> {
        let (line, column) = window.place();
        (window.bytes().starts_with(b"{\"")
            && column == 1
            && self.splitter.is_at_line()
            && self.resolver.is_idle())
        .then_some(())?;
        let length = window.line_length().filter(|&length| length <= limits::LINE)?;
        let text = str::from_utf8(&window.bytes()[..length]).ok()?;
        self.resolver.take_object(text, line).then(|| window.consume_line(length))
    }

    /// Gives out what need not wait for more text. Returns whether a record is then ready.
    pub(super) fn pause(&mut self) -> bool {
        self.resolver.pause();
        !self.outbox().ready.is_empty()
    }

    pub(super) fn give_up(&mut self, error: ReadError, window: &Window) {
        let (line, column) = window.place();
        self.resolver.piece(Piece::Fatal(error.at(line, column)));
    }

    /// For a file that holds one record and no text.
    pub(super) fn finish_with(&mut self, record: Result<Record, ReadError>) {
        let outbox = self.resolver.outbox_mut();
        outbox.ready.push_back(Found::new(Format::Text, record));
        outbox.is_finished = true;
    }

    pub(super) fn finish(&mut self) {
        self.splitter.finish(&mut |piece| self.resolver.piece(piece));
        self.resolver.finish();
    }
}

/// All that a text holds.
pub(super) fn found_in(text: &str, hints: Hints) -> Vec<Found> {
    let (mut parser, mut window) = (Parser::new(hints), Window::on(text));
    while parser.step(&mut window) {}
    parser.finish();
    parser.take(usize::MAX).collect()
}

fn unwrap(text: &str, hints: Hints) -> Vec<Result<Record, ReadError>> {
    if hints.wrapping > limits::WRAPPING {
        let cause = format!("a puzzle is wrapped past the limit of {} times", limits::WRAPPING);
        return vec![Err(ReadError::new(cause))];
    } else if let Some(classic) = text.as_bytes().try_into().ok().and_then(Classic::from_line)
        && hints.allows(crate::Kind::Sudoku)
        && hints.format.is_none()
    {
        return vec![Ok(Record::new(classic))];
    }
    found_in(text, hints).into_iter().map(|found| found.record).collect()
}
