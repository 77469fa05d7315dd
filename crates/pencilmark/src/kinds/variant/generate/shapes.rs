//! The shapes that constraints have on a board, and random places for each.

use crate::Cell;
use crate::ground::random::Random;
use crate::shared::marking::{Spot, distance, step};

const STRAIGHT: &[(i8, i8)] = &[(-1, 0), (0, -1), (0, 1), (1, 0)];
const SLANTING: &[(i8, i8)] = &[(-1, -1), (-1, 1), (1, -1), (1, 1)];
const ALL_WAYS: &[(i8, i8)] =
    &[(-1, 0), (0, -1), (0, 1), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// A rule for the whole board, which the solution is chosen to keep.
    Everywhere,
    /// That no mark between two cells is left out.
    Absence,
    /// A line of so many cells, any start of which keeps the rule too, so it is drawn step by step.
    Trail(usize, usize),
    /// A line of so many cells, which is judged only as a whole.
    Line(usize, usize),
    /// Two to four cells that hang together.
    Cage,
    /// Two to four cells that hang together, and then the same cells, moved.
    Twins,
    Cell,
    /// Two cells beside each other.
    Edge,
    /// The four cells round a corner.
    Corner,
    /// A row or a column, from the left or the top.
    Row,
    /// A row or a column, from either end.
    Sight,
    /// A diagonal, from the edge.
    Diagonal,
}

/// What a random place is drawn with.
pub(super) struct Pencil<'a> {
    pub(super) size: usize,
    pub(super) random: &'a mut Random,
    /// Whether nothing is drawn at a spot yet.
    pub(super) is_free: &'a dyn Fn(Spot) -> bool,
    /// Whether the solution keeps the rule in these cells.
    pub(super) holds: &'a dyn Fn(&[Cell]) -> bool,
}

impl Shape {
    /// Whether it is drawn in cells, and so shares the board with all others that are.
    pub(super) fn fills_cells(self) -> bool {
        matches!(self, Self::Trail(..) | Self::Line(..) | Self::Cage | Self::Twins | Self::Cell)
    }

    /// How many places are worth trying, and a number of cells that ends the search for a longer one.
    pub(super) fn ambition(self, random: &mut Random) -> (usize, usize) {
        match self {
            Self::Trail(least, most) => (80, most - random.below((most - least).div_ceil(2))),
            Self::Line(least, most) => (400, most - random.below(most - least)),
            Self::Twins => (600, 8),
            _ => (40, 0),
        }
    }

    /// Cells of this shape that include `anchor` and keep the rule, if one try finds some.
    pub(super) fn place(self, anchor: Cell, pencil: &mut Pencil) -> Option<Vec<Cell>> {
        let cells = match self {
            Self::Everywhere | Self::Absence => return None,
            Self::Trail(least, most) => {
                pencil.walk(anchor, most, true).filter(|it| it.len() >= least)?
            }
            Self::Line(least, most) => {
                let mut line = pencil.walk(anchor, most, false)?;
                line.truncate((least..=line.len()).rfind(|&end| (pencil.holds)(&line[..end]))?);
                line
            }
            Self::Cage => pencil.patch(anchor)?,
            Self::Twins => pencil.twins(anchor)?,
            Self::Cell => vec![anchor],
            Self::Edge => {
                let other = pencil.next_to(anchor, STRAIGHT)?;
                if pencil.random.one_in(2) { vec![anchor, other] } else { vec![other, anchor] }
            }
            Self::Corner => {
                let (row, column) = (anchor.row(), anchor.column());
                let far = pencil.next_to(anchor, SLANTING)?;
                let first = Cell::new(row.min(far.row()), column.min(far.column()));
                first.moved(&[(0, 0), (0, 1), (1, 0), (1, 1)]).collect()
            }
            Self::Row => pencil.across(anchor, &STRAIGHT[2..])?,
            Self::Sight => pencil.across(anchor, STRAIGHT)?,
            Self::Diagonal => {
                pencil.across(anchor, SLANTING).filter(|it| (2..=6).contains(&it.len()))?
            }
        };
        let is_free = self.all_spots(&cells, pencil.size, pencil.is_free);
        (is_free && (pencil.holds)(&cells)).then_some(cells)
    }

