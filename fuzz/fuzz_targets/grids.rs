//! Text that is nearly a grid: frames, sheets, drawings, clue strings, `.puz`, `.sku` and `.sdk`.
#![no_main]

use pencilmark_fuzz::{check, options};

/// A byte that is not ASCII stands for one of these, so that mutations stay close to grids.
const PIECES: [&str; 16] =
    ["\n", " ", ".", "0", "1", "2", "3", "4", ",", "|", "-", "+", "\t", " | ", "+---", "\n\n"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let piece = |&byte: &u8| match byte {
        0..128 => char::from(byte).to_string(),
        _ => PIECES[usize::from(byte % 16)].to_owned(),
    };
    let text: String = bytes.iter().map(piece).collect();
    check(text.as_bytes(), &options(bytes.last().map_or(0, |last| last.wrapping_sub(b'\n' + 1))));
});
