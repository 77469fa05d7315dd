//! The main loop: guess, propagate, learn from each conflict, and jump back.

use super::analysis::{Analyser, Analysis};
use super::choices::Choices;
use super::clauses::{Clauses, PERMANENT};
use super::order::VariableOrder;
use super::trail::Reason;
use super::{Conflict, Formula, Literal, Theory, Trail};
use crate::Grid;
use crate::ground::budget::{Meter, Stopped};
use crate::ground::lists::Lists;
use crate::shared::search::Search;

/// Each of the first few solutions is ruled out by a blocking clause, which leaves the search free
/// to restart. Later ones are enumerated by flipping the last guess, which takes no memory.
const BLOCKED_SOLUTIONS: u64 = 8;
/// How many learnt clauses are kept at first, and at most.
const ROOM: std::ops::Range<usize> = 2_000..50_000;

/// How soon the learner lets go of the past.
struct Pace {
    /// Each conflict counts this much more than the one before.
    growth: f32,
    /// The conflicts between restarts are this many times 1, 1, 2, 1, 1, 2, 4, ...
    restart_unit: u64,
    /// How many more clauses are kept after each forgetting.
    more_room: usize,
}

const SHORT: Pace = Pace { growth: 1.03, restart_unit: 100, more_room: 100 };
/// A long proof gains from a long memory.
const LONG: Pace = Pace { growth: 1.01, restart_unit: 600, more_room: 700 };
/// The conflicts after which a search is long.
const LONG_AFTER: u64 = 5000;

/// A search for the assignments that satisfy a formula and a theory.
pub(crate) struct Learner<T> {
    theory: T,
    implications: Lists<Literal>,
    choices: Choices,
    clauses: Clauses,
    trail: Trail,
    order: VariableOrder,
    analysis: Analysis,
    /// How much of the trail has been propagated: through the formula, and through the theory. The
    /// second is `None` before the theory's first call.
    implied: usize,
    shown: Option<usize>,
    /// No backjump or restart goes below this level, since the guesses up to it record which
    /// solutions have been given.
    floor: u32,
    exhausted: bool,
    solutions: u64,
    conflicts: u64,
    restarts: u64,
    next_restart: u64,
    room: usize,
}

impl<T: Theory> Learner<T> {
    pub(crate) fn new(formula: Formula, theory: T) -> Self {
        let variables = formula.preferences.len();
        let mut learner = Self {
            theory,
            implications: formula.implications(),
            choices: Choices::new(variables, formula.choices),
            clauses: Clauses::new(variables),
            trail: Trail::new(variables),
            order: VariableOrder::new(&formula.preferences),
            analysis: Analysis::new(variables),
            implied: 0,
            shown: None,
            floor: 0,
            exhausted: false,
            solutions: 0,
            conflicts: 0,
            restarts: 0,
            next_restart: SHORT.restart_unit,
            room: ROOM.start,
        };
        formula.clauses.iter().for_each(|clause| learner.add_given(clause));
        learner
    }

    fn add_given(&mut self, clause: &[Literal]) {
        let distinct = &mut self.analysis.clause;
        clause.clone_into(distinct);
        distinct.sort_unstable();
        distinct.dedup();
        match distinct[..] {
            [] => self.exhausted = true,
            [fact] => self.exhausted |= self.trail.require(fact, Reason::None).is_err(),
            // A clause of two literals is already among the implications.
            [_, _] if clause.len() == 2 => {}
            _ => _ = self.clauses.add(distinct, PERMANENT, 0),
        }
    }

    /// Draws every conclusion, breadth first. That gives each literal its shortest chain of causes,
    /// and so makes for short clauses. The theory, which is dearest, comes last.
    fn propagate(&mut self) -> Result<(), Conflict> {
        loop {
            while let Some(&literal) = self.trail.literals().get(self.implied) {
                self.implied += 1;
                self.choices.propagate(literal, &mut self.trail)?;
                for &consequence in self.implications.get(literal.index()) {
                    self.trail.require(consequence, Reason::Literal(literal))?;
                }
                self.clauses.propagate(!literal, &mut self.trail)?;
            }
            if self.shown == Some(self.implied) {
                return Ok(());
            }
            let from = self.shown.replace(self.implied).unwrap_or(0);
            self.theory.propagate(&mut self.trail, from)?;
        }
    }

    /// Keeps the first `level` guesses.
    fn undo(&mut self, level: u32) {
        if level < self.trail.level() {
            let kept = self.trail.length_at(level);
            self.theory.undo(&self.trail, kept);
            let taken_in = &self.trail.literals()[kept..self.implied];
            taken_in.iter().for_each(|&literal| self.choices.undo(literal));
            self.trail.undo(level, |literal| self.order.reopen(literal));
            (self.implied, self.shown) = (kept, Some(kept));
        }
    }

