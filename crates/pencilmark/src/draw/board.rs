//! One board as shapes.

use super::geometry::MarkPlaces;
use super::notes::{NARROWEST_NOTES, notes_height};
use super::picture::{Anchor, BLACK, Font, Grey, Picture, Point, Shape, WHITE};
use crate::shared::marking::Symbol;
use crate::{Cell, Drawing, Emphasis, Entry, Side, Values};

const PENCIL: Grey = 80;
pub(super) const SHADE: Grey = 226;
/// The houses that a step is found in.
const SEARCHED: Grey = 229;
const GRID: Grey = 110;
/// The room for edge clues, in cells.
const RIM: f32 = 0.8;
/// The same for the clues of constraints, which may have a frame.
const WIDE_RIM: f32 = 0.9;

/// A drawing at a place on a page.
pub(super) struct PlacedDrawing<'a> {
    pub(super) drawing: &'a Drawing,
    /// The top left corner of the first cell.
    origin: Point,
    /// The side of a cell.
    pub(super) unit: f32,
    has_cages: bool,
}

impl Drawing {
    fn rim(&self) -> f32 {
        let size = self.layout.numbers.columns();
        let is_outside =
            |it: &Symbol| matches!(it, Symbol::Badge { at, .. } if at.is_outside(size));
        match self.layout.clues {
            Some(_) => RIM,
            None if self.symbols().any(is_outside) => WIDE_RIM,
            None => 0.0,
        }
    }

    /// Its width and height in cells, with the edge clues.
    pub(super) fn extent(&self) -> (f32, f32) {
        let numbers = &self.layout.numbers;
        (numbers.columns() as f32 + 2.0 * self.rim(), numbers.rows() as f32 + 2.0 * self.rim())
    }

    /// Draws it from `corner`, with cells `unit` wide.
    pub(super) fn draw(&self, picture: &mut Picture, corner: Point, unit: f32) {
        let origin = (corner.0 + self.rim() * unit, corner.1 + self.rim() * unit);
        let has_cages = self.symbols().any(|symbol| matches!(symbol, Symbol::Cage { .. }));
        let board = PlacedDrawing { drawing: self, origin, unit, has_cages };
        board.fills(picture);
        board.grounds(picture);
        board.rules(picture);
        board.symbols(picture);
        board.clues(picture);
        for (cell, number) in self.layout.numbers.iter() {
            board.contents(picture, cell, number);
        }
        board.argument(picture);
    }

    /// The board as a picture on a white ground. Constraints that it cannot show are listed under it.
    pub fn to_svg(&self) -> String {
        super::svg::write(&[self.picture()], self.layout.title, None)
    }

    pub(super) fn picture(&self) -> Picture {
        const UNIT: f32 = 30.0;
        const MARGIN: f32 = 4.0;
        let (width, height) = self.extent();
        let (width, foot) = (width * UNIT, height * UNIT + 2.0 * MARGIN);
        let notes = self.notes(width.max(NARROWEST_NOTES));
        let width = if notes.is_empty() { width } else { width.max(NARROWEST_NOTES) };
        let mut picture = Picture::new(width + 2.0 * MARGIN, foot + notes_height(&notes));
        picture.notes((MARGIN, foot - MARGIN), &notes);
        self.draw(&mut picture, (MARGIN, MARGIN), UNIT);
        picture
    }
}

