//! Applying the techniques, easiest first.

use std::ops::ControlFlow;

use super::board::Board;
use super::cases::Cases;
use super::look::{Fruitless, Look};
use super::table::{RUNGS, SCALE};
use super::techniques::{search, singles};
use crate::ground::budget::{Meter, Stopped};
use crate::shared::latin::reason::{Pattern, grounds};
use crate::shared::reason::{Hardest, Ladder, MOST_LISTED, Marks, Reach, Rung, trial};
use crate::shared::search::{Learning, Searchable};
use crate::{Candidate, Step, Technique, Techniques, Variant};

/// The suppositions that a ladder may spend on contradictions within contradictions. They grow
/// without bound on puzzles that were made for computers, and are then of no use to a reader.
const NESTING_ALLOWANCE: u64 = 30_000;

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
            let (technique, visit) =
                (rung.technique, &mut |it: &dyn Pattern| take(it, board, rung));
            if find(&mut Look { board, technique, height, meter, fruitless, visit }).is_break() {
                break;
            }
        }
        meter.poll()
    }

    /// The easiest argument by cases, or else what the exact search says.
    fn by_cases(&mut self, reach: Reach, meter: &mut Meter) -> Result<Option<Step>, Stopped> {
        let Self { puzzle, board, solved, nesting_left, .. } = self;
        let is_broken = || board.open.iter().any(|cell| board.pencil[cell] == 0);
        if reach.ceiling.tenths() < SCALE.either_or_tenths || is_broken() {
            return Ok(None);
        }
        let mut cases = Cases::new(board);
        // Nesting is the only argument that needs the one solution.
        let plain = trial::next_step(&mut cases, *puzzle, Reach { unique: false, ..reach }, meter)?;
        if plain.is_some() || !(reach.unique && reach.contradiction) {
            return Ok(plain);
        }
        if reach.ceiling.tenths() < SCALE.nested_tenths {
            return Ok(None);
        }
        if solved.is_none() {
            let solution = puzzle.search(Learning::default()).next(meter)?;
            *solved = solution.and_then(|grid| Variant::latin(grid, Vec::new()).ok());
        }
        let Some(solved) = solved else { return Ok(None) };
        let spent = meter.counters.nodes;
        let nested = meter
            .within(*nesting_left, |meter| trial::next_step(&mut cases, solved, reach, meter))?;
        *nesting_left = nesting_left.saturating_sub(meter.counters.nodes - spent);
        let step = nested.flatten().or_else(|| search::step(board, solved.givens()));
        Ok(step.filter(|step| step.rating <= reach.ceiling))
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
        let (without, mut steps) = (Techniques::NONE.with(|other| other != technique), Vec::new());
        self.each_pattern(Reach { without, ..reach }, meter, &mut |pattern, board, rung| {
            steps.push(written(pattern, board, rung));
            if steps.len() < MOST_LISTED {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })?;
        steps.retain(|step| step.technique == technique);
        Ok(steps)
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
