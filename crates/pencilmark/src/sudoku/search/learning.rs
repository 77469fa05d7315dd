//! Sudoku for the clause learner.

use super::beliefs::Beliefs;
use super::board::Board;
use super::cover::Cover;
use super::matching::Matching;
use super::relabel::{Relabelled, require_rising, unused_digits};
use crate::search::Search;
use crate::search::learner::{Conflict, Formula, Learner, Literal, Theory, Trail};
use crate::{Grid, Sudoku};

/// Beliefs and matchings make a guess several times dearer. They find solutions far sooner, but do
/// little for a proof that there is none. So they take turns of this many jumps with plain search.
const TURN: u64 = 250;
/// They get one turn in this many.
const TURNS: u64 = 3;
/// Up to this size, plain search has the first turns.
const SMALL: usize = 16;

pub(super) fn learner(sudoku: &Sudoku) -> impl Search + use<> {
    let (mut board, mut formula) = (Board::new(sudoku), Formula::default());
    if board.settle().is_err() {
        formula.clause([]);
        board.open.clear();
    }
    let (cover, unused) = (Cover::new(&board), unused_digits(sudoku));
    for &cell in &cover.families[0] {
        let candidate = formula.variable();
        formula.prefer(candidate, 1.0 / cover.suppliers.get(cell.into()).len() as f32);
    }
    for suppliers in cover.suppliers.iter().filter(|suppliers| !suppliers.is_empty()) {
        formula.exactly_one(suppliers);
    }
    require_rising(&unused, &cover, &mut formula);
    let turn = u64::from(board.size <= SMALL);
    let guide = Guide { cover, first_turn: turn, jumps: 0, beliefs: None, matchings: None };
    Relabelled::new(Learner::new(formula, guide), unused)
}

/// Brings in costlier help once the search has met a dead end.
struct Guide {
    cover: Cover,
    first_turn: u64,
    /// How often the learner has gone back since its last solution.
    jumps: u64,
    beliefs: Option<Beliefs>,
    matchings: Option<Vec<Matching>>,
}

impl Guide {
    fn is_helping(&self) -> bool {
        // The first jump is from the last solution, and no sign of trouble.
        self.jumps > 1 && (self.first_turn + self.jumps / TURN).is_multiple_of(TURNS)
    }
}

impl Theory for Guide {
    fn solution(&self, trail: &Trail) -> Grid {
        self.cover.fill(trail)
    }

    fn propagate(&mut self, trail: &mut Trail, _: usize) -> Result<(), Conflict> {
        if trail.literals().len() == self.cover.candidates.len() {
            self.jumps = 0;
        }
        if !self.is_helping() {
            return Ok(());
        }
        let matchings = self.matchings.get_or_insert_with(|| Matching::all(&self.cover));
        matchings.iter_mut().try_for_each(|matching| matching.check(&self.cover, trail))
    }

    fn undo(&mut self, _: &Trail, _: usize) {
        self.jumps += 1;
    }

    /// Always places a digit, which says far more than ruling one out. Conflicts choose the spot,
    /// and beliefs the candidate there.
    fn guess(&mut self, trail: &Trail, proposed: Literal) -> Literal {
        let proposed = Literal::positive(proposed.variable());
        if !self.is_helping() {
            return proposed;
        }
        let beliefs = self.beliefs.get_or_insert_with(|| Beliefs::new(&self.cover, trail));
        beliefs.update(&self.cover, trail);
        let rivals = self.cover.rivals(proposed.variable()).filter(|&rival| trail.is_open(rival));
        beliefs.likeliest(rivals).unwrap_or(proposed)
    }
}
