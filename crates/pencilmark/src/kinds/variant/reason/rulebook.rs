//! A puzzle's constraints as parts, each of which remembers whose it is.

use std::ops::Range;

use super::part::{Part, Shape};
use crate::kinds::variant::model::{
    Automaton, CellSet, DIGITS, Digits, Model, Pair, Scope, Sum, Table,
};
use crate::{Cell, Variant};

/// A constraint with more cells than this is looked at one part at a time.
pub(super) const WIDEST: u32 = 16;

pub(super) struct Rulebook {
    pub(super) size: usize,
    /// For each cell, those that it sees by any rule.
    pub(super) peers: Vec<CellSet>,
    /// For each cell, those that it sees in its houses.
    pub(super) housemates: Vec<CellSet>,
    /// A constraint, a cell, and the further cells that the one makes the other see.
    sightings: Vec<(usize, u8, CellSet)>,
    /// Each part, after the place of its constraint in the puzzle's list.
    pub(super) parts: Vec<(usize, Part)>,
    pub(super) wholes: Vec<Whole>,
    /// The constraints that are one sum.
    pub(super) sums: Vec<(usize, Sum)>,
}

/// The parts that a player looks at as one: a constraint, or a part of a large one.
pub(super) struct Whole {
    pub(super) owner: usize,
    parts: Range<usize>,
    pub(super) cells: Vec<u8>,
    pub(super) set: CellSet,
}

/// A primitive as a constraint has left it in the model.
enum Lowered {
    Mask(Vec<u8>, Digits),
    Distinct(Scope),
    Pair(Pair),
    Table(Table),
    Sum(Sum),
    Automaton(Box<Automaton>),
}

impl Rulebook {
    /// With the constraints at some places in the puzzle's list. Each is lowered on the bare
    /// houses, so that its parts say nothing that another has said.
    pub(super) fn new(puzzle: &Variant, owners: impl IntoIterator<Item = usize>) -> Self {
        let (board, mut model) = (puzzle.board(), Model::of_houses(puzzle.square()));
        let mut book = Self {
            size: puzzle.size(),
            peers: model.peers.clone(),
            housemates: model.peers.clone(),
            sightings: Vec::new(),
            parts: Vec::new(),
            wholes: Vec::new(),
            sums: Vec::new(),
        };
        let (houses, mut lowered) = (model.houses.len(), Vec::new());
        for owner in owners {
            model.distinct_groups = Some(Vec::new());
            puzzle.constraints()[owner].rule().lower(&board, &mut model);
            model.houses.truncate(houses);
            book.take_sightings(owner, &mut model);
            if let [sum] = &model.sums[..] {
                book.sums.push((owner, sum.clone()));
            }
            lowered.push((owner, take_primitives(&mut model)));
        }
        for (owner, primitives) in lowered {
            let start = book.parts.len();
            for primitive in primitives {
                let part = book.part(primitive, &model);
                book.parts.extend((!part.cells.is_empty()).then_some((owner, part)));
            }
            book.add_wholes(owner, start..book.parts.len());
        }
        book
    }

    fn take_sightings(&mut self, owner: usize, model: &mut Model) {
        for (cell, (peers, &housemates)) in model.peers.iter_mut().zip(&self.housemates).enumerate()
        {
            let added = *peers - housemates;
            if !added.is_empty() {
                self.sightings.push((owner, cell as u8, added));
                self.peers[cell] |= added;
                *peers = housemates;
            }
        }
    }

