//! Each puzzle here is written out by the test, in a way that shares no code with the writers.

mod answers;
mod codes;
mod containers;
mod corpus;
mod damage;
mod round_trip;
mod saved;
mod saving;
mod streams;
mod troubles;
mod variants;

use super::{Format, ReadOptions, Reader, Record, Remedy, read};
use crate::{Clues, Grid, Hitori, Puzzle, Skyscrapers, Sudoku};

const LINE: &str =
    "8........4.2....1..7..89..31..3.6.87.65.7..4...842..69.4..3.25............7.6.9.1";
const SOLVED: &str =
    "813642795492753816576189423124396587965871342738425169641937258359218674287564931";
const CLUES: &str = "2 2 1 3 3 2 2 1 3 1 2 3 2 2 3 1";

fn sudoku(cells: &str) -> Puzzle {
    let digits: Vec<u8> = cells.chars().map(|sign| sign.to_digit(36).unwrap_or(0) as u8).collect();
    let size = digits.len().isqrt();
    Sudoku::new(Grid::new(size, size, digits).unwrap()).unwrap().into()
}

fn skyscrapers(clues: &str) -> Puzzle {
    let clues = clues.split(' ').map(|clue| clue.parse().unwrap()).collect();
    Skyscrapers::new(Clues::new(clues).unwrap()).into()
}

fn hitori<const N: usize>(rows: &[[u16; N]]) -> Puzzle {
    Hitori::new(Grid::from_rows(rows).unwrap()).into()
}

/// A line of cells as rows, with `gap` between cells and `blank` for each dot.
fn rows(cells: &str, gap: &str, blank: &str) -> String {
    let cells: Vec<String> =
        cells.chars().map(|sign| sign.to_string().replace('.', blank)).collect();
    cells.chunks(cells.len().isqrt()).map(|row| row.join(gap) + "\n").collect()
}

/// A 16x16 with about half of its cells given, as `1-9A-G`.
fn sixteen() -> String {
    let cell = |index: usize| {
        let (row, column) = (index / 16, index % 16);
        let digit = (row * 4 + row / 4 + column) % 16 + 1;
        if index * 7 % 11 < 5 { '.' } else { crate::ground::grid::symbol(digit as u8) }
    };
    (0..256).map(cell).collect()
}

type Outcome = Result<Puzzle, String>;

fn outcomes(bytes: impl AsRef<[u8]>, options: ReadOptions) -> Vec<Outcome> {
    let records = Reader::new(bytes.as_ref(), options);
    records.map(|record| record.map(|r| r.puzzle).map_err(|error| error.to_string())).collect()
}

#[track_caller]
fn assert_reads(text: &str, puzzles: &[&Puzzle]) {
    let wanted: Vec<Outcome> = puzzles.iter().map(|&puzzle| Ok(puzzle.clone())).collect();
    let read = outcomes(text, ReadOptions::default());
    let first = read.iter().zip(&wanted).position(|(read, wanted)| read != wanted);
    assert_eq!(first.map(|first| &read[first]), None, "in\n{text}");
    assert_eq!(read.len(), wanted.len(), "in\n{text}");
}

/// The text is one bad record, whose message holds `words`.
#[track_caller]
fn assert_refused(text: &str, words: &str) {
    match &outcomes(text, ReadOptions::default())[..] {
        [Err(message)] => assert!(message.contains(words), "{message:?} lacks {words:?}"),
        other => panic!("{text}\ngave {other:?}"),
    }
}

