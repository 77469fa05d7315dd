//! Games that other programs save, each spelled here from its description.

use std::io::Write;

use super::*;
use crate::{Cell, Position};

/// The game of `LINE` in which the player has entered 1 in r1c2, and left 3 and 5 in r1c3.
fn game() -> Position {
    let marks = Grid::from_fn(9, 9, |cell| {
        [3, 5].into_iter().filter(|_| cell == Cell::new(0, 2)).collect()
    });
    Position::new(sudoku(LINE)).enter(Cell::new(0, 1), 1).unwrap().with_marks(&marks).unwrap()
}

/// A text for each cell of that game, from its given, its entry, and its marks as bits from 0.
fn cells(cell: impl Fn(u32, u32, u32) -> String) -> String {
    let work = [(0, 0), (1, 0), (0, 0b10100)].into_iter().chain(std::iter::repeat((0, 0)));
    LINE.chars()
        .zip(work)
        .map(|(given, (entry, marks))| cell(given.to_digit(10).unwrap_or(0), entry, marks))
        .collect()
}

fn zlib(text: &str) -> Vec<u8> {
    let mut zlib = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::default());
    zlib.write_all(text.as_bytes()).unwrap();
    zlib.finish().unwrap()
}

fn coach(json: &str) -> String {
    format!("SCv7_32_{}", data_encoding::BASE32HEX_NOPAD.encode(&zlib(json)).to_lowercase())
}

fn opensudoku(version: u8, cell: impl Fn(u32, u32, u8) -> String) -> String {
    let data = cells(|given, entry, marks| cell(given + entry, marks, u8::from(given == 0)));
    let name = if version > 3 { "cells_data" } else { "data" };
    format!("<opensudoku><game {name}=\"version: {version}&#10;{data}\"/></opensudoku>")
}

fn sav(game: &str, params: &str, description: &str, moves: &[&str], position: usize) -> String {
    let head = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("GAME", game),
        ("PARAMS", "9x9"),
        ("CPARAMS", params),
    ];
    let position = position.to_string();
    let lines = head
        .into_iter()
        .chain([("DESC", description), ("STATEPOS", &position)])
        .chain(moves.iter().map(|&it| ("MOVE", it)));
    lines.map(|(key, value)| format!("{key:8}:{}:{value}\n", value.len())).collect()
}

#[test]
fn a_saved_game_is_its_givens_with_the_players_progress() {
    let base36 =
        |number: u32| [number / 36, number % 36].map(|it| char::from_digit(it, 36).unwrap());
    let packed = |given, entry, marks| {
        if given > 0 {
            given
        } else if entry > 0 {
            entry + 9
        } else if marks > 0 {
            marks + 18
        } else {
            0
        }
    };
    let solo: String =
        cells(|given, _, _| if given == 0 { "a".into() } else { format!("{given}_") });
    let digits =
        |digit: fn(u32, u32) -> u32| cells(|given, entry, _| digit(given, entry).to_string());
    let struck = [1, 2, 4, 6, 7, 8, 9].map(|digit| format!("{digit}13")).join(" ");
    let log = [1, 2, 4, 6, 7, 8, 9].map(|digit| format!("E02{digit:03}\n")).concat();
    let list = |marks| if marks == 0 { "-" } else { "3,5," };
    for text in [
        opensudoku(1, |digit, marks, open| format!("{digit}|{}|{open}|", list(marks))),
        opensudoku(2, |digit, marks, open| {
            format!("{digit}|{marks}|{}{open}|", if marks > 0 { "|" } else { "" })
        }),
        opensudoku(3, |digit, marks, open| format!("{digit}|{marks}|{open}|")),
        opensudoku(4, |digit, marks, open| format!("{digit}|0|{marks}|{open}|")),
        opensudoku(5, |digit, marks, open| format!("{digit}|{marks}|0|0|{open}|")),
        sav("Solo", "3x3", &solo, &["R1,0,1", "P2,0,3", "P2,0,4", "P2,0,5", "P2,0,4", "R3,0,6"], 6),
        format!(":0000:x:{}:{struck}::", LINE.replacen("8.", "8+1", 1)),
        format!(
            "https://www.sudokuwiki.org/sudoku.htm?bd=S9B{}",
            cells(|a, b, c| String::from_iter(base36(packed(a, b, c))))
        ),
        coach(&format!(
            r#"{{"gridSize":9,"givenDigits":"{}","userDigits":"{}","userCellCandidates":"{}"}}"#,
            digits(|given, _| given),
            digits(|_, entry| entry),
            cells(|_, _, marks| format!("{}-", marks << 1)).trim_end_matches('-'),
        )),
        format!(
            "[Puzzle]\n{}[State]\n{}[PencilMarks]\n,,35,,,,,,\n{}",
            rows(LINE, "", "."),
            rows(&LINE.replacen("8.", "81", 1), "", "."),
            ",,,,,,,,\n".repeat(8)
        ),
        format!("*-----------*\n{}*-----------*\n\nI011\n{log}", rows(LINE, "", ".")),
        serde_json::to_string(&game()).unwrap(),
    ] {
        let [Ok(record)] = &read(&text)[..] else { panic!("{text}\ngave {:?}", read(&text)) };
        assert_eq!(record.progress(), Some(Ok(game())), "{text}");
        assert_eq!(
            crate::format::read_progress(&text, &record.puzzle)
                .map(|it| it.entries().clone())
                .as_ref(),
            Ok(game().entries()),
            "{text}"
        );
    }
}

#[test]
fn a_saved_hitori_keeps_its_shading() {
    let singles = sav("Singles", "3x3dk", "232321111", &["B0,0;C1,0", "B2,2", "E2,2"], 4);
    for text in [&singles, "pzprv3\nhitori\n3\n3\n2 3 2\n3 2 1\n1 1 1\n# + .\n. . .\n. . .\n"] {
        let progress = read(text)[0].as_ref().unwrap().progress().unwrap().unwrap();
        assert_eq!(progress.entries().to_line(), "102222222", "{text}");
    }
    assert_eq!(
        read(&sav("Singles", "3x3", "232321111", &[], 1))[0].as_ref().unwrap().progress(),
        None
    );
}

#[test]
fn solo_takes_its_letters_in_any_order() {
    let Puzzle::Sudoku(plain) = sudoku(".1.....23.....3.") else { unreachable!() };
    for params in ["2x2x", "2x2dbx", "2x2md2x", "2x2xr4du"] {
        assert_reads(&format!("{params}:a1e2_3e3a"), &[&plain.clone().with_diagonal(true).into()]);
    }
    assert!(read("2x2dbk:a1e2_3e3a")[0].is_err());
}

#[test]
fn a_share_link_and_the_results_that_hold_a_puzzle_are_read() {
    let puzzle = skyscrapers(CLUES);
    let record = serde_json::to_string(&puzzle).unwrap();
    let link = format!(
        "https://example.org/#v=1&p={}",
        data_encoding::BASE64URL_NOPAD.encode(&zlib(&record))
    );
    let inspected = format!(
        r#"{{"kind":"skyscrapers","rows":4,"status":"unique","symmetry":[],"redundant":[{{"side":"top","index":1}}],"exact":true,"puzzle":{record}}}"#
    );
    assert_reads(&link, &[&puzzle]);
    assert_reads(&inspected, &[&puzzle]);
    assert_refused(&link.replace("v=1", "v=2"), "newer");
    assert_refused(&link[..link.len() - 12], "damaged");
    assert_refused(&coach(r#"{"givenConstraints":{"somethingNew":true}}"#), "somethingNew");
}
