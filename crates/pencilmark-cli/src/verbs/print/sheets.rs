//! Sheets of the puzzles that are read, in their order.

use std::time::Instant;

use anyhow::{Result, ensure};
use pencilmark::format::{Batch, Record};
use pencilmark::print::Pages;
use pencilmark::{Book, Level, Paper, Solver, Status, Verdict};

use super::fonts;
use super::options::{MOST_PUZZLES, Options};
use super::target::Target;
use crate::input::Feed;
use crate::output::complain;
use crate::pipeline;
use crate::progress::Progress;
use crate::remedy::refusal;
use crate::tally::{Exit, Tally};

/// A puzzle with what is printed about it.
struct Entry {
    record: Record,
    verdict: Verdict,
    level: Option<Level>,
}

pub(super) fn print(options: &Options, target: &Target) -> Result<Exit> {
    let started = Instant::now();
    let fonts = fonts::with(options.font.as_deref())?;
    let mut book = Book::new(options.title.as_deref().unwrap_or("Puzzles"))
        .with_trim(options.paper.unwrap_or(Paper::A4.into()))
        .with_per_page(options.per_page.unwrap_or(2))?;
    let tally = fill(options, &mut book)?;
    target.save(Pages::from(&book), fonts)?;
    Ok(tally.close(started.elapsed()))
}

/// An improper puzzle is printed with no level and a warning; a bad record is left out.
fn fill(options: &Options, book: &mut Book) -> Result<Tally> {
    let (mut feed, solver) = (Feed::new(&options.input).with_lines(), options.engine.solver());
    let (mut tally, mut progress, mut printed) = (Tally::default(), Progress::new(), 0);
    let emit = |(name, entries): (String, Vec<Result<Entry>>)| {
        for entry in entries {
            let status = entry.as_ref().map_or(Status::Invalid, |entry| entry.verdict.status());
            let is_sound = entry.as_ref().is_ok_and(|entry| entry.level.is_some());
            tally.add(status, is_sound);
            let Entry { record, verdict, level } = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    progress.around(|| complain(format_args!("{error:#}")));
                    continue;
                }
            };
            printed += 1;
            ensure!(printed <= MOST_PUZZLES, "a book holds at most {MOST_PUZZLES} puzzles");
            if !is_sound {
                let (line, flaw) = (record.line(), flaw(status));

                let warning = format!("{name}:{line}: puzzle {printed} has no level: {flaw}");
                progress.around(|| complain(warning));
            }
            book.push(&record.puzzle, level, verdict.solution().filter(|_| options.solutions));
        }
        progress.update(printed as u64, None);
        Ok(())
    };
    let work = |(batch, name)| {
        let entries = entries(&solver, batch);
        (entries.len(), (name, entries))
    };
    let next = |most| Some((feed.next_batch(most)?, feed.name().to_owned()));
    pipeline::run(options.engine.threads(), next, work, emit)?;
    ensure!(printed > 0, "there is no puzzle to print");
    Ok(tally)
}

fn entries(solver: &Solver, batch: Result<Batch>) -> Vec<Result<Entry>> {
    let entry = |record: Record| {
        let verdict = solver.solve(&record.puzzle).verdict;
        let level = solver.level(&record.puzzle).ok();
        Entry { record, verdict, level }
    };
    match batch {
        Ok(batch) => batch
            .into_records()
            .into_iter()
            .map(|record| Ok(entry(record.map_err(refusal)?)))
            .collect(),
        Err(error) => vec![Err(error)],
    }
}

pub(super) fn flaw(status: Status) -> &'static str {
    match status {
        Status::None => "it has no solution",
        Status::Multiple => "it has more than one solution",
        _ => "the time ran out",
    }
}
