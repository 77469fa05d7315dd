use serde_json::Value;

use crate::{Run, pencilmark};

fn generate(arguments: &str) -> Run {
    pencilmark(&Vec::from_iter(["generate"].into_iter().chain(arguments.split(' '))), "")
}

#[test]
fn the_bytes_are_the_same_across_threads_instruction_sets_and_starts() {
    let variants = ["killer --level hard", "sudoku --size 6 --constraint thermo,dots"];
    let plain = ["sudoku", "sudoku --level hard", "skyscrapers --size 5", "hitori --level medium"];
    for order in plain.into_iter().chain(variants) {
        let run = |more: &str| generate(&format!("{order} --seed 9 --to json {more}")).stdout;
        let whole = run("--count 12 --threads 1");
        assert_eq!(whole.lines().count(), 12);
        assert_eq!(run("--count 12 --threads 3 --simd baseline"), whole);
        assert_eq!(run("--count 5") + &run("--start 5 --count 7"), whole);
    }
}

#[test]
fn a_record_is_the_librarys_and_agrees_with_solve_and_rate() {
    for kind in ["sudoku", "skyscrapers", "hitori"] {
        let run = generate(&format!("{kind} --level hard --seed 4 --start 2 --to json"));
        let order = serde_json::json!({ "kind": kind, "level": "hard" });
        let generator = pencilmark::Generator::new(&serde_json::from_value(order).unwrap(), 4);
        let made = generator.unwrap().with_ratings(true).puzzle(2).unwrap();
        assert_eq!(run.lines(), [serde_json::to_string(&made).unwrap()]);

        let (record, answer) = (&run.json()[0], |verb| pencilmark(&[verb], &run.stdout).json());
        assert_eq!((&record["id"], &record["level"]), (&Value::from(2), &Value::from("hard")));
        assert!(record["solution"].is_array());
        assert_eq!(answer("solve")[0]["solution"], record["solution"]);
        for field in ["rating", "level", "hardest", "effort"] {
            assert!(
                !record[field].is_null() && answer("rate")[0][field] == record[field],
                "{field}"
            );
        }
    }
}

#[test]
fn the_default_format_reads_back() {
    let orders =
        ["sudoku --jigsaw --diagonal", "sudoku --box 3x2", "skyscrapers", "hitori --size 4x7"];
    for order in orders.into_iter().chain(["killer", "calcudoku", "futoshiki", "latin"]) {
        let boards = generate(&format!("{order} --level easy --seed 1 --count 3")).stdout;
        assert_eq!(
            pencilmark(&["check", "--to", "line"], boards).lines(),
            ["unique"; 3],
            "{order}"
        );
    }
}

#[test]
fn a_seed_from_the_system_is_reported() {
    let (first, second) = (generate("sudoku"), generate("sudoku"));
    assert_ne!(first.stdout, second.stdout);
    let seed = first.stderr.trim().strip_prefix("seed ").unwrap();
    assert_eq!(generate(&format!("sudoku --seed {seed}")).stdout, first.stdout);
}

#[test]
fn distinct_keeps_the_first_of_each_canonical_form_with_its_number() {
    let all = generate("sudoku --size 4 --count 200 --seed 1 --to json");
    let forms = pencilmark(&["convert", "--canonical", "--to", "line"], &all.stdout);
    let mut seen = std::collections::HashSet::new();
    let firsts = all.lines().into_iter().zip(forms.lines()).filter(|&(_, form)| seen.insert(form));
    let firsts: Vec<&str> = firsts.map(|(record, _)| record).collect();
    assert!((2..100).contains(&firsts.len()));
    assert_eq!(
        generate("sudoku --size 4 --count 200 --seed 1 --to json --distinct").lines(),
        firsts
    );
}

#[test]
fn an_order_that_is_not_met_gives_no_puzzle() {
    let unmet = generate("sudoku --size 4 --level expert --count 1000 --seed 1");
    assert_eq!((unmet.code, unmet.stdout.as_str(), unmet.stderr.lines().count()), (1, "", 1));
    assert!(unmet.stderr.contains("found no expert 4x4 sudoku"));

    let late = generate("sudoku --size 25 --level extreme --seed 1 --timeout 0.000001");
    assert_eq!((late.code, late.stdout.as_str()), (1, ""));
    assert!(late.stderr.contains("puzzle 0: unknown"));

    for wrong in ["hitori --jigsaw", "sudoku --technique luck", "sudoku --jigsaw --to line"] {
        let run = generate(wrong);
        assert_eq!((run.code, run.stdout.as_str()), (2, ""), "{wrong}");
    }
}

#[test]
fn a_surprising_order_gets_a_tip() {
    for (order, tip) in [
        ("sudoku --size 3x3", "--box 3x3"),
        ("sudoku --size 7", "--jigsaw"),
        ("skyscrapers --size 9 --level easy --to clues", "json and text"),
    ] {
        assert!(generate(&format!("{order} --seed 1")).stderr.contains(tip), "{order}");
    }
    assert_eq!(generate("sudoku --size 7 --jigsaw --seed 1").stderr, "");
}
