//! Finished pages, whatever laid them out.

use std::collections::BTreeSet;

use super::fonts::Fonts;
use crate::draw::picture::{Picture, Shape};
use crate::draw::svg;
use crate::{Book, Drawing, Malformed};

/// Pages that are ready to be written as PDF, SVG or PNG.
#[derive(Clone, Debug, Default)]
pub struct Pages {
    pub(super) pictures: Vec<Picture>,
    pub(super) title: String,
    pub(super) author: String,
    pub(super) language: String,
    pub(super) binding: Option<Binding>,
    pub(super) bookmarks: Vec<Heading>,
    pub(super) warnings: Vec<String>,
}

/// The side of the first page that is bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Binding {
    Left,
    Right,
}

/// An entry of the contents, and a bookmark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Heading {
    pub(super) title: String,
    /// From 1.
    pub(super) page: usize,
    pub(super) parts: Vec<Heading>,
}

impl Pages {
    /// What a press or a player would find wrong with the pages, each with what to change.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Every character on the pages, for [`Fonts::lacking`].
    pub fn characters(&self) -> BTreeSet<char> {
        let mut characters = BTreeSet::new();
        for shape in self.pictures.iter().flat_map(|picture| &picture.shapes) {
            if let Shape::Text { text, .. } = shape {
                characters.extend(text.chars());
            }
        }
        characters
    }

    /// In black and grey alone.
    #[must_use]
    pub fn in_one_ink(mut self) -> Self {
        self.pictures.iter_mut().for_each(|picture| picture.tint(0, None));
        self
    }

    /// Adds other pages after these.
    pub fn append(&mut self, other: Self) {
        self.pictures.extend(other.pictures);
    }

    /// Each page on its own.
    pub fn split(self) -> Vec<Self> {
        let Self { pictures, title, language, .. } = self;
        let single = |picture| Self {
            pictures: vec![picture],
            title: title.clone(),
            language: language.clone(),
            ..Self::default()
        };
        pictures.into_iter().map(single).collect()
    }

    /// One picture with the pages below one another, at their own size or `width` pixels wide.
    /// Its text is set by the viewer, in the viewer's fonts.
    pub fn to_svg(&self, width: Option<u32>) -> String {
        svg::write(&self.pictures, &self.title, width)
    }

    pub(super) fn require_glyphs(&self, fonts: &Fonts) -> Result<(), Malformed> {
        match fonts.lacking(self.characters()).first() {
            Some(c) => Err(Malformed(format!("the font has no {c:?}: name a font that has it"))),
            None => Ok(()),
        }
    }
}

impl From<&Book> for Pages {
    fn from(book: &Book) -> Self {
        let (pictures, warnings) = book.pages();
        Self { pictures, warnings, title: book.title.clone(), ..Self::default() }
    }
}

/// One page that is just large enough for the board.
impl From<&Drawing> for Pages {
    fn from(drawing: &Drawing) -> Self {
        let title = drawing.layout.title.to_owned();
        Self { pictures: vec![drawing.picture()], title, ..Self::default() }
    }
}
