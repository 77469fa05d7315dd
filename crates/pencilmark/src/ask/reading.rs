//! How the puzzles of a request are read.

use serde::Deserialize;

use crate::Kind;
use crate::format::{Format, ReadError, ReadOptions, Reader, Record};

/// How to read the input. By default everything is detected.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Reading {
    /// The input's format, where it should not be detected.
    #[cfg_attr(feature = "clap", arg(long, value_name = "FORMAT", ignore_case = true))]
    pub from: Option<Format>,
    /// The kind of puzzle, where it should not be detected.
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true))]
    pub kind: Option<Kind>,
    /// Hitori: if false, a cell may be shaded only where its number would repeat.
    #[cfg_attr(feature = "clap", arg(long = "no-spare-shading", action = clap::ArgAction::SetFalse))]
    #[cfg_attr(feature = "clap", arg(help = NO_SPARE_SHADING))]
    pub spare_shading: bool,
    /// Take each puzzle to have only the rules that were read, whatever its title, its other keys or
    /// its stored solution suggest.
    #[cfg_attr(feature = "clap", arg(long))]
    pub no_other_rules: bool,
    /// The file's name, for messages and for what its extension says.
    #[cfg_attr(feature = "clap", arg(skip))]
    pub name: Option<String>,
    /// Read no more than this many records of a file.
    #[cfg_attr(feature = "clap", arg(skip))]
    pub first: Option<usize>,
}

#[cfg(feature = "clap")]
const NO_SPARE_SHADING: &str = "Hitori: allow a shaded cell only where its number would repeat";

impl Default for Reading {
    fn default() -> Self {
        Self {
            from: None,
            kind: None,
            spare_shading: true,
            no_other_rules: false,
            name: None,
            first: None,
        }
    }
}

impl Reading {
    /// The record of a text that must hold exactly one.
    pub fn one(&self, text: &[u8]) -> Result<Record, ReadError> {
        Reader::new(text, self.options()).only().map(|record| self.applied(record))
    }

    /// The record of a picture that has been decoded already.
    #[cfg(feature = "scan")]
    pub fn picture(&self, picture: &crate::scan::Picture) -> Result<Record, ReadError> {
        self.options().scan(picture).map(|record| self.applied(record))
    }

    /// The records of a file.
    pub fn all(&self, file: &[u8]) -> impl Iterator<Item = Result<Record, ReadError>> {
        let records = Reader::new(file, self.options()).take(self.first.unwrap_or(usize::MAX));
        records.map(|record| record.map(|record| self.applied(record)))
    }

    /// The options for a [`Reader`] of your own. Pass its records through [`apply`](Self::apply).
    pub fn options(&self) -> ReadOptions {
        let options = ReadOptions::default()
            .with_format(self.from)
            .with_kind(self.kind)
            .with_no_other_rules(self.no_other_rules);
        self.name.as_deref().into_iter().fold(options, ReadOptions::with_name)
    }

    /// Applies the options that change a puzzle after it has been read.
    pub fn apply(&self, record: &mut Record) {
        if !self.spare_shading {
            record.puzzle = record.puzzle.clone().with_spare_shading(false);
        }
    }

    fn applied(&self, mut record: Record) -> Record {
        self.apply(&mut record);
        record
    }
}
