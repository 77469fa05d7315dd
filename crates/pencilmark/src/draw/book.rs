//! Pages of puzzles, with their solutions at the back.

use super::notes::{LEADING, NARROWEST_NOTES, notes_height, wrapped};
use super::picture::{Anchor, Font, Grey, Picture, Point};
use crate::ground::error::{Malformed, require};
use crate::ground::words::{list, words};
use crate::{Drawing, Layout, Level, Puzzle, Solution};

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 millimetres.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

words!(Paper, "paper": A4 = "a4", Letter = "letter");

/// Numbered puzzles, laid out on pages.
///
/// ```
/// use pencilmark::{Book, Puzzle};
///
/// let puzzle: Puzzle = ".1.....23.....3.".parse()?;
/// let mut book = Book::new("Breakfast puzzles").with_per_page(4)?;
/// book.push(&puzzle, None, puzzle.solve().solution());
/// assert_eq!(book.to_svg_pages().len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Book {
    pub(super) title: String,
    paper: Paper,
    per_page: usize,
    puzzles: Vec<Figure>,
    solutions: Vec<Figure>,
}

/// A board under its caption.
#[derive(Clone, Debug)]
struct Figure {
    number: usize,
    level: Option<Level>,
    drawing: Drawing,
}

const MARGIN: f32 = 50.0;
const GAP: f32 = 24.0;
const CAPTION: f32 = 19.0;
const FAINT: Grey = 90;
const SMALL_PRINT: Font = Font { grey: FAINT, ..Font::plain(8.0, Anchor::Start) };
/// The most characters in a line of small print.
const LINE: usize = 122;
/// The most lines of rules at the foot of a page. More go overleaf.
const MOST_RULES: usize = 24;
/// The lines on a page of nothing but text.
const PAGE_OF_LINES: usize = 58;
/// The width of those lines, which fits between the margins of any paper.
const WIDEST_NOTES: f32 = 495.0;
/// The largest side of a cell, so that a small board is not blown up to fill the page.
const LARGEST_CELL: f32 = 54.0;

impl Book {
    /// The most puzzles on a page.
    const MAX_PER_PAGE: usize = 6;

    /// An empty book on A4, with two puzzles a page. The title heads each page.
    pub fn new(title: &str) -> Self {
        // Neither XML nor a font has a place for these.
        let title =
            title.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
        Self { title, paper: Paper::A4, per_page: 2, puzzles: Vec::new(), solutions: Vec::new() }
    }

    /// On another size of paper.
    #[must_use]
    pub fn with_paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// With from 1 to 6 puzzles on a page.
    pub fn with_per_page(self, per_page: usize) -> Result<Self, Malformed> {
        let most = Self::MAX_PER_PAGE;
        require!((1..=most).contains(&per_page), "a page holds from 1 to {most} puzzles");
        Ok(Self { per_page, ..self })
    }

    /// Adds the next puzzle. A level is printed beside it, and a solution at the back.
    pub fn push(&mut self, puzzle: &Puzzle, level: Option<Level>, solution: Option<&Solution>) {
        let figure =
            Figure { number: self.puzzles.len() + 1, level, drawing: Drawing::new(puzzle) };
        let solved = |grid: &Solution| figure.drawing.clone().with_answer(grid);
        self.solutions.extend(solution.map(|grid| Figure { drawing: solved(grid), ..figure }));
        self.puzzles.push(figure);
    }

    /// One picture with the pages below one another.
    pub fn to_svg(&self) -> String {
        super::svg::write(&self.pages(), &self.title)
    }

    /// One picture for each page.
    pub fn to_svg_pages(&self) -> Vec<String> {
        self.pages().into_iter().map(|page| super::svg::write(&[page], &self.title)).collect()
    }

    pub(super) fn pages(&self) -> Vec<Picture> {
        // Solutions are only read, so they can be small, as long as their numbers stay legible.
        let widest =
            self.solutions.iter().map(|figure| figure.drawing.layout.numbers.columns()).max();
        let solutions_per_page =
            if widest <= Some(20) { Self::MAX_PER_PAGE } else { self.per_page };
        let mut pages = Vec::new();
        for figures in self.puzzles.chunks(self.per_page) {
            let (mut rules, mut overleaf) = (rules(figures), Vec::new());
            if rules.len() > MOST_RULES {
                overleaf =
                    std::mem::replace(&mut rules, vec!["The rules are on the next page.".into()]);
            }
            let mut page = self.frame(pages.len() + 1, "", &rules);
            let (corners, room) = places(&page, self.per_page, rules.len() as f32 * LEADING);
            let notes: Vec<_> = figures.iter().map(|it| it.notes(room, &mut overleaf)).collect();
            // All boards leave the same room for notes, so that they line up.
            let below = notes.iter().map(|lines| notes_height(lines)).fold(0.0, f32::max);
            for ((figure, corner), notes) in figures.iter().zip(corners).zip(notes) {
                let foot = figure.draw(&mut page, corner, (room.0, room.1 - below));
                page.notes((corner.0 + (room.0 - figure.notes_width(room)) / 2.0, foot), &notes);
            }
            pages.push(page);
            for lines in overleaf.chunks(PAGE_OF_LINES) {
                let mut page = self.frame(pages.len() + 1, "Continued", &[]);
                page.notes((MARGIN, MARGIN + GAP), lines);
                pages.push(page);
            }
        }
        for figures in self.solutions.chunks(solutions_per_page) {
            let mut page = self.frame(pages.len() + 1, "Solutions", &[]);
            let (corners, room) = places(&page, solutions_per_page, 0.0);
            for (figure, corner) in figures.iter().zip(corners) {
                figure.draw(&mut page, corner, room);
            }
            pages.push(page);
        }
        pages
    }

