//! A drawn puzzle, and what stands after it: its solution, its regions, its moves, or more rules.

use std::sync::OnceLock;

use super::outbox::Outbox;
use crate::Kind;
use crate::format::formats::ss;
use crate::format::options::Hints;
use crate::format::recognise::pairs::{awaits_givens, is_clipboard, is_solution, joined};
use crate::format::recognise::reading::Found;
use crate::format::recognise::titles::Titles;
use crate::format::record::is_proper;
use crate::format::{Format, Record};

/// Passes puzzles on to an [`Outbox`], but holds one back while it may be only a part.
pub(super) struct Neighbours {
    pub(super) outbox: Outbox,
    hints: Hints,
    held: Option<Held>,
    /// The last puzzle that was passed on, whose solution may follow.
    last: Option<Record>,
}

struct Held {
    found: Found,
    titles: Titles,
    /// Not a `OnceCell`, which would stop `Reader` being `Sync`.
    is_settled: OnceLock<bool>,
}

impl Held {
    fn new(found: Found, titles: Titles) -> Self {
        Self { found, titles, is_settled: OnceLock::new() }
    }

    /// Whether nothing that follows can change it. A pause in the input lets such a puzzle go, so
    /// it takes in nothing more even while it is held.
    fn is_settled(&self) -> bool {
        let found = &self.found;
        let is_whole =
            |record: &Record| record.puzzle.kind() == Kind::Hitori || is_proper(&record.puzzle);
        *self.is_settled.get_or_init(|| {
            !is_clipboard(found)
                && !awaits_givens(found)
                && !is_finished(found)
                && found.record.as_ref().map_or(true, is_whole)
        })
    }
}

impl Neighbours {
    pub(super) fn new(outbox: Outbox, hints: Hints) -> Self {
        Self { outbox, hints, held: None, last: None }
    }

    pub(super) fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    /// The format and the kind of the last puzzle. One that is settled counts while it is held.
    pub(super) fn earlier(&self) -> Option<(Format, Kind)> {
        let held = self.held.as_ref().and_then(|held| {
            let own = Some((held.found.format, held.found.record.as_ref().ok()?.puzzle.kind()));
            own.filter(|_| own != self.outbox.earlier && held.is_settled())
        });
        held.or(self.outbox.earlier)
    }

    pub(super) fn add(&mut self, found: Found, titles: Titles) {
        let is_drawn =
            (found.format == Format::Text || awaits_givens(&found)) && self.hints.size.is_none();
        let may_be_part = is_drawn && !titles.is_captioned();
        if let Some(both) = self.with_held(&found).filter(|_| may_be_part) {
            self.held = self.held.take().map(|held| Held::new(both, held.titles));
            return;
        } else if found.record.is_err() {
            self.hear(&titles, true);
        }
        self.release();
        let is_answer = |last: &Record| {
            is_solution(&found, last)
                || titles.is_solution && last.puzzle.kind() == Kind::Hitori && found.record.is_err()
        };
        if may_be_part && self.last.take().as_ref().is_some_and(is_answer) {
            return;
        }
        self.held = Some(Held::new(found, titles));
        if !is_drawn {
            self.release();
        }
    }

    /// The one puzzle that the held board and this one make.
    fn with_held(&self, found: &Found) -> Option<Found> {
        let whole @ Held { found: held, titles, .. } = self.held.as_ref()?;
        let reversed = || {
            joined(found, held, self.hints)
                .filter(|_| is_finished(held) && !titles.is_captioned() || awaits_givens(found))
        };
        joined(held, found, self.hints).or_else(reversed).filter(|_| !whole.is_settled())
    }

    /// Takes in the words under the held puzzle. With `is_last`, they are about no later one.
    pub(super) fn hear(&mut self, below: &Titles, is_last: bool) {
        if let Some(held) = self.held.as_mut().filter(|it| !below.are_idle() && !it.is_settled()) {
            held.titles.add_below(below, is_last);
        }
    }

    /// Returns whether the line is a move in the held puzzle.
    pub(super) fn play(&mut self, line: &str) -> bool {
        let is_move = self.hints.size.is_none() && ss::is_move(line);
        if let Some(Held { found: Found { record: Ok(record), .. }, .. }) =
            self.held.as_mut().filter(|held| is_move && is_clipboard(&held.found))
        {
            *record = ss::after(record.clone(), line);
        }
        is_move
    }

    /// The reader is about to wait. A puzzle that nothing could change need not wait with it.
    pub(super) fn release_if_settled(&mut self) {
        if self.held.as_ref().is_some_and(Held::is_settled) {
            self.release();
        }
    }

    pub(super) fn release(&mut self) {
        let Some(Held { mut found, titles, .. }) = self.held.take() else { return };
        self.last = found
            .record
            .as_ref()
            .ok()
            .filter(|_| matches!(found.format, Format::Text | Format::Clues))
            .cloned();
        found.record = found.record.and_then(|record| titles.apply(record, self.hints));
        self.outbox.push(found);
    }

    /// Something that is no part of a drawn puzzle has come.
    pub(super) fn forget(&mut self) {
        self.release();
        self.last = None;
    }
}

fn is_finished(found: &Found) -> bool {
    let is_full = found.board.as_ref().is_some_and(|board| board.blanks() == 0);
    is_full && found.record.as_ref().is_ok_and(|record| record.puzzle.kind() != Kind::Hitori)
}
