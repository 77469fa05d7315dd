//! The colours of the cells, and the two rules that need no numbers.

use super::chains::{Chains, Join, OUTSIDE};
use super::frame::{Frame, PerSpot, Spot};
use crate::{Grid, Hitori};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Colour {
    White,
    Open,
    Shaded,
    Outside,
}

impl Colour {
    /// Whether it is part of a chain.
    #[inline]
    pub(super) fn is_wall(self) -> bool {
        matches!(self, Self::Shaded | Self::Outside)
    }
}

/// A partly coloured board, on which any open cell may be shaded: the neighbours of a shaded cell
/// are white, and so is every *gate*, a cell whose shading would split the white area.
#[derive(Clone)]
pub(super) struct Shading {
    pub(super) frame: Frame,
    pub(super) colours: PerSpot<Colour>,
    pub(super) chains: Chains,
    pub(super) trail: Trail,
}

/// A moment to go back to.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub(super) cells: usize,
    joins: usize,
}

impl Shading {
    /// A board whose cells are open where `is_open` says so, and white for good elsewhere.
    pub(super) fn new(frame: Frame, is_open: impl Fn(Spot) -> bool) -> Self {
        let mut colours = PerSpot::filled(frame, Colour::Outside);
        for row in (0..frame.rows).map(|row| frame.row(row)) {
            for (colour, cell) in colours.0[row.clone()].iter_mut().zip(row) {
                *colour = if is_open(cell as Spot) { Colour::Open } else { Colour::White };
            }
        }
        let trail = Trail { cells: vec![0; frame.spots()].into(), len: 0 };
        let mut shading = Self { frame, colours, chains: Chains::new(frame), trail };
        if frame.rows == 1 || frame.columns == 1 {
            let gates = (0..frame.spots() as Spot).filter(|&cell| is_gate_of_strip(frame, cell));
            gates.for_each(|gate| shading.whiten(gate));
        }
        shading
    }

    #[inline]
    pub(super) fn is_open(&self, spot: Spot) -> bool {
        self.colours[spot] == Colour::Open
    }

    pub(super) fn open_cells(&self) -> Vec<Spot> {
        let mut open = Trail { cells: vec![0; self.frame.spots()].into(), len: 0 };
        (0..).zip(&self.colours.0).for_each(|(spot, &is)| open.push_if(is == Colour::Open, spot));
        let mut cells = open.cells.into_vec();
        cells.truncate(open.len);
        cells
    }

    /// Makes a spot white if it is open.
    #[inline]
    pub(super) fn whiten(&mut self, spot: Spot) {
        whiten(&mut self.colours, &mut self.trail, spot);
    }

    /// Shades an open cell, and whitens its neighbours and the gates that it makes.
    pub(super) fn shade(&mut self, cell: Spot) {
        debug_assert!(self.is_open(cell));
        self.colours[cell] = Colour::Shaded;
        self.trail.push_if(true, cell);
        for neighbour in self.frame.beside(cell) {
            self.whiten(neighbour);
        }
        for corner in self.frame.diagonal(cell) {
            if let Some(join) = self.join_at(cell, corner) {
                self.whiten_gates(join);
                self.chains.join(join);
            }
        }
    }

    #[inline]
    fn join_at(&self, cell: Spot, corner: Spot) -> Option<Join> {
        self.colours[corner].is_wall().then(|| self.chains.between(cell, corner))?
    }

    /// A cell that touches both chains will close a loop once they are one.
    #[inline]
    fn whiten_gates(&mut self, Join { smaller, larger }: Join) {
        let Self { frame, colours, chains, trail } = self;
        for member in chains.members(smaller) {
            for cell in frame.diagonal(member) {
                if colours[cell] == Colour::Open
                    && frame.diagonal(cell).map(|corner| chains.name(corner)).contains(&larger)
                {
                    whiten(colours, trail, cell);
                }
            }
        }
    }

    #[inline]
    pub(super) fn mark(&self) -> Mark {
        Mark { cells: self.trail.len, joins: self.chains.joins() }
    }

