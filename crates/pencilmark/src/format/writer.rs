//! Puzzles as text, one record at a time.

use serde::Serialize;
use serde_json::Value;

use super::formats::{
    clues, csv, fpuzzles, iss, line, opensudoku, puz, puzzlink, sdk, sudokupad, tatham, text,
};
use super::unwritable::{Unwritable, lacks};
use super::{Format, Record};
use crate::ground::grid::symbol;
use crate::{Puzzle, Style};

/// Writes records in one format. A file is the [`head`](Self::head), each record with the
/// [`separator`](Self::separator) between them, and the [`foot`](Self::foot).
///
/// It has no state, so the records of one file may be written on many threads. Only JSON and CSV
/// keep ids and extra fields; all else that a format cannot hold is an error.
///
/// ```
/// use pencilmark::format::{Format, Writer, read};
///
/// let records: Result<Vec<_>, _> = read("2x2:a1d2b3d3a").into_iter().collect();
/// assert_eq!(Writer::new(Format::Line)?.file(&records?)?, ".1....2..3....3.\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Writer {
    format: Format,
    style: Style,
    columns: Vec<String>,
}

#[derive(Serialize)]
struct Extended<'a, T> {
    #[serde(flatten)]
    record: &'a Record,
    #[serde(flatten)]
    extra: T,
}

impl Writer {
    /// The formats that can be written.
    pub const FORMATS: &'static [Format] = &[
        Format::Json,
        Format::Line,
        Format::Text,
        Format::Csv,
        Format::Puz,
        Format::Sdk,
        Format::Clues,
        Format::Puzzlink,
        Format::Tatham,
        Format::OpenSudoku,
        Format::Fpuzzles,
        Format::SudokuPad,
        Format::Iss,
    ];

    /// A writer of one of the [`FORMATS`](Self::FORMATS).
    pub fn new(format: Format) -> Result<Self, Unwritable> {
        match Self::FORMATS.contains(&format) {
            true => Ok(Self { format, style: Style::Ascii, columns: Vec::new() }),
            false => Err(Unwritable(format!("the format {format} is read but not written"))),
        }
    }

    /// Draws boards in this style.
    #[must_use]
    pub fn with_style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// In CSV, adds a column for each of these extra fields, after `id,kind,puzzle`.
    #[must_use]
    pub fn with_columns(self, columns: &[&str]) -> Self {
        Self { columns: columns.iter().map(|&name| name.to_owned()).collect(), ..self }
    }

    /// What stands before the first record.
    pub fn head(&self) -> String {
        let extra = self.columns.iter().map(String::as_str);
        match self.format {
            Format::Csv => csv::write_row(["id", "kind", "puzzle"].into_iter().chain(extra)) + "\n",
            Format::OpenSudoku => opensudoku::HEAD.to_owned(),
            _ => String::new(),
        }
    }

    /// What stands between two records.
    pub fn separator(&self) -> &'static str {
        if matches!(self.format, Format::Text | Format::Puz | Format::Sdk) { "\n" } else { "" }
    }

    /// What stands after the last record.
    pub fn foot(&self) -> &'static str {
        if self.format == Format::OpenSudoku { opensudoku::FOOT } else { "" }
    }

    /// One record, as whole lines.
    pub fn record(&self, record: &Record) -> Result<String, Unwritable> {
        self.record_with(record, ())
    }

    /// One record with the fields of `extra`, a struct or a map. JSON gets them all, and CSV those
    /// that have a [column](Self::with_columns), with a grid as one line of cells.
    pub fn record_with(
        &self,
        record: &Record,
        extra: impl Serialize,
    ) -> Result<String, Unwritable> {
        let (format, puzzle) = (self.format, &record.puzzle);
        let failed = |error: serde_json::Error| Unwritable(error.to_string());
        let is_strict = matches!(puzzle, Puzzle::Hitori(hitori) if !hitori.spare_shading());
        let text = match format {
            Format::Json => Ok(serde_json::to_string(&Extended { record, extra }).map_err(failed)?),
            Format::Csv => Ok(self.row(record, &serde_json::to_value(extra).map_err(failed)?)),
            Format::Fpuzzles => fpuzzles::write(puzzle, reread),
            Format::SudokuPad => sudokupad::write(puzzle, reread),
            Format::Iss => iss::write(puzzle),
            Format::Tatham if !is_strict => tatham::write(puzzle),
            _ if matches!(puzzle, Puzzle::Variant(_)) => Err(lacks(what_varies(puzzle))),
            Format::Text => {
                text::write(puzzle, self.style, reread).map(|board| heading(record) + &board)
            }
            _ if is_strict => Err(lacks("a Hitori with no spare shading")),
            Format::Puz => puz::write(puzzle),
            Format::Sdk => sdk::write(puzzle, reread),
            Format::Clues => clues::write(puzzle),
            Format::Puzzlink => puzzlink::write(puzzle),
            Format::OpenSudoku => opensudoku::write(puzzle),
            _ => line::write(puzzle, reread),
        };
        let lost = |Unwritable(what)| Unwritable(format!("the format {format} cannot hold {what}"));
        text.map(|text| text + "\n").map_err(lost)
    }

    /// A whole file.
    pub fn file<'a>(
        &self,
        records: impl IntoIterator<Item = &'a Record>,
    ) -> Result<String, Unwritable> {
        let records = records.into_iter().map(|record| self.record(record));
        let records: Vec<String> = records.collect::<Result<_, _>>()?;
        Ok(self.head() + &records.join(self.separator()) + self.foot())
    }

    fn row(&self, record: &Record, extra: &Value) -> String {
        let id = record.id.as_ref().map_or("", |id| id.as_str());
        let puzzle = record.puzzle.to_line();
        let extra: Vec<String> = self.columns.iter().map(|name| cell(&extra[name])).collect();
        let cells = [id, record.puzzle.kind().name(), &puzzle];
        csv::write_row(cells.into_iter().chain(extra.iter().map(String::as_str)))
    }
}

