//! Pictures as input, which `print` draws.

use std::fs;

use serde_json::json;

use crate::pencilmark;

const PUZZLE: &str = ".1.....23.....3.";

#[test]
fn every_verb_takes_a_picture_as_it_takes_its_puzzle() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let (board, check) = (path("board.png"), path("check.png"));
    pencilmark(&["print", "--bare", PUZZLE, "-o", &board], "");
    for verb in ["solve", "check", "count", "hint", "rate", "convert", "inspect", "minimize"] {
        let [seen, typed] = [&*board, PUZZLE].map(|it| pencilmark(&[verb, it, "--to", "line"], ""));
        assert_eq!((seen.stdout, seen.code), (typed.stdout, 0), "{verb}");
    }

    let scan = pencilmark(&["scan", "--to", "json"], fs::read(&board).unwrap());
    let reply = &scan.json()[0];
    assert_eq!((&reply["status"], &reply["doubtful"]), (&json!("unique"), &json!([])));
    assert_eq!(reply["entries"], json!(vec![[0; 4]; 4]));
    assert_eq!(pencilmark(&["convert", "--to", "line"], &scan.stdout).lines(), [PUZZLE]);
    assert_eq!(pencilmark(&["scan", &path(""), "--to", "line"], "").lines(), [PUZZLE]);

    assert_eq!(pencilmark(&["scan", &board, "-o", &check], "").code, 0);
    assert!(fs::read(&check).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn a_bad_picture_spoils_no_other_result() {
    let run = pencilmark(&["check", "-", PUZZLE, "--to", "line"], b"\xff\xd8\xff\xe0 cut short");
    assert_eq!((run.lines(), run.code), (vec!["invalid", "unique"], 2));
    assert!(run.stderr.contains("standard input: cannot read the picture"), "{}", run.stderr);
    assert!(pencilmark(&["scan", PUZZLE], "").stderr.contains("scan takes a picture"));
}
