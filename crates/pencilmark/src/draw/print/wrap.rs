//! Breaking text into lines, where Unicode allows it in any script.

use unicode_bidi::{Direction, get_base_direction};
use unicode_linebreak::linebreaks;

use super::shaper::Shaper;
use crate::draw::picture::{Font, printable};

impl Shaper<'_> {
    /// Lines of at most `width`. Each line of `text` is a paragraph, and an empty one stays empty.
    pub(super) fn wrap(&mut self, text: &str, font: Font, width: f32) -> Vec<String> {
        let mut all = Vec::new();
        for paragraph in text.lines().map(printable) {
            let lines = self.fill(paragraph.trim(), font, width).into_iter();
            // A line that starts with a number or a Latin word must still read from the right.
            match get_base_direction(paragraph.as_str()) {
                Direction::Rtl => all.extend(lines.map(|line| format!("\u{202b}{line}\u{202c}"))),
                _ => all.extend(lines),
            }
        }
        all
    }

    fn fill(&mut self, paragraph: &str, font: Font, width: f32) -> Vec<String> {
        let (mut lines, mut line, mut used, mut start) = (Vec::new(), String::new(), 0.0, 0);
        for (end, _) in linebreaks(paragraph) {
            let word = &paragraph[start..end];
            start = end;
            let pieces = match self.width(word.trim_end(), font) > width {
                true => word.split_inclusive(|_| true).collect(),
                false => vec![word],
            };
            for piece in pieces {
                if !line.is_empty() && used + self.width(piece.trim_end(), font) > width {
                    lines.push(std::mem::take(&mut line).trim_end().to_owned());
                    used = 0.0;
                }
                line += piece;
                used += self.width(piece, font);
            }
        }
        lines.push(line);
        lines
    }

    /// One line of at most `width`, which ends in dots if it had to be cut.
    pub(super) fn shorten(&mut self, text: &str, font: Font, width: f32) -> String {
        let text = printable(text);
        if self.width(&text, font) <= width {
            return text;
        }
        self.fill(&text, font, width - font.size).swap_remove(0) + "…"
    }
}
