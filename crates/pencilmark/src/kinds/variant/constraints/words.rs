//! How a step speaks of a constraint.

use crate::Cell;
use crate::ground::words::list;

/// A constraint in a player's words. Its name and its rule make a sentence.
pub(crate) struct Words {
    /// Such as `the 17 cage in r1c1 and r1c2`.
    pub(crate) name: String,
    /// Such as `adds up to 17`.
    pub(crate) rule: String,
    /// What several are called.
    pub(crate) sort: &'static str,
    /// Whether the name tells the rule, so that `must be 8 and 9` can follow it.
    pub(crate) is_plain: bool,
}

impl Words {
    pub(crate) const ANY_SORT: &str = "constraints";

    pub(super) fn new(name: impl Into<String>, rule: impl Into<String>) -> Self {
        Self { name: name.into(), rule: rule.into(), sort: Self::ANY_SORT, is_plain: false }
    }

    /// One that is known by its cells if they are few, and otherwise by the first of them.
    pub(super) fn of_area(noun: &str, cells: &[Cell], rule: impl Into<String>) -> Self {
        match cells.iter().min().filter(|_| cells.len() > 3) {
            Some(first) => Self::new(format!("the {noun} at {first}"), rule),
            None => Self::new(format!("the {noun} in {}", list(cells)), rule),
        }
    }

    /// A line, which is known by its ends.
    pub(super) fn of_line(noun: &str, cells: &[Cell], rule: impl Into<String>) -> Self {
        match cells {
            [first, .., last] => Self::new(format!("the {noun} from {first} to {last}"), rule),
            _ => Self::of_area(noun, cells, rule),
        }
    }

    /// A mark between two cells.
    pub(super) fn of_mark(noun: &str, cells: &[Cell], rule: impl Into<String>) -> Self {
        Self::new(format!("the {noun} between {}", list(cells)), rule)
    }

    /// A clue outside the grid, which is known by the cell next to it.
    pub(super) fn of_clue(noun: &str, cells: &[Cell], rule: impl Into<String>) -> Self {
        let all = |same: fn(Cell) -> usize| {
            cells.len() > 1 && cells.iter().all(|&it| same(it) == same(cells[0]))
        };
        let line = match cells[0] {
            first if all(Cell::row) => format!(" of row {}", first.row() + 1),
            first if all(Cell::column) => format!(" of column {}", first.column() + 1),
            _ => String::new(),
        };
        Self::new(format!("the {noun}{line} from {}", cells[0]), rule)
    }

    pub(super) fn among(self, sort: &'static str) -> Self {
        Self { sort, ..self }
    }

    pub(super) fn plain(self) -> Self {
        Self { is_plain: true, ..self }
    }
}

/// The question why a cell is at least, or at most, some digit.
pub(crate) struct Limit<'a> {
    pub(crate) cell: Cell,
    pub(crate) is_least: bool,
    pub(crate) size: u32,
    /// The smallest and the largest candidate that each cell of the constraint had.
    pub(crate) before: &'a dyn Fn(Cell) -> [u32; 2],
}

impl Limit<'_> {
    /// The limit of another cell on the same side.
    pub(super) fn of(&self, cell: Cell) -> u32 {
        (self.before)(cell)[usize::from(!self.is_least)]
    }

    /// Whether a limit says no more than that the cell has a digit.
    pub(super) fn is_trivial(&self, limit: u32) -> bool {
        limit == if self.is_least { 1 } else { self.size }
    }

    /// Such as `, which is at least 3`, or nothing if any digit is.
    pub(super) fn which_is(&self, cell: Cell) -> String {
        match (self.before)(cell) {
            [low, high] if low == high => format!(", which is {low}"),
            _ if self.is_trivial(self.of(cell)) => String::new(),
            [low, _] if self.is_least => format!(", which is at least {low}"),
            [_, high] => format!(", which is at most {high}"),
        }
    }

    /// The limit that lies `distance` further in than another cell's.
    pub(super) fn beyond(&self, cell: Cell, distance: u32) -> u32 {
        if self.is_least {
            self.of(cell) + distance
        } else {
            self.of(cell).saturating_sub(distance)
        }
    }
}

/// `first`, `second`, and so on.
pub(super) fn ordinal(number: usize) -> String {
    const WORDS: [&str; 9] =
        ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];
    WORDS.get(number - 1).map_or_else(|| format!("number {number}"), |&word| word.to_owned())
}
