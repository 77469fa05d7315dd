//! The techniques that chains are known as.

use crate::Technique;
use crate::shared::reason::{Basis, Family};

pub(crate) const X_CYCLE: Technique =
    Technique::new("x-cycle", "X-cycle").of(Family::Chains, Basis::Links);
pub(crate) const XY_CYCLE: Technique =
    Technique::new("xy-cycle", "XY-cycle").of(Family::Chains, Basis::Links);
pub(crate) const X_CHAIN: Technique =
    Technique::new("x-chain", "X-chain").of(Family::Chains, Basis::Links);
pub(crate) const XY_CHAIN: Technique =
    Technique::new("xy-chain", "XY-chain").of(Family::Chains, Basis::Links);
pub(crate) const ALTERNATING_CYCLE: Technique =
    Technique::new("alternating-cycle", "Alternating cycle").of(Family::Chains, Basis::Links);
pub(crate) const ALTERNATING_CHAIN: Technique =
    Technique::new("alternating-chain", "Alternating inference chain")
        .of(Family::Chains, Basis::Links);
pub(crate) const NISHIO: Technique =
    Technique::new("nishio", "Nishio").of(Family::Forcing, Basis::Cases);
pub(crate) const CELL_CHAINS: Technique =
    Technique::new("cell-forcing-chains", "Cell forcing chains").of(Family::Forcing, Basis::Cases);
pub(crate) const REGION_CHAINS: Technique =
    Technique::new("region-forcing-chains", "Region forcing chains")
        .of(Family::Forcing, Basis::Cases);
pub(crate) const DYNAMIC_CHAINS: Technique =
    Technique::new("dynamic-forcing-chains", "Dynamic forcing chains")
        .of(Family::Forcing, Basis::Cases);
pub(crate) const DYNAMIC_PLUS: Technique =
    Technique::new("dynamic-forcing-chains-plus", "Dynamic forcing chains plus")
        .of(Family::Forcing, Basis::Cases);
pub(crate) const NESTED_CHAINS: Technique =
    Technique::new("nested-forcing-chains", "Nested forcing chains")
        .of(Family::Forcing, Basis::Cases);
