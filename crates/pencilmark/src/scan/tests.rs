//! Boards that Pencilmark prints, photographed by a camera that is made up here.

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::point::Point;
use super::{Picture, Refusal, Scanner};
use crate::format::{ReadOptions, Reader};
use crate::print::{Fonts, Pages};
use crate::{
    Cell, Drawing, Generated, Generator, Genre, Grid, Kind, Order, Puzzle, Status, Sudoku,
};

fn made(order: Order, size: usize) -> Generated {
    Generator::new(&order.with_size(size, size), 1).unwrap().with_ratings(false).puzzle(0).unwrap()
}

fn png(board: &Drawing, width: u32) -> Vec<u8> {
    Pages::from(board).to_png(&Fonts::new(), Some(width)).unwrap()
}

fn printed(puzzle: &Puzzle) -> Picture {
    Picture::read(&png(&Drawing::new(puzzle), 640)[..]).unwrap()
}

fn painted(width: usize, height: usize, mut color: impl FnMut(Point) -> [f32; 3]) -> Picture {
    let points = (0..width * height).map(|at| Point::new((at % width) as f32, (at / width) as f32));
    let pixels = points.map(|it| color(it + Point::new(0.5, 0.5)).map(|it| it as u8));
    let bytes = Vec::from_iter(pixels.flat_map(|[red, green, blue]| [red, green, blue, 255]));
    Picture::from_rgba(width, height, &bytes).unwrap()
}

/// Turned, at a slant, bent, half in shadow and grainy.
fn photographed(page: &Picture, degrees: f32) -> Picture {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(degrees as u64);
    let (sin, cos) = degrees.to_radians().sin_cos();
    painted(700, 700, |Point { x, y }| {
        let (x, y) = (x / 350.0 - 1.0, y / 350.0 - 1.0);
        let near = 0.8 / (1.0 + 0.15 * y);
        let (right, down) = ((x * cos + y * sin) * near, (y * cos - x * sin) * near);
        let down = down + 0.015 * (5.0 * right).sin();
        let on_page = Point::new(right + 0.5, down + 0.5) * page.width as f32;
        let light = 0.65 + 0.2 * (8.0 * (x + y / 2.0)).clamp(-1.0, 1.0);
        let grain = random.random_range(-5.0..5.0);
        page.blended(on_page).map(|it| (40.0 + 0.8 * it) * light + grain)
    })
}

fn scanned(picture: &Picture) -> Result<Puzzle, Refusal> {
    Scanner::new().scan(picture).map(|scan| scan.puzzle)
}

#[test]
fn every_kind_and_size_is_read_as_it_was_printed() {
    let sudokus = [4, 6, 8, 9, 12, 16].map(|size| (Order::new(Kind::Sudoku), size));
    let others =
        [(Kind::Skyscrapers, 4), (Kind::Skyscrapers, 7), (Kind::Hitori, 5), (Kind::Hitori, 12)];
    let tall_boxes = (Order::new(Kind::Sudoku).with_box(3, 2), 6);
    let others = others.map(|(kind, size)| (Order::new(kind), size));
    for (order, size) in sudokus.into_iter().chain(others).chain([tall_boxes]) {
        let puzzle = made(order, size).puzzle;
        assert_eq!(scanned(&printed(&puzzle)), Ok(puzzle));
    }
}

#[test]
fn a_photo_is_read_at_any_angle() {
    for (kind, size) in [(Kind::Sudoku, 9), (Kind::Skyscrapers, 5), (Kind::Hitori, 7)] {
        let puzzle = made(Order::new(kind), size).puzzle;
        for degrees in [0.0, 40.0, 100.0, 175.0, 250.0] {
            let photo = photographed(&printed(&puzzle), degrees);
            assert_eq!(scanned(&photo).as_ref(), Ok(&puzzle), "{degrees} degrees");
        }
    }
}

#[test]
fn light_on_dark_is_read_and_pencil_marks_are_not() {
    let puzzle = made(Order::new(Kind::Sudoku), 9).puzzle;
    let marks = crate::Position::new(puzzle.clone()).candidates();
    let page =
        Picture::read(&png(&Drawing::new(&puzzle).with_candidates(&marks), 640)[..]).unwrap();
    let dark = painted(page.width, page.height, |it| page.nearest(it).map(|it| 250.0 - 0.9 * it));
    let scan = Scanner::new().scan(&dark).unwrap();
    assert_eq!((scan.puzzle, scan.entries), (puzzle, Grid::filled(9, 9, 0)));
}

