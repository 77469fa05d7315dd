//! Which techniques may be used.

use std::str::FromStr;
use std::sync::LazyLock;

use super::Family;
use crate::ground::words::words;
use crate::{Kind, Rating, Technique, UnknownWord};

/// Which techniques may be used, and in what order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reach {
    /// The puzzle is proved to have one solution, so techniques that assume this are sound.
    pub(crate) unique: bool,
    /// A value may be assumed and followed to a contradiction. `--logic-only` turns this off.
    pub(crate) contradiction: bool,
    /// Nothing harder is looked for, so that a generator can cheaply drop a puzzle that is too
    /// hard.
    pub(crate) ceiling: Rating,
    pub(crate) style: LadderStyle,
    /// Those that the player has turned off.
    pub(crate) without: Techniques,
}

impl Reach {
    /// Every technique of the rating scale, for a puzzle that is proved to have one solution.
    pub(crate) const ALL: Self = Self {
        unique: true,
        contradiction: true,
        ceiling: Rating::from_tenths(u8::MAX),
        style: LadderStyle::Classic,
        without: Techniques::NONE,
    };

    /// Whether the player has left a technique on.
    #[inline]
    pub(crate) fn allows(&self, technique: Technique) -> bool {
        self.without == Techniques::NONE || !self.without.contains(technique)
    }
}

/// The techniques that a Sudoku is explained with, and their order. Other kinds have one ladder.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LadderStyle {
    /// Those of the rating scale.
    #[default]
    Classic,
    /// Those that players use today, in the order in which they learn them.
    Modern,
}

words!(LadderStyle, "ladder": Classic = "classic", Modern = "modern");

/// A set of techniques of any kinds. It parses from names of techniques and of families, separated
/// by commas, such as `uniqueness,x-wing`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Techniques(
    /// A bit for each place in [`KNOWN`].
    [u64; 4],
);

/// The techniques of all kinds, each once.
static KNOWN: LazyLock<Vec<Technique>> = LazyLock::new(|| {
    let mut known = Vec::new();
    for &technique in Kind::ALL.iter().flat_map(|kind| kind.techniques()) {
        if !known.contains(&technique) {
            known.push(technique);
        }
    }
    known
});

impl Techniques {
    /// The empty set.
    pub const NONE: Self = Self([0; 4]);

    /// Whether a technique is in the set.
    pub fn contains(&self, technique: Technique) -> bool {
        self.iter().any(|member| member == technique)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = Technique> {
        let places = (0..KNOWN.len()).filter(|place| self.0[place / 64] >> (place % 64) & 1 == 1);
        places.map(|place| KNOWN[place])
    }

    /// With every technique that passes a test.
    pub(crate) fn with(mut self, test: impl Fn(Technique) -> bool) -> Self {
        for (place, &technique) in KNOWN.iter().enumerate() {
            self.0[place / 64] |= u64::from(test(technique)) << (place % 64);
        }
        self
    }

    fn with_word(self, word: &str) -> Result<Self, UnknownWord> {
        let family = Family::ALL.iter().find(|it| it.1.eq_ignore_ascii_case(word)).map(|it| it.0);
        let named = Kind::ALL.iter().filter_map(|kind| kind.technique(word).ok());
        if family.is_none() && named.clone().next().is_none() {
            let families = Family::ALL.iter().map(|&(_, name)| name);
            let choices = families.chain(KNOWN.iter().map(|technique| technique.name()));
            return Err(UnknownWord::new("technique or family", word, choices.collect()));
        }
        let is_in_family = |technique: Technique| family.is_some() && technique.family == family;
        let named: Vec<Technique> = named.collect();
        Ok(self.with(|technique| is_in_family(technique) || named.contains(&technique)))
    }
}

impl FromStr for Techniques {
    type Err = UnknownWord;

    fn from_str(words: &str) -> Result<Self, UnknownWord> {
        let mut words = words.split(',').map(str::trim).filter(|word| !word.is_empty());
        words.try_fold(Self::NONE, Self::with_word)
    }
}

impl FromIterator<Technique> for Techniques {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        let chosen: Vec<Technique> = techniques.into_iter().collect();
        Self::NONE.with(|technique| chosen.contains(&technique))
    }
}
