//! Work spread over threads, with its results kept in order and its memory bounded.
//!
//! Every thread does all three stages: it takes the next job, works on it alone, and then emits
//! whatever results are next in line. So one thread needs no hand-over at all.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;

/// How many jobs each thread may run ahead of the slowest.
const LEAD: u64 = 8;
const STACK: usize = 16 << 20;

/// Calls `work` on each job from `next`, and `emit` on the results in the order of the jobs.
///
/// `next` is told how many items make a job of a good length, going by the last job of the thread
/// that asks, and `work` says how many its job had. An error from `emit` ends the run.
pub(crate) fn run<Job, Done: Send>(
    threads: usize,
    next: impl FnMut(usize) -> Option<Job> + Send,
    work: impl Fn(Job) -> (usize, Done) + Sync,
    emit: impl FnMut(Done) -> Result<()> + Send,
) -> Result<()> {
    let source = Mutex::new(Source { next, taken: 0, ended: false });
    let line = Mutex::new(Line { emit, waiting: BTreeMap::new(), emitted: 0, outcome: Ok(()) });
    let advanced = Condvar::new();
    let worker = || {
        let mut pace = Pace::new(threads);
        loop {
            let Some((number, job)) = lock(&source).take(pace.items) else { return };
            let started = Instant::now();
            let (items, done) = work(job);
            pace.learn(items, started.elapsed());

            let mut line = lock(&line);
            line.join(number, done);
            advanced.notify_all();
            while line.outcome.is_ok() && number >= line.emitted + LEAD * threads as u64 {
                line = advanced.wait(line).unwrap_or_else(PoisonError::into_inner);
            }
            if line.outcome.is_err() {
                return;
            }
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..threads {
            // If the system will give no more threads, those that it gave do the work.
            if std::thread::Builder::new().stack_size(STACK).spawn_scoped(scope, worker).is_err() {
                break;
            }
        }
        worker();
    });
    line.into_inner().unwrap_or_else(PoisonError::into_inner).outcome
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Source<Next> {
    next: Next,
    taken: u64,
    ended: bool,
}

impl<Job, Next: FnMut(usize) -> Option<Job>> Source<Next> {
    fn take(&mut self, items: usize) -> Option<(u64, Job)> {
        let job = if self.ended { None } else { (self.next)(items) };
        self.ended = job.is_none();
        self.taken += 1;
        Some((self.taken - 1, job?))
    }
}

/// Finished jobs that wait for earlier ones.
struct Line<Emit, Done> {
    emit: Emit,
    waiting: BTreeMap<u64, Done>,
    emitted: u64,
    outcome: Result<()>,
}

impl<Done, Emit: FnMut(Done) -> Result<()>> Line<Emit, Done> {
    fn join(&mut self, number: u64, done: Done) {
        self.waiting.insert(number, done);
        while self.outcome.is_ok()
            && let Some(done) = self.waiting.remove(&self.emitted)
        {
            self.outcome = (self.emit)(done);
            self.emitted += 1;
        }
    }
}

/// The size of a job. Long jobs keep the kernel's lanes full; short ones share out evenly and
/// show results sooner. Results do not depend on it.
struct Pace {
    items: usize,
    aim: Duration,
}

impl Pace {
    /// Enough that few lanes idle while a job ends, and few enough to stay in the cache.
    const MOST: usize = 4096;

    fn new(threads: usize) -> Self {
        Self { items: 1, aim: Duration::from_millis(if threads == 1 { 50 } else { 10 }) }
    }

    fn learn(&mut self, items: usize, took: Duration) {
        let fitting = items as f64 * self.aim.as_secs_f64() / took.as_secs_f64().max(1e-6);
        self.items = (fitting as usize).clamp(1, Self::MOST.min(8 * self.items));
    }
}
