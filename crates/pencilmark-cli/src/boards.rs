//! The text after `--answer` or `--progress`, parted into a board for each puzzle.

use std::borrow::Cow;
use std::path::Path;

use anyhow::{Result, bail};
use pencilmark::format::{ReadError, Record};
use pencilmark::{Puzzle, Status};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::input::file_or_text;

/// What a table's column of boards is called.
const COLUMNS: [&str; 5] = ["answer", "answers", "progress", "solution", "solutions"];

pub(crate) struct Boards {
    /// The file, or the option if it held the text itself.
    name: String,
    text: String,
}

/// The part of the text that belongs to one puzzle.
#[derive(Clone)]
pub(crate) struct Board<'a> {
    name: &'a str,
    text: Cow<'a, str>,
    /// The line that it starts on, unless it is the whole text.
    line: Option<usize>,
    /// The puzzle that it says it is for.
    id: Option<String>,
}

impl Boards {
    pub(crate) fn read(option: &str, argument: &str) -> Result<Self> {
        let name = if Path::new(argument).exists() { argument } else { option };
        let text = file_or_text(argument)?.replace("\r\n", "\n").replace('\r', "\n");
        Ok(Self { name: name.to_owned(), text })
    }

    /// A board for each of `count` puzzles. One puzzle gets the whole text, and one line is put to
    /// every puzzle.
    pub(crate) fn one_each(&self, count: usize) -> Result<Vec<Board<'_>>> {
        let whole =
            Board { name: &self.name, text: self.text.as_str().into(), line: None, id: None };
        let found = match self.table() {
            Some(rows) if rows.len() == count || count > 1 => rows,
            _ if count <= 1 => return Ok(vec![whole]),
            _ => self.json(count).or_else(|| self.results()).unwrap_or_else(|| self.plain(count)),
        };
        match found.len() {
            boards if boards == count => Ok(found),
            1 if self.lines().count() == 1 => Ok(vec![whole; count]),
            boards => bail!(
                "{}: expected a board for each of the {count} puzzles, in order, but found {boards}",
                self.name
            ),
        }
    }

    fn board<'a>(&'a self, line: usize, text: impl Into<Cow<'a, str>>) -> Board<'a> {
        Board { name: &self.name, text: text.into(), line: Some(line), id: None }
    }

    /// Where a part of the text starts in it.
    fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// The lines that hold something, with their numbers.
    fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (1..).zip(self.text.lines()).filter(|(_, line)| !line.trim_matches(' ').is_empty())
    }

    /// The text cut before each of these lines.
    fn cut<'a>(&'a self, starts: impl Iterator<Item = (usize, &'a str)>) -> Vec<Board<'a>> {
        let starts: Vec<_> = starts.map(|(number, line)| (number, self.offset(line))).collect();
        let ends = starts.iter().skip(1).map(|start| start.1).chain([self.text.len()]);
        let board = |(&(line, start), end)| self.board(line, &self.text[start..end]);
        starts.iter().zip(ends).map(board).collect()
    }

    /// The cells of a table's column of boards. A title or two may stand above its header.
    fn table(&self) -> Option<Vec<Board<'_>>> {
        let under = |(number, head): (usize, &str)| {
            let delimiters = [b'\t', b';', b','].into_iter();
            let mut delimiters = delimiters.filter(|&sign| head.contains(char::from(sign)));
            delimiters.find_map(|sign| self.column(number, &self.text[self.offset(head)..], sign))
        };
        self.lines().take(3).find_map(under)
    }

    /// The same of a `table` that starts with its header, on the line `first`.
    fn column(&self, first: usize, table: &str, delimiter: u8) -> Option<Vec<Board<'_>>> {
        let table = table.trim_end_matches(['\n', ' ', '`', char::from(delimiter)]);
        let mut reader = csv::ReaderBuilder::new();
        let mut reader = reader.delimiter(delimiter).flexible(true).from_reader(table.as_bytes());
        let names = reader.headers().ok()?.clone();
        let column = |name: &str| names.iter().position(|it| it.trim().eq_ignore_ascii_case(name));
        let (boards, ids) = (COLUMNS.into_iter().find_map(column)?, column("id"));
        // `solve --logic-only` has a column for the boards that it did not finish.
        let columns = [Some(boards), column("board").filter(|_| column("status").is_some())];
        let board = |row: csv::StringRecord| {
            let cell = |column: Option<usize>| row.get(column?).filter(|cell| !cell.is_empty());
            let text = columns.into_iter().find_map(cell).unwrap_or_default().to_owned();
            let line = first + row.position().map_or(0, |position| position.line() as usize - 1);
            Board { id: cell(ids).map(str::to_owned), ..self.board(line, text) }
        };
        let has_cells = |row: &csv::Result<csv::StringRecord>| {
            !row.as_ref().is_ok_and(|row| row.len() == 1 && row[0].trim().is_empty())
        };
        reader.records().filter(has_cells).map(|row| row.ok().map(board)).collect()
    }

    /// JSON values one after another, or in one list.
    fn json(&self, count: usize) -> Option<Vec<Board<'_>>> {
        self.text.trim_start().starts_with(['{', '[']).then_some(())?;
        let values = serde_json::Deserializer::from_str(&self.text).into_iter();
        let mut values: Vec<&RawValue> = values.collect::<Result<_, _>>().ok()?;
        if let [only] = values[..] {
            let items = serde_json::from_str::<Vec<&RawValue>>(only.get()).ok();
            values = items.filter(|items| items.len() == count).unwrap_or(values);
        }
        let (mut line, mut counted) = (1, 0);
        let board = |value: &RawValue| {
            let start = self.offset(value.get());
            line += self.text[std::mem::replace(&mut counted, start)..start].matches('\n').count();
            match serde_json::from_str(value.get()).unwrap_or_default() {
                Value::String(text) => self.board(line, text),
                fields => {
                    let number = || fields["id"].as_u64().map(|id| id.to_string());
                    let id = fields["id"].as_str().map(str::to_owned).or_else(number);
                    Board { id, ..self.board(line, &self.text[start..][..value.get().len()]) }
                }
            }
        };
        Some(values.into_iter().map(board).collect())
    }

    /// What `solve` prints as text: drawings, each under its status.
    fn results(&self) -> Option<Vec<Board<'_>>> {
        let is_status =
            |line: &str| line.split(':').next().is_some_and(|it| it.parse::<Status>().is_ok());
        let is_drawn = |line: &str| line.trim_start().starts_with(['+', '┌']);
        let starts = self.lines().filter(|(_, line)| is_status(line));
        self.text
            .lines()
            .any(is_drawn)
            .then(|| self.cut(starts))
            .filter(|boards| !boards.is_empty())
    }

    /// Lines, or paragraphs, or grids of one height with nothing between them.
    fn plain(&self, count: usize) -> Vec<Board<'_>> {
        let lines: Vec<_> = self.lines().filter(|(_, line)| !is_note(line)).collect();
        let follows_gap = |&(_, line): &(usize, &str)| {
            let before = &self.text[..self.offset(line)];
            before.rsplit('\n').nth(1).is_none_or(|above| above.trim_matches(' ').is_empty())
        };
        let mut paragraphs = self.cut(self.lines().filter(follows_gap));
        paragraphs.retain(|paragraph| !paragraph.text.trim().lines().all(is_note));
        let height = lines.len() / count;
        let are_whole = lines.iter().all(|(_, line)| !line.trim().contains(' ') && line.len() > 25);
        let is_stack = paragraphs.len() == 1 && height > 2 && lines.len() == height * count;
        // Too many whole grids are not bands, since each is as high as it is wide.
        let width = lines.first().map_or(0, |(_, line)| cells_in(line));
        let are_bands =
            paragraphs.len() > count && height == width && lines.len() == height * count;
        let is_empty_row =
            |(_, line): &(usize, &str)| line.trim_matches([',', ';', '\t']).is_empty();
        let is_sheet = lines.len() + 1 == (height + 1) * count
            && height > 2
            && lines.iter().skip(height).step_by(height + 1).all(is_empty_row);
        if height == 1 && lines.len() == count || paragraphs.len() == 1 && are_whole {
            lines.iter().map(|&(number, line)| self.board(number, line)).collect()
        } else if is_stack || are_bands {
            self.cut(lines.into_iter().step_by(height))
        } else if is_sheet {
            self.cut(lines.into_iter().step_by(height + 1))
        } else {
            paragraphs
        }
    }
}

