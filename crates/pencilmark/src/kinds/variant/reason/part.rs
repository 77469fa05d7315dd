//! One primitive of a constraint, and what it says at a glance.

use std::borrow::Cow;

use super::pencil::Pencil;
use super::total::Total;
use crate::kinds::variant::model::{
    Automaton, CellSet, Digits, Lanes, Sum, each_digit, is_single, only, sets_adding_to,
};

/// A rule on some cells.
pub(super) struct Part {
    /// In the order that its shape reads them, in which a cell may come twice.
    pub(super) cells: Vec<u8>,
    pub(super) set: CellSet,
    pub(super) shape: Shape,
}

pub(super) enum Shape {
    /// Each cell has one of these digits.
    Mask(Digits),
    /// The cells differ, and these digits are among them.
    Distinct(Digits),
    /// For each digit of the first cell, the digits that the second may have.
    Pair {
        partners: Lanes,
        rises: bool,
    },
    /// The cells differ, and their digits are one of these sets.
    Sets(Cow<'static, [Digits]>),
    /// The blocks of a table that is not uniform.
    Rows(Vec<Lanes>),
    Total(Total),
    Automaton(Box<Automaton>),
}

impl Part {
    pub(super) fn new(cells: Vec<u8>, shape: Shape) -> Self {
        Self { set: CellSet::of(&cells), cells, shape }
    }

    /// A plain sum of cells that see one another is a list of sets, as a player has it.
    pub(super) fn of_sum(sum: &Sum, peers: &[CellSet], size: usize) -> Self {
        let cells: Vec<u8> = sum.terms.iter().map(|term| term.cell).collect();
        let set = CellSet::of(&cells);
        let sees_the_rest = |cell: u8| set - peers[usize::from(cell)] == CellSet::only(cell);
        let shape = match sum.terms.iter().all(|it| it.weight == 1 && sees_the_rest(it.cell)) {
            true => Shape::Sets(sets_adding_to(size, cells.len(), sum.total.into()).into()),
            false => Shape::Total(Total::new(sum, peers)),
        };
        Self { cells, set, shape }
    }

    /// About how much work it is to narrow it.
    pub(super) fn cost(&self) -> usize {
        match &self.shape {
            Shape::Mask(_) | Shape::Distinct(_) | Shape::Pair { .. } => self.cells.len(),
            Shape::Sets(sets) => self.cells.len() + sets.len(),
            Shape::Rows(blocks) => self.cells.len() + blocks.len(),
            Shape::Total(_) => 4 * self.cells.len(),
            Shape::Automaton(automaton) => self.cells.len() * automaton.accepting.len() / 4 + 1,
        }
    }

    /// Drops digits that it cannot use, and gives digits that it must hold. `None` if it cannot be
    /// met. That is always found once its cells have a digit each, and none that see each other
    /// have the same.
    pub(super) fn narrow(&self, pencil: &mut Pencil) -> Option<Digits> {
        let cells = &self.cells[..];
        let is_alive = |pencil: &Pencil| cells.iter().all(|&cell| pencil[cell] != 0).then_some(());
        is_alive(pencil)?;
        let held = match &self.shape {
            Shape::Mask(digits) => keep(cells, *digits, pencil),
            Shape::Distinct(held) => {
                (pencil.any_of(cells).count_ones() as usize >= cells.len()).then_some(*held)?
            }
            Shape::Pair { partners, .. } => narrow_pair([cells[0], cells[1]], partners, pencil),
            Shape::Sets(sets) => {
                let both = |(any, all), set| (any | set, all & set);
                let (any, all) = fitting(sets, cells, pencil).fold((0, Digits::MAX), both);
                keep(cells, any, pencil) | all
            }
            Shape::Rows(blocks) => narrow_rows(cells, blocks, pencil),
            Shape::Total(total) => total.narrow(pencil).map(|()| 0)?,
            Shape::Automaton(automaton) => narrow_automaton(automaton, pencil),
        };
        is_alive(pencil).map(|()| held)
    }

