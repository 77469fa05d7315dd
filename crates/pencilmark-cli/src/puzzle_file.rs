//! Output that is itself a file of puzzles, with the head, separators and foot of its format.

use std::io::Write;

use anyhow::Result;
use pencilmark::format::{Format, Writer};

use crate::options::Output;
use crate::output::{Sink, complain};
use crate::progress::Progress;

impl Output {
    /// The format that the ending of the file's name stands for.
    pub(crate) fn format(&self) -> Option<Format> {
        match self.ending().0.as_str() {
            "jsonl" | "ndjson" => Some(Format::Json),
            "sdm" => Some(Format::Line),
            "xml" => Some(Format::OpenSudoku),
            ending => ending.parse().ok().filter(|format| Writer::FORMATS.contains(format)),
        }
    }
}

/// What one job adds to the file.
#[derive(Default)]
pub(crate) struct Portion {
    /// The text of each record, or a placeholder for one that failed.
    pub(crate) texts: Vec<String>,
    pub(crate) failures: Vec<String>,
    pub(crate) successes: u64,
    /// The puzzles that were read but filtered out.
    pub(crate) passed_over: u64,
    /// The share of the whole run that is done once this is written.
    pub(crate) share: Option<f64>,
}

pub(crate) struct PuzzleFile {
    sink: Sink,
    progress: Progress,
    started: bool,
    pub(crate) successes: u64,
    pub(crate) passed_over: u64,
    pub(crate) has_failures: bool,
}

impl PuzzleFile {
    pub(crate) fn new(sink: Sink) -> Self {
        let progress = Progress::new();
        Self { sink, progress, started: false, successes: 0, passed_over: 0, has_failures: false }
    }

    pub(crate) fn write(&mut self, portion: Portion, writer: &Writer) -> Result<()> {
        let mut text = String::new();
        for record in &portion.texts {
            let follows = std::mem::replace(&mut self.started, true);
            text += &if follows { writer.separator().to_owned() } else { writer.head() };
            text += record;
        }
        self.progress.around(|| {
            portion.failures.iter().for_each(complain);
            self.sink.write_all(text.as_bytes()).and_then(|()| self.sink.flush())
        })?;
        self.has_failures |= !portion.failures.is_empty();
        self.successes += portion.successes;
        self.passed_over += portion.passed_over;
        self.progress.update(self.successes + self.passed_over, portion.share);
        Ok(())
    }

    /// A run in which every puzzle failed leaves an existing file as it was.
    pub(crate) fn finish(mut self, writer: &Writer) -> Result<()> {
        if self.successes + self.passed_over > 0 {
            if !self.started {
                self.sink.write_all(writer.head().as_bytes())?;
            }
            self.sink.write_all(writer.foot().as_bytes())?;
            self.sink.finish()?;
        }
        Ok(())
    }

    /// Closes a stream properly, but puts no file in place.
    pub(crate) fn abandon(self, writer: &Writer) -> Result<()> {
        if self.sink.target().is_some() { Ok(()) } else { self.finish(writer) }
    }
}
