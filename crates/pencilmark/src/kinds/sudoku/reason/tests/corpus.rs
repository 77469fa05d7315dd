//! Agreement with published ratings and positions.

use std::collections::BTreeSet;

use super::{MODERN, checker, replay, sudoku, walk};
use crate::shared::reason::{Family, Marks};
use crate::testing::reasoning::corpus_file;
use crate::{
    Candidate, Cell, Hint, Kind, LadderStyle, Position, Puzzle, Solver, Step, Sudoku, Tutor, Values,
};

/// Each puzzle of a table, with its published rating in tenths.
fn rated(name: &str) -> Vec<(Sudoku, u8)> {
    let row = |line: &str| {
        let fields: Vec<&str> = line.split('\t').collect();
        (sudoku(fields[0]), fields[1].replace('.', "").parse().unwrap())
    };
    corpus_file(name).lines().skip(1).map(row).collect()
}

/// Asserts that at least `percent` of the ratings are within `slack` tenths.
fn assert_agreement(rows: &[(Sudoku, u8)], slack: u8, percent: usize) {
    let error = |(sudoku, tenths): &(Sudoku, u8)| {
        Puzzle::from(sudoku.clone()).rate().unwrap().rating.tenths().abs_diff(*tenths)
    };
    let errors: Vec<u8> = rows.iter().map(error).collect();
    let within = |slack| errors.iter().filter(|&&error| error <= slack).count();
    println!("of {}: {} exact, {} within {slack} tenths", rows.len(), within(0), within(slack));
    assert!(!rows.is_empty() && 100 * within(slack) >= percent * rows.len());
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_ratings_agree_with_sudoku_explainer() {
    let (patterns, chains): (Vec<_>, Vec<_>) =
        rated("rated/se.tsv").into_iter().partition(|row| row.1 <= 61);
    assert_agreement(&patterns, 0, 99);
    assert_agreement(&chains, 1, 95);
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_ratings_agree_on_the_hardest() {
    let all = rated("rated/se-hardest.tsv");
    let spread: Vec<_> = (0..50).map(|i| all[i * (all.len() - 1) / 49].clone()).collect();
    assert_agreement(&spread, 3, 90);
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_steps_are_sound() {
    let samples = [
        ("sudoku/17-clue.txt", 500),
        ("sudoku/kaggle.txt", 500),
        ("sudoku/top1465.txt", 30),
        ("sudoku/hardest-1106.txt", 400),
        ("sudoku/jigsaw.jsonl", 5),
        ("sudoku/tatham.jsonl", 5),
        ("sudoku/16-janko.jsonl", 10),
        ("sudoku/16-top44.jsonl", 44),
        ("sudoku/25-sweep.jsonl", 3),
    ];
    for (name, stride) in samples {
        let text = corpus_file(name);
        let proper = text.lines().filter(|line| !line.contains("\"multiple\""));
        let sample: Vec<&str> = proper.step_by(stride).collect();
        assert!(!sample.is_empty() && sample.iter().all(|line| replay(&sudoku(line))), "{name}");
    }
    assert!(rated("rated/se.tsv").iter().step_by(5).all(|(puzzle, _)| replay(puzzle)));
    assert!(replay(&rated("rated/se-hardest.tsv")[0].0));
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_puzzles_seldom_need_forcing_chains_on_the_modern_ladder() {
    let rows = rated("rated/se.tsv");
    let share = |ratings: std::ops::RangeInclusive<u8>| {
        let puzzles: Vec<_> = rows.iter().filter(|row| ratings.contains(&row.1)).collect();
        let forces = |step: Step| step.technique.family == Some(Family::Forcing);
        let free =
            puzzles.iter().filter(|row| !walk(&row.0, MODERN).any(|it| forces(it.1))).count();
        println!("{free} of {} rated {ratings:?}", puzzles.len());
        100 * free / puzzles.len()
    };
    assert!(share(75..=84) >= 80 && share(75..=93) > 0);
}

/// A position of HoDoKu's regression library.
struct Case {
    code: String,
    puzzle: Sudoku,
    marks: Marks,
    /// What is removed, or else what is placed.
    expected: BTreeSet<Candidate>,
}

impl Case {
    fn read(line: &str) -> Option<Self> {
        let fields: Vec<&str> = line.trim_end().strip_prefix(':')?.split(':').collect();
        let candidates = |field: usize| {
            fields.get(field).into_iter().flat_map(|list| list.split_whitespace()).map(|word| {
                let [value, row, column] = [0, 1, 2].map(|i| word.as_bytes()[i] - b'0');
                Candidate { cell: Cell::new(usize::from(row) - 1, usize::from(column) - 1), value }
            })
        };
        // A `+` marks an entry of the player's.
        let givens: String = fields[2]
            .split('+')
            .enumerate()
            .map(|(place, part)| match place {
                0 => part.to_owned(),
                _ => format!(".{}", &part[1..]),
            })
            .collect();
        let (puzzle, mut marks) =
            (sudoku(&givens), Marks::at_start(&sudoku(&fields[2].replace('+', ""))));
        for Candidate { cell, value } in candidates(3) {
            marks.struck.set(cell, marks.struck[cell] | Values::only(value));
        }
        let expected = candidates(4).chain(candidates(5)).collect();
        Some(Self { code: fields[0].to_owned(), puzzle, marks, expected })
    }

    /// The techniques that should give its result. HoDoKu's templates have none.
    fn techniques(&self) -> &'static str {
        const CHAINS: &str =
            "x-chain,xy-chain,alternating-chain,x-cycle,xy-cycle,alternating-cycle";
        match &self.code[..4] {
            "0000" => "full-house",
            "0002" => "hidden-single,full-house",
            "0003" => "naked-single",
            "0100" => "pointing",
            "0101" => "claiming",
            "0110" | "0200" => "naked-pair",
            "0111" | "0201" => "naked-triple",
            "0202" => "naked-quad",
            "0210" => "hidden-pair",
            "0211" => "hidden-triple",
            "0212" => "hidden-quad",
            "0300" => "x-wing",
            "0301" => "swordfish",
            "0302" => "jellyfish",
            "0310" | "0320" => "finned-x-wing",
            "0311" | "0321" => "finned-swordfish",
            "0312" | "0322" => "finned-jellyfish",
            "0331" | "0332" | "0340" | "0341" | "0342" => "franken-fish",
            "0362" | "0363" | "0364" => "mutant-fish",
            "0400" => "skyscraper",
            "0401" | "0404" => "two-string-kite",
            "0402" if self.code == "0402" => "empty-rectangle",
            "0402" | "0403" | "0405" => "single-digit",
            "0500" | "0501" => "colouring",
            "0502" | "0503" => "multi-colouring",
            "0600" => "unique-rectangle-1",
            "0601" | "0604" => "unique-rectangle-2",
            "0602" => "unique-rectangle-3",
            "0603" => "unique-rectangle-4",
            "0605" | "0606" => "hidden-rectangle",
            "0607" | "0608" => "avoidable-rectangle",
            "0610" => "bug-1",
            "0701" => "x-chain,x-cycle",
            "0702" => "xy-chain,xy-cycle",
            "0703" => "remote-pair",
            "0706" | "0707" | "0708" => CHAINS,
            "0709" | "0710" | "0711" => "grouped-chain",
            "0800" => "xy-wing",
            "0801" => "xyz-wing",
            "0803" => "w-wing",
            "0901" => "als-xz",
            "0902" => "als-xy-wing",
            "0903" => "als-chain",
            "0904" => "death-blossom",
            "1101" => "sue-de-coq",
            _ => "",
        }
    }

    /// All that those techniques place and remove, by steps that the checker has taken.
    fn results(&self) -> BTreeSet<Candidate> {
        let position = Position::new(self.puzzle.clone()).with(self.marks.clone());
        let tutor = Tutor::new(Solver::new()).with_ladder(LadderStyle::Modern);
        let hint = tutor.every_step_of(&position, self.techniques().parse().unwrap()).unwrap();
        let Hint::Next(nudge) = hint else { return BTreeSet::new() };
        let checker = checker::start(&self.puzzle, &self.marks);
        for step in nudge.steps() {
            assert_eq!(checker::check(&checker, step), Ok(()), "{}: {step:?}", self.code);
        }
        nudge
            .steps()
            .iter()
            .flat_map(|step| step.place.iter().chain(&step.remove))
            .copied()
            .collect()
    }
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_positions_of_hodoku_give_their_eliminations() {
    let text = corpus_file("rated/hodoku-reglib.txt");
    let (negative, positive): (Vec<Case>, Vec<Case>) =
        text.lines().filter_map(Case::read).partition(|case| case.code.ends_with("-x"));
    let (passed, missed): (Vec<&Case>, Vec<&Case>) =
        positive.iter().partition(|case| case.results().is_superset(&case.expected));
    let is_modern =
        |case: &&&Case| Kind::Sudoku.technique(case.techniques()).is_ok_and(|it| it.is_modern);
    let [modern, modern_missed] =
        [&passed, &missed].map(|cases| cases.iter().filter(is_modern).count());
    let codes: Vec<&str> = missed.iter().map(|case| &*case.code).collect();
    println!(
        "{} of {}; of the modern ones {modern}, but not {modern_missed}: {codes:?}",
        passed.len(),
        positive.len()
    );
    assert!(positive.len() == 1108 && passed.len() >= 1000 && modern >= 9 * modern_missed);
    // The techniques of the rating scale miss none but chains, which are found by their ends.
    assert!(missed.iter().all(|it| is_modern(&it) || ["07", "12"].contains(&&it.code[..2])));
    assert_eq!(negative.len(), 4);
    for case in negative {
        let found = case.results();
        assert!(
            if case.expected.is_empty() {
                found.is_empty()
            } else {
                !found.is_superset(&case.expected)
            },
            "{}",
            case.code
        );
    }
}
