//! `print --book`. The step `.ci/steps/40-print` measures a whole book with other programs.

use std::fs;

use crate::print::texts;
use crate::{Run, pencilmark};

const CHAPTER: &str = "[[chapter]]\ntitle = 'One'\n";
const ORDER: &str = "generate = { kind = 'sudoku', size = 4, count = 2, seed = 1 }\n";

/// Prints a book as SVG, from a folder that has `puzzles` in `a.txt`.
fn print(toml: &str, puzzles: &str, options: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book.toml");
    fs::write(&path, toml).unwrap();
    fs::write(folder.path().join("a.txt"), puzzles).unwrap();
    pencilmark(&[&["print", "--book", path.to_str().unwrap()], options].concat(), "")
}

#[test]
fn a_mistake_names_its_line_and_its_cause() {
    let chapter = |rest: &str| format!("title = 'T'\n{CHAPTER}{rest}");
    let order = |rest: &str| chapter(&format!("[chapter.generate]\nkind = 'sudoku'\n{rest}"));
    for (toml, message) in [
        ("\ntitle = T".to_owned(), "book.toml:2: "),
        ("\n\ntitel = 'T'".into(), r#":3: unknown key "titel": expected one of title,"#),
        ("title = 7".into(), ":1: title: expected text in quotes"),
        ("\npaper = '6x9'".into(), ":2: paper: expected a4, a5, letter, or a size such as"),
        ("per_page = 0".into(), ":1: per_page: expected a whole number from 1 to 12, not 0"),
        ("[margins]\ntop = '1'".into(), ":2: top: expected a length"),
        ("[words]\n\npuzzle = 'No. {n}'".into(), ":3: puzzle: {n} is none of its blanks"),
        ("[kinds.sudoko]".into(), r#":1: unknown key "sudoko""#),
        ("\nfont = 'a.txt'".into(), ":2: font: "),
        ("title = 'T'".into(), "the book has no chapter"),
        (chapter(""), ":2: chapter: it has no puzzles"),
        (chapter("files = [\n'a.txt',\n'b.txt']"), ":6: files: "),
        (chapter("files = 'a.txt'"), "a.txt:2: the puzzle has more than one solution"),
        (order("count = 1\nseed = 1\nlevel = 'mild'"), ":8: level: "),
        (order("count = 1\nlevle = 'easy'\nseed = 1"), r#":7: unknown option "levle""#),
        (order("count = 1"), ":4: generate: give any number as the seed"),
        (order("size = 2\ncount = 50\nseed = 1"), ":4: this order gives only "),
    ] {
        let run = print(&toml, ".1.....23.....3.\n1...............\n", &[]);
        assert!(run.stderr.contains(message), "{toml}\n{}", run.stderr);
        assert_eq!((run.stdout.as_str(), run.code), ("", 2));
    }
}

#[test]
fn a_chapter_rises_in_effort() {
    let list =
        pencilmark(&["generate", "sudoku", "--count=12", "--seed=3", "--to=line"], "").stdout;
    let rated = pencilmark(&["rate", "--to=json"], list.as_str()).json();
    let mut puzzles: Vec<_> =
        rated.iter().map(|it| it["effort"].as_u64()).zip(list.lines()).collect();
    assert!(!puzzles.is_sorted_by_key(|it| it.0));
    puzzles.sort_by_key(|it| it.0);
    let printed =
        texts(&print(&format!("title = 'T'\n{CHAPTER}files = 'a.txt'"), &list, &[]).stdout)
            .concat();
    let places: Vec<_> =
        puzzles.iter().map(|it| printed.find(&it.1.replace('.', "")).unwrap()).collect();
    assert!(places.is_sorted(), "{places:?}");
}

#[test]
fn no_puzzle_occurs_twice() {
    let toml = format!("title = 'T'\n{CHAPTER}files = 'a.txt'");
    let run = print(&toml, ".1.....23.....3.\n.4.....12.....2.\n", &[]);
    assert!(run.stderr.contains("a.txt:2: left out") && !run.stdout.contains("Puzzle 2"));

    // Puzzles that have nothing but pencil marks differ by those.
    let marked = |digits: &[u8; 16]| {
        let marks =
            |cell: usize| if cell == 0 { vec![1, 2, 3, 4] } else { vec![digits[cell] - b'0'] };
        let rows = [0, 4, 8, 12].map(|row| [0, 1, 2, 3].map(|column| marks(row + column)));
        format!("{{\"kind\":\"sudoku\",\"givens\":{:?},\"candidates\":{rows:?}}}\n", [[0; 4]; 4])
    };
    let [one, other] = [b"2143431234211234", b"1234341221434321"].map(marked);
    let run = print(&toml, &format!("{one}{other}{one}"), &[]);
    assert!(run.stderr.contains("a.txt:3: left out") && run.stdout.contains("Puzzle 2"));

    // The second chapter goes on where the first, which has the same order, has stopped.
    let order = ORDER.replace("size = 4", "size = 9");
    let run = print(&format!("title = 'T'\n{CHAPTER}{order}{CHAPTER}{order}"), "", &[]);
    let printed = texts(&run.stdout).concat();
    let made = pencilmark(&["generate", "sudoku", "--count=5", "--seed=1", "--to=line"], "");
    let counts = made.lines().into_iter().map(|it| printed.matches(&it.replace('.', "")).count());
    assert_eq!(counts.collect::<Vec<_>>(), [1, 1, 1, 1, 0]);
}

#[test]
fn a_book_is_the_same_on_any_threads_and_its_text_stays_text() {
    let toml =
        format!("title = '<b>&{{page}}'\nhints = true\n{CHAPTER}{}", ORDER.replace('2', "9"));
    let [one, four] = ["--threads=1", "--threads=4"].map(|threads| print(&toml, "", &[threads]));
    assert!(one.stdout == four.stdout && one.code == 0, "{}", one.stderr);
    assert!(texts(&one.stdout).contains(&"&lt;b&gt;&amp;{page}") && !one.stdout.contains("<b>"));
}

#[test]
fn a_layout_that_cannot_be_used_gets_a_warning_that_says_what_to_change() {
    let order = ORDER.replace("size = 4", "size = 9");
    for (keys, warning) in [
        ("", "printers bind 24 or more; add puzzles"),
        ("margins.inside = '5mm'", "inside margin is 0.197 in, too narrow"),
        ("margins.outside = '0.2in'", "make it 0.25in or more"),
        ("per_page = 12", "too small to write in; put fewer"),
        ("paper = '4x6in'\nsolutions_per_page = 12", "under the 7 pt that printers ask for"),
        ("large_print = true\nper_page = 4", "under the 16 pt that large print needs"),
    ] {
        let run = print(&format!("title = 'T'\n{keys}\n{CHAPTER}{order}"), "", &[]);
        assert!(run.stderr.contains(warning) && run.code == 0, "{keys}: {}", run.stderr);
    }
}

#[test]
fn steps_and_hints_are_told_in_the_words_of_the_book() {
    let words = "[words]\nhint = 'H {row} {column} {value}'\nstep = 'S {technique}'\n\
        [phrases]\n'Hidden single' = 'X'\n'Full house' = 'X'\n";
    let toml = format!("title = 'T'\nhints = true\n{words}{CHAPTER}files = 'a.txt'");
    let run = print(&toml, ".1.....23.....3.", &[]);
    let texts = texts(&run.stdout);
    let hint = texts.iter().find_map(|text| text.strip_prefix("H ")).unwrap();
    let [row, column, value] = [0, 2, 4].map(|at| hint[at..=at].parse::<usize>().unwrap());
    assert_eq!("2143431234211234"[4 * row + column - 5..][..1], value.to_string());
    assert!(texts.contains(&"S X"), "{texts:?}");
}

#[test]
fn a_killer_does_not_occur_again_transposed() {
    let made =
        pencilmark(&["generate", "killer", "--size=4", "--count=2", "--seed=1", "--to=json"], "");
    let mut killers = made.json();
    let mut constraints = killers[0]["constraints"].clone();
    for cage in constraints.as_array_mut().unwrap() {
        for cell in cage["cells"].as_array_mut().unwrap() {
            cell.as_array_mut().unwrap().reverse();
        }
    }
    let givens = [[0; 4]; 4];
    killers
        .push(serde_json::json!({"kind": "sudoku", "givens": givens, "constraints": constraints}));
    let list: String = killers.iter().map(|killer| format!("{killer}\n")).collect();
    let run = print(&format!("title = 'T'\n{CHAPTER}files = 'a.txt'"), &list, &[]);
    assert!(run.stderr.contains("a.txt:3: left out"), "{}", run.stderr);
    assert!(run.stdout.contains("Puzzles 1 to 2") && run.stdout.contains(">Example<"));
}
