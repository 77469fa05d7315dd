//! Regions and cages, from the walls between cells.

use crate::format::ReadError;
use crate::{Cell, Grid, Sudoku};

/// A Sudoku with these areas: as boxes if they are boxes, or else as jigsaw regions.
pub(crate) fn with_areas(sudoku: Sudoku, areas: Grid) -> Result<Sudoku, ReadError> {
    let (size, first) = (sudoku.size(), areas.values()[0]);
    let wide = areas.values().iter().take(size).take_while(|&&area| area == first).count();
    let matches = |boxed: &Sudoku| {
        areas.iter().all(|(cell, area)| boxed.region_of(cell) == usize::from(area))
    };
    match sudoku.clone().with_box(size / wide, wide).ok().filter(matches) {
        Some(boxed) => Ok(boxed),
        None => Ok(sudoku.with_regions(areas)?),
    }
}

/// The areas of a square, numbered in reading order. `is_open` says whether no wall stands between
/// a cell and its neighbour to the right or below.
pub(crate) fn areas(size: usize, is_open: impl Fn(Cell, Cell) -> bool) -> Grid<u16> {
    const UNSEEN: u16 = u16::MAX;
    let (mut areas, mut count) = (Grid::filled(size, size, UNSEEN), 0);
    for start in crate::ground::grid::cells(size, size) {
        let is_new = areas[start] == UNSEEN;
        let mut frontier = Vec::from_iter(is_new.then_some(start));
        while let Some(cell) = frontier.pop() {
            areas.set(cell, count);
            frontier.extend(cell.beside().filter(|&next| {
                areas.get(next) == Some(UNSEEN) && is_open(cell.min(next), cell.max(next))
            }));
        }
        count += u16::from(is_new);
    }
    areas
}

/// The same areas as regions, if each has as many cells as a row.
pub(crate) fn as_regions(areas: &Grid<u16>) -> Option<Grid> {
    let size = areas.columns();
    let count = |area: usize| areas.values().iter().filter(|&&a| usize::from(a) == area).count();
    (0..size).all(|area| count(area) == size).then(|| areas.map(|area| area as u8))
}

/// The regions that a grid of their names shows, if it is such a map.
pub(crate) fn mapped(names: &Grid<u16>) -> Option<Grid> {
    let size = names.columns();
    let is_square = names.rows() == size && (4..=Sudoku::MAX_SIZE).contains(&size);
    is_square.then(|| as_regions(&areas(size, |cell, next| names[cell] == names[next])))?
}
