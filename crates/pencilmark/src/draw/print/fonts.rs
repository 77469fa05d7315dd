//! The fonts that text is set in.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt;

use rustybuzz::ttf_parser::Face;

use crate::Malformed;
use crate::ground::error::require;

/// The contents of a TrueType or OpenType file.
#[derive(Clone)]
pub struct FontFile {
    pub(super) data: Cow<'static, [u8]>,
    pub(super) index: u32,
}

impl FontFile {
    /// `index` picks a font of a collection, and is otherwise 0.
    pub fn new(data: Vec<u8>, index: u32) -> Result<Self, Malformed> {
        let face = Face::parse(&data, index).map_err(unusable)?;
        require!(
            has_outlines(&face),
            "the font cannot be embedded: it has no TrueType or CFF outlines"
        );
        Ok(Self { data: data.into(), index })
    }

    /// How many of these characters a file has, or 0 if it cannot be embedded or forbids that.
    pub fn coverage(data: &[u8], index: u32, characters: &BTreeSet<char>) -> usize {
        use rustybuzz::ttf_parser::Permissions::Restricted;
        let may_serve = |face: &Face| has_outlines(face) && face.permissions() != Some(Restricted);
        let count = |face: Face| characters.iter().filter(|&&c| has(&face, c)).count();
        Face::parse(data, index).ok().filter(may_serve).map_or(0, count)
    }

    pub(super) fn face(&self) -> Face<'_> {
        Face::parse(&self.data, self.index).expect("it was parsed when it was made")
    }
}

impl fmt::Debug for FontFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FontFile").field("bytes", &self.data.len()).finish_non_exhaustive()
    }
}

/// Fonts in order of preference. Each character is set in the first that has it.
#[derive(Clone, Debug)]
pub struct Fonts {
    /// Each with whether it is bold. A bold font stands just before its regular one.
    pub(super) files: Vec<(FontFile, bool)>,
}

impl Default for Fonts {
    fn default() -> Self {
        Self::new()
    }
}

impl Fonts {
    /// Noto Sans, which has Latin, Greek and Cyrillic.
    pub fn new() -> Self {
        let file = |data: &'static [u8]| FontFile { data: data.into(), index: 0 };
        Self { files: vec![(file(notosans::BOLD_TTF), true), (file(notosans::REGULAR_TTF), false)] }
    }

    /// Adds a font before all others. With no bold one, the regular one serves for bold text too.
    pub fn prefer(&mut self, regular: FontFile, bold: Option<FontFile>) {
        self.files.splice(..0, family(regular, bold));
    }

    /// Adds a font for the characters that all others lack.
    pub fn fall_back_on(&mut self, regular: FontFile, bold: Option<FontFile>) {
        self.files.extend(family(regular, bold));
    }

    /// Those of the characters that need a glyph and have none.
    pub fn lacking(&self, characters: impl IntoIterator<Item = char>) -> BTreeSet<char> {
        let mut lacking: BTreeSet<char> = characters.into_iter().collect();
        for (file, _) in self.files.iter().filter(|(_, is_bold)| !is_bold) {
            let face = file.face();
            lacking.retain(|&c| !is_invisible(c) && !has(&face, c));
        }
        lacking
    }
}

fn family(regular: FontFile, bold: Option<FontFile>) -> impl Iterator<Item = (FontFile, bool)> {
    bold.map(|file| (file, true)).into_iter().chain([(regular, false)])
}

fn has_outlines(face: &Face) -> bool {
    face.tables().glyf.is_some() || face.tables().cff.is_some()
}

/// Glyph 0 is the box that stands for a missing one.
pub(super) fn has(face: &Face, character: char) -> bool {
    face.glyph_index(character).is_some_and(|glyph| glyph.0 != 0)
}

/// Whether it only steers the breaking, the joining, the direction or the form of other characters.
pub(super) fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}' | '\u{e0000}'..='\u{e0fff}')
}

pub(super) fn unusable(error: impl fmt::Display) -> Malformed {
    Malformed(format!("the font cannot be embedded: {error}"))
}
