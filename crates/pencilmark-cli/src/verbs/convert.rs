//! `convert`: the same puzzles in another format.

use std::io::Write;
use std::sync::OnceLock;

use anyhow::Result;
use clap::Args;
use pencilmark::Status;
use pencilmark::format::{Batch, Format, Id, Record, Writer, csv_cell};
use serde_json::json;

use crate::input::Feed;
use crate::options::{Engine, Input, Output, one_of};
use crate::output::{Sink, complain};
use crate::progress::Progress;
use crate::tally::Exit;
use crate::{pipeline, stream};

#[derive(Args)]
pub(crate) struct Options {
    #[command(flatten)]
    input: Input,
    /// The format to write [default: by the ending after -o, else as for solve]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    #[arg(value_parser = one_of(Writer::FORMATS, Format::name))]
    to: Option<Format>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    engine: Engine,
}

/// What one batch became.
#[derive(Default)]
struct Converted {
    /// The text of each record, or of what keeps the place of one that failed.
    texts: Vec<String>,
    failures: Vec<String>,
    successes: u64,
    share: Option<f64>,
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
            let mut converted = Converted { share, ..Converted::default() };
            match batch.and_then(|batch| Ok((batch, writer()?))) {
                Ok((batch, writer)) => converted.add(batch, &writer, chosen, &name),
                Err(error) => converted.failures.push(format!("{error:#}")),
            }
            (converted.texts.len(), converted)
        };
        let mut file = File {
            sink,
            progress: Progress::new(),
            started: false,
            successes: 0,
            exit: Exit::Success,
        };
        let emit = |converted| file.write(converted, &writer()?);
        pipeline::run(self.engine.threads(), next, work, emit)?;
        file.finish(&writer()?)
    }

    fn format(&self, detected: Option<Format>) -> Format {
        let ending = self.output.path.as_ref().and_then(|path| path.extension()?.to_str());
        let named = ending.and_then(|ending| match ending {
            "jsonl" | "ndjson" => Some(Format::Json),
            "sdm" => Some(Format::Line),
            "xml" => Some(Format::OpenSudoku),
            _ => ending.parse().ok().filter(|format| Writer::FORMATS.contains(format)),
        });
        let kept = detected.filter(|format| matches!(format, Format::Json | Format::Line));
        self.to.or(named).or(kept).unwrap_or(Format::Text)
    }
}

impl Converted {
    fn add(&mut self, batch: Batch, writer: &Writer, format: Option<Format>, name: &str) {
        // Bare 9x9 lines come without their numbers.
        let has_lines = matches!(batch, Batch::Records(_));
        let place = |record: &Record| match has_lines {
            true => format!("{name}:{}", record.line()),
            false => name.to_owned(),
        };
        for record in stream::records(batch) {
            let (id, reason) = match record.as_ref().map(|record| (record, writer.record(record))) {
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

/// The output, with the head, separators and foot of its format.
struct File {
    sink: Sink,
    progress: Progress,
    started: bool,
    successes: u64,
    exit: Exit,
}

impl File {
    fn write(&mut self, converted: Converted, writer: &Writer) -> Result<()> {
        let mut text = String::new();
        for record in &converted.texts {
            let follows = std::mem::replace(&mut self.started, true);
            text += &if follows { writer.separator().to_owned() } else { writer.head() };
            text += record;
        }
        self.progress.around(|| {
            converted.failures.iter().for_each(complain);
            self.sink.write_all(text.as_bytes()).and_then(|()| self.sink.flush())
        })?;
        if !converted.failures.is_empty() {
            self.exit = Exit::Trouble;
        }
        self.successes += converted.successes;
        self.progress.update(self.successes, converted.share);
        Ok(())
    }

    fn finish(mut self, writer: &Writer) -> Result<Exit> {
        // A run that converted nothing leaves an existing file as it was.
        if self.successes > 0 {
            self.sink.write_all(writer.foot().as_bytes())?;
            self.sink.finish()?;
        }
        Ok(self.exit)
    }
}
