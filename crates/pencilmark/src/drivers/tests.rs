use serde_json::json;

use crate::testing::generating::GENERATED;
use crate::{
    Budget, Cancel, Cell, Grid, Hint, Hitori, Kind, Level, Mistake, Position, Puzzle, Solver,
    Stage, Status, Values,
};

const SUDOKU: &str = r#"{"kind":"sudoku","givens":[[0,1,0,0],[0,0,0,2],[3,0,0,0],[0,0,3,0]]}"#;
const SKYSCRAPERS: &str = r#"{"kind":"skyscrapers","clues":{"top":[2,2,1,3],"bottom":[3,2,2,1],"left":[3,1,2,3],"right":[2,2,3,1]}}"#;
const HITORI: &str = r#"{"kind":"hitori","grid":[[2,3,2],[3,2,1],[1,1,1]],"spare_shading":false}"#;

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

fn values(values: &[u8]) -> Values {
    values.iter().copied().collect()
}

fn proper_puzzles() -> impl Iterator<Item = Puzzle> {
    let documented =
        [Kind::Hitori, Kind::Skyscrapers].map(crate::testing::reasoning::quick_examples);
    [SUDOKU, SKYSCRAPERS]
        .map(puzzle)
        .into_iter()
        .chain(documented.into_iter().flatten().map(|e| e.1))
}

#[test]
fn following_the_hints_solves_the_puzzle_at_its_rating() {
    for puzzle in proper_puzzles() {
        let (mut position, mut hardest) = (Position::new(puzzle.clone()), Default::default());
        while let Hint::Next(nudge) = position.hint().unwrap() {
            hardest = nudge.step().rating.max(hardest);
            position = position.after(nudge.step()).unwrap();
        }
        assert_eq!((position.is_solved(), position.hint()), (true, Ok(Hint::Solved)));
        // A Hitori is solved with its last shaded cell, though its explanation goes on.
        let mut replayed = Position::new(puzzle.clone());
        let (mut needed, mut all) = Default::default();
        for step in puzzle.explain().unwrap().steps {
            all = step.rating.max(all);
            needed = if replayed.is_solved() { needed } else { all };
            replayed = replayed.after(&step).unwrap();
        }
        assert_eq!((hardest, all), (needed, puzzle.rate().unwrap().rating), "{puzzle:?}");
    }
}

#[test]
fn a_player_who_only_shades_is_led_from_one_shaded_cell_to_the_next() {
    for (_, puzzle, _) in crate::testing::reasoning::quick_examples(Kind::Hitori) {
        let solution = puzzle.solve().solution().unwrap().clone();
        let shaded = solution.iter().filter(|&(_, value)| value == Hitori::SHADED);
        let mut left: Vec<Cell> = shaded.map(|(cell, _)| cell).collect();
        let mut position = Position::new(puzzle.clone());
        let mut told = left[0].to_string();
        // The player shades a cell that the hint names, and writes down nothing else.
        while !left.is_empty() {
            let is_named =
                |cell: &Cell| told.split([' ', ',', '.', ':']).any(|w| w == cell.to_string());
            let cell = left.remove(left.iter().rposition(is_named).expect(&told));
            position = position.enter(cell, Hitori::SHADED).unwrap();
            assert_eq!(position.is_solved(), left.is_empty());
            let hint = position.hint().unwrap();
            assert_eq!(hint == Hint::Solved, left.is_empty());
            if let Hint::Next(nudge) = &hint {
                assert_ne!(nudge.step().technique.name(), "shaded-neighbours");
            }
            told = hint.text(Stage::Move);
        }
    }
}

#[test]
fn logic_only_takes_the_same_steps_and_stops_before_a_contradiction() {
    let mut stalled = 0;
    for puzzle in proper_puzzles() {
        let (deduction, all) = (puzzle.deduce().unwrap(), puzzle.explain().unwrap().steps);
        let stop = all.iter().position(|step| step.technique.name().ends_with("contradiction"));
        assert_eq!(deduction.steps, all[..stop.unwrap_or(all.len())]);
        assert_eq!(deduction.status(), stop.map_or(Status::Unique, |_| Status::Stalled));
        assert_eq!(deduction.position.is_solved(), stop.is_none());
        stalled += usize::from(stop.is_some());
    }
    assert!(stalled > 0);
}

