//! From one cell to its whole grid. A row is added at a time, for as long as its lines are there.

use super::mesh::Mesh;
use super::plane::Plane;
use super::wall::{Line, Wall};
use crate::Cell;
use crate::scan::point::Quad;
use crate::scan::rank::{median, quantile};

/// The most cells on a side.
const MOST_CELLS: usize = 25;
/// Below this many greys, a line cannot be told from the grain of a photo.
const FAINTEST: f32 = 1.2;

/// The share of a row's lines that must be seen.
const CLEAR: f32 = 0.62;
/// Lines that bend more than this were seen in text, or in the grain of a table.
const ROUGHEST: f32 = 0.07;

pub(super) struct Grown {
    pub(super) mesh: Mesh,
    /// How well it lies on lines, beside other meshes of the same grid.
    pub(super) fit: f32,
}

/// How a new row is placed.
#[derive(Clone, Copy)]
struct Stepping {
    /// How many rows its direction is taken from.
    memory: usize,
    /// How far its lines may veer to the side, as a share of a cell.
    veer: f32,
}

impl Stepping {
    const STEADY: Self = Self { memory: 2, veer: 0.13 };
    /// For paper that is curled.
    const SUPPLE: Self = Self { memory: 1, veer: 0.18 };
}

struct Growth<'a> {
    plane: &'a Plane,
    mesh: Mesh,
    stepping: Stepping,
    /// Those of the lines so far.
    contrasts: Vec<f32>,
}

/// Meshes of the grid of which the seed is a cell, or else a box.
pub(super) fn grown(plane: &Plane, seed: Quad) -> Vec<Grown> {
    let Some(first) = from_cell(plane, seed, Stepping::STEADY) else { return Vec::new() };
    let (rows, columns) = (first.mesh.rows(), first.mesh.columns());
    let cells_of_boxes = (rows == columns && rows <= 4).then(|| {
        let mut growth = Growth::new(plane, first.mesh.divided(rows), Stepping::STEADY);
        let lines = growth.settle_all(0.2, |row| row % rows != 0);
        (growth.share_seen(&lines) > CLEAR).then(|| growth.finished())?
    });
    let first = cells_of_boxes.flatten().unwrap_or(first);
    // The middle is the safest start, since nothing beside the grid has drawn it aside.
    let middle = first.mesh.cell(Cell::new(first.mesh.rows() / 2, first.mesh.columns() / 2));
    [first].into_iter().chain(from_cell(plane, middle, Stepping::SUPPLE)).collect()
}

fn from_cell(plane: &Plane, seed: Quad, stepping: Stepping) -> Option<Grown> {
    let mut growth = Growth::new(plane, Mesh::of_cell(seed), stepping);
    for _ in 0..4 {
        let line = growth.settle(1, 0.3)[0];
        growth.contrasts.push(line.contrast);
        growth.mesh = growth.mesh.turned();
        (line.contrast > FAINTEST).then_some(())?;
    }
    growth.spread(|_| true, CLEAR);
    (growth.mesh.rows().min(growth.mesh.columns()) >= 3).then_some(())?;
    // Most grids are square, so the rows that would make it so are believed on less evidence.
    growth.spread(|mesh| mesh.rows() < mesh.columns(), CLEAR / 2.0);
    growth.finished()
}

impl<'a> Growth<'a> {
    fn new(plane: &'a Plane, mesh: Mesh, stepping: Stepping) -> Self {
        Self { plane, mesh, stepping, contrasts: Vec::new() }
    }

    fn finished(mut self) -> Option<Grown> {
        let lines = self.settle_all(0.1, |_| true);
        let contrast = lines.iter().map(|line| line.contrast.max(0.0).sqrt()).sum::<f32>();
        let (fit, roughness) = (contrast / lines.len() as f32, self.mesh.roughness());
        (self.share_seen(&lines) > CLEAR && roughness < ROUGHEST)
            .then_some(Grown { mesh: self.mesh, fit: fit * (1.0 - 2.0 * roughness) })
    }

    /// What a line of this grid stands out by, at the least.
    fn faintest(&self) -> f32 {
        FAINTEST.max(0.2 * quantile(self.contrasts.iter().copied(), 0.25))
    }

