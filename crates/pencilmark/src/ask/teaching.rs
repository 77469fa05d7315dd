//! The options that `explain` and `hint` share: whose board, and which techniques.

use serde::Deserialize;

use crate::ground::words::words;
use crate::{LadderStyle, Position, Solver, Techniques, Tutor};

/// What a player's pencil marks mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum MarksAre {
    /// In a cell that has some, a candidate that is left out has been ruled out.
    #[default]
    Complete,
    /// They prove nothing.
    Notes,
}

words!(MarksAre, "meaning of marks": Complete = "complete", Notes = "notes");

impl MarksAre {
    pub(super) fn applied_to(self, position: Position) -> Position {
        if self == Self::Notes { position.without_marks() } else { position }
    }
}

pub(super) fn tutor(solver: &Solver, ladder: LadderStyle, without: &[Techniques]) -> Tutor {
    Tutor::new(solver.clone()).with_ladder(ladder).without(union(without))
}

pub(super) fn union(sets: &[Techniques]) -> Techniques {
    sets.iter().flat_map(Techniques::iter).collect()
}

/// From a list of names, or from one string in which commas separate them.
pub(super) fn techniques<'de, D: serde::Deserializer<'de>>(
    from: D,
) -> Result<Vec<Techniques>, D::Error> {
    let names = match serde_json::Value::deserialize(from)? {
        serde_json::Value::String(names) => vec![names],
        list => Vec::<String>::deserialize(list).map_err(serde::de::Error::custom)?,
    };
    names.iter().map(|names| names.parse().map_err(serde::de::Error::custom)).collect()
}

/// The schema of [`techniques`].
#[cfg(feature = "schema")]
pub(super) type Names = super::spelling::Or<String, Vec<String>>;
