//! A partly decided board, and what follows at once from each decision.

use super::spot::{OPEN, OUTSIDE, SHADED, Spot, WHITE, claim, parts};
use super::walls::{Walls, shortest_wall};
use crate::shared::reason::Rung;
use crate::shared::reason::trial::Claim;
use crate::{Candidate, Cell, Grid, House, Premises, Step};

/// The simple rule by which a cell gets its colour, and the cell that it follows from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Why {
    /// It touches this shaded cell.
    Beside(Spot),
    /// It is a twin of this white cell.
    TwinOf(Spot),
    /// It is the only way out for this white cell.
    ExitOf(Spot),
    NoTwin,
    Wall,
}

/// The rule alone, without the cell that it follows from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rule {
    Beside,
    Twin,
    Exit,
    NoTwin,
    Wall,
}

impl Rule {
    pub(super) const COUNT: usize = Self::Wall as usize + 1;
}

impl Why {
    pub(super) fn rule(self) -> Rule {
        match self {
            Self::Beside(_) => Rule::Beside,
            Self::TwinOf(_) => Rule::Twin,
            Self::ExitOf(_) => Rule::Exit,
            Self::NoTwin => Rule::NoTwin,
            Self::Wall => Rule::Wall,
        }
    }
}

pub(super) struct Colouring {
    /// How far apart the spots of one column are.
    pub(super) stride: usize,
    pub(super) numbers: Vec<u16>,
    pub(super) colours: Vec<u8>,
    /// Each cell's next twin in its row and in its column. The twins of a line form a ring.
    rings: Vec<[u16; 2]>,
    walls: Walls,
    /// Whether it is known that a cell is shaded only if it has a white twin.
    pub(super) no_spare_shading: bool,
}

impl Colouring {
    pub(super) fn new(grid: &Grid<u16>) -> Self {
        let stride = grid.columns() + 2;
        let spots = stride * (grid.rows() + 2);
        let (mut numbers, mut colours) = (vec![0; spots], vec![OUTSIDE; spots]);
        for (row, start) in grid.iter_rows().zip((stride + 1..).step_by(stride)) {
            numbers[start..][..row.len()].copy_from_slice(row);
            colours[start..][..row.len()].fill(OPEN);
        }
        let rings = rings(&numbers, stride);
        Self { stride, numbers, colours, rings, walls: Walls::new(spots), no_spare_shading: false }
    }

    pub(super) fn spot(&self, cell: Cell) -> Spot {
        (cell.row() + 1) * self.stride + cell.column() + 1
    }

    pub(super) fn cell(&self, spot: Spot) -> Cell {
        Cell::from_index(spot - self.stride - 1, self.stride)
    }

    pub(super) fn candidate(&self, claim: Claim) -> Candidate {
        let (spot, value) = parts(claim);
        Candidate { cell: self.cell(spot), value }
    }

    /// Every spot of one colour.
    pub(super) fn all(&self, colour: u8) -> impl Iterator<Item = Spot> {
        (0..self.colours.len()).filter(move |&spot| self.colours[spot] == colour)
    }

    /// The four spots that share an edge with a cell.
    pub(super) fn sides(&self, spot: Spot) -> [Spot; 4] {
        [spot - self.stride, spot - 1, spot + 1, spot + self.stride]
    }

    /// Those of them that are on the board.
    pub(super) fn neighbours(&self, spot: Spot) -> impl Iterator<Item = Spot> + Clone {
        self.sides(spot).into_iter().filter(|&side| self.colours[side] != OUTSIDE)
    }

    pub(super) fn touch(&self, a: Spot, b: Spot) -> bool {
        a.abs_diff(b) == 1 || a.abs_diff(b) == self.stride
    }

    /// Whether two spots have the same number. Blank cells and the frame equal nothing.
    pub(super) fn equal(&self, a: Spot, b: Spot) -> bool {
        self.numbers[a] == self.numbers[b] && self.numbers[a] != 0
    }

    /// A cell's twins in its row (axis 0) or its column (axis 1).
    pub(super) fn twins_along(
        &self,
        spot: Spot,
        axis: usize,
    ) -> impl Iterator<Item = Spot> + Clone {
        let mut twin = spot;
        std::iter::from_fn(move || {
            twin = self.rings[twin][axis].into();
            (twin != spot).then_some(twin)
        })
    }

    pub(super) fn twins(&self, spot: Spot) -> impl Iterator<Item = Spot> + Clone {
        self.twins_along(spot, 0).chain(self.twins_along(spot, 1))
    }

    pub(super) fn has_no_twin_left(&self, spot: Spot) -> bool {
        self.twins(spot).all(|twin| self.colours[twin] == SHADED)
    }

    /// The row or column that two cells share.
    pub(super) fn line(&self, a: Spot, b: Spot) -> House {
        let (a, b) = (self.cell(a), self.cell(b));
        if a.row() == b.row() { House::Row(a.row() as u8) } else { House::Column(a.column() as u8) }
    }

    /// Whether the board is a single row or column.
    pub(super) fn is_strip(&self) -> bool {
        self.stride == 3 || self.colours.len() == 3 * self.stride
    }

