//! The settings of a call, and the two ways to run one.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::time::{Duration, Instant};

use pencilmark::{Budget, Cancel, Simd, Solver};
use pyo3::prelude::*;

use crate::errors::value_error;
use crate::workers;

/// The command's `--timeout`, `--simd` and `--threads`.
#[pyclass(frozen, module = "pencilmark._engine")]
pub(crate) struct Engine {
    timeout: Option<Duration>,
    pub(crate) simd: Simd,
    threads: Option<usize>,
}

#[pymethods]
impl Engine {
    #[new]
    #[pyo3(signature = (*, timeout=None, simd="auto", threads=None))]
    fn new(timeout: Option<f64>, simd: &str, threads: Option<i64>) -> PyResult<Self> {
        /// Beyond any machine's cores, and well within what a system lets a process start.
        const MOST_THREADS: i64 = 1024;
        let simd: Simd = simd.parse().map_err(value_error)?;
        if !simd.is_available() {
            return Err(value_error(format_args!("this CPU does not have {simd}")));
        } else if !timeout.is_none_or(|seconds| seconds > 0.0) {
            return Err(value_error("timeout: expected a number of seconds above 0"));
        } else if threads.is_some_and(|threads| threads < 1) {
            return Err(value_error("threads: expected a number above 0"));
        }
        let timeout = timeout.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        Ok(Self { timeout, simd, threads: threads.map(|count| count.min(MOST_THREADS) as usize) })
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
        let (start, moment) = (Instant::now(), self.timeout.map_or(MOMENT, |t| t.min(MOMENT)));
        let (mut answer, took) = py.detach(|| {
            (work(self.solver(Budget::unlimited().with_timeout(moment))), start.elapsed())
        });
        if took >= moment && self.timeout != Some(moment) {
            let keep = |later| {
                answer = later;
                Ok(())
            };
            self.many(py, 1, |budget, _| work(self.solver(budget)), keep)?;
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

    /// As [`many`](Self::many). Ctrl-C throws `cancel`, which the budget also holds.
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
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = self.threads.unwrap_or_else(cores);
        let length = (count / (threads * RUNS_PER_THREAD)).clamp(1, LONGEST_RUN);
        let budget = Budget::unlimited().with_cancel(cancel);
        let budget = self.timeout.into_iter().fold(budget, Budget::with_timeout);
        let run = |job: usize| work(budget.clone(), job * length..count.min((job + 1) * length));
        workers::run(py, (count.div_ceil(length).max(1), threads), cancel, run, take)
    }

    pub(crate) fn solver(&self, budget: Budget) -> Solver {
        Solver::new().with_budget(budget).with_simd(self.simd)
    }
}
