//! The description of the puzzles to generate.

use std::ops::RangeInclusive;

use super::{Bounds, Genre};
use crate::ground::error::require;
use crate::ground::words::list;
use crate::{Grid, Kind, Level, Malformed, Rating, Symmetry, Technique};

/// What a [`Generator`](crate::Generator) is to make. Its parts are checked when that is built.
///
/// With the feature `formats` it deserializes from one object, whose keys are `kind` and the
/// options of `pencilmark generate`: `{"kind":"hitori","size":"8x12","rating":"2.0-3.2"}`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    kind: Kind,
    pub(crate) genre: Option<Genre>,
    /// The types of constraint, as they were spelled.
    pub(crate) constraints: Vec<String>,
    pub(crate) size: Option<(usize, usize)>,
    pub(crate) level: Option<Level>,
    pub(crate) rating: Option<RangeInclusive<Rating>>,
    pub(crate) technique: Option<Technique>,
    pub(crate) givens: Option<Bounds>,
    pub(crate) effort: Option<Bounds>,
    pub(crate) symmetry: Option<Symmetry>,
    pub(crate) box_shape: Option<(usize, usize)>,
    pub(crate) jigsaw: bool,
    pub(crate) diagonal: bool,
    pub(crate) pattern: Option<Grid<bool>>,
    pub(crate) all_clues: Option<bool>,
}

impl Order {
    /// Puzzles of any difficulty, in the usual size: 6 for Skyscrapers, 10 for Hitori and otherwise 9.
    pub fn new(kind: Kind) -> Self {
        Self {
            kind,
            genre: None,
            constraints: Vec::new(),
            size: None,
            level: None,
            rating: None,
            technique: None,
            givens: None,
            effort: None,
            symmetry: None,
            box_shape: None,
            jigsaw: false,
            diagonal: false,
            pattern: None,
            all_clues: None,
        }
    }

    /// Puzzles of a genre, in the usual size: 9x9 killers, 6x6 Calcudoku or 5x5 Futoshiki.
    pub fn of(genre: Genre) -> Self {
        Self { genre: Some(genre), ..Self::new(genre.kind()) }
    }

    /// The kind of puzzle.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// A board of this size. Only Hitori may be other than square.
    #[must_use]
    pub fn with_size(self, rows: usize, columns: usize) -> Self {
        Self { size: Some((rows, columns)), ..self }
    }

    /// Puzzles of this level.
    #[must_use]
    pub fn with_level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// Puzzles with a rating in this range.
    #[must_use]
    pub fn with_rating(self, rating: RangeInclusive<Rating>) -> Self {
        Self { rating: Some(rating), ..self }
    }

    /// Puzzles whose hardest step is of this technique. If it is an easy one, or easier than the
    /// level or rating that is also asked for, it need only be among their steps. One that only the
    /// [modern ladder](crate::LadderStyle) has is among the steps on that ladder.
    #[must_use]
    pub fn with_technique(self, technique: Technique) -> Self {
        Self { technique: Some(technique), ..self }
    }

    /// Puzzles with this many givens. Hitori has none, and those of Skyscrapers are towers.
    #[must_use]
    pub fn with_givens(self, givens: RangeInclusive<u32>) -> Self {
        Self { givens: Some(givens.into()), ..self }
    }

    /// Puzzles whose [effort](crate::Difficulty::effort), in seconds, is in this range.
    #[must_use]
    pub fn with_effort(self, effort: RangeInclusive<u32>) -> Self {
        Self { effort: Some(effort.into()), ..self }
    }

    /// Sudoku and Latin squares: constraints of these [types](crate::Constraint::name), such as
    /// `thermo` and `antiknight`. Without any one type, the puzzle would not be proper.
    #[must_use]
    pub fn with_constraints(self, types: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { constraints: types.into_iter().map(Into::into).collect(), ..self }
    }

