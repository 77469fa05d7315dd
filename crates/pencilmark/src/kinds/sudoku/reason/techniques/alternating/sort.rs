//! The techniques among the alternating chains: which links each may use, and which it must.

use super::path::{Bond, Strong};
use crate::Technique;
use crate::shared::latin::reason::chains::names::*;
use crate::shared::reason::{Basis, Family};

pub(crate) const GROUPED_CHAIN: Technique =
    Technique::new("grouped-chain", "Grouped chain").of(Family::Chains, Basis::Links).modern();
pub(crate) const ALS_XY_WING: Technique = Technique::new("als-xy-wing", "ALS-XY-wing")
    .of(Family::AlmostLockedSets, Basis::Links)
    .modern();
pub(crate) const ALS_CHAIN: Technique =
    Technique::new("als-chain", "ALS chain").of(Family::AlmostLockedSets, Basis::Links).modern();

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sort {
    /// One value, with strong links in houses.
    OneValue,
    /// Strong links in cells alone.
    Cells,
    /// Strong links of both sorts.
    Mixed,
    /// The same, and at least one node is a group of cells.
    Grouped,
    /// The same, and at least one strong link is a set.
    GroupedWithSets,
    /// Three sets, of one cell or more.
    ThreeSets,
    /// Four or more of them.
    MoreSets,
}

impl Sort {
    pub(super) fn has_cells(self) -> bool {
        self != Self::OneValue
    }

    pub(super) fn has_houses(self) -> bool {
        self == Self::OneValue || self.links_within_cells()
    }

    /// Whether a weak link may join two candidates of a cell.
    pub(super) fn links_within_cells(self) -> bool {
        self == Self::Mixed || self.has_groups()
    }

    pub(super) fn has_groups(self) -> bool {
        matches!(self, Self::Grouped | Self::GroupedWithSets)
    }

    pub(super) fn has_sets(self) -> bool {
        matches!(self, Self::GroupedWithSets | Self::ThreeSets | Self::MoreSets)
    }

    /// Whether a strong link is one of those that make a chain of this sort.
    pub(super) fn counts(self, bond: Bond, has_group: bool) -> bool {
        match self {
            Self::Grouped => has_group,
            Self::GroupedWithSets => matches!(bond, Bond::Set(_)),
            _ => true,
        }
    }

    /// How many of those it needs.
    pub(super) fn least_counted(self) -> usize {
        match self {
            Self::Grouped | Self::GroupedWithSets => 1,
            Self::OneValue | Self::Cells | Self::Mixed => 2,
            Self::ThreeSets => 3,
            Self::MoreSets => 4,
        }
    }

    pub(super) fn most_links(self) -> u8 {
        if self == Self::ThreeSets { 3 } else { 16 }
    }

    /// What a chain is called if it is open, and if it is a loop.
    pub(super) fn names(self, links: &[Strong]) -> [Technique; 2] {
        let is_of_one_value =
            |link: &Strong| [link.off.value, link.on.value] == [links[0].off.value; 2];
        match self {
            Self::Grouped | Self::GroupedWithSets => [GROUPED_CHAIN; 2],
            Self::ThreeSets => [ALS_XY_WING; 2],
            Self::MoreSets => [ALS_CHAIN; 2],
            _ if links.iter().all(is_of_one_value) => [X_CHAIN, X_CYCLE],
            _ if links.iter().all(|link| matches!(link.bond, Bond::Cell)) => [XY_CHAIN, XY_CYCLE],
            _ => [ALTERNATING_CHAIN, ALTERNATING_CYCLE],
        }
    }
}
