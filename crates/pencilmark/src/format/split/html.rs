//! A web page as lines of text, in which a row of a table is its cells with tabs between them.

use quick_xml::events::{BytesStart, Event};

use super::decode::text_of;
use super::piece::{BREAK, Piece, Sink};
use super::window::Window;
use crate::format::{ReadError, limits};

/// The tags that start a line of their own.
const BLOCKS: [&str; 13] =
    ["br", "p", "div", "li", "pre", "title", "caption", "h1", "h2", "h3", "h4", "h5", "h6"];

/// Lines, each with the number of the line of the page that it starts on.
type Lines = Vec<(String, usize)>;

/// Whether a line starts a page or a table.
pub(super) fn opens(line: &[u8]) -> bool {
    let is_tag = |start: usize| {
        let is = |tag: &&str| {
            line[start + 1..]
                .get(..tag.len())
                .is_some_and(|it| it.eq_ignore_ascii_case(tag.as_bytes()))
        };
        ["!doctype html", "html", "table", "tbody", "tr>", "pre>"].iter().any(is)
    };
    line.trim_ascii_start().starts_with(b"<") && memchr::memchr_iter(b'<', line).any(is_tag)
}

/// Takes all the rest of the input, or gives `None` if it has not ended.
pub(super) fn take(window: &mut Window, sink: Sink<'_>) -> Option<Lines> {
    let (bytes, line) = (window.bytes(), window.place().0);
    let lines = match bytes.len() {
        ..=limits::DOCUMENT if !window.ended() => return None,
        ..=limits::DOCUMENT => {
            lines(&text_of(bytes).replace("\r\n", "\n").replace('\r', "\n"), line)
        }
        _ => Err(ReadError::new(format!(
            "this page is longer than the limit of {} bytes",
            limits::DOCUMENT
        ))),
    };
    window.consume(bytes.len());
    Some(lines.map_err(|error| sink(Piece::Fatal(error.at(line, 1)))).unwrap_or_default())
}

fn lines(html: &str, mut line: usize) -> Result<Lines, ReadError> {
    let (mut page, mut rest) =
        (Page { lines: vec![(String::new(), line)], tables: Vec::new() }, html);
    while !rest.is_empty() {
        // A page is seldom well-formed XML, so each tag is parsed alone.
        let mut reader = quick_xml::Reader::from_str(rest);
        reader.config_mut().allow_unmatched_ends = true;
        reader.config_mut().allow_dangling_amp = true;
        let is_tag = |next: char| next.is_ascii_alphabetic() || "/!?".contains(next);
        let is_stray = rest.strip_prefix('<').is_some_and(|after| !after.starts_with(is_tag));
        let event = if is_stray { Ok(Event::Eof) } else { reader.read_event() };
        let mut length = (reader.buffer_position() as usize).max(1);
        match event.map_err(|error| ReadError::new(format!("bad HTML: {error}")).at(line, 1))? {
            Event::Start(tag) | Event::Empty(tag) => {
                match &*tag.local_name().as_ref().to_ascii_lowercase() {
                    name @ ("script" | "style") => {
                        let is_end = |&(at, _): &(usize, &str)| {
                            rest.get(at + 2..at + 2 + name.len())
                                .is_some_and(|it| it.eq_ignore_ascii_case(name))
                        };
                        length =
                            rest.match_indices("</").find(is_end).map_or(rest.len(), |(at, _)| at);
                    }
                    name => page.open(name, &tag, line)?,
                }
            }
            Event::End(tag) => page.close(&tag.local_name().as_ref().to_ascii_lowercase(), line),
            Event::GeneralRef(name) => {
                let named =
                    quick_xml::escape::resolve_xml_entity(&name).and_then(|it| it.chars().next());
                let character = name.resolve_char_ref().ok().flatten().or(named).unwrap_or(' ');
                page.write(character.encode_utf8(&mut [0; 4]), line);
            }
            Event::Text(_) | Event::Eof => {
                page.write(&rest[..rest.ceil_char_boundary(length)], line)
            }
            _ => {}
        }
        let used;
        (used, rest) = rest.split_at(rest.ceil_char_boundary(length));
        line += used.matches('\n').count();
    }
    while !page.tables.is_empty() {
        page.close("table", line);
    }
    Ok(page.lines)
}

