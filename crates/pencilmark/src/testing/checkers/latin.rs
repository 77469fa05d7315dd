//! Replays steps from their premises alone. It is slow and plain, and shares nothing with the
//! finders: a pattern is checked by trying every way to satisfy the facts that it names.

use std::collections::BTreeSet;

use crate::ground::grid::cells;
use crate::shared::reason::Marks;
use crate::{Candidate, Cell, Grid, House, Step};

// Each by size, from two.
const NAKED_SUBSETS: [&str; 3] = ["naked-pair", "naked-triple", "naked-quad"];
const HIDDEN_SUBSETS: [&str; 3] = ["hidden-pair", "hidden-triple", "hidden-quad"];
const FISH: [&str; 3] = ["x-wing", "swordfish", "jellyfish"];

/// Passed, or why not.
pub(crate) type Checked = Result<(), String>;

/// Candidates of which one must be true.
pub(crate) type Truth = Vec<Candidate>;

/// Fails with the text of a condition that does not hold.
macro_rules! ensure {
    ($condition:expr) => {
        if !$condition {
            return Err(stringify!($condition).to_owned());
        }
    };
}
pub(crate) use ensure;

/// A board with its pencil marks, on which steps are checked.
#[derive(Clone)]
pub(crate) struct Checker {
    pub(crate) houses: Vec<(House, Vec<Cell>)>,
    pub(crate) entries: Grid,
    /// The entries that were printed on the puzzle. Unless it is told, it takes all to have been.
    pub(crate) givens: Grid,
    pub(crate) open: BTreeSet<Candidate>,
    /// The houses that each cell is in, in reading order.
    houses_of: Vec<Vec<House>>,
}

impl Checker {
    pub(crate) fn new(houses: Vec<(House, Vec<Cell>)>, marks: &Marks) -> Self {
        let size = marks.entries.columns();
        let of_cell = |cell| houses.iter().filter(|h| h.1.contains(&cell)).map(|h| h.0).collect();
        let houses_of = cells(size, size).map(of_cell).collect();
        let all = cells(size, size)
            .flat_map(|cell| (1..=size as u8).map(move |value| Candidate { cell, value }));
        let open = all.filter(|c| !marks.struck[c.cell].contains(c.value)).collect();
        let (entries, givens) = (Grid::filled(size, size, 0), marks.entries.clone());
        let mut checker = Self { houses, entries, givens, open, houses_of };
        for (cell, value) in marks.entries.iter().filter(|&(_, value)| value != 0) {
            checker.place(Candidate { cell, value });
        }
        checker
    }

    pub(crate) fn place(&mut self, entry: Candidate) {
        self.entries.set(entry.cell, entry.value);
        let mut gone = self.in_cell(entry.cell);
        for &house in self.houses_of(entry.cell) {
            gone.extend(self.in_house(house, entry.value));
        }
        self.strike(&gone);
    }

    pub(crate) fn strike(&mut self, candidates: &[Candidate]) {
        for candidate in candidates {
            self.open.remove(candidate);
        }
    }

    pub(crate) fn apply(&mut self, step: &Step) {
        self.strike(&step.remove);
        step.place.iter().for_each(|&entry| self.place(entry));
    }

    pub(crate) fn houses_of(&self, cell: Cell) -> &[House] {
        &self.houses_of[cell.index(self.entries.columns())]
    }

    pub(crate) fn cells_of(&self, house: House) -> &[Cell] {
        self.houses.iter().find(|(name, _)| *name == house).map_or(&[], |(_, cells)| cells)
    }

    pub(crate) fn in_cell(&self, cell: Cell) -> Truth {
        let [low, high] = [0, u8::MAX].map(|value| Candidate { cell, value });
        self.open.range(low..=high).copied().collect()
    }

    pub(crate) fn in_house(&self, house: House, value: u8) -> Truth {
        let all = self.cells_of(house).iter().map(|&cell| Candidate { cell, value });
        all.filter(|candidate| self.open.contains(candidate)).collect()
    }

    /// Whether the two cannot both be true.
    pub(crate) fn clash(&self, a: Candidate, b: Candidate) -> bool {
        let share_house =
            || self.houses_of(a.cell).iter().any(|house| self.houses_of(b.cell).contains(house));
        a != b && (a.cell == b.cell || a.value == b.value && share_house())
    }

    /// Whether one candidate can be picked from each truth, with no clash among them or `picked`.
    pub(crate) fn can_pick(&self, truths: &[Truth], picked: &mut Vec<Candidate>) -> bool {
        let Some((truth, rest)) = truths.split_first() else { return true };
        truth.iter().any(|&choice| {
            let fits = picked.iter().all(|&other| !self.clash(choice, other));
            picked.push(choice);
            let done = fits && self.can_pick(rest, picked);
            picked.pop();
            done
        })
    }

