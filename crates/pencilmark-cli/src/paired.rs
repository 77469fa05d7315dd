//! The run of a verb that takes a player's board with each puzzle: board N belongs to puzzle N.

use anyhow::Result;
use pencilmark::Puzzle;
use pencilmark::format::{Batch, ReadError, Record};

use crate::boards::{Board, Boards};
use crate::options::Common;
use crate::page::Page;
use crate::pipeline;
use crate::stream::{Job, Jobs, Printer, Verb};
use crate::tally::Exit;

/// Puzzles are read in batches of at most this many, since a hint may take a while.
const BATCH: usize = 64;

/// Answers every puzzle with the verb that `read` makes of its board.
pub(crate) fn run<V: Verb>(
    common: &Common,
    boards: &Boards,
    read: impl Fn(&str, &Puzzle) -> Result<V, ReadError> + Sync,
) -> Result<Exit> {
    let mut printer = Printer::new(common.output.open()?);
    let mut jobs = Jobs::new(common, &printer.sink);
    // How the boards are parted depends on how many puzzles there are, so those are read first.
    let (mut all, mut count) = (Vec::new(), 0);
    while let Some(Job { batch, mut page, is_first, share }) = jobs.next(BATCH) {
        if is_first {
            page.header::<V>()?;
        }
        let records = batch.map(Batch::into_records).unwrap_or_else(|error| {
            page.unreadable(&error);
            Vec::new()
        });
        let first = count;
        count += records.len();
        all.push((first, records, page, share));
    }
    let boards = boards.one_each(count)?;
    let work = |(first, records, mut page, share): (usize, Vec<_>, Page, _)| {
        let mut pairs = records.iter().zip(&boards[first..]);
        let written = pairs.try_for_each(|(record, board)| write(record, board, &read, &mut page));
        (records.len(), written.map(|()| (page, share)))
    };
    let emit = |done: Result<(Page, _)>| done.and_then(|(page, share)| printer.print(&page, share));
    let mut all = all.into_iter();
    pipeline::run(common.engine.threads(), |_| all.next(), work, emit)?;
    printer.finish()
}

fn write<V: Verb>(
    record: &Result<Record, ReadError>,
    board: &Board<'_>,
    read: impl Fn(&str, &Puzzle) -> Result<V, ReadError>,
    page: &mut Page,
) -> Result<()> {
    let record = match record {
        Ok(record) => record,
        Err(error) => return page.invalid::<V>(error),
    };
    match board.read(record, read) {
        Ok(verb) => page.answer(&verb, record, &verb.answer(&record.puzzle)),
        Err(reason) => page.invalid_because::<V>(record.id.as_ref(), &reason),
    }
}
