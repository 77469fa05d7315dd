//! The keys of a book's file. All of them are checked before any puzzle is made.

use anyhow::Result;
use pencilmark::print::{Chapter, Design, FontFile, Fonts, Interior};

use super::kinds::KINDS;
use super::source::Source;
use super::table::{BookFile, Field};
use crate::verbs::print::fonts;
use crate::verbs::print::options::Options;

const KEYS: &str = "title, subtitle, author, copyright, introduction, language, paper, margins, \
    per_page, solutions_per_page, solutions, hints, large_print, right_to_left, color, bookmarks, \
    font, bold_font, fallback_fonts, words, kinds, phrases, chapter";

/// A book whose chapters are still empty.
#[derive(Default)]
pub(super) struct Plan<'a> {
    pub(super) interior: Interior,
    /// For each chapter.
    pub(super) sources: Vec<Vec<Source<'a>>>,
    /// The files that are named for worked examples, by the title of the kind.
    pub(super) examples: Vec<(&'static str, Source<'a>)>,
    pub(super) has_hints: bool,
    pub(super) fonts: Fonts,
}

impl<'a> Plan<'a> {
    /// A flag of the command wins over its key in the file.
    pub(super) fn read(file: &'a BookFile, options: &Options) -> Result<Self> {
        let (mut plan, table) = (Self::default(), file.table()?);
        let (mut regular, mut bold) = (None, None);
        for field in table.fields {
            let Interior { design, words, .. } = &mut plan.interior;
            match field.key.as_str() {
                "title" => plan.interior.title = field.text()?,
                "subtitle" => plan.interior.subtitle = field.text()?,
                "author" => plan.interior.author = field.text()?,
                "copyright" => plan.interior.copyright = Some(field.text()?),
                "introduction" => plan.interior.introduction = field.text()?,
                "language" => plan.interior.language = field.text()?,
                "paper" => design.trim = field.parsed()?,
                "margins" => margins(design, &field)?,
                "per_page" => design.per_page = Some(per_page(&field)?),
                "solutions_per_page" => design.solutions_per_page = Some(per_page(&field)?),
                "solutions" => design.solutions = field.flag()?,
                "hints" => plan.has_hints = field.flag()?,
                "large_print" => design.large_print = field.flag()?,
                "right_to_left" => design.right_to_left = field.flag()?,
                "color" | "colour" => design.color = field.flag()?,
                "bookmarks" => design.bookmarks = field.flag()?,
                "font" => regular = Some(font(&field)?),
                "bold_font" => bold = Some((font(&field)?, field)),
                "fallback_fonts" => {
                    for item in field.each() {
                        plan.fonts.fall_back_on(font(&item)?, None);
                    }
                }
                "words" => {
                    for word in field.table()?.fields {
                        words
                            .set(&word.key, &word.text()?)
                            .map_err(|error| word.place.fault(error))?;
                    }
                }
                "phrases" => {
                    for it in field.table()?.fields {
                        words
                            .replace(&it.key, &it.text()?)
                            .map_err(|error| it.place.fault(error))?;
                    }
                }
                "kinds" => field.table()?.fields.iter().try_for_each(|kind| plan.kind(kind))?,
                "chapter" => field.each().iter().try_for_each(|it| plan.chapter(it, options))?,
                _ => return Err(field.unknown(KEYS)),
            }
        }
        match (regular, bold) {
            (Some(regular), bold) => plan.fonts.prefer(regular, bold.map(|it| it.0)),
            (None, Some((_, field))) => {
                return Err(field.fault("name the regular font too, as font"));
            }
            (None, None) => {}
        }
        plan.obey(options)?;
        if plan.interior.title.trim().is_empty() {
            return Err(table.place.fault(r#"the book has no title; start with title = "...""#));
        } else if plan.sources.is_empty() {
            return Err(table.place.fault("the book has no chapter; start each with [[chapter]]"));
        }
        Ok(plan)
    }

    fn obey(&mut self, options: &Options) -> Result<()> {
        let Interior { title, design, chapters, .. } = &mut self.interior;
        options.title.iter().for_each(|given| title.clone_from(given));
        design.trim = options.paper.unwrap_or(design.trim);
        design.solutions |= options.solutions;
        chapters.iter_mut().for_each(|it| it.per_page = options.per_page.or(it.per_page));
        if let Some(path) = &options.font {
            self.fonts.prefer(fonts::read(path)?, None);
        }
        Ok(())
    }

    fn kind(&mut self, named: &Field<'a>) -> Result<()> {
        let unknown = || named.unknown(&KINDS.map(|kind| kind.key).join(", "));
        let title = KINDS.iter().find(|kind| kind.key == named.key).ok_or_else(unknown)?.title;
        for field in named.table()?.fields {
            match field.key.as_str() {
                "example" => self.examples.push((title, Source::file(&field)?)),
                key @ ("name" | "rules" | "step" | "hint") => {
                    let set = self.interior.words.set_for(title, key, &field.text()?);
                    set.map_err(|error| field.place.fault(error))?;
                }
                _ => return Err(field.unknown("name, rules, step, hint, example")),
            }
        }
        Ok(())
    }

    fn chapter(&mut self, whole: &Field<'a>, options: &Options) -> Result<()> {
        let (mut chapter, mut sources) = (Chapter::new(""), Vec::new());
        for field in whole.table()?.fields {
            match field.key.as_str() {
                "title" => chapter.title = field.text()?,
                "introduction" => chapter.introduction = field.text()?,
                "per_page" => chapter.per_page = Some(per_page(&field)?),
                "files" => {
                    for item in field.each() {
                        sources.push(Source::file(&item)?);
                    }
                }
                "generate" => {
                    for item in field.each() {
                        sources.push(Source::order(&item, options)?);
                    }
                }
                _ => {
                    return Err(field.unknown(
                        "title, introduction, per_page, files, generate; the keys of the whole \
                         book go above the first table",
                    ));
                }
            }
        }
        if chapter.title.trim().is_empty() {
            return Err(whole.fault("it has no title"));
        } else if sources.is_empty() {
            return Err(whole.fault("it has no puzzles; give it files or generate"));
        }
        self.interior.chapters.push(chapter);
        self.sources.push(sources);
        Ok(())
    }
}

fn margins(design: &mut Design, table: &Field) -> Result<()> {
    for field in table.table()?.fields {
        match field.key.as_str() {
            "inside" => design.inside = Some(field.parsed()?),
            "outside" => design.outside = field.parsed()?,
            "top" => design.top = field.parsed()?,
            "bottom" => design.bottom = field.parsed()?,
            _ => return Err(field.unknown("inside, outside, top, bottom")),
        }
    }
    Ok(())
}

fn per_page(field: &Field) -> Result<usize> {
    Ok(field.number(1..=Design::MAX_PER_PAGE as u64)? as usize)
}

fn font(field: &Field) -> Result<FontFile> {
    fonts::read(&field.path()?).map_err(|error| field.fault(error))
}
