use std::collections::HashSet;

use crate::testing::generating::GENERATED;
use crate::testing::generating::{assert_unique_by_oracle, sweep};
use crate::{
    Budget, Cancel, Fingerprint, Generated, Generator, Grid, Kind, Level, Order, Puzzle, Rating,
    Simd, Symmetry, Unmet,
};

const UP_TO_EXPERT: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

fn sized(kind: Kind, size: usize) -> Order {
    Order::new(kind).with_size(size, size)
}

fn rated(low: u8, high: u8) -> std::ops::RangeInclusive<Rating> {
    Rating::from_tenths(low)..=Rating::from_tenths(high)
}

#[test]
fn the_usual_sizes_reach_every_level() {
    for &kind in GENERATED {
        for level in UP_TO_EXPERT {
            for made in sweep(&Order::new(kind).with_level(level), 8) {
                assert_eq!(made.difficulty.unwrap().level, level, "{kind}");
            }
        }
    }
    for (kind, size) in [(Kind::Sudoku, 9), (Kind::Skyscrapers, 7), (Kind::Hitori, 10)] {
        let made = sweep(&sized(kind, size).with_level(Level::Extreme), 1);
        assert_eq!(made[0].difficulty.unwrap().level, Level::Extreme, "{kind}");
    }
}

#[test]
fn the_oracles_find_one_solution_at_every_level() {
    let sizes = [(Kind::Sudoku, 9, 3), (Kind::Skyscrapers, 5, 1), (Kind::Hitori, 6, 3)];
    for (kind, size, seeds) in sizes {
        for level in UP_TO_EXPERT {
            let order = sized(kind, size).with_level(level);
            sweep(&order, seeds).iter().for_each(assert_unique_by_oracle);
        }
    }
    sweep(&sized(Kind::Skyscrapers, 4), 20).iter().for_each(assert_unique_by_oracle);
}

#[test]
fn a_rating_lands_in_its_range() {
    let aims = [(Kind::Sudoku, 10, 12), (Kind::Sudoku, 30, 40), (Kind::Skyscrapers, 22, 30)];
    for (kind, low, high) in aims.into_iter().chain([(Kind::Hitori, 43, 47)]) {
        for made in sweep(&Order::new(kind).with_rating(rated(low, high)), 3) {
            assert!(rated(low, high).contains(&made.difficulty.unwrap().rating), "{kind}");
        }
    }
}

#[test]
fn a_technique_is_the_hardest_step_or_else_among_the_steps() {
    let hardest = [(Kind::Sudoku, "x-wing"), (Kind::Sudoku, "unique-rectangle-1")];
    let more = [(Kind::Skyscrapers, "naked-pair"), (Kind::Hitori, "offset-pairs")];
    for (kind, name) in hardest.into_iter().chain(more) {
        let technique = kind.technique(name).unwrap();
        for made in sweep(&Order::new(kind).with_technique(technique), 2) {
            assert_eq!(made.difficulty.unwrap().hardest, Some(technique));
        }
    }
    for (kind, name, level) in
        [(Kind::Hitori, "triple", None), (Kind::Sudoku, "naked-pair", Some(Level::Expert))]
    {
        let technique = kind.technique(name).unwrap();
        let order = level.into_iter().fold(Order::new(kind), Order::with_level);
        for made in sweep(&order.with_technique(technique), 2) {
            let explanation = made.puzzle.explain().unwrap();
            assert!(explanation.steps.iter().any(|step| step.technique == technique));
            assert_eq!(explanation.difficulty.level, level.unwrap_or(Level::Easy));
        }
    }
}

#[test]
fn every_step_is_rated_within_the_span_of_its_technique() {
    for &kind in GENERATED {
        let (setter, mut seen) = (kind.setter(&Order::new(kind)).unwrap(), HashSet::new());
        assert!(kind.techniques().iter().all(|&technique| setter.span(technique).is_some()));
        for level in [Level::Hard, Level::Expert] {
            let made = sweep(&Order::new(kind).with_level(level), 8);
            for step in made.iter().flat_map(|made| made.puzzle.explain().unwrap().steps) {
                let span = setter.span(step.technique).unwrap();
                assert!(span.contains(&step.rating.tenths()), "{} {}", step.technique, step.rating);
                seen.insert(step.technique);
            }
        }
        assert!(seen.len() >= 12, "only {} techniques of {kind} were used", seen.len());
    }
}

