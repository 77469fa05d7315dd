//! Any text as the answer to a puzzle of each kind.
#![no_main]

use std::sync::LazyLock;

use pencilmark::Puzzle;
use pencilmark::format::{Answers, find_answer, read_answer, read_progress};

static PUZZLES: LazyLock<[Puzzle; 4]> = LazyLock::new(|| {
    ["2x2:a1d2b3d3a", "3x3:zzzc", "4 3 2 1 1 2 2 2 4 3 2 1 1 2 2 2", "3x3:232321111"]
        .map(|text| text.parse().unwrap())
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    for puzzle in PUZZLES.iter() {
        let answer = read_answer(&text, puzzle).map(|answer| puzzle.check(&answer));
        assert!(read_progress(&text, puzzle).is_err() || answer.is_ok());
        _ = find_answer(&text, puzzle);
    }
    let count = bytes.len() % 4 + 1;
    let answers = Answers::read(bytes).and_then(|answers| answers.one_each(count));
    assert!(answers.is_err() || answers.is_ok_and(|answers| answers.len() == count));
});
