//! What is known of a puzzle before it is read.

use super::Format;
use super::token::Token;
use super::variant::Variant;
use crate::Kind;

/// From the options, the file's name and its titles.
#[derive(Clone, Copy, Default)]
pub(super) struct Hints {
    pub(super) format: Option<Format>,
    pub(super) kind: Option<Kind>,
    /// The kind that a title mentions.
    pub(super) leaning: Option<Kind>,
    /// The size of the board, when the text is an answer.
    pub(super) size: Option<usize>,
    pub(super) ids_optional: bool,
    pub(super) variant: Variant,
    pub(super) no_spare_shading: bool,
    /// Whether nothing has been read yet.
    pub(super) is_first: bool,
    /// Whether the title above it is just the name of its kind.
    pub(super) is_captioned: bool,
}

impl Hints {
    pub(super) fn with_kind(self, kind: Kind) -> Self {
        Self { kind: Some(kind), ..self }
    }

    /// For a puzzle that stands inside a table's cell or a JSON string.
    pub(super) fn for_part(self) -> Self {
        let format = self.format.filter(|format| matches!(format, Format::Hex | Format::Text));
        Self { format, kind: self.kind, ..Self::default() }
    }

    /// With what a title adds. A caption settles the kind; `Hitori no. 7` only settles a doubt.
    pub(super) fn under(mut self, title: Token<'_>) -> Self {
        self.variant = self.variant.under(title.text.trim());
        let title = title.text.trim().to_ascii_lowercase();
        let mut named = Kind::ALL
            .iter()
            .copied()
            .filter(|&kind| kind != Kind::Latin && title.contains(kind.name()));
        if let (Some(kind), None) = (named.next(), named.next()) {
            self.leaning = Some(kind);
        }
        let diagonal = ["diagonal sudoku", "sudoku x", "sudoku-x", "x-sudoku"].contains(&&*title);
        let no_spare_shading = title == "hitori with no spare shading";
        let caption = match &*title {
            "[puzzle]" => Some(Kind::Sudoku),
            _ if diagonal || no_spare_shading => self.leaning,
            _ => title.parse().ok(),
        };
        self.kind = self.kind.or(caption);
        self.is_captioned |= caption.is_some();
        self.no_spare_shading |= no_spare_shading;
        self
    }
}
