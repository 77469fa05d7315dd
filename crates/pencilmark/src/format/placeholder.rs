//! The word that the command writes in place of a puzzle or a solution, so that line N is puzzle N.

use super::ReadError;
use super::token::Token;
use crate::Status;

/// A line that is such a word. It is read as a bad record, and so keeps its place again.
#[derive(Clone, Copy)]
pub(super) struct Placeholder {
    status: Status,
    line: usize,
}

impl Placeholder {
    pub(super) fn new(line: Token<'_>) -> Option<Self> {
        let words = [Status::Invalid, Status::None, Status::Unknown, Status::Stalled];
        let status = words.into_iter().find(|status| line.text.trim() == status.name())?;
        Some(Self { status, line: line.line })
    }

    /// In text, `stalled` stands over the board as far as it got.
    pub(super) fn may_be_title(self) -> bool {
        self.status == Status::Stalled
    }

    pub(super) fn error(self) -> ReadError {
        let cause =
            format_args!("expected a board, but its place is kept by the word {}", self.status);
        Token::line("", self.line).error(cause)
    }
}
