//! The formats that name themselves, entered past the words that detection looks for.
#![no_main]

use pencilmark::format::ReadOptions;
use pencilmark_fuzz::check;

const STARTS: &[&str] = &[
    "https://puzz.link/p?sudoku/4/4/",
    "https://puzz.link/p?hitori/2/",
    "https://puzz.link/p?skyscrapers/",
    "https://puzz.link/p?",
    "pzprv3\nsudoku\n4\n",
    "pzprv3\nhitori\n2\n",
    "pzprv3/skyscrapers/1/1/",
    "2x2",
    "4j:p,",
    "3:1/2/3/",
    "1",
    "https://f-puzzles.com/?load=N4Ig",
    r#"{"grid":[[{"value":1,"#,
    r#"{"kind":"hitori","grid":[["#,
    r#"{"kind":"sudoku","givens":[[0]],""#,
    r#"{"kind":"skyscrapers","clues":{"top":[1],"bottom":[1],"left":[1],"right":["#,
    r#"[{"puzzle":""#,
    "<opensudoku><game data=\"",
    "id,kind,puzzle\n",
    "id;puzzle\n\"",
    "<table><tr><td>",
    "\\begin{tabular}{c}\n1 & ",
    "SAVEFILE:1:S\nGAME    :4:Solo\nCPARAMS :3:2x2\nDESC    :1:p\nMOVE    :1:",
    "[Puzzle]\n.1..\n...2\n3...\n..3.\n[State]\n",
    ":0000:x:",
    "SCv7_32_",
    "https://www.sudokuwiki.org/sudoku.htm?bd=",
    "#v=1&p=",
    r#"{"a":{"b":[{"#,
    r#"{"puzzle":".1.....23.....3.","#,
    "top: 1 2 3\n",
    ".Shape~4x4.",
    ".Cage~3~R1C1",
    "3x3::k:",
    "3:_,",
    "3a:0R,0L,",
    "2x2k:p,",
    "https://sudokupad.app/sclN4",
    "https://sudokupad.app/scf",
    r#"{"size":2,"grid":[[{},{}],[{},{}]],""#,
    r#"{"kind":"latin","givens":[[0,0],[0,0]],"constraints":[{"type":""#,
    "AAB\nC1B\nCDD\nA 5+ ",
    ". > . .\n",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((&choice, rest)) = bytes.split_first() {
        let start = STARTS[usize::from(choice) % STARTS.len()];
        check(&[start.as_bytes(), rest].concat(), &ReadOptions::default());
    }
});
