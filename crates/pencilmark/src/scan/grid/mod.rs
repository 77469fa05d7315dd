//! Finding the grids in a picture: any one cell is a seed, and the grid is grown from it.

mod grow;
mod mesh;
mod plane;
mod seeds;
mod wall;

use super::picture::Picture;
use super::point::Point;
use super::rank::quantile;
use crate::{Cell, Grid};
use grow::Grown;
pub(super) use mesh::{Mesh, turned};
use plane::Plane;
use wall::Wall;

/// They bound the work on a picture of tiles, or of graph paper.
const MOST_SEEDS: usize = 150;
const MOST_GRIDS: usize = 14;

pub(super) struct Finder(Plane);

impl Finder {
    pub(super) fn new(picture: &Picture) -> Option<Self> {
        Plane::of(picture).map(Self)
    }

    /// The likeliest to be meant comes first: the largest, if it is whole and near the middle.
    pub(super) fn grids(&self) -> Vec<Mesh> {
        let grown = self.grown();
        let is_bettered =
            |at: usize| (0..grown.len()).any(|it| betters((it, &grown[it]), (at, &grown[at])));
        let mut grids = Vec::from_iter(
            (0..grown.len()).filter(|&at| !is_bettered(at)).map(|at| &grown[at].mesh),
        );
        let middle = Point::new(self.0.width as f32, self.0.height as f32) * 0.5;
        let claim = |grid: &Mesh| {
            let astray = (grid.outline().at(0.5, 0.5) - middle).length() / middle.length();
            grid.outline().area() * (1.0 - 0.3 * astray) * (1.0 - 4.0 * grid.roughness())
        };
        grids.sort_by(|a, b| claim(b).total_cmp(&claim(a)));
        grids.iter().map(|grid| scaled(grid, self.0.scale as f32)).collect()
    }

    fn grown(&self) -> Vec<Grown> {
        let (mut grids, mut tried, mut least_promise) = (Vec::<Grown>::new(), 0, 0.0);
        for (seed, promise) in seeds::seeds(&self.0) {
            if tried == MOST_SEEDS || grids.len() >= MOST_GRIDS {
                break;
            }
            let holders = grids.iter().filter(|it| it.mesh.outline().contains(seed.at(0.5, 0.5)));
            // Growth from a poor seed may stop short, or run on into a neighbour.
            let tries = holders.map(|it| if seems_whole(&it.mesh) { 2 } else { 1 });
            if promise < least_promise || tries.sum::<u8>() >= 4 {
                continue;
            }
            tried += 1;
            let grown = grow::grown(&self.0, seed).into_iter();
            for grid in grown.filter(|it| it.mesh.rows().min(it.mesh.columns()) > 3) {
                if seems_whole(&grid.mesh) {
                    least_promise = f32::max(least_promise, promise / 4.0);
                }
                grids.push(grid);
            }
        }
        grids
    }

    /// Whether a line runs through the cells from the top left to the bottom right.
    pub(super) fn has_diagonal(&self, grid: &Mesh) -> bool {
        let grid = scaled(grid, 1.0 / self.0.scale as f32);
        let contrast = |at: usize| {
            let [from, right, to, below] = grid.cell(Cell::new(at, at)).0;
            Wall { from, to, across: (below - right) * 0.5 }.line(&self.0, 0.06).contrast
        };
        grid.rows() == grid.columns() && quantile((0..grid.rows()).map(contrast), 0.2) > 6.0
    }

    /// How heavy the line is under each cell but those of the last row.
    pub(super) fn floors(&self, grid: &Mesh) -> Grid<f32> {
        let grid = scaled(grid, 1.0 / self.0.scale as f32);
        let weight = |cell: Cell| grid.wall(cell.row() + 1, cell.column()).weight(&self.0);
        Grid::from_fn(grid.rows() - 1, grid.columns(), weight)
    }
}

fn scaled(grid: &Mesh, factor: f32) -> Mesh {
    Mesh(grid.0.map(|crossing| crossing * factor))
}

fn seems_whole(grid: &Mesh) -> bool {
    grid.rows() == grid.columns()
}

/// Whether one mesh is on the same lines as another and fits them better, or has found those that
/// the other skips. Of equals, the earlier is better.
fn betters((at, one): (usize, &Grown), (other_at, other): (usize, &Grown)) -> bool {
    let cells = |it: &Grown| it.mesh.rows() * it.mesh.columns();
    let (outline, other_outline) = (one.mesh.outline(), other.mesh.outline());
    let is_finer = seems_whole(&one.mesh) && cells(one) > 2 * cells(other);
    other_outline.contains(outline.at(0.5, 0.5))
        && outline.area() > other_outline.area() / 2.0
        && (is_finer || cells(one) == cells(other) && (one.fit, other_at) > (other.fit, at))
}
