//! `convert`, and the reference page of the formats.

use std::fs;

use pencilmark::format::Format;

use crate::pencilmark;

const SUDOKU: &str = ".1.....23.....3.";
const HITORI: &str = "3x3:232321111";

/// The examples of the page: the words after `example=`, and the text.
fn examples() -> Vec<(String, String)> {
    let page = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/formats.md"));
    let example = |block: &str| {
        let (heading, text) = block.split_once('\n')?;
        Some((heading.split_once("example=")?.1.to_owned(), text.to_owned()))
    };
    page.unwrap().split("```").skip(1).step_by(2).filter_map(example).collect()
}

#[test]
fn every_format_has_an_example_that_is_read_right() {
    let examples = examples();
    let puzzles = pencilmark(&["convert"], &examples[0].1).json();
    assert_eq!(puzzles.len(), 4);
    for format in Format::ALL {
        assert!(examples.iter().any(|(words, _)| words.split(' ').next() == Some(format.name())));
    }
    for (words, text) in &examples {
        let format = words.split(' ').next().unwrap();
        let run = pencilmark(&["convert", "--to", "json", "--from", format], text);
        assert_eq!((run.code, run.stderr.contains("expected")), (0, false), "{text}{}", run.stderr);
        assert!(!run.json().is_empty(), "{text}gave no puzzle");
        for mut record in run.json() {
            record.as_object_mut().unwrap().remove("id");
            assert!(puzzles.contains(&record), "{text}gave {record}");
        }
        if !words.ends_with("forced") {
            assert_eq!(pencilmark(&["convert", "--to", "json"], text).stdout, run.stdout);
        }
    }
}

#[test]
fn a_puzzle_that_does_not_fit_keeps_its_line() {
    let run = pencilmark(&["convert", "--to", "line"], format!("{SUDOKU}\n{HITORI}\n{SUDOKU}\n"));
    assert_eq!((run.lines(), run.code), (vec![SUDOKU, "invalid", SUDOKU], 2));
    assert!(run.stderr.contains("standard input:2: the format line cannot hold hitori"));
}

#[test]
fn the_name_of_the_output_picks_its_format_and_a_failure_leaves_it_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.puz");
    for (puzzle, code) in [(HITORI, 0), (SUDOKU, 2)] {
        assert_eq!(pencilmark(&["convert", puzzle, "-o", path.to_str().unwrap()], "").code, code);
        assert_eq!(fs::read_to_string(&path).unwrap(), "3 3\n2 3 2\n3 2 1\n1 1 1\n");
    }
}

#[test]
fn a_tables_ids_reach_every_form_that_shows_ids() {
    let table = format!("id,puzzle\nmonday,{:.<81}\n", "1");
    assert_eq!(pencilmark(&["solve", "--to", "json"], &table).json()[0]["id"], "monday");
    assert_eq!(pencilmark(&["convert", "--to", "json"], &table).json()[0]["id"], "monday");
    assert!(pencilmark(&["solve"], &table).stdout.ends_with(" multiple\n"));
}

#[test]
fn a_long_file_has_one_head_and_one_foot_on_any_threads() {
    let lines: String =
        (0..3000).map(|i| format!("{:.<81}\n", (i + 1).to_string().replace('0', "."))).collect();
    for format in ["opensudoku", "csv", "sdk"] {
        let written = pencilmark(&["convert", "--to", format, "--threads", "3"], &lines);
        let read = pencilmark(&["convert", "--to", "line", "--threads", "1"], &written.stdout);
        assert!(read.stdout == lines && read.code == 0, "{format}: {}", read.stderr);
    }
}

#[test]
fn only_keeps_the_puzzles_with_a_verdict_in_their_format() {
    let only = |words: &str, text: &str| pencilmark(&["convert", "--only", words], text);
    let (open, clash) = (format!("{:.<81}", "1"), format!("{:.<81}", "11"));
    let run =
        only("multiple,none", &format!("# a list\n{open}\n{SUDOKU}\n{}\n{clash}\n", &open[1..]));
    assert_eq!((run.lines(), run.code), (vec![&*open, &clash], 2));
    assert!(run.stderr.contains("kept 2 of 3 puzzles"));
    let table = only("none", &format!("id,puzzle\na,{open}\nb,{clash}\n"));
    assert_eq!(table.stdout, format!("id,kind,puzzle\nb,sudoku,{clash}\n"));
    assert_eq!(only("unique", "2x2:a1e2_3e3a\n2x2:p\n").stdout, "2x2:a1e2_3e3a\n");
    let diagonal = only("multiple", "Diagonal Sudoku\n.1..............\n");
    assert!(diagonal.code == 0 && diagonal.stdout.contains("Diagonal"), "{}", diagonal.stderr);

    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(file.path(), "stale").unwrap();
    let run =
        pencilmark(&["convert", SUDOKU, "--only=none", "-o", file.path().to_str().unwrap()], "");
    assert_eq!((run.code, fs::read(file.path()).unwrap()), (0, Vec::new()));
}

#[test]
fn a_clue_string_needs_no_quotes_and_a_stray_number_is_explained() {
    let clues = "2 2 1 3 3 2 2 1 3 1 2 3 2 2 3 1";
    let words: Vec<&str> = ["convert", "--to=clues"].into_iter().chain(clues.split(' ')).collect();
    assert_eq!(pencilmark(&words, "").lines(), [clues]);
    assert!(pencilmark(&["convert", "12345"], "").stderr.contains("\"12345\" is no file and no"));
}
