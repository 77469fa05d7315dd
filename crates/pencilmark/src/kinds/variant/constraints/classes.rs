//! What entropic and modular lines share: the digits fall into k classes, and any k cells in a row
//! are of different classes.

use crate::Cell;
use crate::kinds::variant::model::{Digits, Model, only};

/// Every two cells that are among `width` in a row. A short loop meets itself.
pub(super) fn within(
    cells: &[Cell],
    width: usize,
    closed: bool,
) -> impl Iterator<Item = [Cell; 2]> {
    let places =
        (0..cells.len()).flat_map(move |at| (at + 1..at + width).map(move |later| (at, later)));
    let places = places.filter(move |&(_, later)| closed || later < cells.len());
    places.map(|(at, later)| [cells[at], cells[later % cells.len()]])
}

/// Each class comes round again after k cells, so the first k settle the classes of the whole line.
pub(super) fn lower(cells: &[Cell], closed: bool, classes: &[Digits], model: &mut Model) {
    let period = classes.len();
    let again = cells.iter().cycle().take(if closed { period } else { 0 });
    let line: Vec<Cell> = cells.iter().chain(again).copied().collect();
    if period <= 3 {
        const ORDERS: [[usize; 3]; 6] =
            [[0, 1, 2], [1, 0, 2], [0, 2, 1], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        let orders = &ORDERS[..(1..=period).product()];
        // A long line takes several tables, which overlap by a whole period.
        for start in (0..line.len().saturating_sub(3).max(1)).step_by(Model::WIDTH - 3) {
            let part = &line[start..line.len().min(start + Model::WIDTH)];
            model.table(part, 0, orders, |order, at| classes[order[at % period]]);
        }
        return;
    }
    let class_of = |digit| classes.iter().filter(|&class| class & only(digit) != 0).sum::<Digits>();
    for (at, &cell) in line.iter().enumerate() {
        match at.checked_sub(period) {
            Some(before) => model.pair_by([line[before], cell], class_of),
            None => line[..at]
                .iter()
                .for_each(|&before| model.pair_by([before, cell], |it| !class_of(it))),
        }
    }
}
