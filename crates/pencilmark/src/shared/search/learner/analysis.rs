//! From a conflict to a clause that rules out its cause.

use std::cmp::Reverse;
use std::mem::replace;

use super::choices::Choices;
use super::clauses::Clauses;
use super::order::VariableOrder;
use super::trail::Reason;
use super::{Literal, Theory, Trail};

/// What is known of a variable during one analysis.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// It is in the clause, or follows from what is.
    Covered,
    /// It does not follow from the clause.
    Uncovered,
}

/// How many reasons deep a literal is traced to see whether the clause can do without it.
const DEPTH: u32 = 30;

/// The working space of an analysis.
pub(super) struct Analysis {
    /// A stack of true literals that are yet to be looked at.
    pub(super) causes: Vec<Literal>,
    /// The result. Its literals are all false, and in order from the latest.
    pub(super) clause: Vec<Literal>,
    marks: Vec<Mark>,
    marked: Vec<usize>,
    /// For each variable, the last search for a common cause that met it.
    met_in: Vec<u64>,
    searches: u64,
    /// For each level, whether the clause has a literal of it.
    spanned: Vec<bool>,
}

impl Analysis {
    pub(super) fn new(variables: usize) -> Self {
        Self {
            causes: Vec::new(),
            clause: Vec::new(),
            marks: vec![Mark::Unseen; variables],
            marked: Vec::new(),
            met_in: vec![0; variables],
            searches: 0,
            spanned: vec![false; variables + 1],
        }
    }

    #[inline]
    fn mark(&mut self, literal: Literal, mark: Mark) {
        self.marks[literal.variable()] = mark;
        self.marked.push(literal.variable());
    }
}

/// The parts of the learner that an analysis reads, and those that it tells what it has used.
pub(super) struct Analyser<'a, T> {
    pub(super) analysis: &'a mut Analysis,
    pub(super) trail: &'a Trail,
    pub(super) clauses: &'a mut Clauses,
    pub(super) choices: &'a Choices,
    pub(super) theory: &'a mut T,
    pub(super) order: &'a mut VariableOrder,
    /// The number of the conflict.
    pub(super) now: u32,
}

