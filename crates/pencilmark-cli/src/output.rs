//! Where results and messages go.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use flate2::Compression;
use flate2::write::GzEncoder;
use pencilmark::Style;

use crate::interrupt::Delay;
use crate::options::Output;
use crate::temporary::Temporary;

/// Writes a message to standard error. If that is closed there is no one to tell.
pub(crate) fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "pencilmark: {message}");
}

/// Standard output, or a file that appears only when it is whole. An interrupt never cuts one
/// `write_all` short, so write whole results.
pub(crate) enum Sink {
    Stdout(io::Stdout),
    Temporary(Temporary, File),
    /// Another sink, with what goes to it compressed.
    Gzip(Box<GzEncoder<Sink>>),
    /// A device, a pipe or an open descriptor, which must be written to and not replaced.
    Special(File),
}

/// The endings of binary formats, which no verb writes.
const BINARY_ENDINGS: [&str; 11] =
    ["jpg", "jpeg", "zip", "bz2", "xz", "zst", "7z", "xls", "xlsx", "docx", "parquet"];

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
        let (ending, is_compressed) = self.ending();
        let name = self.path.as_deref().unwrap_or(Path::new("")).display();
        if ["pdf", "svg", "png"].contains(&&*ending) {
            bail!(
                "{name}: only print makes pages; pipe the puzzles to `pencilmark print -o {name}`"
            );
        } else if BINARY_ENDINGS.contains(&&*ending) {
            bail!(
                "{name}: this command writes text, such as .txt, .csv or .json, and .gz of those"
            );
        }
        let sink = self.open_for_bytes()?;
        let gzip = |sink| Sink::Gzip(Box::new(GzEncoder::new(sink, Compression::default())));
        Ok(if is_compressed { gzip(sink) } else { sink })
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
        let links = chain_of_links(&std::path::absolute(path)?);
        #[cfg(unix)]
        if let Some(descriptor) = links.iter().find_map(|link| open_descriptor(link)) {
            return descriptor.map(Self::Special);
        }
        // Renaming needs no right to the file itself, so ask for that as the shell's `>` does.
        let permissions = match File::options().write(true).open(path) {
            Ok(file) if !file.metadata()?.is_file() => return Ok(Self::Special(file)),
            Ok(file) => Some(file.metadata()?.permissions()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        // The end of the chain, so that a link keeps pointing at the file and is not replaced.
        let (temporary, file) = Temporary::create(links[links.len() - 1].clone())?;
        permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
        Ok(Self::Temporary(temporary, file))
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
    pub(crate) fn finish(self) -> Result<()> {
        Temporary::publish(self.close()?.as_slice())
    }

    /// Ends the writing, and gives the temporary file that is still to be published.
    pub(crate) fn close(mut self) -> io::Result<Option<Temporary>> {
        self.flush()?;
        match self {
            Self::Gzip(encoder) => encoder.finish()?.close(),
            Self::Temporary(temporary, _) => Ok(Some(temporary)),
            Self::Stdout(_) | Self::Special(_) => Ok(None),
        }
    }

    /// The file that [`finish`](Self::finish) would put in place.
    pub(crate) fn target(&self) -> Option<&Path> {
        match self {
            Self::Gzip(encoder) => encoder.get_ref().target(),
            Self::Temporary(temporary, _) => Some(temporary.target()),
            _ => None,
        }
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Stdout(stdout) => stdout,
            Self::Gzip(encoder) => encoder,
            Self::Temporary(_, file) | Self::Special(file) => file,
        }
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        let _delay = Delay::new();
        self.writer().write_all(bytes).map_err(|error| match self.target() {
            Some(path) => io::Error::other(format!("cannot write {}: {error}", path.display())),
            None => error,
        })
    }

    fn flush(&mut self) -> io::Result<()> {
        // Each flush would end a compressed block, and make the bytes depend on the batches.
        if matches!(self, Self::Gzip(_)) { Ok(()) } else { self.writer().flush() }
    }
}

/// The path, what it links to, what that links to, and so on.
fn chain_of_links(path: &Path) -> Vec<PathBuf> {
    /// Links may form a loop. Linux gives up after as many.
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS + 1).collect()
}

/// The descriptor that a path such as `/dev/fd/1` names. It may be open on a file that already
/// holds other output.
#[cfg(unix)]
fn open_descriptor(path: &Path) -> Option<io::Result<File>> {
    use std::os::fd::AsFd;

    let is_descriptor =
        fs::canonicalize(path.parent()?).ok()? == fs::canonicalize("/dev/fd").ok()?;
    // A duplicate shares its offset with the shell, so later output lands after this.
    is_descriptor.then(|| match path.file_name().and_then(|name| name.to_str()) {
        Some("1") => io::stdout().as_fd().try_clone_to_owned().map(File::from),
        Some("2") => io::stderr().as_fd().try_clone_to_owned().map(File::from),
        _ => File::options().append(true).open(path),
    })
}
