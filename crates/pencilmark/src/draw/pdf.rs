//! Books as PDF.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::deflate::deflated;
use super::font::Embedded;
use super::picture::{Anchor, Grey, Picture, Point, Shape, rounded};
use crate::ground::error::require;
use crate::{Book, Malformed};

/// The regular and the bold font: their names in a page, which also tag their subsets.
const FONTS: [&str; 2] = ["NORMAL", "STRONG"];

impl Book {
    /// The book as a PDF with its fonts embedded.
    ///
    /// The font is Noto Sans, which has Latin, Greek and Cyrillic. A title in another script
    /// needs the contents of a TrueType or OpenType file in `font`, which then serves throughout.
    pub fn to_pdf(&self, font: Option<&[u8]>) -> Result<Vec<u8>, Malformed> {
        let pages = self.pages();
        require!(!pages.is_empty(), "there is no puzzle to print");
        let mut fonts = [
            Embedded::new(font.unwrap_or(notosans::REGULAR_TTF))?,
            Embedded::new(font.unwrap_or(notosans::BOLD_TTF))?,
        ];
        let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
        let (tree, font_ids) = (next.bump(), FONTS.map(|_| next.bump()));
        pdf.catalog(next.bump()).pages(tree);
        pdf.document_info(next.bump()).title(TextStr(&self.title)).producer(TextStr("Pencilmark"));

        let mut page_ids = Vec::new();
        for picture in &pages {
            let (id, contents) = (next.bump(), next.bump());
            let mut page = pdf.page(id);
            page.parent(tree).contents(contents);
            page.media_box(Rect::new(0.0, 0.0, picture.width, picture.height));
            page.resources()
                .fonts()
                .pairs(FONTS.map(|name| Name(name.as_bytes())).into_iter().zip(font_ids));
            page.finish();
            pdf.stream(contents, &deflated(&paint(picture, &mut fonts)?))
                .filter(Filter::FlateDecode);
            page_ids.push(id);
        }
        pdf.pages(tree).count(page_ids.len() as i32).kids(page_ids);
        for ((font, id), tag) in fonts.iter().zip(font_ids).zip(FONTS) {
            font.write(&mut pdf, id, tag, &mut next)?;
        }
        Ok(pdf.finish())
    }
}

fn paint(picture: &Picture, fonts: &mut [Embedded; 2]) -> Result<Vec<u8>, Malformed> {
    // In a PDF, y runs up the page.
    let place = |(x, y): Point| (rounded(x), rounded(picture.height - y));
    let ink = |grey: Grey| rounded(f32::from(grey) / 255.0);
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
            Shape::Strokes { strokes, width, grey, dashes } => {
                content.save_state().set_stroke_gray(ink(*grey)).set_line_width(rounded(*width));
                content
                    .set_line_cap(LineCapStyle::RoundCap)
                    .set_line_join(LineJoinStyle::RoundJoin);
                content.set_dash_pattern(dashes.iter().copied().map(rounded), 0.0);
                for (at, &point) in strokes.iter().flat_map(|points| points.iter().enumerate()) {
                    let (x, y) = place(point);
                    if at == 0 {
                        content.move_to(x, y)
                    } else {
                        content.line_to(x, y)
                    };
                }
                content.stroke().restore_state();
            }
            Shape::Ring { first, last, radius, width, grey } => {
                content.set_stroke_gray(ink(*grey)).set_line_width(rounded(*width));
                ring(&mut content, place(*first), place(*last), *radius);
            }
            Shape::Text { at, text, font } => {
                let weight = usize::from(font.bold);
                let (codes, width) = fonts[weight].encode(text)?;
                let before = match font.anchor {
                    Anchor::Start => 0.0,
                    Anchor::Middle => width / 2.0,
                    Anchor::End => width,
                };
                let (x, y) = place((at.0 - before * font.size, at.1));
                content.set_fill_gray(ink(font.grey)).begin_text();
                content.set_font(Name(FONTS[weight].as_bytes()), rounded(font.size));
                content.next_line(x, y).show(Str(&codes)).end_text();
            }
        }
    }
    Ok(content.finish().into_vec())
}

/// Four quarter circles, clockwise from the top left one, and the straight lines between them.
fn ring(content: &mut Content, (left, top): Point, (right, bottom): Point, radius: f32) {
    /// How far a Bézier curve's handles reach for a quarter of the unit circle.
    const HANDLE: f32 = 0.5523;
    content.move_to(rounded(left - radius), top);
    let centres = [(left, top), (right, top), (right, bottom), (left, bottom)];
    let starts = [(-radius, 0.0), (0.0, radius), (radius, 0.0), (0.0, -radius)];
    for ((x, y), (u, v)) in centres.into_iter().zip(starts) {
        let at = |start: f32, end: f32| {
            (rounded(x + start * u + end * v), rounded(y + start * v - end * u))
        };
        let [from, a, b, to] = [at(1.0, 0.0), at(1.0, HANDLE), at(HANDLE, 1.0), at(0.0, 1.0)];
        content.line_to(from.0, from.1).cubic_to(a.0, a.1, b.0, b.1, to.0, to.1);
    }
    content.close_and_stroke();
}
