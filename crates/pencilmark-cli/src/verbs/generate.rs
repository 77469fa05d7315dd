//! `generate`: new puzzles, each with one solution.

use std::collections::HashSet;
use std::io::{IsTerminal, Write, stderr, stdout};
use std::ops::Range;
use std::time::Instant;

use anyhow::{Result, anyhow, ensure};
use clap::Args;
use indicatif::HumanCount;
use pencilmark::ask::{GenerateOptions, OrderOptions};
use pencilmark::format::{Format, Writer};
use pencilmark::{
    Cancel, Drawing, Fingerprint, Generated, Generator, Kind, Order, Puzzle, Style, Unmet,
};

use crate::interrupt::Interrupt;
use crate::options::{Engine, Output, one_of};
use crate::output::complain;
use crate::puzzle_file::{Portion, PuzzleFile};
use crate::tally::Exit;
use crate::{input, pipeline};

#[derive(Args)]
#[command(after_help = "Without --seed, the one that was drawn is reported on standard error.")]
pub(crate) struct Options {
    #[command(flatten)]
    order: OrderOptions,
    #[command(flatten)]
    run: GenerateOptions,
    /// The format; json and csv add solutions and ratings [default: by the ending after -o, or
    /// text, or json for a variant that is piped or saved]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    #[arg(value_parser = one_of(Writer::FORMATS, Format::name))]
    to: Option<Format>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    engine: Engine,
}

impl Options {
    pub(super) fn run(self) -> Result<Exit> {
        let mut left = self.run.numbers()?;
        let order = self.order()?;
        // A variant's drawing cannot be read back, so by default it goes only to a person.
        let is_seen = self.output.path.is_none() && stdout().is_terminal();
        let usual = if order.is_variant() && !is_seen { Format::Json } else { Format::Text };
        let format = self.to.or(self.output.format()).unwrap_or(usual);
        let interrupt = Interrupt::watch();
        let generator = self.generator(&order, format, &interrupt.cancel)?;
        let sink = self.output.open()?;
        self.warn_of_no_boxes(order.kind());
        let columns = ["solution", "rating", "level", "hardest", "effort"];
        let writer = Writer::new(format)?.with_style(sink.style()).with_columns(&columns);
        let shape = (format, sink.style());
        let mut run = Run::new(&self, PuzzleFile::new(sink), &writer, &interrupt.cancel);

        let next = |most| pipeline::next_numbers(&mut left, most);
        let work = |numbers: Range<u64>| {
            let made = numbers.clone().zip(generator.puzzles(numbers));
            let made: Vec<_> =
                made.map(|(number, made)| self.write(number, made, &writer, shape)).collect();
            (made.len(), made)
        };
        let ended = pipeline::run(self.engine.threads(), next, work, |made| run.emit(made));
        run.close(ended)
    }

    fn order(&self) -> Result<Order> {
        let mut order = self.order.clone();
        order.pattern =
            order.pattern.as_deref().map(input::file_or_text).transpose()?.map(|it| it.to_string());
        Ok(order.try_into()?)
    }

    fn generator(&self, order: &Order, format: Format, cancel: &Cancel) -> Result<Generator> {
        let mut run = self.run.clone();
        run.rate = matches!(format, Format::Json | Format::Csv);
        let (generator, seed) = run.generator(order, &self.engine.solver())?;
        if run.seed.is_none() {
            let _ = writeln!(stderr(), "seed {seed}");
        }
        Ok(generator.with_budget(self.engine.settings.budget().with_cancel(cancel)))
    }

