//! A puzzle stated as clauses.

use super::Literal;

/// Variables, and the constraints on them.
///
/// The learner gives every assignment that satisfies them, so a solution of the puzzle must fix
/// every variable, helpers included. Otherwise it would be given more than once.
#[derive(Default)]
pub(crate) struct Formula {
    /// For each variable, the side to try first, and how early.
    pub(super) preferences: Vec<(Literal, f32)>,
    pub(super) clauses: Lists,
    pub(super) groups: Lists,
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

    /// Exactly one of `literals`, which all differ, is true.
    pub(crate) fn exactly_one(&mut self, literals: &[Literal]) {
        self.clause(literals.iter().copied());
        self.at_most_one(literals.iter().copied());
    }

    /// For each literal, all that it implies through one group or one clause of two.
    pub(super) fn implications(&self) -> Lists {
        // A clause of two is a group too: at most one of its literals is false.
        let mut pairs = Lists::default();
        for clause in self.clauses.iter() {
            match *clause {
                [one, other] if one != other => pairs.push([!one, !other]),
                _ => {}
            }
        }
        let mut memberships: Vec<(Literal, &[Literal])> = Vec::new();
        for group in self.groups.iter().chain(pairs.iter()) {
            memberships.extend(group.iter().map(|&member| (member, group)));
        }
        memberships.sort_by_key(|&(member, _)| member);

        let literals = 2 * self.preferences.len();
        let (mut implications, mut listed_for) = (Lists::default(), vec![usize::MAX; literals]);
        let mut memberships = memberships.into_iter().peekable();
        for index in 0..literals {
            listed_for[index] = index;
            while let Some((_, group)) = memberships.next_if(|(of, _)| of.index() == index) {
                for &rival in group {
                    if std::mem::replace(&mut listed_for[rival.index()], index) != index {
                        implications.literals.push(!rival);
                    }
                }
            }
            implications.push([]);
        }
        implications
    }
}

/// Lists of literals, end to end in one allocation.
pub(super) struct Lists {
    literals: Vec<Literal>,
    bounds: Vec<u32>,
}

impl Default for Lists {
    fn default() -> Self {
        Self { literals: Vec::new(), bounds: vec![0] }
    }
}

impl Lists {
    fn push(&mut self, list: impl IntoIterator<Item = Literal>) {
        self.literals.extend(list);
        self.bounds.push(self.literals.len() as u32);
    }

    #[inline]
    pub(super) fn get(&self, index: usize) -> &[Literal] {
        &self.literals[self.bounds[index] as usize..self.bounds[index + 1] as usize]
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &[Literal]> {
        (0..self.bounds.len() - 1).map(|index| self.get(index))
    }
}
