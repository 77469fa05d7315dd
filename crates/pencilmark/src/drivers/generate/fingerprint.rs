//! Telling when two puzzles are the same one in disguise.

use std::collections::BTreeMap;

use crate::{Cell, Grid, Kind, Layout, Puzzle};

/// A value that is equal for two puzzles just when their boards are the same but for turning,
/// mirroring and, except in Skyscrapers, relabelling. A Sudoku with a
/// [canonical form](Puzzle::to_canonical) may also have its rows and columns reordered.
///
/// A set of them drops repeats. Their hashes may differ between releases, so do not store those.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(Kind, Box<[u16]>);

impl Fingerprint {
    /// The fingerprint of a puzzle's numbers, clues and regions. Pencil marks play no part.
    pub fn of(puzzle: &Puzzle) -> Self {
        let signs = match puzzle.to_canonical().map(|canonical| canonical.layout()) {
            Some(layout) => {
                let regions = layout.regions.iter().flat_map(Grid::values);
                // The canonical form is in the usual boxes or has kept its own, which the
                // length of the first tells apart.
                let width = regions.take_while(|&&region| region == 0).count() as u16;
                [layout.numbers.values(), &[width]].concat()
            }
            None => {
                let (layout, relabel) = (puzzle.layout(), puzzle.family().can_be_relabelled());
                (0..8).map(|turn| signs(&layout, turn, relabel)).min().unwrap_or_default()
            }
        };
        Self(puzzle.kind(), signs.into())
    }
}

impl Puzzle {
    /// The minimal lexicographic form of a Sudoku up to 9x9 that has boxes and no other rule.
    ///
    /// Of all the grids that come of transposing, of reordering bands, stacks and the lines within
    /// them, and of relabelling, it is the first in reading order, with an empty cell as 0.
    pub fn to_canonical(&self) -> Option<Self> {
        self.family().canonical()
    }
}

/// All that is printed on a board, as it reads after one of the eight turns and reflections.
fn signs(layout: &Layout, turn: u8, relabel: bool) -> Vec<u16> {
    let (rows, columns) = (layout.numbers.rows(), layout.numbers.columns());
    let board = match &layout.clues {
        Some(_) => turned(rows + 2, columns + 2, turn, |cell| with_rim(layout, cell)),
        None => turned(rows, columns, turn, |cell| layout.numbers[cell]),
    };
    let (width, numbers) = if relabel { relabelled(board) } else { board };
    let regions = layout.regions.iter().flat_map(|regions| {
        relabelled(turned(rows, columns, turn, |cell| u16::from(regions[cell]) + 1)).1
    });
    [width as u16, layout.diagonal.into()].into_iter().chain(numbers).chain(regions).collect()
}

/// A cell of the board with a rim one cell wide, where the edge clues stand.
fn with_rim(layout: &Layout, cell: Cell) -> u16 {
    let size = layout.numbers.columns();
    let mut clues = layout.clues.iter().flat_map(|clues| clues.iter());
    let clue = clues.find(|&(side, index, _)| side.on_rim(index, size) == cell);
    let inner = Cell::new(cell.row().wrapping_sub(1), cell.column().wrapping_sub(1));
    clue.map(|(_, _, clue)| clue.into()).or(layout.numbers.get(inner)).unwrap_or(0)
}

/// The width and the values of a rectangle. The bits of `turn` flip it both ways and transpose it.
fn turned(rows: usize, columns: usize, turn: u8, at: impl Fn(Cell) -> u16) -> (usize, Vec<u16>) {
    let flip = |place: usize, length: usize, bit: u8| match turn & bit {
        0 => place,
        _ => length - 1 - place,
    };
    let read = |row, column| at(Cell::new(flip(row, rows, 1), flip(column, columns, 2)));
    match turn & 4 {
        0 => (columns, (0..rows * columns).map(|i| read(i / columns, i % columns)).collect()),
        _ => (rows, (0..rows * columns).map(|i| read(i % rows, i / rows)).collect()),
    }
}

/// Numbers from 1 in the order of their first appearance. 0 stays.
fn relabelled((width, mut values): (usize, Vec<u16>)) -> (usize, Vec<u16>) {
    let mut labels = BTreeMap::from([(0, 0)]);
    for value in &mut values {
        let next = labels.len() as u16;
        *value = *labels.entry(*value).or_insert(next);
    }
    (width, values)
}
