//! Changing a draft. The numbers are the board, so a Hitori is repaired by renumbering its cells.

use crate::ground::random::Random;
use crate::shared::amend::{Amend, Change, Place};
use crate::shared::edit::given_places;
use crate::{Cell, Clue, Grid, Hitori, Puzzle};

impl Amend for Hitori {
    fn held_places(&self) -> Vec<Place> {
        given_places(self.grid()).map(Place::Number).collect()
    }

    fn open_places(&self) -> Vec<Clue> {
        self.grid().iter().map(|(cell, _)| Clue::Given(cell)).collect()
    }

    fn number_at(&self, clue: Clue) -> u16 {
        match clue {
            Clue::Given(cell) => self.grid()[cell],
            Clue::Edge(..) => 0,
        }
    }

    /// Those up to the longer side, and any others that stand in the cell's lines.
    fn numbers_for(&self, place: Place) -> Vec<u64> {
        let (Place::Number(Clue::Given(cell)), grid) = (place, self.grid()) else {
            return Vec::new();
        };
        let usual = 1..=grid.rows().max(grid.columns()) as u16;
        let mut numbers: Vec<u16> = usual.chain(in_line(grid, cell).map(|it| grid[it])).collect();
        numbers.sort_unstable();
        numbers.dedup();
        numbers.into_iter().filter(|&it| it != 0 && it != grid[cell]).map(u64::from).collect()
    }

    fn amended(&self, changes: &[Change]) -> Puzzle {
        let mut grid = self.grid().clone();
        for &(place, number) in changes {
            if let Place::Number(Clue::Given(cell)) = place {
                grid.set(cell, number.unwrap_or(0) as u16);
            }
        }
        Self::new(grid).with_spare_shading(self.spare_shading()).into()
    }

    fn number_in(&self, _: Clue, _: &Grid) -> Option<u8> {
        None
    }

    fn refilling(&self, dropped: &[Place], solution: &Grid) -> Vec<Change> {
        let cell_of = |place: &Place| match *place {
            Place::Number(Clue::Given(cell)) => Some(cell),
            _ => None,
        };
        let (cells, mut grid) = (dropped.iter().filter_map(cell_of), self.grid().clone());
        cells.clone().for_each(|cell| grid.set(cell, 0));
        let refill = |cell| {
            grid.set(cell, unused_number(&grid, cell, solution));
            renumbering(cell, grid[cell])
        };
        cells.map(refill).collect()
    }

    /// Makes twins of a cell that only `target` shades and a cell that neither shades.
    fn ruling_out(&self, target: &Grid, rival: &Grid, random: &mut Random) -> Vec<Change> {
        let grid = self.grid();
        let shading = |cell| [target, rival].map(|it| it.get(cell) == Some(Self::SHADED));
        let cells = grid.iter().map(|(cell, _)| cell).filter(|&it| shading(it) == [true, false]);
        let twins = |cell| in_line(grid, cell).filter(|&it| shading(it) == [false; 2]);
        let cells: Vec<Cell> = cells.filter(|&cell| twins(cell).next().is_some()).collect();
        let Some(cell) = random.pick(&cells) else { return Vec::new() };

        // A cell beside a shaded one is likely to stay white once it has a twin. Now and then any
        // will do, or the same few choices could be tried for ever.
        let is_choosy = !random.one_in(8);
        let is_sure = |twin: Cell| twin.beside().any(|next| shading(next) == [true; 2]);
        let merit = |&twin: &Cell| is_choosy.then(|| (grid[twin] != 0, is_sure(twin)));
        let twin = random.shuffled(twins(cell)).into_iter().max_by_key(merit).unwrap_or(cell);

        let is_shown = |it: Cell| target[it] == Self::WHITE && grid[it] == grid[cell];
        if grid[cell] != 0 && random.one_in(4) && !in_line(grid, twin).any(is_shown) {
            return vec![renumbering(twin, grid[cell])];
        }
        match grid[twin] {
            0 => [cell, twin].map(|it| renumbering(it, unused_number(grid, twin, target))).into(),
            number => vec![renumbering(cell, number)],
        }
    }
}

fn renumbering(cell: Cell, number: u16) -> Change {
    (Place::Number(Clue::Given(cell)), Some(number.into()))
}

/// The other cells of a cell's row and column.
fn in_line(grid: &Grid<u16>, cell: Cell) -> impl Iterator<Item = Cell> {
    let row = (0..grid.columns()).map(move |column| Cell::new(cell.row(), column));
    let column = (0..grid.rows()).map(move |row| Cell::new(row, cell.column()));
    row.chain(column).filter(move |&other| other != cell)
}

/// The least number that no white cell in line with `cell` has.
fn unused_number(grid: &Grid<u16>, cell: Cell, solution: &Grid) -> u16 {
    let whites = in_line(grid, cell).filter(|&other| solution[other] == Hitori::WHITE);
    let mut shown: Vec<u16> = whites.map(|white| grid[white]).collect();
    shown.sort_unstable();
    shown.into_iter().fold(1, |least, number| least + u16::from(number == least))
}
