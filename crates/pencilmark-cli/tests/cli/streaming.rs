//! What holds for every run: order, bad records, pipes, files and threads.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use pencilmark::Simd;

use crate::pencilmark;

const LIST: &str = include_str!("../../../../examples/list.txt");

/// The examples with a growing share of their givens erased or changed.
fn assorted() -> String {
    let variant = |number: usize| {
        let mut line = LIST.lines().nth(number % 5).unwrap().as_bytes().to_vec();
        line[..number / 5 % 20].fill(b'.');
        line[number * 7 % 81] = b".123456789"[number % 7];
        String::from_utf8(line).unwrap() + "\n"
    };
    (0..3000).map(variant).collect::<String>() + LIST
}

fn spawn(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pencilmark"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

#[test]
fn the_bytes_are_the_same_for_any_threads_level_and_neighbours() {
    let puzzles = assorted();
    let expected = pencilmark(&["solve", "--threads=1"], &puzzles).stdout;
    assert_eq!(expected.lines().count(), 3005);
    assert!(expected.contains(" multiple\n") && expected.contains("none\n"));
    for level in Simd::ALL.iter().filter(|level| level.is_available()) {
        let run = pencilmark(&["solve", "--threads=3", "--simd", level.name()], &puzzles);
        assert!(run.stdout == expected, "{level} differs");
    }
    let labelled: String = puzzles.lines().map(|line| format!("id {line}\n")).collect();
    assert!(pencilmark(&["solve"], labelled).stdout == expected);
    for (puzzle, result) in puzzles.lines().zip(expected.lines()).step_by(301) {
        assert_eq!(pencilmark(&["solve", puzzle], "").lines(), [result]);
    }
}

#[test]
fn a_bad_record_keeps_its_place_and_the_others_are_answered() {
    let mut lines: Vec<&str> = LIST.lines().collect();
    lines[2] = &lines[2][1..];
    let run = pencilmark(&["check"], lines.join("\n"));
    assert_eq!(run.lines(), ["unique", "unique", "invalid", "unique", "unique"]);
    assert!(run.stderr.contains("standard input:3"), "{}", run.stderr);
    assert!(run.stderr.contains("4 unique, 1 invalid"), "{}", run.stderr);
    assert_eq!(run.code, 2);
}

#[test]
fn a_missing_file_does_not_lose_the_other_results() {
    let run = pencilmark(&["check", "no-such-file.txt", "examples/list.txt"], "");
    assert_eq!((run.lines(), run.code), (vec!["unique"; 5], 2));
    assert!(run.stderr.contains("no-such-file.txt"));
}

#[test]
fn a_directory_gives_its_puzzle_files_in_order() {
    let directory = tempfile::tempdir().unwrap();
    for (name, text) in
        [("b.txt", "1..1............"), ("a", ".1.....23.....3."), ("README.md", "Hello")]
    {
        fs::write(directory.path().join(name), text).unwrap();
    }
    let run = pencilmark(&["check", directory.path().to_str().unwrap()], "");
    assert_eq!((run.lines(), run.code), (vec!["unique", "none"], 1));
}

/// This would wait for ever if a result were held back for more input.
#[test]
fn each_line_of_a_slow_pipe_is_answered_before_the_next() {
    for threads in ["1", "2"] {
        let mut child = spawn(&["check", "--threads", threads]);
        let mut results = BufReader::new(child.stdout.take().unwrap()).lines();
        for line in LIST.lines().chain(["2 2 1 3 3 2 2 1 3 1 2 3 2 2 3 1"]) {
            writeln!(child.stdin.as_mut().unwrap(), "{line}").unwrap();
            assert_eq!(results.next().unwrap().unwrap(), "unique");
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = spawn(&["count", "--list", "--limit=0", &".".repeat(81)]);
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn an_output_file_may_replace_its_input_and_leaves_no_draft() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("list.txt");
    fs::write(&path, LIST).unwrap();
    let run = pencilmark(&["check", path.to_str().unwrap(), "-o", path.to_str().unwrap()], "");
    assert_eq!((&*run.stdout, fs::read_to_string(&path).unwrap()), ("", "unique\n".repeat(5)));
    assert_eq!(fs::read_dir(directory.path()).unwrap().count(), 1);
}

#[test]
fn csv_has_one_header_and_ids_stay_text() {
    let record = r#"{"id":"=1+1,\"x\"","kind":"sudoku","givens":[[1]]}"#;
    let run = pencilmark(&["solve", "--to=csv"], format!("{record}\n").repeat(3));
    assert_eq!(run.lines()[0], "id,status,solution,other,reason");
    assert_eq!(run.lines()[1..], [r#""'=1+1,""x""",unique,1,,"#; 3]);
}

#[test]
fn wrong_usage_exits_with_2() {
    let lacking = Simd::ALL.iter().find(|level| !level.is_available()).unwrap();
    for option in
        ["--threads=0", "--timeout=-1", "--timeout=nan", "--to=xml", &format!("--simd={lacking}")]
    {
        let run = pencilmark(&["solve", "examples/list.txt", option], "");
        assert_eq!((&*run.stdout, run.code), ("", 2), "{option}");
    }
}

/// The reader stalls until the time-out has passed, so the machine's speed plays no part.
#[test]
fn boards_are_written_a_step_at_a_time_and_end_at_the_time_out() {
    let order = ["generate", "hitori", "--size=30", "--level=easy", "--seed=1"];
    let puzzle = pencilmark(&order, "").stdout;
    let mut child = spawn(&["explain", "--boards", "--timeout=3"]);
    child.stdin.take().unwrap().write_all(puzzle.as_bytes()).unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.starts_with("1. ")));
    std::thread::sleep(std::time::Duration::from_secs(3));
    let rest: Vec<String> = lines.collect();
    assert_eq!(rest.last().unwrap(), "unknown: out of time");
    assert!(rest.concat().len() < 1 << 18, "more was drawn than a pipe and a part hold");
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn results_that_are_sent_in_parts_stay_whole_and_in_order() {
    let order = ["generate", "hitori", "--size=32", "--level=easy", "--seed=1", "--count=3"];
    let puzzles = pencilmark(&[&order[..], &["--to=json"]].concat(), "").stdout;
    let explain = |threads, puzzles: &str| {
        pencilmark(&["explain", "--boards", "--to=text", threads], puzzles).stdout
    };
    let alone: Vec<String> = puzzles.lines().map(|one| explain("--threads=1", one)).collect();
    assert!(alone.iter().all(|text| text.len() > 1 << 20) && alone.len() == 3);
    assert!(explain("--threads=3", &puzzles) == alone.join("\n"));
}

#[test]
fn a_saved_position_is_progress_with_its_struck_candidates() {
    let start =
        pencilmark::Position::new(".1.....23.....3.".parse::<pencilmark::Puzzle>().unwrap());
    let saved = serde_json::to_string(&start.strike(pencilmark::Cell::new(0, 0), 2).unwrap());
    let run = pencilmark(&["hint", ".1.....23.....3.", "--progress", &saved.unwrap()], "");
    assert!(run.stdout.starts_with("The true value of r1c1 has been struck out."));
}
