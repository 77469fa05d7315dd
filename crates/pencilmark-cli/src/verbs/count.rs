//! `count`: how many solutions, or with `--list` each of them as it is found.

use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::Args;
use pencilmark::format::{Batch, Record};
use pencilmark::{Count, Drawing, Puzzle, Solution, Solver, Status, Style};

use crate::options::{Common, Form};
use crate::page::Page;
use crate::stream::{self, Job, Jobs, Printer, Verb};
use crate::tally::Exit;

#[derive(Args)]
pub(crate) struct Options {
    /// Stop at this many; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    limit: u64,
    /// Print each solution as it is found
    #[arg(long)]
    list: bool,
    #[command(flatten)]
    common: Common,
}

impl Options {
    pub(super) fn run(self) -> Result<Exit> {
        let limit = (self.limit > 0).then_some(self.limit);
        let counter = Counter { solver: self.common.engine.solver(), limit };
        if self.list { counter.list_all(&self.common) } else { stream::run(&self.common, &counter) }
    }
}

struct Counter {
    solver: Solver,
    limit: Option<u64>,
}

impl Verb for Counter {
    type Answer = Count;

    const COLUMNS: &'static [&'static str] = &["count", "exact"];

    fn answer(&self, puzzle: &Puzzle) -> Count {
        self.solver.count(puzzle, self.limit)
    }

    fn status(&self, count: &Count) -> Status {
        count.status
    }

    fn succeeded(&self, status: Status) -> bool {
        status != Status::Unknown
    }

    fn line(&self, count: &Count) -> String {
        match count.status {
            Status::Unknown => count.status.to_string(),
            _ => format!("{}{}", count.count, if count.exact { "" } else { "+" }),
        }
    }

    fn text(&self, _: &Puzzle, count: &Count, _: Style) -> String {
        summary(count)
    }

    fn columns(&self, count: &Count) -> Vec<String> {
        vec![count.count.to_string(), count.exact.to_string()]
    }
}

fn summary(&Count { status, count, exact, .. }: &Count) -> String {
    let solutions = if count == 1 { "solution" } else { "solutions" };
    match (exact, status) {
        (true, _) => format!("{count} {solutions}\n"),
        (false, Status::Unknown) => format!("unknown: out of time after {count} {solutions}\n"),
        (false, _) => format!("more than {count} {solutions}\n"),
    }
}

impl Counter {
    /// One puzzle at a time, since a list can be longer than memory.
    fn list_all(&self, common: &Common) -> Result<Exit> {
        let mut printer = Printer::new(common.output.open()?);
        let mut jobs = Jobs::new(common, &printer.sink);
        while let Some(Job { batch, mut page, is_first, share }) = jobs.next(1) {
            match page.form {
                Form::Csv if is_first => page.bytes.extend(b"id,status,number,solution,reason\n"),
                Form::Line if !is_first && batch.is_ok() => page.bytes.push(b'\n'),
                _ => {}
            }
            match batch.map(Batch::into_records) {
                Err(error) => page.unreadable(&error),
                Ok(records) => {
                    for record in &records {
                        match record {
                            Ok(record) => self.list(record, &mut page, &mut printer)?,
                            Err(error) => page.invalid::<Self>(error)?,
                        }
                    }
                }
            }
            printer.print(&page, share)?;
        }
        printer.finish()
    }

    fn list(&self, record: &Record, page: &mut Page, printer: &mut Printer) -> Result<()> {
        open_list(record, page)?;
        let mut solutions = self.solver.solutions(&record.puzzle);
        let mut due = Instant::now();
        for (number, solution) in (1..=self.limit.unwrap_or(u64::MAX)).zip(&mut solutions) {
            list_item(record, number, &solution, page)?;
            if page.bytes.len() > 1 << 16 || Instant::now() >= due {
                printer.print(page, None)?;
                page.bytes.clear();
                due = Instant::now() + Duration::from_millis(50);
            }
        }
        let count = solutions.into_count();
        page.tally.add(count.status, self.succeeded(count.status));
        close_list(record, &count, page)
    }
}

fn open_list(record: &Record, page: &mut Page) -> Result<()> {
    match (page.form, &record.id) {
        (Form::Json, Some(id)) => {
            write!(page.bytes, r#"{{"id":{},"solutions":["#, serde_json::to_string(id)?)?
        }
        (Form::Json, None) => write!(page.bytes, r#"{{"solutions":["#)?,
        (Form::Text, id) => page.text(id.as_ref(), "")?,
        (Form::Line | Form::Csv, _) => {}
    }
    Ok(())
}

fn list_item(record: &Record, number: u64, solution: &Solution, page: &mut Page) -> Result<()> {
    match page.form {
        Form::Line => writeln!(page.bytes, "{}", solution.to_line())?,
        Form::Json => {
            page.bytes.extend((number > 1).then_some(b','));
            serde_json::to_writer(&mut page.bytes, solution)?;
        }
        Form::Csv => {
            let columns = vec![number.to_string(), solution.to_line()];
            page.csv(record.id.as_ref(), Status::Solved, columns, "")?;
        }
        Form::Text => {
            let board = Drawing::new(&record.puzzle).with_style(page.style);
            writeln!(page.bytes, "{}", board.with_answer(solution))?;
        }
    }
    Ok(())
}

fn close_list(record: &Record, count: &Count, page: &mut Page) -> Result<()> {
    let needs_word = matches!(count.status, Status::None | Status::Unknown);
    match page.form {
        Form::Json => {
            writeln!(page.bytes, "],{}", serde_json::to_string(count)?.trim_start_matches('{'))?
        }
        Form::Text => page.bytes.extend(summary(count).bytes()),
        Form::Line if needs_word => writeln!(page.bytes, "{}", count.status)?,
        Form::Csv if needs_word => {
            page.csv(record.id.as_ref(), count.status, vec![String::new(); 2], "")?
        }
        Form::Line | Form::Csv => {}
    }
    Ok(())
}
