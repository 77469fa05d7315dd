//! How a constraint is shown, in symbols that know no type of constraint.

use crate::Cell;
use crate::ground::grid::cells;

/// One constraint, as symbols on the board and as words.
///
/// A board that cannot show its symbols, or that is given none, lists the words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Marking {
    pub(crate) name: String,
    pub(crate) cells: Vec<Cell>,
    pub(crate) symbols: Vec<Symbol>,
}

impl Marking {
    /// `name` is the word that the rules use, with any number that belongs to it.
    pub(crate) fn new(name: impl Into<String>, cells: &[Cell]) -> Self {
        Self { name: name.into(), cells: cells.to_vec(), symbols: Vec::new() }
    }

    /// With these symbols if each of them can be drawn, and otherwise with none.
    pub(crate) fn drawn(self, symbols: impl IntoIterator<Item = Option<Symbol>>) -> Self {
        Self { symbols: symbols.into_iter().collect::<Option<_>>().unwrap_or_default(), ..self }
    }

    /// Such as `Thermometer: r1c1 r1c2`.
    pub(crate) fn words(&self) -> String {
        match self.cells[..] {
            [] => self.name.clone(),
            _ => format!("{}: {}", self.name, spelled(&self.cells)),
        }
    }
}

/// Such as `r1c1 r1c2`.
pub(crate) fn spelled(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

/// Something that is drawn on a board, or beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Symbol {
    /// A grey ground for a cell.
    Shade(Cell),
    /// A grey circle behind a digit.
    Disc(Cell),
    /// A grey square behind a digit.
    Block(Cell),
    /// A pill from one cell to another, or a circle if they are the same.
    Ring([Cell; 2]),
    Diamond(Cell),
    Line(Line),
    /// Its cells are in reading order, and the first holds the label.
    Cage {
        cells: Vec<Cell>,
        label: String,
        border: Border,
    },
    /// A dot or a short text on an edge, on a corner or outside the grid.
    Badge {
        at: Spot,
        text: String,
        frame: Frame,
    },
    /// A `>` on the edge between two cells, which points at the second.
    Sign([Cell; 2]),
    /// A small arrowhead inside the first cell, at its edge with the second.
    Wedge {
        cells: [Cell; 2],
        outward: bool,
    },
    /// A short arrow from outside the grid towards a cell.
    Pointer {
        from: Spot,
        to: Cell,
    },
    /// A small capital in a corner of a cell.
    Initial(Cell, char),
    /// Two cells that get the same small letter, which no others have.
    Twins([Cell; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "formats", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub(crate) enum Border {
    Dashed,
    Solid,
    /// On the lines of the grid, and as thick as those of a box.
    Thick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "formats", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub(crate) enum Frame {
    None,
    White,
    Black,
    Square,
}

impl Symbol {
    /// A cage, if its cells are all different and hang together, and the label fits in one.
    pub(crate) fn cage(cells: &[Cell], label: String, border: Border) -> Option<Self> {
        let (mut reached, mut done) = (vec![cells[0]], 0);
        while let Some(&cell) = reached.get(done) {
            let is_new = |next: &Cell| cells.contains(next) && !reached.contains(next);
            reached.extend(cell.beside().filter(is_new).collect::<Vec<_>>());
            done += 1;
        }
        reached.sort_unstable();
        let fits = reached.len() == cells.len() && label.chars().count() <= 8;
        fits.then_some(Self::Cage { cells: reached, label, border })
    }

    /// A badge, if there is a spot for it and the text is short.
    pub(crate) fn badge(at: Option<Spot>, text: impl ToString, frame: Frame) -> Option<Self> {
        let text = text.to_string();
        let is_short = text.split(' ').count() <= 4 && text.split(' ').all(|word| word.len() <= 3);
        Some(Self::Badge { at: at.filter(|_| is_short)?, text, frame })
    }

    /// A circle, or a pill if its cells run to the right or downward.
    pub(crate) fn ring(cells: &[Cell]) -> Option<Self> {
        let runs = |way| cells.windows(2).all(|pair| step(pair[0], pair[1]) == way);
        (runs((0, 1)) || runs((1, 0))).then(|| Self::Ring([cells[0], cells[cells.len() - 1]]))
    }
}

/// A line through the middles of cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub(crate) cells: Vec<Cell>,
    pub(crate) pen: Pen,
    pub(crate) ends: [End; 2],
    pub(crate) forks: Forks,
}

/// How a line is drawn. No two are told apart by colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "formats", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub(crate) enum Pen {
    Wide,
    Hollow,
    Thick,
    Double,
    Dashed,
    Dotted,
    DashDot,
    Zigzag,
    Ticked,
    Crosses,
    Thin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "formats", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub(crate) enum End {
    Plain,
    Bulb,
    Arrowhead,
    /// It stops at the ring or the diamond in its cell.
    Framed,
    /// It runs on into the other end.
    Joined,
}

/// Where two lines of one pen may merge without changing what they say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Forks {
    Nowhere,
    /// They share their first cells, and then part.
    FromStart,
    Anywhere,
}

impl Line {
    pub(crate) fn new(cells: &[Cell], pen: Pen) -> Self {
        Self { cells: cells.to_vec(), pen, ends: [End::Plain; 2], forks: Forks::Nowhere }
    }

    pub(crate) fn closed(mut self, closed: bool) -> Self {
        if closed {
            self.cells.push(self.cells[0]);
            self.ends = [End::Joined; 2];
        }
        self
    }

    pub(crate) fn ends(self, first: End, last: End) -> Self {
        Self { ends: [first, last], ..self }
    }

    pub(crate) fn forks(self, forks: Forks) -> Self {
        Self { forks, ..self }
    }

    /// The line, if it has a length and each cell touches the next.
    pub(crate) fn symbol(self) -> Option<Symbol> {
        let touch = |pair: &[Cell]| distance(pair[0], pair[1]).is_some();
        (self.cells.len() > 1 && self.cells.windows(2).all(touch)).then_some(Symbol::Line(self))
    }

    /// A number in a square on the line's first step.
    pub(crate) fn tag(cells: &[Cell], number: u32) -> Option<Symbol> {
        Symbol::badge(cells.first_chunk().map(|&pair| Spot::midway(pair)), number, Frame::Square)
    }
}

/// The rows down and the columns across from one cell to another.
pub(crate) fn step(from: Cell, to: Cell) -> (i32, i32) {
    (to.row() as i32 - from.row() as i32, to.column() as i32 - from.column() as i32)
}

/// 1 for cells that share an edge, and 2 for cells that share only a corner.
pub(crate) fn distance(from: Cell, to: Cell) -> Option<i32> {
    let (down, across) = step(from, to);
    (down.abs().max(across.abs()) == 1).then_some(down.abs() + across.abs())
}

/// A place in half cells from the top left corner of the grid. The middle of r1c1 is (1, 1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spot {
    pub(crate) down: i32,
    pub(crate) across: i32,
}

impl Spot {
    pub(crate) fn midway([a, b]: [Cell; 2]) -> Self {
        Self { down: (a.row() + b.row() + 1) as i32, across: (a.column() + b.column() + 1) as i32 }
    }

    /// The edge between two cells, if they share one.
    pub(crate) fn edge(pair: &[Cell]) -> Option<Self> {
        (distance(pair[0], pair[1]) == Some(1)).then(|| Self::midway([pair[0], pair[1]]))
    }

    /// The middle of four different cells, if they are a 2x2 block.
    pub(crate) fn corner(block: &[Cell]) -> Option<Self> {
        let (&first, &last) = (block.iter().min()?, block.iter().max()?);
        let is_inside = |cell: &Cell| matches!(step(first, *cell), (0 | 1, 0 | 1));
        (block.len() == 4 && block.iter().all(is_inside)).then(|| Self::midway([first, last]))
    }

    /// The place outside the grid from which `line` is a whole row or column.
    pub(crate) fn before_line(line: &[Cell], size: usize) -> Option<Self> {
        Self::before(line, size, [(0, 1), (1, 0), (0, -1), (-1, 0)])
    }

    /// The place outside the grid from which `line` is a whole diagonal.
    pub(crate) fn before_diagonal(line: &[Cell], size: usize) -> Option<Self> {
        Self::before(line, size, [(1, 1), (1, -1), (-1, -1), (-1, 1)])
    }

    fn before(line: &[Cell], size: usize, ways: [(i32, i32); 4]) -> Option<Self> {
        let start = Self::midway([line[0]; 2]);
        let is_whole = |&(down, across): &(i32, i32)| {
            let is_in_line = |&cell: &Cell| {
                let (rows, columns) = step(line[0], cell);
                rows * across == columns * down
            };
            line.windows(2).all(|pair| step(pair[0], pair[1]) == (down, across))
                && cells(size, size).filter(is_in_line).count() == line.len()
        };
        let (down, across) = ways.into_iter().find(is_whole)?;
        Some(Self { down: start.down - 2 * down, across: start.across - 2 * across })
    }

    pub(crate) fn is_outside(self, size: usize) -> bool {
        [self.down, self.across].iter().any(|half| !(0..=2 * size as i32).contains(half))
    }
}