impl<T: Theory> Analyser<'_, T> {
    /// Pushes the true literals that, for `reason`, imply `literal`.
    #[inline]
    pub(super) fn push_causes(&mut self, literal: Literal, reason: Reason) {
        let causes = &mut self.analysis.causes;
        match reason {
            Reason::None => {}
            Reason::Literal(cause) => causes.push(cause),
            Reason::Clause(address) => {
                let others = self.clauses.literals(address).filter(|&other| other != literal);
                causes.extend(others.map(|other| !other));
            }
            Reason::Choice(choice) => {
                let others = self.choices.members(choice).iter().filter(|&&other| other != literal);
                causes.extend(others.map(|&other| !other));
            }
            Reason::Note(note) => self.theory.explain(self.trail, literal, note, causes),
            Reason::Causes(list) => causes.extend_from_slice(self.trail.causes(list)),
        }
    }

    /// Turns the causes of a conflict at the present level into a clause, and returns its glue
    /// (LBD): the number of levels among its literals.
    pub(super) fn analyse(&mut self) -> u32 {
        self.resolve();
        let mut levels = Vec::with_capacity(self.analysis.clause.len());
        for &literal in &self.analysis.clause {
            let level = self.trail.origin(literal).level as usize;
            if !replace(&mut self.analysis.spanned[level], true) {
                levels.push(level);
            }
        }
        let mut clause = std::mem::take(&mut self.analysis.clause);
        let latest = clause[0];
        clause.retain(|&literal| literal == latest || !self.follows(!literal, DEPTH));
        let trail = self.trail;
        clause.sort_unstable_by_key(|&literal| Reverse(trail.position(literal)));
        let mut shrunk = Vec::with_capacity(clause.len());
        for of_level in clause.chunk_by(|&a, &b| trail.origin(a).level == trail.origin(b).level) {
            match self.common_cause(of_level) {
                Some(cause) => shrunk.push(!cause),
                None => shrunk.extend_from_slice(of_level),
            }
        }

        let analysis = &mut *self.analysis;
        analysis.clause = shrunk;
        analysis.marked.drain(..).for_each(|variable| analysis.marks[variable] = Mark::Unseen);
        levels.iter().for_each(|&level| analysis.spanned[level] = false);
        levels.len() as u32
    }

    /// Replaces the latest cause by its own causes, until only one of the present level is left.
    /// That is the first unique implication point.
    fn resolve(&mut self) {
        self.analysis.clause.clear();
        let (mut position, mut of_this_level) = (self.trail.literals().len(), 0);
        loop {
            while let Some(cause) = self.analysis.causes.pop() {
                debug_assert!(self.trail.is_true(cause) && self.trail.position(cause) < position);
                let level = self.trail.origin(cause).level;
                if level > 0 && self.analysis.marks[cause.variable()] == Mark::Unseen {
                    self.analysis.mark(cause, Mark::Covered);
                    self.order.reward(cause.variable());
                    if level == self.trail.level() {
                        of_this_level += 1;
                    } else {
                        self.analysis.clause.push(!cause);
                    }
                }
            }
            let literals = self.trail.literals();
            position -= 1;
            while self.analysis.marks[literals[position].variable()] == Mark::Unseen {
                position -= 1;
            }
            let latest = literals[position];
            of_this_level -= 1;
            if of_this_level == 0 {
                return self.analysis.clause.insert(0, !latest);
            }
            let reason = self.trail.origin(latest).reason;
            if let Reason::Clause(address) = reason {
                self.clauses.touch(address, self.now);
            }
            self.push_causes(latest, reason);
        }
    }

    /// One literal that can stand for all of `of_level`, the clause's literals of one level, latest
    /// first. With the clause's other levels it implies them, so the clause that has it in their
    /// place is as sound, and shorter.
    fn common_cause(&mut self, of_level: &[Literal]) -> Option<Literal> {
        let (trail, mut unresolved) = (self.trail, of_level.len());
        self.analysis.searches += 1;
        let (search, level) = (self.analysis.searches, trail.origin(of_level[0]).level);
        of_level.iter().for_each(|literal| self.analysis.met_in[literal.variable()] = search);
        for &literal in trail.literals()[..=trail.position(of_level[0])].iter().rev() {
            if self.analysis.met_in[literal.variable()] != search {
                continue;
            }
            let reason = trail.origin(literal).reason;
            if unresolved == 1 || reason == Reason::None {
                return (unresolved == 1).then_some(literal);
            }
            unresolved -= 1;
            self.push_causes(literal, reason);
            while let Some(cause) = self.analysis.causes.pop() {
                if trail.origin(cause).level == level {
                    let met_in = &mut self.analysis.met_in[cause.variable()];
                    unresolved += usize::from(replace(met_in, search) != search);
                } else if !self.is_covered(cause, DEPTH) {
                    self.analysis.causes.clear();
                    return None;
                }
            }
        }
        None
    }

    /// Whether the clause can do without `literal`, because its causes follow from the other
    /// literals.
    fn follows(&mut self, literal: Literal, depth: u32) -> bool {
        let reason = self.trail.origin(literal).reason;
        let base = self.analysis.causes.len();
        self.push_causes(literal, reason);
        let follows = reason != Reason::None
            && (base..self.analysis.causes.len())
                .all(|index| self.is_covered(self.analysis.causes[index], depth));
        self.analysis.causes.truncate(base);
        follows
    }

    #[inline]
    fn is_covered(&mut self, cause: Literal, depth: u32) -> bool {
        match self.analysis.marks[cause.variable()] {
            Mark::Covered => return true,
            Mark::Uncovered => return false,
            Mark::Unseen => {}
        }
        let level = self.trail.origin(cause).level as usize;
        // A literal from a level that is not in the clause depends on that level's guess, so it
        // cannot follow from the clause.
        let covered = level == 0
            || (depth > 0 && self.analysis.spanned[level] && self.follows(cause, depth - 1));
        self.analysis.mark(cause, if covered { Mark::Covered } else { Mark::Uncovered });
        covered
    }
}
