//! Steps in a player's words.

use super::techniques::*;
use crate::ground::words::list;
use crate::shared::latin::reason::{self as latin, wording::outcome};
use crate::shared::reason::Rung;
use crate::shared::reason::trial::ChainWording;
use crate::{Candidate, Cause, Link, Premises, Skyscrapers, Step};

const TRYING: &str = "Trying every order of the candidates against";

pub(super) fn sentence(puzzle: &Skyscrapers, step: &Step) -> String {
    if !step.premises.chains.is_empty() {
        return puzzle.argument(step);
    }
    let sentence = from_clue(puzzle, step).or_else(|| latin::sentence(step, puzzle.size()));
    sentence.unwrap_or_else(|| step.technique.title().to_owned())
}

fn from_clue(puzzle: &Skyscrapers, step: &Step) -> Option<String> {
    let &(side, index) = step.premises.clues.first()?;
    let clue = *puzzle.clues().side(side).get(index)?;
    let view = format!("The {side} clue of {} is {clue}", side.line(index));
    let is = |rung: Rung| rung.technique == step.technique;
    let (size, second) = (puzzle.size(), puzzle.size() - 1);
    let why = if is(CLUE_ONE) {
        format!("{view}: the first tower hides all the others")
    } else if is(CLUE_ALL) {
        format!("{view}: every tower shows, and they rise one by one")
    } else if is(FACING) {
        let facing = (size + 1).checked_sub(clue.into())?;
        format!(
            "{view} and faces a {facing}: each tower shows from one end, and the {size} from both"
        )
    } else if is(STAIRCASE) {
        format!("{view}: a tall tower near it would leave too few to be seen behind")
    } else if is(TWO_FAR_END) {
        format!("{view} and the {size} is last: the {second} shows, and nothing may show before it")
    } else if is(TWO_LOW_START) {
        format!("{view} and the 1 is first: the next tower shows, and must hide the rest")
    } else if is(TWO_SECOND_CELL) {
        format!(
            "{view}: with the {second} second, the first tower, it and the {size} would all show"
        )
    } else if is(ONE_CLUE) {
        return Some(format!("{view}. {TRYING} it shows that {}.", outcome(step)));
    } else if is(TWO_CLUES) {
        let &(other, _) = step.premises.clues.last()?;
        let facing = puzzle.clues().side(other).get(index)?;
        let both = format!("{view} and the {other} clue {facing}");
        return Some(format!("{both}. {TRYING} both shows that {}.", outcome(step)));
    } else {
        format!("{view}, and {}", foreground(step, clue)?)
    };
    Some(format!("{why}, so {}.", outcome(step)))
}

/// The rules that count the tall towers that are known to show.
fn foreground(step: &Step, clue: u8) -> Option<String> {
    let towers = &step.premises.cells;
    let (nearest, needed) = (towers.first()?, usize::from(clue).checked_sub(towers.len())?);
    let known = format!("{} {}", list(towers), if towers.len() == 1 { "shows" } else { "show" });
    Some(if step.technique == ONE_MORE.technique {
        format!("{known}. The first tower must hide all the others before {nearest}")
    } else if step.technique == ASCENT.technique {
        format!("{known}. Every tower before {nearest} must show too, each taller than the last")
    } else {
        format!(
            "{known}. Before {nearest}, {needed} more must rise through the heights that are left"
        )
    })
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
