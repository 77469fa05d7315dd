use std::num::NonZeroUsize;

use rand::prelude::*;
use rand_xoshiro::Xoshiro256PlusPlus as Random;

use super::cases::Case;
use crate::shared::search::{Learning, Settings};
use crate::testing::oracles::sudoku::{full, givens};
use crate::{Budget, Classic, Puzzle, Simd, Solver, Status};

fn puzzle(line: &str) -> Puzzle {
    Classic::from_line(format!("{line:.<81}").as_bytes().try_into().unwrap()).unwrap().into()
}

fn on_threads(threads: usize) -> Solver {
    Solver::new().with_threads(NonZeroUsize::new(threads).unwrap())
}

#[test]
fn a_product_counts_as_many_as_a_search_visits() {
    let (random, mut products) = (&mut Random::seed_from_u64(20), 0);
    for _ in 0..40 {
        let grid = givens(&full(3, 3, random), 0.3, random);
        let puzzle = Classic(grid.values().try_into().unwrap()).into();
        let visited = Solver::new().with_learning(Learning::Never).count(&puzzle, Some(20_000));
        let best = Solver::new().count(&puzzle, Some(20_000));
        assert_eq!(
            (best.status, best.count, best.exact),
            (visited.status, visited.count, visited.exact)
        );
        for &simd in Simd::ALL.iter().filter(|simd| simd.is_available()) {
            assert_eq!(Solver::new().with_simd(simd).count(&puzzle, Some(20_000)), best);
        }
        products += usize::from(best.exact && best.count > 200);
    }
    assert!(products >= 10, "{products}");
}

/// Felgenhauer and Jarvis (2005) give 108,374,976 completions of this band in which the first
/// column rises within each box, and from the second box to the third.
#[test]
fn a_count_in_cases_is_the_published_one_on_any_threads() {
    let band = "123456789456789123789123456";
    let columns = ["235", "236", "238", "239", "256", "258", "259", "268", "269", "289"];
    let mut total = 0;
    for middle in columns {
        let digits = middle.chars().chain("235689".chars().filter(|&it| !middle.contains(it)));
        let puzzle =
            puzzle(&digits.fold(band.to_owned(), |line, it| format!("{line}{it}........")));
        let count = on_threads(3).count(&puzzle, None);
        assert!(count.exact && (total > 0 || count == Solver::new().count(&puzzle, None)));
        total += count.count;
    }
    assert_eq!(total, 108_374_976);
}

#[test]
fn the_cases_add_up_though_unused_digits_are_tried_once() {
    let (random, mut weighted) = (&mut Random::seed_from_u64(21), 0);
    let settings = Settings::default();
    for _ in 0..10 {
        let grid = givens(&full(3, 3, random), 0.6, random).map(|it| if it > 6 { 0 } else { it });
        let puzzle = Classic(grid.values().try_into().unwrap());
        let count = |puzzle: Classic| Solver::new().count(&puzzle.into(), None).count;
        let cases = Case { puzzle, weight: 1 }.divided(&settings, &mut settings.meter());
        weighted += cases.iter().filter(|case| case.weight == 3).count();
        assert_eq!(count(puzzle), cases.iter().map(|it| it.weight * count(it.puzzle)).sum::<u64>());
    }
    assert!(weighted >= 5, "{weighted}");
}

#[test]
fn a_limit_or_a_budget_cuts_the_empty_board_short() {
    let limited = on_threads(2).count(&puzzle(""), Some(1 << 40));
    assert_eq!((limited.status, limited.count, limited.exact), (Status::Multiple, 1 << 40, false));
    assert_eq!(limited, Solver::new().count(&puzzle(""), Some(1 << 40)));
    let budget = Budget::unlimited().with_nodes(50_000);
    let spent = Solver::new().with_budget(budget).count(&puzzle(""), None);
    assert_eq!((spent.status, spent.exact, spent.counters.nodes), (Status::Unknown, false, 50_000));
}

/// Peter Norvig's impossible puzzle, in which a plain search goes on for minutes.
#[test]
fn a_contradiction_that_the_lanes_cannot_see_is_counted_as_none() {
    let line = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4";
    let count = Solver::new().count(&puzzle(line), None);
    assert_eq!((count.status, count.count, count.exact), (Status::None, 0, true));
}
