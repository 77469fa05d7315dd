use crate::testing::reasoning::{agrees, proper_puzzles, quick_examples, well_told};
use crate::{
    Cell, Ending, Entry, Hint, Kind, LadderStyle, Level, Order, Position, Puzzle, Solver, Stage,
    Status, Step, Techniques, Tutor,
};

const SUDOKU: &str = ".1.....23.....3.";

fn tutor() -> Tutor {
    Tutor::new(Solver::new())
}

fn generated(kind: Kind, level: Level, count: u64) -> Vec<Puzzle> {
    let generator = crate::Generator::new(&Order::new(kind).with_level(level), 1).unwrap();
    (0..count).map(|number| generator.puzzle(number).unwrap().puzzle).collect()
}

fn samples() -> Vec<Puzzle> {
    let documented = [Kind::Hitori, Kind::Skyscrapers].into_iter().flat_map(quick_examples);
    let made =
        [Level::Easy, Level::Hard, Level::Expert].map(|level| generated(Kind::Sudoku, level, 2));
    documented.map(|example| example.1).chain(made.concat()).collect()
}

/// Plays as someone who writes down nothing but the entries that the hints end in.
fn play(tutor: &Tutor, puzzle: &Puzzle, check: &mut dyn FnMut(&Position, &[Step])) {
    let (solution, mut position) =
        (puzzle.solve().solution().unwrap().clone(), Position::new(puzzle.clone()));
    while let Hint::Next(nudge) = tutor.hint(&position).unwrap() {
        let (steps, told) = (nudge.steps(), nudge.text(Stage::Move).replace("\n    ", "\n"));
        for step in steps {
            assert!(agrees(step, &solution) && told.contains(&well_told(puzzle, step)), "{told}");
        }
        check(&position, steps);
        let before = position.clone();
        for entry in &steps.last().unwrap().place {
            position = position.enter(entry.cell, entry.value).unwrap();
        }
        assert_ne!(position, before, "{told}");
    }
    assert!(position.is_solved(), "{puzzle:?}");
}

