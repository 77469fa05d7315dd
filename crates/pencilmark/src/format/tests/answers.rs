//! Answers in each spelling.

use super::*;
use crate::format::answer::read_work;
use crate::format::{read_answer, read_progress};
use crate::{Cell, Drawing, Style};

#[track_caller]
fn assert_answer(text: &str, puzzle: &Puzzle, cells: &str) {
    assert_eq!(
        read_answer(text, puzzle).map(|grid| grid.to_line()).as_deref(),
        Ok(cells),
        "{text}"
    );
}

#[test]
fn all_that_solve_prints_is_an_answer() {
    let three = hitori(&[[2, 3, 2], [3, 2, 1], [1, 1, 1]]);
    let large = hitori(&[[12, 12, 3, 1], [1, 10, 2, 2], [3, 1, 12, 4]]);
    for puzzle in [
        sudoku(LINE),
        sudoku(&sixteen()),
        sudoku(".1.....23.....3."),
        skyscrapers(CLUES),
        three,
        large,
    ] {
        let verdict = puzzle.solve();
        let (solution, status) = (verdict.solution().unwrap(), verdict.status());
        let line = solution.to_line();
        let drawn = [Style::Ascii, Style::Unicode, Style::Color].map(|style| {
            format!(
                "# id\n{status}\n{}",
                Drawing::new(&puzzle).with_answer(solution).with_style(style)
            )
        });
        let spaced =
            |row: &[u8]| row.iter().map(|cell| format!("{cell} ")).collect::<String>() + "\n";
        let others = [
            line.clone(),
            format!("{line} multiple\n"),
            format!("id,status,solution,other,reason\n,{status},{line},,\n"),
            serde_json::to_string(&verdict).unwrap(),
            serde_json::to_string_pretty(solution).unwrap(),
            solution.iter_rows().map(spaced).collect(),
            format!(
                "Here is my answer:\n```\n{}```\nDone.",
                solution.iter_rows().map(spaced).collect::<String>()
            ),
            spaced(solution.values()),
        ];
        for text in drawn.iter().chain(&others) {
            assert_answer(text, &puzzle, &line);
        }
    }
}

#[test]
fn shading_has_many_spellings() {
    let puzzle = hitori(&[[2, 3, 2], [3, 2, 1], [1, 1, 1]]);
    for text in [
        "# . .\n. . .\n# . #",
        "#..\n...\n#.#",
        "#.....#.#",
        "BOO/OOO/BOB",
        "status: solved\nnodes: 2\n3 3\nB2 O3 O2\nO3 O2 O1\nB1 O1 B1\n",
        "X 3 2\n3 2 1\nX 1 X",
        "0 3 2\n3 2 1\n0 1 0",
        "■□□\n□□□\n■□■",
        "[[true,false,false],[false,false,false],[true,false,true]]",
    ] {
        assert_answer(text, &puzzle, "100000101");
    }
    for partial in
        ["1?0\n???\n???", "# . +\n. . .\n. . .", "120222222", "1.0......", "# 3 (2)\n3 2 1\n1 1 1"]
    {
        assert_answer(partial, &puzzle, "120222222");
    }
    assert_eq!(read_progress("#..\n...\n...", &puzzle).unwrap().entries().to_line(), "122222222");
    assert!(read_answer("#..\n...", &puzzle).is_err());
}

#[test]
fn a_wrong_answer_is_read_as_it_stands() {
    let puzzle = sudoku(".1.....23.....3.");
    assert_answer("1 1 1 1\n1 1 1 1\n1 1 5 1\n1 1 1 .", &puzzle, "1111111111511110");
    assert_answer("1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1", &skyscrapers(CLUES), "1234341221434321");
    let damaged = format!("{}\nanswer:\n{}", rows(LINE, " ", "."), &rows(SOLVED, " ", ".")[2..]);
    assert!(read_answer(&damaged, &sudoku(LINE)).is_err());
}

#[test]
fn progress_keeps_the_players_marks() {
    let puzzle = sudoku(".1.....23.....3.");
    let (entries, marks) =
        read_work("24 1 u4 3\n4 3 1 2\n3 24 . 14\n12 24 3 14", &puzzle, false).unwrap();
    assert_eq!(entries.to_line(), "0143431230000030");
    assert_eq!(marks.unwrap()[Cell::new(0, 0)].iter().collect::<Vec<_>>(), [2, 4]);

    let saved = "pzprv3\nsudoku\n4\n. 1 . .\n. . . 2\n3 . . .\n. . 3 .\n2 . . .\n. .[1,3,,] . .\n. . . .\n. . . 4\n";
    assert_eq!(read_work(saved, &puzzle, false).unwrap().0.to_line(), "2000000000000004");

    let state = LINE.replacen("8.", "81", 1);
    let notes = format!(",,24,,,,,,\n{}", ",,,,,,,,\n".repeat(8));
    let sdk = format!(
        "[Puzzle]\n{}[State]\n{}[PencilMarks]\n{notes}",
        rows(LINE, "", "."),
        rows(&state, "", ".")
    );
    let (entries, marks) = read_work(&sdk, &sudoku(LINE), false).unwrap();
    assert_eq!(entries.to_line(), state.replace('.', "0"));
    assert_eq!(marks.unwrap()[Cell::new(0, 2)].len(), 2);
}

#[test]
fn progress_is_a_position_of_its_puzzle() {
    let puzzle = sudoku(".1.....23.....3.");
    let position = read_progress("2...............", &puzzle).unwrap();
    assert_eq!(position.entries().to_line(), "2100000230000030");
    let misfit = read_progress("2 1 . .\n. . . 2\n3 . 5 .\n. . 3 .", &puzzle).unwrap_err();
    assert_eq!(misfit.to_string(), "r3c3 cannot hold 5 in this puzzle");
}
