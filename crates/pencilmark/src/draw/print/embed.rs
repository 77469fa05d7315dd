//! A font embedded in a PDF, cut down to the glyphs that the pages use.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use rustybuzz::ttf_parser::{Face, GlyphId, name_id};
use subsetter::GlyphRemapper;

use super::deflate::Deflater;
use super::fonts::{FontFile, unusable};
use crate::Malformed;

/// Says that the codes in the page are glyph numbers, with no encoding between.
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub(super) struct Embedded<'a> {
    file: &'a FontFile,
    face: Face<'a>,
    kept: GlyphRemapper,
    /// By the glyph's number in the subset, so that text can be searched and copied.
    characters: BTreeMap<u16, String>,
}

impl<'a> Embedded<'a> {
    pub(super) fn new(file: &'a FontFile) -> Self {
        Self { file, face: file.face(), kept: GlyphRemapper::new(), characters: BTreeMap::new() }
    }

    pub(super) fn is_used(&self) -> bool {
        !self.characters.is_empty()
    }

    /// The code that shows a glyph, and whether it reads back as `text`. It reads back as the first
    /// text that it was used for.
    pub(super) fn encode(&mut self, glyph: GlyphId, text: &str) -> ([u8; 2], bool) {
        let code = self.kept.remap(glyph.0);
        (code.to_be_bytes(), self.characters.entry(code).or_insert_with(|| text.to_owned()) == text)
    }

    /// In thousandths of the size, which is how PDF measures glyphs.
    fn scaled(&self, units: impl Into<f32>) -> f32 {
        units.into() * 1000.0 / f32::from(self.face.units_per_em())
    }

    pub(super) fn advance(&self, glyph: GlyphId) -> f32 {
        self.scaled(self.face.glyph_hor_advance(glyph).unwrap_or(0))
    }

    /// Writes the font as object `id`.
    pub(super) fn write(&self, pdf: &mut Pdf, id: Ref, next: &mut Ref) -> Result<(), Malformed> {
        let [glyphs, descriptor, program, characters] = [(); 4].map(|()| next.bump());
        // Six capitals tell this subset from the others.
        let letter = |place: u32| char::from(b'A' + (id.get() / 26_i32.pow(place) % 26) as u8);
        let name = format!("{}+{}", String::from_iter((0..6).rev().map(letter)), self.name());
        let name = Name(name.as_bytes());
        let is_true_type = self.face.tables().glyf.is_some();

        let mut font = pdf.type0_font(id);
        font.base_font(name).encoding_predefined(Name(b"Identity-H"));
        font.descendant_font(glyphs).to_unicode(characters);
        font.finish();

        let mut font = pdf.cid_font(glyphs);
        font.subtype(if is_true_type { CidFontType::Type2 } else { CidFontType::Type0 });
        font.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        if is_true_type {
            font.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        font.widths()
            .consecutive(0, self.kept.remapped_gids().map(|old| self.advance(GlyphId(old))));
        font.finish();

        let bounds = self.face.global_bounding_box();
        let [left, bottom, right, top] = [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max]
            .map(|units| self.scaled(units));
        let mut about = pdf.font_descriptor(descriptor);
        about.name(name).flags(FontFlags::SYMBOLIC).bbox(Rect::new(left, bottom, right, top));
        about.ascent(self.scaled(self.face.ascender())).descent(self.scaled(self.face.descender()));
        about.cap_height(self.scaled(self.face.capital_height().unwrap_or(self.face.ascender())));
        about.italic_angle(0.0).stem_v(90.0);
        if is_true_type {
            about.font_file2(program)
        } else {
            about.font_file3(program)
        };
        about.finish();

        let subset = subsetter::subset(&self.file.data, self.file.index, &self.kept);
        let subset = Deflater::new().deflate(&subset.map_err(unusable)?);
        let mut stream = pdf.stream(program, &subset);
        stream.filter(Filter::FlateDecode);
        if !is_true_type {
            stream.pair(Name(b"Subtype"), Name(b"OpenType"));
        }
        stream.finish();

        let mut map = UnicodeCmap::new(Name(b"Characters"), IDENTITY);
        for (&code, text) in self.characters.iter().filter(|(_, text)| !text.is_empty()) {
            map.pair_with_multiple(code, text.chars());
        }
        pdf.cmap(characters, &map.finish());
        Ok(())
    }

    fn name(&self) -> String {
        let mut names =
            self.face.names().into_iter().filter(|name| name.name_id == name_id::POST_SCRIPT_NAME);
        names.find_map(|name| name.to_string()).unwrap_or_else(|| "Font".to_owned())
    }
}