impl PlacedDrawing<'_> {
    pub(super) fn point(&self, row: f32, column: f32) -> Point {
        (self.origin.0 + column * self.unit, self.origin.1 + row * self.unit)
    }

    /// A point within a cell. `down` and `across` are fractions of its side.
    fn within(&self, cell: Cell, down: f32, across: f32) -> Point {
        self.point(cell.row() as f32 + down, cell.column() as f32 + across)
    }

    fn is_shaded(&self, cell: Cell) -> bool {
        self.drawing.layout.entry == Entry::Shading
            && self.drawing.entry(cell) == Some(Entry::SHADED)
    }

    fn fills(&self, picture: &mut Picture) {
        let layout = &self.drawing.layout;
        for (cell, _) in layout.numbers.iter() {
            let grey = match self.drawing.marks.iter().rfind(|mark| mark.0 == cell) {
                _ if self.is_shaded(cell) => 45,
                Some((_, Emphasis::Subject)) => 175,
                Some(_) => 207,
                None if self.drawing.is_searched(cell) => SEARCHED,
                None if layout.marks_diagonal_at(cell) => SHADE,
                None => continue,
            };
            let corner = self.within(cell, 0.0, 0.0);
            picture.shapes.push(Shape::Square { corner, side: self.unit, grey });
        }
    }

    /// Thin lines between all cells, and thick ones round the regions and the board.
    fn rules(&self, picture: &mut Picture) {
        let layout = &self.drawing.layout;
        let (rows, columns) = (layout.numbers.rows(), layout.numbers.columns());
        let (height, width) = (rows as f32, columns as f32);
        let horizontal = |row: usize| [self.point(row as f32, 0.0), self.point(row as f32, width)];
        let vertical =
            |column: usize| [self.point(0.0, column as f32), self.point(height, column as f32)];
        let thin = (1..rows).map(horizontal).chain((1..columns).map(vertical)).collect();
        picture.lines(thin, (self.unit * 0.018).clamp(0.25, 0.6), GRID);

        let mut thick = vec![horizontal(0), horizontal(rows), vertical(0), vertical(columns)];
        for (regions, (cell, region)) in
            layout.regions.iter().flat_map(|r| r.iter().map(move |c| (r, c)))
        {
            let differs = |down, right| {
                let next = Cell::new(cell.row() + down, cell.column() + right);
                regions.get(next).is_some_and(|other| other != region)
            };
            let far_corner = self.within(cell, 1.0, 1.0);
            thick.extend(differs(1, 0).then(|| [self.within(cell, 1.0, 0.0), far_corner]));
            thick.extend(differs(0, 1).then(|| [self.within(cell, 0.0, 1.0), far_corner]));
        }
        picture.lines(thick, self.thick(), BLACK);
    }

    /// The width of a thick line.
    pub(super) fn thick(&self) -> f32 {
        // It must keep clear of the outlines of cages.
        (self.unit * if self.has_cages { 0.07 } else { 0.1 }).clamp(1.0, 2.2)
    }

    fn clues(&self, picture: &mut Picture) {
        let Some(clues) = &self.drawing.layout.clues else { return };
        let font = Font { bold: true, ..Font::plain(self.unit * 0.52, Anchor::Middle) };
        for (side, index, clue) in clues.iter() {
            picture.number(self.at(self.clue_place(side, index)), clue.into(), font);
        }
    }

    /// The middle of an edge clue, in cells.
    pub(super) fn clue_place(&self, side: Side, index: usize) -> Point {
        let size = self.drawing.layout.numbers.columns() as f32;
        let (near, far, along) = (-RIM * 0.55, size + RIM * 0.55, index as f32 + 0.5);
        match side {
            Side::Top => (along, near),
            Side::Bottom => (along, far),
            Side::Left => (near, along),
            Side::Right => (far, along),
        }
    }

    fn contents(&self, picture: &mut Picture, cell: Cell, given: u16) {
        let layout = &self.drawing.layout;
        let centre = self.within(cell, 0.5, 0.5);
        match layout.entry {
            Entry::Shading if given == 0 => {}
            Entry::Shading => {
                let grey = if self.is_shaded(cell) { WHITE } else { BLACK };
                let largest = given.max(layout.numbers.columns().min(99) as u16);
                picture.number(centre, given, Font { grey, ..self.font_for(largest) });
            }
            Entry::Digits(size) => {
                let font = self.font_for(size.into());
                let marks = layout.candidates.as_ref().and_then(|marks| marks.get(cell));
                match (given, self.drawing.entry(cell).unwrap_or(0)) {
                    (0, 0) => self.pencil_marks(picture, cell, marks.unwrap_or_default(), size),
                    (0, entry) => {
                        let is_new = self.drawing.marks.contains(&(cell, Emphasis::Subject));
                        let grey = if is_new { BLACK } else { PENCIL };
                        picture.number(centre, entry.into(), Font { grey, ..font })
                    }
                    // Givens are bold only next to an answer, from which they must stand out.
                    _ => picture.number(
                        centre,
                        given,
                        Font { bold: self.drawing.answer.is_some(), ..font },
                    ),
                }
            }
        }
    }

    /// One size for all numbers up to `largest`, so that a board looks even.
    fn font_for(&self, largest: u16) -> Font {
        let share = [0.64, 0.55, 0.44, 0.35, 0.29][largest.max(1).ilog10() as usize];
        Font::plain(self.unit * share, Anchor::Middle)
    }

    pub(super) fn mark_places(&self, size: u8) -> MarkPlaces {
        MarkPlaces::new(size, self.has_cages)
    }

    fn pencil_marks(&self, picture: &mut Picture, cell: Cell, digits: Values, size: u8) {
        let places = self.mark_places(size);
        let share = places.side() * if size > 9 { 0.75 } else { 0.9 };
        let font = Font { grey: PENCIL, ..Font::plain(self.unit * share, Anchor::Middle) };
        for digit in digits.iter().filter(|digit| (1..=size).contains(digit)) {
            picture.number(self.at(places.of(cell, digit)), digit.into(), font);
        }
    }
}
