use std::collections::{BTreeSet, HashSet};

use super::recipes::RECIPES;
use crate::kinds::variant::constraints::Typed;
use crate::shared::marking::{Spot, Symbol};
use crate::testing::generating::{assert_unique_by_oracle, sweep};
use crate::{
    Cell, Constraint, Generated, Generator, Genre, Kind, Level, Order, Puzzle, Simd, Status,
    Symmetry, Variant,
};

fn variant(made: &Generated) -> &Variant {
    let Puzzle::Variant(variant) = &made.puzzle else { panic!("{made:?}") };
    variant
}

fn sudoku(size: usize, types: &str) -> Order {
    Order::new(Kind::Sudoku).with_size(size, size).with_constraints(types.split(','))
}

fn only(variant: &Variant, keep: impl Fn(&Constraint) -> bool) -> Puzzle {
    let kept = variant.constraints().iter().filter(|&it| keep(it)).cloned().collect();
    Variant::new(variant.square().clone(), kept).unwrap().into()
}

fn cages(made: &Generated) -> BTreeSet<BTreeSet<Cell>> {
    let cells = |constraint: &Constraint| match &constraint.0 {
        Typed::Cage(cage) => cage.cells.iter().copied().collect(),
        Typed::Arithmetic(cage) => cage.cells.iter().copied().collect(),
        other => panic!("{other:?}"),
    };
    variant(made).constraints().iter().map(cells).collect()
}

/// Every constraint that has a symbol is drawn, and no two lines meet or cross.
fn assert_legible(made: &Generated) {
    let mut on_lines = HashSet::new();
    for marking in made.puzzle.layout().markings {
        assert!(!marking.symbols.is_empty() || !marking.words().contains(": r"), "{marking:?}");
        for symbol in &marking.symbols {
            let Symbol::Line(line) = symbol else { continue };
            let middles = line.cells.iter().map(|&cell| Spot::midway([cell; 2]));
            let steps = line.cells.windows(2).map(|pair| Spot::midway([pair[0], pair[1]]));
            assert!(middles.chain(steps).all(|spot| on_lines.insert((spot.down, spot.across))));
        }
    }
}

#[test]
fn each_genre_reaches_every_level() {
    for &genre in Genre::ALL {
        for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert] {
            for made in sweep(&Order::of(genre).with_level(level), 3) {
                assert_eq!(made.difficulty.unwrap().level, level, "{genre}");
                assert_eq!(made.puzzle.kind(), genre.kind());
                let title = made.puzzle.layout().title.to_lowercase();
                assert!(title.starts_with(genre.name()), "{title}");
            }
        }
    }
}

#[test]
fn the_rules_alone_find_one_solution() {
    let genres = Genre::ALL.iter().map(|&genre| Order::of(genre).with_size(4, 4));
    for order in genres.chain(["thermo", "dots", "arrow,xv"].map(|types| sudoku(4, types))) {
        sweep(&order, 3).iter().for_each(assert_unique_by_oracle);
    }
}

#[test]
fn cages_cover_the_board_once_and_keep_the_symmetry() {
    for (genre, size) in [(Genre::Killer, 9), (Genre::Killer, 6), (Genre::Calcudoku, 7)] {
        for &symmetry in Symmetry::ALL {
            let made =
                &sweep(&Order::of(genre).with_size(size, size).with_symmetry(symmetry), 1)[0];
            let (cages, turned) = (cages(made), |&cell: &Cell| symmetry.image(cell, size));
            assert_eq!(cages.iter().map(BTreeSet::len).sum::<usize>(), size * size);
            assert_eq!(cages.iter().flatten().collect::<HashSet<_>>().len(), size * size);
            assert!(cages.iter().all(|cage| cages.contains(&cage.iter().map(turned).collect())));
            assert!(variant(made).givens().values().iter().all(|&given| given == 0));
            assert_legible(made);
        }
    }
}

#[test]
fn every_type_is_made_legibly_and_is_needed() {
    let alone = RECIPES.iter().map(|recipe| recipe.name).filter(|&name| name != "negative");
    let alone = alone.map(|name| (if name == "disjoint" { 9 } else { 6 }, name));
    let mixed = [(9, "thermo,arrow,antiknight"), (9, "cage,renban,whisper"), (6, "negative,xv")];
    for (size, types) in alone.chain(mixed) {
        let made = &sweep(&sudoku(size, types), 1)[0];
        let names: BTreeSet<_> = variant(made).constraints().iter().map(Constraint::name).collect();
        assert_eq!(names, types.split(',').collect());
        for name in names {
            let status = only(variant(made), |it| it.name() != name).solve().status();
            assert_ne!(status, Status::Unique, "{name} of {types}");
        }
        assert_legible(made);
    }
}

