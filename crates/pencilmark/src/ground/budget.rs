//! Limits on work, and the counting of it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
use std::time::Instant;

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
use web_time::Instant;

use crate::Simd;

/// How much may be spent on one puzzle. Running out gives "unknown", never a wrong answer.
#[derive(Clone, Debug, Default)]
pub struct Budget {
    nodes: Option<u64>,
    timeout: Option<Duration>,
    cancel: Option<Cancel>,
}

impl Budget {
    /// No limit at all.
    pub fn unlimited() -> Self {
        Self::default()
    }

    /// Allows this many [nodes](Counters::nodes). Unlike a time-out, it is repeatable.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Allows this much time for each puzzle.
    #[must_use]
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    /// Stops within 100 ms of a call to [`Cancel::cancel`].
    #[must_use]
    pub fn with_cancel(self, cancel: &Cancel) -> Self {
        Self { cancel: Some(cancel.clone()), ..self }
    }

    pub(crate) fn allows(&self, nodes: u64) -> bool {
        self.nodes.is_none_or(|most| nodes <= most)
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(Cancel::is_cancelled)
    }

    /// Starts the clock for one puzzle.
    pub(crate) fn start(&self) -> Meter {
        Meter {
            counters: Counters::default(),
            simd: Simd::Auto,
            most_nodes: self.nodes.unwrap_or(u64::MAX),
            deadline: self.timeout.and_then(|timeout| Instant::now().checked_add(timeout)),
            cancel: self.cancel.clone(),
        }
    }
}

/// A handle that cancels work from another thread. Cancelling one clone cancels them all.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A handle that has not been cancelled.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops all work under a [`Budget`] that holds this handle. It cannot be undone.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The work that a search did. The same call always gives the same figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counters {
    /// Units of work, each about one position examined.
    pub nodes: u64,
    /// Choices made where deduction had stalled.
    pub guesses: u64,
}

/// The budget ran out, or the work was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

/// Counts the work on one puzzle against its budget. Every loop that can run long calls it, at
/// least every few milliseconds.
#[derive(Clone, Debug)]
pub(crate) struct Meter {
    pub(crate) counters: Counters,
    /// The vector instructions that the work may use.
    pub(crate) simd: Simd,
    most_nodes: u64,
    deadline: Option<Instant>,
    cancel: Option<Cancel>,
}

impl Meter {
    /// Counts a position about to be examined.
    #[inline]
    pub(crate) fn node(&mut self) -> Result<(), Stopped> {
        self.nodes(1)
    }

    /// The same for several at once. If they do not all fit, the budget is spent.
    #[inline]
    pub(crate) fn nodes(&mut self, count: u64) -> Result<(), Stopped> {
        if self.counters.nodes + count > self.most_nodes {
            self.counters.nodes = self.counters.nodes.max(self.most_nodes);
            return Err(Stopped);
        }
        self.counters.nodes += count;
        self.poll()
    }

    /// Runs `work`, allowing it at most `nodes` more nodes. Gives `None` if it needs more than
    /// that, and an error only if the budget itself runs out.
    pub(crate) fn within<T>(
        &mut self,
        nodes: u64,
        work: impl FnOnce(&mut Self) -> Result<T, Stopped>,
    ) -> Result<Option<T>, Stopped> {
        let most_nodes = self.most_nodes;
        self.most_nodes = most_nodes.min(self.counters.nodes.saturating_add(nodes));
        let result = work(self);
        self.most_nodes = most_nodes;
        match result {
            Ok(value) => Ok(Some(value)),
            Err(Stopped) if self.counters.nodes >= most_nodes => Err(Stopped),
            Err(Stopped) => self.poll().map(|()| None),
        }
    }

    /// Lowers the allowance to `nodes` more than have been spent.
    pub(crate) fn allow_at_most(&mut self, nodes: u64) {
        self.most_nodes = self.most_nodes.min(self.counters.nodes.saturating_add(nodes));
    }

    #[inline]
    pub(crate) fn guess(&mut self) {
        self.counters.guesses += 1;
    }

    /// Checks the time-out and for cancellation without counting a node.
    #[inline]
    pub(crate) fn poll(&self) -> Result<(), Stopped> {
        let late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if late || self.cancel.as_ref().is_some_and(Cancel::is_cancelled) {
            return Err(Stopped);
        }
        Ok(())
    }
}
