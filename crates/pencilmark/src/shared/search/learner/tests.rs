//! The learner against truth tables.

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::solver::luby;
use super::*;
use crate::shared::search::Search;
use crate::{Budget, Grid};

/// At most `most` of the variables are true. `style` picks one of the three ways in which a theory
/// can report that.
struct AtMost {
    variables: usize,
    most: usize,
    style: usize,
}

fn chosen(literals: &[Literal]) -> Vec<Literal> {
    literals.iter().copied().filter(|literal| literal.is_positive()).collect()
}

impl Theory for AtMost {
    fn solution(&self, trail: &Trail) -> Grid {
        Grid::from_fn(1, self.variables, |at| trail.is_true(Literal::positive(at.column())).into())
    }

    fn propagate(&mut self, trail: &mut Trail, _: usize) -> Result<(), Conflict> {
        let chosen = chosen(trail.literals());
        if self.style == 0 {
            let broken = trail.literals().len() == self.variables && chosen.len() > self.most;
            return if broken {
                Err(trail.conflict(chosen[..=self.most].to_vec()))
            } else {
                Ok(())
            };
        }
        let Some(enough) = chosen.get(..self.most) else { return Ok(()) };
        for other in (0..self.variables).map(Literal::positive).filter(|v| !enough.contains(v)) {
            if self.style == 1 {
                trail.imply(!other, 0)?;
            } else if trail.is_true(other) {
                return Err(trail.conflict(enough.iter().copied().chain([other])));
            }
        }
        Ok(())
    }

    fn explain(&mut self, trail: &Trail, _: Literal, _: u32, causes: &mut Vec<Literal>) {
        causes.extend(&chosen(trail.literals())[..self.most]);
    }
}

fn all_solutions(formula: Formula, theory: AtMost) -> Vec<Grid> {
    let (mut learner, mut meter) = (Learner::new(formula, theory), Budget::unlimited().start());
    std::iter::from_fn(|| learner.next(&mut meter).unwrap()).collect()
}

#[test]
fn gives_each_row_of_the_truth_table_once() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut none_one_many = [0; 3];
    for round in 0..1500 {
        let (variables, mut formula) = (random.random_range(1..=12), Formula::default());
        let literals: Vec<_> = (0..variables).map(|_| formula.variable()).collect();
        let holds = |row: u32, it: &Literal| (row >> it.variable() & 1 == 1) == it.is_positive();
        let most = random.random_range(0..=variables);
        let mut rows: Vec<u32> = (0..1 << variables).collect();
        rows.retain(|row| row.count_ones() as usize <= most);
        for _ in 0..random.random_range(0..3 * variables) {
            let length = random.random_range(2..=5);
            let any = |_| Literal(random.random_range(0..2 * variables as u32));
            let clause: Vec<_> = (0..length).map(any).collect();
            rows.retain(|&row| clause.iter().any(|literal| holds(row, literal)));
            formula.clause(clause);
        }
        let group: Vec<_> = literals.into_iter().filter(|_| random.random_ratio(1, 4)).collect();
        let allowed = round % 2..=1;
        rows.retain(|&row| allowed.contains(&group.iter().filter(|it| holds(row, it)).count()));
        if allowed.contains(&0) {
            formula.at_most_one(group);
        } else {
            formula.exactly_one(&group);
        }

        let row = |grid: &Grid| grid.values().iter().rfold(0, |row, &v| 2 * row + u32::from(v));
        let solutions = all_solutions(formula, AtMost { variables, most, style: round % 3 });
        let mut found: Vec<u32> = solutions.iter().map(row).collect();
        found.sort_unstable();
        assert_eq!(found, rows, "round {round}");
        none_one_many[rows.len().min(2)] += 1;
    }
    assert!(none_one_many.iter().all(|&formulas| formulas > 50), "{none_one_many:?}");
}

/// Hard enough for restarts and forgetting.
#[test]
fn nine_pigeons_do_not_fit_eight_holes() {
    let mut formula = Formula::default();
    let memberships: Vec<_> = (0..72).map(|_| formula.variable()).collect();
    memberships.chunks(8).for_each(|pigeon| formula.exactly_one(pigeon));
    (0..8).for_each(|hole| formula.at_most_one(memberships[hole..].iter().copied().step_by(8)));
    assert_eq!(all_solutions(formula, AtMost { variables: 72, most: 72, style: 0 }), []);
}

#[test]
fn restarts_follow_the_luby_sequence() {
    assert!((1..=15).map(luby).eq([1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8]));
}
