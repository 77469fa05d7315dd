//! Applying the techniques, easiest first.

use std::ops::ControlFlow;

use super::cases::Cases;
use super::narrowing::{Narrowing, Uses};
use super::orders::Orders;
use super::sight::{Sight, only};
use super::table::{Finder, SCALE, TABLE};
use super::view::{View, candidates};
use crate::ground::budget::{Meter, Stopped};
use crate::ground::values::ones;
use crate::shared::latin::reason::{CandidateGrid, Pattern, grounds, listed};
use crate::shared::reason::table::{Row, row_of};
use crate::shared::reason::{Hardest, Ladder, Marks, Reach, Rung, trial};
use crate::{Candidate, Cell, Skyscrapers, Step, Technique, Techniques};

pub(super) struct SkyscrapersLadder<'a> {
    puzzle: &'a Skyscrapers,
    board: CandidateGrid,
    /// Each clue's view, and its sight as it was when it was last brought up to date.
    sights: Vec<(View, Sight)>,
    /// The rows and the columns that have changed since then, a bit for each line.
    stale: u32,
    /// For each row of the table, the sights on which it may still rule something out, a bit for
    /// each.
    untried: [u64; TABLE.len()],
    orders: Orders,
}

/// A deduction that has been found, but not yet written out as a step.
enum Found<'a> {
    Latin(&'a dyn Pattern),
    Narrowing(&'a Narrowing),
}

impl<'a> SkyscrapersLadder<'a> {
    pub(super) fn new(puzzle: &'a Skyscrapers, marks: &Marks) -> Self {
        let views = puzzle.clues().iter().map(|(side, index, _)| View { side, index });
        let sights: Vec<_> = views.map(|view| (view, view.sight(puzzle))).collect();
        let every_sight = u64::MAX.checked_shr(64 - sights.len() as u32).unwrap_or(0);
        Self {
            puzzle,
            board: CandidateGrid::new(puzzle.latin(), marks),
            sights,
            stale: u32::MAX,
            untried: [every_sight; _],
            orders: Orders::default(),
        }
    }

    /// Passes the easiest pattern within reach to `take`, if there is one.
    fn easiest(
        &mut self,
        reach: Reach,
        meter: &Meter,
        mut take: impl FnMut(Found, &CandidateGrid, Rung),
    ) -> Result<(), Stopped> {
        meter.poll()?;
        for (place, row) in TABLE.iter().enumerate() {
            let (board, rung) = (&self.board, row.rung());
            match row.finder {
                _ if rung.rating > reach.ceiling => break,
                _ if !reach.allows(row.technique) => {}
                Finder::Latin(find) => {
                    let found = find(board, &mut |pattern| {
                        // A hidden single may turn out to be a full house.
                        if pattern.placement().is_some() && !reach.allows(pattern.technique(board))
                        {
                            return ControlFlow::Continue(());
                        }
                        take(Found::Latin(pattern), board, rung);
                        ControlFlow::Break(())
                    });
                    if found.is_break() {
                        break;
                    }
                }
                Finder::Clue(_, uses) | Finder::Enumeration(uses) => {
                    if let Some(narrowing) = self.narrowing(place, uses, meter)? {
                        take(Found::Narrowing(&narrowing), &self.board, rung);
                        break;
                    }
                }
                Finder::Cases => break,
            }
        }
        Ok(())
    }

    /// The first sight on which the rule at a place in the table rules something out.
    fn narrowing(
        &mut self,
        place: usize,
        uses: Uses,
        meter: &Meter,
    ) -> Result<Option<Narrowing>, Stopped> {
        if self.stale != 0 && (uses.candidates() || self.untried[place] != 0) {
            self.refresh();
        }
        for number in ones(self.untried[place]) {
            if matches!(TABLE[place].finder, Finder::Enumeration(_)) {
                meter.poll()?;
            }
            let (view, sight) = self.sights[number];
            let found = self.narrow(&TABLE[place], view, sight);
            if let Some(narrowing) = found.filter(|found| found.is_useful(&self.board)) {
                return Ok(Some(narrowing));
            }
            self.untried[place] &= !(1 << number);
        }
        Ok(None)
    }

    /// What the rule of one row allows along a sight, if it is a rule of clues and applies there.
    #[inline]
    fn narrow(
        &mut self,
        row: &Row<Skyscrapers, Finder>,
        view: View,
        sight: Sight,
    ) -> Option<Narrowing> {
        let (allowed, uses) = match row.finder {
            Finder::Clue(rule, uses) => (rule(&sight)?, uses),
            Finder::Enumeration(uses) if !uses.both_clues() => {
                (self.orders.used(&Sight { facing: 0, ..sight }), uses)
            }
            // Against both clues a line is enumerated once, from its start.
            Finder::Enumeration(uses) if sight.facing != 0 && view.is_forward() => {
                (self.orders.used(&sight), uses)
            }
            _ => return None,
        };
        Some(Narrowing { rung: row.rung(), view, sight, allowed, uses })
    }

    fn refresh(&mut self) {
        let (board, mut changed) = (&self.board, 0);
        for (number, (view, sight)) in self.sights.iter_mut().enumerate() {
            if self.stale >> view.line() & 1 == 1 {
                let heights = view.read(board.size(), |cell| heights(board, cell));
                changed |= u64::from(heights != sight.heights) << number;
                sight.heights = heights;
            }
        }
        for (untried, row) in self.untried.iter_mut().zip(TABLE) {
            let is_done = matches!(row.finder, Finder::Clue(_, uses) if !uses.candidates());
            *untried |= if is_done { 0 } else { changed };
        }
        self.stale = 0;
    }

    fn make(&mut self, place: &[Candidate], remove: &[Candidate]) {
        for &candidate in remove {
            self.board.remove(candidate);
            self.stale |= View::lines_through(candidate.cell);
        }
        for &candidate in place {
            self.board.place(candidate);
            self.stale = u32::MAX;
        }
    }

    fn is_settled(&mut self, meter: &Meter) -> Result<bool, Stopped> {
        let mut is_settled = !self.board.has_single();
        for (place, row) in TABLE.iter().enumerate() {
            if let Finder::Enumeration(uses) = row.finder {
                is_settled = is_settled && self.narrowing(place, uses, meter)?.is_none();
            }
        }
        Ok(is_settled)
    }

    fn by_cases(&mut self, reach: Reach, meter: &mut Meter) -> Result<Option<Step>, Stopped> {
        if self.board.is_finished() || reach.ceiling.tenths() < SCALE.either_or_tenths {
            return Ok(None);
        }
        // Arguments by cases are made of singles and enumerations, so none may be left undone.
        if reach.without != Techniques::NONE && !self.is_settled(meter)? {
            return Ok(None);
        }
        let mut cases =
            Cases::new(self.puzzle, &mut self.orders, |cell| heights(&self.board, cell));
        trial::next_step(&mut cases, self.puzzle, reach, meter)
    }
}

/// A cell's candidates, or its entry.
fn heights(board: &CandidateGrid, cell: Cell) -> u16 {
    match board.entry(cell) {
        0 => (board.candidates(cell).0 >> 1) as u16,
        entry => only(entry.into()),
    }
}

impl Ladder for SkyscrapersLadder<'_> {
    fn next_step(&mut self, reach: Reach, meter: &mut Meter) -> Result<Option<Step>, Stopped> {
        let mut step = None;
        if !self.board.is_finished() {
            self.easiest(reach, meter, |found, board, rung| {
                step = Some(match found {
                    Found::Latin(pattern) => pattern.step(board, rung.rating),
                    Found::Narrowing(narrowing) => narrowing.step(board),
                });
            })?;
        }
        if step.is_some() { Ok(step) } else { self.by_cases(reach, meter) }
    }

    fn steps_of(
        &mut self,
        technique: Technique,
        reach: Reach,
        meter: &mut Meter,
    ) -> Result<Vec<Step>, Stopped> {
        let (Some(row), mut steps) = (row_of(TABLE, technique), Vec::new()) else {
            return Ok(Vec::new());
        };
        match row.finder {
            Finder::Latin(find) => {
                let board = &self.board;
                steps = listed(board, (technique, row.rung().rating), |visit| find(board, visit));
            }
            Finder::Cases => {
                let without = Techniques::NONE.with(|it| it == SCALE.either_or && it != technique);
                let is_due = self.is_settled(meter)?;
                let found = is_due.then(|| self.by_cases(Reach { without, ..reach }, meter));
                steps.extend(found.transpose()?.flatten().filter(|it| it.technique == technique));
            }
            Finder::Clue(..) | Finder::Enumeration(_) => {
                self.refresh();
                for (view, sight) in self.sights.clone() {
                    meter.poll()?;
                    let found =
                        self.narrow(row, view, sight).filter(|it| it.is_useful(&self.board));
                    steps.extend(found.map(|narrowing| narrowing.step(&self.board)));
                }
            }
        }
        steps.retain(|step| step.rating <= reach.ceiling);
        Ok(steps)
    }

    /// A clue's rule reads its whole line, and needs little of it. So each candidate that has been
    /// ruled out there is put back, and is a ground only if the step then fails.
    fn grounds(
        &mut self,
        step: &Step,
        ruled_out: &dyn Fn(Candidate) -> bool,
        meter: &Meter,
    ) -> Result<Vec<Candidate>, Stopped> {
        let (Some(row), Some(&(side, index))) =
            (row_of(TABLE, step.technique), step.premises.clues.first())
        else {
            return Ok(grounds(&self.board, step));
        };
        let (view, size, mut needed) = (View { side, index }, self.board.size(), Vec::new());
        let heights = view.read(size, |cell| heights(&self.board, cell));
        let mut sight = Sight { heights, ..view.sight(self.puzzle) };
        for (depth, cell) in view.cells(size).enumerate() {
            let entry = self.board.entry(cell);
            let gone = candidates(cell, !heights[depth]).filter(|_| entry == 0);
            needed.extend((entry != 0).then_some(Candidate { cell, value: entry }));
            for candidate in gone.filter(|&candidate| ruled_out(candidate)) {
                meter.poll()?;
                let mut looser = sight;
                looser.heights[depth] |= only(candidate.value.into());
                match self.narrow(row, view, looser).is_some_and(|found| found.proves(step)) {
                    true => sight = looser,
                    false => needed.push(candidate),
                }
            }
        }
        Ok(needed)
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
        while !self.board.is_finished() {
            let mut used = None;
            self.easiest(reach, meter, |found, board, rung| {
                match found {
                    Found::Latin(pattern) => {
                        place.extend(pattern.placement());
                        pattern.removals(board, &mut remove);
                    }
                    Found::Narrowing(narrowing) => {
                        place.extend(narrowing.placements(board));
                        remove.extend(narrowing.removals());
                    }
                }
                used = Some(rung);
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
