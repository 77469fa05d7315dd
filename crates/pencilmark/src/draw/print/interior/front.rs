//! The pages that have no boards: the title, the copyright, the contents, and those that open a part.

use super::compositor::{Compositor, FAINT, LEADING, RULE, Span};
use crate::draw::picture::{Anchor, BLACK, Font, Grey};
use crate::draw::press::LEAST_LINE;
use crate::draw::print::pages::Heading;

const PALE: Grey = 205;

fn centred(font: Font) -> Font {
    Font { anchor: Anchor::Middle, ..font }
}

impl Compositor<'_, '_> {
    pub(super) fn front_matter(&mut self) {
        self.title_page();
        self.copyright_page();
        self.contents();
        if !self.book.introduction.is_empty() {
            let title = self.book.words.get("introduction");
            self.opening_page();
            self.enter(title);
            self.headline(title);
            self.flow(self.measure(), &self.book.introduction, self.body());
        }
    }

    /// A page of its own for the title of a chapter, with a line above it and a line below.
    pub(super) fn divider(&mut self, [above, title, below]: [&str; 3], text: &str) {
        self.finish_leaf();
        self.opening_page();
        self.enter(title);
        let (span, faint) = (self.measure(), centred(Font { grey: FAINT, ..self.font(12.0) }));
        self.y = self.share(0.26);
        self.flow(span, above, faint);
        self.flow(span, title, centred(self.bold(26.0)));
        self.y += faint.size;
        self.ornament(&[&[PALE, BLACK, PALE]], 7.0);
        self.y += faint.size;
        self.flow(span, below, faint);
        self.y += 2.0 * faint.size;
        self.flow(span.centred(0.8 * span.width), text, centred(self.body()));
    }

    fn title_page(&mut self) {
        let (book, span) = (self.book, self.measure());
        self.bare_page();
        self.y = self.share(0.14);
        let fits = |this: &mut Self, font: Font| {
            let widest = book.title.split(' ').filter(|word| word.is_ascii());
            let widest = widest.map(|word| this.shaper.width(word, font)).fold(0.0, f32::max);
            widest <= span.width
                && this.height(span, &book.title, font) <= this.share(0.36) - this.top()
        };
        let sizes = [32.0, 26.0, 20.0].map(|points| centred(self.bold(points)));
        let font =
            sizes.into_iter().find(|&font| fits(self, font)).unwrap_or(centred(self.bold(14.0)));
        self.flow(span, &book.title, font);
        self.y += 6.0;
        self.flow(span, &book.subtitle, centred(Font { grey: FAINT, ..self.font(14.0) }));
        self.y = self.share(0.48).max(self.y + 12.0);
        let side = (self.share(0.045) - self.top()).min(span.width / 8.0);
        self.ornament(&[&[BLACK, PALE, PALE], &[PALE, PALE, BLACK], &[PALE, BLACK, PALE]], side);
        self.y = self.share(0.8).max(self.y + 12.0);
        self.flow(span, &book.author, centred(self.font(16.0)));
    }

    fn copyright_page(&mut self) {
        let text = self.book.copyright.clone().unwrap_or_else(|| match self.book.author.as_str() {
            "" => "All rights reserved.".to_owned(),
            author => format!("Copyright © {author}\nAll rights reserved."),
        });
        let (span, font) = (self.measure(), self.font(8.5));
        self.bare_page();
        self.y = self.top().max(self.bottom() - self.height(span, &text, font));
        self.flow(span, &text, font);
    }

    fn contents(&mut self) {
        let title = self.book.words.get("contents");
        self.finish_leaf();
        self.opening_page();
        self.enter(title);
        self.headline(title);
        // The first heading is that of the contents themselves.
        for heading in self.known.headings.iter().skip(1) {
            self.y += 0.6 * self.body().size;
            self.contents_line(self.measure(), heading, self.bold(11.0));
            for part in &heading.parts {
                self.contents_line(self.measure().after(16.0), part, self.body());
            }
        }
    }

    /// A title, and a line that leads from its end to its page.
    fn contents_line(&mut self, span: Span, heading: &Heading, font: Font) {
        let (gap, page) = (0.6 * font.size, heading.page.to_string());
        let text = Span { width: span.width - 3.0 * font.size, ..span };
        let last = self.shaper.wrap(&heading.title, font, text.width).pop().unwrap_or_default();
        self.flow(text, &heading.title, font);
        let top = self.y - font.size * LEADING;
        self.put(span, top, &page, Font { anchor: Anchor::End, ..font });
        let leader = span.after(self.shaper.width(&last, font) + gap);
        let width = leader.width - self.shaper.width(&page, font) - gap;
        if width > gap {
            self.rule(Span { width, ..leader }, top + font.size, LEAST_LINE, RULE);
        }
        self.y += 0.2 * font.size;
    }

    /// Rows of squares in the middle of the page.
    fn ornament(&mut self, rows: &[&[Grey]], side: f32) {
        let pitch = side + 3.0;
        self.need(rows.len() as f32 * pitch);
        for row in rows {
            let span = self.measure().centred(row.len() as f32 * pitch - 3.0);
            for (place, &grey) in row.iter().enumerate() {
                self.square(Span { width: side, ..span.after(place as f32 * pitch) }, self.y, grey);
            }
            self.y += pitch;
        }
    }

    /// So far down the page.
    fn share(&self, share: f32) -> f32 {
        self.top() + share * (self.bottom() - self.top())
    }
}
