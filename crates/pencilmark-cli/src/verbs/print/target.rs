//! The files that pages go to. A set of them is written whole or not at all.

use std::io::Write;
use std::num::NonZeroU32;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use pencilmark::print::{Fonts, Pages};

use super::fonts;
use super::options::Options;
use crate::options::Output;
use crate::output::complain;
use crate::pipeline;
use crate::temporary::Temporary;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Medium {
    Pdf,
    Svg,
    Png,
}

pub(super) struct Target {
    path: Option<PathBuf>,
    pub(super) medium: Medium,
    /// Whether the name has a place for the number of each page.
    pub(super) is_set: bool,
    width: Option<u32>,
    threads: usize,
}

impl Target {
    pub(super) fn new(options: &Options) -> Result<Self> {
        let path = options.output.path.clone().filter(|path| path.as_os_str() != "-");
        let medium = match &path {
            None => Medium::Svg,
            Some(path) => {
                match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
                    Some("pdf") => Medium::Pdf,
                    Some("svg") => Medium::Svg,
                    Some("png") => Medium::Png,
                    _ => bail!(
                        "{}: the name after -o must end in .pdf, .svg or .png",
                        path.display()
                    ),
                }
            }
        };
        let width = options.width.map(NonZeroU32::get);
        ensure!(width.is_none() || medium != Medium::Pdf, "--width is for a PNG or an SVG");
        let has_place =
            path.as_ref().and_then(|path| path.to_str()).is_some_and(|it| it.contains("{}"));
        let is_set = has_place && (options.bare || medium != Medium::Pdf);
        Ok(Self { path, medium, is_set, width, threads: options.engine.threads() })
    }

    /// Writes all the pages, and then their warnings.
    pub(super) fn save(&self, pages: Pages, mut fonts: Fonts) -> Result<()> {
        if self.medium != Medium::Svg {
            fonts::cover(&mut fonts, pages.characters());
            fonts::require(&fonts, pages.characters())?;
        }
        let warnings = pages.warnings().to_vec();
        let mut files =
            if self.is_set || self.medium == Medium::Png { pages.split() } else { vec![pages] }
                .into_iter()
                .zip(1..);
        let count = files.size_hint().0;
        ensure!(
            self.is_set || count == 1,
            "a PNG holds one page, and there are {count}; put {{}} in its name"
        );
        let mut temporaries = Vec::new();
        let work = |(pages, number)| (1, (number, self.encode(&pages, &fonts)));
        pipeline::run(
            self.threads.min(count),
            |_| files.next(),
            work,
            |(number, bytes)| {
                temporaries.extend(self.write(number, &bytes?)?);
                Ok(())
            },
        )?;
        Temporary::publish(&temporaries)?;
        warnings.iter().for_each(|warning| complain(format_args!("warning: {warning}")));
        Ok(())
    }

    pub(super) fn encode(&self, pages: &Pages, fonts: &Fonts) -> Result<Vec<u8>> {
        Ok(match self.medium {
            Medium::Pdf => pages.to_pdf(fonts)?,
            Medium::Svg => pages.to_svg(self.width).into_bytes(),
            Medium::Png => pages.to_png(fonts, self.width)?,
        })
    }

    /// Writes the file with this number, which is then still to be published.
    pub(super) fn write(&self, number: usize, bytes: &[u8]) -> Result<Option<Temporary>> {
        let numbered = |path: &PathBuf| match self.is_set {
            true => path.to_string_lossy().replace("{}", &format!("{number:03}")).into(),
            false => path.clone(),
        };
        let mut sink = Output { path: self.path.as_ref().map(numbered) }.open_for_bytes()?;
        sink.write_all(bytes)?;
        Ok(sink.close()?)
    }
}
