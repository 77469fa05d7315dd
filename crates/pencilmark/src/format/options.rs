//! What a reader is told about its input.

use std::sync::Arc;

use super::Format;
use crate::Kind;

/// What a [`Reader`](super::Reader) is told about its input. By default it detects everything.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub(super) format: Option<Format>,
    kind: Option<Kind>,
    ids_optional: bool,
    no_other_rules: bool,
    pub(super) name: Option<Arc<str>>,
}

impl ReadOptions {
    /// Reads the input as this format.
    #[must_use]
    pub fn with_format(self, format: Option<Format>) -> Self {
        Self { format, ..self }
    }

    /// Takes a puzzle that does not name its kind to be of this one.
    #[must_use]
    pub fn with_kind(self, kind: Option<Kind>) -> Self {
        Self { kind, ..self }
    }

    /// Gives the file's name, for messages and for what its extension says.
    #[must_use]
    pub fn with_name(self, name: &str) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// With `true`, a table of 9x9 Sudokus may come as [`Batch::Classics`](super::Batch::Classics),
    /// which is several times faster, even if it has a column of ids.
    #[must_use]
    pub fn with_ids_optional(self, ids_optional: bool) -> Self {
        Self { ids_optional, ..self }
    }

    /// With `true`, a puzzle has the rules that were understood and no others, whatever its title,
    /// its other keys or its stored solution suggest.
    #[must_use]
    pub fn with_no_other_rules(self, no_other_rules: bool) -> Self {
        Self { no_other_rules, ..self }
    }

    pub(super) fn hints(&self) -> Hints {
        let name = self.name.as_deref().unwrap_or_default().to_ascii_lowercase();
        let ending = name.trim_end_matches(".gz").rsplit_once('.').map(|(_, ending)| ending);
        let named = ending.and_then(|ending| ending.parse::<Format>().ok());
        // These three change how the same text is read. Other endings tell at most the kind.
        let is_telling = |format: &Format| {
            matches!(format, Format::Puz | Format::Sku | Format::Sdx)
                && self.kind.is_none_or(|kind| format.kind() == Some(kind))
        };
        let format = self.format.or(named.filter(is_telling));
        let kind = self.kind.or(self.format.or(named).and_then(Format::kind));
        let format = format.map(|format| if format == Format::Sdm { Format::Line } else { format });
        let Self { ids_optional, no_other_rules, .. } = *self;
        Hints { format, kind, ids_optional, no_other_rules, ..Hints::default() }
    }
}

/// What is known of a puzzle before it is read.
#[derive(Clone, Copy, Default)]
pub(super) struct Hints {
    pub(super) format: Option<Format>,
    pub(super) kind: Option<Kind>,
    /// The kind that a title mentions, which only settles a doubt.
    pub(super) leaning: Option<Kind>,
    /// The format and the kind of the puzzle before it, which settle a doubt too.
    pub(super) earlier: Option<(Format, Kind)>,
    /// The size of the board, when the text is an answer.
    pub(super) size: Option<usize>,
    pub(super) ids_optional: bool,
    pub(super) no_other_rules: bool,
    /// How many cells, strings and links the text was taken out of.
    pub(super) wrapping: usize,
}

impl Hints {
    pub(super) fn with_kind(self, kind: Kind) -> Self {
        Self { kind: Some(kind), ..self }
    }

    pub(super) fn allows(self, kind: Kind) -> bool {
        self.kind.is_none_or(|known| known == kind)
    }

    /// For a puzzle that stands inside a table's cell, a JSON value or a link.
    pub(super) fn inside(self) -> Self {
        let is_spelling = |format: &Format| {
            matches!(format, Format::Hex | Format::Text | Format::Clues | Format::Clockwise)
        };
        Self { format: self.format.filter(is_spelling), wrapping: self.wrapping + 1, ..self }
    }
}
