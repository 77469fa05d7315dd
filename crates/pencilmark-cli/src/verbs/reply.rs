//! What the verbs that need a proper puzzle share.

use pencilmark::{Improper, Puzzle, Status, Style, Verdict};
use serde::Serialize;

use super::solve::{self, describe};
use crate::stream::Verb;

/// What a proper puzzle gets, or else the puzzle's verdict.
#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Reply<T> {
    Proper {
        status: Status,
        #[serde(flatten)]
        answer: T,
    },
    Improper(Verdict),
}

impl<T> From<Result<T, Improper>> for Reply<T> {
    fn from(result: Result<T, Improper>) -> Self {
        match result {
            Ok(answer) => Self::Proper { status: Status::Unique, answer },
            Err(improper) => Self::Improper(improper.verdict().clone()),
        }
    }
}

impl<T> Reply<T> {
    pub(super) fn status(&self) -> Status {
        self.either(|_| Status::Unique, Verdict::status)
    }

    pub(super) fn either<U>(
        &self,
        proper: impl FnOnce(&T) -> U,
        improper: impl FnOnce(&Verdict) -> U,
    ) -> U {
        match self {
            Self::Proper { answer, .. } => proper(answer),
            Self::Improper(verdict) => improper(verdict),
        }
    }

    pub(super) fn line(&self, proper: impl FnOnce(&T) -> String) -> String {
        self.either(proper, |verdict| verdict.status().to_string())
    }

    pub(super) fn text(
        &self,
        puzzle: &Puzzle,
        style: Style,
        proper: impl FnOnce(&T) -> String,
    ) -> String {
        self.either(proper, |verdict| describe(puzzle, verdict, style))
    }

    pub(super) fn columns<V: Verb>(&self, proper: impl FnOnce(&T) -> Vec<String>) -> Vec<String> {
        self.either(proper, |_| vec![String::new(); V::COLUMNS.len()])
    }

    pub(super) fn reason(&self) -> Option<String> {
        self.either(|_| None, solve::reason)
    }
}
