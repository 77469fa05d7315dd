//! Filling pages from the top down, inside mirrored margins.

use super::design::Design;
use super::matter::Interior;
use crate::Drawing;
use crate::draw::picture::{Anchor, Font, Grey, Picture, Shape, printable};
use crate::draw::press::{LEAST_LINE, Shortfall};
use crate::draw::print::pages::Heading;
use crate::draw::print::shaper::Shaper;

pub(super) const FAINT: Grey = 80;
pub(super) const RULE: Grey = 150;
/// From one baseline to the next, as a multiple of the size of the type.
pub(super) const LEADING: f32 = 1.42;
/// From the top of a line to its baseline, likewise.
const ASCENT: f32 = 1.08;
/// A board's outer line lies half outside it, and a glyph may overhang its place.
const CLEARANCE: f32 = 1.5;

/// A stretch across the page, from the margin at which reading starts.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub(super) from: f32,
    pub(super) width: f32,
}

impl Span {
    /// What is left after the first `length`.
    pub(super) fn after(self, length: f32) -> Self {
        Self { from: self.from + length, width: self.width - length }
    }

    pub(super) fn centred(self, width: f32) -> Self {
        Self { from: self.from + (self.width - width) / 2.0, width }
    }
}

/// What earlier pages say of later ones.
#[derive(Clone, Default, PartialEq)]
pub(super) struct References {
    pub(super) headings: Vec<Heading>,
    /// The page of each puzzle's solution.
    pub(super) solutions: Vec<usize>,
}

pub(super) struct Compositor<'a, 'f> {
    pub(super) book: &'a Interior,
    pub(super) design: &'a Design,
    pub(super) shaper: &'a mut Shaper<'f>,
    pub(super) gutter: f32,
    /// From the last time that the book was set.
    pub(super) known: &'a References,
    pub(super) found: References,
    pub(super) pages: Vec<Picture>,
    pub(super) small_cells: Shortfall,
    /// The first page on which a caption was cut short.
    pub(super) crowded: Option<usize>,
    /// The running head of right-hand pages.
    pub(super) section: String,
    /// How far down the page is filled.
    pub(super) y: f32,
}

impl Compositor<'_, '_> {
    /// For type that has `points` in an ordinary book.
    pub(super) fn font(&self, points: f32) -> Font {
        Font::plain(self.design.type_size(points), Anchor::Start)
    }

    pub(super) fn body(&self) -> Font {
        self.font(10.0)
    }

    pub(super) fn small(&self) -> Font {
        Font { grey: FAINT, ..self.font(8.0) }
    }

    pub(super) fn bold(&self, points: f32) -> Font {
        Font { bold: true, ..self.font(points) }
    }

    /// From margin to margin.
    pub(super) fn measure(&self) -> Span {
        let width = self.design.trim.width - self.gutter - self.design.outside.0;
        Span { from: 0.0, width }.centred(width - 2.0 * CLEARANCE)
    }

    /// Below the running head.
    pub(super) fn top(&self) -> f32 {
        self.design.top.0 + self.small().size * 1.7 + 13.0
    }

    /// Above the page number.
    pub(super) fn bottom(&self) -> f32 {
        self.design.trim.height - self.design.bottom.0 - self.small().size * 1.5 - 8.0
    }

    /// A page with no running head and no number.
    pub(super) fn bare_page(&mut self) {
        self.pages.push(Picture::new(self.design.trim.width, self.design.trim.height));
        self.y = self.top();
    }

    /// Adds a blank page if the next would be the back of a leaf.
    pub(super) fn finish_leaf(&mut self) {
        if self.is_front() {
            self.bare_page();
        }
    }

    /// A page with a number and no running head, for the start of a part of the book.
    pub(super) fn opening_page(&mut self) {
        self.bare_page();
        let font = Font { anchor: self.outer(), bold: true, ..self.font(8.0) };
        let top = self.design.trim.height - self.design.bottom.0 - font.size * LEADING;
        self.put(self.measure(), top, &self.pages.len().to_string(), font);
    }

    pub(super) fn running_page(&mut self) {
        self.opening_page();
        let (font, span) = (Font { anchor: self.outer(), ..self.small() }, self.measure());
        let head = if self.is_front() { self.section.clone() } else { self.book.title.clone() };
        let head = self.shaper.shorten(&head, font, span.width);
        self.put(span, self.design.top.0, &head, font);
        self.rule(span, self.design.top.0 + font.size * 1.7, LEAST_LINE, RULE);
    }

