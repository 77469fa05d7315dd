//! An `.xlsx` or `.ods` file as text: a line for each row, with tabs between its cells.

use std::io::{Cursor, Read};

use calamine::{Data, Ods, Reader, Xlsx};
use quick_xml::events::{BytesStart, Event};

use super::piece::BREAK;
use crate::format::limits;

type Fault = Box<dyn std::error::Error + Send + Sync>;

/// What a cell of an `.ods` takes in memory, beside its text.
const CELL: u64 = size_of::<Data>() as u64;

pub(super) fn text(source: impl Read) -> Result<String, Fault> {
    let mut bytes = Vec::new();
    source.take(limits::DOCUMENT as u64 + 1).read_to_end(&mut bytes)?;
    require_within(bytes.len() as u64)?;
    let mut text = Text::default();
    if is_ods(&bytes)? {
        let mut book = Ods::new(Cursor::new(&bytes))?;
        for name in book.sheet_names() {
            let range = book.worksheet_range(&name)?;
            let (top, left) = range.start().unwrap_or_default();
            text.start_sheet(&name);
            for (row, column, value) in range.used_cells() {
                text.add((top + row as u32, left + column as u32), value)?;
            }
        }
    } else {
        let mut book = Xlsx::new(Cursor::new(&bytes))?;
        for name in book.sheet_names() {
            // A sheet may be a chart, which has no cells.
            let Ok(mut cells) = book.worksheet_cells_reader(&name) else { continue };
            text.start_sheet(&name);
            while let Some(cell) = cells.next_cell()? {
                text.add(cell.get_position(), &cell.get_value().clone().into())?;
            }
        }
    }
    Ok(text.text)
}

fn require_within(size: u64) -> Result<(), Fault> {
    match size <= limits::DOCUMENT as u64 {
        true => Ok(()),
        false => Err(format!("it grows past the limit of {} bytes", limits::DOCUMENT).into()),
    }
}

/// Unpacks every part once, since the sizes that an archive states may be false.
fn is_ods(bytes: &[u8]) -> Result<bool, Fault> {
    let (mut archive, mut size, mut is_ods) = (zip::ZipArchive::new(Cursor::new(bytes))?, 0, false);
    for index in 0..archive.len() {
        let (mut part, mut unpacked) = (archive.by_index(index)?, Vec::new());
        size += (&mut part).take(limits::DOCUMENT as u64 + 1).read_to_end(&mut unpacked)? as u64;
        require_within(size)?;
        if part.name_raw().eq_ignore_ascii_case(b"content.xml") {
            is_ods = true;
            require_within(repeated_size(&unpacked)? / 4)?;
        }
    }
    Ok(is_ods)
}

/// The memory that the cells of an `.ods` take once its repeated rows and columns are written out.
fn repeated_size(xml: &[u8]) -> Result<u64, Fault> {
    let repeats = |tag: &BytesStart<'_>, name: &str| {
        let count = tag.try_get_attribute(name).ok().flatten().map(|count| count.value.parse());
        count.map_or(1, |count| count.unwrap_or(u32::MAX)).into()
    };
    let mut reader = quick_xml::Reader::from_reader(xml);
    let (mut rows, mut high, mut columns, mut wide) = (0u64, 1u64, 0u64, 1u64);
    let (mut height, mut width, mut texts, mut start) = (0, 0, 0u64, 0);
    loop {
        let (event, end) = (reader.read_event()?, reader.buffer_position());
        match &event {
            Event::Eof => {
                return Ok(CELL.saturating_mul(height).saturating_mul(width).saturating_add(texts));
            }
            Event::Start(tag) | Event::Empty(tag) if tag.local_name().as_ref() == "table-row" => {
                high = repeats(tag, "table:number-rows-repeated");
                (rows, columns) = (rows + high, 0);
            }
            Event::Start(tag) | Event::Empty(tag)
                if tag.local_name().as_ref().ends_with("table-cell") =>
            {
                wide = repeats(tag, "table:number-columns-repeated");
                columns += wide;
            }
            _ => {}
        }
        let is_content = match &event {
            Event::Start(tag) | Event::Empty(tag) => {
                tag.contains("office:") || tag.contains("table:formula")
            }
            other => matches!(other, Event::Text(text) if !text.trim().is_empty()),
        };
        if is_content {
            (height, width) = (rows, width.max(columns));
            texts =
                texts.saturating_add(((end - start) / 8).saturating_mul(high).saturating_mul(wide));
        }
        start = end;
    }
}

#[derive(Default)]
struct Text {
    text: String,
    /// The row and the column that the text has reached.
    place: (u32, u32),
}

impl Text {
    fn start_sheet(&mut self, name: &str) {
        if !self.text.is_empty() {
            self.text.extend(["\n", BREAK, "\n"]);
        }
        // A name such as `Sheet1` is left out, so that the lines of the first sheet are its rows.
        if !name.ends_with(|last: char| last.is_ascii_digit()) || name.contains(' ') {
            self.text.extend(
                [&name.replace(char::is_control, " "), "\n"]
                    .into_iter()
                    .filter(|_| name != "Sheet"),
            );
        }
        self.place = (0, 0);
    }

    fn add(&mut self, (row, column): (u32, u32), value: &Data) -> Result<(), Fault> {
        let cell = match value {
            Data::Empty => return Ok(()),
            // The digits that a spreadsheet has lost must not come back as zeros.
            Data::Float(number) if number.abs() >= 1e15 => format!("{number:E}").replace('E', "E+"),
            Data::String(text) if text.contains(['\t', '\n', '"']) => {
                format!("\"{}\"", text.replace('"', "\"\""))
            }
            value => value.to_string(),
        };
        let down = row.checked_sub(self.place.0).ok_or("its rows are out of order")?;
        let across = column.checked_sub(if down == 0 { self.place.1 } else { 0 });
        let across = across.ok_or("its cells are out of order")?;
        require_within(
            (self.text.len() + cell.len()) as u64 + 2 * u64::from(down) + u64::from(across),
        )?;
        for index in 0..down {
            // A tab tells an empty row from an empty line.
            let is_empty = index > 0 || self.text.is_empty() || self.text.ends_with('\n');
            self.text += if is_empty { "\t\n" } else { "\n" };
        }
        self.text.extend((0..across).map(|_| '\t').chain(cell.chars()));
        self.place = (row, column);
        Ok(())
    }
}
