//! The codes in which other programs keep variants.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::*;
use crate::format::Writer;
use crate::ground::random::Random;
use crate::testing::variants::{Square, TYPES};
use crate::{Cell, Solver};

/// An empty square with these constraints.
fn variant(kind: &str, size: usize, constraints: Value) -> Puzzle {
    let givens = vec![vec![0; size]; size];
    serde_json::from_value(json!({"kind": kind, "givens": givens, "constraints": constraints}))
        .unwrap()
}

fn written(format: Format, puzzle: &Puzzle) -> Result<String, String> {
    Writer::new(format).unwrap().record(&Record::new(puzzle.clone())).map_err(|it| it.to_string())
}

/// The JSON of an empty 4x4 of f-puzzles with more keys.
fn fpuzzles(keys: &str) -> String {
    format!(r#"{{"size":4,"grid":[{}],{keys}}}"#, ["[{},{},{},{}]"; 4].join(","))
}

fn scl(keys: &str) -> String {
    let text = format!("{{ce:[[,,,],[,,,],[,,,],[,,,]],{keys}}}");
    format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(&text))
}

#[test]
fn random_variants_keep_their_solutions() {
    let (mut random, types) = (Random::new(14, 0), Vec::from_iter(TYPES.split_whitespace()));
    let mut held =
        [Format::Fpuzzles, Format::SudokuPad, Format::Iss].map(|it| (it, BTreeSet::new()));
    for size in [4, 4, 5, 6, 6, 6, 9, 9] {
        let square = Square::random(size, &mut random);
        for round in 0..8 * types.len() {
            let mut names = vec![types[round % types.len()]];
            names.extend(random.one_in(3).then(|| random.pick(&types).unwrap()));
            let each = names.iter().filter_map(|name| square.constraint(name, 4, &mut random));
            let Some(puzzle) = square.with(each.collect()) else { continue };
            let Puzzle::Variant(variant) = &puzzle else { unreachable!() };
            let mut same = vec![puzzle.clone()];
            for (format, held) in &mut held {
                let text = match written(*format, &puzzle) {
                    Ok(text) => text,
                    Err(error) => {
                        assert!(names.iter().any(|name| error.contains(name)), "{error}");
                        continue;
                    }
                };
                let read: Puzzle = text.parse().unwrap_or_else(|error| panic!("{error} in {text}"));
                if !same.contains(&read) {
                    let solutions = square.solutions(&puzzle);
                    assert_eq!(square.solutions(&read), solutions, "{text}");
                    assert_eq!(
                        Solver::new().count(&read, None).count,
                        solutions.len() as u64,
                        "{text}"
                    );
                    same.push(read);
                }
                held.extend(variant.constraints().iter().map(|it| it.name()));
            }
        }
    }
    // Random cells are seldom a 2x2 block or a diagonal. The next test has those.
    for (format, held) in held {
        let is_drawn_only =
            |name| format != Format::Iss && ["arithmetic", "greater"].contains(&name);
        for &name in types.iter().filter(|name| !["quad", "littlekiller"].contains(name)) {
            assert_eq!(held.contains(name), !is_drawn_only(name), "{name} in {format}");
        }
    }
}

