//! Real puzzles seldom nest at all, so deep proofs are tried on random formulas, where they must.

use rand::seq::index::sample;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::trail::Trail;
use super::*;
use crate::ground::budget::{Meter, Stopped};
use crate::testing::reasoning::{Known, Logic, agrees};
use crate::{Budget, Candidate, Cause, Cell, Grid, Premises, Rating, Step, Values};

const CELLS: usize = 14;

/// A row of cells that are 0 or 1. In each clause some claim must be true.
struct Formula {
    clauses: Vec<Vec<Claim>>,
    known: Vec<Claim>,
}

fn claim(cell: usize, value: u8) -> Claim {
    Claim(2 * cell as u16 + u16::from(value))
}

impl Formula {
    /// Two halves that share no clause, so that some assumptions have no part in their refutation.
    fn solved_only_by(solution: &Grid, random: &mut impl Rng) -> Self {
        let mut clauses = Vec::new();
        for first in [0, CELLS / 2] {
            let half = &solution.values()[first..][..CELLS / 2];
            let mut rivals: Vec<u8> = (0..1 << half.len()).collect();
            let truth = half.iter().rev().fold(0, |bits, value| bits << 1 | value);
            while rivals.len() > 1 {
                let cells = sample(random, half.len(), 4).into_iter();
                let clause: Vec<(usize, u8)> =
                    cells.map(|c| (c, random.random_range(0..2))).collect();
                let passes =
                    |bits: &u8| clause.iter().any(|&(cell, value)| bits >> cell & 1 == value);
                if passes(&truth) && !rivals.iter().all(passes) {
                    rivals.retain(passes);
                    clauses
                        .push(clause.iter().map(|&(c, value)| claim(first + c, value)).collect());
                }
            }
        }
        Self { clauses, known: Vec::new() }
    }
}

impl TrialState for Formula {
    type Why = usize;
    const SCALE: Scale = Scale {
        either_or: EITHER_OR,
        horizon: 8,
        either_or_tenths: 40,
        contradiction_tenths: 50,
        nested_tenths: 80,
        most_tenths: 120,
    };

    fn claim_count(&self) -> usize {
        2 * CELLS
    }

    fn undecided(&self) -> Vec<Claim> {
        (0..CELLS)
            .map(|cell| claim(cell, 1))
            .filter(|&c| !self.knows(c) && !self.knows(!c))
            .collect()
    }

    fn knows(&self, claim: Claim) -> bool {
        self.known.contains(&claim)
    }

    fn learn(&mut self, claim: Claim, follows: &mut Vec<(Claim, usize)>) {
        self.known.push(claim);
        for (number, clause) in self.clauses.iter().enumerate().filter(|c| c.1.contains(&!claim)) {
            let left: Vec<Claim> = clause.iter().copied().filter(|&c| !self.knows(!c)).collect();
            follows.extend((left.len() == 1).then(|| (left[0], number)));
        }
    }

    fn forget(&mut self, claim: Claim) {
        assert_eq!(self.known.pop(), Some(claim));
    }

    fn justify(
        &mut self,
        (claim, clause): (Claim, usize),
        _: &dyn Fn(Claim) -> bool,
        _: &Meter,
    ) -> Result<(Cause, Vec<Claim>), Stopped> {
        let grounds = self.clauses[clause].iter().filter(|&&c| c != claim).map(|&c| !c).collect();
        let (place, premises) = (vec![self.read(claim).0], Premises::default());
        let step = Step {
            technique: EITHER_OR,
            rating: Rating::default(),
            place,
            remove: vec![],
            premises,
        };
        Ok((Cause::Step(Box::new(step)), grounds))
    }

    fn read(&self, claim: Claim) -> (Candidate, bool) {
        (Candidate { cell: Cell::new(0, usize::from(claim.0 / 2)), value: claim.0 as u8 % 2 }, true)
    }
}

impl Logic for Formula {
    fn forces(&self, known: &Known, _: &Step, forced: (Candidate, bool)) -> bool {
        let is_spent = |&c: &Claim| self.read(c) == forced || known.has(self.read(c).0, false);
        self.clauses.iter().any(|clause| clause.iter().all(is_spent))
    }
}

#[test]
fn deep_proofs_are_found_and_replay() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(11);
    let mut deep = 0;
    for _ in 0..60 {
        let solution = Grid::from_fn(1, CELLS, |_| random.random_range(0..2));
        let mut formula = Formula::solved_only_by(&solution, &mut random);
        let mut meter = Budget::unlimited().start();
        let step = nested::contradiction(&mut Trail::new(&mut formula, &mut meter), &solution);
        let step = step.unwrap().expect("a false claim can always be refuted");
        assert!(formula.known.is_empty(), "every assumption is withdrawn");
        assert!(agrees(&step, &solution));
        assert!(formula.proves(&Known(solution.map(|_| Values::from_iter([0, 1]))), &step));
        deep += usize::from(step.rating.tenths() >= Formula::SCALE.nested_tenths + 5);
    }
    assert!(deep > 30, "{deep}");
}
