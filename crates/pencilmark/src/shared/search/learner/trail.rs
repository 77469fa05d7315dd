//! What is assumed or deduced so far, in order, and why.

use super::Literal;
use crate::ground::lists::Lists;

/// Why a literal is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    /// It is a guess, or needs no reason.
    None,
    /// This other literal implies it.
    Literal(Literal),
    /// All the other literals of the clause at this address are false.
    Clause(u32),
    /// All the other members of this choice are false.
    Choice(u32),
    /// The theory implied it, and will explain why when it is given this note back.
    Note(u32),
    /// Its causes are in this numbered list of the trail.
    Causes(u32),
}

/// Proof that the trail cannot be part of a solution: a false literal has a reason to be true.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Conflict {
    /// The literal that is both false and implied. `None` if the causes contradict one another.
    pub(super) literal: Option<Literal>,
    pub(super) reason: Reason,
}

/// How a variable got its value.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    /// Its decision level: the number of guesses on the trail at the time.
    pub(super) level: u32,
    position: u32,
    pub(super) reason: Reason,
}

/// The literals that are true, oldest first.
pub(crate) struct Trail {
    literals: Vec<Literal>,
    /// For each literal: 1 if true, -1 if false, 0 if open.
    values: Vec<i8>,
    origins: Vec<Origin>,
    /// For each guess, its position and the number of cause lists before it.
    guesses: Vec<(u32, u32)>,
    causes: Lists<Literal>,
}

impl Trail {
    pub(super) fn new(variables: usize) -> Self {
        Self {
            literals: Vec::with_capacity(variables),
            values: vec![0; 2 * variables],
            origins: vec![Origin { level: 0, position: 0, reason: Reason::None }; variables],
            guesses: Vec::new(),
            causes: Lists::default(),
        }
    }

    /// The true literals, oldest first.
    #[inline]
    pub(crate) fn literals(&self) -> &[Literal] {
        &self.literals
    }

    #[inline]
    pub(crate) fn is_true(&self, literal: Literal) -> bool {
        self.values[literal.index()] > 0
    }

    #[inline]
    pub(crate) fn is_false(&self, literal: Literal) -> bool {
        self.values[literal.index()] < 0
    }

    #[inline]
    pub(crate) fn is_open(&self, literal: Literal) -> bool {
        self.values[literal.index()] == 0
    }

    /// Whether no variable is open.
    #[inline]
    pub(crate) fn is_full(&self) -> bool {
        self.literals.len() == self.origins.len()
    }

    /// Where in [`literals`](Self::literals) the variable of `literal`, which is not open, stands.
    #[inline]
    pub(crate) fn position(&self, literal: Literal) -> usize {
        self.origin(literal).position as usize
    }

    /// Makes `literal` true, or fails if it is false. If its causes are ever needed,
    /// [`Theory::explain`](super::Theory::explain) is given back the `note`.
    #[inline]
    pub(crate) fn imply(&mut self, literal: Literal, note: u32) -> Result<(), Conflict> {
        self.require(literal, Reason::Note(note))
    }

    /// A conflict which says that `causes`, all of which are true, cannot all be true together.
    pub(crate) fn conflict(&mut self, causes: impl IntoIterator<Item = Literal>) -> Conflict {
        self.causes.push(causes);
        Conflict { literal: None, reason: Reason::Causes(self.causes.count() as u32 - 1) }
    }

    pub(super) fn causes(&self, list: u32) -> &[Literal] {
        self.causes.get(list as usize)
    }

    #[inline]
    pub(super) fn origin(&self, literal: Literal) -> &Origin {
        &self.origins[literal.variable()]
    }

    /// The decision level: the number of guesses on the trail.
    #[inline]
    pub(crate) fn level(&self) -> u32 {
        self.guesses.len() as u32
    }

    /// How many literals were true before the guess that follows `level`.
    pub(super) fn length_at(&self, level: u32) -> usize {
        self.guesses.get(level as usize).map_or(self.literals.len(), |&(at, _)| at as usize)
    }

    /// The guesses on the trail, oldest first.
    pub(super) fn guesses(&self) -> impl DoubleEndedIterator<Item = Literal> {
        self.guesses.iter().map(|&(position, _)| self.literals[position as usize])
    }

    #[inline(always)]
    pub(super) fn require(&mut self, literal: Literal, reason: Reason) -> Result<(), Conflict> {
        match self.values[literal.index()] {
            1.. => {}
            0 => self.assign(literal, reason),
            _ => return Err(Conflict { literal: Some(literal), reason }),
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn assign(&mut self, literal: Literal, reason: Reason) {
        debug_assert!(self.is_open(literal));
        self.values[literal.index()] = 1;
        self.values[(!literal).index()] = -1;
        let (level, position) = (self.level(), self.literals.len() as u32);
        self.origins[literal.variable()] = Origin { level, position, reason };
        self.literals.push(literal);
    }

    pub(super) fn guess(&mut self, literal: Literal) {
        self.guesses.push((self.literals.len() as u32, self.causes.count() as u32));
        self.assign(literal, Reason::None);
    }

    /// Keeps the first `level` guesses and what follows from them. Calls `undone` with every other
    /// literal.
    pub(super) fn undo(&mut self, level: u32, mut undone: impl FnMut(Literal)) {
        let Some(&(position, lists)) = self.guesses.get(level as usize) else { return };
        for literal in self.literals.drain(position as usize..) {
            self.values[literal.index()] = 0;
            self.values[(!literal).index()] = 0;
            undone(literal);
        }
        self.guesses.truncate(level as usize);
        self.causes.truncate(lists as usize);
    }

    /// Notes that the clause which implied `literal` now has another address.
    pub(super) fn move_reason(&mut self, literal: Literal, address: u32) {
        self.origins[literal.variable()].reason = Reason::Clause(address);
    }
}
