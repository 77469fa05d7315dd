//! `convert`: the same puzzles in another format.

use std::borrow::Cow;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use crate::ask::error::{Error, refused};
#[cfg(feature = "clap")]
use crate::ask::spelling::one_of;
use crate::format::{Batch, Format, Record, Writer};
use crate::{Solver, Status, UnknownWord};

const VERDICTS: [Status; 4] = [Status::Unique, Status::Multiple, Status::None, Status::Unknown];

/// The options of `convert`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ConvertOptions {
    /// The format to write.
    #[cfg_attr(feature = "clap", arg(long, value_name = "FORMAT", ignore_case = true))]
    #[cfg_attr(feature = "clap", arg(value_parser = one_of(Writer::FORMATS)))]
    #[cfg_attr(feature = "schema", schemars(with = "String", extend("enum" = Writer::FORMATS)))]
    pub to: Option<Format>,
    /// Keep only the puzzles with these verdicts, such as multiple and none.
    #[serde(deserialize_with = "verdicts")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "STATUS", ignore_case = true))]
    #[cfg_attr(feature = "clap", arg(value_delimiter = ',', value_parser = one_of(&VERDICTS)))]
    pub only: Vec<Status>,
    /// Write each Sudoku in its minimal lexicographic form, which all its disguises share.
    #[cfg_attr(feature = "clap", arg(long))]
    pub canonical: bool,
}

impl ConvertOptions {
    /// Drops the puzzles that [`only`](Self::only) does not keep, and returns how many they were.
    pub fn select(&self, batch: &mut Batch, solver: &Solver) -> usize {
        if self.only.is_empty() {
            return 0;
        }
        let statuses: Vec<Status> = match &*batch {
            Batch::Classics(all) => {
                solver.solve_classics(all).iter().map(|it| it.status()).collect()
            }
            Batch::Records(all) => {
                let outcomes = solver.solve_batch(all.iter().flatten().map(|it| &it.puzzle));
                outcomes.iter().map(|outcome| outcome.verdict.status()).collect()
            }
        };
        let mut kept = statuses.iter().map(|status| self.only.contains(status));
        let dropped = kept.clone().filter(|is_kept| !is_kept).count();
        match batch {
            Batch::Classics(all) => all.retain(|_| kept.next() == Some(true)),
            Batch::Records(all) => all.retain(|it| it.is_err() || kept.next() == Some(true)),
        }
        dropped
    }

    /// The record that is written for this one.
    pub fn converted<'a>(&self, record: &'a Record) -> Result<Cow<'a, Record>, Error> {
        if !self.canonical {
            return Ok(Cow::Borrowed(record));
        }
        let lack = "only a Sudoku up to 9x9, with boxes and no other rule, has a canonical form";
        let canonical = record.puzzle.to_canonical().ok_or_else(|| refused(lack))?;
        Ok(Cow::Owned(Record::new(canonical).with_id(record.id.clone())))
    }

    /// The text of a whole file, in JSON unless another format was asked for.
    pub(in crate::ask) fn convert(
        &self,
        mut batch: Batch,
        solver: &Solver,
    ) -> Result<String, Error> {
        let writer = Writer::new(self.to.unwrap_or(Format::Json)).map_err(refused)?;
        self.select(&mut batch, solver);
        let records = batch.into_records().into_iter().collect::<Result<Vec<_>, _>>();
        let records = records.map_err(Error::Unread)?;
        let converted = records.iter().map(|record| self.converted(record));
        let converted = converted.collect::<Result<Vec<_>, _>>()?;
        writer.file(converted.iter().map(Cow::as_ref)).map_err(refused)
    }
}

fn verdicts<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Status>, D::Error> {
    let statuses = Vec::<Status>::deserialize(deserializer)?;
    let Some(other) = statuses.iter().find(|status| !VERDICTS.contains(status)) else {
        return Ok(statuses);
    };
    Err(D::Error::custom(UnknownWord::new(
        "verdict",
        other.name(),
        VERDICTS.map(Status::name).into(),
    )))
}