#[test]
fn clues_are_read_and_written_as_their_programs_have_them() {
    let (row, up) =
        (json!([[2, 1], [2, 2], [2, 3], [2, 4]]), json!([[4, 3], [3, 3], [2, 3], [1, 3]]));
    for (constraints, keys, string) in [
        (
            json!([{"type": "quad", "cells": [[1, 2], [1, 3], [2, 2], [2, 3]], "digits": [1, 1]}]),
            r#""quadruple":[{"cells":["R1C2","R1C3","R2C2","R2C3"],"values":[1,"1"]}]"#,
            ".Quad~R1C2~1~1",
        ),
        (
            json!([{"type": "littlekiller", "cells": [[4, 2], [3, 3], [2, 4]], "sum": 7}]),
            r#""littlekillersum":[{"cell":"R5C1","direction":"UR","value":"7"},{"cell":"R0C0"}]"#,
            ".LittleKiller~7~R4C2",
        ),
        (
            json!([{"type": "arrow", "circle": [[1, 1], [1, 2]], "cells": [[2, 2], [3, 3]]}]),
            r#""arrow":[{"cells":["R1C2","R1C1"],"lines":[["R1C2","R2C2","R3C3"]]}]"#,
            ".PillArrow~2~R1C2~R1C1~R2C2~R3C3",
        ),
        (
            json!([{"type": "sandwich", "cells": row, "sum": 0}, {"type": "xsum", "cells": up, "sum": 5}]),
            r#""sandwichsum":[{"cell":"R2C0","value":"0"}],"xsum":[{"cell":"R5C3","value":5}]"#,
            ".Sandwich~0~R2\n\n# a comment\n.XSum~C3~~5",
        ),
        (json!([{"type": "diagonal", "direction": "up"}]), r#""diagonal+":true"#, " .Diagonal~1."),
        (
            json!([{"type": "ratio", "cells": [[1, 1], [2, 1]], "value": 3}]),
            r#""ratio":[{"cells":["R1C1","R2C1"],"value":"3"}]"#,
            ".Pair~EE~_triple~R1C1~R2C1",
        ),
    ] {
        let puzzle = variant("sudoku", 4, constraints);
        assert_reads(&fpuzzles(keys), &[&puzzle]);
        assert_reads(&format!(".Shape~4x4{string}"), &[&puzzle]);
        for format in [Format::Fpuzzles, Format::SudokuPad, Format::Iss] {
            assert_reads(&written(format, &puzzle).unwrap().repeat(2), &[&puzzle; 2]);
        }
    }
}

#[test]
fn an_add_on_is_drawn_and_its_copy_is_no_other_rule() {
    let puzzle = variant("latin", 4, json!([{"type": "renban", "cells": [[1, 1], [2, 2]]}]));
    let text = written(Format::Fpuzzles, &puzzle).unwrap();
    let document: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(document["line"][0]["lines"], json!([["R1C1", "R2C2"]]));
    assert_reads(&text, &[&puzzle]);
    assert_refused(&text.replace("fromConstraint", "by"), "\"line\"");
    let leaping = variant("latin", 4, json!([{"type": "renban", "cells": [[1, 1], [1, 3]]}]));
    assert!(written(Format::SudokuPad, &leaping).unwrap_err().contains("1 (renban)"));
}

#[test]
fn an_address_is_read_however_it_was_passed_on() {
    let json =
        fpuzzles(r#""title":"zzz ~~~ ???","antiking":true,"author":"Quick brown foxes jump""#);
    let (data, puzzle) =
        (lz_str::compress_to_base64(&json), variant("sudoku", 4, json!([{"type": "antiking"}])));
    assert!(data.contains('+'));
    for site in ["https://f-puzzles.com/?load=", "https://sudokupad.app/fpuz", "fpuzzles", ""] {
        for data in [&data.replace('+', " "), &data.replace('+', "%2B"), data.trim_end_matches('=')]
        {
            assert_reads(&format!("{site}{data}"), &[&puzzle]);
        }
        assert_refused(&format!("{site}{}", &data[..data.len() / 2]), "damaged");
    }
    let link = "https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Shape%7E4x4.AntiKing&x=1";
    assert_reads(link, &[&puzzle]);
}

#[test]
fn sudokupads_own_links_give_their_cages() {
    let cages =
        r"ca:[{v:'title: It\'s, [t]'},{ce:[[0,0],[0,1]],v:3,c:187BCD},{ce:[[3,3]],v:4,unique:f}]";
    let constraints = json!([
        {"type": "cage", "cells": [[1, 1], [1, 2]], "sum": 3},
        {"type": "arithmetic", "cells": [[4, 4]], "op": "+", "value": 4},
        {"type": "antiknight"},
    ]);
    let link = scl(&format!("{cages},metadata:{{antiknight:t}}"));
    assert_reads(&link, &[&variant("latin", 4, constraints)]);
    let cells = format!("8{}5{}", ".".repeat(7), ".".repeat(72));
    assert_reads(&format!("https://sudokupad.app/scfwAt{}0", "o".repeat(11)), &[&sudoku(&cells)]);
}

#[test]
fn tathams_variants_are_read_and_written_exactly() {
    let sign = |a: [u8; 2], b: [u8; 2]| json!({"type": "greater", "cells": [a, b]});
    let dot = json!({"type": "difference", "cells": [[1, 1], [2, 1]]});
    let rows = |each: &dyn Fn(usize, Vec<[usize; 2]>) -> Value, size: usize| -> Value {
        (1..=size).map(|row| each(row, (1..=size).map(|column| [row, column]).collect())).collect()
    };
    let product = |_, cells| json!({"type": "arithmetic", "cells": cells, "op": "*", "value": 6});
    let cage = |row, cells| json!({"type": "cage", "cells": cells, "sum": 9 + row});
    for (id, puzzle) in [
        (
            "3:0R,0,0,0,0U,0,0,0,0,",
            variant("latin", 3, json!([sign([1, 1], [1, 2]), sign([2, 2], [1, 2])])),
        ),
        (
            "3a:0D,0,0,0U,0,0,0,0,0,",
            variant("latin", 3, json!([dot, {"type": "negative", "of": "difference"}])),
        ),
        ("3:f_6,m6m6m6", variant("latin", 3, rows(&product, 3))),
        ("2x2k:p,l____________,10c11c12c13c", variant("sudoku", 4, rows(&cage, 4))),
    ] {
        assert_reads(id, &[&puzzle]);
        assert_eq!(written(Format::Tatham, &puzzle).unwrap().trim_end(), id);
    }
}

#[test]
fn random_cages_and_signs_are_read_back_from_game_ids() {
    let mut random = Random::new(14, 0);
    for size in (0..60).map(|round| 4 + round % 6) {
        let is_open = Grid::from_fn(size, size, |_| [random.one_in(4), random.one_in(4)]);
        let areas = crate::format::recognise::areas::areas(size, |cell, next| {
            is_open[cell][usize::from(cell.row() == next.row())]
        });
        let named = |cell: Cell| [cell.row() + 1, cell.column() + 1];
        let area = |area| areas.iter().filter(|it| it.1 == area).map(|it| named(it.0)).collect();
        let cages: Vec<Vec<_>> = (0..=*areas.values().iter().max().unwrap()).map(area).collect();
        let cage = |cells: &Vec<_>| {
            let ops = &["+", "*", "-", "/"][..[1, 4, 2][cells.len().min(3) - 1]];
            json!({"type": "arithmetic", "cells": cells, "op": random.pick(ops), "value": random.below(999)})
        };
        let calcudoku = variant("latin", size, cages.iter().map(cage).collect());
        let signed = areas.iter().filter(|(cell, _)| cell.column() > 0 && !is_open[*cell][0]);
        let sign = |(cell, _)| json!({"type": "greater", "cells": [named(cell), [cell.row() + 1, cell.column()]]});
        let futoshiki = variant("latin", size, signed.map(sign).collect());
        // Each row is cut in two.
        let halves = (1..=size).flat_map(|row| {
            let cut = 2 + random.below(size - 3);
            [1..cut + 1, cut + 1..size + 1].map(|columns| {
                let cells = Vec::from_iter(columns.map(|column| [row, column]));
                json!({"type": "cage", "cells": cells, "sum": 1 + random.below(45)})
            })
        });
        for puzzle in [calcudoku, futoshiki, variant("sudoku", size, halves.collect())] {
            assert_reads(&written(Format::Tatham, &puzzle).unwrap(), &[&puzzle]);
        }
    }
}

#[test]
fn a_saved_game_of_keen_or_unequal_keeps_its_moves() {
    for (game, params, description) in
        [("Keen", "3dn", "f_6,m6m6m6"), ("Unequal", "3dk", "0R,0,0,0,0,0,0,0,0,")]
    {
        let entries = [
            ("SAVEFILE", "x"),
            ("GAME", game),
            ("CPARAMS", params),
            ("DESC", description),
            ("MOVE", "R1,0,2"),
            ("MOVE", "F0,0,64"),
        ];
        let text: String =
            entries.iter().map(|(key, it)| format!("{key:8}:{}:{it}\n", it.len())).collect();
        let record = read(&text).remove(0).unwrap();
        assert_eq!(record.puzzle, format!("3:{description}").parse().unwrap());
        assert_eq!(record.progress().unwrap().unwrap().entries().values()[..3], [0, 2, 0]);
    }
}

#[test]
fn a_killer_is_read_from_one_line() {
    let cage = |row| json!({"type": "cage", "cells": Vec::from_iter((1..=9).map(|it| [row, it])), "sum": 45});
    let puzzle = variant("sudoku", 9, (1..=9).map(cage).collect());
    let numbers: String = (0..81).map(|index| format!("{}:", 45 * 256 + index / 9)).collect();
    assert_reads(&format!("3x3::k:{numbers}"), &[&puzzle]);
    assert_reads(&">>>j<<<<<".repeat(9), &[&puzzle]);
    assert_refused(&format!("3x3::k:{}", &numbers[6..]), "not 80");
    assert_refused(&">>>j<<><<".repeat(9), "points to no sum");
}

#[test]
fn what_is_not_read_is_named() {
    for (text, words) in [
        (fpuzzles(r#""numberedroom":[{"cell":"R0C1"}]"#), "numberedroom"),
        (fpuzzles(r#""negative":["foglight"]"#), "foglight"),
        (fpuzzles(r#""circle":[{"cells":["R1C1"]}]"#), "circle"),
        (fpuzzles(r#""killercage":[{"cells":["R1C1"],"value":"<9"}]"#), "<9"),
        (fpuzzles(r#""antiking":true,"ruleset":"Antiking. Mind the thermometer.""#), "thermometer"),
        (fpuzzles(r#""title":"""#).replacen("{}", r##"{"c":"#FF0000"}"##, 1), "colours"),
        (scl("l:[{wp:[[0,0],[4,4]]}]"), "lines"),
        (scl("ca:[{ce:[[0,0]]}]"), "cages"),
        (scl("foglight:[[0,0]]"), "foglight"),
        (".Shape~4x4.Or.Cage~3~R1C1.End".into(), "\"Or\""),
        (".Sum~3_=_1_2~R1C1~R1C2".into(), "\"Sum\""),
    ] {
        assert_refused(&text, words);
        let read = outcomes(&text, ReadOptions::default().with_no_other_rules(true));
        assert!(matches!(read[..], [Ok(_)]), "{text}");
    }
    for (text, words) in [
        (fpuzzles(r#""odd":[{"cell":"R1C1"},{"cell":"R5C1"}]"#), "item 2 of \"odd\""),
        ("https://sudokupad.app/abc123".into(), "long link"),
        (".Shape~4x4~0-3".into(), "0-3"),
        (".Cage~3~R1C1~RaC1".into(), "RaC1"),
        ("2x2k:p,l____________,3_7b11c12c13c".into(), "two sums"),
        ("3:f_6,m6m6".into(), "the cage at r3c1"),
        ("3:0U,0,0,0,0,0,0,0,0,".into(), "toward a cell"),
    ] {
        assert_refused(&text, words);
    }
}

#[test]
fn no_damage_to_a_code_makes_a_panic() {
    let dots = r#""ratio":[{"cells":["R1C1","R2C1"]}],"arrow":[{"cells":["R1C2"],"lines":[["R1C2","R2C2"]]}]"#;
    let (mut random, signs) = (Random::new(14, 0), b"0149aRCz_~.,:<^v'{}[]\"\\% ");
    let mut damaged = |text: &str| {
        let mut bytes = text.as_bytes().to_vec();
        for _ in 0..=random.below(3) {
            let at = random.below(bytes.len());
            let new = Vec::from_iter((0..random.below(3)).map(|_| random.pick(signs).unwrap()));
            bytes.splice(at..at + 1, new);
        }
        String::from_utf8(bytes).unwrap()
    };
    let cages = "re:[[[0,0],[1,1]]],ca:[{ce:[[0,0],[0,1]],v:'3'}]";
    let texts = [
        fpuzzles(dots),
        scl(cages),
        ".Shape~4x4.~R1C1_1_2.Jigsaw~1122112233443344.PillArrow~2~R1C1~R1C2~R2C2.XSum~C3~~5".into(),
        ".Quad~R1C1~1.LittleKiller~4~R1C1.SameValues~2~R1C1~R2C4.Pair~EE~_~R1C1~R2C1".into(),
        "3a:0D,0,0,0U,0,0,0,0,0,".into(),
        "3:f_6,m6m6m6".into(),
        "2x2k:p,l____________,10c11c12c13c".into(),
        ">>>j<<<<<".repeat(9),
    ];
    for _ in 0..400 {
        for text in texts.iter().cloned().chain([scl(&damaged(cages))]) {
            read(&damaged(&text)).into_iter().chain(read(&text)).for_each(drop);
        }
    }
}
