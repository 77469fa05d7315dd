//! From the bytes of a file to UTF-8, through gzip, a workbook or another encoding.

use std::borrow::Cow;
use std::io::{self, BufReader, Chain, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use flate2::read::MultiGzDecoder;

use crate::format::limits;

/// Bytes as text. What is not UTF-8 is taken for Windows-1252, as old editors save it.
pub(crate) fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes)
        .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::from)
}

/// The text of a source, however it was packed and encoded.
pub(crate) type Decoded<R> = Lazy<Lazy<R, Unpacked<R>>, Utf8<Lazy<R, Unpacked<R>>>>;

pub(crate) fn decoded<R: Read>(source: R) -> Decoded<R> {
    Lazy::new(Lazy::new(source, Unpacked::new), Utf8::new)
}

/// A source whose first four bytes have been read ahead.
type Peeked<R> = Chain<Cursor<Vec<u8>>, R>;

/// A reader that is chosen by the first bytes of its source, which it waits for only when asked to read.
pub(crate) struct Lazy<R, T> {
    source: Option<R>,
    choose: fn(Peeked<R>) -> io::Result<T>,
    chosen: Option<Box<T>>,
}

impl<R, T> Lazy<R, T> {
    fn new(source: R, choose: fn(Peeked<R>) -> io::Result<T>) -> Self {
        Self { source: Some(source), choose, chosen: None }
    }
}

impl<R: Read, T: Read> Read for Lazy<R, T> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(mut source) = self.source.take() {
            let mut head = Vec::new();
            (&mut source).take(4).read_to_end(&mut head)?;
            self.chosen = Some((self.choose)(Cursor::new(head).chain(source))?.into());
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
    Utf16(DecodeReaderBytes<Peeked<R>, Vec<u8>>),
    /// No library decodes this one, whose units are just the characters. The second field is the
    /// order of their bytes, and the third what is left to give of the last.
    Utf32(BufReader<Peeked<R>>, fn([u8; 4]) -> u32, Cursor<String>),
}

impl<R: Read> Utf8<R> {
    /// With no mark, the zero bytes of the first two characters give UTF-16 away.
    fn new(mut source: Peeked<R>) -> io::Result<Self> {
        let head = source.get_mut().0;
        let (mark, encoding) = match head.get_ref()[..] {
            [0xff, 0xfe, 0, 0] => return Ok(Self::utf32(source, u32::from_le_bytes)),
            [0, 0, 0xfe, 0xff] => return Ok(Self::utf32(source, u32::from_be_bytes)),
            [0xef, 0xbb, 0xbf, ..] => (3, None),
            [0xff, 0xfe, ..] => (2, Some(UTF_16LE)),
            [0xfe, 0xff, ..] => (2, Some(UTF_16BE)),
            [1..=255, 0, 1..=255, 0] | [_, 0x25, _, 0x25] => (0, Some(UTF_16LE)),
            [0, 1..=255, 0, 1..=255] => (0, Some(UTF_16BE)),
            _ => (0, None),
        };
        head.set_position(mark);
        Ok(match encoding {
            Some(_) => {
                Self::Utf16(DecodeReaderBytesBuilder::new().encoding(encoding).build(source))
            }
            None => Self::Plain(source),
        })
    }

    fn utf32(mut source: Peeked<R>, order: fn([u8; 4]) -> u32) -> Self {
        source.get_mut().0.set_position(4);
        Self::Utf32(BufReader::new(source), order, Cursor::default())
    }
}

impl<R: Read> Read for Utf8<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Plain(source) => source.read(buffer),
            Self::Utf16(source) => source.read(buffer),
            Self::Utf32(source, order, text) => {
                if text.position() == text.get_ref().len() as u64 {
                    let mut bytes = Vec::new();
                    let arrived = source.buffer().len().max(4) / 4 * 4;
                    source.take(arrived as u64).read_to_end(&mut bytes)?;
                    let character =
                        |&unit| char::from_u32(order(unit)).unwrap_or(char::REPLACEMENT_CHARACTER);
                    *text = Cursor::new(bytes.as_chunks().0.iter().map(character).collect());
                }
                text.read(buffer)
            }
        }
    }
}
