//! `convert`: the same puzzles in another format.

use std::io::{Write, stderr};
use std::sync::OnceLock;

use anyhow::Result;
use clap::Args;
use indicatif::HumanCount;
use pencilmark::Status;
use pencilmark::ask::{ConvertOptions, Invalid};
use pencilmark::format::{Batch, Format, Id, Record, Writer, csv_cell};

use crate::input::Feed;
use crate::options::{Engine, Input, Output};
use crate::pipeline;
use crate::puzzle_file::{Portion, PuzzleFile};
use crate::tally::Exit;

const AFTER_HELP: &str = "\
Without --to, the format follows the ending after -o. Failing that, --only keeps the format of the \
input, and otherwise lines stay lines, JSON stays JSON and the rest is drawn as text.";

#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Options {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    convert: ConvertOptions,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    engine: Engine,
}

impl Options {
    pub(super) fn run(self) -> Result<Exit> {
        let (sink, mut feed) = (self.output.open()?, Feed::new(&self.input));
        let (style, format, solver) = (sink.style(), OnceLock::new(), self.engine.solver());
        let writer =
            || anyhow::Ok(Writer::new(*format.get().unwrap_or(&Format::Text))?.with_style(style));
        let next = |most: usize| {
            let batch = feed.next_batch(most)?;
            let choose = |batch| *format.get_or_init(|| self.format(feed.format(), batch));
            // With --only, line N is no longer puzzle N, so a failure needs no placeholder.
            let chosen = batch.as_ref().ok().map(choose).filter(|_| self.convert.only.is_empty());
            Some((batch, chosen, feed.name().to_owned(), feed.share_read()))
        };
        let work = |(batch, chosen, name, share): (Result<Batch>, Option<Format>, String, _)| {
            let mut converted = Portion { share, ..Portion::default() };
            match batch.and_then(|batch| Ok((batch, writer()?))) {
                Ok((mut batch, writer)) => {
                    converted.passed_over = self.convert.select(&mut batch, &solver) as u64;
                    let write =
                        |record: &Record| Ok(writer.record(&*self.convert.converted(record)?)?);
                    converted.add(batch, write, chosen, &name)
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
        if !self.convert.only.is_empty() && all.0 > 1 {
            let _ = writeln!(stderr(), "kept {kept} of {all} puzzles");
        }
        Ok(exit)
    }

    fn format(&self, detected: Option<Format>, first: &Batch) -> Format {
        let has_id = |record: &Record| record.id.is_some();
        let has_ids = matches!(first, Batch::Records(all) if all[0].as_ref().map_or_else(|error| error.id().is_some(), has_id));
        let holds_first = |&format: &Format| {
            let first = first.clone().into_records().into_iter().next().and_then(Result::ok);
            Writer::new(format).is_ok_and(|it| first.is_none_or(|first| it.record(&first).is_ok()))
        };
        let kept = match detected {
            _ if self.convert.only.is_empty() => {
                detected.filter(|it| matches!(it, Format::Json | Format::Line))
            }
            // A table of Sudokus is detected as lines, but lines would lose its ids.
            Some(Format::Line) if has_ids => Some(Format::Csv),
            _ => detected.filter(holds_first),
        };
        self.convert.to.or(self.output.format()).or(kept).unwrap_or(Format::Text)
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
        // A batch of bare 9x9 lines does not record line numbers.
        let has_lines = matches!(batch, Batch::Records(_));
        let place = |record: &Record| match has_lines {
            true => format!("{name}:{}", record.line()),
            false => name.to_owned(),
        };
        for record in batch.into_records() {
            let written = record.map_err(Invalid::from).and_then(|record| {
                let lost =
                    |loss| Invalid::new(record.id.as_ref(), format!("{}: {loss}", place(&record)));
                write(&record).map_err(lost)
            });
            match written {
                Ok(text) => {
                    self.texts.push(text);
                    self.successes += 1;
                }
                Err(invalid) => {
                    self.texts.extend(format.and_then(|format| placeholder(format, &invalid)));
                    self.failures.push(crate::remedy::message(&invalid));
                }
            }
        }
    }
}

/// Where a format has a line for each puzzle, a failure takes one too, so that line N is puzzle N.
fn placeholder(format: Format, invalid: &Invalid) -> Option<String> {
    let (id, status) = (invalid.id.as_ref(), Status::Invalid);
    Some(match format {
        Format::Json => serde_json::to_string(invalid).ok()? + "\n",
        Format::Csv => {
            format!("\"{}\",,{status}\n", csv_cell(id.map_or("", Id::as_str)).replace('"', "\"\""))
        }
        Format::Puz | Format::Sdk | Format::OpenSudoku => return None,
        _ => format!("{status}\n"),
    })
}
