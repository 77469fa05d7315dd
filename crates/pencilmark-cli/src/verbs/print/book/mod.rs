//! `print --book`: from a book's file to its interior.

mod examples;
mod kinds;
mod plan;
mod shelf;
mod source;
mod table;

use std::path::Path;

use anyhow::{Context, Result};

use super::fonts;
use super::options::Options;
use super::target::Target;
use crate::tally::Exit;

pub(super) fn print(options: &Options, path: &Path, target: &Target) -> Result<Exit> {
    let file = table::BookFile::read(path)?;
    let mut plan = plan::Plan::read(&file, options)?;
    // The lines are broken by the widths of the fonts that they will be set in.
    fonts::cover(&mut plan.fonts, file.characters());

    let mut shelf = shelf::Shelf::new(options, plan.has_hints);
    for (chapter, sources) in plan.interior.chapters.iter_mut().zip(&plan.sources) {
        chapter.items = shelf.chapter(sources)?;
    }
    plan.interior.examples = examples::for_each_kind(&shelf, &plan.examples)?;
    drop(shelf);

    let pages = plan.interior.to_pages(&plan.fonts).context(path.display().to_string())?;
    target.save(pages, plan.fonts)?;
    Ok(Exit::Success)
}
