//! From a line of text to glyphs: its directions, then its fonts and scripts, then their shaping.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use rustybuzz::ttf_parser::GlyphId;
use rustybuzz::{BufferFlags, Direction, Face, Language, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;
use unicode_script::{Script, UnicodeScript};

use super::fonts::{Fonts, has, is_invisible};
use crate::draw::picture::{Anchor, Font, Point};

/// A line at size 1, from left to right.
#[derive(Default)]
pub(super) struct Shaped {
    pub(super) clusters: Vec<Cluster>,
    pub(super) width: f32,
}

/// The fewest characters that have glyphs of their own, such as a letter with its accents.
pub(super) struct Cluster {
    pub(super) text: String,
    /// Its place among the [`Fonts`].
    pub(super) font: usize,
    /// Each with its offset from the start of the line's baseline.
    pub(super) glyphs: Vec<(GlyphId, Point)>,
}

impl Shaped {
    /// Where the line starts, if it is anchored `at` a point.
    pub(super) fn origin(&self, at: Point, font: Font) -> Point {
        let before = match font.anchor {
            Anchor::Start => 0.0,
            Anchor::Middle => 0.5,
            Anchor::End => 1.0,
        };
        (at.0 - before * self.width * font.size, at.1)
    }
}

/// Characters of one direction, font and script.
struct Run {
    bytes: Range<usize>,
    font: usize,
    script: Option<Script>,
}

pub(super) struct Shaper<'a> {
    fonts: &'a Fonts,
    pub(super) faces: Vec<Face<'a>>,
    language: Option<Language>,
    /// Regular and bold. Nearly all the text of a book is the same few digits.
    known: [HashMap<String, Rc<Shaped>>; 2],
}

impl<'a> Shaper<'a> {
    pub(super) fn new(fonts: &'a Fonts, language: &str) -> Self {
        let faces = fonts.files.iter().map(|(file, _)| Face::from_face(file.face())).collect();
        Self { fonts, faces, language: language.parse().ok(), known: Default::default() }
    }

    pub(super) fn width(&mut self, text: &str, font: Font) -> f32 {
        self.shape(text, font.bold).width * font.size
    }

    pub(super) fn shape(&mut self, text: &str, bold: bool) -> Rc<Shaped> {
        if let Some(shaped) = self.known[usize::from(bold)].get(text) {
            return Rc::clone(shaped);
        }
        let mut shaped = Shaped::default();
        if !text.is_empty() {
            let (levels, stretches) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
            for bytes in stretches {
                let is_leftward = levels[bytes.start].is_rtl();
                let mut runs = self.runs(text, bytes, bold);
                if is_leftward {
                    runs.reverse();
                }
                for run in runs {
                    self.append(&mut shaped, &text[run.bytes], run.font, is_leftward);
                }
            }
        }
        let shaped = Rc::new(shaped);
        self.known[usize::from(bold)].insert(text.to_owned(), Rc::clone(&shaped));
        shaped
    }

    fn runs(&self, text: &str, bytes: Range<usize>, bold: bool) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for (offset, c) in text[bytes.clone()].char_indices() {
            let bytes = bytes.start + offset..bytes.start + offset + c.len_utf8();
            let script =
                Some(c.script()).filter(|it| !matches!(it, Script::Common | Script::Inherited));
            let serves =
                |font: &usize| (bold || !self.fonts.files[*font].1) && has(&self.faces[*font], c);
            // An accent stays with its letter, and a space with its word.
            let clings = c.script() == Script::Inherited || c == ' ';
            let before = runs.last().map(|run| run.font);
            let font = (before.filter(|font| is_invisible(c) || clings && serves(font)))
                .or_else(|| (0..self.faces.len()).find(serves))
                .unwrap_or(0);
            match runs.last_mut() {
                Some(run)
                    if run.font == font && run.script.zip(script).is_none_or(|(a, b)| a == b) =>
                {
                    (run.bytes.end, run.script) = (bytes.end, run.script.or(script));
                }
                _ => runs.push(Run { bytes, font, script }),
            }
        }
        runs
    }

    fn append(&self, line: &mut Shaped, text: &str, font: usize, is_leftward: bool) {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(if is_leftward {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        self.language.iter().for_each(|language| buffer.set_language(language.clone()));
        let shaped = rustybuzz::shape(&self.faces[font], &[], buffer);

        let ems = |units: i32| units as f32 / self.faces[font].units_per_em() as f32;
        let mut starts: Vec<usize> =
            shaped.glyph_infos().iter().map(|it| it.cluster as usize).collect();
        starts.sort_unstable();
        let mut positions = shaped.glyph_positions().iter();
        for infos in shaped.glyph_infos().chunk_by(|a, b| a.cluster == b.cluster) {
            let start = infos[0].cluster as usize;
            let end = starts.get(starts.partition_point(|&other| other <= start));
            let text = text[start..*end.unwrap_or(&text.len())].replace(is_invisible, "");
            let mut glyphs = Vec::new();
            for (info, position) in infos.iter().zip(&mut positions) {
                let offset = (line.width + ems(position.x_offset), -ems(position.y_offset));
                glyphs.push((GlyphId(info.glyph_id as u16), offset));
                line.width += ems(position.x_advance);
            }
            line.clusters.push(Cluster { text, font, glyphs });
        }
    }
}
