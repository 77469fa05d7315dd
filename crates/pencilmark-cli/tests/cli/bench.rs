//! `bench`. Nothing here depends on how long anything takes.

use serde_json::json;

use crate::pencilmark;

#[test]
fn a_row_has_the_counts_and_the_times_in_order() {
    let rows = pencilmark(&["bench", "examples/list.txt", "--runs=3", "--to=json"], "").json();
    let [row] = &rows[..] else { panic!("{rows:?}") };
    assert_eq!(
        (&row["puzzles"], &row["runs"], &row["results"]),
        (&json!(5), &json!(3), &json!("5 unique"))
    );
    let number = |field: &str| row[field].as_f64().unwrap();
    assert!(number("min_us") <= number("median_us") && number("median_us") <= number("max_us"));
    assert!(number("single_median_us") <= number("worst_us"));
    // A search that runs to its end visits the first board and both sides of every guess.
    assert_eq!(number("nodes"), 5.0 + 2.0 * number("guesses"));
}

#[cfg(unix)]
#[test]
fn a_peer_gets_the_file_once_a_run() {
    let directory = tempfile::tempdir().unwrap();
    let (file, log) = (directory.path().join("it's $HOME.txt"), directory.path().join("log"));
    std::fs::write(&file, ".1.....23.....3.\n").unwrap();
    let peer = format!("copy=cat {{}} >> {}", log.display());
    let run = pencilmark(
        &["bench", file.to_str().unwrap(), "--runs=2", "--to=json", "--peer", &peer],
        "",
    );
    let programs: Vec<_> = run.json().iter().map(|row| row["program"].clone()).collect();
    assert_eq!(programs, ["library", "pencilmark", "copy"]);
    assert_eq!(std::fs::read_to_string(log).unwrap(), ".1.....23.....3.\n".repeat(2));
}

#[test]
fn a_peer_that_fails_gets_no_time() {
    let run = pencilmark(
        &["bench", "examples/list.txt", "--to=csv", "--peer", "broken=no-such-program"],
        "",
    );
    assert!(run.stderr.contains("broken failed") && !run.stdout.contains("broken"));
    assert_eq!(run.code, 2);
}