    /// The step that gives `spots` their colour, each for the same reason.
    pub(super) fn step(&self, spots: &[Spot], why: Why, rung: Rung) -> Step {
        let known = |spot, colour| self.candidate(claim(spot, colour));
        let shaded = |spot: Spot| (self.colours[spot] == SHADED).then(|| known(spot, SHADED));
        let mut premises = Premises::default();
        match why {
            Why::Beside(source) => premises.candidates.push(known(source, SHADED)),
            Why::TwinOf(source) => {
                premises.candidates.push(known(source, WHITE));
                premises.houses.extend(spots.iter().map(|&twin| self.line(source, twin)));
                premises.houses.dedup();
            }
            Why::ExitOf(source) => {
                premises.cells.push(self.cell(source));
                let closed = self.neighbours(source).filter(|side| !spots.contains(side));
                premises.candidates.extend(closed.filter_map(shaded));
            }
            Why::NoTwin => {
                let twins = spots.iter().flat_map(|&spot| self.twins(spot));
                premises.candidates.extend(twins.filter_map(shaded));
                premises.houses.push(self.line(spots[0], spots[0]));
            }
            Why::Wall => {
                let wall = self.wall_through(spots[0], |spot| self.colours[spot] == SHADED);
                let others = wall.iter().filter(|&&spot| spot != spots[0]);
                premises.candidates.extend(others.map(|&spot| known(spot, SHADED)));
                premises.wall.extend(wall.into_iter().map(|spot| self.cell(spot)));
            }
        }
        let colour = if matches!(why, Why::TwinOf(_)) { SHADED } else { WHITE };
        let Rung { technique, rating } = rung;
        let place = spots.iter().map(|&spot| known(spot, colour)).collect();
        Step { technique, rating, place, remove: Vec::new(), premises }
    }

    /// The shortest wall that `gap` would close among the cells that are taken to be shaded, in
    /// order; or none. In the middle of a strip, the cell is a wall by itself.
    pub(super) fn wall_through(&self, gap: Spot, is_shaded: impl Fn(Spot) -> bool) -> Vec<Spot> {
        if self.is_strip() {
            return if self.neighbours(gap).count() == 2 { vec![gap] } else { Vec::new() };
        }
        shortest_wall(gap, &self.colours, self.stride, is_shaded)
    }

    /// Decides an open cell, and adds what follows from it at once.
    pub(super) fn colour(&mut self, decided: Claim, follows: &mut Vec<(Claim, Why)>) {
        let (spot, colour) = parts(decided);
        self.colours[spot] = colour;
        if colour == SHADED {
            self.shade(spot, follows);
        } else {
            let twins = self.twins(spot).filter(|&twin| self.colours[twin] != SHADED);
            twins.for_each(|twin| follows.push((claim(twin, SHADED), Why::TwinOf(spot))));
        }
    }

    /// Undoes the latest call of [`colour`](Self::colour).
    pub(super) fn uncolour(&mut self, decided: Claim) {
        let (spot, colour) = parts(decided);
        self.colours[spot] = OPEN;
        if colour == SHADED {
            self.walls.remove_latest();
        }
    }

    fn shade(&mut self, spot: Spot, follows: &mut Vec<(Claim, Why)>) {
        let mut whiten = |colours: &[u8], spot: Spot, why| {
            if colours[spot] != WHITE {
                follows.push((claim(spot, WHITE), why));
            }
        };
        for side in self.neighbours(spot) {
            whiten(&self.colours, side, Why::Beside(spot));
        }
        // On a board of one row or column, a cell with no way out may be the only white one.
        for side in self.neighbours(spot).filter(|_| !self.is_strip()) {
            let mut exits = self.neighbours(side).filter(|&exit| self.colours[exit] != SHADED);
            if let (Some(exit), None) = (exits.next(), exits.next()) {
                whiten(&self.colours, exit, Why::ExitOf(side));
            }
        }
        if self.no_spare_shading {
            for twin in self.twins(spot).filter(|&twin| self.has_no_twin_left(twin)) {
                whiten(&self.colours, twin, Why::NoTwin);
            }
        }
        let first_gap = follows.len();
        let whiten = |gap| follows.push((claim(gap, WHITE), Why::Wall));
        self.walls.add(spot, &self.colours, self.stride, whiten);
        // Their order must depend on the board alone, not on the order in which it was shaded.
        follows[first_gap..].sort_by_key(|&(claim, _)| claim);
    }
}

/// Links the equal numbers of each row, and of each column, into rings in reading order.
fn rings(numbers: &[u16], stride: usize) -> Vec<[u16; 2]> {
    let mut rings: Vec<[u16; 2]> = (0..numbers.len() as u16).map(|spot| [spot; 2]).collect();
    let height = numbers.len() / stride;
    // For each number, the line in which it was last seen and its spot there.
    let mut latest = vec![(u8::MAX, 0_u16); usize::from(*numbers.iter().max().unwrap_or(&0)) + 1];
    let rows = (0..height).map(|row| (0, row * stride, 1, stride));
    let columns = (0..stride).map(|column| (1, column, stride, height));
    for (line, (axis, start, gap, length)) in (0..).zip(rows.chain(columns)) {
        for spot in (0..length).map(|place| start + place * gap).filter(|&s| numbers[s] != 0) {
            let seen =
                std::mem::replace(&mut latest[usize::from(numbers[spot])], (line, spot as u16));
            if seen.0 == line {
                rings[spot][axis] =
                    std::mem::replace(&mut rings[usize::from(seen.1)][axis], spot as u16);
            }
        }
    }
    rings
}
