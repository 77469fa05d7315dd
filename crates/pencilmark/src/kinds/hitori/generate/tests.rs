use crate::testing::generating::{assert_unique_by_oracle, sweep};
use crate::{Cell, Hitori, Kind, Level, Order, Puzzle};

fn order(rows: usize, columns: usize) -> Order {
    Order::new(Kind::Hitori).with_size(rows, columns)
}

#[test]
fn small_boards_and_strips_have_one_solution_under_both_conventions() {
    let shapes = (1..=5).flat_map(|rows| (1..=5).map(move |columns| (rows, columns)));
    for (rows, columns) in shapes.filter(|(rows, columns)| rows * columns != 2).chain([(1, 12)]) {
        sweep(&order(rows, columns), 4).iter().for_each(assert_unique_by_oracle);
    }
}

#[test]
fn the_largest_boards_can_be_made() {
    for (rows, columns) in [(100, 100), (1, 100), (100, 2)] {
        let made = sweep(&order(rows, columns).with_level(Level::Medium), 1);
        assert_eq!((made[0].solution.rows(), made[0].solution.columns()), (rows, columns));
    }
}

/// The bounds stand round the figures of published 10x10 puzzles, which are in docs/generating.md.
#[test]
fn puzzles_look_like_published_ones() {
    // For each cell, whether it is shaded, and whether it has a twin in its row and in its column.
    let mut cells = Vec::new();
    for made in sweep(&order(10, 10), 40) {
        let Puzzle::Hitori(hitori) = &made.puzzle else { panic!() };
        for (cell, number) in hitori.grid().iter() {
            assert!((1..=10).contains(&number));
            let repeats = |line: &dyn Fn(usize) -> Cell| {
                (0..10).filter(|&place| hitori.grid()[line(place)] == number).count() > 1
            };
            let across = repeats(&|column| Cell::new(cell.row(), column));
            let down = repeats(&|row| Cell::new(row, cell.column()));
            cells.push((made.solution[cell] == Hitori::SHADED, across, down));
        }
    }
    let count = |test: fn(&&(bool, bool, bool)) -> bool| cells.iter().filter(test).count();
    let both_ways = count(|cell| cell.1 && cell.2);
    assert!((27..=31).contains(&(100 * count(|cell| cell.0) / cells.len())));
    assert!((56..=65).contains(&(100 * count(|cell| cell.1 || cell.2) / cells.len())));
    assert!((19..=27).contains(&(100 * both_ways / cells.len())));
    assert!(100 * count(|cell| cell.0 && cell.1 && cell.2) / both_ways <= 80);
}
