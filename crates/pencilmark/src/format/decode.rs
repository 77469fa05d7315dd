//! From the bytes of a file to UTF-8: gzip, byte-order marks, UTF-16 and UTF-32.

use std::io::{self, Read};

use flate2::read::MultiGzDecoder;

use super::limits;

/// The text of a source, however it was packed and encoded.
pub(super) type Decoded<R> = Utf8<Unpacked<R>>;

pub(super) fn decoded<R: Read>(source: R) -> Decoded<R> {
    let bytes = Unpacked { plain: Some(Peek::new(source)), gzip: None, sniffed: false, size: 0 };
    Utf8 { bytes: Peek::new(bytes), encoding: None, units: Vec::new(), text: Default::default() }
}

/// A source whose first bytes can be looked at before they are read.
struct Peek<R> {
    source: R,
    head: Vec<u8>,
    delivered: u64,
}

impl<R: Read> Peek<R> {
    fn new(source: R) -> Self {
        Self { source, head: Vec::new(), delivered: 0 }
    }

    /// The first four bytes, or fewer if that is all.
    fn head(&mut self) -> io::Result<&[u8]> {
        (&mut self.source).take(4 - self.head.len() as u64).read_to_end(&mut self.head)?;
        Ok(&self.head)
    }
}

impl<R: Read> Read for Peek<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = if self.head.is_empty() {
            self.source.read(buffer)?
        } else {
            let count = self.head.as_slice().read(buffer)?;
            self.head.drain(..count).len()
        };
        self.delivered += count as u64;
        Ok(count)
    }
}

/// A source with its gzip undone, if it has any.
pub(super) struct Unpacked<R> {
    plain: Option<Peek<R>>,
    gzip: Option<Box<MultiGzDecoder<Peek<R>>>>,
    sniffed: bool,
    size: u64,
}

impl<R: Read> Read for Unpacked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(plain) = &mut self.plain {
            if self.sniffed || !plain.head()?.starts_with(&[0x1f, 0x8b]) {
                self.sniffed = true;
                return plain.read(buffer);
            }
            self.gzip = self.plain.take().map(|packed| Box::new(MultiGzDecoder::new(packed)));
        }
        let Some(gzip) = &mut self.gzip else { return Ok(0) };
        let count = gzip.read(buffer).map_err(|error| match error.kind() {
            io::ErrorKind::Interrupted => error,
            _ => io::Error::other(format!("the gzip data is damaged or cut short: {error}")),
        })?;
        self.size += count as u64;
        let most = limits::EXPANSION;
        if self.size > limits::FREE_EXPANSION.max(gzip.get_ref().delivered * most) {
            let cause = format!("the gzip data grows past the limit of {most} times its size");
            return Err(io::Error::other(cause));
        }
        Ok(count)
    }
}

#[derive(Clone, Copy)]
struct Encoding {
    /// The bytes in a code unit: 1, 2 or 4.
    width: usize,
    big_endian: bool,
}

impl Encoding {
    /// The encoding that starts so, and the length of its byte-order mark. With no mark, the zero
    /// bytes of the first two characters give it away.
    fn sniff(head: &[u8]) -> (Self, usize) {
        let (width, big_endian, mark) = match head {
            [0xef, 0xbb, 0xbf, ..] => (1, false, 3),
            [0xff, 0xfe, 0, 0] => (4, false, 4),
            [0, 0, 0xfe, 0xff] => (4, true, 4),
            [0xff, 0xfe, ..] => (2, false, 2),
            [0xfe, 0xff, ..] => (2, true, 2),
            [1..=255, 0, 1..=255, 0] | [_, 0x25, _, 0x25] => (2, false, 0),
            [0, 1..=255, 0, 1..=255] => (2, true, 0),
            _ => (1, false, 0),
        };
        (Self { width, big_endian }, mark)
    }

    /// Takes every whole character off the front of `bytes`.
    fn decode(self, bytes: &mut Vec<u8>) -> String {
        let join = |unit: u32, &byte: &u8| unit << 8 | u32::from(byte);
        let unit = |bytes: &[u8]| match self.big_endian {
            true => bytes.iter().fold(0, join),
            false => bytes.iter().rfold(0, join),
        };
        let mut units: Vec<u32> = bytes.chunks_exact(self.width).map(unit).collect();
        // The first half of a surrogate pair waits for its second.
        units.pop_if(|last| self.width == 2 && (0xd800..0xdc00).contains(last));
        bytes.drain(..units.len() * self.width);
        let unknown = char::REPLACEMENT_CHARACTER;
        if self.width == 4 {
            return units.into_iter().map(|unit| char::from_u32(unit).unwrap_or(unknown)).collect();
        }
        let signs = char::decode_utf16(units.into_iter().map(|unit| unit as u16));
        signs.map(|sign| sign.unwrap_or(unknown)).collect()
    }
}

/// A source of text as UTF-8 with no byte-order mark. Bytes that are not UTF-8 pass through.
pub(super) struct Utf8<R> {
    bytes: Peek<R>,
    encoding: Option<Encoding>,
    /// Read, and not yet decoded.
    units: Vec<u8>,
    /// Decoded, and not yet delivered.
    text: io::Cursor<String>,
}

impl<R: Read> Utf8<R> {
    fn encoding(&mut self) -> io::Result<Encoding> {
        if let Some(encoding) = self.encoding {
            return Ok(encoding);
        }
        let (encoding, mark) = Encoding::sniff(self.bytes.head()?);
        self.bytes.head.drain(..mark);
        Ok(*self.encoding.insert(encoding))
    }
}

impl<R: Read> Read for Utf8<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let encoding = self.encoding()?;
        if encoding.width == 1 {
            return self.bytes.read(buffer);
        }
        loop {
            if let count @ 1.. = self.text.read(buffer)? {
                return Ok(count);
            }
            let count = self.bytes.read(buffer)?;
            if count == 0 {
                return Ok(0);
            }
            self.units.extend_from_slice(&buffer[..count]);
            self.text = io::Cursor::new(encoding.decode(&mut self.units));
        }
    }
}
