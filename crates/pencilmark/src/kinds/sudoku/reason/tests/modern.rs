//! Listing steps, doing without techniques, and the way to an entry.

use super::reach::classics;
use super::{MODERN, check_all, checker, walk};
use crate::shared::reason::{Family, Reach};
use crate::testing::reasoning::{agrees, well_told};
use crate::{Hint, LadderStyle, Position, Puzzle, Solver, Step, Sudoku, Techniques, Tutor};

/// Those that need more than singles and locked candidates.
fn hard(count: usize) -> Vec<Sudoku> {
    let is_hard =
        |puzzle: &Sudoku| Puzzle::from(puzzle.clone()).rate().unwrap().rating.tenths() > 30;
    let hard: Vec<Sudoku> = classics(count).into_iter().filter(is_hard).collect();
    assert!(hard.len() > count / 10);
    hard
}

#[test]
fn every_listed_step_is_sound_and_includes_the_next() {
    let mut techniques = Vec::new();
    for puzzle in hard(30) {
        let whole = Puzzle::from(puzzle.clone());
        let solution = whole.solve().solution().unwrap().clone();
        for reach in [Reach::ALL, MODERN] {
            let (marks, next) =
                walk(&puzzle, reach).find(|(_, it)| it.rating.tenths() > 30).unwrap();
            let tutor = Tutor::new(Solver::new()).with_ladder(reach.style);
            let listed = tutor.every_step(&Position::new(whole.clone()).with(marks.clone()));
            let Ok(Hint::Next(nudge)) = listed else { panic!("{listed:?}") };
            let checker = checker::start(&puzzle, &marks);
            for step in nudge.steps() {
                let text = well_told(&whole, step);
                assert!(agrees(step, &solution), "{text}");
                assert_eq!(checker::check(&checker, step), Ok(()), "{text}");
                techniques
                    .extend((!techniques.contains(&step.technique)).then_some(step.technique));
            }
            let is_listed = |it| nudge.steps().iter().any(|step| step.remove.contains(it));
            assert!(next.remove.iter().all(is_listed));
        }
    }
    assert!(techniques.iter().filter(|it| it.is_modern).count() >= 9, "{techniques:?}");
}

#[test]
fn a_family_that_is_turned_off_is_never_used_and_the_rest_finish() {
    for puzzle in hard(20) {
        for (family, name) in
            Family::ALL.iter().filter(|it| ![Family::Singles, Family::Forcing].contains(&it.0))
        {
            for reach in [Reach::ALL, MODERN] {
                let without: Techniques = name.parse().unwrap();
                let steps: Vec<Step> =
                    walk(&puzzle, Reach { without, ..reach }).map(|it| it.1).collect();
                assert!(steps.iter().all(|step| step.technique.family != Some(*family)));
                check_all(&puzzle, &steps);
            }
        }
    }
}

/// The checker must take the steps of a hint as they stand, and refuse them if any is left out.
#[test]
fn a_hint_has_the_steps_that_its_entry_needs_and_no_others() {
    let (mut earlier, mut spare) = (0, 0);
    for (puzzle, style) in
        hard(60).iter().zip([LadderStyle::Classic, LadderStyle::Modern].iter().cycle())
    {
        let (tutor, mut position) =
            (Tutor::new(Solver::new()).with_ladder(*style), Position::new(puzzle.clone()));
        while let Hint::Next(nudge) = tutor.hint(&position).unwrap() {
            let (last, before) = nudge.steps().split_last().unwrap();
            let holds_without = |skipped: usize| {
                let mut checker = checker::start(puzzle, position.marks());
                nudge.steps().iter().enumerate().filter(|it| it.0 != skipped).all(|(_, step)| {
                    let holds = checker::check(&checker, step).is_ok();
                    checker.apply(step);
                    holds
                })
            };
            assert!(holds_without(usize::MAX), "{}", nudge.text(crate::Stage::Move));
            assert!(before.iter().all(|step| step.place.is_empty()));
            earlier += before.len();
            spare += (0..before.len()).filter(|&place| holds_without(place)).count();
            position = position.enter(last.place[0].cell, last.place[0].value).unwrap();
        }
        assert!(position.is_solved());
    }
    assert!(earlier > 200 && spare == 0, "{spare} of {earlier}");
}
