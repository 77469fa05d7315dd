//! A file of answers, separated into one for each puzzle.

use std::io::Read;

use crate::Status;
use crate::format::formats::keys::ANSWERS;
use crate::format::split::decode::{decoded, text_of};
use crate::format::split::delimited::cell;
use crate::format::split::piece::{BREAK, Piece};
use crate::format::split::rows::unfolded;
use crate::format::split::splitter::Splitter;
use crate::format::split::tidy::tidy;
use crate::format::split::token::Token;
use crate::format::split::window::Window;
use crate::format::{Id, ReadError, limits};

/// The answers to some puzzles, or the games in progress, in the order of the puzzles.
#[derive(Clone, Debug)]
pub struct Answers {
    text: String,
}

/// The part of [`Answers`] that belongs to one puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// For [`read_answer`](super::read_answer) or [`read_progress`](super::read_progress).
    pub text: String,
    /// The line that it starts on, unless it is the whole file.
    pub line: Option<usize>,
    /// The puzzle that it says it is for.
    pub id: Option<Id>,
}

impl Answer {
    fn new(text: &str, line: usize) -> Self {
        Self { text: text.to_owned(), line: Some(line), id: None }
    }
}

/// The whole text.
impl std::fmt::Display for Answers {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.text)
    }
}

impl Answers {
    /// Reads a file that is packed and encoded in any way that a file of puzzles may be.
    pub fn read(source: impl Read) -> Result<Self, ReadError> {
        let (mut bytes, most) = (Vec::new(), limits::ANSWERS);
        let cause = match decoded(source).take(most + 1).read_to_end(&mut bytes) {
            Ok(length) if length as u64 <= most => {
                return Ok(Self { text: text_of(&bytes).into_owned() });
            }
            Ok(_) => format!("longer than the limit of {} MiB", most >> 20),
            Err(error) => error.to_string(),
        };
        Err(ReadError::new(cause).unplaced())
    }

    /// An answer for each of `count` puzzles. One puzzle gets the whole text, and one line is put
    /// to every puzzle.
    pub fn one_each(&self, count: usize) -> Result<Vec<Answer>, ReadError> {
        let whole = || Answer { text: self.text.clone(), line: None, id: None };
        let (records, is_table, lines) = self.pieces();
        let found = match records {
            records if is_table && (records.len() == count || count > 1) => records,
            _ if count <= 1 => return Ok(vec![whole()]),
            records if !records.is_empty() => records,
            _ => separated(&lines, count),
        };
        match found.len() {
            answers if answers == count => Ok(found),
            1 if self.text.trim().lines().count() == 1 => Ok(vec![whole(); count]),
            answers => {
                let cause = format!(
                    "expected a board for each of the {count} puzzles, in order, but found {answers}"
                );
                Err(ReadError::new(cause).unplaced())
            }
        }
    }

    /// The rows of a table or the JSON values, whether they are rows, and all other lines.
    fn pieces(&self) -> (Vec<Answer>, bool, Vec<Answer>) {
        let (mut records, mut lines, mut columns) = (Vec::new(), Vec::new(), None);
        let (mut splitter, mut window) = (Splitter::new(ANSWERS), Window::on(&self.text));
        let mut sink = |piece: Piece<'_>| match (piece, columns) {
            (Piece::Header(header), _) => {
                // `solve --logic-only` has a column for the boards that it did not finish.
                let column = |wanted: &str| header.names.iter().position(|name| name == wanted);
                columns = Some((header.main, column("status").and(column("board")), header.id));
            }
            (Piece::Row(cells, line), Some((main, spare, id))) => {
                let filled = |column: Option<usize>| {
                    Some(cell(cells, column?)).filter(|text| !text.is_empty())
                };
                let text = filled(Some(main)).or(filled(spare)).unwrap_or_default();
                records.push(Answer { id: filled(id).map(Id::from), ..Answer::new(text, line) });
            }
            (Piece::Line(text, line), Some(_))
                if text.split([',', ';', '\t']).skip(1).any(|it| it.parse::<Status>().is_ok()) =>
            {
                records.push(Answer::new("", line));
            }
            (Piece::Line(text, line), _) => lines.push(Answer::new(text, line)),
            (Piece::Json { text, line, .. }, _) => {
                records.push(match serde_json::from_str(text).unwrap_or_default() {
                    serde_json::Value::String(text) => Answer::new(&text, line),
                    value => Answer {
                        id: value["id"]
                            .as_str()
                            .map(Id::from)
                            .or(value["id"].as_u64().map(Id::from)),
                        ..Answer::new(text, line)
                    },
                })
            }
            _ => {}
        };
        while splitter.step(&mut window, false, &mut sink).is_some() {}
        (records, columns.is_some(), lines)
    }
}

