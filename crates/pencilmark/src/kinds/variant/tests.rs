//! What is refused, and what is said of a wrong answer or an impossible constraint.

use crate::format::{Format, Record, Writer};
use crate::testing::variants::TYPES;
use crate::{Constraint, Fingerprint, Grid, Judgement, Kind, Puzzle, Status, Verdict};

fn record(kind: &str, size: usize, constraints: &str) -> Result<Puzzle, String> {
    let givens = format!("{:?}", vec![vec![0; size]; size]);
    let json = format!(r#"{{"kind":"{kind}","givens":{givens},"constraints":[{constraints}]}}"#);
    json.parse::<Puzzle>().map_err(|error| error.reason().to_owned())
}

const SIGN: &str = r#"{"type":"greater","cells":[[1,1],[1,2]]}"#;

#[test]
fn the_tests_know_every_type() {
    let error = serde_json::from_str::<Constraint>(r#"{"type":"fog"}"#).unwrap_err().to_string();
    assert!(error.contains(&format!("one of {} at", TYPES.replace(' ', ", "))), "{error}");
}

#[test]
fn only_a_sudoku_with_constraints_is_a_variant() {
    assert!(matches!(record("sudoku", 4, ""), Ok(Puzzle::Sudoku(_))));
    for (kind, constraints) in [(Kind::Sudoku, SIGN), (Kind::Latin, SIGN), (Kind::Latin, "")] {
        let puzzle = record(kind.name(), 4, constraints).unwrap();
        assert!(matches!(puzzle, Puzzle::Variant(_)) && puzzle.kind() == kind);
    }
}

#[test]
fn a_bad_constraint_is_refused_with_its_number_and_the_cause() {
    for (bad, cause) in [
        (r#"{"type":"cage","cells":[[1,5]]}"#, "r1c5 is off the 4x4 board"),
        (r#"{"type":"cage","cells":[[0,1]]}"#, "[0, 1] is off the board"),
        (r#"{"type":"cage","cells":[[1,1,1]]}"#, "[row, column]"),
        (r#"{"type":"cage","cells":[[1,1],[1,1]]}"#, "lists r1c1 twice"),
        (r#"{"type":"cage","cells":[]}"#, "no cells"),
        (r#"{"type":"cage"}"#, "missing field `cells`"),
        (r#"{"cells":[[1,1]],"total":3,"type":"cage"}"#, "unknown field `total`"),
        (r#"{"type":"cage","cells":[[1,1]],"sum":-1}"#, "-1"),
        (r#"{"type":"antiknight","cells":[[1,1]]}"#, "unknown field `cells`"),
        (r#"{"cells":[[1,1]]}"#, "missing field `type`"),
        (r#"{"type":"fog"}"#, "unknown type \"fog\""),
        (r#"{"type":"greater","cells":[[1,1]]}"#, "needs 2 cells"),
        (r#"{"type":"disjoint"}"#, "needs rectangular boxes"),
        (r#"{"type":"entropic","cells":[[1,1]]}"#, "divides by 3"),
        ("7", "an object"),
    ] {
        let error = record("latin", 4, &format!("{SIGN},{bad}")).unwrap_err();
        assert!(error.starts_with("constraint 2") && error.contains(cause), "{bad}: {error}");
    }
    assert!(record("latin", 17, "").unwrap_err().contains("16x16"));
    assert!(record("latin", 4, &[SIGN; 1001].join(",")).unwrap_err().contains("limit of 1000"));
}

#[test]
fn an_impossible_constraint_is_the_reason() {
    let all = format!("{:?}", (0..256).map(|at| [at / 16 + 1, at % 16 + 1]).collect::<Vec<_>>());
    for impossible in [
        r#"{"type":"cage","cells":[[1,1],[2,2]],"sum":2}"#.to_owned(),
        r#"{"type":"littlekiller","cells":[[1,1],[2,2]],"sum":4294967295}"#.to_owned(),
        r#"{"type":"ratio","cells":[[1,1],[2,2]],"value":4294967295}"#.to_owned(),
        r#"{"type":"arithmetic","cells":[[1,1],[2,2]],"value":18446744073709551615}"#.to_owned(),
        format!(r#"{{"type":"arithmetic","cells":{all},"op":"*","value":9223372036854775808}}"#),
        format!(r#"{{"type":"thermo","cells":{all}}}"#),
    ] {
        let puzzle = record("sudoku", 16, &format!("{SIGN},{impossible}")).unwrap();
        let Verdict::None(reason) = puzzle.solve() else { panic!("{impossible}") };
        let blamed: Vec<_> = reason.violations().iter().map(|it| it.constraint()).collect();
        assert_eq!(blamed, [Some(1)], "{impossible}");
    }
}

#[test]
fn a_wrong_answer_names_the_constraint_and_its_cells() {
    let thermo = r#"{"type":"thermo","cells":[[2,1],[2,2],[2,3]]}"#;
    let puzzle = record("latin", 3, &format!("{SIGN},{thermo}")).unwrap();
    let check = |rows: [[u8; 3]; 3]| puzzle.check(&Grid::from_rows(&rows).unwrap());
    assert_eq!(check([[3, 1, 2], [1, 2, 3], [2, 3, 1]]), Judgement::Correct);
    assert_eq!(check([[3, 0, 0], [1, 0, 3], [0; 3]]).status(), Status::Incomplete);
    let Judgement::Wrong(faults) = check([[0; 3], [2, 0, 1], [0; 3]]) else { panic!() };
    assert_eq!(faults[0].to_string(), "constraint 2 (thermo) is broken at r2c1 and r2c3");
    assert_eq!((faults.len(), faults[0].rule()), (1, "thermo"));
}

#[test]
fn nothing_drops_a_constraint() {
    let (variant, plain) = (record("sudoku", 9, SIGN).unwrap(), record("sudoku", 9, "").unwrap());
    assert!(variant.to_classic().is_none() && variant.to_canonical().is_none());
    assert_ne!(Fingerprint::of(&variant), Fingerprint::of(&plain));
    assert_eq!(variant.to_line().parse().as_ref(), Ok(&variant));
    for &format in Writer::FORMATS {
        match Writer::new(format).unwrap().file([&Record::new(variant.clone())]) {
            Ok(text) => assert_eq!(text.parse().as_ref(), Ok(&variant), "{format}"),
            Err(error) => assert!(format != Format::Json && error.to_string().contains("greater")),
        }
    }
}
