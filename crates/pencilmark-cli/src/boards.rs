//! The boards after `--answer` or `--progress`, and the messages that say where one is at fault.

use std::path::Path;

use anyhow::{Context, Result};
use pencilmark::format::{Answer, Answers, ReadError, Record};

use crate::input::file_or_text;

pub(crate) struct Boards {
    /// The file, or the option if it held the text itself.
    name: String,
    answers: Answers,
}

impl Boards {
    pub(crate) fn read(option: &str, argument: &str) -> Result<Self> {
        let name = if Path::new(argument).exists() { argument } else { option };
        Ok(Self { name: name.to_owned(), answers: file_or_text(argument)? })
    }

    pub(crate) fn one_each(&self, count: usize) -> Result<Vec<Answer>> {
        self.answers.one_each(count).context(self.name.clone())
    }

    /// What `read` makes of a puzzle's board, or a message that says where the fault is.
    pub(crate) fn with<T>(
        &self,
        board: &Answer,
        record: &Record,
        read: impl Fn(&str) -> Result<T, ReadError>,
    ) -> Result<T, String> {
        let name = &self.name;
        if let (Some(own), Some(id), Some(line)) = (&board.id, &record.id, board.line)
            && own.as_str().trim_start_matches('\'') != id.as_str().trim_start_matches('\'')
        {
            return Err(format!(
                "{name}:{line}: this board is for {:?}, not {:?}",
                own.as_str(),
                id.as_str()
            ));
        }
        read(&board.text).map_err(|error| match board.line {
            Some(first) => format!("{name}:{}: {}", first + error.line() - 1, error.reason()),
            None => format!("{name}: {error}"),
        })
    }
}
