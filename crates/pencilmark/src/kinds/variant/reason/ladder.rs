//! Applying the techniques, easiest first.

use std::ops::ControlFlow;

use super::board::Board;
use super::cases::Cases;
use super::look::{Fruitless, Look};
use super::table::{RUNGS, SCALE, span};
use super::techniques::totals::{INNIES_AND_OUTIES, RULE_OF_45};
use super::techniques::{search, singles};
use crate::ground::budget::{Meter, Stopped};
use crate::shared::latin::reason::{Pattern, grounds, listed};
use crate::shared::reason::{Hardest, Ladder, Marks, Reach, Rung, trial};
use crate::shared::search::{Learning, Searchable};
use crate::{Candidate, Rating, Step, Technique, Techniques, Variant};

/// The suppositions that a ladder may spend on contradictions within contradictions. They grow
/// without bound on puzzles that were made for computers, and are then of no use to a reader.
const NESTING_ALLOWANCE: u64 = 200_000;

pub(super) struct VariantLadder<'a> {
    puzzle: &'a Variant,
    board: Board,
    fruitless: Fruitless,
    nesting_left: u64,
    /// The solution as a full square, once it has been needed. It is then found again at no cost.
    solved: Option<Variant>,
}

type Take<'a> = &'a mut dyn FnMut(&dyn Pattern, &Board, Rung) -> ControlFlow<()>;

impl<'a> VariantLadder<'a> {
    pub(super) fn new(puzzle: &'a Variant, marks: &Marks) -> Self {
        let (board, fruitless) = (Board::new(puzzle, marks), Fruitless::default());
        Self { puzzle, board, fruitless, nesting_left: NESTING_ALLOWANCE, solved: None }
    }

    /// Passes the patterns within reach to `take`, the easiest first, until it breaks.
    fn each_pattern(&mut self, reach: Reach, meter: &Meter, take: Take) -> Result<(), Stopped> {
        let Self { board, fruitless, .. } = self;
        let rungs = RUNGS.iter().enumerate().take_while(|(_, it)| it.0.rating <= reach.ceiling);
        for (height, &(rung, find)) in rungs.filter(|(_, it)| reach.allows(it.0.technique)) {
            // A hidden single may turn out to be a full house.
            let visit = &mut |it: &dyn Pattern| match reach.allows(it.technique(&board.grid)) {
                true => take(it, board, rung),
                false => ControlFlow::Continue(()),
            };
            let technique = rung.technique;
            if find(&mut Look { board, technique, height, meter, fruitless, visit }).is_break() {
                break;
            }
        }
        meter.poll()
    }

    /// The easiest argument by cases, or else what the exact search says.
    fn by_cases(&mut self, reach: Reach, meter: &mut Meter) -> Result<Option<Step>, Stopped> {
        let Self { puzzle, board, solved, nesting_left, .. } = self;
        if reach.ceiling.tenths() < SCALE.either_or_tenths {
            return Ok(None);
        }
        let with_equations = reach.allows(RULE_OF_45) && reach.allows(INNIES_AND_OUTIES);
        let mut cases = Cases::new(board, with_equations);
        // It may not be, if techniques are turned off.
        let is_settled = cases.is_settled();
        // Nesting is the only argument that needs the one solution.
        let plainly = Reach { unique: false, ..reach };
        if is_settled && let Some(step) = trial::next_step(&mut cases, *puzzle, plainly, meter)? {
            return Ok(Some(step));
        }
        if !reach.unique || !reach.contradiction || reach.ceiling.tenths() < SCALE.nested_tenths {
            return Ok(None);
        }
        if solved.is_none() {
            let solution = puzzle.search(Learning::default()).next(meter)?;
            *solved = solution.and_then(|grid| Variant::latin(grid, Vec::new()).ok());
        }
        let Some(solved) = solved else { return Ok(None) };
        let (spent, mut step) = (meter.counters.nodes, None);
        if is_settled {
            let nest = |meter: &mut Meter| trial::next_step(&mut cases, solved, reach, meter);
            step = meter.within(*nesting_left, nest)?.flatten();
            *nesting_left = nesting_left.saturating_sub(meter.counters.nodes - spent);
        }
        let step = step.or_else(|| search::step(board, solved.givens()));
        Ok(step.filter(|step| step.rating <= reach.ceiling && reach.allows(step.technique)))
    }

