//! The whole book, in order.

use super::compositor::{Compositor, References};
use super::design::Design;
use super::matter::Interior;
use super::rules::kinds;
use crate::Malformed;
use crate::draw::picture::printable;
use crate::draw::press::Shortfall;
use crate::draw::print::fonts::Fonts;
use crate::draw::print::pages::{Binding, Pages};
use crate::draw::print::shaper::Shaper;
use crate::draw::trim::INCH;
use crate::ground::error::require;

/// The least room inside the margins, each way.
const LEAST_ROOM: f32 = 1.5 * INCH;

impl Interior {
    /// Sets the book. Its lines are broken by the widths of `fonts`.
    pub fn to_pages(&self, fonts: &Fonts) -> Result<Pages, Malformed> {
        require!(!self.chapters.is_empty(), "there is no puzzle to print");
        for chapter in &self.chapters {
            require!(!chapter.items.is_empty(), "the chapter {:?} has no puzzle", chapter.title);
        }
        let design = &self.design;
        let counts = self.chapters.iter().map(|chapter| chapter.per_page);
        for count in counts.chain([design.per_page, design.solutions_per_page]).flatten() {
            let most = Design::MAX_PER_PAGE;
            require!((1..=most).contains(&count), "a page holds from 1 to {most} puzzles");
        }

        let (mut shaper, kinds) = (Shaper::new(fonts, &self.language), kinds(self));
        let (mut gutter, mut known) = (design.gutter(0), References::default());
        // The contents and the gutter depend on the pages, and the pages on them, so the book is
        // set until they agree. That ends: the gutter only grows, and no page's number moves a line.
        loop {
            let mut pass = Compositor {
                book: self,
                design,
                shaper: &mut shaper,
                gutter,
                known: &known,
                found: References::default(),
                pages: Vec::new(),
                small_cells: Shortfall::default(),
                crowded: None,
                section: String::new(),
                y: 0.0,
            };
            let has_room = pass.measure().width.min(pass.bottom() - pass.top()) >= LEAST_ROOM;
            require!(
                has_room,
                "the margins leave no room on the page; make them narrower, or use larger paper"
            );
            pass.front_matter();
            pass.rules(&kinds);
            pass.chapters(&kinds);
            pass.hints();
            pass.solutions();
            pass.finish_leaf();

            let needed = design.gutter(pass.pages.len());
            if needed <= gutter && pass.found == known {
                return Ok(pass.into_pages());
            }
            (gutter, known) = (gutter.max(needed), pass.found);
        }
    }
}

impl Compositor<'_, '_> {
    fn into_pages(self) -> Pages {
        let Self { book, design, .. } = self;
        let mut small_type = Shortfall::default();
        for (number, page) in (1..).zip(&self.pages) {
            small_type.check(number, page.smallest_type(), design.least_type());
        }
        let remedy = "put fewer boards on a page, or use larger paper or smaller puzzles";
        let mut warnings = design.warnings(self.pages.len());
        warnings.extend(self.small_cells.of_cells(remedy));
        warnings.extend(small_type.of_type(design.least_type(), remedy));
        warnings.extend(self.crowded.map(|page| {
            format!(
                "page {page}: a caption is cut short; use shorter words, or fewer boards on a page"
            )
        }));
        let pages = Pages {
            pictures: self.pages,
            title: printable(&book.title),
            author: printable(&book.author),
            language: book.language.clone(),
            binding: Some(if design.right_to_left { Binding::Right } else { Binding::Left }),
            bookmarks: if design.bookmarks { self.found.headings } else { Vec::new() },
            warnings,
        };
        if design.color { pages } else { pages.in_one_ink() }
    }
}
