//! From the INPUT arguments to batches of puzzles.

use std::fs::{self, File};
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Context, Result, anyhow, ensure};
use pencilmark::ask::Reading;
use pencilmark::format::{
    self, Answers, Batch, ENDINGS, Format, PICTURE_ENDINGS, ReadOptions, Reader,
};

use crate::options::Input;
use crate::output::complain;
use crate::show::scan::doubts;

/// One place that puzzles come from.
pub(crate) enum Source {
    Stdin,
    File(PathBuf),
    Argument(String),
    /// An argument that leads nowhere. The other sources are still read.
    Missing(anyhow::Error),
}

impl Source {
    pub(crate) fn name(&self) -> String {
        match self {
            Self::Stdin => "standard input".to_owned(),
            Self::File(path) => path.display().to_string(),
            Self::Argument(_) | Self::Missing(_) => "argument".to_owned(),
        }
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            _ => None,
        }
    }

    /// How many bytes it holds, if that is known.
    fn length(&self) -> Option<u64> {
        match self {
            Self::Stdin => None,
            Self::File(path) => fs::metadata(path).ok().filter(|m| m.is_file()).map(|m| m.len()),
            Self::Argument(text) => Some(text.len() as u64),
            Self::Missing(_) => Some(0),
        }
    }

    pub(crate) fn open(self) -> Result<Box<dyn Read + Send>> {
        Ok(match self {
            Self::Stdin => Box::new(io::stdin()),
            Self::File(path) => Box::new(File::open(&path).context(path.display().to_string())?),
            Self::Argument(text) => Box::new(Cursor::new(text)),
            Self::Missing(error) => return Err(error),
        })
    }
}

impl Input {
    /// The sources that the arguments name, with directories opened out.
    pub(crate) fn sources(&self) -> Vec<Source> {
        if let Some(text) = self.unquoted_numbers() {
            return vec![Source::Argument(text)];
        }
        let mut sources = Vec::new();
        for argument in &self.inputs {
            match fs::metadata(argument) {
                _ if argument == Path::new("-") => sources.push(Source::Stdin),
                Ok(found) if found.is_dir() => match puzzle_files(argument, self.endings()) {
                    Ok(files) => sources.extend(files.into_iter().map(Source::File)),
                    Err(error) => sources.push(Source::Missing(error)),
                },
                Ok(_) => sources.push(Source::File(argument.clone())),
                Err(error) => sources.push(match argument.to_str() {
                    Some(text) if is_puzzle_text(text) => Source::Argument(text.to_owned()),
                    _ => Source::Missing(anyhow!("{}: {error}", argument.display())),
                }),
            }
        }
        if self.inputs.is_empty() { vec![Source::Stdin] } else { sources }
    }

    fn endings(&self) -> &'static [&'static str] {
        if self.is_scanned { PICTURE_ENDINGS } else { ENDINGS }
    }

    /// The arguments as one, if they are a clue string that the shell has cut up.
    fn unquoted_numbers(&self) -> Option<String> {
        let words: Vec<&str> = self.inputs.iter().map(|it| it.to_str()).collect::<Option<_>>()?;
        let is_clue = |word: &&str| word.len() <= 2 && word.parse::<u8>().is_ok();
        let are_files = self.inputs.iter().all(|path| path.exists());
        (words.len() > 1 && words.iter().all(is_clue) && !are_files).then(|| words.join(" "))
    }
}

/// The puzzle files in a directory and below it, sorted.
fn puzzle_files(directory: &Path, endings: &[&str]) -> Result<Vec<PathBuf>> {
    let is_shown = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        entry.depth() == 0
            || ![".", "readme", "license"].iter().any(|start| name.starts_with(start))
    };
    let mut files = Vec::new();
    for entry in
        walkdir::WalkDir::new(directory).sort_by_file_name().into_iter().filter_entry(is_shown)
    {
        let path = entry?.into_path();
        let ending = path.extension().map(|ending| ending.to_string_lossy().to_lowercase());
        if path.is_file()
            && ending.map_or_else(|| starts_with_puzzle(&path), |e| endings.contains(&&*e))
        {
            files.push(path);
        }
    }
    ensure!(!files.is_empty(), "{}: no puzzle file in this directory", directory.display());
    Ok(files)
}

fn starts_with_puzzle(path: &Path) -> bool {
    let first = File::open(path).map(|file| Reader::new(file, ReadOptions::default()).next());
    matches!(first, Ok(Some(Ok(_))))
}

