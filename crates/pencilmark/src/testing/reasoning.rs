//! What the tests of each kind's reasoning share.

use std::collections::BTreeMap;
use std::sync::Mutex;

pub(crate) use super::checkers::replay::{Known, Logic, replay};

use crate::shared::reason::Reach;
use crate::{Budget, Grid, Kind, Position, Puzzle, Step, Technique, format};

fn read(path: &str) -> String {
    let path = format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(&path).expect(&path)
}

/// The text of a file of the corpus, which has several lines.
pub(crate) fn corpus_file(name: &str) -> String {
    let text = read(&format!("../shared/corpus/{name}"));
    assert!(text.lines().count() > 1, "{name} has nothing to test");
    text
}

/// The puzzles of a corpus file that it lists as proper, with their ids.
pub(crate) fn proper_puzzles(name: &str) -> Vec<(String, Puzzle)> {
    let text = corpus_file(name);
    let proper = text.lines().filter(|line| line.contains(r#""status":"unique""#));
    let records = proper.flat_map(format::read).map(Result::unwrap);
    let puzzles: Vec<_> =
        records.map(|record| (record.id.unwrap().to_string(), record.puzzle)).collect();
    assert!(!puzzles.is_empty(), "{name} lists no proper puzzle");
    puzzles
}

/// Every step within reach, on a puzzle that need not be proper.
pub(crate) fn steps(puzzle: &Puzzle, reach: Reach) -> Vec<Step> {
    let (mut ladder, mut meter) = (puzzle.ladder(), Budget::unlimited().start());
    std::iter::from_fn(|| ladder.next_step(reach, &mut meter).unwrap().inspect(|s| ladder.apply(s)))
        .collect()
}

pub(crate) fn agrees(step: &Step, solution: &Grid) -> bool {
    step.place.iter().all(|placed| solution[placed.cell] == placed.value)
        && step.remove.iter().all(|removed| solution[removed.cell] != removed.value)
}

/// A step's text, once it is seen to be in whole sentences of at most 45 words.
pub(crate) fn well_told(puzzle: &Puzzle, step: &Step) -> String {
    let text = puzzle.sentence(step);
    let prose = text.split("\nEureka: ").next().unwrap();
    assert!(prose.ends_with('.'), "{step:?} has no sentence");
    assert!(text.split('.').all(|sentence| sentence.split_whitespace().count() <= 45), "{text}");
    text
}

/// Explains a proper puzzle. Each step must agree with the solution, change the board and have a
/// sentence; the last must finish the board; and `rate` must see the same.
pub(crate) fn explained(puzzle: &Puzzle) -> Vec<Step> {
    let explanation = puzzle.explain().unwrap();
    let mut position = Position::new(puzzle.clone());
    for step in &explanation.steps {
        assert!(agrees(step, &explanation.solution), "{step:?} on {puzzle:?}");
        well_told(puzzle, step);
        let next = position.after(step).unwrap();
        assert_ne!(next, position, "{step:?} changes nothing");
        position = next;
    }
    assert!(position.is_solved(), "{puzzle:?} is not finished");
    assert_eq!(puzzle.rate(), Ok(explanation.difficulty), "{puzzle:?}");
    explanation.steps
}

type Example = (Technique, Puzzle, Step);

/// Each technique of a kind, with the puzzle and the step that the manual shows for it.
pub(crate) fn documented(kind: Kind) -> Vec<Example> {
    static READ: Mutex<BTreeMap<Kind, Vec<Example>>> = Mutex::new(BTreeMap::new());
    READ.lock().unwrap().entry(kind).or_insert_with(|| read_examples(kind)).clone()
}

/// The same, without the one example that takes seconds.
pub(crate) fn quick_examples(kind: Kind) -> impl Iterator<Item = (Technique, Puzzle, Step)> {
    let is_slow =
        move |technique| kind != Kind::Hitori && technique == crate::shared::reason::trial::NESTED;
    documented(kind).into_iter().filter(move |example| !is_slow(example.0))
}

fn read_examples(kind: Kind) -> Vec<(Technique, Puzzle, Step)> {
    let name = if kind == Kind::Latin { "variant" } else { kind.name() };
    let page = read(&format!("docs/{name}-techniques.md"));
    let example = |&technique: &Technique| {
        let heading = format!("{}\n\n`{technique}`", technique.title());
        let mut sections = page.split("\n### ");
        let section = sections.find(|text| text.starts_with(&heading)).expect(&heading);
        let command = section.lines().find(|line| line.starts_with("$ ")).unwrap();
        let puzzle: Puzzle = command.split('\'').nth(1).unwrap().parse().unwrap();
        let is_shown = |step: &Step| {
            let line =
                format!("({}). {}\n", step.rating, puzzle.sentence(step).replace('\n', "\n    "));
            let is_rated = section.contains(&format!("hardest  {}\n", technique.title()));
            step.technique == technique && (section.contains(&line) || is_rated)
        };
        let step = puzzle.explain().unwrap().steps.into_iter().find(is_shown).expect(&heading);
        (technique, puzzle, step)
    };
    // A variant's last resort is shown with other techniques turned off.
    let is_plain = |technique: &&Technique| technique.name() != "trial-and-error";
    kind.techniques().iter().filter(is_plain).map(example).collect()
}

/// A near miss is a puzzle that differs from a step's own in one place, so that the step would be
/// wrong. There must be one among `variants`, and on the first few no step may rule out any
/// solution.
pub(crate) fn assert_near_misses(step: &Step, variants: impl Iterator<Item = Puzzle>) {
    let mut misses = 0;
    for variant in variants {
        let solutions: Vec<_> = crate::Solver::new().solutions(&variant).take(1000).collect();
        if misses == 5 {
            break;
        } else if solutions.iter().any(|solution| !agrees(step, solution)) {
            misses += 1;
            for made in steps(&variant, Reach { unique: false, ..Reach::ALL }) {
                assert!(solutions.iter().all(|s| agrees(&made, s)), "{made:?} on {variant:?}");
            }
        }
    }
    assert!(misses > 0, "{} has no near miss", step.technique);
}

/// At each size, the mean rating must rise through `levels`. `class` gives an id's size and level.
pub(crate) fn assert_ratings_rise(file: &str, levels: &str, class: impl Fn(&str) -> (&str, char)) {
    let mut ratings: BTreeMap<(String, usize), Vec<f64>> = BTreeMap::new();
    for (id, puzzle) in proper_puzzles(file) {
        let (size, level) = class(&id);
        let class = (size.to_owned(), levels.find(level).unwrap());
        ratings.entry(class).or_default().push(puzzle.rate().unwrap().rating.into());
    }
    assert_means_rise(file, &ratings);
}

/// The same for ratings that are sorted by size and level.
pub(crate) fn assert_means_rise(file: &str, ratings: &BTreeMap<(String, usize), Vec<f64>>) {
    let mean = |all: &Vec<f64>| all.iter().sum::<f64>() / all.len() as f64;
    let means: Vec<_> = ratings.iter().map(|((size, _), all)| (size, mean(all))).collect();
    println!("{file}: {means:.2?}");
    let rises: Vec<bool> =
        means.windows(2).filter(|m| m[0].0 == m[1].0).map(|m| m[0].1 < m[1].1).collect();
    assert!(!rises.is_empty() && !rises.contains(&false), "{means:?}");
}

/// The size and the level in an id such as `towers_6dh-1`.
pub(crate) fn tatham_class(id: &str) -> (&str, char) {
    let (size, level) = id.split_once('d').unwrap();
    (size, level.chars().next().unwrap())
}

/// What is known just before one of the steps of a puzzle's explanation.
pub(crate) fn known_before(puzzle: &Puzzle, step: &Step) -> Known {
    let crate::Explanation { start, steps, .. } = puzzle.explain().unwrap();
    let earlier = steps.iter().take_while(|&earlier| earlier != step);
    Known::at(&earlier.fold(start, |position, step| position.after(step).unwrap()))
}
