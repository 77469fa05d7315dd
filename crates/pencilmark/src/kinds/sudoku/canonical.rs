//! The minimal lexicographic form.
//!
//! For each order of the columns, rows are chosen from the top, and digits are relabelled as they
//! first appear. A choice is dropped at the first cell that is greater than in the best grid so
//! far.

use std::cmp::Ordering;
use std::sync::OnceLock;

use crate::{Cell, Grid, Sudoku};

/// Beyond this there are too many orders of the columns to try them all.
const MOST: usize = 9;

/// A row or an order of columns, padded with zeros.
type Line = [u8; MOST];
/// Higher than any row.
const UNSET: Line = [u8::MAX; MOST];

impl Sudoku {
    /// `None` unless it has boxes, no other rule, and at most nine digits.
    pub(super) fn minimal_form(&self) -> Option<Self> {
        let (high, wide) = self.latin().plain()?;
        let (size, givens) = (self.size(), self.givens());
        // With boxes of one line, every order of the columns would count.
        if size > MOST || high.min(wide) == 1 {
            return None;
        }
        let lines = |at: fn(usize, usize) -> Cell| {
            let line = |i| std::array::from_fn(|j| givens.get(at(i, j)).unwrap_or(0));
            std::array::from_fn(line)
        };
        let mut grids: Vec<[Line; MOST]> = vec![lines(Cell::new)];
        grids.extend((high == wide).then(|| lines(|column, row| Cell::new(row, column))));

        let mut tops: Vec<_> = grids.iter().flat_map(|grid| tops(grid, size, wide)).collect();
        tops.sort_by_key(|&(bound, ..)| bound);
        let mut best = [UNSET; MOST];
        for (bound, grid, top) in tops {
            if bound > best[0] {
                break;
            }
            for columns in column_orders(high, wide) {
                let mut search = Search { grid, columns, size, high, best: &mut best };
                search.place(top, 0, 0, Labels::default());
            }
        }
        Some(self.with_givens(Grid::from_fn(size, size, |cell| best[cell.row()][cell.column()])))
    }
}

/// Each row that could come first, with a lower bound on how it would read there: its givens as
/// ones, pushed as far to the right as the stacks allow.
fn tops(
    grid: &[Line; MOST],
    size: usize,
    wide: usize,
) -> impl Iterator<Item = (Line, &[Line; MOST], usize)> {
    (0..size).map(move |row| {
        let mut ones = grid[row].map(|digit| digit.min(1));
        let mut boxes: Vec<&mut [u8]> = ones[..size].chunks_mut(wide).collect();
        boxes.iter_mut().for_each(|cells| cells.sort_unstable());
        boxes.sort_unstable();
        let mut bound = [0; MOST];
        bound[..size].copy_from_slice(&boxes.concat());
        (bound, grid, row)
    })
}

/// Every order that keeps the columns of each stack together. Each shape is worked out once.
fn column_orders(stacks: usize, wide: usize) -> &'static [Line] {
    static KNOWN: [[OnceLock<Vec<Line>>; 5]; 5] = [const { [const { OnceLock::new() }; 5] }; 5];
    KNOWN[stacks][wide].get_or_init(|| {
        let mut orders = vec![([0; MOST], 0)];
        for place in 0..stacks * wide {
            let extend = |(order, used): (Line, u16)| {
                followers(place, used, stacks * wide, wide).map(move |column| {
                    let mut order = order;
                    order[place] = column as u8;
                    (order, used | 1 << column)
                })
            };
            orders = orders.into_iter().flat_map(extend).collect();
        }
        orders.into_iter().map(|(order, _)| order).collect()
    })
}

/// The lines that may come at `place`, after those in `used`. Within a band or a stack, those are
/// the rest of it. At the start of one, they are all the unused lines.
fn followers(place: usize, used: u16, size: usize, group: usize) -> impl Iterator<Item = usize> {
    let is_begun = move |line: usize| used >> (line - line % group) & ((1 << group) - 1) != 0;
    let is_new_group = place.is_multiple_of(group);
    (0..size).filter(move |&line| used >> line & 1 == 0 && (is_new_group || is_begun(line)))
}

/// The new name of each digit that has appeared.
#[derive(Clone, Copy, Default)]
struct Labels {
    names: [u8; MOST + 1],
    count: u8,
}

impl Labels {
    fn name(&mut self, digit: u8) -> u8 {
        let name = &mut self.names[usize::from(digit)];
        if digit != 0 && *name == 0 {
            self.count += 1;
            *name = self.count;
        }
        *name
    }
}

/// The search over rows, for one order of the columns.
struct Search<'a> {
    grid: &'a [Line; MOST],
    columns: &'a Line,
    size: usize,
    high: usize,
    best: &'a mut [Line; MOST],
}

impl Search<'_> {
    /// Tries `row` at `place`. The rows in `used` come before it, and are equal to those of the
    /// best grid so far.
    fn place(&mut self, row: usize, place: usize, used: u16, mut labels: Labels) {
        for (at, &column) in self.columns[..self.size].iter().enumerate() {
            let name = labels.name(self.grid[row][usize::from(column)]);
            match name.cmp(&self.best[place][at]) {
                Ordering::Greater => return,
                Ordering::Equal => {}
                Ordering::Less => {
                    self.best.as_flattened_mut()[place * MOST + at..].fill(u8::MAX);
                    self.best[place][at] = name;
                }
            }
        }
        let used = used | 1 << row;
        for next in followers(place + 1, used, self.size, self.high) {
            self.place(next, place + 1, used, labels);
        }
    }
}
