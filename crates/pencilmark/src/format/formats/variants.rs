//! What the formats of variants share: the types of constraint, their shapes on the board, and the
//! way from a puzzle's parts to the puzzle and back.

use crate::format::ReadError;
use crate::format::unwritable::{Unwritable, lacks};
use crate::shared::latin::{Houses, Latin};
use crate::{Cell, Constraint, Grid, Puzzle, Sudoku, Values, Variant};
use types::{Diagonal, Direction};

pub(super) mod types {
    pub(crate) use crate::kinds::variant::constraints::{
        Typed,
        arithmetic::{Arithmetic, Operation},
        arrow::Arrow,
        between::Between,
        cage::Cage,
        clone::Clones,
        diagonal::{Diagonal, Direction},
        difference::Difference,
        disjoint::Disjoint,
        double_arrow::DoubleArrow,
        entropic::Entropic,
        fortress::{Maximum, Minimum},
        greater::Greater,
        indexer::{Axis, Indexer},
        little_killer::LittleKiller,
        lockout::Lockout,
        modular::Modular,
        moves::{AntiKing, AntiKnight},
        nabner::Nabner,
        negative::{Negative, Of},
        nonconsecutive::Nonconsecutive,
        palindrome::Palindrome,
        parity::{Even, Odd},
        quad::Quad,
        ratio::Ratio,
        region_sum::RegionSum,
        renban::Renban,
        sandwich::Sandwich,
        skyscraper::Skyscraper,
        thermo::Thermo,
        whisper::Whisper,
        x_sum::XSum,
        xv::Xv,
        zipper::Zipper,
    };
}

/// A Sudoku if it has regions and no constraint but both diagonals, and otherwise a variant.
pub(super) fn assemble(
    mut sudoku: Sudoku,
    has_regions: bool,
    mut constraints: Vec<Constraint>,
) -> Result<Puzzle, ReadError> {
    let diagonals = [Direction::Down, Direction::Up].map(|direction| Diagonal { direction }.into());
    if diagonals.iter().all(|diagonal| constraints.contains(diagonal)) {
        constraints.retain(|constraint| !diagonals.contains(constraint));
        sudoku = sudoku.with_diagonal(true);
    }
    Ok(match (has_regions, constraints.is_empty()) {
        (true, true) => sudoku.into(),
        (true, false) => Variant::sudoku(sudoku, constraints)?.into(),
        (false, _) => {
            let houses = Houses::lines(sudoku.size()).with_diagonals(sudoku.diagonal());
            Variant::new(sudoku.into_latin().with_houses(houses), constraints)?.into()
        }
    })
}

/// The Sudoku with these pencil marks, if they rule anything out.
pub(super) fn with_marks(sudoku: Sudoku, marks: Grid<Values>) -> Result<Sudoku, ReadError> {
    match marks.values().iter().all(|&marks| marks == Values::up_to(sudoku.size())) {
        true => Ok(sudoku),
        false => Ok(sudoku.with_candidates(marks)?),
    }
}

/// The square and the constraints of a Sudoku or a variant that is no larger than a variant can be.
pub(super) fn parts(puzzle: &Puzzle) -> Result<(&Latin, &[Constraint]), Unwritable> {
    let (square, constraints) = match puzzle {
        Puzzle::Sudoku(sudoku) => (sudoku.latin(), &[][..]),
        Puzzle::Variant(variant) => (variant.square(), variant.constraints()),
        _ => return Err(lacks(puzzle.kind())),
    };
    if square.size() > Variant::MAX_SIZE {
        Err(lacks(format_args!("a board of size {}", square.size())))
    } else if square.candidates().is_some_and(|marks| marks.values().contains(&Values::NONE)) {
        Err(lacks("a cell with no marks"))
    } else {
        Ok((square, constraints))
    }
}

/// Writes each constraint, and names the first for which `write` has no way.
pub(super) fn write_each<'a, T>(
    constraints: &'a [Constraint],
    mut write: impl FnMut(&'a types::Typed) -> Option<T>,
) -> Result<Vec<T>, Unwritable> {
    let each = constraints.iter().enumerate();
    each.map(|(index, it)| write(&it.0).ok_or_else(|| lacks(it.label(index)))).collect()
}

/// The cells that bear each name, in the order in which the names first appear.
pub(super) fn groups<T: Copy + PartialEq>(names: &Grid<T>) -> Vec<(T, Vec<Cell>)> {
    let mut groups: Vec<(T, Vec<Cell>)> = Vec::new();
    for (cell, name) in names.iter() {
        match groups.iter_mut().find(|group| group.0 == name) {
            Some(group) => group.1.push(cell),
            None => groups.push((name, vec![cell])),
        }
    }
    groups
}

/// A row and a column from 0 that may lie off the board, or the step between two such places.
pub(super) type Place = [isize; 2];

pub(super) fn place(cell: Cell) -> Place {
    [cell.row() as isize, cell.column() as isize]
}

pub(super) fn step(from: Cell, to: Cell) -> Place {
    [0, 1].map(|axis| place(to)[axis] - place(from)[axis])
}

pub(super) fn cell_at(place: Place, size: usize) -> Option<Cell> {
    let [row, column] = place.map(|at| usize::try_from(at).ok().filter(|&at| at < size));
    Some(Cell::new(row?, column?))
}

/// The cells after `from`, as far as the edge.
pub(super) fn ray(from: Place, step: Place, size: usize) -> Vec<Cell> {
    let after = |count: isize| cell_at([0, 1].map(|axis| from[axis] + count * step[axis]), size);
    (1..=size as isize).map_while(after).collect()
}

/// Where a clue stands that looks along just these cells by one of `steps`, and by which.
pub(super) fn lookout(cells: &[Cell], steps: &[Place], size: usize) -> Option<(Place, Place)> {
    let first = place(*cells.first()?);
    let mut lookouts = steps.iter().map(|&step| ([first[0] - step[0], first[1] - step[1]], step));
    lookouts.find(|&(from, step)| cell_at(from, size).is_none() && ray(from, step, size) == cells)
}

/// The steps along a row or a column: down, right, up and left.
pub(super) const STRAIGHT: [Place; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];

pub(super) fn are_beside(cells: &[Cell]) -> bool {
    matches!(*cells, [a, b] if STRAIGHT.contains(&step(a, b)))
}

pub(super) fn reversed(cells: &[Cell]) -> Vec<Cell> {
    cells.iter().rev().copied().collect()
}

pub(super) fn sorted<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    let mut items = items.to_vec();
    items.sort();
    items.dedup();
    items
}

/// The 2x2 block whose top left cell this is.
pub(super) fn block(first: Cell) -> Vec<Cell> {
    let moved = |cell: Cell| Cell::new(first.row() + cell.row(), first.column() + cell.column());
    crate::ground::grid::cells(2, 2).map(moved).collect()
}

/// The top left cell, if the cells are a 2x2 block.
pub(super) fn corner(cells: &[Cell]) -> Option<Cell> {
    cells.iter().copied().min().filter(|&first| block(first) == sorted(cells))
}

/// Whether a circle is one cell, or a pill that is read to the right or downward.
pub(super) fn is_pill(cells: &[Cell]) -> bool {
    STRAIGHT[..2].iter().any(|&way| cells.windows(2).all(|pair| step(pair[0], pair[1]) == way))
}