    pub(super) fn undo(&mut self, mark: Mark) {
        for &cell in self.trail.since(mark.cells) {
            self.colours[cell] = Colour::Open;
        }
        self.trail.len = mark.cells;
        self.chains.undo(mark.joins);
    }

    /// Whether shading a cell would neither touch a shaded one nor split the white area.
    #[inline]
    pub(super) fn has_room_at(&self, cell: Spot) -> bool {
        let touches = self.frame.beside(cell).map(|next| self.colours[next] == Colour::Shaded);
        touches == [false; 4] && !self.is_gate(cell)
    }

    fn is_gate(&self, cell: Spot) -> bool {
        let corners = self.frame.diagonal(cell);
        let [a, b, c, d] = corners.map(|corner| self.chains.name(corner));
        match corners.iter().filter(|&&corner| self.colours[corner] == Colour::Outside).count() {
            0 => (a == b) | (a == c) | (a == d) | (b == c) | (b == d) | (c == d),
            4 => is_gate_of_strip(self.frame, cell),
            // The corners that lie outside are one contact between them.
            outside => {
                [a, b, c, d].iter().filter(|&&name| name == OUTSIDE).count() > outside
                    || [(a, b), (a, c), (b, d), (c, d)].iter().any(|&(x, y)| x == y && x != OUTSIDE)
            }
        }
    }

    /// Shades a white cell of a finished board, where there is [room](Self::has_room_at).
    pub(super) fn add_spare(&mut self, cell: Spot) {
        self.colours[cell] = Colour::Shaded;
        for corner in self.frame.diagonal(cell) {
            if let Some(join) = self.join_at(cell, corner) {
                self.chains.join(join);
            }
        }
    }

    /// Takes back the [`add_spare`](Self::add_spare) that followed `mark`.
    pub(super) fn remove_spare(&mut self, cell: Spot, mark: Mark) {
        self.colours[cell] = Colour::White;
        self.chains.undo(mark.joins);
    }

    /// Colours the `open` cells as in `solution`.
    pub(super) fn copy(&mut self, solution: &Grid, open: &[Spot]) {
        for &cell in open {
            if self.is_open(cell) && solution[self.frame.cell(cell)] == Hitori::SHADED {
                self.shade(cell);
            }
            self.whiten(cell);
        }
    }

    pub(super) fn to_grid(&self) -> Grid {
        let Frame { rows, columns } = self.frame;
        let value = |&colour| if colour == Colour::Shaded { Hitori::SHADED } else { Hitori::WHITE };
        let mut values = Vec::with_capacity(rows * columns);
        for row in 0..rows {
            values.extend(self.colours.0[self.frame.row(row)].iter().map(value));
        }
        Grid::from_values(columns, values)
    }
}

/// On a board of one row or column, a cell between the ends is a wall from border to border all
/// by itself. And the only cell of a board must be white.
fn is_gate_of_strip(frame: Frame, cell: Spot) -> bool {
    let (first, last) = (frame.spot(0, 0), frame.spot(frame.rows - 1, frame.columns - 1));
    first == last || (cell != first && cell != last)
}

/// Half of the spots that come here are open, so it does without a branch.
#[inline]
fn whiten(colours: &mut PerSpot<Colour>, trail: &mut Trail, spot: Spot) {
    let was_open = colours[spot] == Colour::Open;
    colours[spot] = std::hint::select_unpredictable(was_open, Colour::White, colours[spot]);
    trail.push_if(was_open, spot);
}

/// The undo log: the cells that have been coloured, in order.
#[derive(Clone)]
pub(super) struct Trail {
    cells: Box<[Spot]>,
    len: usize,
}

impl Trail {
    #[inline]
    fn push_if(&mut self, wanted: bool, cell: Spot) {
        self.cells[self.len] = cell;
        self.len += usize::from(wanted);
    }

    /// All but the first `count` cells.
    #[inline]
    pub(super) fn since(&self, count: usize) -> &[Spot] {
        &self.cells[count..self.len]
    }
}
