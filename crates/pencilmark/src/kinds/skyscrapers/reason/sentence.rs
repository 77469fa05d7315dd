//! Steps in a player's words, with one function for each technique that reads a clue.

use crate::ground::words::list;
use crate::shared::latin::reason::singles;
use crate::shared::latin::reason::wording::{concluding, outcome};
use crate::shared::reason::trial::ChainWording;
use crate::{Candidate, Cause, Cell, Link, Premises, Skyscrapers, Step};

const TRYING: &str = "Trying every order of the candidates against";

/// What the sentence about a clue is made of.
struct Parts {
    /// Such as `The top clue of column 3 is 1`.
    view: String,
    clue: usize,
    /// The two greatest heights.
    tallest: usize,
    second: usize,
}

impl Parts {
    fn of(puzzle: &Skyscrapers, step: &Step) -> Option<Self> {
        let &(side, index) = step.premises.clues.first()?;
        let clue = usize::from(*puzzle.clues().side(side).get(index)?);
        let view = format!("The {side} clue of {} is {clue}", side.line(index));
        Some(Self { view, clue, tallest: puzzle.size(), second: puzzle.size() - 1 })
    }
}

pub(super) fn naked_single(puzzle: &Skyscrapers, step: &Step) -> Option<String> {
    singles::say_naked(step, puzzle.size())
}

pub(super) fn clue_one(puzzle: &Skyscrapers, step: &Step) -> Option<String> {
    let Parts { view, .. } = Parts::of(puzzle, step)?;
    concluding(format!("{view}: the first tower hides all the others"), step)
}

pub(super) fn clue_all(puzzle: &Skyscrapers, step: &Step) -> Option<String> {
    let Parts { view, .. } = Parts::of(puzzle, step)?;
    concluding(format!("{view}: every tower shows, and they rise one by one"), step)
}

pub(super) fn facing_clues(puzzle: &Skyscrapers, step: &Step) -> Option<String> {
    let Parts { view, clue, tallest, .. } = Parts::of(puzzle, step)?;
    let facing = (tallest + 1).checked_sub(clue)?;
    concluding(
        format!(
            "{view} and faces a {facing}: each tower shows from one end, and the {tallest} \
             from both"
        ),
        step,
    )
}

pub(super) fn staircase(puzzle: &Skyscrapers, step: &Step) -> Option<String> {
    let Parts { view, .. } = Parts::of(puzzle, step)?;
    concluding(format!("{view}: a tall tower near it would leave too few to be seen behind"), step)
}

pub(super) fn two_far_end(puzzle: &Skyscrapers, step: &Step) -> Option<String> {
    let Parts { view, tallest, second, .. } = Parts::of(puzzle, step)?;
    concluding(
        format!(
            "{view} and the {tallest} is last: the {second} shows, and nothing may show \
             before it"
        ),
        step,
    )
}

pub(super) fn two_low_start(puzzle: &Skyscrapers, step: &Step) -> Option<String> {
    let Parts { view, .. } = Parts::of(puzzle, step)?;
    concluding(
        format!("{view} and the 1 is first: the next tower shows, and must hide the rest"),
        step,
    )
}

pub(super) fn two_second_cell(puzzle: &Skyscrapers, step: &Step) -> Option<String> {
    let Parts { view, tallest, second, .. } = Parts::of(puzzle, step)?;
    concluding(
        format!(
            "{view}: with the {second} second, the first tower, it and the {tallest} would \
             all show"
        ),
        step,
    )
}

pub(super) fn one_more_to_see(puzzle: &Skyscrapers, step: &Step) -> Option<String> {
    let Parts { view, .. } = Parts::of(puzzle, step)?;
    let (known, nearest) = known_to_show(step)?;
    concluding(
        format!("{view}, and {known}. The first tower must hide all the others before {nearest}"),
        step,
    )
}

pub(super) fn forced_ascent(puzzle: &Skyscrapers, step: &Step) -> Option<String> {
    let Parts { view, .. } = Parts::of(puzzle, step)?;
    let (known, nearest) = known_to_show(step)?;
    concluding(
        format!(
            "{view}, and {known}. Every tower before {nearest} must show too, each taller \
             than the last"
        ),
        step,
    )
}

pub(super) fn tighter_staircase(puzzle: &Skyscrapers, step: &Step) -> Option<String> {
    let Parts { view, clue, .. } = Parts::of(puzzle, step)?;
    let (known, nearest) = known_to_show(step)?;
    let needed = clue.checked_sub(step.premises.cells.len())?;
    concluding(
        format!(
            "{view}, and {known}. Before {nearest}, {needed} more must rise through the \
             heights that are left"
        ),
        step,
    )
}

/// Such as `r1c2 and r1c4 show`, and the nearest of those towers.
fn known_to_show(step: &Step) -> Option<(String, Cell)> {
    let towers = &step.premises.cells;
    let verb = if towers.len() == 1 { "shows" } else { "show" };
    Some((format!("{} {verb}", list(towers)), *towers.first()?))
}

pub(super) fn one_clue(puzzle: &Skyscrapers, step: &Step) -> Option<String> {
    let Parts { view, .. } = Parts::of(puzzle, step)?;
    Some(format!("{view}. {TRYING} it shows that {}.", outcome(step)))
}

pub(super) fn two_clues(puzzle: &Skyscrapers, step: &Step) -> Option<String> {
    let Parts { view, .. } = Parts::of(puzzle, step)?;
    let &(other, index) = step.premises.clues.last()?;
    let both = format!("{view} and the {other} clue {}", puzzle.clues().side(other).get(index)?);
    Some(format!("{both}. {TRYING} both shows that {}.", outcome(step)))
}

impl ChainWording for Skyscrapers {
    fn claim(&self, Candidate { cell, value }: Candidate, holds: bool) -> String {
        format!("{cell} is {}{value}", if holds { "" } else { "not " })
    }

    fn because(&self, link: &Link) -> String {
        match (&link.cause, link.holds) {
            (Cause::House(line), true) => format!("its last place in {line}"),
            (Cause::House(line), false) => format!("{line} has one"),
            (Cause::Step(step), _) => {
                let Premises { houses, clues, .. } = &step.premises;
                match clues[..] {
                    [(side, _)] => format!("by the {side} clue of {}", list(houses)),
                    _ => format!("by both clues of {}", list(houses)),
                }
            }
            (_, true) => "the last height there".to_owned(),
            (_, false) => "it has another height".to_owned(),
        }
    }
}