#[test]
fn orders_that_differ_share_no_solution_under_one_seed() {
    let made = |order: &Order| Generator::new(order, 1).unwrap().puzzle(0).unwrap();
    for &kind in GENERATED {
        let plain = Order::new(kind);
        let levels = [Level::Easy, Level::Medium, Level::Hard];
        let mut orders = levels.map(|level| plain.clone().with_level(level)).to_vec();
        orders
            .extend((kind != Kind::Hitori).then(|| plain.clone().with_symmetry(Symmetry::Mirror)));
        orders.extend((kind == Kind::Skyscrapers).then(|| plain.clone().with_all_clues(true)));
        orders.push(plain);
        let solutions = orders.iter().map(|order| made(order).solution.to_line());
        assert_eq!(solutions.collect::<HashSet<_>>().len(), orders.len(), "{kind}");
    }
    let usual = Order::new(Kind::Sudoku);
    assert_eq!(made(&usual.clone().with_symmetry(Symmetry::Rot180)), made(&usual));
}

#[test]
fn a_puzzle_depends_on_its_seed_and_number_alone() {
    let aimed = GENERATED.iter().map(|&kind| Order::new(kind).with_level(Level::Hard));
    let others = [Order::new(Kind::Sudoku), sized(Kind::Sudoku, 12), sized(Kind::Skyscrapers, 5)];
    for order in aimed.chain(others) {
        let generator = Generator::new(&order, 7).unwrap();
        let all = generator.puzzles(0..5);
        assert_eq!(generator.puzzle(4), all[4]);
        for &simd in Simd::ALL.iter().filter(|simd| simd.is_available()) {
            assert_eq!(generator.clone().with_simd(simd).puzzles(3..5), all[3..], "{simd}");
        }
        let next_seed = Generator::new(&order, 8).unwrap().puzzles(0..2);
        let made = all.into_iter().chain(next_seed).map(|made| made.unwrap().puzzle);
        assert_eq!(made.collect::<HashSet<_>>().len(), 7);
    }
}

#[test]
fn asking_for_ratings_does_not_change_the_puzzles() {
    for &kind in GENERATED {
        let generator = Generator::new(&Order::new(kind), 1).unwrap();
        let (plain, rated) = (generator.puzzle(0), generator.with_ratings(true).puzzle(0));
        assert_eq!(plain, rated.map(|made| Generated { difficulty: None, ..made }));
    }
}

#[test]
fn an_order_that_cannot_be_met_says_so() {
    let unmet =
        |order: Order| Generator::new(&order, 1).unwrap().puzzle(0).unwrap_err().to_string();
    assert_eq!(
        unmet(sized(Kind::Sudoku, 4).with_level(Level::Expert)),
        "found no expert 4x4 sudoku in 4096 tries; the nearest was rated 1.2 (easy)"
    );
    assert!(
        unmet(sized(Kind::Sudoku, 4).with_givens(3..=3).with_symmetry(Symmetry::None))
            .ends_with("the nearest had 4 givens")
    );
    assert!(unmet(sized(Kind::Sudoku, 4).with_effort(900..=999)).contains("had an effort of"));
    // Either cell may be the shaded one.
    assert!(unmet(Order::new(Kind::Hitori).with_size(1, 2)).ends_with("there may be none"));
    assert!(unmet(sized(Kind::Skyscrapers, 2).with_level(Level::Hard)).contains("(easy)"));
}

