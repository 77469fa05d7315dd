//! Sudoku for the clause learner.

use super::beliefs::Beliefs;
use super::cover::Cover;
use super::matching::Matching;
use super::open_cells::OpenCells;
use super::relabel::{Relabelled, require_rising, unused_digits};
use crate::shared::search::Search;
use crate::shared::search::learner::{Conflict, Formula, Learner, Literal, Theory, Trail};
use crate::{Grid, Sudoku};

/// Beliefs and matchings make a guess several times slower. They find solutions far sooner, but do
/// little for a proof that there is none. So they are switched on and off in turns of this many
/// backjumps.
const TURN: u64 = 250;
/// In which of every four turns they are on.
const HELP_SELDOM: [bool; 4] = [false, true, false, false];
const HELP_OFTEN: [bool; 4] = [true, true, true, false];
/// A verdict that has taken more turns than this is likely to need a proof. From then on they are
/// on only in the turns whose numbers are powers of two.
const HOPE: u64 = 12;
/// Matchings are checked once in this many levels. A shortage that is seen late costs a few guesses.
const MATCHING_STRIDE: u32 = 8;
/// After this many backjumps, guesses switch between the likeliest candidate of the whole board and
/// the likeliest near the recent conflicts. Either way alone has a worse worst case.
const FOCUS_JUMPS: u64 = 50;
/// On a loose board, after this many guesses without a dead end, beliefs are updated only once in
/// as many.
const STRIDE: u64 = 8;
/// On any other board they are updated once in this many guesses.
const TIGHT_STRIDE: u64 = 3;
/// A board with more candidates than this is loose: an update costs more, and matters less.
const LOOSE: usize = 1800;

pub(super) fn learner(sudoku: &Sudoku) -> impl Search + use<> {
    let (mut board, mut formula) = (OpenCells::new(sudoku), Formula::default());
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
    Relabelled::new(Learner::new(formula, SudokuTheory::new(board, cover)), unused)
}

/// Guides the learner with beliefs and matchings, once it has met a conflict.
struct SudokuTheory {
    cover: Cover,
    /// The digit that each cell held last.
    board: OpenCells,
    solutions: u64,
    /// How often the learner has gone back since its last solution.
    jumps: u64,
    /// The same since it started.
    all_jumps: u64,
    /// How many guesses beliefs have made since the last jump.
    streak: u64,
    beliefs: Option<Beliefs>,
    matchings: Option<Vec<Matching>>,
}

impl SudokuTheory {
    fn new(board: OpenCells, cover: Cover) -> Self {
        let (solutions, jumps, all_jumps, streak, beliefs, matchings) = Default::default();
        Self { cover, board, solutions, jumps, all_jumps, streak, beliefs, matchings }
    }

    fn is_helping(&self) -> bool {
        if self.solutions < 2 && self.all_jumps / TURN >= HOPE {
            return (self.all_jumps / TURN).is_power_of_two();
        }
        // After two solutions the caller is counting, and further ones are easy to find near those.
        let turns =
            if self.board.size > 16 && self.solutions < 2 { HELP_OFTEN } else { HELP_SELDOM };
        // The first backjump only leaves the last solution, so it does not count as a conflict.
        self.jumps > 1 && turns[(self.jumps / TURN % 4) as usize]
    }
}

impl Theory for SudokuTheory {
    const GUESSES_AT_PAIRS: bool = true;

    fn solution(&self, _: &Trail) -> Grid {
        Grid::from_values(self.board.size, &self.board.digits[..])
    }

    fn propagate(&mut self, trail: &mut Trail, from: usize) -> Result<(), Conflict> {
        for chosen in trail.literals()[from..].iter().filter(|literal| literal.is_positive()) {
            let (cell, digit) = self.cover.candidates[chosen.variable()];
            self.board.digits[usize::from(cell)] = digit;
        }
        if trail.is_full() {
            self.jumps = 0;
            self.solutions += 1;
        }
        if !self.is_helping() || !trail.level().is_multiple_of(MATCHING_STRIDE) {
            return Ok(());
        }
        let matchings = self.matchings.get_or_insert_with(|| Matching::all(&self.cover));
        matchings.iter_mut().try_for_each(|matching| matching.check(&self.cover, trail))
    }

    fn undo(&mut self, _: &Trail, _: usize) {
        self.jumps += 1;
        self.all_jumps += 1;
        self.streak = 0;
    }

    /// Always places a digit, which says far more than ruling one out.
    fn guess(&mut self, trail: &Trail, proposed: Literal) -> Literal {
        let proposed = Literal::positive(proposed.variable());
        if !self.is_helping() {
            return proposed;
        }
        let beliefs = self.beliefs.get_or_insert_with(|| Beliefs::new(&self.cover, trail));
        self.streak += 1;
        let is_due = match self.cover.candidates.len() {
            ..=LOOSE => self.streak.is_multiple_of(TIGHT_STRIDE),
            _ => self.streak <= STRIDE || self.streak.is_multiple_of(STRIDE),
        };
        if is_due {
            beliefs.update(&self.cover, trail);
        }
        let likeliest = if (self.jumps / FOCUS_JUMPS).is_multiple_of(2) {
            beliefs.likeliest(trail, (0..self.cover.candidates.len()).map(Literal::positive))
        } else {
            beliefs.likeliest(trail, self.cover.rivals(proposed.variable()))
        };
        likeliest.unwrap_or(proposed)
    }

    /// A search that beliefs guide succeeds soon or not at all, so it restarts often.
    fn patience(&self, proposed: u64) -> u64 {
        if self.is_helping() { FOCUS_JUMPS } else { proposed }
    }
}
