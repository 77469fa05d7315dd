//! The constraints that a board cannot show, in words under it.

use super::picture::{Anchor, Font, Picture, Point};
use crate::shared::marking::Symbol;
use crate::{Drawing, Layout};

/// The width that notes may take under a board that is narrower.
pub(super) const NARROWEST_NOTES: f32 = 170.0;
pub(super) const LEADING: f32 = 11.0;
const FONT: Font = Font::plain(8.0, Anchor::Start);

impl Drawing {
    pub(super) fn symbols(&self) -> impl Iterator<Item = &Symbol> {
        self.layout.markings.iter().flat_map(|marking| &marking.symbols)
    }

    /// The constraints that have no symbols, in lines that are at most `width` points long.
    pub(super) fn notes(&self, width: f32) -> Vec<String> {
        wrapped(&self.unshown(), width)
    }

    /// The same in one paragraph, which is empty if there are none.
    pub(super) fn unshown(&self) -> String {
        let unshown = self.layout.markings.iter().filter(|marking| marking.symbols.is_empty());
        unshown.map(|marking| marking.words() + ".").collect::<Vec<_>>().join(" ")
    }
}

impl Layout {
    /// The rules, in words that also fit a board of another size.
    pub(super) fn rules_for_any_size(&self) -> String {
        self.rules.replace(&format!("1 to {}", self.numbers.columns()), "1 to the grid's width")
    }
}

pub(super) fn notes_height(lines: &[String]) -> f32 {
    if lines.is_empty() { 0.0 } else { lines.len() as f32 * LEADING + 3.0 }
}

impl Picture {
    /// Writes lines downward from their top left corner.
    pub(super) fn notes(&mut self, (x, y): Point, lines: &[String]) {
        for (number, line) in lines.iter().enumerate() {
            self.text((x, y + (number + 1) as f32 * LEADING + 1.0), line, FONT);
        }
    }
}

/// Breaks text at its spaces into lines of small print that are at most `width` points long.
pub(super) fn wrapped(text: &str, width: f32) -> Vec<String> {
    let width = (width / (FONT.size * Font::MEAN_WIDTH)) as usize;
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut().filter(|line| line.len() + word.len() < width) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}
