//! `compat`, against plain searches that share no code with the engine.

use std::collections::BTreeMap;
use std::fs;

use crate::{Run, pencilmark};

/// Runs a program on a file that holds `text`, whose name takes the place of `FILE`.
fn on_file(arguments: &str, text: &str) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    let path = file.path().to_str().unwrap();
    let words = arguments.split(' ').map(|word| if word == "FILE" { path } else { word });
    pencilmark(&["compat"].into_iter().chain(words).collect::<Vec<_>>(), "")
}

/// Every way to fill a 4x4 in which `clash` parts equal digits, smallest first.
fn fillings(cells: Vec<u8>, clash: fn(usize, usize) -> bool) -> Vec<Vec<u8>> {
    let Some(open) = cells.iter().position(|&cell| cell == 0) else { return vec![cells] };
    let fits = |digit: &u8| (0..16).all(|other| cells[other] != *digit || !clash(open, other));
    let fill = |digit| [&cells[..open], &[digit], &cells[open + 1..]].concat();
    (1..=4).filter(fits).flat_map(|digit| fillings(fill(digit), clash)).collect()
}

fn in_line(a: usize, b: usize) -> bool {
    a / 4 == b / 4 || a % 4 == b % 4
}

fn digits(text: &str) -> Vec<u8> {
    text.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect()
}

#[test]
fn rush01_prints_the_smallest_solution() {
    let mut squares: BTreeMap<String, Vec<Vec<u8>>> = BTreeMap::new();
    for square in fillings(vec![0; 16], in_line) {
        let seen = |line: [usize; 4]| {
            (0..4)
                .filter(|&i| (0..i).all(|j| square[line[j]] < square[line[i]]))
                .count()
                .to_string()
        };
        let sides = [([0, 4, 8, 12], 1), ([12, 8, 4, 0], 1), ([0, 1, 2, 3], 4), ([3, 2, 1, 0], 4)];
        let lines =
            sides.iter().flat_map(|&(line, step)| (0..4).map(move |i| line.map(|c| c + i * step)));
        squares.entry(lines.map(seen).collect::<Vec<_>>().join(" ")).or_default().push(square);
    }
    assert_eq!(squares.len(), 438);
    squares.retain(|_, solutions| solutions.len() > 1);
    assert!(!squares.is_empty());
    for (clues, solutions) in &squares {
        assert_eq!(digits(&pencilmark(&["compat", "rush01", clues], "").stdout), solutions[0]);
    }
}

