//! Where results and messages go.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use flate2::Compression;
use flate2::write::GzEncoder;
use pencilmark::Style;
use tempfile::NamedTempFile;

use crate::options::Output;

/// Writes a message to standard error. If that is closed there is no one to tell.
pub(crate) fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "pencilmark: {message}");
}

/// Standard output, or a file that appears only when it is whole.
pub(crate) enum Sink {
    Stdout(io::Stdout),
    Draft {
        draft: NamedTempFile,
        path: PathBuf,
    },
    /// Another sink, with what goes to it compressed.
    Gzip(Box<GzEncoder<Sink>>),
    /// A device or a pipe, which must be written to and not replaced.
    Special(File),
}

/// Other programs could not open text under these endings.
const BINARY_ENDINGS: [&str; 12] =
    ["png", "jpg", "jpeg", "zip", "bz2", "xz", "zst", "7z", "xls", "xlsx", "docx", "parquet"];

impl Output {
    /// The ending of the file's name in lower case, and whether `.gz` follows it.
    pub(crate) fn ending(&self) -> (String, bool) {
        let name = self.path.as_deref().and_then(Path::file_name).unwrap_or_default();
        let name = name.to_string_lossy().to_lowercase();
        let plain = name.strip_suffix(".gz");
        let ending = plain.unwrap_or(&name).rsplit_once('.').map_or("", |(_, ending)| ending);
        (ending.to_owned(), plain.is_some())
    }

    /// A sink for text, which is compressed if the name asks for that.
    pub(crate) fn open(&self) -> Result<Sink> {
        let (ending, is_packed) = self.ending();
        let name = self.path.as_deref().unwrap_or(Path::new("")).display();
        if ending == "pdf" || ending == "svg" {
            bail!(
                "{name}: only print makes pages; pipe the puzzles to `pencilmark print -o {name}`"
            );
        } else if BINARY_ENDINGS.contains(&&*ending) {
            bail!(
                "{name}: this command writes text, such as .txt, .csv or .json, and .gz of those"
            );
        }
        let sink = self.open_for_bytes()?;
        let packed = |sink| Sink::Gzip(Box::new(GzEncoder::new(sink, Compression::default())));
        Ok(if is_packed { packed(sink) } else { sink })
    }

    pub(crate) fn open_for_bytes(&self) -> Result<Sink> {
        match self.path.as_deref() {
            Some(path) if path != Path::new("-") => {
                Sink::for_file(path).with_context(|| format!("cannot write {}", path.display()))
            }
            _ => Ok(Sink::Stdout(io::stdout())),
        }
    }
}

impl Sink {
    fn for_file(path: &Path) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|found| !found.is_file()) {
            return File::options().write(true).open(path).map(Self::Special);
        }
        // Resolved, so that a link keeps pointing at the file and is not replaced by it.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let draft = tempfile::Builder::new()
            .prefix(".pencilmark-")
            .make_in(path.parent().unwrap_or(&path), |draft| File::create_new(draft))?;
        if let Some(existing) = existing {
            draft.as_file().set_permissions(existing.permissions())?;
        }
        Ok(Self::Draft { draft, path })
    }

    pub(crate) fn is_terminal(&self) -> bool {
        matches!(self, Self::Stdout(stdout) if stdout.is_terminal())
    }

    /// How boards are drawn here.
    pub(crate) fn style(&self) -> Style {
        let Self::Stdout(stdout) = self else { return Style::Ascii };
        match anstream::AutoStream::choice(stdout) {
            anstream::ColorChoice::Never if stdout.is_terminal() => Style::Unicode,
            anstream::ColorChoice::Never => Style::Ascii,
            _ => Style::Color,
        }
    }

    /// Puts the file in place. A sink that is dropped instead leaves nothing behind.
    pub(crate) fn finish(mut self) -> Result<()> {
        self.flush()?;
        match self {
            Self::Gzip(packed) => packed.finish()?.finish(),
            Self::Draft { draft, path } => {
                let placed = draft.persist(&path).map(drop);
                placed.with_context(|| format!("cannot write {}", path.display()))
            }
            _ => Ok(()),
        }
    }

    /// The file that [`finish`](Self::finish) would put in place.
    pub(crate) fn target(&self) -> Option<&Path> {
        match self {
            Self::Gzip(packed) => packed.get_ref().target(),
            Self::Draft { path, .. } => Some(path),
            _ => None,
        }
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Stdout(stdout) => stdout,
            Self::Draft { draft, .. } => draft,
            Self::Gzip(packed) => packed,
            Self::Special(file) => file,
        }
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer().write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        // Each flush would end a compressed block, and make the bytes depend on the batches.
        if matches!(self, Self::Gzip(_)) { Ok(()) } else { self.writer().flush() }
    }
}