#[test]
fn an_easy_puzzle_is_not_easy_without_any_one_constraint() {
    let mut seen = 0;
    for order in [Order::of(Genre::Futoshiki), sudoku(6, "thermo"), sudoku(6, "kropki")] {
        for made in sweep(&order.with_level(Level::Easy), 3) {
            for gone in variant(&made).constraints() {
                let rated = only(variant(&made), |it| it != gone).rate();
                assert!(rated.is_err() || rated.is_ok_and(|it| it.level > Level::Easy), "{made:?}");
                seen += 1;
            }
        }
    }
    assert!(seen > 40, "{seen}");
}

#[test]
fn the_board_and_the_givens_are_as_ordered() {
    let killer = Order::of(Genre::Killer).with_size(6, 6).with_jigsaw(true).with_diagonal(true);
    let futoshiki = Order::of(Genre::Futoshiki).with_level(Level::Easy);
    let orders = [(killer, 2..=4), (sudoku(9, "arrow"), 14..=15), (futoshiki, 0..=0)];
    for (order, givens) in orders {
        for made in sweep(&order.clone().with_givens(givens.clone()), 2) {
            let count = variant(&made).givens().values().iter().filter(|&&it| it != 0).count();
            let houses = variant(&made).square().houses();
            assert!(givens.contains(&(count as u32)), "{count}");
            assert_eq!(
                (houses.jigsaw().is_some(), houses.has_diagonals()),
                (order.jigsaw, order.diagonal)
            );
        }
    }
}

#[test]
fn the_smallest_and_the_largest_boards_are_made_or_given_up() {
    let mut made = 0;
    for size in [1, 2, 3, 12] {
        let genres = Genre::ALL.iter().map(|&genre| Order::of(genre).with_size(size, size));
        let small = RECIPES.iter().filter(|_| size < 3).map(|recipe| sudoku(size, recipe.name));
        for order in genres.chain(small) {
            let Ok(generator) = Generator::new(&order.with_level(Level::Easy), 1) else { continue };
            let Ok(puzzle) = generator.puzzle(0) else { continue };
            assert_eq!(puzzle.puzzle.solve().status(), Status::Unique);
            made += 1;
        }
    }
    assert!(made >= 12, "{made}");
}

#[test]
fn a_puzzle_depends_on_what_is_ordered_and_not_on_its_spelling() {
    let make =
        |order: &Order, simd| Generator::new(order, 3).unwrap().with_simd(simd).puzzle(1).unwrap();
    let spelled = ["thermo,difference,ratio", "Dots,Thermometers,ratio"].map(|it| sudoku(6, it));
    assert_eq!(make(&spelled[0], Simd::Auto), make(&spelled[1], Simd::Baseline));
    for order in Genre::ALL.iter().map(|&genre| Order::of(genre).with_level(Level::Medium)) {
        assert_eq!(make(&order, Simd::Auto), make(&order, Simd::Baseline));
    }
}

#[test]
fn an_order_that_no_variant_meets_is_refused_with_the_reason() {
    let cases = [
        (sudoku(9, "fog"), "unknown constraint \"fog\""),
        (sudoku(4, "antiking"), "no 4x4 grid on this board keeps antiking"),
        (sudoku(8, "entropic"), "divides by 3"),
        (sudoku(25, "thermo"), "to 16x16"),
        (sudoku(9, "negative"), "needs marks"),
        (sudoku(9, "nonconsecutive,dots"), "no place for a white dot"),
        (sudoku(9, "disjoint").with_jigsaw(true), "rectangular boxes"),
        (Order::new(Kind::Latin).with_constraints(["regionsum"]), "boxes or regions"),
        (Order::new(Kind::Hitori).with_constraints(["cage"]), "hitori has no option constraint"),
        (Order::of(Genre::Killer).with_constraints(["thermo"]), "sudoku with cage,thermo"),
        (Order::of(Genre::Calcudoku).with_jigsaw(true), "calcudoku has no option jigsaw"),
    ];
    for (order, words) in cases {
        let message = Generator::new(&order, 0).expect_err(words).to_string();
        assert!(message.contains(words), "{message}");
    }
}
