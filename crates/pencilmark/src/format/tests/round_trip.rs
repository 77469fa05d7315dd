//! Whatever a writer accepts is read back as the same puzzle, with no option given.

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::*;
use crate::format::{Format, Id, Writer};
use crate::{Style, Values};

/// Any values up to `most`, sparse or dense, with no care for the rules.
fn values(random: &mut impl Rng, count: usize, most: usize) -> Vec<u8> {
    let share = [0.0, 0.05, 0.3, 0.6, 1.0][random.random_range(0..5)];
    let mut value =
        |_| if random.random_bool(share) { random.random_range(1..=most as u8) } else { 0 };
    (0..count).map(&mut value).collect()
}

/// Regions that wind along the rows, numbered in reading order.
fn jigsaw(size: usize) -> Grid {
    let region = |cell: crate::Cell| match (cell.row(), cell.column()) {
        (0, column) if column == size - 1 => 1,
        (1, 0) => 0,
        (row, _) => row as u8,
    };
    Grid::from_fn(size, size, region)
}

fn random_sudoku(random: &mut impl Rng) -> Sudoku {
    let size = [1, 2, 3, 4, 4, 5, 6, 6, 7, 8, 9, 9, 9, 9, 10, 12, 16, 16, 20, 25]
        [random.random_range(0..20)];
    let sudoku = Sudoku::new(Grid::from_values(size, values(random, size * size, size))).unwrap();
    let (rows, columns) = Sudoku::default_box(size);
    match random.random_range(0..8) {
        0 => sudoku.with_diagonal(true),
        1 if size > 2 => sudoku.with_regions(jigsaw(size)).unwrap(),
        2 if rows > 1 => sudoku.with_box(columns, rows).unwrap(),
        3 if size > 2 => {
            // As a reader gives them: a cell with one mark is a given.
            let mut digits: Vec<u8> = (1..=size as u8).collect();
            let marks = sudoku.givens().map(|given| {
                digits.shuffle(random);
                let some = digits[..random.random_range(2..=size)].iter().copied();
                if given == 0 { some.collect() } else { Values::only(given) }
            });
            let has_open_cell = sudoku.givens().values().contains(&0);
            if has_open_cell { sudoku.with_candidates(marks).unwrap() } else { sudoku }
        }
        _ => sudoku,
    }
}

fn random_puzzle(random: &mut impl Rng) -> Puzzle {
    let (size, wide) = (random.random_range(1..=16), random.random_range(1..=40));
    match random.random_range(0..4) {
        0 => {
            let puzzle = Skyscrapers::new(Clues::new(values(random, 4 * size, size)).unwrap());
            puzzle
                .with_givens(Grid::from_values(size, values(random, size * size, size)))
                .unwrap()
                .into()
        }
        1 => {
            let (columns, least) =
                if random.random() { (size, 1) } else { (wide, random.random_range(0..2)) };
            let most = if random.random_bool(0.9) { size.max(columns) as u16 } else { 2000 };
            let grid = Grid::from_fn(size, columns, |_| random.random_range(least..=most));
            Hitori::new(grid).with_spare_shading(random.random_bool(0.9)).into()
        }
        _ => random_sudoku(random).into(),
    }
}

fn random_records() -> Vec<Record> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(4);
    (0..400).map(|_| Record::new(random_puzzle(&mut random))).collect()
}

#[test]
fn every_writer_is_read_back() {
    let records = random_records();
    let writers = Writer::FORMATS.iter().map(|&format| Writer::new(format).unwrap());
    let fancy = [Style::Unicode, Style::Color]
        .map(|style| Writer::new(Format::Text).unwrap().with_style(style));
    for writer in writers.chain(fancy) {
        let held: Vec<&Record> =
            records.iter().filter(|record| writer.record(record).is_ok()).collect();
        assert!(held.len() >= 20, "{writer:?} holds only {}", held.len());
        for &record in &held {
            assert_reads(&writer.file([record]).unwrap(), &[&record.puzzle]);
        }
        for run in held.chunks(4) {
            let puzzles: Vec<&Puzzle> = run.iter().map(|record| &record.puzzle).collect();
            assert_reads(&writer.file(run.iter().copied()).unwrap(), &puzzles);
        }
    }
}

#[test]
fn text_and_json_hold_nearly_everything() {
    for Record { puzzle, .. } in &random_records() {
        let has_marks = puzzle.layout().candidates.is_some();
        let text = Writer::new(Format::Text).unwrap().record(&Record::new(puzzle.clone()));
        assert!(text.is_ok() || has_marks, "{}", crate::Drawing::new(puzzle));
        assert_eq!(
            &serde_json::from_value::<Puzzle>(serde_json::to_value(puzzle).unwrap()).unwrap(),
            puzzle
        );
    }
}

