use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::Houses;
use crate::ground::grid::cells;
use crate::testing::oracles::sudoku as oracle;
use crate::{Cell, House};

#[test]
fn two_cells_share_a_house_just_when_the_oracle_says_that_they_see_each_other() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for (high, wide) in [(1, 1), (1, 5), (2, 2), (2, 3), (3, 2), (3, 3), (4, 3)] {
        let (size, boxed) = (high * wide, oracle::blank(high, wide));
        let jigsaw = oracle::jigsaw(&boxed, &oracle::full(high, wide, &mut random), &mut random);
        let diagonal = [&boxed, &jigsaw].map(|sudoku| sudoku.clone().with_diagonal(true));
        for sudoku in [boxed, jigsaw].iter().chain(&diagonal) {
            let list = sudoku.houses().list();
            assert_eq!(list.len(), 3 * size + 2 * usize::from(sudoku.diagonal()));
            assert!(list.iter().all(|(_, cells)| cells.len() == size && cells.is_sorted()));
            for (a, b) in cells(size, size).flat_map(|a| cells(size, size).map(move |b| (a, b))) {
                let share = list.iter().any(|(_, cells)| cells.contains(&a) && cells.contains(&b));
                assert_eq!(share, oracle::sees(sudoku, a.index(size), b.index(size)), "{a} {b}");
            }
        }
    }
}

#[test]
fn a_square_without_regions_has_its_rows_and_columns() {
    let [a, b, c, d] = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(row, column)| Cell::new(row, column));
    let rows = [(House::Row(0), vec![a, b]), (House::Row(1), vec![c, d])];
    let columns = [(House::Column(0), vec![a, c]), (House::Column(1), vec![b, d])];
    assert_eq!(Houses::lines(2).list(), [rows, columns].concat());
}
