use std::collections::{BTreeMap, BTreeSet};

use crate::ground::random::Random;
use crate::shared::reason::Reach;
use crate::testing::checkers::variant::VariantLogic;
use crate::testing::reasoning::*;
use crate::testing::variants::{Square, TYPES};
use crate::{Budget, Grid, Kind, Position, Puzzle, Rating, Solver, Step, Variant};

fn variant(puzzle: &Puzzle) -> &Variant {
    let Puzzle::Variant(variant) = puzzle else { panic!("not a variant") };
    variant
}

/// What the checker has seen.
#[derive(Default)]
struct Tally {
    proved: usize,
    unsettled: usize,
}

impl Tally {
    /// Replays the steps, and reads their sentences.
    fn check(&mut self, puzzle: &Puzzle, steps: &[Step]) {
        let logic = VariantLogic::new(variant(puzzle));
        replay(&logic, puzzle, steps);
        self.proved += logic.proved.get();
        self.unsettled += logic.unsettled.get();
        steps.iter().for_each(|step| assert_is_told(puzzle, step));
    }

    fn assert_nearly_all_proved(&self, least: usize) {
        let Self { proved, unsettled, .. } = self;
        println!("{proved} claims proved, {unsettled} unsettled");
        assert!(*proved > least && unsettled * 50 < *proved, "{proved} and {unsettled}");
    }
}

fn assert_is_told(puzzle: &Puzzle, step: &Step) {
    well_told(puzzle, step);
    let span = super::table::span(step.technique).unwrap();
    assert!(span.contains(&step.rating.tenths()), "{step:?}");
}

/// A puzzle with a few constraints, the first of a given type, and all its solutions.
fn random_puzzle(name: &str, random: &mut Random) -> Option<(Puzzle, Vec<Grid>)> {
    let size = random.pick(&[3, 4, 4, 5, 6, 6, 6])?;
    let (square, types) = (Square::random(size, random), TYPES.split(' ').collect::<Vec<_>>());
    let mut constraints = vec![square.constraint(name, 40, random)?];
    for _ in 0..random.below(5) {
        let name = if random.one_in(2) { name } else { random.pick(&types)? };
        constraints.extend(square.constraint(name, 40, random));
    }
    let puzzle = if name == "cage" { square.killer(random) } else { square.with(constraints)? };
    let solutions = square.solutions(&puzzle);
    Some((puzzle, solutions))
}

#[test]
fn no_step_rules_out_a_solution_and_proper_puzzles_are_finished() {
    let (mut random, mut tally) = (Random::new(16, 0), Tally::default());
    let (mut by_solutions, mut used) = ([0; 3], BTreeSet::new());
    for name in TYPES.split(' ').cycle().take(36 * 25) {
        let Some((puzzle, solutions)) = random_puzzle(name, &mut random) else { continue };
        let made = match solutions.len() {
            1 => explained(&puzzle),
            _ => steps(&puzzle, Reach { unique: false, ..Reach::ALL }),
        };
        by_solutions[solutions.len().min(2)] += 1;
        for step in &made {
            assert!(
                solutions.iter().all(|it| agrees(step, it)),
                "{step:?} on {}",
                puzzle.to_line()
            );
            let named = step.premises.constraints.iter();
            used.extend(named.map(|&index| variant(&puzzle).constraints()[index].name()));
        }
        if !solutions.is_empty() {
            tally.check(&puzzle, &made);
        }
    }
    assert!(by_solutions.iter().all(|&count| count > 50), "{by_solutions:?}");
    assert_eq!(used, TYPES.split(' ').collect());
    tally.assert_nearly_all_proved(5000);
}

#[test]
fn an_entry_takes_its_digit_from_just_the_cells_that_the_rules_say_it_sees() {
    let (mut random, mut by_constraints) = (Random::new(17, 0), 0);
    for name in TYPES.split(' ').cycle().take(36 * 4) {
        let Some((puzzle, _)) = random_puzzle(name, &mut random) else { continue };
        let (whole, givens) = (variant(&puzzle), variant(&puzzle).givens());
        let all: Vec<usize> = (0..whole.constraints().len()).collect();
        let (kept, by_houses) =
            (Position::new(puzzle.clone()).candidates(), whole.square().pencil_marks(givens));
        assert_eq!(puzzle.ladder().marks(), *Position::new(puzzle.clone()).marks());
        for (cell, _) in givens.iter().filter(|&(_, given)| given == 0) {
            for value in (by_houses[cell] - kept[cell]).iter() {
                let clashes = |(other, _)| {
                    let grid = Grid::from_fn(whole.size(), whole.size(), |it| {
                        if it == cell || it == other { value } else { 0 }
                    });
                    whole.is_broken(&all, &grid)
                };
                assert!(
                    givens.iter().filter(|it| it.1 == value).any(clashes),
                    "{cell} on {puzzle:?}"
                );
                by_constraints += 1;
            }
        }
    }
    assert!(by_constraints > 20, "{by_constraints}");
}

#[test]
fn a_climb_keeps_below_its_ceiling_and_reaches_what_the_steps_do() {
    let mut stalled = 0;
    for (_, puzzle, _) in quick_examples(Kind::Latin) {
        for ceiling in [15, 25, 44].map(Rating::from_tenths) {
            let (reach, mut ladder) = (Reach { ceiling, ..Reach::ALL }, puzzle.ladder());
            let hardest = ladder.climb(reach, &mut Budget::unlimited().start()).unwrap();
            let made = steps(&puzzle, reach);
            assert_eq!(hardest.map(|it| it.0), made.iter().map(|step| step.rating).max());
            assert!(hardest.is_none_or(|it| it.0 <= ceiling));
            let end =
                made.iter().fold(Position::new(puzzle.clone()), |it, step| it.after(step).unwrap());
            assert_eq!(ladder.marks().entries, *end.entries());
            stalled += usize::from(!end.is_solved());
        }
    }
    assert!(stalled > 10, "{stalled}");
}

