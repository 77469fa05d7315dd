//! Rules that a title or a key adds to a plain Sudoku.

use super::*;

fn diagonal() -> Puzzle {
    let Puzzle::Sudoku(plain) = sudoku(LINE) else { unreachable!() };
    plain.with_diagonal(true).into()
}

#[test]
fn a_title_adds_the_diagonals_however_it_is_dressed() {
    let (grid, plain) = (rows(LINE, " ", "."), sudoku(LINE));
    for title in ["Diagonal Sudoku (hard)", "1. Diagonal Sudoku", "Sudoku X no. 7", "X-Sudoku 9x9"]
    {
        assert_reads(&format!("{title}\n{grid}\n{grid}"), &[&diagonal(), &plain]);
        let list = format!("{title}\n{LINE}\n{LINE}\nOthers\n{LINE}\n");
        assert_reads(&list, &[&diagonal(), &diagonal(), &plain]);
        assert_reads(&format!("{title}\nid,puzzle\na,{LINE}\nb,{LINE}"), &[&diagonal(); 2]);
    }
    for title in [
        "Sudoku 9 x 9",
        "Sudoku X-Wing practice",
        "Sudoku, diagonal symmetry",
        "Sudoku X Wing practice",
        "Sudoku X-Chain examples",
        "Sudoku - X-Cycle practice",
        "2 x Sudoku",
        "Sudoku x 2",
        "Sudoku (diagonal pattern)",
        "Sudoku (diagonal: no)",
        "Classic, not diagonal Sudoku",
        "Classic and Diagonal Sudoku",
        "Diagonal Sudoku\n\n1. Classic Sudoku",
        "Killer Sudoku is on page 3",
        "Killer level",
        "Sudoku - killer level",
        "Hyper hard",
        "Difficulty: killer",
        "Unlike a Killer Sudoku, the puzzle below has no cages at all.",
    ] {
        assert_reads(&format!("{title}\n{grid}"), &[&plain]);
    }
}

#[test]
fn a_title_that_names_a_rule_that_is_lacking_is_refused() {
    for (title, name) in [
        ("Killer Sudoku", "killer"),
        ("12. Killer (hard)", "killer"),
        ("Thermo Sudoku", "thermo"),
        ("Monday: Killer Sudoku for beginners", "killer"),
        ("Sudoku (Killer)", "killer"),
        ("Daily Kakuro", "kakuro"),
        ("SamuraiSudoku no. 3", "samurai"),
        ("Jigsaw Sudoku", "jigsaw"),
    ] {
        assert_refused(&format!("{title}\n{}", rows(LINE, " ", ".")), name);
        assert!(read(&format!("{title}\n{LINE}\n{LINE}\n")).iter().all(Result::is_err), "{title}");
    }
}

#[test]
fn a_rule_beside_a_puzzle_in_another_format_counts() {
    let record = |rule: &str| format!(r#"{{"puzzle":"{LINE}",{rule}}}"#);
    for (flag, puzzle) in [("true", diagonal()), ("1", diagonal()), ("0", sudoku(LINE))] {
        assert_reads(&record(&format!("\"diagonal\":{flag}")), &[&puzzle]);
    }
    assert_refused(&record(r#""diagonal":"yes""#), "true or false");
    assert_refused(&record(r#""regions":"AAABBBCCC""#), "regions");
    let strict = hitori(&[[1, 1], [1, 2]]).with_spare_shading(false);
    assert_reads(r#"{"puzzle":"1 1\n1 2","spare_shading":false}"#, &[&strict]);
}

#[test]
fn a_rule_in_a_column_counts() {
    let table = |column: &str, cell: &str| format!("id,puzzle,{column}\na,{LINE},{cell}\n");
    for off in ["FALSE", "no", "0.0", ""] {
        assert_reads(&table("diagonal", off), &[&sudoku(LINE)]);
    }
    assert_reads(&table("diagonal", "TRUE"), &[&diagonal()]);
    assert_reads(&table("kind", "diagonal"), &[&diagonal()]);
    assert_reads(&table("kind", "classic"), &[&sudoku(LINE)]);
    assert_refused(&table("kind", "killer"), "killer");
    assert_refused(&table("antiknight", "true"), "antiknight");
    let strict = hitori(&[[2, 3, 2], [3, 2, 1], [1, 1, 1]]).with_spare_shading(false);
    assert_reads("puzzle,spare_shading\n2 3 2/3 2 1/1 1 1,false\n", &[&strict]);
}