    /// Whether `test` is true of each spot that it takes up in these cells.
    pub(super) fn all_spots(
        self,
        cells: &[Cell],
        size: usize,
        mut test: impl FnMut(Spot) -> bool,
    ) -> bool {
        let mut midway = |a: Cell, b: Cell| test(Spot::midway([a, b]));
        match self {
            Self::Everywhere | Self::Absence => true,
            Self::Trail(..) | Self::Line(..) => {
                cells.iter().all(|&cell| midway(cell, cell))
                    && cells.windows(2).all(|pair| midway(pair[0], pair[1]))
            }
            Self::Cage | Self::Twins | Self::Cell => cells.iter().all(|&cell| midway(cell, cell)),
            Self::Edge => midway(cells[0], cells[1]),
            // The edges that meet there keep the next corners free.
            Self::Corner => [(0, 3), (0, 1), (0, 2), (1, 3), (2, 3)]
                .iter()
                .all(|&(a, b)| midway(cells[a], cells[b])),
            Self::Row | Self::Sight => Spot::before_line(cells, size).is_some_and(test),
            Self::Diagonal => Spot::before_diagonal(cells, size).is_some_and(test),
        }
    }
}

impl Pencil<'_> {
    fn has(&self, cell: Cell) -> bool {
        cell.row().max(cell.column()) < self.size
    }

    fn is_vacant(&self, cell: Cell) -> bool {
        self.has(cell) && (self.is_free)(Spot::midway([cell; 2]))
    }

    fn next_to(&mut self, cell: Cell, ways: &[(i8, i8)]) -> Option<Cell> {
        cell.moved(ways).nth(self.random.below(ways.len())).filter(|&next| self.has(next))
    }

    /// A line of up to `most` cells. It crosses nothing, makes no sharp turn and never comes back
    /// beside itself, so that it can be followed at a glance.
    fn walk(&mut self, start: Cell, most: usize, keeps_rule: bool) -> Option<Vec<Cell>> {
        let ways = if self.random.one_in(2) { STRAIGHT } else { ALL_WAYS };
        let mut line = self.is_vacant(start).then(|| vec![start])?;
        while line.len() < most {
            let (last, before) = (line[line.len() - 1], &line[..line.len() - 1]);
            let is_clear = |&next: &Cell| {
                let is_apart = |(back, &cell): (usize, &Cell)| {
                    cell != next && distance(cell, next).is_none_or(|apart| back == 0 && apart == 2)
                };
                self.is_vacant(next)
                    && (self.is_free)(Spot::midway([last, next]))
                    && before.iter().rev().enumerate().all(is_apart)
            };
            let clear: Vec<Cell> = last.moved(ways).filter(is_clear).collect();
            let fits = |&next: &Cell| !keeps_rule || (self.holds)(&[&line[..], &[next]].concat());
            let Some(next) = self.random.shuffled(clear).into_iter().find(fits) else { break };
            line.push(next);
        }
        Some(line)
    }

    /// Vacant cells that hang together, in reading order.
    fn patch(&mut self, start: Cell) -> Option<Vec<Cell>> {
        let (mut patch, count) = (vec![start], self.random.pick(&[2, 2, 3, 3, 3, 4])?);
        for _ in 0..4 * count {
            let from = self.random.pick(&patch)?;
            let next = self.next_to(from, STRAIGHT);
            let is_wanted = |next: &Cell| patch.len() < count && !patch.contains(next);
            patch.extend(next.filter(is_wanted).filter(|&next| self.is_vacant(next)));
        }
        patch.sort_unstable();
        (patch.len() > 1).then_some(patch)
    }

    /// The largest patch round `start` that keeps the rule with its copy at some random distance.
    fn twins(&mut self, start: Cell) -> Option<Vec<Cell>> {
        let other = Cell::from_index(self.random.below(self.size.pow(2)), self.size);
        let (down, across) = step(start, other);
        let copy = |cell: Cell| cell.moved(&[(down as i8, across as i8)]).next().unwrap_or(cell);
        let is_twin = |&cell: &Cell| {
            self.is_vacant(cell) && self.is_vacant(copy(cell)) && (self.holds)(&[cell, copy(cell)])
        };
        let (mut patch, mut done) = (Vec::from_iter(Some(start).filter(is_twin)), 0);
        while let Some(&cell) = patch.get(done).filter(|_| patch.len() < 4) {
            patch.extend(Vec::from_iter(
                cell.beside().filter(|it| !patch.contains(it) && is_twin(it)),
            ));
            done += 1;
        }
        patch.sort_unstable();
        let copies: Vec<Cell> = patch.iter().map(|&cell| copy(cell)).collect();
        let is_apart = !copies.iter().any(|cell| patch.contains(cell));
        (patch.len() > 1 && is_apart).then(|| [patch, copies].concat())
    }

    /// The whole line through a cell, in one of these directions.
    fn across(&mut self, through: Cell, ways: &[(i8, i8)]) -> Option<Vec<Cell>> {
        let (down, right) = self.random.pick(ways)?;
        let ray = |from: Cell, way: (i8, i8)| {
            let next = move |cell: &Cell| cell.moved(&[way]).next();
            std::iter::successors(Some(from), next).take_while(|&cell| self.has(cell))
        };
        Some(ray(ray(through, (-down, -right)).last()?, (down, right)).collect())
    }
}
