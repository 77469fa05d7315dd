//! Reading the programs' files, and writing their rows.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// Far more than any of the programs' files.
const MOST_BYTES: u64 = 1 << 20;

pub(super) fn read_file(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes));
    let length = read.with_context(|| path.display().to_string())?;
    ensure!(length as u64 <= MOST_BYTES, "{}: this file is too large", path.display());
    Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned())
}

/// A line of cells with a space between them.
pub(super) fn spaced(cells: impl IntoIterator<Item = impl ToString>) -> String {
    cells.into_iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ") + "\n"
}
