//! Text comes out in the right order and the right forms, and books agree with themselves.

use super::shaper::Shaper;
use super::{Chapter, Example, Fonts, Interior, Item, Pages, Words};
use crate::draw::picture::{Anchor, Font, Picture, Shape};
use crate::{Drawing, Generator, Kind, Level, Order, Puzzle};

fn texts(page: &Picture) -> Vec<&str> {
    let texts = page.shapes.iter().filter_map(|shape| match shape {
        Shape::Text { text, .. } => Some(text.as_str()),
        _ => None,
    });
    texts.collect()
}

/// One chapter, of the same small Sudoku so many times.
fn book(puzzles: usize) -> Interior {
    let puzzle: Puzzle = ".1.....23.....3.".parse().unwrap();
    let mut chapter = Chapter::new("One");
    chapter.items = vec![Item::new(&puzzle, puzzle.solve().solution().unwrap()); puzzles];
    let mut book = Interior::new("Title");
    book.chapters.push(chapter);
    book
}

fn set(book: &Interior) -> Pages {
    book.to_pages(&Fonts::new()).unwrap()
}

#[test]
fn text_is_kerned_composed_and_put_in_the_order_in_which_it_is_seen() {
    let fonts = Fonts::new();
    let mut shaper = Shaper::new(&fonts, "");
    let [pair, first, second] = ["To", "T", "o"].map(|text| shaper.shape(text, false).width);
    assert!(pair < first + second - 0.01);
    let [apart, whole] = ["e\u{301}", "é"].map(|text| shaper.shape(text, false));
    assert_eq!(apart.clusters[0].glyphs, whole.clusters[0].glyphs);
    for (text, seen) in [("ab אבג 12", "ab 12 גבא"), ("אב cd 1 גד.", ".דג cd 1 בא")] {
        let shaped = shaper.shape(text, false);
        assert_eq!(shaped.clusters.iter().map(|it| it.text.as_str()).collect::<String>(), seen);
    }
}

#[test]
fn lines_fit_and_lose_nothing() {
    let (fonts, font) = (Fonts::new(), Font::plain(10.0, Anchor::Start));
    let mut shaper = Shaper::new(&fonts, "");
    for text in ["Some plain words. ".repeat(9), "x".repeat(99), "数独の本。".repeat(9)] {
        let lines = shaper.wrap(&text, font, 70.0);
        assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        assert!(lines.iter().all(|line| shaper.width(line, font) <= 70.1), "{lines:?}");
        assert!(lines.len() > 3 && !lines.iter().any(|line| line.starts_with(['。', '.'])));
    }
}

#[test]
fn the_gutter_grows_with_the_pages_and_is_mirrored() {
    for (puzzles, pages, least) in
        [(100, 24..=150, 0.375), (200, 151..=300, 0.5), (680, 701..=828, 0.875)]
    {
        let mut book = book(puzzles);
        book.design.per_page = Some(1);
        let set = set(&book);
        assert!(
            pages.contains(&set.pictures.len()) && set.warnings.is_empty(),
            "{:?}",
            set.warnings
        );
        let [front, back] = [8, 9].map(|index| match &set.pictures[index].shapes[2] {
            Shape::Lines { ends, .. } => (ends[0][0].0 / 72.0, 6.0 - ends[0][1].0 / 72.0),
            _ => panic!("the line under the running head follows it and the number"),
        });
        assert!((front.0 - least - 0.25).abs() < 0.03 && (front.1 - 0.5).abs() < 0.03, "{front:?}");
        assert!((front.0 - back.1).abs() < 1e-4 && (front.1 - back.0).abs() < 1e-4, "{back:?}");
    }
}

#[test]
fn each_puzzle_points_to_a_page_with_its_own_solution() {
    let (generator, mut book) = (Generator::new(&Order::new(Kind::Sudoku), 1).unwrap(), book(1));
    let made: Vec<_> = generator.puzzles(0..40).into_iter().flatten().collect();
    book.chapters[0].items = made.iter().map(|it| Item::new(&it.puzzle, &it.solution)).collect();
    let pages: Vec<_> = set(&book).pictures.iter().map(|page| texts(page).join("|")).collect();
    let all = pages.concat();
    let pointers: Vec<_> = all.split("Solution on page ").skip(1).collect();
    assert_eq!(pointers.len(), 40);
    for ((number, made), pointer) in (1..).zip(&made).zip(pointers) {
        let page: usize = pointer.split('|').next().unwrap().parse().unwrap();
        let wanted = format!("Puzzle {number}{}", made.solution.to_line());
        assert!(pages[page - 1].replace('|', "").contains(&wanted), "{number}");
    }
}

#[test]
fn every_word_can_be_replaced() {
    let mut book = Interior::new("Книга");
    (book.copyright, book.introduction) = (Some("©".into()), "Привет".into());
    let unknown = Words::default().set("?", "").unwrap_err().to_string();
    for key in unknown.split_once("one of ").unwrap().1.split(", ") {
        book.words.set(key, "слово").unwrap();
    }
    let mut chapter = Chapter::new("Глава");
    for kind in [Kind::Sudoku, Kind::Skyscrapers, Kind::Hitori] {
        let order = Order::new(kind).with_size(4, 4);
        let made = Generator::new(&order, 1).unwrap().puzzle(0).unwrap();
        let item = Item::new(&made.puzzle, &made.solution).with_level(Level::Hard);
        chapter.items.push(item.with_hint(&made.puzzle.hint().unwrap()));
        let title = made.puzzle.layout().title;
        book.examples.push((title, Example::plainest(&[made.puzzle.explain().unwrap()]).unwrap()));
        book.words.set_for(title, "name", "имя").unwrap();
        book.words.set_for(title, "rules", "правила").unwrap();
    }
    book.chapters.push(chapter);
    let characters = set(&book).characters();
    assert!(!characters.iter().any(char::is_ascii_alphabetic), "{characters:?}");
}

#[test]
fn the_lines_of_constraints_have_colours_and_still_differ_without_them() {
    let (mut colored, mut grey) = (Vec::new(), Vec::new());
    for name in ["whisper", "renban", "regionsum", "entropic", "modular", "nabner", "zipper"] {
        let line = format!(r#"{{"type":"{name}","cells":[[1,3],[1,4],[1,5]]}}"#);
        let json =
            format!(r#"{{"kind":"sudoku","givens":{:?},"constraints":[{line}]}}"#, [[0; 9]; 9]);
        let page = Pages::from(&Drawing::new(&json.parse().unwrap()));
        colored.push(page.to_svg(None));
        grey.push(page.in_one_ink().to_svg(None));
    }
    for (index, svg) in grey.iter().enumerate() {
        assert!(*svg != colored[index] && !grey[..index].contains(svg), "{index}");
    }
}
