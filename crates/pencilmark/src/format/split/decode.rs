//! From the bytes of a file to UTF-8, through gzip, a workbook or another encoding.

use std::borrow::Cow;
use std::io::{self, BufReader, Chain, Cursor, Read};

use flate2::read::MultiGzDecoder;

use crate::format::limits;

/// The bytes from 0x80 to 0x9f in Windows-1252. Every other is its own code point.
// `encoding_rs` cannot be linked without its tables for Chinese, Japanese and Korean, which the
// page has no room for.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

/// Bytes as text. What is not UTF-8 is taken for Windows-1252, as old editors save it.
pub(crate) fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    let character = |&byte: &u8| match byte {
        0x80..0xa0 => WINDOWS_1252[usize::from(byte - 0x80)],
        _ => char::from(byte),
    };
    str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(character).collect(), Cow::from)
}

/// The text of a source, however it was packed and encoded.
pub(crate) type Decoded<R> = Lazy<Lazy<R, Unpacked<R>>, Utf8<Lazy<R, Unpacked<R>>>>;

pub(crate) fn decoded<R: Read>(source: R) -> Decoded<R> {
    Lazy::new(Lazy::new(source, Unpacked::new), Utf8::new)
}

/// A source whose first bytes have been read ahead.
type Peeked<R> = Chain<Cursor<Vec<u8>>, R>;

/// A reader that is chosen by the first bytes of its source, which it waits for only when asked to
/// read.
pub(crate) struct Lazy<R, T> {
    source: Option<R>,
    head: Vec<u8>,
    choose: fn(Peeked<R>) -> io::Result<T>,
    chosen: Option<Box<T>>,
}

impl<R: Read, T> Lazy<R, T> {
    fn new(source: R, choose: fn(Peeked<R>) -> io::Result<T>) -> Self {
        Self { source: Some(source), head: Vec::new(), choose, chosen: None }
    }

    /// The first bytes, or none if the source has been given away.
    fn peek(&mut self, length: usize) -> io::Result<&[u8]> {
        if let Some(source) = &mut self.source {
            source
                .take(length.saturating_sub(self.head.len()) as u64)
                .read_to_end(&mut self.head)?;
        }
        Ok(&self.head)
    }

    fn take_source(&mut self) -> Option<Peeked<R>> {
        self.source.take().map(|source| Cursor::new(std::mem::take(&mut self.head)).chain(source))
    }
}

impl<R: Read> Decoded<R> {
    /// The source as it came, if nothing has been read and its first bytes are wanted. It waits for
    /// twelve only if four are, since a whole puzzle may be shorter.
    pub(crate) fn divert(&mut self, is_wanted: fn(&[u8]) -> bool) -> io::Result<Option<Peeked<R>>> {
        let Some(packed) = &mut self.source else { return Ok(None) };
        let is_wanted = is_wanted(packed.peek(4)?) && is_wanted(packed.peek(12)?);
        Ok(is_wanted.then(|| packed.take_source()).flatten())
    }
}

impl<R: Read, T: Read> Read for Lazy<R, T> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.peek(4)?;
        if let Some(source) = self.take_source() {
            self.chosen = Some((self.choose)(source)?.into());
        }
        self.chosen.as_mut().map_or(Ok(0), |chosen| chosen.read(buffer))
    }
}

pub(crate) enum Unpacked<R> {
    Plain(Peeked<R>),
    /// The limit of the inner source counts its bytes down, and the number is the bytes given out.
    Gzip(Box<MultiGzDecoder<io::Take<Peeked<R>>>>, u64),
    #[cfg(feature = "workbooks")]
    Workbook(Cursor<String>),
}

impl<R: Read> Unpacked<R> {
    fn new(source: Peeked<R>) -> io::Result<Self> {
        match source.get_ref().0.get_ref()[..] {
            [0x1f, 0x8b, ..] => {
                Ok(Self::Gzip(MultiGzDecoder::new(source.take(u64::MAX)).into(), 0))
            }
            #[cfg(feature = "workbooks")]
            [b'P', b'K', 3, 4] => match super::workbook::text(source) {
                Ok(text) => Ok(Self::Workbook(Cursor::new(text))),
                Err(cause) => Err(io::Error::other(format!(
                    "cannot read this as an .xlsx or .ods workbook: {cause}"
                ))),
            },
            #[cfg(not(feature = "workbooks"))]
            [b'P', b'K', 3, 4] => {
                Err(io::Error::other("workbooks are not read here; save the sheet as CSV"))
            }
            _ => Ok(Self::Plain(source)),
        }
    }
}

