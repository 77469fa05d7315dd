//! Answers in each spelling.

use super::*;
use crate::format::answer::work::read_work;
use crate::format::record::Work;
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
    let Work { entries, marks } =
        read_work("24 1 u4 3\n4 3 1 2\n3 24 . 14\n12 24 3 14", &puzzle, false).unwrap();
    assert_eq!(entries.to_line(), "0143431230000030");
    assert_eq!(marks.unwrap()[Cell::new(0, 0)].iter().collect::<Vec<_>>(), [2, 4]);

    let saved = "pzprv3\nsudoku\n4\n. 1 . .\n. . . 2\n3 . . .\n. . 3 .\n2 . . .\n. .[1,3,,] . .\n. . . .\n. . . 4\n";
    assert_eq!(read_work(saved, &puzzle, false).unwrap().entries.to_line(), "2000000000000004");

    let state = LINE.replacen("8.", "81", 1);
    let notes = format!(",,24,,,,,,\n{}", ",,,,,,,,\n".repeat(8));
    let sdk = format!(
        "[Puzzle]\n{}[State]\n{}[PencilMarks]\n{notes}",
        rows(LINE, "", "."),
        rows(&state, "", ".")
    );
    let Work { entries, marks } = read_work(&sdk, &sudoku(LINE), false).unwrap();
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

#[test]
fn a_drawing_with_pencil_marks_is_progress_at_any_width() {
    let puzzle = sudoku(LINE);
    let start = crate::Position::new(puzzle.clone()).enter(Cell::new(0, 1), 1).unwrap();
    for width in 2..=9 {
        let marks = start.entries().map(|_| crate::Values::up_to(width));
        let drawing = Drawing::new(&puzzle).with_answer(start.entries()).with_candidates(&marks);
        let read = read_progress(&format!("stalled\n{drawing}"), &puzzle);
        assert_eq!(read, Ok(start.with_marks(&marks).unwrap()), "{drawing}");
    }
}

#[test]
fn a_position_is_read_as_players_write_it() {
    let puzzle = hitori(&[[1, 1, 1, 4], [1, 4, 2, 3], [3, 3, 2, 1], [4, 2, 1, 3]]);
    let entries = |text: &str| read_progress(text, &puzzle).map(|it| it.entries().to_line());
    for text in [
        "[1] (1) [1] 4\n1 4 2 3\n3 3 2 1\n4 2 1 3",
        "[1](1)[1]4\n1423\n3321\n4213",
        "+---+\n| [1] (1) [1] 4 |\n| 1 4 2 3 |\n| 3 3 2 1 |\n| 4 2 1 3 |\n+---+",
        "X,O,X,\n,,,\n,,,\n,,,\n",
        &format!("Mine;;;;\nx;o;x;;\n{}", ";;;;\n".repeat(12)),
        "X\tO\tX\t\n\t\t\t\n\t\t\t\n\t\t\t\n",
        "| X | O | X |  |\n|---|---|---|---|\n| | | | |\n| | | | |\n| | | | |",
        "## OO ## ..\n.. .. .. ..\n.. .. .. ..\n.. .. .. ..",
        "◼️⚪◼️◻️\n⬜⬜⬜⬜\n⬜⬜⬜⬜\n⬜⬜⬜⬜",
        "[['#', 'O', '#', '.'],\n['.', '.', '.', '.'],\n['.', '.', '.', '.'],\n['.', '.', '.', '.']]",
    ] {
        assert_eq!(entries(text).as_deref(), Ok("1012222222222222"), "{text}");
    }
    let copy = "1 1 1 4\n1 4 2 3\n3 3 2 1\n4 2 1 3\n\n";
    for (text, words) in [
        ("#...\n..🟩.\n....\n....".to_owned(), "line 2, column 3: expected # or X"),
        ("# . . .\n. . .\n. . . .\n. . . .".to_owned(), "line 2, column 1: expected 4 cells"),
        (format!("{copy}# . . .\n. . q .\n. . . .\n. . . ."), "line 7, column 5"),
        (format!("{copy}# . . .\n. . . ."), "line 6, column 1: expected 4 rows here, not 2"),
        (copy.replace("4 2 3", "4 <2> 3"), "line 2, column 1: expected [2]"),
        ("nothing yet".to_owned(), "expected 4 rows of 4 cells"),
    ] {
        let message = entries(&text).unwrap_err().to_string();
        assert!(message.starts_with(words), "{text}\ngave {message}");
    }
}

#[test]
fn the_brackets_of_a_drawing_shade_nothing() {
    let puzzle = hitori(&[[2, 3, 2], [3, 2, 1], [1, 1, 1]]);
    let answer = read_answer("100000101", &puzzle).unwrap();
    let cells = [Cell::new(0, 0), Cell::new(1, 1)];
    let drawing = Drawing::new(&puzzle).with_answer(&answer);
    let drawing = drawing.with_emphasis(cells, crate::Emphasis::Subject);
    assert_answer(&drawing.to_string(), &puzzle, "100000101");
    assert_answer("[1] [0] [0]\n[0] [0] [0]\n[1] [0] [1]", &puzzle, "100000101");
}
