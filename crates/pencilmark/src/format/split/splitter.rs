//! Which container the next bytes are in.

use super::decode::text_of;
use super::delimited::Tables;
use super::piece::{Piece, Sink, binary_data};
use super::window::Window;
use super::{html, json, xml};
use crate::format::{ReadError, limits};

enum Container {
    Text,
    Json(json::Stream),
    Xml(xml::Stream),
    Html,
    /// A line that is too long to read.
    Overlong,
}

/// Cuts text into pieces as it arrives.
pub(crate) struct Splitter {
    container: Container,
    tables: Tables,
}

impl Splitter {
    /// A line is the header of a table if it names one of `columns`, which are likeliest first.
    pub(crate) fn new(columns: &'static [&'static str]) -> Self {
        Self { container: Container::Text, tables: Tables::new(columns) }
    }

    /// Whether the next bytes start a line that is part of nothing above it.
    pub(crate) fn is_at_line(&self) -> bool {
        matches!(self.container, Container::Text) && !self.tables.is_in_row()
    }

    pub(crate) fn is_in_table(&self) -> bool {
        self.tables.is_open()
    }

    /// Uses some of the text that has arrived, or gives `None` if it needs more. With `is_plain`,
    /// the next line is text whatever it starts with.
    pub(crate) fn step(
        &mut self,
        window: &mut Window,
        is_plain: bool,
        sink: Sink<'_>,
    ) -> Option<()> {
        match &mut self.container {
            Container::Text => return self.text(window, is_plain, sink),
            Container::Json(stream) => match stream.step(window, sink)? {
                json::Next::Json => {}
                json::Next::Text => self.container = Container::Text,
                json::Next::Overlong => self.container = Container::Overlong,
            },
            Container::Xml(stream) => match stream.step(window, sink)? {
                xml::Next::Xml => {}
                xml::Next::Text => self.container = Container::Text,
                xml::Next::Html => self.container = Container::Html,
            },
            Container::Html => {
                for (text, number) in html::take(window, sink)? {
                    self.tables.line(&text, number, sink);
                }
                self.container = Container::Text;
            }
            Container::Overlong => {
                let Some(length) = window.line_length() else {
                    window.consume_lines(window.bytes().len(), 0);
                    return None;
                };
                window.consume_line(length);
                self.container = Container::Text;
            }
        }
        Some(())
    }

    /// The text ends here.
    pub(crate) fn finish(&mut self, sink: Sink<'_>) {
        self.tables.finish(sink);
    }

    fn text(&mut self, window: &mut Window, is_plain: bool, sink: Sink<'_>) -> Option<()> {
        let (bytes, number) = (window.bytes(), window.place().0);
        let is_free = !is_plain && !self.tables.holds(bytes);
        if is_free && let Some(stream) = json::opens(window)? {
            self.container = Container::Json(stream);
            return Some(());
        }
        let length = window.line_length();
        let is_overlong = length.unwrap_or(bytes.len()) > limits::LINE;
        let line = &bytes[..if is_overlong { limits::LINE } else { length? }];
        if is_free && xml::opens(line) {
            self.container = Container::Xml(xml::Stream::default());
        } else if is_free && html::opens(line) {
            self.container = Container::Html;
        } else if !is_overlong {
            self.tables.line(&text_of(line), number, sink);
            window.consume_line(length?);
        } else if line.contains(&0) {
            sink(Piece::Fatal(binary_data().at(number, 1)));
        } else if line.starts_with(b"[[") {
            // No one grid is so long, so this is a list of them.
            self.container = Container::Json(json::Stream::array());
        } else {
            let cause = format!("this line is longer than the limit of {} bytes", limits::LINE);
            sink(Piece::Fault(ReadError::new(cause).at(number, 1)));
            self.container = Container::Overlong;
        }
        Some(())
    }
}
