//! The example of each technique in the manual, and near misses that are made from it.

use std::sync::LazyLock;

use super::{MODERN, checker, sudoku, walk};
use crate::ground::grid::cells;
use crate::shared::reason::{Marks, Reach, Reasoning};
use crate::testing::checkers::latin::Checker;
use crate::testing::reasoning::well_told;
use crate::{Budget, Candidate, Grid, Step, Sudoku, Technique, Values};

fn reach_for(technique: Technique) -> Reach {
    if technique.is_modern { MODERN } else { Reach::ALL }
}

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
        let technique = crate::Kind::Sudoku.technique(title).unwrap();
        let used =
            walk(&puzzle, reach_for(technique)).find(|(_, step)| step.technique == technique);
        let (marks, step) = used.expect(title);
        Example { puzzle, marks, step, quoted: quoted.join(" ") }
    };
    let examples: Vec<Example> = page.split("\n### ").skip(1).map(example).collect();
    assert_eq!(examples.len(), Sudoku::techniques().len());
    examples
});

/// Those whose proofs are short enough to be checked hundreds of times.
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
        let told = format!("{}: {}", step.rating, well_told(&puzzle.clone().into(), step));
        let quoted = quoted.split_whitespace().map(|word| word.trim_end_matches('\\'));
        assert!(told.split_whitespace().eq(quoted), "{told}");
    }
}

#[test]
fn the_checker_follows_a_trial_and_misses_no_gap_in_it() {
    let example = EXAMPLES.iter().find(|it| it.step.technique.name() == "trial-and-error").unwrap();
    let (checker, step) = (checker::start(&example.puzzle, &example.marks), &example.step);
    assert_eq!(checker::check(&checker, step), Ok(()));
    let (mut reversed, mut cut, mut bare) = (step.clone(), step.clone(), step.clone());
    (reversed.place, reversed.remove) = (step.remove.clone(), step.place.clone());
    cut.premises.chains[0].links.last_mut().unwrap().from.clear();
    bare.premises.chains.clear();
    assert!([reversed, cut, bare].iter().all(|wrong| checker::check(&checker, wrong).is_err()));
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
        let does_as_much = |other: &Step| {
            other.place == step.place && step.remove.iter().all(|it| other.remove.contains(it))
        };
        assert!(offered(example, marks).iter().any(does_as_much), "{}", step.technique);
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

/// The steps of the example's technique that apply from `marks`, whatever is easier.
fn offered(Example { puzzle, step, .. }: &Example, marks: &Marks) -> Vec<Step> {
    let reach = Reach { ceiling: step.rating, ..reach_for(step.technique) };
    puzzle.ladder(marks).steps_of(step.technique, reach, &mut Budget::unlimited().start()).unwrap()
}
