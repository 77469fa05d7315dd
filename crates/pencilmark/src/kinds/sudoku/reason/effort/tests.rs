use super::*;
use crate::shared::reason::Marks;
use crate::testing::reasoning::corpus_file;
use crate::{Puzzle, Sudoku};

/// A puzzle that people were timed on.
struct Timed {
    sudoku: Sudoku,
    seconds: f64,
    rating: f64,
}

/// The rows marked `fit`, or those marked `test`.
fn timed(part: &str) -> Vec<Timed> {
    let text = corpus_file("rated/human-times.tsv");
    let rows = text.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let read = |row: Vec<&str>| Timed {
        sudoku: sudoku(row[0]),
        seconds: row[2].parse().unwrap(),
        rating: row[3].parse().unwrap(),
    };
    let timed: Vec<Timed> = rows.filter(|row| row[4] == part).map(read).collect();
    assert!(timed.len() > 700, "only {} rows are marked {part}", timed.len());
    timed
}

fn sudoku(line: &str) -> Sudoku {
    let Ok(Puzzle::Sudoku(sudoku)) = line.parse() else { panic!("not a Sudoku: {line}") };
    sudoku
}

fn effort(sudoku: &Sudoku) -> u32 {
    Puzzle::from(sudoku.clone()).rate().unwrap().effort
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn covariance(a: &[f64], b: &[f64]) -> f64 {
    mean(&a.iter().zip(b).map(|(a, b)| a * b).collect::<Vec<_>>()) - mean(a) * mean(b)
}

/// Equal values share the mean of their ranks.
fn ranks(values: &[f64]) -> Vec<f64> {
    let rank = |value: &f64| {
        let below = values.iter().filter(|&other| other < value).count();
        (below + values.iter().filter(|&other| other <= value).count()) as f64 / 2.0
    };
    values.iter().map(rank).collect()
}

fn spearman(a: &[f64], b: &[f64]) -> f64 {
    let (a, b) = (ranks(a), ranks(b));
    covariance(&a, &b) / (covariance(&a, &a) * covariance(&b, &b)).sqrt()
}

/// The least-squares fit of `y` to `a` and `b`: the variance that it leaves, and its coefficients.
fn regression(a: &[f64], b: &[f64], y: &[f64]) -> (f64, [f64; 3]) {
    let (aa, ab, bb) = (covariance(a, a), covariance(a, b), covariance(b, b));
    let (ay, by, determinant) = (covariance(a, y), covariance(b, y), aa * bb - ab * ab);
    let (per_a, per_b) = ((ay * bb - by * ab) / determinant, (by * aa - ay * ab) / determinant);
    let base = mean(y) - per_a * mean(a) - per_b * mean(b);
    (covariance(y, y) - per_a * ay - per_b * by, [base, per_a, per_b])
}

/// Tries a grid of the four numbers that are not linear, and solves for the other three.
fn fit(rows: &[Timed]) -> Model {
    let played = |Timed { sudoku, .. }: &Timed| {
        let verdict = Puzzle::from(sudoku.clone()).solve();
        looks(
            CandidateGrid::new(sudoku.latin(), &Marks::at_start(sudoku)),
            verdict.solution().unwrap(),
        )
        .collect()
    };
    let games: Vec<Vec<Look>> = rows.iter().map(played).collect();
    let roots: Vec<f64> = rows.iter().map(|row| row.seconds.sqrt()).collect();
    let mut fits = Vec::new();
    for choice in 0..6 * 4 * 5 {
        let line_single = [0.2, 0.3, 0.4, 0.6, 0.8, 1.0][choice % 6];
        let naked_single = [0.05, 0.1, 0.2, 0.4][choice / 6 % 4];
        let other = [0.05, 0.1, 0.2, 0.4, 1.0][choice / 24];
        let sight = Sight { line_single, naked_single, other };
        let scanning = games.iter().map(|game| sight.scanning(game.iter().copied()).sqrt());
        let scanning: Vec<f64> = scanning.collect();
        for hardest in [1.5, 2.0, 2.5, 4.5] {
            let ratings: Vec<f64> = rows.iter().map(|row| row.rating.min(hardest)).collect();
            let (error, coefficients) = regression(&scanning, &ratings, &roots);
            let [base, per_scanning, per_rating] = coefficients.map(|c| (c * 1e4).round() / 1e4);
            fits.push((error, Model { sight, hardest, base, per_scanning, per_rating }));
        }
    }
    fits.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_fit_gives_the_model() {
    assert_eq!(fit(&timed("fit")), MODEL);
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_effort_ranks_the_times_that_it_was_not_fitted_to() {
    let rows = timed("test");
    let efforts: Vec<f64> = rows.iter().map(|row| effort(&row.sudoku).into()).collect();
    let correlation = spearman(&efforts, &rows.iter().map(|row| row.seconds).collect::<Vec<_>>());
    println!("Spearman {correlation:.3} on {} puzzles", rows.len());
    assert!(correlation >= 0.70, "{correlation}");
}

#[test]
fn effort_falls_to_nothing_as_the_board_fills() {
    let start = sudoku(".1.....23.....3.");
    let solution = Puzzle::from(start.clone()).solve().solution().unwrap().to_line();
    let one_left = sudoku(&format!(".{}", &solution[1..]));
    assert!(effort(&start) > effort(&one_left));
    assert_eq!(effort(&sudoku(&solution)), 0);
}
