//! The board on which trial and error is made. Its simple rules are naked and hidden singles.

use crate::ground::budget::{Meter, Stopped};
use crate::shared::latin::reason::CandidateGrid;
use crate::shared::reason::trial::{Claim, EITHER_OR, Scale, TrialState};
use crate::{Candidate, Cause, Cell, Values};

/// The house, or with `None` the cell, in which only one candidate is true.
type Unit = Option<u8>;

pub(super) struct Cases<'a> {
    /// The board before any supposition.
    start: &'a CandidateGrid,
    /// The same, less the candidates that are taken to be false.
    board: CandidateGrid,
    /// For each cell, the values that are taken to be true.
    held: Vec<Values>,
}

impl<'a> Cases<'a> {
    pub(super) fn new(start: &'a CandidateGrid) -> Self {
        Self { start, board: start.clone(), held: vec![Values::NONE; start.size().pow(2)] }
    }

    /// The claim that a candidate is true.
    fn claim(&self, Candidate { cell, value }: Candidate) -> Claim {
        let size = self.board.size();
        Claim((2 * (cell.index(size) * size + usize::from(value) - 1) + 1) as u16)
    }

    /// Passes to `visit` the candidates on `board` that share a unit with one.
    fn each_rival(board: &CandidateGrid, of: Candidate, unit: Unit, visit: impl FnMut(Candidate)) {
        match unit {
            Some(house) => {
                board.spots(house.into(), of.value).filter(|&it| it != of).for_each(visit)
            }
            None => {
                let values = (board.candidates(of.cell) - Values::only(of.value)).iter();
                values.map(|value| Candidate { value, ..of }).for_each(visit);
            }
        }
    }

    fn units(&self, cell: Cell) -> impl Iterator<Item = Unit> + use<'a> {
        let houses = self.start.geometry().memberships(cell).iter();
        std::iter::once(None).chain(houses.map(|membership| Some(membership.house)))
    }
}

impl TrialState for Cases<'_> {
    type Why = Unit;

    /// These rate only the arguments inside a proof. Chains have found any either-or already.
    const SCALE: Scale = Scale {
        either_or: EITHER_OR,
        horizon: 0,
        either_or_tenths: 85,
        contradiction_tenths: 85,
        nested_tenths: 105,
        most_tenths: 130,
    };

    fn claim_count(&self) -> usize {
        2 * self.board.size().pow(3)
    }

    fn undecided(&self) -> Vec<Claim> {
        let of_cell = |(cell, values): (Cell, Values)| {
            let open = values - self.held[cell.index(self.board.size())];
            open.iter().map(move |value| self.claim(Candidate { cell, value }))
        };
        self.board.open_cells().flat_map(of_cell).collect()
    }

    fn knows(&self, claim: Claim) -> bool {
        match self.read(claim) {
            (Candidate { cell, value }, true) => {
                self.held[cell.index(self.board.size())].contains(value)
            }
            (Candidate { cell, value }, false) => !self.board.candidates(cell).contains(value),
        }
    }

    fn learn(&mut self, claim: Claim, follows: &mut Vec<(Claim, Unit)>) {
        let (candidate @ Candidate { cell, value }, holds) = self.read(claim);
        if holds {
            self.held[cell.index(self.board.size())].0 |= 1 << value;
        } else {
            self.board.remove(candidate);
        }
        for unit in self.units(cell) {
            let left = unit
                .map_or(self.board.candidates(cell).0, |it| self.board.places(it.into(), value));
            if holds || left.is_power_of_two() {
                Self::each_rival(&self.board, candidate, unit, |rival| {
                    follows
                        .push((if holds { !self.claim(rival) } else { self.claim(rival) }, unit));
                });
            }
        }
    }

    fn forget(&mut self, claim: Claim) {
        match self.read(claim) {
            (Candidate { cell, value }, true) => {
                self.held[cell.index(self.board.size())].0 &= !(1 << value)
            }
            (candidate, false) => self.board.restore(candidate),
        }
    }

    /// A single needs all its rivals to be false, and an elimination needs one of them to be true.
    fn justify(
        &mut self,
        (claim, unit): (Claim, Unit),
        _: &dyn Fn(Claim) -> bool,
        _: &Meter,
    ) -> Result<(Cause, Vec<Claim>), Stopped> {
        let ((candidate, holds), mut grounds) = (self.read(claim), Vec::new());
        Self::each_rival(self.start, candidate, unit, |rival| match self.claim(rival) {
            rival if holds => grounds.push(!rival),
            rival => grounds.extend((grounds.is_empty() && self.knows(rival)).then_some(rival)),
        });
        let house = unit.map(|house| self.start.geometry().name(house.into()));
        Ok((house.map_or(Cause::Cell, Cause::House), grounds))
    }

    fn read(&self, claim: Claim) -> (Candidate, bool) {
        let (size, number) = (self.board.size(), usize::from(claim.0 / 2));
        let (cell, value) = (Cell::from_index(number / size, size), (number % size) as u8 + 1);
        (Candidate { cell, value }, claim.0 % 2 == 1)
    }
}
