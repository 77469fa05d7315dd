//! No constraint is left off a board, and none is drawn so that it could be misread.

use super::picture::Shape;
use crate::ground::random::Random;
use crate::testing::variants::{Square, TYPES};
use crate::{Book, Drawing, Puzzle};

fn sudoku(constraints: &[String]) -> Puzzle {
    let (givens, list) = ([[0; 6]; 6], constraints.join(","));
    format!(r#"{{"kind":"sudoku","givens":{givens:?},"constraints":[{list}]}}"#).parse().unwrap()
}

/// A constraint from its type, its cells as two digits each, and any other keys.
fn json(short: &str) -> String {
    let [name, cells, rest] = short.splitn(3, ';').collect::<Vec<_>>()[..] else {
        panic!("{short}")
    };
    let cells: Vec<_> = cells.split(' ').map(|it| format!("[{},{}]", &it[..1], &it[1..])).collect();
    format!(r#"{{"type":"{name}","cells":[{}]{rest}}}"#, cells.join(","))
}

fn listed(constraints: &[&str]) -> String {
    let constraints: Vec<_> = constraints.iter().map(|short| json(short)).collect();
    Drawing::new(&sudoku(&constraints)).notes(1e4).concat()
}

#[test]
fn what_has_no_picture_is_listed() {
    for (constraint, words) in [
        (r#"cage;11 22;,"sum":5"#, "Cage 5: r1c1 r2c2."),
        ("thermo;11 13;", "Thermometer: r1c1 r1c3."),
        (r#"whisper;11 12 13;,"closed":true"#, "Whisper line 3, closed: r1c1 r1c2 r1c3."),
        ("palindrome;11 12 11;", "Palindrome: r1c1 r1c2 r1c1."),
        (r#"difference;11 22;,"value":4"#, "White dot 4: r1c1 r2c2."),
        ("greater;33 11;", "Sign: r3c3 > r1c1."),
        (r#"xv;11 12;,"sum":7"#, "Sum 7: r1c1 r1c2."),
        (r#"quad;11 12 13 14;,"digits":[2]"#, "Quad 2: r1c1 r1c2 r1c3 r1c4."),
        (r#"sandwich;11 12 13;,"sum":2"#, "Sandwich 2: r1c1 r1c2 r1c3."),
        (r#"littlekiller;11 22;,"sum":4"#, "Little killer 4: r1c1 r2c2."),
        (r#"arrow;21;,"circle":[[1,2],[1,1]]"#, "Arrow from r1c2 r1c1: r2c1."),
    ] {
        assert_eq!(listed(&[constraint]), words);
    }
}

#[test]
fn the_second_of_two_that_would_be_misread_is_listed() {
    for (first, second, words) in [
        ("cage;11 12;", "cage;12 13;", "Cage: r1c2 r1c3."),
        ("difference;11 12;", "ratio;12 11;", "Black dot: r1c2 r1c1."),
        ("renban;11 12;", "zipper;12 11;", "Zipper line: r1c2 r1c1."),
        ("renban;11 22 13;", "renban;31 22 33;", "Renban line: r3c1 r2c2 r3c3."),
        ("thermo;11 12 13;", "thermo;12 22;", "Thermometer: r1c2 r2c2."),
        // These can be told apart.
        ("renban;11 22 33;", "renban;31 22 13;", ""),
        ("thermo;11 12 13;", "thermo;11 12 22;", ""),
        ("thermo;11 12;", "whisper;11 12;", ""),
        (r#"littlekiller;11;,"sum":4"#, r#"littlekiller;15 26;,"sum":4"#, ""),
    ] {
        assert_eq!(listed(&[first, second]), words);
    }
}

#[test]
fn every_constraint_changes_the_picture_and_the_text() {
    let mut random = Random::new(1, 0);
    for size in [4, 6] {
        let square = Square::random(size, &mut random);
        for _ in 0..20 {
            let (mut constraints, mut before) = (Vec::new(), (String::new(), String::new()));
            for name in random.shuffled(TYPES.split(' ')).into_iter().take(12) {
                let Some(constraint) = square.constraint(name, 1, &mut random) else { continue };
                constraints.push(constraint);
                let drawing = Drawing::new(&square.with(constraints.clone()).unwrap());
                let (svg, text) = (drawing.to_svg(), drawing.to_string());
                assert!(svg != before.0 && text != before.1, "{constraints:?}");
                assert!(!svg.contains("NaN") && text.is_ascii(), "{constraints:?}");
                before = (svg, text);
            }
        }
    }
}

#[test]
fn long_lists_and_rules_go_on_further_pages() {
    let whisper = |gap| json(&format!(r#"whisper;11 33 55;,"difference":{gap}"#));
    let mut book = Book::new("").with_per_page(6).unwrap();
    book.push(&sudoku(&(1000..1400).map(whisper).collect::<Vec<_>>()), None, None);
    let mut words = String::new();
    for page in book.pages().0 {
        for shape in &page.shapes {
            if let Shape::Text { at, text, .. } = shape {
                assert!((0.0..page.height - 25.0).contains(&at.1), "{text}");
                words += &format!("{text} ");
            }
        }
    }
    for gap in 1000..1400 {
        assert!(
            words.contains(&format!("{gap}: ")) && words.contains(&format!("{gap}. ")),
            "{gap}"
        );
    }
}
