//! The example of each technique in the manual, and near misses that are made from it.

use std::ops::ControlFlow;
use std::sync::LazyLock;

use super::super::rungs::RUNGS;
use super::{checker, sudoku, walk};
use crate::ground::grid::cells;
use crate::shared::latin::reason::CandidateGrid;
use crate::shared::latin::reason::Pattern;
use crate::shared::latin::reason::chains::Detail;
use crate::shared::reason::{Marks, Reach, Reasoning};
use crate::testing::checkers::latin::Checker;
use crate::{Budget, Candidate, Grid, Step, Sudoku, Values};

struct Example {
    puzzle: Sudoku,
    /// Where the technique is first used.
    marks: Marks,
    step: Step,
    quoted: String,
}

/// An example is a heading with the technique's title, the puzzle in a block, and a quotation.
static EXAMPLES: LazyLock<Vec<Example>> = LazyLock::new(|| {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/sudoku-techniques.md");
    let page = std::fs::read_to_string(path).unwrap();
    let example = |section: &str| {
        let title = section.lines().next().unwrap();
        let puzzle = sudoku(section.lines().skip_while(|&line| line != "```text").nth(1).unwrap());
        let quoted: Vec<&str> =
            section.lines().filter_map(|line| line.strip_prefix("> ")).collect();
        let used = walk(&puzzle, Reach::ALL).find(|(_, step)| step.technique.title() == title);
        let (marks, step) = used.expect(title);
        Example { puzzle, marks, step, quoted: quoted.join(" ") }
    };
    let examples: Vec<Example> = page.split("\n### ").skip(1).map(example).collect();
    assert_eq!(examples.len(), Sudoku::techniques().len());
    examples
});

/// Those that have a proof to check.
fn proved() -> impl Iterator<Item = (&'static Example, Checker)> {
    let proved =
        EXAMPLES.iter().filter(|example| example.step.technique.name() != "trial-and-error");
    proved.map(|example| (example, checker::start(&example.puzzle, &example.marks)))
}

#[test]
fn the_manual_quotes_a_real_step_of_every_technique() {
    assert_eq!(
        EXAMPLES.iter().map(|example| example.step.technique).collect::<Vec<_>>(),
        Sudoku::techniques()
    );
    for Example { puzzle, step, quoted, .. } in EXAMPLES.iter() {
        assert_eq!(format!("{}: {}", step.rating, puzzle.sentence(step)), *quoted);
    }
}

#[test]
fn the_checker_takes_each_example_but_not_a_false_conclusion() {
    for (Example { puzzle, step, .. }, checker) in proved() {
        assert_eq!(checker::check(&checker, step), Ok(()), "{}", step.technique);
        assert!(!checker.open.is_empty());
        let solution = crate::Puzzle::from(puzzle.clone()).solve().solution().unwrap().clone();
        for &candidate in &checker.open {
            let mut wrong = step.clone();
            let is_true = solution[candidate.cell] == candidate.value;
            if is_true { &mut wrong.remove } else { &mut wrong.place }.push(candidate);
            assert!(checker::check(&checker, &wrong).is_err(), "{} {candidate:?}", step.technique);
        }
    }
}

/// A near miss is the example with one more candidate, which spoils its step.
#[test]
fn no_technique_fires_on_a_near_miss() {
    for (example, checker) in proved() {
        let Example { puzzle, marks, step, .. } = example;
        assert!(
            offered(example, marks).iter().any(|other| is_same(step, other)),
            "{}",
            step.technique
        );
        let spoilers = spoilers(&checker, step);
        assert!(!spoilers.is_empty(), "{}", step.technique);
        for &spoiler in spoilers.iter().take(3) {
            let marks = with_candidate(&checker, spoiler);
            let checker = checker::start(puzzle, &marks);
            for other in offered(example, &marks) {
                assert!(!is_same(step, &other), "{} with {spoiler:?}", step.technique);
                assert_eq!(checker::check(&checker, &other), Ok(()), "{other:?}");
            }
        }
    }
}

fn is_same(step: &Step, other: &Step) -> bool {
    (step.technique, &step.place, &step.premises)
        == (other.technique, &other.place, &other.premises)
        && step.remove.iter().all(|candidate| other.remove.contains(candidate))
}

/// The absent candidates that the step needs to be absent, those that clash with fewest entries first.
fn spoilers(checker: &Checker, step: &Step) -> Vec<Candidate> {
    let size = checker.entries.columns();
    let all = cells(size, size)
        .flat_map(|cell| (1..=size as u8).map(move |value| Candidate { cell, value }));
    let mut looser = checker.clone();
    let mut spoils = |candidate: &Candidate| {
        looser.open.insert(*candidate);
        let is_spoilt = checker::check(&looser, step).is_err();
        looser.open.remove(candidate);
        is_spoilt
    };
    let mut spoilers: Vec<_> = all.filter(|c| !checker.open.contains(c) && spoils(c)).collect();
    spoilers.sort_by_cached_key(|&spoiler| entries_against(checker, spoiler).count());
    spoilers
}

fn entries_against(checker: &Checker, candidate: Candidate) -> impl Iterator<Item = Candidate> {
    let entries = checker.entries.iter().map(|(cell, value)| Candidate { cell, value });
    entries.filter(move |&entry| {
        entry.value != 0 && (entry == candidate || checker.clash(entry, candidate))
    })
}

/// The same board with `extra`. An entry that stands in its way becomes a candidate again.
fn with_candidate(checker: &Checker, extra: Candidate) -> Marks {
    let (size, mut entries) = (checker.entries.columns(), checker.entries.clone());
    let mut struck = Grid::filled(size, size, Values::up_to(size));
    let open = checker.open.iter().copied().chain([extra]).chain(entries_against(checker, extra));
    for Candidate { cell, value } in open {
        entries.set(cell, 0);
        struck.set(cell, struck[cell] - Values::only(value));
    }
    Marks { entries, struck }
}

/// All that the finders see from `marks`, up to the example's rating, whatever is easier.
fn offered(example: &Example, marks: &Marks) -> Vec<Step> {
    let (board, meter) =
        (CandidateGrid::new(example.puzzle.latin(), marks), Budget::unlimited().start());
    let Step { rating, remove, .. } = &example.step;
    let searches = RUNGS.searches.iter().filter(|search| search.lowest_rating() <= *rating);
    let found = searches.filter_map(|search| search.find(&board, Detail::Proof, &meter).unwrap());
    let mut steps: Vec<Step> = found.collect();
    let mut keep = |pattern: &dyn Pattern| {
        steps.push(pattern.step(&board, *rating));
        ControlFlow::Continue(())
    };
    for rung in &RUNGS.patterns {
        let _ = (rung.find)(&board, &mut keep);
    }
    for (_, renamer, _) in &RUNGS.renamers {
        let _ = remove.iter().try_for_each(|&victim| renamer(&board, victim, &mut keep));
    }
    steps
}
