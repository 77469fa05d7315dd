//! The figures of a benchmark, as a table, CSV or JSON.

use std::io::Write;
use std::time::Duration;

use anyhow::Result;
use pencilmark::format::csv_cell;
use serde::Serialize;

use super::set::{Method, Run};
use crate::options::Form;

/// One program on one file. Times are microseconds per puzzle, by the wall clock.
#[derive(Clone, Default, Serialize)]
pub(super) struct Row {
    file: String,
    /// `library` for solving alone, `pencilmark` for the whole process, or a peer's name.
    program: String,
    puzzles: usize,
    runs: usize,
    /// The median, least and greatest time of the runs.
    pub(super) median_us: f64,
    min_us: f64,
    max_us: f64,
    /// The range as a share of the median.
    spread: f64,
    /// This program's median over that of the whole `pencilmark` process.
    ratio: Option<f64>,
    /// The mean, median and worst time of the puzzles, each solved on its own.
    single_mean_us: Option<f64>,
    single_median_us: Option<f64>,
    worst_us: Option<f64>,
    /// The nodes and guesses of all the puzzles together.
    nodes: Option<u64>,
    guesses: Option<u64>,
    mode: Option<&'static str>,
    threads: Option<usize>,
    results: Option<String>,
}

fn rounded(number: f64) -> f64 {
    (number * 1000.0).round() / 1000.0
}

fn micros(time: Duration, puzzles: usize) -> f64 {
    rounded(time.as_secs_f64() * 1e6 / puzzles as f64)
}

fn median(sorted: &[Duration]) -> Duration {
    (sorted[(sorted.len() - 1) / 2] + sorted[sorted.len() / 2]) / 2
}

impl Row {
    /// From the time of each run, of which there is at least one.
    pub(super) fn new(file: &str, program: &str, puzzles: usize, times: &[Duration]) -> Self {
        let mut times = times.to_vec();
        times.sort_unstable();
        let (min, median, max) = (times[0], median(&times), times[times.len() - 1]);
        Self {
            file: file.to_owned(),
            program: program.to_owned(),
            puzzles,
            runs: times.len(),
            median_us: micros(median, puzzles),
            min_us: micros(min, puzzles),
            max_us: micros(max, puzzles),
            spread: rounded((max - min).div_duration_f64(median.max(Duration::from_nanos(1)))),
            ..Self::default()
        }
    }

    /// Adds what only the library can tell. `alone` is each puzzle's own time, shortest first.
    pub(super) fn with_details(self, method: &Method, run: &Run, alone: &[Duration]) -> Self {
        Self {
            single_mean_us: Some(micros(alone.iter().sum(), alone.len())),
            single_median_us: Some(micros(median(alone), 1)),
            worst_us: alone.last().map(|&worst| micros(worst, 1)),
            nodes: Some(run.nodes),
            guesses: Some(run.guesses),
            mode: Some(if method.logic_only { "logic-only" } else { "search" }),
            threads: Some(method.threads),
            results: Some(run.tally.to_string()),
            ..self
        }
    }

    pub(super) fn compared_with(self, our_median_us: f64) -> Self {
        Self { ratio: Some(rounded(self.median_us / our_median_us)), ..self }
    }

    fn cells(&self) -> [String; HEADINGS.len()] {
        let each = |total: u64| format!("{:.1}", total as f64 / self.puzzles as f64);
        [
            self.file.clone(),
            self.program.clone(),
            self.puzzles.to_string(),
            time(self.median_us),
            format!("{:.0}%", self.spread * 100.0),
            self.worst_us.map(time).unwrap_or_default(),
            self.nodes.map(each).unwrap_or_default(),
            self.guesses.map(each).unwrap_or_default(),
            self.ratio.map(|ratio| format!("{ratio:.2}x")).unwrap_or_default(),
            self.results.clone().unwrap_or_default(),
        ]
    }
}

const HEADINGS: [&str; 10] = [
    "file", "program", "puzzles", "median", "spread", "worst", "nodes", "guesses", "ratio",
    "results",
];

fn time(micros: f64) -> String {
    match micros {
        ..1e3 => format!("{micros:.2} us"),
        ..1e6 => format!("{:.2} ms", micros / 1e3),
        _ => format!("{:.2} s", micros / 1e6),
    }
}

pub(super) fn write(rows: &[Row], form: Form) -> Result<Vec<u8>> {
    let mut out = Vec::new();
    match form {
        Form::Json => {
            for row in rows {
                writeln!(out, "{}", serde_json::to_string(row)?)?;
            }
        }
        Form::Csv => {
            let mut writer = csv::Writer::from_writer(&mut out);
            for row in rows {
                let (file, program) = (csv_cell(&row.file).into(), csv_cell(&row.program).into());
                writer.serialize(Row { file, program, ..row.clone() })?;
            }
            writer.flush()?;
        }
        Form::Text | Form::Line => table(rows, &mut out)?,
    }
    Ok(out)
}

fn table(rows: &[Row], out: &mut Vec<u8>) -> Result<()> {
    let lines: Vec<_> =
        [HEADINGS.map(String::from)].into_iter().chain(rows.iter().map(Row::cells)).collect();
    let width =
        |column: usize| lines.iter().map(|cells| cells[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..HEADINGS.len()).map(width).collect();
    for cells in &lines {
        let padded =
            cells.iter().zip(&widths).enumerate().map(|(column, (cell, &width))| match column {
                2..=8 => format!("{cell:>width$}"),
                _ => format!("{cell:width$}"),
            });
        writeln!(out, "{}", padded.collect::<Vec<_>>().join("  ").trim_end())?;
    }
    Ok(())
}
