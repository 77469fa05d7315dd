//! `generate`: new puzzles, each with one solution.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io::{Write, stderr};
use std::ops::Range;
use std::time::Instant;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use indicatif::HumanCount;
use pencilmark::format::{Format, Record, Writer};
use pencilmark::{Cancel, Difficulty, Fingerprint, Generated, Generator, Kind, Level, Order};
use pencilmark::{Solution, Symmetry, Unmet};
use serde::Serialize;

use crate::interrupt::Interrupt;
use crate::options::{Engine, Output, one_of};
use crate::output::complain;
use crate::puzzle_file::{Portion, PuzzleFile};
use crate::tally::Exit;
use crate::{input, pipeline};

#[derive(Args)]
pub(crate) struct Options {
    #[command(flatten)]
    wish: Wish,
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The same seed and options give the same puzzles [default: from the system, and reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The number of the first puzzle, to split a job across machines
    #[arg(long, value_name = "N", default_value_t = 0)]
    start: u64,
    /// Drop each puzzle that is an earlier one turned, mirrored or relabelled
    #[arg(long)]
    distinct: bool,
    /// The format; json and csv add solutions and ratings [default: by the ending after -o, or text]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    #[arg(value_parser = one_of(Writer::FORMATS, Format::name))]
    to: Option<Format>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    engine: Engine,
}

/// An order as it was typed. The library reads it, as it does for every front end.
#[derive(Args, Serialize)]
struct Wish {
    /// The kind of puzzle
    #[arg(ignore_case = true, value_parser = one_of(Kind::ALL, Kind::name))]
    kind: Kind,
    /// The size of the board [default: 9 for Sudoku, 6 for Skyscrapers, 10 for Hitori]
    #[arg(long, value_name = "N|RxC")]
    size: Option<String>,
    /// Puzzles of this level
    #[arg(long, ignore_case = true, value_parser = one_of(Level::ALL, Level::name))]
    level: Option<Level>,
    /// Puzzles rated from A to B, such as 3.0-4.2
    #[arg(long, value_name = "A-B")]
    rating: Option<String>,
    /// Puzzles for practising a technique, such as x-wing
    #[arg(long, value_name = "NAME")]
    technique: Option<String>,
    /// The symmetry of the clues [default: rot180 for Sudoku, none for Skyscrapers]
    #[arg(long, ignore_case = true, value_parser = one_of(Symmetry::ALL, Symmetry::name))]
    symmetry: Option<Symmetry>,
    /// Sudoku: the rows and columns of a box
    #[arg(long, value_name = "RxC")]
    r#box: Option<String>,
    /// Sudoku: random regions in place of boxes
    #[arg(long)]
    jigsaw: bool,
    /// Sudoku: each digit once on both diagonals too
    #[arg(long)]
    diagonal: bool,
    /// Sudoku: the cells to give, row by row, with . or 0 for an empty one
    #[arg(long, value_name = "FILE_OR_TEXT")]
    #[serde(skip)]
    pattern: Option<String>,
    /// Skyscrapers: every clue round the edge, or only those needed [default: fewest]
    #[arg(long, value_parser = ["all", "fewest"], ignore_case = true)]
    clues: Option<String>,
}

impl Wish {
    fn order(&self) -> Result<Order> {
        let mut fields = serde_json::to_value(self)?;
        if let Some(pattern) = &self.pattern {
            fields["pattern"] = input::file_or_text(pattern)?.into();
        }
        Ok(serde_json::from_value(fields)?)
    }

    /// A size that is prime cannot be cut into boxes, and `3x3` is more often meant as the box.
    fn warn_of_no_boxes(&self) {
        let side = self.size.as_deref().and_then(|size| size.split(['x', 'X', '×']).next());
        let Some(size) = side.and_then(|side| side.trim().parse::<usize>().ok()) else { return };
        let is_prime = size > 1 && (2..size).all(|factor| !size.is_multiple_of(factor));
        if self.kind == Kind::Sudoku && is_prime && self.r#box.is_none() && !self.jigsaw {
            let tip = match size {
                ..=5 => format!("for boxes of {size}x{size} use --box {size}x{size}"),
                _ => "--jigsaw gives it regions".to_owned(),
            };
            complain(format_args!(
                "a {size}x{size} board has no boxes, so this is a Latin square; {tip}"
            ));
        }
    }
}

