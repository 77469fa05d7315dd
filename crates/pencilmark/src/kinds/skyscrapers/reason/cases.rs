//! The board on which arguments by cases are made. Its simple rules are naked and hidden singles
//! and, when none is left, enumerating a line that has changed.

use super::orders::Orders;
use super::sight::{Heights, Sight};
use super::table::{SCALE, enumeration};
use super::view::{FIRST_COLUMN, View};
use crate::ground::budget::{Meter, Stopped};
use crate::ground::grid::cells;
use crate::ground::values::ones;
use crate::shared::reason::Rung;
use crate::shared::reason::trial::{Claim, Scale, TrialState};
use crate::{Candidate, Cause, Cell, Skyscrapers, Step};

const LINES: usize = 2 * FIRST_COLUMN;

/// A candidate, with each part counted from 0. A claim about it is packed as
///
/// ```text
/// bits  12..9  8..5    4..1    0
///       row    column  height  holds
/// ```
#[derive(Clone, Copy)]
struct Tower {
    row: usize,
    column: usize,
    height: usize,
}

impl Tower {
    fn of(claim: Claim) -> (Self, bool) {
        let part = |shift: u8| usize::from(claim.0 >> shift & 15);
        (Self { row: part(9), column: part(5), height: part(1) }, claim.0 & 1 == 1)
    }

    /// The candidate at a depth along a line.
    fn on(line: usize, depth: usize, height: usize) -> Self {
        match line.checked_sub(FIRST_COLUMN) {
            None => Self { row: line, column: depth, height },
            Some(column) => Self { row: depth, column, height },
        }
    }

    /// The claim that its cell has its height.
    fn stands(self) -> Claim {
        Claim((self.row << 9 | self.column << 5 | self.height << 1 | 1) as u16)
    }

    /// Its row and its column, each with its depth along that line.
    fn lines(self) -> [(usize, usize); 2] {
        [(self.row, self.column), (FIRST_COLUMN + self.column, self.row)]
    }

    fn depth(self, line: usize) -> usize {
        if line < FIRST_COLUMN { self.column } else { self.row }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Why {
    /// A cell has one height.
    Cell,
    /// This line has each height once.
    Line(u8),
    /// No order of this line that fits its clues has it.
    Clues(u8),
}

pub(super) struct Cases<'a> {
    size: usize,
    /// The candidates, along each line.
    sights: [Sight; LINES],
    /// For each line and height, the depths at which it can stand.
    places: [Heights; LINES],
    /// For each row and column, the heights that are taken to stand there.
    held: [Heights; FIRST_COLUMN],
    /// The lines that have a clue, and those of them that have changed, a bit for each.
    clued: u32,
    changed: u32,
    orders: &'a mut Orders,
}

impl<'a> Cases<'a> {
    /// From a board with no single left, so that a cell with one height is a filled one.
    pub(super) fn new(
        puzzle: &Skyscrapers,
        orders: &'a mut Orders,
        heights: impl Fn(Cell) -> u16,
    ) -> Self {
        let size = puzzle.size();
        let (sights, places, held) = Default::default();
        let mut cases = Self { size, sights, places, held, clued: 0, changed: 0, orders };
        for line in (0..size).chain(FIRST_COLUMN..FIRST_COLUMN + size) {
            let sight = View::along(line).sight(puzzle);
            cases.clued |= u32::from(sight.clue != 0 || sight.facing != 0) << line;
            cases.sights[line] = sight;
        }
        for cell in cells(size, size) {
            let (row, column, heights) = (cell.row(), cell.column(), heights(cell));
            ones(heights.into()).for_each(|height| cases.toggle(Tower { row, column, height }));
            cases.held[row][column] = if heights.is_power_of_two() { heights } else { 0 };
        }
        cases
    }

    /// Strikes a candidate out, or puts it back.
    fn toggle(&mut self, tower: Tower) {
        for (line, depth) in tower.lines() {
            self.sights[line].heights[depth] ^= 1 << tower.height;
            self.places[line][tower.height] ^= 1 << depth;
        }
    }

    fn heights(&self, tower: Tower) -> u16 {
        self.sights[tower.row].heights[tower.column]
    }

    /// The other candidates of a tower's cell go, and so does its height along its lines.
    fn exclude(&self, tower: Tower, follows: &mut Vec<(Claim, Why)>) {
        for height in ones((self.heights(tower) & !(1 << tower.height)).into()) {
            follows.push((!Tower { height, ..tower }.stands(), Why::Cell));
        }
        for (line, depth) in tower.lines() {
            for other in ones((self.places[line][tower.height] & !(1 << depth)).into()) {
                follows
                    .push((!Tower::on(line, other, tower.height).stands(), Why::Line(line as u8)));
            }
        }
    }

    /// The singles that striking out a tower leaves.
    fn singles(&self, tower: Tower, follows: &mut Vec<(Claim, Why)>) {
        let lone = |bits: u16| (bits != 0 && bits & (bits - 1) == 0).then(|| bits.ilog2() as usize);
        if let Some(height) = lone(self.heights(tower)) {
            follows.push((Tower { height, ..tower }.stands(), Why::Cell));
        }
        for (line, _) in tower.lines() {
            if let Some(depth) = lone(self.places[line][tower.height]) {
                follows
                    .push((Tower::on(line, depth, tower.height).stands(), Why::Line(line as u8)));
            }
        }
    }

