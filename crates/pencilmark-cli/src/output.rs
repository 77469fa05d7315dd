//! Where results and messages go.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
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
    /// A device or a pipe, which must be written to and not replaced.
    Special(File),
}

impl Output {
    pub(crate) fn open(&self) -> Result<Sink> {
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
        if let Self::Draft { draft, path } = self {
            draft.persist(&path).with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Stdout(stdout) => stdout,
            Self::Draft { draft, .. } => draft,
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
        self.writer().flush()
    }
}
