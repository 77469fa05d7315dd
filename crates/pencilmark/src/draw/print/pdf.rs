//! Pages as a PDF document.

use pdf_writer::types::{Direction, PageLayout};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, TextStr};

use super::deflate::Deflater;
use super::embed::Embedded;
use super::fonts::{FontFile, Fonts};
use super::pages::{Binding, Heading, Pages};
use super::paint::{Painter, font_name};
use super::shaper::Shaper;
use crate::draw::picture::rounded;
use crate::ground::error::require;
use crate::{Book, Malformed};

impl Book {
    /// The book as a PDF with its fonts embedded.
    ///
    /// The font is Noto Sans, which has Latin, Greek and Cyrillic. A title in another script
    /// needs the contents of a TrueType or OpenType file in `font`, which then serves throughout.
    pub fn to_pdf(&self, font: Option<&[u8]>) -> Result<Vec<u8>, Malformed> {
        let mut fonts = Fonts::new();
        if let Some(data) = font {
            fonts.prefer(FontFile::new(data.to_vec(), 0)?, None);
        }
        Pages::from(self).to_pdf(&fonts)
    }
}

impl Pages {
    /// A PDF that embeds the glyphs that it uses. It is refused if the fonts lack one.
    pub fn to_pdf(&self, fonts: &Fonts) -> Result<Vec<u8>, Malformed> {
        require!(!self.pictures.is_empty(), "there is no puzzle to print");
        self.require_glyphs(fonts)?;
        let mut painter = Painter {
            shaper: Shaper::new(fonts, &self.language),
            fonts: fonts.files.iter().map(|(file, _)| Embedded::new(file)).collect(),
        };
        let (mut pdf, mut next, mut deflater) = (Pdf::new(), Ref::new(1), Deflater::new());
        let (tree, resources) = (next.bump(), next.bump());
        let ids: Vec<Ref> = self.pictures.iter().map(|_| next.bump()).collect();
        for (picture, &id) in self.pictures.iter().zip(&ids) {
            let contents = next.bump();
            let size = Rect::new(0.0, 0.0, rounded(picture.width), rounded(picture.height));
            let mut page = pdf.page(id);
            page.parent(tree).contents(contents).media_box(size).trim_box(size);
            page.pair(Name(b"Resources"), resources);
            page.finish();
            pdf.stream(contents, &deflater.deflate(&painter.paint(picture)))
                .filter(Filter::FlateDecode);
        }
        pdf.pages(tree).count(ids.len() as i32).kids(ids.iter().copied());

        let mut used = Vec::new();
        for (number, font) in painter.fonts.iter().enumerate().filter(|(_, font)| font.is_used()) {
            let id = next.bump();
            font.write(&mut pdf, id, &mut next)?;
            used.push((font_name(number), id));
        }
        let names = used.iter().map(|(name, id)| (Name(name.as_bytes()), *id));
        pdf.indirect(resources).dict().insert(Name(b"Font")).dict().pairs(names);
        self.describe(&mut pdf, tree, &ids, &mut next);
        Ok(pdf.finish())
    }

    /// What a viewer shows beside the pages.
    fn describe(&self, pdf: &mut Pdf, tree: Ref, pages: &[Ref], next: &mut Ref) {
        let mut about = pdf.document_info(next.bump());
        about.title(TextStr(&self.title)).producer(TextStr("Pencilmark"));
        if !self.author.is_empty() {
            about.author(TextStr(&self.author));
        }
        about.finish();

        let outline = next.bump();
        let ends = bookmarks(pdf, &self.bookmarks, outline, pages, next);
        let mut catalog = pdf.catalog(next.bump());
        catalog.pages(tree);
        if !self.language.is_empty() {
            catalog.lang(TextStr(&self.language));
        }
        if let Some(binding) = self.binding {
            let way = if binding == Binding::Left { Direction::L2R } else { Direction::R2L };
            catalog.page_layout(PageLayout::TwoPageRight).viewer_preferences().direction(way);
        }
        if let Some((first, last)) = ends {
            catalog.outlines(outline);
            catalog.finish();
            pdf.outline(outline).first(first).last(last).count(self.bookmarks.len() as i32);
        }
    }
}

/// Writes a list of bookmarks, and gives the first and the last.
fn bookmarks(
    pdf: &mut Pdf,
    headings: &[Heading],
    parent: Ref,
    pages: &[Ref],
    next: &mut Ref,
) -> Option<(Ref, Ref)> {
    let ids: Vec<Ref> = headings.iter().map(|_| next.bump()).collect();
    for (index, heading) in headings.iter().enumerate() {
        let parts = bookmarks(pdf, &heading.parts, ids[index], pages, next);
        let mut item = pdf.outline_item(ids[index]);
        item.parent(parent).title(TextStr(&heading.title));
        item.dest().page(pages[heading.page - 1]).fit();
        if let Some(&before) = ids[..index].last() {
            item.prev(before);
        }
        if let Some(&after) = ids.get(index + 1) {
            item.next(after);
        }
        if let Some((first, last)) = parts {
            // A count below zero starts them folded.
            item.first(first).last(last).count(-(heading.parts.len() as i32));
        }
    }
    Some((*ids.first()?, *ids.last()?))
}
