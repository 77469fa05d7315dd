//! The compression of the streams in a PDF.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;

pub(super) fn deflated(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("memory takes any bytes")
}