    fn make(&mut self, place: &[Candidate], remove: &[Candidate]) {
        remove.iter().for_each(|&candidate| self.board.remove(candidate));
        place.iter().for_each(|&candidate| self.board.place(candidate));
    }
}

fn written(pattern: &dyn Pattern, board: &Board, rung: Rung) -> Step {
    let mut step = pattern.step(&board.grid, rung.rating);
    singles::add_sightings(board, &mut step);
    step
}

impl Ladder for VariantLadder<'_> {
    fn next_step(&mut self, reach: Reach, meter: &mut Meter) -> Result<Option<Step>, Stopped> {
        if self.board.grid.is_finished() {
            return Ok(None);
        }
        let mut step = None;
        self.each_pattern(reach, meter, &mut |pattern, board, rung| {
            step = Some(written(pattern, board, rung));
            ControlFlow::Break(())
        })?;
        if step.is_some() { Ok(step) } else { self.by_cases(reach, meter) }
    }

    fn steps_of(
        &mut self,
        technique: Technique,
        reach: Reach,
        meter: &mut Meter,
    ) -> Result<Vec<Step>, Stopped> {
        if RUNGS.iter().all(|(rung, _)| rung.technique != technique) {
            let without = Techniques::NONE.with(|it| it == SCALE.either_or && it != technique);
            let hardest = Rating::from_tenths(span(technique).map_or(0, |span| *span.end()));
            let reach = Reach { without, ceiling: hardest.min(reach.ceiling), ..reach };
            let found = self.by_cases(reach, meter)?;
            return Ok(found.into_iter().filter(|step| step.technique == technique).collect());
        }
        let (Self { board, fruitless, .. }, mut steps) = (self, Vec::new());
        for (height, &(rung, find)) in RUNGS.iter().enumerate() {
            if rung.technique == technique && rung.rating <= reach.ceiling {
                steps.extend(listed(&board.grid, (technique, rung.rating), |visit| {
                    find(&mut Look { board, technique, height, meter, fruitless, visit })
                }));
            }
        }
        steps.iter_mut().for_each(|step| singles::add_sightings(board, step));
        meter.poll().map(|()| steps)
    }

    fn grounds(
        &mut self,
        step: &Step,
        _: &dyn Fn(Candidate) -> bool,
        _: &Meter,
    ) -> Result<Vec<Candidate>, Stopped> {
        Ok(grounds(&self.board.grid, step))
    }

    fn apply(&mut self, step: &Step) {
        self.make(&step.place, &step.remove);
    }

    fn marks(&self) -> Marks {
        self.board.marks()
    }

    fn climb(&mut self, reach: Reach, meter: &mut Meter) -> Result<Hardest, Stopped> {
        let mut hardest: Option<Rung> = None;
        let (mut place, mut remove) = (Vec::new(), Vec::new());
        while !self.board.grid.is_finished() {
            let mut used = None;
            self.each_pattern(reach, meter, &mut |pattern, board, rung| {
                place.extend(pattern.placement());
                pattern.removals(&board.grid, &mut remove);
                used = Some(Rung { technique: pattern.technique(&board.grid), ..rung });
                ControlFlow::Break(())
            })?;
            if used.is_none() {
                let Some(step) = self.by_cases(reach, meter)? else { break };
                used = Some(Rung { technique: step.technique, rating: step.rating });
                (place, remove) = (step.place, step.remove);
            }
            self.make(&place, &remove);
            place.clear();
            remove.clear();
            if used.map(|rung| rung.rating) > hardest.map(|rung| rung.rating) {
                hardest = used;
            }
        }
        Ok(hardest.map(|rung| (rung.rating, rung.technique)))
    }
}