#[test]
fn an_improper_puzzle_gets_its_verdict_and_nothing_else() {
    for (text, status) in
        [("1...............", Status::Multiple), ("11..............", Status::None)]
    {
        let puzzle = puzzle(text);
        let errors = [
            puzzle.rate().err(),
            puzzle.explain().err(),
            puzzle.deduce().err(),
            puzzle.hint().err(),
        ];
        assert_eq!(errors.map(|error| error.unwrap().verdict().status()), [status; 4]);
    }
    // Stopping at the first solution would pass an ambiguous puzzle as proper.
    assert!(Solver::new().with_any(true).rate(&puzzle("1...............")).is_err());
    assert!(Solver::new().with_any(true).rate(&puzzle(SUDOKU)).is_ok());
}

#[test]
fn a_spent_budget_gives_unknown_at_any_point() {
    let cancel = Cancel::new();
    cancel.cancel();
    let cancelled = Solver::new().with_budget(Budget::unlimited().with_cancel(&cancel));
    let mut cut_short = 0;
    for puzzle in proper_puzzles() {
        assert_eq!(cancelled.rate(&puzzle).unwrap_err().verdict().status(), Status::Unknown);
        let whole = puzzle.rate();
        for nodes in [1, 30, 300] {
            let rated =
                Solver::new().with_budget(Budget::unlimited().with_nodes(nodes)).rate(&puzzle);
            cut_short += usize::from(nodes > 1 && rated != whole);
            assert!(rated == whole || rated.unwrap_err().verdict().status() == Status::Unknown);
        }
    }
    assert!(cut_short > 0, "no budget ran out part of the way");
}

#[test]
fn a_full_board_has_no_hardest_step() {
    let difficulty = puzzle("1234341221434321").rate().unwrap();
    let expected = json!({"rating": 0.0, "level": Level::Easy, "hardest": null, "effort": 0});
    assert_eq!(json!(difficulty), expected);
}

#[test]
fn a_move_gives_a_new_position_and_leaves_the_old() {
    let (start, corner, beside) = (Position::new(puzzle(SUDOKU)), Cell::new(0, 0), Cell::new(1, 1));
    assert_eq!(start.candidates()[corner], values(&[2, 4]));
    let entered = start.enter(corner, 4).unwrap();
    assert_eq!((start.entries()[corner], entered.entries()[corner]), (0, 4));
    assert_eq!(
        (start.candidates()[beside], entered.candidates()[beside]),
        (values(&[3, 4]), values(&[3]))
    );
    assert_eq!(entered.erase(corner).unwrap(), start);
    let struck = start.strike(corner, 4).unwrap();
    assert_eq!(struck.candidates()[corner], values(&[2]));
    assert_eq!(struck.restore(corner, 4).unwrap(), start);
}

#[test]
fn candidates_follow_the_diagonals_and_a_puzzles_own_marks() {
    let Puzzle::Sudoku(sudoku) = puzzle("1...............") else { unreachable!() };
    let marks =
        Grid::from_fn(4, 4, |cell| values(if cell.row() == 3 { &[1, 2] } else { &[1, 2, 3, 4] }));
    let position = Position::new(sudoku.with_diagonal(true).with_candidates(marks).unwrap());
    let at = |row, column| position.candidates()[Cell::new(row, column)];
    assert_eq!([at(3, 3), at(3, 2), at(0, 0)], [values(&[2]), values(&[1, 2]), Values::NONE]);
}