    fn pace(&self) -> Pace {
        if self.conflicts < LONG_AFTER || self.solutions > 1 { SHORT } else { LONG }
    }

    fn analyser(&mut self) -> Analyser<'_, T> {
        let Self { analysis, trail, clauses, choices, theory, order, .. } = self;
        Analyser { analysis, trail, clauses, choices, theory, order, now: self.conflicts as u32 }
    }

    fn recover(&mut self, Conflict { literal, reason }: Conflict) {
        self.conflicts += 1;
        // A conflict with no literal has a list of causes as its reason, which ignores the literal.
        self.analyser().push_causes(literal.unwrap_or(Literal::positive(0)), reason);
        self.analysis.causes.extend(literal.map(|literal| !literal));
        // A theory may notice a conflict some levels after it arose.
        let levels = self.analysis.causes.iter().map(|&cause| self.trail.origin(cause).level);
        self.undo(levels.max().unwrap_or(0));
        if self.trail.level() <= self.floor {
            self.analysis.causes.clear();
            return self.turn_last_guess();
        }
        let glue = self.analyser().analyse();
        self.learn(glue);
        self.order.age(self.pace().growth);
    }

    /// Adds the clause of the analysis, and jumps back to where it implies its first literal.
    fn learn(&mut self, glue: u32) {
        let second = self.analysis.clause.get(1);
        self.undo(second.map_or(0, |&second| self.trail.origin(second).level).max(self.floor));
        let reason = match &self.analysis.clause[..] {
            [_] => Reason::None,
            clause => Reason::Clause(self.clauses.add(clause, glue, self.conflicts as u32)),
        };
        self.trail.assign(self.analysis.clause[0], reason);
    }

    /// Flips the last guess. No solution is left under it, so its opposite follows from the others.
    fn turn_last_guess(&mut self) {
        let Some(guess) = self.trail.guesses().next_back() else { return self.exhausted = true };
        self.floor = self.trail.level() - 1;
        self.undo(self.floor);
        self.trail.assign(!guess, Reason::None);
    }

    /// Moves on from a solution, so that it is never found again.
    fn leave_solution(&mut self) {
        self.solutions += 1;
        if self.solutions > BLOCKED_SOLUTIONS || self.trail.level() == 0 {
            return self.turn_last_guess();
        }
        self.analysis.clause = self.trail.guesses().rev().map(|guess| !guess).collect();
        self.learn(PERMANENT);
    }

    /// The literal to guess, or `None` if the trail is full.
    fn proposal(&mut self) -> Option<Literal> {
        // Past two solutions the caller is counting, and the choice of guess matters less than its cost.
        let pairs = (T::GUESSES_AT_PAIRS && self.solutions < 2).then(|| self.choices.pairs());
        pairs.and_then(|pairs| self.order.best_of(pairs)).or_else(|| self.order.best(&self.trail))
    }

    /// Restarts, and forgets clauses, when either is due.
    fn tidy(&mut self) {
        if self.conflicts >= self.next_restart {
            self.restarts += 1;
            let patience = self.theory.patience(self.pace().restart_unit * luby(self.restarts + 1));
            self.next_restart = self.conflicts + patience;
            self.undo(self.floor);
        }
        if self.clauses.learnt() >= self.room {
            self.clauses.forget(&mut self.trail);
            self.room =
                (self.room + self.pace().more_room).min(ROOM.end).max(self.clauses.learnt() + 500);
        }
    }
}

impl<T: Theory> Search for Learner<T> {
    fn next(&mut self, meter: &mut Meter) -> Result<Option<Grid>, Stopped> {
        while !self.exhausted {
            meter.node()?;
            if let Err(conflict) = self.propagate() {
                self.recover(conflict);
                continue;
            }
            self.tidy();
            let Some(proposed) = self.proposal() else {
                let solution = self.theory.solution(&self.trail);
                self.leave_solution();
                return Ok(Some(solution));
            };
            meter.guess();
            let guess = self.theory.guess(&self.trail, proposed);
            self.trail.guess(guess);
        }
        Ok(None)
    }
}

/// Term `number`, from 1, of Luby's sequence: each power of two follows two copies of all before.
pub(super) fn luby(mut number: u64) -> u64 {
    while !(number + 1).is_power_of_two() {
        number -= (1 << number.ilog2()) - 1;
    }
    number.div_ceil(2)
}
