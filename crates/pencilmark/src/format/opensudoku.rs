//! OpenSudoku's XML, read a tag at a time so that a collection of any length streams.

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::error::quoted;
use super::source::Window;
use super::spelling::spell;
use super::tidy::tidy;
use super::token::Token;
use super::writer::{Unwritable, lacks, plain_sudoku};
use super::{ReadError, Record, limits};
use crate::{Kind, Puzzle};

pub(super) const HEAD: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  \
                               <name>Pencilmark</name>\n";
pub(super) const FOOT: &str = "</opensudoku>\n";

/// Whether these bytes start an XML document.
pub(super) fn opens(bytes: &[u8]) -> bool {
    let line = &bytes[bytes.iter().take_while(|byte| b" \t".contains(byte)).count()..];
    let starts = |start: &&str| {
        line.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start.as_bytes()))
    };
    ["<?xml", "<opensudoku", "<!--"].iter().any(starts)
}

/// What the next piece of a document is.
pub(super) enum Piece {
    Other,
    Game(Result<Record, ReadError>),
    End,
    /// The rest of the document cannot be read.
    Broken(ReadError),
}

/// Takes the next piece of a document, or `None` if it has not all arrived.
pub(super) fn step(window: &mut Window, has_root: &mut bool) -> Option<Piece> {
    let (bytes, (line, column)) = (window.bytes(), window.place());
    let broken = |cause: String| Some(Piece::Broken(ReadError::new(cause).at(line, column)));
    if let text @ 1.. = memchr::memchr(b'<', bytes).unwrap_or(bytes.len()) {
        window.consume(text);
        return Some(Piece::Other);
    }
    let mut reader = quick_xml::Reader::from_reader(&bytes[..bytes.len().min(limits::RECORD)]);
    reader.config_mut().allow_unmatched_ends = true;
    let is = str::eq_ignore_ascii_case;
    let piece = match reader.read_event() {
        // A comment or a folder's name need not be UTF-8.
        Err(quick_xml::Error::Encoding(_)) if !bytes.starts_with(b"<game") => Piece::Other,
        Ok(Event::Eof) | Err(_) if !window.ended() && bytes.len() < limits::RECORD => return None,
        Ok(Event::Eof) => return broken("expected </opensudoku> before the end".to_owned()),
        Err(error) => return broken(format!("bad XML: {error}")),
        Ok(Event::Start(tag) | Event::Empty(tag)) => match tag.local_name().as_ref() {
            name if is(name, "opensudoku") => {
                *has_root = true;
                Piece::Other
            }
            name if !*has_root => {
                return broken(format!("expected <opensudoku>, not {}", quoted(name)));
            }
            name if is(name, "game") => Piece::Game(match game(&tag) {
                Ok(puzzle) => Ok(Record::new(puzzle).on_line(line)),
                Err(error) => Err(ReadError::new(error.reason()).at(line, column)),
            }),
            _ => Piece::Other,
        },
        Ok(Event::End(tag)) if is(tag.local_name().as_ref(), "opensudoku") => Piece::End,
        // Outside a root, a comment is no sign that XML follows.
        Ok(Event::Comment(_)) if !*has_root => Piece::End,
        Ok(_) => Piece::Other,
    };
    window.consume((reader.buffer_position() as usize).max(1));
    Some(piece)
}

fn game(tag: &BytesStart<'_>) -> Result<Puzzle, ReadError> {
    let bad = |error: &dyn std::fmt::Display| ReadError::new(format!("bad XML: {error}"));
    let data =
        tag.try_get_attribute("data").transpose().or(tag.try_get_attribute("DATA").transpose());
    let data = data.transpose().map_err(|error| bad(&error))?;
    let data = data.ok_or_else(|| ReadError::new("expected a data attribute in <game>"))?;
    let data = data.normalized_value(XmlVersion::default()).map_err(|error| bad(&error))?;
    let text = data.lines().map(tidy).collect::<Vec<_>>().join(" ");
    let cells: Vec<Token<'_>> = match Token::line(&text, 1) {
        data if data.text.contains('|') => saved_cells(data),
        data => data.signs().collect(),
    };
    if cells.len() != 81 {
        return Err(ReadError::new(format!("expected a game of 81 cells, not {}", cells.len())));
    }
    spell(&cells, 9, Default::default())?.of_kind(Kind::Sudoku).puzzle(Default::default())
}

/// A saved game is `version: N`, then `value|notes|editable|` for each cell, then perhaps more.
fn saved_cells(data: Token<'_>) -> Vec<Token<'_>> {
    let fields = data.split(|byte| byte == b'|').map(|field| field.words().last().unwrap_or(field));
    let fields: Vec<Token<'_>> = fields.take(3 * 81).collect();
    fields
        .chunks_exact(3)
        .map(|cell| if cell[2].text == "0" { cell[0] } else { cell[0].end() })
        .collect()
}

pub(super) fn write(puzzle: &Puzzle) -> Result<String, Unwritable> {
    match plain_sudoku(puzzle, false)? {
        sudoku if sudoku.size() == 9 => {
            Ok(format!("  <game data=\"{}\"/>", sudoku.givens().to_line()))
        }
        sudoku => Err(lacks(format_args!("a Sudoku of size {}", sudoku.size()))),
    }
}
