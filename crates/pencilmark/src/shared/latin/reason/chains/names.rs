//! The techniques that chains are known as.

use crate::Technique;

pub(crate) const X_CYCLE: Technique = Technique::new("x-cycle", "X-cycle");
pub(crate) const XY_CYCLE: Technique = Technique::new("xy-cycle", "XY-cycle");
pub(crate) const X_CHAIN: Technique = Technique::new("x-chain", "X-chain");
pub(crate) const XY_CHAIN: Technique = Technique::new("xy-chain", "XY-chain");
pub(crate) const ALTERNATING_CYCLE: Technique =
    Technique::new("alternating-cycle", "Alternating cycle");
pub(crate) const ALTERNATING_CHAIN: Technique =
    Technique::new("alternating-chain", "Alternating inference chain");
pub(crate) const NISHIO: Technique = Technique::new("nishio", "Nishio");
pub(crate) const CELL_CHAINS: Technique =
    Technique::new("cell-forcing-chains", "Cell forcing chains");
pub(crate) const REGION_CHAINS: Technique =
    Technique::new("region-forcing-chains", "Region forcing chains");
pub(crate) const DYNAMIC_CHAINS: Technique =
    Technique::new("dynamic-forcing-chains", "Dynamic forcing chains");
pub(crate) const DYNAMIC_PLUS: Technique =
    Technique::new("dynamic-forcing-chains-plus", "Dynamic forcing chains plus");
pub(crate) const NESTED_CHAINS: Technique =
    Technique::new("nested-forcing-chains", "Nested forcing chains");
