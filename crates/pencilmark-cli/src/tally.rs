//! The count of results, and the exit code that follows from it.

use std::fmt;
use std::io::{Write, stderr};
use std::time::Duration;

use indicatif::HumanCount;
use pencilmark::Status;

/// The exit codes. The worst of a run wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Exit {
    /// Every puzzle got what was asked.
    #[default]
    Success = 0,
    /// Some puzzle did not.
    Shortfall = 1,
    /// Wrong usage, or input that could not be read.
    Trouble = 2,
}

#[derive(Default)]
pub(crate) struct Tally {
    /// In the order of `Status::ALL`.
    counts: [u64; Status::ALL.len()],
    pub(crate) exit: Exit,
}

impl Tally {
    #[inline]
    pub(crate) fn add(&mut self, status: Status, succeeded: bool) {
        self.counts[status as usize] += 1;
        self.exit = self.exit.max(match status {
            Status::Invalid => Exit::Trouble,
            _ if succeeded => Exit::Success,
            _ => Exit::Shortfall,
        });
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        self.counts.iter_mut().zip(other.counts).for_each(|(sum, count)| *sum += count);
        self.exit = self.exit.max(other.exit);
    }

    pub(crate) fn puzzles(&self) -> u64 {
        self.counts.iter().sum()
    }

    /// Whether some puzzle could be read.
    pub(crate) fn has_answers(&self) -> bool {
        self.puzzles() > self.counts[Status::Invalid as usize]
    }

    /// Sums up a run of several puzzles on standard error.
    pub(crate) fn close(&self, took: Duration) -> Exit {
        if self.puzzles() > 1 {
            let (puzzles, seconds) = (HumanCount(self.puzzles()), took.as_secs_f64());
            let _ = stderr()
                .write_all(format!("{puzzles} puzzles in {seconds:.2} s: {self}\n").as_bytes());
        }
        self.exit
    }
}

/// `98 unique, 2 none`
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seen = Status::ALL.iter().zip(self.counts).filter(|&(_, count)| count > 0);
        let parts: Vec<String> =
            seen.map(|(status, count)| format!("{} {status}", HumanCount(count))).collect();
        f.write_str(&parts.join(", "))
    }
}