#[test]
fn rush01_answers_anything_else_with_error() {
    let good = "4 3 2 1 1 2 2 2 4 3 2 1 1 2 2 2";
    let (padded, zero, impossible) =
        (format!("{good} "), good.replace('4', "0"), good.replace('1', "4"));
    let wrong: [&[&str]; 8] = [
        &[],
        &["--help"],
        &["--", good],
        &[good, good],
        &["1 1 1 1"],
        &[&padded],
        &[&zero],
        &[&impossible],
    ];
    for arguments in wrong {
        let run = pencilmark(&[&["compat", "rush01"], arguments].concat(), "");
        assert_eq!((&*run.stdout, &*run.stderr, run.code), ("Error\n", "", 0), "{arguments:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_with_a_programs_name_is_that_program() {
    let folder = tempfile::tempdir().unwrap();
    let clues = "2 2 1 3 3 2 2 1 3 1 2 3 2 2 3 1";
    let rows = "1 3 4 2\n4 2 1 3\n3 4 2 1\n2 1 3 4\n";
    for (name, argument, start) in
        [("rush01", clues, rows), ("puzzle", clues, rows), ("bitgrid", "help", "BitGrid CLI\n")]
    {
        let link = folder.path().join(name);
        std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_pencilmark"), &link).unwrap();
        let output = std::process::Command::new(link).arg(argument).output().unwrap();
        assert!(output.stdout.starts_with(start.as_bytes()), "{name}");
    }
}

#[test]
fn cruncher_prints_the_smallest_solution_or_says_why_not() {
    let clash = |a, b| in_line(a, b) || a / 8 == b / 8 && a % 4 / 2 == b % 4 / 2;
    for text in ["---- ---- ---- ----", "x4.. ....\r\n..1. 0002", "---- -2-- -4-- -1-2"] {
        let cells = digits(&text.replace(['-', '.', 'x'], "0"));
        let run = on_file("sudoku_cruncher 2 FILE", text);
        assert_eq!(digits(&run.stdout), fillings(cells, clash)[0]);
        assert!(run.stdout.ends_with("|\n\nBoard complete~\n") && run.code == 0);
    }
    let empty = on_file("sudoku_cruncher 3 FILE", &"0".repeat(81));
    assert!(
        empty.stdout.starts_with("|123|456|789|\n|456|789|123|\n|789|123|456|\n\n|214|365|897|\n")
    );
    let run = on_file("sudoku_cruncher 2 FILE", "12-- ---- --3- --4-");
    assert_eq!((&*run.stdout, run.code), ("Puzzle impossible!!\n", 0));
    for (arguments, text) in [
        ("3 FILE", "-".repeat(16)),
        ("2 FILE", "5".repeat(16)),
        ("4 FILE", "-".repeat(256)),
        ("FILE", String::new()),
    ] {
        let run = on_file(&format!("sudoku_cruncher {arguments}"), &text);
        assert!(run.stderr.starts_with("Error:") && run.stdout.is_empty() && run.code == 1);
    }
}

/// Whether a shading of a 3x4 Hitori is a solution with no spare shading.
fn is_solution(numbers: &[u8], shaded: &[bool]) -> bool {
    let touch = |a: usize, b: usize| (a / 4).abs_diff(b / 4) + (a % 4).abs_diff(b % 4) == 1;
    let has_white_twin = |a: usize| {
        (0..12).any(|b| b != a && !shaded[b] && in_line(a, b) && numbers[a] == numbers[b])
    };
    let mut reached: Vec<usize> = (0..12).filter(|&cell| !shaded[cell]).take(1).collect();
    while let Some(next) = (0..12)
        .find(|&a| !shaded[a] && !reached.contains(&a) && reached.iter().any(|&b| touch(a, b)))
    {
        reached.push(next);
    }
    (0..12).all(|a| match shaded[a] {
        true => has_white_twin(a) && !(0..12).any(|b| shaded[b] && touch(a, b)),
        false => !has_white_twin(a) && reached.contains(&a),
    })
}

/// The shading that the deductions and branches of a trace lead to, without its failed branches.
fn replay(trace: &str) -> Vec<Option<bool>> {
    let mut boards = vec![vec![None; 12]];
    for event in trace.lines().map(|line| line.trim().replace(':', "")) {
        let words: Vec<&str> = event.split(' ').collect();
        match words[0] {
            "branch" => boards.push(boards[boards.len() - 1].clone()),
            "branch-result" if words[4] == "none" => drop(boards.pop()),
            _ => {}
        }
        if let ["deduction" | "branch", colour, row, column, ..] = words[..] {
            let cell = usize::from(digits(row)[0] * 4 + digits(column)[0] - 5);
            assert_eq!(
                boards.last_mut().unwrap()[cell].replace(colour == "black"),
                None,
                "{trace}"
            );
        }
    }
    boards.pop().unwrap()
}

#[test]
fn bitgrid_finds_the_solution_that_is_shaded_first_and_its_trace_leads_there() {
    let (mut guessed, mut failed) = (0, 0);
    for seed in 0..120_u64 {
        let mixed = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let numbers: Vec<u8> =
            (0..12).map(|cell| (mixed >> (5 * cell + 4)) as u8 % 5 + 1).collect();
        let text: String = numbers.iter().map(|number| format!("{number} ")).collect();
        let shadings = (0..1 << 12)
            .rev()
            .map(|bits| (0..12).map(|cell| bits >> (11 - cell) & 1 == 1).collect::<Vec<_>>());
        let first = { shadings }.find(|shaded| is_solution(&numbers, shaded));
        let run = on_file("bitgrid solve FILE --search --explain", &format!("3 4\n{text}"));
        let (board, trace) = run.stdout.split_once("trace:\n").unwrap();
        let Some(first) = first else {
            assert!(board.starts_with("status: none\n") && run.code == 1, "{text}");
            failed += 1;
            continue;
        };
        let printed: Vec<bool> = board.matches(['B', 'O']).map(|face| face == "B").collect();
        assert_eq!(printed, first, "{text}");
        assert_eq!(replay(trace), first.into_iter().map(Some).collect::<Vec<_>>());
        let guesses = trace.matches(" guess ").count();
        assert!(
            board.contains(&format!("guesses: {guesses}\n"))
                && trace.ends_with("  finish: solved\n")
        );
        let logic = on_file("bitgrid solve FILE --logic-only", &format!("3 4\n{text}"));
        assert_eq!(
            logic.lines()[0],
            if guesses == 0 { "status: solved" } else { "status: stalled" }
        );
        guessed += usize::from(guesses > 0);
    }
    assert!(guessed > 5 && failed > 5, "{guessed} guessed, {failed} failed");
}

#[test]
fn bitgrid_inspects_benches_and_refuses() {
    let file = "3 3\n2 3 2\n3 2 1\n1 1 1\n";
    assert_eq!(on_file("bitgrid inspect FILE", file).stdout, format!("dimensions: 3 x 3\n{file}"));
    assert_eq!(on_file("bitgrid validate FILE", file).stdout, "status: multiple\n");
    assert_eq!(on_file("bitgrid validate FILE", "2 2\n1 1\n1 2").stdout, "status: unique\n");
    let bench = on_file("bitgrid bench FILE", file);
    let keys: Vec<&str> = bench.lines().iter().filter_map(|line| line.split(':').next()).collect();
    assert_eq!(
        keys,
        ["puzzle", "mode", "status", "rows", "cols", "nodes", "guesses", "elapsed_ms"]
    );
    let huge = "99999999999999999999 1\n1";
    for bad in [
        "",
        "0 0",
        "1 x\n1",
        huge,
        "1 2\n1",
        "1 2\n1 2 3",
        "1 2\n1 2\nend",
        "1 2\n1 32",
        "1 2\n0 1",
        "1\n2\n1 2",
    ] {
        let run = on_file("bitgrid solve FILE", bad);
        assert_eq!((&*run.stdout, run.code), ("", 2), "{bad}");
    }
    assert_eq!(on_file("bitgrid solve FILE --search --logic-only", file).code, 2);
}
