//! How constraints are drawn, as JSON.

use serde::Serialize;

use crate::Cell;
use crate::draw::settle;
use crate::shared::marking::{Border, End, Frame, Marking, Pen, Spot, Symbol};

/// How one constraint is shown.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Marking"))]
pub(in crate::ask) struct MarkingJson {
    /// Such as `Cage 17`.
    name: String,
    /// The cells that follow its name when it is put in words.
    cells: Vec<Cell>,
    /// With none it has to be listed in words: it has no picture, or that would hide another.
    symbols: Vec<SymbolJson>,
}

impl MarkingJson {
    pub(in crate::ask) fn all(markings: &[Marking]) -> Vec<Self> {
        let mut markings = markings.to_vec();
        settle(&mut markings);
        let json = |Marking { name, cells, symbols }| Self {
            name,
            cells,
            symbols: symbols.into_iter().map(SymbolJson::new).collect(),
        };
        markings.into_iter().map(json).collect()
    }
}

/// Something that is drawn on a board, or beside it.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Figure"))]
struct SymbolJson {
    cells: Vec<Cell>,
    #[serde(flatten)]
    shape: ShapeJson,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(tag = "shape", rename_all = "lowercase")]
enum ShapeJson {
    /// A grey ground for the cell.
    Shade,
    /// A grey circle behind the digit.
    Disc,
    /// A grey square behind the digit.
    Block,
    /// A pill from the first cell to the second, or a circle if they are the same.
    Ring,
    /// A diamond round the digit.
    Diamond,
    /// A line through the middles of the cells.
    Line { pen: Pen, ends: [End; 2] },
    /// An outline, with the text in its first cell.
    Cage { text: String, border: Border },
    /// A dot or a short text, at a row and a column that may be halves, or outside the grid.
    Badge { at: [f32; 2], text: String, frame: Frame },
    /// A `>` between the two cells, which points at the second.
    Sign,
    /// A small arrowhead inside the first cell, at its edge with the second.
    Wedge { outward: bool },
    /// A short arrow from a place outside the grid towards the cell.
    Pointer { at: [f32; 2] },
    /// A small capital in a corner of the cell.
    Initial { text: char },
    /// The two cells get the same small letter, which no others have.
    Twins,
}

impl SymbolJson {
    fn new(symbol: Symbol) -> Self {
        let (cells, shape) = match symbol {
            Symbol::Shade(cell) => (vec![cell], ShapeJson::Shade),
            Symbol::Disc(cell) => (vec![cell], ShapeJson::Disc),
            Symbol::Block(cell) => (vec![cell], ShapeJson::Block),
            Symbol::Ring(cells) => (cells.into(), ShapeJson::Ring),
            Symbol::Diamond(cell) => (vec![cell], ShapeJson::Diamond),
            Symbol::Line(line) => (line.cells, ShapeJson::Line { pen: line.pen, ends: line.ends }),
            Symbol::Cage { cells, label, border } => {
                (cells, ShapeJson::Cage { text: label, border })
            }
            Symbol::Badge { at, text, frame } => {
                (Vec::new(), ShapeJson::Badge { at: place(at), text, frame })
            }
            Symbol::Sign(cells) => (cells.into(), ShapeJson::Sign),
            Symbol::Wedge { cells, outward } => (cells.into(), ShapeJson::Wedge { outward }),
            Symbol::Pointer { from, to } => (vec![to], ShapeJson::Pointer { at: place(from) }),
            Symbol::Initial(cell, text) => (vec![cell], ShapeJson::Initial { text }),
            Symbol::Twins(cells) => (cells.into(), ShapeJson::Twins),
        };
        Self { cells, shape }
    }
}

/// Counted as cells are, so that the middle of r1c1 is 1, 1.
fn place(Spot { down, across }: Spot) -> [f32; 2] {
    [down, across].map(|halves| (halves + 1) as f32 / 2.0)
}
