//! A model as clauses, for the learner.

use crate::kinds::variant::model::{
    CellSet, Digits, Model, Pair, Table, each_digit, only, smallest,
};
use crate::shared::search::learner::{Formula, Literal};

/// The first variables say that a cell holds a digit, cell by cell.
#[derive(Clone, Copy)]
pub(super) struct Variables {
    pub(super) size: usize,
}

impl Variables {
    #[inline]
    pub(super) fn holds(self, cell: u8, digit: u32) -> Literal {
        Literal::positive(usize::from(cell) * self.size + digit as usize - 1)
    }

    pub(super) fn holds_any(self, cell: u8, digits: Digits) -> impl Iterator<Item = Literal> {
        each_digit(digits).map(move |digit| self.holds(cell, digit))
    }
}

struct Encoder<'a> {
    model: &'a Model,
    it: Variables,
    formula: Formula,
    /// For each cell that needs them, the literals that say it is at least 2, 3 and so on.
    ladders: Vec<Vec<Literal>>,
}

/// All but the sums and the automata.
pub(super) fn formula(model: &Model) -> Formula {
    let (it, cells) = (Variables { size: model.size }, model.allowed.len());
    let mut formula = Formula::default();
    (0..cells * model.size).for_each(|_| _ = formula.variable());
    let mut encoder = Encoder { model, it, formula, ladders: vec![Vec::new(); cells] };
    encoder.square();
    model.pairs.iter().for_each(|pair| encoder.pair(pair));
    for table in &model.tables {
        if table.uniform { encoder.digit_sets(table) } else { encoder.table(table) }
    }
    encoder.formula
}

impl Encoder<'_> {
    fn square(&mut self) {
        let Self { model, it, formula, .. } = self;
        let all = model.all_digits();
        let mut housemates = vec![CellSet::default(); model.allowed.len()];
        for house in &model.houses {
            for digit in each_digit(all) {
                formula.exactly_one(
                    &house.iter().map(|&cell| it.holds(cell, digit)).collect::<Vec<_>>(),
                );
            }
            house.iter().for_each(|&cell| housemates[usize::from(cell)] |= CellSet::of(house));
        }
        for (cell, &allowed) in (0..=u8::MAX).zip(&model.allowed) {
            formula.exactly_one(&it.holds_any(cell, all).collect::<Vec<_>>());
            it.holds_any(cell, all & !allowed).for_each(|literal| formula.clause([!literal]));
            let others = model.peers[usize::from(cell)] - housemates[usize::from(cell)];
            for other in others.iter().filter(|&other| other < cell) {
                for digit in each_digit(allowed & model.allowed[usize::from(other)]) {
                    formula.at_most_one([it.holds(cell, digit), it.holds(other, digit)]);
                }
            }
        }
    }

    /// The literal that says the cell is at least `digit`, which is from 2 to the size.
    fn at_least(&mut self, cell: u8, digit: u32) -> Literal {
        let Self { it, formula, ladders, .. } = self;
        let ladder = &mut ladders[usize::from(cell)];
        if ladder.is_empty() {
            ladder.extend((1..it.size).map(|_| formula.variable()));
            for at in 0..it.size {
                let (holds, rung) =
                    (it.holds(cell, at as u32 + 1), at.checked_sub(1).map(|at| ladder[at]));
                let ends = rung.into_iter().chain(ladder.get(at).map(|&next| !next));
                ends.clone().for_each(|end| formula.clause([!holds, end]));
                formula.clause(ends.map(|end| !end).chain([holds]));
                rung.zip(ladder.get(at))
                    .into_iter()
                    .for_each(|(rung, &next)| formula.clause([!next, rung]));
            }
        }
        ladder[digit as usize - 2]
    }

    /// Each digit of either cell needs one of its partners in the other.
    fn pair(&mut self, pair: &Pair) {
        let (all, [a, b]) = (self.model.all_digits(), pair.cells);
        let forward = |digit: u32| pair.partners[digit as usize - 1];
        let backward = |digit: u32| {
            each_digit(all).filter(|&it| forward(it) & only(digit) != 0).map(only).sum()
        };
        self.supports([a, b], &forward);
        self.supports([b, a], &backward);
    }

    fn supports(&mut self, [cell, other]: [u8; 2], partners: &dyn Fn(u32) -> Digits) {
        let (it, all) = (self.it, self.model.all_digits());
        let mut onward = 0;
        for digit in (1..=it.size as u32).rev() {
            let (holds, digits) = (it.holds(cell, digit), partners(digit));
            if (all & !digits).count_ones() <= 3 {
                it.holds_any(other, all & !digits)
                    .for_each(|it| self.formula.clause([!holds, !it]));
            } else {
                self.formula.clause(it.holds_any(other, digits).chain([!holds]));
            }
            // If one cell rises with the other, bounds make shorter proofs than digits do.
            let before = onward;
            onward |= digits;
            if digit > 1
                && onward != before
                && onward & 1 == 0
                && onward == all & !0 << onward.trailing_zeros()
            {
                let clause = [!self.at_least(cell, digit), self.at_least(other, smallest(onward))];
                self.formula.clause(clause);
            }
        }
    }

    /// A variable for each set, and one for each digit that says it is among the cells.
    fn digit_sets(&mut self, table: &Table) {
        let Self { model, it, formula, .. } = self;
        let sets =
            model.blocks[table.blocks.clone()].as_flattened().iter().filter(|&&set| set != 0);
        let sets: Vec<(Digits, Literal)> = sets.map(|&set| (set, formula.variable())).collect();
        formula.exactly_one(&sets.iter().map(|&(_, chosen)| chosen).collect::<Vec<_>>());
        for digit in each_digit(model.all_digits()) {
            let absent = formula.variable();
            let places = table.scope.iter().map(|&cell| it.holds(cell, digit));
            formula.exactly_one(&places.chain([absent]).collect::<Vec<_>>());
            for (is_in, fact) in [(true, !absent), (false, absent)] {
                let agreeing = sets.iter().filter(|&&(set, _)| (set & only(digit) != 0) == is_in);
                agreeing.clone().for_each(|&(_, chosen)| formula.clause([!chosen, fact]));
                formula.clause(agreeing.map(|&(_, chosen)| chosen).chain([!fact]));
            }
        }
        for &(set, chosen) in &sets {
            for &cell in table.scope.iter() {
                formula.clause(it.holds_any(cell, set).chain([!chosen]));
            }
        }
    }

    /// A variable for each row, which is true just when the cells fit it.
    fn table(&mut self, table: &Table) {
        let Self { model, it, formula, .. } = self;
        let (all, mut rows) = (model.all_digits(), Vec::new());
        for block in model.blocks[table.blocks.clone()].chunks(1 + table.scope.len()) {
            for lane in (0..16).filter(|&lane| block[1][lane] != 0) {
                let fits = formula.variable();
                let cells = table.scope.iter().zip(&block[1..]);
                let misfits =
                    cells.flat_map(|(&cell, allows)| it.holds_any(cell, all & !allows[lane]));
                let misfits: Vec<Literal> = misfits.collect();
                misfits.iter().for_each(|&misfit| formula.clause([!fits, !misfit]));
                formula.clause(misfits.into_iter().chain([fits]));
                rows.push((fits, &block[1..], lane));
            }
        }
        for (at, &cell) in table.scope.iter().enumerate() {
            for digit in each_digit(all) {
                let allowing =
                    rows.iter().filter(|(_, cells, lane)| cells[at][*lane] & only(digit) != 0);
                formula.clause(allowing.map(|row| row.0).chain([!it.holds(cell, digit)]));
            }
        }
    }
}
