//! The ways in which an assumption can be followed, from the plainest to the deepest.

use super::nested::Rule;
use crate::Technique;
use crate::shared::latin::reason::techniques::*;

/// How far a forcing chain may go.
#[derive(Clone, Copy)]
pub(crate) struct Method {
    /// Its rating in tenths, before length counts.
    pub(crate) base: u8,
    /// `None` names it after the unit whose cases are followed.
    pub(super) technique: Option<Technique>,
    /// It keeps to one value, and seeks only a contradiction.
    pub(super) one_value: bool,
    /// What is found false stays false, so a link may rest on several earlier ones.
    pub(super) dynamic: bool,
    /// What is tried, after the plain patterns, when singles run out. `None` tries nothing.
    pub(super) inner: Option<&'static [Rule]>,
}

impl Method {
    pub(crate) const NISHIO: Self =
        Self { base: 75, technique: Some(NISHIO), one_value: true, ..Self::DYNAMIC };

    pub(crate) const STATIC: Self =
        Self { base: 80, technique: None, dynamic: false, ..Self::DYNAMIC };

    pub(crate) const DYNAMIC: Self = Self {
        base: 85,
        technique: Some(DYNAMIC_CHAINS),
        one_value: false,
        dynamic: true,
        inner: None,
    };

    pub(crate) const PLUS: Self =
        Self { base: 90, technique: Some(DYNAMIC_PLUS), inner: Some(&[]), ..Self::DYNAMIC };

    const NESTED_ALTERNATING: Self = Self::nested(95, &[Rule::Alternating]);
    const NESTED_STATIC: Self =
        Self::nested(100, &[Rule::Alternating, Rule::Forcing(&Self::STATIC)]);

    /// Chains within chains, ever deeper.
    pub(crate) const NESTED: [Self; 6] = [
        Self::NESTED_ALTERNATING,
        Self::NESTED_STATIC,
        Self::nested(105, &[Rule::Forcing(&Self::DYNAMIC)]),
        Self::nested(105, &[Rule::Forcing(&Self::PLUS)]),
        Self::nested(105, &[Rule::Forcing(&Self::NESTED_ALTERNATING)]),
        Self::nested(105, &[Rule::Forcing(&Self::NESTED_STATIC)]),
    ];

    const fn nested(base: u8, inner: &'static [Rule]) -> Self {
        Self { base, technique: Some(NESTED_CHAINS), inner: Some(inner), ..Self::DYNAMIC }
    }
}