/// Plain text, cut in the first way that gives `count` answers: before each status that `solve`
/// prints, by lines, by paragraphs, or into grids of one height.
fn separated(lines: &[Answer], count: usize) -> Vec<Answer> {
    let is_empty = |index: usize| lines[index].text.trim_matches(' ').is_empty();
    let rows: Vec<usize> = (0..lines.len())
        .filter(|&index| !is_empty(index) && !is_note(&lines[index].text))
        .collect();
    let cut = |starts: Vec<usize>| {
        let ends = starts.iter().copied().skip(1).chain([lines.len()]);
        let text =
            |part: &[Answer]| part.iter().map(|line| &*line.text).collect::<Vec<_>>().join("\n");
        starts
            .iter()
            .zip(ends)
            .map(|(&start, end)| Answer { text: text(&lines[start..end]), ..lines[start].clone() })
            .collect()
    };
    let is_status = |&index: &usize| {
        lines[index].text.split(':').next().is_some_and(|it| it.parse::<Status>().is_ok())
    };
    let is_drawn = lines.iter().any(|line| line.text.trim_start().starts_with(['+', '┌']));
    let follows_gap = |&place: &usize| place == 0 || (rows[place - 1]..rows[place]).any(is_empty);
    let paragraphs: Vec<usize> =
        (0..rows.len()).filter(follows_gap).map(|place| rows[place]).collect();
    let are_whole = rows
        .iter()
        .all(|&index| lines[index].text.len() > 25 && !lines[index].text.trim().contains(' '));
    let (height, width) =
        (rows.len() / count, rows.first().map_or(0, |&first| cells_in(&lines[first].text)));
    // Too many whole grids are not bands, since each is as high as it is wide.
    let is_stack = rows.len() == height * count
        && height > 2
        && (paragraphs.len() == 1 || paragraphs.len() > count && height == width);
    let is_empty_row = |&index: &usize| lines[index].text.trim_matches([',', ';', '\t']).is_empty();
    let is_sheet = rows.len() + 1 == (height + 1) * count
        && height > 2
        && rows.iter().skip(height).step_by(height + 1).all(is_empty_row);
    match &rows[..] {
        _ if is_drawn && rows.iter().any(is_status) => {
            cut(rows.iter().copied().filter(is_status).collect())
        }
        &[only] => listed(&lines[only], count),
        _ if rows.len() == count || paragraphs.len() == 1 && are_whole => {
            rows.iter().map(|&index| lines[index].clone()).collect()
        }
        _ if is_stack || is_sheet => {
            cut(rows.iter().copied().step_by(height + usize::from(is_sheet)).collect())
        }
        _ => cut(paragraphs),
    }
}

/// The lists on one line, if they are as many as the puzzles and too long to be the rows of a grid.
fn listed(line: &Answer, count: usize) -> Vec<Answer> {
    let text = tidy(&line.text);
    let mut lists = unfolded(Token::line(&text, 1)).unwrap_or_default();
    lists.retain(|list| list.text != BREAK);
    match lists.len() == count && lists[0].symbols().count() > count {
        true => {
            lists.iter().map(|list| Answer { text: list.text.to_owned(), ..line.clone() }).collect()
        }
        false => vec![line.clone()],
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
    is_comment || is_title || line.starts_with(BREAK) || ANSWERS.contains(&name)
}

fn cells_in(row: &str) -> usize {
    row.matches(|symbol: char| symbol.is_ascii_digit() || symbol == '.').count()
}
