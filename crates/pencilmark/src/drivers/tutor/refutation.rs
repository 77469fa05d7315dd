//! Why a mistake is one.

use std::fmt;

use super::trace::{Trace, in_cell};
use crate::drivers::hint::told;
use crate::ground::budget::{Meter, Stopped};
use crate::shared::reason::Reach;
use crate::{Candidate, Entry, Mistake, Position, Rating, Solution, Step, Violation};

/// A wrong entry is followed only by techniques up to this rating, and for so many rounds.
const SIMPLE: Rating = Rating::from_tenths(25);
const MOST_ROUNDS: usize = 60;

/// The reason why a mistake is one. It rests on the player's right entries, and on no pencil mark.
/// It displays as its conclusion, and then a step to a line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refutation {
    /// What it is about.
    pub mistake: Mistake,
    /// Where its steps start.
    pub start: Position,
    /// Whether the wrong entry stands on that board, so that the steps lead to something impossible.
    /// If not, they rule it out, or place the value that was struck out.
    pub supposes: bool,
    /// There are none if the entry breaks a rule as it stands.
    pub steps: Vec<Step>,
    text: String,
}

impl fmt::Display for Refutation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

pub(super) fn shortest(
    position: &Position,
    (solution, mistakes): (&Solution, &[Mistake]),
    reach: Reach,
    meter: &mut Meter,
) -> Result<Option<Refutation>, Stopped> {
    let Some(&mistake) = mistakes.first() else { return Ok(None) };
    // A mistake in a given's cell cannot be erased, and is then seen to break a rule.
    let erase = |board: Position, mistake: &Mistake| board.erase(mistake.cell()).unwrap_or(board);
    let (right, cell) = (mistakes.iter().fold(position.without_marks(), erase), mistake.cell());
    let (value, verb) = match mistake {
        Mistake::WrongEntry(_) => (position.entries()[cell], "cannot be"),
        _ => (solution[cell], "must be"),
    };
    let claim = format!("{cell} {verb} {}", word(position.entry(), value));
    let refutation =
        |start: &Position, supposes, steps: Vec<Step>, (opening, end): (&str, String)| {
            let lines = [format!("{claim}{opening}"), told(start.puzzle(), &steps), end];
            let text =
                lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n");
            Refutation { mistake, start: start.clone(), supposes, steps, text }
        };
    let mut found = Vec::new();
    if let Mistake::WrongEntry(_) = mistake {
        let wrong = right.enter(cell, value).unwrap_or_else(|_| position.clone());
        if let Some(broken) = wrong
            .violations()
            .iter()
            .find(|it| it.cells().contains(&cell))
            .or(wrong.violations().first())
        {
            return Ok(Some(refutation(
                &wrong,
                true,
                Vec::new(),
                (&format!(": {broken}."), String::new()),
            )));
        }
        let ends = dead_end(&wrong, Reach { ceiling: SIMPLE, ..reach }, meter)?;
        found.extend(
            ends.map(|(steps, end)| {
                refutation(&wrong, true, steps, (". Suppose that it is.", end))
            }),
        );
    }
    // Harder techniques seldom give a shorter reason, and may take long.
    let ceiling = if found.is_empty() { reach.ceiling } else { SIMPLE };
    let steps = settling(&right, Candidate { cell, value }, Reach { ceiling, ..reach }, meter)?;
    found.extend(steps.map(|steps| {
        let end = sighting(&steps, Candidate { cell, value }).unwrap_or_default();
        refutation(&right, false, steps, (".", end))
    }));
    Ok(found.into_iter().min_by_key(|refutation| refutation.text.len()))
}

/// The last link, if the steps end by placing the value in another cell.
fn sighting(steps: &[Step], wrong @ Candidate { cell, value }: Candidate) -> Option<String> {
    let Step { place, remove, .. } = steps.last()?;
    let is_told = remove.contains(&wrong) || place.iter().any(|placed| placed.cell == cell);
    let other = place.iter().find(|placed| placed.value == value && !is_told)?.cell;
    Some(format!("{cell} sees {other}, and so cannot be {value} too."))
}

fn word(entry: Entry, value: u8) -> String {
    match (entry, value) {
        (Entry::Shading, Entry::SHADED) => "shaded".to_owned(),
        (Entry::Shading, _) => "white".to_owned(),
        _ => value.to_string(),
    }
}

/// The steps that rule a candidate out, or place it.
fn settling(
    start: &Position,
    candidate: Candidate,
    reach: Reach,
    meter: &mut Meter,
) -> Result<Option<Vec<Step>>, Stopped> {
    let mut trace = Trace::new(start, reach);
    while !trace.has_ruled_out(candidate) {
        let Some(first) = trace.next_step(meter)? else { return Ok(None) };
        trace.round(first, meter)?.into_iter().for_each(|traced| trace.make(traced));
    }
    Ok(Some(trace.steps(trace.needed_for([candidate]))))
}

/// The steps from a board that has no solution to something impossible, and what that is.
fn dead_end(
    start: &Position,
    reach: Reach,
    meter: &mut Meter,
) -> Result<Option<(Vec<Step>, String)>, Stopped> {
    let (mut trace, values) = (Trace::new(start, reach), start.entry().values());
    for _ in 0..MOST_ROUNDS {
        let board = trace.position();
        let (entries, candidates) = (board.entries(), board.candidates());
        let emptied = candidates
            .iter()
            .filter(|&(cell, left)| left.is_empty() && entries[cell] == board.blank());
        let ways = emptied.map(|(cell, _)| (trace.needed_for(in_cell(cell, values)), cell));
        if let Some((places, cell)) = ways.min_by_key(|(places, _)| places.len()) {
            return Ok(Some((trace.steps(places), format!("That leaves no value for {cell}."))));
        }
        if let Some(broken) = board.violations().first() {
            return Ok(Some((breaking(start, &trace, broken), format!("But then {broken}."))));
        }
        let Some(first) = trace.next_step(meter)? else { break };
        for traced in trace.round(first, meter)? {
            // An earlier step of the round may have left no room for this one's entry.
            let board = trace.position();
            let is_lost =
                |it: &&Candidate| trace.has_ruled_out(**it) && board.entries()[it.cell] != it.value;
            if let Some(&lost) = traced.step.place.iter().find(is_lost) {
                let end = format!("But the steps before leave no room for that in {}.", lost.cell);
                return Ok(Some((trace.way_to(&traced, [lost]), end)));
            }
            trace.make(traced);
        }
    }
    Ok(None)
}

/// The steps that fill the cells at fault, or all the steps if the rule needs others too.
fn breaking(start: &Position, trace: &Trace, broken: &Violation) -> Vec<Step> {
    let board = trace.position();
    let entries =
        broken.cells().iter().map(|&cell| Candidate { cell, value: board.entries()[cell] });
    let steps = trace.steps(trace.needed_for(entries));
    let end = steps.iter().try_fold(start.clone(), |board, step| board.after(step));
    if end.is_ok_and(|end| end.violations().contains(broken)) { steps } else { trace.all_steps() }
}
