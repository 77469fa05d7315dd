//! The manual's page of constraints, and variants on paper and in a terminal.

use std::path::Path;
use std::{env, fs};

use pencilmark::{Constraint, Drawing, Puzzle};

use crate::pencilmark;

const DOCS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs");

fn page() -> String {
    fs::read_to_string(Path::new(DOCS).join("constraints.md")).unwrap()
}

/// Each type's name, and the record of an empty board with the constraints of its section.
fn examples() -> Vec<(String, String)> {
    let example = |section: &str| {
        let name = section.split('`').next().unwrap();
        let json = section.split("```json\n").nth(1).unwrap().split("\n```").next().unwrap();
        assert!(json.starts_with(&format!(r#"{{"type":"{name}""#)), "{name}");
        assert!(section.contains(&format!("](constraints/{name}.svg)")), "{name}");
        let (givens, list) = ([[0; 6]; 6], json.replace('\n', ","));
        let record = format!(r#"{{"kind":"sudoku","givens":{givens:?},"constraints":[{list}]}}"#);
        (name.to_owned(), record + "\n")
    };
    page().split("\n### `").skip(1).map(example).collect()
}

#[test]
fn the_manual_has_every_type_and_each_example_can_be_solved() {
    let (mut names, records): (Vec<_>, String) = examples().into_iter().unzip();
    names.sort();
    let error = serde_json::from_str::<Constraint>(r#"{"type":"?"}"#).unwrap_err().to_string();
    assert!(error.contains(&format!("one of {} at", names.join(", "))), "{error}");
    let run = pencilmark(&["solve", "--any"], records);
    assert_eq!((run.lines().len(), run.code), (names.len(), 0), "{}", run.stdout);
    assert!(page().contains(include_str!("../../../../examples/latin.json")));
}

/// `UPDATE_PICTURES=1` draws them anew.
#[test]
fn the_pictures_in_the_manual_are_those_that_are_drawn() {
    let (folder, examples) = (Path::new(DOCS).join("constraints"), examples());
    for (name, record) in &examples {
        let svg = Drawing::new(&record.parse::<Puzzle>().unwrap()).to_svg();
        let path = folder.join(format!("{name}.svg"));
        if env::var_os("UPDATE_PICTURES").is_some() {
            fs::write(&path, &svg).unwrap();
        }
        let is_current = fs::read_to_string(&path).is_ok_and(|stored| stored == svg);
        assert!(is_current, "{name}.svg is stale: run this test with UPDATE_PICTURES=1");
    }
    assert_eq!(fs::read_dir(folder).unwrap().count(), examples.len());
}

#[test]
fn a_variant_is_printed_with_its_level_and_is_warned_of_only_if_it_is_improper() {
    let run = pencilmark(&["print", "examples/latin.json", "--solutions"], "");
    assert_eq!((run.stderr.as_str(), run.code), ("", 0));
    assert_eq!(run.stdout.matches(">6×<").count(), 2);
    assert!(run.stdout.contains(">1. Latin Square<") && run.stdout.contains(">Easy<"));

    let run = pencilmark(&["print"], &examples()[0].1);
    assert!(run.stderr.contains("1 has no level: it has more than one solution") && run.code == 1);
}

#[test]
fn the_font_has_every_character_of_every_type() {
    let directory = tempfile::tempdir().unwrap();
    let book = directory.path().join("book.pdf");
    let records: String = examples().into_iter().map(|(_, record)| record).collect();
    pencilmark(&["print", "-", "examples/latin.json", "-o", book.to_str().unwrap()], records);
    assert!(fs::read(book).unwrap().starts_with(b"%PDF"));
}

#[test]
fn a_solved_board_with_its_cages_reads_back_as_the_answer() {
    let board = pencilmark(&["solve", "examples/latin.json", "--to=text"], "").stdout;
    let run = pencilmark(&["check", "examples/latin.json", "--to=line", "--answer", &board], "");
    assert_eq!(run.lines(), ["correct"]);
}
