//! `convert`: the same puzzles in another format.

use std::sync::OnceLock;

use anyhow::{Context, Result};
use clap::Args;
use pencilmark::Status;
use pencilmark::format::{Batch, Format, Id, Record, Writer, csv_cell};
use serde_json::json;

use crate::input::Feed;
use crate::options::{Engine, Input, Output, one_of};
use crate::pipeline;
use crate::puzzle_file::{Portion, PuzzleFile};
use crate::tally::Exit;

#[derive(Args)]
pub(crate) struct Options {
    #[command(flatten)]
    input: Input,
    /// The format to write [default: by the ending after -o, else as for solve]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    #[arg(value_parser = one_of(Writer::FORMATS, Format::name))]
    to: Option<Format>,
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
            let chosen = batch.is_ok().then(|| *format.get_or_init(|| self.format(feed.format())));
            Some((batch, chosen, feed.name().to_owned(), feed.share_read()))
        };
        let work = |(batch, chosen, name, share): (Result<Batch>, Option<Format>, String, _)| {
            let mut converted = Portion { share, ..Portion::default() };
            match batch.and_then(|batch| Ok((batch, writer()?))) {
                Ok((batch, writer)) => {
                    converted.add(batch, |record| self.write(record, &writer), chosen, &name)
                }
                Err(error) => converted.failures.push(format!("{error:#}")),
            }
            (converted.texts.len(), converted)
        };
        let mut file = PuzzleFile::new(sink);
        let emit = |converted| file.write(converted, &writer()?);
        pipeline::run(self.engine.threads(), next, work, emit)?;
        let exit = if file.has_failures { Exit::Trouble } else { Exit::Success };
        file.finish(&writer()?).map(|()| exit)
    }

    fn write(&self, record: &Record, writer: &Writer) -> Result<String> {
        if !self.canonical {
            return Ok(writer.record(record)?);
        }
        let lack = "only a Sudoku up to 9x9, with boxes and no other rule, has a canonical form";
        let canonical = record.puzzle.to_canonical().context(lack)?;
        Ok(writer.record(&Record::new(canonical).with_id(record.id.clone()))?)
    }

    fn format(&self, detected: Option<Format>) -> Format {
        let kept = detected.filter(|format| matches!(format, Format::Json | Format::Line));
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
        Format::Json => {
            let id =
                id.map(|id| format!("\"id\":{},", serde_json::to_string(id).unwrap_or_default()));
            format!(
                "{{{}\"status\":\"{status}\",\"reason\":{}}}\n",
                id.unwrap_or_default(),
                json!(reason)
            )
        }
        Format::Csv => {
            format!("\"{}\",,{status}\n", csv_cell(id.map_or("", Id::as_str)).replace('"', "\"\""))
        }
        Format::Puz | Format::Sdk | Format::OpenSudoku => return None,
        _ => format!("{status}\n"),
    })
}
