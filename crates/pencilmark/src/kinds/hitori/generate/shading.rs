//! Random shadings to which no cell can be added.

use crate::ground::grid::cells;
use crate::ground::random::Random;
use crate::{Cell, Grid, Hitori};

/// Shades, in random order, every cell that neither touches a shaded one nor splits the white.
pub(super) fn random(rows: usize, columns: usize, random: &mut Random) -> Grid {
    let mut shading = Grid::filled(rows, columns, Hitori::WHITE);
    if rows * columns == 1 {
        return shading;
    }
    // A union-find of the diagonal runs of shaded cells. The outside counts as one more cell, the
    // last.
    let outside = rows * columns;
    let mut parents: Vec<usize> = (0..=outside).collect();
    for cell in random.shuffled(cells(rows, columns)) {
        let is_shaded = |other: &Cell| shading.get(*other) == Some(Hitori::SHADED);
        if cell.beside().any(|other| is_shaded(&other)) {
            continue;
        }
        let edges = cell.beside().filter(|&other| shading.get(other).is_none()).count();
        // The middle of a strip meets the outside twice.
        let contacts = if edges == 2 && rows.min(columns) == 1 { 2 } else { edges.min(1) };
        let corners = cell.moved(&[(-1, -1), (-1, 1), (1, -1), (1, 1)]).filter(is_shaded);
        let touched = corners.map(|corner| corner.index(columns)).chain(vec![outside; contacts]);
        let runs: Vec<usize> = touched.map(|place| root(&mut parents, place)).collect();
        // A cell that touches one run twice would close a wall.
        if (1..runs.len()).all(|at| !runs[..at].contains(&runs[at])) {
            runs.into_iter().for_each(|run| parents[run] = cell.index(columns));
            shading.set(cell, Hitori::SHADED);
        }
    }
    shading
}

fn root(parents: &mut [usize], mut place: usize) -> usize {
    while parents[place] != place {
        parents[place] = parents[parents[place]];
        place = parents[place];
    }
    place
}