    fn part(&self, primitive: Lowered, model: &Model) -> Part {
        match primitive {
            Lowered::Mask(cells, digits) => Part::new(cells, Shape::Mask(digits)),
            Lowered::Distinct(cells) => {
                let held = if cells.len() == self.size { model.all_digits() } else { 0 };
                Part::new(cells.to_vec(), Shape::Distinct(held))
            }
            Lowered::Pair(Pair { cells, mut partners, step, .. }) => {
                if self.sees(cells[0], cells[1]) {
                    partners.iter_mut().zip(DIGITS).for_each(|(partners, own)| *partners &= !own);
                }
                Part::new(cells.to_vec(), Shape::Pair { partners, rises: step.is_some() })
            }
            Lowered::Table(Table { scope, blocks, uniform, .. }) => {
                let blocks = &model.blocks[blocks];
                let sets = || blocks.iter().flatten().copied().filter(|&set| set != 0).collect();
                let shape =
                    if uniform { Shape::Sets(sets()) } else { Shape::Rows(blocks.to_vec()) };
                Part::new(scope.to_vec(), shape)
            }
            Lowered::Sum(sum) => Part::of_sum(&sum, &self.peers, self.size),
            Lowered::Automaton(it) => Part::new(it.cells.clone(), Shape::Automaton(it)),
        }
    }

    fn add_wholes(&mut self, owner: usize, parts: Range<usize>) {
        let whole = |parts: Range<usize>| {
            let all = self.parts[parts.clone()].iter();
            let set = all.fold(CellSet::default(), |set, (_, part)| set | part.set);
            Whole { owner, parts, cells: set.iter().collect(), set }
        };
        match whole(parts.clone()) {
            all if all.set.len() > WIDEST => self.wholes.extend(parts.map(|at| whole(at..at + 1))),
            all => self.wholes.extend((!parts.is_empty()).then_some(all)),
        }
    }

    pub(super) fn parts_of(&self, whole: &Whole) -> impl Iterator<Item = &Part> + Clone + use<'_> {
        self.parts[whole.parts.clone()].iter().map(|(_, part)| part)
    }

    pub(super) fn sees(&self, a: u8, b: u8) -> bool {
        self.peers[usize::from(a)].contains(b)
    }

    /// The cells that `cell` sees only because of a constraint.
    pub(super) fn added_peers(&self, cell: u8) -> CellSet {
        self.peers[usize::from(cell)] - self.housemates[usize::from(cell)]
    }

    /// The constraints that make two cells see each other, if no house does.
    pub(super) fn linking(&self, a: u8, b: u8) -> impl Iterator<Item = usize> + Clone {
        let sightings = if self.added_peers(a).contains(b) { &self.sightings[..] } else { &[] };
        sightings.iter().filter(move |it| it.1 == a && it.2.contains(b)).map(|it| it.0)
    }

    /// Adds a constraint that makes two cells see each other, unless a house or one of `named` does.
    pub(super) fn name_link(&self, a: u8, b: u8, named: &mut Vec<usize>) {
        if !self.linking(a, b).any(|owner| named.contains(&owner)) {
            named.extend(self.linking(a, b).next());
        }
    }

    pub(super) fn cell(&self, number: u8) -> Cell {
        Cell::from_index(number.into(), self.size)
    }

    pub(super) fn number(&self, cell: Cell) -> u8 {
        cell.index(self.size) as u8
    }
}

/// Empties the model of what one constraint has put in it.
fn take_primitives(model: &mut Model) -> Vec<Lowered> {
    let (all, mut taken) = (model.all_digits(), Vec::new());
    while let Some(&digits) = model.allowed.iter().find(|&&digits| digits != all) {
        let alike = (0..model.allowed.len()).filter(|&cell| model.allowed[cell] == digits);
        let cells: Vec<u8> = alike.map(|cell| cell as u8).collect();
        cells.iter().for_each(|&cell| model.allowed[usize::from(cell)] = all);
        taken.push(Lowered::Mask(cells, digits));
    }
    taken.extend(model.pairs.drain(..).map(Lowered::Pair));
    taken.extend(model.tables.drain(..).map(Lowered::Table));
    taken.extend(model.sums.drain(..).map(Lowered::Sum));
    taken.extend(model.automata.drain(..).map(Box::new).map(Lowered::Automaton));
    // Beside any other primitive, it is enough that the cells see one another.
    if taken.is_empty() {
        taken.extend(model.distinct_groups.take().into_iter().flatten().map(Lowered::Distinct));
    }
    taken
}
