//! Small random drafts of every kind, and naive ways to edit and solve them.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::oracles::{hitori, skyscrapers, sudoku};
use super::variants::{Square, TYPES};
use crate::ground::random::Random;
use crate::{Cell, Clue, Grid, Hitori, Part, Puzzle, Side, Status, Sudoku, Values, Variant};

/// How many sorts of draft there are.
pub(crate) const SORTS: u64 = 8;

/// A draft of the sort `seed % SORTS`, with any number of solutions. Few have more than hundreds.
pub(crate) fn draft(seed: u64) -> Puzzle {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let puzzle: Puzzle = match seed % SORTS {
        sort @ 0..=2 => {
            let (wide, share) = if sort == 1 { (3, 0.4) } else { (2, 0.25) };
            let solution = sudoku::full(2, wide, random);
            let plain =
                sudoku::blank(2, wide).with_givens(sudoku::givens(&solution, share, random));
            match (sort, random.random_range(0..3)) {
                (2, 0) => sudoku::jigsaw(&plain, &solution, random),
                (2, 1) => plain.with_diagonal(true),
                (2, _) => plain.with_candidates(sudoku::marks(&solution, 0.8, random)).unwrap(),
                _ => plain,
            }
            .into()
        }
        3 => skyscrapers::hide(&skyscrapers::latin_square(4, random), 0.25, 0.05, random).into(),
        sort @ 4..=5 => {
            let (rows, columns) = (random.random_range(1..=4), random.random_range(2..=4));
            let grid = Grid::from_fn(rows, columns, |_| random.random_range(1..=4));
            return Hitori::new(grid).with_spare_shading(sort == 4).into();
        }
        _ => variant(&mut Random::new(seed, 0)),
    };
    let places = places(&puzzle);
    let mistype = |puzzle: Puzzle, random: &mut Xoshiro256PlusPlus| {
        puzzle.with_clue(*places.choose(random).unwrap(), random.random_range(1..=4)).unwrap()
    };
    (0..*[0, 0, 1, 3].choose(random).unwrap()).fold(puzzle, |puzzle, _| mistype(puzzle, random))
}

fn variant(random: &mut Random) -> Puzzle {
    let (square, types) = (Square::random(4, random), Vec::from_iter(TYPES.split(' ')));
    let mut constraint = |_| {
        let (name, tries) = (random.pick(&types)?, if random.one_in(6) { 1 } else { 30 });
        square.constraint(name, tries, random)
    };
    square.with((0..4).filter_map(&mut constraint).collect()).unwrap()
}

/// Every solution, by an oracle.
pub(crate) fn solutions(puzzle: &Puzzle) -> Vec<Grid> {
    let all = |sudoku: &Sudoku| sudoku::solutions(sudoku, 1_000_000).unwrap();
    match puzzle {
        Puzzle::Sudoku(it) => all(it),
        Puzzle::Skyscrapers(it) => skyscrapers::solutions(it),
        Puzzle::Hitori(it) => hitori::solutions(it),
        Puzzle::Variant(it) => {
            let latin = Sudoku::new(it.givens().clone()).unwrap().with_box(1, it.size()).unwrap();
            let mut squares = all(&latin);
            squares.retain(|grid| puzzle.check(grid).status() == Status::Correct);
            squares
        }
    }
}

/// Every place where a number can stand.
pub(crate) fn places(puzzle: &Puzzle) -> Vec<Clue> {
    let layout = puzzle.layout();
    let size = if layout.clues.is_some() { layout.numbers.rows() } else { 0 };
    let edges = Side::ALL.iter().flat_map(|&side| (0..size).map(move |at| Clue::Edge(side, at)));
    layout.numbers.iter().map(|(cell, _)| Clue::Given(cell)).chain(edges).collect()
}

/// All its clues, as they are drawn.
pub(crate) fn parts(puzzle: &Puzzle) -> Vec<Part> {
    let layout = puzzle.layout();
    let numbers = places(puzzle).into_iter().filter_map(|clue| {
        let number = match clue {
            Clue::Given(cell) => layout.numbers[cell],
            Clue::Edge(side, at) => layout.clues.as_ref()?.side(side)[at].into(),
        };
        (number != 0).then_some(Part::Number(clue, number))
    });
    let says_something = |&(cell, marks): &(Cell, Values)| {
        marks.len() < layout.numbers.rows() && marks != Values::only(layout.numbers[cell] as u8)
    };
    let marks = layout.candidates.iter().flat_map(Grid::iter).filter(says_something);
    let constraints = if let Puzzle::Variant(it) = puzzle { it.constraints() } else { &[] };
    let constraints = constraints.iter().cloned().enumerate();
    let marks = marks.map(|(cell, marks)| Part::Marks(cell, marks));
    numbers.chain(marks).chain(constraints.map(|(at, it)| Part::Constraint(at, it))).collect()
}

/// The puzzle without some of its parts.
pub(crate) fn without(puzzle: &Puzzle, gone: &[Part]) -> Puzzle {
    let mut lesser = puzzle.clone();
    for part in gone {
        let marked = match *part {
            Part::Number(clue, number) => {
                lesser = lesser.with_clue(clue, 0).unwrap();
                let (Clue::Given(cell), Some(marks)) = (clue, puzzle.layout().candidates) else {
                    continue;
                };
                Some(cell).filter(|&cell| marks[cell] == Values::only(number as u8))
            }
            Part::Marks(cell, _) => Some(cell),
            Part::Constraint(..) => None,
        };
        if let (Some(cell), Puzzle::Sudoku(sudoku)) = (marked, &lesser) {
            let mut marks = sudoku.candidates().unwrap().clone();
            marks.set(cell, Values::up_to(sudoku.size()));
            lesser = sudoku.clone().with_candidates(marks).unwrap().into();
        }
    }
    let Puzzle::Variant(variant) = &lesser else { return lesser };
    let constraints = variant.constraints().iter().cloned().enumerate();
    let kept = constraints.filter(|(at, it)| !gone.contains(&Part::Constraint(*at, it.clone())));
    Variant::new(variant.square().clone(), kept.map(|(_, it)| it).collect()).unwrap().into()
}
