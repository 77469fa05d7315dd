//! The puzzle as the clause learner sees it: a variable for each open cell, true if it is shaded.

use super::board::Board;
use super::chains::OUTSIDE;
use super::frame::{PerSpot, Spot};
use super::shading::{Colour, Mark, Shading};
use crate::search::learner::{Conflict, Formula, Learner, Literal, Theory, Trail};
use crate::{Grid, Hitori};

/// A search for the lean colourings of `cells`, which are open and independent of all others.
pub(super) fn learner(board: &Board, cells: &[Spot]) -> Learner<Gates> {
    let mut formula = Formula::default();
    let mut shaded = PerSpot::filled(board.shading.frame, None);
    cells.iter().for_each(|&cell| shaded[cell] = Some(formula.variable()));
    state_rules(&mut formula, board, cells, &shaded);
    let gates = Gates {
        shading: board.shading.clone(),
        settled: board.shading.to_grid(),
        cells: cells.to_vec(),
        shaded,
        marks: Vec::new(),
        reached_from: PerSpot::filled(board.shading.frame, None),
        reached: Vec::new(),
    };
    Learner::new(formula, gates)
}

type Variables = PerSpot<Option<Literal>>;

/// Every rule but that the white area is connected.
fn state_rules(formula: &mut Formula, board: &Board, cells: &[Spot], shaded: &Variables) {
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

/// The gate rule, as a theory.
pub(super) struct Gates {
    /// Follows the shaded cells of the trail.
    shading: Shading,
    /// The cells that were shaded from the start.
    settled: Grid,
    /// The cell of each variable, and the other way round.
    cells: Vec<Spot>,
    shaded: Variables,
    /// For each shaded cell of the trail, its position there and the moment before it.
    marks: Vec<(usize, Mark)>,
    /// The working space of [`Gates::find_loop`].
    reached_from: PerSpot<Option<Spot>>,
    reached: Vec<Spot>,
}

impl Theory for Gates {
    fn solution(&self, trail: &Trail) -> Grid {
        let mut solution = self.settled.clone();
        for &(position, _) in &self.marks {
            let spot = self.cells[trail.literals()[position].variable()];
            solution.set(self.shading.frame.cell(spot), Hitori::SHADED);
        }
        solution
    }

    fn propagate(&mut self, trail: &mut Trail, from: usize) -> Result<(), Conflict> {
        for position in from..trail.literals().len() {
            let literal = trail.literals()[position];
            if literal.is_positive() {
                let mark = self.shading.mark();
                self.marks.push((position, mark));
                self.shading.shade(self.cells[literal.variable()]);
                let whitened = self.shading.trail.since(mark.cells + 1);
                for shaded in whitened.iter().filter_map(|&cell| self.shaded[cell]) {
                    trail.imply(!shaded, position as u32)?;
                }
            }
        }
        Ok(())
    }

    /// A gate is white because of the loop that it would close. The note is the position of the
    /// last cell of that loop.
    fn explain(&mut self, trail: &Trail, white: Literal, note: u32, causes: &mut Vec<Literal>) {
        let gate = self.cells[white.variable()];
        for mut cell in self.find_loop(gate, trail, note as usize) {
            while cell != gate {
                causes.extend(self.shaded[cell]);
                cell = self.reached_from[cell].unwrap_or(gate);
            }
        }
        self.reached.drain(..).for_each(|cell| self.reached_from[cell] = None);
    }

    fn undo(&mut self, _: &Trail, kept: usize) {
        let stay = self.marks.partition_point(|&(position, _)| position < kept);
        if let Some((_, mark)) = self.marks.drain(stay..).next() {
            self.shading.undo(mark);
        }
    }
}

impl Gates {
    /// Spreads from `gate` along the chains as they stood at position `latest` of the trail, until
    /// two paths meet. Returns their ends. The chains have no loop, so both lead back to the gate.
    fn find_loop(&mut self, gate: Spot, trail: &Trail, latest: usize) -> [Spot; 2] {
        let Self { shading, shaded, reached_from, reached, .. } = self;
        let wall = |spot: Spot| match shading.colours[spot] {
            Colour::Outside => Some(OUTSIDE),
            Colour::Shaded => {
                shaded[spot].is_none_or(|it| trail.position(it) <= latest).then_some(spot)
            }
            _ => None,
        };
        reached.push(gate);
        reached_from[gate] = Some(gate);
        for at in 0.. {
            let cell = reached[at];
            if cell == OUTSIDE {
                continue;
            }
            for next in shading.frame.diagonal(cell).into_iter().filter_map(wall) {
                match reached_from[next] {
                    None => {
                        reached_from[next] = Some(cell);
                        reached.push(next);
                    }
                    Some(from) if from == cell || reached_from[cell] == Some(next) => {}
                    Some(_) => return [cell, next],
                }
            }
        }
        unreachable!("a gate closes a loop")
    }
}
