//! `convert`: the same puzzles in another format.

use std::io::{Write, stderr};
use std::sync::OnceLock;

use anyhow::{Context, Result};
use clap::Args;
use indicatif::HumanCount;
use pencilmark::Status;
use pencilmark::format::{Batch, Format, Id, Record, Writer, csv_cell};

use crate::input::Feed;
use crate::options::{Engine, Input, Output, one_of};
use crate::page::invalid_json;
use crate::pipeline;
use crate::puzzle_file::{Portion, PuzzleFile};
use crate::tally::Exit;

const VERDICTS: [Status; 4] = [Status::Unique, Status::Multiple, Status::None, Status::Unknown];

#[derive(Args)]
pub(crate) struct Options {
    #[command(flatten)]
    input: Input,
    /// The format to write [default: by the ending after -o, else as for solve]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    #[arg(value_parser = one_of(Writer::FORMATS, Format::name))]
    to: Option<Format>,
    /// Keep the puzzles with these verdicts, such as multiple,none, in the format that they came in
    #[arg(long, value_name = "STATUS", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = one_of(&VERDICTS, Status::name))]
    only: Vec<Status>,
    /// Write each Sudoku in its minimal lexicographic form, which all its disguises share
    #[arg(long)]
    canonical: bool,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    engine: Engine,
}

impl Options {
    pub(super) fn run(self) -> Result<Exit> {
        let (sink, mut feed) = (self.output.open()?, Feed::new(&self.input));
        let (style, format) = (sink.style(), OnceLock::new());
        let writer =
            || anyhow::Ok(Writer::new(*format.get().unwrap_or(&Format::Text))?.with_style(style));
        let next = |most: usize| {
            let batch = feed.next_batch(most)?;
            let choose = |batch| *format.get_or_init(|| self.format(feed.format(), batch));
            // A selection does not line up with its source, so a failure keeps no place in it.
            let chosen = batch.as_ref().ok().map(choose).filter(|_| self.only.is_empty());
            Some((batch, chosen, feed.name().to_owned(), feed.share_read()))
        };
        let work = |(batch, chosen, name, share): (Result<Batch>, Option<Format>, String, _)| {
            let mut converted = Portion { share, ..Portion::default() };
            match batch.and_then(|batch| Ok((batch, writer()?))) {
                Ok((mut batch, writer)) => {
                    converted.passed_over = self.select(&mut batch);
                    converted.add(batch, |record| self.write(record, &writer), chosen, &name)
                }
                Err(error) => converted.failures.push(format!("{error:#}")),
            }
            (converted.texts.len() + converted.passed_over as usize, converted)
        };
        let mut file = PuzzleFile::new(sink);
        let emit = |converted| file.write(converted, &writer()?);
        pipeline::run(self.engine.threads(), next, work, emit)?;
        let exit = if file.has_failures { Exit::Trouble } else { Exit::Success };
        let (kept, all) =
            (HumanCount(file.successes), HumanCount(file.successes + file.passed_over));
        file.finish(&writer()?)?;
        if !self.only.is_empty() && all.0 > 1 {
            let _ = writeln!(stderr(), "kept {kept} of {all} puzzles");
        }
        Ok(exit)
    }

    /// Drops the puzzles whose verdict is not wanted, and returns how many those were.
    fn select(&self, batch: &mut Batch) -> u64 {
        if self.only.is_empty() {
            return 0;
        }
        let solver = self.engine.solver();
        let statuses: Vec<Status> = match &*batch {
            Batch::Classics(all) => {
                solver.solve_classics(all).iter().map(|it| it.status()).collect()
            }
            other => {
                let records = other.clone().into_records();
                let outcomes = solver.solve_batch(records.iter().flatten().map(|it| &it.puzzle));
                *batch = Batch::Records(records);
                outcomes.iter().map(|outcome| outcome.verdict.status()).collect()
            }
        };
        let mut wanted = statuses.iter().map(|status| self.only.contains(status));
        let dropped = wanted.clone().filter(|is_wanted| !is_wanted).count();
        match batch {
            Batch::Classics(all) => all.retain(|_| wanted.next() == Some(true)),
            Batch::Records(all) => all.retain(|it| it.is_err() || wanted.next() == Some(true)),
            _ => {}
        }
        dropped as u64
    }

    fn write(&self, record: &Record, writer: &Writer) -> Result<String> {
        if !self.canonical {
            return Ok(writer.record(record)?);
        }
        let lack = "only a Sudoku up to 9x9, with boxes and no other rule, has a canonical form";
        let canonical = record.puzzle.to_canonical().context(lack)?;
        Ok(writer.record(&Record::new(canonical).with_id(record.id.clone()))?)
    }

    fn format(&self, detected: Option<Format>, first: &Batch) -> Format {
        let has_id = |record: &Record| record.id.is_some();
        let has_ids = matches!(first, Batch::Records(all) if all[0].as_ref().map_or_else(|error| error.id().is_some(), has_id));
        let holds_first = |&format: &Format| {
            let first = first.clone().into_records().into_iter().next().and_then(Result::ok);
            Writer::new(format).is_ok_and(|it| first.is_none_or(|first| it.record(&first).is_ok()))
        };
        let kept = match detected {
            _ if self.only.is_empty() => {
                detected.filter(|it| matches!(it, Format::Json | Format::Line))
            }
            // A table of Sudokus counts as lines, which have no place for its ids.
            Some(Format::Line) if has_ids => Some(Format::Csv),
            _ => detected.filter(holds_first),
        };
        self.to.or(self.output.format()).or(kept).unwrap_or(Format::Text)
    }
}

impl Portion {
    fn add(
        &mut self,
        batch: Batch,
        write: impl Fn(&Record) -> Result<String>,
        format: Option<Format>,
        name: &str,
    ) {
        // Bare 9x9 lines come without their numbers.
        let has_lines = matches!(batch, Batch::Records(_));
        let place = |record: &Record| match has_lines {
            true => format!("{name}:{}", record.line()),
            false => name.to_owned(),
        };
        for record in batch.into_records() {
            let (id, reason) = match record.as_ref().map(|record| (record, write(record))) {
                Ok((_, Ok(text))) => {
                    self.texts.push(text);
                    self.successes += 1;
                    continue;
                }
                Ok((record, Err(loss))) => {
                    (record.id.as_ref(), format!("{}: {loss}", place(record)))
                }
                Err(error) => (error.id(), error.to_string()),
            };
            self.texts.extend(format.and_then(|format| placeholder(format, id, &reason)));
            self.failures.push(reason);
        }
    }
}

/// Where a format has a line for each puzzle, a failure takes one too, so that line N is puzzle N.
fn placeholder(format: Format, id: Option<&Id>, reason: &str) -> Option<String> {
    let status = Status::Invalid;
    Some(match format {
        Format::Json => invalid_json(id, reason) + "\n",
        Format::Csv => {
            format!("\"{}\",,{status}\n", csv_cell(id.map_or("", Id::as_str)).replace('"', "\"\""))
        }
        Format::Puz | Format::Sdk | Format::OpenSudoku => return None,
        _ => format!("{status}\n"),
    })
}
