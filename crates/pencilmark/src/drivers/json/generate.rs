//! Orders from JSON, and new puzzles as JSON: one parser and one record for every front end.

use std::error::Error;
use std::ops::RangeInclusive;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value};

use crate::{Difficulty, Grid, Puzzle, Rating, Solution, UnknownWord};
use crate::{Generated, Order};

type Parsed<T> = Result<T, Box<dyn Error>>;

const OPTIONS: [&str; 10] = [
    "size",
    "level",
    "rating",
    "technique",
    "symmetry",
    "box",
    "jigsaw",
    "diagonal",
    "pattern",
    "clues",
];

impl Serialize for Generated {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            id: u64,
            #[serde(flatten)]
            puzzle: &'a Puzzle,
            solution: &'a Solution,
            #[serde(flatten)]
            difficulty: &'a Option<Difficulty>,
        }
        let Self { id, puzzle, solution, difficulty } = self;
        Fields { id: *id, puzzle, solution, difficulty }.serialize(serializer)
    }
}

/// A key that holds `null` is as good as absent.
impl<'de> Deserialize<'de> for Order {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        order(Map::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

fn order(mut fields: Map<String, Value>) -> Parsed<Order> {
    let kind = fields.remove("kind").ok_or("an order needs a kind")?;
    let mut given = fields.iter().filter(|(_, value)| !value.is_null());
    given.try_fold(Order::new(text(&kind).parse()?), |order, (key, value)| with(order, key, value))
}

fn with(order: Order, key: &str, value: &Value) -> Parsed<Order> {
    let expected = |what: &str| format!("{key} must be {what}, not {value}");
    let flag = || value.as_bool().ok_or_else(|| expected("true or false"));
    let sides = || sides(value).ok_or_else(|| expected("N or ROWSxCOLUMNS"));
    Ok(match key {
        "size" => sides().map(|(rows, columns)| order.with_size(rows, columns))?,
        "box" => sides().map(|(rows, columns)| order.with_box(rows, columns))?,
        "level" => order.with_level(text(value).parse()?),
        "rating" => order
            .with_rating(range(value).ok_or_else(|| expected("in tenths, like 4.2 or 3.0-4.5"))?),
        "technique" => order.kind().technique(&text(value)).map(|it| order.with_technique(it))?,
        "symmetry" => order.with_symmetry(text(value).parse()?),
        "jigsaw" => order.with_jigsaw(flag()?),
        "diagonal" => order.with_diagonal(flag()?),
        "pattern" => order.with_pattern(pattern(value)?),
        "clues" => match text(value).to_ascii_lowercase().as_str() {
            "all" => order.with_all_clues(true),
            "fewest" => order.with_all_clues(false),
            _ => return Err(expected("all or fewest").into()),
        },
        _ => return Err(UnknownWord::new("option", key, OPTIONS.into()).into()),
    })
}

fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// From a list of two, from text with a separator, or from one value that stands for both.
fn pair<T>(value: &Value, separators: &[char], read: fn(&str) -> Option<T>) -> Option<(T, T)> {
    if let Some([first, second]) = value.as_array().map(Vec::as_slice) {
        return read(&text(first)).zip(read(&text(second)));
    }
    let whole = text(value);
    let (first, second) = whole.split_once(separators).unwrap_or((&whole, &whole));
    read(first.trim()).zip(read(second.trim()))
}

fn sides(value: &Value) -> Option<(usize, usize)> {
    pair(value, &['x', 'X', '×'], |side| side.parse::<u32>().ok().map(|side| side as usize))
}

/// The ends are rounded inward, so that every rating in the range is within those asked for.
fn range(value: &Value) -> Option<RangeInclusive<Rating>> {
    let number = |text: &str| text.parse::<f64>().ok().filter(|number| *number >= 0.0);
    let (low, high) = pair(value, &['-'], number)?;
    // The slack takes up the error of a sum such as 0.1 + 0.2.
    let (first, last) = ((low * 10.0 - 1e-4).ceil(), (high * 10.0 + 1e-4).floor());
    let is_between_tenths = low <= high && first > last;
    (!is_between_tenths).then(|| Rating::from_tenths(first as u8)..=Rating::from_tenths(last as u8))
}

/// Text with a sign for each cell, or rows of such signs, numbers or flags.
fn pattern(value: &Value) -> Parsed<Grid<bool>> {
    let cells = marks(value)?;
    let (count, size) = (cells.len(), cells.len().isqrt());
    if count == 0 || size * size != count {
        return Err(format!("the pattern has {count} cells, which do not make a square").into());
    }
    Ok(Grid::new(size, size, cells)?)
}

fn marks(value: &Value) -> Parsed<Vec<bool>> {
    Ok(match value {
        Value::Bool(flag) => vec![*flag],
        Value::Number(number) => vec![number.as_f64() != Some(0.0)],
        Value::Array(items) => items.iter().map(marks).collect::<Parsed<Vec<_>>>()?.concat(),
        Value::String(text) => {
            let is_cell = |character: &char| {
                !character.is_whitespace() && !"|+-/,\u{feff}".contains(*character)
            };
            text.chars().filter(is_cell).map(|character| !".0_".contains(character)).collect()
        }
        _ => {
            return Err(format!("a pattern is text or a list of rows, and holds no {value}").into());
        }
    })
}