#[test]
fn what_a_format_cannot_hold_is_named() {
    for (text, format, words) in [
        ("2x2x:p", Format::Line, "the diagonal rule"),
        ("4j:2f4_3f2,dbda_a_a_a_", Format::Puzzlink, "jigsaw regions"),
        ("3x2:zj", Format::Sdk, "boxes of 3x2"),
        ("2x2:p", Format::OpenSudoku, "size 4"),
        ("2x2:p", Format::Puz, "sudoku"),
        ("5://////3/1/2//3/4//////3//,d3t", Format::Clues, "given towers"),
        ("https://puzz.link/p?hitori/2/2/1.12", Format::Puz, "no number"),
        (r#"{"kind":"hitori","grid":[[1,1]],"spare_shading":false}"#, Format::Puzzlink, "spare"),
    ] {
        let record = Record::new(text.parse::<Puzzle>().unwrap());
        let message = Writer::new(format).unwrap().record(&record).unwrap_err().to_string();
        assert!(message.contains(words) && message.contains(format.name()), "{message}");
    }
}

#[test]
fn an_id_in_a_table_is_no_formula_and_comes_back_the_same() {
    let writer = Writer::new(Format::Csv).unwrap();
    for id in [
        "=1+1",
        "+1",
        "-1",
        "@a",
        "\t=1",
        " =1",
        "'=1",
        "a,\"b\"\nc",
        "a;=1",
        "# 1",
        "{a}",
        "[1]",
        "<?xml",
        "é",
    ] {
        let record = Record::new(sudoku(LINE)).with_id(Some(Id::from(id)));
        let text = writer.file([&record]).unwrap();
        let cell = text.lines().nth(1).unwrap().trim_start_matches(['"', ' ']);
        assert!(!cell.starts_with(['=', '+', '-', '@', '\t']), "{text}");
        let ids: Vec<_> = read(&text).into_iter().map(|record| record.unwrap().id).collect();
        assert_eq!(ids, [record.id], "{text}");
    }
}

#[test]
fn extra_fields_go_into_json_and_into_their_columns() {
    let record = Record::new(hitori(&[[1, 1]]));
    let extra = serde_json::json!({"rating": 1.5, "solution": [[1, 0]]});
    let written = |format| {
        Writer::new(format)
            .unwrap()
            .with_columns(&["solution", "rating"])
            .record_with(&record, &extra)
            .unwrap()
    };
    assert!(written(Format::Json).ends_with("[[1,1]],\"rating\":1.5,\"solution\":[[1,0]]}\n"));
    assert!(written(Format::Csv).ends_with("/2/1/11,10,1.5\n"));
}

#[test]
fn an_fpuzzles_address_is_read_as_its_json() {
    let json = r#"{"size":4,"title":"t","diagonal+":true,"diagonal-":true,"grid":[
        [{},{"value":"1","given":true},{"value":2},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]}"#;
    let Puzzle::Sudoku(plain) = sudoku(".1..............") else { unreachable!() };
    let data = lz_str::compress_to_base64(json);
    let address = format!("https://f-puzzles.com/?load={}", data.replace('+', "%2B"));
    for text in [json, &address, &format!("https://sudokupad.app/fpuzzles{data}")] {
        assert_reads(text, &[&plain.clone().with_diagonal(true).into()]);
    }
}

#[test]
fn a_puz_of_any_small_shape_is_read_back_without_its_name() {
    let writer = Writer::new(Format::Puz).unwrap();
    for shape in crate::ground::grid::cells(12, 12) {
        let (rows, columns) = (shape.row() + 1, shape.column() + 1);
        let number =
            |cell: crate::Cell| ((cell.row() + cell.column()) % rows.max(columns) + 1) as u16;
        let record = Record::new(Hitori::new(Grid::from_fn(rows, columns, number)));
        assert_reads(&writer.file([&record]).unwrap(), &[&record.puzzle]);
    }
}

#[test]
fn a_full_sudoku_is_not_written_as_a_line_that_reads_as_a_hitori() {
    let repeats = |cell: crate::Cell| 1 + ((cell.row() * 3 + cell.column() / 2) % 10) as u8;
    let puzzle = Puzzle::from(crate::Sudoku::new(crate::Grid::from_fn(10, 10, repeats)).unwrap());
    let written = Writer::new(Format::Line).unwrap().record(&Record::new(puzzle.clone()));
    assert!(written.map_or(true, |line| line.parse() == Ok(puzzle.clone())));
    assert_eq!(puzzle.to_line().parse(), Ok(puzzle));
}
