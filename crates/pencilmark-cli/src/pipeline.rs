//! Work spread over threads, with its results kept in order and its memory bounded.
//!
//! Every thread does all three stages: it takes the next job, works on it alone, and then emits
//! whatever results are next in line. So a run on one thread passes nothing between threads.

use std::collections::BTreeMap;
use std::io;
use std::ops::Range;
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
    run_in_parts(threads, next, |job, _| work(job), emit)
}

/// Cuts the next job, of at most `most` numbers, off those that are `left`.
pub(crate) fn next_numbers(left: &mut Range<u64>, most: usize) -> Option<Range<u64>> {
    let job = left.start..left.end.min(left.start.saturating_add(most as u64));
    left.start = job.end;
    Some(job).filter(|job| !job.is_empty())
}

/// Lets a job emit the start of its result before it ends, so that it need not hold all of it.
pub(crate) trait Turn<Done> {
    /// Whether every earlier job has been emitted.
    fn has_come(&self) -> bool;

    fn wait(&self);

    /// Waits for the turn, and emits. It fails if the run has ended in an error.
    fn emit(&self, part: Done) -> io::Result<()>;
}

/// As [`run`], and `work` is also given the job's [`Turn`].
pub(crate) fn run_in_parts<Job, Done: Send>(
    threads: usize,
    next: impl FnMut(usize) -> Option<Job> + Send,
    work: impl Fn(Job, &dyn Turn<Done>) -> (usize, Done) + Sync,
    emit: impl FnMut(Done) -> Result<()> + Send,
) -> Result<()> {
    let source = Mutex::new(Source { next, taken: 0, ended: false });
    let queue = Mutex::new(Queue { emit, waiting: BTreeMap::new(), emitted: 0, outcome: Ok(()) });
    let advanced = Condvar::new();
    let worker = || {
        let mut pace = Pace::new(threads);
        loop {
            let Some((number, job)) = lock(&source).take(pace.items) else { return };
            let (place, started) =
                (Place { number, queue: &queue, advanced: &advanced }, Instant::now());
            let (items, done) = work(job, &place);
            pace.learn(items, started.elapsed());

            lock(&queue).join(number, done);
            advanced.notify_all();
            if place.within(LEAD * threads as u64).outcome.is_err() {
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
    queue.into_inner().unwrap_or_else(PoisonError::into_inner).outcome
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
struct Queue<Emit, Done> {
    emit: Emit,
    waiting: BTreeMap<u64, Done>,
    emitted: u64,
    outcome: Result<()>,
}

impl<Done, Emit: FnMut(Done) -> Result<()>> Queue<Emit, Done> {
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

/// A job's place in the queue.
struct Place<'a, Emit, Done> {
    number: u64,
    queue: &'a Mutex<Queue<Emit, Done>>,
    advanced: &'a Condvar,
}

impl<Emit, Done> Place<'_, Emit, Done> {
    /// Waits until fewer than `lead` earlier jobs are left to emit, or the run has failed.
    fn within(&self, lead: u64) -> MutexGuard<'_, Queue<Emit, Done>> {
        let is_ahead =
            |queue: &mut Queue<_, _>| queue.outcome.is_ok() && self.number >= queue.emitted + lead;
        self.advanced.wait_while(lock(self.queue), is_ahead).unwrap_or_else(PoisonError::into_inner)
    }
}

impl<Done, Emit: FnMut(Done) -> Result<()>> Turn<Done> for Place<'_, Emit, Done> {
    fn has_come(&self) -> bool {
        self.queue.try_lock().is_ok_and(|queue| queue.emitted == self.number)
    }

    fn wait(&self) {
        drop(self.within(1));
    }

    fn emit(&self, part: Done) -> io::Result<()> {
        let mut queue = self.within(1);
        if queue.outcome.is_ok() {
            queue.outcome = (queue.emit)(part);
        }
        if queue.outcome.is_ok() { Ok(()) } else { Err(io::Error::other("the run has ended")) }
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