    /// Goes on to the next page unless this one has `height` left, or is still empty.
    pub(super) fn need(&mut self, height: f32) {
        if self.y + height > self.bottom() + 0.01 && self.y > self.top() {
            self.running_page();
        }
    }

    /// Enters the page in the contents, and in the running heads from here on.
    pub(super) fn enter(&mut self, title: &str) {
        self.section = printable(title);
        let heading = self.heading_here(title);
        self.found.headings.push(heading);
    }

    pub(super) fn heading_here(&self, title: &str) -> Heading {
        Heading { title: printable(title), page: self.pages.len(), parts: Vec::new() }
    }

    /// The title of a page, over a thick line.
    pub(super) fn headline(&mut self, title: &str) {
        self.flow(self.measure(), title, self.bold(20.0));
        self.rule(self.measure(), self.y + 3.0, 1.5, 0);
        self.y += 3.0 + self.body().size * 1.2;
    }

    /// Text in as many lines and pages as it takes.
    pub(super) fn flow(&mut self, span: Span, text: &str, font: Font) {
        for line in self.shaper.wrap(text, font, span.width) {
            self.need(font.size * LEADING);
            self.put(span, self.y, &line, font);
            self.y += font.size * LEADING * if line.is_empty() { 0.5 } else { 1.0 };
        }
    }

    /// The most that [`flow`](Self::flow) would take.
    pub(super) fn height(&mut self, span: Span, text: &str, font: Font) -> f32 {
        self.shaper.wrap(text, font, span.width).len() as f32 * font.size * LEADING
    }

    /// The width that two texts need for [`ends`](Self::ends).
    pub(super) fn breadth(&mut self, texts: [(&str, Font); 2]) -> f32 {
        let [first, second] = texts.map(|(text, font)| self.shaper.width(&printable(text), font));
        first + second + if second > 0.0 { texts[1].1.size } else { 0.0 }
    }

    /// Two texts at the ends of one baseline. If both do not fit, the second is left out.
    pub(super) fn ends(&mut self, span: Span, top: f32, [first, second]: [(&str, Font); 2]) {
        let text = self.shaper.shorten(first.0, first.1, span.width);
        self.put(span, top, &text, first.1);
        if self.breadth([first, second]) > span.width {
            self.crowded.get_or_insert(self.pages.len());
            return;
        }
        let anchor = if first.1.anchor == Anchor::Start { Anchor::End } else { Anchor::Start };
        let top = top + (first.1.size - second.1.size) * ASCENT;
        self.put(span, top, &printable(second.0), Font { anchor, ..second.1 });
    }

    /// One line of text, whose anchor is taken in the direction of reading.
    pub(super) fn put(&mut self, span: Span, top: f32, text: &str, font: Font) {
        let left = self.left(span);
        let (x, anchor) = match (font.anchor, self.design.right_to_left) {
            (Anchor::Middle, _) => (left + span.width / 2.0, Anchor::Middle),
            (Anchor::Start, false) | (Anchor::End, true) => (left, Anchor::Start),
            _ => (left + span.width, Anchor::End),
        };
        if !text.is_empty() {
            self.page().text((x, top + font.size * ASCENT), text, Font { anchor, ..font });
        }
    }

    pub(super) fn rule(&mut self, span: Span, y: f32, width: f32, grey: Grey) {
        let left = self.left(span);
        self.page().rule((left, y), span.width, width, grey);
    }

    pub(super) fn square(&mut self, span: Span, top: f32, grey: Grey) {
        let corner = (self.left(span), top);
        self.page().shapes.push(Shape::Square { corner, side: span.width, grey });
    }

    /// A board that is as wide as `span`.
    pub(super) fn board(&mut self, span: Span, top: f32, drawing: &Drawing) {
        let (left, least_type) = (self.left(span), self.design.least_type());
        drawing.print(self.page(), (left, top), span.width / drawing.extent().0, least_type);
    }

    /// Whether the page is the front of its leaf, which is the right-hand page of most books.
    fn is_front(&self) -> bool {
        self.pages.len() % 2 == 1
    }

    /// The end of a line that is away from the binding.
    fn outer(&self) -> Anchor {
        if self.is_front() { Anchor::End } else { Anchor::Start }
    }

    fn left(&self, span: Span) -> f32 {
        let start = span.from + if self.is_front() { self.gutter } else { self.design.outside.0 };
        if self.design.right_to_left { self.design.trim.width - start - span.width } else { start }
    }

    fn page(&mut self) -> &mut Picture {
        self.pages.last_mut().expect("the title page comes first")
    }
}