/// Whether an argument that names no file is a puzzle, even a damaged one, and not a mistyped path.
fn is_puzzle_text(text: &str) -> bool {
    let cells =
        text.chars().filter(|&c| c.is_ascii_digit() || c.is_whitespace() || c == '.').count();
    cells * 4 >= text.chars().count() * 3
        || text.contains(['\n', '{', '?', ':'])
        || format::read(text).iter().any(Result::is_ok)
}

/// The contents of the file that an option names, or else the option's own text.
pub(crate) fn file_or_text(argument: &str) -> Result<Answers> {
    let source: Box<dyn Read> = match File::open(argument) {
        _ if argument == "-" => Box::new(io::stdin()),
        Ok(file) => Box::new(file),
        Err(error) if looks_like_path(argument) => return Err(anyhow!("{argument}: {error}")),
        Err(_) => Box::new(argument.as_bytes()),
    };
    Answers::read(source).context(argument.to_owned())
}

fn looks_like_path(text: &str) -> bool {
    let ending = Path::new(text).extension().and_then(|ending| ending.to_str());
    ending.is_some_and(|ending| ENDINGS.contains(&ending))
}

/// Counts the bytes that pass, for the progress bar.
struct Counted(Box<dyn Read + Send>, Arc<AtomicU64>);

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        self.1.fetch_add(count as u64, Ordering::Relaxed);
        Ok(count)
    }
}

fn take(reader: &mut Reader<Counted>, most: usize, has_lines: bool) -> Option<Batch> {
    match has_lines {
        true => reader.next().map(|record| Batch::Records(vec![record])),
        false => reader.next_batch(most),
    }
}

/// The puzzles of all the sources, one source after another.
pub(crate) struct Feed {
    options: ReadOptions,
    reading: Reading,
    /// Whether every record must know its line, which bare 9x9 lines in a batch do not.
    has_lines: bool,
    sources: std::vec::IntoIter<Source>,
    reader: Option<Reader<Counted>>,
    name: String,
    bytes_read: Arc<AtomicU64>,
    length: Option<u64>,
}

impl Feed {
    pub(crate) fn new(input: &Input) -> Self {
        Self::from_sources(input, input.sources())
    }

    pub(crate) fn from_sources(input: &Input, sources: Vec<Source>) -> Self {
        Self {
            options: input.reading.options(),
            reading: input.reading.clone(),
            has_lines: false,
            length: sources.iter().map(Source::length).sum(),
            sources: sources.into_iter(),
            reader: None,
            name: String::new(),
            bytes_read: Arc::default(),
        }
    }

    /// Hands out one record at a time, each with its line.
    pub(crate) fn with_lines(self) -> Self {
        Self { has_lines: true, ..self }
    }

    /// Up to `most` records, or why a whole source could not be read.
    pub(crate) fn next_batch(&mut self, most: usize) -> Option<Result<Batch>> {
        let batch = match self.reader.as_mut().and_then(|it| take(it, most, self.has_lines)) {
            Some(batch) => Ok(batch),
            None => {
                let source = self.sources.next()?;
                self.start(source, most)
            }
        };
        Some(batch.map(|batch| self.under_convention(batch)))
    }

    fn start(&mut self, source: Source, most: usize) -> Result<Batch> {
        let name = source.name();
        (self.reader, self.name) = (None, name.clone());
        let lack = match &source {
            Source::Argument(text) => format!(
                "{text:?} is no file and no puzzle; a Sudoku has 16, 36, 81 or 256 cells, and a \
                 clue string has 4N numbers with spaces between them"
            ),
            _ => format!("{name}: no puzzle found"),
        };
        let bytes = Counted(source.open()?, Arc::clone(&self.bytes_read));
        let reader = self.reader.insert(Reader::new(bytes, self.options.clone().with_name(&name)));
        take(reader, most, self.has_lines).context(lack)
    }

    fn under_convention(&self, mut batch: Batch) -> Batch {
        if let Batch::Records(records) = &mut batch {
            for record in records.iter_mut().flatten() {
                self.reading.apply(record);
                if let Some(doubts) = record.scan().and_then(doubts) {
                    complain(format_args!("{}: {doubts}", self.name));
                }
            }
        }
        batch
    }

    /// Says whether the sources that are still to be opened may be read without their ids.
    pub(crate) fn set_ids_optional(&mut self, optional: bool) {
        self.options = std::mem::take(&mut self.options).with_ids_optional(optional);
    }

    /// The name of the source that the last batch came from.
    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// The format of the source that the last batch came from.
    pub(crate) fn format(&self) -> Option<Format> {
        self.reader.as_ref()?.format()
    }

    /// The share of the input that has been read, if its length is known.
    pub(crate) fn share_read(&self) -> Option<f64> {
        self.length
            .map(|length| self.bytes_read.load(Ordering::Relaxed) as f64 / length.max(1) as f64)
    }
}
