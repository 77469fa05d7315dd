//! What happens on SIGINT, SIGTERM and SIGHUP: the write in progress is finished, temporary files
//! are deleted, and the process ends by that signal, as a shell expects.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use pencilmark::Cancel;

/// What an interrupt must deal with. The process cannot end by one while this is locked.
pub(crate) struct Unfinished {
    /// The files to delete.
    pub(crate) temporaries: BTreeSet<PathBuf>,
    delays: usize,
}

static UNFINISHED: Mutex<Unfinished> =
    Mutex::new(Unfinished { temporaries: BTreeSet::new(), delays: 0 });

static CANCEL: LazyLock<Cancel> = LazyLock::new(Cancel::new);

/// The signal that has arrived, or 0. Signals are caught from its first use on.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(|| {
    let signal = Arc::default();
    // If no thread can be started the run goes on, and a signal ends it in the default way.
    #[cfg(unix)]
    let _ = catch_signals(&signal);
    signal
});

impl Unfinished {
    pub(crate) fn lock() -> MutexGuard<'static, Self> {
        LazyLock::force(&SIGNAL);
        UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Does not return if a signal has arrived.
    pub(crate) fn end_if_interrupted(&self) {
        let signal = SIGNAL.load(Ordering::SeqCst);
        if signal != 0 {
            self.temporaries.iter().for_each(|temporary| _ = std::fs::remove_file(temporary));
            #[cfg(unix)]
            let _ = signal_hook::low_level::emulate_default_handler(signal as i32);
        }
    }
}

/// While one lives, an interrupt waits for it to be dropped, for at most two seconds.
pub(crate) struct Delay(());

impl Delay {
    pub(crate) fn new() -> Self {
        Unfinished::lock().delays += 1;
        Self(())
    }
}

impl Drop for Delay {
    fn drop(&mut self) {
        let mut unfinished = Unfinished::lock();
        unfinished.delays -= 1;
        if unfinished.delays == 0 {
            unfinished.end_if_interrupted();
        }
    }
}

/// A [`Delay`] for a verb that winds up by itself, once `cancel` tells it to.
pub(crate) struct Interrupt {
    pub(crate) cancel: Cancel,
    _delay: Delay,
}

impl Interrupt {
    pub(crate) fn watch() -> Self {
        Self { cancel: CANCEL.clone(), _delay: Delay::new() }
    }
}

#[cfg(unix)]
fn catch_signals(arrived: &Arc<AtomicUsize>) -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([0; 0])?;
    let (handle, ignored) = (signals.handle(), ignored_signals());
    std::thread::Builder::new().spawn(move || signals.forever().next().map(end))?;
    for signal in [SIGINT, SIGTERM, SIGHUP] {
        if ignored >> (signal - 1) & 1 == 0 {
            handle.add_signal(signal)?;
            // Set in the handler itself. Ctrl-C also ends the program that feeds this one, and
            // the end of the input may be seen before the watching thread wakes.
            signal_hook::flag::register_usize(signal, Arc::clone(arrived), signal as usize)?;
        }
    }
    Ok(())
}

#[cfg(unix)]
fn end(signal: i32) {
    /// A write to a pipe that no one reads never finishes.
    const LONGEST_DELAY: std::time::Duration = std::time::Duration::from_secs(2);
    SIGNAL.store(signal as usize, Ordering::SeqCst);
    CANCEL.cancel();
    drop(Delay::new());
    std::thread::sleep(LONGEST_DELAY);
    Unfinished::lock().end_if_interrupted();
}

/// One bit for each signal that the parent, such as `nohup`, has set to be ignored. Those must
/// stay so. Only Linux tells without `unsafe`; elsewhere SIGHUP is left alone.
#[cfg(unix)]
fn ignored_signals() -> u128 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok());
    mask.unwrap_or(1 << (signal_hook::consts::SIGHUP - 1))
}