#[test]
fn entering_what_the_hints_place_finishes_every_kind_by_steps_that_replay() {
    use crate::testing::checkers::variant::VariantLogic;
    use crate::testing::reasoning::{Known, Logic};
    let mut ways = 0;
    let variants = quick_examples(Kind::Latin).map(|example| example.1);
    for puzzle in samples().into_iter().chain(variants) {
        play(&tutor(), &puzzle, &mut |position, steps| {
            ways += usize::from(steps.len() > 1);
            steps.iter().fold(position.clone(), |position, step| {
                let known = Known::at(&position);
                assert!(
                    match &puzzle {
                        Puzzle::Skyscrapers(puzzle) => puzzle.proves(&known, step),
                        Puzzle::Hitori(puzzle) => puzzle.proves(&known, step),
                        Puzzle::Variant(puzzle) => VariantLogic::new(puzzle).proves(&known, step),
                        _ => true,
                    },
                    "{step:?} on {position:?}"
                );
                position.after(step).unwrap()
            });
        });
    }
    assert!(ways > 100, "{ways}");
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_puzzles_are_finished_by_entering_what_the_hints_place() {
    let files = [
        ("sudoku/tatham.jsonl", 12),
        ("sudoku/jigsaw.jsonl", 6),
        ("sudoku/16-janko.jsonl", 2),
        ("skyscrapers/tatham.jsonl", 25),
        ("skyscrapers/brainbashers.jsonl", 15),
        ("hitori/tatham.jsonl", 15),
        ("variants/killer.jsonl", 4),
        ("variants/calcudoku.jsonl", 6),
        ("variants/futoshiki.jsonl", 6),
    ];
    let modern = tutor().with_ladder(LadderStyle::Modern);
    for (name, count) in files {
        let puzzles = proper_puzzles(name);
        for (_, puzzle) in puzzles.iter().step_by(puzzles.len() / count) {
            play(&modern, puzzle, &mut |_, _| {});
        }
    }
    let rated = crate::testing::reasoning::corpus_file("rated/se.tsv");
    for (line, tutor) in rated.lines().skip(1).step_by(40).zip([tutor(), modern].iter().cycle()) {
        play(tutor, &line[..81].parse().unwrap(), &mut |_, _| {});
    }
}

#[test]
fn every_wrong_entry_is_refuted_by_steps_that_show_it() {
    let mut seen = [0; 3];
    for puzzle in samples() {
        let (solution, start) =
            (puzzle.solve().solution().unwrap().clone(), Position::new(puzzle.clone()));
        let candidates = start.candidates();
        for (cell, _) in candidates.iter().filter(|(_, values)| !values.is_empty()).step_by(7) {
            let is_wrong = |&value: &u8| value != solution[cell];
            let value = candidates[cell]
                .iter()
                .chain(start.entry().values().iter())
                .find(is_wrong)
                .unwrap();
            let why = tutor().refute(&start.enter(cell, value).unwrap()).unwrap().unwrap();
            assert!(why.to_string().starts_with(&format!("{cell} cannot be ")), "{why}");
            assert_eq!(why.start.entries()[cell] == value, why.supposes);
            let end =
                why.steps.iter().fold(why.start.clone(), |board, step| board.after(step).unwrap());
            let (left, entries) = (end.candidates(), end.entries());
            let is_emptied =
                left.iter().any(|(cell, left)| left.is_empty() && entries[cell] == end.blank());
            let is_overwritten = why.to_string().contains("no room");
            match why.supposes {
                true => {
                    assert!(is_emptied || is_overwritten || !end.violations().is_empty(), "{why}")
                }
                false => {
                    assert!(!left[cell].contains(value) && entries[cell] != value, "{why}");
                    assert!(why.steps.iter().all(|step| agrees(step, &solution)), "{why}");
                }
            }
            seen[if why.steps.is_empty() { 0 } else { 1 + usize::from(why.supposes) }] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}

#[test]
fn a_reason_rests_on_no_other_mistake_and_on_no_mark() {
    let start = Position::new(SUDOKU.parse::<Puzzle>().unwrap());
    let [corner, far] = [Cell::new(0, 0), Cell::new(3, 3)];
    let wrong = start.enter(corner, 4).unwrap();
    let worse = wrong.enter(far, 1).unwrap().strike(Cell::new(1, 1), 3).unwrap();
    assert_eq!(tutor().refute(&worse), tutor().refute(&wrong));
    assert_eq!(tutor().refute(&start), Ok(None));
    let why = |position| tutor().refute(&position).unwrap().unwrap().to_string();
    assert_eq!(
        why(start.enter(corner, 1).unwrap()),
        "r1c1 cannot be 1: 1 repeats in box 1, at r1c1 and r1c2."
    );
    assert!(why(start.strike(corner, 2).unwrap()).starts_with("r1c1 must be 2.\n1. "));
}

#[test]
fn without_any_one_technique_a_lesson_is_sound_and_keeps_its_rating() {
    let mut stalled = 0;
    for puzzle in samples() {
        let (start, whole) = (Position::new(puzzle.clone()), puzzle.explain().unwrap());
        for (technique, _) in tutor().explain(&start).unwrap().summary() {
            // Where that is a rule of the puzzle, it cannot be done without.
            if technique.name() == "no-twin"
                && matches!(&puzzle, Puzzle::Hitori(it) if !it.spare_shading())
            {
                continue;
            }
            let tutor = tutor().without(Techniques::from_iter([technique]));
            let lesson = tutor.explain(&start).unwrap();
            assert!(
                lesson
                    .steps
                    .iter()
                    .all(|it| it.technique != technique && agrees(it, &whole.solution))
            );
            match lesson.ending {
                Ending::Solved(_, difficulty) => assert_eq!(difficulty, whole.difficulty),
                Ending::Stalled(end) if !end.is_solved() => {
                    assert_eq!(tutor.hint(&end), Ok(Hint::Stalled));
                    stalled += 1;
                }
                ending => assert!(matches!(ending, Ending::Stalled(_))),
            }
        }
    }
    assert!(stalled > 0);
}

#[test]
fn a_draft_loses_none_of_its_solutions() {
    let mut checked = 0;
    for puzzle in samples() {
        // With a clue gone, or a Hitori's number changed, many have several solutions.
        let shading = Position::new(puzzle.clone()).entry() == Entry::Shading;
        let clues = puzzle.as_dyn().clue_places();
        let Some(Ok(draft)) =
            clues.first().map(|&clue| puzzle.with_clue(clue, if shading { 99 } else { 0 }))
        else {
            continue;
        };
        let solutions: Vec<_> = Solver::new().solutions(&draft).take(50).collect();
        let Ok(lesson) = tutor().explain_draft(&Position::new(draft)) else { continue };
        assert_eq!(lesson.status() == Status::Multiple, solutions.len() > 1);
        assert!(
            lesson.steps.iter().all(|step| solutions.iter().all(|solution| agrees(step, solution)))
        );
        checked += if solutions.len() > 1 { lesson.steps.len() } else { 0 };
    }
    assert!(checked > 200, "{checked}");
}

#[test]
fn the_manual_has_a_heading_where_each_technique_links_to() {
    let puzzles = Kind::ALL.iter().map(|&kind| kind.empty(crate::Grid::filled(4, 4, 0)).unwrap());
    for puzzle in puzzles {
        for &technique in puzzle.techniques().0 {
            let link = puzzle.manual(technique);
            let (path, anchor) = link.split_once('#').unwrap();
            let page =
                std::fs::read_to_string(format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR")))
                    .unwrap();
            let slug = |heading: &str| -> String {
                let kept =
                    heading.chars().filter(|it| it.is_alphanumeric() || [' ', '-'].contains(it));
                kept.collect::<String>().to_lowercase().replace(' ', "-")
            };
            assert!(
                page.lines()
                    .filter_map(|line| line.strip_prefix("### "))
                    .any(|it| slug(it) == anchor),
                "{link}"
            );
        }
    }
}

#[test]
fn techniques_that_are_turned_off_one_after_another_all_stay_off() {
    let without = |names: &[&str]| {
        let tutor = names.iter().fold(tutor(), |tutor, name| tutor.without(name.parse().unwrap()));
        let start = Position::new(generated(Kind::Sudoku, Level::Easy, 1).remove(0));
        tutor.explain(&start).unwrap().steps
    };
    assert_eq!(without(&["hidden_single", "x_wing"]), without(&["hidden_single,x_wing"]));
    assert_ne!(without(&["hidden_single", "x_wing"]), without(&["x_wing"]));
}
