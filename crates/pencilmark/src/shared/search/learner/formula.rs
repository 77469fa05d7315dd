//! A puzzle stated as clauses.

use std::mem::replace;

use super::Literal;
use super::choices::WIDEST;
use crate::ground::lists::Lists;

/// Variables, and the constraints on them.
///
/// The learner gives every assignment that satisfies them, so a solution of the puzzle must fix
/// every variable, helpers included. Otherwise it would be given more than once.
#[derive(Default)]
pub(crate) struct Formula {
    /// For each variable, the literal to try first, and its initial priority.
    pub(super) preferences: Vec<(Literal, f32)>,
    pub(super) clauses: Lists<Literal>,
    pub(super) choices: Lists<Literal>,
    groups: Lists<Literal>,
}

impl Formula {
    /// A new variable. They are numbered from 0, and are tried as false first.
    pub(crate) fn variable(&mut self) -> Literal {
        let literal = Literal::positive(self.preferences.len());
        self.preferences.push((!literal, 0.0));
        literal
    }

    /// Tries `literal` before its negation. Until conflicts show what matters, the variables with
    /// the highest `priority`, from 0 to 1, are guessed first.
    pub(crate) fn prefer(&mut self, literal: Literal, priority: f32) {
        self.preferences[literal.variable()] = (literal, priority);
    }

    /// At least one of `literals` is true. With none, there is no solution.
    pub(crate) fn clause(&mut self, literals: impl IntoIterator<Item = Literal>) {
        self.clauses.push(literals);
    }

    /// At most one of `literals`, which all differ, is true.
    pub(crate) fn at_most_one(&mut self, literals: impl IntoIterator<Item = Literal>) {
        self.groups.push(literals);
    }

    /// Exactly one of `literals`, whose variables all differ, is true.
    pub(crate) fn exactly_one(&mut self, literals: &[Literal]) {
        if (2..=WIDEST).contains(&literals.len()) {
            return self.choices.push(literals.iter().copied());
        }
        self.clause(literals.iter().copied());
        self.at_most_one(literals.iter().copied());
    }

    /// For each literal, all that it implies through one group or one clause of two.
    pub(super) fn implications(&self) -> Lists<Literal> {
        // A clause of two is a group too: at most one of its literals is false.
        let mut pairs = Lists::default();
        for clause in self.clauses.iter() {
            match *clause {
                [one, other] if one != other => pairs.push([!one, !other]),
                _ => {}
            }
        }
        let literals = 2 * self.preferences.len();
        let groups = self.groups.iter().chain(pairs.iter());
        let memberships = groups.flat_map(|group| group.iter().map(move |it| (it.index(), group)));
        let (mut implications, mut listed_for) = (Lists::default(), vec![usize::MAX; literals]);
        for (index, groups) in Lists::sorted(literals, memberships).iter().enumerate() {
            listed_for[index] = index;
            let is_new = |it: &&Literal| replace(&mut listed_for[it.index()], index) != index;
            implications.push(groups.iter().copied().flatten().filter(is_new).map(|&it| !it));
        }
        implications
    }
}