    fn share_seen(&self, lines: &[Line]) -> f32 {
        let faintest = self.faintest();
        lines.iter().filter(|line| line.contrast > faintest).count() as f32 / lines.len() as f32
    }

    /// Adds rows on each side in turn, while any is wanted and there.
    fn spread(&mut self, is_wanted: fn(&Mesh) -> bool, least_seen: f32) {
        let mut barren_sides = 0;
        while barren_sides < 4 {
            let has_grown = is_wanted(&self.mesh) && self.add_row(least_seen);
            barren_sides = if has_grown { 0 } else { barren_sides + 1 };
            self.mesh = self.mesh.turned();
        }
    }

    /// Settles the chosen lines, both ways.
    fn settle_all(&mut self, reach: f32, is_chosen: impl Fn(usize) -> bool) -> Vec<Line> {
        let mut lines = Vec::new();
        for _ in 0..2 {
            let rows = (0..=self.mesh.rows()).filter(|&row| is_chosen(row));
            lines.extend(rows.flat_map(|row| self.settle(row, reach)));
            self.mesh = self.mesh.turned();
        }
        lines
    }

    /// Moves a row of crossings onto the lines near it, and gives those.
    fn settle(&mut self, row: usize, reach: f32) -> Vec<Line> {
        let walls = Vec::from_iter((0..self.mesh.columns()).map(|it| self.mesh.wall(row, it)));
        let lines = Vec::from_iter(walls.iter().map(|wall| wall.line(self.plane, reach)));
        let offsets = smoothed(&lines, self.faintest());
        for column in 0..=walls.len() {
            let beside = [column.saturating_sub(1), column.min(walls.len() - 1)];
            let [left, right] = beside.map(|it| walls[it].across * offsets[it]);
            self.mesh.shift(row, column, left.toward(right, 0.5));
        }
        lines
    }

    /// Moves the crossings of the last row sideways onto the lines that lead to it, and gives those.
    fn follow_uprights(&mut self) -> Vec<Line> {
        let (turned, last) = (self.mesh.turned(), self.mesh.rows());
        let walls = Vec::from_iter((0..=turned.rows()).map(|it| turned.wall(it, 0)));
        let lines =
            Vec::from_iter(walls.iter().map(|wall| wall.line(self.plane, self.stepping.veer)));
        for (column, offset) in smoothed(&lines, self.faintest()).into_iter().enumerate() {
            self.mesh.shift(last, column, walls[column].across * offset);
        }
        lines
    }

    fn add_row(&mut self, least_seen: f32) -> bool {
        let (before, row) = (self.mesh.clone(), self.mesh.rows() + 1);
        if row > MOST_CELLS {
            return false;
        }
        self.mesh = before.extended(self.stepping.memory);
        let (uprights, base) = (self.follow_uprights(), self.settle(row, 0.25));
        // A screenshot may be cut so close that it has lost its outer lines.
        let depth = |wall: Wall| self.plane.depth(wall.from.toward(wall.to, 0.5)) / wall.pitch();
        let depth = median((0..base.len()).map(|it| depth(self.mesh.wall(row, it))));
        let has_base = self.share_seen(&base) > least_seen || depth < 0.1;
        let is_row = self.share_seen(&uprights) > least_seen
            && has_base
            && depth > -0.3
            && self.is_even(row);
        match is_row {
            true => self.contrasts.extend(uprights.iter().chain(&base).map(|line| line.contrast)),
            false => self.mesh = before,
        }
        is_row
    }

    fn is_even(&self, row: usize) -> bool {
        let cell = |column| self.mesh.cell(Cell::new(row - 1, column));
        (0..self.mesh.columns()).all(|it| cell(it).could_be_square() && cell(it).area() > 50.0)
    }
}

/// The offset of each line, or where it is faint or stray, that of its neighbours.
fn smoothed(lines: &[Line], faintest: f32) -> Vec<f32> {
    let near = |at: usize| {
        let start = at.saturating_sub(1).min(lines.len().saturating_sub(3));
        let seen = lines[start..].iter().take(3).filter(|line| line.contrast > faintest);
        let typical = median(seen.map(|line| line.offset));
        let is_sound = lines[at].contrast > faintest && (lines[at].offset - typical).abs() < 0.08;
        if is_sound { lines[at].offset } else { typical }
    };
    (0..lines.len()).map(near).collect()
}
