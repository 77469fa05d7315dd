//! The results of one batch, written out in the form that was asked for.

use std::io::Write;

use anyhow::Result;
use pencilmark::format::{Id, ReadError, Record, csv_cell};
use pencilmark::{Status, Style};
use serde::Serialize;

use crate::options::Form;
use crate::stream::Verb;
use crate::tally::{Exit, Tally};

pub(crate) struct Page {
    pub(crate) form: Form,
    pub(crate) style: Style,
    pub(crate) bytes: Vec<u8>,
    /// For standard error.
    pub(crate) messages: Vec<String>,
    pub(crate) tally: Tally,
    /// Whether a result stands before the next, on this page or an earlier one.
    follows: bool,
}

#[derive(Serialize)]
struct Labelled<'a, T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a Id>,
    #[serde(flatten)]
    fields: T,
}

#[derive(Serialize)]
struct Unread<'a> {
    status: Status,
    reason: &'a str,
}

/// The JSON that keeps the place of a puzzle that could not be read.
pub(crate) fn invalid_json(id: Option<&Id>, reason: &str) -> String {
    let fields = Unread { status: Status::Invalid, reason };
    serde_json::to_string(&Labelled { id, fields }).unwrap_or_default()
}

impl Page {
    pub(crate) fn new(form: Form, style: Style, follows: bool) -> Self {
        let (bytes, messages) = (Vec::new(), Vec::new());
        Self { form, style, bytes, messages, tally: Tally::default(), follows }
    }

    /// What goes before the first result.
    pub(crate) fn header<V: Verb>(&mut self) -> Result<()> {
        match self.form {
            Form::Csv => self.row([&["id", "status"], V::COLUMNS, &["reason"]].concat()),
            _ => Ok(()),
        }
    }

    pub(crate) fn answer<V: Verb>(
        &mut self,
        verb: &V,
        record: &Record,
        answer: &V::Answer,
    ) -> Result<()> {
        let (id, status) = (record.id.as_ref(), verb.status(answer));
        self.tally.add(status, verb.succeeded(status));
        match self.form {
            Form::Line => Ok(writeln!(self.bytes, "{}", verb.line(answer))?),
            Form::Json => self.json(id, answer),
            Form::Csv => {
                self.csv(id, status, verb.columns(answer), &verb.reason(answer).unwrap_or_default())
            }
            Form::Text => self.text(id, &verb.text(&record.puzzle, answer, self.style)),
        }
    }

    /// A record that could not be read keeps its place among the results.
    pub(crate) fn invalid<V: Verb>(&mut self, error: &ReadError) -> Result<()> {
        self.invalid_because::<V>(error.id(), &error.to_string())
    }

    pub(crate) fn invalid_because<V: Verb>(&mut self, id: Option<&Id>, reason: &str) -> Result<()> {
        let status = Status::Invalid;
        self.tally.add(status, false);
        self.messages.push(reason.to_owned());
        match self.form {
            Form::Line => Ok(writeln!(self.bytes, "{status}")?),
            Form::Json => self.json(id, Unread { status, reason }),
            Form::Csv => self.csv(id, status, vec![String::new(); V::COLUMNS.len()], reason),
            Form::Text => self.text(id, &format!("{status}\n")),
        }
    }

    /// A whole source that could not be read has no results, only a message.
    pub(crate) fn unreadable(&mut self, error: &anyhow::Error) {
        self.tally.exit = Exit::Trouble;
        self.messages.push(format!("{error:#}"));
    }

    fn json(&mut self, id: Option<&Id>, fields: impl Serialize) -> Result<()> {
        serde_json::to_writer(&mut self.bytes, &Labelled { id, fields })?;
        self.bytes.push(b'\n');
        Ok(())
    }

    pub(crate) fn csv(
        &mut self,
        id: Option<&Id>,
        status: Status,
        columns: Vec<String>,
        reason: &str,
    ) -> Result<()> {
        let id = csv_cell(&id.map(Id::to_string).unwrap_or_default()).to_string();
        let reason = csv_cell(reason).to_string();
        self.row([id, status.to_string()].into_iter().chain(columns).chain([reason]))
    }

    fn row(&mut self, cells: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Result<()> {
        let mut writer =
            csv::WriterBuilder::new().buffer_capacity(256).from_writer(&mut self.bytes);
        writer.write_record(cells)?;
        Ok(writer.flush()?)
    }

    /// A paragraph under its id, set apart from the one before.
    pub(crate) fn text(&mut self, id: Option<&Id>, text: &str) -> Result<()> {
        if std::mem::replace(&mut self.follows, true) {
            self.bytes.push(b'\n');
        }
        if let Some(id) = id {
            // An id is a stranger's text, and must not be able to steer the terminal.
            writeln!(self.bytes, "# {}", id.to_string().replace(char::is_control, " "))?;
        }
        Ok(self.bytes.write_all(text.as_bytes())?)
    }
}
