//! TOML whose every value knows its line, so that each mistake can name one.

use std::fmt::{self, Display};
use std::fs::File;
use std::io::Read;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, Error, Result, anyhow, ensure};
use serde_json::Value as Json;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

const MOST_MIB: u64 = 1;

pub(super) struct BookFile {
    path: PathBuf,
    text: String,
}

impl BookFile {
    pub(super) fn read(path: &Path) -> Result<Self> {
        let (name, most, mut bytes) = (path.display(), MOST_MIB << 20, Vec::new());
        let read = File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes));
        let size = read.context(name.to_string())? as u64;
        ensure!(size <= most, "{name}: a book's file may have at most {MOST_MIB} MiB");
        let file =
            Self { path: path.to_owned(), text: String::from_utf8_lossy(&bytes).into_owned() };
        match str::from_utf8(&bytes) {
            Ok(_) => Ok(file),
            Err(error) => {
                Err(file.place(error.valid_up_to()).fault("the file must be saved as UTF-8"))
            }
        }
    }

    pub(super) fn table(&self) -> Result<Table<'_>> {
        let fault = |error: toml::de::Error| {
            self.place(error.span().map_or(0, |span| span.start)).fault(error.message())
        };
        Ok(Table::new(self.place(0), DeTable::parse(&self.text).map_err(fault)?.into_inner()))
    }

    /// Those of its strings, with escapes resolved.
    pub(super) fn characters(&self) -> Vec<char> {
        fn of(value: &Spanned<DeValue>) -> Vec<char> {
            match value.get_ref() {
                DeValue::String(text) => text.chars().collect(),
                DeValue::Array(items) => items.iter().flat_map(of).collect(),
                DeValue::Table(table) => table.values().flat_map(of).collect(),
                _ => Vec::new(),
            }
        }
        DeTable::parse(&self.text)
            .iter()
            .flat_map(|table| table.get_ref().values())
            .flat_map(of)
            .collect()
    }

    fn place(&self, offset: usize) -> Place<'_> {
        Place { file: self, offset }
    }
}

/// It displays as the file and the line.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    file: &'a BookFile,
    offset: usize,
}

impl Place<'_> {
    pub(super) fn fault(self, cause: impl Display) -> Error {
        anyhow!("{self}: {cause:#}")
    }
}

impl Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let breaks = self.file.text.bytes().take(self.offset).filter(|&byte| byte == b'\n');
        write!(f, "{}:{}", self.file.path.display(), breaks.count() + 1)
    }
}

pub(super) struct Table<'a> {
    pub(super) place: Place<'a>,
    /// In the order of the file.
    pub(super) fields: Vec<Field<'a>>,
}

impl<'a> Table<'a> {
    fn new(place: Place<'a>, table: DeTable<'a>) -> Self {
        let mut fields = Vec::new();
        for (key, value) in table {
            let place = place.file.place(key.span().start);
            fields.push(Field {
                place,
                key: key.into_inner().into_owned(),
                value: value.into_inner(),
            });
        }
        fields.sort_by_key(|field| field.place.offset);
        Self { place, fields }
    }
}

/// A key with its value.
#[derive(Clone)]
pub(super) struct Field<'a> {
    pub(super) place: Place<'a>,
    pub(super) key: String,
    value: DeValue<'a>,
}

impl<'a> Field<'a> {
    pub(super) fn fault(&self, cause: impl Display) -> Error {
        self.place.fault(format_args!("{}: {cause:#}", self.key))
    }

    /// For a key that is none of `known`.
    pub(super) fn unknown(&self, known: &str) -> Error {
        self.place.fault(format_args!("unknown key {:?}: expected one of {known}", self.key))
    }

    fn expected(&self, what: &str) -> Error {
        self.fault(format_args!("expected {what}, not this {}", self.value.type_str()))
    }

    pub(super) fn text(&self) -> Result<String> {
        self.value.as_str().map(str::to_owned).ok_or_else(|| self.expected("text in quotes"))
    }

    pub(super) fn parsed<T: FromStr<Err: Display>>(&self) -> Result<T> {
        self.text()?.parse().map_err(|error| self.fault(error))
    }

    pub(super) fn flag(&self) -> Result<bool> {
        self.value.as_bool().ok_or_else(|| self.expected("true or false"))
    }

    pub(super) fn number(&self, range: RangeInclusive<u64>) -> Result<u64> {
        let wanted = format!("a whole number from {} to {}", range.start(), range.end());
        let written = self.value.as_integer().ok_or_else(|| self.expected(&wanted))?;
        let number = u64::from_str_radix(written.as_str(), written.radix()).ok();
        let fault = || self.fault(format_args!("expected {wanted}, not {written}"));
        number.filter(|number| range.contains(number)).ok_or_else(fault)
    }

    /// A file or a folder that exists, named from the folder of the book's file.
    pub(super) fn path(&self) -> Result<PathBuf> {
        let folder = self.place.file.path.parent().unwrap_or(Path::new(""));
        let path = folder.join(self.text()?);
        path.metadata().map_err(|error| self.fault(format_args!("{}: {error}", path.display())))?;
        Ok(path)
    }

    pub(super) fn table(&self) -> Result<Table<'a>> {
        let table = self.value.as_table().ok_or_else(|| self.expected("a table"))?;
        Ok(Table::new(self.place, table.clone()))
    }

    /// The items of a list, or else the one value.
    pub(super) fn each(self) -> Vec<Self> {
        let DeValue::Array(items) = &self.value else { return vec![self] };
        let field = |item: &Spanned<DeValue<'a>>| Self {
            place: self.place.file.place(item.span().start),
            key: self.key.clone(),
            value: item.get_ref().clone(),
        };
        items.iter().map(field).collect()
    }

    /// As a request would have it.
    pub(super) fn json(&self) -> Result<Json> {
        let number = match &self.value {
            DeValue::String(text) => return Ok(text.as_ref().into()),
            DeValue::Boolean(flag) => return Ok((*flag).into()),
            DeValue::Array(_) => return self.clone().each().iter().map(Self::json).collect(),
            DeValue::Integer(it) => {
                i64::from_str_radix(it.as_str(), it.radix()).ok().map(Json::from)
            }
            DeValue::Float(it) => {
                it.as_str().parse().ok().and_then(serde_json::Number::from_f64).map(Json::from)
            }
            _ => None,
        };
        number.ok_or_else(|| self.expected("text, a number, true, false or a list"))
    }
}