    /// Givens, edge clues or the cages of a genre in a pattern with this symmetry. The default is a
    /// half turn for Sudoku, and none for Skyscrapers, Latin squares and the genres.
    #[must_use]
    pub fn with_symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry: Some(symmetry), ..self }
    }

    /// Sudoku: boxes `rows` high and `columns` wide.
    #[must_use]
    pub fn with_box(self, rows: usize, columns: usize) -> Self {
        Self { box_shape: Some((rows, columns)), ..self }
    }

    /// Sudoku: with `true`, random regions in place of boxes, drawn afresh for each puzzle.
    #[must_use]
    pub fn with_jigsaw(self, jigsaw: bool) -> Self {
        Self { jigsaw, ..self }
    }

    /// Sudoku: with `true`, each digit once on both diagonals too.
    #[must_use]
    pub fn with_diagonal(self, diagonal: bool) -> Self {
        Self { diagonal, ..self }
    }

    /// Sudoku: givens in exactly the cells that are `true`.
    #[must_use]
    pub fn with_pattern(self, pattern: Grid<bool>) -> Self {
        Self { pattern: Some(pattern), ..self }
    }

    /// Skyscrapers: with `true` every clue round the edge, and with `false`, the default, only
    /// those that are needed.
    #[must_use]
    pub fn with_all_clues(self, all: bool) -> Self {
        Self { all_clues: Some(all), ..self }
    }

    /// Whether its puzzles are [variants](crate::Variant), which few formats can hold.
    #[doc(hidden)]
    pub fn is_variant(&self) -> bool {
        self.maker() == Kind::Latin
    }

    /// The word for what it asks for: its genre, or else its kind.
    pub(crate) fn name(&self) -> &'static str {
        self.genre.map_or(self.kind.name(), Genre::name)
    }

    /// The kind whose setter makes its puzzles, and whose techniques solve them. For any variant
    /// that is the Latin square.
    pub(crate) fn maker(&self) -> Kind {
        let has_rules = self.genre.is_some() || !self.constraints.is_empty();
        if has_rules && self.kind == Kind::Sudoku { Kind::Latin } else { self.kind }
    }

    /// Refuses any option that is set but not listed in `own`, the options that the kind has.
    pub(crate) fn allow_only(&self, own: &[&str]) -> Result<(), Malformed> {
        let options = [
            ("symmetry", self.symmetry.is_some_and(|symmetry| symmetry != Symmetry::None)),
            ("givens", self.givens.is_some()),
            ("constraint", !self.constraints.is_empty()),
            ("box", self.box_shape.is_some()),
            ("jigsaw", self.jigsaw),
            ("diagonal", self.diagonal),
            ("pattern", self.pattern.is_some()),
            ("clues", self.all_clues.is_some()),
        ];
        for (name, is_set) in options {
            require!(!is_set || own.contains(&name), "{} has no option {name}", self.name());
        }
        Ok(())
    }

    /// The rows and columns, which are `usual` if none were asked for.
    pub(crate) fn rectangle(&self, usual: usize, most: usize) -> Result<(usize, usize), Malformed> {
        let (rows, columns) = self.size.unwrap_or((usual, usual));
        require!(
            rows.min(columns) > 0 && rows.max(columns) <= most,
            "{} is from 1x1 to {most}x{most}, not {rows}x{columns}",
            self.name()
        );
        Ok((rows, columns))
    }

    /// The same for a kind that is square.
    pub(crate) fn square(&self, usual: usize, most: usize) -> Result<usize, Malformed> {
        let (rows, columns) = self.rectangle(usual, most)?;
        require!(rows == columns, "{} is square, not {rows}x{columns}", self.name());
        Ok(rows)
    }

    /// Bytes that identify the options on clues, to be mixed into the seed. The defaults give none.
    pub(crate) fn clue_label(&self, usual: Symmetry) -> impl Iterator<Item = u8> {
        let symmetry = self.symmetry.filter(|&symmetry| symmetry != usual);
        let all_clues = if self.all_clues == Some(true) { "all" } else { "" };
        let pattern = self.pattern.iter().flat_map(Grid::values).map(|&given| u8::from(given));
        let words =
            [symmetry.map_or("", Symmetry::name), all_clues, self.genre.map_or("", Genre::name)];
        words.into_iter().flat_map(str::bytes).chain(pattern)
    }

    /// Such as `expert 4x4 jigsaw sudoku`.
    pub(crate) fn describe(&self, (rows, columns): (usize, usize)) -> String {
        let mut with = self.constraints.clone();
        with.extend(self.givens.map(|givens| format!("{givens} givens")));
        with.extend(self.effort.map(|effort| format!("an effort of {effort} s")));
        let words = [
            self.level.map(|level| level.to_string()),
            Some(format!("{rows}x{columns}")),
            self.diagonal.then(|| "diagonal".to_owned()),
            self.jigsaw.then(|| "jigsaw".to_owned()),
            Some(self.name().to_owned()),
            (!with.is_empty()).then(|| format!("with {}", list(with))),
            self.pattern.as_ref().map(|_| "on this pattern".to_owned()),
            self.rating.as_ref().map(|range| format!("rated {}-{}", range.start(), range.end())),
            self.technique.map(|technique| format!("for {technique}")),
        ];
        words.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