#[test]
fn each_technique_fires_on_its_example_and_needs_its_premises() {
    let (mut tally, mut stripped) = (Tally::default(), 0);
    for (technique, puzzle, shown) in quick_examples(Kind::Latin) {
        tally.check(&puzzle, &explained(&puzzle));
        let (logic, known) = (VariantLogic::new(variant(&puzzle)), known_before(&puzzle, &shown));
        let (mut turned, mut bare) = (shown.clone(), shown.clone());
        std::mem::swap(&mut turned.place, &mut turned.remove);
        assert!(logic.proves(&known, &shown) && !logic.proves(&known, &turned), "{technique}");
        bare.premises.constraints.clear();
        bare.premises.chains.iter_mut().flat_map(|c| &mut c.links).for_each(|l| l.from.clear());
        stripped += usize::from(!logic.proves(&known, &bare));
    }
    assert!(stripped >= 16, "only {stripped} steps need their constraints or their links");
    tally.assert_nearly_all_proved(2000);
}

#[test]
fn with_any_technique_turned_off_the_rest_finish_the_puzzle() {
    let (_, puzzle, _) = quick_examples(Kind::Latin).last().unwrap();
    let (solution, mut searched) = (puzzle.explain().unwrap().solution, 0);
    for &technique in Kind::Latin.techniques() {
        let made =
            steps(&puzzle, Reach { without: [technique].into_iter().collect(), ..Reach::ALL });
        assert!(made.iter().all(|step| step.technique != technique && agrees(step, &solution)));
        let end =
            made.iter().fold(Position::new(puzzle.clone()), |it, step| it.after(step).unwrap());
        assert!(end.is_solved(), "{technique}");
        searched += usize::from(made.iter().any(|step| step.technique.name() == "trial-and-error"));
        made.iter().for_each(|step| assert_is_told(&puzzle, step));
    }
    assert!(searched > 0);
}

fn is_by_contradiction(step: &Step) -> bool {
    step.technique.name().ends_with("contradiction") || step.technique.name() == "trial-and-error"
}

/// Holds every step within reach to the solution, and replays those of some puzzles, since the
/// checker is many times slower than the ladder. Gives the share that need no contradiction.
fn share_without_contradiction(file: &str, reach: Reach, tally: &mut Tally) -> f64 {
    let (puzzles, mut direct) = (proper_puzzles(&format!("variants/{file}.jsonl")), 0);
    for (number, (id, puzzle)) in puzzles.iter().enumerate() {
        let verdict = Solver::new().with_any(true).solve(puzzle).verdict;
        let (solution, made) = (verdict.solution().unwrap(), steps(puzzle, reach));
        assert!(made.iter().all(|step| agrees(step, solution)), "{id}");
        let placed = made.iter().map(|step| step.place.len()).sum::<usize>();
        let blanks = variant(puzzle).givens().values().iter().filter(|&&it| it == 0).count();
        assert!(placed == blanks || reach != Reach::ALL, "{id} is not finished");
        direct += usize::from(placed == blanks && !made.iter().any(is_by_contradiction));
        if number % 16 == 0 {
            tally.check(puzzle, &made);
        }
    }
    println!("{file}: {direct} of {} need no contradiction", puzzles.len());
    direct as f64 / puzzles.len() as f64
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_variants_of_the_ordinary_genres_seldom_need_a_contradiction() {
    let mut tally = Tally::default();
    for file in ["killer", "calcudoku", "futoshiki"] {
        assert!(share_without_contradiction(file, Reach::ALL, &mut tally) >= 0.95, "{file}");
    }
    tally.assert_nearly_all_proved(5000);
}

/// Contradictions are left out, since they take up to seconds a puzzle.
#[test]
#[ignore = "needs the corpus"]
fn corpus_variants_that_were_published_mostly_need_no_contradiction() {
    let (mut tally, reach) = (Tally::default(), Reach { contradiction: false, ..Reach::ALL });
    assert!(share_without_contradiction("published", reach, &mut tally) >= 0.8);
    for file in ["published-hard", "killer-hard"] {
        share_without_contradiction(file, reach, &mut tally);
    }
    // These have claims with more fillings than the checker tries, about three in a hundred.
    let Tally { proved, unsettled } = tally;
    assert!(proved > 5000 && unsettled * 25 < proved, "{proved} and {unsettled}");
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_variant_ratings_rise_with_tathams_levels() {
    for (file, levels) in [("killer", "tbiau"), ("calcudoku", "enhxu"), ("futoshiki", "ekxr")] {
        let mut ratings: BTreeMap<(String, usize), Vec<f64>> = BTreeMap::new();
        for (id, puzzle) in proper_puzzles(&format!("variants/{file}.jsonl")) {
            // Such as `tatham-keen-6dh-1`. Solo names neither its lowest level nor any symmetry.
            let ["tatham", _, class, _] = id.split('-').collect::<Vec<_>>()[..] else { continue };
            let (size, level) = class.split_once('d').unwrap_or((class, "t"));
            let class = (size.trim_end_matches('a').to_owned(), levels.find(&level[..1]).unwrap());
            ratings.entry(class).or_default().push(puzzle.rate().unwrap().rating.into());
        }
        assert_means_rise(file, &ratings);
    }
}