#[test]
fn entries_in_another_ink_are_kept_apart_and_a_wrong_one_stays_wrong() {
    let Generated { puzzle, solution, .. } = made(Order::new(Kind::Sudoku), 9);
    let givens = puzzle.layout().numbers;
    let mut entries = Grid::filled(9, 9, 0);
    for (count, (cell, _)) in givens.iter().filter(|it| it.1 == 0).step_by(4).enumerate() {
        entries.set(cell, if count == 3 { solution[cell] % 9 + 1 } else { solution[cell] });
    }
    let both = Grid::from_fn(9, 9, |cell| entries[cell] + givens[cell] as u8);
    let (start, played) = (printed(&puzzle), printed(&Sudoku::new(both).unwrap().into()));
    let screen = painted(start.width, start.height, |it| match played.nearest(it) {
        same if same == start.nearest(it) => same,
        [red, green, _] => [red, 60.0 + 0.75 * green, 240.0],
    });
    let scan = Scanner::new().scan(&screen).unwrap();
    assert_eq!((scan.puzzle, scan.entries), (puzzle, entries));
}

#[test]
fn a_puzzle_that_was_printed_wrong_is_not_mended() {
    let givens = made(Order::new(Kind::Sudoku), 9).puzzle.layout().numbers.map(|it| it as u8);
    let (cell, digit) = givens.iter().find(|it| it.1 != 0).unwrap();
    let beside = Cell::new(cell.row(), (cell.column() + 1) % 9);
    for (cell, digit, status) in [(beside, digit, Status::None), (cell, 0, Status::Multiple)] {
        let mut givens = givens.clone();
        givens.set(cell, digit);
        givens.values_mut()[63..].iter_mut().filter(|_| digit == 0).for_each(|it| *it = 0);
        let puzzle = Puzzle::from(Sudoku::new(givens).unwrap());
        assert_eq!(puzzle.solve().status(), status);
        assert_eq!(scanned(&printed(&puzzle)), Ok(puzzle));
    }
}

#[test]
fn a_variant_is_refused() {
    let with = |name: &str| Order::new(Kind::Sudoku).with_constraints([name]);
    let orders = [
        (Order::of(Genre::Killer), 6),
        (Order::of(Genre::Calcudoku), 6),
        (Order::new(Kind::Sudoku).with_jigsaw(true), 9),
        (with("thermo"), 9),
        (with("arrow"), 9),
        (with("difference"), 9),
    ];
    for (order, size) in orders {
        let refusal = scanned(&printed(&made(order.clone(), size).puzzle));
        assert!(matches!(refusal, Err(Refusal::OtherRules(_))), "{order:?}: {refusal:?}");
    }
    assert!(scanned(&printed(&made(Order::of(Genre::Futoshiki), 6).puzzle)).is_err());

    let page = printed(&made(Order::new(Kind::Sudoku).with_diagonal(true), 9).puzzle);
    let lined = painted(page.width, page.height, |it| {
        page.nearest(it).map(|grey| if (it.x - it.y).abs() < 1.5 { grey.min(120.0) } else { grey })
    });
    assert!(matches!(scanned(&lined), Err(Refusal::OtherRules(_))));
}

#[test]
fn a_picture_with_no_whole_puzzle_is_refused_with_the_cause() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let page = printed(&made(Order::new(Kind::Sudoku), 9).puzzle);
    let empty = Sudoku::new(Grid::filled(9, 9, 0)).unwrap().into();
    let pictures = [
        (painted(1, 1, |_| [0.0; 3]), "found no grid"),
        (painted(3000, 2, |_| [255.0; 3]), "found no grid"),
        (painted(300, 300, |_| [random.random_range(0.0..255.0); 3]), "found no grid"),
        (painted(page.width, page.height * 3 / 5, |it| page.nearest(it)), "the whole grid"),
        (painted(page.width * 2 / 3, page.height * 2 / 3, |it| page.nearest(it)), "the whole grid"),
        (printed(&empty), "no digit in it"),
    ];
    for (picture, cause) in pictures {
        let refusal = scanned(&picture).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{picture:?}: {refusal}");
    }
}

#[test]
fn a_reader_takes_a_picture_and_names_what_is_wrong_with_one() {
    let puzzle = made(Order::new(Kind::Sudoku), 4).puzzle;
    let file = png(&Drawing::new(&puzzle), 200);
    let read = |file: &[u8]| Reader::new(file, ReadOptions::default().with_name("a.png")).only();
    assert_eq!(read(&file).unwrap().scan().unwrap().puzzle, puzzle);

    let huge =
        b"GIF89a\xff\xff\xff\xff\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;";
    let faults = [
        (&file[..file.len() / 2], "a.png: cannot read the picture"),
        (huge, "a.png: a 65535x65535 picture is past the limit"),
        (b"\0\0\0\x18ftypheic", "a.png: a picture must be a JPEG"),
    ];
    for (file, message) in faults {
        let error = read(file).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}