/// Whether a line is a comment, a title, a fence or a column's name. A row of a Hitori may start
/// with a shaded cell, and a row of a large Sudoku is in letters, but neither has words.
fn is_note(line: &str) -> bool {
    let is_small = |letters: &[u8]| letters.iter().all(u8::is_ascii_lowercase);
    let (bytes, name) = (line.as_bytes(), line.trim_matches([' ', '"']));
    let is_comment = line.starts_with('#') && bytes.windows(3).any(is_small);
    let is_title = line.split(' ').all(|word| word.len() < 16)
        && matches!(bytes, [b'A'..=b'Z', rest @ ..] if rest.get(..3).is_some_and(is_small));
    is_comment || is_title || line.starts_with("```") || COLUMNS.contains(&name)
}

/// How many cells a row of digits has.
fn cells_in(row: &str) -> usize {
    row.matches(|sign: char| sign.is_ascii_digit() || sign == '.').count()
}

impl Board<'_> {
    /// What `read` makes of it, or a message that says where the fault is.
    pub(crate) fn read<T>(
        &self,
        record: &Record,
        read: impl Fn(&str, &Puzzle) -> Result<T, ReadError>,
    ) -> Result<T, String> {
        let name = self.name;
        if let (Some(own), Some(id), Some(line)) = (&self.id, &record.id, self.line)
            && own.trim_start_matches('\'') != id.as_str().trim_start_matches('\'')
        {
            return Err(format!("{name}:{line}: this board is for {own:?}, not {:?}", id.as_str()));
        }
        read(&self.text, &record.puzzle).map_err(|error| match self.line {
            Some(first) => format!("{name}:{}: {}", first + error.line() - 1, error.reason()),
            None => format!("{name}: {error}"),
        })
    }
}
