//! The rules of Hitori.

use crate::shared::rules::{Rules, repeats};
use crate::{Cell, Entry, Grid, Hitori, House, Violation};

impl Rules for Hitori {
    fn entry(&self) -> Entry {
        Entry::Shading
    }

    fn start(&self) -> Grid {
        self.grid().map(|_| Self::UNDECIDED)
    }

    fn violations(&self, answer: &Grid) -> Vec<Violation> {
        let mut found = Vec::new();
        for (cell, value) in answer.iter().filter(|&(_, value)| value > Self::UNDECIDED) {
            let message = format!("{cell} holds {value}, but must be 1 (shaded) or 0 (white)");
            found.push(Violation::new("range", vec![cell], message));
        }
        found.extend(self.white_repeats(answer));
        found.extend(touching(answer));
        found.extend(cut_off(answer));
        if !self.spare_shading() {
            found.extend(self.needless_shading(answer));
        }
        found
    }
}

impl Hitori {
    fn row(&self, row: usize) -> impl Iterator<Item = Cell> {
        (0..self.grid().columns()).map(move |column| Cell::new(row, column))
    }

    fn column(&self, column: usize) -> impl Iterator<Item = Cell> {
        (0..self.grid().rows()).map(move |row| Cell::new(row, column))
    }

    fn white_repeats(&self, answer: &Grid) -> Vec<Violation> {
        let numbers = self.grid();
        let shown = |cell: Cell| {
            (answer[cell] == Self::WHITE && numbers[cell] != 0).then(|| (cell, numbers[cell]))
        };
        let rows = (0..numbers.rows())
            .flat_map(|row| repeats(House::Row(row as u8), self.row(row).filter_map(shown)));
        let columns = (0..numbers.columns()).flat_map(|column| {
            repeats(House::Column(column as u8), self.column(column).filter_map(shown))
        });
        rows.chain(columns).collect()
    }

    fn needless_shading(&self, answer: &Grid) -> Vec<Violation> {
        let numbers = self.grid();
        let needed = |cell: Cell| {
            let mut in_line = self.row(cell.row()).chain(self.column(cell.column()));
            numbers[cell] != 0
                && in_line
                    .any(|twin| numbers[twin] == numbers[cell] && answer[twin] != Self::SHADED)
        };
        let needless = shaded(answer).filter(|&cell| !needed(cell));
        let message =
            |cell| format!("{cell} is shaded, but would repeat no number if it were white");
        needless.map(|cell| Violation::new("spare-shading", vec![cell], message(cell))).collect()
    }
}

fn shaded(answer: &Grid) -> impl Iterator<Item = Cell> {
    answer.iter().filter(|&(_, value)| value == Hitori::SHADED).map(|(cell, _)| cell)
}

/// The four cells that share an edge with `cell`. Some may be off the board.
fn neighbours(cell: Cell) -> [Cell; 4] {
    let (row, column) = (cell.row(), cell.column());
    let (above, before) = (row.wrapping_sub(1), column.wrapping_sub(1));
    [(above, column), (row, before), (row, column + 1), (row + 1, column)]
        .map(|(row, column)| Cell::new(row, column))
}

fn touching(answer: &Grid) -> impl Iterator<Item = Violation> {
    let pairs = shaded(answer).flat_map(|cell| neighbours(cell).map(|next| (cell, next)));
    pairs.filter(|&(cell, next)| cell < next && answer.get(next) == Some(Hitori::SHADED)).map(
        |(cell, next)| {
            let message = format!("the shaded cells {cell} and {next} touch");
            Violation::new("touching", vec![cell, next], message)
        },
    )
}

/// Each area of unshaded cells but the largest. One that is all undecided counts too: it has a cell
/// beside a shaded one, and that can only be white.
fn cut_off(answer: &Grid) -> Vec<Violation> {
    let mut unvisited = answer.map(|value| value != Hitori::SHADED);
    let mut areas: Vec<Vec<Cell>> = Vec::new();
    if !unvisited.values().contains(&true) {
        return vec![Violation::new("connected", Vec::new(), "no cell is white".to_owned())];
    }
    for (start, _) in answer.iter().filter(|&(_, value)| value != Hitori::SHADED) {
        let (mut area, mut frontier) = (Vec::new(), vec![start]);
        while let Some(cell) = frontier.pop() {
            if unvisited.get(cell) == Some(true) {
                unvisited.set(cell, false);
                area.push(cell);
                frontier.extend(neighbours(cell));
            }
        }
        area.sort_unstable();
        areas.extend((!area.is_empty()).then_some(area));
    }
    areas.sort_by_key(|area| std::cmp::Reverse(area.len()));
    let violation = |area: Vec<Cell>| {
        let message = format!("the white area at {} is cut off from the rest", area[0]);
        Violation::new("connected", area, message)
    };
    areas.into_iter().skip(1).map(violation).collect()
}