#[test]
fn an_order_whose_parts_do_not_fit_is_refused() {
    let [sudoku, towers, hitori] = [Kind::Sudoku, Kind::Skyscrapers, Kind::Hitori].map(Order::new);
    let named = |name| Kind::Sudoku.technique(name).unwrap();
    let cases = [
        (sudoku.clone().with_size(4, 6), "sudoku is square, not 4x6"),
        (sized(Kind::Sudoku, 26), "from 1x1 to 25x25"),
        (sized(Kind::Hitori, 0), "from 1x1 to 100x100"),
        (sized(Kind::Sudoku, 9).with_box(2, 3), "does not hold the 9 digits"),
        (sized(Kind::Sudoku, 3).with_diagonal(true), "no 3x3 grid"),
        (sudoku.clone().with_jigsaw(true).with_box(3, 3), "a jigsaw has no boxes"),
        (sudoku.clone().with_all_clues(true), "sudoku has no option clues"),
        (towers.with_jigsaw(true), "skyscrapers has no option jigsaw"),
        (hitori.clone().with_symmetry(Symmetry::Rot90), "hitori has no option symmetry"),
        (hitori.with_technique(named("x-wing")), "hitori has no technique x-wing"),
        (sudoku.clone().with_rating(rated(40, 30)), "runs backward"),
        (sudoku.clone().with_rating(rated(21, 22)), "rated from 2.1 to 2.2"),
        (sudoku.clone().with_rating(rated(30, 40)).with_level(Level::Easy), "is easy"),
        (sudoku.clone().with_technique(named("x-wing")).with_level(Level::Easy), "rated 3.2"),
        (sudoku.clone().with_technique(named("bug-1")).with_diagonal(true), "does not apply"),
        (sudoku.clone().with_technique(named("direct-claiming")), "an easier step always"),
        (sized(Kind::Sudoku, 7).with_technique(named("pointing")), "has no boxes"),
        (sized(Kind::Sudoku, 6).with_technique(named("jellyfish")), "a smaller set"),
        (sudoku.clone().with_givens(10..=16), "takes 17 givens"),
        (sudoku.clone().with_givens(82..=90), "do not fit in 81 cells"),
        (sudoku.clone().with_givens(80..=81).with_level(Level::Hard), "every puzzle is easy"),
        (sudoku.clone().with_givens(30..=31).with_symmetry(Symmetry::Rot90), "symmetry rot90"),
        (Order::new(Kind::Hitori).with_givens(1..=2), "hitori has no option givens"),
        (sudoku.with_pattern(Grid::from_fn(9, 9, |cell| cell.row() == 0)), "takes 17"),
    ];
    for (order, words) in cases {
        let message = Generator::new(&order, 0).expect_err(words).to_string();
        assert!(message.contains(words), "{message}");
    }
}

fn givens(made: &Generated) -> u32 {
    made.puzzle.layout().numbers.values().iter().filter(|&&number| number != 0).count() as u32
}

#[test]
fn a_level_alone_has_the_givens_of_a_newspaper() {
    for (level, usual) in [(Level::Easy, 36..=45), (Level::Medium, 30..=35)] {
        let made = sweep(&Order::new(Kind::Sudoku).with_level(level), 20);
        let counts: HashSet<u32> = made.iter().map(givens).collect();
        assert!(counts.len() > 3 && counts.iter().all(|it| usual.contains(it)), "{counts:?}");
    }
}

#[test]
fn givens_and_effort_land_in_their_ranges() {
    let [sudoku, towers, hitori] = [Kind::Sudoku, Kind::Skyscrapers, Kind::Hitori].map(Order::new);
    for (order, range) in [
        (sudoku.clone(), 31..=31),
        (sudoku.clone(), 0..=23),
        (sudoku.clone().with_symmetry(Symmetry::Rot90), 38..=40),
        (sudoku.clone().with_level(Level::Easy), 26..=27),
        (sudoku.clone().with_level(Level::Hard), 38..=40),
        (towers.clone(), 0..=0),
        (towers.clone().with_level(Level::Medium), 4..=5),
    ] {
        for made in sweep(&order.clone().with_givens(range.clone()), 3) {
            assert!(range.contains(&givens(&made)), "{order:?}");
            assert!(order.level.is_none_or(|level| made.difficulty.unwrap().level == level));
            let pattern = made.puzzle.layout().numbers.map(|number| number != 0);
            assert!(order.symmetry.unwrap_or(Symmetry::None).holds_for(&pattern));
        }
    }
    let killer = Order::of(crate::Genre::Killer);
    let aims =
        [(&sudoku, 60..=120), (&sudoku, 700..=800), (&towers, 100..=150), (&hitori, 100..=200)];
    for (order, range) in aims.into_iter().chain([(&killer, 200..=400)]) {
        for made in sweep(&order.clone().with_effort(range.clone()), 3) {
            assert!(range.contains(&made.difficulty.unwrap().effort), "{order:?}");
        }
    }
}

#[test]
fn a_budget_stops_the_work() {
    let cancel = Cancel::new();
    cancel.cancel();
    for &kind in GENERATED {
        let generator = Generator::new(&Order::new(kind), 0).unwrap();
        for budget in [Budget::unlimited().with_cancel(&cancel), Budget::unlimited().with_nodes(0)]
        {
            let made = generator.clone().with_budget(budget).puzzles(0..2);
            assert_eq!(made, [Err(Unmet::Stopped), Err(Unmet::Stopped)]);
        }
    }
}

