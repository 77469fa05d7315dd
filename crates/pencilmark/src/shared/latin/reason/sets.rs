//! Subsets and fish. Think of the candidates as a cube of rows, columns and values: all of these
//! are the same argument, made in different planes of that cube.
//!
//! In a plane, each *key* takes exactly one *spot*, and no spot is taken twice. So if N keys have
//! only N spots between them, they take them all, and no other key can have one.
//!
//! | Plane | Keys | Spots |
//! |---|---|---|
//! | Naked subset | a house's cells | values |
//! | Hidden subset | values | a house's cells |
//! | Fish | rows, or columns | where one value stands along them |

use std::ops::ControlFlow;

use super::wording::{concluding, houses, values_of};
use super::{CandidateGrid, Pattern, Visitor};
use crate::Step;
use crate::ground::values::ones;
use crate::ground::words::list;
use crate::shared::reason::{Basis, Family};
use crate::{Candidate, Premises, Technique, Values};

pub(crate) const NAKED_PAIR: Technique =
    Technique::new("naked-pair", "Naked pair").of(Family::Subsets, Basis::Cells);
pub(crate) const NAKED_TRIPLE: Technique =
    Technique::new("naked-triple", "Naked triple").of(Family::Subsets, Basis::Cells);
pub(crate) const NAKED_QUAD: Technique =
    Technique::new("naked-quad", "Naked quad").of(Family::Subsets, Basis::Cells);
pub(crate) const HIDDEN_PAIR: Technique =
    Technique::new("hidden-pair", "Hidden pair").of(Family::Subsets, Basis::Places);
pub(crate) const HIDDEN_TRIPLE: Technique =
    Technique::new("hidden-triple", "Hidden triple").of(Family::Subsets, Basis::Places);
pub(crate) const HIDDEN_QUAD: Technique =
    Technique::new("hidden-quad", "Hidden quad").of(Family::Subsets, Basis::Places);
pub(crate) const X_WING: Technique =
    Technique::new("x-wing", "X-wing").of(Family::Fish, Basis::Places);
pub(crate) const SWORDFISH: Technique =
    Technique::new("swordfish", "Swordfish").of(Family::Fish, Basis::Places);
pub(crate) const JELLYFISH: Technique =
    Technique::new("jellyfish", "Jellyfish").of(Family::Fish, Basis::Places);

#[derive(Clone, Copy)]
pub(crate) enum Plane {
    Naked {
        house: usize,
    },
    Hidden {
        house: usize,
    },
    /// The keys are the lines from `first_base` on, and the spots those from `first_cover` on.
    Fish {
        value: u8,
        first_base: usize,
        first_cover: usize,
    },
}

/// N keys of a plane that have only N spots between them.
#[derive(Clone, Copy)]
pub(crate) struct Set {
    pub(crate) plane: Plane,
    pub(crate) keys: u32,
    pub(crate) spots: u32,
}

// A set of more than half of the keys has a smaller complement, which rules out the same
// candidates. So these three finders skip it.

pub(crate) fn naked<const N: u32>(board: &CandidateGrid, visit: &mut Visitor) -> ControlFlow<()> {
    let planes = board.geometry().houses().map(|house| Plane::Naked { house });
    useful_sets(board, planes.filter(|plane| plane.keys(board).count_ones() >= 2 * N), N, |set| {
        visit(&set)
    })
}

pub(crate) fn hidden<const N: u32>(board: &CandidateGrid, visit: &mut Visitor) -> ControlFlow<()> {
    let planes = board.geometry().houses().map(|house| Plane::Hidden { house });
    useful_sets(board, planes.filter(|plane| plane.keys(board).count_ones() > 2 * N), N, |set| {
        visit(&set)
    })
}

pub(crate) fn fish<const N: u32>(board: &CandidateGrid, visit: &mut Visitor) -> ControlFlow<()> {
    let planes = Plane::of_fish(board);
    useful_sets(board, planes.filter(|plane| plane.keys(board).count_ones() >= 2 * N), N, |set| {
        visit(&set)
    })
}

// The same three, whatever their complements.

pub(crate) fn every_naked<const N: u32>(
    board: &CandidateGrid,
    visit: &mut Visitor,
) -> ControlFlow<()> {
    let planes = board.geometry().houses().map(|house| Plane::Naked { house });
    useful_sets(board, planes, N, |set| visit(&set))
}

pub(crate) fn every_hidden<const N: u32>(
    board: &CandidateGrid,
    visit: &mut Visitor,
) -> ControlFlow<()> {
    let planes = board.geometry().houses().map(|house| Plane::Hidden { house });
    useful_sets(board, planes, N, |set| visit(&set))
}

pub(crate) fn every_fish<const N: u32>(
    board: &CandidateGrid,
    visit: &mut Visitor,
) -> ControlFlow<()> {
    useful_sets(board, Plane::of_fish(board), N, |set| visit(&set))
}

/// The sets of `size` keys that rule something out.
pub(crate) fn useful_sets(
    board: &CandidateGrid,
    mut planes: impl Iterator<Item = Plane>,
    size: u32,
    mut visit: impl FnMut(Set) -> ControlFlow<()>,
) -> ControlFlow<()> {
    planes.try_for_each(|plane| {
        plane.each_set(board, size, |set| match set.victims(board).next() {
            Some(_) => visit(set),
            None => ControlFlow::Continue(()),
        })
    })
}

impl Plane {
    /// The plane of each value with the rows as keys, and then of each with the columns as keys.
    pub(crate) fn of_fish(board: &CandidateGrid) -> impl Iterator<Item = Self> {
        let (rows, columns) = (board.geometry().rows().start, board.geometry().columns().start);
        [(rows, columns), (columns, rows)].into_iter().flat_map(|(first_base, first_cover)| {
            let values = Values::up_to(board.size()).iter();
            values.map(move |value| Self::Fish { value, first_base, first_cover })
        })
    }