    /// A page with its heading, the rules at its foot, and its number.
    fn frame(&self, number: usize, part: &str, rules: &[String]) -> Picture {
        let (width, height) = match self.paper {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
        };
        let mut page = Picture::new(width, height);
        let room = width - 2.0 * MARGIN - 70.0;
        let widths =
            self.title.chars().map(|c| if c.is_ascii_lowercase() || c == ' ' { 0.6 } else { 0.9 });
        let size = (room / widths.sum::<f32>().max(1.0)).min(15.0);
        page.text(
            (MARGIN, MARGIN + 4.0),
            &self.title,
            Font { bold: true, ..Font::plain(size, Anchor::Start) },
        );
        if !part.is_empty() {
            page.text((width - MARGIN, MARGIN + 4.0), part, Font::plain(11.0, Anchor::End));
        }
        page.lines(vec![[(MARGIN, MARGIN + 12.0), (width - MARGIN, MARGIN + 12.0)]], 0.6, FAINT);
        for (from_foot, line) in rules.iter().rev().enumerate() {
            page.text((MARGIN, height - MARGIN - from_foot as f32 * LEADING), line, SMALL_PRINT);
        }
        page.text((width / 2.0, height - MARGIN + 20.0), number, Font::plain(9.0, Anchor::Middle));
        page
    }
}

/// The rules of the puzzles on a page, each once, broken into lines.
fn rules(figures: &[Figure]) -> Vec<String> {
    let (mut told, mut lines) = (Vec::new(), Vec::new());
    let layouts = || figures.iter().map(|figure| &figure.drawing.layout);
    let for_any_size = |layout: &Layout| {
        layout.rules.replace(&format!("1 to {}", layout.numbers.columns()), "1 to the grid's width")
    };
    for layout in layouts() {
        let general = for_any_size(layout);
        if told.contains(&general) {
            continue;
        }
        let has_sizes = layouts().any(|it| it.rules != layout.rules && for_any_size(it) == general);
        // Where one title has several sets of rules, each names its puzzles.
        let mut heading = layout.title.to_owned();
        if layouts().any(|it| it.title == layout.title && for_any_size(it) != general) {
            let alike = figures.iter().filter(|it| for_any_size(&it.drawing.layout) == general);
            heading += &format!(" {}", list(alike.map(|figure| figure.number)));
        }
        let rules = if has_sizes { &general } else { &layout.rules };
        lines.extend(wrapped(&format!("{heading}: {rules}"), LINE));
        told.push(general);
    }
    lines
}

/// The corners of `places` figures and the room that each has, above `foot` points of rules.
fn places(page: &Picture, places: usize, foot: f32) -> (Vec<Point>, (f32, f32)) {
    let columns = if places <= 3 { 1 } else { 2 };
    let rows = places.div_ceil(columns);
    let top = MARGIN + 12.0 + GAP;
    let width = (page.width - 2.0 * MARGIN + GAP) / columns as f32;
    let height = (page.height - MARGIN - foot - top + GAP / 2.0) / rows as f32;
    let corner = |place: usize| {
        (MARGIN + (place % columns) as f32 * width, top + (place / columns) as f32 * height)
    };
    ((0..places).map(corner).collect(), (width - GAP, height - GAP))
}

impl Figure {
    /// The side of a cell when it is as large as fits in `room`.
    fn unit(&self, room: (f32, f32)) -> f32 {
        let (across, down) = self.drawing.extent();
        (room.0 / across).min((room.1 - CAPTION) / down).min(LARGEST_CELL)
    }

    fn notes_width(&self, room: (f32, f32)) -> f32 {
        (self.unit(room) * self.drawing.extent().0).max(NARROWEST_NOTES)
    }

    /// The lines under its board. Notes that would crowd it go `overleaf`.
    fn notes(&self, room: (f32, f32), overleaf: &mut Vec<String>) -> Vec<String> {
        let notes = self.drawing.notes(self.notes_width(room));
        if notes_height(&notes) <= room.1 / 3.0 {
            return notes;
        }
        overleaf.push(format!("More constraints of puzzle {}:", self.number));
        overleaf.extend(self.drawing.notes(WIDEST_NOTES));
        vec!["More constraints follow this page.".into()]
    }

    /// Draws it as large as fits in `room`, centred, and returns how far down it reaches.
    fn draw(&self, page: &mut Picture, corner: Point, room: (f32, f32)) -> f32 {
        let (across, down) = self.drawing.extent();
        let unit = self.unit(room);
        let (middle, top) =
            (corner.0 + room.0 / 2.0, corner.1 + (room.1 - CAPTION - down * unit) / 2.0);
        self.drawing.draw(page, (middle - across * unit / 2.0, top + CAPTION), unit);

        let (half, baseline) = ((across * unit / 2.0).max(85.0), top + CAPTION - 7.0);
        let name = format!("{}. {}", self.number, self.drawing.layout.title);
        page.text(
            (middle - half, baseline),
            name,
            Font { bold: true, ..Font::plain(10.0, Anchor::Start) },
        );
        if let Some(level) = self.level {
            let (initial, rest) = level.name().split_at(1);
            let font = Font { grey: FAINT, ..Font::plain(10.0, Anchor::End) };
            page.text((middle + half, baseline), initial.to_uppercase() + rest, font);
        }
        top + CAPTION + down * unit
    }
}
