//! The options of `generate` that say which puzzles to make.

use std::ops::RangeInclusive;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use crate::ask::error::{Error, refused};
use crate::ask::object::{Object, as_json};
use crate::ask::spelling;
#[cfg(feature = "clap")]
use crate::ask::spelling::argument;
#[cfg(feature = "schema")]
use crate::ask::spelling::{Or, Pair};
use crate::{Genre, Grid, Kind, Level, Order, Rating, Symmetry, UnknownWord};

/// An [`Order`] as a request or a command line spells it.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct OrderOptions {
    /// The kind of puzzle, or one of the genres killer, calcudoku and futoshiki.
    #[cfg_attr(feature = "clap", arg(ignore_case = true, value_parser = kinds_and_genres()))]
    #[cfg_attr(feature = "schema", schemars(with = "Or<Kind, Genre>"))]
    pub kind: String,
    /// The size of the board. By default 9; 6 for Skyscrapers and Calcudoku, 5 for Futoshiki and 10
    /// for Hitori.
    #[serde(default, deserialize_with = "spelling::size")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N|RxC"))]
    #[cfg_attr(feature = "clap", arg(value_parser = argument::<(usize, usize)>(spelling::size)))]
    #[cfg_attr(feature = "schema", schemars(with = "Pair<u32>"))]
    pub size: Option<(usize, usize)>,
    /// Puzzles of this level.
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true))]
    pub level: Option<Level>,
    /// Puzzles rated from A to B, such as 3.0-4.2.
    #[serde(default, deserialize_with = "spelling::ratings")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "A-B"))]
    #[cfg_attr(feature = "clap", arg(value_parser = argument::<RangeInclusive<_>>(spelling::ratings)))]
    #[cfg_attr(feature = "schema", schemars(with = "Pair<f64>"))]
    pub rating: Option<RangeInclusive<Rating>>,
    /// Puzzles for practising a technique, such as x-wing.
    #[cfg_attr(feature = "clap", arg(long, value_name = "NAME"))]
    pub technique: Option<String>,
    /// Puzzles with A to B givens, such as 36-45.
    #[serde(default, deserialize_with = "spelling::range")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "A-B"))]
    #[cfg_attr(feature = "clap", arg(value_parser = argument::<RangeInclusive<_>>(spelling::range)))]
    #[cfg_attr(feature = "schema", schemars(with = "Pair<u32>"))]
    pub givens: Option<RangeInclusive<u32>>,
    /// Puzzles that take a person about A to B seconds, such as 300-600.
    #[serde(default, deserialize_with = "spelling::range")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "A-B"))]
    #[cfg_attr(feature = "clap", arg(value_parser = argument::<RangeInclusive<_>>(spelling::range)))]
    #[cfg_attr(feature = "schema", schemars(with = "Pair<u32>"))]
    pub effort: Option<RangeInclusive<u32>>,
    /// Sudoku and Latin squares: the types of constraint, such as thermo,antiknight.
    #[serde(default, deserialize_with = "spelling::names")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "TYPE,...", value_delimiter = ','))]
    #[cfg_attr(feature = "schema", schemars(with = "Or<String, Vec<String>>"))]
    pub constraint: Vec<String>,
    /// The symmetry of the clues. By default rot180 for Sudoku, and otherwise none.
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true))]
    pub symmetry: Option<Symmetry>,
    /// Sudoku: the rows and columns of a box.
    #[serde(default, deserialize_with = "spelling::size")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "RxC"))]
    #[cfg_attr(feature = "clap", arg(value_parser = argument::<(usize, usize)>(spelling::size)))]
    #[cfg_attr(feature = "schema", schemars(with = "Pair<u32>"))]
    pub r#box: Option<(usize, usize)>,
    /// Sudoku: random regions in place of boxes.
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub jigsaw: bool,
    /// Sudoku: each digit once on both diagonals too.
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub diagonal: bool,
    /// Sudoku: the cells to give, row by row, with . or 0 for an empty one.
    #[serde(default, deserialize_with = "spelling::pattern")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "FILE_OR_TEXT"))]
    #[cfg_attr(feature = "schema", schemars(with = "Or<String, Grid>"))]
    pub pattern: Option<String>,
    /// Skyscrapers: all the clues round the edge, or by default the fewest that will do.
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true, value_parser = CLUES))]
    #[cfg_attr(feature = "schema", schemars(extend("enum" = CLUES)))]
    pub clues: Option<String>,
}

const CLUES: [&str; 2] = ["all", "fewest"];

fn kinds_and_genres() -> Vec<&'static str> {
    let kinds = Kind::ALL.iter().map(|kind| kind.name());
    kinds.chain(Genre::ALL.iter().map(|genre| genre.name())).collect()
}

impl TryFrom<OrderOptions> for Order {
    type Error = Error;

    fn try_from(options: OrderOptions) -> Result<Self, Error> {
        let OrderOptions { kind, size, level, rating, symmetry, jigsaw, diagonal, .. } = options;
        let named = kind.parse().map(Self::new).or_else(|_| kind.parse().map(Self::of));
        let unknown = |_| refused(UnknownWord::new("kind", &kind, kinds_and_genres()));
        let mut order = named.map_err(unknown)?.with_constraints(options.constraint);
        let technique =
            options.technique.map(|name| order.maker().technique(&name).map_err(refused));
        (order.jigsaw, order.diagonal) = (jigsaw, diagonal);
        (order.givens, order.effort) =
            (options.givens.map(Into::into), options.effort.map(Into::into));
        (order.size, order.box_shape, order.symmetry) = (size, options.r#box, symmetry);
        (order.level, order.rating, order.technique) = (level, rating, technique.transpose()?);
        order.pattern = options.pattern.as_deref().map(pattern).transpose()?;
        order.all_clues = options.clues.as_deref().map(wants_all_clues).transpose()?;
        Ok(order)
    }
}

/// A key that holds `null` is as good as absent.
impl<'de> Deserialize<'de> for Order {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = as_json(deserializer)?;
        let options = Object::read(&json, Object::take::<OrderOptions>);
        options.and_then(Self::try_from).map_err(D::Error::custom)
    }
}

fn pattern(text: &str) -> Result<Grid<bool>, Error> {
    let is_cell = |c: &char| !c.is_whitespace() && !"|+-/,\u{feff}".contains(*c);
    let cells: Vec<bool> = text.chars().filter(is_cell).map(|c| !".0_".contains(c)).collect();
    let (count, size) = (cells.len(), cells.len().isqrt());
    if count == 0 || size * size != count {
        return Err(refused(format!("the pattern has {count} cells, which do not make a square")));
    }
    Grid::new(size, size, cells).map_err(refused)
}

fn wants_all_clues(word: &str) -> Result<bool, Error> {
    match CLUES.iter().find(|choice| choice.eq_ignore_ascii_case(word)) {
        Some(&choice) => Ok(choice == "all"),
        None => Err(refused(format!("clues: expected all or fewest, not {word:?}"))),
    }
}
