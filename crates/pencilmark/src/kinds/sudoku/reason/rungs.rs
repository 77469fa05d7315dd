//! The order in which techniques are tried, which is what defines a rating.

use super::{bug, direct, exclusion, loops, wings};
use crate::ground::budget::{Meter, Stopped};
use crate::shared::latin::reason::chains::{
    Detail, Method, shortest_alternating, shortest_forcing,
};
use crate::shared::latin::reason::{self as latin, CandidateGrid, Finder};
use crate::{Rating, Step};

/// The techniques that are seen at a glance, each with its lowest rating in tenths.
pub(super) const PATTERNS: &[(u8, Finder)] = &[
    (10, latin::full_houses),
    (12, latin::hidden_singles_in_boxes),
    (HIDDEN_SINGLES, latin::hidden_singles),
    (17, direct::locked::<true>),
    (19, direct::locked::<false>),
    (20, direct::hidden_subsets::<2>),
    (23, latin::naked_singles),
    (25, direct::hidden_subsets::<3>),
    (26, latin::locked_candidates::<true>),
    (28, latin::locked_candidates::<false>),
    (30, latin::naked_subsets::<2>),
    (32, latin::fish::<2>),
    (34, latin::hidden_subsets::<2>),
    (36, latin::naked_subsets::<3>),
    (38, latin::fish::<3>),
    (40, latin::hidden_subsets::<3>),
    (42, wings::wings::<2>),
    (44, wings::wings::<3>),
    (UNIQUE_LOOPS, loops::unique_loops),
    (50, latin::naked_subsets::<4>),
    (52, latin::fish::<4>),
    (54, latin::hidden_subsets::<4>),
    (BUGS, bug::bugs),
];

pub(super) const HIDDEN_SINGLES: u8 = 15;

// These two assume that there is one solution.
pub(super) const UNIQUE_LOOPS: u8 = 45;
pub(super) const BUGS: u8 = 56;

/// The techniques that take a search, to be tried after the patterns.
pub(super) const SEARCHES: &[Search] = &[
    Search::AlignedPairs,
    Search::Alternating,
    Search::AlignedTriples,
    Search::Forcing(Method::NISHIO, usize::MAX),
    Search::Forcing(Method::STATIC, usize::MAX),
    Search::Forcing(Method::DYNAMIC, usize::MAX),
    Search::Forcing(Method::PLUS, 1500),
    Search::Forcing(Method::NESTED[0], 729),
    Search::Forcing(Method::NESTED[1], 400),
    Search::Forcing(Method::NESTED[2], 400),
    Search::Forcing(Method::NESTED[3], 300),
    Search::Forcing(Method::NESTED[4], 200),
    Search::Forcing(Method::NESTED[5], 200),
];

/// The rating of trial and error, which is above that of any chain.
pub(super) const LAST_RESORT: Rating = Rating::from_tenths(130);

#[derive(Clone, Copy)]
pub(super) enum Search {
    AlignedPairs,
    Alternating,
    AlignedTriples,
    /// With the most candidates that it is tried on. A nested search grows as their cube or worse,
    /// and a large board would take hours.
    Forcing(Method, usize),
}

impl Search {
    pub(super) fn lowest_rating(self) -> Rating {
        Rating::from_tenths(match self {
            Self::AlignedPairs => 62,
            Self::Alternating => 65,
            Self::AlignedTriples => 75,
            Self::Forcing(method, _) => method.base,
        })
    }

    pub(super) fn find(
        self,
        board: &CandidateGrid,
        detail: Detail,
        meter: &Meter,
    ) -> Result<Option<Step>, Stopped> {
        let candidates = || board.open_cells().map(|(_, values)| values.len()).sum::<usize>();
        match self {
            Self::AlignedPairs => exclusion::aligned::<2>(board, self.lowest_rating(), meter),
            Self::Alternating => shortest_alternating(board, meter),
            Self::AlignedTriples => exclusion::aligned::<3>(board, self.lowest_rating(), meter),
            Self::Forcing(_, most) if candidates() > most => Ok(None),
            Self::Forcing(method, _) => shortest_forcing(board, method, detail, meter),
        }
    }
}
