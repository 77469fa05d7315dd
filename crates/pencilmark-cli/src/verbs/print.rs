//! `print`: pages of puzzles, as SVG or PDF.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use pencilmark::format::{Batch, Record};
use pencilmark::{Book, Level, Paper, Puzzle, Solver, Status, Verdict};

use crate::draft::Draft;
use crate::input::Feed;
use crate::options::{Engine, Input, Output, one_of};
use crate::output::complain;
use crate::pipeline;
use crate::progress::Progress;
use crate::remedy::refusal;
use crate::tally::{Exit, Tally};

/// A book is held in memory until it is whole.
const MOST_PUZZLES: u64 = 20_000;
/// A font is held in memory too. One for Chinese, Japanese and Korean has some 20 MiB.
const MOST_FONT_MIB: u64 = 64;

#[derive(Args)]
#[command(
    after_help = "The name after -o ends in .pdf or .svg. An SVG holds all pages, one below \
    another, unless the name has {} for the page number. With no -o, SVG goes to standard output."
)]
pub(crate) struct Options {
    /// Puzzles on a page, from 1 to 6
    #[arg(long, value_name = "N", default_value_t = 2)]
    per_page: usize,
    /// Add pages with the solutions
    #[arg(long)]
    solutions: bool,
    /// The heading of each page
    #[arg(long, default_value = "Puzzles")]
    title: String,
    /// The size of the pages
    #[arg(long, default_value = "a4", ignore_case = true, value_parser = one_of(Paper::ALL, Paper::name))]
    paper: Paper,
    /// A TrueType or OpenType font to embed in a PDF, in place of Noto Sans
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    engine: Engine,
}

/// A puzzle with what is printed about it.
struct Entry {
    record: Record,
    verdict: Verdict,
    level: Option<Level>,
}

impl Entry {
    /// Whether it has one solution, and a level if puzzles like it are rated.
    fn is_sound(&self) -> bool {
        self.level.is_some()
            || !is_rated(&self.record.puzzle) && self.verdict.status() == Status::Unique
    }
}

fn is_rated(puzzle: &Puzzle) -> bool {
    !matches!(puzzle, Puzzle::Variant(_))
}

impl Options {
    pub(super) fn run(self) -> Result<Exit> {
        let started = Instant::now();
        let is_pdf = self.is_pdf()?;
        let font = self.font.as_deref().map(read_font).transpose()?;
        let mut book =
            Book::new(&self.title).with_paper(self.paper).with_per_page(self.per_page)?;
        let tally = self.fill(&mut book)?;

        let name = self.output.path.as_ref().and_then(|path| path.to_str()).unwrap_or_default();
        let mut drafts = Vec::new();
        if is_pdf {
            drafts.extend(write(&self.output, &book.to_pdf(font.as_deref())?)?);
        } else if name.contains("{}") {
            for (number, page) in (1..).zip(book.to_svg_pages()) {
                let path = Some(name.replace("{}", &format!("{number:03}")).into());
                drafts.extend(write(&Output { path }, page.as_bytes())?);
            }
        } else {
            drafts.extend(write(&self.output, book.to_svg().as_bytes())?);
        }
        Draft::publish(&drafts)?;
        Ok(tally.close(started.elapsed()))
    }

    fn is_pdf(&self) -> Result<bool> {
        let Some(path) = self.output.path.as_ref().filter(|path| path.as_os_str() != "-") else {
            return Ok(false);
        };
        match path.extension().map(|ending| ending.to_ascii_lowercase()) {
            Some(ending) if ending == "pdf" || ending == "svg" => Ok(ending == "pdf"),
            _ => bail!("{}: the name after -o must end in .pdf or .svg", path.display()),
        }
    }

    /// An improper puzzle is printed with no level and a warning; a bad record is left out.
    fn fill(&self, book: &mut Book) -> Result<Tally> {
        let (mut feed, solver) = (Feed::new(&self.input).with_lines(), self.engine.solver());
        let (mut tally, mut progress, mut printed) = (Tally::default(), Progress::new(), 0);
        let emit = |(name, entries): (String, Vec<Result<Entry>>)| {
            for entry in entries {
                let status = entry.as_ref().map_or(Status::Invalid, |entry| entry.verdict.status());
                let is_sound = entry.as_ref().is_ok_and(Entry::is_sound);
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
                    let lack = if is_rated(&record.puzzle) { " has no level" } else { "" };
                    let warning = format!("{name}:{line}: puzzle {printed}{lack}: {flaw}");
                    progress.around(|| complain(warning));
                }
                book.push(&record.puzzle, level, verdict.solution().filter(|_| self.solutions));
            }
            progress.update(printed, None);
            Ok(())
        };
        let work = |(batch, name)| {
            let entries = entries(&solver, batch);
            (entries.len(), (name, entries))
        };
        let next = |most| Some((feed.next_batch(most)?, feed.name().to_owned()));
        pipeline::run(self.engine.threads(), next, work, emit)?;
        ensure!(printed > 0, "there is no puzzle to print");
        Ok(tally)
    }
}

fn entries(solver: &Solver, batch: Result<Batch>) -> Vec<Result<Entry>> {
    let entry = |record: Record| {
        let verdict = solver.solve(&record.puzzle).verdict;
        let level = is_rated(&record.puzzle).then(|| solver.level(&record.puzzle).ok()).flatten();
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

fn flaw(status: Status) -> &'static str {
    match status {
        Status::None => "it has no solution",
        Status::Multiple => "it has more than one solution",
        _ => "the time ran out",
    }
}

fn read_font(path: &Path) -> Result<Vec<u8>> {
    let (name, most, mut font) = (path.display(), MOST_FONT_MIB << 20, Vec::new());
    let read = File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut font));
    let size = read.context(name.to_string())? as u64;
    ensure!(size <= most, "{name}: the font is past the limit of {MOST_FONT_MIB} MiB");
    Ok(font)
}

fn write(output: &Output, bytes: &[u8]) -> Result<Option<Draft>> {
    let mut sink = output.open_for_bytes()?;
    sink.write_all(bytes)?;
    Ok(sink.close()?)
}
