//! The file after `-o`.

use std::fs;

use crate::pencilmark;

const SUDOKU: &str = ".1.....23.....3.";

#[test]
fn a_run_that_reads_no_puzzle_leaves_the_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("kept.txt");
    fs::write(&path, "kept").unwrap();
    let verbs =
        ["solve", "check", "rate", "count", "explain", "hint", "inspect", "bench", "convert"];
    for verb in verbs.map(|verb| vec![verb]).into_iter().chain([vec!["count", "--list"]]) {
        for (input, stdin) in [("no-such-file", ""), ("-", ""), ("-", "just some notes")] {
            let run =
                pencilmark(&[&verb[..], &[input, "-o", path.to_str().unwrap()]].concat(), stdin);
            assert_eq!((run.code, &*fs::read_to_string(&path).unwrap()), (2, "kept"), "{verb:?}");
        }
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn the_ending_of_the_name_is_honoured_or_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    for verb in ["solve", "check", "rate"] {
        for (name, start) in [("a.csv", "id,status,"), ("a.JSON", "{\"status\":")] {
            pencilmark(&[verb, SUDOKU, "-o", &path(name)], "");
            assert!(fs::read_to_string(path(name)).unwrap().starts_with(start), "{verb} {name}");
        }
    }
    pencilmark(&["generate", "hitori", "--count=3", "-o", &path("a.json.gz")], "");
    assert!(fs::read(path("a.json.gz")).unwrap().starts_with(b"\x1f\x8b"));
    assert_eq!(pencilmark(&["check", &path("a.json.gz")], "").json().len(), 3);
    for (name, words) in [("a.pdf", "pencilmark print"), ("a.xlsx", ".csv")] {
        let run = pencilmark(&["generate", "sudoku", "-o", &path(name)], "");
        assert!(run.code == 2 && run.stderr.contains(words) && !fs::exists(path(name)).unwrap());
    }
}
