//! Threads that help with one long piece of work.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread;

/// How many more threads may be started. Clones draw on the same number, so many callers at once
/// start no more than one would.
#[derive(Clone, Debug, Default)]
pub(crate) struct SpareThreads(Option<Arc<AtomicUsize>>);

impl SpareThreads {
    pub(crate) fn new(count: usize) -> Self {
        Self(Some(Arc::new(count.into())))
    }

    /// The result of `work` on each item, in order. The calling thread works too.
    pub(crate) fn map<T: Sync, R: Send + Sync>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> R + Sync,
    ) -> Vec<R> {
        let Some(spare) = &self.0 else { return items.iter().map(work).collect() };
        let (results, next) = (Vec::from_iter(items.iter().map(|_| OnceLock::new())), 0.into());
        let take = || Some(AtomicUsize::fetch_add(&next, 1, Ordering::Relaxed));
        let worker = || {
            while let Some(index) = take().filter(|&index| index < items.len()) {
                results[index].get_or_init(|| work(&items[index]));
            }
        };
        let wanted = items.len().saturating_sub(1);
        let fewer = |free: usize| Some(free.saturating_sub(wanted));
        let free = spare.fetch_update(Ordering::Relaxed, Ordering::Relaxed, fewer);
        let borrowed = free.unwrap_or(0).min(wanted);
        thread::scope(|scope| {
            // If the system will give no more threads, those that it gave do the work.
            (0..borrowed).for_each(|_| _ = thread::Builder::new().spawn_scoped(scope, worker));
            worker();
        });
        spare.fetch_add(borrowed, Ordering::Relaxed);
        results.into_iter().filter_map(OnceLock::into_inner).collect()
    }
}