impl<R: Read> Read for Unpacked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (gzip, size) = match self {
            Self::Plain(source) => return source.read(buffer),
            #[cfg(feature = "workbooks")]
            Self::Workbook(text) => return text.read(buffer),
            Self::Gzip(gzip, size) => (gzip, size),
        };
        let count = gzip.read(buffer).map_err(|error| match error.kind() {
            io::ErrorKind::Interrupted => error,
            _ => io::Error::other(format!("the gzip data is damaged or cut short: {error}")),
        })?;
        *size += count as u64;
        let (packed, most) = (u64::MAX - gzip.get_ref().limit(), limits::EXPANSION);
        if *size > limits::FREE_EXPANSION.max(packed * most) {
            let cause = format!("the gzip data grows past the limit of {most} times its size");
            return Err(io::Error::other(cause));
        }
        Ok(count)
    }
}

/// Text as UTF-8 with no byte-order mark. Bytes that are in no other encoding pass through.
pub(crate) enum Utf8<R> {
    Plain(Peeked<R>),
    /// The last field is what is left to give of the text that was decoded last.
    Wide(BufReader<Peeked<R>>, Units, Cursor<String>),
}

impl<R: Read> Utf8<R> {
    /// With no mark, the zero bytes of the first two characters give UTF-16 away.
    fn new(mut source: Peeked<R>) -> io::Result<Self> {
        let (little, big) = (Units::Utf16(u16::from_le_bytes), Units::Utf16(u16::from_be_bytes));
        let head = source.get_mut().0;
        let (mark, units) = match head.get_ref()[..] {
            [0xff, 0xfe, 0, 0] => (4, Some(Units::Utf32(u32::from_le_bytes))),
            [0, 0, 0xfe, 0xff] => (4, Some(Units::Utf32(u32::from_be_bytes))),
            [0xef, 0xbb, 0xbf, ..] => (3, None),
            [0xff, 0xfe, ..] => (2, Some(little)),
            [0xfe, 0xff, ..] => (2, Some(big)),
            [1..=255, 0, 1..=255, 0] | [_, 0x25, _, 0x25] => (0, Some(little)),
            [0, 1..=255, 0, 1..=255] => (0, Some(big)),
            _ => (0, None),
        };
        head.set_position(mark);
        Ok(match units {
            Some(units) => Self::Wide(BufReader::new(source), units, Cursor::default()),
            None => Self::Plain(source),
        })
    }
}

impl<R: Read> Read for Utf8<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Plain(source) => source.read(buffer),
            Self::Wide(source, units, text) => {
                if text.position() == text.get_ref().len() as u64 {
                    *text = Cursor::new(units.next_text(source.buffer().len(), source)?);
                }
                text.read(buffer)
            }
        }
    }
}

/// An encoding, with the order of the bytes in its units.
#[derive(Clone, Copy)]
pub(crate) enum Units {
    Utf16(fn([u8; 2]) -> u16),
    Utf32(fn([u8; 4]) -> u32),
}

impl Units {
    /// The characters in the bytes that have `arrived`. It waits only for the first of them, and
    /// for the second half of a surrogate pair.
    fn next_text(self, arrived: usize, source: &mut dyn Read) -> io::Result<String> {
        let mut bytes = Vec::new();
        let whole = |width: usize| (arrived.max(width) / width * width) as u64;
        Ok(match self {
            Self::Utf16(order) => {
                source.take(whole(2)).read_to_end(&mut bytes)?;
                if bytes.last_chunk().is_some_and(|&unit| matches!(order(unit), 0xd800..0xdc00)) {
                    source.take(2).read_to_end(&mut bytes)?;
                }
                let units = bytes.as_chunks().0.iter().copied().map(order);
                String::from_utf16_lossy(&Vec::from_iter(units))
            }
            Self::Utf32(order) => {
                source.take(whole(4)).read_to_end(&mut bytes)?;
                let character =
                    |&unit| char::from_u32(order(unit)).unwrap_or(char::REPLACEMENT_CHARACTER);
                bytes.as_chunks().0.iter().map(character).collect()
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_surrogate_pair_is_whole_wherever_the_stream_is_cut() {
        let text = "1🧩é🧩🧩2";
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes = Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(order));
            for (first, rest) in (0..bytes.len()).map(|cut| bytes.split_at(cut)) {
                assert_eq!(io::read_to_string(decoded(first.chain(rest))).unwrap(), text);
            }
        }
    }

    #[test]
    fn what_is_not_utf_8_is_windows_1252() {
        assert_eq!(text_of(b"\x80 \x96 \x9f \xa0\xe9"), "€ – Ÿ \u{a0}é");
    }
}
