//! `explain`, `hint`, `rate`, and `solve` by logic.

use serde_json::{Value, json};

use crate::pencilmark;

const SUDOKU: &str = ".1.....23.....3.";
const SOLVED: &str = "2143431234211234";
const TOWERS: &str = "2 2 1 3 3 2 2 1 3 1 2 3 2 2 3 1";
const HITORI: &str = "4x4:3224231124134134";
/// A Hitori that needs reasoning by contradiction.
const STUBBORN: &str = "6x6:426116564321254462411533643254136146";
const AMBIGUOUS: &str = "1...............";
const IMPOSSIBLE: &str = "11..............";

fn json_of(arguments: &[&str]) -> Value {
    pencilmark(&[arguments, &["--to", "json"]].concat(), "").json().remove(0)
}

#[test]
fn explain_gives_the_fields_of_rate_and_steps_that_fill_the_board() {
    for puzzle in [SUDOKU, TOWERS, HITORI, STUBBORN] {
        let (rated, explained) = (json_of(&["rate", puzzle]), json_of(&["explain", puzzle]));
        for field in ["status", "rating", "level", "hardest", "effort"] {
            assert!(!rated[field].is_null() && rated[field] == explained[field], "{field}");
        }
        let solution = &json_of(&["solve", puzzle])["solution"];
        let steps = explained["steps"].as_array().unwrap();
        let placed: Vec<&Value> =
            steps.iter().flat_map(|s| s["place"].as_array().unwrap()).collect();
        for place in &placed {
            let at = |part: usize| place[part].as_u64().unwrap() as usize - 1;
            assert_eq!(solution[at(0)][at(1)], place[2]);
        }
        let givens = if puzzle == SUDOKU { 4 } else { 0 };
        assert_eq!(placed.len() + givens, solution.as_array().unwrap().len().pow(2));
        assert!(steps.iter().all(|step| step["text"].is_string() && step["premises"].is_object()));
        assert_eq!(json_of(&["solve", "--explain", puzzle]), explained);
    }
}

#[test]
fn an_improper_puzzle_gets_its_verdict_in_its_place() {
    let list = format!("{AMBIGUOUS}\n{SUDOKU}\n{IMPOSSIBLE}\n");
    for verb in [&["rate"][..], &["explain"], &["hint"], &["solve", "--logic-only"]] {
        let run = pencilmark(&[verb, &["--to", "line"]].concat(), &list);
        let lines = run.lines();
        assert_eq!((lines.len(), lines[0], lines[2], run.code), (3, "multiple", "none", 1));
        let results = pencilmark(&[verb, &["--to", "json"]].concat(), &list).json();
        assert!(results[0]["rating"].is_null() && results[2]["reason"].is_string());
        let table = pencilmark(&[verb, &["--to", "csv"]].concat(), &list).stdout;
        let rows = csv::Reader::from_reader(table.as_bytes()).into_records();
        let statuses: Vec<String> = rows.map(|row| row.unwrap()[1].to_owned()).collect();
        assert_eq!(statuses, ["multiple", "unique", "none"]);
    }
}

#[test]
fn logic_only_solves_or_shows_where_it_stalled() {
    let solved = pencilmark(&["solve", "--logic-only", SUDOKU], "");
    assert_eq!((solved.stdout.trim(), solved.code), (SOLVED, 0));
    let stalled = pencilmark(&["solve", "--logic-only", STUBBORN], "");
    assert_eq!((stalled.lines()[0], stalled.code), ("stalled", 1));
    assert!(stalled.stdout.contains('('), "the decided cells are drawn: {}", stalled.stdout);
    let result = json_of(&["solve", "--logic-only", "--explain", STUBBORN]);
    assert!(result["solution"].is_null() && result["board"].is_array());
    let steps = result["steps"].as_array().unwrap();
    assert!(!steps.is_empty() && steps.iter().all(|step| step["technique"] != "contradiction"));
    assert_eq!(pencilmark(&["solve", "--search", STUBBORN], "").code, 0);
    assert_eq!(pencilmark(&["solve", "--search", "--logic-only", STUBBORN], "").code, 2);
}

#[test]
fn explain_marks_each_step_on_a_board_if_asked() {
    let plain = pencilmark(&["explain", SUDOKU], "").stdout;
    let drawn = pencilmark(&["explain", "--boards", SUDOKU], "").stdout;
    assert!(plain.starts_with("1. ") && !plain.contains('['));
    assert_eq!(drawn.matches('[').count(), 12, "one for each cell that is filled");
}

#[test]
fn a_hint_keeps_the_move_until_it_is_revealed() {
    let veiled = json_of(&["hint", TOWERS]);
    assert_eq!(
        [&veiled["step"]["technique"], &veiled["step"]["place"]],
        [&json!("clue-one"), &json!([])]
    );
    assert!(!veiled.to_string().contains("r1c3"));
    assert_eq!(json_of(&["hint", "--reveal", TOWERS])["step"]["place"], json!([[1, 3, 4]]));
    assert_eq!(pencilmark(&["hint", "--stage", "where", TOWERS], "").stdout, "Look at column 3.\n");
}

#[test]
fn a_hint_starts_from_the_players_board() {
    let hint = |progress: &str| json_of(&["hint", "--reveal", SUDOKU, "--progress", progress]);
    assert_eq!(hint(&format!(".{}", &SOLVED[1..]))["step"]["place"], json!([[1, 1, 2]]));
    assert_eq!(hint("41.....23.....3.")["mistakes"], json!([[1, 1]]));
    assert_eq!(hint(SOLVED), json!({"status": "unique", "text": "The puzzle is solved."}));
    let mut marks = vec![vec![vec![]; 4]; 4];
    marks[0][0] = vec![4];
    let board = json!([[0, 1, 0, 0], [0, 0, 0, 2], [3, 0, 0, 0], [0, 0, 3, 0]]);
    assert_eq!(
        hint(&json!({"board": board, "candidates": marks}).to_string())["mistakes"],
        json!([[1, 1]])
    );
}

#[test]
fn a_stalled_board_can_be_handed_to_hint() {
    for form in ["json", "text"] {
        let stalled = pencilmark(&["solve", "--logic-only", STUBBORN, "--to", form], "").stdout;
        let hint = json_of(&["hint", STUBBORN, "--progress", &stalled]);
        assert_eq!(hint["step"]["technique"], "contradiction", "{hint}");
    }
}

#[test]
fn progress_that_does_not_fit_is_refused() {
    let run = pencilmark(&["hint", SUDOKU, "--progress", "123"], "");
    assert_eq!((run.stdout.as_str(), run.code), ("invalid\n", 2));
    assert!(run.stderr.contains("--progress"), "{}", run.stderr);
}