    /// Checks that all that a step concludes follows from `truths`.
    pub(crate) fn follows(&self, step: &Step, truths: &[Truth]) -> Checked {
        // An empty truth, as of a value that is already placed, would prove anything.
        ensure!(truths.iter().all(|truth| !truth.is_empty()));
        for &victim in &step.remove {
            ensure!(!self.can_pick(truths, &mut vec![victim]));
        }
        for entry in &step.place {
            let without = |truth: &Truth| truth.iter().copied().filter(|c| c != entry).collect();
            ensure!(
                !self.can_pick(&truths.iter().map(without).collect::<Vec<_>>(), &mut Vec::new())
            );
        }
        Ok(())
    }

    /// Checks that a step changes something, and names only candidates that are on the board.
    pub(crate) fn changes_the_board(&self, step: &Step) -> Checked {
        ensure!(step.place.len() + step.remove.len() > 0);
        ensure!(
            step.place.iter().chain(&step.remove).all(|candidate| self.open.contains(candidate))
        );
        Ok(())
    }

    /// Checks a step by a technique that any Latin square has, and refuses any other.
    pub(crate) fn check(&self, step: &Step) -> Checked {
        self.changes_the_board(step)?;
        match step.technique.name() {
            "full-house" | "hidden-single" => self.hidden_single(step),
            "naked-single" => self.naked_single(step),
            _ if !step.premises.chains.is_empty() => self.chains(step),
            technique => self.follows(step, &self.truths_of_set(step, technique)?),
        }
    }

    fn hidden_single(&self, step: &Step) -> Checked {
        let (premises, entry) = (&step.premises, step.place[0]);
        let house = premises.houses[0];
        let empty = self.cells_of(house).iter().filter(|&&cell| self.entries[cell] == 0);
        ensure!((empty.clone().count() == 1) == (step.technique.name() == "full-house"));
        self.are_entered(step)?;
        for cell in empty {
            let is_covered =
                premises.covers.iter().any(|cover| self.houses_of(*cell).contains(cover));
            ensure!(is_covered || premises.cells.contains(cell));
        }
        ensure!(premises.candidates.iter().all(|seen| seen.value == entry.value));
        self.follows(step, &[self.in_house(house, entry.value)])
    }

    fn naked_single(&self, step: &Step) -> Checked {
        let cell = step.premises.cells[0];
        self.are_entered(step)?;
        ensure!(step.premises.covers.iter().all(|cover| self.houses_of(cell).contains(cover)));
        self.follows(step, &[self.in_cell(cell)])
    }

    /// The candidates that a single cites are entries, and each of its covers has one.
    fn are_entered(&self, step: &Step) -> Checked {
        let cited = &step.premises.candidates;
        ensure!(cited.iter().all(|entry| self.entries[entry.cell] == entry.value));
        for cover in &step.premises.covers {
            ensure!(cited.iter().any(|entry| self.houses_of(entry.cell).contains(cover)));
        }
        Ok(())
    }

    /// What locked candidates, a subset or a fish rest on, once its shape is checked.
    pub(crate) fn truths_of_set(&self, step: &Step, technique: &str) -> Result<Vec<Truth>, String> {
        let premises = &step.premises;
        let values: BTreeSet<u8> =
            premises.candidates.iter().map(|candidate| candidate.value).collect();
        let size =
            |family: [_; 3]| family.iter().position(|&one| one == technique).map(|place| place + 2);
        let (house, value) = (premises.houses[0], premises.candidates[0].value);
        let truths: Vec<Truth> = if let Some(size) = size(NAKED_SUBSETS) {
            ensure!(premises.cells.len() == size && values.len() == size);
            ensure!(premises.cells.iter().all(|&cell| self.houses_of(cell).contains(&house)));
            premises.cells.iter().map(|&cell| self.in_cell(cell)).collect()
        } else if let Some(size) = size(HIDDEN_SUBSETS) {
            ensure!(premises.cells.len() == size && values.len() == size);
            values.iter().map(|&value| self.in_house(house, value)).collect()
        } else {
            let size = size(FISH).or(matches!(technique, "pointing" | "claiming").then_some(1));
            ensure!(size == Some(premises.covers.len()) && values.len() == 1);
            let bases = &premises.houses[..premises.covers.len()];
            let truths: Vec<_> = bases.iter().map(|&base| self.in_house(base, value)).collect();
            let is_covered =
                |c: &Candidate| premises.covers.iter().any(|h| self.houses_of(c.cell).contains(h));
            ensure!(truths.iter().flatten().chain(&step.remove).all(is_covered));
            truths
        };
        Ok(truths)
    }
}
