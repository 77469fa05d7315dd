//! Pages of puzzles, with their solutions at the back.

use super::frame::{FAINT, Frame};
use super::notes::{LEADING, NARROWEST_NOTES, notes_height, wrapped};
use super::picture::{Anchor, Font, Picture, Point, printable};
use super::press::{LEAST_TYPE, Shortfall, least_gutter};
use crate::ground::error::{Malformed, require};
use crate::ground::words::list;
use crate::{Drawing, Level, Paper, Puzzle, Solution, Trim};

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
    trim: Trim,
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

const CAPTION: f32 = 19.0;
/// The largest share of a page for the rules at its foot. More go overleaf.
const MOST_RULES: f32 = 0.32;
/// The largest side of a cell, so that a small board is not blown up to fill the page.
const LARGEST_CELL: f32 = 54.0;

impl Book {
    /// The most puzzles on a page.
    const MAX_PER_PAGE: usize = 6;

    /// An empty book on A4, with two puzzles a page. The title heads each page.
    pub fn new(title: &str) -> Self {
        Self {
            title: printable(title),
            trim: Paper::A4.into(),
            per_page: 2,
            puzzles: Vec::new(),
            solutions: Vec::new(),
        }
    }

    /// On another size of paper.
    #[must_use]
    pub fn with_paper(self, paper: Paper) -> Self {
        self.with_trim(paper.into())
    }

    /// On paper of any size.
    #[must_use]
    pub fn with_trim(self, trim: Trim) -> Self {
        Self { trim, ..self }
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
        super::svg::write(&self.pages().0, &self.title, None)
    }

    /// One picture for each page.
    pub fn to_svg_pages(&self) -> Vec<String> {
        self.pages()
            .0
            .into_iter()
            .map(|page| super::svg::write(&[page], &self.title, None))
            .collect()
    }

    /// The pages, and what a press or a player would find wrong with them.
    pub(super) fn pages(&self) -> (Vec<Picture>, Vec<String>) {
        let margin = (self.trim.width.min(self.trim.height) * 0.085).clamp(27.0, 50.0);
        let mut frame = Frame { trim: self.trim, margin, gutter: margin };
        loop {
            let (pages, cells) = self.pages_in(frame);
            if frame.gutter < least_gutter(pages.len()) {
                frame.gutter = least_gutter(pages.len());
                continue;
            }
            let mut small = Shortfall::default();
            for (number, page) in (1..).zip(&pages) {
                small.check(number, page.smallest_type(), LEAST_TYPE);
            }
            let remedy = "put fewer puzzles on a page, or use larger paper";
            let warnings = cells
                .of_cells(remedy)
                .into_iter()
                .chain(small.of_type(LEAST_TYPE, &format!("{remedy} or a shorter title")));
            return (pages, warnings.collect());
        }
    }

    fn pages_in(&self, frame: Frame) -> (Vec<Picture>, Shortfall) {
        let (mut pages, mut cells) = (Vec::new(), Shortfall::default());
        for figures in self.puzzles.chunks(self.per_page) {
            let (mut rules, mut overleaf) = (rules(figures, frame.width()), Vec::new());
            if rules.len() as f32 * LEADING > MOST_RULES * self.trim.height {
                overleaf =
                    std::mem::replace(&mut rules, vec!["The rules are on the next page.".into()]);
            }
            let (number, foot) = (pages.len() + 1, rules.len() as f32 * LEADING);
            let mut page = frame.page(number, [&self.title, ""], &rules);
            let (corners, room) = frame.places(number, self.per_page, foot);
            let notes: Vec<_> =
                figures.iter().map(|it| it.notes(room, frame.width(), &mut overleaf)).collect();
            // All boards leave the same room for notes, so that they line up.
            let below = notes.iter().map(|lines| notes_height(lines)).fold(0.0, f32::max);
            for ((figure, corner), notes) in figures.iter().zip(corners).zip(notes) {
                let above = (room.0, room.1 - below);
                let foot = figure.draw(&mut page, corner, above);
                cells.check(figure.number, figure.unit(above), figure.drawing.least_cell());
                page.notes((corner.0 + (room.0 - figure.notes_width(room)) / 2.0, foot), &notes);
            }
            pages.push(page);
            for lines in overleaf.chunks(frame.lines()) {
                let mut page = frame.page(pages.len() + 1, [&self.title, "Continued"], &[]);
                page.notes(frame.corner(pages.len() + 1), lines);
                pages.push(page);
            }
        }
        // Solutions are only read, so they can be small, as long as their numbers stay legible.
        let least: Vec<_> =
            self.solutions.iter().map(|it| it.drawing.type_unit(LEAST_TYPE)).collect();
        let are_legible = |&count: &usize| {
            let room = frame.places(1, count, 0.0).1;
            self.solutions.iter().zip(&least).all(|(figure, &least)| figure.unit(room) >= least)
        };
        let per_page = [Self::MAX_PER_PAGE, 4, 2].into_iter().find(are_legible).unwrap_or(1);
        for figures in self.solutions.chunks(per_page) {
            let mut page = frame.page(pages.len() + 1, [&self.title, "Solutions"], &[]);
            let (corners, room) = frame.places(pages.len() + 1, per_page, 0.0);
            for (figure, corner) in figures.iter().zip(corners) {
                figure.draw(&mut page, corner, room);
            }
            pages.push(page);
        }
        pages.iter_mut().for_each(|page| page.tint(0, None));
        (pages, cells)
    }
}

