//! The constraints that a board cannot show, in words under it.

use super::picture::{Anchor, Font, Picture, Point};
use crate::Drawing;
use crate::shared::marking::{Marking, Symbol};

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
        let unshown = self.layout.markings.iter().filter(|marking| marking.symbols.is_empty());
        let notes: Vec<String> = unshown.map(Marking::words).collect();
        let width = (width / (FONT.size * Font::MEAN_WIDTH)) as usize;
        if notes.is_empty() { notes } else { wrapped(&(notes.join(". ") + "."), width) }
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

/// Breaks text at its spaces into lines of at most `width` characters.
pub(super) fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| line.len() + word.len() < width) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}
