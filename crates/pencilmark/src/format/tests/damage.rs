//! Bad input gets one error, with its place, and spoils no other record.

use super::*;
use crate::format::limits;

#[test]
fn a_damaged_line_is_an_error_in_its_place() {
    let good = sudoku(LINE);
    for (damaged, words) in [
        (
            LINE[..80].to_owned(),
            "line 2, column 81: expected a Sudoku of 81 cells, but this has 80",
        ),
        (format!("{LINE}1"), "line 2, column 82"),
        (LINE[..20].to_owned(), "line 2"),
        (LINE[..9].to_owned(), "line 2"),
        (LINE.replacen('7', "$", 1), "line 2, column 20: expected a number or a blank, not \"$\""),
        (LINE.replacen('7', "l", 1), "line 2, column 20"),
        (LINE.replacen('7', "é", 1), "line 2, column 20"),
        (LINE.replacen('7', "\0", 1), "line 2, column 20"),
        (format!("{},{SOLVED}", &LINE[1..]), "this has 80"),
        (format!("{},{SOLVED}", &LINE[..40]), "this has 40"),
        (format!("name {}", &LINE[..40]), "this has 40"),
        (format!("8.00000E+80,{SOLVED}"), "spreadsheet"),
        (CLUES[2..].to_owned(), "4N"),
        (CLUES.replacen('3', "5", 1), "line 2, column 7"),
        ("{\"kind\":\"sudoku\",\"givens\":[[1,".to_owned(), "line 2"),
        ("{\"kind\":\"sud".to_owned(), "line 2"),
        ("https://puzz.link/p?hitori/2/2/111".to_owned(), "line 2"),
        ("3x3:a1".to_owned(), "line 2"),
    ] {
        let read = outcomes(format!("{LINE}\n{damaged}\n{LINE}\n"), ReadOptions::default());
        let [Ok(first), Err(message), Ok(last)] = &read[..] else {
            panic!("{damaged} gave {read:?}")
        };
        assert!(message.contains(words), "{message:?} lacks {words:?}");
        assert_eq!((first, last), (&good, &good));
        assert_refused(&damaged, "line 1");
    }
}

#[test]
fn a_damaged_grid_is_one_error() {
    let grid = rows(LINE, " ", ".");
    for (damaged, words) in [
        (
            grid.replacen("7 . .", "7 .", 1),
            "line 3, column 16: expected 9 cells in this row, not 8",
        ),
        (grid.replacen("7 . .", "7 . . .", 1), "line 3, column 19"),
        (grid.replacen('7', "q", 1), "line 3, column 3"),
        (grid.replacen('7', "77", 1), "line 3, column 3"),
        (grid[18..].to_owned(), "expected 9 rows of 9 cells, not 8"),
        (rows(SOLVED, " ", ".")[18..].to_owned(), "not 8"),
        (rows(LINE, ",", "0").replacen("7,0,", "7,", 1), "line 3"),
        (rows(LINE, ",", "").replacen('7', "n/a", 1), "line 3, column 2"),
        ("0 0 0 1\n0 2 0\n0 0 0 0\n3 0 0 0\n".to_owned(), "line 2, column 6"),
        (",,,,n/a,\n,,2,,,\n,,,,,\n1,,,,,\n,,,1,,\n,,,,,\n".to_owned(), "line "),
        ("3 3\n2 3 2\n3 2 1\n1 1\n".to_owned(), "number 9 of the 3x3 grid"),
        ("3 3\n2 3 2\n3 2 1\n1 1 1\n1 2 3\n".to_owned(), "line 5, column 1"),
    ] {
        assert_refused(&damaged, words);
        let read = outcomes(format!("{damaged}\n{grid}"), ReadOptions::default());
        assert!(matches!(read[..], [Err(_), Ok(_)]), "{damaged} gave {read:?}");
    }
}

