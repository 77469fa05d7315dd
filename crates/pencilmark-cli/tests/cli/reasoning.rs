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

#[test]
fn marks_may_be_notes_and_a_mistake_is_explained_on_request() {
    let marked = ["hint", SUDOKU, "--progress", ". 1 . . / . . . 2 / 3 . . . / 24 . 3 ."];
    assert!(pencilmark(&marked, "").stdout.contains("--marks notes"));
    assert!(json_of(&marked)["why"].is_null());
    let why = &json_of(&[&marked[..], &["--reveal"]].concat())["why"];
    assert_eq!((&why["cell"], &why["steps"][0]["place"]), (&json!([4, 1]), &json!([[4, 1, 1]])));
    assert!(json_of(&[&marked[..], &["--marks", "notes"]].concat())["steps"].is_array());
}

#[test]
fn explain_starts_from_a_board_and_counts_its_steps() {
    let from = |progress| json_of(&["explain", SUDOKU, "--summary", "--progress", progress]);
    let rest = from(".143431234211234");
    assert_eq!(rest["summary"], json!({"full-house": 1}));
    assert_eq!(rest["rating"], json_of(&["rate", SUDOKU])["rating"]);
    assert_eq!(from("41.....23.....3.")["mistakes"], json!([[1, 1]]));
}

#[test]
fn the_exit_code_says_whether_the_techniques_were_enough() {
    let code = |arguments: &[&str]| pencilmark(arguments, "").code;
    for verb in ["explain", "hint"] {
        assert_eq!(code(&[verb, SUDOKU, "--without", "uniqueness,X-wing"]), 0);
        assert_eq!(code(&[verb, SUDOKU, "--without", "uniqeness"]), 2);
        assert_eq!(
            code(&[verb, SUDOKU, "--progress", ".143431234211234", "--without", "singles"]),
            1
        );
    }
    assert_eq!(code(&["explain", AMBIGUOUS, "--draft"]), 0);
    assert_eq!(code(&["explain", IMPOSSIBLE, "--draft"]), 1);
}

#[test]
fn a_modern_technique_can_be_practised_and_listed() {
    let order = ["generate", "sudoku", "--technique", "wxyz-wing", "--seed", "1", "--to", "line"];
    let puzzle = pencilmark(&order, "").stdout;
    let [classic, modern] = ["classic", "modern"]
        .map(|ladder| json_of(&["explain", puzzle.trim(), "--summary", "--ladder", ladder]));
    assert!(classic["summary"]["wxyz-wing"].is_null() && modern["summary"]["wxyz-wing"].is_u64());
    assert_eq!(classic["rating"], modern["rating"]);
    let listed = json_of(&["hint", SUDOKU, "--all", "--technique", "naked-single"]);
    let places: Vec<&Value> =
        listed["steps"].as_array().unwrap().iter().map(|it| &it["place"]).collect();
    assert_eq!(json!(places), json!([[[1, 3, 4]], [[2, 1, 4]]]));
}