    /// Narrows it, and gives each digit that it must hold to the only cell that can take it.
    pub(super) fn tighten(&self, pencil: &mut Pencil) -> Option<()> {
        let held = self.narrow(pencil)?;
        let (mut once, mut twice) = (0, 0);
        for &cell in &self.cells {
            (once, twice) = (once | pencil[cell], twice | once & pencil[cell]);
        }
        for &cell in &self.cells {
            match pencil[cell] & held & !twice {
                0 => {}
                lone => pencil[cell] = is_single(lone).then_some(lone)?,
            }
        }
        (held & !once == 0).then_some(())
    }
}

/// The sets that have a digit for each cell, and a cell for each digit.
pub(super) fn fitting(
    sets: &[Digits],
    cells: &[u8],
    pencil: &Pencil,
) -> impl Iterator<Item = Digits> {
    let any = pencil.any_of(cells);
    let fits = move |set: &Digits| set & !any == 0 && cells.iter().all(|&it| pencil[it] & set != 0);
    sets.iter().copied().filter(fits)
}

// Each of these gives the digits that it finds must be held.

fn keep(cells: &[u8], digits: Digits, pencil: &mut Pencil) -> Digits {
    cells.iter().for_each(|&cell| pencil[cell] &= digits);
    0
}

fn narrow_pair([a, b]: [u8; 2], partners: &Lanes, pencil: &mut Pencil) -> Digits {
    let (mut first, mut second, mut held) = (0, 0, Digits::MAX);
    for digit in each_digit(pencil[a]) {
        let fit = partners[digit as usize - 1] & pencil[b];
        if fit != 0 {
            (first, second) = (first | only(digit), second | fit);
            held &= only(digit) | if is_single(fit) { fit } else { 0 };
        }
    }
    (pencil[a], pencil[b]) = (first, second);
    held
}

fn narrow_rows(cells: &[u8], blocks: &[Lanes], pencil: &mut Pencil) -> Digits {
    let (mut used, mut held) = (Lanes::default(), Digits::MAX);
    for block in blocks.chunks(1 + cells.len()) {
        let mut fits = [Digits::MAX; 16];
        for (&cell, allows) in cells.iter().zip(&block[1..]) {
            let digits = pencil[cell];
            for lane in 0..16 {
                fits[lane] &= if allows[lane] & digits == 0 { 0 } else { Digits::MAX };
            }
        }
        if fits == [0; 16] {
            continue;
        }
        held = (0..16).fold(held, |held, lane| held & (block[0][lane] | !fits[lane]));
        for (used, allows) in used.iter_mut().zip(&block[1..]) {
            *used = (0..16).fold(*used, |used, lane| used | allows[lane] & fits[lane]);
        }
    }
    cells.iter().zip(used).for_each(|(&cell, used)| pencil[cell] &= used);
    held
}

/// Keeps the digits that lie on a path from a start to an accepting state.
fn narrow_automaton(automaton: &Automaton, pencil: &mut Pencil) -> Digits {
    let Automaton { cells, starts, accepting, edges, .. } = automaton;
    let states = accepting.len();
    // For each number of cells read, the states that are on such a path.
    let mut alive = vec![false; (cells.len() + 1) * states];
    alive[..*starts].fill(true);
    for (at, &cell) in cells.iter().enumerate() {
        let (here, next) = alive[at * states..].split_at_mut(states);
        for &(to, digits) in (0..states).filter(|&it| here[it]).flat_map(|it| edges.get(it)) {
            next[to as usize] |= digits & pencil[cell] != 0;
        }
    }
    let ends = alive[cells.len() * states..].iter_mut();
    ends.zip(accepting).for_each(|(alive, accepts)| *alive &= accepts);
    for (at, &cell) in cells.iter().enumerate().rev() {
        let ((here, next), mut used) = (alive[at * states..].split_at_mut(states), 0);
        for (state, alive) in here.iter_mut().enumerate().filter(|(_, alive)| **alive) {
            let onward = edges.get(state).iter().filter(|edge| next[edge.0 as usize]);
            let fit = onward.fold(0, |digits, edge| digits | edge.1) & pencil[cell];
            (*alive, used) = (fit != 0, used | fit);
        }
        pencil[cell] = used;
    }
    0
}
