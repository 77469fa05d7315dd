//! What a run asks of each puzzle.

use std::time::{Duration, Instant};

use pencilmark::ask::{Answer, Reply, Verb};
use pencilmark::{Solver, Status};

use crate::options::{Common, Form};

pub(crate) struct Task {
    pub(crate) verb: Verb,
    pub(crate) solver: Solver,
    /// The solver's time-out, which also holds for writing out steps.
    timeout: Option<Duration>,
    /// Whether each step is drawn.
    pub(crate) boards: bool,
}

impl Task {
    pub(crate) fn new(verb: Verb, common: &Common) -> Self {
        let (solver, timeout) = (common.engine.solver(), common.engine.settings.timeout);
        Self { verb, solver, timeout, boards: false }
    }

    /// When the time runs out for a puzzle that is started now.
    pub(crate) fn deadline(&self) -> Option<Instant> {
        self.timeout.and_then(|timeout| Instant::now().checked_add(timeout))
    }

    /// Whether a puzzle with this status got what was asked.
    #[inline]
    pub(crate) fn succeeded(&self, status: Status) -> bool {
        match &self.verb {
            Verb::Solve(options) if !options.logic_only => {
                matches!(status, Status::Unique | Status::Multiple | Status::Solved)
            }
            Verb::Explain(options) if options.draft => {
                matches!(status, Status::Unique | Status::Multiple)
            }
            Verb::Count(_) | Verb::Inspect(_) | Verb::Scan(_) => status != Status::Unknown,
            _ => matches!(status, Status::Unique | Status::Correct),
        }
    }

    /// Whether a reply, which was written with this status, is what was asked.
    pub(crate) fn is_met_by(&self, reply: &Reply, status: Status) -> bool {
        match reply {
            Reply::Answered(_, Answer::Candidates(found)) => found.exact && status != Status::None,
            Reply::Answered(_, Answer::Revision(revision)) => revision.puzzle.is_some(),
            _ => self.succeeded(status),
        }
    }

    /// The output form for a list of one-line Sudokus, where none is asked for.
    pub(crate) fn form_for_lines(&self) -> Form {
        match &self.verb {
            Verb::Solve(options) if options.explain => Form::Text,
            Verb::Explain(_) | Verb::Inspect(_) => Form::Text,
            _ => Form::Line,
        }
    }

    pub(crate) fn lists_solutions(&self) -> bool {
        matches!(&self.verb, Verb::Count(options) if options.list)
    }
}
