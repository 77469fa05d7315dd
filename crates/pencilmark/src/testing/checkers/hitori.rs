//! Checks a step by trying every colouring of the cells that it names, on a board where nothing
//! is known but its premises.

use super::replay::{Known, Logic};
use crate::{Candidate, Cell, Grid, Hitori, Step};

impl Logic for Hitori {
    fn forces(
        &self,
        known: &Known,
        step: &Step,
        (Candidate { cell, value }, holds): (Candidate, bool),
    ) -> bool {
        let premises = &step.premises;
        let mut facts = premises.candidates.clone();
        facts.push(Candidate { cell, value: value ^ u8::from(holds) });
        let bans_spare = step.technique.name() == "no-twin";
        premises.candidates.iter().all(|&premise| known.has(premise, true))
            && !self.can_be_coloured(&mut facts, &premises.cells, bans_spare)
    }
}

impl Hitori {
    fn can_be_coloured(&self, facts: &mut Vec<Candidate>, free: &[Cell], bans_spare: bool) -> bool {
        if facts.iter().any(|&a| facts.iter().any(|&b| self.clash(a, b))) {
            return false;
        }
        let Some((&cell, rest)) = free.split_first() else {
            let shaded = facts.iter().filter(|fact| fact.value == Self::SHADED);
            let shaded: Vec<Cell> = shaded.map(|fact| fact.cell).collect();
            let is_needed = |&cell: &Cell| {
                self.grid()
                    .iter()
                    .any(|(twin, _)| self.repeat(cell, twin) && !shaded.contains(&twin))
            };
            return !self.is_split(&shaded) && (!bans_spare || shaded.iter().all(is_needed));
        };
        [Self::WHITE, Self::SHADED].into_iter().any(|value| {
            facts.push(Candidate { cell, value });
            let can = self.can_be_coloured(facts, rest, bans_spare);
            facts.pop();
            can
        })
    }

    fn repeat(&self, a: Cell, b: Cell) -> bool {
        let in_line = (a.row() == b.row()) != (a.column() == b.column());
        in_line && self.grid()[a] == self.grid()[b] && self.grid()[a] != 0
    }

    fn clash(&self, a: Candidate, b: Candidate) -> bool {
        match (a.value, b.value) {
            (Self::WHITE, Self::WHITE) => self.repeat(a.cell, b.cell),
            (Self::SHADED, Self::SHADED) => sides(a.cell).contains(&b.cell),
            _ => a.cell == b.cell,
        }
    }

    /// Whether the neighbours of the shaded cells, which are white, cannot all be joined.
    fn is_split(&self, shaded: &[Cell]) -> bool {
        let mut unreached: Grid<bool> = self.grid().map(|_| true);
        shaded.iter().for_each(|&cell| unreached.set(cell, false));
        let mut whites =
            shaded.iter().copied().flat_map(sides).filter(|&c| self.grid().get(c).is_some());
        let mut frontier: Vec<Cell> = whites.next().into_iter().collect();
        while let Some(cell) = frontier.pop() {
            if unreached.get(cell) == Some(true) {
                unreached.set(cell, false);
                frontier.extend(sides(cell));
            }
        }
        whites.any(|cell| unreached[cell])
    }
}

fn sides(cell: Cell) -> [Cell; 4] {
    let moved = |(down, right)| {
        Cell::new(cell.row().wrapping_add_signed(down), cell.column().wrapping_add_signed(right))
    };
    [(-1, 0), (1, 0), (0, -1), (0, 1)].map(moved)
}
