//! `print --bare`.

use std::fs;

use crate::pencilmark;
use crate::print::texts;

const PUZZLE: &str = ".1.....23.....3.";

fn digits(options: &[&str]) -> String {
    let run = pencilmark(&[&["print", "--bare", PUZZLE], options].concat(), "");
    assert_eq!((run.stderr.as_str(), run.code), ("", 0));
    texts(&run.stdout).concat()
}

#[test]
fn a_board_shows_its_givens_its_solution_or_its_pencil_marks() {
    assert_eq!(digits(&[]), "1233");
    assert_eq!(digits(&["--solutions"]), "2143431234211234");
    assert_eq!(
        digits(&["--marks"]),
        "24 1 4 34 4 34 14 2 3 24 124 14 124 24 3 14".replace(' ', "")
    );
}

#[test]
fn each_step_fills_one_more_cell_until_there_is_none() {
    for step in [1, 2, 12] {
        assert_eq!(digits(&[&format!("--step={step}")]).len(), 4 + step);
    }
    let run = pencilmark(&["print", "--bare", PUZZLE, "--step=13"], "");
    assert!(run.stderr.contains("there is no step 13: the explanation has 12"));
    assert_eq!((run.stdout.as_str(), run.code), ("", 1));
}

#[test]
fn file_n_shows_record_n_at_the_width_that_is_asked() {
    let folder = tempfile::tempdir().unwrap();
    let name = folder.path().join("{}.png");
    let arguments = ["print", "--bare", "--width=200", "-o", name.to_str().unwrap()];
    let run = pencilmark(&arguments, format!("{PUZZLE}\n{}\n{PUZZLE}\n", &PUZZLE[1..]));
    assert_eq!((fs::read_dir(&folder).unwrap().count(), run.code), (2, 2), "{}", run.stderr);
    let png = fs::read(folder.path().join("003.png")).unwrap();
    assert_eq!((&png[1..4], &png[16..24]), (&b"PNG"[..], &[0, 0, 0, 200, 0, 0, 0, 200][..]));
}

#[test]
fn a_run_that_fails_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("003.svg")).unwrap();
    for (name, option, message) in [
        ("{}.svg", "--grey", "cannot write"),
        ("one.png", "--grey", "use -o with {} in the name"),
        ("{}.png", "--width=100000", "from 1 to 8192 pixels"),
    ] {
        let path = folder.path().join(name);
        let arguments =
            ["print", "--bare", "examples/list.txt", option, "-o", path.to_str().unwrap()];
        let run = pencilmark(&arguments, "");
        assert!(run.stderr.contains(message) && run.code == 2, "{}", run.stderr);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