#[test]
fn a_line_may_have_any_blank_and_any_company() {
    let puzzle = sudoku(LINE);
    for blank in ["0", "_", "*", "-", "x", "X", "?", " "] {
        assert_reads(&LINE.replace('.', blank), &[&puzzle]);
    }
    for form in [
        "P # a comment",
        "P  S # er(1)",
        "P,label,poster,95532",
        "P:1:S",
        "P ED=7.2/1.2/1.2",
        "00015097c6c3 P  7.2",
        "1234567890123456,P",
        "123e4567-e89b-12d3-a456-426614174000\tP",
        "\"P\",\"S\"",
        "https://example.org/play?bd=P",
        "Puzzle 1: P",
        "[\"P\"]",
        "{\"puzzle\":\"P\",\"solution\":\"S\"}",
    ] {
        let text = form.replace("P\"", &format!("{LINE}\"")).replace("\"S", &format!("\"{SOLVED}"));
        let text = match text == form {
            true => form.replace("Puzzle", "No.").replace('P', LINE).replace('S', SOLVED),
            false => text,
        };
        assert_reads(&text, &[&puzzle]);
        assert_reads(&format!("{text}\n{text}\n"), &[&puzzle, &puzzle]);
    }
    for gap in [" ", "/", "|", ","] {
        assert_reads(rows(LINE, "", "0").trim().replace('\n', gap).as_str(), &[&puzzle]);
    }
    assert_reads(&rows(LINE, ",", "0").trim().replace('\n', ","), &[&puzzle]);
}

#[test]
fn grids_follow_each_other_with_or_without_gaps() {
    let (first, second) = (sudoku(LINE), sudoku(&LINE.chars().rev().collect::<String>()));
    for (gap, blank) in [("", "."), (" ", "0"), (",", "0"), ("\t", "-"), ("", "-"), (" | ", "_")] {
        let grids =
            [rows(LINE, gap, blank), rows(&LINE.chars().rev().collect::<String>(), gap, blank)];
        for between in ["", "\n", "Grid 02\n", "\n2\n", "==========\n", "# next\n"] {
            assert_reads(&grids.join(between), &[&first, &second]);
        }
    }
}

#[test]
fn a_grid_that_completes_the_one_before_is_its_solution() {
    let (puzzle, solved) = (sudoku(LINE), sudoku(SOLVED));
    assert_reads(&format!("{}\n{}", rows(LINE, "", "."), rows(SOLVED, "", ".")), &[&puzzle]);
    assert_reads(&format!("{LINE}\n{SOLVED}\n"), &[&puzzle, &solved]);
    assert_reads(&rows(SOLVED, " ", "."), &[&solved]);
}

#[test]
fn a_sheet_may_have_labels_padding_and_empty_rows() {
    let sparse = format!(".........{}", &LINE[9..]);
    for cells in [LINE, &sparse] {
        let (puzzle, sheet) = (sudoku(cells), rows(cells, ",", ""));
        let labelled = |label: fn(usize) -> String| -> String {
            sheet.lines().enumerate().map(|(i, row)| format!("{},{row}\n", label(i))).collect()
        };
        assert_reads(&sheet, &[&puzzle]);
        assert_reads(&format!("Sudoku,,,,,,,,\n{sheet}"), &[&puzzle]);
        assert_reads(&format!(",0,1,2,3,4,5,6,7,8\n{}", labelled(|i| i.to_string())), &[&puzzle]);
        assert_reads(&format!("A,B,C,D,E,F,G,H,I\n{sheet}"), &[&puzzle]);
        assert_reads(&rows(cells, ";", "0.0").replace('\n', ";\n"), &[&puzzle]);
    }
    let (puzzle, sheet) = (sudoku(LINE), rows(LINE, ",", ""));
    assert_reads(&format!("{sheet},,,,,,,,\n{sheet}"), &[&puzzle, &puzzle]);
    assert_reads(&format!(",,,,,,,,,\n,{}", sheet.trim_end().replace('\n', "\n,")), &[&puzzle]);
}

