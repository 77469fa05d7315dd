//! Pictures as lists of shapes, which SVG, PDF and PNG all write out.
//!
//! Lengths are in points, and y runs down the page. Everything has a shade of grey, so that it
//! can be printed in one ink.

/// From 0 for black to 255 for white.
pub(super) type Grey = u8;

pub(super) const BLACK: Grey = 0;
pub(super) const WHITE: Grey = 255;

/// Red, green and blue.
pub(super) type Color = [u8; 3];

pub(super) type Point = (f32, f32);

#[derive(Clone, Debug)]
pub(super) struct Picture {
    pub(super) width: f32,
    pub(super) height: f32,
    /// From the back to the front.
    pub(super) shapes: Vec<Shape>,
}

#[derive(Clone, Debug)]
pub(super) enum Shape {
    Square {
        corner: Point,
        side: f32,
        grey: Grey,
    },
    /// Straight lines with square ends.
    Lines {
        ends: Vec<[Point; 2]>,
        width: f32,
        grey: Grey,
    },
    /// Lines through points, with round ends and bends. `dashes` are lengths on and off in turn.
    Strokes {
        strokes: Vec<Vec<Point>>,
        width: f32,
        grey: Grey,
        /// In place of the grey, where there is more than one ink.
        color: Option<Color>,
        dashes: Vec<f32>,
    },
    /// The outline of a circle that is drawn out from `first` to `last`, rightward or downward.
    Ring {
        first: Point,
        last: Point,
        radius: f32,
        width: f32,
        grey: Grey,
    },
    /// `at` is on the baseline.
    Text {
        at: Point,
        text: String,
        font: Font,
    },
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Font {
    pub(super) size: f32,
    pub(super) bold: bool,
    pub(super) grey: Grey,
    pub(super) anchor: Anchor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

impl Font {
    /// The height of a digit, as a share of the size.
    pub(super) const DIGIT_HEIGHT: f32 = 0.714;
    /// The same for its width.
    pub(super) const DIGIT_WIDTH: f32 = 0.572;
    /// The same for the mean width of a character in a sentence, with a little to spare.
    pub(super) const MEAN_WIDTH: f32 = 0.52;

    pub(super) const fn plain(size: f32, anchor: Anchor) -> Self {
        Self { size, bold: false, grey: BLACK, anchor }
    }
}

impl Picture {
    pub(super) fn new(width: f32, height: f32) -> Self {
        Self { width, height, shapes: Vec::new() }
    }

    pub(super) fn lines(&mut self, ends: Vec<[Point; 2]>, width: f32, grey: Grey) {
        self.shapes.extend((!ends.is_empty()).then_some(Shape::Lines { ends, width, grey }));
    }

    /// A level line that reaches `length` to the right, ends included.
    pub(super) fn rule(&mut self, (x, y): Point, length: f32, width: f32, grey: Grey) {
        self.lines(vec![[(x + width / 2.0, y), (x + length - width / 2.0, y)]], width, grey);
    }

    /// Gives the strokes from the shape `first` on a colour, or takes it from them.
    pub(super) fn tint(&mut self, first: usize, tint: Option<Color>) {
        for shape in &mut self.shapes[first..] {
            if let Shape::Strokes { color, .. } = shape {
                *color = tint;
            }
        }
    }

    pub(super) fn text(&mut self, at: Point, text: impl ToString, font: Font) {
        self.shapes.push(Shape::Text { at, text: text.to_string(), font });
    }

    /// A number whose middle is at `centre`.
    pub(super) fn number(&mut self, centre: Point, number: u16, font: Font) {
        self.centred(centre, number, font);
    }

    /// Text whose digits reach as far above `y` as below it.
    pub(super) fn centred(&mut self, (x, y): Point, text: impl ToString, font: Font) {
        self.text((x, y + font.size * Font::DIGIT_HEIGHT / 2.0), text, font);
    }
}

/// A user's text, with a space for each character that neither XML nor a font has a place for.
pub(super) fn printable(text: &str) -> String {
    text.replace(
        |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}'),
        " ",
    )
}

/// To a hundredth of a point, which is finer than any printer and keeps files short.
pub(super) fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