    /// Explains why no order of a line has `tower`. It cites one clue if that is enough, and as few
    /// as possible of the eliminations that depend on an assumption.
    fn no_order(
        &mut self,
        (tower, line): (Tower, usize),
        supposed: &dyn Fn(Claim) -> bool,
        meter: &Meter,
    ) -> Result<(Cause, Vec<Claim>), Stopped> {
        let (mut sight, at) = (self.sights[line], tower.depth(line));
        sight.heights[at] = 1 << tower.height;
        // Replaces the sight by a looser one if no order fits that either, and says whether it did.
        let mut loosen = |sight: &mut Sight, looser: Sight| {
            let is_enough = self.orders.recall(&looser)[0] == 0;
            *sight = if is_enough { looser } else { *sight };
            meter.poll().map(|()| is_enough)
        };
        for looser in [Sight { facing: 0, ..sight }, Sight { clue: 0, ..sight }] {
            if sight.clue != 0 && sight.facing != 0 {
                loosen(&mut sight, looser)?;
            }
        }
        let mut grounds = Vec::new();
        for depth in (0..self.size).filter(|&depth| depth != at) {
            let gone = |height| !Tower::on(line, depth, height).stands();
            for height in (0..self.size).filter(|&height| supposed(gone(height))) {
                let mut looser = sight;
                looser.heights[depth] |= 1 << height;
                if !loosen(&mut sight, looser)? {
                    grounds.push(gone(height));
                }
            }
        }
        let (near, far) = (sight.clue != 0, sight.facing != 0);
        let Rung { technique, rating } = enumeration(near && far);
        let (remove, premises) =
            (vec![self.read(tower.stands()).0], View::along(line).premises(near, far));
        let step = Step { technique, rating, place: Vec::new(), remove, premises };
        Ok((Cause::Step(Box::new(step)), grounds))
    }

    /// The claims that a link depends on. A single needs all its `rivals` to be false, and an
    /// elimination needs one of them to be true.
    fn against(&self, claim: Claim, rivals: impl Iterator<Item = Tower>) -> Vec<Claim> {
        let rivals = rivals.map(Tower::stands).filter(|&rival| rival != claim && rival != !claim);
        match Tower::of(claim) {
            (_, true) => rivals.map(|rival| !rival).collect(),
            (_, false) => rivals.filter(|&rival| self.knows(rival)).take(1).collect(),
        }
    }
}

impl TrialState for Cases<'_> {
    type Why = Why;
    const SCALE: Scale = SCALE;

    fn claim_count(&self) -> usize {
        self.size << 9
    }

    fn undecided(&self) -> Vec<Claim> {
        let of_cell = |cell: Cell| {
            let (row, column) = (cell.row(), cell.column());
            let open = self.sights[row].heights[column] & !self.held[row][column];
            ones(open.into()).map(move |height| Tower { row, column, height }.stands())
        };
        cells(self.size, self.size).flat_map(of_cell).collect()
    }

    fn knows(&self, claim: Claim) -> bool {
        let (tower, holds) = Tower::of(claim);
        let known = if holds { self.held[tower.row][tower.column] } else { !self.heights(tower) };
        known >> tower.height & 1 == 1
    }

    fn learn(&mut self, claim: Claim, follows: &mut Vec<(Claim, Why)>) {
        let (tower, holds) = Tower::of(claim);
        if holds {
            self.held[tower.row][tower.column] |= 1 << tower.height;
            self.exclude(tower, follows);
        } else {
            self.toggle(tower);
            self.changed |= View::lines_through(Cell::new(tower.row, tower.column)) & self.clued;
            self.singles(tower, follows);
        }
    }

    fn forget(&mut self, claim: Claim) {
        match Tower::of(claim) {
            (tower, true) => self.held[tower.row][tower.column] &= !(1 << tower.height),
            (tower, false) => self.toggle(tower),
        }
        // A trial is only ever resumed from a state in which every changed line had been
        // enumerated.
        self.changed = 0;
    }

    fn try_slow_rule(&mut self, follows: &mut Vec<(Claim, Why)>) -> bool {
        let Some(line) = ones(self.changed.into()).next() else { return false };
        self.changed &= !(1 << line);
        let (heights, used) = (&self.sights[line].heights, self.orders.recall(&self.sights[line]));
        // If no order fits, emptying one cell is enough for a contradiction. The cell with the
        // fewest heights gives the shortest proof.
        let narrowest = || (0..self.size).min_by_key(|&depth| heights[depth].count_ones());
        let witness = (used[0] == 0).then(narrowest).flatten();
        for depth in witness.map_or(0..self.size, |depth| depth..depth + 1) {
            for height in ones((heights[depth] & !used[depth]).into()) {
                follows.push((!Tower::on(line, depth, height).stands(), Why::Clues(line as u8)));
            }
        }
        true
    }

    fn justify(
        &mut self,
        (claim, why): (Claim, Why),
        supposed: &dyn Fn(Claim) -> bool,
        meter: &Meter,
    ) -> Result<(Cause, Vec<Claim>), Stopped> {
        let ((tower, _), all) = (Tower::of(claim), 0..self.size);
        match why {
            Why::Cell => {
                Ok((Cause::Cell, self.against(claim, all.map(|height| Tower { height, ..tower }))))
            }
            Why::Line(line) => {
                let View { side, index } = View::along(line.into());
                let rivals = all.map(|depth| Tower::on(line.into(), depth, tower.height));
                Ok((Cause::House(side.line(index)), self.against(claim, rivals)))
            }
            Why::Clues(line) => self.no_order((tower, line.into()), supposed, meter),
        }
    }

    fn read(&self, claim: Claim) -> (Candidate, bool) {
        let (Tower { row, column, height }, holds) = Tower::of(claim);
        (Candidate { cell: Cell::new(row, column), value: height as u8 + 1 }, holds)
    }
}
