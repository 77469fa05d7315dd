//! The puzzle as the clause learner sees it: a variable for each open cell, true if it is shaded.

use std::cmp::Ordering;

use super::crowding::is_overcrowded;
use super::frame::{PerSpot, Spot};
use super::loops::LoopFinder;
use super::propagate::Propagator;
use super::shading::{Colour, Mark};
use crate::shared::search::learner::{Conflict, Formula, Learner, Literal, Theory, Trail};
use crate::{Grid, Hitori};

/// A search for the lean colourings of `cells`, which are open and independent of all others.
pub(super) fn learner(board: &Propagator, cells: &[Spot]) -> Learner<Gates> {
    let mut formula = Formula::default();
    let mut shaded = PerSpot::filled(board.shading.frame, None);
    cells.iter().for_each(|&cell| shaded[cell] = Some(formula.variable()));
    state_rules(&mut formula, board, cells, &shaded);
    if is_overcrowded(board) {
        formula.clause([]);
    }
    let gates = Gates {
        board: board.clone(),
        settled: board.shading.to_grid(),
        cells: cells.to_vec(),
        shaded,
        marks: Vec::new(),
        loops: vec![Vec::new(); cells.len()],
        finder: LoopFinder::new(board.shading.frame),
    };
    Learner::new(formula, gates)
}

type Variables = PerSpot<Option<Literal>>;

/// Every rule but that the white area is connected.
fn state_rules(formula: &mut Formula, board: &Propagator, cells: &[Spot], shaded: &Variables) {
    let white = |cell: Spot| shaded[cell].map(|shaded| !shaded);
    let mut in_need = cells.to_vec();
    for &cell in cells {
        let [_, _, right, below] = board.shading.frame.beside(cell);
        for next in [right, below].into_iter().filter(|&next| shaded[next].is_some()) {
            formula.clause([cell, next].into_iter().filter_map(white));
        }
        for line in &board.twins.lines {
            let first_twin = line.others(cell).filter(|&twin| shaded[twin].is_some()).min();
            if first_twin > Some(cell) {
                formula.at_most_one(line.all(cell).filter_map(white));
            }
        }
        in_need.extend(board.twins.of(cell).filter(|&twin| board.lacks_reason(twin)));
    }
    in_need.sort_unstable();
    in_need.dedup();
    for cell in in_need {
        formula.clause(board.twins.with(cell).filter_map(white));
    }
}

/// The rule that the white area is connected, as a theory: every gate is white.
pub(super) struct Gates {
    /// A copy of the board, kept in step with the shaded cells of the trail.
    board: Propagator,
    /// The cells that were shaded from the start.
    settled: Grid,
    /// The cell of each variable, and the other way round.
    cells: Vec<Spot>,
    shaded: Variables,
    /// For each shaded cell of the trail, its position there and a mark to undo to.
    marks: Vec<(usize, Mark)>,
    /// For each variable, the loop that makes it a gate. Empty until that is asked for.
    loops: Vec<Vec<Literal>>,
    finder: LoopFinder,
}

impl Theory for Gates {
    fn solution(&self, trail: &Trail) -> Grid {
        let mut solution = self.settled.clone();
        for &(position, _) in &self.marks {
            let spot = self.cells[trail.literals()[position].variable()];
            solution.set(self.board.shading.frame.cell(spot), Hitori::SHADED);
        }
        solution
    }

    fn propagate(&mut self, trail: &mut Trail, from: usize) -> Result<(), Conflict> {
        (from..trail.literals().len()).try_for_each(|position| self.follow(trail, position))
    }

    /// A gate is white because of the loop that it would close. The note is the position of the
    /// last cell of that loop.
    fn explain(&mut self, trail: &Trail, white: Literal, note: u32, causes: &mut Vec<Literal>) {
        let Self { board, cells, shaded, loops, finder, .. } = self;
        let known = &mut loops[white.variable()];
        if known.is_empty() {
            let in_time = |cell| shaded[cell].is_none_or(|it| trail.position(it) <= note as usize);
            let found = finder.find(&board.shading, cells[white.variable()], in_time);
            known.extend(found.filter_map(|spot| shaded[spot]));
        }
        causes.extend_from_slice(known);
    }

    fn undo(&mut self, _: &Trail, kept: usize) {
        let stay = self.marks.partition_point(|&(position, _)| position < kept);
        if let Some((_, mark)) = self.marks.drain(stay..).next() {
            self.board.shading.undo(mark);
        }
    }

    /// Of a cell and its twins, the one with the most shaded or open cells at its corners is
    /// guessed white. On crowded boards that finds a solution far sooner than the saved phase does.
    fn guess(&mut self, trail: &Trail, proposed: Literal) -> Literal {
        let cell = self.cells[proposed.variable()];
        let shaded = Literal::positive(proposed.variable());
        let rivals = self.board.twins.of(cell).filter(|&twin| self.is_open(trail, twin));
        let rival = rivals.map(|twin| self.contacts(trail, twin)).max();
        match rival.map(|rival| self.contacts(trail, cell).cmp(&rival)) {
            Some(Ordering::Less) => shaded,
            Some(Ordering::Greater) => !shaded,
            Some(Ordering::Equal) | None => proposed,
        }
    }
}

impl Gates {
    /// If the literal at `position` shades a cell, makes the gates that follow white.
    fn follow(&mut self, trail: &mut Trail, position: usize) -> Result<(), Conflict> {
        let (literal, shading) = (trail.literals()[position], &mut self.board.shading);
        if !literal.is_positive() {
            return Ok(());
        }
        let mark = shading.mark();
        self.marks.push((position, mark));
        shading.shade(self.cells[literal.variable()]);
        let whitened = shading.trail.since(mark.cells + 1);
        for shaded in whitened.iter().filter_map(|&cell| self.shaded[cell]) {
            if !trail.is_false(shaded) {
                self.loops[shaded.variable()].clear();
                trail.imply(!shaded, position as u32)?;
            }
        }
        Ok(())
    }

    fn is_open(&self, trail: &Trail, cell: Spot) -> bool {
        self.shaded[cell].is_some_and(|shaded| trail.is_open(shaded))
    }

    /// Two for each shaded cell at a corner of `cell`, and one for each open one.
    fn contacts(&self, trail: &Trail, cell: Spot) -> u32 {
        let shading = &self.board.shading;
        let weight = |corner| match shading.colours[corner] {
            Colour::Shaded => 2,
            _ => u32::from(self.is_open(trail, corner)),
        };
        shading.frame.diagonal(cell).into_iter().map(weight).sum()
    }
}