    /// The keys that have not taken a spot yet.
    #[inline]
    pub(crate) fn keys(self, board: &CandidateGrid) -> u32 {
        match self {
            Self::Naked { house } => board.empty_slots(house),
            Self::Hidden { house } => board.missing(house).0,
            Self::Fish { .. } => (0..board.size())
                .fold(0, |keys, key| keys | u32::from(self.spots(board, key) != 0) << key),
        }
    }

    #[inline]
    pub(crate) fn spots(self, board: &CandidateGrid, key: usize) -> u32 {
        match self {
            Self::Naked { house } => board.candidates(board.geometry().member(house, key)).0,
            Self::Hidden { house } => board.places(house, key as u8),
            Self::Fish { value, first_base, .. } => board.places(first_base + key, value),
        }
    }

    /// The candidates of some keys, at some spots.
    pub(crate) fn candidates(
        self,
        board: &CandidateGrid,
        keys: u32,
        spots: u32,
    ) -> impl Iterator<Item = Candidate> {
        let at = move |house, slot, value| Candidate {
            cell: board.geometry().member(house, slot),
            value,
        };
        ones(keys.into()).flat_map(move |key| {
            ones((self.spots(board, key) & spots).into()).map(move |spot| match self {
                Self::Naked { house } => at(house, key, spot as u8),
                Self::Hidden { house } => at(house, spot, key as u8),
                Self::Fish { value, first_base, .. } => at(first_base + key, spot, value),
            })
        })
    }

    /// Every set of `size` keys that have two spots or more each, useful or not.
    #[inline]
    pub(crate) fn each_set(
        self,
        board: &CandidateGrid,
        size: u32,
        mut visit: impl FnMut(Set) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut spots = [0; 32];
        let mut small = 0_u32;
        for key in ones(self.keys(board).into()) {
            spots[key] = self.spots(board, key);
            small |= u32::from((2..=size).contains(&spots[key].count_ones())) << key;
        }
        if small.count_ones() < size {
            return ControlFlow::Continue(());
        }
        Set { plane: self, keys: 0, spots: 0 }.grow(&spots, small, size, &mut visit)
    }
}

impl Set {
    /// Adds keys from `choices` in every way that keeps within `size` spots.
    pub(crate) fn grow(
        self,
        spots_of: &[u32; 32],
        choices: u32,
        size: u32,
        visit: &mut impl FnMut(Set) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for key in ones(choices.into()) {
            let set =
                Self { keys: self.keys | 1 << key, spots: self.spots | spots_of[key], ..self };
            let spots = set.spots.count_ones();
            if spots <= size && set.keys.count_ones() < size {
                set.grow(spots_of, choices & !1 << key, size, visit)?;
            } else if spots == size {
                visit(set)?;
            }
        }
        ControlFlow::Continue(())
    }

    pub(crate) fn victims(self, board: &CandidateGrid) -> impl Iterator<Item = Candidate> {
        self.plane.candidates(board, self.plane.keys(board) & !self.keys, self.spots)
    }
}

impl Pattern for Set {
    fn technique(&self, _: &CandidateGrid) -> Technique {
        let by_size = match self.plane {
            Plane::Naked { .. } => [NAKED_PAIR, NAKED_TRIPLE, NAKED_QUAD],
            Plane::Hidden { .. } => [HIDDEN_PAIR, HIDDEN_TRIPLE, HIDDEN_QUAD],
            Plane::Fish { .. } => [X_WING, SWORDFISH, JELLYFISH],
        };
        by_size[self.keys.count_ones() as usize - 2]
    }

    fn removals(&self, board: &CandidateGrid, out: &mut Vec<Candidate>) {
        out.extend(self.victims(board));
    }

    fn premises(&self, board: &CandidateGrid) -> Premises {
        let names = |first: usize, lines: u32| {
            ones(lines.into()).map(|line| board.geometry().name(first + line)).collect()
        };
        let (houses, covers) = match self.plane {
            Plane::Naked { house } | Plane::Hidden { house } => (names(house, 1), Vec::new()),
            Plane::Fish { first_base, first_cover, .. } => {
                (names(first_base, self.keys), names(first_cover, self.spots))
            }
        };
        let mut candidates: Vec<_> = self.plane.candidates(board, self.keys, self.spots).collect();
        candidates.sort_unstable();
        let mut cells: Vec<_> = candidates.iter().map(|candidate| candidate.cell).collect();
        cells.dedup();
        Premises { houses, covers, cells, candidates, ..Premises::default() }
    }
}

pub(crate) fn say_naked(step: &Step) -> Option<String> {
    let premises = &step.premises;
    let (house, cells) = (premises.houses.first()?, list(&premises.cells));
    let values = list(values_of(&premises.candidates).iter());
    concluding(format!("In {house}, {cells} can only hold {values}, and use them up"), step)
}

pub(crate) fn say_hidden(step: &Step) -> Option<String> {
    concluding(hidden_reason(step)?, step)
}

/// The sentence as far as its conclusion.
pub(crate) fn hidden_reason(step: &Step) -> Option<String> {
    let premises = &step.premises;
    let (house, cells) = (premises.houses.first()?, list(&premises.cells));
    let values = list(values_of(&premises.candidates).iter());
    Some(format!("In {house}, {cells} are the only places for {values}, which fill them"))
}

pub(crate) fn say_fish(step: &Step) -> Option<String> {
    let premises = &step.premises;
    let (bases, covers) = (houses(&premises.houses), houses(&premises.covers));
    let value = premises.candidates.first()?.value;
    concluding(format!("In {bases}, the {value}s can only be in {covers}, and take one each"), step)
}