/// The rules of the puzzles on a page, each once, broken into lines.
fn rules(figures: &[Figure], width: f32) -> Vec<String> {
    let (mut told, mut lines) = (Vec::new(), Vec::new());
    let layouts = || figures.iter().map(|figure| &figure.drawing.layout);
    for layout in layouts() {
        let general = layout.rules_for_any_size();
        if told.contains(&general) {
            continue;
        }
        let has_sizes =
            layouts().any(|it| it.rules != layout.rules && it.rules_for_any_size() == general);
        // Where one title has several sets of rules, each names its puzzles.
        let mut heading = layout.title.to_owned();
        if layouts().any(|it| it.title == layout.title && it.rules_for_any_size() != general) {
            let alike =
                figures.iter().filter(|it| it.drawing.layout.rules_for_any_size() == general);
            heading += &format!(" {}", list(alike.map(|figure| figure.number)));
        }
        let rules = if has_sizes { &general } else { &layout.rules };
        lines.extend(wrapped(&format!("{heading}: {rules}"), width));
        told.push(general);
    }
    lines
}

impl Figure {
    /// The side of a cell when it is as large as fits in `room`.
    fn unit(&self, room: (f32, f32)) -> f32 {
        let (across, down) = self.drawing.extent();
        (room.0 / across).min((room.1 - CAPTION) / down).clamp(0.1, LARGEST_CELL)
    }

    fn notes_width(&self, room: (f32, f32)) -> f32 {
        (self.unit(room) * self.drawing.extent().0).max(NARROWEST_NOTES.min(room.0))
    }

    /// The lines under its board. Notes that would crowd it go `overleaf`, `width` wide.
    fn notes(&self, room: (f32, f32), width: f32, overleaf: &mut Vec<String>) -> Vec<String> {
        let notes = self.drawing.notes(self.notes_width(room));
        if notes_height(&notes) <= room.1 / 3.0 {
            return notes;
        }
        overleaf.push(format!("More constraints of puzzle {}:", self.number));
        overleaf.extend(self.drawing.notes(width));
        vec!["More constraints follow this page.".into()]
    }

    /// Draws it as large as fits in `room`, centred, and returns how far down it reaches.
    fn draw(&self, page: &mut Picture, corner: Point, room: (f32, f32)) -> f32 {
        let (across, down) = self.drawing.extent();
        let unit = self.unit(room);
        let (middle, top) =
            (corner.0 + room.0 / 2.0, corner.1 + (room.1 - CAPTION - down * unit) / 2.0);
        self.drawing.print(page, (middle - across * unit / 2.0, top + CAPTION), unit, LEAST_TYPE);

        let (half, baseline) = (self.notes_width(room) / 2.0, top + CAPTION - 7.0);
        let size = (10.0 * 2.0 * half / NARROWEST_NOTES).clamp(LEAST_TYPE, 10.0);
        let name = format!("{}. {}", self.number, self.drawing.layout.title);
        page.text(
            (middle - half, baseline),
            name,
            Font { bold: true, ..Font::plain(size, Anchor::Start) },
        );
        if let Some(level) = self.level {
            let (initial, rest) = level.name().split_at(1);
            let font = Font { grey: FAINT, ..Font::plain(size, Anchor::End) };
            page.text((middle + half, baseline), initial.to_uppercase() + rest, font);
        }
        top + CAPTION + down * unit
    }
}
