//! XML, read a tag at a time so that a collection of any length streams.

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::piece::{Piece, Sink};
use super::window::Window;
use crate::format::error::quoted;
use crate::format::{ReadError, limits};

/// Whether a line starts an XML document.
pub(super) fn opens(line: &[u8]) -> bool {
    let line = line.trim_ascii_start();
    let starts = |start: &&str| {
        line.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start.as_bytes()))
    };
    ["<?xml", "<opensudoku", "<!--"].iter().any(starts)
}

/// Where the reader is in a document.
#[derive(Default)]
pub(super) struct Stream {
    has_root: bool,
}

/// What follows a step.
pub(super) enum Next {
    Xml,
    Text,
    Html,
}

impl Stream {
    /// Takes the next tag or the text before it, or gives `None` if it has not all arrived.
    pub(super) fn step(&mut self, window: &mut Window, sink: Sink<'_>) -> Option<Next> {
        let (bytes, (line, column)) = (window.bytes(), window.place());
        if let text @ 1.. = memchr::memchr(b'<', bytes).unwrap_or(bytes.len()) {
            window.consume(text);
            return Some(Next::Xml);
        }
        let mut reader = quick_xml::Reader::from_reader(&bytes[..bytes.len().min(limits::LINE)]);
        reader.config_mut().allow_unmatched_ends = true;
        let is = str::eq_ignore_ascii_case;
        let next = match reader.read_event() {
            // A comment or a folder's name need not be UTF-8.
            Err(quick_xml::Error::Encoding(_)) if !bytes.starts_with(b"<game") => Ok(Next::Xml),
            Ok(Event::Eof) | Err(_) if !window.ended() && bytes.len() < limits::LINE => {
                return None;
            }
            Ok(Event::Eof) => Err("expected </opensudoku> before the end".to_owned()),
            Err(error) => Err(format!("bad XML: {error}")),
            Ok(Event::Start(tag) | Event::Empty(tag)) => match tag.local_name().as_ref() {
                name if is(name, "opensudoku") => {
                    self.has_root = true;
                    Ok(Next::Xml)
                }
                name if !self.has_root && (is(name, "html") || is(name, "table")) => {
                    return Some(Next::Html);
                }
                name if !self.has_root => {
                    Err(format!("expected <opensudoku>, not {}", quoted(name)))
                }
                name if is(name, "game") => {
                    match data(&tag) {
                        Ok(data) => sink(Piece::Game { data: &data, line, column }),
                        Err(cause) => sink(Piece::Fault(ReadError::new(cause).at(line, column))),
                    }
                    Ok(Next::Xml)
                }
                _ => Ok(Next::Xml),
            },
            Ok(Event::End(tag)) if is(tag.local_name().as_ref(), "opensudoku") => Ok(Next::Text),
            // Outside a root, a comment is no sign that XML follows.
            Ok(Event::Comment(_)) if !self.has_root => Ok(Next::Text),
            Ok(_) => Ok(Next::Xml),
        };
        let length = (reader.buffer_position() as usize).max(1).min(bytes.len());
        window.consume(length);
        Some(next.unwrap_or_else(|cause| {
            sink(Piece::Fatal(ReadError::new(cause).at(line, column)));
            Next::Text
        }))
    }
}

fn data(game: &BytesStart<'_>) -> Result<String, String> {
    let bad = |error: &dyn std::fmt::Display| format!("bad XML: {error}");
    let names = ["cells_data", "data", "DATA"];
    let data = names.iter().find_map(|&name| game.try_get_attribute(name).transpose());
    let data = data.ok_or("expected a data attribute in <game>")?.map_err(|error| bad(&error))?;
    Ok(data.normalized_value(XmlVersion::default()).map_err(|error| bad(&error))?.into_owned())
}