#[test]
fn spaces_are_blanks_where_their_places_are_clear() {
    let puzzle = sudoku(LINE);
    assert_reads(&rows(LINE, "", " "), &[&puzzle]);
    let boxed = |row: &str| format!("| {}| {}| {} |\n", &row[..6], &row[6..12], &row[12..]);
    assert_reads(&rows(LINE, " ", " ").lines().map(boxed).collect::<String>(), &[&puzzle]);
    let table: String = rows(LINE, " | ", "").lines().map(|row| format!("| {row} |\n")).collect();
    assert_reads(&table, &[&puzzle]);
}

#[test]
fn each_spelling_of_a_sixteen_is_read() {
    let (line, puzzle) = (sixteen(), sudoku(&sixteen()));
    let respell = |alphabet: &str| -> String {
        let sign =
            |sign: char| sign.to_digit(17).and_then(|d| alphabet.chars().nth(d as usize - 1));
        line.chars().map(|old| sign(old).unwrap_or('.')).collect()
    };
    for spelling in [line.clone(), respell("0123456789ABCDEF"), respell("abcdefghijklmnop")] {
        assert_reads(&spelling, &[&puzzle]);
        assert_reads(&rows(&spelling, "", "-"), &[&puzzle]);
        assert_reads(&rows(&spelling.to_lowercase(), " ", "."), &[&puzzle]);
    }
    assert_reads(&line.replace('.', "0"), &[&puzzle]);
    let no_g = line.replace(['.', 'G', '1'], "0");
    let remedies = [Format::Line, Format::Hex].map(Remedy::Format);
    assert_eq!(read(&no_g)[0].as_ref().unwrap_err().remedies(), remedies);
    let as_text = ReadOptions::default().with_format(Some(Format::Text));
    assert_eq!(outcomes(rows(&no_g, "", "."), as_text), [Ok(sudoku(&no_g))]);
}

#[test]
fn short_lines_are_puzzles_unless_they_make_a_grid() {
    assert_reads("12-- ---- --3- --4-", &[&sudoku("12........3...4.")]);
    assert_reads(&format!("id,puzzle\n,-\na,{LINE}"), &[&sudoku(LINE)]);
    let sparse = "1....2....3....4";
    assert_reads(&format!("{sparse}\n").repeat(16), &[&sudoku(sparse); 16]);
    let top_row_is_sparse = format!("1..............4{}", &sixteen()[16..]);
    assert_reads(&rows(&top_row_is_sparse, "", "."), &[&sudoku(&top_row_is_sparse)]);
    assert_reads(&rows("...1.2..3.....4.", " ", "0"), &[&sudoku("...1.2..3.....4.")]);
    let few = "0 0 0 0 0 1 3 0 0 4 0 0 0 0 0 0";
    assert_reads(
        &format!("{few}\n{CLUES}\n{few}"),
        &[&skyscrapers(few), &skyscrapers(CLUES), &skyscrapers(few)],
    );
}

#[test]
fn a_hitori_is_read_bare_or_with_its_size() {
    let puzzle = hitori(&[[2, 3, 2], [3, 2, 1], [1, 1, 1]]);
    for text in [
        "2 3 2\n3 2 1\n1 1 1",
        "232\n321\n111",
        "3 3\n2 3 2\n3 2 1\n1 1 1",
        "3 3\n\n2 3 2\n3 2 1\n1 1 1",
        "3 3 2 3 2 3 2 1 1 1 1",
        "3\n3\n2\n3\n2\n3\n2\n1\n1\n1\n1",
        "[[2, 3, 2],\n [3, 2, 1],\n [1, 1, 1]]",
        "[[2,3,2],[3,2,1],[1,1,1]]",
    ] {
        assert_reads(text, &[&puzzle]);
    }
    assert_reads(
        &format!("2 12\n{}", ("1 ".repeat(12) + "\n").repeat(2)),
        &[&hitori(&[[1; 12]; 2])],
    );
    let tall = hitori(&[[1, 1, 2], [2, 40, 1], [3, 3, 3], [1, 2, 3], [2, 2, 1], [3, 1, 1]]);
    assert_reads("1 1 2\n2 40 1\n3 3 3\n1 2 3\n2 2 1\n3 1 1", &[&tall]);
    assert_reads("6 3\n1 1 2 2 40 1 3 3 3\n1 2 3 2 2 1 3 1 1", &[&tall]);
}

