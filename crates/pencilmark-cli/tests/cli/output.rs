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
            assert!(!run.stderr.contains("Usage:"), "it never ran: {}", run.stderr);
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
            fs::remove_file(path(name)).unwrap();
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

/// Runs a script in an empty folder, with the command as `pm`. Gives what it printed.
#[cfg(unix)]
fn shell(script: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let output = std::process::Command::new("sh")
        .args(["-c", &format!("pm() {{ \"$0\" \"$@\"; }}; P={SUDOKU}; {script}")])
        .arg(env!("CARGO_BIN_EXE_pencilmark"))
        .current_dir(&folder)
        .output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}

#[cfg(unix)]
#[test]
fn an_open_descriptor_is_added_to_and_not_replaced() {
    for redirected in [
        "pm check $P -o /dev/stdout >> log",
        "pm check $P -o /dev/stderr 2>> log",
        "pm check $P -o /dev/fd/1 >> log",
        "pm check $P -o /dev/fd/7 7>> log",
        "ln -s /dev/stdout link; pm check $P -o link >> log",
    ] {
        assert_eq!(shell(&format!("echo kept > log; {redirected}; cat log")), "kept\nunique\n");
    }
    let between = "{ echo before; pm check $P -o /dev/stdout; echo after; } > log; cat log";
    assert_eq!(shell(between), "before\nunique\nafter\n");
}

#[cfg(unix)]
#[test]
fn a_read_only_file_is_refused() {
    for verb in ["solve $P -o a.txt", "generate hitori -o a.txt", "print $P -o a.svg"] {
        let files = "echo kept | tee a.txt > a.svg; chmod 444 a.*";
        let printed = shell(&format!("{files}; pm {verb}; echo $?; cat a.*; ls -A"));
        assert_eq!(printed, "2\nkept\nkept\na.svg\na.txt\n", "{verb}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link() {
    for target in ["echo old > file", "true"] {
        let script = format!("{target}; ln -s file link; pm check $P -o link; readlink link");
        assert_eq!(shell(&format!("{script}; cat file")), "file\nunique\n");
    }
    assert_eq!(shell("ln -s loop loop; pm check $P -o loop; echo $?; readlink loop"), "2\nloop\n");
}

#[cfg(unix)]
#[test]
fn a_set_of_pages_is_written_whole_or_not_at_all() {
    let print = "echo old > p001.svg; pm print $P $P $P --per-page 1 -o 'p{}.svg'; echo $?; ls -A";
    let blocked = shell(&format!("mkdir p003.svg; {print}; cat p001.svg"));
    assert_eq!(blocked, "2\np001.svg\np003.svg\nold\n");
    let free = shell(&format!("{print}; grep -c '<svg' p001.svg"));
    assert_eq!(free, "0\np001.svg\np002.svg\np003.svg\n1\n");
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_names_the_file_and_leaves_nothing() {
    let printed = shell("trap '' XFSZ; ulimit -f 0; pm solve $P -o full.txt 2>&1; echo $?; ls -A");
    assert!(
        printed.contains("full.txt: File too large") && printed.ends_with(")\n2\n"),
        "{printed}"
    );
}
