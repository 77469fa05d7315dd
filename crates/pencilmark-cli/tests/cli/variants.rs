//! Puzzles with constraints, and those that seem to have rules which were not read.

use serde_json::json;

use crate::pencilmark;

/// The signs leave one of the two Latin squares of size 2, and the given agrees.
const FUTOSHIKI: &str = r#"{"kind":"latin","givens":[[0,0],[0,2]],"constraints":[{"type":"greater","cells":[[1,1],[1,2]]}]}"#;
const KILLER_WITHOUT_CAGES: &str = "Killer Sudoku\n.1.....23.....3.\n";

#[test]
fn inspect_counts_the_constraints_when_it_looks_for_clues_that_could_go() {
    let [report] = &pencilmark(&["inspect", "--to=json"], FUTOSHIKI).json()[..] else { panic!() };
    assert_eq!((&report["kind"], &report["status"]), (&json!("latin"), &json!("unique")));
    assert_eq!(report["redundant"], json!([[2, 2]]));
    assert_eq!(report["puzzle"]["constraints"][0]["type"], "greater");
}

#[test]
fn bench_solves_with_the_constraints() {
    let open = FUTOSHIKI.replace("[0,2]", "[0,0]");
    let rows = pencilmark(&["bench", "--runs=1", "--to=json"], open).json();
    assert_eq!(rows[0]["results"], "1 unique");
    let by_logic = pencilmark(&["bench", "--logic-only", "--runs=1", "--to=json"], FUTOSHIKI);
    assert_eq!(by_logic.json()[0]["results"], "1 unique");
}

#[test]
fn bench_and_print_name_the_flag_that_gets_a_puzzle_read() {
    for verb in ["bench", "print"] {
        let run = pencilmark(&[verb], KILLER_WITHOUT_CAGES);
        assert!(run.stderr.contains("; use --no-other-rules"), "{verb}: {}", run.stderr);
        assert_eq!(pencilmark(&[verb, "--no-other-rules"], KILLER_WITHOUT_CAGES).code, 0);
    }
}

#[test]
fn bench_races_the_command_with_the_same_reading_of_the_file() {
    let directory = tempfile::tempdir().unwrap();
    let file = directory.path().join("titled.txt");
    std::fs::write(&file, KILLER_WITHOUT_CAGES).unwrap();
    let file = file.to_str().unwrap();
    let run = pencilmark(&["bench", file, "--no-other-rules", "--runs=1", "--peer=a=echo"], "");
    assert_eq!(run.code, 0, "{}", run.stderr);
}
