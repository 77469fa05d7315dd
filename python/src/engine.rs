//! The request of a call, and the two ways to run one.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::time::{Duration, Instant};

use pencilmark::ask::Request;
use pencilmark::{Budget, Cancel, Solver};
use pyo3::prelude::*;

use crate::errors::value_error;
use crate::puzzle::Reading;
use crate::workers;

/// A request without its puzzles, and the threads to answer it on.
#[pyclass(frozen, module = "pencilmark._engine")]
pub(crate) struct Engine {
    pub(crate) request: Request,
    threads: Option<NonZeroUsize>,
}

#[pymethods]
impl Engine {
    #[new]
    fn new(request: &str, threads: Option<i64>) -> PyResult<Self> {
        /// Beyond any machine's cores, and well within what a system lets a process start.
        const MOST_THREADS: i64 = 1024;
        if threads.is_some_and(|threads| threads < 1) {
            return Err(value_error("threads: expected a number above 0"));
        }
        let threads = threads.and_then(|count| NonZeroUsize::new(count.min(MOST_THREADS) as usize));
        Ok(Self { request: request.parse().map_err(value_error)?, threads })
    }

    #[getter]
    fn reading(&self) -> Reading {
        Reading(self.request.reading.clone())
    }
}

impl Engine {
    /// Answers one puzzle. Most take less time than starting a thread does, so `work` first gets a
    /// moment on this one. If that is not enough it starts again where Ctrl-C can stop it.
    pub(crate) fn one<T: Send>(
        &self,
        py: Python<'_>,
        work: impl Fn(Solver) -> T + Sync,
    ) -> PyResult<T> {
        const MOMENT: Duration = Duration::from_millis(10);
        let timeout = self.request.settings.timeout;
        let (start, moment) = (Instant::now(), timeout.map_or(MOMENT, |t| t.min(MOMENT)));
        let (mut answer, took) = py.detach(|| {
            (work(self.solver(Budget::unlimited().with_timeout(moment))), start.elapsed())
        });
        if took >= moment && timeout != Some(moment) {
            let keep = |later| {
                answer = later;
                Ok(())
            };
            self.many(
                py,
                1,
                |budget, _| work(self.solver(budget).with_threads(self.threads())),
                keep,
            )?;
        }
        Ok(answer)
    }

    /// Shares `0..count` out in runs, and gives their results to `take` in order. There is at
    /// least one run, even if it is empty.
    pub(crate) fn many<T: Send>(
        &self,
        py: Python<'_>,
        count: usize,
        work: impl Fn(Budget, Range<usize>) -> T + Sync,
        take: impl FnMut(T) -> PyResult<()> + Send,
    ) -> PyResult<()> {
        self.many_until(py, count, &Cancel::new(), work, take)
    }

    /// As [`many`](Self::many). Ctrl-C sets `cancel`, which the budget also holds.
    pub(crate) fn many_until<T: Send>(
        &self,
        py: Python<'_>,
        count: usize,
        cancel: &Cancel,
        work: impl Fn(Budget, Range<usize>) -> T + Sync,
        take: impl FnMut(T) -> PyResult<()> + Send,
    ) -> PyResult<()> {
        /// Enough to keep the kernel's lanes full, and few enough to stay in the cache.
        const LONGEST_RUN: usize = 4096;
        /// So that no thread is left alone for long with a slow run.
        const RUNS_PER_THREAD: usize = 8;
        let threads = self.threads().get();
        let length = (count / (threads * RUNS_PER_THREAD)).clamp(1, LONGEST_RUN);
        let budget = self.request.settings.budget().with_cancel(cancel);
        let run = |job: usize| work(budget.clone(), job * length..count.min((job + 1) * length));
        workers::run(py, (count.div_ceil(length).max(1), threads), cancel, run, take)
    }

    fn threads(&self) -> NonZeroUsize {
        let cores = || std::thread::available_parallelism().ok();
        self.threads.or_else(cores).unwrap_or(NonZeroUsize::MIN)
    }

    pub(crate) fn solver(&self, budget: Budget) -> Solver {
        self.request.settings.solver().with_budget(budget)
    }
}
