//! Work on other threads, while the caller's waits without the GIL and listens for Ctrl-C.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use pencilmark::Cancel;
use pyo3::prelude::*;

/// How often Python is asked whether a signal has come.
const PULSE: Duration = Duration::from_millis(50);

/// Does `work` for each number below `jobs`, and gives the results to `take` in order.
///
/// An exception from `take` or from a signal handler sets `cancel`, which `work` must check.
pub(crate) fn run<T: Send>(
    py: Python<'_>,
    (jobs, threads): (usize, usize),
    cancel: &Cancel,
    work: impl Fn(usize) -> T + Sync,
    take: impl FnMut(T) -> PyResult<()> + Send,
) -> PyResult<()> {
    let next = AtomicUsize::new(0);
    let claim = || {
        let job = next.fetch_add(1, Ordering::Relaxed);
        (job < jobs && !cancel.is_cancelled()).then_some(job)
    };
    let (claim, work) = (&claim, &work);
    py.detach(|| {
        thread::scope(|scope| {
            let (sender, results) = mpsc::sync_channel(2 * threads);
            let started = vec![sender; threads.min(jobs)].into_iter().try_for_each(|sender| {
                let send = move |job| sender.send((job, work(job)));
                let worker = move || std::iter::from_fn(claim).try_for_each(send).is_ok();
                thread::Builder::new().spawn_scoped(scope, worker).map(drop)
            });
            let gathered = started.map_err(PyErr::from).and_then(|()| gather(results, take));
            gathered.inspect_err(|_| cancel.cancel())
        })
    })
}

fn gather<T>(
    results: Receiver<(usize, T)>,
    mut take: impl FnMut(T) -> PyResult<()>,
) -> PyResult<()> {
    let (mut early, mut due, mut listened) = (BTreeMap::new(), 0, Instant::now());
    loop {
        match results.recv_timeout(PULSE) {
            Ok((job, result)) => _ = early.insert(job, result),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        }
        while let Some(result) = early.remove(&due) {
            take(result)?;
            due += 1;
        }
        if listened.elapsed() >= PULSE {
            Python::attach(|py| py.check_signals())?;
            listened = Instant::now();
        }
    }
}