fn what_varies(puzzle: &Puzzle) -> String {
    match puzzle {
        Puzzle::Variant(variant) if !variant.constraints().is_empty() => {
            variant.constraints()[0].label(0)
        }
        _ => "a square with no boxes".to_owned(),
    }
}

/// A record's id as a comment. It is a stranger's text, and must not be able to steer a terminal.
fn heading(record: &Record) -> String {
    let comment = |id: &super::Id| format!("# {}\n", id.as_str().replace(char::is_control, " "));
    record.id.as_ref().map(comment).unwrap_or_default()
}

fn cell(value: &Value) -> String {
    match (value, serde_json::from_value::<Vec<Vec<u8>>>(value.clone())) {
        (_, Ok(rows)) => rows.into_iter().flatten().map(symbol).collect(),
        (Value::Null, _) => String::new(),
        (Value::String(text), _) => text.clone(),
        _ => value.to_string(),
    }
}

fn reread(text: &str) -> Option<Puzzle> {
    text.parse().ok()
}

impl Puzzle {
    /// The shortest spelling that a table's cell can hold: a line of cells, a clue string, a
    /// puzz.link address, or else the JSON record. `str::parse` gives the same puzzle back.
    pub fn to_line(&self) -> String {
        let is_conventional = !matches!(self, Self::Hitori(hitori) if !hitori.spare_shading());
        // With no blank, a spreadsheet would take the line for a number and round it.
        let line = line::write(self, reread).ok().filter(|line| line.matches('.').count() > 1);
        let short = line.or_else(|| clues::write(self).ok()).or_else(|| puzzlink::write(self).ok());
        short
            .filter(|_| is_conventional)
            .unwrap_or_else(|| serde_json::to_string(self).unwrap_or_default())
    }
}
