//! The pages of first hints.

use super::compositor::{Compositor, Span};
use crate::draw::picture::{Anchor, Font};

/// As a multiple of the size of the type.
const NARROWEST_COLUMN: f32 = 18.0;

impl Compositor<'_, '_> {
    pub(super) fn hints(&mut self) {
        let (book, span, font) = (self.book, self.measure(), self.font(8.5));
        if book.items().all(|item| item.hint.is_none()) {
            return;
        }
        self.finish_leaf();
        self.opening_page();
        self.enter(book.words.get("hints"));
        self.headline(book.words.get("hints"));
        let notation = [book.words.get("notation"), book.words.get("boxes")].join(" ");
        self.flow(span, &notation, self.small());
        self.y += font.size;

        let bold = Font { bold: true, anchor: Anchor::End, ..font };
        let indent = self.shaper.width(&book.items().count().to_string(), bold);
        let columns = (span.width / (NARROWEST_COLUMN * font.size)).floor().max(1.0);
        let pitch = (span.width + font.size) / columns;
        let (mut column, mut top) = (0.0, self.y);
        for (number, item) in (1..).zip(book.items()) {
            let Some(hint) = &item.hint else { continue };
            let text = book.words.tell("hint", &item.drawing.layout, hint);
            let place =
                |column: f32| Span { from: span.from + column * pitch, width: pitch - font.size };
            let beside = |column: f32| place(column).after(indent + 0.6 * font.size);
            if self.y + self.height(beside(column), &text, font) > self.bottom() {
                column = (column + 1.0) % columns;
                if column == 0.0 {
                    self.running_page();
                    top = self.y;
                }
                self.y = top;
            }
            self.put(Span { width: indent, ..place(column) }, self.y, &format!("{number}"), bold);
            self.flow(beside(column), &text, font);
            self.y += 0.15 * font.size;
        }
    }
}