#[test]
fn distinct_sees_through_turns_and_labels() {
    fn turned<T: Copy>(grid: &Grid<T>) -> Grid<T> {
        let source =
            |cell: crate::Cell| crate::Cell::new(grid.rows() - 1 - cell.column(), cell.row());
        Grid::from_fn(grid.columns(), grid.rows(), |cell| grid[source(cell)])
    }
    let disguise = |puzzle: &Puzzle| -> Puzzle {
        match puzzle {
            Puzzle::Variant(_) => unreachable!("a variant has no disguise"),
            Puzzle::Hitori(it) => crate::Hitori::new(turned(it.grid()).map(|n| 20 - n)).into(),
            Puzzle::Sudoku(it) => {
                let sudoku = it.with_givens(turned(it.givens()).map(|digit| (7 - digit) % 7));
                sudoku.with_regions(turned(it.regions().unwrap())).unwrap().into()
            }
            Puzzle::Skyscrapers(it) => {
                let side = |side| it.clues().side(side).iter().copied();
                use crate::Side::{Bottom, Left, Right, Top};
                let sides = side(Left).rev().chain(side(Right).rev());
                let clues = sides.chain(side(Bottom)).chain(side(Top)).collect();
                let towers = crate::Skyscrapers::new(crate::Clues::new(clues).unwrap());
                towers.with_givens(turned(it.givens())).unwrap().into()
            }
        }
    };
    let jigsaw = sized(Kind::Sudoku, 6).with_jigsaw(true);
    let mut seen = HashSet::new();
    for order in [jigsaw, Order::new(Kind::Skyscrapers), Order::new(Kind::Hitori).with_size(5, 8)] {
        for made in sweep(&order.with_level(Level::Easy), 4) {
            assert!(seen.insert(Fingerprint::of(&made.puzzle)));
            assert_ne!(disguise(&made.puzzle), made.puzzle);
            assert!(seen.contains(&Fingerprint::of(&disguise(&made.puzzle))));
        }
    }
}

#[cfg(feature = "formats")]
#[test]
fn an_order_reads_from_json() {
    let read = |text: &str| serde_json::from_str::<Order>(text).map_err(|error| error.to_string());
    let hitori = Order::new(Kind::Hitori).with_size(8, 12).with_rating(rated(20, 32));
    assert_eq!(read(r#"{"kind":"hitori","size":"8x12","rating":"2-3.2"}"#), Ok(hitori.clone()));
    assert_eq!(read(r#"{"kind":"hitori","size":[8,12],"rating":[1.95,3.29]}"#), Ok(hitori));
    let thermo = Order::new(Kind::Sudoku).with_constraints(["thermo", "xv"]).with_givens(4..=9);
    assert_eq!(
        read(r#"{"kind":"sudoku","constraint":"thermo,xv","givens":"4-9"}"#),
        Ok(thermo.clone())
    );
    assert_eq!(
        read(r#"{"kind":"sudoku","constraint":["thermo","xv"],"givens":[4,9]}"#),
        Ok(thermo)
    );
    let killer = Order::of(crate::Genre::Killer).with_effort(600..=600);
    assert_eq!(read(r#"{"kind":"Killer","effort":600}"#), Ok(killer));
    let pattern = Grid::from_rows(&[[true, false], [false, true]]).unwrap();
    for text in [r#""x. .7""#, r#"[[1,0],[false,true]]"#, r#"["x.","0*"]"#] {
        let order = read(&format!(r#"{{"kind":"sudoku","level":null,"pattern":{text}}}"#));
        assert_eq!(order, Ok(Order::new(Kind::Sudoku).with_pattern(pattern.clone())));
    }
    for (field, words) in [
        (r#""size":-4"#, "size: expected N or ROWSxCOLUMNS, not -4"),
        (r#""rating":"NaN""#, "rating: expected tenths"),
        (r#""givens":"many""#, "givens: expected a whole number"),
        (r#""constraint":[1]"#, "constraint: expected names"),
        (r#""level":"fiendish""#, "unknown level"),
        (r#""jigsaw":"no""#, "expected a boolean"),
        (r#""pattern":"x.x""#, "3 cells"),
        (r#""killer":true"#, "unknown option \"killer\""),
    ] {
        let message = read(&format!(r#"{{"kind":"sudoku",{field}}}"#)).unwrap_err();
        assert!(message.contains(words), "{message}");
    }
}
