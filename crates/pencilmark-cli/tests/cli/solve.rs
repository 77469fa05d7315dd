//! `solve`, `check`, `count` and `inspect`.

use std::collections::BTreeSet;

use serde_json::json;

use crate::pencilmark;

const UNIQUE: &str = ".1.....23.....3.";
const SOLUTION: &str = "2143431234211234";
const EMPTY: &str = "................";
const CLASH: &str = "1..1............";
const CLUES: &str = "2 2 1 3 3 2 2 1 3 1 2 3 2 2 3 1";
const HITORI: &str = "4 4\n1 1 1 4\n1 4 2 3\n3 3 2 1\n4 2 1 3\n";

#[test]
fn each_kind_is_solved_from_its_usual_form() {
    for (input, stdin, solution) in
        [(UNIQUE, "", SOLUTION), (CLUES, "", "1342421334212134"), ("-", HITORI, "1010000010100001")]
    {
        let run = pencilmark(&["solve", input, "--to", "line"], stdin);
        assert_eq!((run.lines(), run.code), (vec![solution], 0), "{}", run.stderr);
    }
}

#[test]
fn json_gets_json_with_its_id() {
    let record = r#"{"id":7,"kind":"hitori","size":[1,3],"grid":[[1,1,1]]}"#;
    let run = pencilmark(&["solve"], record);
    let solution = [[1, 0, 1]];
    assert_eq!(run.json(), [json!({"id": 7, "status": "unique", "solution": solution})]);
    assert_eq!((run.code, run.lines().len(), &*run.stderr), (0, 1, ""));
}

#[test]
fn statuses_and_exit_codes() {
    for (verb, puzzle, ending, code) in [
        (&["solve"][..], EMPTY, " multiple", 0),
        (&["solve"], CLASH, "none", 1),
        (&["solve", "--any"], UNIQUE, SOLUTION, 0),
        (&["check"], UNIQUE, "unique", 0),
        (&["validate"], EMPTY, "multiple", 1),
        (&["check", "--answer", SOLUTION], UNIQUE, "correct", 0),
        (&["check", "--answer", SOLUTION], EMPTY, "correct", 0),
        (&["check", "--answer", "21.....23.....3."], UNIQUE, "incomplete", 1),
        (&["check", "--answer", "1243431234211234"], UNIQUE, "wrong", 1),
        (&["check", "--answer", "123"], UNIQUE, "invalid", 2),
        (&["count"], CLASH, "0", 0),
    ] {
        let run = pencilmark(verb, puzzle);
        assert!(run.stdout.trim_end().ends_with(ending), "{verb:?} {puzzle}: {}", run.stdout);
        assert_eq!((run.lines().len(), run.code), (1, code), "{verb:?} {puzzle}");
    }
}

#[test]
fn a_clash_is_named() {
    let result = &pencilmark(&["solve", CLASH, "--to", "json"], "").json()[0];
    assert_eq!(result["reason"], "1 repeats in row 1, at r1c1 and r1c4");
    assert_eq!(result["violations"][0]["cells"], json!([[1, 1], [1, 4]]));
}

#[test]
fn a_wrong_answer_is_told_which_rule_it_breaks() {
    for (puzzle, answer, rule) in [
        (CLUES, "1234234134124123", "visibility"),
        (UNIQUE, "1234341221434321", "given"),
        (HITORI, "1110000010100001", "touching"),
        (HITORI, "1010010010100001", "connected"),
        (HITORI, "0010000010100001", "repeat"),
        (HITORI, "0010 0000 1010 0001", "repeat"),
    ] {
        let result = &pencilmark(&["check", "--to", "json", "--answer", answer], puzzle).json()[0];
        assert_eq!(result["violations"][0]["rule"], rule, "{result}");
    }
}

#[test]
fn boards_are_drawn_with_boxes_clues_and_shading() {
    let text = |puzzle| pencilmark(&["solve", "--to", "text"], puzzle).stdout;
    assert!(text(UNIQUE).contains("| 4  3 | 1  2 |\n+------+------+\n| 3  4 | 2  1 |"));
    assert!(
        text(CLUES).contains("    2   2   1   3\n  +---+---+---+---+\n3 | 1 | 3 | 4 | 2 | 2\n")
    );
    assert!(text(HITORI).contains("| #  1  #  4 |\n| 1  4  2  3 |"));
}

#[test]
fn a_count_is_exact_unless_the_limit_cuts_it_short() {
    for (limit, count, exact) in
        [("0", 288, true), ("288", 288, true), ("287", 287, false), ("1", 1, false)]
    {
        let expected = json!({"status": "multiple", "count": count, "exact": exact});
        assert_eq!(pencilmark(&["count", "--to=json", "--limit", limit], EMPTY).json(), [expected]);
        let listed =
            &pencilmark(&["count", "--to=json", "--list", "--limit", limit], EMPTY).json()[0];
        assert_eq!(listed["solutions"].as_array().unwrap().len(), count);
        assert_eq!((&listed["count"], &listed["exact"]), (&json!(count), &json!(exact)));
    }
}

#[test]
fn a_list_holds_each_solution_once() {
    let run = pencilmark(&["count", "--list"], EMPTY);
    assert_eq!((run.lines().len(), BTreeSet::from_iter(run.lines()).len()), (288, 288));
}

#[test]
fn running_out_of_time_is_unknown() {
    let run = pencilmark(&["count", "--limit=0", "--timeout=0.05", "--to=json"], ".".repeat(81));
    let result = &run.json()[0];
    assert_eq!(
        (&result["status"], &result["exact"], run.code),
        (&json!("unknown"), &json!(false), 1)
    );
}

#[test]
fn inspect_lists_the_clues_that_could_go() {
    let inspect = |puzzle: &str| pencilmark(&["inspect", puzzle, "--to=json"], "").json().remove(0);
    let lean = inspect(UNIQUE);
    assert_eq!((&lean["clue_count"], &lean["redundant"]), (&json!(4), &json!([])));
    assert_eq!(lean["symmetry"], json!(["rot180", "rot90"]));
    assert_eq!(inspect(SOLUTION)["redundant"].as_array().unwrap().len(), 16);
    assert_eq!(inspect(EMPTY)["redundant"], json!(null));
    assert_eq!(inspect(CLUES)["redundant"][0], json!(["top", 1]));
}
