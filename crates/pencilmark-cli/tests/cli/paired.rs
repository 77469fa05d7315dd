//! `--answer` and `--progress` with several puzzles.

use std::fs;

use crate::{Run, pencilmark};

const LIST: &str = "examples/list.txt";

fn judge(inputs: &[&str], answers: impl AsRef<[u8]>) -> Run {
    pencilmark(&[&["check", "--to=line", "--answer=-"], inputs].concat(), answers)
}

#[test]
fn each_puzzle_is_judged_by_its_own_answer() {
    let mixed =
        [LIST, "examples/hitori.puz", "2 2 1 3 3 2 2 1 3 1 2 3 2 2 3 1", "1..............."];
    for form in ["line", "text", "json", "csv"] {
        let solved = pencilmark(&[&["solve", "--to", form], &mixed[..]].concat(), "").stdout;
        let run = judge(&mixed, &solved);
        assert!(run.code == 0 && run.lines().len() == 8, "{form}: {}{}", run.stdout, run.stderr);
    }
    let lines = pencilmark(&["solve", LIST], "").stdout;
    let grid = |line: &str| (0..9).map(|row| format!("{}\n", &line[9 * row..][..9])).collect();
    let grids: Vec<String> = lines.lines().map(grid).collect();
    let listed = serde_json::to_string_pretty(&lines.lines().collect::<Vec<_>>()).unwrap();
    for text in [grids.join("\n"), grids.concat(), listed, format!("# mine\n\n{lines}")] {
        assert_eq!(judge(&[LIST], &text).code, 0, "{text}");
    }
    let wide =
        format!("\u{feff}{lines}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    assert_eq!(judge(&[LIST], wide).code, 0);
}

#[test]
fn answers_may_be_laid_out_as_puzzles_may() {
    let lines = pencilmark(&["solve", LIST], "").stdout;
    let each = |lay: &dyn Fn(&str) -> String| lines.lines().map(lay).collect::<Vec<_>>();
    let rows = |line: &str| (0..9).map(|row| format!("{}\n", &line[9 * row..][..9])).collect();
    let grids: Vec<Vec<String>> = lines.lines().map(rows).collect();
    let bands = grids.iter().flat_map(|rows| rows.chunks(3).map(<[String]>::concat));
    let commas = |row: &String| row.trim().chars().map(String::from).collect::<Vec<_>>().join(",");
    let sheet = |rows: &Vec<String>| rows.iter().map(|row| commas(row) + "\n").collect::<String>();
    let table = each(&|line| format!("x,{line}\n")).concat();
    for text in [
        format!("solution\n{lines}"),
        format!("Answers\n\n{}", each(&|line| rows(line).concat()).join("\n")),
        format!("```\n{lines}```\n"),
        bands.collect::<Vec<_>>().join("\n"),
        grids.iter().map(sheet).collect::<Vec<_>>().join(",,,,,,,,\n"),
        format!("sep=,\n\"a;b\",solution\n{table} \n,\n"),
        each(&|line| format!("{:.<81},{line}\n", "")).concat(),
    ] {
        let run = judge(&[LIST], &text);
        assert_eq!(run.lines(), ["correct"; 5], "{text}{}", run.stderr);
    }
}

#[test]
fn answers_that_do_not_line_up_are_not_called_wrong() {
    let solved = pencilmark(&["solve", LIST], "").stdout;
    let mut lines: Vec<&str> = solved.lines().collect();
    let run = judge(&[LIST], lines[1..].join("\n"));
    assert!(run.code == 2 && run.stdout.is_empty() && run.stderr.contains("for each of the"));
    lines[1] = "none";
    let run = judge(&[LIST], lines.join("\n"));
    assert_eq!(run.lines()[..3], ["correct", "invalid", "correct"]);
    assert!(run.stderr.contains("--answer:2: "), "{}", run.stderr);

    let puzzles = ["a", "b"].map(|id| format!(r#"{{"id":"{id}","puzzle":".1.....23.....3."}}"#));
    let swapped = pencilmark(&["solve", &puzzles[1], &puzzles[0]], "").stdout;
    assert_eq!(judge(&[&puzzles[0], &puzzles[1]], swapped).lines(), ["invalid"; 2]);
}

#[test]
fn a_fault_in_progress_is_told_by_file_and_line() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let name = file.path().to_str().unwrap();
    fs::write(name, "X,O,,\n,,,\n,q,,\n,,,\n").unwrap();
    let run = pencilmark(&["hint", "examples/hitori.puz", "--progress", name], "");
    assert!(run.stderr.contains(&format!("{name}: line 3, column 2: expected")), "{}", run.stderr);
}

#[test]
fn a_saved_game_brings_its_own_progress() {
    let saved = |state: &str| format!("[Puzzle]\n.1..\n...2\n3...\n..3.\n[State]\n{state}");
    let (right, wrong) = (saved("2143\n4312\n3421\n1234\n"), saved("41..\n...2\n3...\n..3.\n"));
    assert_eq!(pencilmark(&["check", "--to=line"], &right).lines(), ["correct"]);
    assert_eq!(
        pencilmark(&["check", "--to=line"], saved(".1..\n...2\n3...\n..3.\n")).lines(),
        ["unique"]
    );
    let hint = pencilmark(&["hint", "--reveal"], &wrong).stdout;
    assert!(hint.contains("r1c1 is wrong"), "{hint}");
}

#[test]
fn a_refusal_names_the_flag_that_settles_it() {
    for (text, flag) in [
        ("1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 2\n", "--kind sudoku or --kind hitori"),
        ("Killer Sudoku\n.1.....23.....3.\n", "--no-other-rules"),
        ("2 2 1 3 2 2 3 1 1 2 2 3 3 2 1 3\n", "--from clockwise"),
    ] {
        let run = pencilmark(&["solve"], text);
        assert!(run.stderr.contains(flag), "{}", run.stderr);
        let flags: Vec<&str> = ["solve"].into_iter().chain(flag.split(' ').take(2)).collect();
        assert_ne!(pencilmark(&flags, text).code, 2, "{text}");
    }
}