    /// A size that is prime cannot be cut into boxes, and `3x3` is more often meant as the box.
    fn warn_of_no_boxes(&self, kind: Kind) {
        let OrderOptions { size, r#box, jigsaw, .. } = self.order;
        let (Kind::Sudoku, Some((size, _)), None, false) = (kind, size, r#box, jigsaw) else {
            return;
        };
        if size > 1 && (2..size).all(|factor| !size.is_multiple_of(factor)) {
            let tip = match size {
                ..=5 => format!("for boxes of {size}x{size} use --box {size}x{size}"),
                _ => "--jigsaw gives it regions".to_owned(),
            };
            complain(format_args!(
                "a {size}x{size} board has no boxes, so this is a Latin square; {tip}"
            ));
        }
    }

    fn write(
        &self,
        number: u64,
        made: Result<Generated, Unmet>,
        writer: &Writer,
        (format, style): (Format, Style),
    ) -> Result<Made> {
        let made = match made {
            Ok(made) => made,
            Err(why) => return Ok(Made::Nothing(number, why)),
        };
        let fingerprint = self.run.distinct.then(|| Fingerprint::of(&made.puzzle));
        let tip = match made.puzzle.kind() {
            Kind::Skyscrapers => {
                "; json and text hold any Skyscrapers, and with --clues all and \
                --size 5 or less few need a given tower"
            }
            _ => "; json holds any puzzle",
        };
        let text = match (&made.puzzle, format) {
            (puzzle @ Puzzle::Variant(_), Format::Text) => {
                let board = Drawing::new(puzzle).with_style(style).to_string();
                format!("# {number}\n{}\n", board.trim_end_matches('\n'))
            }
            (puzzle @ Puzzle::Variant(_), Format::Line) => puzzle.to_line() + "\n",
            _ => writer.generated(made).map_err(|loss| anyhow!("puzzle {number}: {loss}{tip}"))?,
        };
        Ok(Made::Puzzle(text, fingerprint))
    }
}

enum Made {
    Puzzle(String, Option<Fingerprint>),
    Nothing(u64, Unmet),
}

/// The end of the pipeline, where the puzzles arrive in order.
struct Run<'a> {
    options: &'a Options,
    file: PuzzleFile,
    writer: &'a Writer,
    cancel: &'a Cancel,
    seen: HashSet<Fingerprint>,
    arrived: u64,
    repeats: u64,
    started: Instant,
}

impl<'a> Run<'a> {
    fn new(options: &'a Options, file: PuzzleFile, writer: &'a Writer, cancel: &'a Cancel) -> Self {
        let (seen, started) = (HashSet::new(), Instant::now());
        Self { options, file, writer, cancel, seen, arrived: 0, repeats: 0, started }
    }

    fn emit(&mut self, job: Vec<Result<Made>>) -> Result<()> {
        ensure!(!self.cancel.is_cancelled(), "interrupted");
        let mut portion = Portion::default();
        let added = job.into_iter().try_for_each(|made| self.add(made?, &mut portion));
        portion.successes = portion.texts.len() as u64;
        portion.share = Some(self.arrived as f64 / self.options.run.count as f64);
        let outcome = self.file.write(portion, self.writer).and(added);
        // Stop the other threads, whose puzzles would not be written.
        outcome.inspect_err(|_| self.cancel.cancel())
    }

    fn add(&mut self, made: Made, portion: &mut Portion) -> Result<()> {
        self.arrived += 1;
        match made {
            Made::Puzzle(text, fingerprint) => {
                match fingerprint.is_none_or(|it| self.seen.insert(it)) {
                    true => portion.texts.push(text),
                    false => self.repeats += 1,
                }
            }
            Made::Nothing(number, Unmet::Stopped) => {
                portion.failures.push(format!("puzzle {number}: unknown, as the time ran out"));
            }
            // If the first cannot be made, the rest would only take as long to say the same.
            Made::Nothing(_, why) if self.arrived == 1 => return Err(why.into()),
            Made::Nothing(number, why) => portion.failures.push(format!("puzzle {number}: {why}")),
        }
        Ok(())
    }

    fn close(self, ended: Result<()>) -> Result<Exit> {
        if let Err(error) = ended {
            self.file.abandon(self.writer)?;
            complain(error.downcast::<Unmet>()?);
            return Ok(Exit::Shortfall);
        }
        let (made, has_failures) = (HumanCount(self.file.successes), self.file.has_failures);
        self.file.finish(self.writer)?;
        if self.options.run.count > 1 {
            let seconds = self.started.elapsed().as_secs_f64();
            let repeats = format!("; repeats dropped: {}", HumanCount(self.repeats));
            let repeats = if self.options.run.distinct { &*repeats } else { "" };
            let _ = writeln!(stderr(), "{made} puzzles in {seconds:.2} s{repeats}");
        }
        Ok(if has_failures { Exit::Shortfall } else { Exit::Success })
    }
}
