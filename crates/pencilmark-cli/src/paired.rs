//! The run of a verb that takes a player's board with each puzzle: board N belongs to puzzle N.

use anyhow::Result;
use pencilmark::ask::{Error, Invalid, Reply, Verb};
use pencilmark::format::{Answer, Batch, ReadError, Record};

use crate::boards::Boards;
use crate::options::Common;
use crate::replies::Replies;
use crate::stream::{self, Job, Jobs};
use crate::tally::Exit;
use crate::task::Task;

/// Puzzles are read in batches of at most this many, since a hint may take a while.
const BATCH: usize = 64;

/// Answers every puzzle with the verb that `with_board` makes of the text of its board.
pub(crate) fn run(
    common: &Common,
    task: &Task,
    boards: &Boards,
    with_board: impl Fn(String) -> Verb + Sync,
) -> Result<Exit> {
    let sink = common.output.open()?;
    let mut jobs = Jobs::new(common, task, &sink);
    // How the boards are separated depends on how many puzzles there are, so those are read first.
    let (mut all, mut count) = (Vec::new(), 0);
    while let Some(Job { batch, setting, share }) = jobs.next(BATCH) {
        let batch = batch.map(Batch::into_records).map(|records| (count, records));
        count += batch.as_ref().map_or(0, |(_, records)| records.len());
        all.push(Job { batch, setting, share });
    }
    let each = boards.one_each(count)?;
    let write = |(first, records): (usize, Vec<Result<Record, ReadError>>),
                 to: &mut Replies<'_>| {
        records.into_iter().zip(&each[first..]).try_for_each(|(record, board)| {
            let record = record.map_err(Invalid::from);
            match record.and_then(|record| answer(task, record, (boards, board), &with_board)) {
                Ok((verb, reply)) => to.reply(&verb, &reply),
                Err(invalid) => to.reply(&task.verb, &Reply::Invalid(invalid)),
            }
        })
    };
    let mut all = all.into_iter();
    stream::print(common, task, sink, |_| all.next(), write)
}

fn answer(
    task: &Task,
    record: Record,
    (boards, board): (&Boards, &Answer),
    with_board: impl Fn(String) -> Verb,
) -> Result<(Verb, Reply), Invalid> {
    // An error in a board's text is reported with that board's file and line.
    let ask = |text: &str| {
        let verb = with_board(text.to_owned());
        match verb.answer(&record, &task.solver) {
            Err(Error::Board(_, error)) => Err(error),
            answer => Ok(answer.map(|answer| (verb, answer)).map_err(|error| error.to_string())),
        }
    };
    let answered = boards.with(board, &record, ask).flatten();
    let (verb, answer) = answered.map_err(|reason| Invalid::new(record.id.as_ref(), reason))?;
    Ok((verb, Reply::Answered(record, answer)))
}
