//! The run that most verbs share: read puzzles, answer them on all threads, write in input order.

use std::io::Write;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result};
use pencilmark::format::{Batch, Format};
use pencilmark::{Classic, Puzzle, Status, Style};
use serde::Serialize;

use crate::input::{Feed, Source};
use crate::options::{Common, Form};
use crate::output::{Sink, complain};
use crate::page::Page;
use crate::pipeline;
use crate::progress::Progress;
use crate::tally::{Exit, Tally};

/// Records differ far more in cost than bare 9x9 lines do, so their batches are kept shorter.
const MOST_RECORDS: usize = 256;

/// A question that is put to each puzzle, and its answer in each output form.
pub(crate) trait Verb: Sync + Sized {
    /// As JSON it is an object with `status`.
    type Answer: Serialize;

    /// The CSV columns between `id,status` and `reason`.
    const COLUMNS: &'static [&'static str];

    /// The output form for a list of one-line Sudokus, where none is asked for.
    const FORM_FOR_LINES: Form = Form::Line;

    fn answer(&self, puzzle: &Puzzle) -> Self::Answer;

    fn status(&self, answer: &Self::Answer) -> Status;

    /// Whether a puzzle with this status got what was asked.
    fn succeeded(&self, status: Status) -> bool;

    /// One line, without its end.
    fn line(&self, answer: &Self::Answer) -> String;

    /// Whole lines for a person to read.
    fn text(&self, puzzle: &Puzzle, answer: &Self::Answer, style: Style) -> String;

    /// One cell for each of [`COLUMNS`](Self::COLUMNS).
    fn columns(&self, answer: &Self::Answer) -> Vec<String>;

    /// The CSV column `reason`.
    fn reason(&self, _: &Self::Answer) -> Option<String> {
        None
    }

    /// For a verb that is faster on many puzzles at once.
    fn answer_all(&self, puzzles: &[&Puzzle]) -> Vec<Self::Answer> {
        puzzles.iter().map(|puzzle| self.answer(puzzle)).collect()
    }

    /// For a verb with a faster way through bare 9x9 lines. Returns false to take the usual way.
    fn write_classics(&self, _: &[Classic], _: &mut Page) -> bool {
        false
    }
}

/// Answers every puzzle of the input.
pub(crate) fn run<V: Verb>(common: &Common, verb: &V) -> Result<Exit> {
    let mut printer = Printer::new(common.output.open()?);
    let mut jobs = Jobs { for_lines: V::FORM_FOR_LINES, ..Jobs::new(common, &printer.sink) };
    let work = |Job { batch, mut page, is_first, share }| {
        let written = if is_first { page.header::<V>() } else { Ok(()) };
        let written = written.and_then(|()| write_batch(verb, batch, &mut page));
        (page.tally.puzzles() as usize, written.map(|()| (page, share)))
    };
    let emit = |done: Result<(Page, Option<f64>)>| {
        done.and_then(|(page, share)| printer.print(&page, share))
    };
    pipeline::run(common.engine.threads(), |most| jobs.next(most), work, emit)?;
    printer.finish()
}

fn write_batch<V: Verb>(verb: &V, batch: Result<Batch>, page: &mut Page) -> Result<()> {
    let records = match batch {
        Ok(Batch::Classics(classics)) if verb.write_classics(&classics, page) => return Ok(()),
        Ok(batch) => batch.into_records(),
        Err(error) => {
            page.unreadable(&error);
            return Ok(());
        }
    };
    let puzzles: Vec<&Puzzle> = records.iter().flatten().map(|record| &record.puzzle).collect();
    let mut answers = verb.answer_all(&puzzles).into_iter();
    for record in &records {
        match record {
            Err(error) => page.invalid::<V>(error)?,
            Ok(record) => page.answer(verb, record, &answers.next().context("a lost answer")?)?,
        }
    }
    Ok(())
}

/// A batch, and the empty page for its results.
pub(crate) struct Job {
    pub(crate) batch: Result<Batch>,
    pub(crate) page: Page,
    /// Whether it holds the run's first result.
    pub(crate) is_first: bool,
    /// The share of the input that is read by its end.
    pub(crate) share: Option<f64>,
}

/// Cuts the input into jobs. The first puzzles settle the output form.
pub(crate) struct Jobs {
    feed: Feed,
    form: Option<Form>,
    for_lines: Form,
    style: Style,
    started: bool,
    most: usize,
}

impl Jobs {
    pub(crate) fn new(common: &Common, sink: &Sink) -> Self {
        let sources = common.input.sources();
        // Someone who types one puzzle at a terminal wants to see a board.
        let typed = matches!(sources[..], [Source::Argument(_)]) && sink.is_terminal();
        Self {
            feed: Feed::from_sources(&common.input, sources),
            form: common.form().or(typed.then_some(Form::Text)),
            for_lines: Form::Line,
            style: sink.style(),
            started: false,
            most: usize::MAX,
        }
    }

    pub(crate) fn next(&mut self, most: usize) -> Option<Job> {
        // Lines show no ids, and a table of Sudokus settles a form that is still open.
        self.feed.set_ids_optional(self.form.unwrap_or(self.for_lines) == Form::Line);
        let batch = self.feed.next_batch(most.min(self.most))?;
        let follows = self.started;
        if let Ok(batch) = &batch {
            self.most = if matches!(batch, Batch::Records(_)) { MOST_RECORDS } else { usize::MAX };
            self.started = true;
            self.form.get_or_insert(match self.feed.format() {
                Some(Format::Json) => Form::Json,
                Some(Format::Line) => self.for_lines,
                _ => Form::Text,
            });
        }
        let page = Page::new(self.form.unwrap_or(Form::Text), self.style, follows);
        Some(Job { batch, page, is_first: self.started && !follows, share: self.feed.share_read() })
    }
}

/// Sends pages out, and keeps the tally and the progress line.
pub(crate) struct Printer {
    pub(crate) sink: Sink,
    progress: Progress,
    tally: Tally,
    started: Instant,
}

impl Printer {
    pub(crate) fn new(sink: Sink) -> Self {
        Self { sink, progress: Progress::new(), tally: Tally::default(), started: Instant::now() }
    }

    pub(crate) fn print(&mut self, page: &Page, share: Option<f64>) -> Result<()> {
        let shares_screen = self.sink.is_terminal() || !page.messages.is_empty();
        let mut print = || {
            page.messages.iter().for_each(complain);
            self.sink.write_all(&page.bytes).and_then(|()| self.sink.flush())
        };
        if shares_screen { self.progress.around(print) } else { print() }?;
        self.tally.merge(&page.tally);
        self.progress.update(self.tally.puzzles(), share);
        Ok(())
    }

    /// A run that could read no puzzle leaves an existing file as it was.
    pub(crate) fn finish(self) -> Result<Exit> {
        drop(self.progress);
        let replaces = self.sink.target().is_some_and(Path::exists);
        if self.tally.has_answers() || self.tally.puzzles() > 0 && !replaces {
            self.sink.finish()?;
        }
        Ok(self.tally.close(self.started.elapsed()))
    }
}
