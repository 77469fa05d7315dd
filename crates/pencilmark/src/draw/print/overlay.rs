//! What was read from a picture, drawn over it.

use super::fonts::Fonts;
use super::png::Canvas;
use super::shaper::Shaper;
use crate::draw::picture::{Anchor, BLACK, Color, Font, Picture, Shape, WHITE};
use crate::{Cell, Clue, Malformed, Scan, scan};

/// In pixels.
const CELL: usize = 80;
const TAG: f32 = 26.0;
const DOUBT: Color = [230, 60, 0];

impl Scan {
    /// A PNG of the grid, straightened, with each number that was read in the corner of its cell:
    /// white on black for a given, and black on white for an entry. Doubtful cells get an orange frame.
    pub fn to_png(&self, picture: &scan::Picture) -> Result<Vec<u8>, Malformed> {
        let layout = self.puzzle.layout();
        let (size, [width, height]) = (layout.numbers.rows(), self.straightened_size(CELL));
        let corner = |cell: Cell| ((cell.column() * CELL) as f32, (cell.row() * CELL) as f32);
        let mut overlay = Picture::new(width as f32, height as f32);
        let mut tag = |place: Clue, number: u16, (ground, grey)| {
            let (x, y) = corner(place.on_rim(size));
            overlay.shapes.push(Shape::Square {
                corner: (x + 3.0, y + 3.0),
                side: TAG,
                grey: ground,
            });
            let font = Font { bold: true, grey, ..Font::plain(0.8 * TAG, Anchor::Middle) };
            overlay.number((x + 3.0 + TAG / 2.0, y + 3.0 + TAG / 2.0), number, font);
        };
        for (cell, number) in layout.numbers.iter() {
            match (number, self.entries.get(cell).unwrap_or(0)) {
                (0, 0) => {}
                (0, entry) => tag(Clue::Given(cell), entry.into(), (WHITE, BLACK)),
                _ => tag(Clue::Given(cell), number, (BLACK, WHITE)),
            }
        }
        for (side, index, clue) in layout.clues.iter().flat_map(|clues| clues.iter()) {
            tag(Clue::Edge(side, index), clue.into(), (BLACK, WHITE));
        }
        let frame = |place: &Clue| {
            let ((x, y), near, far) = (corner(place.on_rim(size)), 2.0, CELL as f32 - 2.0);
            let path = [(near, near), (far, near), (far, far), (near, far), (near, near)];
            path.map(|(right, down)| (x + right, y + down)).to_vec()
        };
        let (strokes, color) = (self.doubtful.iter().map(frame).collect(), Some(DOUBT));
        overlay.shapes.push(Shape::Strokes {
            strokes,
            width: 4.0,
            grey: BLACK,
            color,
            dashes: Vec::new(),
        });

        let mut canvas = Canvas::on(self.straightened(picture, CELL), width, height);
        canvas.paint(&overlay, &mut Shaper::new(&Fonts::new(), ""));
        canvas.encode().map_err(|error| Malformed(error.to_string()))
    }
}
