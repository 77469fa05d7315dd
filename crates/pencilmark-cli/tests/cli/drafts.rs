//! `candidates`, `repair` and `minimize`.

use serde_json::json;

use crate::pencilmark;

const PROPER: &str = ".1.....23.....3.";
const AMBIGUOUS: &str = ".1.....23.......";
const CLASHING: &str = ".1.....23...3.3.";

#[test]
fn candidates_come_in_every_form() {
    let run = pencilmark(&["candidates", AMBIGUOUS, CLASHING], "");
    assert_eq!(
        (run.lines(), run.code),
        (vec!["2 1 34 34 4 3 1 2 3 24 24 1 1 24 234 34", "none"], 1)
    );
    let json = pencilmark(&["candidates", AMBIGUOUS, "--to", "json"], "").json().remove(0);
    assert_eq!(
        (&json["candidates"][0], &json["exact"]),
        (&json!([[2], [1], [3, 4], [3, 4]]), &json!(true))
    );
    let csv = pencilmark(&["candidates", PROPER, "--to", "csv"], "");
    assert_eq!((csv.lines()[0], csv.code), ("id,status,candidates,exact,reason", 0));
}

#[test]
fn what_repair_and_minimize_write_is_read_as_a_proper_puzzle() {
    let drafts = [AMBIGUOUS, CLASHING, PROPER, "examples/latin.json", "examples/hitori.puz"];
    for form in ["line", "json", "csv"] {
        let repaired = pencilmark(&[&["repair", "--to", form], &drafts[..]].concat(), "");
        let minimized = pencilmark(&["minimize", "--to", form], &repaired.stdout);
        let checked = pencilmark(&["check", "--to", "line"], &minimized.stdout);
        assert_eq!(checked.lines(), ["unique"; 5], "{form}: {}", repaired.stdout);
        assert_eq!((repaired.code, minimized.code), (0, 0));
    }
}

#[test]
fn a_repair_has_the_status_of_the_draft_and_names_the_clues() {
    let repaired = pencilmark(&["repair", "--to", "json", "1.1....23.....3.", PROPER], "").json();
    assert_eq!(
        (&repaired[0]["status"], &repaired[0]["conflict"]),
        (&json!("none"), &json!([[1, 1, 1], [1, 3, 1]]))
    );
    assert_eq!((&repaired[1]["status"], &repaired[1]["add"]), (&json!("unique"), &json!([])));
}

#[test]
fn an_improper_puzzle_is_not_minimized() {
    let run = pencilmark(&["minimize", AMBIGUOUS, CLASHING, PROPER], "");
    assert_eq!((run.lines(), run.code), (vec!["multiple", "none", PROPER], 1));
}

#[test]
fn the_seed_alone_picks_the_result() {
    let full = "2143431234211234\n".repeat(40);
    let run = |seed, threads| {
        pencilmark(&["minimize", "--seed", seed, "--threads", threads], &full).stdout
    };
    assert_eq!(run("1", "1"), run("1", "4"));
    assert_ne!(run("1", "1"), run("2", "1"));
}
