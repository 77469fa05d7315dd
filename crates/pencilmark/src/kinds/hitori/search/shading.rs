//! The colours of the cells, and the two rules that need no numbers.

use super::chains::{Chains, Join};
use super::frame::{Among, Frame, PerSpot, Spot};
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

/// A state of the board that it can be undone to.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub(super) cells: usize,
    joins: usize,
}

impl Shading {
    /// A board whose cells are open where `is_open` says so, and permanently white elsewhere.
    pub(super) fn new(frame: Frame, is_open: impl Fn(Spot) -> bool) -> Self {
        let mut colours = PerSpot::filled(frame, Colour::Outside);
        for row in (0..frame.rows).map(|row| frame.row(row)) {
            for (colour, cell) in colours.0[row.clone()].iter_mut().zip(row) {
                *colour = if is_open(cell as Spot) { Colour::Open } else { Colour::White };
            }
        }
        let trail = Trail::new(frame);
        let mut shading = Self { frame, colours, chains: Chains::new(frame), trail };
        if frame.is_strip() {
            let gates = frame.span().filter(|&cell| is_gate_of_strip(frame, cell));
            gates.for_each(|gate| shading.whiten(gate));
        }
        shading
    }

    #[inline]
    pub(super) fn is_open(&self, spot: Spot) -> bool {
        self.colours[spot] == Colour::Open
    }

    pub(super) fn open_cells(&self) -> Vec<Spot> {
        self.cells_where(|cell| self.is_open(cell))
    }

    /// The cells that pass a test. The test is also called on the rim between two rows.
    #[inline]
    fn cells_where(&self, test: impl Fn(Spot) -> bool) -> Vec<Spot> {
        let mut chosen = Trail::new(self.frame);
        self.frame.span().for_each(|spot| chosen.push_if(test(spot), spot));
        chosen.since(0).to_vec()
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
        for corner in self.walls_at(cell) {
            if let Some(join) = self.chains.between(cell, corner) {
                self.whiten_gates(join);
                self.chains.join(join);
            }
        }
    }

    /// The corners at which a cell touches a chain.
    #[inline]
    fn walls_at(&self, cell: Spot) -> Among {
        Among::new(self.frame.diagonal(cell), |corner| self.colours[corner].is_wall())
    }

    /// A cell that touches both chains will close a loop once they are one.
    #[inline]
    fn whiten_gates(&mut self, Join { smaller, larger }: Join) {
        let Self { frame, colours, chains, trail } = self;
        for member in chains.members(smaller) {
            for cell in Among::new(frame.diagonal(member), |cell| colours[cell] == Colour::Open) {
                if !Among::new(frame.diagonal(cell), |at| chains.name(at) == larger).is_empty() {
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

    /// The cells where there is [room](Self::has_room_at).
    pub(super) fn cells_with_room(&self) -> Vec<Spot> {
        let mut cells = self.cells_where(|cell| self.is_clear(cell));
        cells.retain(|&cell| !self.is_gate(cell));
        cells
    }

    /// Whether shading a cell would neither touch a shaded one nor split the white area.
    #[inline]
    pub(super) fn has_room_at(&self, cell: Spot) -> bool {
        self.is_clear(cell) && !self.is_gate(cell)
    }

    #[inline]
    fn is_clear(&self, cell: Spot) -> bool {
        let shaded = Among::new(self.frame.beside(cell), |at| self.colours[at] == Colour::Shaded);
        shaded.is_empty() & !self.colours[cell].is_wall()
    }

    /// Whether a cell touches one chain twice. Its own corners that lie outside count as one.
    #[inline]
    fn is_gate(&self, cell: Spot) -> bool {
        if self.frame.is_strip() {
            return is_gate_of_strip(self.frame, cell);
        }
        let [a, b, c, d] = self.frame.diagonal(cell);
        let closes = |one, other| {
            let inside = |corner: Spot| self.colours[corner] != Colour::Outside;
            (self.chains.name(one) == self.chains.name(other)) & (inside(one) | inside(other))
        };
        closes(a, b) | closes(a, c) | closes(a, d) | closes(b, c) | closes(b, d) | closes(c, d)
    }

    /// Shades a white cell of a finished board, where there is [room](Self::has_room_at).
    pub(super) fn add_spare(&mut self, cell: Spot) {
        self.colours[cell] = Colour::Shaded;
        for corner in self.walls_at(cell) {
            if let Some(join) = self.chains.between(cell, corner) {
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

/// Makes a spot white if it is open. About half are, so a branch would often be mispredicted.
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
    fn new(frame: Frame) -> Self {
        Self { cells: vec![0; frame.spots()].into(), len: 0 }
    }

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
