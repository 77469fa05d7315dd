//! Any bytes under any options: encodings, detection, lines, tables, JSON, XML and workbooks.
#![no_main]

use pencilmark_fuzz::{check, options};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check(bytes, &options(bytes.last().map_or(0, |last| last.wrapping_sub(b'\n' + 1))));
});
