//! The compression of the streams in a PDF.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;

/// One serves many streams. Its tables are large, and a new set for each page fragments the heap.
pub(super) struct Deflater(ZlibEncoder<Vec<u8>>);

impl Deflater {
    pub(super) fn new() -> Self {
        Self(ZlibEncoder::new(Vec::new(), Compression::default()))
    }

    pub(super) fn deflate(&mut self, bytes: &[u8]) -> Vec<u8> {
        self.0
            .write_all(bytes)
            .and_then(|()| self.0.reset(Vec::new()))
            .expect("memory takes any bytes")
    }
}
