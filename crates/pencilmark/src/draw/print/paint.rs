//! A picture as the contents of a page of a PDF.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str, TextStr};

use super::curves::quarters;
use super::embed::Embedded;
use super::shaper::Shaper;
use crate::draw::picture::{Font, Picture, Point, Shape, rounded};

pub(super) struct Painter<'a> {
    pub(super) shaper: Shaper<'a>,
    pub(super) fonts: Vec<Embedded<'a>>,
}

/// What the pages call a font.
pub(super) fn font_name(number: usize) -> String {
    format!("F{number}")
}

fn ink(level: u8) -> f32 {
    rounded(f32::from(level) / 255.0)
}

impl Painter<'_> {
    pub(super) fn paint(&mut self, picture: &Picture) -> Vec<u8> {
        // In a PDF, y runs up the page.
        let place = |(x, y): Point| (rounded(x), rounded(picture.height - y));
        let mut content = Content::new();
        content.set_line_cap(LineCapStyle::ProjectingSquareCap);
        for shape in &picture.shapes {
            match shape {
                Shape::Square { corner, side, grey } => {
                    let (x, y) = place(*corner);
                    content.set_fill_gray(ink(*grey)).rect(x, y, *side, -side).fill_nonzero();
                }
                Shape::Lines { ends, width, grey } => {
                    content.set_stroke_gray(ink(*grey)).set_line_width(rounded(*width));
                    for [from, to] in ends.iter().map(|ends| ends.map(place)) {
                        content.move_to(from.0, from.1).line_to(to.0, to.1);
                    }
                    content.stroke();
                }
                Shape::Strokes { strokes, width, grey, color, dashes } => {
                    content.save_state().set_line_width(rounded(*width));
                    match color.map(|color| color.map(ink)) {
                        Some([red, green, blue]) => content.set_stroke_rgb(red, green, blue),
                        None => content.set_stroke_gray(ink(*grey)),
                    };
                    content
                        .set_line_cap(LineCapStyle::RoundCap)
                        .set_line_join(LineJoinStyle::RoundJoin);
                    content.set_dash_pattern(dashes.iter().copied().map(rounded), 0.0);
                    for (at, &point) in strokes.iter().flat_map(|points| points.iter().enumerate())
                    {
                        let (x, y) = place(point);
                        match at {
                            0 => content.move_to(x, y),
                            _ => content.line_to(x, y),
                        };
                    }
                    content.stroke().restore_state();
                }
                Shape::Ring { first, last, radius, width, grey } => {
                    let curves = quarters(*first, *last, *radius).map(|curve| curve.map(place));
                    content.set_stroke_gray(ink(*grey)).set_line_width(rounded(*width));
                    content.move_to(curves[0][0].0, curves[0][0].1);
                    for [from, a, b, to] in curves {
                        content.line_to(from.0, from.1).cubic_to(a.0, a.1, b.0, b.1, to.0, to.1);
                    }
                    content.close_and_stroke();
                }
                Shape::Text { at, text, font } => {
                    self.write(&mut content, (at.0, picture.height - at.1), text, *font);
                }
            }
        }
        content.finish().into_vec()
    }

    fn write(&mut self, content: &mut Content, at: Point, text: &str, font: Font) {
        let shaped = self.shaper.shape(text, font.bold);
        let (x, y) = shaped.origin(at, font);
        content.set_fill_gray(ink(font.grey)).begin_text();
        // Where the last glyph has left the pen, so that the next may need no move.
        let mut pen: Option<Point> = None;
        for clusters in shaped.clusters.chunk_by(|a, b| a.font == b.font) {
            let embedded = &mut self.fonts[clusters[0].font];
            content.set_font(Name(font_name(clusters[0].font).as_bytes()), rounded(font.size));
            for cluster in clusters {
                // Glyphs that do not spell their characters one for one are told what they say.
                let reads_back = match cluster.glyphs[..] {
                    [(glyph, _)] => embedded.encode(glyph, &cluster.text).1,
                    _ => false,
                };
                if !reads_back {
                    let mut span = content.begin_marked_content_with_properties(Name(b"Span"));
                    span.properties().actual_text(TextStr(&cluster.text));
                }
                for &(glyph, (right, down)) in &cluster.glyphs {
                    if pen.is_none_or(|pen| (pen.0 - right).abs() > 1e-4 || pen.1 != down) {
                        let [x, y] = [x + right * font.size, y - down * font.size].map(rounded);
                        content.set_text_matrix([1.0, 0.0, 0.0, 1.0, x, y]);
                    }
                    content.show(Str(&embedded.encode(glyph, &cluster.text).0));
                    pen = Some((right + embedded.advance(glyph) / 1000.0, down));
                }
                if !reads_back {
                    content.end_marked_content();
                }
            }
        }
        content.end_text();
    }
}
