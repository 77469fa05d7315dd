//! Adding givens to a draft that has too few, or that takes too long to solve.

use crate::ground::budget::Stopped;
use crate::shared::generate::{Draft, Job, Setter};
use crate::{Cell, Clue};

/// Draws a number of givens and an effort from those that are asked for, and adds givens until the
/// draft has them. It passes over any that would make the draft too easy, so it may fall short.
pub(super) fn pad(mut draft: Draft, setter: &dyn Setter, job: &mut Job) -> Result<Draft, Stopped> {
    let (padding, effort) = (job.aim.padding(), job.aim.effort);
    if padding.is_none() && effort.is_none() {
        return Ok(draft);
    }
    let wanted = job.givens_wanted();
    let seconds = effort.map(|effort| effort.draw(&mut job.random));
    let most = padding.map_or(u32::MAX, |padding| padding.most);
    let start = draft.puzzle.as_dyn().start();
    let spare = job.random.shuffled(setter.orbits().iter().filter(|orbit| start[orbit[0]] == 0));

    // An easy puzzle stays easy whatever is added, so all are tried at once first.
    let (mut together, mut rest, had) = (Vec::new(), Vec::new(), draft.givens());
    for &orbit in &spare {
        let count = had + together.len() as u32;
        match count < wanted && count + orbit.len() as u32 <= most {
            true => together.extend(orbit),
            false => rest.push(orbit),
        }
    }
    match with_givens(&draft, &together, setter, job)? {
        Some(fuller) => draft = fuller,
        None => rest = spare,
    }
    let falls_short = |draft: &Draft, job: &mut Job| {
        draft.givens() < wanted || seconds.is_some_and(|seconds| job.effort(draft) > seconds)
    };
    let mut is_short = falls_short(&draft, job);
    for orbit in rest {
        if is_short
            && draft.givens() + orbit.len() as u32 <= most
            && let Some(fuller) = with_givens(&draft, orbit, setter, job)?
        {
            draft = fuller;
            is_short = falls_short(&draft, job);
        }
    }
    Ok(draft)
}

/// The draft with these cells given too, if there are any and it is then still accepted.
fn with_givens(
    draft: &Draft,
    cells: &[Cell],
    setter: &dyn Setter,
    job: &mut Job,
) -> Result<Option<Draft>, Stopped> {
    let give = |puzzle: crate::Puzzle, &cell: &Cell| {
        puzzle.as_dyn().with_clue(Clue::Given(cell), draft.solution[cell]).ok()
    };
    let puzzle = cells.iter().try_fold(draft.puzzle.clone(), give).filter(|_| !cells.is_empty());
    let Some(puzzle) = puzzle else { return Ok(None) };
    let Some(fuller) = job.admit(puzzle, &draft.solution)? else { return Ok(None) };
    Ok((job.accepts(&fuller)? && setter.approves(&fuller, job)?).then_some(fuller))
}
