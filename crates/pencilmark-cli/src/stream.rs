//! The run that most verbs share: read puzzles, answer them on all threads, write in input order.

use std::io::{self, Write};
use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use pencilmark::Style;
use pencilmark::format::{Batch, Format};

use crate::input::{Feed, Source};
use crate::options::{Common, Form};
use crate::outflow::Part;
use crate::output::{Sink, complain};
use crate::pipeline::{self, Turn};
use crate::progress::Progress;
use crate::replies::{Replies, Setting};
use crate::tally::{Exit, Tally};
use crate::task::Task;

/// Records differ far more in cost than bare 9x9 lines do, so their batches are kept shorter.
const MOST_RECORDS: usize = 256;

/// Answers every puzzle of the input.
pub(crate) fn run(common: &Common, task: &Task) -> Result<Exit> {
    let sink = common.output.open()?;
    let mut jobs = Jobs::new(common, task, &sink);
    let write = |batch: Batch, to: &mut Replies<'_>| match batch {
        Batch::Classics(classics) if to.classics(&classics) => Ok(()),
        batch => {
            let mut replies = task.verb.replies(batch.into_records(), &task.solver);
            replies.try_for_each(|reply| to.reply(&task.verb, &reply))
        }
    };
    print(common, task, sink, |most| jobs.next(most), write)
}

/// Has `write` answer each job from `next`, and prints the replies in order.
pub(crate) fn print<T>(
    common: &Common,
    task: &Task,
    sink: Sink,
    next: impl FnMut(usize) -> Option<Job<T>> + Send,
    write: impl Fn(T, &mut Replies<'_>) -> io::Result<()> + Sync,
) -> Result<Exit> {
    let work = |Job { batch, setting, share }, turn: &dyn Turn<_>| {
        let mut replies = Replies::new(task, setting, turn);
        let written = match batch {
            Ok(batch) if setting.follows => write(batch, &mut replies),
            Ok(batch) => replies.header().and_then(|()| write(batch, &mut replies)),
            Err(error) => replies.unreadable(&error),
        };
        (
            replies.out.part.tally.puzzles() as usize,
            written.map(|()| Part { share, ..replies.out.part }),
        )
    };
    // A list that waited for its turn would spend its time-out on waiting.
    let threads = if task.lists_solutions() { 1 } else { common.engine.threads() };
    let mut printer = Printer::new(sink);
    pipeline::run_in_parts(threads, next, work, |part| printer.print(&part?))?;
    printer.finish()
}

/// A batch of puzzles, or why a whole source could not be read.
pub(crate) struct Job<T> {
    pub(crate) batch: Result<T>,
    pub(crate) setting: Setting,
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
    pub(crate) fn new(common: &Common, task: &Task, sink: &Sink) -> Self {
        let sources = common.input.sources();
        // Someone who types one puzzle at a terminal wants to see a board.
        let typed = matches!(sources[..], [Source::Argument(_)]) && sink.is_terminal();
        Self {
            feed: Feed::from_sources(&common.input, sources),
            form: common.form().or(typed.then_some(Form::Text)),
            for_lines: task.form_for_lines(),
            style: sink.style(),
            started: false,
            most: usize::MAX,
        }
    }

    pub(crate) fn next(&mut self, most: usize) -> Option<Job<Batch>> {
        // A table of Sudokus is read faster without its ids. Line output has no use for them, and
        // such a table gets line output unless another form has been chosen.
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
        let setting = Setting { form: self.form.unwrap_or(Form::Text), style: self.style, follows };
        Some(Job { batch, setting, share: self.feed.share_read() })
    }
}

/// Sends pages out, and keeps the tally and the progress line.
struct Printer {
    sink: Sink,
    progress: Progress,
    tally: Tally,
    started: Instant,
}

impl Printer {
    fn new(sink: Sink) -> Self {
        Self { sink, progress: Progress::new(), tally: Tally::default(), started: Instant::now() }
    }

    fn print(&mut self, part: &Part) -> Result<()> {
        let shares_screen = self.sink.is_terminal() || !part.messages.is_empty();
        let mut print = || {
            part.messages.iter().for_each(complain);
            self.sink.write_all(&part.bytes).and_then(|()| self.sink.flush())
        };
        if shares_screen { self.progress.around(print) } else { print() }?;
        self.tally.merge(&part.tally);
        self.progress.update(self.tally.puzzles(), part.share);
        Ok(())
    }

    /// A run that could read no puzzle leaves an existing file as it was.
    fn finish(self) -> Result<Exit> {
        drop(self.progress);
        let replaces = self.sink.target().is_some_and(Path::exists);
        if self.tally.has_answers() || self.tally.puzzles() > 0 && !replaces {
            self.sink.finish()?;
        }
        Ok(self.tally.close(self.started.elapsed()))
    }
}
