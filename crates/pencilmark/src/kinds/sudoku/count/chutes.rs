//! The plans of every band and stack.

use super::bit_rows::BitRows;
use super::boxes::{Digits, FULL, Fillings, Splits};
use crate::ground::lists::Lists;

/// The number of the split of each box of a chute.
pub(super) type Plan = [u16; 3];

/// With more, a chute is too loose to list.
const MOST_PLANS: usize = 6000;

/// A puzzle as its boxes and chutes. Direction 0 is across, and 1 is down.
pub(super) struct Chutes {
    boxes: Vec<Fillings>,
    /// By direction and number.
    pub(super) plans: [[Vec<Plan>; 3]; 2],
}

/// One of the six chutes.
#[derive(Clone, Copy)]
pub(super) struct Chute {
    pub(super) direction: usize,
    pub(super) number: usize,
}

impl Chutes {
    /// From the candidates of each cell of each box. `None` if they are too loose.
    pub(super) fn new(cells: &[[Digits; 9]; 9]) -> Option<Self> {
        let boxes = cells.iter().map(|&cells| Fillings::new(cells)).collect::<Option<_>>()?;
        let mut chutes = Self { boxes, plans: Default::default() };
        for (direction, number) in (0..6).map(|index| (index / 3, index % 3)) {
            let chute = Chute { direction, number };
            chutes.plans[direction][number] = plans([0, 1, 2].map(|at| chutes.splits(chute, at)))?;
        }
        Some(chutes)
    }

    pub(super) fn plans(&self, chute: Chute) -> &[Plan] {
        &self.plans[chute.direction][chute.number]
    }

    fn fillings(&self, Chute { direction, number }: Chute, place: usize) -> &Fillings {
        &self.boxes[if direction == 0 { 3 * number + place } else { 3 * place + number }]
    }

    /// The splits that the box at `place` in a chute can have along it.
    pub(super) fn splits(&self, chute: Chute, place: usize) -> &Splits {
        &self.fillings(chute, place).splits[chute.direction]
    }

    /// For each of those, the splits in the other direction that go with it.
    pub(super) fn compatible(&self, chute: Chute, place: usize) -> Lists<u16> {
        let pairs = self.fillings(chute, place).pairs.iter();
        let pairs = pairs.map(|pair| (pair[chute.direction].into(), pair[1 - chute.direction]));
        Lists::sorted(self.splits(chute, place).list.len(), pairs)
    }

    /// For each split that the box at `place` can have in the other direction, the plans of the
    /// chute that go with it.
    pub(super) fn fitting(&self, chute: Chute, place: usize) -> BitRows {
        let (fillings, plans) = (self.fillings(chute, place), self.plans(chute));
        let (along, other) = (chute.direction, 1 - chute.direction);
        let mut holders = BitRows::new(fillings.splits[along].list.len(), plans.len());
        plans.iter().enumerate().for_each(|(number, plan)| holders.set(plan[place], number));
        let mut fitting = BitRows::new(fillings.splits[other].list.len(), plans.len());
        fillings.pairs.iter().for_each(|pair| fitting.add(pair[other], holders.row(pair[along])));
        fitting
    }
}

/// Two splits that put no digit on the same line leave one split for the third box.
fn plans(splits: [&Splits; 3]) -> Option<Vec<Plan>> {
    let mut places = [0, 1, 2];
    places.sort_by_key(|&place| splits[place].list.len());
    let ([first, second, third], mut plans) = (places, Vec::new());
    let mut apart = vec![0; splits[second].list.len()];
    for (number, &one) in (0..).zip(&splits[first].list) {
        let mut count = 0;
        for (number, &other) in (0..).zip(&splits[second].list) {
            apart[count] = number;
            count += usize::from(one & other == 0);
        }
        for &other in &apart[..count] {
            let rest = FULL ^ one ^ splits[second].list[usize::from(other)];
            if let Some(last) = splits[third].find(rest) {
                let mut plan = [0; 3];
                (plan[first], plan[second], plan[third]) = (number, other, last);
                plans.push(plan);
            }
        }
        if plans.len() > MOST_PLANS {
            return None;
        }
    }
    Some(plans)
}
