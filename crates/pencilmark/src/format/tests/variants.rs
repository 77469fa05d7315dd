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

/// The types of the constraints of the one puzzle in a text, and its solutions' status.
fn types(text: &str) -> (Vec<&'static str>, crate::Status) {
    let puzzle: Puzzle = text.parse().unwrap_or_else(|error| panic!("{text}\n{error}"));
    let Puzzle::Variant(variant) = &puzzle else { panic!("{text}\ngave {puzzle:?}") };
    (variant.constraints().iter().map(|it| it.name()).collect(), puzzle.solve().status())
}

#[test]
fn a_title_adds_a_rule_that_needs_no_drawing() {
    for (title, rules) in [
        ("Anti-knight Sudoku", &["antiknight"][..]),
        ("3. Non-consecutive (hard)", &["nonconsecutive"]),
        ("Daily Windoku", &["cage"; 4]),
        ("Anti-king Diagonal Sudoku", &["antiking"]),
    ] {
        assert_eq!(types(&format!("{title}\n{}", rows(LINE, " ", "."))).0, rules);
    }
}

#[test]
fn signs_and_cages_are_read_as_they_are_typed() {
    let solution =
        |text: &str| text.parse::<Puzzle>().unwrap().solve().solution().unwrap().to_line();
    let futoshiki = ". > . > .\n        ^\n.   .   .\n    v\n.   .   .\n";
    assert_eq!(types(futoshiki), (vec!["greater"; 4], crate::Status::Unique));
    assert_eq!(solution(&format!("Futoshiki\n{}", futoshiki.replace('v', "∨"))), "321132213");
    assert_eq!(solution("AAB\nC1B\nCDD\n\nA 5+\nB 3/\nC 1-\nD x6\n"), "321213132");
    let (map, sums) = (["aabb", "cdde", "cffe", "gghh"], "a=3 b=7 c=5 d=5 e=5 f=5 g=7 h=3");
    let givens = ["1...", "....", "....", "..2."];
    let beside: String =
        givens.iter().zip(map).map(|(givens, map)| format!("{givens} {map}\n")).collect();
    for text in [
        beside + sums,
        format!("Killer Sudoku\n{}\n\n{}\n{sums}", givens.join("\n"), map.join("\n")),
    ] {
        assert_eq!(types(&text).0, ["cage"; 8]);
        assert_eq!(solution(&text), "1234341221434321");
    }
    assert_refused(&futoshiki.replace("    v", "  v"), "line 4, column 3");
    assert_refused("AAB\nC1B\nCDD\nA 5+ B 3/ C 1-\n", "the cage D");
}

#[test]
fn a_sign_of_other_rules_stops_a_puzzle_until_there_are_said_to_be_none() {
    let draft = format!("{:.<81}", &LINE[..40]);
    // A Latin square whose boxes repeat digits, and a draft of it.
    let (latin, start) = ("1234234134124123", "12.......4.....3");
    for (text, name) in [
        (
            format!(
                "Cells a knight's move apart must differ too, says the setter.\n{}",
                rows(&draft, " ", ".")
            ),
            "knight",
        ),
        (format!("{}Cages: r1c1+r1c2=9\n", rows(&draft, " ", ".")), "cage"),
        (format!("{}\n(1,1) > (1,2)\nr2c3<r3c3\n", rows(start, " ", "0")), "inequalit"),
        (format!("{draft} # thermo\n"), "thermo"),
        (format!("Killer Sudoku\n{LINE}\n"), "killer"),
        (format!(r#"{{"puzzle":"{draft}","rules":"Equal digits never touch."}}"#), "ruleset"),
        (format!(r#"{{"puzzle":"{LINE}","antiknight":1}}"#), "antiknight"),
        (format!("puzzle,variant\n{LINE},sandwich\n"), "sandwich"),
        (format!("{start},{latin}\n"), "stored solution"),
        (format!(r#"{{"puzzle":"{start}","solution":"{latin}"}}"#), "stored solution"),
        (format!("{}\n{}", rows(start, " ", "."), rows(latin, " ", ".")), "stored solution"),
    ] {
        assert_refused(&text, name);
        assert_eq!(read(&text)[0].as_ref().unwrap_err().remedies(), [Remedy::NoOtherRules]);
        let read = outcomes(&text, ReadOptions::default().with_no_other_rules(true));
        assert!(matches!(read[..], [Ok(Puzzle::Sudoku(_))]), "{text}\ngave {read:?}");
    }
}

#[test]
fn a_record_of_pencilmark_says_all_its_rules() {
    let record = r#"{"kind":"sudoku","name":"Killer Sudoku","num_cages":3,"givens":[[0,0],[0,0]]}"#;
    assert_reads(record, &[&sudoku("....")]);
}

#[test]
fn clues_in_brackets_may_run_clockwise() {
    let turned = "2 2 1 3 2 2 3 1 1 2 2 3 3 2 1 3";
    assert_reads(&format!("clues = [{}]", turned.replace(' ', ", ")), &[&skyscrapers(CLUES)]);
    assert_reads(&format!("[{}]", CLUES.replace(' ', ", ")), &[&skyscrapers(CLUES)]);
    let bare = read(turned).remove(0).unwrap();
    assert_eq!((bare.other_format(), bare.puzzle), (Some(Format::Clockwise), skyscrapers(turned)));
}
