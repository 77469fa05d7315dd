use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::shared::reason::Reach;
use crate::testing::oracles::hitori as oracle;
use crate::testing::reasoning::*;
use crate::{Cell, Grid, Hitori, Kind, Position, Premises, Puzzle, Step};

fn hitori(puzzle: &Puzzle) -> &Hitori {
    let Puzzle::Hitori(hitori) = puzzle else { panic!("not a Hitori") };
    hitori
}

/// Small grids of every shape, strips and blank cells among them, under both conventions.
fn small_puzzles(count: usize) -> impl Iterator<Item = Hitori> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(5);
    (0..count).map(move |number| {
        let (rows, columns) = (random.random_range(1..=5), random.random_range(1..=5));
        let (lowest, highest) = (u16::from(number % 5 != 0), rows.max(columns) as u16);
        let grid = Grid::from_fn(rows, columns, |_| random.random_range(lowest..=highest));
        Hitori::new(grid).with_spare_shading(number % 2 == 0)
    })
}

#[test]
fn no_step_rules_out_a_solution_and_proper_puzzles_are_finished() {
    let (mut proper, mut replayed) = (0, 0);
    for hitori in small_puzzles(3000) {
        let (puzzle, solutions) = (Puzzle::from(hitori.clone()), oracle::solutions(&hitori));
        let made = match solutions.len() {
            1 => explained(&puzzle),
            _ => steps(&puzzle, Reach { unique: false, ..Reach::ALL }),
        };
        assert!(made.iter().all(|step| solutions.iter().all(|s| agrees(step, s))), "{puzzle:?}");
        if !solutions.is_empty() {
            replay(&hitori, &puzzle, &made);
            replayed += made.len();
        }
        proper += usize::from(solutions.len() == 1);
    }
    assert!(proper > 300 && replayed > 3000, "{proper} puzzles, {replayed} steps");
}

#[test]
fn forced_steps_hold_for_every_solution_that_agrees_with_the_board() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(6);
    let mut checked = 0;
    for hitori in small_puzzles(1500) {
        let board = hitori.grid().map(|_| random.random_range(0..12).min(Hitori::UNDECIDED));
        let fits = |s: &Grid| board.iter().all(|(cell, c)| c == Hitori::UNDECIDED || c == s[cell]);
        let made: Vec<Step> = hitori.forced_steps(&board).unwrap().collect();
        for solution in oracle::solutions(&hitori).iter().filter(|solution| fits(solution)) {
            assert!(made.iter().all(|step| agrees(step, solution)), "{hitori:?} from {board:?}");
            checked += made.len();
        }
    }
    assert!(checked > 1000, "{checked}");
}

#[test]
fn a_lone_number_is_white_only_without_spare_shading() {
    let lone = Hitori::new(Grid::from_rows(&[[1, 2], [2, 1]]).unwrap());
    let board = Grid::filled(2, 2, Hitori::UNDECIDED);
    assert_eq!(lone.forced_steps(&board).unwrap().count(), 0);
    let lone = lone.with_spare_shading(false);
    assert_eq!(lone.forced_steps(&board).unwrap().flat_map(|step| step.place).count(), 4);
    assert!(lone.forced_steps(&Grid::filled(2, 3, Hitori::UNDECIDED)).is_err());
}

#[test]
fn the_largest_board_is_reasoned_about_without_a_conflict() {
    // A Latin square in which some cells, far apart, take the number from two cells along.
    let number = |cell: Cell| {
        let is_copy = cell.row().is_multiple_of(3) && cell.column().is_multiple_of(5);
        ((cell.row() + cell.column() + 2 * usize::from(is_copy)) % 100 + 1) as u16
    };
    let hitori = Hitori::new(Grid::from_fn(100, 100, number)).with_spare_shading(false);
    let made = steps(&hitori.clone().into(), Reach { unique: false, ..Reach::ALL });
    let end = made.iter().fold(Position::new(hitori), |at, step| at.after(step).unwrap());
    assert!(made.len() > 1000 && end.violations().is_empty());
}

#[test]
fn each_technique_fires_on_its_example_and_not_on_a_near_miss() {
    for (_, puzzle, step) in documented(Kind::Hitori) {
        let numbers = hitori(&puzzle).grid();
        replay(hitori(&puzzle), &puzzle, &explained(&puzzle));
        let changes = numbers.iter().flat_map(|(cell, _)| (0..4).map(move |number| (cell, number)));
        let variants = changes.map(|(cell, number)| {
            let mut changed = numbers.clone();
            changed.set(cell, number);
            Hitori::new(changed).with_spare_shading(false).into()
        });
        // Where other numbers force the same cell, the pattern is tried alone, one number short.
        let Premises { cells, candidates, chains, .. } = &step.premises;
        let links = chains.iter().flat_map(|chain| &chain.links).map(|link| &link.candidate);
        let named = candidates.iter().chain(links).chain(&step.place).map(|known| known.cell);
        let pattern: Vec<Cell> = cells.iter().copied().chain(named).collect();
        let alone = pattern.iter().map(|&short| {
            let kept =
                |cell| if cell != short && pattern.contains(&cell) { numbers[cell] } else { 0 };
            Hitori::new(Grid::from_fn(numbers.rows(), numbers.columns(), kept)).into()
        });
        assert_near_misses(&step, variants.chain(alone));
    }
}

#[test]
fn the_checker_refuses_a_step_that_is_turned_round_or_loses_its_premises() {
    for (technique, puzzle, shown) in documented(Kind::Hitori) {
        let known = known_before(&puzzle, &shown);
        let (mut turned, mut bare) = (shown.clone(), shown.clone());
        turned.place[0].value ^= 1;
        bare.premises.cells.clear();
        bare.premises.candidates.clear();
        bare.premises.chains.iter_mut().flat_map(|c| &mut c.links).for_each(|l| l.from.clear());
        assert!(hitori(&puzzle).proves(&known, &shown), "{technique}");
        assert!(!hitori(&puzzle).proves(&known, &turned), "{technique}");
        let needs_none = technique.name() == "no-twin" && shown.premises.candidates.is_empty();
        assert!(needs_none || !hitori(&puzzle).proves(&known, &bare), "{technique}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_steps_replay_and_finish_every_proper_hitori() {
    for (file, replayed) in [("tatham", 10), ("janko", 1), ("delft", 10), ("large", 1)] {
        for (number, (_, puzzle)) in
            proper_puzzles(&format!("hitori/{file}.jsonl")).iter().enumerate()
        {
            let made = explained(puzzle);
            if number % replayed == 0 {
                replay(hitori(puzzle), puzzle, &made);
            }
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_hitori_ratings_rise_with_tathams_levels() {
    assert_ratings_rise("hitori/tatham.jsonl", "ek", tatham_class);
}