#[test]
fn an_ambiguous_grid_names_the_options_that_settle_it() {
    let grid = "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 2";
    let kinds = [crate::Kind::Sudoku, crate::Kind::Hitori];
    assert_refused(grid, "a 4x4 sudoku or a 4x4 hitori, and neither");
    assert_eq!(read(grid)[0].as_ref().unwrap_err().remedies(), kinds.map(Remedy::Kind));
    for kind in kinds {
        let read = outcomes(grid, ReadOptions::default().with_kind(Some(kind)));
        assert_eq!(read[0].as_ref().map(Puzzle::kind), Ok(kind));
    }
}

#[test]
fn a_title_settles_a_doubt_and_no_more() {
    let latin = [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]];
    assert_reads("Hitori no. 7\n1234\n3412\n2143\n4321", &[&hitori(&latin)]);
    assert_reads("My Sudoku file\n1 1\n1 2", &[&hitori(&[[1, 1], [1, 2]])]);
    assert_reads(
        &format!("Sudoku\n{CLUES}\nHitori\n{LINE}"),
        &[&skyscrapers(CLUES), &sudoku(LINE)],
    );
}

#[test]
fn skyscrapers_is_read_from_a_rim() {
    let puzzle = skyscrapers(CLUES);
    assert_reads(
        "  2 2 1 3\n3 . . . . 2\n1 . . . . 2\n2 . . . . 3\n3 . . . . 1\n  3 2 2 1",
        &[&puzzle],
    );
    assert_reads(",2,2,1,3,\n3,,,,,2\n1,,,,,2\n2,,,,,3\n3,,,,,1\n,3,2,2,1,", &[&puzzle]);
    assert_reads(&CLUES.replace(' ', ","), &[&puzzle]);
}

#[test]
fn an_ending_changes_how_the_same_text_is_read() {
    let named = |name: &str, text: &str| outcomes(text, ReadOptions::default().with_name(name));
    assert_eq!(named("a.SKU", "1 0 0 0 0 2 0 0 0 0 1 0 0 0 0 4"), [Ok(sudoku("1....2....1....4"))]);
    assert_eq!(named("a.sku", "1abc\nd2ef\n##3#\n===4"), [Ok(sudoku("1....2....3....4"))]);
    assert_eq!(named("a.puz", "1 2\n1 1"), [Ok(hitori(&[[1, 1]]))]);
}

