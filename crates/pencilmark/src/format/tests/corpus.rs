//! Real files, against what is published about them.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::*;
use crate::format::{Format, Writer};
use crate::{Cell, Solver, Verdict, Violation};

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/corpus").join(name)
}

fn json_lines(name: &str) -> Vec<Value> {
    let text = fs::read_to_string(path(name)).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_samples_are_read_with_and_without_their_names() {
    let rows = json_lines("formats/expected.jsonl");
    assert!(rows.len() > 40);
    for (row, is_named) in rows.iter().flat_map(|row| [(row, true), (row, false)]) {
        let name = row["file"].as_str().unwrap();
        let options = ReadOptions::default().with_name(if is_named { name } else { "input" });
        let read = outcomes(fs::read(path("formats").join(name)).unwrap(), options);
        if name == "fpuzzles/variant.json" {
            assert!(
                matches!(&read[..], [Ok(Puzzle::Variant(it))] if it.constraints()[0].name() == "cage")
            );
            continue;
        } else if row.get("refused").is_some() {
            assert!(matches!(read[..], [Err(_)]), "{name}");
            continue;
        }
        let puzzles: Vec<Puzzle> = read.into_iter().collect::<Result<_, _>>().unwrap();
        assert_eq!(puzzles.len(), row["puzzles"], "{name}");
        let first = serde_json::to_value(&puzzles[0]).unwrap();
        for (key, value) in row["first"].as_object().unwrap() {
            assert_eq!(&first[key], value, "{key} of {name}");
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_game_ids_are_read_and_written_exactly() {
    let writer = Writer::new(Format::Tatham).unwrap();
    for kind in crate::testing::generating::GENERATED {
        let rows = json_lines(&format!("{kind}/tatham.jsonl"));
        assert!(rows.len() > 100);
        for row in rows {
            let (id, puzzle) =
                (row["game_id"].as_str().unwrap(), serde_json::from_value(row.clone()));
            let puzzle: Puzzle = puzzle.unwrap();
            assert_reads(id, &[&puzzle]);
            assert_eq!(writer.record(&Record::new(puzzle)).unwrap().trim_end(), id);
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_addresses_are_written_as_puzzlink_writes_them() {
    let writer = Writer::new(Format::Puzzlink).unwrap();
    for address in fs::read_to_string(path("formats/pzpr/urls_cspuz.txt")).unwrap().lines() {
        let record = Record::new(address.parse::<Puzzle>().unwrap());
        assert_eq!(writer.record(&record).unwrap().trim_end(), address);
    }
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_traps_get_their_verdicts() {
    let rows = json_lines("traps.jsonl");
    assert!(rows.len() > 10);
    for row in rows {
        let puzzle: Puzzle = row["input"].as_str().unwrap().parse().unwrap();
        let verdict = puzzle.solve();
        assert_eq!(verdict.status().name(), row["status"], "{row}");
        if let Some(count) = row["count"].as_u64() {
            assert_eq!(Solver::new().count(&puzzle, None).count, count, "{row}");
        }
        if let Some(solution) = row["solution"].as_str() {
            assert_eq!(verdict.solution().unwrap().to_line(), solution);
        }
        for pair in row["clashes"].as_array().into_iter().flatten() {
            let Verdict::None(reason) = &verdict else { panic!("{row}") };
            let is_pair = |clash: &Violation| {
                clash.cells().iter().map(Cell::to_string).collect::<Value>() == *pair
            };
            assert!(reason.violations().iter().any(is_pair), "{row}");
        }
    }
}