struct Page {
    lines: Lines,
    /// The tables that are open, each inside a cell of the one before. A table is its rows.
    tables: Vec<Vec<Row>>,
}

struct Row {
    line: usize,
    cells: Vec<Cell>,
}

#[derive(Default)]
struct Cell {
    text: String,
    /// The rows of the tables inside it.
    inner: Lines,
}

impl Page {
    fn cell(&mut self) -> Option<&mut Cell> {
        self.tables.last_mut()?.last_mut()?.cells.last_mut()
    }

    fn write(&mut self, text: &str, line: usize) {
        if let Some(cell) = self.cell() {
            return cell.text.push_str(text);
        }
        for (index, part) in text.split('\n').enumerate() {
            match self.lines.last_mut() {
                Some((last, _)) if index == 0 => last.push_str(part),
                _ => self.lines.push((part.to_owned(), line + index)),
            }
        }
    }

    fn open(&mut self, name: &str, tag: &BytesStart<'_>, line: usize) -> Result<(), ReadError> {
        if name == "table" || name == "tr" && self.tables.is_empty() {
            self.tables.push(Vec::new());
        }
        if self.tables.len() > limits::NESTING {
            let cause = format!("tables are nested past the limit of {} levels", limits::NESTING);
            return Err(ReadError::new(cause).at(line, 1));
        }
        match (name, self.tables.last_mut()) {
            ("tr", Some(rows)) => rows.push(Row { line, cells: Vec::new() }),
            ("td" | "th", Some(rows)) => {
                rows.last_mut().into_iter().for_each(|row| row.cells.push(Cell::default()))
            }
            ("input", _) => {
                let mut attributes = tag.html_attributes();
                let mut attributes = attributes.with_checks(false).map_while(Result::ok);
                let value = attributes.find(|it| it.key.as_ref().eq_ignore_ascii_case("value"));
                self.write(value.as_ref().map_or("", |value| value.value.as_ref()), line);
            }
            _ => self.start_line(name, line),
        }
        Ok(())
    }

    fn start_line(&mut self, tag: &str, line: usize) {
        let has_text = self.lines.last().is_some_and(|(last, _)| !last.trim().is_empty());
        if BLOCKS.contains(&tag) && (has_text || self.cell().is_some()) {
            self.write("\n", line.saturating_sub(1));
        }
    }

    fn close(&mut self, name: &str, line: usize) {
        let Some(rows) = self.tables.pop_if(|_| name == "table") else {
            return self.start_line(name, line);
        };
        let rows = rows.into_iter().flat_map(Row::into_lines);
        match self.cell() {
            Some(cell) => cell.inner.extend(rows),
            None => {
                self.lines.push((BREAK.to_owned(), line));
                self.lines.extend(rows.chain([BREAK, ""].map(|text| (text.to_owned(), line))));
            }
        }
    }
}

impl Row {
    fn into_lines(self) -> Lines {
        let text = |cell: &Cell| cell.text.split_whitespace().collect::<Vec<_>>().join(" ");
        let height = self.cells.first().map_or(0, |cell| cell.inner.len());
        if !self
            .cells
            .iter()
            .all(|cell| cell.inner.len() == height && (height == 0 || text(cell).is_empty()))
        {
            // The table only lays out the page.
            let parts = |cell: Cell| [(text(&cell), self.line)].into_iter().chain(cell.inner);
            return self.cells.into_iter().flat_map(parts).collect();
        }
        // Each box of a Sudoku may be a table of its own.
        let part = |cell: &Cell, row: usize| {
            cell.inner.get(row).map_or_else(|| text(cell), |it| it.0.clone())
        };
        let row =
            |row| self.cells.iter().map(|cell| part(cell, row)).collect::<Vec<_>>().join("\t");
        (0..height.max(1)).map(|index| (row(index), self.line)).collect()
    }
}