impl Options {
    pub(super) fn run(self) -> Result<Exit> {
        let end =
            self.start.checked_add(self.count).context("--start plus --count is too large")?;
        let format = self.to.or(self.output.format()).unwrap_or(Format::Text);
        // Declared before the file, so that a draft is gone when the signal ends the process.
        let interrupt = Interrupt::watch()?;
        let generator = self.generator(format, &interrupt.cancel)?;
        let sink = self.output.open()?;
        self.wish.warn_of_no_boxes();
        let columns = ["solution", "rating", "level", "hardest", "effort"];
        let writer = Writer::new(format)?.with_style(sink.style()).with_columns(&columns);
        let mut run = Run::new(&self, PuzzleFile::new(sink), &writer, &interrupt.cancel);

        let mut left = self.start..end;
        let next = |most: usize| {
            let job = left.start..left.end.min(left.start.saturating_add(most as u64));
            left.start = job.end;
            Some(job).filter(|job| !job.is_empty())
        };
        let work = |numbers: Range<u64>| {
            let made = numbers.clone().zip(generator.puzzles(numbers));
            let made: Vec<_> =
                made.map(|(number, made)| self.write(number, made, &writer)).collect();
            (made.len(), made)
        };
        let ended = pipeline::run(self.engine.threads(), next, work, |made| run.emit(made));
        run.close(ended)
    }

    fn generator(&self, format: Format, cancel: &Cancel) -> Result<Generator> {
        // A hasher's keys come from the system. With 53 bits, JavaScript can hold the seed too.
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 11);
        let generator = Generator::new(&self.wish.order()?, seed)?;
        if self.seed.is_none() {
            let _ = writeln!(stderr(), "seed {seed}");
        }
        let budget = self.engine.budget().with_cancel(cancel);
        let rates = matches!(format, Format::Json | Format::Csv);
        Ok(generator.with_budget(budget).with_simd(self.engine.simd).with_ratings(rates))
    }

    fn write(&self, number: u64, made: Result<Generated, Unmet>, writer: &Writer) -> Result<Made> {
        #[derive(Serialize)]
        struct Answer {
            solution: Solution,
            #[serde(flatten)]
            difficulty: Option<Difficulty>,
        }
        let Generated { puzzle, solution, difficulty, .. } = match made {
            Ok(made) => made,
            Err(why) => return Ok(Made::Nothing(number, why)),
        };
        let fingerprint = self.distinct.then(|| Fingerprint::of(&puzzle));
        let record = Record::new(puzzle).with_id(Some(number.into()));
        let text = writer.record_with(&record, Answer { solution, difficulty });
        let tip = match self.wish.kind {
            Kind::Skyscrapers => {
                "; json and text hold any Skyscrapers, and with --clues all and \
                --size 5 or less few need a given tower"
            }
            _ => "; json holds any puzzle",
        };
        let text = text.map_err(|loss| anyhow!("puzzle {number}: {loss}{tip}"))?;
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
        portion.share = Some(self.arrived as f64 / self.options.count as f64);
        let outcome = self.file.write(portion, self.writer).and(added);
        // The other threads may be deep in puzzles that no one will see.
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
        if self.options.count > 1 {
            let seconds = self.started.elapsed().as_secs_f64();
            let repeats = format!("; repeats dropped: {}", HumanCount(self.repeats));
            let repeats = if self.options.distinct { &*repeats } else { "" };
            let _ = writeln!(stderr(), "{made} puzzles in {seconds:.2} s{repeats}");
        }
        Ok(if has_failures { Exit::Shortfall } else { Exit::Success })
    }
}
