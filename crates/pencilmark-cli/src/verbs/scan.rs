//! `scan -o check.png`: what was read, drawn over the picture.

use std::io::{self, Write};

use anyhow::{Context, Result, bail};
use pencilmark::Style;
use pencilmark::ask::Answer;
use pencilmark::scan::Picture;

use crate::input::Source;
use crate::options::Common;
use crate::tally::Exit;
use crate::task::Task;
use crate::{remedy, show};

pub(super) fn draw(common: &Common, task: &Task) -> Result<Exit> {
    let Ok([source]) = <[Source; 1]>::try_from(common.input.sources()) else {
        bail!("a PNG shows the reading of one picture, so give just one");
    };
    let mut reading = common.input.reading.clone();
    let name = reading.name.insert(source.name()).clone();
    let picture = Picture::read(source.open()?).context(name)?;
    let record = reading.picture(&picture).map_err(remedy::refusal)?;
    if let Answer::Scanned(scanned) = task.verb.answer(&record, &task.solver)? {
        let mut sink = common.output.open_for_bytes()?;
        sink.write_all(&scanned.scan.to_png(&picture)?)?;
        sink.finish()?;
        io::stdout().write_all(show::scan::text(&scanned, Style::Ascii).as_bytes())?;
    }
    Ok(Exit::Success)
}