#[test]
fn a_move_that_cannot_be_written_is_refused_by_name() {
    let start = Position::new(puzzle(SUDOKU));
    let refusal = |result: Result<Position, crate::Malformed>| result.unwrap_err().to_string();
    assert_eq!(refusal(start.enter(Cell::new(0, 1), 2)), "r1c2 is given");
    assert_eq!(refusal(start.erase(Cell::new(4, 0))), "r5c1 is off the board");
    assert_eq!(refusal(start.strike(Cell::new(0, 0), 5)), "r1c1 cannot hold 5 in this puzzle");
    assert_eq!(
        refusal(start.with_entries(&Grid::filled(3, 4, 0))),
        "the board is 3x4, but the puzzle is 4x4"
    );
    assert!(start.with_marks(&Grid::filled(4, 4, values(&[9]))).is_err());
    assert!(Position::new(puzzle(HITORI)).enter(Cell::new(0, 0), Hitori::UNDECIDED).is_err());
}

#[test]
fn mistakes_come_first_even_if_they_break_no_rule() {
    let (start, corner, far) = (Position::new(puzzle(SUDOKU)), Cell::new(0, 0), Cell::new(3, 3));
    let solution = start.puzzle().solve().solution().unwrap().clone();
    let wrong = start.enter(corner, 6 - solution[corner]).unwrap();
    assert!(wrong.violations().is_empty());
    let worse = wrong.strike(far, solution[far]).unwrap().hint().unwrap();
    assert_eq!(worse, Hint::Mistakes(vec![Mistake::WrongEntry(corner), Mistake::StruckOut(far)]));
    assert_eq!(json!(worse.json(Stage::Move))["mistakes"], json!([[1, 1], [4, 4]]));
    assert_eq!(start.enter(corner, 1).unwrap().violations()[0].rule(), "repeat");
}

#[test]
fn pencil_marks_strike_out_what_they_leave_out() {
    let (start, corner) = (Position::new(puzzle(SUDOKU)), Cell::new(0, 0));
    let marks =
        Grid::from_fn(4, 4, |cell| if cell == corner { values(&[1, 2]) } else { Values::NONE });
    assert_eq!(start.with_marks(&marks), start.strike(corner, 4));
}

#[test]
fn a_hint_gives_the_move_away_only_at_the_last_stage() {
    let hint = puzzle(SKYSCRAPERS).hint().unwrap();
    assert_eq!(hint.text(Stage::Where), "Look at column 3.");
    assert_eq!(hint.text(Stage::Technique), "Look at column 3. Technique: Clue 1.");
    let [place, technique, whole] =
        [Stage::Where, Stage::Technique, Stage::Move].map(|s| json!(hint.json(s)));
    assert_eq!(place, json!({"text": "Look at column 3.", "look": [["column", 3]]}));
    assert_eq!(
        [&technique["step"]["place"], &technique["step"]["premises"]],
        [&json!([]), &json!({})]
    );
    assert_eq!(whole["step"]["place"], json!([[1, 3, 4]]));
    assert_eq!(
        whole["step"]["premises"],
        json!({"houses": [["column", 3]], "clues": [["top", 3]]})
    );
}

#[test]
fn techniques_are_found_by_name_or_title_and_are_all_different() {
    for &kind in GENERATED {
        for (place, &technique) in kind.techniques().iter().enumerate() {
            assert_eq!(kind.technique(&technique.name().to_uppercase()), Ok(technique));
            assert_eq!(kind.technique(technique.title()), Ok(technique));
            assert!(!kind.techniques()[..place].contains(&technique));
        }
    }
    assert!(Kind::Hitori.technique("x-wing").unwrap_err().to_string().contains("sandwich"));
}

#[test]
fn a_step_of_another_puzzle_is_worded_without_a_panic() {
    let steps: Vec<_> =
        proper_puzzles().flat_map(|puzzle| puzzle.explain().unwrap().steps).collect();
    assert!(steps.len() > 100);
    for other in [SUDOKU, SKYSCRAPERS, HITORI].map(puzzle) {
        assert!(steps.iter().all(|step| !other.sentence(step).is_empty()));
    }
}

#[test]
fn the_proof_runs_on_the_instruction_set_that_was_asked_for() {
    let solver = Solver::new().with_simd(crate::Simd::Baseline);
    let (_, meter) = solver.prove(&puzzle(SKYSCRAPERS)).unwrap();
    assert_eq!(meter.simd, crate::Simd::Baseline);
}