#[test]
fn an_id_passes_through_exactly() {
    for id in ["\"a\\\"é\\n\"", "7", "-7", "1.50", "-0", "123456789012345678901234567890", "1e2"] {
        let text = format!(r#"{{"id":{id},"kind":"hitori","size":[1,2],"grid":[[1,1]]}}"#);
        let record: Record = read(&text).remove(0).unwrap();
        assert_eq!(serde_json::to_string(&record).unwrap(), text);
        assert_eq!(
            read(&text.replace("[1,1]", "[1]"))[0].as_ref().unwrap_err().id(),
            record.id.as_ref()
        );
    }
}

#[test]
fn a_saved_opensudoku_game_gives_its_givens() {
    let cell = |(given, digit)| {
        if given == '.' { format!("{digit}|0|1|") } else { format!("{given}|0|0|") }
    };
    let data: String = LINE.chars().zip(SOLVED.chars()).map(cell).collect();
    let text = format!(
        "<opensudoku version=\"2\"><!-- <game data='1'/> --><folder name='a > b'>\
         <game state='1' data=\"version: 1&#10;{data}\"/></folder></opensudoku>\n<!-- end -->"
    );
    assert_reads(&text, &[&sudoku(LINE)]);
}

#[test]
fn skyscrapers_may_be_typed_with_spaces_for_missing_clues() {
    for (text, clues) in [
        (
            "    2   3\n3 . . . .\n  . . . . 2\n2 . . . .\n  . . . .\n  3     1",
            "0 2 0 3 3 0 0 1 3 0 2 0 0 2 0 0",
        ),
        (
            "      1\n  . . . . 2\n1 . . . .\n  . . . .\n  . . . .\n    2",
            "0 0 1 0 0 2 0 0 0 1 0 0 2 0 0 0",
        ),
        ("3 _ _ _ _\n1 _ _ _ _\n2 _ _ _ _\n3 _ _ _ _ 1\n  3 2", "0 0 0 0 3 2 0 0 3 1 2 3 0 0 0 1"),
        (
            "Skyscrapers\n    2 1\n  0 0 0 0\n  0 0 0 0\n  0 0 0 0\n  0 0 0 0",
            "0 2 1 0 0 0 0 0 0 0 0 0 0 0 0 0",
        ),
    ] {
        assert_reads(text, &[&skyscrapers(clues)]);
    }
    assert_refused("   2   3\n3 . . . .\n  . . . . 2\n2 . . . .\n  . . . .", "in line with");
    assert_reads(&format!("    7\n{}", rows(LINE, " ", ".")), &[&sudoku(LINE)]);
}

#[test]
fn skyscrapers_may_be_given_side_by_side() {
    let text = "top: 2 2 1 3\nRight = [2, 2, 3, 1]\nbottom clues: 3 2 2 1\nleft: 3 1 2 3\n";
    let puzzle = skyscrapers(CLUES);
    assert_reads(&format!("Top 95\n{text}{}", text.replace('\n', "; ")), &[&puzzle, &puzzle]);
    assert_reads(
        &text.replace("3 1 2 3", ". - 0 3"),
        &[&skyscrapers(&CLUES.replace("3 1 2 3", "0 0 0 3"))],
    );
    assert_refused(&text.replace("3 1 2 3", "3 1 2"), "4 clues for the side left, not 3");
    assert_refused(&text.replace("left: 3 1 2 3", ""), "left, not 0");
    assert_refused(&text.replace("3 1 2 3", "3 l 2 3"), "line 4, column 9");
}

#[test]
fn what_trails_or_fences_a_sheet_is_no_part_of_it() {
    for cells in [
        ".1..3..2..3.....",
        "....1.2..3.4....",
        "1..2....3.....4.",
        &format!("{:.<81}", &LINE[..63]),
    ] {
        let sheet = rows(cells, ",", "");
        let empty = ",".repeat(cells.len().isqrt() - 1) + "\n";
        for text in
            [sheet.clone() + &empty, sheet.clone() + &empty.repeat(12), format!("```\n{sheet}```")]
        {
            assert_reads(&text, &[&sudoku(cells)]);
        }
    }
}

#[test]
fn a_wide_row_of_pencil_marks_is_no_line() {
    let marks = |sign: char| if sign == '.' { "1234567".to_owned() } else { sign.to_string() };
    let placed = |sign: char| -> String {
        ('1'..='9').map(|digit| if marks(sign).contains(digit) { digit } else { '.' }).collect()
    };
    let cells: Vec<char> = LINE.chars().collect();
    let grid = |cell: &dyn Fn(char) -> String| -> String {
        cells
            .chunks(9)
            .map(|row| row.iter().map(|&sign| cell(sign)).collect::<String>() + "\n")
            .collect()
    };
    let puzzle: Puzzle =
        cells.iter().map(|&sign| placed(sign)).collect::<String>().parse().unwrap();
    assert_reads(&grid(&|sign| format!("{:9}", marks(sign))), &[&puzzle]);
    assert_reads(&grid(&|sign| format!("{:>9}", marks(sign))), &[&puzzle]);
    assert_reads(&grid(&|sign| placed(sign) + " "), &[&puzzle]);
}