#[test]
fn a_bad_row_of_a_table_keeps_its_id_and_its_place() {
    let text = format!(
        "solution,id,puzzle\n{SOLVED},a,{}\n{SOLVED},b,\n,\"c,{LINE}\n,d,{LINE}\n",
        &LINE[1..]
    );
    let records = read(&text);
    let errors: Vec<_> = records.iter().filter_map(|record| record.as_ref().err()).collect();
    let summary: Vec<_> = errors.iter().map(|e| (e.line(), e.id().map(|id| id.as_str()))).collect();
    assert_eq!(summary, [(2, Some("a")), (3, Some("b")), (4, None)]);
    assert_refused(&format!("quizzes,solutions\n,{SOLVED}"), "line 2");
    assert_eq!(records[3].as_ref().unwrap().puzzle, sudoku(LINE));
}

#[test]
fn bad_json_names_the_key_and_the_place() {
    for (fields, words) in [
        (r#""grid":[[1,2],[1]]"#, "column 32: in \"grid\", expected 2 cells"),
        (r#""grid":[[1,-2]]"#, "column 29"),
        (r#""grid":[[1,2.5]]"#, "2.5"),
        (r#""grid":[[1,,2]]"#, "column 29"),
        (r#""grid":[[1 2]]"#, "column 27"),
        (r#""grid":[[1]]]"#, "column 30"),
        (r#""grid":[[1]"#, "\"grid\""),
        (r#""grid":[[70000]]"#, "70000"),
        (r#""grid":[]"#, "at least one row"),
        (r#""grid":[[1]],"size":4000000000"#, "\"size\""),
        (r#""grid":[[1]],"size":[1,2]"#, "says 1x2"),
        (r#""grid":[[1]],"grid":[[2]]"#, "twice"),
        (r#""grod":1"#, "expected the key \"grid\""),
    ] {
        assert_refused(&format!(r#"{{"kind":"hitori",{fields}}}"#), words);
    }
    assert_refused("{\n \"kind\": \"hitori\",\n \"grid\": [[1, true]]\n}", "line 3, column 15");
    let cut_short = read(r#"[{"kind":"hitori","grid":[[1]]},"#);
    assert!(matches!(cut_short[..], [Ok(_), Err(_)]));
}

#[test]
fn rules_that_are_lacking_are_refused_by_name() {
    let record = |key: &str| format!(r#"{{"kind":"sudoku","givens":[[0]],{key}}}"#);
    for (text, name) in [
        (record(r#""cages":[]"#), "cages"),
        (record(r#""antiknight":true"#), "antiknight"),
        (record(r#""parks":1"#), "parks"),
        (r#"{"givens":[[0]],"cages":[1]}"#.into(), "cages"),
        (r#"{"size":1,"grid":[[{}]],"boxindexer":[{"cells":[]}]}"#.into(), "boxindexer"),
        ("https://puzz.link/p?nurikabe/2/2/j".into(), "nurikabe"),
        ("https://puzz.link/p?sudoku/v:/4/4/v".into(), "variant"),
        ("https://puzz.link/p?sudoku/4/4/.u".into(), "\"?\" clue"),
        ("pzprv3\nkakuro\n2\n2\n0,3 .\n. .\n".into(), "kakuro"),
        (format!("puzzle,cages\n{LINE},AABB"), "cages"),
    ] {
        assert_refused(&text, name);
    }
    assert!(
        record(r#""note":"x","n":1,"antiknight":false,"meta":{"a":[]}"#).parse::<Puzzle>().is_ok()
    );
}

#[test]
fn each_limit_is_a_refusal() {
    let long = "1".repeat(2 << 20);
    assert_refused(&"[".repeat(1_000_000), "nested past the limit");
    assert_refused(&"[\n".repeat(1_000), "nested past the limit");
    assert_refused(&"{\"a\":".repeat(1_000), "nested past the limit");
    assert_refused(&format!("{{\"id\":\"{}\"}}", long.repeat(17)), "longer than the limit");
    assert_refused(&format!("https://f-puzzles.com/?load=N4Ig{}", &long[..9000]), "limit");
    assert_refused(&"\n".repeat(limits::BARREN + 1), "limit");
    assert_refused(&"\x01\x02\n".repeat(1_000), "binary");
    for absurd in [
        "99999999999999999999 99999999999999999999\n1 2 3",
        "100000 100000\n1 2 3",
        "https://puzz.link/p?sudoku/99999999/99999999/z",
        "99999x99999:1",
        "pzprv3\nhitori\n4294967296\n4294967296\n",
    ] {
        assert_refused(absurd, "line ");
    }
    let read = outcomes(format!("{long}\n{LINE}\n"), ReadOptions::default());
    assert!(
        matches!(&read[..], [Err(message), Ok(_)] if message.contains("longer than the limit"))
    );
}

#[test]
fn a_damaged_list_is_an_error_under_any_key() {
    for record in [
        r#"{"size":[3,3],"grid":[[2,3,2],23,2,1],[1,1,1]]}"#,
        r#"{"kind":"hitori","grid":[[1,1]],"meta":[1]2]}"#,
    ] {
        // Twice, because a line that has already arrived whole is read by a quicker way.
        let results = crate::format::read(&format!("{record}\n{record}\n"));
        assert!(results.len() >= 2 && results.iter().all(Result::is_err), "{results:?}");
    }
}

#[test]
fn a_word_that_keeps_a_place_keeps_it_when_read_back() {
    for word in ["invalid", "none", "unknown", "stalled"] {
        let text = format!("{word}\n{LINE}\n{word}\n{word}\n{LINE}\n{word}\n");
        let lines = |record: &Result<Record, crate::format::ReadError>| {
            record.as_ref().map(Record::line).map_err(|error| error.line())
        };
        let lines: Vec<_> = read(&text).iter().map(lines).collect();
        assert_eq!(lines, [Err(1), Ok(2), Err(3), Err(4), Ok(5), Err(6)], "{word}");
    }
    for puzzle in [sudoku(LINE), skyscrapers(CLUES)] {
        assert_reads(&format!("stalled\n{}", crate::Drawing::new(&puzzle)), &[&puzzle]);
    }
}

#[test]
fn a_hitori_never_loses_a_row_to_one_bad_cell() {
    let grid = ["541156", "126431", "455134", "435512", "214523", "563142"];
    for stray in ["#", "I0", "five", "NaN", "#REF!", "#N/A", "$"] {
        let gaps = [" ", ",", "\t", " | "].into_iter().chain((stray.len() == 1).then_some(""));
        for (gap, place) in gaps.flat_map(|gap| (0..36).map(move |place| (gap, place))) {
            let mut cells: Vec<String> = grid.concat().chars().map(String::from).collect();
            cells[place] = stray.to_owned();
            let text: String = cells.chunks(6).map(|row| row.join(gap) + "\n").collect();
            let lines: Vec<_> = read(&text).into_iter().map(|r| r.map_err(|e| e.line())).collect();
            let is_named = |line: &Result<_, _>| *line == Err(place / 6 + 1);
            assert!(!lines.is_empty() && lines.iter().all(is_named), "{text}gave {lines:?}");
        }
    }
}

#[test]
fn a_damaged_row_is_found_across_empty_lines_and_rules() {
    for rows in [
        ["# 1 1 4", "1 4 2 3", "3 3 2 1", "4 2 1 3"],
        ["| 1 | 1 | 1 | 4 |", "| 1 | 4 | 2 | 3 |", "| 3 | 3 | 2 | 1 |", "| 4 | NaN | 1 | 3 |"],
    ] {
        for between in ["\n\n", "\n+---+---+---+---+\n"] {
            assert_refused(&rows.join(between), "expected a number or a blank");
        }
    }
}

#[test]
fn a_title_or_a_comment_with_numbers_is_no_damaged_row() {
    let puzzle = hitori(&[[1, 1, 1, 4], [1, 4, 2, 3], [3, 3, 2, 1], [4, 2, 1, 3]]);
    let grid = "1 1 1 4\n1 4 2 3\n3 3 2 1\n4 2 1 3\n";
    for note in ["Hitori 4 x 4", "Puzzle 1 of 3", "# Puzzle 1 2", "# 1 2 3 4", "Set 1/2/3", "#12"] {
        assert_reads(&format!("{note}\n{grid}{note}\n"), &[&puzzle]);
    }
    assert_reads(&grid.replace('\n', " # 1\n"), &[&puzzle]);
    assert_reads(
        &format!("#123\n{}", rows(".1.....23.....3.", "", "0")),
        &[&sudoku(".1.....23.....3.")],
    );
    let labelled: String =
        (1..).zip(rows(LINE, ",", "0").lines()).map(|(i, row)| format!("{i},{row}\n")).collect();
    assert_reads(&format!("row,1,2,3,4,5,6,7,8,9\n{labelled}"), &[&sudoku(LINE)]);
}

#[test]
fn what_stands_round_a_grid_on_a_page_is_no_part_of_it() {
    let (small, full) = (".1.....23.....3.", "1 1 1\n2 3 2\n3 2 1\n");
    let boards = [
        (rows(LINE, "", "."), sudoku(LINE)),
        (rows(LINE, ",", ""), sudoku(LINE)),
        (rows(small, " ", "."), sudoku(small)),
    ];
    let marks = ["- 12 -", "p. 12", "No. 12", "(c) 2024", "[1]", "25 12 2026"];
    for (grid, puzzle) in &boards {
        for title in marks.iter().chain(&["9 x 9", "Easy - 1", "1 of 3", "Day 1 - 3", "# 12 - 3"]) {
            assert_reads(&format!("{title}\n{grid}"), &[puzzle]);
            assert_reads(&format!("{title}\n\n{grid}"), &[puzzle]);
        }
        for foot in marks.iter().chain(&["2024"]) {
            assert_reads(&format!("{grid}\n{foot}\n"), &[puzzle]);
        }
    }
    assert_reads(&format!("25 12 2026\n{full}"), &[&hitori(&[[1, 1, 1], [2, 3, 2], [3, 2, 1]])]);
    assert_reads(&format!("Top 1 - 10\n{LINE}\n"), &[&sudoku(LINE)]);
    assert_reads(&format!("id,puzzle\na,{LINE}\nExported Dec 25, 2026\n"), &[&sudoku(LINE)]);
}

#[test]
fn no_record_loses_its_place() {
    let sides = "top: 2 2 1 3 # from the left\nright: 2 2 3 1\nbottom: 3 2 2 1\nleft: 3 1 2 3\n";
    let without = |side: &str| -> String {
        sides.split_inclusive('\n').filter(|line| !line.starts_with(side)).collect()
    };
    for (text, are_sound) in [
        (format!("id,puzzle\nMon,\nTue,{LINE}\nWeek 2,\n"), &[false, true, false][..]),
        (format!("id,puzzle\n# 1,{LINE}\n# a note\n# 2,{LINE}\n"), &[true, true]),
        (format!("{LINE}\nstalled\n {LINE}\n"), &[true, false, true]),
        (format!("{}\n{sides}", without("top")), &[false, true]),
        (format!("{}{sides}", without("left")), &[false, true]),
        (sides.replace('\n', "\n\n"), &[true]),
    ] {
        let read: Vec<bool> = read(&text).iter().map(Result::is_ok).collect();
        assert_eq!(read, are_sound, "{text}");
    }
}

#[test]
fn a_hitori_never_loses_a_row_that_shares_its_line_with_a_sentence() {
    let grid = "5 3 2 3 1 1\n3 1 6 5 6 2\n6 2 1 4 5 5\n1 5 3 5 2 2\n1 3 6 2 5 4\n5 4 2 6 1 4";
    assert_refused(&format!("This is the one that I am stuck on {grid}"), "line 1, column 1");
    assert_refused(&format!("Here is my new Hitori for today {grid}"), "line 1, column 1");
    assert_refused(&format!("{grid} can you help me with it"), "line 6, column 13");
    assert_refused(&format!("{} (the last row)", grid.replace(' ', "")), "line 6");
    let apart = format!("The last of these took me 12 15 18 minutes to do\n{grid}\n");
    assert_eq!(outcomes(apart, ReadOptions::default()), outcomes(grid, ReadOptions::default()));
}

#[test]
fn sentences_of_one_length_are_no_grid_of_letters() {
    // Each has 35 symbols, and no letter in it stands for more than 35.
    let sentences = "Here is a line with 1 2 3 in it, and more words.\n".repeat(35);
    let grid = "1..4\n....\n....\n3..2\n";
    let text = format!("{sentences}\n{grid}");
    assert_eq!(outcomes(text, ReadOptions::default()), outcomes(grid, ReadOptions::default()));
}
