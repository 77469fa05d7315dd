//! Agreement with published ratings and positions.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::super::rungs::RUNGS;
use super::{checker, replay, sudoku};
use crate::shared::latin::reason::chains::Alternating;
use crate::shared::latin::reason::{CandidateGrid, Pattern, Plane, useful_sets};
use crate::shared::reason::Marks;
use crate::testing::reasoning::corpus_file;
use crate::{Candidate, Cell, Puzzle, Rating, Step, Sudoku, Values};

/// Each puzzle of a table, with its published rating in tenths.
fn rated(name: &str) -> Vec<(Sudoku, u8)> {
    let row = |line: &str| {
        let fields: Vec<&str> = line.split('\t').collect();
        (sudoku(fields[0]), fields[1].replace('.', "").parse().unwrap())
    };
    corpus_file(name).lines().skip(1).map(row).collect()
}

/// Asserts that at least `percent` of the ratings are within `slack` tenths.
fn assert_agreement(rows: &[(Sudoku, u8)], slack: u8, percent: usize) {
    let error = |(sudoku, tenths): &(Sudoku, u8)| {
        Puzzle::from(sudoku.clone()).rate().unwrap().rating.tenths().abs_diff(*tenths)
    };
    let errors: Vec<u8> = rows.iter().map(error).collect();
    let within = |slack| errors.iter().filter(|&&error| error <= slack).count();
    println!("of {}: {} exact, {} within {slack} tenths", rows.len(), within(0), within(slack));
    assert!(!rows.is_empty() && 100 * within(slack) >= percent * rows.len());
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_ratings_agree_with_sudoku_explainer() {
    let (patterns, chains): (Vec<_>, Vec<_>) =
        rated("rated/se.tsv").into_iter().partition(|row| row.1 <= 61);
    assert_agreement(&patterns, 0, 99);
    assert_agreement(&chains, 1, 95);
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_ratings_agree_on_the_hardest() {
    let all = rated("rated/se-hardest.tsv");
    let spread: Vec<_> = (0..50).map(|i| all[i * (all.len() - 1) / 49].clone()).collect();
    assert_agreement(&spread, 3, 90);
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_steps_are_sound() {
    let samples = [
        ("sudoku/17-clue.txt", 500),
        ("sudoku/kaggle.txt", 500),
        ("sudoku/top1465.txt", 30),
        ("sudoku/hardest-1106.txt", 400),
        ("sudoku/jigsaw.jsonl", 5),
        ("sudoku/tatham.jsonl", 5),
        ("sudoku/16-janko.jsonl", 10),
        ("sudoku/16-top44.jsonl", 44),
        ("sudoku/25-sweep.jsonl", 3),
    ];
    for (name, stride) in samples {
        let text = corpus_file(name);
        let proper = text.lines().filter(|line| !line.contains("\"multiple\""));
        let sample: Vec<&str> = proper.step_by(stride).collect();
        assert!(!sample.is_empty() && sample.iter().all(|line| replay(&sudoku(line))), "{name}");
    }
    assert!(rated("rated/se.tsv").iter().step_by(5).all(|(puzzle, _)| replay(puzzle)));
    assert!(replay(&rated("rated/se-hardest.tsv")[0].0));
}

/// A position of HoDoKu's regression library.
struct Case {
    code: String,
    puzzle: Sudoku,
    marks: Marks,
    /// What is removed, or else what is placed.
    expected: BTreeSet<Candidate>,
}

impl Case {
    fn read(line: &str) -> Option<Self> {
        let fields: Vec<&str> = line.trim_end().strip_prefix(':')?.split(':').collect();
        let candidates = |field: usize| {
            fields.get(field).into_iter().flat_map(|list| list.split_whitespace()).map(|word| {
                let [value, row, column] = [0, 1, 2].map(|i| word.as_bytes()[i] - b'0');
                Candidate { cell: Cell::new(usize::from(row) - 1, usize::from(column) - 1), value }
            })
        };
        let puzzle = sudoku(&fields[2].replace('+', ""));
        let mut marks = Marks::at_start(&puzzle);
        for Candidate { cell, value } in candidates(3) {
            marks.struck.set(cell, marks.struck[cell] | Values::only(value));
        }
        let expected = candidates(4).chain(candidates(5)).collect();
        Some(Self { code: fields[0].to_owned(), puzzle, marks, expected })
    }

    /// The techniques that should give its result, if we have any.
    fn techniques(&self) -> &'static [&'static str] {
        match &*self.code {
            "0000" => &["full-house"],
            "0002" => &["hidden-single", "full-house"],
            "0003" => &["naked-single"],
            "0100" => &["pointing"],
            "0101" => &["claiming"],
            "0110" | "0200" => &["naked-pair"],
            "0111" | "0201" => &["naked-triple"],
            "0202" => &["naked-quad"],
            "0210" => &["hidden-pair"],
            "0211" => &["hidden-triple"],
            "0212" => &["hidden-quad"],
            "0300" => &["x-wing"],
            "0301" => &["swordfish"],
            "0302" => &["jellyfish"],
            "0310" | "0320" | "03101" | "03201" => &["finned-x-wing"],
            "0311" | "0321" | "03111" | "03211" => &["finned-swordfish"],
            "0312" | "0322" | "03121" | "03221" => &["finned-jellyfish"],
            "0400" => &["skyscraper"],
            "0401" | "0404" => &["two-string-kite"],
            "0402" => &["empty-rectangle"],
            "0402-1" | "0403" | "0405" => {
                &["skyscraper", "two-string-kite", "turbot-fish", "empty-rectangle"]
            }
            "0500" | "0501" => &["colouring"],
            "0600" | "0600-1" => &["unique-rectangle-1"],
            "0601" | "0601-1" | "0604" | "0604-1" => &["unique-rectangle-2"],
            "0602" | "0602-1" => &["unique-rectangle-3"],
            "0603" | "0603-1" => &["unique-rectangle-4"],
            "0610" | "0610-x" => &["bug-1"],
            "0701" => &["x-chain"],
            "0702" | "0703" => &["xy-chain"],
            "0800" => &["xy-wing"],
            "0801" => &["xyz-wing"],
            "0803" => &["w-wing"],
            _ => &[],
        }
    }

    /// Every step that the finders see, of any pattern or named chain.
    fn steps(&self, board: &CandidateGrid) -> Vec<Step> {
        let mut steps = [Alternating::X_CHAIN, Alternating::XY_CHAIN]
            .map(|sort| sort.every_step(board))
            .concat();
        let mut keep = |pattern: &dyn Pattern| {
            steps.push(pattern.step(board, Rating::default()));
            ControlFlow::Continue(())
        };
        for rung in &RUNGS.patterns {
            let _ = (rung.find)(board, &mut keep);
        }
        // The ladder passes over a subset that has a smaller twin.
        for size in 2..=4 {
            let houses = board.geometry().houses();
            let subsets =
                houses.flat_map(|house| [Plane::Naked { house }, Plane::Hidden { house }]);
            let _ =
                useful_sets(board, subsets.chain(Plane::of_fish(board)), size, |set| keep(&set));
        }
        let victims = self.expected.iter().filter(|c| board.candidates(c.cell).contains(c.value));
        for (_, renamer, _) in &RUNGS.renamers {
            let _ = victims.clone().try_for_each(|&victim| renamer(board, victim, &mut keep));
        }
        steps
    }
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_positions_of_hodoku_give_their_eliminations() {
    let text = corpus_file("rated/hodoku-reglib.txt");
    let cases = text.lines().filter_map(Case::read).filter(|case| !case.techniques().is_empty());
    let (mut passed, mut missed) = (0, Vec::new());
    for case in cases {
        let checker = checker::start(&case.puzzle, &case.marks);
        let mut found = BTreeSet::new();
        for step in case.steps(&CandidateGrid::new(case.puzzle.latin(), &case.marks)) {
            assert_eq!(checker::check(&checker, &step), Ok(()), "{}: {step:?}", case.code);
            if case.techniques().contains(&step.technique.name()) {
                found.extend(step.place.into_iter().chain(step.remove));
            }
        }
        let must_not = case.code.ends_with("-x");
        let is_right = if must_not { found.is_empty() } else { found.is_superset(&case.expected) };
        if is_right {
            passed += 1;
        } else {
            missed.push(format!("{} {}", case.code, case.puzzle.givens().to_line()));
        }
    }
    println!("{passed} positions");
    assert!(passed > 500 && missed.is_empty(), "{missed:#?}");
}
